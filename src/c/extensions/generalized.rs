//! Generalized structure elements and drawing primitives.

use crate::c::{arguments::*, types::*};
use crate::functions as f;
use phigs_core::api::extensions::{Gdp, Gse, Outline};
use phigs_geometry::Point;
use phigs_model::record::Record;
use phigs_model::{Attribute, Dim, Element, GeneralizedPrimitive, Primitive, Result};

/// Only the member in use is read, as the program may have allocated no more.
unsafe fn element(identifier: Pint, data: *const Pgse_data) -> Result<Element> {
    let Ok(gse) = Gse::try_from(identifier) else {
        return Ok(Element::Generalized { identifier, data: unsupported(data.cast())?.into() });
    };
    gse.element(&match gse {
        Gse::HighlightColour => {
            let colour = read::<Pgse_r5>(data.cast())?.highlight_colr.get()?;
            return Ok(Attribute::HighlightColour(colour).into());
        }
        Gse::NoOperation if data.is_null() => Record::default(),
        Gse::Transparency | Gse::Opacity => Record::of([], [read(data.cast())?]),
        Gse::ConditionFlags | Gse::LineShape => Record::of(read::<[Pint; 2]>(data.cast())?, []),
        Gse::SectionCaps => Record::of(read::<[Pint; 3]>(data.cast())?, []),
        Gse::Reflection => {
            let Pgse_r11 { cube_id, strength, roughness } = read(data.cast())?;
            Record::of([cube_id], [strength, roughness])
        }
        _ => Record::of([read(data.cast())?], []),
    })
}

unsafe fn primitive(
    dim: Dim,
    points: &[Point],
    identifier: Pint,
    data: *const c_void,
) -> Result<Primitive> {
    let Ok(gdp) = Gdp::try_from(identifier) else {
        let (points, data) = (points.into(), unsupported(data.cast())?.into());
        return Ok(Primitive::Generalized(
            GeneralizedPrimitive { dim, identifier, points, data }.into(),
        ));
    };
    let given: Pxconic = read(data.cast())?;
    let axis = |axis: Pvec3| {
        [axis.delta_x, axis.delta_y, if dim == Dim::Two { 0.0 } else { axis.delta_z }]
    };
    let outline = if gdp.is_circular() {
        Outline::Circle { radius: given.radius }
    } else {
        Outline::Ellipse { minor: axis(given.minor_axis), major: axis(given.major_axis) }
    };
    let angles = gdp.is_arc().then_some([given.start_angle, given.end_angle]);
    let (drawn_as, centre) = (given.prim_type.choice()?, Gdp::centre(points)?);
    Ok(Primitive::Conic(outline.conic(dim, drawn_as, centre, angles, given.chordal_dev).into()))
}

unsafe fn unsupported<'a>(data: *const Pdata) -> Result<&'a [u8]> {
    read(data)?.get()
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pgse(id: Pint, gse_data: *const Pgse_data) {
    call!(f::GENERALIZED_STRUCTURE_ELEMENT, add_element(element(id, gse_data)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pgdp3(
    point_list: *const Ppoint_list3,
    gdp3_id: Pint,
    gdp_data: *const Pgdp_data3,
) {
    call!(
        f::GENERALIZED_DRAWING_PRIMITIVE_3,
        add_element(primitive(Dim::Three, &points(point_list)?, gdp3_id, gdp_data.cast())?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pgdp(
    point_list: *const Ppoint_list,
    gdp_id: Pint,
    gdp_data: *const Pgdp_data,
) {
    call!(
        f::GENERALIZED_DRAWING_PRIMITIVE,
        add_element(primitive(Dim::Two, &points(point_list)?, gdp_id, gdp_data.cast())?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pinq_gse_facs(
    num_elems_appl_list: Pint,
    start_ind: Pint,
    err_ind: *mut Pint,
    gse: *mut Pgse_id_dep_list,
    num_elems_impl_list: *mut Pint,
) {
    inquire!(err_ind, available_gses() => |all| {
        let entry = |&id| Pgse_id_dep { id, ind: MaybeUninit::new(Pws_dep_ind::PWS_DEP) };
        let portion = Portion::new(num_elems_appl_list, start_ind)?;
        portion.write(gse, num_elems_impl_list, all.iter().map(entry))?;
    });
}
