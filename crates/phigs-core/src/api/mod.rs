//! The state machine. Each PHIGS function is one method of [`Phigs`], which checks the state and
//! the arguments, in that order, and changes nothing if it refuses.

pub mod aspects;
pub mod control;
pub mod elements;
pub mod extensions;
#[macro_use]
mod function;
pub mod functions;
pub mod input;
pub mod plus;
pub mod structures;
pub mod workstations;

pub use function::{Function, Needs};

use crate::input::Input;
use crate::workstation::Workstations;
use parking_lot::Mutex;
use phigs_model::{Result, errors};
use phigs_scene::archive::Archives;
use phigs_scene::store::Store;
use phigs_scene::traverse::Compiler;
use std::sync::LazyLock;

/// The one PHIGS of the process. Nothing waits for an operator, or calls the program back, while
/// holding it.
pub static PHIGS: LazyLock<Mutex<Phigs>> = LazyLock::new(Mutex::default);

#[derive(Default)]
pub struct Phigs {
    open: bool,
    allows_outside_display: bool,
    errors: control::ErrorState,
    store: Store,
    compiler: Compiler,
    archives: Archives,
    workstations: Workstations,
    input: Input,
    extensions: extensions::Extensions,
}

impl Phigs {
    /// Error 2.
    pub fn require_open(&self) -> Result {
        if self.open { Ok(()) } else { Err(errors::PHIGS_CLOSED.into()) }
    }
}
