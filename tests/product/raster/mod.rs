//! The traversal and the rasteriser, held to independent computations.

mod assemblies;
mod clipping;
mod coverage;
mod depth;
mod hatching;
mod lighting;
mod paths;
mod picking;
mod sameness;
mod scene;
mod shading;
mod smooth;
mod transparency;
mod traversal;
