//! Typefaces, UTF-8, markup, and the pixels of glyphs.

use super::{assert_spans, c_program, draw, within};
use crate::support::{BLACK, Picture, Program, RED, WHITE, assert_matches_reference};

/// A picture of 256 by 128 pixels, which are its coordinates, with the depth buffer on.
fn small(statements: &str) -> Program {
    let body = format!(
        "begin_scene();
        pset_ws_win(WS, &(Plimit){{0, 0.25, 0, 0.125}});
        pset_hlhsr_mode(WS, 1);
        {statements}
        end_scene();"
    );
    c_program(&body).env("PHIGS_SIZE", "256x128")
}

#[track_caller]
fn drawn(statements: &str) -> Picture {
    small(statements).run().picture("picture.png")
}

/// How many pixels' worth of white there is.
fn ink(picture: &Picture) -> f32 {
    picture.0.pixels().map(|pixel| f32::from(pixel[1]) / 255.0).sum()
}

fn line_of(font: i32, text: &str) -> String {
    format!("pset_text_font({font}); pset_char_ht(20); ptext(&(Ppoint){{10, 50}}, \"{text}\");")
}

/// In DejaVu Sans a capital is 1493 units high, and the I is a rectangle from 201 to 403.
#[test]
fn a_glyph_covers_its_area_at_any_size_and_angle() {
    for (height, up) in [(30.0, "0, 1"), (30.0, "-3, 4"), (100.0, "-1, 8")] {
        let picture = drawn(&format!(
            "pset_text_font(3); pset_char_ht({height}); pset_char_up_vec(&(Pvec){{{up}}});
            ptext(&(Ppoint){{100.3, 10.2}}, \"I\");"
        ));
        let area = height * height * 202.0 / 1493.0;
        assert!((ink(&picture) / area - 1.0).abs() < 0.04, "{} for {area}", ink(&picture));
    }
}

#[test]
fn small_text_has_its_level_strokes_on_whole_pixels() {
    let statements = (7..=14).map(|height| {
        let left = 30 * (height - 7);
        format!("pset_char_ht({height}.2); ptext(&(Ppoint){{{left}.3, 50.3}}, \"T\");")
    });
    let picture = drawn(&format!("pset_text_font(3); {}", String::from_iter(statements)));
    for height in 7..=14 {
        let left = 30 * (height - 7);
        let lit = |y| (left..left + 30).filter(|&x| picture.pixel(x, y) != BLACK).count();
        assert_eq!([lit(49), lit(50 + height)], [0, 0], "{height} pixels");
        assert!(lit(50) > 0, "{height} pixels");
        let bar = within(&picture, WHITE, left..left + 30, 49 + height..50 + height);
        assert!(bar.len() as u32 >= height / 2, "{height} pixels");
    }
}

#[test]
fn text_is_sharp_if_the_mode_or_the_identifier_turns_antialiasing_off() {
    let greys = |picture: &Picture| 256 * 128 - picture.count(WHITE) - picture.count(BLACK);
    let smooth = |statements: &str| small(statements).smooth().run().picture("picture.png");
    let line = line_of(3, "Sharp");
    assert!(greys(&smooth(&line)) > 100);
    for sharp in [drawn(&line), smooth(&format!("pxset_antialiasing_id(0); {line}"))] {
        assert!(greys(&sharp) == 0 && sharp.count(WHITE) > 300);
    }
}

#[test]
fn utf_8_and_latin_1_draw_the_same_characters() {
    for font in [1, -41] {
        assert_eq!(drawn(&line_of(font, "20 °Zürich")), drawn(&line_of(font, r"20 \260Z\374rich")));
    }
}

#[test]
fn markup_names_characters_and_is_off_by_default() {
    let marked = |text| drawn(&format!("pxset_text_markup(1); {}", line_of(3, text)));
    assert_eq!(marked(r"\\Delta{}m \\to \\mu"), drawn(&line_of(3, "Δm → μ")));
    assert_eq!(marked(r"a\\_\\{b\\}\\^\\\\mu"), drawn(&line_of(3, r"a_{b}^\\mu")));
}

/// Font 1's H is 18 wide in a height of 21, and its ink runs from 2 to 16.
#[test]
fn scripts_are_smaller_and_stand_over_each_other() {
    let picture = draw(
        "pxset_text_markup(1);
        pset_char_ht(210);
        ptext(&(Ppoint){100, 300}, \"H^{H}_H H\");
        pset_text_colr_ind(RED);
        pset_anno_char_ht(210 / 1024.);
        panno_text_rel(&(Ppoint){100, 700}, &(Pvec){0, 0}, \"^H\");",
    );
    let [raised, lowered] = [300.0 + 0.53 * 210.0, 300.0 - 0.27 * 210.0];
    assert_spans(
        within(&picture, WHITE, 280..420, 400..650),
        [294.0, raised, 392.0, raised + 147.0],
    );
    assert_spans(
        within(&picture, WHITE, 280..420, 0..400),
        [294.0, lowered, 392.0, lowered + 147.0],
    );
    assert_spans(within(&picture, WHITE, 420..1024, 0..650), [606.0, 300.0, 746.0, 510.0]);
    assert_spans(picture.pixels_of(RED), [114.0, raised + 400.0, 212.0, raised + 547.0]);
}

/// Font 1's H is 18 wide in a height of 21, and its ink runs from 2 to 16.
#[test]
fn a_bar_clears_its_capital_and_takes_no_room() {
    for text in [r"\\bar{H}H", "H\u{304}H"] {
        let picture = draw(&format!(
            "pxset_text_markup(1); pset_char_ht(210); ptext(&(Ppoint){{100, 300}}, \"{text}\");"
        ));
        assert_spans(within(&picture, WHITE, 0..1024, 0..528), [120.0, 300.0, 440.0, 510.0]);
        let halves = [100..190, 190..280, 280..1024];
        let [left, right, beyond] = halves.map(|xs| within(&picture, WHITE, xs, 528..1024).len());
        assert!(left > 400 && left.abs_diff(right) < 50 && beyond == 0, "{left} {right} {beyond}");
    }
}

#[test]
fn hershey_strokes_grow_with_the_height_until_bold_faces_fill_in() {
    let picture = drawn("pset_text_font(-43); pset_char_ht(105); ptext(&(Ppoint){50, 10}, \"I\");");
    // Its stem is three strokes, a 21st of the height apart, and the pen is 1.6 of those wide.
    let stem = super::stretches(&picture, WHITE, 0..256, 62);
    assert!(matches!(stem[..], [17 | 18]), "{stem:?}");
}

#[test]
fn text_is_hidden_clipped_and_seen_on_its_own_surface() {
    let text = "pset_text_font(4); pset_char_ht(40); pset_hlhsr_id(1);
        pset_int_style(PSTYLE_SOLID); pset_int_colr_ind(RED);
        pset_global_tran3((Pmatrix3){{1 / 1024., 0, 0, 0}, {0, 1 / 1024., 0, 0}, {0, 0, 1 / 1024., 0}, {0, 0, 0, 1}});";
    let write = "ptext3(&(Ppoint3){10, 40, 110}, (Pvec3[]){{1, 0, 1}, {0, 1, 0}}, \"HOHOHOH\");";
    let area = |left, lift| {
        let corner = |x: i32, y| format!("{{{x}, {y}, {}}}", 100 + x + lift);
        let corners = [corner(left, 0), corner(256, 0), corner(256, 128), corner(left, 128)];
        format!("pfill_area3(&(Ppoint_list3){{4, (Ppoint3[]){{{}}}}});", corners.join(", "))
    };
    let green = |picture: Picture| Vec::from_iter(picture.0.pixels().map(|pixel| pixel[1]));
    let whole = green(drawn(&format!("{text} {write}")));
    assert!(whole == green(drawn(&format!("{text} {write} {}", area(0, 0)))));

    let left = (0..).zip(&whole).map(|(index, &level)| if index % 256 < 90 { level } else { 0 });
    let left = Vec::from_iter(left);
    assert!(left != whole && left == green(drawn(&format!("{text} {} {write}", area(90, 50)))));
    let clipped = green(drawn(&format!("{text} clip_to(90, 0, -1, 0); {write}")));
    assert!(left.iter().zip(clipped).all(|(one, other)| one.abs_diff(other) < 64));
}

#[test]
fn a_setting_gives_any_number_a_font_file() {
    let with_file = |font| {
        let program =
            small(&line_of(font, "Serif")).input_file("my font.ttf", dejavu::serif::bold());
        program.env("PHIGS_FONTS", "3=my font.ttf:100=my font.ttf").run().picture("picture.png")
    };
    let built_in = drawn(&line_of(5, "Serif"));
    assert_eq!([with_file(3), with_file(100)], [built_in.clone(), built_in]);
}

#[test]
fn a_font_file_that_cannot_be_used_is_reported_and_the_built_in_face_is_drawn() {
    let (sound, expected) = (dejavu::serif::bold(), drawn(&line_of(3, "Sans")));
    let mut scrambled = sound.to_vec();
    scrambled[60_000..70_000].fill(0x7f);
    let mut program = small(&line_of(3, "Sans"))
        .input_file("short.ttf", &sound[..100_000])
        .input_file("scrambled.ttf", scrambled)
        .input_file("letter.ttf", "Dear Sir");
    for (name, reason) in [
        ("absent.ttf", "No such file"),
        (".", "not a plain file"),
        ("letter.ttf", "not a TrueType or OpenType font"),
        ("short.ttf", "cut short"),
        ("scrambled.ttf", "is damaged"),
    ] {
        let run = program.env("PHIGS_FONTS", &format!("3={name}")).try_run();
        let told = ["-220", &format!("font 3, {name}: "), reason];
        assert!(told.iter().all(|part| run.stderr.contains(part)), "{}", run.stderr);
        assert_eq!(run.picture("picture.png"), expected);
        program = run.again();
    }
}

#[test]
fn the_manual_has_the_character_map_of_each_hershey_face() {
    let run = Program::file("examples/character_maps.c").smooth().run();
    for name in (40..=59).map(|number| format!("font{number}.png")) {
        assert_matches_reference(&run.picture(&name), &format!("docs/pictures/fonts/{name}"));
    }
}
