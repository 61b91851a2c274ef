//! Threads that the program does not notice.

use std::{io, sync::OnceLock, thread};

/// Calls its argument with the signal mask and floating-point environment that a new thread should
/// inherit.
pub type Shelter = fn(&mut dyn FnMut());

static SHELTER: OnceLock<Shelter> = OnceLock::new();

/// For when the library is a guest in a program that has its own signals and traps.
pub fn shelter_with(shelter: Shelter) {
    SHELTER.get_or_init(|| shelter);
}

pub fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> io::Result<thread::JoinHandle<()>> {
    let (mut work, mut thread) = (Some(work), None);
    let mut start =
        || thread = work.take().map(|it| thread::Builder::new().name(name.into()).spawn(it));
    match SHELTER.get() {
        Some(shelter) => shelter(&mut start),
        None => start(),
    }
    thread.expect("a shelter calls its argument")
}
