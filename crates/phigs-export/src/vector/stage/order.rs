//! Decides which surfaces are drawn, in what order, and what must be cut from each.
//!
//! Opaque surfaces go from the back forwards. Where that order is wrong, as it must be somewhere
//! for facets that intersect or overlap in a cycle, the one drawn later loses the piece that the
//! earlier one hides. They are sorted by their farthest points, which puts large surfaces early, so
//! that few are cut, and none by many.

use super::hiding::{self, Exposure};
use super::index::{ANY_TURN, Entry, Index};
use super::parallel::by_neighbourhood;
use super::part::Part;
use super::scene::{Group, Scene, Surface};
use super::transparency;

/// One draw call: a surface, or some of it.
#[derive(Clone)]
pub struct SurfaceDraw<'a> {
    pub surface: &'a Surface,
    /// `None` for all of it.
    pub parts: Option<Vec<Part>>,
}

impl SurfaceDraw<'_> {
    pub fn group(&self) -> Group {
        self.surface.origin.group
    }

    pub fn parts(&self) -> &[Part] {
        self.parts.as_ref().unwrap_or(&self.surface.parts)
    }
}

pub struct DrawOrder<'a> {
    /// In the order of drawing.
    pub list: Vec<SurfaceDraw<'a>>,
    /// The parts that can hide something. Its budget has yet to be settled.
    pub hiders: Index<'a>,
    /// Transparent surfaces that cut each other into too many pieces. They have no draws.
    pub too_tangled: Vec<&'a Surface>,
}

/// Drops the surfaces that nearer ones hide wholly, and notes those that they hide in part. It
/// changes nothing if that is over the budget.
pub fn drop_hidden(scene: &mut Scene) -> Option<()> {
    let hiding = scene.surfaces.iter().filter(|surface| writes_depth(surface));
    let parts = hiding.flat_map(|surface| &surface.parts).chain(&scene.remains);
    let mut index =
        Index::new(parts.map(|part| Entry { part, turn: 0 })).with_budget(scene.weight());
    let exposures = by_neighbourhood(&scene.surfaces, Surface::place, |surface| {
        let tested = surface.parts.iter().filter(|_| surface.origin.group.depth_tested);
        let mut exposures = tested.map(|part| hiding::exposure(part, &index));
        match exposures.next().unwrap_or(Exposure::All) {
            first if first != Exposure::Some && exposures.all(|other| other == first) => first,
            _ => Exposure::Some,
        }
    });
    index.settle()?;
    let mut exposures = exposures.into_iter();
    scene.surfaces.retain_mut(|surface| {
        let exposure = exposures.next();
        surface.is_overlapped = exposure == Some(Exposure::Some);
        exposure != Some(Exposure::None)
    });
    Some(())
}

pub fn writes_depth(surface: &Surface) -> bool {
    surface.origin.group.depth_tested && surface.hides()
}

pub fn draws(scene: &Scene) -> DrawOrder<'_> {
    let sorted = sorted(scene);
    // Turn 0 is for the remains. What is rasterised covers whatever else is drawn, so cuts nothing.
    let entries = sorted.iter().zip(1..).filter(|(surface, _)| writes_depth(surface));
    let entries = entries.flat_map(|(surface, turn)| {
        let turn = if surface.is_rasterised() { ANY_TURN - 1 } else { turn };
        surface.parts.iter().map(move |part| Entry { part, turn })
    });
    let hiders =
        Index::new(entries.chain(scene.remains.iter().map(|part| Entry { part, turn: 0 })))
            .with_budget(scene.weight());

    let turns: Vec<_> = sorted.into_iter().zip(1..).collect();
    let mut too_tangled = Vec::new();
    let place = |(surface, _): &(&Surface, u32)| surface.place();
    let cuts = by_neighbourhood(&turns, place, |&(surface, turn)| {
        let is_cut = surface.is_overlapped && !surface.is_rasterised();
        is_cut.then(|| cut(&hiders, &surface.parts, turn)).flatten()
    });
    let mut list: Vec<_> = turns
        .iter()
        .zip(cuts)
        .map(|(&(surface, _), parts)| SurfaceDraw { surface, parts })
        .collect();
    if list.iter().any(|draw| is_blended(draw.surface)) {
        let alike = |a: &SurfaceDraw, b: &SurfaceDraw| {
            (a.group(), is_blended(a.surface)) == (b.group(), is_blended(b.surface))
        };
        let runs = list.chunk_by(alike).flat_map(|run| match is_blended(run[0].surface) {
            true => transparency::ordered(run).unwrap_or_else(|| {
                too_tangled.extend(run.iter().map(|draw| draw.surface));
                Vec::new()
            }),
            false => run.to_vec(),
        });
        list = runs.collect();
    }
    DrawOrder { list, hiders, too_tangled }
}

pub fn is_blended(surface: &Surface) -> bool {
    surface.origin.group.depth_tested && !surface.opaque && !surface.is_rasterised()
}

fn cut(hiders: &Index, parts: &[Part], turn: u32) -> Option<Vec<Part>> {
    let mut pieces = Vec::new();
    let cuts = parts.iter().filter(|part| hiding::cut(part, hiders, turn, &mut pieces)).count();
    (cuts > 0).then_some(pieces)
}

/// Transparent surfaces wait for all that is opaque in their group, and those that share an image
/// come together.
fn sorted(scene: &Scene) -> Vec<&Surface> {
    let mut sorted: Vec<_> = scene.surfaces.iter().collect();
    sorted.sort_by_cached_key(|surface| match surface.origin.group {
        group if !group.depth_tested => (group, 0, 0),
        group if is_blended(surface) => (group, 2, farthest(surface)),
        group => (group, u8::from(surface.is_painted()), farthest(surface)),
    });
    sorted
}

fn farthest(surface: &Surface) -> i32 {
    let depths = surface.parts.iter().map(|part| part.depth.plane.range(&part.corners)[0]);
    level(depths.fold(f64::MAX, f64::min))
}

/// A depth for sorting, coarse enough that what lies in one plane keeps its order.
pub fn level(depth: f64) -> i32 {
    // The odd offset keeps round depths away from the steps.
    (depth * 65536.0 + 0.37).floor() as i32
}
