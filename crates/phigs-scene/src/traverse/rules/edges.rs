//! Which sides of facets are drawn as edges.

use super::facing::Facet;
use phigs_geometry::outline::{contours, sides};
use phigs_geometry::{Vector, exact};
use rustc_hash::FxHashSet;

/// Whether a surface that has both these normals at one place has a crease there, which a
/// hidden-line drawing shows.
pub fn is_crease(one: Vector, other: Vector) -> bool {
    /// The sine of 5 degrees.
    const SHARP: f64 = 0.087;
    let (one, other) = (exact(one), exact(other));
    one.cross(&other).norm() > SHARP * one.norm() * other.norm()
}

/// The corners at the ends of each side of `facet` whose flag is on.
#[inline]
pub fn shown_sides(facet: &Facet) -> impl Iterator<Item = [usize; 2]> {
    contours(facet.ends).flat_map(sides).filter(|side| {
        facet.of.is_none_or(|(facets, _, corners)| facets.shows_edge(corners[side[0]].edge))
    })
}

/// The edges of one set of facets that have been drawn.
#[derive(Default)]
pub struct Edges {
    /// By edge number, which neighbours in a strip or mesh share.
    numbers: Vec<bool>,
    /// By vertices. This costs more, and is kept only for dashes, whose gaps a second pass fills.
    pairs: Option<FxHashSet<[u32; 2]>>,
}

impl Edges {
    /// Starts on another set.
    #[inline]
    pub fn begin(&mut self, dashed: bool) {
        self.numbers.clear();
        self.pairs = dashed.then(FxHashSet::default);
    }

    /// Gives the ends of each side of `facet` whose flag is on, unless a neighbour has drawn it.
    #[inline]
    pub fn for_each_new(&mut self, facet: &Facet, mut visit: impl FnMut([usize; 2])) {
        let Some((.., corners)) = facet.of else { return };
        for side in shown_sides(facet) {
            let (number, vertices) = (corners[side[0]].edge, side.map(|end| corners[end].vertex));
            if self.insert(number as usize, vertices) {
                visit(side);
            }
        }
    }

    /// Says whether the edge is new.
    #[inline]
    fn insert(&mut self, number: usize, [from, to]: [u32; 2]) -> bool {
        if let Some(pairs) = &mut self.pairs {
            return pairs.insert([from.min(to), from.max(to)]);
        }
        if number >= self.numbers.len() {
            self.numbers.resize(2 * number + 8, false);
        }
        !std::mem::replace(&mut self.numbers[number], true)
    }
}
