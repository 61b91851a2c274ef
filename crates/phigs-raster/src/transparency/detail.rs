//! What a translucent fragment is like within its pixel, in one word: which samples it misses, and
//! the slopes of its depth. The word is 0 for a level fragment that covers all of its pixel.

use crate::base::samples::{SAMPLES, WHOLE};
use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};
use phigs_geometry::lanes::each;

/// A slope's size, plus one, keeps five bits of exponent and six of fraction, below its sign.
const DROPPED: u32 = 17;
const SIGN: u32 = 11;
const ONE: u32 = 1.0_f32.to_bits();
const PLACES: [u32; 2] = [SAMPLES as u32, SAMPLES as u32 + SIGN + 1];

/// A sloping fragment is raised by this share of its slopes. That makes up for their lost bits, so
/// that it still shows all over an opaque polygon in its plane.
pub const ROUNDING: f32 = 1.0 / 256.0;

#[inline(always)]
pub fn detail<S: Simd>(missed: u32x16<S>, slopes: [f32x16<S>; 2]) -> u32x16<S> {
    let [dx, dy] = each!(axis in [0, 1] => {
        let size = ((slopes[axis].abs() + 1.0).to_bits() - (ONE - (1 << (DROPPED - 1)))) >> DROPPED;
        (size | (slopes[axis].to_bits() >> 31) << SIGN) << PLACES[axis]
    });
    missed | dx | dy
}

#[inline(always)]
pub fn slopes<S: Simd>(detail: u32x16<S>) -> [f32x16<S>; 2] {
    each!(axis in [0, 1] => {
        let field = detail >> PLACES[axis];
        let size = f32x16::from_bits(((field & ((1 << SIGN) - 1)) << DROPPED) + ONE) - 1.0;
        f32x16::from_bits(size.to_bits() | (field >> SIGN) << 31)
    })
}

/// A bit for each sample that is covered.
#[inline(always)]
pub fn covered<S: Simd>(detail: u32x16<S>) -> i32x16<S> {
    (!detail & WHOLE).cast_signed()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_each_level;
    use fearless_simd::dispatch;

    #[test]
    fn slopes_come_back_to_within_a_hundredth_beside_any_mask() {
        let given: [f32; 16] = std::array::from_fn(|lane| (-2.7_f32).powi(lane as i32) - 1.0);
        for_each_level(|level| {
            let (found, mask) = dispatch!(level, simd => {
                let given = f32x16::load_array(simd, given);
                let word = detail(u32x16::splat(simd, 0xa5), [given, -given]);
                (slopes(word).map(|slope| slope.to_array()), covered(word).to_array())
            });
            assert_eq!((mask, found[0][0]), ([0x5a; 16], 0.0));
            for (lane, slope) in given.into_iter().enumerate() {
                assert!((found[0][lane] - slope).abs() <= (slope.abs() + 1.0) / 128.0, "{slope}");
                assert_eq!(found[1][lane], -found[0][lane]);
            }
        });
    }
}
