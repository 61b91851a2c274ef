//! The `phigs` command, on archives that a program wrote.

use super::models::Glb;
use super::readers::Reader;
use crate::support::*;
use std::process::Command;

/// Structure 1 is a red square with a smaller green one, structure 2, in front of its right half.
/// Structure 3 is a flat drawing that is twice as wide as it is high. All are far from the origin.
const ARCHIVE: &str = "
real, parameter :: x(4) = [0, 1, 1, 0], y(4) = [0, 0, 1, 1], z(4) = 0
call popph(6, 0)
call popst(1); call psis(psolid); call psvwi(4); call pspkid(7); call pexst(2)
call psici(2); call pfa3(4, 100 + 40 * x, 40 * y, z); call pclst()
call popst(2); call psici(3); call pspkid(9); call pfa3(4, 125 + 10 * x, 15 + 10 * y, z + 10); call pclst()
call popst(3); call psis(psolid); call psici(500); call pfa(4, 20 * x - 90, 10 * y)
call pslwsc(2.5); call ptx(-85.0, 5.0, 'say \"hi\"'); call pclst()
open(20, file='scene.ar')
call poparf(1, 20); call parast(1); call pclarf(1); call pclph()";

pub fn archive() -> Run {
    Program::fortran(ARCHIVE).run()
}

/// In the folder of `run`, with no settings.
pub fn phigs(run: &Run, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_phigs"));
    command.current_dir(run.path("")).env_clear().args(line.split_whitespace());
    command
}

fn rendered(run: &Run, options: &str) -> Picture {
    succeed(&mut phigs(run, &format!("render scene.ar out.png {options}")));
    run.picture("out.png")
}

/// Left, bottom, right and top of what is not black.
fn reach(picture: &Picture) -> [u32; 4] {
    let [width, height] = picture.size();
    let places = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let drawn = places.filter(|&[x, y]| picture.pixel(x, y) != BLACK);
    drawn.fold([width, height, 0, 0], |[a, b, c, d], [x, y]| {
        [a.min(x), b.min(y), c.max(x), d.max(y)]
    })
}

/// Which of red, green and blue a lit colour is.
pub fn hue(colour: Rgb) -> Rgb {
    colour.map(|component| if component > 64 { 255 } else { 0 })
}

#[test]
fn render_fits_a_flat_drawing_head_on() {
    let picture = rendered(&archive(), "--structure 3 --size 400x300");
    assert_eq!((picture.size(), reach(&picture)), ([400, 300], [16, 58, 383, 241]));
    let colour = picture.at(0.2, 0.3);
    assert!(colour != WHITE && colour != BLACK, "an index with no entry has a colour of its own");
}

#[test]
fn render_hides_surfaces_and_follows_the_view_options() {
    let run = archive();
    let seen = |options: &str| rendered(&run, &format!("-s 1 --size 200x200 {options}"));
    let front = seen("--azimuth 0 --elevation 0 --parallel --unlit");
    assert_eq!([front.at(0.75, 0.5), front.at(0.25, 0.5)], [GREEN, RED]);
    assert_eq!(seen("--azimuth 180 --elevation 0 --unlit").count(GREEN), 0);
    // From the right, what is in front moves to the left. From above, it moves down.
    assert_eq!(hue(seen("--azimuth 45 --elevation 0 --parallel").at(0.58, 0.5)), GREEN);
    assert_eq!(hue(seen("--azimuth 0 --elevation 45 --parallel").at(0.73, 0.42)), GREEN);
    assert_eq!(seen("--eye 130,20,15 --target 130,20,0 --unlit").count(GREEN), 200 * 200);
    assert_eq!(reach(&seen("--azimuth 0 --elevation 0 --parallel --zoom 0.5")), [54, 54, 145, 145]);
    assert_eq!(reach(&seen("--azimuth 0 --elevation 90 --up z --parallel"))[0], 8);
    assert_eq!(seen("--background 1,1,1").pixel(0, 0), WHITE);
    assert_eq!(seen("--transparent").0[(0, 0)].0[3], 0);
    let [left, bottom, right, top] = reach(&seen(""));
    assert!(left.min(bottom) >= 7 && right.max(top) <= 192 && top - bottom > 140);
}

