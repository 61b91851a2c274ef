//! The result of a traversal: every run that it met, with what each inherited.

use super::exact::{ExactMatrix, widened};
use super::{Context, Device, Member, Resolver, Run};
use phigs_geometry::{Matrix, Vector};
use phigs_model::{Error, StructureId, Tables};
use std::sync::Arc;

/// It depends on no workstation and never changes, so any thread may draw it at any time.
#[derive(Default)]
pub struct DisplayList {
    /// In the order of traversal.
    pub items: Vec<Item>,
    /// In the order of traversal. The parts of assemblies have none.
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

impl Layer {
    /// Roughly how many of its vertices the attributes make translucent.
    pub fn translucent_weight(&self) -> usize {
        let mut resolver = Resolver::new(&self.tables, Device::fitting([1; 2], [1; 2]));
        let mut is_translucent = |item: &&Item| {
            let mut colours = item.run.colours.iter().chain(&item.context.colours);
            colours.any(|&colour| self.tables.rgba(colour)[3] < 1.0)
                || item.run.batches.iter().any(|it| resolver.instance(item, it).look.opacity < 1.0)
        };
        self.list.items.iter().filter(&mut is_translucent).map(|item| item.run.weight).sum()
    }
}

impl Item {
    /// [`Self::to_world`] before its translation was rounded.
    #[inline(always)]
    pub(super) fn exactly_to_world(&self) -> ExactMatrix {
        let mut to_world = widened(&self.to_world);
        for row in 0..3 {
            to_world.data.0[3][row] += f64::from(self.remainder[row]);
        }
        to_world
    }

    /// The one in force at an offset of its run.
    pub fn pick_identifier(&self, offset: u16) -> i32 {
        self.run.pick_identifier(offset).unwrap_or(self.context.pick_identifier)
    }
}

impl DisplayList {
    /// The way from the root to a primitive. It is empty for one that came through a pipe.
    pub fn path(&self, item: &Item, member: &Member) -> Vec<PathStep> {
        let mut pick_identifier = item.pick_identifier(member.offset);
        let mut position = item.position + u32::from(member.offset);
        let mut path = Vec::new();
        if let Some(part) = item.run.assembly.as_ref().map(|assembly| assembly.part_of(member)) {
            let inner = u32::from(member.offset - part.offset);
            path.push(PathStep { structure: part.structure, pick_identifier, position: inner });
            pick_identifier = item.pick_identifier(part.offset);
            position = item.position + u32::from(part.place);
        }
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
