//! The types, sizes and contents of elements, in the layouts of the binding's annex.

use crate::coordinates::{by_axis, by_point};
use crate::fortran::arguments::*;
use crate::fortran::numbering::{ASPECTS, ELEMENT_TYPES, INTERIOR_STYLES};
use crate::fortran::plus::{content as plus, records};
use phigs_core::api::elements::{Content, describe};
use phigs_core::api::extensions::{Gdp, ShadowLight};
use phigs_geometry::{Matrix, Point, transform::to_planar};
use phigs_model::record::{LINE, Record};
use phigs_model::{
    Attribute, CellArray, CellArrayForm, Colours, Conditional, Dim, Element, Primitive, Result,
    Shadow, Transformation, errors,
};

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqcets_(
    errind: Out<i32>,
    eltype: Out<i32>,
    il: Out<i32>,
    rl: Out<i32>,
    sl: Out<i32>,
) {
    inquire!(errind, current_element() => |element| {
        set_type_and_size(element, eltype, [il, rl, sl])
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqets_(
    strid: In<i32>,
    elenum: In<i32>,
    errind: Out<i32>,
    eltype: Out<i32>,
    il: Out<i32>,
    rl: Out<i32>,
    sl: Out<i32>,
) {
    inquire!(errind, element(strid.get(), elenum.get()) => |element| {
        set_type_and_size(element, eltype, [il, rl, sl])
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqceco_(
    iil: In<i32>,
    irl: In<i32>,
    isl: In<i32>,
    errind: Out<i32>,
    il: Out<i32>,
    ia: OutArray<i32>,
    rl: Out<i32>,
    ra: OutArray<f32>,
    sl: Out<i32>,
    lstr: OutArray<i32>,
    str: OutCharsArray,
    str_len: Len,
) {
    inquire!(errind, current_element() => |element| {
        set_content(element, [iil, irl, isl], [il, rl, sl], (ia, ra, lstr, str, str_len))?
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqeco_(
    strid: In<i32>,
    elenum: In<i32>,
    iil: In<i32>,
    irl: In<i32>,
    isl: In<i32>,
    errind: Out<i32>,
    il: Out<i32>,
    ia: OutArray<i32>,
    rl: Out<i32>,
    ra: OutArray<f32>,
    sl: Out<i32>,
    lstr: OutArray<i32>,
    str: OutCharsArray,
    str_len: Len,
) {
    inquire!(errind, element(strid.get(), elenum.get()) => |element| {
        set_content(element, [iil, irl, isl], [il, rl, sl], (ia, ra, lstr, str, str_len))?
    });
}

unsafe fn set_type_and_size(element: Option<&Element>, eltype: Out<i32>, sizes: [Out<i32>; 3]) {
    let (kind, content) = describe(element);
    eltype.set(ELEMENT_TYPES.written(kind as i32));
    set_sizes(&record_of(content), sizes);
}

unsafe fn set_sizes(record: &Record, outputs: [Out<i32>; 3]) -> [usize; 3] {
    let sizes = [record.integers.len(), record.reals.len(), record.strings.len()];
    set_each(outputs, sizes.map(|size| size as i32));
    sizes
}

/// The sizes are written even if the arrays are too small, and the lengths even if the strings are.
unsafe fn set_content(
    element: Option<&Element>,
    room: [In<i32>; 3],
    sizes: [Out<i32>; 3],
    (ia, ra, lstr, str, width): (OutArray<i32>, OutArray<f32>, OutArray<i32>, OutCharsArray, Len),
) -> Result {
    let room = [room[0].room()?, room[1].room()?, room[2].room()?];
    let record = match element {
        Some(&Element::Attribute(Attribute::InteriorStyle(_, style))) => {
            Record::of([INTERIOR_STYLES.written(style as i32)], [])
        }
        _ => record_of(describe(element).1),
    };
    let sizes = set_sizes(&record, sizes);
    errors::OUTPUT_TOO_SMALL.unless((0..3).all(|kind| sizes[kind] <= room[kind]), sizes)?;
    ia.set(record.integers);
    ra.set(record.reals);
    lstr.set(record.strings.iter().map(|string| string.len() as i32));
    for (index, string) in record.strings.iter().enumerate() {
        str.at(index, width).set(width, string);
    }
    let longest = record.strings.iter().map(Vec::len).max().unwrap_or(0);
    errors::OUTPUT_TOO_SMALL.unless(longest <= width.get(), longest)
}

fn record_of(content: Content) -> Record {
    use Content as C;
    match content {
        C::Nothing => Record::default(),
        C::Integer(value) => Record::of([value], []),
        C::Real(value) => Record::of([], [value]),
        C::Primitive(primitive) => of_primitive(primitive),
        C::ApplicationData(data) => with_lines(Record::default(), data),
        C::Gse(gse, data) => with_lines(Record::of([gse as i32], []), &data.record().pack()),
        C::UnknownGse(identifier, data) => with_lines(Record::of([identifier], []), data),
        C::AspectSource(aspect, source) => {
            Record::of([ASPECTS.written(aspect as i32), source as i32], [])
        }
        C::Alignment(horizontal, vertical) => Record::of([horizontal as i32, vertical as i32], []),
        C::UpVector(vector) | C::PatternSize(vector) => Record::of([], vector),
        C::PatternReference(given) => {
            Record::of([], placement(given.dim, given.point, given.vectors))
        }
        C::Colour(colour) => plus::of_colour(colour),
        C::Reflectance(of) => plus::typed(of.kind, records::of_reflectance(of)),
        C::DataMapping(of) => plus::typed(of.method.kind(), records::of_data_mapping(of)),
        C::CurveApproximation(of) => plus::typed(of.kind, records::of_approximation(&of, 1)),
        C::SurfaceApproximation(of) => plus::typed(of.kind, records::of_approximation(&of, 2)),
        C::SurfaceCurves(of) => plus::typed(of.kind(), records::of_surface_curves(of)),
        C::LocalTransformation(given, composition) => {
            Record::of([composition as i32], matrix(given))
        }
        C::GlobalTransformation(given) => Record::of([], matrix(given)),
        C::ClippingVolume(volume) => {
            let halves = volume.half_spaces.iter().flat_map(|half| [half.point, half.normal]);
            let reals = by_point(volume.dim, &Vec::from_iter(halves));
            Record::of([volume.operator, volume.half_spaces.len() as i32], reals)
        }
        C::Names(names) => Record::of(names, []),
        C::LightState(state) => plus::of_light_state(state),
        C::Conditional(Conditional { test, action }) => {
            Record::of([action.operand(), test.method as i32, test.mask as i32], [])
        }
        C::Shadow(shadow) => of_shadow(shadow),
    }
}

fn of_primitive(primitive: &Primitive) -> Record {
    use Primitive as P;
    let with_text =
        |reals, bytes: &Vec<u8>| Record { reals, strings: vec![bytes.clone()], integers: vec![] };
    match primitive {
        P::Polyline(dim, points) | P::Polymarker(dim, points) | P::FillArea(dim, points) => {
            Record::of([points.len() as i32], by_axis(*dim, points))
        }
        P::FillAreaSet(set) | P::Polylines(set) => {
            let ends = set.ends.iter().map(|&end| end as i32);
            Record::of(Vec::from_iter(ends), by_axis(set.dim, &set.points))
        }
        P::Text(text) => {
            with_text(placement(text.dim, text.position, text.directions), &text.bytes)
        }
        P::Annotation(text) => {
            with_text(by_point(text.dim, &[text.reference, text.offset]), &text.bytes)
        }
        P::ExtendedAnnotation(extended) => {
            let text = &extended.annotation;
            let reals = by_point(text.dim, &[text.reference, text.offset]);
            match &extended.wide {
                Some(wide) => Record::of(Vec::from_iter(wide.iter().map(|&it| it.into())), reals),
                None => with_text(reals, &text.bytes),
            }
        }
        P::CellArray(array) => match &array.cells.colours {
            Colours::Indices(indices) if array.form != CellArrayForm::Plus => {
                of_cell_array(array, indices)
            }
            _ => plus::of_cell_array(array),
        },
        P::Generalized(gdp) => of_gdp(gdp.dim, gdp.identifier, &gdp.points, &gdp.data),
        P::Conic(conic) => {
            of_gdp(conic.dim, Gdp::of(conic) as i32, &[conic.centre], &Gdp::record(conic).pack())
        }
        P::PolylineSet(set) => plus::of_polyline_set(set),
        P::Facets(facets) => plus::of_facets(facets),
        P::SplineCurve(curve) => plus::of_curve(curve),
        P::SplineSurface(surface) => plus::of_surface(surface),
    }
}

fn of_cell_array(array: &CellArray, indices: &[i32]) -> Record {
    let [p, q, r] = array.corners;
    let size = [array.cells.columns as i32, array.cells.rows as i32];
    let corners = match array.form {
        CellArrayForm::Two => vec![p[0], p[1], q[0], r[1]],
        _ => by_point(Dim::Three, &array.corners),
    };
    Record::of([&size[..], indices].concat(), corners)
}

fn of_gdp(dim: Dim, identifier: i32, points: &[Point], data: &[u8]) -> Record {
    with_lines(Record::of([points.len() as i32, identifier], by_axis(dim, points)), data)
}

fn of_shadow(shadow: &Shadow) -> Record {
    let (ShadowLight(light_type, light), points) = (ShadowLight::of(shadow), &shadow.receiver);
    let reals = [&light[..], &[shadow.darkness], &by_axis(Dim::Three, points)].concat();
    Record::of([shadow.structure, light_type, points.len() as i32], reals)
}

/// Only the 3D forms have direction vectors.
fn placement(dim: Dim, point: Point, [first, second]: [Point; 2]) -> Vec<f32> {
    if dim == Dim::Two { by_point(dim, &[point]) } else { by_point(dim, &[point, first, second]) }
}

fn matrix(transformation: &Transformation) -> Vec<f32> {
    let matrix = Matrix::from(transformation.matrix);
    match transformation.dim {
        Dim::Two => to_planar(&matrix).as_slice().to_vec(),
        Dim::Three => matrix.as_slice().to_vec(),
    }
}

/// A data record is returned as its lines.
fn with_lines(record: Record, data: &[u8]) -> Record {
    Record { strings: data.chunks(LINE).map(Vec::from).collect(), ..record }
}
