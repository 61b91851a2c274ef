//! A depth buffer with one value for each block of a region, as in hierarchical Z.

use crate::base::grid::{BLOCK, HEIGHT, WIDTH};

pub const COLUMNS: usize = (WIDTH / BLOCK) as usize;
pub const ROWS: usize = (HEIGHT / BLOCK) as usize;

pub type ByBlock = [[f32; COLUMNS]; ROWS];
pub const NOTHING_HIDDEN: ByBlock = [[f32::NEG_INFINITY; COLUMNS]; ROWS];

pub struct CoarseDepth {
    /// For each block, a depth that none of its pixels is behind. With no depth test, it is an
    /// order that none is earlier than.
    pub blocks: ByBlock,
    /// For each block, the farthest of its own depth and its neighbours', as of the last survey.
    pub surroundings: ByBlock,
    /// For each block, which of its vectors of keys last showed that it did not hide something.
    pub witnesses: [[u8; COLUMNS]; ROWS],
    /// How many segments the region has drawn.
    pub segments: usize,
    /// How many segments had been drawn at the last survey, or 0.
    pub surveyed: usize,
}

impl CoarseDepth {
    pub fn new() -> Self {
        Self {
            blocks: NOTHING_HIDDEN,
            surroundings: NOTHING_HIDDEN,
            witnesses: [[0; COLUMNS]; ROWS],
            segments: 0,
            surveyed: 0,
        }
    }

    pub fn forget(&mut self) {
        self.blocks = NOTHING_HIDDEN;
        (self.segments, self.surveyed) = (0, 0);
    }
}
