//! An A-buffer: what is not opaque waits here, and is then sorted and blended for each pixel.

pub mod a_buffer;
pub mod backdrop;
pub mod block_plane;
pub mod detail;
pub mod fragments;
pub mod layers;
pub mod slices;
pub mod tile;
pub mod visibility;
