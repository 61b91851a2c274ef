//! The one traversal.
//!
//! The [`Compiler`] turns structures into runs. The interpreter steps from run to run and lists
//! each, with what it inherits, in a [`DisplayList`]; the [`Pipe`] does the same for elements that
//! are not stored. A [`Resolver`] adds a workstation's tables, which gives [`Instance`]s. Their
//! [`Figure`]s are geometry in modelling coordinates, from which `packets` feed the rasteriser's
//! kernels and `project` makes [`Shape`]s in device coordinates for every kind of output. Both
//! follow the same `rules`.

mod assembler;
mod assembly;
mod caps;
mod cell_cache;
mod compiler;
mod conics;
mod context;
mod conventions;
mod culling;
mod depth_range;
mod display_list;
mod exact;
pub mod extent;
mod figure;
mod instance;
mod interpreter;
mod look;
pub mod packets;
pub mod pick;
mod pipe;
pub mod project;
pub mod rules;
mod run;
mod run_builder;
pub mod search;
pub mod shade;
mod shape;
pub mod sky;
pub mod splines;
mod steps;
mod viewing;
mod volume;

pub use assembly::{Assembly, Part};
pub use caps::CapPart;
pub use compiler::Compiler;
pub use context::Context;
pub use depth_range::DepthRange;
pub use display_list::{DisplayList, Item, Layer, PathStep, Visit};
pub use figure::{Detail, Figure, figures};
pub use instance::{Instance, Resolver};
pub use look::{LINES_ONLY, Look};
pub use pipe::Pipe;
pub use run::{Batch, Content, Member, PENS, Run};
pub use run_builder::{RunBuilder, SHORT};
pub use shape::*;
pub use viewing::{Device, Viewing};
pub use volume::Volume;
