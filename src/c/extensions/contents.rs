//! The contents of the extension elements, for the element inquiries.

use crate::c::{arguments::*, types::*};
use phigs_core::api::extensions::{Gdp, GseData, ShadowLight};
use phigs_model::{Caps, Conditional, Conic, Dim, ExtendedAnnotation, Mirror, Shadow};

pub fn of_conditional(Conditional { test, action }: Conditional) -> Pelem_data {
    let test = Ptest { method: enumerator(test.method as i32), mask: test.mask as Pint };
    Pelem_data { conditional: Pxelem_conditional { operand: action.operand(), test } }
}

/// Members that have the same types lie in the same place.
pub fn of_gse(data: GseData) -> Pgse_data {
    match data {
        GseData::Integer(user_function_no) => Pgse_data { gse_r1: Pgse_r1 { user_function_no } },
        GseData::Real(transparency_coeff) => Pgse_data { gse_r2: Pgse_r2 { transparency_coeff } },
        GseData::Colour(colour) => Pgse_data { gse_r5: Pgse_r5 { highlight_colr: colour.into() } },
        GseData::Flags { on, off } => Pgse_data { gse_r10: Pgse_r10 { on, off } },
        GseData::Caps(Caps { style, hatch: hatch_ind, colour: colr_ind }) => {
            Pgse_data { gse_r13: Pgse_r13 { style: style as Pint, hatch_ind, colr_ind } }
        }
        GseData::Mirror(Mirror { cube, strength, roughness }) => {
            Pgse_data { gse_r11: Pgse_r11 { cube_id: cube, strength, roughness } }
        }
    }
}

pub fn of_conic(given: &Conic, store: &mut Store) -> Pelem_data {
    let ([major, minor], [start_angle, end_angle]) = (given.axes, given.angles.unwrap_or_default());
    let conic = Pxconic {
        prim_type: enumerator(given.drawn_as as i32),
        radius: if given.circular { major[0] } else { 0.0 },
        minor_axis: minor.into(),
        major_axis: major.into(),
        start_angle,
        end_angle,
        chordal_dev: given.deviation,
    };
    let id = Gdp::of(given) as Pint;
    match given.dim {
        Dim::Two => {
            let point_list = store.list([given.centre.into()]);
            Pelem_data { gdp: Pelem_gdp { id, point_list, data: Pgdp_data { conic } } }
        }
        Dim::Three => {
            let point_list = store.list([given.centre.into()]);
            Pelem_data { gdp3: Pelem_gdp3 { id, point_list, data: Pgdp_data3 { conic } } }
        }
    }
}

/// The members for wide text, fixed or relative, have the layout of these two and lie over them.
pub fn of_annotation(given: &ExtendedAnnotation, store: &mut Store) -> Pelem_data {
    let text = &given.annotation;
    let string: *mut c_void = match &given.wide {
        Some(wide) => store.array([&wide[..], &[0]].concat()).cast(),
        None => store.text(&text.bytes).cast(),
    };
    let char_string = string.cast();
    if text.dim == Dim::Two {
        let (ref_point, anno_point) = (text.reference.into(), text.offset.into());
        Pelem_data {
            anno_text_fixed: Pxelem_anno_text_fixed { ref_point, anno_point, char_string },
        }
    } else {
        let (ref_point, anno_point) = (text.reference.into(), text.offset.into());
        Pelem_data {
            anno_text_fixed3: Pxelem_anno_text_fixed3 { ref_point, anno_point, char_string },
        }
    }
}

pub fn of_shadow(given: &Shadow, store: &mut Store) -> Pelem_data {
    let ShadowLight(light_type, light) = ShadowLight::of(given);
    let shadow = Pxelem_shadow {
        struct_id: given.structure,
        light_type,
        light: light.into(),
        darkness: given.darkness,
        receiver: store.list(given.receiver.iter().map(|&point| point.into())),
    };
    Pelem_data { shadow }
}
