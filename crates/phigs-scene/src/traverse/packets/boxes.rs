//! Boxes around packets and chunks, and where they fall on the device.

use super::{Group, Packet};
use crate::traverse::rules::clipping::is_in_view;
use fearless_simd::{f32x16, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, Lanes, each, transform_row};
use phigs_geometry::{Bounds, Matrix, Plane};

/// Up to sixteen boxes. A lane that has none is inside out.
#[derive(Clone)]
#[repr(align(64))]
pub struct Boxes {
    min: [Lanes; 3],
    max: [Lanes; 3],
}

impl Default for Boxes {
    fn default() -> Self {
        Self { min: [[f32::MAX; LANES]; 3], max: [[f32::MIN; LANES]; 3] }
    }
}

impl Boxes {
    pub(super) fn first(&self) -> Bounds {
        self.get(0)
    }

    pub(super) fn get(&self, lane: usize) -> Bounds {
        Bounds { min: self.min.map(|lanes| lanes[lane]), max: self.max.map(|lanes| lanes[lane]) }
    }

    /// Makes the box in `lane` the one around the `live` boxes given.
    #[inline(always)]
    pub(super) fn enclose<S: Simd>(
        &mut self,
        lane: usize,
        min: [f32x16<S>; 3],
        max: [f32x16<S>; 3],
        live: mask32x16<S>,
    ) {
        let far = f32x16::splat(min[0].simd, f32::MAX);
        for axis in 0..3 {
            self.min[axis][lane % LANES] = live.select(min[axis], far).reduce_min();
            self.max[axis][lane % LANES] = live.select(max[axis], -far).reduce_max();
        }
    }

    #[inline(always)]
    pub(super) fn enclose_boxes<S: Simd>(&mut self, simd: S, lane: usize, boxes: &Self) {
        let present = mask32x16::splat(simd, true);
        self.enclose(lane, lanes::load(simd, &boxes.min), lanes::load(simd, &boxes.max), present);
    }
}

/// What is visible, as seen from modelling coordinates.
#[derive(Clone, Copy)]
pub struct Frustum<'a> {
    pub to_device: &'a Matrix,
    /// On the device.
    pub clip: &'a Bounds,
    /// The modelling clipping volume, in modelling coordinates.
    pub planes: &'a [Plane],
}

/// Rectangles on the device that hold the visible parts of sixteen boxes.
pub struct Footprints<S: Simd> {
    pub min: [f32x16<S>; 2],
    pub max: [f32x16<S>; 2],
    /// A depth that each is well behind.
    pub nearest: f32x16<S>,
    /// The boxes of which something may be seen.
    pub visible: mask32x16<S>,
    /// The boxes that certainly need no clipping.
    pub whole: mask32x16<S>,
}

