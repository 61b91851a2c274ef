//! Per-pixel shading of patches. A painter is slow, so the pixels that pass the depth test are
//! gathered into whole vectors before it is called.

use super::fragments::Tag;
use super::patch_polygons::{PatchInk, PatchPolygons, Tested};
use super::patches;
use super::planes::PolygonLane;
use super::region::{Region, Unpainted, add_translucent};
use crate::base::grid::{CAPACITY, STRIDE};
use crate::base::key::untested;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, set_bits};

/// A patch that wins fewer pixels than this leaves them to be painted with others.
const NEARLY_WHOLE: u32 = 14;

/// Paints the region's patches, which are all of one polygon.
#[inline(always)]
pub fn run_painter<S: Simd>(simd: S, region: &mut Region, polygons: &mut PatchPolygons) {
    let [column, row] = patches::pixels(simd);
    let steps: i32x16<S> = (row * STRIDE as f32 + column).to_int();
    let count = region.patches.take();
    for index in 0..count {
        let patch = region.patches.get(index);
        let tested = polygons.test(simd, region.keys.all(), &patch, region.depth_tested);
        let Tested { wins, offset: [x, y], depth, addresses, .. } = tested;
        let address = steps + addresses[0] as i32;
        match wins.to_bitmask().count_ones() {
            0 => {}
            NEARLY_WHOLE.. => {
                let (colours, opaque) =
                    paint(region, polygons, patch.lane, wins, [x, y], [address, depth]);
                tested.store(region.keys.all(), opaque, colours);
            }
            _ => region.unpainted.push(
                wins,
                &[x.to_bits(), y.to_bits(), address.cast_unsigned(), depth.cast_unsigned()],
            ),
        }
        if region.unpainted.length >= Unpainted::FULL || index + 1 == count {
            paint_queued(simd, region, polygons, patch.lane);
        }
    }
}

/// The colours of pixels of the polygon in `lane`, and which of the `live` ones are opaque. The
/// others go to the A-buffer.
#[inline(always)]
fn paint<S: Simd>(
    region: &mut Region,
    polygons: &mut PatchPolygons,
    lane: usize,
    live: mask32x16<S>,
    offset: [f32x16<S>; 2],
    [address, depth]: [i32x16<S>; 2],
) -> (u32x16<S>, mask32x16<S>) {
    let simd = depth.simd;
    let colours = match &mut polygons.ink {
        PatchInk::Flat(colours) => u32x16::splat(simd, colours[lane]),
        PatchInk::Varying(values, finish) => {
            values.colours(PolygonLane::One(lane), finish, offset, depth.to_float())
        }
    };
    let opaque = (colours >> 24).simd_eq(255);
    if (live & !opaque).any_true() {
        let tags = [u32x16::splat(simd, polygons.order[lane]), colours, u32x16::splat(simd, 0)];
        add_translucent(
            simd,
            region,
            live & !opaque,
            [address, depth + polygons.biases[lane]],
            tags,
        );
    }
    (colours, live & opaque)
}

#[simd]
fn paint_queued<S: Simd>(simd: S, region: &mut Region, polygons: &mut PatchPolygons, lane: usize) {
    let order = polygons.order[lane];
    for start in (0..region.unpainted.length).step_by(LANES) {
        let [x, y, address, depth] =
            each!(list in [0, 1, 2, 3] => region.unpainted.get(simd, list, start));
        let (live, offset) =
            (region.unpainted.live(simd, start), [f32x16::from_bits(x), f32x16::from_bits(y)]);
        let (colours, opaque) = paint(
            region,
            polygons,
            lane,
            live,
            offset,
            [address.cast_signed(), depth.cast_signed()],
        );
        let keys = region.keys.all();
        let tag = Tag::new(u32x16::splat(simd, order), colours);
        let high = tag.high_half(depth.cast_signed().to_float());
        for pixel in set_bits(opaque.to_bitmask()).map(|pixel| pixel % LANES) {
            let (key, new) = (&mut keys[address[pixel] as usize % CAPACITY], tag.key(high, pixel));
            *key = if region.depth_tested { new } else { untested(*key, new) };
        }
    }
    region.unpainted.length = 0;
}
