//! The way from a figure's coordinates to the device, with clipping on either side of it.
//!
//! A vertex that needs no clipping goes in single precision, exactly as the rasteriser's kernels
//! take it. Any other goes in double precision, which holds a line a billion screens long to
//! within a pixel.

use crate::traverse::rules::clipping::{self, ExactVertex, is_in_view, is_within, widened};
use crate::traverse::rules::depth;
use crate::traverse::{Instance, Vertex, Viewing};
use nalgebra::Vector4;
use phigs_geometry::lanes::project;
use phigs_geometry::outline::clip::{self, ExactPlane, Node, Polygon};
use phigs_geometry::{Bounds, Matrix, Point, homogeneous, is_finite};
use std::array::from_fn;

/// The vertices that it is given have their own coordinates in `at`.
pub struct Space {
    to_device: Matrix,
    /// The modelling clipping volume, in the figure's coordinates.
    pub(super) own_planes: Vec<ExactPlane>,
    clip: Bounds,
    view_planes: [ExactPlane; 6],
}

impl Space {
    /// For modelling coordinates.
    pub fn of(instance: &Instance) -> Self {
        let own_planes = clipping::own_planes(instance).collect();
        Self { own_planes, ..Self::new(instance.to_device(), &instance.look.viewing) }
    }

    /// With no modelling clipping.
    pub fn new(to_device: Matrix, viewing: &Viewing) -> Self {
        let view_planes = viewing.clip_planes().map(|plane| plane.map(f64::from));
        Self { to_device, own_planes: Vec::new(), clip: viewing.padded_clip(), view_planes }
    }

    /// A point on the device, and the inverse of its w, unless it is clipped or not finite.
    #[inline(always)]
    pub fn place(&self, point: Point) -> Option<(Point, f32)> {
        let seen = self.seen(point)?;
        (self.own_planes.is_empty() || is_within(&self.own_planes, point)).then_some(seen)
    }

    /// Like [`Self::place`], but the point may be `margin` pixels beyond the sides of the view.
    #[inline]
    pub fn place_near(&self, point: Point, margin: f32) -> Option<Point> {
        let placed = project(&self.to_device, point);
        (is_in_view(&self.clip, placed, margin) && is_within(&self.own_planes, point))
            .then_some(placed.0)
    }

    /// See [`depth::is_square`].
    #[inline]
    pub(super) fn is_square(&self) -> bool {
        depth::is_square(&self.to_device)
    }

    /// Whether a box on the device is wholly to one side of the view.
    #[inline]
    pub fn is_beside(&self, Bounds { min, max }: &Bounds) -> bool {
        (0..2).any(|axis| max[axis] < self.clip.min[axis] || min[axis] > self.clip.max[axis])
    }

    /// Any point that is in front of the eye, on the device.
    pub fn unclipped(&self, point: Point) -> Option<Point> {
        let (at, inverse_w) = project(&self.to_device, point);
        (inverse_w > 0.0 && is_finite(&at)).then_some(at)
    }

    /// The depth of any point. What is behind the eye counts as nearest.
    pub fn depth(&self, point: Point) -> f32 {
        self.unclipped(point).map_or(self.clip.max[2], |at| at[2])
    }

    #[inline(always)]
    fn seen(&self, point: Point) -> Option<(Point, f32)> {
        let placed = project(&self.to_device, point);
        is_in_view(&self.clip, placed, 0.0).then_some(placed)
    }

    #[inline(always)]
    fn placed(&self, vertex: &Vertex) -> Option<Vertex> {
        let (at, inverse_w) = self.place(vertex.at)?;
        Some(Vertex { at, inverse_w, ..*vertex })
    }

    fn transformed(&self, node: ExactVertex) -> ExactVertex {
        let point = from_fn(|axis| node.at[axis] as f32);
        let at = match self.seen(point) {
            Some(_) => homogeneous(&self.to_device, point).map(f64::from),
            None => (self.to_device.cast::<f64>() * Vector4::from(node.at)).into(),
        };
        Node { at, ..node }
    }

