//! Packets of one kind.

use super::{Boxes, Footprints, Frustum, Solids, Winding};
use crate::traverse::Look;
use crate::traverse::rules::facing::{Facing, quad_area};
use crate::traverse::shade::Recipe;
use fearless_simd::{f32x16, mask32x16, prelude::*};
use phigs_geometry::lanes::{self, Aligned, Block, LANES, each};
use phigs_geometry::text::Glyph;
use phigs_geometry::{Bounds, Point};
use phigs_model::{Pen, Side};
use std::{num::NonZeroU32, ops::Range};

/// What a group draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Dots,
    Lines(Pen),
    /// The facets that show this side's attributes.
    Interiors(Side, Recipe),
    /// Its quadrilaterals are the frames of [`Group::glyphs`].
    Glyphs,
}

impl Role {
    #[inline]
    pub fn pen(self) -> Pen {
        match self {
            Self::Dots => Pen::Marker,
            Self::Lines(pen) => pen,
            Self::Interiors(..) => Pen::Interior,
            Self::Glyphs => Pen::Text,
        }
    }
}

/// Where the corners of a packet's primitives are, from its first block of sixteen points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each point by itself.
    Points,
    /// From each point to the next.
    Chain,
    /// A block for each of four corners.
    Quads,
    /// Between neighbouring points of two blocks. The next packet starts from the second.
    Grid,
}

#[derive(Clone, Copy)]
pub struct Packet {
    pub block: u32,
    /// A bit for each lane that holds a primitive with finite corners.
    pub live: u16,
    /// A bit for each facet whose vertex normals point out of its back, or for each segment that is
    /// part of a [curve](crate::traverse::rules::lines::is_curve).
    pub flagged: u16,
    /// It counts only if the group has [`Group::solids`].
    pub winding: Winding,
    /// Of every lane, unless they differ.
    pub(super) tag: (u16, u16),
    /// Where the lanes' own are in [`Group::tags`], if they differ.
    pub(super) tags: Option<NonZeroU32>,
}

/// For each lane, its [`crate::traverse::Member::ordinal`] and its place in the group's palette.
#[derive(Clone, Copy, Default)]
pub struct Tags {
    pub ordinals: [u16; LANES],
    pub colours: [u16; LANES],
}

/// The tags of a packet.
pub enum Tagged<'a> {
    Alike { ordinal: u16, colour: u16 },
    Each(&'a Tags),
}

/// Values for each block of points, or for each packet. A list that is not needed is empty.
#[derive(Default)]
pub struct Carried {
    pub colours: Vec<Block<4>>,
    pub positions: Vec<Block<3>>,
    pub normals: Vec<Block<3>>,
    pub data: Vec<Block<2>>,
}

pub struct Group {
    pub role: Role,
    pub layout: Layout,
    /// Whether its primitives were strewn about, so that the box of a packet is mostly empty.
    pub is_scattered: bool,
    pub solids: Option<Solids>,
    /// What each of its colours stands for: a slot of the run, unless its maker says otherwise.
    pub palette: Vec<u32>,
    pub packets: Vec<Packet>,
    pub points: Vec<Block<3>>,
    /// For text, that of each lane of each packet.
    pub glyphs: Vec<&'static Glyph>,
    pub vertex: Carried,
    pub facet: Carried,
    /// For each packet, from each first corner to the first point of the facet that it is a piece
    /// of. It is empty if they are all the same, or if facing does not matter.
    pub(super) to_first_points: Vec<Block<3>>,
    /// For each chunk, the boxes of its packets. A group of one packet has none.
    pub packet_boxes: Vec<Boxes>,
    /// The boxes of its chunks, unless it has only one.
    pub(super) chunk_boxes: Vec<Boxes>,
    /// The box of its only chunk. There may be very many small groups, and this takes far less room.
    pub(super) only_box: Bounds,
    pub(super) tags: Vec<Aligned<Tags>>,
}

impl Carried {
    #[inline(always)]
    fn prefetch<S: Simd>(&self, simd: S, places: Range<usize>) {
        lanes::prefetch(simd, self.colours.get(places.clone()).unwrap_or_default());
        lanes::prefetch(simd, self.positions.get(places.clone()).unwrap_or_default());
        lanes::prefetch(simd, self.normals.get(places.clone()).unwrap_or_default());
        lanes::prefetch(simd, self.data.get(places).unwrap_or_default());
    }
}

impl Layout {
    /// For each corner, its block after the packet's first, and whether it is the next lane's.
    pub const fn corners(self) -> &'static [(usize, bool)] {
        match self {
            Self::Points => &[(0, false)],
            Self::Chain => &[(0, false), (0, true)],
            Self::Quads => &[(0, false), (1, false), (2, false), (3, false)],
            Self::Grid => &[(0, false), (0, true), (1, true), (1, false)],
        }
    }
}

impl Group {
    /// The box round one of its chunks.
    pub fn chunk_box(&self, chunk: usize) -> Bounds {
        self.chunk_boxes.get(chunk / LANES).map_or(self.only_box, |all| all.get(chunk % LANES))
    }

    /// The values of `list` at one corner of a packet's primitives.
    #[inline(always)]
    pub fn corner<S: Simd>(
        &self,
        simd: S,
        list: &[Block<3>],
        packet: &Packet,
        corner: usize,
    ) -> [f32x16<S>; 3] {
        let (block, next) = self.layout.corners()[corner];
        let values = lanes::load(simd, &list[packet.block as usize + block]);
        if next {
            each!(axis in [0, 1, 2] => values[axis].rotate_elements_left::<1>())
        } else {
            values
        }
    }

