//! Keeps wide edges whole on steep facets.
//!
//! A facet may climb faster than the flank of its edge rises, and would then hide it. So each edge
//! of such a facet gets a lining: an area of its colour and width that lies in the facet's plane.

use super::areas::side_shown;
use super::finish::{Finishes, paint_vertices};
use super::pens::Nib;
use super::{Drawing, Job, Projector};
use crate::traverse::rules::{depth, edges::shown_sides, facing::Facet};
use crate::traverse::{Figure, Look, Member, Paint, Shape, ShapeSink, Vertex};
use nalgebra::{Rotation2, Vector2};
use phigs_geometry::outline::clip::{Node, Polygon};
use phigs_geometry::outline::{join::to_side, polygon_normal};
use phigs_geometry::{Point, is_finite};
use phigs_model::{InteriorStyle, Pen};
use std::f32::consts::FRAC_PI_4;

/// A narrower edge, in pixels, loses less than half of one.
const NARROWEST: f32 = 2.5;

/// The width of the edges of `look`, if they may need linings.
#[inline]
pub fn lined_width(look: &Look) -> Option<f32> {
    if !(look.depth_tested && look.edge.shown) || look.is_shadow {
        return None;
    }
    let nib = Nib::new(look, Pen::Edge);
    (nib.dashes.is_none() && nib.width >= NARROWEST).then_some(nib.width)
}

/// Whether a figure is of facets that may show edges.
pub fn has_edges(figure: &Figure) -> bool {
    match figure {
        Figure::Area { has_edges, .. } => *has_edges,
        Figure::Facets(facets) => facets.edge_flags.is_empty() || facets.edge_flags.contains(&true),
        _ => false,
    }
}

impl Drawing<'_> {
    /// Gives `sink` the linings of a figure's edges. Only a depth buffer needs them.
    pub fn line_edges(&mut self, member: &Member, figure: Figure, sink: &mut dyn ShapeSink) {
        let Self { projector, job, finishes } = self;
        let Some(width) = lined_width(job.instance.look) else { return };
        let colour = job.instance.colour(member, Pen::Edge);
        // A translucent edge would be darker where it is lined.
        if colour[3] < 1.0 || !(has_edges(&figure) || job.instance.look.lines_only) {
            return;
        }
        let blank = Vertex::new([0.0; 3], colour);
        let mut line =
            |facet: Facet| projector.line_facet(job, finishes, &facet, blank, width, sink);
        match figure {
            Figure::Area { points, ends, .. } => line(Facet { points, ends, of: None }),
            Figure::Facets(facets) => Facet::for_each(facets, &mut Vec::new(), line),
            _ => {}
        }
    }
}

/// How the depth of a facet varies on the device.
struct Incline {
    slopes: Vector2<f32>,
    /// The least and greatest depth of its corners.
    range: [f32; 2],
}

impl Projector {
    /// `blank` has the colour of the edges.
    fn line_facet(
        &mut self,
        job: &Job,
        finishes: &Finishes,
        facet: &Facet,
        blank: Vertex,
        width: f32,
        sink: &mut dyn ShapeSink,
    ) {
        let look = job.instance.look;
        let Some(incline) = self.incline(job, facet) else { return };
        let [back, front] = incline.range;
        let rise = depth::rise(look, width);
        let is_steep = incline.slopes.amax() > depth::at_depth(rise, back);
        // The flank of its nearest edge covers all of a narrow facet.
        let is_broad = front - back > 0.5 * width * incline.slopes.norm();
        let is_filled = |side| {
            let style = look.side(side).interior.style;
            look.lines_only || matches!(style, InteriorStyle::Solid | InteriorStyle::Pattern)
        };
        let level_rises = depth::level_rises(Pen::Edge, job.space.is_square());
        if !is_broad
            || !is_steep && level_rises
            || !side_shown(facet, job, finishes).is_some_and(is_filled)
        {
            return;
        }
        // Beyond the facet there may be more of its plane, or something else in front. Twice the rise
        // of a flank suits a plane at 76 degrees, and comes through little.
        let incline =
            Incline { range: [back, front + width * depth::at_depth(rise, front)], ..incline };
        let (vertices, mut polygon) = (&mut self.outline, Polygon::default());
        for side in shown_sides(facet) {
            let ends = side.map(|end| Vertex { at: facet.points[end], ..blank });
            self.clipper.polyline(&job.space, ends, |part| {
                if !is_steep && part[0].at[2] != part[1].at[2] {
                    return;
                }
                incline.lay([part[0].at, part[1].at], width, &mut polygon);
                let placed = |node: &Node<()>| [0, 1, 2].map(|axis| node.at[axis] as f32);
                vertices.clear();
                vertices.extend(polygon.nodes.iter().map(|it| Vertex { at: placed(it), ..blank }));
                if vertices.len() < 3 {
                    return;
                }
                let paint = &match &job.unlit {
                    Some(shader) => {
                        paint_vertices(shader, vertices, |vertex| vertex.at[2]);
                        Paint::Smooth
                    }
                    None => Paint::Flat(blank.colour),
                };
                let ends = &polygon.ends;
                sink.draw(Pen::Edge, Shape::Polygon { vertices, ends, convex: true, paint });
            });
        }
    }

    /// That of what is in view of a facet, unless it is seen edge on.
    fn incline(&mut self, job: &Job, facet: &Facet) -> Option<Incline> {
        if facet.points.len() < 3 || !facet.points.iter().all(is_finite) {
            return None;
        }
        self.corners.clear();
        self.corners.extend(facet.points.iter().map(|&at| Vertex { at, ..Vertex::default() }));
        let (vertices, ends) = self.clipper.polygon(&job.space, &self.corners, facet.ends)?;
        self.points.clear();
        self.points.extend(vertices.iter().map(|vertex| vertex.at));
        let normal = polygon_normal(&self.points[..*ends.first()? as usize]);
        let slopes = (-normal.xy() / normal.z).cast::<f32>();
        let range = (self.points.iter())
            .fold([f32::MAX, f32::MIN], |[back, front], at| [back.min(at[2]), front.max(at[2])]);
        slopes.sum().is_finite().then_some(Incline { slopes, range })
    }
}

impl Incline {
    /// Makes `polygon` the lining of the edge between `ends`. It keeps to the range of depths.
    fn lay(&self, ends: [Point; 2], width: f32, polygon: &mut Polygon<()>) {
        let [from, to] = ends.map(|[x, y, _]| [x, y]);
        // The hair keeps it within the pixels of the edge itself.
        let left = Vector2::from(to_side(from, to, width - 1.0 / 32.0).unwrap_or_default());
        let corners = [0, 1].into_iter().flat_map(|end| {
            (0..5).map(move |step| {
                let offset = Rotation2::new((4 * end + step) as f32 * FRAC_PI_4) * left;
                let [x, y, z] = ends[end];
                let at = [x + offset.x, y + offset.y, z + self.slopes.dot(&offset), 1.0];
                Node { at: at.map(f64::from), carried: () }
            })
        });
        let [back, front] = self.range.map(f64::from);
        polygon.set(corners, &[10]);
        polygon.clip(&[[0.0, 0.0, 1.0, -back], [0.0, 0.0, -1.0, front]]);
    }
}
