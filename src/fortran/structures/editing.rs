//! Opening a structure and editing its elements.

use crate::fortran::arguments::*;
use crate::functions as f;
use phigs_model::Control;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn popst_(strid: In<i32>) {
    call!(f::OPEN_STRUCTURE, open_structure(strid.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pclst_() {
    call!(f::CLOSE_STRUCTURE, close_structure());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexst_(strid: In<i32>) {
    add!(f::EXECUTE_STRUCTURE, Control::Execute(strid.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn psedm_(editmo: In<i32>) {
    call!(f::SET_EDIT_MODE, set_edit_mode(editmo.choice()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pcelst_(strid: In<i32>) {
    call!(f::COPY_ALL_ELEMENTS_FROM_STRUCTURE, copy_all_elements(strid.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn psep_(ep: In<i32>) {
    call!(f::SET_ELEMENT_POINTER, set_element_pointer(ep.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn posep_(epo: In<i32>) {
    call!(f::OFFSET_ELEMENT_POINTER, offset_element_pointer(epo.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pseplb_(label: In<i32>) {
    call!(f::SET_ELEMENT_POINTER_AT_LABEL, set_element_pointer_at_label(label.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pdel_() {
    call!(f::DELETE_ELEMENT, delete_element());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pdelra_(ep1: In<i32>, ep2: In<i32>) {
    call!(f::DELETE_ELEMENT_RANGE, delete_element_range(ep1.get(), ep2.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pdellb_(label1: In<i32>, label2: In<i32>) {
    call!(
        f::DELETE_ELEMENTS_BETWEEN_LABELS,
        delete_elements_between_labels(label1.get(), label2.get())
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pemst_(strid: In<i32>) {
    call!(f::EMPTY_STRUCTURE, empty_structure(strid.get()));
}