    #[inline(always)]
    pub fn tags(&self, packet: &Packet) -> Tagged<'_> {
        match packet.tags {
            Some(number) => Tagged::Each(&self.tags[number.get() as usize - 1]),
            None => Tagged::Alike { ordinal: packet.tag.0, colour: packet.tag.1 },
        }
    }

    /// The first of each sixteen chunks.
    pub fn chunk_starts(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.packets.len().div_ceil(LANES)).step_by(LANES)
    }

    /// Where the sixteen chunks from `start` fall.
    #[inline(always)]
    pub fn chunk_footprints<S: Simd>(
        &self,
        simd: S,
        frustum: &Frustum,
        start: usize,
    ) -> Footprints<S> {
        match self.chunk_boxes.get(start / LANES) {
            Some(boxes) => frustum.footprints(simd, boxes),
            None => frustum.footprint(simd, &self.only_box),
        }
    }

    /// The least and the greatest coordinates of each primitive of a packet, and which are finite.
    #[inline(always)]
    pub(super) fn lane_boxes<S: Simd>(
        &self,
        simd: S,
        packet: &Packet,
    ) -> ([[f32x16<S>; 3]; 2], mask32x16<S>) {
        let (mut min, mut max) =
            ([f32x16::splat(simd, f32::MAX); 3], [f32x16::splat(simd, f32::MIN); 3]);
        let mut live = mask32x16::from_bitmask(simd, packet.live.into());
        for corner in 0..self.layout.corners().len() {
            let at = self.corner(simd, &self.points, packet, corner);
            live &= at[0].is_finite() & at[1].is_finite() & at[2].is_finite();
            (min, max) = (
                each!(i in [0, 1, 2] => min[i].min(at[i])),
                each!(i in [0, 1, 2] => max[i].max(at[i])),
            );
        }
        ([min, max], live)
    }

    /// Where the primitives of the packet at `index` fall.
    #[inline(always)]
    pub fn lane_footprints<S: Simd>(
        &self,
        simd: S,
        frustum: &Frustum,
        index: usize,
    ) -> Footprints<S> {
        let ([min, max], live) = self.lane_boxes(simd, &self.packets[index]);
        let all = frustum.project(simd, min, max);
        Footprints { visible: all.visible & live, ..all }
    }

    /// Starts fetching where a chunk's packets are.
    #[inline(always)]
    pub fn prefetch_chunk<S: Simd>(&self, simd: S, chunk: usize) {
        let packets = &self.packets[chunk * LANES..];
        match packets.first_chunk::<LANES>() {
            Some(whole) => lanes::prefetch(simd, std::slice::from_ref(whole)),
            None => lanes::prefetch(simd, &packets[..1]),
        }
    }

    /// Starts fetching what the packet at `index` is drawn from.
    #[inline(always)]
    pub fn prefetch<S: Simd>(&self, simd: S, index: usize) {
        let packet = &self.packets[index];
        let count = match self.layout {
            Layout::Points | Layout::Chain => 1,
            Layout::Grid => 2,
            Layout::Quads => 4,
        };
        let blocks = packet.block as usize..packet.block as usize + count;
        if let Tagged::Each(tags) = self.tags(packet) {
            lanes::prefetch(simd, std::slice::from_ref(tags));
        }
        lanes::prefetch(simd, self.points.get(blocks.clone()).unwrap_or_default());
        if matches!(self.role, Role::Interiors(_, recipe) if !recipe.is_one_colour()) {
            self.vertex.prefetch(simd, blocks);
            self.facet.prefetch(simd, index..index + 1);
        }
    }

    /// One corner of one primitive.
    pub fn point(&self, packet: &Packet, corner: usize, lane: usize) -> Point {
        let (block, next) = self.layout.corners()[corner];
        self.points[packet.block as usize + block]
            .0
            .map(|axis| axis[(lane + usize::from(next)) % LANES])
    }

    /// The four corners in `list` of the facets of the packet at `index`.
    #[inline(always)]
    pub(super) fn quads<S: Simd>(
        &self,
        simd: S,
        list: &[Block<3>],
        index: usize,
    ) -> [[f32x16<S>; 3]; 4] {
        each!(corner in [0, 1, 2, 3] => self.corner(simd, list, &self.packets[index], corner))
    }

    /// The normals of those facets, of any length. A grid keeps none if their area vectors will do.
    #[inline(always)]
    pub(super) fn facet_normals<S: Simd>(&self, simd: S, index: usize) -> [f32x16<S>; 3] {
        match self.facet.normals.get(index) {
            Some(normals) => lanes::load(simd, normals),
            None => quad_area(self.quads(simd, &self.points, index)),
        }
    }

    /// A bit for each facet of the packet at `index` whose back is seen.
    #[inline(always)]
    pub fn backs<S: Simd>(&self, simd: S, facing: &Facing, index: usize) -> u64 {
        let mut first = self.corner(simd, &self.points, &self.packets[index], 0);
        if let Some(offset) = self.to_first_points.get(index) {
            let offset = lanes::load(simd, offset);
            first = each!(i in [0, 1, 2] => first[i] + offset[i]);
        }
        facing.is_back(self.facet_normals(simd, index), first).to_bitmask()
    }
}

/// A bit for each facet that `look` draws with the attributes of `side`, given their [`Group::backs`].
#[inline(always)]
pub fn lanes_shown(look: &Look, side: Side, backs: u64) -> u64 {
    let shown = |facing, lanes| if look.side_shown(facing) == Some(side) { lanes } else { 0 };
    shown(Side::Front, !backs) | shown(Side::Back, backs)
}
