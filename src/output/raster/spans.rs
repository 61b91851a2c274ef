//! Fills one polygon at a time, eight pixels to a vector.

use super::key::{COLOUR, COPLANAR, DEPTH, DEPTH_SHIFT, Key, ORDER, ORDER_SHIFT};
use super::paints::{Veiled, paint_column};
use super::planes::{Finish, Interpolants};
use super::region::{BLOCK, CAPACITY, Rectangle, Region, STRIDE};
use super::strips::Strip;
use super::veils::{Glass, Tint};
use super::vertices::iota;
use crate::geometry::lanes::{LANES, each, set_bits};
use fearless_simd::{f32x16, i64x8, mask64x8, prelude::*};
use fearless_simd_macros::simd;
use std::{mem::take, ops::Range};

/// See [`Fill::takes_blocks`].
const NARROW: usize = 32;
const FEW_PIXELS: usize = 16;

pub enum FillInk<'a> {
    /// 0xAARRGGBB.
    Flat(u32),
    /// The polygon must be in every lane.
    Varying(&'a mut Interpolants, Finish<'a>),
}

/// How one polygon is filled.
pub struct Fill<'a> {
    /// The pixel that its planes start from.
    pub origin: [i32; 2],
    pub depth: [f32; 3],
    /// The depth plane again, scaled as in a key. It wraps outside the polygon.
    key_depth: [Key; 3],
    pub order: u32,
    /// The change of `key_depth` over each of eight columns.
    key_steps: [Key; 8],
    pub ink: FillInk<'a>,
}

impl<'a> Fill<'a> {
    #[inline(always)]
    pub fn new(origin: [i32; 2], depth: [f32; 3], order: u32, ink: FillInk<'a>) -> Self {
        const SPARE_BITS: u32 = 20;
        let scale = (1 << (DEPTH_SHIFT - SPARE_BITS)) as f32;
        let key_depth = each!(i in [0, 1, 2] => ((depth[i] * scale) as Key) << SPARE_BITS);
        let key_steps = each!(i in [0, 1, 2, 3, 4, 5, 6, 7] => key_depth[1].wrapping_mul(i as Key));
        Self { origin, depth, key_depth, key_steps, order, ink }
    }

    /// The same with one colour, as 0xAARRGGBB, so that it borrows nothing.
    pub fn recoloured(&self, colour: u32) -> Fill<'static> {
        let Self { origin, depth, key_depth, key_steps, order, .. } = *self;
        Fill { origin, depth, key_depth, key_steps, order, ink: FillInk::Flat(colour) }
    }

    /// Whether it is drawn by blocks: if it is wide, to skip those that are hidden, and if it is
    /// seen through, to leave a pane in each.
    #[inline(always)]
    pub fn takes_blocks(&self, bounds: &Rectangle) -> bool {
        let is_glass = match &self.ink {
            FillInk::Flat(colour) => colour >> 24 != 255,
            FillInk::Varying(values, Finish::Direct) => values.has_opacity(),
            FillInk::Varying(..) => false,
        };
        let (columns, rows) = (bounds.columns().len(), bounds.rows().len());
        columns > NARROW || is_glass && columns * rows > FEW_PIXELS
    }

    #[inline(always)]
    fn glass(&self, region: &Region) -> Glass {
        Glass::new(region, self.origin, self.depth, self.order)
    }

    /// What decides whether it wins, as a plane from its origin: its depth, or else its order.
    #[inline(always)]
    fn standing(&self, region: &Region) -> [f32; 3] {
        if region.depth_tested { self.depth } else { [self.order as f32, 0.0, 0.0] }
    }

    /// Its standing at a pixel.
    pub fn standing_at(&self, region: &Region, [x, y]: [i32; 2]) -> f32 {
        let [at, dx, dy] = self.standing(region);
        at + dx * (x - self.origin[0]) as f32 + dy * (y - self.origin[1]) as f32
    }

    /// A bit for each block in a row of them where it may be seen.
    #[inline(always)]
    pub fn open_blocks<S: Simd>(&self, simd: S, region: &Region, row: usize) -> u64 {
        let ([_, dx, dy], [x, y]) = (self.standing(region), region.area.min);
        let margin = if region.depth_tested { 4.0 * COPLANAR as f32 } else { 0.0 };
        let best = self.standing_at(region, [x, y + row as i32 * BLOCK])
            + (dx.max(0.0) + dy.max(0.0)) * (BLOCK - 1) as f32
            + margin;
        let mut open = 0;
        for (vector, hidden_behind) in
            region.hidden_behind[row].as_chunks::<LANES>().0.iter().enumerate()
        {
            let best = (iota(simd) + (vector * LANES) as f32) * (dx * BLOCK as f32) + best;
            open |= best.simd_ge(f32x16::load_array_ref(simd, hidden_behind)).to_bitmask()
                << (vector * LANES);
        }
        open
    }
}

/// Fills a strip that starts within narrow `bounds`.
#[inline(always)]
pub fn fill_narrow<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    bounds: &Rectangle,
) {
    let (mut x, rows) = (bounds.min[0], 0..((bounds.max[1] - strip.y) as usize).min(LANES));
    while x < bounds.max[0] {
        fill_column(simd, region, fill, strip, x, rows.clone(), None);
        x += BLOCK;
    }
}

