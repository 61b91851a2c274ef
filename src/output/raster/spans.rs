//! Fills one polygon at a time, eight pixels to a vector.

use super::key::{COLOUR, DEPTH, DEPTH_SHIFT, Key, ORDER, ORDER_SHIFT};
use super::planes::{Finish, Interpolants};
use super::queue::Queue;
use super::region::{BLOCK, CAPACITY, Rectangle, Region, STRIDE};
use super::veils::{Pane, Veils};
use super::vertices::iota;
use crate::geometry::lanes::{LANES, each, set_bits};
use fearless_simd::{f32x16, i32x16, i64x8, mask64x8, prelude::*, u32x16};
use fearless_simd_macros::simd;
use std::ops::Range;

/// Sloping polygons nearer to each other than this many depth units count as lying in one plane,
/// so the later is seen and rounding does not speckle it.
const COPLANAR: Key = 12;

/// A wider polygon is drawn in aligned blocks, and those that are hidden are skipped.
const NARROW: i32 = 32;

pub enum FillInk<'a> {
    /// 0xAARRGGBB.
    Flat(u32),
    /// The polygon must be in every lane.
    Varying(&'a mut Interpolants, Finish<'a>),
}

/// How one polygon is filled.
pub struct Fill<'a> {
    /// The pixel that its planes start from.
    origin: [i32; 2],
    depth: [f32; 3],
    /// The depth plane again, scaled as in a key. It wraps outside the polygon.
    key_depth: [Key; 3],
    order: u32,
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

/// One span in each of sixteen rows.
pub struct Strip {
    y: i32,
    left: [Key; LANES],
    right: [Key; LANES],
}

impl Strip {
    /// From `left` up to `right` in the sixteen rows from `y`, kept within `bounds`.
    #[inline(always)]
    pub fn new<S: Simd>(y: i32, [left, right]: [f32x16<S>; 2], bounds: &Rectangle) -> Self {
        let row = iota(left.simd) + y as f32;
        let within = row.simd_ge(bounds.min[1] as f32) & row.simd_lt(bounds.max[1] as f32);
        let (min, max) = (bounds.min[0] as f32, bounds.max[0] as f32);
        let left = left.max(min).min(max);
        let [left, right] = each!(side in [0, 1] => {
            let (low, high) = [left, within.select(right.max(min).min(max), left)][side].to_int::<i32x16<S>>().widen();
            bytemuck::cast([low.to_array(), high.to_array()])
        });
        Self { y, left, right }
    }

    /// `rows`, without those at either end that have nothing in the eight columns from `x`.
    #[inline(always)]
    fn rows_within<S: Simd>(&self, simd: S, x: i32, rows: Range<usize>) -> Range<usize> {
        let [low, high] = each!(half in [0, 1] => {
            let [left, right] = each!(side in [0, 1] => i64x8::from_slice(simd, &[&self.left, &self.right][side][8 * half..8 * half + 8]));
            (left.max(Key::from(x)).simd_lt(right.min(Key::from(x + BLOCK)))).to_bitmask()
        });
        let filled = (low | high << 8) & ((1 << rows.end) - (1 << rows.start));
        filled.trailing_zeros() as usize..(u64::BITS - filled.leading_zeros()) as usize
    }

    /// A bit for each pixel that is inside, of the eight columns from `x` in one half.
    #[inline(always)]
    fn block_bits<S: Simd>(&self, simd: S, x: i32, half: usize) -> u64 {
        let [left, right] = each!(side in [0, 1] => {
            let column = i64x8::from_slice(simd, &[&self.left, &self.right][side][8 * half..8 * half + 8]);
            i64x8::splat(simd, -1) << (column - Key::from(x)).max(0).min(Key::from(BLOCK))
        });
        let rows = (left & !right) << i64x8::load_array(simd, [0, 8, 16, 24, 32, 40, 48, 56]);
        rows.reduce_sum() as u64
    }

    /// Which of the eight pixels from `x` are inside in `row`.
    #[inline(always)]
    fn covers<S: Simd>(&self, simd: S, x: i32, row: usize) -> mask64x8<S> {
        let x = i64x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]) + Key::from(x);
        x.simd_ge(self.left[row % LANES]) & x.simd_lt(self.right[row % LANES])
    }
}

