//! A pixel is one integer: depth above order above colour.
//!
//! The larger key wins, so at equal depth the later primitive does, in whatever order the lanes of
//! a packet or the batches of a run are drawn. Drawing a fragment is one load and one store.

use fearless_simd::{f32x16, i32x16, i64x8, mask64x8, prelude::*, u32x16};
use phigs_geometry::lanes::each;
use phigs_model::Rgba;
use phigs_scene::traverse::rules::depth::{self, Ties};
use std::hint::select_unpredictable;

/// From the top: 24 bits of signed depth, 16 of order, and 24 of red, green and blue.
pub type Key = i64;

pub const ORDER_SHIFT: u32 = 24;
pub const DEPTH_SHIFT: u32 = 40;
pub const COLOUR: Key = (1 << ORDER_SHIFT) - 1;
pub const DEPTH: Key = !0 << DEPTH_SHIFT;
pub const ORDER: Key = !(COLOUR | DEPTH);

/// The depth of a pixel that nothing has been drawn on. Its order is 0.
pub const FARTHEST: Key = Key::MIN;

/// The order that every drawn pixel takes when a region starts counting again.
pub const SETTLED: u32 = 1;
pub const LAST_ORDER: u32 = (ORDER >> ORDER_SHIFT) as u32;

/// Depth units from the back of the view volume to its front. They fill half of the field, and the
/// rest is room for shifts and for the overshoot of slivers.
pub const DEPTH_RANGE: f32 = 1.0 / depth::STEP;

/// The depths that the field of a key can hold.
pub const DEPTHS: std::ops::Range<i32> = -1 << 23..1 << 23;

/// `ties` in whole depth units. A translucent polygon is raised by its tie, so that it shows all
/// over an opaque polygon in its plane.
#[inline(always)]
pub fn in_units(ties: Ties) -> Ties {
    let [sloping, level] =
        each!(i in [0, 1] => ([ties.sloping, ties.level][i] * DEPTH_RANGE) as i32 as f32);
    Ties { sloping, level }
}

/// A bound, for occlusion culling, on how far a polygon with this tie is raised. Being translucent
/// and winning a tie take one each, and the rest is for rounding.
#[inline(always)]
pub fn most_raised(tie: f32) -> f32 {
    2.0 * (tie + depth::USUAL_TIE * DEPTH_RANGE)
}

/// A polygon's depth test, in which the later of two coplanar polygons wins.
#[derive(Clone, Copy)]
pub struct DepthTest {
    /// The polygon's order, placed as in a key.
    pub order: Key,
    /// What is added to its keys when they meet an earlier primitive's, and a later one's.
    pub margins: [Key; 2],
}

impl DepthTest {
    #[inline(always)]
    pub fn new(order: u32, tie: i32) -> Self {
        let tolerance = Key::from(tie) << DEPTH_SHIFT;
        Self { order: Key::from(order) << ORDER_SHIFT, margins: [COLOUR + tolerance, -tolerance] }
    }

    /// The polygon's keys without their colour, and where they beat the `old` ones. `depth` is
    /// scaled as in a key.
    #[inline(always)]
    pub fn against<S: Simd>(
        &self,
        old: i64x8<S>,
        depth: i64x8<S>,
        depth_tested: bool,
    ) -> (i64x8<S>, mask64x8<S>) {
        let later = (old & ORDER).simd_le(self.order);
        if !depth_tested {
            return (old & DEPTH | self.order, later);
        }
        let (new, [earlier, other]) = (
            depth & DEPTH | self.order,
            each!(i in [0, 1] => i64x8::splat(old.simd, self.margins[i])),
        );
        (new, (new + later.select(earlier, other)).simd_ge(old))
    }
}

/// Converts depths from 0 to 1 into whole depth units, so that every kernel gives a level primitive
/// exactly the same depth.
#[inline(always)]
pub fn depth_units<S: Simd>(z: f32x16<S>) -> f32x16<S> {
    (z * DEPTH_RANGE - DEPTH_RANGE / 2.0).round_ties_even()
}

/// What `new` leaves with no depth test, which keeps the depth of `old`.
#[inline(always)]
pub fn untested(old: Key, new: Key) -> Key {
    old & DEPTH | new & !DEPTH
}

/// Keeps whichever key wins. Colour takes no part, so a primitive can draw over itself.
#[inline(always)]
pub fn store<const TESTED: bool>(old: &mut Key, new: Key) {
    let new = if TESTED { new } else { untested(*old, new) };
    *old = select_unpredictable(new | COLOUR >= *old, new, *old);
}

