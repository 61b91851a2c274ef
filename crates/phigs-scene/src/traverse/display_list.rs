//! The result of a traversal: every run that it met, with what each inherited.

use super::{Context, Member, Run};
use phigs_geometry::{Matrix, Vector};
use phigs_model::{Error, StructureId, Tables};
use std::sync::Arc;

/// It depends on no workstation and never changes, so any thread may draw it at any time.
#[derive(Default)]
pub struct DisplayList {
    /// In the order of traversal.
    pub items: Vec<Item>,
    /// In the order of traversal.
    pub visits: Vec<Visit>,
    /// The user functions that the traversal met, in order.
    pub user_calls: Vec<i32>,
    /// Why some of the network is missing.
    pub error: Option<Error>,
    /// Above every sequence number in the list.
    pub sequence_end: u32,
    /// Roughly how many vertices it draws.
    pub weight: usize,
}

/// One appearance of a run that has primitives.
#[derive(Clone)]
pub struct Item {
    pub run: Arc<Run>,
    pub context: Arc<Context>,
    /// The composite modelling transformation.
    pub to_world: Matrix,
    /// What rounding took from its translation.
    pub remainder: Vector,
    /// An index in [`DisplayList::visits`], unless the run came through a pipe.
    pub visit: Option<u32>,
    /// The position of the run's first element in its structure, counted from 1.
    pub position: u32,
    /// Later primitives have larger sequence numbers. Each element has two: edges take the second.
    pub sequence: u32,
    /// Which piece of the receiver it shades, if it is part of a shadow.
    pub shadow_piece: u32,
}

/// One traversal of a structure.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub structure: StructureId,
    pub parent: Option<u32>,
    /// The position of the element in the parent that led here.
    pub position: u32,
    /// The parent's pick identifier at that element.
    pub pick_identifier: i32,
    /// The modelling transformation that it inherited.
    pub to_world: Matrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathStep {
    pub structure: StructureId,
    pub pick_identifier: i32,
    pub position: u32,
}

/// A display list with the tables that it is drawn with.
#[derive(Clone)]
pub struct Layer {
    pub list: Arc<DisplayList>,
    pub tables: Arc<Tables>,
}

impl DisplayList {
    /// The way from the root to a primitive. It is empty for one that came through a pipe.
    pub fn path(&self, item: &Item, member: &Member) -> Vec<PathStep> {
        let own = item.run.pick_identifier(member.offset);
        let mut pick_identifier = own.unwrap_or(item.context.pick_identifier);
        let mut position = item.position + u32::from(member.offset);
        let mut path = Vec::new();
        let mut next = item.visit;
        while let Some(index) = next {
            let visit = &self.visits[index as usize];
            path.push(PathStep { structure: visit.structure, pick_identifier, position });
            (next, pick_identifier, position) =
                (visit.parent, visit.pick_identifier, visit.position);
        }
        path.reverse();
        path
    }
}