#[inline(always)]
pub fn is_narrow(columns: &Range<i32>) -> bool {
    columns.end - columns.start <= NARROW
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
        fill_column(simd, region, fill, strip, x, rows.clone());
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
    let [x, y] = region.area.min;
    for (half, blocks) in blocks.into_iter().enumerate() {
        let row = ((strip.y - y) / BLOCK) as usize + half;
        if let FillInk::Flat(colour @ ..0xff00_0000) = fill.ink {
            add_panes(simd, region, (fill, colour), strip, half, blocks);
            continue;
        }
        for block in set_bits(blocks) {
            let least = fill_column(
                simd,
                region,
                fill,
                strip,
                x + block as i32 * BLOCK,
                8 * half..8 * half + 8,
            )
            .reduce_min();
            let least =
                (least >> if region.depth_tested { DEPTH_SHIFT } else { ORDER_SHIFT }) as f32;
            let known = &mut region.hidden_behind[row][block];
            *known = known.max(least);
        }
    }
}

/// [`fill_blocks`] for one half, in a colour that is not opaque.
#[inline(always)]
fn add_panes<S: Simd>(
    simd: S,
    region: &mut Region,
    (fill, colour): (&Fill, u32),
    strip: &Strip,
    half: usize,
    blocks: u64,
) {
    const FINE: u32 = 20;
    let (left, y) = (region.area.min[0], strip.y + half as i32 * BLOCK);
    let plane = if region.depth_tested { fill.depth } else { [0.0; 3] };
    let [at, dx, dy] = each!(i in [0, 1, 2] => (plane[i] * (1 << FINE) as f32) as i64);
    // It then shows all over an opaque polygon in its plane.
    let lift = if [dx, dy] == [0; 2] { 0 } else { COPLANAR << FINE };
    let start = at + lift + dy * i64::from(y - fill.origin[1]);
    let slopes = each!(i in [0, 1] => ([dx, dy][i] >> (FINE - Pane::FRACTION)) as i32);
    let (row, sequence) = ((y - region.area.min[1]) / BLOCK, region.veils.sequence(fill.order));
    for column in set_bits(blocks) {
        let x = left + column as i32 * BLOCK;
        let depth = (start + dx * i64::from(x - fill.origin[0])) >> (FINE - Pane::FRACTION);
        let covered = strip.block_bits(simd, x, half);
        if covered != 0 && colour >> 24 != 0 {
            let pane = Pane { depth, slopes, covered, sequence, colour };
            region.veils.add_pane([column, row as usize], pane);
        }
    }
}

/// Tests eight pixels of a row at a time against one polygon.
struct Rows<S: Simd> {
    depth: i64x8<S>,
    depth_step: Key,
    order: Key,
    tolerance: Key,
    depth_tested: bool,
    /// The bits of a key that say whether a later one wins.
    deciding: Key,
    address: usize,
}

