//! A failed allocation ends the process, so whatever grows asks ahead whether there is room.
//!
//! Drawing takes memory in many places, deep in loops and on several threads. Each of them makes a
//! [`claim`], which unwinds if the room is not there, and `errors::contained` makes that error 900.
//! Claims are estimates. A margin that is many times the interval between trials absorbs their
//! errors, and all that is too small to claim.

use std::{cell::Cell, collections::HashMap};

/// How much may be taken between two trials.
pub const INTERVAL: usize = 1 << 20;

/// It also leaves the program room to report and save. It is above the sizes from which glibc tunes
/// itself, so a trial does not change how the program allocates.
const MARGIN: usize = 33 << 20;

/// What a claim that fails unwinds with: about how many bytes were wanted.
pub struct Shortage(pub usize);

thread_local! {
    /// What this thread has claimed since its last trial.
    static CLAIMED: Cell<usize> = const { Cell::new(0) };
}

#[cold]
pub fn can_allocate(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let reserved = trial.try_reserve_exact(bytes).is_ok();
    // Otherwise the optimiser removes the allocation and assumes that it succeeded.
    std::hint::black_box(&trial);
    reserved
}

/// Whether `bytes` can be had, and still leave the margin.
pub fn can_spare(bytes: usize) -> bool {
    can_allocate(MARGIN.saturating_add(bytes))
}

/// Says that about `bytes` will be allocated before the next claim.
#[inline]
pub fn claim(bytes: usize) {
    let claimed = CLAIMED.get().saturating_add(bytes);
    CLAIMED.set(if claimed > INTERVAL { 0 } else { claimed });
    if claimed > INTERVAL && !can_spare(bytes) {
        std::panic::resume_unwind(Box::new(Shortage(bytes)));
    }
}

/// [`Vec::reserve`] with a claim, for a list that may grow large.
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        grow(list, more);
    }
}

/// [`Vec::push`] with a claim, for a list that may grow large.
#[inline]
pub fn push<T>(list: &mut Vec<T>, item: T) {
    reserve(list, 1);
    list.push(item);
}

/// Claims what `table` will take if one more entry makes it double.
#[inline]
pub fn claim_entry<K, V, S>(table: &HashMap<K, V, S>) {
    if table.len() == table.capacity() {
        claim(3 * table.len() * size_of::<(K, V)>());
    }
}

#[cold]
fn grow<T>(list: &mut Vec<T>, more: usize) {
    claim(size_of::<T>().saturating_mul((list.len() + more).max(2 * list.capacity())));
    list.reserve(more);
}
