//! Caps: the areas that close solids where modelling clipping cuts them.
//!
//! They are added to a finished display list as items of their own, so that pixels, pages, models
//! and picks have them as they have any other area. `cuts` finds where each plane crosses the
//! facets, `loops` joins those cuts, `nesting` tells solids from their holes, and `items` makes the
//! caps, with `triangles` for those whose colour varies.

mod cuts;
mod items;
mod loops;
mod nesting;
mod triangles;

use super::{Batch, Device, DisplayList, Item, Member, Resolver};
use cuts::{Cut, Cutter, Source};
use items::Maker;
use phigs_geometry::outline::clip::{self, ExactPlane};
use phigs_geometry::{Bounds, homogeneous};
use phigs_host::memory;
use phigs_model::errors::attempt;
use phigs_model::{Attribute, CapStyle, Caps, Class, InteriorStyle, Side, Tables};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Which of a cap's items something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CapPart {
    Fill,
    /// What lies over the fill: the edges, and any hatch.
    Outline,
}

/// Areas that differ in any of this never bound one solid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Space {
    /// The address of the clipping planes.
    volume: usize,
    view_index: i32,
    /// Programs outline a solid by drawing it again as a wire frame, which must not cancel it.
    is_wire: bool,
}

/// The places of an item and of one of its batches.
type Place = (usize, usize);

/// Areas in the order of traversal.
type Body<'a> = Vec<(Place, &'a Member)>;

/// For each plane of a volume, the cuts of areas that are taken together.
struct Section {
    planes: Vec<ExactPlane>,
    cuts: Vec<Vec<Cut>>,
}

impl DisplayList {
    /// Adds the caps. `usual` holds wherever no element has chosen.
    pub(super) fn add_caps(&mut self, usual: Caps) {
        let is_cut = |item: &Item| item.context.is_clipped();
        if self.items.iter().any(is_cut) {
            let added = attempt(|| self.insert(caps_of(&self.items, usual)));
            self.error = self.error.take().or(added.err());
        }
    }

    /// Each cap comes with the place of the item that it is to follow.
    fn insert(&mut self, mut caps: Vec<(usize, Item)>) {
        if caps.is_empty() {
            return;
        }
        caps.sort_by_key(|&(after, _)| after);
        self.weight += caps.iter().map(|(_, cap)| cap.run.weight).sum::<usize>();
        let (mut items, mut caps) = (Vec::new(), caps.into_iter().peekable());
        memory::reserve(&mut items, self.items.len() + caps.len());
        for (index, item) in self.items.drain(..).enumerate() {
            items.push(item);
            while let Some((_, cap)) = caps.next_if(|&(after, _)| after == index) {
                items.push(cap);
            }
        }
        self.items = items;
    }
}

/// What has been asked for the areas of a batch.
fn asked(item: &Item, batch: &Batch, usual: Caps) -> Caps {
    let own = batch.style.iter().find_map(|attribute| match *attribute {
        Attribute::Caps(caps) => Some(caps),
        _ => None,
    });
    own.or(item.context.attributes.caps).unwrap_or(usual)
}

fn caps_of(items: &[Item], usual: Caps) -> Vec<(usize, Item)> {
    // A list belongs to no workstation. Contours that are not in one plane can only be faces.
    let mut tables = Tables::predefined([1; 2]);
    tables.conventions.separates_warped_sets = true;
    let mut resolver = Resolver::new(&tables, Device::fitting([1; 2], [1; 2]));
    let (mut sources, mut sections, mut pools) = (Vec::new(), Vec::new(), FxHashMap::default());
    for (space, body) in bodies(items, usual, &mut resolver) {
        let planes = Vec::from_iter(items[body[0].0.0].context.clipping_volume.planes().copied());
        let mut cutter = Cutter::new(&planes, &extent(items, &body), &mut sources);
        if cutter.misses() {
            continue;
        }
        for &(place @ (item, batch), member) in &body {
            let instance = resolver.instance(&items[item], &items[item].run.batches[batch]);
            cutter.add(&instance, place, member);
        }
        // What is closed by itself is no other solid's hole. The rest may be the faces or the bores
        // of solids that several structures make up.
        let (section, is_closed) = cutter.finish();
        match pools.get(&space).filter(|_| !is_closed) {
            Some(&pool) => Section::join(&mut sections[pool], section),
            None => {
                pools.extend((!is_closed).then_some((space, sections.len())));
                memory::push(&mut sections, section);
            }
        }
    }
    let mut maker = Maker::new(items, usual);
    sections.iter().for_each(|section| section.cap(&sources, &mut maker));
    maker.finish()
}

