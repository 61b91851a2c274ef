//! Opening a structure and editing its elements.

use crate::c::{arguments::*, types::*};
use crate::functions as f;
use phigs_model::Control;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn popen_struct(struct_id: Pint) {
    call!(f::OPEN_STRUCTURE, open_structure(struct_id));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pclose_struct() {
    call!(f::CLOSE_STRUCTURE, close_structure());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pexec_struct(struct_id: Pint) {
    add!(f::EXECUTE_STRUCTURE, Control::Execute(struct_id));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pset_edit_mode(edit_mode: MaybeUninit<Pedit_mode>) {
    call!(f::SET_EDIT_MODE, set_edit_mode(edit_mode.choice()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pcopy_all_elems_struct(struct_id: Pint) {
    call!(f::COPY_ALL_ELEMENTS_FROM_STRUCTURE, copy_all_elements(struct_id));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pset_elem_ptr(elem_ptr_value: Pint) {
    call!(f::SET_ELEMENT_POINTER, set_element_pointer(elem_ptr_value));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn poffset_elem_ptr(elem_ptr_offset: Pint) {
    call!(f::OFFSET_ELEMENT_POINTER, offset_element_pointer(elem_ptr_offset));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pset_elem_ptr_label(label_id: Pint) {
    call!(f::SET_ELEMENT_POINTER_AT_LABEL, set_element_pointer_at_label(label_id));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pdel_elem() {
    call!(f::DELETE_ELEMENT, delete_element());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pdel_elem_range(elem_ptr1_value: Pint, elem_ptr2_value: Pint) {
    call!(f::DELETE_ELEMENT_RANGE, delete_element_range(elem_ptr1_value, elem_ptr2_value));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pdel_elems_labels(label1_id: Pint, label2_id: Pint) {
    call!(f::DELETE_ELEMENTS_BETWEEN_LABELS, delete_elements_between_labels(label1_id, label2_id));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pempty_struct(struct_id: Pint) {
    call!(f::EMPTY_STRUCTURE, empty_structure(struct_id));
}
