//! What needs clipping, and the modelling clipping volume.

use crate::traverse::{Instance, Vertex};
use nalgebra::RowVector4;
use phigs_geometry::lanes::{Real, each};
use phigs_geometry::outline::clip::{self, ExactPlane, Node};
use phigs_geometry::outline::{contours, sides};
use phigs_geometry::{Bounds, Plane, Point, is_finite};

/// A vertex in double precision, with its [`Vertex::carried`] values.
pub type ExactVertex = Node<[f64; 12]>;

#[inline]
pub fn widened(vertex: &Vertex) -> ExactVertex {
    let [x, y, z] = vertex.at;
    Node { at: [x, y, z, 1.0].map(f64::from), carried: vertex.carried().map(f64::from) }
}

/// Whether a point that [`phigs_geometry::lanes::project`] has placed is in front of the eye and
/// within `clip`, or no more than `margin` pixels beyond its sides.
#[inline(always)]
pub fn is_in_view<T: Real>(clip: &Bounds, (at, inverse_w): ([T; 3], T), margin: f32) -> T::Mask {
    let [x, y, z] = each!(axis in [0, 1, 2] => {
        let (at, margin) = (at[axis], if axis < 2 { margin } else { 0.0 });
        at.constant(clip.min[axis] - margin).at_most(at) & at.at_most(at.constant(clip.max[axis] + margin))
    });
    inverse_w.constant(0.0).less(inverse_w) & x & y & z
}

/// The planes of an instance's modelling clipping volume, in its modelling coordinates.
#[inline]
pub fn own_planes(instance: &Instance) -> impl Iterator<Item = ExactPlane> {
    instance
        .world_planes()
        .map(|plane| (RowVector4::from(*plane).cast::<f64>() * instance.exactly_to_world()).into())
}

/// [`own_planes`], rounded for the kernels.
#[inline]
pub fn rounded_planes(instance: &Instance) -> impl Iterator<Item = Plane> {
    own_planes(instance).map(|plane| plane.map(|term| term as f32))
}

#[inline]
pub fn is_within(planes: &[ExactPlane], [x, y, z]: Point) -> bool {
    let node = Node { at: [x.into(), y.into(), z.into(), 1.0], carried: () };
    planes.iter().all(|plane| node.is_inside(plane))
}

/// The outline of a hollow area that `planes` cut, which follows the cuts as the standard asks. It
/// is `None` if the area is not cut or has no inside, so that its outline is just its contours.
pub fn cut_outline(
    planes: &[ExactPlane],
    corners: &[Vertex],
    ends: &[u32],
) -> Option<Vec<[ExactVertex; 2]>> {
    let is_cut = !corners.iter().all(|corner| is_within(planes, corner.at));
    (is_cut && corners.iter().all(|corner| is_finite(&corner.at))).then(|| {
        let side = |side: [usize; 2]| side.map(|end| widened(&corners[end]));
        let mut segments = contours(ends).flat_map(sides).map(side).collect();
        clip::boundary(&mut segments, planes);
        segments
    })
}
