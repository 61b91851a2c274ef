//! The colours that primitives are drawn in, as 0xAARRGGBB.
//!
//! Eight bits of opacity are too few for faint layers, whose errors add up. So an ink whose top byte
//! is below [`FAINT`] holds a small floating-point opacity instead, of which the last three bits
//! are the lowest of its red, green and blue. A top byte of 0 is still clear.

use super::key::{pack_colour, pack_levels, to_levels};
use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};
use phigs_geometry::lanes::each;
use phigs_model::Rgba;

/// From this level up, rounding changes an opacity by a sixty-fourth of itself at most.
pub const FAINT: u8 = 32;

/// Is added to a faint opacity, so that its exponent has a least value.
const BIAS: f32 = 1.0 / 1024.0;
/// All but five bits of the fraction are dropped.
const DROPPED: u32 = 18;
/// What is taken from the rest, so that the least opacity is number 8 and has a top byte of 1.
const FIRST: u32 = (BIAS.to_bits() >> DROPPED) - 7;
const LOWEST_BITS: u32 = 0x01_0101;

/// The bits of an ink that hold a faint opacity, given the bits of that opacity plus [`BIAS`].
macro_rules! faint_bits {
    ($bits:expr) => {{
        let number = (($bits + (1 << (DROPPED - 1))) >> DROPPED) - FIRST;
        (number >> 3) << 24 | (number & 4) << 14 | (number & 2) << 7 | number & 1
    }};
}

/// The inverse of `faint_bits`.
macro_rules! biased_bits {
    ($ink:expr) => {
        ((($ink >> 24) << 3 | $ink >> 14 & 4 | $ink >> 7 & 2 | $ink & 1) + FIRST) << DROPPED
    };
}

#[inline]
pub fn pack_ink(colour: Rgba) -> u32 {
    let plain = pack_colour(colour);
    if plain >> 24 >= FAINT.into() {
        return plain;
    }
    plain & 0xff_ffff & !LOWEST_BITS | faint_bits!((colour[3].max(0.0) + BIAS).to_bits())
}

/// [`pack_ink`] for sixteen colours.
#[inline(always)]
pub fn pack_inks<S: Simd>(colour: [f32x16<S>; 4]) -> u32x16<S> {
    refined(pack_levels(each!(i in [0, 1, 2, 3] => to_levels(colour[i]))), colour[3])
}

/// The inks of `plain` colours, which have eight bits of this `opacity`.
#[inline(always)]
pub fn refined<S: Simd>(plain: u32x16<S>, opacity: f32x16<S>) -> u32x16<S> {
    let faint = (plain >> 24).cast_signed().simd_lt(i32::from(FAINT));
    if !faint.any_true() {
        return plain;
    }
    let bits = faint_bits!((opacity.max(0.0) + BIAS).to_bits());
    faint.select(plain & (0xff_ffff & !LOWEST_BITS) | bits, plain)
}

/// From 0 to 1.
#[inline(always)]
pub fn opacity_of(ink: u32) -> f32 {
    match (ink >> 24) as u8 {
        0 => 0.0,
        1..FAINT => f32::from_bits(biased_bits!(ink)) - BIAS,
        level => f32::from(level) * (1.0 / 255.0),
    }
}

/// The colours of sixteen inks in their low 24 bits, and their opacities from 0 to 1.
#[inline(always)]
pub fn unpacked<S: Simd>(inks: u32x16<S>) -> (i32x16<S>, f32x16<S>) {
    let level = (inks >> 24).cast_signed();
    let plain = level.to_float::<f32x16<S>>() * (1.0 / 255.0);
    let faint = level.simd_lt(i32::from(FAINT)) & level.simd_gt(0);
    if !faint.any_true() {
        return (inks.cast_signed(), plain);
    }
    // Each component's top bit stands in for its lowest, which keeps 0 and 255 as they were.
    let colours = faint.select(inks & !LOWEST_BITS | inks >> 7 & LOWEST_BITS, inks);
    (colours.cast_signed(), faint.select(f32x16::from_bits(biased_bits!(inks)) - BIAS, plain))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_each_level;
    use fearless_simd::dispatch;

    #[test]
    fn an_ink_keeps_an_opacity_to_about_a_sixtieth_of_itself() {
        for_each_level(|level| {
            for opacity in (0..700).map(|step| 0.99_f32.powi(step)) {
                let colour = [1.0, 0.0, 0.4, opacity];
                let ink = pack_ink(colour);
                assert!((opacity_of(ink) - opacity).abs() < (opacity + BIAS) / 62.0, "{opacity}");
                dispatch!(level, simd => {
                    let inks = pack_inks(colour.map(|value| f32x16::splat(simd, value)));
                    let (colours, opacities) = unpacked(inks);
                    assert_eq!((inks[0], opacities[0]), (ink, opacity_of(ink)));
                    assert_eq!(colours[0] & 0xff_ffff, 0xff_0066);
                });
            }
        });
        assert_eq!(pack_ink([1.0, 1.0, 1.0, 0.0]) >> 24, 0);
    }
}