#[test]
fn render_turns_the_table_and_writes_every_format() {
    let run = archive();
    let options = "-s 1 --size 100x100 --azimuth 0 --elevation 0 --unlit --turntable 2";
    succeed(&mut phigs(&run, &format!("render scene.ar -o turn%02d.png {options}")));
    assert_eq!(
        ["turn01.png", "turn02.png"].map(|name| run.picture(name).count(GREEN) > 0),
        [true, false]
    );
    succeed(&mut phigs(
        &run,
        &format!("render scene.ar turn.pdf --paper a5 --margin 1in --white-paper {options}"),
    ));
    let page = Reader::Poppler.draw(&run.path("turn.pdf"), 2, 1);
    assert_eq!(
        (page.size(), page.at(0.5, 0.5), page.at(0.16, 0.5), page.count(BLACK)),
        ([420, 596], RED, WHITE, 0)
    );

    let openings: [(_, &[u8]); 7] = [
        ("tga", b"\0\0\x02"),
        ("svg", b"<?xml"),
        ("eps", b"%!PS"),
        ("ps", b"%!PS"),
        ("cgm", b"\0\x29"),
        ("obj", b"#"),
        ("glb", b"glTF"),
    ];
    for (extension, opening) in openings {
        succeed(&mut phigs(
            &run,
            &format!("render scene.ar any --format {extension} --size 64x64"),
        ));
        assert!(run.bytes("any").starts_with(opening), "{extension}");
    }
    let model = Glb::validated(&run.path("any")).json;
    let roots = model["scenes"][0]["nodes"].as_array().unwrap().iter();
    let roots = roots.map(|root| &model["nodes"][root.as_u64().unwrap() as usize]);
    assert_eq!(roots.filter(|root| root.get("mesh").is_some()).count(), 2);
}

#[test]
fn dump_spells_out_structures_and_elements() {
    let run = archive();
    let expected = "\
structure 2: 3 elements
     1  SET INTERIOR COLOUR INDEX: 3
     2  SET PICK IDENTIFIER: 9
     3  FILL AREA 3: (125 15 10) (135 15 10) (135 25 10) (125 25 10)
";
    assert_eq!(succeed(&mut phigs(&run, "dump scene.ar -s 2")), expected);
    let all = succeed(&mut phigs(&run, "dump scene.ar"));
    for line in [
        "4  EXECUTE STRUCTURE: 2\n",
        "SET INTERIOR STYLE: solid\n",
        "SET LINEWIDTH SCALE FACTOR: 2.5\n",
        r#"TEXT: "say \"hi\"""#,
    ] {
        assert!(all.contains(line), "{line} is not in\n{all}");
    }
    let summary = "structure 1: 6 elements, a root\nstructure 2: 3 elements\nstructure 3: 5 elements, a root\n";
    assert_eq!(succeed(&mut phigs(&run, "dump --summary scene.ar")), summary);
}

#[test]
fn dump_wraps_long_lines_between_points_and_loses_nothing() {
    let run = archive();
    let expected = "3  FILL AREA 3: (125 15 10)
          (135 15 10) (135 25 10)
          (125 25 10)
";
    assert!(succeed(&mut phigs(&run, "dump scene.ar -s 2 --width 40")).ends_with(expected));

    let every = repository("tests/product/structures/every_element.par");
    let [wrapped, whole] =
        ["dump", "dump --width 0"].map(|line| succeed(phigs(&run, line).arg(&every)));
    let widest = |text: &str| text.lines().map(|line| line.chars().count()).max().unwrap();
    assert!(widest(&wrapped) <= 80 && widest(&whole) > 300);
    assert!(whole.contains("controls (0.1 0.1 0) (0.9 0.1 0), dimension 3"), "{whole}");
    assert_eq!(wrapped.replace("\n          ", " "), whole);
}

#[test]
fn dump_names_methods_and_models_and_groups_colours() {
    let run = Program::fortran(
        "character(80) :: record(4)
        integer :: e, n
        call popph(6, 0); call popst(1)
        call psism(PDNIS); call psism(0); call psrfm(PADSRM); call psrcm(PHSV)
        call psic(PRGB, 3, 0, [1., .5, 0.]); call psic(PRGBA, 4, 0, [1., .5, 0., .25])
        call pprec(6, [1, PSSVD, 1, 4, PRGB, 3], 14, &
                   [0., 9., 0., 0., 1., 0., 1., 0., 1., 1., 0., 1., 0., 0.], 0, [0], [' '], 4, e, n, record)
        call psdmm(PSUDM, n, record); call pclst
        open (20, file='made.ar'); call poparf(1, 20); call parast(1); call pclarf(1)",
    );
    let listing = succeed(&mut phigs(&run.run(), "dump made.ar --width 0"));
    for part in [
        "SHADING METHOD: 5 (data and normal)\n",
        "SHADING METHOD: 0\n",
        "REFLECTANCE MODEL: 4 (ambient, diffuse and specular)\n",
        "COLOUR MODEL: 3 (hsv)\n",
        "COLOUR: direct rgb (1 0.5 0)\n",
        "COLOUR: direct rgba (1 0.5 0 0.25)\n",
        "colours direct rgb (0 0 1) (0 1 0) (1 1 0) (1 0 0),",
    ] {
        assert!(listing.contains(part), "{part} is not in\n{listing}");
    }
}

