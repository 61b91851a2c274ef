//! Occlusion culling: keeps a region's coarse depths up to date, and tests boxes and short
//! segments against them.

use super::coarse_depth::{COLUMNS, CoarseDepth, ROWS};
use super::region::Region;
use crate::base::grid::{BLOCK, Rectangle, STRIDE};
use crate::base::key::{DEPTH, DEPTH_SHIFT, DEPTHS, Key, ORDER, ORDER_SHIFT};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each};

/// A survey reads all of a region's keys, so it waits until the region has drawn a segment for
/// every two of its pixels. Fewer hide too little to repay it.
const FIRST_SURVEY: usize = 32_768;
/// The same in a smooth picture, whose regions are smaller and whose segments take longer.
const FIRST_MULTISAMPLED_SURVEY: usize = 4096;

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
        let (mut least, bits) = (i64x8::splat(simd, Key::MAX), self.deciding_bits());
        for row in 0..BLOCK as usize {
            for keys in self.in_block(block, row) {
                least = least.min(i64x8::load_array_ref(simd, keys) & bits);
            }
        }
        self.note_least(block, least);
    }

    /// The keys of one row of a block, in vectors.
    #[inline(always)]
    fn in_block(&mut self, [column, block_row]: [usize; 2], row: usize) -> &[[Key; 8]] {
        let first = (block_row * BLOCK as usize + row) * STRIDE as usize + column * BLOCK as usize;
        let samples = self.samples();
        &self.keys.flat()[first * samples..].as_chunks().0[..samples]
    }

    /// Whether all that has been drawn in the window's share of `pixels` is in front of `depth`.
    #[inline(always)]
    pub fn hides_box<S: Simd>(&mut self, simd: S, pixels: &Rectangle, depth: f32) -> bool {
        let Rectangle { min, max } = pixels.intersection(&self.window);
        if min[0] >= max[0] || !self.depth_tested {
            return min[0] >= max[0];
        }
        let [columns, rows] = each!(axis in [0, 1] => {
            let [first, end] = each!(i in [0, 1] => ([min, max][i][axis] - self.area.min[axis]) as usize);
            first / BLOCK as usize..end.div_ceil(BLOCK as usize)
        });
        for row in rows {
            for column in columns.clone() {
                let is_known = self.coarse_depth.blocks[row % ROWS][column % COLUMNS] > depth;
                if !is_known && !self.block_hides(simd, [column % COLUMNS, row % ROWS], depth) {
                    return false;
                }
            }
        }
        true
    }

    /// Reads a block's keys until one is not in front of `depth`. It starts from where it last stopped,
    /// so a block with a gap is mostly settled by one vector.
    #[inline(always)]
    fn block_hides<S: Simd>(
        &mut self,
        simd: S,
        block @ [column, row]: [usize; 2],
        depth: f32,
    ) -> bool {
        let limit =
            Key::from((depth as i32).clamp(DEPTHS.start, DEPTHS.end - 2) + 1) << DEPTH_SHIFT;
        let (shift, first) =
            (self.samples().ilog2(), usize::from(self.coarse_depth.witnesses[row][column]));
        let count = (BLOCK as usize) << shift;
        for place in (first..first + count).map(|place| place & (count - 1)) {
            let keys = &self.in_block(block, place >> shift)[place & ((1 << shift) - 1)];
            if i64x8::load_array_ref(simd, keys).simd_lt(limit).any_true() {
                self.coarse_depth.witnesses[row][column] = place as u8;
                return false;
            }
        }
        self.survey(simd, block);
        true
    }

    /// Counts segments that have been drawn, and surveys every block each time they have doubled.
    #[inline(always)]
    pub fn note_segments<S: Simd>(&mut self, simd: S, count: usize) {
        let first = if self.multisampled { FIRST_MULTISAMPLED_SURVEY } else { FIRST_SURVEY };
        let CoarseDepth { segments, surveyed, .. } = &mut self.coarse_depth;
        *segments += count;
        if *segments >= first.max(2 * *surveyed) && self.depth_tested {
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
            let last = (self.area.max[axis] - self.area.min[axis] - 1) / BLOCK;
            block.max(0.0).min(last as f32).to_int::<i32x16<S>>()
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
    region.flush();
    let [columns, rows] =
        [region.area.columns(), region.area.rows()].map(|side| side.len().div_ceil(BLOCK as usize));
    for row in 0..rows {
        for column in 0..columns {
            region.survey(simd, [column, row]);
        }
    }
    let CoarseDepth { blocks, surroundings, .. } = &mut region.coarse_depth;
    for (row, surroundings) in surroundings.iter_mut().enumerate().take(rows) {
        let [below, here, above] =
            [row.saturating_sub(1), row, (row + 1).min(rows - 1)].map(|row| &blocks[row]);
        let mut least = [f32::INFINITY; COLUMNS + 2];
        for column in 0..columns {
            least[column + 1] = below[column].min(here[column]).min(above[column]);
        }
        for (depth, &[left, middle, right]) in surroundings.iter_mut().zip(least.array_windows()) {
            *depth = left.min(middle).min(right);
        }
    }
}
