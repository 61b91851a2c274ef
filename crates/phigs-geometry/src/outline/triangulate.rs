//! Cutting a polygon up: triangles or quadrilaterals that fill a planar set of contours by the
//! odd-even rule.

use super::plane::{axes_across, fan_apex, polygon_normal};
use super::{contours, sides};
use crate::lanes::mix;
use crate::{Bounds, Point, is_finite};
use lyon_tessellation::path::{EndpointId, IdEvent};
use lyon_tessellation::{
    FillGeometryBuilder, FillOptions, FillTessellator, FillVertex, GeometryBuilder,
    GeometryBuilderError, VertexId, VertexSource, math,
};
use phigs_host::memory;

/// The sweep's work grows with crossings times points. This much takes about a second.
const MAX_WORK: usize = 200_000_000;
const MAX_CROSSINGS: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Triangulation {
    /// Corners count through the given points, and then on through `crossings`. They may turn
    /// either way.
    pub triangles: Vec<[u32; 3]>,
    pub crossings: Vec<Crossing>,
}

/// A vertex at `share` of the way from one of the given points to another, or to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub from: u32,
    pub to: u32,
    pub share: f32,
}

impl Crossing {
    /// One of the given points.
    #[inline(always)]
    pub fn at(point: u32) -> Self {
        Self { from: point, to: point, share: 0.0 }
    }

    /// The values here, given those at each of the `original` points.
    #[inline(always)]
    pub fn value<const N: usize>(self, original: impl Fn(usize) -> [f32; N]) -> [f32; N] {
        let from = original(self.from as usize);
        if self.from == self.to {
            return from;
        }
        let to = original(self.to as usize);
        std::array::from_fn(|index| mix(from[index], to[index], self.share))
    }
}

impl Triangulation {
    /// The values at a corner, given those at each of the original points.
    pub fn value_at<const N: usize>(&self, corner: u32, originals: &[[f32; N]]) -> [f32; N] {
        self.corner(corner, originals.len()).value(|index| originals[index])
    }

    fn corner(&self, corner: u32, originals: usize) -> Crossing {
        let crossing = (corner as usize).checked_sub(originals);
        crossing.map_or(Crossing::at(corner), |crossing| self.crossings[crossing])
    }
}

/// The triangles around one of `count` points.
#[inline]
fn fan(apex: usize, count: usize) -> impl Iterator<Item = [u32; 3]> {
    let corner = move |step: usize| (apex + step).checked_sub(count).unwrap_or(apex + step) as u32;
    (2..count).map(move |last| [0, last - 1, last].map(corner))
}

#[inline]
fn only_apex(points: &[Point], ends: &[u32]) -> Option<usize> {
    (ends.len() == 1 && points.iter().all(is_finite)).then(|| fan_apex(points)).flatten()
}

/// Gives the triangles of [`triangulate`], and says whether it could find them.
#[inline]
pub fn for_each_triangle(
    points: &[Point],
    ends: &[u32],
    mut emit: impl FnMut([Crossing; 3]),
) -> bool {
    if let Some(apex) = only_apex(points, ends) {
        fan(apex, points.len()).for_each(|triangle| emit(triangle.map(Crossing::at)));
        return true;
    }
    let Some(mesh) = sweep(points, ends) else { return false };
    mesh.triangles
        .iter()
        .for_each(|triangle| emit(triangle.map(|at| mesh.corner(at, points.len()))));
    true
}

/// The same triangles, with the neighbours in a fan joined in pairs. One that is left over repeats
/// its last corner. A quadrilateral stays whole, even if it crosses itself.
#[inline]
pub fn for_each_quad(points: &[Point], ends: &[u32], mut emit: impl FnMut([Crossing; 4])) {
    let apex = if ends.len() == 1 && points.len() <= 4 { Some(0) } else { only_apex(points, ends) };
    if let Some(apex) = apex {
        let mut triangles = fan(apex, points.len());
        while let Some([a, b, c]) = triangles.next() {
            emit([a, b, c, triangles.next().map_or(c, |[.., d]| d)].map(Crossing::at));
        }
    } else if let Some(mesh) = sweep(points, ends) {
        for &[a, b, c] in &mesh.triangles {
            emit([a, b, c, c].map(|at| mesh.corner(at, points.len())));
        }
    }
}

