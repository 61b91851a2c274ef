//! Sixteen line segments, turned so that each advances along its longer side, and their colours.

use crate::base::ink::pack_inks;
use crate::base::key::LAST_ORDER;
use crate::pixels::fragments::Tag;
use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::each;

/// Is added to the order of a segment that is part of a curve.
pub const CURVED: u32 = LAST_ORDER + 1;

/// Segments that advance along u, which is y in the steep lanes and x in the others.
#[derive(Clone, Copy)]
pub struct Segments<S: Simd> {
    pub u: f32x16<S>,
    pub v: f32x16<S>,
    pub z: f32x16<S>,
    /// Never negative.
    pub du: f32x16<S>,
    pub dv: f32x16<S>,
    pub dz: f32x16<S>,
    pub steep: mask32x16<S>,
    /// The lanes that start from their second end.
    pub reversed: mask32x16<S>,
    /// The lanes that are parallel to an axis, and are not points or parts of curves.
    pub upright: mask32x16<S>,
    pub order: u32x16<S>,
}

#[inline(always)]
pub fn lane<S: Simd, V: SimdBase<S, Element: Copy>>(simd: S, values: V, lane: usize) -> V {
    V::splat(simd, values.as_slice()[lane])
}

impl<S: Simd> Segments<S> {
    #[inline(always)]
    pub fn new(
        [x0, y0, z0]: [f32x16<S>; 3],
        [x1, y1, z1]: [f32x16<S>; 3],
        order: u32x16<S>,
    ) -> Self {
        let steep = (y1 - y0).abs().simd_gt((x1 - x0).abs());
        let (u0, u1) = (steep.select(y0, x0), steep.select(y1, x1));
        let (v0, v1) = (steep.select(x0, y0), steep.select(x1, y1));
        let reversed = u1.simd_lt(u0);
        Self {
            u: u0.min(u1),
            v: reversed.select(v1, v0),
            z: reversed.select(z1, z0),
            du: (u1 - u0).abs(),
            dv: reversed.select(v0 - v1, v1 - v0),
            dz: reversed.select(z0 - z1, z1 - z0),
            steep,
            reversed,
            upright: v0.simd_eq(v1) & u0.simd_ne(u1) & (order & CURVED).simd_eq(0),
            order: order & LAST_ORDER,
        }
    }

    /// One of the segments in every lane.
    #[inline(always)]
    pub fn only(&self, index: usize) -> Self {
        let simd = self.u.simd;
        let [u, v, z, du, dv, dz] = each!(i in [0, 1, 2, 3, 4, 5] => {
            lane(simd, [self.u, self.v, self.z, self.du, self.dv, self.dz][i], index)
        });
        let steep = mask32x16::splat(simd, self.steep.test(index));
        let reversed = mask32x16::splat(simd, self.reversed.test(index));
        Self { u, v, z, du, dv, dz, steep, reversed, order: lane(simd, self.order, index), ..*self }
    }

    /// A pair for x and y, as a pair for u and v.
    #[inline(always)]
    pub fn turned(&self, [x, y]: [f32; 2]) -> [f32x16<S>; 2] {
        let (x, y) = (f32x16::splat(self.u.simd, x), f32x16::splat(self.u.simd, y));
        [self.steep.select(y, x), self.steep.select(x, y)]
    }
}

/// The colours along segments.
#[derive(Clone, Copy)]
pub struct Gradient<S: Simd> {
    pub colours: [[f32x16<S>; 4]; 2],
    pub inverse_w: [f32x16<S>; 2],
}

impl<S: Simd> Gradient<S> {
    #[inline(always)]
    pub fn only(&self, index: usize) -> Self {
        let simd = self.inverse_w[0].simd;
        Self {
            colours: each!(end in [0, 1] => each!(i in [0, 1, 2, 3] => lane(simd, self.colours[end][i], index))),
            inverse_w: each!(end in [0, 1] => lane(simd, self.inverse_w[end], index)),
        }
    }
}

/// The order and the perspective-correct colour at `share` of the way along each segment on the
/// screen.
#[simd]
pub fn graded_tag<S: Simd>(
    _: S,
    gradient: &Gradient<S>,
    segments: &Segments<S>,
    share: f32x16<S>,
) -> Tag<S> {
    let share = segments.reversed.select(-share + 1.0, share);
    let weight = share * gradient.inverse_w[1];
    let share = weight / (weight + (-share + 1.0) * gradient.inverse_w[0]);
    let [from, to] = &gradient.colours;
    Tag::new(
        segments.order,
        pack_inks(each!(i in [0, 1, 2, 3] => from[i] + (to[i] - from[i]) * share)),
    )
}
