//! Quadrilaterals and triangles, sixteen at a time, as the kernels are given them.

use super::deferred::DeferredPolygons;
use super::vertices::Vertices;
use crate::pixels::planes::{Allowance, Interpolants, PixelShading, channel};
use fearless_simd::{f32x16, prelude::*, u32x16};
use phigs_geometry::lanes::each;
use phigs_scene::traverse::Samples;

/// Where the colours of sixteen quadrilaterals come from.
#[derive(Clone, Copy)]
pub enum QuadInk<'a, S: Simd> {
    /// 0xAARRGGBB.
    Flat(u32x16<S>),
    Varying(CornerValues<'a>),
}

/// The values at the corners that are interpolated across each quadrilateral.
#[derive(Clone, Copy)]
pub struct CornerValues<'a> {
    pub corners: [&'a Samples; 4],
    /// Whether corners 1 and 2 take the next lane's values, as in a grid.
    pub from_next_lane: bool,
    pub channels: u16,
    pub finish: PixelShading<'a>,
}

impl CornerValues<'_> {
    /// One channel at each of the four corners.
    #[inline(always)]
    pub fn values<S: Simd>(&self, simd: S, index: usize) -> [f32x16<S>; 4] {
        let [a, b, c, d] = each!(i in [0, 1, 2, 3] => f32x16::load_array_ref(simd, channel(self.corners[i], index)));
        if self.from_next_lane {
            [a, b.rotate_elements_left::<1>(), c.rotate_elements_left::<1>(), d]
        } else {
            [a, b, c, d]
        }
    }
}

/// One quadrilateral in each lane. A triangle repeats its last corner.
pub struct Quads<'a, S: Simd> {
    pub corners: &'a [Vertices<S>; 4],
    pub ink: QuadInk<'a, S>,
    pub order: u32x16<S>,
    pub allowance: Allowance,
    /// Whether lanes of one order must be drawn in turn, because nothing else says which is on top.
    pub in_turn: bool,
    /// Whether they are likely to lie side by side, and not to pile up.
    pub is_mesh: bool,
}

#[derive(Default)]
pub struct QuadBuffers {
    pub values: Interpolants,
    /// Wide polygons of one opaque colour.
    pub wide: DeferredPolygons,
    /// Wide polygons that have a painter. The caller that lent the painter must draw them before it
    /// returns.
    pub painted: DeferredPolygons,
}
