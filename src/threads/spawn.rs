//! Threads that the program does not notice.
#![allow(unsafe_code, reason = "safe Rust has no signal masks or floating-point environment")]

use std::{io, mem::MaybeUninit, ptr, thread};

#[link(name = "m")]
unsafe extern "C" {
    fn feholdexcept(saved: *mut [u64; 16]) -> libc::c_int;
}

/// Starts a thread that takes none of the program's signals, cannot raise SIGPIPE, and has no
/// floating-point traps, whatever the program has chosen for itself.
pub fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> io::Result<thread::JoinHandle<()>> {
    let (mut all, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: each set is filled before it is read. A thread starts with its creator's mask.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, all.as_ptr(), before.as_mut_ptr());
    }
    let thread = thread::Builder::new().name(name.into()).spawn(|| {
        // SAFETY: the buffer is larger than any system's floating-point environment.
        unsafe { feholdexcept(&mut [0; 16]) };
        work();
    });
    // SAFETY: `before` was filled above.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), ptr::null_mut()) };
    thread
}
