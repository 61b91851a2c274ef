//! Runs: stretches of primitives and attributes that a traversal takes in one step.

use super::Assembly;
use super::cell_cache::CellCache;
use super::figure::curved_bounds;
use super::packets::PacketCache;
use phigs_geometry::{Bounds, Point};
use phigs_model::{Attribute, Class, Colour, Dim, Element, Pen, Primitive};
use std::sync::{Arc, OnceLock};

/// The attributes that a run has set so far, apart from colours and the pick identifier. Whatever
/// is not here is inherited.
pub type Style = Arc<[Attribute]>;

/// A place in [`Run::colours`], counted from 1.
pub type ColourSlot = u16;

/// The slot of a colour that the run has not set.
pub const INHERITED: ColourSlot = 0;

pub const PENS: [Pen; Pen::COUNT] = [Pen::Line, Pen::Marker, Pen::Text, Pen::Interior, Pen::Edge];

pub struct Run {
    /// How many elements it stands for, with those of any parts.
    pub length: u32,
    /// Above the ordinals of its members.
    pub ordinals: u16,
    /// Roughly how many vertices it draws.
    pub weight: usize,
    pub batches: Box<[Batch]>,
    pub colours: Vec<Colour>,
    /// Set if its primitives are those of small structures that it executes.
    pub assembly: Option<Box<Assembly>>,
    pub(super) bounds: OnceLock<Option<Bounds>>,
    /// Each new pick identifier, after its element's offset. The end of a part may bring back the
    /// inherited one, which is `None`.
    pub(super) pick_identifiers: Vec<(u16, Option<i32>)>,
    pub(super) final_style: Style,
    pub(super) final_colours: [ColourSlot; Pen::COUNT],
}

/// The primitives of a run that have one class and one style, in their order.
pub struct Batch {
    pub class: Class,
    pub style: Style,
    pub members: Box<[Member]>,
    /// Those of its short polylines, polymarkers or fill areas. Sharing each with its element
    /// would cost more than drawing it.
    pub(super) points: Box<[Point]>,
    /// All the others.
    pub(super) primitives: Box<[Primitive]>,
    pub(super) packets: PacketCache,
    pub(super) cells: CellCache,
    /// The box round it, once a range of depths has been fitted to it.
    pub(super) bounds: OnceLock<Bounds>,
}

/// What a member of a batch draws.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// A polyline, polymarker or fill area, as the batch's class says.
    Points(&'a [Point]),
    Primitive(&'a Primitive),
}

/// Where the content of a member is in its batch.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Points { start: u16, count: u8 },
    Primitive { index: u16, may_have_edges: bool },
}

#[derive(Clone, Copy)]
pub struct Member {
    pub(super) place: Place,
    /// How many elements of the run come before it.
    pub offset: u16,
    /// Its place among the run's primitives.
    pub(super) ordinal: u16,
    /// By [`Pen`].
    pub(super) colours: [ColourSlot; Pen::COUNT],
}

impl Batch {
    #[inline(always)]
    pub fn content(&self, member: &Member) -> Content<'_> {
        match member.place {
            Place::Points { start, count } => {
                Content::Points(&self.points[start.into()..][..count.into()])
            }
            Place::Primitive { index, .. } => {
                Content::Primitive(&self.primitives[usize::from(index)])
            }
        }
    }

    /// A primitive that draws what `member` does.
    pub fn to_primitive(&self, member: &Member) -> Primitive {
        match self.content(member) {
            Content::Points(points) => Primitive::plain(self.class, Dim::Three, points.into()),
            Content::Primitive(primitive) => primitive.clone(),
        }
    }

    /// Roughly how many vertices it draws.
    pub fn weight(&self) -> usize {
        self.points.len() + self.primitives.iter().map(Primitive::weight).sum::<usize>()
    }

    /// The member that has `ordinal` for one of its pens.
    pub fn member(&self, ordinal: u16) -> &Member {
        &self.members[self.members.partition_point(|member| member.ordinal <= ordinal) - 1]
    }
}

