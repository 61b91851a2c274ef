//! Batches as they appear on one workstation.

use super::exact::{ExactMatrix, product, rounded, widened};
use super::run::ColourSlot;
use super::{Batch, Device, Item, LINES_ONLY, Look, Member, Viewing};
use phigs_geometry::{Matrix, Plane, Point, homogeneous};
use phigs_host::memory;
use phigs_model::{Class, Colour, InteriorStyle, Pen, Rgba, Side, Tables, reflectance};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// One appearance of a batch, with all that drawing it needs.
#[derive(Clone, Copy)]
pub struct Instance<'a> {
    pub item: &'a Item,
    pub batch: &'a Batch,
    pub look: &'a Look,
    pub tables: &'a Tables,
}

impl<'a> Instance<'a> {
    /// From modelling coordinates to homogeneous world coordinates, in which w is positive.
    #[inline]
    pub fn to_world(&self) -> Matrix {
        if self.is_negated() { -self.item.to_world } else { self.item.to_world }
    }

    /// The same, before its translation was rounded.
    #[inline(always)]
    pub fn exactly_to_world(&self) -> ExactMatrix {
        let to_world = self.item.exactly_to_world();
        if self.is_negated() { -to_world } else { to_world }
    }

    #[inline(always)]
    fn is_negated(&self) -> bool {
        let to_world = &self.item.to_world;
        to_world[(3, 3)] < 0.0 && (0..3).all(|column| to_world[(3, column)] == 0.0)
    }

    /// From modelling coordinates to homogeneous normalized projection coordinates.
    pub fn to_npc(&self) -> Matrix {
        rounded(&product(&self.look.viewing.world_to_npc, &self.exactly_to_world()))
    }

    /// From modelling coordinates to homogeneous device coordinates.
    #[inline(always)]
    pub fn to_device(&self) -> Matrix {
        rounded(&self.exactly_to_device())
    }

    #[inline(always)]
    pub(super) fn exactly_to_device(&self) -> ExactMatrix {
        let (to_world, onwards) = (self.exactly_to_world(), &self.look.viewing.world_to_device);
        match &self.item.context.shadow {
            Some(cast) => onwards * widened(&cast.onto_receiver) * to_world,
            None => product(onwards, &to_world),
        }
    }

    /// Where a point in modelling coordinates is in normalized projection coordinates.
    pub fn npc_of(&self, point: Point) -> Point {
        let [x, y, z, w] = homogeneous(&self.to_npc(), point);
        [x / w, y / w, z / w]
    }

    /// Whether annotation text of this height, in normalized projection coordinates, is too low for
    /// the workstation to spell it out.
    pub fn is_below_threshold(&self, height: f32) -> bool {
        let Tables { transformation, annotation_threshold, .. } = self.tables;
        let scale = transformation.matrix()[(1, 1)] / transformation.pixels_per_unit;
        *annotation_threshold > 0.0 && height.abs() * scale < *annotation_threshold
    }

    /// The planes that clip it in world coordinates, before [`Self::to_device`].
    #[inline]
    pub fn world_planes(&self) -> impl Iterator<Item = &'a Plane> + Clone + use<'a> {
        let context = &self.item.context;
        let piece =
            context.shadow.as_ref().map(|cast| &cast.pieces[self.item.shadow_piece as usize]);
        self.item.clipping_planes().chain(piece.into_iter().flatten())
    }

    /// The colour of a member's lines, markers, text, front interior or edges, before shading.
    #[inline]
    pub fn colour(&self, member: &Member, pen: Pen) -> Rgba {
        self.slot_colour(member.slot(pen), pen)
    }

    pub fn interior_colour(&self, member: &Member, side: Side) -> Rgba {
        match side {
            Side::Front => self.colour(member, Pen::Interior),
            Side::Back => self.back_colour(),
        }
    }

    pub fn back_colour(&self) -> Rgba {
        self.on_paper(self.look.side(Side::Back).interior.colour, Some(Side::Back))
    }

    #[inline]
    pub fn slot_colour(&self, slot: ColourSlot, pen: Pen) -> Rgba {
        let individual =
            || self.item.run.colour(slot).unwrap_or(self.item.context.colours[pen as usize]);
        let colour = self.look.bundled_colour(pen).unwrap_or_else(individual);
        self.on_paper(colour, (pen == Pen::Interior).then_some(Side::Front))
    }

