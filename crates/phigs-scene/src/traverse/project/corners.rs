//! Wide polylines whose joins or ends are not round. They are drawn as areas, so every format has
//! them, and hides them, with no more code.

use crate::traverse::rules::depth;
use crate::traverse::{Look, Paint, Shape, ShapeSink, Vertex};
use phigs_geometry::Point2;
use phigs_geometry::outline::join::{to_side, wedge};
use phigs_model::{LineCap, LineJoin, Pen};

/// The ends of a line that is thinner than this, in pixels, look the same in any shape.
const THINNEST: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct LineShape {
    join: LineJoin,
    pub cap: LineCap,
    width: f32,
    /// What the sides of a round line would be raised by, at the back and at the front.
    lift: [f32; 2],
}

impl LineShape {
    #[inline]
    pub fn of(look: &Look, width: f32) -> Option<Self> {
        let (join, cap) = look.line_shape;
        let is_round = (join, cap) == (LineJoin::Round, LineCap::Round);
        (!is_round && width >= THINNEST).then(|| Self {
            join,
            cap,
            width,
            lift: depth::rise(look, width).map(|rise| rise * depth::flank(0.5 * width)),
        })
    }

    /// The end of a dash within a line. The gaps allow for ends that jut out, and a dot is all end.
    pub fn dash_cap(&self) -> LineCap {
        if self.cap == LineCap::Round { LineCap::Round } else { LineCap::Square }
    }

    /// A line that ends where it began has a join there, and no `caps`.
    pub fn draw(&self, vertices: &[Vertex], caps: [LineCap; 2], sink: &mut dyn ShapeSink) {
        // As with round lines, a level one ties exactly with what is level with it.
        let is_level = vertices.iter().all(|vertex| vertex.at[2] == vertices[0].at[2]);
        Self { lift: if is_level { [0.0; 2] } else { self.lift }, ..*self }
            .pieces(vertices, caps, sink);
    }

    fn pieces(&self, vertices: &[Vertex], caps: [LineCap; 2], sink: &mut dyn ShapeSink) {
        let place = |vertex: &Vertex| [vertex.at[0], vertex.at[1]];
        let mut segments = vertices.array_windows().filter_map(|[from, to]| {
            Some((from, to, to_side(place(from), place(to), self.width)?))
        });
        let Some(first) = segments.next() else { return };
        let mut last = first;
        self.band(first, sink);
        for segment in segments {
            self.corner(segment.0, [last.2, segment.2], sink);
            self.band(segment, sink);
            last = segment;
        }
        if first.0.at == last.1.at {
            return self.corner(first.0, [last.2, first.2], sink);
        }
        self.end(first.0, first.2.map(|it| -it), caps[0], sink);
        self.end(last.1, last.2, caps[1], sink);
    }

    fn band(&self, (from, to, [x, y]): (&Vertex, &Vertex, Point2), sink: &mut dyn ShapeSink) {
        self.fill([(from, [x, y]), (from, [-x, -y]), (to, [-x, -y]), (to, [x, y])], sink);
    }

    fn corner(&self, at: &Vertex, [before, after]: [Point2; 2], sink: &mut dyn ShapeSink) {
        if self.join == LineJoin::Round {
            return self.disc(at, sink);
        }
        let [start, tip, end] = wedge(before, after, self.join == LineJoin::Mitre);
        self.fill([[0.0; 2], start, tip, end].map(|offset| (at, offset)), sink);
    }

    /// `[x, y]` is to the left of someone who leaves the line by this end.
    fn end(&self, at: &Vertex, [x, y]: Point2, cap: LineCap, sink: &mut dyn ShapeSink) {
        match cap {
            LineCap::Flat => {}
            LineCap::Round => self.disc(at, sink),
            LineCap::Square => {
                let corners = [[x, y], [-x, -y], [y - x, -x - y], [y + x, y - x]];
                self.fill(corners.map(|offset| (at, offset)), sink);
            }
        }
    }

    fn disc(&self, at: &Vertex, sink: &mut dyn ShapeSink) {
        sink.draw(Pen::Line, Shape::Dots { vertices: &[*at], size: self.width });
    }

    fn fill(&self, corners: [(&Vertex, Point2); 4], sink: &mut dyn ShapeSink) {
        let vertices = &corners.map(|(vertex, [across, up])| {
            let [x, y, z] = vertex.at;
            Vertex { at: [x + across, y + up, z + depth::at_depth(self.lift, z)], ..*vertex }
        });
        let colour = vertices[0].colour;
        let paint = &if colour == vertices[2].colour { Paint::Flat(colour) } else { Paint::Smooth };
        sink.draw(Pen::Line, Shape::Polygon { vertices, ends: &[4], convex: true, paint });
    }
}
