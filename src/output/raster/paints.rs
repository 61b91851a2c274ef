//! Fills columns of a polygon whose colour varies or is not opaque, two rows to a vector.

use super::key::{COLOUR, DEPTH_SHIFT, Key, ORDER_SHIFT, glass_lift};
use super::planes::Finish;
use super::queue::Queue;
use super::region::{CAPACITY, Region, STRIDE};
use super::spans::{Fill, FillInk, Rows};
use super::strips::Strip;
use super::veils::Veils;
use super::vertices::iota;
use crate::geometry::lanes::{LANES, each, set_bits};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, mask64x8, prelude::*, u32x16};
use fearless_simd_macros::simd;
use std::ops::Range;

/// The pixels of a block that have turned out not to be opaque.
pub struct Veiled {
    /// A bit for each, row by row.
    pub covered: u64,
    /// With a row to spare, as they come two rows at a time.
    pub colours: [u32; 72],
}

impl Default for Veiled {
    fn default() -> Self {
        Self { covered: 0, colours: [0; _] }
    }
}

impl Veiled {
    /// Takes those of `pair` that are not opaque, and gives the others.
    #[inline(always)]
    fn sift<S: Simd>(&mut self, pair: &Pair<S>, colours: u32x16<S>) -> mask32x16<S> {
        let (opaque, first) = ((colours >> 24).simd_eq(255), pair.row % 8 * 8);
        self.covered |= (pair.wins & !opaque).to_bitmask() << first;
        colours.store_slice(&mut self.colours[first..][..LANES]);
        pair.wins & opaque
    }
}

/// Eight pixels in each of two rows.
struct Pair<S: Simd> {
    /// The first, in its strip.
    row: usize,
    /// Where the polygon is in front.
    wins: mask32x16<S>,
    /// From the polygon's origin.
    offset: [f32x16<S>; 2],
    address: i32x16<S>,
    depth: i32x16<S>,
}

/// Rows of a strip, in eight columns.
struct Column<'a, S: Simd> {
    strip: &'a Strip,
    x: i32,
    rows: Range<usize>,
    origin: [i32; 2],
    walker: Rows<S>,
}

impl<S: Simd> Column<'_, S> {
    /// `colours` gives those of a pair as 0xAARRGGBB, and which of them to store. The result is the
    /// smallest key of each column.
    #[inline(always)]
    fn paint(
        self,
        simd: S,
        region: &mut Region,
        mut colours: impl FnMut(&mut Region, &Pair<S>) -> (u32x16<S>, mask32x16<S>),
    ) -> i64x8<S> {
        let Self { strip, x, rows, origin, mut walker } = self;
        let second_row = (iota(simd) * (1.0 / 8.0)).floor();
        let column = iota(simd) - second_row * 8.0;
        let mut farthest = i64x8::splat(simd, Key::MAX);
        for row in rows.clone().step_by(2) {
            let mut both = each!(i in [0, 1] => walker.next(region.keys.all(), strip.covers(simd, x, row + i)));
            both[1].3 &= mask64x8::splat(simd, row + 1 < rows.end);
            let wins = both[0].3.narrow(both[1].3);
            if wins.any_true() {
                let rise = (strip.y + row as i32 - origin[1]) as f32;
                let pair = Pair {
                    row,
                    wins,
                    offset: [column + (x - origin[0]) as f32, second_row + rise],
                    address: (second_row * STRIDE as f32 + column).to_int::<i32x16<S>>()
                        + both[0].0 as i32,
                    depth: (both[0].2 >> DEPTH_SHIFT).narrow(both[1].2 >> DEPTH_SHIFT),
                };
                let (colours, drawn) = colours(region, &pair);
                if !drawn.any_true() {
                    farthest = i64x8::splat(simd, Key::MIN);
                    continue;
                }
                let (colours, drawn) =
                    ((colours & COLOUR as u32).cast_signed().widen(), drawn.widen());
                for (half, colours, drawn) in [(0, colours.0, drawn.0), (1, colours.1, drawn.1)] {
                    let (address, kept, new, _) = &mut both[half];
                    *kept = drawn.select(*new | colours, *kept);
                    kept.store_slice(&mut region.keys.all()[*address..*address + 8]);
                }
            }
            farthest = farthest.min(both[0].1 & walker.deciding).min(both[1].1 & walker.deciding);
        }
        farthest
    }
}

