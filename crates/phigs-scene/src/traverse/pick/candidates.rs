//! Chooses among the shapes in the aperture.
//!
//! Lines, markers and text are hard to hit, so the closest that can be seen is chosen, even over an
//! area right under the pointer. Areas are easy to hit, so one that is only near is a last resort.

use crate::traverse::rules::depth::{self, Ties};
use crate::traverse::{Paint, Shape, Vertex};
use nalgebra::{Vector2, Vector3};
use phigs_geometry::outline::{contours, polygon_normal, sides};
use phigs_geometry::{Point, Point2};
use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub struct Source {
    /// Its layer, item and batch.
    pub place: [usize; 3],
    pub ordinal: u16,
    pub sequence: u32,
    pub depth_tested: bool,
    /// What is added to its depths.
    pub shift: f32,
    /// What is added besides, at the back and at the front, if it is a marker.
    pub rise: [f32; 2],
    pub ties: Ties,
}

#[derive(Clone, Copy)]
struct Candidate {
    source: Source,
    /// Its point closest to the pointer.
    at: Point,
    /// In whole pixels, so that depth decides between those that are about as close.
    gap: u32,
    /// How its depth changes with x and y.
    slopes: Point2,
}

impl Candidate {
    /// The caps of one item share a number, so their own items decide between them.
    fn order(&self) -> (usize, u32, usize) {
        (self.source.place[0], self.source.sequence, self.source.place[1])
    }

    /// Which would be seen if both covered this one's pixel, and nothing else did.
    fn over(&self, other: &Self) -> Ordering {
        let [dx, dy] = other.slopes;
        let under = other.at[2] + dx * (self.at[0] - other.at[0]) + dy * (self.at[1] - other.at[1]);
        let lift = |of: &Self| of.source.shift + depth::at_depth(of.source.rise, of.at[2]);
        let gap = (self.at[2] - under) + (lift(self) - lift(other));
        let [own, others] = [self, other].map(|of| of.source.ties.at_slope(of.slopes));
        let tested = self.source.depth_tested && other.source.depth_tested;
        if tested && gap.abs() > own.max(others).max(0.5 * depth::STEP) {
            gap.total_cmp(&0.0)
        } else {
            self.order().cmp(&other.order())
        }
    }

    fn better(&self, other: &Self) -> Ordering {
        other.gap.cmp(&self.gap).then_with(|| self.over(other))
    }

    /// As the rasteriser draws an area, so that the lines on it are seen.
    fn sunk(mut self) -> Self {
        self.at[2] -= depth::sinking(self.slopes, depth::THIN_CLEARANCE);
        self
    }
}

pub struct Candidates {
    pub at: Point2,
    pub aperture: f32,
    thin: Vec<Candidate>,
    /// The area that has left its depth at the pointer.
    nearest: Option<Candidate>,
    /// The last area that was drawn there with no depth test. It covers all that came before it,
    /// but their depths stay, and hide what comes after.
    cover: Option<Candidate>,
    nearby_area: Option<Candidate>,
    /// Every opaque area, if they are all wanted.
    areas: Option<Vec<Candidate>>,
}

impl Candidates {
    pub fn new(at: Point2, aperture: f32) -> Self {
        Self {
            at,
            aperture,
            thin: Vec::new(),
            nearest: None,
            cover: None,
            nearby_area: None,
            areas: None,
        }
    }

    pub fn keeping_all(at: Point2, aperture: f32) -> Self {
        Self { areas: Some(Vec::new()), ..Self::new(at, aperture) }
    }

    /// Each source once, in the order of traversal.
    pub fn into_all(self) -> Vec<(Source, Point)> {
        let all = self.thin.into_iter().chain(self.areas.into_iter().flatten());
        let mut all = Vec::from_iter(all.map(|candidate| (candidate.source, candidate.at)));
        let order = |source: &Source| (source.place[0], source.place[1], source.sequence);
        all.sort_by_key(|(source, _)| order(source));
        all.dedup_by_key(|(source, _)| order(source));
        all
    }

    pub fn best(&self) -> Option<(Source, Point)> {
        let is_seen = |one: &&Candidate| {
            self.cover.is_none_or(|cover| one.order() > cover.order())
                && self.nearest.is_none_or(|area| one.over(&area.sunk()).is_gt())
        };
        let thin = self.thin.iter().filter(is_seen).max_by(|one, other| one.better(other));
        let under_pointer = self.nearest.into_iter().chain(self.cover).max_by_key(Candidate::order);
        thin.copied().or(under_pointer).or(self.nearby_area).map(|best| (best.source, best.at))
    }

