//! Polygons of a few pixels, whose rows are found for all sixteen lanes at once, as bits.

use super::edges::Edge;
use super::quads::{CornerValues, QuadInk, Quads};
use super::spans::{Fill, FillInk, fill_bits};
use crate::base::grid::STRIDE;
use crate::base::samples::highest_bit;
use crate::pixels::fragments::{FragmentWriter, Tag};
use crate::pixels::planes::{Depths, Interpolants, PixelShading, PolygonLane};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, set_bits};

/// The largest box whose pixels are drawn one by one. A row of it fits a byte with a bit to spare,
/// and beyond it whole spans are quicker.
pub const SMALL: [f32; 2] = [7.0, 8.0];
const ROWS_PER_WORD: usize = 4;

/// The largest box whose rows each fit a word, and all of them a small table.
pub const MEDIUM: [f32; 2] = [31.0, MEDIUM_ROWS as f32];
const MEDIUM_ROWS: usize = 32;

/// Sixteen quadrilaterals after set-up, as the kernels take them.
pub struct QuadOutline<S: Simd> {
    pub edges: [Edge<f32x16<S>>; 4],
    /// False if the third edge is level in every lane, as it is in a triangle.
    pub has_third: bool,
    /// The pixel that the planes start from.
    pub origin: [f32x16<S>; 2],
    /// The box of the pixels that each may cover, within the window. `to` is outside it.
    pub from: [f32x16<S>; 2],
    pub to: [f32x16<S>; 2],
    pub depths: Depths<S>,
}

impl<S: Simd> QuadOutline<S> {
    /// Gives `visit` each [`Edge::crossing`] that there may be.
    #[inline(always)]
    fn cross(&self, row: [f32x16<S>; 2], mut visit: impl FnMut((mask32x16<S>, f32x16<S>))) {
        each!(i in [0, 1, 3] => visit(self.edges[i].crossing(row)));
        if self.has_third {
            visit(self.edges[2].crossing(row));
        }
    }

    /// A bit for each pixel that is inside on `row`, at `offset` to the right of its centre. Column 0
    /// would be bit `bit_of_origin`.
    #[inline(always)]
    pub fn row_bits(&self, row: f32x16<S>, offset: f32, bit_of_origin: f32x16<S>) -> u32x16<S> {
        let (mut bits, ones) = (u32x16::splat(row.simd, 0), u32x16::splat(row.simd, !0));
        self.cross(
            [f32x16::splat(row.simd, offset), row],
            #[inline(always)]
            |(crosses, x)| {
                let bit =
                    (x.max(self.from[0]).min(self.to[0]) + bit_of_origin).to_int::<i32x16<S>>();
                // A row is crossed an even number of times, so the bits above it cancel.
                bits = crosses.select(bits ^ (ones << bit.cast_unsigned()), bits);
            },
        );
        bits
    }

    /// The first pixel of `row` that is inside and the first after it that is not, if no row crosses
    /// the outline more than twice. Where there are none, the first is the larger.
    #[inline(always)]
    pub fn span(&self, row: f32x16<S>, live: mask32x16<S>) -> [i32x16<S>; 2] {
        let (mut left, mut right) = (self.to[0], self.from[0]);
        self.cross(
            [f32x16::splat(row.simd, 0.0), row],
            #[inline(always)]
            |(crosses, x)| {
                (left, right) =
                    (crosses.select(left.min(x), left), crosses.select(right.max(x), right));
            },
        );
        let (left, right) = (left.max(self.from[0]), right.min(self.to[0]));
        let filled =
            live & left.simd_lt(right) & row.simd_ge(self.from[1]) & row.simd_lt(self.to[1]);
        each!(side in [0, 1] => filled.select([left, right][side].to_int(), i32x16::splat(row.simd, [1 << 20, 0][side])))
    }
}

/// Draws the live lanes, whose boxes are no larger than [`SMALL`].
#[inline(always)]
pub fn draw_small<S: Simd>(
    region: &mut Region,
    values: &mut Interpolants,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    live: mask32x16<S>,
) {
    let simd = quads.order.simd;
    match quads.ink {
        QuadInk::Flat(colour) if (colour >> 24).simd_eq(255).all_true() => draw_pixels::<S, true>(
            region,
            quads,
            outline,
            live,
            #[inline(always)]
            |_, _| colour,
        ),
        QuadInk::Varying(CornerValues { finish: PixelShading::Opaque, .. }) => {
            draw_pixels::<S, true>(
                region,
                quads,
                outline,
                live,
                #[inline(always)]
                |offset, _| values.plain_colours(PolygonLane::Each, offset, u8::MAX),
            )
        }
        _ => draw_any_small(simd, region, values, quads, outline, live),
    }
}

