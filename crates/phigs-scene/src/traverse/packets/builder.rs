//! Fills the packets of a group.

use super::{Boxes, Carried, Group, Layout, Packet, Role, Tags, solids};
use crate::traverse::rules::facing::{are_inverted, quad_area, quad_normal};
use crate::traverse::rules::lines::is_curve;
use fearless_simd::{dispatch, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, Aligned, Block, LANES, Lanes, each};
use phigs_geometry::text::Glyph;
use phigs_geometry::{Bounds, Point};
use phigs_host::memory;
use std::num::NonZeroU32;

/// A lane of a block of points, or of a packet.
#[derive(Clone, Copy)]
pub struct Place {
    pub block: usize,
    pub lane: usize,
}

impl Place {
    /// Writes `values` here in `list`, which grows to reach it.
    #[inline]
    pub fn set<const N: usize>(self, list: &mut Vec<Block<N>>, values: [f32; N]) {
        if list.len() <= self.block {
            memory::reserve(list, self.block + 1 - list.len());
            list.resize(self.block + 1, Aligned([[0.0; LANES]; N]));
        }
        for (lanes, value) in list[self.block].0.iter_mut().zip(values) {
            lanes[self.lane % LANES] = value;
        }
    }
}

pub struct GroupBuilder {
    pub group: Group,
    /// How many lanes of the last packet are taken.
    lanes: usize,
    /// Those of the last packet.
    tags: Tags,
    ordinal: u16,
    colour: u16,
    /// By the low bits of a colour, a guess at its place in the palette.
    recent: [u16; 64],
}

impl GroupBuilder {
    pub fn new(role: Role, layout: Layout) -> Self {
        let group = Group {
            role,
            layout,
            is_scattered: false,
            solids: None,
            palette: Vec::new(),
            packets: Vec::new(),
            points: Vec::new(),
            glyphs: Vec::new(),
            vertex: Carried::default(),
            facet: Carried::default(),
            to_first_points: Vec::new(),
            packet_boxes: Vec::new(),
            chunk_boxes: Vec::new(),
            only_box: Bounds::EMPTY,
            tags: Vec::new(),
        };
        Self { group, lanes: LANES, tags: Tags::default(), ordinal: 0, colour: 0, recent: [0; 64] }
    }

    /// Makes room for about this many more points.
    pub fn reserve(&mut self, points: usize) {
        let blocks =
            points.saturating_sub(1).div_ceil(LANES - 1).next_multiple_of(self.blocks_per_packet());
        memory::require(blocks * size_of::<Block<4>>());
        self.group.points.reserve_exact(blocks);
        self.group.packets.reserve_exact(blocks / self.blocks_per_packet());
    }

    pub fn has_room_for_colours(&self) -> bool {
        self.group.palette.len() < usize::from(u16::MAX)
    }

    /// Sets the ordinal and the colour of the primitives that follow.
    #[inline]
    pub fn tag(&mut self, ordinal: u16, colour: u32) {
        let (palette, guess) = (
            &mut self.group.palette,
            &mut self.recent[(colour.wrapping_mul(0x9e37_79b1) >> 26) as usize],
        );
        if palette.get(usize::from(*guess)) != Some(&colour) {
            *guess = palette.len() as u16;
            palette.push(colour);
        }
        (self.ordinal, self.colour) = (ordinal, *guess);
    }

    #[inline]
    pub fn add_dot(&mut self, point: Point) {
        let place = self.take_lane();
        place.set(&mut self.group.points, point);
        self.enliven(place.lane);
    }

    /// [`Self::add_chain`], a stretch of lanes at a time.
    #[inline]
    pub fn add_polyline(&mut self, mut points: &[Point]) {
        let curved = if is_curve(points.iter().copied()) { !0 } else { 0 };
        while points.len() > 1 {
            if self.lanes >= LANES - 1 {
                self.start_packet();
            }
            let (first, count) = (self.lanes, points.len().min(LANES - self.lanes));
            let (Some(block), Some(packet)) =
                (self.group.points.last_mut(), self.group.packets.last_mut())
            else {
                return;
            };
            for (lane, point) in (first..LANES).zip(points) {
                (block.0[0][lane], block.0[1][lane], block.0[2][lane]) =
                    (point[0], point[1], point[2]);
                (self.tags.ordinals[lane], self.tags.colours[lane]) = (self.ordinal, self.colour);
            }
            let added = ((1 << (count - 1)) - 1) << first;
            (packet.live, packet.flagged) = (packet.live | added, packet.flagged | added & curved);
            (self.lanes, points) = (first + count, &points[count - 1..]);
        }
    }

