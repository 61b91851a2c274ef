//! Whole pictures: their commands, threads and baking.

pub mod baked;
pub mod image;
pub mod picture;
pub mod progressive;
pub mod rasteriser;

pub mod stamps;
pub mod steps;
pub mod transfer;
