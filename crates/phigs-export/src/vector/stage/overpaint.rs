//! Finds what is wholly covered by later areas that are drawn without regard to depth.

use super::convex::Linear;
use super::hiding::{Exposure, exposure};
use super::index::{Entry, Index};
use super::part::{Depth, Part};
use super::scene::{Origin, Scene};

/// The areas that cover whatever came before them, with their ranks for depths.
pub fn covers(scene: &Scene) -> Vec<Part> {
    let covering = (scene.surfaces.iter())
        .filter(|surface| surface.hides() && !surface.origin.group.depth_tested);
    covering
        .flat_map(|surface| surface.parts.iter().map(|part| ranked(part.clone(), surface.origin)))
        .collect()
}

pub struct Overpaint<'a> {
    index: Index<'a>,
    last_rank: u32,
}

impl<'a> Overpaint<'a> {
    pub fn new(covers: &'a [Part]) -> Self {
        let index = Index::new(covers.iter().map(|part| Entry { part, turn: 0 }));
        Self { index, last_rank: covers.last().map_or(0, |part| part.depth.rank) }
    }

    /// Whether a shape's parts are all covered.
    pub fn covers<P: IntoIterator<Item = Part>>(
        &self,
        origin: Origin,
        parts: impl FnOnce() -> P,
    ) -> bool {
        origin.rank < self.last_rank
            && parts()
                .into_iter()
                .all(|part| exposure(&ranked(part, origin), &self.index) == Exposure::None)
    }
}

fn ranked(part: Part, origin: Origin) -> Part {
    Part { depth: Depth::new(Linear::constant(origin.rank.into()), 0.0, origin), ..part }
}