    /// The colour of a line, or of this `side` of an area. White paper leaves a lit surface alone,
    /// which would otherwise turn all black.
    #[inline]
    pub fn on_paper(&self, colour: Colour, side: Option<Side>) -> Rgba {
        let colour = self.look.realise(colour, self.tables);
        let Some(paper) = self.tables.white_paper.filter(|_| !self.look.is_shadow) else {
            return colour;
        };
        match side.map(|side| self.look.side(side)) {
            Some(side) if side.reflectance.model > reflectance::NONE => colour,
            Some(side)
                if !matches!(side.interior.style, InteriorStyle::Hollow | InteriorStyle::Hatch) =>
            {
                if self.look.forced_colour.is_some() {
                    colour
                } else {
                    paper.fill(colour)
                }
            }
            _ => paper.stroke(colour),
        }
    }

    /// A member's place in the order of its display list. At equal depth the larger wins.
    pub fn sequence(&self, member: &Member, pen: Pen) -> u32 {
        let on_interior = self.batch.class == Class::Area && pen != Pen::Interior;
        match &self.item.context.shadow {
            Some(cast) => cast.sequence,
            None => self
                .item
                .sequence
                .saturating_add(2 * u32::from(member.offset) + u32::from(on_interior)),
        }
    }
}

/// Works out looks, and remembers them, for the items of one display list.
pub struct Resolver<'a> {
    tables: &'a Tables,
    device: Device,
    is_drawn: bool,
    known: FxHashMap<LookKey, usize>,
    looks: Vec<Look>,
    /// By view index, the sides of what is in view, in world coordinates.
    frusta: FxHashMap<i32, [Plane; 6]>,
}

/// The display list keeps alive what these addresses point to.
#[derive(PartialEq, Eq, Hash)]
struct LookKey {
    attributes: usize,
    style: usize,
    shadow: usize,
    view_index: i32,
    hlhsr_identifier: i32,
    highlighted: bool,
}

impl<'a> Resolver<'a> {
    pub fn new(tables: &'a Tables, device: Device) -> Self {
        let (known, looks, frusta) = Default::default();
        Self { tables, device, is_drawn: false, known, looks, frusta }
    }

    /// For a picture: what is out of view can be left coarse, and spline surfaces get hems.
    pub fn for_drawing(tables: &'a Tables, device: Device) -> Self {
        Self { is_drawn: true, ..Self::new(tables, device) }
    }

    /// Whether the invisibility filter lets `item` through. A hidden-line drawing has no shadows.
    #[inline]
    pub fn is_visible(&self, item: &Item) -> bool {
        !(self.tables.invisibility.accepts(&item.context.names)
            || self.tables.hlhsr_mode == LINES_ONLY && item.context.shadow.is_some())
    }

    /// Whether the box of `item` shows that none of it is in view.
    #[inline]
    pub fn is_out_of_view(&mut self, item: &Item) -> bool {
        let Some(around) = item.world_box().filter(|_| item.context.shadow.is_none()) else {
            return false;
        };
        let index = item.context.view_index;
        let sides = || Viewing::new(self.tables, index, &self.device).world_planes();
        around.is_beyond(self.frusta.entry(index).or_insert_with(sides))
    }

    pub fn instance<'b>(&'b mut self, item: &'b Item, batch: &'b Batch) -> Instance<'b> {
        let index = self.look_index(item, batch);
        Instance { item, batch, look: &self.looks[index], tables: self.tables }
    }

    /// Calls `visit` with each visible primitive of `items`, in the order of traversal.
    pub fn for_each_member(&mut self, items: &[Item], mut visit: impl FnMut(&Instance, &Member)) {
        for item in items {
            if self.is_visible(item) {
                let batches = &item.run.batches;
                let looks: Vec<_> =
                    batches.iter().map(|batch| self.look_index(item, batch)).collect();
                for (index, member) in item.run.members_in_order() {
                    let look = &self.looks[looks[index]];
                    visit(
                        &Instance { item, batch: &batches[index], look, tables: self.tables },
                        member,
                    );
                }
            }
        }
    }

    /// Where a batch's look is in [`Self::looks`].
    #[inline]
    pub fn look_index(&mut self, item: &Item, batch: &Batch) -> usize {
        let context = &item.context;
        let key = LookKey {
            attributes: Arc::as_ptr(&context.attributes).addr(),
            style: Arc::as_ptr(&batch.style).addr(),
            shadow: context.shadow.as_ref().map_or(0, |cast| Arc::as_ptr(cast).addr()),
            view_index: context.view_index,
            hlhsr_identifier: context.hlhsr_identifier,
            highlighted: self.tables.highlighting.accepts(&context.names),
        };
        *self.known.entry(key).or_insert_with(|| {
            let mut look = Look::new(context, &batch.style, self.tables, &self.device);
            look.is_drawn = self.is_drawn;
            memory::push(&mut self.looks, look);
            self.looks.len() - 1
        })
    }

    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    pub fn into_looks(self) -> Vec<Look> {
        self.looks
    }
}
