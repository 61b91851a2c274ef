//! Fills one polygon at a time in a smooth picture, where each row of pixels is eight rows of samples.

use super::spans::{Fill, FillInk, Walker};
use crate::base::grid::{BLOCK, MULTISAMPLED, Rectangle, STRIDE};
use crate::base::key::{DEPTH_SHIFT, Key, most_raised};
use crate::base::samples::{SAMPLES, WHOLE};
use crate::pixels::multisample::Fragments;
use crate::pixels::planes::{PolygonLane, ScreenPlane};
use crate::pixels::region::Region;
use crate::transparency::detail::ROUNDING;
use fearless_simd::{f32x16, i32x8, i32x16, i64x8, mask64x8, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each};
use std::ops::Range;

/// A listed pixel has its covered samples, and above them its column and its row in the region.
const COLUMN_SHIFT: u32 = SAMPLES as u32;
const ROW_SHIFT: u32 = COLUMN_SHIFT + MULTISAMPLED[0].ilog2();

/// A polygon's share of a row of pixels. Each sample is covered from its `left` up to its `right`.
#[derive(Clone, Copy)]
pub struct SampleRow<S: Simd> {
    y: i32,
    left: i32x8<S>,
    right: i32x8<S>,
}

impl<S: Simd> SampleRow<S> {
    /// Row `y` and the one above it, from the spans of their sixteen rows of samples.
    #[inline(always)]
    pub fn pair(y: i32, spans: [f32x16<S>; 2], bounds: &Rectangle) -> [Self; 2] {
        let [left, right] = each!(side in [0, 1] => {
            let within = spans[side].max(bounds.min[0] as f32).min(bounds.max[0] as f32);
            within.to_int::<i32x16<S>>().split()
        });
        [Self { y, left: left.0, right: right.0 }, Self { y: y + 1, left: left.1, right: right.1 }]
    }

    /// The pixels that may have a covered sample.
    #[inline(always)]
    pub fn touched(&self) -> Range<i32> {
        self.left.reduce_min()..self.right.reduce_max()
    }

    /// The pixels whose samples are all covered.
    #[inline(always)]
    pub fn whole(&self) -> Range<i32> {
        self.left.reduce_max()..self.right.reduce_min()
    }

    /// Draws the pixels in `columns`, or lists them for [`paint_listed`].
    #[inline(always)]
    pub fn fill(&self, region: &mut Region, fill: &mut Fill, columns: Range<i32>) {
        if columns.is_empty() {
            return;
        }
        let (simd, start) = (self.left.simd, columns.start);
        let [column, row] =
            each!(axis in [0, 1] => ([start, self.y][axis] - region.area.min[axis]) as u32);
        let mut place = row << ROW_SHIFT | column << COLUMN_SHIFT;
        if fill.is_plainly_translucent() {
            // Blending tests these against the keys, and they cost too little to test them twice.
            let (mut length, [list]) = (region.listed.length, &mut region.listed.lists);
            for x in columns {
                let covered = (self.right.simd_gt(x) & !self.left.simd_gt(x)).to_bitmask() as u32;
                list[length] = place | covered;
                (length, place) = (length + usize::from(covered != 0), place + (1 << COLUMN_SHIFT));
            }
            return listed(simd, region, fill, length);
        }
        let (mut walker, first) =
            (Walker::new(simd, region, fill, start, self.y), region.address(start, self.y));
        let [left, right] = each!(side in [0, 1] => {
            let (low, high) = [self.left, self.right][side].widen();
            low.combine(high)
        });
        let mut x = i64x8::splat(simd, start.into());
        let mut covered = inlined(
            #[inline(always)]
            || {
                let inside = right.simd_gt(x) & !left.simd_gt(x);
                x += 1;
                inside
            },
        );
        let pixels = &mut region.keys.pixels()[first..][..columns.len()];
        if let FillInk::Flat(colour @ 0xff00_0000..) = fill.ink {
            return match walker.depth_tested {
                true => fill_opaque::<S, true>(walker, pixels, covered, colour),
                false => fill_opaque::<S, false>(walker, pixels, covered, colour),
            };
        }
        let slope = fill.depth[1].abs() + fill.depth[2].abs();
        let raised =
            ((most_raised(fill.tie as f32) + 2.0 * ROUNDING * slope) as Key) << DEPTH_SHIFT;
        let (mut length, [list]) = (region.listed.length, &mut region.listed.lists);
        for keys in pixels {
            let covered = covered();
            list[length] = place | covered.to_bitmask() as u32;
            length += usize::from((covered & walker.pass(keys, raised)).any_true());
            place += 1 << COLUMN_SHIFT;
        }
        listed(simd, region, fill, length);
    }