/// [`store`] for the samples of a pixel, but for those that are `missed`.
#[inline(always)]
pub fn store_samples<S: Simd, const TESTED: bool>(
    old: &mut [Key; 8],
    new: i64x8<S>,
    missed: mask64x8<S>,
) {
    let before = i64x8::load_array_ref(new.simd, old);
    let new = if TESTED { new } else { before & DEPTH | new & !DEPTH };
    (missed | before.simd_gt(new | COLOUR)).select(before, new).store_array(old);
}

/// [`store`] with the [`DepthTest`] of a polygon that has this tie.
#[cold]
pub fn store_tied(old: &mut Key, new: Key, tie: i32) {
    let DepthTest { order, margins } = DepthTest::new(order_of(new), tie);
    if (new & !COLOUR) + margins[usize::from(*old & ORDER > order)] >= *old {
        *old = new;
    }
}

/// The key with these two halves.
#[inline(always)]
pub fn join(high: u32, low: u32) -> Key {
    Key::from(high as i32) << 32 | Key::from(low)
}

#[inline(always)]
pub fn order_of(key: Key) -> u32 {
    ((key & ORDER) >> ORDER_SHIFT) as u32
}

/// `key` with its order reduced to [`SETTLED`], or left at 0 if nothing has been drawn there.
#[inline(always)]
pub fn settled(key: Key) -> Key {
    key & !ORDER | Key::from(order_of(key).min(SETTLED)) << ORDER_SHIFT
}

/// The nearest of a component's 256 levels.
#[inline]
pub fn level(value: f32) -> u8 {
    (value * 255.0 + 0.5) as u8
}

/// `Rgba` as 0xAARRGGBB.
pub fn pack_colour([red, green, blue, alpha]: Rgba) -> u32 {
    u32::from_be_bytes([alpha, red, green, blue].map(level))
}

pub fn are_opaque(colours: &[u32]) -> bool {
    colours.iter().all(|colour| colour >> 24 == 255)
}

/// Components scaled so that their whole parts are their levels.
#[inline(always)]
pub fn to_levels<S: Simd>(values: f32x16<S>) -> f32x16<S> {
    values * 255.0 + 0.5
}

/// Packs red, green, blue and opacity from [`to_levels`] as 0xAARRGGBB.
#[inline(always)]
pub fn pack_levels<S: Simd>(levels: [f32x16<S>; 4]) -> u32x16<S> {
    let [red, green, blue, alpha] = each!(i in [0, 1, 2, 3] => {
        levels[i].max(0.0).min(255.0).to_int::<i32x16<S>>().cast_unsigned() & 255
    });
    alpha << 24 | red << 16 | green << 8 | blue
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_each_level;
    use fearless_simd::dispatch;

    #[test]
    fn colours_round_to_the_nearest_level_and_saturate() {
        for_each_level(|level| {
            let colour = [-0.5, 0.499 / 255.0, 127.51 / 255.0, 7.0];
            let packed = dispatch!(level, simd => pack_levels(colour.map(|value| to_levels(f32x16::splat(simd, value)))).to_array());
            assert_eq!(packed, [0xff00_0080; 16]);
            assert_eq!(pack_colour(colour), 0xff00_0080);
        });
    }

    #[test]
    fn the_later_of_coplanar_polygons_wins_and_otherwise_the_nearer() {
        let depths = [-13, -12, -1, 0, 1, 12, 13, 1000];
        // The pixel holds order 5 at depth 0. Each case has a bit for each depth that beats it.
        let cases =
            [(6, 12, 0b1111_1110), (4, 12, 0b1100_0000), (6, 0, 0b1111_1000), (4, 0, 0b1111_0000)];
        for_each_level(|level| {
            for (order, tie, expected) in cases {
                let wins = dispatch!(level, simd => {
                    let old = i64x8::splat(simd, 5 << ORDER_SHIFT | COLOUR);
                    let new = i64x8::load_array(simd, depths) << DEPTH_SHIFT;
                    DepthTest::new(order, tie).against(old, new, true).1.to_bitmask()
                });
                assert_eq!(wins, expected, "order {order}, tie {tie}");
                for (bit, depth) in depths.into_iter().enumerate() {
                    let (mut old, new) = (
                        5 << ORDER_SHIFT | COLOUR,
                        depth << DEPTH_SHIFT | Key::from(order) << ORDER_SHIFT,
                    );
                    store_tied(&mut old, new, tie);
                    assert_eq!(old == new, expected >> bit & 1 != 0);
                }
            }
        });
    }
}
