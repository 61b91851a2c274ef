//! ISO PHIGS and PHIGS PLUS for Fortran and C programs.
//!
//! The folders are listed from the top down; each uses only those after it.

pub mod ffi;

pub mod api;

pub mod input;

pub mod workstation;

pub mod output;

pub mod traverse;

pub mod archive;

pub mod store;

pub mod model;

pub mod geometry;

pub mod threads;

pub mod memory;
