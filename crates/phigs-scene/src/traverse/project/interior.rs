//! The interior styles: hollow, solid, pattern and hatch.

use super::cells::{cell_paint, map_pattern};
use super::finish::paint_vertices;
use super::pens::Nib;
use super::space::Space;
use super::{Job, Projector};
use crate::traverse::rules::facing::Facet;
use crate::traverse::shade::Shader;
use crate::traverse::{Paint, Shape, ShapeSink, Vertex};
use phigs_geometry::is_finite;
use phigs_geometry::outline::{Crossing, for_each_triangle, is_convex, rings};
use phigs_model::{InteriorBundle, InteriorStyle, Pen};
use std::{convert::identity, sync::Arc};

/// What the corners' colours stand for.
#[derive(Clone, Copy)]
pub(super) enum Colouring<'a> {
    /// They are final, and all the same.
    Flat,
    /// They are final.
    Smooth,
    /// They have yet to be painted, pixel by pixel.
    Shaded(&'a Arc<Shader>),
}

pub(super) struct Interior<'a> {
    pub bundle: &'a InteriorBundle,
    pub colouring: Colouring<'a>,
    /// Whether what the corners carry may not lie in one plane.
    pub varies: bool,
    /// If it is painted at its vertices and its sides may cross, the shader and the corners as they
    /// were before. A crossing is painted like any other vertex.
    pub unpainted: Option<(&'a Shader, Vec<Vertex>)>,
}

impl Interior<'_> {
    /// A corner of one of its triangles.
    #[inline]
    fn vertex(&self, job: &Job, corners: &[Vertex], at: Crossing) -> Vertex {
        let Some((shader, unpainted)) = self.unpainted.as_ref().filter(|_| at.from != at.to) else {
            return Vertex::on(corners, at);
        };
        let mut crossing = [Vertex::on(unpainted, at)];
        paint_vertices(shader, &mut crossing, |vertex| job.space.depth(vertex.at));
        crossing[0]
    }

    fn shader(&self) -> Option<&Arc<Shader>> {
        match self.colouring {
            Colouring::Shaded(shader) => Some(shader),
            Colouring::Flat | Colouring::Smooth => None,
        }
    }
}

impl Projector {
    /// An area with a corner that is not finite has no inside, though it has some of an outline.
    #[inline]
    pub(super) fn interior(
        &mut self,
        job: &Job,
        facet: &Facet,
        corners: &mut [Vertex],
        interior: &Interior,
        sink: &mut dyn ShapeSink,
    ) {
        let (style, sound) = (interior.bundle.style, facet.points.iter().all(is_finite));
        let paint = match (style, interior.colouring) {
            (InteriorStyle::Hollow, _) => {
                return self.hollow(job, corners, facet.ends, interior, sink);
            }
            _ if !sound => return,
            (InteriorStyle::Hatch, _) => {
                // The lines take the colours that a solid interior would have.
                let is_cut_up = interior.varies
                    && for_each_triangle(facet.points, facet.ends, |triangle| {
                        let triangle = triangle.map(|at| interior.vertex(job, corners, at));
                        self.hatch(job, &triangle, &[3], interior, sink);
                    });
                if !is_cut_up {
                    self.hatch(job, corners, facet.ends, interior, sink);
                }
                return;
            }
            (InteriorStyle::Pattern, _) => {
                let image = self.pattern.image(job.instance, interior.bundle.style_index);
                let run = &job.instance.item.run;
                let own = job.member.map(|member| run.own_points(&member, facet.points));
                map_pattern(
                    job.instance.look,
                    own.as_deref().unwrap_or(facet.points),
                    &image,
                    corners,
                );
                cell_paint(image, true, interior.shader())
            }
            (_, Colouring::Flat) => Paint::Flat(corners[0].colour),
            (_, Colouring::Smooth) => Paint::Smooth,
            (_, Colouring::Shaded(shader)) => Paint::Computed(shader.clone()),
        };
        let convex = facet.ends.len() == 1 && is_convex(facet.points);
        if interior.varies && corners.len() > 3 {
            if convex && let Some(vertices) = self.clipper.whole_polygon(&job.space, corners) {
                let (ends, paint) = (facet.ends, &paint);
                return sink.draw(Pen::Interior, Shape::Polygon { vertices, ends, convex, paint });
            }
            // Triangles are made before clipping, so that colours stay put as the view moves.
            if for_each_triangle(facet.points, facet.ends, |triangle| {
                let triangle = triangle.map(|at| interior.vertex(job, corners, at));
                self.fill(&job.space, &triangle, &[3], true, &paint, sink);
            }) {
                return;
            }
        }
        self.fill(&job.space, corners, facet.ends, convex, &paint, sink);
    }

    #[inline]
    pub(super) fn fill(
        &mut self,
        space: &Space,
        corners: &[Vertex],
        ends: &[u32],
        convex: bool,
        paint: &Paint,
        sink: &mut dyn ShapeSink,
    ) {
        if let Some((vertices, ends)) = self.clipper.polygon(space, corners, ends) {
            sink.draw(Pen::Interior, Shape::Polygon { vertices, ends, convex, paint });
        }
    }

    fn hollow(
        &mut self,
        job: &Job,
        corners: &[Vertex],
        ends: &[u32],
        interior: &Interior,
        sink: &mut dyn ShapeSink,
    ) {
        let (look, shader) = (job.instance.look, interior.shader().map(Arc::as_ref));
        let nib = &mut Nib::new(look, Pen::Interior);
        let mut stroke = |part: &[Vertex]| self.stroker.stroke(part, nib, shader, sink);
        if !look.is_shadow && job.space.cut_outline(corners, ends, &mut stroke) {
            return;
        }
        for closed in rings(corners, ends) {
            self.clipper.polyline(&job.space, closed, &mut stroke);
        }
    }

    fn hatch(
        &mut self,
        job: &Job,
        corners: &[Vertex],
        ends: &[u32],
        interior: &Interior,
        sink: &mut dyn ShapeSink,
    ) {
        let Some((vertices, ends)) = self.clipper.polygon(&job.space, corners, ends) else {
            return;
        };
        let (look, shader) = (job.instance.look, interior.shader().map(Arc::as_ref));
        let (nib, style) = (&mut Nib::new(look, Pen::Interior), interior.bundle.style_index);
        let point = |index: usize| [vertices[index].at[0], vertices[index].at[1]];
        let (nominal, colour) = (look.viewing.device.nominal, corners[0].colour);
        let mut stroke = |from, to| self.stroker.stroke(&[from, to], nib, shader, sink);
        if let Colouring::Flat = interior.colouring {
            let end_at = |crossing| Vertex::on(vertices, crossing).at;
            self.flat_hatcher.hatch(style, nominal, point, ends, end_at, |from, to| {
                stroke(Vertex::new(from, colour), Vertex::new(to, colour));
            });
        } else {
            self.hatcher.hatch(style, nominal, point, ends, identity, |from, to| {
                stroke(Vertex::on(vertices, from), Vertex::on(vertices, to));
            });
        }
    }
}
