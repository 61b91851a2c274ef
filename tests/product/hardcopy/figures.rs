//! What a figure for a paper needs: its size, its colours on white, its lines, and more formats.

use super::readers::{Reader, quietly};
use crate::support::*;
use image::{AnimationDecoder, codecs::png::PngDecoder};
use std::process::Command;

/// The statements go through the pipe to a window, which `PHIGS_OUTPUT` sends to `output`.
fn piped(statements: &str, output: &str) -> Program {
    let line = "#define LINE(...) ppolyline(&(Ppoint_list){sizeof((Ppoint[]){__VA_ARGS__}) / sizeof(Ppoint), (Ppoint[]){__VA_ARGS__}})";
    let body = format!(
        "{line}\npopen_phigs(NULL, 0); popen_ws(1, NULL, 8887); pxopen_pipe(1);\n{statements}"
    );
    Program::c(&body).env("PHIGS_OUTPUT", output).env("PHIGS_SIZE", "100x100")
}

/// What ImageMagick says of each frame.
fn identify(run: &Run, name: &str, format: &str) -> String {
    succeed(
        Command::new("identify")
            .args(["-units", "PixelsPerInch", "-format", format])
            .arg(run.path(name)),
    )
}

fn decoded(run: &Run, name: &str) -> Picture {
    let output = Command::new("convert").arg(run.path(name)).arg("png24:-").output().unwrap();
    Picture::from_png(&output.stdout)
}

