//! Counts that are too large to be meant, or to be held.

use crate::memory::can_allocate;
use crate::model::{Result, errors};

/// The most items in one array argument.
pub const MAXIMUM: usize = 1 << 26;

/// Below this, asking whether memory can be had would cost more than the copy.
const SMALL: usize = 1 << 16;

/// A point, held twice while it is converted.
const BYTES_PER_ITEM: usize = 24;

/// Refuses a count whose copy would fail, since a failed allocation ends the process.
#[inline]
pub fn affordable(count: usize) -> Result<usize> {
    if count > SMALL { affordable_if_large(count) } else { Ok(count) }
}

/// Refuses a part of an array whose rows are so far apart that it cannot have been meant.
pub fn within_reach(columns: usize, rows: usize, stride: usize) -> Result {
    let reach = rows.saturating_sub(1) * stride + columns;
    errors::COUNT_TOO_LARGE.unless(reach <= MAXIMUM, reach)
}

#[cold]
fn affordable_if_large(count: usize) -> Result<usize> {
    errors::COUNT_TOO_LARGE.unless(count <= MAXIMUM, count)?;
    errors::OUT_OF_MEMORY.unless(can_allocate(count * BYTES_PER_ITEM), count).map(|()| count)
}
