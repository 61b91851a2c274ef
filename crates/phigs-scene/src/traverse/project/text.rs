//! Text and annotation text.

use super::finish::paint_vertices;
use super::pens::Nib;
use super::space::Space;
use super::{Job, Projector, TextLayout};
use crate::traverse::rules::glyphs;
use crate::traverse::{Letter, Member, Paint, Shape, ShapeSink, Vertex};
use phigs_geometry::{Bounds, Point};
use phigs_host::memory;
use phigs_model::{Annotation, Pen, Text, TextKind};

/// Letters are given in groups, so that memory does not grow with the text.
const GROUP: usize = 256;

const UNCONNECTED: i32 = 1;
/// The annotation style that draws a line from the reference point.
const LEAD_LINE: i32 = 2;
pub const ANNOTATION_STYLES: [i32; 2] = [UNCONNECTED, LEAD_LINE];

impl Projector {
    pub(super) fn text(
        &mut self,
        job: &Job,
        member: &Member,
        text: &Text,
        sink: &mut dyn ShapeSink,
    ) {
        let layout = TextLayout::of(text, job.instance.look);
        self.write(job, &job.space, member, &layout, sink);
    }

    /// Nothing is drawn if the reference point is clipped.
    pub(super) fn annotation(
        &mut self,
        job: &Job,
        member: &Member,
        annotation: &Annotation,
        sink: &mut dyn ShapeSink,
    ) {
        let (instance, look) = (job.instance, job.instance.look);
        let Some(([.., depth], _)) = job.space.place(annotation.reference) else { return };
        // Normalized projection coordinates may be too coarse in z, so the device's depth is kept.
        let ([x, y, _], [right, up, out]) =
            (instance.npc_of(annotation.reference), annotation.offset);
        let reference = [x, y, depth];
        let position = [x + right, y + up, depth + look.viewing.device.depths.stretched(out)];
        let space = Space::new(look.viewing.npc_to_device, &look.viewing);
        if look.annotation_style == LEAD_LINE {
            let (colour, nib) =
                (instance.colour(member, Pen::Line), &mut Nib::new(look, Pen::Line));
            self.plain_line(job, &space, [reference, position], colour, nib, sink);
        }
        let lettering = &look.lettering[TextKind::Annotation as usize];
        let layout = TextLayout::new(&annotation.bytes, &look.text, lettering).at(position);
        if instance.is_below_threshold(lettering.height) && !annotation.bytes.is_empty() {
            let (colour, nib) =
                (instance.colour(member, Pen::Text), &mut Nib::new(look, Pen::Text));
            let ring = layout.corners().into_iter().cycle().take(5);
            return self.plain_line(job, &space, ring, colour, nib, sink);
        }
        self.write(job, &space, member, &layout, sink);
    }

    fn write(
        &mut self,
        job: &Job,
        space: &Space,
        member: &Member,
        layout: &TextLayout,
        sink: &mut dyn ShapeSink,
    ) {
        let (look, colour) = (job.instance.look, job.instance.colour(member, Pen::Text));
        let colour_at = |at: Point| {
            let mut vertex = [Vertex::new(at, colour)];
            if let Some(shader) = &job.unlit {
                paint_vertices(shader, &mut vertex, |vertex| vertex.at[2]);
            }
            vertex[0].colour
        };
        let [lower_left, lower_right, _, upper_left] = layout.corners();
        let mut text_box = match [lower_left, lower_right, upper_left].map(|at| space.unclipped(at))
        {
            [Some(a), Some(b), Some(c)] => Some([a, b, c]),
            _ => None,
        };
        // Only a text of which something is in view has a box.
        let mut draw = |shape: Shape| {
            if let Some(corners) = text_box.take() {
                sink.draw(Pen::Text, Shape::TextBox(corners));
            }
            sink.draw(Pen::Text, shape);
        };
        let Self { clipper, letters, .. } = self;
        letters.clear();
        layout.for_each_glyph(|character, glyph, frame| {
            // A shadow is one area, which darkens a pixel only once.
            if let [Some(a), Some(b), Some(c), Some(d)] =
                frame.map(|corner| space.place_near(corner, glyphs::MARGIN))
                && glyphs::is_undistorted(&[a, b, c, d])
                && !look.is_shadow
            {
                let frame = [a, b, c, d];
                if !space.is_beside(&Bounds::around(&frame)) {
                    letters.push(Letter { character, glyph, frame, colour: colour_at(a) });
                }
            } else if let Some((vertices, ends)) = glyphs::clipped(clipper, space, glyph, frame) {
                let paint = &Paint::Flat(colour_at(vertices[0].at));
                draw(Shape::Polygon { vertices, ends, convex: false, paint });
            }
            if letters.len() == GROUP {
                memory::check();
                draw(Shape::Letters(&letters[..]));
                letters.clear();
            }
        });
        if !letters.is_empty() {
            draw(Shape::Letters(&letters[..]));
        }
    }
}