impl Content<'_> {
    /// The box round its areas. What has none gives a point at or near it.
    pub fn bounds(self) -> Bounds {
        match self {
            Self::Points(points) => Bounds::around(points),
            Self::Primitive(Primitive::FillArea(_, points)) => Bounds::around(points.iter()),
            Self::Primitive(Primitive::FillAreaSet(set)) => Bounds::around(&set.points),
            Self::Primitive(Primitive::Facets(facets)) => Bounds::around(&facets.points),
            Self::Primitive(Primitive::CellArray(array)) => Bounds::around(&array.corners),
            _ => curved_bounds(self).unwrap_or_else(|| Bounds::around([&self.anchor()])),
        }
    }

    /// A point at or near it.
    #[inline]
    pub fn anchor(self) -> Point {
        match self {
            Self::Points(points) => points.first().copied().unwrap_or_default(),
            Self::Primitive(primitive) => primitive.anchor(),
        }
    }
}

impl Member {
    #[inline]
    pub fn slot(&self, pen: Pen) -> ColourSlot {
        self.colours[pen as usize]
    }

    /// The place of what `pen` draws among the run's primitives. An area that can have edges takes
    /// two, so that they lie on its interior whichever is drawn first.
    #[inline]
    pub fn ordinal(&self, pen: Pen) -> u16 {
        let edged = matches!(self.place, Place::Primitive { may_have_edges: true, .. });
        self.ordinal + u16::from(pen != Pen::Interior && edged)
    }
}

impl Run {
    /// How many elements of its own structure it stands for.
    #[inline]
    pub fn own_length(&self) -> u32 {
        self.assembly.as_ref().map_or(self.length, |assembly| assembly.length)
    }

    #[inline]
    pub fn colour(&self, slot: ColourSlot) -> Option<Colour> {
        slot.checked_sub(1).map(|index| self.colours[usize::from(index)])
    }

    /// The pick identifier that the run has set when it reaches `offset`.
    pub fn pick_identifier(&self, offset: u16) -> Option<i32> {
        let passed = self.pick_identifiers.partition_point(|&(at, _)| at <= offset);
        self.pick_identifiers[..passed].last().and_then(|&(_, identifier)| identifier)
    }

    /// Whether what follows the run inherits anything from it.
    pub(super) fn sets_attributes(&self) -> bool {
        !(self.final_style.is_empty()
            && self.colours.is_empty()
            && self.pick_identifiers.is_empty())
    }

    /// Its primitives in the order of their elements, each with the index of its batch.
    pub fn members_in_order(&self) -> Vec<(usize, &Member)> {
        let batches = self.batches.iter().enumerate();
        let mut members: Vec<_> = batches
            .flat_map(|(index, batch)| batch.members.iter().map(move |member| (index, member)))
            .collect();
        members.sort_by_key(|(_, member)| member.offset);
        members
    }

    /// Elements that draw some of [`Self::members_in_order`], which are all of one structure. That
    /// never goes back to inheriting what it has set, so it is enough to add what is new.
    pub fn elements(&self, members: &[(usize, &Member)]) -> Vec<Element> {
        let mut elements: Vec<Element> = Vec::new();
        let (mut style, mut colours, mut pick_identifier) = (&[][..], [None; Pen::COUNT], None);
        for &(batch, member) in members {
            let batch = &self.batches[batch];
            if !std::ptr::eq(style, &*batch.style) {
                // Source flags overlap, so they are all set again in their order.
                let is_new =
                    |it: &&Attribute| matches!(it, Attribute::Source(..)) || !style.contains(it);
                elements.extend(batch.style.iter().filter(is_new).cloned().map(Element::from));
                style = &batch.style;
            }
            for pen in PENS {
                let colour = self.colour(member.slot(pen));
                if std::mem::replace(&mut colours[pen as usize], colour) != colour {
                    elements.extend(colour.map(|it| Element::from(Attribute::Colour(pen, it))));
                }
            }
            let identifier = self.pick_identifier(member.offset);
            if std::mem::replace(&mut pick_identifier, identifier) != identifier {
                elements.extend(identifier.map(|it| Element::from(Attribute::PickIdentifier(it))));
            }
            elements.push(batch.to_primitive(member).into());
        }
        elements
    }
}
