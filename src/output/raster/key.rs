//! A pixel is one integer: depth above order above colour.
//!
//! The larger key wins, so at equal depth the later primitive does, in whatever order the lanes of
//! a packet or the batches of a run are drawn. Drawing a fragment is one load and one store.

use crate::geometry::lanes::each;
use crate::model::Rgba;
use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};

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
pub const DEPTH_RANGE: f32 = (1 << 23) as f32;

/// Sloping polygons nearer to each other than this many depth units count as lying in one plane,
/// so the later is seen and rounding does not speckle it.
pub const COPLANAR: Key = 12;

/// How far what is not opaque is raised, given the slopes of its depth, so that it shows all over an
/// opaque polygon in its plane.
#[inline(always)]
pub fn glass_lift([dx, dy]: [f32; 2]) -> i32 {
    if dx == 0.0 && dy == 0.0 { 0 } else { COPLANAR as i32 }
}

/// Whole numbers, so that every kernel gives a flat primitive exactly the same depth.
#[inline(always)]
pub fn depth_units<S: Simd>(z: f32x16<S>) -> f32x16<S> {
    (z * DEPTH_RANGE - DEPTH_RANGE / 2.0).round_ties_even()
}

#[inline(always)]
pub fn order_of(key: Key) -> u32 {
    ((key & ORDER) >> ORDER_SHIFT) as u32
}

#[inline(always)]
pub fn settled(key: Key) -> Key {
    key & !ORDER | Key::from(order_of(key).min(SETTLED)) << ORDER_SHIFT
}

/// 0xAARRGGBB.
pub fn pack_colour([red, green, blue, alpha]: Rgba) -> u32 {
    u32::from_be_bytes([alpha, red, green, blue].map(|value| (value * 255.0 + 0.5) as u8))
}

pub fn are_opaque(colours: &[u32]) -> bool {
    colours.iter().all(|colour| colour >> 24 == 255)
}

/// [`pack_colour`] for sixteen colours.
#[inline(always)]
pub fn pack_colours<S: Simd>(colour: [f32x16<S>; 4]) -> u32x16<S> {
    let [red, green, blue, alpha] = each!(i in [0, 1, 2, 3] => {
        (colour[i] * 255.0 + 0.5).max(0.0).min(255.0).to_int::<i32x16<S>>().cast_unsigned() & 255
    });
    alpha << 24 | red << 16 | green << 8 | blue
}
