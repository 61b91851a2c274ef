//! Counts that are too large to be meant, or to be held.

use phigs_host::memory::{self, Work};
use phigs_model::{Result, errors};

/// The most items in one array argument.
pub const MAXIMUM: usize = 1 << 26;

/// The memory that is held in reserve has room for a copy of fewer items than this.
const SMALL: usize = 1 << 16;

/// Refuses a count whose copy would fail, since a failed allocation ends the process.
#[inline]
pub fn affordable(count: usize) -> Result<usize> {
    if count > SMALL { affordable_if_large(count) } else { Ok(count) }
}

/// [`affordable`] for `count` rows of `width` items, which may be more than 32 bits can count.
#[inline]
pub fn affordable_rows(count: usize, width: usize) -> Result<usize> {
    affordable(count.saturating_mul(width))
}

/// Refuses a part of an array whose rows are so far apart that it cannot have been meant.
pub fn within_reach(columns: usize, rows: usize, stride: usize) -> Result {
    let reach = rows.saturating_sub(1).saturating_mul(stride).saturating_add(columns);
    errors::COUNT_TOO_LARGE.unless(reach <= MAXIMUM, reach)
}

#[cold]
fn affordable_if_large(count: usize) -> Result<usize> {
    errors::COUNT_TOO_LARGE.unless(count <= MAXIMUM, count)?;
    errors::OUT_OF_MEMORY.unless(memory::has_room_for(count, Work::Copy), count).map(|()| count)
}