    /// [`Self::fill`], within the region's columns of blocks that have a bit in `blocks`.
    #[inline(always)]
    pub fn fill_in(
        &self,
        region: &mut Region,
        fill: &mut Fill,
        columns: Range<i32>,
        mut blocks: u64,
    ) {
        let left = region.area.min[0];
        while blocks != 0 {
            let first = blocks.trailing_zeros();
            let end = first + (blocks >> first).trailing_ones();
            blocks &= u64::MAX.unbounded_shl(end);
            let [from, to] = each!(i in [0, 1] => left + [first, end][i] as i32 * BLOCK);
            self.fill(region, fill, columns.start.max(from)..columns.end.min(to));
        }
    }
}

/// Notes the new `length` of the region's list, and leaves room in it for a whole row.
#[inline(always)]
fn listed<S: Simd>(simd: S, region: &mut Region, fill: &mut Fill, length: usize) {
    region.listed.length = length;
    if length >= MULTISAMPLED[0] as usize {
        paint_listed(simd, region, fill);
    }
}

/// Lets a closure that is given a name have an attribute, without which it could lose its instruction
/// set.
#[inline(always)]
fn inlined<T>(closure: T) -> T {
    closure
}

/// A branch on the depth test inside this loop would make it half as fast.
#[inline(always)]
fn fill_opaque<S: Simd, const TESTED: bool>(
    mut walker: Walker<S>,
    pixels: &mut [[Key; SAMPLES]],
    mut covered: impl FnMut() -> mask64x8<S>,
    colour: u32,
) {
    walker.depth_tested = TESTED;
    for keys in pixels {
        walker.fill(keys, covered(), colour);
    }
}

/// Colours the pixels that a polygon has listed. That must be done before another is drawn.
#[simd]
pub fn paint_listed<S: Simd>(simd: S, region: &mut Region, fill: &mut Fill) {
    let depth = ScreenPlane(each!(i in [0, 1, 2] => f32x16::splat(simd, fill.depth[i])));
    let (tie, order) = (i32x16::splat(simd, fill.tie), u32x16::splat(simd, fill.order));
    let corner = each!(axis in [0, 1] => region.area.min[axis] - fill.origin[axis]);
    for start in (0..region.listed.length).step_by(LANES) {
        let words = region.listed.get(simd, 0, start);
        let place = [words >> COLUMN_SHIFT & (MULTISAMPLED[0] as u32 - 1), words >> ROW_SHIFT];
        let place = each!(axis in [0, 1] => place[axis].cast_signed());
        let fragments = Fragments {
            live: region.listed.live(simd, start),
            address: place[1] * STRIDE + place[0],
            covered: words & WHOLE,
            offset: each!(axis in [0, 1] => (place[axis] + corner[axis]).to_float()),
            depth: &depth,
            tie,
            order,
        };
        let colours = match &mut fill.ink {
            FillInk::Flat(colour) => u32x16::splat(simd, *colour),
            FillInk::Varying(values, lane, finish) => {
                fragments.colours(region, values, PolygonLane::One(*lane), finish)
            }
        };
        fragments.push(region, colours);
    }
    region.listed.length = 0;
}
