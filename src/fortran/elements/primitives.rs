//! The output primitives.

use crate::fortran::arguments::*;
use crate::functions as f;
use crate::lending;
use phigs_core::api::Function;
use phigs_core::api::elements::making::{self, X_AND_Y};
use phigs_geometry::Point;
use phigs_model::errors::BAD_CELL_ARRAY_SIZE;
use phigs_model::{Class, ColourArray, Dim, Primitive, Result};

/// A macro gives each entry point closures of its own. Those of a function would be shared, and so
/// neither inlined nor compiled for one kind of primitive.
macro_rules! add_points {
    ($function:path, $class:expr, $dim:expr, $n:ident, $coordinates:expr) => {{
        let (x, y, z): Coordinates = $coordinates;
        if lending::may_be_on() {
            return lending::add($function, move || {
                let count = $n.count()?;
                Ok(move || Ok(Primitive::plain($class, $dim, points(count, x, y, z))))
            });
        }
        add!($function, $class, $dim, each_point($n.count()?, x, y, z))
    }};
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppl3_(
    n: In<i32>,
    pxa: InArray<f32>,
    pya: InArray<f32>,
    pza: InArray<f32>,
) {
    add_points!(f::POLYLINE_3, Class::Line, Dim::Three, n, (pxa, pya, Some(pza)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppl_(n: In<i32>, pxa: InArray<f32>, pya: InArray<f32>) {
    add_points!(f::POLYLINE, Class::Line, Dim::Two, n, (pxa, pya, None));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppm3_(
    n: In<i32>,
    pxa: InArray<f32>,
    pya: InArray<f32>,
    pza: InArray<f32>,
) {
    add_points!(f::POLYMARKER_3, Class::Marker, Dim::Three, n, (pxa, pya, Some(pza)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppm_(n: In<i32>, pxa: InArray<f32>, pya: InArray<f32>) {
    add_points!(f::POLYMARKER, Class::Marker, Dim::Two, n, (pxa, pya, None));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfa3_(
    n: In<i32>,
    pxa: InArray<f32>,
    pya: InArray<f32>,
    pza: InArray<f32>,
) {
    add_points!(f::FILL_AREA_3, Class::Area, Dim::Three, n, (pxa, pya, Some(pza)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfa_(n: In<i32>, pxa: InArray<f32>, pya: InArray<f32>) {
    add_points!(f::FILL_AREA, Class::Area, Dim::Two, n, (pxa, pya, None));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfas3_(
    npl: In<i32>,
    ixa: InArray<i32>,
    pxa: InArray<f32>,
    pya: InArray<f32>,
    pza: InArray<f32>,
) {
    add_contours(
        f::FILL_AREA_SET_3,
        making::area_set,
        Dim::Three,
        || list_ends(npl, ixa),
        (pxa, pya, Some(pza)),
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pfas_(
    npl: In<i32>,
    ixa: InArray<i32>,
    pxa: InArray<f32>,
    pya: InArray<f32>,
) {
    add_contours(
        f::FILL_AREA_SET,
        making::area_set,
        Dim::Two,
        || list_ends(npl, ixa),
        (pxa, pya, None),
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ptx3_(
    px: In<f32>,
    py: In<f32>,
    pz: In<f32>,
    tdx: In<[f32; 2]>,
    tdy: In<[f32; 2]>,
    tdz: In<[f32; 2]>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::TEXT_3,
        making::text(
            Dim::Three,
            point3(px, py, pz),
            triples(tdx, tdy, tdz),
            chars.get(chars_length)
        )
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ptx3s_(
    px: In<f32>,
    py: In<f32>,
    pz: In<f32>,
    tdx: In<[f32; 2]>,
    tdy: In<[f32; 2]>,
    tdz: In<[f32; 2]>,
    lstr: In<i32>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::TEXT_3,
        making::text(
            Dim::Three,
            point3(px, py, pz),
            triples(tdx, tdy, tdz),
            chars.first(lstr, chars_length)?
        )
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ptx_(px: In<f32>, py: In<f32>, chars: Chars, chars_length: Len) {
    add!(f::TEXT, making::text(Dim::Two, point2(px, py), X_AND_Y, chars.get(chars_length)));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ptxs_(
    px: In<f32>,
    py: In<f32>,
    lstr: In<i32>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::TEXT,
        making::text(Dim::Two, point2(px, py), X_AND_Y, chars.first(lstr, chars_length)?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn patr3_(
    rpx: In<f32>,
    rpy: In<f32>,
    rpz: In<f32>,
    apx: In<f32>,
    apy: In<f32>,
    apz: In<f32>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::ANNOTATION_TEXT_RELATIVE_3,
        making::annotation(
            Dim::Three,
            point3(rpx, rpy, rpz),
            point3(apx, apy, apz),
            chars.get(chars_length)
        )
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn patr3s_(
    rpx: In<f32>,
    rpy: In<f32>,
    rpz: In<f32>,
    apx: In<f32>,
    apy: In<f32>,
    apz: In<f32>,
    lstr: In<i32>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::ANNOTATION_TEXT_RELATIVE_3,
        making::annotation(
            Dim::Three,
            point3(rpx, rpy, rpz),
            point3(apx, apy, apz),
            chars.first(lstr, chars_length)?
        )
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn patr_(
    rpx: In<f32>,
    rpy: In<f32>,
    apx: In<f32>,
    apy: In<f32>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::ANNOTATION_TEXT_RELATIVE,
        making::annotation(Dim::Two, point2(rpx, rpy), point2(apx, apy), chars.get(chars_length))
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn patrs_(
    rpx: In<f32>,
    rpy: In<f32>,
    apx: In<f32>,
    apy: In<f32>,
    lstr: In<i32>,
    chars: Chars,
    chars_length: Len,
) {
    add!(
        f::ANNOTATION_TEXT_RELATIVE,
        making::annotation(
            Dim::Two,
            point2(rpx, rpy),
            point2(apx, apy),
            chars.first(lstr, chars_length)?
        )
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pca3_(
    cpxa: In<[f32; 3]>,
    cpya: In<[f32; 3]>,
    cpza: In<[f32; 3]>,
    dimx: In<i32>,
    dimy: In<i32>,
    isc: In<i32>,
    isr: In<i32>,
    dx: In<i32>,
    dy: In<i32>,
    colia: InArray<i32>,
) {
    let corners = triples(cpxa, cpya, cpza);
    let make = move |cells| making::cell_array3(corners, cells);
    add_cells(f::CELL_ARRAY_3, make, [dimx, dimy, isc, isr, dx, dy], colia);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pca_(
    px: In<f32>,
    py: In<f32>,
    qx: In<f32>,
    qy: In<f32>,
    dimx: In<i32>,
    dimy: In<i32>,
    isc: In<i32>,
    isr: In<i32>,
    dx: In<i32>,
    dy: In<i32>,
    colia: InArray<i32>,
) {
    let (p, q) = (point2(px, py), point2(qx, qy));
    let make = move |cells| making::cell_array(p, q, cells);
    add_cells(f::CELL_ARRAY, make, [dimx, dimy, isc, isr, dx, dy], colia);
}

unsafe fn add_cells(
    function: &'static Function,
    make: impl Fn(ColourArray) -> Primitive + 'static,
    numbers: [In<i32>; 6],
    colours: InArray<i32>,
) {
    let numbers = numbers.map(|number| number.get());
    let array = move || Cells::of(&numbers).colour_indices(colours, BAD_CELL_ARRAY_SIZE).map(&make);
    lending::add(function, || Ok(array));
}

/// The arrays of x, of y and perhaps of z.
type Coordinates = (InArray<f32>, InArray<f32>, Option<InArray<f32>>);

/// `make` takes all the points, and where each list ends in them.
#[inline(always)]
pub(in crate::fortran) unsafe fn add_contours(
    function: &'static Function,
    make: impl Fn(Dim, Vec<Point>, Vec<u32>) -> Primitive + Copy + 'static,
    dim: Dim,
    ends: impl FnOnce() -> Result<Vec<u32>>,
    (x, y, z): Coordinates,
) {
    let made =
        move |ends: Vec<u32>| make(dim, each_point(last_end(&ends), x, y, z).collect(), ends);
    if lending::may_be_on() {
        return lending::add(function, move || ends().map(|ends| move || Ok(made(ends.clone()))));
    }
    add!(function, made(ends()?));
}
