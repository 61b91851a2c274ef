//! Line segments and dots, sixteen at a time.

use super::segments::{Gradient, Segments, lane};
use super::stroke::{StrokeStyle, Wide};
use super::vertices::Vertices;
use super::walks::{Steps, columns, never, walk, walk_thin};
use crate::base::queue::LaneQueue;
use crate::pixels::region::{FRAGMENT_BATCH, Region};
use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, iota, set_bits};

/// A segment of more columns would keep the other lanes waiting, so it is given all sixteen to
/// itself. Sixteen of this length just fit a plain [`crate::pixels::fragments::FragmentWriter`].
const LONG: f32 = 32.0;

const _: () = assert!(LONG as usize * LANES <= FRAGMENT_BATCH);

/// Queued segments: x, y and z of two ends, an order and a colour.
pub type SegmentQueue = LaneQueue<8, { 256 + LANES }>;

#[derive(Clone, Copy)]
pub enum LineInk<S: Simd> {
    /// 0xAARRGGBB.
    Flat(u32x16<S>),
    /// The colours of the two ends.
    Graded([[f32x16<S>; 4]; 2]),
}

/// Draws the live segments without queueing them.
#[simd]
pub fn draw_segments<S: Simd>(
    simd: S,
    region: &mut Region,
    stroke: &StrokeStyle,
    ends: [&Vertices<S>; 2],
    ink: &LineInk<S>,
    order: u32x16<S>,
    live: mask32x16<S>,
) {
    let [from, to] = each!(end in [0, 1] => stroke.end( ends[end]));
    let segments = Segments::new(from, to, order);
    let (colour, gradient) = match *ink {
        LineInk::Flat(colour) => (colour, None),
        LineInk::Graded(colours) => {
            (order, Some(Gradient { colours, inverse_w: [ends[0].inverse_w, ends[1].inverse_w] }))
        }
    };
    let (wide, gradient) = (stroke.wide(), gradient.as_ref());
    if !stroke.in_turn {
        return walk_any(region, wide, &segments, colour, gradient, live);
    }
    let [first, last] = columns(region, &segments, wide);
    let (crisp, upright) = (Wide::crisp(wide), segments.upright.to_bitmask());
    for lane in set_bits((live & (first.simd_le(last) | segments.upright)).to_bitmask()) {
        let wide = crisp.filter(|_| upright >> lane & 1 != 0).unwrap_or(wide);
        walk_each(simd, region, wide, &segments, colour, gradient, 1 << lane);
    }
}

/// Walks the segments that are to be crisp, and then the others.
#[inline(always)]
fn walk_any<S: Simd>(
    region: &mut Region,
    wide: Option<Wide>,
    segments: &Segments<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
    mut live: mask32x16<S>,
) {
    if let Some(crisp) = Wide::crisp(wide)
        && let upright = live & segments.upright
        && upright.any_true()
    {
        walk_all(colour.simd, region, crisp, segments, colour, gradient, upright);
        live &= !upright;
    }
    walk_all(colour.simd, region, wide, segments, colour, gradient, live);
}

/// Walks the short segments side by side, and then the long ones one at a time.
#[simd]
fn walk_all<S: Simd>(
    simd: S,
    region: &mut Region,
    wide: Option<Wide>,
    segments: &Segments<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
    live: mask32x16<S>,
) {
    let [first, last] = columns(region, segments, wide);
    let live = live & first.simd_le(last);
    let long = live & (last - first).simd_ge(LONG);
    let steps = Steps { first, last: (live & !long).select(last, never(first)), stride: 1.0 };
    match wide {
        None if gradient.is_none() && (colour >> 24).simd_eq(255).all_true() => {
            walk_thin::<S, true>(region, segments, steps, colour, None)
        }
        _ => walk(simd, region, wide, segments, steps, colour, gradient),
    }
    if long.any_true() {
        walk_each(simd, region, wide, segments, colour, gradient, long.to_bitmask());
    }
}

/// Draws queued segments, which are opaque and already placed.
#[simd]
pub fn draw_queued_segments<S: Simd>(
    simd: S,
    region: &mut Region,
    queue: &mut SegmentQueue,
    wide: Option<Wide>,
) {
    for start in (0..queue.length).step_by(LANES) {
        let [from, to] = each!(end in [0, 1] => each!(i in [0, 1, 2] => f32x16::from_bits(queue.get(simd, 3 * end + i, start))));
        let (segments, colour) = (
            Segments::new(from, to, queue.get(simd, 6, start)),
            queue.get(simd, 7, start) | 0xff00_0000,
        );
        walk_any(region, wide, &segments, colour, None, queue.live(simd, start));
    }
    region.note_segments(simd, std::mem::take(&mut queue.length));
}

/// Gives each of `lanes` a whole vector in turn.
#[simd]
fn walk_each<S: Simd>(
    simd: S,
    region: &mut Region,
    wide: Option<Wide>,
    segments: &Segments<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
    lanes: u64,
) {
    let [first, last] = columns(region, segments, wide);
    for index in set_bits(lanes) {
        let (first, last) = (lane(simd, first, index) + iota(simd), lane(simd, last, index));
        let (steps, colour) =
            (Steps { first, last, stride: LANES as f32 }, lane(simd, colour, index));
        let segment = segments.only(index);
        match gradient {
            Some(gradient) => {
                walk(simd, region, wide, &segment, steps, colour, Some(&gradient.only(index)))
            }
            None if wide.is_none() && colour[0] >> 24 == 255 => {
                walk_thin::<S, true>(region, &segment, steps, colour, None)
            }
            None => walk(simd, region, wide, &segment, steps, colour, None),
        }
    }
}

/// The pixels that hold sixteen points, and which of them are within `reach` of the window.
#[inline(always)]
pub fn pixels_of<S: Simd>(
    region: &Region,
    stroke: &StrokeStyle,
    at: &Vertices<S>,
    reach: i32,
) -> ([f32x16<S>; 2], mask32x16<S>) {
    let (placed, window) = (stroke.place(at), region.window);
    let pixels = each!(axis in [0, 1] => placed[axis].floor());
    let [across, up] = each!(axis in [0, 1] => {
        pixels[axis].simd_ge((window.min[axis] - reach) as f32) & pixels[axis].simd_lt((window.max[axis] + reach) as f32)
    });
    (pixels, across & up)
}
