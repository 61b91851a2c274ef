//! Polygons of a few pixels in a smooth picture, whose samples are found for all sixteen lanes at once.

use super::quads::{QuadInk, Quads};
use super::small::{QuadOutline, SMALL};
use crate::base::grid::STRIDE;
use crate::base::samples::highest_bit;
use crate::pixels::multisample::Fragments;
use crate::pixels::planes::{Interpolants, PolygonLane};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::each;

/// Draws the live lanes, whose boxes are no larger than [`SMALL`], a row of each at a time.
#[simd]
pub fn draw_small_samples<S: Simd>(
    simd: S,
    region: &mut Region,
    values: &mut Interpolants,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    live: mask32x16<S>,
) {
    let QuadOutline { origin, from, to, depths, .. } = outline;
    debug_assert!((!live | (to[0] - origin[0]).simd_le(SMALL[0])).all_true());
    let (zero, [offsets, rises]) = (u32x16::splat(simd, 0), &region.pattern().offsets);
    let (mut row, end) = (from[1], live.select(to[1], from[1]));
    while row.simd_lt(end).any_true() {
        // A byte for each sample, with a bit for each column.
        let words = each!(word in [0, 1] => {
            let [a, b, c, d] = each!(byte in [0, 1, 2, 3] => {
                let (sample, bit_of_origin) = (4 * word + byte, -origin[0] + (8 * byte) as f32);
                outline.row_bits(row + rises[sample], offsets[sample], bit_of_origin)
            });
            a | b | c | d
        });
        let either = words[0] | words[1];
        let either = either | either >> 16;
        let mut columns = row.simd_lt(end).select((either | either >> 8) & 0xff, zero);
        let (start, rise) =
            (row * STRIDE as f32 + region.frame_origin() + origin[0], row - origin[1]);
        while columns.simd_ne(0).any_true() {
            let (live, column) = (columns.simd_ne(0), highest_bit(columns).cast_unsigned() & 7);
            columns &= !(u32x16::splat(simd, 1) << column);
            let [low, high] = each!(i in [0, 1] => words[i] >> column & 0x0101_0101);
            let run: f32x16<S> = column.cast_signed().to_float();
            let fragments = Fragments {
                live,
                address: (start + run).to_int(),
                // The product brings the bits of the four bytes together in the highest.
                covered: ((low | high << 4) * 0x0102_0408) >> 24,
                offset: [run, rise],
                depth: &depths.plane,
                tie: depths.tie,
                order: quads.order,
            };
            let colours = match &quads.ink {
                QuadInk::Flat(colours) => *colours,
                QuadInk::Varying(carried) => {
                    fragments.colours(region, values, PolygonLane::Each, &carried.finish)
                }
            };
            fragments.push(region, colours);
        }
        row += 1.0;
    }
}
