//! The share of each pixel that a glyph covers.
//!
//! Each step of the outline adds its width to the pixels where it lies, with the sign of its direction.
//! The sum up a column is then the area covered. A fragment takes that share of its pixel's samples,
//! which suits thin stems better than testing each sample would.

use crate::base::grid::{Rectangle, STRIDE};
use crate::base::key::{DEPTH_RANGE, depth_units};
use crate::base::queue::LaneQueue;
use crate::base::samples::SAMPLES;
use crate::pixels::fragments::Tag;
use crate::pixels::region::Region;
use fearless_simd::{f32x16, i32x8, i32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, each};
use phigs_geometry::text::{Pose, Steps};
use phigs_geometry::{Bounds, Point2};
use phigs_scene::traverse::rules::depth::Ties;
use std::hint::black_box;

/// Pixels are taken in patches of this many columns and two rows.
const COLUMNS: usize = LANES / 2;

/// A pixel that is covered less than the first is left clear, and one that is covered more than the
/// second is filled. That sharpens stems.
const CONTRAST: [f32; 2] = [0.07, 0.85];

/// With sharp pixels, one is filled if this much is covered. A half would lose thin stems.
const THRESHOLD: f32 = 0.4;

/// How many units of width a pixel has.
const UNITS: f32 = (1 << (COLUMN_SHIFT - 1)) as f32;

/// How a glyph is drawn.
pub struct GlyphInk {
    /// 0xAARRGGBB.
    pub colour: u32,
    pub order: u32,
    /// The plane that it lies in, on the device.
    pub plane: Pose,
    /// Its least and greatest depth, which a plane that is seen edge on would overshoot.
    pub depths: [f32; 2],
    /// Towards the viewer, in depth units.
    pub shift: f32,
    /// In depth units. Text is raised by its tie, as translucent polygons are.
    pub ties: Ties,
}

/// What the steps have added to each pixel of a glyph's box, row by row from the bottom.
#[derive(Default)]
pub struct Widths {
    /// The low half of each is what counts from its own row up, and the high half from the next row, in
    /// [`UNITS`]. One addition then serves both.
    cells: Vec<i32>,
    stride: usize,
    inked: Inked,
}

/// The pixels that have ink. Each has the area that is covered, and above it a column and a row.
type Inked = LaneQueue<1, { 256 + LANES }>;
const COLUMN_SHIFT: u32 = 13;
const ROW_SHIFT: u32 = COLUMN_SHIFT + 10;

/// Draws `steps`, which `pose` must leave at most a pixel long.
#[simd]
pub fn draw_steps<S: Simd>(
    simd: S,
    region: &mut Region,
    widths: &mut Widths,
    steps: &Steps,
    pose: &Pose,
    ink: &GlyphInk,
) {
    let Bounds { min, max } = Bounds::around(&pose.corners(steps.bounds));
    let whole = Rectangle {
        min: each!(i in [0, 1] => min[i].floor() as i32),
        max: each!(i in [0, 1] => max[i].floor() as i32 + 1),
    };
    let shown = whole.intersection(&region.window);
    if shown.is_empty() || !ink.plane.area().is_normal() {
        return;
    }
    widths.stride = whole.columns().len().next_multiple_of(COLUMNS);
    // A step also adds to the pixel on its right, and rows are read in pairs.
    let count = widths.stride * (whole.rows().len() + 1) + 1;
    widths.cells.resize(widths.cells.len().max(count.next_power_of_two()), 0);
    widths.cells[..count].fill(0);
    add_steps(simd, widths, steps, pose, &whole);
    fill(simd, region, widths, [whole, shown], ink);
}

#[inline(always)]
fn add_steps<S: Simd>(simd: S, widths: &mut Widths, steps: &Steps, pose: &Pose, whole: &Rectangle) {
    /// Keeps a point that rounding has moved, or a lane that is left over, within the last pixel.
    const HAIR: f32 = 1.0 / 1024.0;
    let origin: Point2 = each!(i in [0, 1] => pose.origin[i] - whole.min[i] as f32);
    let limits: Point2 = each!(i in [0, 1] => (whole.max[i] - whole.min[i]) as f32 - HAIR);
    // The length is a power of two, so a mask takes the place of a bounds check.
    let last = widths.cells.len() - 1;
    let (cells, stride) = (&mut widths.cells[..=last], widths.stride);
    for block in &steps.blocks {
        let given = lanes::load(simd, block);
        let [[x0, y0], [x1, y1]] = each!(end in [0, 1] => each!(i in [0, 1] => {
            let at = given[2 * end] * pose.across[i] + given[2 * end + 1] * pose.up[i] + origin[i];
            at.max(0.0).min(limits[i])
        }));
        // With whole units, the widths along a contour add up to exactly nothing.
        let [x0, x1] =
            each!(end in [0, 1] => ([x0, x1][end] * UNITS).round_ties_even() * (1.0 / UNITS));
        let rightwards = x0.simd_le(x1);
        let (left, right) = (x0.min(x1), x0.max(x1));
        let (start, climb) = (rightwards.select(y0, y1), rightwards.select(y1 - y0, y0 - y1));

        // The step is cut where it enters the next column.
        let column = left.floor();
        let border = (column + 1.0).min(right);
        let share = (border - left) / (right - left).max(HAIR) * 0.5;
        let parts = [(border - left, share), (right - border, share + 0.5)];
        for (beside, (width, middle)) in parts.into_iter().enumerate() {
            let (width, y) = (rightwards.select(width, -width) * UNITS, start + climb * middle);
            let row = y.floor().max(0.0);
            let places = (row * stride as f32 + column).to_int::<i32x16<S>>() + beside as i32;
            let above: i32x16<S> = (width * (y - row)).to_int();
            let both = width.to_int::<i32x16<S>>() - above + (above << 16);
            // Reading the lanes back from memory is quicker than extracting each from its vector.
            for (&place, &both) in
                black_box(&places.to_array()).iter().zip(black_box(&both.to_array()))
            {
                let cell = &mut cells[place as usize & last];
                *cell = cell.wrapping_add(both);
            }
        }
    }
}

