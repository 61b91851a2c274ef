//! Geometry laid out for vector instructions: packets of sixteen dots, segments or quadrilaterals
//! in modelling coordinates, in chunks of sixteen packets, each with a box.
//!
//! A batch is packed when it is first drawn, because what it inherits decides what there is to
//! pack: the strokes of its text, its interiors or their outlines. The result is kept for as long as
//! the attributes that it depends on stay the same.

mod boxes;
mod builder;
mod group;
mod packer;
mod plan;
mod sorting;
mod surfaces;

pub use boxes::{Boxes, Footprints, Frustum, sort_lanes};
pub use builder::{GroupBuilder, Place, transposed};
pub use group::{Carried, Group, Layout, Packet, Role, Tagged, Tags};
pub use plan::Plan;

use super::shade::Recipe;
use super::{Detail, Figure, Instance};
use crate::geometry::Matrix;
use crate::model::{Colour, Facets, Side, Table};
use parking_lot::Mutex;
use std::sync::Arc;

/// How many differently packed forms of one batch are kept.
const KEPT: usize = 8;

#[derive(Default)]
pub struct PacketCache {
    packed: Mutex<Vec<Arc<Packed>>>,
}

pub struct Packed {
    pub groups: Vec<Arc<Group>>,
    /// The members that have figures which [`Plan::packs`] leaves to the projector.
    pub unpacked: Vec<u32>,
    plan: Arc<Plan>,
    needs: Needs,
}

/// What the packing of some figures depended on, beyond the plan.
#[derive(Default)]
struct Needs {
    /// A token of each kind of facets, with the recipe that one of its sides had.
    recipes: Vec<(Facets, Side, Recipe)>,
    /// The table that vertices' or facets' colours were looked up in.
    colours: Option<Table<Colour>>,
    /// For the members that are curved.
    details: Vec<(u32, Detail)>,
    /// For level curves in world coordinates.
    to_world: Option<Matrix>,
}

impl Packed {
    /// The packets of `instance`, whose plan is given.
    pub fn of(instance: &Instance, plan: &Arc<Plan>) -> Arc<Self> {
        let mut kept = instance.batch.packets.packed.lock();
        if let Some(packed) = kept.iter().find(|packed| packed.suits(instance, plan)) {
            return packed.clone();
        }
        let packed = Arc::new(packer::pack(instance, plan));
        // What depends on a table that has since changed is unlikely to be wanted again.
        kept.retain(|old| old.needs.colours.is_none() || old.plan != *plan);
        kept.truncate(KEPT - 1);
        kept.reserve_exact(1);
        kept.insert(0, packed.clone());
        packed
    }

    /// Whether it also suits the same batch with the same look under any other transformation.
    pub fn is_rigid(&self) -> bool {
        self.needs.details.is_empty()
    }

    pub fn packs(&self, figure: &Figure) -> bool {
        self.plan.packs(figure)
    }

    fn suits(&self, instance: &Instance, plan: &Plan) -> bool {
        let Needs { recipes, colours, details, to_world } = &self.needs;
        let Instance { look, tables, batch, .. } = instance;
        *self.plan == *plan
            && recipes.iter().all(|(token, side, recipe)| {
                Recipe::new(look, *side, tables, Some(token)) == *recipe
            })
            && colours.as_ref().is_none_or(|colours| colours.is_same(&tables.colours))
            && to_world.is_none_or(|matrix| matrix == instance.to_world())
            && details.iter().all(|&(member, detail)| {
                Detail::of(instance, batch.content(&batch.members[member as usize])) == Some(detail)
            })
    }
}
