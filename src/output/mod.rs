//! Where pictures go: pixels, pages, models, and the windows and files that hold them.

pub mod file;
pub mod mesh;
mod picture;
pub mod raster;
pub mod vector;
pub mod window;

pub use picture::{Area, Picture, Stratum};