#[simd]
fn draw_any_small<S: Simd>(
    _: S,
    region: &mut Region,
    values: &mut Interpolants,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    live: mask32x16<S>,
) {
    draw_pixels::<S, false>(
        region,
        quads,
        outline,
        live,
        #[inline(always)]
        |offset, depth| match &quads.ink {
            QuadInk::Flat(colour) => *colour,
            QuadInk::Varying(carried) => {
                values.colours(PolygonLane::Each, &carried.finish, offset, depth)
            }
        },
    );
}

/// Finds each lane's pixels as a mask of eight bits a row, and draws one of every mask at a time.
/// `colours` is given their offsets from the origin, and their depths.
#[inline(always)]
fn draw_pixels<S: Simd, const PLAIN: bool>(
    region: &mut Region,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    live: mask32x16<S>,
    mut colours: impl FnMut([f32x16<S>; 2], f32x16<S>) -> u32x16<S>,
) {
    let simd = quads.order.simd;
    let QuadOutline { origin, from, to, depths, .. } = outline;
    debug_assert!((!live | (to[0] - origin[0]).simd_le(SMALL[0])).all_true());
    let zero = u32x16::splat(simd, 0);
    let end = live.select(to[1], from[1]);
    let mut row = from[1];
    while row.simd_lt(end).any_true() {
        let (first_row, mut bit_of_origin, mut covered) = (row, -origin[0], zero);
        for _ in 0..ROWS_PER_WORD {
            let crossings = outline.row_bits(row, 0.0, bit_of_origin);
            covered = row.simd_lt(end).select(covered | crossings, covered);
            (row, bit_of_origin) = (row + 1.0, bit_of_origin + 8.0);
            if !row.simd_lt(end).any_true() {
                break;
            }
        }
        let (corner, rise) =
            (first_row * STRIDE as f32 + region.frame_origin() + origin[0], first_row - origin[1]);
        let mut writer = FragmentWriter::<PLAIN>::open(region);
        loop {
            let remaining = covered.simd_ne(0);
            if !remaining.any_true() {
                break;
            }
            let lowest = covered & (zero - covered);
            covered ^= lowest;
            let bit = highest_bit(lowest);
            let (dx, dy): (f32x16<S>, f32x16<S>) = ((bit & 7).to_float(), (bit >> 3).to_float());
            let offset = [dx, dy + rise];
            let mut depth = depths.plane.at(offset).max(depths.range[0]).min(depths.range[1]);
            let (address, tag) = (
                dy * STRIDE as f32 + dx + corner,
                Tag::new(quads.order, colours(offset, depth)).tied(depths.tie),
            );
            if !PLAIN {
                depth = tag.translucent.select(depth + depths.tie.to_float::<f32x16<S>>(), depth);
            }
            writer.push(region, remaining, address.to_int(), depth, &tag);
        }
        writer.close(region);
    }
}

/// Draws polygons no larger than [`MEDIUM`], of one opaque colour each, a row of eight pixels at a
/// time.
#[simd]
pub fn draw_medium<S: Simd>(
    simd: S,
    region: &mut Region,
    outline: &QuadOutline<S>,
    [order, colour]: [u32x16<S>; 2],
    live: mask32x16<S>,
) {
    let QuadOutline { origin, from, to, depths, .. } = outline;
    let [columns, rows] = each!(axis in [0, 1] => (to[axis] - from[axis]).to_int::<i32x16<S>>());
    let most_rows = live.select(rows, i32x16::splat(simd, 0)).reduce_max() as usize;
    debug_assert!(most_rows <= MEDIUM_ROWS && (!live | columns.simd_lt(32)).all_true());
    let mut table = [[0; LANES]; MEDIUM_ROWS];
    for (row, bits) in table.iter_mut().enumerate().take(most_rows) {
        *bits = outline.row_bits(from[1] + row as f32, 0.0, -from[0]).to_array();
    }
    let [origin, from] = each!(i in [0, 1] => each!(axis in [0, 1] => [origin, from][i][axis].to_int::<i32x16<S>>()));
    for lane in set_bits(live.to_bitmask()).map(|lane| lane % LANES) {
        let depth = each!(i in [0, 1, 2] => depths.plane.0[i][lane]);
        let fill = Fill::new(
            region,
            [origin[0][lane], origin[1][lane]],
            (depth, depths.tie[lane]),
            order[lane],
            FillInk::Flat(colour[lane]),
        );
        let bits = table[..rows[lane] as usize].iter().map(|row| row[lane]);
        fill_bits(
            simd,
            region,
            &fill,
            colour[lane],
            [from[0][lane], from[1][lane]],
            columns[lane],
            bits,
        );
    }
}