    /// Adds the segments between `points`. `placed` is told each place that a point gets.
    #[inline]
    pub fn add_chain(
        &mut self,
        points: impl Iterator<Item = Point> + Clone,
        mut placed: impl FnMut(&mut Carried, usize, Place),
    ) {
        if self.lanes == LANES - 1 {
            self.lanes = LANES;
        }
        let (mut last, curved) = (None, u16::from(is_curve(points.clone())));
        for (index, point) in points.enumerate() {
            let mut put = |builder: &mut Self, index, point| {
                let place = builder.take_lane();
                place.set(&mut builder.group.points, point);
                placed(&mut builder.group.vertex, index, place);
            };
            if let Some(last) = last.replace(point) {
                if self.lanes == LANES {
                    put(self, index - 1, last);
                }
                self.enliven(self.lanes - 1);
                if let Some(packet) = self.group.packets.last_mut() {
                    packet.flagged |= curved << (self.lanes - 1);
                }
            }
            put(self, index, point);
        }
    }

    /// Gives the place of its first corner; the others are in the next blocks.
    #[inline(always)]
    pub fn add_quad(&mut self, corners: [Point; 4]) -> Place {
        let place = self.take_lane();
        let blocks = &mut self.group.points[place.block..place.block + 4];
        for (block, corner) in blocks.iter_mut().zip(corners) {
            for (lanes, value) in block.0.iter_mut().zip(corner) {
                lanes[place.lane % LANES] = value;
            }
        }
        self.enliven(place.lane);
        place
    }

    /// A blank takes no lane.
    #[inline]
    pub fn add_glyph(&mut self, glyph: &'static Glyph, frame: [Point; 4]) {
        if glyph.ink.is_some() {
            self.add_quad(frame);
            memory::push(&mut self.group.glyphs, glyph);
        }
    }

    /// Adds a row of up to sixteen points and, if it `joins` the last, the quadrilaterals between.
    pub fn add_row(&mut self, points: &[Point], joins: bool) {
        memory::push(&mut self.group.points, Aligned(transposed(points.iter().copied())));
        if joins {
            let (block, live) = (self.group.points.len() as u32 - 2, (1 << (points.len() - 1)) - 1);
            self.push_packet(block, live);
        }
    }

    pub fn finish(mut self) -> Group {
        self.keep_tags();
        let group = &mut self.group;
        let (blocks, packets) = (group.points.len(), group.packets.len());
        for (carried, length) in [(&mut group.vertex, blocks), (&mut group.facet, packets)] {
            pad(&mut carried.colours, length);
            pad(&mut carried.positions, length);
            pad(&mut carried.normals, length);
            pad(&mut carried.data, length);
        }
        if group.layout == Layout::Grid {
            dispatch!(lanes::level(), simd => orient(simd, group));
        }
        dispatch!(lanes::level(), simd => measure(simd, group));
        if matches!((group.role, group.layout), (Role::Interiors(..), Layout::Quads)) {
            group.solids = dispatch!(lanes::level(), simd => solids::find(simd, group));
        }
        self.group
    }

    fn blocks_per_packet(&self) -> usize {
        if self.group.layout == Layout::Quads { 4 } else { 1 }
    }

    #[inline]
    fn take_lane(&mut self) -> Place {
        if self.lanes == LANES {
            self.start_packet();
        }
        self.lanes += 1;
        Place { block: self.group.points.len() - self.blocks_per_packet(), lane: self.lanes - 1 }
    }

    fn start_packet(&mut self) {
        self.keep_tags();
        let block = self.group.points.len();
        let more = self.blocks_per_packet();
        memory::reserve(&mut self.group.points, more);
        self.group.points.resize(block + more, Aligned([[0.0; LANES]; 3]));
        self.push_packet(block as u32, 0);
        self.lanes = 0;
    }

