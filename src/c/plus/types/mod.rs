//! The C types of PHIGS PLUS, each beside its conversions.
//!
//! `get` copies a program's value. `kept` makes one whose arrays live in a store.

mod carriers;
mod colours;
mod contents;
mod facets;
mod mappings;
mod rendering;
mod splines;
mod surfaces;
mod tables;

pub use carriers::*;
pub use colours::*;
pub use contents::*;
pub use facets::*;
pub use mappings::*;
pub use rendering::*;
pub use splines::*;
pub use surfaces::*;
pub use tables::*;

use crate::c::{arguments::*, types::*};
use crate::counts::{affordable, affordable_rows};
use phigs_core::api::plus::colour_type;
use phigs_model::errors::plus;
use phigs_model::*;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pfloat_list {
    pub num_floats: Pint,
    pub floats: *mut Pfloat,
}

lists! {
    Pfloat_list { num_floats, floats: Pfloat }
}

/// `length` items of `width` reals each.
unsafe fn reals(values: *const Pfloat, length: usize, width: usize) -> Result<Vec<f32>> {
    slice(values, affordable_rows(length, width)? as Pint).map(<[_]>::to_vec)
}

fn area(Pint_size { size_x, size_y }: Pint_size) -> Result<usize> {
    affordable_rows(count(size_x)?, count(size_y)?)
}

pub fn size(columns: usize, rows: usize) -> Pint_size {
    Pint_size { size_x: columns as Pint, size_y: rows as Pint }
}

/// A union whose other members are zero.
pub fn blank<T: Copy>() -> T {
    // SAFETY: the unions of the C binding hold numbers and pointers, for which zero is valid.
    unsafe { std::mem::zeroed() }
}