/// The areas that want caps, gathered by the traversal of a structure that they are in.
fn bodies<'a>(items: &'a [Item], usual: Caps, resolver: &mut Resolver) -> Vec<(Space, Body<'a>)> {
    let (mut bodies, mut known) = (Vec::new(), FxHashMap::default());
    for (index, item @ Item { context, run, .. }) in items.iter().enumerate() {
        let wants_caps = |batch: &Batch| {
            batch.class == Class::Area && asked(item, batch, usual).style != CapStyle::None
        };
        let is_cut = context.is_clipped() && context.shadow.is_none();
        if !(is_cut && run.batches.iter().any(wants_caps)) {
            continue;
        }
        let space = |batch: &Batch| {
            wants_caps(batch).then(|| {
                let style = resolver.instance(item, batch).look.side(Side::Front).interior.style;
                Space {
                    volume: Arc::as_ptr(&context.clipping_volume).addr(),
                    view_index: context.view_index,
                    is_wire: matches!(style, InteriorStyle::Hollow | InteriorStyle::Empty),
                }
            })
        };
        let spaces = Vec::from_iter(run.batches.iter().map(space));
        for (batch, member) in run.members_in_order() {
            let Some(space) = spaces[batch] else { continue };
            let part = run.assembly.as_ref().map(|assembly| (index, assembly.index_of(member)));
            let body = *known.entry((space, item.visit, part)).or_insert_with(|| {
                memory::check();
                memory::push(&mut bodies, (space, Vec::new()));
                bodies.len() - 1
            });
            memory::push(&mut bodies[body].1, ((index, batch), member));
        }
    }
    bodies
}

/// A box round a body, in world coordinates.
fn extent(items: &[Item], body: &Body) -> Bounds {
    body.chunk_by(|one, other| one.0.0 == other.0.0).fold(Bounds::EMPTY, |extent, areas| {
        let Item { to_world, run, .. } = &items[areas[0].0.0];
        let each =
            areas.iter().map(|&((_, batch), area)| run.batches[batch].content(area).bounds());
        let corners =
            each.fold(Bounds::EMPTY, |all, one| all.union(&one)).corners().map(|corner| {
                let [x, y, z, w] = homogeneous(to_world, corner);
                [x / w, y / w, z / w]
            });
        extent.union(&Bounds::around(&corners))
    })
}

impl Section {
    /// For a section that has the same planes.
    fn join(&mut self, other: Self) {
        for (own, mut more) in self.cuts.iter_mut().zip(other.cuts) {
            memory::reserve(own, more.len());
            own.append(&mut more);
        }
    }

    fn cap(&self, sources: &[Source], maker: &mut Maker) {
        for (plane, cuts) in self.planes.iter().zip(&self.cuts).filter(|it| !it.1.is_empty()) {
            let others = Vec::from_iter(self.planes.iter().copied().filter(|it| it != plane));
            let loops = loops::closed(cuts.iter().map(|cut| &cut.ends));
            let source = |ring: usize| &sources[cuts[loops[ring].last_cut].source];
            let distance = |one: usize, other: usize| {
                let differ = maker.colour(source(one)) != maker.colour(source(other));
                (differ, loops[one].last_cut.abs_diff(loops[other].last_cut))
            };
            for solid in nesting::solids(&loops, &nesting::Flat::of(plane), distance) {
                let mut sides = Vec::from_iter(solid.iter().flat_map(|&ring| loops[ring].sides()));
                clip::boundary(&mut sides, &others);
                maker.add(source(solid[0]), plane, &loops::closed(sides.iter()));
            }
        }
    }
}
