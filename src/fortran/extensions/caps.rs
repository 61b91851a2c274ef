//! The caps of solids that modelling clipping cuts.

use crate::fortran::arguments::*;
use crate::functions as f;
use phigs_core::api::extensions::Gse;
use phigs_model::{Attribute, CapStyle, Caps};

pub const PXGSCP: i32 = Gse::SectionCaps as i32;

/// Styles of section caps.
pub const PXCOPN: i32 = CapStyle::None as i32;
pub const PXCSOL: i32 = CapStyle::Solid as i32;
pub const PXCHAT: i32 = CapStyle::Hatched as i32;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsscp_(capsty: In<i32>, hatchi: In<i32>, capcol: In<i32>) {
    let caps = |style| Attribute::Caps(Caps { style, hatch: hatchi.get(), colour: capcol.get() });
    call!(f::SET_SECTION_CAPS, add_element(caps(capsty.choice()?)));
}