impl Frustum<'_> {
    #[inline(always)]
    pub fn footprints<S: Simd>(&self, simd: S, boxes: &Boxes) -> Footprints<S> {
        self.project(simd, lanes::load(simd, &boxes.min), lanes::load(simd, &boxes.max))
    }

    /// For one box, in the first lane.
    #[inline(always)]
    pub(super) fn footprint<S: Simd>(&self, simd: S, bounds: &Bounds) -> Footprints<S> {
        let [min, max] = each!(end in [0, 1] => each!(i in [0, 1, 2] => f32x16::splat(simd, [bounds.min, bounds.max][end][i])));
        let all = self.project(simd, min, max);
        Footprints { visible: all.visible & mask32x16::from_bitmask(simd, 1), ..all }
    }

    #[inline(always)]
    pub(super) fn project<S: Simd>(
        &self,
        simd: S,
        min: [f32x16<S>; 3],
        max: [f32x16<S>; 3],
    ) -> Footprints<S> {
        /// Covers the rounding of a transformation, as a share of the size of its terms.
        const ROUNDING: f32 = 4e-7;
        let centre = each!(i in [0, 1, 2] => min[i] * 0.5 + max[i] * 0.5);
        // An absent box would otherwise lead to subnormal numbers, which are slow.
        let half = each!(i in [0, 1, 2] => (max[i] * 0.5 - min[i] * 0.5).max(0.0) + centre[i].abs() * ROUNDING);
        let (matrix, columns) = (self.to_device, &self.to_device.data.0);
        let w = transform_row(matrix, 3, centre);
        let w_spread = half[0] * columns[0][3].abs()
            + half[1] * columns[1][3].abs()
            + half[2] * columns[2][3].abs();
        let (per_w, per_least_w) = (w.recip(), (w - w_spread).recip());
        // Measured from the centre's image, the bound is tight even under perspective.
        let [x, y, z] = each!(row in [0, 1, 2] => {
            let middle = transform_row(matrix, row, centre) * per_w;
            let [a, b, c] = each!(i in [0, 1, 2] => (middle * columns[i][3] - columns[i][row]).abs() * half[i]);
            let spread = (a + b + c) * per_least_w;
            [middle - spread, middle + spread]
        });
        let Bounds { min: least, max: most } = *self.clip;
        let bounded = w.simd_gt(w_spread) & (x[1] - x[0] + y[1] - y[0] + z[1] - z[0]).is_finite();
        let [outside, whole] = {
            let outside = each!(i in [0, 1, 2] => [x, y, z][i][1].simd_lt(least[i]) | [x, y, z][i][0].simd_gt(most[i]));
            let whole = each!(i in [0, 1, 2] => [x, y, z][i][0].simd_ge(least[i]) & [x, y, z][i][1].simd_le(most[i]));
            [
                bounded & (outside[0] | outside[1] | outside[2]),
                bounded & whole[0] & whole[1] & whole[2],
            ]
        };
        let behind = (w + w_spread).simd_le(0.0);
        let mut footprints = Footprints {
            min: each!(i in [0, 1] => bounded.select([x, y][i][0].max(least[i]), f32x16::splat(simd, least[i]))),
            max: each!(i in [0, 1] => bounded.select([x, y][i][1].min(most[i]), f32x16::splat(simd, most[i]))),
            // The plane that is fitted to a warped facet may stray by a quarter of its depths.
            nearest: bounded
                .select(z[1] + (z[1] - z[0]) * 0.25, f32x16::splat(simd, most[2] + 0.25)),
            visible: min[0].simd_le(max[0]) & !outside & !behind,
            whole,
        };
        for plane in self.planes {
            let height = lanes::height(plane, centre);
            let spread =
                half[0] * plane[0].abs() + half[1] * plane[1].abs() + half[2] * plane[2].abs();
            footprints.visible &= !(height + spread).simd_lt(0.0);
            footprints.whole &= height.simd_ge(spread);
        }
        footprints
    }
}

/// A bit for each primitive of `packet` that needs no clipping, and one for each that does. Those
/// that are wholly beyond one plane have neither. The consumer keeps to the sides of the view
/// by itself for whatever is within `margin` of them.
#[simd]
pub fn sort_lanes<S: Simd>(
    simd: S,
    frustum: &Frustum,
    group: &Group,
    packet: &Packet,
    margin: f32,
) -> (u64, u64) {
    let (corners, clip) = (0..group.layout.corners().len(), frustum.clip);
    let mut live = mask32x16::from_bitmask(simd, packet.live.into());
    let (mut inside, mut beyond) = (live, [live; 6]);
    for corner in corners.clone() {
        let points = group.corner(simd, &group.points, packet, corner);
        let w = transform_row(frustum.to_device, 3, points);
        inside &= is_in_view(clip, lanes::project(frustum.to_device, points), margin);
        for axis in 0..3 {
            let homogeneous = transform_row(frustum.to_device, axis, points);
            beyond[2 * axis] &= homogeneous.simd_lt(w * clip.min[axis]);
            beyond[2 * axis + 1] &= homogeneous.simd_gt(w * clip.max[axis]);
        }
    }
    let [a, b, c, d, e, f] = beyond;
    live &= !(a | b | c | d | e | f);
    for plane in frustum.planes {
        let mut beyond = live;
        for corner in corners.clone() {
            let outside = lanes::height(plane, group.corner(simd, &group.points, packet, corner))
                .simd_lt(0.0);
            (inside, beyond) = (inside & !outside, beyond & outside);
        }
        live &= !beyond;
    }
    ((live & inside).to_bitmask(), (live & !inside).to_bitmask())
}
