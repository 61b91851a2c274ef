//! The extension elements, colour cubes, shadows and cameras.

pub(super) mod annotation;
mod cameras;
mod caps;
mod conics;
mod constants;
pub(super) mod contents;
mod control;
mod cubes;
mod elements;
mod generalized;
mod lines;
mod openphigs;
mod primitives;
mod shadows;