/// WCAG's ratio, against white.
fn contrast(colour: Rgb) -> f32 {
    let [red, green, blue] =
        colour.map(|byte| ((f32::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4));
    1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
}

#[test]
fn white_paper_darkens_light_lines_and_keeps_their_hue() {
    let statements = "Pcolr_rep colours[] = {{{1, 1, 0}}, {{.6, .9, 1}}, {{.85, .88, .92}}, {{1, 0, 0}}, {{1, 1, 1}}};
        pset_linewidth(9);
        for (int n = 0; n < 5; n++) {
            pset_colr_rep(1, 10 + n, &colours[n]); pset_line_colr_ind(10 + n);
            LINE({.1 + .2 * n, .1}, {.1 + .2 * n, .6});
        }
        pset_int_style(PSTYLE_SOLID); pset_int_colr_ind(10);
        pfill_area(&(Ppoint_list){3, (Ppoint[]){{0, .8}, {1, .8}, {.5, 1}}});";
    let run = piped(statements, "out.png").env("PHIGS_WHITE_PAPER", "yes").run();
    let png = run.picture("out.png");
    let run = run.again().env("PHIGS_OUTPUT", "out.pdf").run();
    for picture in [png, Reader::Poppler.draw(&run.path("out.pdf"), 1, 1)] {
        let lines @ [yellow, sky, _, red, white] =
            [0.1, 0.3, 0.5, 0.7, 0.9].map(|x| picture.at(x, 0.3));
        assert!(lines.iter().all(|&line| contrast(line) >= 3.0), "{lines:?}");
        assert!(yellow[0] == yellow[1] && yellow[0] > 130 && yellow[2] == 0, "{yellow:?}");
        assert!((f32::from(sky[0]) / f32::from(sky[2]) - 0.6).abs() < 0.02, "{sky:?}");
        assert_eq!(
            [red, white, picture.at(0.5, 0.7), picture.at(0.5, 0.85)],
            [RED, BLACK, WHITE, [255, 255, 0]]
        );
    }
}

#[test]
fn a_figure_is_asked_for_in_millimetres_and_states_its_resolution() {
    let mut program = piped("LINE({0, 0}, {1, 1});", "out.png");
    let sizes = ["8.6x6mm@600dpi", "8.6 mm x 0.6 cm at 600 dpi", "203x142@600dpi"];
    for (size, name) in sizes.into_iter().zip(["out.png", "out.jpg", "out.tif"]) {
        let run = program.env("PHIGS_SIZE", size).env("PHIGS_OUTPUT", name).run();
        let found = identify(&run, name, "%w %h %[fx:round(resolution.x)]");
        assert_eq!(found, "203 142 600", "{name}");
        assert!(
            decoded(&run, name).pixel(71, 71)[0] > 200
                && decoded(&run, name).pixel(150, 30) == BLACK
        );
        program = run.again();
    }
    let run = program.env("PHIGS_SIZE", "86mm@600dpi").env("PHIGS_OUTPUT", "out.pdf").run();
    assert!(run.bytes("out.png").windows(4).any(|kind| kind == b"sRGB"));
    let summary = String::from_utf8(quietly("pdfinfo", &run.path("out.pdf"))).unwrap();
    assert!(summary.contains("243.72 x 243.72 pts"), "{summary}");
    for size in ["86", "86mm@0dpi", "900mm@600dpi", "10.5x10"] {
        assert!(
            piped("", "out.pdf").env("PHIGS_SIZE", size).try_run().stderr.contains("error -200"),
            "{size}"
        );
    }
}

#[test]
fn a_movie_has_a_frame_for_each_picture_even_if_the_program_is_killed() {
    let statements = r#"extern int raise(int);
        pset_linewidth(20);
        for (int n = 0; n < 3; n++) pset_line_colr_ind(2 + n), LINE({0, .5}, {1, .5}), pxclear_ws(1);
        if (getenv("KILL")) raise(9);"#;
    for kill in [false, true] {
        let program = piped(statements, "out.gif").env("PHIGS_MOVIE_RATE", "4");
        let run = if kill { program.env("KILL", "yes") } else { program }.try_run();
        assert_eq!(identify(&run, "out.gif", "%T "), "25 25 25 ");
        let frames =
            [0, 1, 2].map(|frame| decoded(&run, &format!("out.gif[{frame}]")).at(0.5, 0.5));
        assert_eq!(frames, [RED, GREEN, BLUE]);
        let run = run.again().env("PHIGS_OUTPUT", "out.apng").try_run();
        let decoder = PngDecoder::new(std::io::Cursor::new(run.bytes("out.apng"))).unwrap();
        let frames = decoder.apng().unwrap().into_frames().collect_frames().unwrap();
        assert_eq!(std::time::Duration::from(frames[2].delay()).as_millis(), 250);
        let frames = frames.into_iter().map(|frame| Picture(frame.into_buffer()).at(0.5, 0.5));
        assert_eq!(Vec::from_iter(frames), [RED, GREEN, BLUE]);
    }
}

#[test]
fn a_raster_type_takes_the_format_that_its_name_says_and_a_turntable_makes_a_movie() {
    let body = r#"popen_phigs(NULL, 0); popen_ws(1, "named.jpeg", 5);
        popen_struct(1); ppolyline(&(Ppoint_list){2, (Ppoint[]){{0, 0}, {1, 1}}}); pclose_struct();
        popen_ar_file(1, "line.par"); par_all_structs(1);"#;
    let run = Program::c(body).env("PHIGS_SIZE", "32x32").run();
    assert_eq!(identify(&run, "named.jpeg", "%m"), "JPEG");
    let mut command = Command::new(env!("CARGO_BIN_EXE_phigs"));
    command.args(["render", "line.par", "turn.gif", "--turntable", "5", "--size", "1in@40dpi"]);
    succeed(command.current_dir(run.path("")));
    assert_eq!(identify(&run, "turn.gif", "%w "), "40 ".repeat(5));
}

#[test]
fn postscript_asks_for_its_paper_once() {
    let run =
        piped("for (int n = 0; n < 3; n++) LINE({0, 0}, {1, 1}), pxclear_ws(1);", "out.ps").run();
    let text = run.text("out.ps");
    assert_eq!(["%%Page:", "setpagedevice"].map(|word| text.matches(word).count()), [3, 1]);
    let boxes = quietly("gs -q -o - -r72 -sDEVICE=pgm", &run.path("out.ps"));
    assert_eq!(String::from_utf8_lossy(&boxes).matches("\n100 100\n").count(), 3);
}

#[test]
fn an_svg_with_a_large_image_opens() {
    let statements = "enum { N = 2100 }; static Pint cells[N * N];
        for (int n = 0; n < N * N; n++) cells[n] = n % N < N / 4 ? 2 : 16 + rand() % 125;
        pcell_array(&(Prect){{0, 0}, {1, 1}}, &(Ppat_rep){{N, N}, cells});";
    let run = piped(statements, "out.svg").run();
    assert!(run.bytes("out.svg").len() > 11_000_000);
    quietly("xmllint --noout", &run.path("out.svg"));
    let page = Reader::Rsvg.draw(&run.path("out.svg"), 1, 2);
    assert!((0..200).all(|y| page.pixel(20, y) == RED));
}

#[test]
fn joins_and_ends_have_the_shape_that_was_asked_for() {
    // The corner is at pixel (50, 50) and the end at (20, 50), in a line 20 pixels wide.
    let (mitre, in_disc, beyond_end, end_corner) = ([58, 58], [56, 56], [14, 50], [11, 58]);
    let cases = [
        (0, 0, [false, true, true, false]),
        (1, 1, [true, true, false, false]),
        (2, 2, [false, false, true, true]),
    ];
    let statements = r#"pxset_line_shape(atoi(getenv("JOIN")), atoi(getenv("CAP")));
        CHECK_ERROR(2202, pxset_line_shape(3, 0)); CHECK_ERROR(2202, pxset_text_markup(5));
        pgse(PGSE_ID_LINE_SHAPE, &(Pgse_data){.gse_r20 = {atoi(getenv("JOIN")), atoi(getenv("CAP"))}});
        pset_linewidth(20); LINE({.2, .5}, {.5, .5}, {.5, .5}, {.5, .1});"#;
    let mut program = piped(statements, "out.png");
    for (join, cap, expected) in cases {
        let run = program.env("JOIN", &join.to_string()).env("CAP", &cap.to_string());
        let run =
            run.env("PHIGS_OUTPUT", "out.png").run().again().env("PHIGS_OUTPUT", "out.pdf").run();
        for picture in [run.picture("out.png"), Reader::Poppler.draw(&run.path("out.pdf"), 1, 1)] {
            let found =
                [mitre, in_disc, beyond_end, end_corner].map(|[x, y]| picture.pixel(x, y)[0] > 127);
            assert_eq!((found, picture.pixel(35, 50)), (expected, WHITE), "join {join}, cap {cap}");
        }
        program = run.again();
    }
}

#[test]
fn fortran_mitres_the_corner_that_closes_a_frame() {
    let program = Program::fortran(
        "call popph(6, 0); call popwk(1, 21, 5); call pxopen_pipe(1)
        call pxslsh(PXJMIT, PXEFLT); call pslwsc(10.)
        call ppl(5, [.2, .8, .8, .2, .2], [.2, .2, .8, .8, .2])",
    );
    assert_eq!(
        program.env("PHIGS_SIZE", "100x100").run().picture("fort.21").count(WHITE),
        70 * 70 - 50 * 50
    );
}
