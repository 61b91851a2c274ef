//! The translucent pixels of a block that were coloured one by one, kept as dense slices. Only
//! sharp pictures have them.

use super::layers::{CELLS, FragmentLayer, NOWHERE};

use fearless_simd::{i32x16, mask32x16, prelude::*};
use phigs_geometry::lanes::{self, LANES};
use phigs_host::memory;

/// How many of the latest slices are searched for room. The limit keeps the search short in a deep
/// pile.
const OPEN: usize = 4;

/// At most one fragment for each pixel of a block. The pixels that it does not cover hold stale
/// values.
pub type DepthSlice = [FragmentLayer; CELLS];

#[derive(Clone, Default)]
pub struct DepthSlices {
    /// Those beyond the ones in use are kept for their memory.
    slices: Vec<DepthSlice>,
    /// For each that is in use, a bit for each of its pixels, row by row.
    covered: Vec<u64>,
}

impl DepthSlices {
    /// A slice in which the caller must fill `pixels`. Neighbouring facets come to share one, so a
    /// mesh leaves about as many as it is thick.
    #[inline(always)]
    pub fn room_for(&mut self, pixels: u64) -> &mut DepthSlice {
        let count = self.covered.len();
        let place = (count.saturating_sub(OPEN)..count).find(|&at| self.covered[at] & pixels == 0);
        let place = place.unwrap_or_else(|| {
            memory::push(&mut self.covered, 0);
            if count == self.slices.len() {
                self.grow();
            }
            count
        });
        self.covered[place] |= pixels;
        &mut self.slices[place]
    }

    #[cold]
    fn grow(&mut self) {
        // Most blocks never have more than two, and a list would start with room for four.
        if self.slices.is_empty() {
            memory::check();
            self.slices.reserve_exact(2);
        }
        memory::push(&mut self.slices, [FragmentLayer::EMPTY; CELLS]);
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.covered.len()
    }

    /// One cell of a slice, unless it is empty or there is no such slice.
    #[inline(always)]
    pub fn layer<S: Simd>(&self, simd: S, slice: usize, cell: usize) -> Option<FragmentLayer> {
        let covered = self.covered.get(slice)? >> (cell * LANES) & 0xffff;
        if covered == 0 {
            return None;
        }
        let (layer, nowhere) = (&self.slices[slice][cell], i32x16::splat(simd, NOWHERE));
        let depth = i32x16::load_array_ref(simd, &layer.depth);
        Some(FragmentLayer {
            depth: mask32x16::from_bitmask(simd, covered).select(depth, nowhere).to_array(),
            sequence: layer.sequence,
            colour: layer.colour,
            detail: [0; LANES],
        })
    }

    #[inline(always)]
    pub fn prefetch<S: Simd>(&self, simd: S) {
        lanes::prefetch(simd, &self.slices[..self.count()]);
    }

    /// Uncovers the pixels of one cell of a slice that have a bit in `lanes`.
    pub fn uncover(&mut self, slice: usize, cell: usize, lanes: u64) {
        self.slices.truncate(self.count());
        self.covered[slice] &= !(lanes << (cell * LANES));
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.covered.clear();
    }
}
