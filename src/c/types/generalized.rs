//! The data of generalized primitives and elements, and of the other extension elements.

use super::*;
use crate::c::plus::types::Pgcolr;
use std::mem::MaybeUninit;

#[repr(C)]
#[derive(Clone, Copy)]
pub enum Pws_dep_ind {
    PWS_INDEP,
    PWS_DEP,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub enum Pattrs {
    PATTR_LINE,
    PATTR_MARKER,
    PATTR_TEXT,
    PATTR_INT,
    PATTR_EDGE,
    PATTR_REFL,
    PATTR_PARAM_SURF,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Pgse_id_dep {
    pub id: Pint,
    pub ind: MaybeUninit<Pws_dep_ind>,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Pgse_id_dep_list {
    pub num_id_facs: Pint,
    pub id_facs: *mut Pgse_id_dep,
}

/// What a circle, ellipse or arc is drawn as.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum Pxprim_type {
    PXPRIM_POLYLINE = 1,
    PXPRIM_FILL_AREA,
    PXPRIM_FILL_AREA_SET,
    PXPRIM_POLYMARKER,
}

/// A circle, ellipse or arc as a GDP, whose one point is its centre. Each kind reads only the
/// members that its own function has for parameters.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pxconic {
    pub prim_type: MaybeUninit<Pxprim_type>,
    pub radius: Pfloat,
    pub minor_axis: Pvec3,
    pub major_axis: Pvec3,
    pub start_angle: Pfloat,
    pub end_angle: Pfloat,
    pub chordal_dev: Pfloat,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub union Pgdp_data {
    pub conic: Pxconic,
    pub unsupp: Pdata,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub union Pgdp_data3 {
    pub conic: Pxconic,
    pub unsupp: Pdata,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r1 {
    pub user_function_no: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r2 {
    pub transparency_coeff: Pfloat,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r3 {
    pub zb_shift: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r4 {
    pub zb_edge_shift: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r5 {
    pub highlight_colr: Pgcolr,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r6 {
    pub antialiasing_id: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r7 {
    pub cell_array_align: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r8 {
    pub length: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r9 {
    pub alpha_channel: Pfloat,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r10 {
    pub on: Pint,
    pub off: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r11 {
    pub cube_id: Pint,
    pub strength: Pfloat,
    pub roughness: Pfloat,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r12 {
    pub text_markup: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r13 {
    pub style: Pint,
    pub hatch_ind: Pint,
    pub colr_ind: Pint,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pgse_r20 {
    pub join: Pint,
    pub cap: Pint,
}

/// The member for identifier -100 - N is `gse_rN`.
#[repr(C)]
#[derive(Clone, Copy)]
pub union Pgse_data {
    pub gse_r1: Pgse_r1,
    pub gse_r2: Pgse_r2,
    pub gse_r3: Pgse_r3,
    pub gse_r4: Pgse_r4,
    pub gse_r5: Pgse_r5,
    pub gse_r6: Pgse_r6,
    pub gse_r7: Pgse_r7,
    pub gse_r8: Pgse_r8,
    pub gse_r9: Pgse_r9,
    pub gse_r10: Pgse_r10,
    pub gse_r11: Pgse_r11,
    pub gse_r12: Pgse_r12,
    pub gse_r13: Pgse_r13,
    pub gse_r20: Pgse_r20,
    pub unsupp: Pdata,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub enum Ptest_method {
    PXTEST_ALWAYS = 1,
    PXTEST_NEVER,
    PXTEST_ALL_ON,
    PXTEST_ALL_OFF,
    PXTEST_NOT_ALL_ON,
    PXTEST_NOT_ALL_OFF,
}

/// A test of the condition flags that `mask` selects.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Ptest {
    pub method: MaybeUninit<Ptest_method>,
    pub mask: Pint,
}

/// The operand is the element's structure, count or label.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pxelem_conditional {
    pub operand: Pint,
    pub test: Ptest,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Pxelem_shadow {
    pub struct_id: Pint,
    pub light_type: Pint,
    pub light: Ppoint3,
    pub darkness: Pfloat,
    pub receiver: Ppoint_list3,
}
