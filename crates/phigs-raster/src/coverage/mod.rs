//! The kernels that find which pixels a line, a polygon or a glyph covers.

pub mod backlog;
pub mod classify;
pub mod deferred;
pub mod edges;
pub mod glyphs;
pub mod large;
pub mod lines;
#[cfg(test)]
mod lines_tests;
pub mod quads;
pub mod sample_spans;
pub mod segments;
pub mod small;
pub mod small_samples;
pub mod spans;
pub mod strips;
pub mod stroke;
pub mod vertices;
pub mod walks;
