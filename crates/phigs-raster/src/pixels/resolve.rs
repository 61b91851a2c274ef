//! Turns a region's keys into the colours of pixels, and leaves them blank for the next region.

use super::region::Region;
use crate::base::grid::STRIDE;
use crate::base::key::{COLOUR, Key, LAST_ORDER, ORDER_SHIFT, order_of};
use crate::base::samples::SAMPLES;
use fearless_simd::{i64x8, prelude::*, u32x16};
use phigs_geometry::lanes::{LANES, each};
use std::ops::Range;

/// Once the pass has ended, blanks the keys of some `vectors` of sixteen pixels in one of the
/// region's rows, which has `N` samples in a pixel. `visit` is given the number of each vector, and
/// its colours unless they were all still the background.
#[inline(always)]
pub fn take_pixels<S: Simd, const N: usize>(
    simd: S,
    region: &mut Region,
    row: usize,
    vectors: Range<usize>,
    mut visit: impl FnMut(usize, Option<u32x16<S>>),
) {
    debug_assert_eq!(N, region.samples());
    let (blank, start) = (region.blank(), row * STRIDE as usize);
    let opacities = region.a_buffer.opacities().map(|all| all[start..].as_chunks::<LANES>().0);
    let pixels = region.keys.flat()[start * N..].as_chunks_mut::<N>().0;
    for (keys, vector) in pixels.as_chunks_mut::<LANES>().0[vectors.clone()].iter_mut().zip(vectors)
    {
        let eights = keys.as_flattened().as_chunks().0;
        let mut changed = i64x8::splat(simd, 0);
        for keys in eights {
            changed |= i64x8::load_array_ref(simd, keys) ^ blank;
        }
        if opacities.is_none() && changed.simd_eq(0).all_true() {
            visit(vector, None);
            continue;
        }
        let colours = match (N, opacities.map(|all| &all[vector])) {
            (1, opacities) => colours(simd, eights, opacities),
            (_, None) => means(simd, eights),
            (_, Some(opacities)) => weighted_means(simd, eights, opacities),
        };
        *keys = [[blank; N]; LANES];
        visit(vector, Some(colours));
    }
}

/// For pixels of one sample. `opacities` are those of the pixels whose order is 0.
#[inline(always)]
fn colours<S: Simd>(simd: S, keys: &[[Key; 8]], opacities: Option<&[u8; LANES]>) -> u32x16<S> {
    let [first, second] = each!(half in [0, 1] => i64x8::load_array_ref(simd, &keys[half]));
    let pixels = first.narrow(second).cast_unsigned() | 0xff00_0000;
    let Some(opacities) = opacities else { return pixels };
    let order = (first >> ORDER_SHIFT).narrow(second >> ORDER_SHIFT) & LAST_ORDER as i32;
    let own = u32x16::load_array(simd, opacities.map(u32::from));
    order.simd_eq(0).select(pixels & COLOUR as u32 | own << 24, pixels)
}

/// The mean colour of the samples of each pixel.
#[inline(always)]
fn means<S: Simd>(simd: S, keys: &[[Key; SAMPLES]]) -> u32x16<S> {
    const RED_AND_BLUE: u32 = 0xff_00ff;
    const GREEN: u32 = 0xff00;
    /// Rounds the sums to the nearest level.
    const HALVES: u32 = SAMPLES as u32 / 2 * 0x1_0001;
    let mut sums = [[0; 8]; 2];
    for (sum, keys) in sums.as_flattened_mut().iter_mut().zip(keys) {
        // Green moves to the upper half, so that each component has room for its sum.
        let keys = i64x8::load_array_ref(simd, keys);
        *sum = (keys & Key::from(RED_AND_BLUE) | (keys & Key::from(GREEN)) << 24).reduce_sum();
    }
    let [first, second] =
        each!(half in [0, 1] => i64x8::load_array(simd, sums[half]).bitcast::<u32x16<S>>());
    let (outer, green) = first.deinterleave(second);
    (outer + HALVES) >> 3 & RED_AND_BLUE | (green + HALVES) << 5 & GREEN | 0xff00_0000
}

/// [`means`], in which a sample whose order is 0 counts in proportion to its pixel's opacity.
#[inline(always)]
fn weighted_means<S: Simd>(simd: S, keys: &[[Key; SAMPLES]], opacities: &[u8; LANES]) -> u32x16<S> {
    let mut pixels = means(simd, keys).to_array();
    for ((pixel, keys), &opacity) in pixels.iter_mut().zip(keys).zip(opacities) {
        let weights = keys.map(|key| u32::from(if order_of(key) == 0 { opacity } else { u8::MAX }));
        let total: u32 = weights.iter().sum();
        if weights != [weights[0]; SAMPLES] {
            *pixel = 0;
            for shift in [0, 8, 16] {
                let parts = keys
                    .iter()
                    .zip(weights)
                    .map(|(&key, weight)| (key as u32 >> shift & 255) * weight);
                *pixel |= ((parts.sum::<u32>() + total / 2) / total) << shift;
            }
        }
        *pixel = *pixel & COLOUR as u32 | ((total + SAMPLES as u32 / 2) / SAMPLES as u32) << 24;
    }
    u32x16::load_array(simd, pixels)
}