/// Fills the given `blocks` in each half of a strip that starts on a row of blocks.
#[simd]
pub fn fill_blocks<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    blocks: [u64; 2],
) {
    let [left, bottom] = region.area.min;
    let mut veiled = Veiled::default();
    for (half, blocks) in blocks.into_iter().enumerate() {
        let row = ((strip.y - bottom) / BLOCK) as usize + half;
        let blocks = set_bits(blocks).map(|column| ([column, row], left + column as i32 * BLOCK));
        if let FillInk::Flat(colour @ ..0xff00_0000) = fill.ink {
            let glass = fill.glass(region);
            for (block, x) in blocks.filter(|_| colour >> 24 != 0) {
                let covered = strip.block_bits(simd, x, half);
                if covered != 0 {
                    region.veils.add_pane(block, glass.pane(block, covered, Tint::Even(colour)));
                }
            }
            continue;
        }
        for (block @ [column, _], x) in blocks {
            let rows = 8 * half..8 * half + 8;
            let least = fill_column(simd, region, fill, strip, x, rows, Some(&mut veiled));
            let shift = if region.depth_tested { DEPTH_SHIFT } else { ORDER_SHIFT };
            let known = &mut region.hidden_behind[row][column];
            *known = known.max((least.reduce_min() >> shift) as f32);
            if veiled.covered != 0 {
                let tint = region.veils.keep_colours(block, &veiled.colours);
                let pane = fill.glass(region).pane(block, take(&mut veiled.covered), tint);
                region.veils.add_pane(block, pane);
            }
        }
    }
}

/// Tests eight pixels of a row at a time against one polygon.
pub struct Rows<S: Simd> {
    depth: i64x8<S>,
    depth_step: Key,
    order: Key,
    tolerance: Key,
    depth_tested: bool,
    /// The bits of a key that say whether a later one wins.
    pub deciding: Key,
    address: usize,
}

impl<S: Simd> Rows<S> {
    #[inline(always)]
    pub fn new(simd: S, region: &Region, fill: &Fill, x: i32, y: i32) -> Self {
        let [at, dx, dy] = fill.key_depth;
        let start = at
            .wrapping_add(dx.wrapping_mul((x - fill.origin[0]).into()))
            .wrapping_add(dy.wrapping_mul((y - fill.origin[1]).into()));
        Self {
            depth: i64x8::load_array(simd, fill.key_steps) + start,
            depth_step: dy,
            order: Key::from(fill.order) << ORDER_SHIFT,
            tolerance: if dx == 0 && dy == 0 { 0 } else { COPLANAR << DEPTH_SHIFT },
            depth_tested: region.depth_tested,
            deciding: if region.depth_tested { DEPTH } else { ORDER },
            address: region.address(x, y),
        }
    }

    /// Steps over a row. Gives its address, its keys, the polygon's keys there without their
    /// colour, and where the polygon wins.
    #[inline(always)]
    pub fn next(
        &mut self,
        keys: &[Key; CAPACITY + 8],
        covered: mask64x8<S>,
    ) -> (usize, i64x8<S>, i64x8<S>, mask64x8<S>) {
        let (simd, address) = (self.depth.simd, self.address % CAPACITY);
        let old = i64x8::from_slice(simd, &keys[address..address + 8]);
        let later = (old & ORDER).simd_le(self.order);
        let (new, wins) = if self.depth_tested {
            let new = self.depth & DEPTH | self.order;
            let margin = later.select(
                i64x8::splat(simd, COLOUR + self.tolerance),
                i64x8::splat(simd, -self.tolerance),
            );
            (new, (new + margin).simd_ge(old))
        } else {
            (old & DEPTH | self.order, later)
        };
        self.depth += self.depth_step;
        self.address += STRIDE as usize;
        (address, old, new, covered & wins)
    }

    /// Draws a row in an opaque colour, and gives the keys that it ends with.
    #[inline(always)]
    fn fill(
        &mut self,
        keys: &mut [Key; CAPACITY + 8],
        covered: mask64x8<S>,
        colour: u32,
    ) -> i64x8<S> {
        let (address, old, new, wins) = self.next(keys, covered);
        let kept = wins.select(new | Key::from(colour) & COLOUR, old);
        kept.store_slice(&mut keys[address..address + 8]);
        kept
    }
}

/// Fills `rows` of the eight columns from `x`, and gives the smallest key of each column. With no
/// depth test, only orders count. If they are a block, what is not opaque is left in `veiled`.
#[inline(always)]
fn fill_column<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    x: i32,
    rows: Range<usize>,
    veiled: Option<&mut Veiled>,
) -> i64x8<S> {
    let FillInk::Flat(colour @ 0xff00_0000..) = fill.ink else {
        return paint_column(simd, region, fill, strip, x, rows, veiled);
    };
    let mut walker = Rows::new(simd, region, fill, x, strip.y + rows.start as i32);
    let (keys, mut farthest) = (region.keys.all(), i64x8::splat(simd, Key::MAX));
    for row in rows {
        farthest =
            farthest.min(walker.fill(keys, strip.covers(simd, x, row), colour) & walker.deciding);
    }
    farthest
}

/// Fills, in an opaque colour, rows of `columns` pixels from `corner`, given a bit for each pixel.
#[inline(always)]
pub fn fill_bits<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &Fill,
    colour: u32,
    [x, y]: [i32; 2],
    columns: i32,
    rows: impl Iterator<Item = u32> + Clone,
) {
    let mut done = 0;
    while done < columns {
        let mut walker = Rows::new(simd, region, fill, x + done, y);
        let keys = region.keys.all();
        for bits in rows.clone() {
            walker.fill(keys, mask64x8::from_bitmask(simd, (bits >> done).into()), colour);
        }
        done += BLOCK;
    }
}
