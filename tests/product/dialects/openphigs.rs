//! Programs for OpenPHIGS.

use super::defaults::assert_extent;
use crate::support::*;
use std::process::Command;

const YELLOW: Rgb = [255, 255, 0];

fn fortran(body: &str) -> Program {
    Program::fortran(body).in_dialect("openphigs")
}

/// The header alone chooses the dialect for C.
fn c(body: &str) -> Program {
    let header = repository("include/openphigs/phg.h");
    Program::c(body).flag("-include").flag(header.to_str().unwrap()).flag("-lX11")
}

/// Literals throughout: a solid square with a yellow edge, in half-clear red, and a plus.
const WITH_LITERALS: &str = "real :: x(4) = [.25, .75, .75, .25], y(4) = [.25, .25, .75, .75]
    call popph(6, 0); call popwk(9, 0, 5); call psfname(9, 'out.png')
    call pscm(9, 2); call pscr(9, 20, 4, [1., 0., 0., .5])
    call popst(1); call psis(0); call psis(2); call psici(20)
    call psedfg(1); call psedci(5); call psewsc(5.); call pfa(4, x, y)
    call psmk(2); call psmksc(.1); call ppm(1, [.9], [.9]); call pclst
    call ppost(9, 1, 1.); call prst(9, 12345); call pclwk(9); call pclph";

#[test]
fn the_build_line_or_a_setting_chooses_its_numbers_for_fortran() {
    let sized = |program: Program| program.env("PHIGS_SIZE", "200x200");
    let picture = sized(fortran(WITH_LITERALS)).run().picture("out.png");
    let [red, green, blue] = picture.at(0.5, 0.5);
    assert!((127..=128).contains(&red) && [green, blue] == [0, 0], "{red} {green} {blue}");
    assert_eq!(picture.at(0.5, 0.25), YELLOW);
    assert_extent(&picture, [48, 190, 48, 190]);

    let plain = sized(Program::fortran(WITH_LITERALS)).try_run();
    assert!(plain.stdout.contains("2000") && plain.picture("out.png") != picture);
    let run = plain.again().input_file("phigs.def", "%dl openphigs").run();
    assert_eq!(run.picture("out.png"), picture);
    let run = run.again().input_file("phigs.def", "").env("PHIGS_DIALECT", "openphigs").run();
    assert_eq!(run.picture("out.png"), picture);
}

#[test]
fn type_10_is_obj() {
    let run = fortran(
        "call popph(6, 0); call popwk(1, 0, 10); call psfname(1, 'model')
         call popst(1); call pfa(3, [0., 1., 0.], [0., 0., 1.]); call pclst
         call ppost(1, 1, 1.); call prst(1, 1); call pclwk(1); call pclph",
    )
    .run();
    assert!(run.text("model").contains("\nf "));
}

#[test]
fn fortran_gets_its_numbers_back() {
    fortran(
        "integer :: e, t, i, r, s, ia(20), ls(1), status, at, style, index, colour
         real :: x(3) = [0., 1., 0.], ra(40)
         character(80) :: text(1)
         call popph(6, 0); call popwk(1, 0, 5); call popst(1)
         call psis(PHOLLO); call is(PEIS, 17); call check_int(ia(1), 1, 'hollow')
         call psbis(PPATTR); call is(PEBIS, 18); call check_int(ia(1), 4, 'pattern')
         call ppl(3, x, x); call is(PEPLI, 10)
         call psiasf(24, 0); call is(PEIA, 44); call check_int(ia(1), 24, 'the back colour')
         call psbic(PRGBA, 4, 0, [.1, .2, .3, .4]); call is(PEBICR, 53)
         call check(all(ia(1:2) == [2, 4]), 'RGBA'); call check_real(ra(4), .4, 'alpha')
         call pfas3d(PFCN, PENO, PCD, PIND, 0, [7], x, [0.], [0.], [1.], 0, x, 1, [3], ia, x, x, x, &
                     ia, x, x, x, x, 0, x)
         call is(PEFAS3D, 8); call check_int(ia(1), 3, 'colour and normal')
         call check_reals(3, ra(10:12), [0., 0., 1.], 'the normal')
         call psfcm(1); call is(PEFCM, 66)
         call psmcli(2); call is(75, 75); call check_int(ia(1), 1, 'clipping')
         call pspa(1., 1.); call is(1050, 1050)
         call pels(1, 1, PFWD, 2, [PEIA, 1050], 0, ia, e, status, at); call check_int(at, 4, 'found')
         call pels(1, 1, PFWD, 1, [120], 0, ia, e, status, at); call check_int(e, 2000, 'no type')
         call psir(1, 9, PSOLID, 1, 1); call pqir(1, 9, 0, e, style, index, colour)
         call check_int(style, 2, 'solid')
         call pscm(1, PRGBA); call pqcmd(1, e, t); call check_int(t, 2, 'the model')
         call pspmr(1, 1, 0, 1., 2)
         contains
         subroutine is(name, number)
           integer :: name, number
           call pqcets(e, t, i, r, s); call check_int(t, number, 'the type')
           call check_int(name, number, 'its name')
           call pqceco(20, 40, 1, e, i, ia, r, ra, s, ls, text); call check_int(e, 0, 'no error')
         end subroutine",
    )
    .catching_errors()
    .run();
}