/// Fills `rows` of the eight columns from `x`. It gives the smallest key of each column if it knows
/// them, or else the least of all keys. If they are a block, what is not opaque is left in `veiled`.
///
/// The commonest inks have loops that make no calls, which would drive vectors out of registers.
#[simd]
pub fn paint_column<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    x: i32,
    rows: Range<usize>,
    veiled: Option<&mut Veiled>,
) -> i64x8<S> {
    let (all_rows, rows) = (rows.len(), strip.rows_within(simd, x, rows));
    if rows.is_empty() {
        return i64x8::splat(simd, Key::MIN);
    }
    let is_whole = rows.len() == all_rows;
    let walker = Rows::new(simd, region, fill, x, strip.y + rows.start as i32);
    let column = Column { strip, x, rows, origin: fill.origin, walker };
    let farthest = match (&fill.ink, veiled) {
        (FillInk::Varying(values, Finish::Direct), _) if !values.has_opacity() => column.paint(
            simd,
            region,
            #[inline(always)]
            |_, pair| (values.plain_colours(pair.offset), pair.wins),
        ),
        (
            FillInk::Varying(values, finish @ (Finish::Direct | Finish::Cells { .. })),
            Some(veiled),
        ) => column.paint(
            simd,
            region,
            #[inline(always)]
            |_, pair| {
                let colours = values.unpainted_colours(finish, pair.offset);
                (colours, veiled.sift(pair, colours))
            },
        ),
        _ => column.paint(
            simd,
            region,
            #[inline(always)]
            |region, pair| any_colours(simd, region, fill, pair),
        ),
    };
    if is_whole { farthest } else { i64x8::splat(simd, Key::MIN) }
}

/// For [`Column::paint`]. It queues the pixels that need a painter, and those that are not opaque.
#[inline(always)]
fn any_colours<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    &Pair { wins, offset, address, depth, .. }: &Pair<S>,
) -> (u32x16<S>, mask32x16<S>) {
    let colours = match &fill.ink {
        FillInk::Flat(colour) => u32x16::splat(simd, *colour),
        FillInk::Varying(_, Finish::Painter(_)) => {
            let [x, y] = each!(axis in [0, 1] => offset[axis].to_bits());
            region.unpainted.push(wins, &[x, y, address.cast_unsigned(), depth.cast_unsigned()]);
            if region.unpainted.length >= LANES {
                paint_queued(simd, region, fill);
            }
            return (x, mask32x16::splat(simd, false));
        }
        FillInk::Varying(values, finish) => values.unpainted_colours(finish, offset),
    };
    let opaque = (colours >> 24).simd_eq(255);
    if (wins & !opaque).any_true() {
        add_veils(region, fill, wins & !opaque, [address, depth], colours);
    }
    (colours, wins & opaque)
}

#[inline(always)]
fn add_veils<S: Simd>(
    region: &mut Region,
    fill: &Fill,
    live: mask32x16<S>,
    [address, depth]: [i32x16<S>; 2],
    colours: u32x16<S>,
) {
    let (simd, lift) = (depth.simd, glass_lift([fill.depth[1], fill.depth[2]]));
    Veils::add(
        simd,
        region,
        live,
        [address, depth + lift],
        [u32x16::splat(simd, fill.order), colours],
    );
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
        add_veils(region, fill, live & !opaque, [address.cast_signed(), depth], colours);
    }
}

/// Completes a polygon.
#[inline(always)]
pub fn finish_fill<S: Simd>(simd: S, region: &mut Region, fill: &mut Fill) {
    if region.unpainted.length > 0 {
        paint_queued(simd, region, fill);
    }
}
