//! Living in someone else's process: its threads, its forks and its exit.

use super::{guarded, reporting, signals, trace};
use crate::{fortran::unit, functions};
use parking_lot::{MutexGuard, RawMutex, lock_api::RawMutex as _};
use phigs_core::api::{PHIGS, Phigs};
use phigs_host::threads::{self, Host};
use phigs_model::errors;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering, compiler_fence};
use std::sync::{Once, RwLockWriteGuard};
use std::time::{Duration, Instant};
use std::{cell::Cell, mem::ManuallyDrop};

// In `family.c` and `heap.c`.
unsafe extern "C" {
    safe fn phigs_family_memory(length: &mut usize) -> *const AtomicU64;
    safe fn phigs_heap_is_usable() -> bool;
}

/// Whether this very process has called the library. A child that has not leaves the files that
/// it inherited to its parent.
static CALLED: AtomicBool = AtomicBool::new(false);

/// glibc's `__libc_single_threaded`, or null where there is none.
static SINGLE_THREADED: AtomicPtr<u8> = AtomicPtr::new(std::ptr::null_mut());

/// [`IS_INSIDE`] for the only thread of a process, which is quicker to reach.
static IS_INSIDE_ALONE: AtomicBool = AtomicBool::new(false);

/// How long exit waits for another thread's call.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(30);

type HeldForFork = (ManuallyDrop<MutexGuard<'static, Phigs>>, RwLockWriteGuard<'static, ()>);

thread_local! {
    /// Whether this thread is in a call. Only a signal handler can make it call again.
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
    static HELD_FOR_FORK: Cell<Option<ManuallyDrop<HeldForFork>>> = const { Cell::new(None) };
}

/// While it lives, the state or the heap may be half changed, so a signal handler that exits or
/// calls the library on this thread must leave them alone.
pub struct Inside {
    is_alone: bool,
}

impl Inside {
    #[inline(always)]
    pub fn begin() -> Self {
        Self::begin_as(has_one_thread())
    }

    /// For a caller that has already asked [`has_one_thread`].
    #[inline(always)]
    pub fn begin_as(is_alone: bool) -> Self {
        mark(is_alone, true);
        compiler_fence(Ordering::SeqCst);
        Self { is_alone }
    }
}

impl Drop for Inside {
    #[inline(always)]
    fn drop(&mut self) {
        compiler_fence(Ordering::SeqCst);
        mark(self.is_alone, false);
    }
}

#[inline(always)]
fn mark(is_alone: bool, is_inside: bool) {
    if is_alone {
        IS_INSIDE_ALONE.store(is_inside, Ordering::Relaxed)
    } else {
        IS_INSIDE.set(is_inside)
    }
}

/// Whether this thread is in a signal handler that has interrupted one of its calls.
#[inline]
pub fn has_interrupted_a_call() -> bool {
    IS_INSIDE_ALONE.load(Ordering::Relaxed) || !has_one_thread() && IS_INSIDE.get()
}

#[inline]
pub fn prepare() {
    if !CALLED.load(Ordering::Acquire) {
        first_call();
    }
}

/// False if that is not known.
#[inline]
pub fn has_one_thread() -> bool {
    let flag = SINGLE_THREADED.load(Ordering::Relaxed);
    // SAFETY: it is glibc's own variable, which lives as long as the process.
    !flag.is_null() && unsafe { flag.read_volatile() } != 0
}

#[cold]
fn first_call() {
    static HOOKS: Once = Once::new();
    HOOKS.call_once(|| {
        // The hook belongs to this library's own copy of the Rust runtime.
        errors::report_panics_as_errors();
        let mut length = 0;
        let start = phigs_family_memory(&mut length);
        threads::set_host(Host {
            shelter: signals::sheltered,
            muffle: signals::muffled,
            // SAFETY: the mapping holds `length` zeroed words, and is never removed.
            family_memory: unsafe {
                start.as_ref().map_or(&[], |_| std::slice::from_raw_parts(start, length))
            },
        });
        trace::start();
        // SAFETY: the hooks take no arguments, and the name ends in a zero.
        unsafe {
            libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child));
            libc::atexit(at_exit);
            let flag = libc::dlsym(libc::RTLD_DEFAULT, c"__libc_single_threaded".as_ptr());
            SINGLE_THREADED.store(flag.cast(), Ordering::Relaxed);
        }
    });
    CALLED.store(true, Ordering::Release);
}

/// The child must not get a copy of the state in the middle of a call, or of a window's frame.
extern "C" fn before_fork() {
    if !has_interrupted_a_call() {
        let state = ManuallyDrop::new(PHIGS.lock());
        HELD_FOR_FORK.set(Some(ManuallyDrop::new((state, threads::pause_for_fork()))));
    }
}

extern "C" fn in_parent() {
    if let Some((state, _pause)) = HELD_FOR_FORK.take().map(ManuallyDrop::into_inner) {
        drop(ManuallyDrop::into_inner(state));
    }
}

unsafe extern "C" fn in_child() {
    if HELD_FOR_FORK.take().map(ManuallyDrop::into_inner).is_some() {
        // SAFETY: this is the only thread. Unlocking could hand the lock to a waiting thread, which
        // the child does not have.
        std::ptr::from_ref(PHIGS.raw()).cast_mut().write(RawMutex::INIT);
    }
    CALLED.store(false, Ordering::Release);
}

/// Completes the files of a program that stops with workstations or archives open, and tells
/// any browser that it has ended.
extern "C" fn at_exit() {
    if !CALLED.load(Ordering::Acquire) || has_interrupted_a_call() {
        return;
    }
    let Some(phigs) = PHIGS.try_lock_until(Instant::now() + PATIENCE_AT_EXIT) else { return };
    let has_work = phigs.has_anything_to_close();
    drop(phigs);
    // The heap of a process with one thread has no locks.
    let is_safe = || has_one_thread() || phigs_heap_is_usable();
    if !(has_work || phigs_window::is_serving()) || !is_safe() {
        return;
    }
    unit::note_exit();
    if has_work && let Err(error) = guarded("at exit", Phigs::emergency_close) {
        reporting::log_unhandled(functions::CLOSE_PHIGS, &error);
    }
    phigs_window::take_leave();
}
