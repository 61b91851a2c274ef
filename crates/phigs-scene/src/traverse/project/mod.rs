//! From figures to shapes: clipping, and the geometry and colour that attributes ask for.

mod areas;
mod cells;
mod corners;
mod edges;
mod finish;
mod interior;
mod lettering;
mod lines;
mod linings;
mod markers;
mod outlines;
mod pens;
mod space;
mod text;

pub use finish::paint_vertices;
pub use lettering::{TextLayout, text_box};
pub(super) use linings::{has_edges, lined_width};
pub use pens::{dot_size, marker_size, solid_width};
pub use space::{Clipper, Space};
pub use text::ANNOTATION_STYLES;

use super::rules::{edges::Edges, facing::Facet};
use super::shade::Shader;
use super::{Figure, Instance, Letter, Member, ShapeSink, Vertex, figures};
use finish::Finishes;
use lines::Stroker;
use phigs_geometry::Point;
use phigs_geometry::outline::{Crossing, hatch::Hatcher};
use phigs_host::memory;
use std::sync::Arc;

/// Keeps its buffers from one primitive to the next.
#[derive(Default)]
pub struct Projector {
    clipper: Clipper,
    stroker: Stroker,
    hatcher: Hatcher<Crossing>,
    /// Lines of one colour need only their ends' places, which is quicker.
    flat_hatcher: Hatcher<Point>,
    /// A facet's corners, in modelling coordinates.
    corners: Vec<Vertex>,
    points: Vec<Point>,
    /// The corners of a marker or a lining, on the device.
    outline: Vec<Vertex>,
    letters: Vec<Letter>,
    edges: Edges,
    pattern: cells::LastPattern,
}

/// What all the members of an instance share.
struct Job<'a> {
    instance: &'a Instance<'a>,
    space: Space,
    /// For depth cueing and colour mapping.
    unlit: Option<Arc<Shader>>,
    /// The one that is being drawn.
    member: Option<Member>,
}

impl Projector {
    /// Gives `sink` the shapes of `members`, which belong to `instance`, in order. Before each
    /// member's shapes it calls `begin` on the sink.
    pub fn project<'a, S: ShapeSink>(
        &mut self,
        instance: &Instance,
        members: impl IntoIterator<Item = &'a Member>,
        sink: &mut S,
    ) {
        let mut drawing = self.start(instance);
        for member in members {
            sink.begin(member);
            figures(instance, member, &mut |figure| drawing.draw(member, figure, sink));
        }
    }

    /// For a caller that has its own way with some of an instance's figures.
    pub fn start<'a>(&'a mut self, instance: &'a Instance<'a>) -> Drawing<'a> {
        let unlit = Shader::for_unlit(instance.look, instance.tables).map(Arc::new);
        let job = Job { instance, space: Space::of(instance), unlit, member: None };
        Drawing { projector: self, job, finishes: Finishes::default() }
    }
}

/// A projector at work on one instance.
pub struct Drawing<'a> {
    projector: &'a mut Projector,
    job: Job<'a>,
    finishes: Finishes,
}

impl Drawing<'_> {
    /// Gives `sink` the shapes of one of `member`'s figures.
    pub fn draw(&mut self, member: &Member, figure: Figure, sink: &mut dyn ShapeSink) {
        let Self { projector, job, finishes } = self;
        let look = job.instance.look;
        job.member = Some(*member);
        if look.viewing.clip.is_empty() {
            return;
        }
        if let Figure::Polyline { points, .. }
        | Figure::Markers(points)
        | Figure::Area { points, .. } = figure
        {
            // The buffers of clipping and colouring each hold all of its vertices.
            memory::room_for(points.len(), memory::Work::Shape);
        }
        match figure {
            Figure::Polyline { pen, points, colours } => {
                projector.polyline(job, member, pen, points, colours, sink);
            }
            Figure::Markers(_) | Figure::Annotation(_) if look.is_shadow => {}
            Figure::Markers(points) => projector.markers(job, member, points, sink),
            Figure::Text(text) => projector.text(job, member, text, sink),
            Figure::Annotation(annotation) => projector.annotation(job, member, annotation, sink),
            Figure::Cells(array) => projector.cell_array(job, member, array, sink),
            Figure::Area { points, ends, .. } if look.lines_only => {
                if projector.mask(job, finishes, &Facet { points, ends, of: None }, sink, |_| {}) {
                    projector.area_edges(job, member, points, ends, sink);
                }
            }
            Figure::Facets(facets) if look.lines_only => {
                projector.silhouette(job, finishes, member, facets, sink);
                projector.facet_edges(job, finishes, member, facets, sink);
            }
            Figure::Area { points, ends, has_edges } => {
                let shown = projector.area(job, finishes, member, points, ends, sink);
                if shown && has_edges && look.edge.shown {
                    projector.area_edges(job, member, points, ends, sink);
                }
            }
            Figure::Facets(facets) => {
                projector.facets(job, finishes, member, facets, sink);
                if look.edge.shown {
                    projector.facet_edges(job, finishes, member, facets, sink);
                }
            }
        }
    }
}