    /// `radius` is for dots and lines.
    pub fn offer_shape(&mut self, shape: Shape, radius: f32, source: impl Fn() -> Source + Copy) {
        let is_clear = |vertices: &[Vertex]| vertices.iter().all(|vertex| vertex.colour[3] <= 0.0);
        match shape {
            Shape::Line { vertices, .. }
            | Shape::Dots { vertices, .. }
            | Shape::Polygon { vertices, paint: Paint::Smooth, .. }
                if is_clear(vertices) => {}
            Shape::Polygon { paint: Paint::Flat([.., opacity]), .. } if *opacity <= 0.0 => {}
            Shape::Line { vertices, .. } => {
                vertices
                    .windows(2)
                    .for_each(|ends| self.offer_segment([ends[0].at, ends[1].at], radius, source));
            }
            Shape::Dots { vertices, .. } => {
                vertices.iter().for_each(|dot| self.offer_segment([dot.at; 2], radius, source))
            }
            Shape::Polygon { vertices, ends, .. } => self.offer_area(vertices, ends, true, source),
            Shape::Letters(_) => {}
            Shape::TextBox([origin, right, top]) => {
                let opposite =
                    (Vector3::from(right) + Vector3::from(top) - Vector3::from(origin)).into();
                let corners =
                    [origin, right, opposite, top].map(|at| Vertex { at, ..Vertex::default() });
                self.offer_area(&corners, &[4], false, source);
            }
        }
    }

    pub fn offer_segment(&mut self, ends: [Point; 2], radius: f32, source: impl Fn() -> Source) {
        let (distance, at) = self.closest(ends);
        if distance - radius <= self.aperture {
            self.thin.push(Candidate {
                source: source(),
                at,
                gap: (distance - radius) as u32,
                slopes: [0.0; 2],
            });
        }
    }

    /// Only an `opaque` area hides what is behind it.
    pub fn offer_area(
        &mut self,
        vertices: &[Vertex],
        ends: &[u32],
        opaque: bool,
        source: impl Fn() -> Source,
    ) {
        let [x, y] = self.at;
        let outline = contours(ends).flat_map(sides).map(|side| side.map(|end| vertices[end].at));
        let crosses = |&[[x0, y0, _], [x1, y1, _]]: &[Point; 2]| {
            (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        };
        let inside = outline.clone().filter(crosses).count() % 2 == 1;
        let closest =
            outline.map(|side| self.closest(side)).min_by(|one, other| one.0.total_cmp(&other.0));
        let Some((distance, on_outline)) =
            closest.filter(|closest| inside || closest.0 <= self.aperture)
        else {
            return;
        };
        let mut candidate =
            Candidate { source: source(), at: on_outline, gap: distance as u32, slopes: [0.0; 2] };
        if inside {
            let normal =
                polygon_normal(&vertices.iter().map(|vertex| vertex.at).collect::<Vec<_>>());
            let slopes = [normal.x, normal.y]
                .map(|along| (-along / normal.z) as f32)
                .map(|slope| if slope.is_finite() { slope } else { 0.0 });
            let depth =
                on_outline[2] + slopes[0] * (x - on_outline[0]) + slopes[1] * (y - on_outline[1]);
            candidate = Candidate { at: [x, y, depth], gap: 0, slopes, ..candidate };
        }
        let best = match (opaque, inside) {
            (false, _) => return self.thin.push(candidate),
            (true, true) if candidate.source.depth_tested => &mut self.nearest,
            (true, true) => &mut self.cover,
            (true, false) => &mut self.nearby_area,
        };
        if let Some(areas) = &mut self.areas {
            areas.push(candidate);
        }
        if best.is_none_or(|best| candidate.better(&best).is_gt()) {
            *best = Some(candidate);
        }
    }

    /// The point of a segment that is closest to the pointer on the screen, after its distance.
    fn closest(&self, ends: [Point; 2]) -> (f32, Point) {
        let ([from, to], pointer) = (ends.map(Vector3::from), Vector2::from(self.at));
        let along = (to - from).xy();
        let share = (pointer - from.xy()).dot(&along) / along.norm_squared().max(f32::MIN_POSITIVE);
        let at = from + (to - from) * share.clamp(0.0, 1.0);
        ((at.xy() - pointer).norm(), at.into())
    }
}
