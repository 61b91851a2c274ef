//! The caps of solids that modelling clipping cuts.

use crate::c::types::*;
use crate::functions as f;
use phigs_core::api::extensions::Gse;
use phigs_model::{Attribute, CapStyle, Caps, errors::BAD_C_ENUMERATION};

pub const PGSE_ID_SECTION_CAPS: i32 = Gse::SectionCaps as i32;

/// Styles of section caps.
pub const PXSECTION_OPEN: i32 = CapStyle::None as i32;
pub const PXSECTION_SOLID: i32 = CapStyle::Solid as i32;
pub const PXSECTION_HATCHED: i32 = CapStyle::Hatched as i32;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_section_caps(
    cap_style: Pint,
    hatch_ind: Pint,
    cap_colr_ind: Pint,
) {
    let caps = |style| Attribute::Caps(Caps { style, hatch: hatch_ind, colour: cap_colr_ind });
    let refusal = |_| BAD_C_ENUMERATION.about(format_args!("style {cap_style}"));
    call!(f::SET_SECTION_CAPS, add_element(caps(cap_style.try_into().map_err(refusal)?)));
}
