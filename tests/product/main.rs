//! The library as its users call it. One program holds all these tests, so that it links once.

mod appearance;
mod binding;
mod browser;
mod dialects;
mod extensions;
mod gphigs;
mod hardcopy;
mod input;
mod manual;
mod pexsi;
mod pictures;
mod plus;
mod raster;
mod reference;
mod robustness;
mod structures;
mod support;
mod workstations;