/// `None` if the contours cross too often to finish soon. There are no triangles if a point is
/// not finite.
pub fn triangulate(points: &[Point], ends: &[u32]) -> Option<Triangulation> {
    let Some(apex) = only_apex(points, ends) else { return sweep(points, ends) };
    memory::room_for(points.len(), memory::Work::Shape);
    Some(Triangulation { triangles: fan(apex, points.len()).collect(), crossings: Vec::new() })
}

/// [`triangulate`], for contours that no fan fills.
fn sweep(points: &[Point], ends: &[u32]) -> Option<Triangulation> {
    memory::room_for(points.len(), memory::Work::Shape);
    if !points.iter().all(is_finite) {
        return Some(Triangulation::default());
    }
    // Lyon's tolerances are absolute, so the polygon is brought to a known size.
    const SIDE: f64 = 1024.0;
    const TOLERANCE: f32 = 1e-4;
    let (axes, Bounds { min, max }) = (axes_across(polygon_normal(points)), Bounds::around(points));
    if axes.iter().any(|&axis| min[axis] >= max[axis]) {
        return Some(Triangulation::default());
    }
    let flatten = |point: &Point| {
        math::Point::from(axes.map(|axis| {
            let [value, min, max] = [point[axis], min[axis], max[axis]].map(f64::from);
            (SIDE * ((value - min) / (max - min) - 0.5)) as f32
        }))
    };
    let mut flat: Vec<_> = points.iter().map(flatten).collect();
    // The sweep goes along y, and each step costs as much as the sides that it has in hand. Under a
    // long wavy curve those are nearly all, so that is swept the other way.
    const FEW_IN_HAND: f32 = 64.0;
    let travel = contours(ends).flat_map(sides).map(|[from, to]| (flat[to] - flat[from]).abs());
    let in_hand = travel.fold(math::Vector::zero(), |sum, step| sum + step) / SIDE as f32;
    if in_hand.y > FEW_IN_HAND.max(in_hand.x) {
        flat.iter_mut().for_each(|point| *point = point.yx());
    }
    let events = contours(ends).flat_map(|contour| {
        let first = EndpointId(contour.start as u32);
        let lines = sides(contour).map(move |side| match side.map(|end| EndpointId(end as u32)) {
            [last, to] if to == first => IdEvent::End { last, first, close: true },
            [from, to] => IdEvent::Line { from, to },
        });
        std::iter::once(IdEvent::Begin { at: first }).chain(lines)
    });
    let mut collector = Collector {
        result: Triangulation::default(),
        corners: Vec::with_capacity(points.len()),
        originals: points.len(),
        limit: (MAX_WORK / points.len()).min(MAX_CROSSINGS),
    };
    let options = FillOptions::even_odd().with_tolerance(TOLERANCE);
    let positions = (&flat[..], &flat[..0]);
    FillTessellator::new()
        .tessellate_with_ids(events, &positions, None, &options, &mut collector)
        .ok()?;
    Some(collector.result)
}

struct Collector {
    result: Triangulation,
    /// By Lyon's vertex. It may make two of one point, and requires them to have different numbers.
    corners: Vec<u32>,
    originals: usize,
    limit: usize,
}

impl GeometryBuilder for Collector {
    fn add_triangle(&mut self, a: VertexId, b: VertexId, c: VertexId) {
        memory::push(&mut self.result.triangles, [a, b, c].map(|id| self.corners[id.to_usize()]));
    }
}

impl FillGeometryBuilder for Collector {
    fn add_fill_vertex(&mut self, vertex: FillVertex) -> Result<VertexId, GeometryBuilderError> {
        let crossings = &mut self.result.crossings;
        self.corners.push(match (vertex.as_endpoint_id(), vertex.sources().next()) {
            (Some(original), _) => original.0,
            (_, Some(VertexSource::Edge { from, to, t })) if crossings.len() < self.limit => {
                crossings.push(Crossing { from: from.0, to: to.0, share: t });
                (self.originals + crossings.len() - 1) as u32
            }
            _ => return Err(GeometryBuilderError::TooManyVertices),
        });
        Ok(VertexId::from_usize(self.corners.len() - 1))
    }
}
