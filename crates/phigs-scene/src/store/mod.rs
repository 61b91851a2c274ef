//! The central structure store: structures, their editing, and the networks that they form.
//!
//! Every change goes through the few private methods in this file, which keep the references, the
//! element pointer and the log of changes right.

mod changes;
mod counts;
mod editing;
mod identifiers;
mod loans;
mod marks;
mod network;
mod paths;
mod structure;
#[cfg(test)]
mod tests;
mod tree;

pub use changes::{Change, Edit};
pub use editing::EditMode;
pub use loans::Lender;
pub use network::{ElementRef, Network};
pub(crate) use paths::PathCache;
pub use paths::{Kin, PathOrder, PathQuery, Paths};
pub use structure::Structure;

use changes::{Log, Watch};
use network::Links;
use phigs_host::memory;
use phigs_model::{Element, Result, StructureId, errors};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// Error 901 if memory has run out. It comes before a change, which then runs to its end.
#[inline]
pub fn require_room() -> Result {
    if memory::has_room() { Ok(()) } else { Err(errors::STORE_FULL.about("no memory is left")) }
}

/// Every structure that an element refers to exists.
#[derive(Default)]
pub struct Store {
    /// Without gaps, so that the nth identifier is found at once.
    ids: Vec<StructureId>,
    entries: Vec<Entry>,
    /// Half the width of a [`Slot`], which keeps more of the table in the cache.
    slots: FxHashMap<StructureId, u32>,
    links: Links,
    open: Option<Slot>,
    /// How many elements of the open structure come before the next insertion.
    pointer: usize,
    pub edit_mode: EditMode,
    log: Log,
    watched_absent: FxHashSet<StructureId>,
    /// How many structures have ever been created.
    created: u64,
    paths: PathCache,
    /// Empty room that is lent to the open structure.
    spare: Vec<Element>,
    has_borrowed: bool,
}

/// An index in [`Store::ids`] and [`Store::entries`], good until a structure is deleted.
type Slot = usize;

#[derive(Default)]
struct Entry {
    watch: Watch,
    structure: Structure,
}

impl Store {
    #[inline]
    pub fn get(&self, id: StructureId) -> Option<&Structure> {
        self.slot(id).map(|slot| &self.entries[slot].structure)
    }

    /// In the order of creation, except that the last takes the place of one that is deleted.
    pub fn identifiers(&self) -> &[StructureId] {
        &self.ids
    }

    /// Changes whenever a structure is created or deleted.
    pub(crate) fn census(&self) -> (u64, usize) {
        (self.created, self.ids.len())
    }

    /// The structures that nothing refers to.
    pub fn roots(&self) -> impl Iterator<Item = StructureId> {
        self.ids.iter().copied().filter(|&id| self.links.parents(id).next().is_none())
    }

    pub fn create_if_absent(&mut self, id: StructureId) {
        self.slot_or_create(id);
    }

    /// Asks for the changes to `id`, which need not exist, to be recorded from now on.
    pub fn watch(&mut self, id: StructureId) {
        match self.slot(id).map(|slot| &mut self.entries[slot].watch) {
            Some(watch @ Watch::Unwatched) => *watch = Watch::Unchanged,
            Some(_) => {}
            None => drop(self.watched_absent.insert(id)),
        }
    }

    /// Whether a watched structure has changed since the changes were last taken.
    #[inline]
    pub fn has_changes(&self) -> bool {
        !self.log.0.is_empty()
    }

    pub fn take_changes(&mut self) -> Vec<(StructureId, Change)> {
        for (id, change) in &self.log.0 {
            if let Change::Edited(_) = change {
                self.entries[self.slots[id] as Slot].watch = Watch::Unchanged;
            }
        }
        std::mem::take(&mut self.log.0)
    }

    #[inline]
    fn slot(&self, id: StructureId) -> Option<Slot> {
        self.slots.get(&id).map(|&slot| slot as Slot)
    }

    fn slot_or_create(&mut self, id: StructureId) -> Slot {
        *self.slots.entry(id).or_insert_with(|| {
            if self.watched_absent.remove(&id) {
                self.log.replaced(id, Watch::Unchanged);
            }
            self.created += 1;
            self.ids.push(id);
            self.entries.push(Entry::default());
            self.entries.len() as u32 - 1
        }) as Slot
    }

    /// Drops a structure that is neither open nor referred to.
    fn discard(&mut self, id: StructureId, slot: Slot) {
        // The tables come first, so that their cache misses overlap with the structure's own.
        let last = self.ids.len() - 1;
        self.slots.insert(self.ids[last], slot as u32);
        self.slots.remove(&id);
        self.ids.swap_remove(slot);
        let old = self.entries.swap_remove(slot);
        self.open = self.open.map(|open| if open == last { slot } else { open });
        self.retire(id, old);
    }

    /// Gives a structure new contents. If it is open, the pointer goes to their end.
    fn exchange(&mut self, slot: Slot, contents: Structure) -> Structure {
        let id = self.ids[slot];
        contents.references().for_each(|(_, target)| self.link(id, target));
        if self.open == Some(slot) {
            self.pointer = contents.len();
        }
        let new = Entry { watch: Watch::Unwatched, structure: contents };
        let old = std::mem::replace(&mut self.entries[slot], new);
        self.retire(id, old)
    }

    fn retire(&mut self, id: StructureId, Entry { watch, structure }: Entry) -> Structure {
        structure.references().for_each(|(_, target)| self.links.remove(id, target));
        self.log.replaced(id, watch);
        structure
    }

    #[inline]
    fn insert(&mut self, slot: Slot, at: usize, element: Element) {
        if let Some(target) = element.reference() {
            self.link(self.ids[slot], target);
        }
        self.entries[slot].structure.insert(at, element);
        self.edited(slot, Edit { at, removed: 0, inserted: 1 });
    }

    fn replace(&mut self, slot: Slot, at: usize, element: Element) {
        let id = self.ids[slot];
        if let Some(target) = element.reference() {
            self.link(id, target);
        }
        if let Some(target) = self.entries[slot].structure.replace(at, element).reference() {
            self.links.remove(id, target);
        }
        self.edited(slot, Edit { at, removed: 1, inserted: 1 });
    }

    /// The pointer stays with its element or, if that goes, moves to the one before the range.
    fn remove(&mut self, slot: Slot, range: Range<usize>) {
        let (id, structure) = (self.ids[slot], &mut self.entries[slot].structure);
        structure.targets_in(range.clone()).for_each(|target| self.links.remove(id, target));
        structure.remove(range.clone());
        if self.open == Some(slot) {
            self.pointer -= self.pointer.clamp(range.start, range.end) - range.start;
        }
        self.edited(slot, Edit { at: range.start, removed: range.len(), inserted: 0 });
    }

    #[inline(never)]
    fn link(&mut self, parent: StructureId, target: StructureId) {
        self.create_if_absent(target);
        self.links.add(parent, target);
    }

    #[inline(always)]
    fn edited(&mut self, slot: Slot, edit: Edit) {
        let Entry { watch, structure } = &mut self.entries[slot];
        self.log.edited(self.ids[slot], watch, edit);
        if let Some(loans) = &mut structure.loans {
            loans.follow(edit.at..edit.at + edit.removed, edit.inserted);
        }
        if edit.removed != edit.inserted && structure.has_references() {
            self.links.revision += 1;
        }
    }
}
