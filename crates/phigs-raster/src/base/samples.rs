//! The eight samples of a pixel in a smooth picture, and masks that have a bit for each.

use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};
use phigs_geometry::lanes::{Lanes, each};

pub const SAMPLES: usize = 8;

/// The mask of a pixel that is wholly covered.
pub const WHOLE: u32 = (1 << SAMPLES) - 1;

/// The x and y of the samples, in sixteenths of a pixel from its centre. This is the pattern that
/// graphics cards share, from the bottom. No two samples have the same row or column.
pub const SIXTEENTHS: [[i32; SAMPLES]; 2] =
    [[7, -3, 1, -7, 5, -1, -5, 3], [-7, -5, -3, -1, 1, 3, 5, 7]];

/// Where coverage is tested, in pixels from the centre.
pub struct Pattern {
    pub offsets: [[f32; SAMPLES]; 2],
    /// The same for two pixels, one above the other, from the centre of the lower.
    pub pair: [Lanes; 2],
    /// The largest offset.
    pub reach: f32,
}

impl Pattern {
    pub const SPREAD: Self = Self::scaled(1.0 / 16.0);
    /// For what is drawn sharp, which covers all of a pixel or none.
    pub const CENTRED: Self = Self::scaled(0.0);

    const fn scaled(scale: f32) -> Self {
        let offsets = each!(axis in [0, 1] => each!(sample in [0, 1, 2, 3, 4, 5, 6, 7] => {
            SIXTEENTHS[axis][sample] as f32 * scale
        }));
        let pair = each!(axis in [0, 1] => {
            each!(lane in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => {
                offsets[axis][lane % SAMPLES] + (axis * (lane / SAMPLES)) as f32
            })
        });
        Self { offsets, pair, reach: 7.0 * scale }
    }
}

/// How much a value with these `slopes` changes from the centres of pixels to one of their samples.
#[inline(always)]
pub fn change_to<S: Simd>(sample: usize, [dx, dy]: [f32x16<S>; 2]) -> f32x16<S> {
    dx * Pattern::SPREAD.offsets[0][sample] + dy * Pattern::SPREAD.offsets[1][sample]
}

/// The number of the highest bit of each mask, which is its exponent as a real number.
#[inline(always)]
pub fn highest_bit<S: Simd>(masks: u32x16<S>) -> i32x16<S> {
    let exponent = masks.cast_signed().to_float::<f32x16<S>>().to_bits() >> 23;
    (exponent & 255).cast_signed() - 127
}

/// A place in the `covered` part of each pixel, from its centre. Colours are worked out there, since
/// the centre may be outside a sliver, where they would overshoot.
#[inline(always)]
pub fn centroid<S: Simd>(covered: u32x16<S>) -> [f32x16<S>; 2] {
    /// For each axis, four bits for each sample, which hold its sixteenths plus eight.
    const TABLES: [u32; 2] = each!(axis in [0, 1] => {
        let [a, b, c, d, e, f, g, h] =
            each!(at in [0, 1, 2, 3, 4, 5, 6, 7] => ((SIXTEENTHS[axis][at] + 8) as u32) << (4 * at));
        a | b | c | d | e | f | g | h
    });
    let (simd, is_whole) = (covered.simd, covered.simd_eq(WHOLE));
    let lowest = covered & (u32x16::splat(simd, 0) - covered);
    let ends =
        each!(end in [0, 1] => (highest_bit([lowest, covered][end]).cast_unsigned() & 7) << 2);
    each!(axis in [0, 1] => {
        let [low, high] = each!(end in [0, 1] => u32x16::splat(simd, TABLES[axis]) >> ends[end] & 15);
        let middle = (low + high).cast_signed().to_float::<f32x16<S>>() * (1.0 / 32.0) - 0.5;
        is_whole.select(f32x16::splat(simd, 0.0), middle)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_each_level;
    use fearless_simd::dispatch;

    #[test]
    fn the_centroid_of_one_sample_is_that_sample_and_of_all_is_the_centre() {
        let masks = std::array::from_fn(|lane| if lane < SAMPLES { 1 << lane } else { WHOLE });
        for_each_level(|level| {
            let found = dispatch!(level, simd => {
                centroid(u32x16::load_array(simd, masks)).map(|axis| axis.to_array())
            });
            for (found, sixteenths) in found.iter().zip(SIXTEENTHS) {
                assert_eq!(found[..SAMPLES], sixteenths.map(|at| at as f32 / 16.0));
                assert_eq!(found[SAMPLES..], [0.0; SAMPLES]);
            }
        });
    }
}