/// Sums the widths, and lists the pixels of `shown` that have ink. Few in a patch do, so it pays to close
/// up the gaps before they are given depths.
#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    region: &mut Region,
    Widths { cells, stride, inked }: &mut Widths,
    [whole, shown]: [Rectangle; 2],
    ink: &GlyphInk,
) {
    const ONE_SAMPLE: f32 = CONTRAST[0] + (CONTRAST[1] - CONTRAST[0]) * 0.5 / SAMPLES as f32;
    let least = (UNITS * if region.antialiased { ONE_SAMPLE } else { THRESHOLD }) as i32;
    let lane = lanes::iota(simd).to_int::<i32x16<S>>();
    let (lane_column, lane_row) = (lane & (COLUMNS as i32 - 1), lane >> COLUMNS.ilog2());
    let [left, bottom] = region.area.min;
    for strip in (0..*stride).step_by(COLUMNS) {
        let (x, mut y) = (lane_column + (whole.min[0] + strip as i32), lane_row + whole.min[1]);
        let in_columns = x.simd_ge(shown.min[0]) & x.simd_lt(shown.max[0]);
        let mut sum = i32x8::splat(simd, 0);
        for row in (0..(shown.max[1] - whole.min[1]) as usize).step_by(2) {
            let [lower, upper] = each!(i in [0, 1] => {
                let both = i32x8::from_slice(simd, &cells[(row + i) * *stride + strip..][..COLUMNS]);
                let own = both << 16 >> 16;
                let covered = sum + own;
                sum = covered + ((both - own) >> 16);
                covered
            });
            let covered = lower.combine(upper).abs().min(UNITS as i32);
            let live = in_columns & y.simd_ge(shown.min[1]) & y.simd_lt(shown.max[1]);
            let word = (y - bottom) << ROW_SHIFT | (x - left) << COLUMN_SHIFT | covered;
            inked.push(live & covered.simd_gt(least), &[word.cast_unsigned()]);
            if inked.length >= Inked::FULL {
                draw_inked(simd, region, inked, ink);
            }
            y += 2;
        }
    }
    draw_inked(simd, region, inked, ink);
}

#[simd]
fn draw_inked<S: Simd>(simd: S, region: &mut Region, inked: &mut Inked, ink: &GlyphInk) {
    let Pose { origin, across, up } = ink.plane;
    let per_area = DEPTH_RANGE / ink.plane.area();
    let slopes = [
        (across[2] * up[1] - up[2] * across[1]) * per_area,
        (up[2] * across[0] - across[2] * up[0]) * per_area,
    ];
    let raised = ink.shift + ink.ties.at_slope(slopes);
    let [at_origin, farthest, nearest] = each!(i in [0, 1, 2] => {
        depth_units(f32x16::splat(simd, [origin[2], ink.depths[0], ink.depths[1]][i])) + raised
    });
    let corner = each!(axis in [0, 1] => region.area.min[axis] as f32 + 0.5 - origin[axis]);
    let tag = Tag::new(u32x16::splat(simd, ink.order), u32x16::splat(simd, ink.colour));
    for start in (0..inked.length).step_by(LANES) {
        let word = inked.get(simd, 0, start).cast_signed();
        let (column, row) = ((word & ((1 << ROW_SHIFT) - 1)) >> COLUMN_SHIFT, word >> ROW_SHIFT);
        let [x, y] =
            each!(axis in [0, 1] => [column, row][axis].to_float::<f32x16<S>>() + corner[axis]);
        let depth = (at_origin + (x * slopes[0] + y * slopes[1])).max(farthest).min(nearest);
        let mut tag = tag;
        if region.antialiased {
            let covered =
                (word & ((1 << COLUMN_SHIFT) - 1)).to_float::<f32x16<S>>() * (1.0 / UNITS);
            let share = ((covered - CONTRAST[0]) * (1.0 / (CONTRAST[1] - CONTRAST[0]))).min(1.0);
            let count = (share * SAMPLES as f32 + 0.5).to_int::<i32x16<S>>();
            tag = tag.covering((u32x16::splat(simd, 1) << count.cast_unsigned()) - 1);
        }
        region.push(inked.live(simd, start), row * STRIDE + column, depth, &tag);
    }
    inked.length = 0;
}
