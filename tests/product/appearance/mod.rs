//! What primitives look like, and the tables that decide it.

mod areas;
mod cells;
mod colours;
mod facets;
mod fonts;
mod geometry;
mod hostile;
mod lines;
mod tables;
mod text;

use crate::support::{Picture, Program, Rgb, assert_matches_reference};
use std::ops::Range;

/// A C program that has `scene.h`.
fn c_program(body: &str) -> Program {
    let source = format!("#include \"scene.h\"\nint main(void) {{\n{body}\nreturn 0;\n}}\n");
    Program::source("main.c", &source).input_file("scene.h", include_str!("scene.h"))
}

/// The picture of these C statements, whose coordinates are pixels.
#[track_caller]
fn draw(statements: &str) -> Picture {
    c_program(&format!("begin_scene();\n{statements}\nend_scene();")).run().picture("picture.png")
}

/// The pixels of a colour within a box.
fn within(picture: &Picture, colour: Rgb, xs: Range<u32>, ys: Range<u32>) -> Vec<[u32; 2]> {
    let pixels = ys.flat_map(|y| xs.clone().map(move |x| [x, y]));
    pixels.filter(|&[x, y]| picture.pixel(x, y) == colour).collect()
}

/// The pixels lie in the box with these sides, left, bottom, right and top, and reach each of
/// them to within a pixel and a half.
#[track_caller]
fn assert_spans(pixels: impl IntoIterator<Item = [u32; 2]>, expected: [f32; 4]) {
    let start = [u32::MAX, u32::MAX, 0, 0];
    let sides = pixels.into_iter().fold(start, |[left, bottom, right, top], [x, y]| {
        [left.min(x), bottom.min(y), right.max(x + 1), top.max(y + 1)]
    });
    let is_near =
        sides.iter().zip(expected).all(|(&side, wanted)| (side as f32 - wanted).abs() <= 1.5);
    assert!(is_near, "spans {sides:?} and not {expected:?}");
}

/// The lengths of the unbroken stretches of a colour along a row of pixels.
fn stretches(picture: &Picture, colour: Rgb, xs: Range<u32>, y: u32) -> Vec<usize> {
    let row: Vec<_> = xs.map(|x| picture.pixel(x, y)).collect();
    row.split(|pixel| *pixel != colour).map(<[_]>::len).filter(|&length| length > 0).collect()
}

#[test]
fn the_example_draws_the_manuals_sheet() {
    let sheet = Program::file("examples/appearance.f90").smooth().run().picture("appearance.png");
    assert_matches_reference(&sheet, "docs/pictures/appearance.png");
}
