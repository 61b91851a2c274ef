//! How lines and dots are drawn: their width, their ends and their rise.

use super::vertices::{Vertices, snap};
use crate::base::key::DEPTH_RANGE;
use fearless_simd::{f32x16, mask32x16, prelude::*};
use phigs_geometry::lanes::each;

/// How the segments of a group are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrokeStyle {
    /// In pixels.
    pub width: f32,
    /// Whether to cover the samples that lie within half the width, even of a thin line.
    pub antialiased: bool,
    /// How far, in depth units, a wide line rises for each pixel of its flank, at the back of the
    /// view volume and at its front. It keeps the line out of a surface that it lies on.
    pub rise: [f32; 2],
    /// Whether a level line rises too.
    pub level_rises: bool,
    /// Whether each segment is finished before the next begins. Where parts of one primitive tie,
    /// the last to be drawn is seen, so those of different colours must be drawn in their order.
    pub in_turn: bool,
    /// The view's clipping limits in x and in y.
    pub limits: [Limits; 2],
}

/// What lies on the clipping limits is visible, so a point within `outer` is moved within `inner`,
/// the view's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub outer: [f32; 2],
    pub inner: [f32; 2],
}

/// What the kernel for wide lines needs of a [`StrokeStyle`].
#[derive(Clone, Copy, PartialEq)]
pub struct Wide {
    pub radius: f32,
    rise: [f32; 2],
    level_rises: bool,
    pub antialiased: bool,
}

impl Wide {
    /// The radius, which is 0 for a thin line.
    #[inline(always)]
    pub fn reach(wide: Option<Self>) -> f32 {
        wide.map_or(0.0, |wide| wide.radius)
    }

    /// How a line that is parallel to an axis is drawn, if it is so thin that antialiasing would blur
    /// it: in whole pixels, of the nearest width.
    #[inline(always)]
    pub fn crisp(wide: Option<Self>) -> Option<Option<Self>> {
        const WIDEST: f32 = 3.0;
        let wide = wide.filter(|wide| wide.antialiased && 2.0 * wide.radius <= WIDEST)?;
        let width = (2.0 * wide.radius).round_ties_even();
        Some((width > 1.0).then_some(Self { radius: width / 2.0, antialiased: false, ..wide }))
    }

    /// The rise of segments that start at depth `z` and go on by `dz`. It suits their nearer ends.
    #[inline(always)]
    pub fn rise<S: Simd>(&self, z: f32x16<S>, dz: f32x16<S>) -> f32x16<S> {
        let ([back, front], none) = (self.rise, f32x16::splat(z.simd, 0.0));
        let share = (z.max(z + dz) * (1.0 / DEPTH_RANGE) + 0.5).max(0.0).min(1.0);
        let rises = dz.simd_ne(0.0) | mask32x16::splat(z.simd, self.level_rises);
        rises.select(share * (front - back) + back, none)
    }
}

impl StrokeStyle {
    #[inline(always)]
    pub fn is_thin(&self) -> bool {
        self.width <= 1.0 && !self.antialiased
    }

    /// It is `None` if the line is thin: one pixel in each column.
    #[inline(always)]
    pub fn wide(&self) -> Option<Wide> {
        let Self { width, rise, level_rises, antialiased, .. } = *self;
        (!self.is_thin()).then_some(Wide { radius: width / 2.0, rise, level_rises, antialiased })
    }

    /// The most that any pixel of a line is raised, in depth units.
    #[inline(always)]
    pub fn most_risen(&self) -> f32 {
        // A pixel at a round end may be a radius away along the line, and two across it.
        if self.is_thin() { 0.0 } else { self.rise[0].max(self.rise[1]) * (1.5 * self.width + 1.0) }
    }

    /// [`Self::place`], with the depths.
    #[inline(always)]
    pub fn end<S: Simd>(&self, vertices: &Vertices<S>) -> [f32x16<S>; 3] {
        let [x, y] = self.place(vertices);
        [x, y, vertices.z]
    }

    /// Where vertices are drawn: within the view's pixels if they are visible, and snapped.
    #[inline(always)]
    pub fn place<S: Simd>(&self, vertices: &Vertices<S>) -> [f32x16<S>; 2] {
        each!(axis in [0, 1] => {
            let (at, Limits { outer, inner }) = ([vertices.x, vertices.y][axis], self.limits[axis]);
            let visible = at.simd_ge(outer[0]) & at.simd_le(outer[1]);
            snap(visible.select(at.max(inner[0]).min(inner[1]), at), 0.0)
        })
    }
}