    fn push_packet(&mut self, block: u32, live: u16) {
        self.tags = Tags { ordinals: [self.ordinal; LANES], colours: [self.colour; LANES] };
        memory::push(
            &mut self.group.packets,
            Packet {
                block,
                live,
                flagged: 0,
                winding: Default::default(),
                tag: (self.ordinal, self.colour),
                tags: None,
            },
        );
    }

    /// Most packets of long primitives need only one tag, and are read sooner without sixteen.
    fn keep_tags(&mut self) {
        let Group { packets, tags, .. } = &mut self.group;
        let room = packets.capacity();
        if let Some(packet) = packets.last_mut()
            && (self.tags.ordinals != [packet.tag.0; LANES]
                || self.tags.colours != [packet.tag.1; LANES])
        {
            if tags.is_empty() {
                *tags = memory::list_for(room);
            }
            memory::push(tags, Aligned(self.tags));
            packet.tags = NonZeroU32::new(tags.len() as u32);
        }
    }

    #[inline]
    fn enliven(&mut self, lane: usize) {
        (self.tags.ordinals[lane % LANES], self.tags.colours[lane % LANES]) =
            (self.ordinal, self.colour);
        if let Some(packet) = self.group.packets.last_mut() {
            packet.live |= 1 << (lane % LANES);
        }
    }
}

/// Up to sixteen values, a lane for each.
#[inline]
pub fn transposed<const N: usize>(values: impl Iterator<Item = [f32; N]>) -> [Lanes; N] {
    let mut block = [[0.0; LANES]; N];
    for (lane, value) in (0..LANES).zip(values) {
        for component in 0..N {
            block[component][lane] = value[component];
        }
    }
    block
}

fn pad<const N: usize>(list: &mut Vec<Block<N>>, length: usize) {
    if !list.is_empty() {
        list.resize(length, Aligned([[0.0; LANES]; N]));
    }
}

/// Drops the primitives that are not finite, and works out the boxes.
#[simd]
fn measure<S: Simd>(simd: S, group: &mut Group) {
    let count = group.packets.len();
    memory::check();
    let (mut boxes, mut chunks) = (Boxes::default(), Boxes::default());
    for index in 0..count {
        let ([min, max], live) = group.lane_boxes(simd, &group.packets[index]);
        group.packets[index].live = live.to_bitmask() as u16;
        boxes.enclose(index % LANES, min, max, live);
        let (chunk, is_last) = (index / LANES, index == count - 1);
        if index % LANES == LANES - 1 || is_last {
            chunks.enclose_boxes(simd, chunk % LANES, &boxes);
            if count > 1 {
                group.packet_boxes.reserve_exact(count.div_ceil(LANES) - chunk);
                group.packet_boxes.push(std::mem::take(&mut boxes));
            }
            if count <= LANES {
                group.only_box = chunks.first();
            } else if chunk % LANES == LANES - 1 || is_last {
                group.chunk_boxes.push(std::mem::take(&mut chunks));
            }
        }
    }
}

/// Works out for a grid what other facets are packed with: their normals, unless their area vectors
/// will do, and which of them have inverted vertex normals.
#[simd]
fn orient<S: Simd>(simd: S, group: &mut Group) {
    let mut areas_will_do = true;
    for index in 0..group.packets.len() {
        let corners = group.quads(simd, &group.points, index);
        let (normal, area) = (quad_normal(corners), quad_area(corners));
        let [x, y, z] = each!(i in [0, 1, 2] => normal[i].simd_eq(area[i]).to_bitmask() as u16);
        areas_will_do &= group.packets[index].live & !(x & y & z) == 0;
        if !group.vertex.normals.is_empty() {
            let inverted = are_inverted(group.quads(simd, &group.vertex.normals, index), normal);
            group.packets[index].flagged = inverted.to_bitmask() as u16;
        }
    }
    for index in 0..if areas_will_do { 0 } else { group.packets.len() } {
        let normal = quad_normal(group.quads(simd, &group.points, index));
        memory::push(
            &mut group.facet.normals,
            Aligned(each!(i in [0, 1, 2] => normal[i].to_array())),
        );
    }
}
