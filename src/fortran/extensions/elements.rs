//! The generalized structure elements' own subroutines.

use crate::fortran::{arguments::*, plus::ColourType};
use crate::functions as f;
use phigs_core::api::extensions::UserFunction;
use phigs_model::{Attribute, Control, Element, Mirror};

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsuf_(
    fctno: In<i32>,
    usrfct: Option<extern "C-unwind" fn(&mut i32)>,
) {
    call!(f::SET_USER_FUNCTION, set_user_function(fctno.get(), usrfct.map(UserFunction::Fortran)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsufc_(fctno: In<i32>) {
    call!(f::SET_USER_FUNCTION_CALL, add_element(Control::UserCall(fctno.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxstra_(coeff: In<f32>) {
    call!(f::SET_TRANSPARENCY, add_element(Attribute::Transparency(coeff.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn psalch_(alpha: In<f32>) {
    call!(f::SET_ALPHA_CHANNEL, add_element(Attribute::Opacity(alpha.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxszbs_(shift: In<i32>) {
    call!(f::SET_Z_BUFFER_SHIFT, add_element(Attribute::DepthShift(shift.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxszes_(shift: In<i32>) {
    call!(f::SET_Z_BUFFER_EDGE_SHIFT, add_element(Attribute::EdgeDepthShift(shift.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsaai_(ai: In<i32>) {
    call!(f::SET_ANTIALIASING_IDENTIFIER, add_element(Attribute::antialiasing(ai.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxstxm_(markup: In<i32>) {
    call!(f::SET_TEXT_MARKUP, add_element(Attribute::TextMarkup(markup.flag()?)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxnoop_(length: In<i32>) {
    call!(f::NO_OPERATION, add_element(Element::NoOperation(length.get())));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxshlc_(
    ctype: In<i32>,
    ncc: In<i32>,
    coli: In<i32>,
    colr: InArray<f32>,
) {
    call!(
        f::SET_HIGHLIGHT_COLOUR,
        add_element(Attribute::HighlightColour(ColourType(ctype, ncc).colour(coli, colr)?))
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxscaa_(horal: In<i32>, veral: In<i32>) {
    call!(f::SET_CELL_ARRAY_ALIGNMENT, set_cell_array_alignment(horal.get(), veral.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsrfl_(cube: In<i32>, streng: In<f32>, rough: In<f32>) {
    let mirror = Mirror { cube: cube.get(), strength: streng.get(), roughness: rough.get() };
    call!(f::SET_REFLECTION, add_element(Attribute::Mirror(mirror)));
}
