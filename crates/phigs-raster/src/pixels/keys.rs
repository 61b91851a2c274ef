//! The memory that holds a region's keys.

use crate::base::grid::{CAPACITY, MULTISAMPLED, STRIDE};
use crate::base::key::Key;
use crate::base::samples::SAMPLES;

const CACHE_LINE: usize = 64;

/// How many pixels of a smooth picture it has room for. It is a power of two, like [`CAPACITY`].
pub const PIXELS: usize = ((STRIDE * MULTISAMPLED[1]) as usize).next_power_of_two();

/// Keys by address: one for each pixel, or in a smooth picture a cache line of eight.
pub struct Keys {
    /// Zeroed memory that is never touched costs nothing, which an aligned allocation would lose.
    storage: Vec<Key>,
    start: usize,
}

impl Keys {
    pub fn new() -> Self {
        let storage = vec![0; (PIXELS * SAMPLES).max(CAPACITY) + CACHE_LINE];
        Self { start: storage.as_ptr().align_offset(CACHE_LINE), storage }
    }

    /// In either kind of picture.
    #[inline(always)]
    pub fn flat(&mut self) -> &mut [Key] {
        &mut self.storage[self.start..]
    }

    /// In a sharp picture.
    #[inline(always)]
    pub fn all(&mut self) -> &mut [Key; CAPACITY + 8] {
        self.flat().first_chunk_mut().expect("the storage has room to be aligned")
    }

    /// In a smooth picture.
    #[inline(always)]
    pub fn pixels(&mut self) -> &mut [[Key; SAMPLES]; PIXELS] {
        self.flat().as_chunks_mut().0.first_chunk_mut().expect("the storage has room to be aligned")
    }
}
