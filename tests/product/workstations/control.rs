//! Opening, posting and the inquiries about workstations and their types.

use super::{bands, c, fortran};
use crate::support::*;

#[test]
fn fortran_describes_the_types() {
    fortran(
        "integer :: e, n, t, i, v(12), category
        real :: d(3), m(4, 4), limits(6)
        call pqewk(0, e, n, t); call check_int(e, 2, 'closed')
        call popph(0, 0)
        call pqewk(1, e, n, t); call check_ints(2, [e, t], [0, 8887], 'first type')
        do i = 1, n
          call pqewk(i, e, n, t); call pqwkca(t, e, category)
          call check_int(e, 0, 'every listed type is known')
          if (any(t == [8887, 7176, 7177, 7188, 7971, 8069, 8070, 8384, 8871, 1, 3, 8880])) then
            call check_int(category, poutin, 'interactive')
          else
            call check_int(category, merge(pinput, poutpt, t == 8873), 'others')
          end if
        end do
        call pqewk(n + 1, e, n, t); call check_int(e, 2002, 'past the end')
        call pqwkca(8888, e, t); call check_int(e, 52, 'unknown type')
        call pqwkcl(5, e, v(1)); call pqwkcl(8, e, v(2)); call pqwkcl(8470, e, v(3))
        call check_ints(3, v, [prastr, pvectr, pothwk], 'classes')
        call pqwkcl(8873, e, t); call check_int(e, 59, 'no output')
        call pqdsp3(8887, e, v(1), d(1), d(2), d(3), v(2), v(3), v(4))
        call check_ints(3, v, [pothu, 100, 100], 'raster'); call check_reals(3, d, [100., 100., 1.], 'space')
        v = 0; d = 0
        call pqdsp(9, e, v(1), d(1), d(2), v(2), v(3))
        call check_ints(3, v, [pothu, 100, 100], 'raster'); call check_reals(2, d, [100., 100.], 'space')
        call pqhrif(5, 2, e, v(1), v(2)); call pqhrmf(5, 1, e, v(3), v(4))
        call check_ints(4, v, [2, 1, 4, 0], 'HLHSR')
        call pqvwf(5, e, n); call check_int(n, 6, 'predefined views')
        call pqpvwr(5, 5, e, m, m, limits, v(1), v(2), v(3))
        call check_reals(6, limits, [0., 1., 0., 1., 0., 1.], 'limits'); call check_real(sum(m), 4., 'identity')
        call pqpvwr(5, 6, e, m, m, limits, v(1), v(2), v(3)); call check_int(e, 102, 'not predefined')
        call pqddus(5, e, v(1), v(2)); call pqddus(8887, e, v(3), v(4))
        call check_ints(4, v, [pwaitd, pnive, pasap, pnive], 'default modes')
        call pqdp(5, e, n); call check_int(n, 0, 'continuous priorities')
        call pqdswa(5, e, v(1), v(2), v(3), v(4), v(5), v(6), v(7), v(8), v(9), v(10), v(11), v(12))
        call check_ints(12, v, [(pimm, i = 1, 7), pirg, pirg, pimm, pimm, pirg], 'attributes')
        call pqdstr(5, e, v(1), v(2), v(3), v(4), v(5))
        call check_ints(5, v, [pirg, pirg, pcbs, pirg, pirg], 'structures')
        call pqwksl(5, e, v(1), v(2), v(3), v(4), v(5), v(6), v(7), v(8))
        call check(all(v(1:7) >= 20) .and. v(8) == 256, 'table lengths')",
    )
    .run();
}

