//! ISO PHIGS and PHIGS PLUS for Fortran and C programs.
//!
//! This crate has the entry points. They only convert arguments; every rule is in `phigs_core::api`.
//!
//! They have the C calling convention, as `"C-unwind"`, so that an exception which a C++ error
//! handler throws passes through them to the program.
//!
//! # Safety
//!
//! The caller passes what the binding prescribes: each pointer is null or valid for as many values
//! as the other arguments say. Arguments may alias, so an entry reads all its inputs first and
//! writes its outputs last, through raw pointers. Every `unsafe fn` in `c` and `fortran` asks this
//! of its caller and no more. An `unsafe` block that relies on anything else says what.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn, reason = "this crate is the boundary")]
#![allow(clippy::missing_safety_doc, reason = "the rule is stated once, above")]
#![allow(clippy::too_many_arguments, non_camel_case_types, reason = "the standard chose them")]

#[macro_use]
mod boundary;
#[allow(dead_code, reason = "many constants and variants are only for xtask to declare")]
#[macro_use]
mod c;
mod coordinates;
mod counts;
mod dialects;
#[allow(dead_code, reason = "many constants and variants are only for xtask to declare")]
mod fortran;
mod lending;
mod waiting;

use phigs_core::api::functions;