    /// For a node that is inside the view's planes.
    fn landed(&self, node: &ExactVertex) -> Option<Vertex> {
        let single = node.at.map(|value| value as f32);
        let inverse_w = 1.0 / single[3];
        let mut at = from_fn(|axis| single[axis] * inverse_w);
        if !self.clip.contains(at) {
            let Bounds { min, max } = self.clip;
            at = from_fn(|axis| ((node.at[axis] / node.at[3]) as f32).clamp(min[axis], max[axis]));
        }
        (node.at[3] > 0.0 && is_finite(&at)).then(|| Vertex { at, inverse_w, ..lowered(node) })
    }

    #[inline(never)]
    fn clip_segment(&self, ends: [&Vertex; 2]) -> Option<[Vertex; 2]> {
        if !ends.iter().all(|end| is_finite(&end.at)) {
            return None;
        }
        self.view_segment(clip::segment(ends.map(widened), &self.own_planes)?)
    }

    fn view_segment(&self, ends: [ExactVertex; 2]) -> Option<[Vertex; 2]> {
        let [from, to] = clip::segment(ends.map(|end| self.transformed(end)), &self.view_planes)?;
        Some([self.landed(&from)?, self.landed(&to)?])
    }

    /// Gives what is visible of [`clipping::cut_outline`], and says whether there is such an outline.
    pub fn cut_outline(
        &self,
        corners: &[Vertex],
        ends: &[u32],
        mut emit: impl FnMut(&[Vertex]),
    ) -> bool {
        let Some(segments) = clipping::cut_outline(&self.own_planes, corners, ends) else {
            return false;
        };
        segments
            .into_iter()
            .filter_map(|ends| self.view_segment(ends))
            .for_each(|ends| emit(&ends));
        true
    }
}

#[inline]
fn lowered(node: &ExactVertex) -> Vertex {
    Vertex::carrying(node.carried.map(|value| value as f32))
}

/// The buffers that clipping needs.
#[derive(Default)]
pub struct Clipper {
    vertices: Vec<Vertex>,
    polygon: Polygon<[f64; 12]>,
}

impl Clipper {
    /// Gives each unbroken visible part of a polyline. A vertex that is not finite breaks it too.
    #[inline]
    pub fn polyline(
        &mut self,
        space: &Space,
        vertices: impl IntoIterator<Item = Vertex>,
        mut emit: impl FnMut(&[Vertex]),
    ) {
        let part = &mut self.vertices;
        let mut finish = |part: &mut Vec<Vertex>| {
            if part.len() > 1 {
                emit(part);
            }
            part.clear();
        };
        part.clear();
        let mut vertices = vertices.into_iter();
        let Some(mut last) = vertices.next() else { return };
        part.extend(space.placed(&last));
        for vertex in vertices {
            match space.placed(&vertex) {
                Some(placed) => {
                    if part.is_empty() {
                        part.extend(space.clip_segment([&last, &vertex]).map(|[entry, _]| entry));
                    }
                    part.push(placed);
                }
                None => {
                    if let Some([entry, exit]) = space.clip_segment([&last, &vertex]) {
                        if part.is_empty() {
                            part.push(entry);
                        }
                        part.push(exit);
                    }
                    finish(part);
                }
            }
            last = vertex;
        }
        finish(part);
    }

    /// The polygon on the device, if it needs no clipping.
    #[inline]
    pub fn whole_polygon(&mut self, space: &Space, corners: &[Vertex]) -> Option<&[Vertex]> {
        self.vertices.clear();
        for corner in corners {
            self.vertices.push(space.placed(corner)?);
        }
        Some(&self.vertices)
    }

    /// What is visible of a polygon with finite corners, and where its contours end.
    #[inline]
    pub fn polygon<'a>(
        &'a mut self,
        space: &Space,
        corners: &[Vertex],
        ends: &'a [u32],
    ) -> Option<(&'a [Vertex], &'a [u32])> {
        if self.whole_polygon(space, corners).is_some() {
            return Some((&self.vertices, ends));
        }
        let polygon = &mut self.polygon;
        polygon.set(corners.iter().map(widened), ends);
        polygon.clip(&space.own_planes);
        polygon.nodes.iter_mut().for_each(|node| *node = space.transformed(*node));
        polygon.clip(&space.view_planes);
        self.vertices.clear();
        for node in &polygon.nodes {
            self.vertices.push(space.landed(node)?);
        }
        (self.vertices.len() >= 3).then_some((&self.vertices, &polygon.ends))
    }
}
