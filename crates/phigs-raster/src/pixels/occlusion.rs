//! Occlusion culling: keeps a region's coarse depths up to date, and tests short segments against
//! them.

use super::coarse_depth::{COLUMNS, CoarseDepth, ROWS, all_blocks};
use super::region::Region;
use crate::base::grid::{BLOCK, CAPACITY, STRIDE};
use crate::base::key::{DEPTH, DEPTH_SHIFT, Key, ORDER, ORDER_SHIFT};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each};

/// A survey reads all of a region's keys, so it waits until the region has drawn a segment for
/// every two of its pixels. Fewer hide too little to repay it.
const FIRST_SURVEY: usize = 32_768;

impl Region {
    /// The bits of a key that say whether a later one wins.
    #[inline(always)]
    pub fn deciding_bits(&self) -> Key {
        if self.depth_tested { DEPTH } else { ORDER }
    }

    /// Takes note of the least deciding bits in each column of a block.
    #[inline(always)]
    pub fn note_least<S: Simd>(&mut self, [column, row]: [usize; 2], least: i64x8<S>) {
        let shift = if self.depth_tested { DEPTH_SHIFT } else { ORDER_SHIFT };
        let known = &mut self.coarse_depth.blocks[row][column];
        *known = known.max((least.reduce_min() >> shift) as f32);
    }

    /// Reads the keys of a block, and takes note of the least of their deciding bits.
    #[inline(always)]
    pub fn survey<S: Simd>(&mut self, simd: S, block: [usize; 2]) {
        let least = self.least(simd, block, self.deciding_bits());
        self.note_least(block, least);
    }

    /// For each column of a block, the least of some `bits` of its keys.
    #[inline(always)]
    pub fn least<S: Simd>(&mut self, simd: S, [column, row]: [usize; 2], bits: Key) -> i64x8<S> {
        let mut least = i64x8::splat(simd, Key::MAX);
        let (keys, first) = (self.keys.all(), (row * STRIDE as usize + column) * BLOCK as usize);
        for y in 0..BLOCK {
            let address = (first + (y * STRIDE) as usize) % CAPACITY;
            least = least.min(i64x8::from_slice(simd, &keys[address..][..8]) & bits);
        }
        least
    }

    /// Counts segments that have been drawn, and surveys every block each time they have doubled.
    #[inline(always)]
    pub fn note_segments<S: Simd>(&mut self, simd: S, count: usize) {
        let CoarseDepth { segments, surveyed, .. } = &mut self.coarse_depth;
        *segments += count;
        if *segments >= FIRST_SURVEY.max(2 * *surveyed) && self.depth_tested {
            *surveyed = *segments;
            survey_all(simd, self);
        }
    }

    /// Which of the segments from `from` to `to` are short, and behind all that is within `reach`
    /// pixels of them, even when raised by `rise`.
    #[inline(always)]
    pub fn hides<S: Simd>(
        &self,
        [from, to]: &[[f32x16<S>; 3]; 2],
        reach: f32,
        rise: f32,
    ) -> mask32x16<S> {
        let simd = from[0].simd;
        if self.coarse_depth.surveyed == 0 {
            return mask32x16::splat(simd, false);
        }
        let [column, row] = each!(axis in [0, 1] => {
            let block = (from[axis] + to[axis] - 2.0 * self.area.min[axis] as f32) * (0.5 / BLOCK as f32);
            block.max(0.0).min(([COLUMNS, ROWS][axis] - 1) as f32).to_int::<i32x16<S>>()
        });
        let (places, all) = (
            (row * COLUMNS as i32 + column).to_array(),
            self.coarse_depth.surroundings.as_flattened(),
        );
        let mut farthest = [0.0; LANES];
        for (depth, place) in farthest.iter_mut().zip(places) {
            *depth = all[place as usize % (ROWS * COLUMNS)];
        }
        let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
        // A short segment stays within the neighbours of its middle's block. Two depth units cover
        // the rounding along it.
        length.simd_le(2.0 * (BLOCK as f32 - 1.0 - reach))
            & (from[2].max(to[2]) + (2.0 + rise)).simd_lt(f32x16::load_array(simd, farthest))
    }
}

#[simd]
#[inline(never)]
fn survey_all<S: Simd>(simd: S, region: &mut Region) {
    for block in all_blocks() {
        region.survey(simd, block);
    }
    let CoarseDepth { blocks, surroundings, .. } = &mut region.coarse_depth;
    for (row, surroundings) in surroundings.iter_mut().enumerate() {
        let [below, here, above] =
            [row.saturating_sub(1), row, (row + 1).min(ROWS - 1)].map(|row| &blocks[row]);
        let mut least = [f32::INFINITY; COLUMNS + 2];
        for column in 0..COLUMNS {
            least[column + 1] = below[column].min(here[column]).min(above[column]);
        }
        for (depth, &[left, middle, right]) in surroundings.iter_mut().zip(least.array_windows()) {
            *depth = left.min(middle).min(right);
        }
    }
}
