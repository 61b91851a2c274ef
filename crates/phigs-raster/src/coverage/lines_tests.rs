//! Holds the line kernels to distances worked out in double precision.

use super::lines::{LineInk, draw_segments};
use super::stroke::{Limits, StrokeStyle};
use super::vertices::Vertices;
use crate::testing::*;
use fearless_simd::{Level, dispatch, f32x16, mask32x16, prelude::*, u32x16};
use std::collections::BTreeSet;

type Segment = [[f32; 2]; 2];

/// The pixels of white segments, one in each lane.
fn draw(level: Level, segments: &[Segment; 16], width: f32) -> BTreeSet<[i32; 2]> {
    let limits = [Limits { outer: [0.0, 4096.0], inner: [0.0, 4096.0] }; 2];
    let (stroke, mut region) = (
        StrokeStyle {
            width,
            antialiased: false,
            rise: [0.0; 2],
            level_rises: false,
            in_turn: false,
            limits,
        },
        blank_region(),
    );
    dispatch!(level, simd => {
        let [from, to] = [0, 1].map(|end| {
            let [x, y] = [0, 1].map(|axis| f32x16::load_array(simd, segments.map(|ends| ends[end][axis])));
            Vertices { x, y, z: f32x16::splat(simd, 0.0), inverse_w: f32x16::splat(simd, 1.0) }
        });
        let (ink, order) = (LineInk::Flat(u32x16::splat(simd, !0)), u32x16::splat(simd, region.order));
        draw_segments(simd, &mut region, &stroke, [&from, &to], &ink, order, mask32x16::splat(simd, true));
    });
    drawn_pixels(&mut region)
}

/// The pixels whose centres are within `reach` of any of the segments.
fn within(segments: &[Segment], reach: f64) -> BTreeSet<[i32; 2]> {
    pixels_where(|x, y| {
        segments.iter().any(|ends| {
            let [[x0, y0], [x1, y1]] = ends.map(|end| end.map(f64::from));
            let (x, y, dx, dy) =
                (f64::from(x) + 0.5 - x0, f64::from(y) + 0.5 - y0, x1 - x0, y1 - y0);
            let share = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            (x - share * dx).powi(2) + (y - share * dy).powi(2) < reach * reach
        })
    })
}

#[test]
fn a_wide_line_covers_the_centres_within_half_its_width() {
    for (seed, (length, width)) in (0..).zip([(10, 2.0), (30, 20.0), (300, 5.0), (60, 33.0)]) {
        let mut random = Random(seed);
        let segments = [(); 16].map(|()| random.points::<2>(length));
        let [surely, possibly] =
            [-0.01, 0.01].map(|slack| within(&segments, f64::from(width) / 2.0 + slack));
        assert!(surely.len() > 50);
        for_each_level(|level| {
            let drawn = draw(level, &segments, width);
            assert!(surely.is_subset(&drawn) && drawn.is_subset(&possibly), "width {width}");
        });
    }
}

#[test]
fn a_thin_line_has_the_nearest_pixel_in_each_column() {
    // It rises one row in four columns, right across the region, from the middle of a pixel.
    let [left, bottom] = [AREA.min[0] - 8, AREA.min[1] + 1];
    let start = [left as f32 + 0.5, bottom as f32 + 0.625];
    let expected = pixels_where(|x, y| y == bottom + (2 * (x - left) + 5) / 8);
    for_each_level(|level| {
        let end = [start[0] + 600.0, start[1] + 150.0];
        assert_eq!(draw(level, &[[start, end]; 16], 1.0), expected);
        assert_eq!(draw(level, &[[end, start]; 16], 1.0), expected);
    });
}
