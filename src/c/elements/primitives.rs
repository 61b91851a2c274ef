//! The output primitives.

use crate::c::{arguments::*, types::*};
use crate::functions as f;
use crate::{counts, lending};
use phigs_core::api::Function;
use phigs_core::api::elements::making::{self, X_AND_Y};
use phigs_geometry::Point;
use phigs_model::errors::BAD_CELL_ARRAY_SIZE;
use phigs_model::{Class, Dim, Primitive, Result};

/// A macro gives each entry point closures of its own. Those of a function would be shared, and so
/// neither inlined nor compiled for one kind of primitive.
macro_rules! add_points {
    ($function:path, $class:expr, $dim:expr, $list:ident) => {{
        if lending::may_be_on() {
            return lending::add($function, move || {
                let list = read($list)?;
                Ok(move || Ok(Primitive::plain($class, $dim, points(&list)?)))
            });
        }
        add!($function, $class, $dim, each_point($list)?)
    }};
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppolyline3(point_list: *const Ppoint_list3) {
    add_points!(f::POLYLINE_3, Class::Line, Dim::Three, point_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppolyline(point_list: *const Ppoint_list) {
    add_points!(f::POLYLINE, Class::Line, Dim::Two, point_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppolymarker3(point_list: *const Ppoint_list3) {
    add_points!(f::POLYMARKER_3, Class::Marker, Dim::Three, point_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppolymarker(point_list: *const Ppoint_list) {
    add_points!(f::POLYMARKER, Class::Marker, Dim::Two, point_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfill_area3(point_list: *const Ppoint_list3) {
    add_points!(f::FILL_AREA_3, Class::Area, Dim::Three, point_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfill_area(point_list: *const Ppoint_list) {
    add_points!(f::FILL_AREA, Class::Area, Dim::Two, point_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfill_area_set3(point_list_list: *const Ppoint_list_list3) {
    add_contours(f::FILL_AREA_SET_3, making::area_set, Dim::Three, point_list_list);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfill_area_set(point_list_list: *const Ppoint_list_list) {
    add_contours(f::FILL_AREA_SET, making::area_set, Dim::Two, point_list_list);
}

/// cbindgen:ptrs-as-arrays=[[text_dir; 2]]
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ptext3(
    text_pos: *const Ppoint3,
    text_dir: *const Pvec3,
    char_string: *const c_char,
) {
    add!(
        f::TEXT_3,
        making::text(Dim::Three, point(text_pos)?, pair(text_dir)?, text(char_string)?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ptext(text_pos: *const Ppoint, char_string: *const c_char) {
    add!(f::TEXT, making::text(Dim::Two, point(text_pos)?, X_AND_Y, text(char_string)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn panno_text_rel3(
    ref_point: *const Ppoint3,
    offset: *const Pvec3,
    char_string: *const c_char,
) {
    add!(
        f::ANNOTATION_TEXT_RELATIVE_3,
        making::annotation(Dim::Three, point(ref_point)?, point(offset)?, text(char_string)?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn panno_text_rel(
    ref_point: *const Ppoint,
    offset: *const Pvec,
    char_string: *const c_char,
) {
    add!(
        f::ANNOTATION_TEXT_RELATIVE,
        making::annotation(Dim::Two, point(ref_point)?, point(offset)?, text(char_string)?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pcell_array3(paral: *const Pparal, colr_array: *const Ppat_rep) {
    lending::add(f::CELL_ARRAY_3, || {
        let (Pparal { p, q, r }, cells) = (read(paral)?, read(colr_array)?);
        let corners = [p, q, r].map(Point::from);
        Ok(move || Ok(making::cell_array3(corners, cells.get(BAD_CELL_ARRAY_SIZE)?)))
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pcell_array(rect: *const Prect, colr_array: *const Ppat_rep) {
    lending::add(f::CELL_ARRAY, || {
        let (Prect { p, q }, cells) = (read(rect)?, read(colr_array)?);
        Ok(move || Ok(making::cell_array(p.into(), q.into(), cells.get(BAD_CELL_ARRAY_SIZE)?)))
    });
}

/// `make` takes all the points, and where each list ends in them.
#[inline(always)]
pub(in crate::c) unsafe fn add_contours<L>(
    function: &'static Function,
    make: impl Fn(Dim, Vec<Point>, Vec<u32>) -> Primitive + Copy + 'static,
    dim: Dim,
    lists: *const impl List<Item = L>,
) where
    L: List<Item: Copy + Into<Point>> + 'static,
{
    let made = move |lists: &[L]| joined(lists).map(|(points, ends)| make(dim, points, ends));
    if lending::may_be_on() {
        return lending::add(function, move || {
            let lists = items(lists)?.to_vec();
            Ok(move || made(&lists))
        });
    }
    add!(function, made(items(lists)?)?);
}

/// All the points, and where each list ends in them.
pub(in crate::c) unsafe fn joined(
    lists: &[impl List<Item: Copy + Into<Point>>],
) -> Result<(Vec<Point>, Vec<u32>)> {
    let mut lengths = lists.iter().map(|list| list.items().map(<[_]>::len));
    let total = lengths.try_fold(0, |total, length| length.map(|it| it.saturating_add(total)))?;
    let mut points = Vec::with_capacity(counts::affordable(total)?);
    let mut ends = Vec::with_capacity(lists.len());
    for list in lists {
        points.extend(list.items()?.iter().map(|&point| point.into()));
        ends.push(points.len() as u32);
    }
    Ok((points, ends))
}