/// The trace names each call that made an element, by a way that `dump` has no part in.
#[test]
fn dump_gives_each_element_the_title_of_the_function_that_made_it() {
    let run = Program::fortran(
        "real :: x(4) = [0, 1, 0, 1], y(4) = [0, 0, 1, 1], m(4, 4) = 1
        call popph(6, 0); call popst(1)
        call ppl(2, x, y); call ppl3(2, x, y, x); call patr(0., 0., 1., 1., 'a')
        call psatch(.1); call pschh(.1); call psbis(PSOLID); call psedci(2); call pspmci(2)
        call psgmt3(m); call pslmt(m, PCREPL); call prmcv; call plb(1); call pxstra(.5)
        call pxinst(2); call pxstxm(PON); call psrfm(PADRM); call psbrfm(PADRM); call pclst
        open (20, file='made.ar'); call poparf(1, 20); call parast(1); call pclarf(1)",
    );
    let run = run.env("PHIGS_TRACE", "trace").run();
    let trace = run.text("trace");
    let calls = trace.lines().map(|line| line.split('(').next().unwrap());
    let calls = calls.skip(2).take_while(|&name| name != "close_structure");
    let expected = Vec::from_iter(calls.map(|name| name.to_uppercase().replace('_', " ")));
    let listing = succeed(&mut phigs(&run, "dump made.ar -s 1 --width 0"));
    let titles = listing.lines().skip(1).map(|line| line[8..].split(':').next().unwrap());
    assert_eq!(
        (expected.len(), Vec::from_iter(titles)),
        (17, expected.iter().map(|it| &it[..]).collect())
    );
}

#[test]
fn info_shows_types_fonts_limits_and_settings() {
    let info = succeed(phigs(&archive(), "info").env("PHIGS_SIZE", "640x480"));
    for line in ["PDF: 8\n", "window: 8887 ", "Gothic", "picture: 16384\n", "640x480 (PHIGS_SIZE)"]
    {
        assert!(info.contains(line), "{line} is not in\n{info}");
    }
}

#[test]
fn cube_writes_every_face_and_level() {
    let run = archive();
    // A blue sky over red ground.
    let sky = image::RgbImage::from_fn(64, 32, |_, y| image::Rgb(if y < 16 { BLUE } else { RED }));
    sky.save(run.path("sky.png")).unwrap();
    succeed(&mut phigs(&run, "cube sky.png --size 8 --out plain/faces"));
    succeed(&mut phigs(&run, "cube sky.png --size 8 --edge-fixup --out fixed"));
    assert_eq!(std::fs::read_dir(run.path("plain/faces")).unwrap().count(), 6 * 4);
    let face = |name: &str, level: u32| run.picture(&format!("plain/faces/{name}_{level}.png"));
    assert_eq!([0, 1, 2, 3].map(|level| face("nz", level).size()[0]), [8, 4, 2, 1]);
    assert_eq!([face("py", 0).count(BLUE), face("ny", 0).count(RED)], [64; 2]);
    for side in ["nx", "px", "nz", "pz"] {
        assert_eq!([face(side, 0).pixel(3, 7), face(side, 0).pixel(3, 0)], [BLUE, RED]);
        // Half of the light is 188 in sRGB.
        assert!(face(side, 3).pixel(0, 0)[0].abs_diff(188) <= 2);
    }
    let [front, top] = ["pz", "py"].map(|name| run.picture(&format!("fixed/{name}_2.png")));
    assert_eq!([0, 1].map(|x| front.pixel(x, 1)), [0, 1].map(|x| top.pixel(x, 0)));
    assert_ne!(top, face("py", 2));
}

#[test]
fn mistakes_are_named_and_leave_no_file() {
    let run = archive();
    std::fs::write(run.path("junk"), "not an archive, nor an image").unwrap();
    image::RgbImage::new(8, 8).save(run.path("square.png")).unwrap();
    let cases = [
        ("render missing.ar out.png", "missing.ar"),
        ("dump junk", "junk"),
        ("render scene.ar out.bmp", "png, tga, jpg"),
        ("render scene.ar out.png -s 12", "no structure 12"),
        ("render scene.ar out.png --size 0x20000", "--size takes"),
        ("render scene.ar out.png --turntable 3", "%d"),
        ("render scene.ar out.png --eye 1,2,3 --target 1,2,3", "degenerate"),
        ("render scene.ar out.png --zoom 0", "degenerate"),
        ("render scene.ar out.pdf --paper a4 --margin 9in", "no room"),
        ("render scene.ar out/x.png", "out/x.png: No such file"),
        ("view scene.ar", "DISPLAY"),
        ("cube junk --out out", "junk"),
        ("cube square.png --out out", "8"),
        ("cube square.png --size 48 --out out", "48"),
    ];
    for (line, expected) in cases {
        let output = phigs(&run, line).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(expected), "{line}: {message}");
        assert!(
            ["out", "out.png", "out.pdf"].iter().all(|name| !run.path(name).exists()),
            "{line}"
        );
    }
}
