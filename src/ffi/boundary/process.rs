//! Living in someone else's process: its forks, its signals, its exit, and its standard error.

use super::{Untrapped, guarded, reporting, trace};
use crate::api::{PHIGS, Phigs};
use crate::{model::functions, threads};
use parking_lot::{MutexGuard, RawMutex, lock_api::RawMutex as _};
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::time::Duration;
use std::{cell::Cell, mem::ManuallyDrop, mem::MaybeUninit, sync::Once};

/// Whether this very process has called the library. A child that has not leaves the files that
/// it inherited to its parent.
static CALLED: AtomicBool = AtomicBool::new(false);

/// glibc's `__libc_single_threaded`, or null where there is none.
static SINGLE_THREADED: AtomicPtr<u8> = AtomicPtr::new(std::ptr::null_mut());

/// How long exit waits for a call under way, which a signal handler may have interrupted for good.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(2);

thread_local! {
    static HELD_FOR_FORK: Cell<Option<ManuallyDrop<MutexGuard<'static, Phigs>>>> =
        const { Cell::new(None) };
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
    !flag.is_null() && unsafe { flag.read_volatile() } != 0
}

#[cold]
fn first_call() {
    static HOOKS: Once = Once::new();
    HOOKS.call_once(|| {
        // A panic is reported as an error of the call. The hook belongs to this library's own copy
        // of the Rust runtime.
        std::panic::set_hook(Box::new(|_| {}));
        trace::start();
        threads::shelter_with(sheltered);
        unsafe {
            libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child));
            libc::atexit(at_exit);
            let flag = libc::dlsym(libc::RTLD_DEFAULT, c"__libc_single_threaded".as_ptr());
            SINGLE_THREADED.store(flag.cast(), Ordering::Relaxed);
        }
    });
    CALLED.store(true, Ordering::Release);
}

/// A thread that starts here takes none of the program's signals, cannot raise SIGPIPE, and has no
/// floating-point traps.
fn sheltered(start: &mut dyn FnMut()) {
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let _untrapped = Untrapped::begin();
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
        start();
        libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), std::ptr::null_mut());
    }
}

/// The child must not get a copy of the state in the middle of another thread's call.
extern "C" fn before_fork() {
    HELD_FOR_FORK.set(Some(ManuallyDrop::new(PHIGS.lock())));
}

extern "C" fn in_parent() {
    drop(HELD_FOR_FORK.take().map(ManuallyDrop::into_inner));
}

/// Unlocking could hand the lock to a waiting thread, which the child does not have.
unsafe extern "C" fn in_child() {
    std::ptr::from_ref(PHIGS.raw()).cast_mut().write(RawMutex::INIT);
    CALLED.store(false, Ordering::Release);
}

/// Completes the files of a program that stops with workstations or archives open.
extern "C" fn at_exit() {
    if CALLED.load(Ordering::Acquire)
        && PHIGS.try_lock_for(PATIENCE_AT_EXIT).is_some_and(|phigs| phigs.is_open())
        && let Err(error) = guarded("at exit", Phigs::emergency_close)
    {
        reporting::log_unhandled(functions::CLOSE_PHIGS, &error);
    }
}
