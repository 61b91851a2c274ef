//! Quadrilaterals that the kernels of [`super::small`] cannot draw, because of their size or their
//! colours.

use super::deferred::{DeferredPolygon, draw_deferred};
use super::edges::{fill_monotone, fill_odd_even};
use super::quads::{CornerValues, QuadBuffers, QuadInk, Quads};
use super::small::QuadOutline;
use super::spans::{Fill, FillInk};
use crate::base::grid::{BLOCK, Rectangle};
use crate::base::key::most_raised;
use crate::pixels::patch_polygons::{PatchInk, PatchPolygons};
use crate::pixels::patches::{COLUMN_SHIFT, LANE_SHIFT, PAIR_SHIFT};
use crate::pixels::planes::{Depths, PixelShading, ScreenPlane};
use crate::pixels::region::Region;
use crate::pixels::shade::paint_patches;
use crate::transparency::detail::ROUNDING;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{each, iota, set_bits};

/// Deferred polygons are drawn when there are this many, which bounds their memory.
const MOST_DEFERRED: usize = 1024;

/// The most columns that are worth giving to [`cut_outlines`]. Wider polygons gain by taking whole
/// blocks: opaque ones skip those that are hidden, and translucent ones are filed in fewer pieces.
const WIDEST: f32 = 96.0;
const WIDEST_TRANSLUCENT: f32 = 32.0;

/// Draws the `live` lanes, given their `width` and their corners' snapped `y`.
#[inline(always)]
pub fn draw_large<S: Simd>(
    region: &mut Region,
    buffers: &mut QuadBuffers,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    (width, y): (f32x16<S>, [f32x16<S>; 4]),
    mut live: mask32x16<S>,
) {
    let simd = width.simd;
    // Down, up, down and up again, with no level side between.
    let [a, b, c, d] = each!(i in [0, 1, 2, 3] => y[(i + 1) % 4] - y[i]);
    let zigzags = (a * b).simd_lt(0.0) & (b * c).simd_lt(0.0) & (c * d).simd_lt(0.0);
    let is_translucent = matches!(
        quads.ink,
        QuadInk::Varying(CornerValues { finish: PixelShading::Translucent(_), .. })
    );
    let together =
        live & !zigzags & width.simd_le(if is_translucent { WIDEST_TRANSLUCENT } else { WIDEST });
    if together.any_true()
        && !quads.in_turn
        && !region.multisampled
        && draw_together(simd, region, buffers, quads, outline, together)
    {
        live &= !together;
    }
    if live.any_true() {
        draw_each(simd, region, buffers, quads, outline, live.to_bitmask(), zigzags.to_bitmask());
    }
}

/// Cuts all the `live` lanes into patches at once, and says whether their colours allowed it.
#[simd]
#[inline(never)]
fn draw_together<S: Simd>(
    simd: S,
    region: &mut Region,
    buffers: &mut QuadBuffers,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    live: mask32x16<S>,
) -> bool {
    let ink = match quads.ink {
        QuadInk::Flat(colours) => {
            // Facets that pile up are culled sooner as block planes than as patches.
            if !quads.is_mesh || (live & (colours >> 24).simd_eq(255)).any_true() {
                return false;
            }
            PatchInk::Flat(colours.to_array())
        }
        QuadInk::Varying(CornerValues { finish: PixelShading::Painter(_), .. }) => return false,
        QuadInk::Varying(carried) => PatchInk::Varying(&mut buffers.values, carried.finish),
    };
    let mut polygons =
        PatchPolygons::new(&outline.depths.plane, outline.depths.tie, quads.order, ink);
    cut_outlines(
        region,
        outline,
        live,
        #[inline(always)]
        |region| paint_patches(simd, region, &mut polygons),
    );
    true
}

