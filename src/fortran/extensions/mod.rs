//! The extension elements, colour cubes, shadows and cameras.

mod annotation;
mod cameras;
mod caps;
mod conics;
mod constants;
mod control;
mod cubes;
mod elements;
mod generalized;
mod lines;
mod openphigs;
mod primitives;
mod shadows;
