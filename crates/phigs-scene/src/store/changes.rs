//! The record of edits that lets a compiled structure be repaired and not made again.

use phigs_model::StructureId;

/// Each edit costs its reader a pass over the structure's runs, so more than this many are folded
/// into one that spans them all.
const MAX_EDITS: usize = 64;

/// At index `at`, counted from 0, `removed` elements gave way to `inserted` new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: usize,
    pub removed: usize,
    pub inserted: usize,
}

/// What happened to a watched structure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// These edits, in this order.
    Edited(Vec<Edit>),
    /// Anything else, creation and deletion included. It is no longer watched.
    Replaced,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Watch {
    #[default]
    Unwatched,
    Unchanged,
    /// Its edits are at this place in the log.
    Logged(u32),
}

impl Edit {
    fn touches(self, next: Self) -> bool {
        next.at <= self.at + self.inserted && self.at <= next.at + next.removed
    }

    /// The one edit that spans this one, the next, and whatever lies between.
    fn spanning(self, next: Self) -> Self {
        let at = self.at.min(next.at);
        let span = (self.at + self.inserted).max(next.at + next.removed) - at;
        let removed = span - self.inserted + self.removed;
        Self { at, removed, inserted: span - next.removed + next.inserted }
    }
}

#[derive(Default)]
pub struct Log(pub Vec<(StructureId, Change)>);

impl Log {
    #[inline]
    pub fn edited(&mut self, id: StructureId, watch: &mut Watch, edit: Edit) {
        match *watch {
            Watch::Unwatched => {}
            Watch::Unchanged => *watch = self.begin(id, edit),
            Watch::Logged(place) => self.extend(place, edit),
        }
    }

    pub fn replaced(&mut self, id: StructureId, watch: Watch) {
        match watch {
            Watch::Unwatched => {}
            Watch::Unchanged => self.0.push((id, Change::Replaced)),
            Watch::Logged(place) => self.0[place as usize].1 = Change::Replaced,
        }
    }

    #[inline(never)]
    fn begin(&mut self, id: StructureId, edit: Edit) -> Watch {
        self.0.push((id, Change::Edited(vec![edit])));
        Watch::Logged(self.0.len() as u32 - 1)
    }

    #[inline(never)]
    fn extend(&mut self, place: u32, edit: Edit) {
        let Change::Edited(edits) = &mut self.0[place as usize].1 else { return };
        match edits.last_mut() {
            Some(last) if last.touches(edit) => *last = last.spanning(edit),
            _ => edits.push(edit),
        }
        if edits.len() > MAX_EDITS {
            *edits = edits.iter().copied().reduce(Edit::spanning).into_iter().collect();
        }
    }
}