#[test]
fn a_views_background_takes_its_numbers_for_interior_styles() {
    fortran(
        "integer :: e, style, given, n(7), ltype
         real :: back(4) = 0, border(4) = 0, width
         call popph(6, 0); call popwk(1, 0, 5)
         do given = 0, 2, 2  ! Empty and solid.
           call pxsevwr(1, 1, given, PIND, 0, 2, back, 0, PIND, 0, 1, border, 1., 1)
           call pxinq_extended_view_rep(1, 1, 4, e, style, n(1), n(2), n(3), back, &
                                        n(4), n(5), n(6), n(7), border, width, ltype)
           call check_int(e, 0, 'no error'); call check_int(style, given, 'the style')
         end do",
    )
    .catching_errors()
    .run();
}

#[test]
fn marker_sizes_are_lengths_that_follow_the_view() {
    let marker = |kind: i32, view: i32| {
        let body = format!(
            "call popph(6, 0); call popwk(1, 0, 5); call psfname(1, 'out.png'); call popst(1)
             call psvwi({view}); call psmk({kind}); call psmksc(.2); call ppm(1, [.5], [.5])
             call pclst; call ppost(1, 1, 1.); call pclwk(1)"
        );
        fortran(&body).env("PHIGS_SIZE", "200x200").run().picture("out.png")
    };
    // A dot's size is its radius, and a cross's its width. View 1 shrinks to 0.3.
    assert_extent(&marker(1, 0), [60, 139, 60, 139]);
    assert_extent(&marker(5, 1), [44, 56, 44, 56]);
}

#[test]
fn workstation_0_has_its_own_settings() {
    let body = "integer :: id
        call popph(6, 0)
        do id = 0, 1; call popwk(id, 0, 5); call pclwk(id); end do";
    let run = fortran(body).input_file("phigs.def", "%wk 0\n%wg 30 20\n%wk 1\n%bg 1 0 0").run();
    assert_eq!(run.picture("phigs0.png").size(), [30, 20]);
    assert_eq!(run.picture("phigs1.png").size(), [1024, 1024]);
}

#[test]
fn c_gets_back_the_structures_that_it_gave() {
    let header = repository("include/openphigs/phg.h");
    let program = Program::file("tests/product/dialects/openphigs_contents.c");
    let run = program.flag("-include").flag(header.to_str().unwrap()).run();
    assert_eq!(run.stdout, "AlphaChannel");
}

