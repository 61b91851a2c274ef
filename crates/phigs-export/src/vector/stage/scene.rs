//! The shapes of a picture, before anything is hidden.

use super::blend::Blend;
use super::convex::{self, Convex, Linear, Place};
use super::part::{Depth, Part};
use crate::vector::sheet::Ink;
use phigs_geometry::Point;
use phigs_scene::traverse::Letter;

/// Shapes that share a depth buffer.
#[derive(Default)]
pub struct Scene {
    pub surfaces: Vec<Surface>,
    pub segments: Vec<Segment>,
    /// What earlier scenes have left in the depth buffer.
    pub remains: Vec<Part>,
}

/// A stretch of the traversal in which depth is tested throughout, or not at all. Groups are drawn
/// one after the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub number: u32,
    pub depth_tested: bool,
}

/// Where a shape comes in the traversal.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub group: Group,
    /// Counts all shapes.
    pub rank: u32,
    /// The gap in depth within which it lies in the plane of another shape.
    pub tie: f32,
}

/// An area that is painted once, even where its parts overlap.
pub struct Surface {
    pub origin: Origin,
    pub parts: Vec<Part>,
    pub outline: Outline,
    pub finish: Finish,
    pub opaque: bool,
    /// Whether some of it has been found to be hidden.
    pub is_overlapped: bool,
}

/// What to fill when none of a surface is cut away.
pub enum Outline {
    Parts,
    /// One anticlockwise contour.
    Simple(Vec<Place>),
    OddEven(Vec<Vec<Place>>),
    /// Like `OddEven`, and the only part is the box round it, which hides nothing.
    Boxed(Vec<Vec<Place>>),
    /// Text, whose only part is the polygon round it.
    Letters(Vec<Letter>),
}

/// How a surface gets its colour on the page.
pub enum Finish {
    Flat(Ink),
    Varying(Technique, Box<Blend>),
    /// The format cannot express it, so the rasteriser's picture is laid over it at the end.
    Rasterised,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Technique {
    /// Interpolated colours, on a mesh that is fine enough for any painter.
    Shaded,
    /// A fill for each cell.
    Tiled,
    /// Its cells, as an image.
    Placed,
    /// An image that it shares with its neighbours, worked out pixel by pixel.
    Painted,
}

/// A piece of a line, or a dot if its ends are the same.
#[derive(Clone, Copy)]
pub struct Segment {
    pub origin: Origin,
    pub ends: [Point; 2],
    pub inks: [Ink; 2],
    pub width: f32,
    /// Whether it is an edge, which the next facet may well have too.
    pub is_edge: bool,
}

impl Scene {
    /// How many pieces it has. A segment counts as half of one.
    pub fn weight(&self) -> usize {
        let parts: usize = self.surfaces.iter().map(|surface| surface.parts.len()).sum();
        parts + self.remains.len() + self.segments.len() / 2
    }
}

impl Finish {
    /// Whether one surface could have both.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flat(ink), Self::Flat(other)) => ink == other,
            (Self::Rasterised, Self::Rasterised) => true,
            _ => false,
        }
    }
}

impl Surface {
    /// One of its corners.
    pub fn place(&self) -> Place {
        self.parts.first().and_then(|part| part.corners.first()).copied().unwrap_or_default()
    }

    pub fn is_painted(&self) -> bool {
        matches!(self.finish, Finish::Varying(Technique::Painted, _))
    }

    pub fn is_text(&self) -> bool {
        matches!(self.outline, Outline::Letters(_))
    }

    pub fn is_rasterised(&self) -> bool {
        matches!(self.finish, Finish::Rasterised)
    }

    /// Whether nothing behind its parts need be drawn.
    pub fn hides(&self) -> bool {
        (self.opaque || self.is_rasterised()) && !matches!(self.outline, Outline::Boxed(_))
    }
}

impl Segment {
    #[inline]
    pub fn places(&self) -> [Place; 2] {
        [place_of(self.ends[0]), place_of(self.ends[1])]
    }

    #[inline]
    pub fn radius(&self) -> f64 {
        f64::from(self.width) / 2.0
    }

    /// The stretch between two shares of its length.
    pub fn stretch(&self, shares: [f64; 2]) -> Self {
        if shares == [0.0, 1.0] {
            return *self;
        }
        let mix = |a: f64, b: f64, share: f64| (1.0 - share) * a + share * b;
        let ([from, to], [first, last]) = (self.ends, self.inks);
        Self {
            ends: shares.map(|at| [0, 1, 2].map(|i| mix(from[i].into(), to[i].into(), at) as f32)),
            inks: shares.map(|at| {
                [0, 1, 2, 3].map(|i| (mix(first[i].into(), last[i].into(), at) + 0.5) as u8)
            }),
            ..*self
        }
    }

    /// Whether all that it covers is between two corners.
    #[inline]
    pub fn is_within(&self, [min, max]: [Place; 2]) -> bool {
        let holds = |axis: usize, at: f64| {
            at - self.radius() >= min[axis] && at + self.radius() <= max[axis]
        };
        self.places().iter().all(|place| holds(0, place[0]) && holds(1, place[1]))
    }

    /// The stretch whose middle is between two corners.
    pub fn within(&self, limits: [Place; 2]) -> Option<Self> {
        let limits = convex::rectangle(limits);
        let sides = convex::sides(&limits).map(|side| side + convex::SLIVER);
        convex::stretch_within(self.places(), sides).map(|shares| self.stretch(shares))
    }

    /// Its depth along its middle, where it spreads by `reach`.
    pub fn depth(&self, reach: f64) -> Depth {
        let ([from, to], [first, last]) = (self.places(), self.ends.map(|end| f64::from(end[2])));
        let step = convex::between(from, to);
        let plane = match convex::length(step) {
            // Seen from its end, it shows the nearer one.
            ..0.01 => Linear::constant(first.max(last)),
            length => {
                Linear::rising(step.map(|part| part * (last - first) / length.powi(2)), from, first)
            }
        };
        Depth::new(plane, reach, self.origin)
    }

    /// The area that it covers.
    pub fn capsule(&self) -> Part {
        let arcs = (2.0 + 3.0 * self.radius().sqrt()).min(48.0) as u32;
        self.part(convex::capsule(self.places(), self.radius(), arcs))
    }

    /// A rectangle round the area that it covers.
    pub fn band(&self) -> Part {
        self.part(convex::band(self.places(), self.radius()))
    }

    fn part(&self, corners: Convex) -> Part {
        Part { corners, depth: self.depth(self.radius()) }
    }
}

#[inline]
pub fn place_of([x, y, _]: Point) -> Place {
    [x.into(), y.into()]
}