#[test]
fn c_describes_the_types() {
    c("Pint e, n, values[80]; Pint_list list = {0, values};
        pinq_list_avail_ws_types(80, 0, &e, &list, &n);
        CHECK(e == 0 && n == list.num_ints && values[0] == WINDOW && values[n - 1] == 80799);
        Pws_cat category; pinq_ws_cat(INPUT, &e, &category); CHECK_INT(category, PCAT_IN);
        Pws_class kind; pinq_ws_class(WINDOW, &e, &kind); CHECK_INT(kind, PCLASS_RASTER);
        Pdisp_space_size3 volume; pinq_disp_space_size3(PNG, &e, &volume);
        CHECK(volume.dc_units == PDC_OTHER && volume.size_dc.size_z == 1 && volume.size_raster.size_y == 100);
        Pdisp_space_size area; pinq_disp_space_size(PDF, &e, &area);
        CHECK(area.size_dc.size_x == 100 && area.size_raster.size_y == 100);
        pinq_disp_space_size(PDF, &e, NULL); CHECK_INT(e, -2);
        pinq_hlhsr_id_facs(PNG, 5, 1, &e, &list, &n); CHECK(n == 2 && list.num_ints == 1 && values[0] == 1);
        pinq_hlhsr_mode_facs(PNG, 5, 0, &e, &list, &n); CHECK(list.num_ints == 4 && values[0] == 0 && values[3] == 4);
        pinq_view_facs(PNG, &e, &n); CHECK_INT(n, 6);
        Pview_rep3 view; pinq_pred_view_rep(PNG, 0, &e, &view);
        CHECK(view.map_matrix[3][3] == 1 && view.clip_limit.z_max == 1 && view.back_clip == PIND_CLIP);
        Pdyns_ws_attrs attributes; pinq_dyns_ws_attrs(PNG, &e, &attributes);
        CHECK(attributes.colr_rep == PDYN_IMM && attributes.view_rep == PDYN_IRG && attributes.hlhsr_mode == PDYN_IRG);
        Pdyns_structs structures; pinq_dyns_structs(PNG, &e, &structures);
        CHECK(structures.post == PDYN_IRG && structures.unpost == PDYN_CBS);
        Pdefer_mode deferral; Pmod_mode modification; pinq_def_disp_upd_st(PDF, &e, &deferral, &modification);
        CHECK(deferral == PDEFER_WAIT && modification == PMODE_NIVE);
        pinq_num_disp_pris(PNG, &e, &n); CHECK_INT(n, 0);
        pinq_num_disp_pris(INPUT, &e, &n); CHECK_INT(e, 59);
        Pws_st_tables lengths; pinq_ws_st_table(PNG, &e, &lengths); CHECK_INT(lengths.view_reps, 256);")
    .run();
}

#[test]
fn each_open_workstation_has_a_type_of_its_own() {
    fortran(
        "integer :: e, n, id, conid, own(2), category
        call popwk(1, 21, 5); call check_error(2, 'closed')
        call popph(0, 0)
        call pclwk(1); call check_error(3, 'none open')
        call popwk(7, 21, 5); call popwk(-3, 22, 5)
        call popwk(7, 23, 5); call check_error(53, 'in use')
        call popwk(8, 23, 99); call check_error(52, 'unknown type')
        call pclwk(8); call check_error(54, 'not open')
        call pqopwk(2, e, n, id); call check_ints(2, [n, id], [2, 7], 'open set')
        call pqwkc(7, e, conid, own(1)); call pqwkc(-3, e, conid, own(2))
        call check(conid == 22 .and. own(1) /= own(2) .and. all(own /= 5), 'specific types')
        call pqwkca(own(1), e, category); call check_ints(2, [e, category], [0, poutpt], 'category')
        call pclwk(7)
        call pqwkca(own(1), e, category); call check_int(e, 52, 'gone with its workstation')
        do id = 1, 15
          call popwk(id, 30 + id, 9)
        end do
        call popwk(16, 30, 9); call check_error(63, 'too many')",
    )
    .run();
}

#[test]
fn the_larger_priority_is_on_top_and_then_the_later_posting() {
    let from_fortran = fortran(
        "integer :: e, n, id
        real :: priority
        call start('out.png')
        call stored(1, 2, 0, 1); call stored(2, 3, 1, 2); call stored(3, 4, 2, 3); call stored(4, 1, 0, 3)
        call ppost(1, 4, 1.); call pupast(1)
        call ppost(1, 1, .9); call ppost(1, 2, .5); call ppost(1, 3, .5); call ppost(1, 4, 1.)
        call pupost(1, 4)
        call ppost(1, 5, 1.5); call check_error(208, 'priority')
        call pqpost(1, 3, e, n, id, priority)
        call check(n == 3 .and. id == 1 .and. priority == .9, 'postings')
        call pqwkpo(2, 1, e, n, id); call check_ints(3, [e, n, id], [0, 1, 1], 'posted to')
        call pqwkpo(5, 1, e, n, id); call check_int(e, 201, 'a refused posting makes no structure')
        call pclwk(1)",
    );
    let from_c = c(r#"Pint e, n, type, ids[2]; Pint_list list = {0, ids};
        Pposted_struct postings[4]; Pposted_struct_list posted = {0, postings};
        popen_ws(1, "out.png", PNG);
        stored(1, RED, 0, 1); stored(2, GREEN, 1, 2); stored(3, BLUE, 2, 3); stored(4, WHITE, 0, 3);
        ppost_struct(1, 4, 1); punpost_all_structs(1);
        ppost_struct(1, 1, .9f); ppost_struct(1, 2, .5f); ppost_struct(1, 3, .5f); ppost_struct(1, 4, 1);
        punpost_struct(1, 4);
        CHECK_ERROR(208, ppost_struct(1, 5, NAN));
        pinq_posted_structs(1, 4, 0, &e, &posted, &n);
        CHECK(n == 3 && postings[0].id == 2 && postings[1].id == 3 && postings[2].disp_pri == .9f);
        pinq_wss_posted(4, 2, 0, &e, &list, &n); CHECK(e == 0 && n == 0);
        pinq_open_wss(2, 0, &e, &list, &n); CHECK(n == 1 && ids[0] == 1);
        Pstore store; void *name; pcreate_store(&e, &store);
        pinq_ws_conn_type(1, store, &e, &name, &type); CHECK(!strcmp(name, "out.png") && type != PNG);
        pdel_store(&e, &store);
        pclose_ws(1);"#);
    for program in [from_fortran, from_c] {
        assert_eq!(bands(&program.run(), "out.png"), [RED, RED, BLUE, BLUE]);
    }
}

#[test]
fn a_message_to_a_file_goes_to_standard_error() {
    let run = fortran("call start('out.png'); call pmsg(1, 'one   '); call pmsgs(1, 3, 'twofold')");
    assert_eq!(run.try_run().stderr, "one\ntwo\n");
    let run = c(
        r#"popen_ws(1, "out.png", PNG); pmessage(1, "three"); CHECK_ERROR(-2, pmessage(1, NULL));"#,
    );
    assert_eq!(run.try_run().stderr, "three\n");
}

#[test]
fn an_input_workstation_has_views_and_no_picture() {
    let run = c("Pint e; Pupd_st state; Pview_rep3 current, requested;
        popen_ws(1, NULL, INPUT);
        CHECK_ERROR(59, ppost_struct(1, 1, 0));
        CHECK_ERROR(59, pupd_ws(1, PFLAG_PERFORM));
        CHECK_ERROR(59, pxopen_pipe(1));
        set_band_view(1, 1, 0, 1);
        pinq_view_rep(1, 1, &e, &state, &current, &requested);
        CHECK(state == PUPD_NOT_PEND && current.clip_limit.x_max == .5f);
        pclose_ws(1);")
    .env("PHIGS_OUTPUT", "out.png")
    .run();
    assert!(!run.path("out.png").exists());
}

#[test]
fn a_network_that_executes_itself_is_reported_and_the_rest_is_drawn() {
    let run = c(r#"popen_ws(1, "out.png", PNG);
        popen_struct(1); pexec_struct(1); band(RED, 0, 0); pclose_struct();
        ppost_struct(1, 1, 0);
        CHECK_ERROR(-10, pupd_ws(1, PFLAG_PERFORM));
        CHECK_ERROR(0, pclose_ws(1));"#)
    .run();
    assert_eq!(bands(&run, "out.png"), [RED, BLACK, BLACK, BLACK]);
}

#[test]
fn edges_are_smooth_until_the_antialiasing_mode_is_turned_off() {
    let from_fortran = fortran(
        "integer :: e, mode
        call start('1.png'); call psfname(2, '2.png'); call popwk(2, 0, 5)
        call pxsamm(1, pon); call pxset_antialiasing_mode(1, poff)
        call pxinq_antialiasing_mode(2, e, mode); call check_int(mode, pon, 'mode')
        call popst(1); call ppl(2, [.1, .9], [.1, .4]); call pclst
        call ppost(1, 1, 0.); call ppost(2, 1, 0.)",
    );
    let from_c = c(
        r#"Pint e, mode; Ppoint ends[2] = {{.1f, .1f}, {.9f, .4f}}; Ppoint_list line = {2, ends};
        popen_ws(1, "1.png", PNG); popen_ws(2, "2.png", PNG);
        pxset_antialiasing_mode(1, PANTIALIASING_MODE_OFF);
        pxinq_antialiasing_mode(1, &e, &mode); CHECK_INT(mode, PANTIALIASING_MODE_OFF);
        popen_struct(1); ppolyline(&line); pclose_struct();
        ppost_struct(1, 1, 0); ppost_struct(2, 1, 0);"#,
    );
    for run in [from_fortran.smooth().run(), from_c.smooth().run()] {
        let greys = |name| {
            let picture = run.picture(name);
            100 * 100 - picture.count(BLACK) - picture.count(WHITE)
        };
        assert_eq!(greys("1.png"), 0);
        assert!(greys("2.png") > 80);
    }
}