impl<S: Simd> Rows<S> {
    #[inline(always)]
    fn new(simd: S, region: &Region, fill: &Fill, x: i32, y: i32) -> Self {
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
    fn next(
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
/// depth test, only orders count.
#[inline(always)]
fn fill_column<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    x: i32,
    rows: Range<usize>,
) -> i64x8<S> {
    let FillInk::Flat(colour @ 0xff00_0000..) = fill.ink else {
        return paint_column(simd, region, fill, strip, x, rows);
    };
    let mut walker = Rows::new(simd, region, fill, x, strip.y + rows.start as i32);
    let (keys, mut farthest) = (region.keys.all(), i64x8::splat(simd, Key::MAX));
    for row in rows {
        farthest =
            farthest.min(walker.fill(keys, strip.covers(simd, x, row), colour) & walker.deciding);
    }
    farthest
}

/// [`fill_column`] for colours that vary or are not opaque. It takes two rows at a time,
/// and gives the least of all keys unless it knows them all.
#[simd]
fn paint_column<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    x: i32,
    rows: Range<usize>,
) -> i64x8<S> {
    let (all_rows, rows) = (rows.len(), strip.rows_within(simd, x, rows));
    if rows.is_empty() {
        return i64x8::splat(simd, Key::MIN);
    }
    let second_row = (iota(simd) * (1.0 / 8.0)).floor();
    let column = iota(simd) - second_row * 8.0;
    let mut walker = Rows::new(simd, region, fill, x, strip.y + rows.start as i32);
    let mut farthest = i64x8::splat(simd, Key::MAX);
    for row in rows.clone().step_by(2) {
        let mut pair =
            each!(i in [0, 1] => walker.next(region.keys.all(), strip.covers(simd, x, row + i)));
        pair[1].3 &= mask64x8::splat(simd, row + 1 < rows.end);
        let wins = pair[0].3.narrow(pair[1].3);
        if wins.any_true() {
            let offset = [
                column + (x - fill.origin[0]) as f32,
                second_row + (strip.y + row as i32 - fill.origin[1]) as f32,
            ];
            let address =
                (second_row * STRIDE as f32 + column).to_int::<i32x16<S>>() + pair[0].0 as i32;
            let depth = (pair[0].2 >> DEPTH_SHIFT).narrow(pair[1].2 >> DEPTH_SHIFT);
            let colours = match &mut fill.ink {
                FillInk::Flat(colour) => u32x16::splat(simd, *colour),
                FillInk::Varying(_, Finish::Painter(_)) => {
                    let pixels = [
                        offset[0].to_bits(),
                        offset[1].to_bits(),
                        address.cast_unsigned(),
                        depth.cast_unsigned(),
                    ];
                    region.unpainted.push(wins, &pixels);
                    if region.unpainted.length >= LANES {
                        paint_queued(simd, region, fill);
                    }
                    farthest = i64x8::splat(simd, Key::MIN);
                    continue;
                }
                FillInk::Varying(values, finish) => {
                    values.colours(finish, offset, depth.to_float())
                }
            };
            let opaque = (colours >> 24).simd_eq(255);
            if (wins & !opaque).any_true() {
                let tags = [u32x16::splat(simd, fill.order), colours];
                Veils::add(simd, region, wins & !opaque, [address, depth], tags);
            }
            let (colours, drawn) =
                ((colours & COLOUR as u32).cast_signed().widen(), (wins & opaque).widen());
            for (half, colours, drawn) in [(0, colours.0, drawn.0), (1, colours.1, drawn.1)] {
                let (address, kept, new, _) = &mut pair[half];
                *kept = drawn.select(*new | colours, *kept);
                kept.store_slice(&mut region.keys.all()[*address..*address + 8]);
            }
        }
        farthest = farthest.min(pair[0].1 & walker.deciding).min(pair[1].1 & walker.deciding);
    }
    if rows.len() == all_rows { farthest } else { i64x8::splat(simd, Key::MIN) }
}

/// The pixels that a polygon has won and that wait for its painter, which is slow enough to be worth
/// whole vectors: their offsets in x and y, their addresses and their depths.
pub type Unpainted = Queue<4, { 3 * LANES }>;

/// Paints the last sixteen of them, or all if there are fewer.
#[simd]
fn paint_queued<S: Simd>(simd: S, region: &mut Region, fill: &mut Fill) {
    let FillInk::Varying(values, finish) = &mut fill.ink else { return };
    let start = region.unpainted.length.saturating_sub(LANES);
    let [x, y, address, depth] =
        each!(list in [0, 1, 2, 3] => region.unpainted.get(simd, list, start));
    let (live, depth) = (region.unpainted.live(simd, start), depth.cast_signed());
    region.unpainted.length = start;
    let offset = [f32x16::from_bits(x), f32x16::from_bits(y)];
    let [at, dx, dy] = fill.depth;
    let colours = values.colours(finish, offset, offset[0] * dx + offset[1] * dy + at);
    let opaque = (colours >> 24).simd_eq(255);
    let (keys, order) = (region.keys.all(), Key::from(fill.order) << ORDER_SHIFT);
    for lane in set_bits((live & opaque).to_bitmask()).map(|lane| lane % LANES) {
        keys[address[lane] as usize % CAPACITY] =
            Key::from(depth[lane]) << DEPTH_SHIFT | order | Key::from(colours[lane]) & COLOUR;
    }
    if (live & !opaque).any_true() {
        let tags = [u32x16::splat(simd, fill.order), colours];
        Veils::add(simd, region, live & !opaque, [address.cast_signed(), depth], tags);
    }
}

/// Completes a polygon.
#[inline(always)]
pub fn finish_fill<S: Simd>(simd: S, region: &mut Region, fill: &mut Fill) {
    if region.unpainted.length > 0 {
        paint_queued(simd, region, fill);
    }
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