#[test]
fn c_draws_solid_lit_and_separate_faces_in_a_display_that_follows_the_viewport() {
    let run = c(r#"
        static Ppoint3 p[] = {{.1, .1, 0}, {.6, .1, 0}, {.6, .6, 0}, {.1, .6, 0},
                              {.4, .4, .5}, {.9, .4, .5}, {.9, .9, .5}, {.4, .9, .5}};
        Ppoint_list3 faces[] = {{4, p}, {4, p + 4}};
        Ppoint_list_list3 set = {2, faces};
        Pint one = 1;
        Pint_list on = {1, &one}, off = {0, 0};
        Plimit viewport = {0, 120, 0, 120};
        Plight_src_bundle light = {PLIGHT_DIRECTIONAL};
        Pgcolr yellow = {PMODEL_RGB};
        yellow.val.general.x = yellow.val.general.y = 1;
        light.rec.directional.colr.val.general.y = 1;
        light.rec.directional.dir.delta_z = 1;
        popen_phigs(NULL, 0); popen_ws(0, NULL, PWST_OUTPUT_TRUE_DB); pset_ws_vp(0, &viewport);
        CHECK(PHG_WSID(0) == NULL);
        pset_light_src_rep(0, 1, &light);
        popen_struct(0); pset_int_colr(&yellow); pset_light_src_state(&on, &off);
        pfill_area_set3(&set); pclose_struct();
        ppost_struct(0, 0, 0); pclose_ws(0);"#)
    .env("PHIGS_OUTPUT", "out.png")
    .run();
    let picture = run.picture("out.png");
    assert_eq!(picture.size(), [120, 120]);
    assert_eq!([0.2, 0.5, 0.8].map(|at| picture.at(at, at)), [GREEN; 3]);
}

#[test]
fn c_reads_the_events_of_a_workstations_window() {
    let display = Display::start();
    c(r#"XEvent event;
        XWindowAttributes window;
        Ws *ws;
        popen_phigs(NULL, 0); popen_ws(0, NULL, PWST_OUTPUT_TRUE_DB); pupd_ws(0, PFLAG_PERFORM);
        ws = PHG_WSID(0);
        XSelectInput(ws->display, ws->drawable_id, ExposureMask | KeyPressMask);
        XGetWindowAttributes(ws->display, ws->drawable_id, &window);
        CHECK_INT(window.width, 64);
        XClearArea(ws->display, ws->drawable_id, 0, 0, 0, 0, True);
        XNextEvent(PHG_WSID(0)->display, &event);
        CHECK_INT(event.type, Expose);"#)
    .env("DISPLAY", &display.name)
    .env("PHIGS_SIZE", "64x64")
    .run();
}

/// Such a program waits in Xlib, so no input of ours is ever under way.
#[test]
fn a_window_shows_an_edit_under_bnil_with_no_update() {
    let display = Display::start();
    c(r#"Ppoint corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        unsigned long middle = 0;
        Ws *ws;
        popen_phigs(NULL, 0); popen_ws(0, NULL, PWST_OUTPUT_TRUE_DB);
        pset_disp_upd_st(0, PDEFER_BNIL, PMODE_UQUM);
        ppost_struct(0, 1, 0); pupd_ws(0, PFLAG_PERFORM);
        popen_struct(1); pfill_area(&(Ppoint_list){4, corners}); pclose_struct();
        ws = PHG_WSID(0);
        while (!middle) {
            XImage *image = XGetImage(ws->display, ws->drawable_id, 32, 32, 1, 1, ~0, ZPixmap);
            middle = image->f.get_pixel(image, 0, 0) & 0xffffff;
            image->f.destroy_image(image);
        }
        CHECK_INT(middle, 0xffffff);"#)
    .env("DISPLAY", &display.name)
    .env("PHIGS_SIZE", "64x64")
    .run();
}

#[test]
fn its_headers_compile_cleanly_under_all_their_names() {
    for (language, standard) in [("c", "c89"), ("c", "c17"), ("c++", "c++11")] {
        let mut compiler = Command::new("cc");
        compiler.args(["-fsyntax-only", "-pedantic", "-Wall", "-Wextra", "-Werror"]);
        compiler.arg(format!("-std={standard}")).arg("-I").arg(repository("include/openphigs"));
        for header in ["phigs/phigs.h", "phigs/phg.h", "util.h"] {
            compiler.args(["-include", header]);
        }
        succeed(compiler.args(["-x", language, "/dev/null"]));
    }
    let source =
        "      INCLUDE 'phigsf77.h'\n      CALL CHECK_INT(PSOLID, 2, 'SOLID')\n      END\n";
    Program::source("fixed.f", source).in_dialect("openphigs").run();
}
