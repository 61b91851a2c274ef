//! Sorts chunks into the regions that their packets' boxes touch.

use super::bins::{BinEntry, Bins};
use super::work::Work;
use crate::base::grid::Rectangle;
use fearless_simd::{i32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, set_bits};
use phigs_scene::traverse::packets::Footprints;

/// The pixels that sixteen boxes may draw on, with a bit for each box that is visible, and for each
/// that needs no clipping.
pub struct ScreenBoxes {
    min: [[i32; LANES]; 2],
    max: [[i32; LANES]; 2],
    pub nearest: [f32; LANES],
    visible: u64,
    whole: u64,
}

impl ScreenBoxes {
    #[inline(always)]
    pub fn new<S: Simd>(footprints: &Footprints<S>, reach: f32) -> Self {
        Self {
            min: each!(axis in [0, 1] => (footprints.min[axis] - reach).to_int::<i32x16<S>>().to_array()),
            max: each!(axis in [0, 1] => (footprints.max[axis] + (reach + 1.0)).to_int::<i32x16<S>>().to_array()),
            nearest: footprints.nearest.to_array(),
            visible: footprints.visible.to_bitmask(),
            whole: footprints.whole.to_bitmask(),
        }
    }

    #[inline(always)]
    pub fn pixels(&self, lane: usize) -> Rectangle {
        Rectangle {
            min: [self.min[0][lane], self.min[1][lane]],
            max: [self.max[0][lane], self.max[1][lane]],
        }
    }

    /// A bit for each box that reaches a column or row of regions.
    #[inline(always)]
    fn reaching<S: Simd>(&self, simd: S, bins: &Bins, axis: usize, place: i32) -> u64 {
        let side = bins.shape[axis];
        let (min, max) = (
            i32x16::load_array_ref(simd, &self.min[axis]),
            i32x16::load_array_ref(simd, &self.max[axis]),
        );
        (min.simd_lt((place + 1) * side) & max.simd_gt(place * side)).to_bitmask()
    }
}

/// Parts that wait to be sorted. Projecting many boxes before branching on any lets the processor
/// work on several at once.
#[derive(Default)]
pub struct Sorter {
    /// The placement and the part of each.
    waiting: Vec<[u32; 2]>,
    /// The boxes of sixteen chunks, from the one that the entry names.
    screen_boxes: Vec<(BinEntry, ScreenBoxes)>,
    /// For the scattered packets of one chunk that are partly out of view, the boxes of their
    /// primitives. In a close view, few of those are in the regions that the packet's box covers.
    primitives: Vec<(usize, ScreenBoxes)>,
}

impl Sorter {
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, work: &mut Work, placement: u32, part: u32) {
        const BATCH: usize = 32;
        self.waiting.push([placement, part]);
        if self.waiting.len() == BATCH {
            sort(simd, self, work);
        }
    }
}

/// Lists each visible chunk of the waiting parts in the regions that it touches.
#[simd]
pub fn sort<S: Simd>(simd: S, sorter: &mut Sorter, work: &mut Work) {
    let mut bins = std::mem::take(&mut work.bins);
    let reach = |part: u32| work.brushes[work.parts[part as usize].brush as usize].reach();
    for [placement, part] in sorter.waiting.drain(..) {
        let Some(group) = work.parts[part as usize].group() else { continue };
        let frustum = work.frustum(placement, part);
        for start in group.chunk_starts() {
            let entry = BinEntry::new(placement, part, start as u32);
            sorter.screen_boxes.push((
                entry,
                ScreenBoxes::new(&group.chunk_footprints(simd, &frustum, start), reach(part)),
            ));
        }
    }
    for (first, screen_boxes) in &sorter.screen_boxes {
        let Some(group) = work.parts[first.part as usize].group() else { continue };
        for lane in set_bits(screen_boxes.visible).map(|lane| lane % LANES) {
            let chunk = first.chunk as usize + lane;
            let count = (group.packets.len() - chunk * LANES).min(LANES);
            let whole = if screen_boxes.whole >> lane & 1 != 0 { !0 } else { 0 };
            let entry = BinEntry {
                chunk: chunk as u32,
                packets: u16::MAX >> (LANES - count),
                whole,
                nearest: screen_boxes.nearest[lane],
                ..*first
            };
            let touched = screen_boxes.pixels(lane);
            let [columns, rows] = bins.regions(&touched);
            let Some(boxes) = group
                .packet_boxes
                .get(chunk)
                .filter(|_| whole == 0 || columns.len() * rows.len() > 1)
            else {
                bins.add(entry, &touched);
                continue;
            };
            let (frustum, reach) = (work.frustum(entry.placement, entry.part), reach(entry.part));
            let mut packets = ScreenBoxes::new(&frustum.footprints(simd, boxes), reach);
            let whole = whole | packets.whole as u16;
            let doubtful = if group.is_scattered { packets.visible & !u64::from(whole) } else { 0 };
            sorter.primitives.clear();
            for bit in set_bits(doubtful) {
                let footprints = group.lane_footprints(simd, &frustum, chunk * LANES + bit);
                match footprints.visible.any_true() {
                    true => sorter.primitives.push((bit, ScreenBoxes::new(&footprints, reach))),
                    false => packets.visible ^= 1 << bit,
                }
            }
            for row in rows {
                let in_row = packets.visible & packets.reaching(simd, &bins, 1, row);
                for column in columns.clone().filter(|_| in_row != 0) {
                    let mut packets = (in_row & packets.reaching(simd, &bins, 0, column)) as u16;
                    for (bit, own) in &sorter.primitives {
                        let here = own.visible
                            & own.reaching(simd, &bins, 1, row)
                            & own.reaching(simd, &bins, 0, column);
                        packets &= !(u16::from(here == 0) << bit);
                    }
                    if packets != 0 {
                        bins.add_to([column, row], BinEntry { packets, whole, ..entry }, &touched);
                    }
                }
            }
        }
    }
    sorter.screen_boxes.clear();
    work.bins = bins;
}
