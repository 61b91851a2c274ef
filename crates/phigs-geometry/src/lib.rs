//! Mathematics that knows nothing of elements or workstations.
#![forbid(unsafe_code)]

mod bounds;
pub mod cube;
pub mod distance;
pub mod lanes;
pub mod outline;
pub mod spline;
pub mod text;
pub mod transform;
pub mod viewpoint;

pub use bounds::Bounds;

use nalgebra::{Matrix4, Vector3, Vector4};

pub type Point2 = [f32; 2];
pub type Point = [f32; 3];
pub type Vector = [f32; 3];

/// Acts on column vectors, as the standard's matrices do.
pub type Matrix = Matrix4<f32>;

/// A matrix as plain data, indexed `[column][row]` as in Fortran's memory.
pub type Columns = [[f32; 4]; 4];

/// The half-space of the homogeneous points whose dot product with it is not negative.
pub type Plane = [f32; 4];

/// The homogeneous image of `point`.
#[inline(always)]
pub fn homogeneous(matrix: &Matrix, point: Point) -> [f32; 4] {
    each!(row in [0, 1, 2, 3] => lanes::transform_row(matrix, row, point))
}

#[inline]
pub fn is_finite(point: &Point) -> bool {
    point.iter().all(|coordinate| coordinate.is_finite())
}

/// In double precision, in which products of coordinates neither overflow nor vanish.
#[inline(always)]
pub fn exact([x, y, z]: Point) -> Vector3<f64> {
    Vector3::new(x.into(), y.into(), z.into())
}

/// The homogeneous point, of any scale and sign, to which `projection` gives no x, y or w. Finding it
/// from cofactors, and not by inversion, serves a projection that flattens depth too.
pub fn centre_of_projection(projection: &Matrix4<f64>) -> Vector4<f64> {
    let rows = projection.remove_row(2);
    Vector4::from_fn(|column, _| {
        rows.remove_column(column).determinant() * if column % 2 == 0 { 1.0 } else { -1.0 }
    })
}
