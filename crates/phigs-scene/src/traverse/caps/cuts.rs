//! Where clipping planes cross facets, in world coordinates.

use super::{Place, Section};
use crate::traverse::figure::{curved_bounds, curved_figures};
use crate::traverse::rules::facing::Facet;
use crate::traverse::{Content, Detail, Figure, Instance, Member, figures};
use nalgebra::{Matrix4, Vector4};
use phigs_geometry::outline::clip::{Blend, ExactPlane, Node};
use phigs_geometry::outline::{Crossing, contours, for_each_triangle, sides};
use phigs_geometry::{Bounds, Plane, exact, lanes::mix};
use phigs_host::memory;
use phigs_model::{Colour, Properties};
use std::array::from_fn;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The most data values that a cap takes from a vertex or a facet.
const MOST_DATA: usize = 12;

/// Curved surfaces are cut as they would be drawn at this many pixels across.
const PIXELS_ACROSS: f32 = 4096.0;

/// Vertices that should be one, as at the seam of a cylinder, may differ by this share of the size
/// of their body, and by this share of their distance from the origin.
const SEAM: f64 = 3e-5;
const ROUNDING: f64 = 4e-7;

/// The colour and the data of a vertex or a facet.
#[derive(Clone, Copy, Default)]
pub struct Carried {
    pub colour: Option<Colour>,
    data: [f32; MOST_DATA],
    width: usize,
}

pub type End = Node<Carried>;

/// The line along which a plane crosses a triangle.
pub struct Cut {
    pub ends: [End; 2],
    /// Its place among the sources.
    pub source: usize,
}

/// A facet that has been cut.
pub struct Source {
    pub place: Place,
    pub member: Member,
    pub carried: Carried,
}

impl Carried {
    fn of(properties: &Properties, index: usize) -> Self {
        let width = properties.data_width as usize;
        let own = properties.data.iter().skip(index * width).take(width.min(MOST_DATA));
        let (mut data, width) = ([0.0; MOST_DATA], own.len());
        data.iter_mut().zip(own).for_each(|(value, own)| *value = *own);
        Self { colour: properties.colours.get(index), data, width }
    }

    pub fn data(&self) -> &[f32] {
        &self.data[..self.width]
    }
}

impl Blend for Carried {
    /// Colour indices cannot be mixed, so the nearer one is taken.
    fn blend(&self, other: &Self, share: f64) -> Self {
        let share = share as f32;
        let colour = match (self.colour, other.colour) {
            (Some(Colour::Direct(model, from)), Some(Colour::Direct(also, to)))
                if model == also =>
            {
                Some(Colour::Direct(model, from_fn(|at| mix(from[at], to[at], share))))
            }
            (from, to) => [from, to][usize::from(share > 0.5)],
        };
        let data = from_fn(|at| mix(self.data[at], other.data[at], share));
        Self { colour, data, width: self.width.min(other.width) }
    }
}

/// The vertex at `share` of the way from one to another.
pub fn between(from: &End, to: &End, share: f64) -> End {
    Node { at: from.at.blend(&to.at, share), carried: from.carried.blend(&to.carried, share) }
}

/// Cuts the facets of one body.
pub struct Cutter<'a> {
    section: Section,
    sources: &'a mut Vec<Source>,
    /// The places of the planes that pass through the body's box.
    crossing: Vec<usize>,
    /// How far beyond a plane a vertex still counts as on it. A plane through the axis of a cylinder
    /// would otherwise pass between the two sides of its seam.
    slack: f64,
    /// The exclusive or of a hash of every side, in which the sides that come in pairs cancel.
    unpaired: u64,
    corners: Vec<Vector4<f64>>,
}

impl<'a> Cutter<'a> {
    pub fn new(volume: &[Plane], extent: &Bounds, sources: &'a mut Vec<Source>) -> Self {
        let mut planes = Vec::from_iter(volume.iter().map(|plane| plane.map(f64::from)));
        planes.sort_by(|one, other| one.partial_cmp(other).expect("planes are finite"));
        planes.dedup();
        let farthest = exact(extent.min).amax().max(exact(extent.max).amax());
        let slack = SEAM * (exact(extent.max) - exact(extent.min)).norm() + ROUNDING * farthest;
        let corners = extent.corners().map(|corner| exact(corner).push(1.0));
        let crosses = |&index: &usize| {
            let heights = corners.map(|corner| corner.dot(&Vector4::from(planes[index])) + slack);
            heights.iter().any(|&it| it < 0.0) && heights.iter().any(|&it| it >= 0.0)
        };
        let crossing = (0..planes.len()).filter(crosses).collect();
        let section = Section { cuts: planes.iter().map(|_| Vec::new()).collect(), planes };
        Self { section, sources, crossing, slack, unpaired: 0, corners: Vec::new() }
    }

