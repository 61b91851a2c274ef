//! The generalized structure elements' own functions.

use crate::c::{arguments::*, plus::types::Pgcolr, types::*};
use crate::functions as f;
use phigs_core::api::extensions::UserFunction;
use phigs_model::{Attribute, Control, Element, Mirror};
use std::mem::MaybeUninit;

pub type Pxuser_function = Option<extern "C-unwind" fn(user_function_no: Pint)>;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_user_function(
    user_function_no: Pint,
    function: Pxuser_function,
) {
    call!(f::SET_USER_FUNCTION, set_user_function(user_function_no, function.map(UserFunction::C)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_user_function_call(user_function_no: Pint) {
    call!(f::SET_USER_FUNCTION_CALL, add_element(Control::UserCall(user_function_no)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_transparency(transparency_coeff: Pfloat) {
    call!(f::SET_TRANSPARENCY, add_element(Attribute::Transparency(transparency_coeff)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pset_alpha_channel(alpha_channel: Pfloat) {
    call!(f::SET_ALPHA_CHANNEL, add_element(Attribute::Opacity(alpha_channel)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_zb_shift(zb_shift: Pint) {
    call!(f::SET_Z_BUFFER_SHIFT, add_element(Attribute::DepthShift(zb_shift)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_zb_edge_shift(zb_edge_shift: Pint) {
    call!(f::SET_Z_BUFFER_EDGE_SHIFT, add_element(Attribute::EdgeDepthShift(zb_edge_shift)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_antialiasing_id(antialiasing_id: Pint) {
    call!(f::SET_ANTIALIASING_IDENTIFIER, add_element(Attribute::antialiasing(antialiasing_id)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_text_markup(text_markup: Pint) {
    call!(
        f::SET_TEXT_MARKUP,
        add_element(Attribute::TextMarkup(MaybeUninit::new(text_markup).flag()?))
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxno_operation(length: Pint) {
    call!(f::NO_OPERATION, add_element(Element::NoOperation(length)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_highlight_colr(colr: *const Pgcolr) {
    call!(f::SET_HIGHLIGHT_COLOUR, add_element(Attribute::HighlightColour(read(colr)?.get()?)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_cell_array_align(hor_align: Pint, ver_align: Pint) {
    call!(f::SET_CELL_ARRAY_ALIGNMENT, set_cell_array_alignment(hor_align, ver_align));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_reflection(
    cube_id: Pint,
    strength: Pfloat,
    roughness: Pfloat,
) {
    let mirror = Mirror { cube: cube_id, strength, roughness };
    call!(f::SET_REFLECTION, add_element(Attribute::Mirror(mirror)));
}