/// Lists the patches of the `live` outlines, which no row crosses more than twice, a pair of rows of
/// all of them at a time. `paint` must empty the list.
#[inline(always)]
fn cut_outlines<S: Simd>(
    region: &mut Region,
    outline: &QuadOutline<S>,
    live: mask32x16<S>,
    mut paint: impl FnMut(&mut Region),
) {
    let (simd, QuadOutline { origin, from, to, .. }) = (outline.from[0].simd, outline);
    let [left, bottom] = region.area.min;
    let lanes = iota(simd).to_int::<i32x16<S>>() << LANE_SHIFT;
    let mut row = (from[1] * 0.5).floor() * 2.0;
    while (live & row.simd_lt(to[1])).any_true() {
        let [first, second] = each!(i in [0, 1] => outline.span(row + i as f32, live));
        let mut x = first[0].min(second[0]) & -BLOCK;
        let mut ends = each!(i in [0, 1, 2, 3] => [first, second][i / 2][i % 2] - x);
        // `row` is even and `x` a multiple of eight, so their low bits can overlap other fields.
        let word = lanes | (row.to_int::<i32x16<S>>() - bottom) << (PAIR_SHIFT - 1);
        let (patches, rise) = (&mut region.patches.0, (row - origin[1]).to_bits());
        let mut length = patches.length;
        while ends[1].max(ends[3]).simd_gt(0).any_true() {
            let [a, b, c, d] = each!(i in [0, 1, 2, 3] => {
                u32x16::splat(simd, 1 << (8 * (i / 2))) << ends[i].max(0).min(BLOCK).cast_unsigned()
            });
            let covered = (b.max(a) - a) | (d.max(c) - c);
            let word = (word | (x - left) << (COLUMN_SHIFT - 3)).cast_unsigned() | covered;
            let run = (x.to_float::<f32x16<S>>() - origin[0]).to_bits();
            length = patches.put(length, covered.simd_ne(0), &[word, run, rise]);
            (x, ends) = (x + BLOCK, each!(i in [0, 1, 2, 3] => ends[i] - BLOCK));
        }
        patches.length = length;
        if region.patches.are_due() {
            paint(region);
        }
        row += 2.0;
    }
    paint(region);
}

/// Fills or defers the `lanes` one at a time. A row may cross the `zigzags` four times.
#[simd]
fn draw_each<S: Simd>(
    simd: S,
    region: &mut Region,
    buffers: &mut QuadBuffers,
    quads: &Quads<S>,
    outline: &QuadOutline<S>,
    lanes: u64,
    zigzags: u64,
) {
    let [origin, min, max] = each!(i in [0, 1, 2] => {
        each!(axis in [0, 1] => [outline.origin, outline.from, outline.to][i][axis].to_int::<i32x16<S>>().to_array())
    });
    let Depths { range, misfit, plane: ScreenPlane([_, dx, dy]), .. } = outline.depths;
    let nearest = range[1]
        + misfit
        + (dx.abs() + dy.abs()) * ROUNDING
        + most_raised(quads.allowance.ties.sloping);
    let mut kept = None;
    for lane in set_bits(lanes) {
        let lane = lane % 16;
        let bounds =
            Rectangle { min: [min[0][lane], min[1][lane]], max: [max[0][lane], max[1][lane]] };
        if region.multisampled && region.hides_box(simd, &bounds, nearest[lane]) {
            continue;
        }
        let ink = match &quads.ink {
            QuadInk::Flat(colours) => FillInk::Flat(colours[lane]),
            QuadInk::Varying(carried) => {
                FillInk::Varying(&mut buffers.values, lane, carried.finish)
            }
        };
        let depth = each!(i in [0, 1, 2] => outline.depths.plane.0[i][lane]);
        let mut fill = Fill::new(
            region,
            [origin[0][lane], origin[1][lane]],
            (depth, outline.depths.tie[lane]),
            quads.order[lane],
            ink,
        );
        let edges = each!(i in [0, 1, 2, 3] => outline.edges[i].lane(lane));
        match fill.ink {
            _ if zigzags >> lane & 1 != 0 => {
                fill_odd_even(simd, region, &mut fill, &edges, &bounds)
            }
            FillInk::Flat(colour @ 0xff00_0000..)
                if !quads.in_turn && fill.takes_blocks(region, &bounds) =>
            {
                buffers.wide.add(
                    region,
                    DeferredPolygon {
                        fill: fill.with_ink(FillInk::Flat(colour)),
                        edges,
                        bounds,
                        planes: None,
                    },
                );
            }
            FillInk::Varying(ref values, _, PixelShading::Painter(_))
                if !quads.in_turn && fill.takes_blocks(region, &bounds) =>
            {
                let place = *kept.get_or_insert_with(|| buffers.painted.keep_planes(values));
                let (fill, planes) = (fill.with_ink(FillInk::Flat(0)), Some([place, lane]));
                buffers.painted.add(region, DeferredPolygon { fill, edges, bounds, planes });
            }
            _ => fill_monotone(simd, region, &mut fill, &edges, &bounds),
        }
    }
    if buffers.wide.len() >= MOST_DEFERRED {
        draw_deferred(simd, region, &mut buffers.wide, PixelShading::Opaque);
    }
}
