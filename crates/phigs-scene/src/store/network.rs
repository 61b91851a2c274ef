//! Structures as a graph, which the store and an archive both are.

use super::{PathCache, PathQuery, Paths, Store, marks::Mark};
use phigs_model::{Result, StructureId};
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, btree_map::Entry};
use std::sync::Arc;

/// How often each structure is referred to by each other one, ordered by the one referred to.
#[derive(Default)]
pub struct Links {
    counts: BTreeMap<(StructureId, StructureId), u32>,
    /// See [`Network::revision`].
    pub revision: u64,
}

impl Links {
    pub fn add(&mut self, parent: StructureId, target: StructureId) {
        self.revision += 1;
        *self.counts.entry((target, parent)).or_default() += 1;
    }

    pub fn remove(&mut self, parent: StructureId, target: StructureId) {
        self.revision += 1;
        if let Entry::Occupied(mut count) = self.counts.entry((target, parent)) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    /// The structures that refer to `target`, in rising order.
    pub fn parents(&self, target: StructureId) -> impl Iterator<Item = StructureId> {
        let links = self.counts.range((target, StructureId::MIN)..=(target, StructureId::MAX));
        links.map(|(&(_, parent), _)| parent)
    }
}

/// An element of a structure. Position 0 comes before the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ElementRef {
    pub structure: StructureId,
    pub position: i32,
}

pub trait Network: Sized {
    fn contains(&self, id: StructureId) -> bool;

    /// The position, counted from 1, and the target of each reference in `id`, in order.
    fn references(&self, id: StructureId) -> impl Iterator<Item = (i32, StructureId)>;

    /// The elements that refer to `id`.
    fn callers(&mut self, id: StructureId) -> Vec<ElementRef>;

    /// Changes whenever a reference comes, goes or moves.
    fn revision(&self) -> u64;

    fn path_cache(&mut self) -> &mut PathCache;

    fn paths(&mut self, query: PathQuery) -> Result<Arc<Paths>> {
        let mut cache = std::mem::take(self.path_cache());
        let paths = cache.paths(self, query);
        *self.path_cache() = cache;
        paths
    }

    /// `roots` and their descendants, each once, whether they exist or not. The search stops
    /// short of `barrier`.
    fn reachable(&self, roots: &[StructureId], barrier: Option<StructureId>) -> Vec<StructureId> {
        let mut seen: FxHashSet<_> = barrier.into_iter().collect();
        let mut found: Vec<_> = roots.iter().copied().filter(|&id| seen.insert(id)).collect();
        let mut next = 0;
        while let Some(&id) = found.get(next) {
            let targets = self.references(id).map(|(_, target)| target);
            found.extend(targets.filter(|&target| seen.insert(target)));
            next += 1;
        }
        found
    }
}

impl Store {
    /// The structures that refer to `id`.
    pub(crate) fn parents(&self, id: StructureId) -> impl Iterator<Item = StructureId> {
        self.links.parents(id)
    }

    /// Whether more than one element refers to `id`.
    pub(crate) fn is_shared(&self, id: StructureId) -> bool {
        let mut counts = self.parents(id).map(|parent| self.links.counts[&(id, parent)]);
        counts.next().is_some_and(|count| count > 1) || counts.next().is_some()
    }
}

impl Network for Store {
    fn contains(&self, id: StructureId) -> bool {
        self.slots.contains_key(&id)
    }

    fn references(&self, id: StructureId) -> impl Iterator<Item = (i32, StructureId)> {
        self.get(id).into_iter().flat_map(|structure| structure.references())
    }

    fn callers(&mut self, id: StructureId) -> Vec<ElementRef> {
        let mut callers = Vec::new();
        for parent in self.links.parents(id) {
            let structure = &mut self.entries[self.slots[&parent] as usize].structure;
            let mut position = 0;
            while let Some(index) = structure.find(Mark::Reference(id), position) {
                position = index + 1;
                callers.push(ElementRef { structure: parent, position: position as i32 });
            }
        }
        callers
    }

    fn revision(&self) -> u64 {
        self.links.revision
    }

    fn path_cache(&mut self) -> &mut PathCache {
        &mut self.paths
    }
}