    /// Whether no plane can cut the body.
    pub fn misses(&self) -> bool {
        self.crossing.is_empty()
    }

    /// The cuts, and whether the facets close up with no help from others.
    pub fn finish(self) -> (Section, bool) {
        (self.section, self.unpaired == 0)
    }

    pub fn add(&mut self, instance: &Instance, place: Place, member: &Member) {
        let (to_world, content) = (instance.exactly_to_world(), instance.batch.content(member));
        let mut add = |facet: Facet| self.facet(&facet, &to_world, place, member);
        let mut emit = |figure: Figure| match figure {
            Figure::Area { points, ends, .. } => add(Facet { points, ends, of: None }),
            Figure::Facets(facets) => Facet::for_each(facets, &mut Vec::new(), &mut add),
            _ => {}
        };
        match (content, curved_bounds(content)) {
            (Content::Primitive(primitive), Some(bounds)) => {
                let npc = exact(bounds.size()).norm().recip() as f32;
                let world = Detail::in_world(instance, &bounds);
                let detail = Detail { world, npc, device: PIXELS_ACROSS * npc };
                curved_figures(instance, primitive, detail, &mut emit);
            }
            _ => figures(instance, member, &mut emit),
        }
    }

    fn facet(&mut self, facet: &Facet, to_world: &Matrix4<f64>, place: Place, member: &Member) {
        let placed = facet.points.iter().map(|&point| to_world * exact(point).push(1.0));
        self.corners.clear();
        memory::reserve(&mut self.corners, facet.points.len());
        self.corners.extend(placed.map(|corner| corner / corner.w));
        if !self.corners.iter().flatten().all(|value| value.is_finite()) {
            return;
        }
        self.pair_sides(facet.ends);
        let Self { section, sources, crossing, slack, corners, .. } = self;
        let (source, mut is_cut) = (sources.len(), false);
        let vertex = |corner: u32| {
            let own = facet.of.map(|(facets, _, corners)| {
                Carried::of(&facets.vertex, corners[corner as usize].vertex as usize)
            });
            Node { at: corners[corner as usize].into(), carried: own.unwrap_or_default() }
        };
        let vertex = |at: Crossing| between(&vertex(at.from), &vertex(at.to), at.share.into());
        for &index in crossing.iter() {
            let plane = &section.planes[index];
            let is_kept = |corner: &Vector4<f64>| corner.dot(&Vector4::from(*plane)) >= -*slack;
            if corners.iter().all(is_kept) || !corners.iter().any(is_kept) {
                continue;
            }
            is_cut = true;
            for_each_triangle(facet.points, facet.ends, |triangle| {
                let triangle = triangle.map(vertex);
                let kept = triangle.each_ref().map(|corner| is_kept(&corner.at.into()));
                let crossed = sides(0..3).filter(|&[from, to]| kept[from] != kept[to]);
                let mut ends = crossed.map(|[from, to]| {
                    let [inside, outside] = if kept[from] { [from, to] } else { [to, from] };
                    crossing_of(plane, &triangle[inside], &triangle[outside])
                });
                if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                    memory::push(&mut section.cuts[index], Cut { ends: [from, to], source });
                }
            });
        }
        if is_cut {
            let own = facet.of.map(|(facets, number, _)| Carried::of(&facets.facet, number));
            let carried = own.unwrap_or_default();
            memory::push(sources, Source { place, member: *member, carried });
        }
    }

    fn pair_sides(&mut self, ends: &[u32]) {
        /// Keeps round coordinates away from the steps of the grid.
        const OFFSET: f64 = 0.37;
        /// So coarse a grid seldom parts the two sides of a seam.
        const STEP_IN_SLACKS: f64 = 16.0;
        let per_step = (STEP_IN_SLACKS * self.slack).recip();
        let cell = |corner: usize| -> [i64; 3] {
            from_fn(|axis| (self.corners[corner][axis] * per_step + OFFSET).floor() as i64)
        };
        for [from, to] in contours(ends).flat_map(sides).map(|side| side.map(cell)) {
            if from != to {
                let side = [from.min(to), from.max(to)];
                self.unpaired ^= BuildHasherDefault::<DefaultHasher>::new().hash_one(side);
            }
        }
    }
}

/// It is measured from the end that is kept, so that both facets at a side find the same point.
fn crossing_of(plane: &ExactPlane, inside: &End, outside: &End) -> End {
    let plane = Vector4::from(*plane);
    let [here, there] = [inside, outside].map(|end| plane.dot(&Vector4::from(end.at)));
    let end = between(inside, outside, (here / (here - there)).max(0.0));
    let at = Vector4::from(end.at) - plane.xyz().push(0.0) * here.min(0.0);
    Node { at: at.into(), ..end }
}
