//! Incremental spatial search.
//!
//! A display list is in the order of its paths, so the place to go on from is found by bisection,
//! and listing every hit takes one pass over the network in all.

mod locus;

use super::{Compiler, Device, DisplayList, Item, Member, Resolver};
use crate::store::{ElementRef, Store};
use phigs_geometry::{Point, distance::Ball};
use phigs_model::{Filter, Names, Result, Tables, errors};
use std::{ops::Range, sync::LazyLock};

/// Curves are approximated as for a picture in which the search distance is this many pixels.
const PIXELS_IN_DISTANCE: f32 = 128.0;
const SIZE: [u32; 2] = [1024; 2];
static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::predefined(SIZE));

#[derive(Clone, Debug)]
pub struct Search {
    /// In world coordinates.
    pub point: Point,
    pub distance: f32,
    /// The search begins after this element, and after all that it executes.
    pub start: Vec<ElementRef>,
    /// Whether the modelling clipping volume counts, whatever the clipping indicator says.
    pub clipped: bool,
    /// The search ends with this structure of the starting path, counted from 1.
    pub ceiling: i32,
    /// Each of these must accept a primitive's names.
    pub normal: Vec<Filter>,
    /// Each of these must reject them.
    pub inverted: Vec<Filter>,
}

impl Search {
    /// The path to the next primitive that qualifies, which is empty if there is none.
    pub fn run(&self, store: &mut Store, compiler: &mut Compiler) -> Result<Vec<ElementRef>> {
        self.check_start(store)?;
        errors::BAD_CEILING
            .unless((1..=self.start.len() as i32).contains(&self.ceiling), self.ceiling)?;
        let list = compiler.display_list(store, &[self.start[0].structure]);
        list.error.clone().map_or(Ok(()), Err)?;
        let start: Vec<_> = self.start.iter().map(|step| step.position as u32).collect();
        let first = passed(&list, &start);
        let ceiling = &start[..self.ceiling as usize - 1];
        let last = passed(&list, ceiling);
        let (mut ball, mut planes) = (Ball::new(self.point, self.distance), Vec::new());
        let mut resolver = Resolver::new(&TABLES, self.device());
        for (index, item) in list.items.iter().enumerate().take(last + 1).skip(first) {
            let context = &item.context;
            let is_far =
                || item.world_box().is_some_and(|it| it.is_far_from(self.point, self.distance));
            if context.shadow.is_some()
                || context.cap.is_some()
                || is_far()
                || !self.admits(&context.names)
            {
                continue;
            }
            planes.clear();
            if self.clipped {
                planes.extend(context.clipping_volume.planes_near(|| item.world_box()));
            }
            ball.place(&item.to_world, &planes);
            let skipped = if index == first { passed_in(&list, item, &start) } else { 0 };
            let end = if index == last { passed_in(&list, item, ceiling) } else { item.run.length };
            if let Some(member) = first_hit(&mut ball, &mut resolver, item, skipped..end) {
                let steps = list.path(item, member).into_iter();
                let path = steps.map(|step| (step.structure, step.position as i32));
                return Ok(path
                    .map(|(structure, position)| ElementRef { structure, position })
                    .collect());
            }
        }
        Ok(Vec::new())
    }

    /// Each element of the path but the last must lead to the next one's structure.
    fn check_start(&self, store: &Store) -> Result {
        errors::BAD_START_PATH.unless(!self.start.is_empty(), "no elements")?;
        for (index, step) in self.start.iter().enumerate() {
            let position = usize::try_from(step.position).ok();
            let found = store.get(step.structure).zip(position).is_some_and(|(structure, at)| {
                self.start.get(index + 1).map_or(at <= structure.len(), |next| {
                    let element = at.checked_sub(1).and_then(|index| structure.get(index));
                    element.is_some_and(|element| element.reference() == Some(next.structure))
                })
            });
            errors::BAD_START_PATH.unless(found, [step.structure, step.position])?;
        }
        Ok(())
    }

    fn device(&self) -> Device {
        let scale = PIXELS_IN_DISTANCE / (SIZE[0] as f32 * self.distance);
        let scale = if scale.is_normal() && scale > 0.0 { scale } else { 1.0 };
        Device { scale, ..Device::fitting(SIZE, SIZE) }
    }

    fn admits(&self, names: &Names) -> bool {
        self.normal.iter().all(|filter| filter.accepts(names))
            && !self.inverted.iter().any(|filter| filter.accepts(names))
    }
}

/// How many items have ended once the element at `positions`, and all that it executes, is done.
fn passed(list: &DisplayList, positions: &[u32]) -> usize {
    if positions.is_empty() {
        return list.items.len();
    }
    let mut upwards = Vec::new();
    list.items.partition_point(|item| {
        // A cap ends with the item that it follows.
        let mut so_far = list.items.iter().take(list.items.element_offset(item).unwrap_or(0) + 1);
        let item = so_far.rfind(|it| it.context.cap.is_none()).unwrap_or(item);
        upwards.clear();
        // An assembly may end with the last element of a part.
        upwards.extend(item.run.assembly.as_ref().map(|_| u32::MAX));
        upwards.push(item.position + item.run.own_length() - 1);
        upwards.extend(callers(list, item));
        upwards.iter().rev().take(positions.len()).le(positions)
    })
}

/// How many elements of an item that has not ended by `positions` are done by then.
fn passed_in(list: &DisplayList, item: &Item, positions: &[u32]) -> u32 {
    let depth = callers(list, item).count();
    let Some((above, [own, below @ ..])) = positions.split_at_checked(depth) else { return 0 };
    if !callers(list, item).eq(above.iter().rev().copied()) {
        return 0;
    }
    let done = (own + 1).saturating_sub(item.position);
    let Some(assembly) = &item.run.assembly else { return done };
    let (begun, later) =
        assembly.parts.split_at(assembly.parts.partition_point(|it| u32::from(it.place) < done));
    match (begun.last(), below) {
        (Some(part), [inner, ..]) => u32::from(part.offset) + 1 + inner,
        _ => later.first().map_or(item.run.length, |part| part.offset.into()),
    }
}

/// The positions of the elements that led to `item`, from the nearest up.
fn callers(list: &DisplayList, item: &Item) -> impl Iterator<Item = u32> {
    let visit = |index: Option<u32>| index.map(|index| &list.visits[index as usize]);
    let visits = std::iter::successors(visit(item.visit), move |below| visit(below.parent));
    visits.filter(|visit| visit.parent.is_some()).map(|visit| visit.position)
}

/// A run keeps its primitives by batch. They are taken in stretches that double in length, so the
/// work stays in proportion to how far on the hit is.
fn first_hit<'a>(
    ball: &mut Ball,
    resolver: &mut Resolver,
    item: &'a Item,
    offsets: Range<u32>,
) -> Option<&'a Member> {
    let mut stretch = offsets.start..offsets.start + 4;
    while stretch.start < offsets.end {
        stretch.end = stretch.end.min(offsets.end);
        let mut hit = None;
        for batch in &item.run.batches {
            let before =
                |end| batch.members.partition_point(|member| u32::from(member.offset) < end);
            let members = &batch.members[before(stretch.start)..before(stretch.end)];
            if members.is_empty() {
                continue;
            }
            let instance = resolver.instance(item, batch);
            let touches = |member: &&Member| locus::touches(ball, &instance, member);
            if let Some(member) = members.iter().find(touches) {
                (hit, stretch.end) = (Some(member), u32::from(member.offset));
            }
        }
        if hit.is_some() {
            return hit;
        }
        stretch = stretch.end..stretch.end + 2 * stretch.len() as u32;
    }
    None
}
