//! Markers. One is drawn whole if its position is visible, and otherwise not at all.

use super::finish::paint_vertices;
use super::{Job, Projector, pens};
use crate::traverse::rules::depth;
use crate::traverse::rules::markers::{Snapped, pixel_centre};
use crate::traverse::{Member, Paint, Shape, ShapeSink, Vertex};
use phigs_geometry::outline::marker::{Marker, Symbol};
use phigs_geometry::{Point, Point2};
use phigs_model::{Pen, split_at_ends};

/// Positions are taken in groups, so that memory does not grow with the element.
const GROUP: usize = 256;

impl Projector {
    pub(super) fn markers(
        &mut self,
        job: &Job,
        member: &Member,
        points: &[Point],
        sink: &mut dyn ShapeSink,
    ) {
        let (look, colour) = (job.instance.look, job.instance.colour(member, Pen::Marker));
        let snapped = Snapped::of(look).filter(|_| sink.has_pixels());
        let ((marker, size), width) = match snapped {
            Some(it) => ((Marker::new(it.marker_type(), it.size()), it.size()), it.width()),
            None => (pens::marker(look), look.viewing.device.nominal),
        };
        let rise = depth::marker_rise(look, job.space.is_square());
        let (centres, outline) = (&mut self.corners, &mut self.outline);
        for group in points.chunks(GROUP) {
            let placed = group.iter().filter_map(|&point| job.space.place(point));
            centres.clear();
            centres.extend(
                placed.map(|(at, inverse_w)| Vertex { inverse_w, ..Vertex::new(at, colour) }),
            );
            for centre in centres.iter_mut().filter(|_| snapped.is_some()) {
                centre.at = pixel_centre(centre.at, &look.viewing.clip);
            }
            if let Some(shader) = &job.unlit {
                paint_vertices(shader, centres, |vertex| vertex.at[2]);
            }
            centres.iter_mut().for_each(|it| it.at[2] += depth::at_depth(rise, it.at[2]));
            if let Marker::Disc = marker {
                if !centres.is_empty() {
                    sink.draw(Pen::Marker, Shape::Dots { vertices: centres, size });
                }
                continue;
            }
            for centre in centres.iter() {
                draw(marker, centre, [size, width], outline, sink);
            }
        }
    }
}

/// One marker that is not a disc. `width` is that of its strokes.
#[inline]
fn draw(
    marker: Marker,
    centre: &Vertex,
    [size, width]: [f32; 2],
    outline: &mut Vec<Vertex>,
    sink: &mut dyn ShapeSink,
) {
    let mut stroke = |points: &[Point2]| {
        let vertices = around(centre, points, size, outline);
        sink.draw(Pen::Marker, Shape::Line { vertices, width });
    };
    let (corners, ends, convex) = match marker {
        Marker::Disc => return,
        Marker::Strokes(strokes) => return strokes.iter().copied().for_each(stroke),
        Marker::Ring(ring) => return stroke(ring),
        Marker::Symbol(Symbol { points, ends, filled: false }) => {
            return split_at_ends(points, ends).filter(|it| it.len() > 1).for_each(stroke);
        }
        Marker::Symbol(Symbol { points, ends, filled: true }) => (&points[..], &ends[..], false),
        Marker::Filled(corners) => (corners, &[corners.len() as u32][..], true),
    };
    let (vertices, paint) = (around(centre, corners, size, outline), &Paint::Flat(centre.colour));
    sink.draw(Pen::Marker, Shape::Polygon { vertices, ends, convex, paint });
}

#[inline]
fn around<'a>(
    centre: &Vertex,
    offsets: &[Point2],
    size: f32,
    vertices: &'a mut Vec<Vertex>,
) -> &'a [Vertex] {
    let ([x, y, z], radius) = (centre.at, size / 2.0);
    let vertex =
        |[right, up]: &Point2| Vertex { at: [x + right * radius, y + up * radius, z], ..*centre };
    vertices.clear();
    vertices.extend(offsets.iter().map(vertex));
    vertices
}
