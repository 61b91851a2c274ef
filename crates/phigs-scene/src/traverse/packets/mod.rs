//! Geometry laid out for vector instructions: packets of sixteen dots, segments or quadrilaterals
//! in modelling coordinates, in chunks of sixteen packets, each with a box.
//!
//! A batch is packed when it is first drawn, because what it inherits decides what there is to
//! pack: the glyphs of its text, its interiors or their outlines. The result is kept for as long as
//! the attributes that it depends on stay the same.

mod boxes;
mod builder;
mod group;
mod packer;
mod plan;
mod solids;
mod sorting;
mod surfaces;

pub use boxes::{Boxes, Footprints, Frustum, sort_lanes};
pub use builder::{GroupBuilder, Place, transposed};
pub use group::{Carried, Group, Layout, Packet, Role, Tagged, Tags, lanes_shown};
pub use plan::Plan;
pub use solids::{Solids, Winding};

use super::shade::Recipe;
use super::{Batch, Detail, Figure, Instance};
use parking_lot::Mutex;
use phigs_geometry::Matrix;
use phigs_model::{Colour, Facets, Side, Table};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// How many other packed forms of one batch are kept.
const KEPT: usize = 8;

#[derive(Default)]
pub struct PacketCache {
    /// The first form that no table or view can outdate. Most batches never have another, and
    /// threads that shared a lock and counts for each of its instances would wait on each other.
    lasting: OnceLock<Packed>,
    others: Mutex<Vec<Arc<Packed>>>,
}

pub struct Packed {
    pub groups: Box<[Group]>,
    /// The members that have figures which [`Plan::packs`] leaves to the projector.
    pub unpacked: Box<[u32]>,
    plan: Arc<Plan>,
    /// Most have none.
    needs: Option<Box<Needs>>,
}

/// One of the packed forms of a batch.
#[derive(Clone)]
pub enum Form<'a> {
    Lasting(&'a Packed),
    Other(Arc<Packed>),
}

impl Deref for Form<'_> {
    type Target = Packed;

    #[inline]
    fn deref(&self) -> &Packed {
        match self {
            Self::Lasting(packed) => packed,
            Self::Other(packed) => packed,
        }
    }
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

impl Batch {
    /// The packets of `instance`, which is one of this batch and has `plan`.
    #[inline]
    pub fn packed(&self, instance: &Instance, plan: &Arc<Plan>) -> Form<'_> {
        match self.packets.lasting.get() {
            Some(packed) if packed.suits(instance, plan) => Form::Lasting(packed),
            _ => self.packets.find_or_pack(instance, plan),
        }
    }

    /// Its groups, if it has lasting ones. They are worth fetching ahead.
    #[inline]
    pub fn likely_groups(&self) -> &[Group] {
        self.packets.lasting.get().map_or(&[], |packed| &packed.groups)
    }
}

impl PacketCache {
    fn find_or_pack(&self, instance: &Instance, plan: &Arc<Plan>) -> Form<'_> {
        let mut kept = self.others.lock();
        // Another thread may have packed it while this one waited.
        if let Some(packed) = self.lasting.get().filter(|packed| packed.suits(instance, plan)) {
            return Form::Lasting(packed);
        }
        if let Some(packed) = kept.iter().find(|packed| packed.suits(instance, plan)) {
            return Form::Other(packed.clone());
        }
        let packed = packer::pack(instance, plan);
        if self.lasting.get().is_none() && packed.is_rigid() && !packed.reads_colours() {
            return Form::Lasting(self.lasting.get_or_init(|| packed));
        }
        let packed = Arc::new(packed);
        // What depends on a table that has since changed is unlikely to be wanted again.
        kept.retain(|old| !old.reads_colours() || old.plan != *plan);
        kept.truncate(KEPT - 1);
        kept.reserve_exact(1);
        kept.insert(0, packed.clone());
        Form::Other(packed)
    }
}

impl Packed {
    /// Whether it also suits the same batch with the same look under any other transformation.
    pub fn is_rigid(&self) -> bool {
        self.needs.as_ref().is_none_or(|needs| needs.details.is_empty())
    }

    fn reads_colours(&self) -> bool {
        self.needs.as_ref().is_some_and(|needs| needs.colours.is_some())
    }

    pub fn packs(&self, figure: &Figure) -> bool {
        self.plan.packs(figure)
    }

    fn suits(&self, instance: &Instance, plan: &Plan) -> bool {
        *self.plan == *plan && self.needs.as_ref().is_none_or(|needs| needs.are_met(instance))
    }
}

impl Needs {
    fn is_empty(&self) -> bool {
        self.recipes.is_empty() && self.colours.is_none() && self.details.is_empty()
    }

    fn are_met(&self, instance: &Instance) -> bool {
        let Self { recipes, colours, details, to_world } = self;
        let Instance { look, tables, batch, .. } = instance;
        recipes
            .iter()
            .all(|(token, side, recipe)| Recipe::new(look, *side, tables, Some(token)) == *recipe)
            && colours.as_ref().is_none_or(|colours| colours.is_same(&tables.colours))
            && to_world.is_none_or(|matrix| matrix == instance.to_world())
            && details.iter().all(|&(member, detail)| {
                Detail::of(instance, batch.content(&batch.members[member as usize])) == Some(detail)
            })
    }
}
