//! A region's buffers, and the loops that test depth and write colour.

pub mod coarse_depth;
pub mod fragments;
pub mod keys;
pub mod multisample;
pub mod occlusion;
pub mod patch_polygons;
pub mod patches;
pub mod per_pixel;
pub mod planes;
pub mod region;
pub mod resolve;
pub mod shade;
