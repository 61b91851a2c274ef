//! Leaves out of a region's later samples the facets that lie well behind its first.
//!
//! That is a guess, since another sample may find a gap. So each is checked afterwards, and is drawn
//! again in full if what was left out could have shown.

use crate::base::grid::{BLOCK, Rectangle};
use crate::base::key::{DEPTH, DEPTH_SHIFT, most_raised};
use crate::binning::bins::BinEntry;
use crate::binning::work::Work;
use crate::coverage::vertices::Vertices;
use crate::pixels::coarse_depth::{ByBlock, NOTHING_HIDDEN, all_blocks};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, set_bits};
use phigs_host::memory;
use phigs_scene::traverse::packets::{Group, Role};
use std::ops::Range;

/// Unless one packet in this many is left out, the checks would cost more than they save.
const WORTH_CHECKING: usize = 12;

/// A region's bins without the packets that are thought to be hidden.
pub struct Shortlist {
    /// For each [`Work`] of the frame, its entries without the packets that are left out.
    pub entries: Vec<Vec<BinEntry>>,
    /// For each block, the depth of the nearest packet that is left out.
    nearest: Box<ByBlock>,
}

/// The shortlist for the region numbered `bin`, which holds a finished sample, if it is worth having.
#[simd]
pub fn shortlist<S: Simd>(
    simd: S,
    region: &mut Region,
    works: &[&Work],
    bin: usize,
) -> Option<Shortlist> {
    let (mut farthest, mut nearest) = (None, Box::new(NOTHING_HIDDEN));
    let (mut lists, mut all, mut left_out) = (Vec::new(), 0, 0);
    for work in works {
        let mut entries: Vec<BinEntry> = Vec::new();
        memory::reserve(&mut entries, work.bins.all[bin].entries.len());
        entries.extend(&work.bins.all[bin].entries);
        all += work.bins.all[bin].effort;
        for entry in &mut entries {
            let part = &work.parts[entry.part as usize];
            // Lines and scattered small parts have too many gaps between them.
            let suits = |group: &&Group| {
                part.depth_tested
                    && matches!(group.role, Role::Interiors(..))
                    && group.packets.len() > 1
            };
            let Some(group) = part.group().filter(suits) else {
                continue;
            };
            let farthest = match &farthest {
                Some(known) => known,
                None => farthest.insert(farthest_depths(simd, region)),
            };
            for bit in set_bits((entry.packets & entry.whole).into()) {
                let (pixels, depth) = extent(simd, work, entry, group, bit);
                // A block's worth of margin makes it unlikely that the guess is wrong.
                let [columns, rows] = blocks(region, &pixels, BLOCK);
                if farthest[rows]
                    .iter()
                    .all(|row| row[columns.clone()].iter().all(|&known| known > depth))
                {
                    let [columns, rows] = blocks(region, &pixels, 0);
                    for row in &mut nearest[rows] {
                        row[columns.clone()]
                            .iter_mut()
                            .for_each(|nearest| *nearest = nearest.max(depth));
                    }
                    entry.packets ^= 1 << bit;
                    left_out += 1;
                }
            }
        }
        lists.push(entries);
    }
    (left_out * WORTH_CHECKING > all).then_some(Shortlist { entries: lists, nearest })
}

impl Shortlist {
    /// Whether all that it leaves out is hidden in the finished sample that `region` holds.
    #[inline(always)]
    pub fn holds<S: Simd>(&self, simd: S, region: &mut Region) -> bool {
        for block @ [column, row] in all_blocks() {
            let nearest = self.nearest[row][column];
            if nearest.is_finite() && farthest_depth(simd, region, block) <= nearest {
                return false;
            }
        }
        true
    }
}

#[inline(always)]
fn farthest_depth<S: Simd>(simd: S, region: &mut Region, block: [usize; 2]) -> f32 {
    (region.least(simd, block, DEPTH).reduce_min() >> DEPTH_SHIFT) as f32
}

#[inline(always)]
fn farthest_depths<S: Simd>(simd: S, region: &mut Region) -> ByBlock {
    let mut depths = NOTHING_HIDDEN;
    for block @ [column, row] in all_blocks() {
        depths[row][column] = farthest_depth(simd, region, block);
    }
    depths
}

/// The pixels that a packet which needs no clipping may draw on, and a depth that it is behind.
#[inline(always)]
fn extent<S: Simd>(
    simd: S,
    work: &Work,
    entry: &BinEntry,
    group: &Group,
    bit: usize,
) -> (Rectangle, f32) {
    let brush = &work.brushes[work.parts[entry.part as usize].brush as usize];
    let (frustum, packet) = (
        work.frustum(entry.placement, entry.part),
        &group.packets[entry.chunk as usize * LANES + bit],
    );
    let corners = each!(corner in [0, 1, 2, 3] => {
        Vertices::project(&frustum, group.corner(simd, &group.points, packet, corner), brush.shift)
    });
    let (live, least) =
        (mask32x16::from_bitmask(simd, packet.live.into()), f32x16::splat(simd, -1e9));
    let [left, bottom, right, top, depth] = each!(limit in [0, 1, 2, 3, 4] => {
        let [a, b, c, d] = each!(i in [0, 1, 2, 3] => {
            let Vertices { x, y, z, .. } = corners[i];
            [-x, -y, x, y, z][limit]
        });
        live.select(a.max(b).max(c.max(d)), least).reduce_max()
    });
    let reach = brush.reach() + 1.0;
    let pixels = Rectangle {
        min: [-left, -bottom].map(|min| (min - reach) as i32),
        max: [right, top].map(|max| (max + reach) as i32),
    };
    (pixels, depth + brush.stroke.most_risen() + most_raised(work.ties(entry, group).sloping))
}

/// The columns and rows of a region's blocks that are within `margin` of `pixels`.
#[inline(always)]
fn blocks(region: &Region, pixels: &Rectangle, margin: i32) -> [Range<usize>; 2] {
    let Rectangle { min, max } = region.area;
    each!(axis in [0, 1] => {
        let [first, end] = [pixels.min[axis] - margin, pixels.max[axis] + margin].map(|at| (at.clamp(min[axis], max[axis]) - min[axis]) as usize);
        if first < end { first / BLOCK as usize..end.div_ceil(BLOCK as usize) } else { 0..0 }
    })
}
