//! The rules of drawing that packets, the projector, picking and exported models share.
//!
//! Each is written once, here. One that a kernel applies to sixteen primitives at a time is generic
//! over [`phigs_geometry::lanes::Real`], and always inlined so that it takes the kernel's
//! instruction set.

pub mod clipping;
pub mod colours;
pub mod depth;
pub mod edges;
pub mod facing;
pub mod glyphs;
pub mod lines;
pub mod markers;
pub mod world;
