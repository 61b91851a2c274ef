//! Between C's types and the library's. A 2D value stands for the 3D one in the plane z = 0.

use super::{List, Store, count, items, not_null, read, slice, write};
use crate::c::types::*;
use crate::counts;
use nalgebra::Matrix3;
use phigs_geometry::transform::{from_planar, to_planar};
use phigs_geometry::{Bounds, Matrix, Point};
use phigs_model::{ColourArray, Colours, Filter, Points, Result, errors::Fault};

macro_rules! coordinates {
    ($($two:ident $three:ident { $x:ident, $y:ident, $z:ident })*) => {$(
        impl From<$three> for Point {
            #[inline]
            fn from(value: $three) -> Self {
                [value.$x, value.$y, value.$z]
            }
        }

        impl From<$two> for Point {
            #[inline]
            fn from(value: $two) -> Self {
                [value.$x, value.$y, 0.0]
            }
        }

        impl From<Point> for $three {
            fn from([$x, $y, $z]: Point) -> Self {
                Self { $x, $y, $z }
            }
        }

        impl From<Point> for $two {
            fn from([$x, $y, _]: Point) -> Self {
                Self { $x, $y }
            }
        }
    )*};
}

coordinates! {
    Ppoint Ppoint3 { x, y, z }
    Pvec Pvec3 { delta_x, delta_y, delta_z }
    Pfloat_size Pfloat_size3 { size_x, size_y, size_z }
}

/// A point, vector or size, in 2D or 3D.
#[inline]
pub unsafe fn point(point: *const (impl Copy + Into<Point>)) -> Result<Point> {
    read(point).map(Into::into)
}

/// An array of two vectors.
pub unsafe fn pair(vectors: *const Pvec3) -> Result<[Point; 2]> {
    read(vectors.cast::<[Pvec3; 2]>()).map(|vectors| vectors.map(Into::into))
}

/// Of a `Ppoint_list` or `Ppoint_list3`.
#[inline(always)]
pub unsafe fn each_point<'a>(
    list: *const impl List<Item: Copy + Into<Point> + 'a>,
) -> Result<impl ExactSizeIterator<Item = Point>> {
    Ok(items(list)?.iter().map(|&point| point.into()))
}

pub unsafe fn points(list: *const impl List<Item: Copy + Into<Point>>) -> Result<Points> {
    each_point(list).map(Points::new)
}

impl From<Plimit3> for Bounds {
    fn from(Plimit3 { x_min, x_max, y_min, y_max, z_min, z_max }: Plimit3) -> Self {
        Self::from_limits([x_min, x_max, y_min, y_max, z_min, z_max])
    }
}

/// Depth goes from 0 to 1.
impl From<Plimit> for Bounds {
    fn from(Plimit { x_min, x_max, y_min, y_max }: Plimit) -> Self {
        Self::from_limits([x_min, x_max, y_min, y_max, 0.0, 1.0])
    }
}

impl From<Bounds> for Plimit3 {
    fn from(bounds: Bounds) -> Self {
        let [x_min, x_max, y_min, y_max, z_min, z_max] = bounds.limits();
        Self { x_min, x_max, y_min, y_max, z_min, z_max }
    }
}

impl From<Bounds> for Plimit {
    fn from(bounds: Bounds) -> Self {
        let [x_min, x_max, y_min, y_max, ..] = bounds.limits();
        Self { x_min, x_max, y_min, y_max }
    }
}

/// `Pmatrix3` or `Pmatrix`.
pub trait Rows: Copy {
    fn matrix(self) -> Matrix;

    fn of(matrix: &Matrix) -> Self;
}

impl Rows for Pmatrix3 {
    fn matrix(self) -> Matrix {
        Matrix::from(self).transpose()
    }

    fn of(matrix: &Matrix) -> Self {
        matrix.transpose().into()
    }
}

impl Rows for Pmatrix {
    fn matrix(self) -> Matrix {
        from_planar(&Matrix3::from(self).transpose())
    }

    fn of(matrix: &Matrix) -> Self {
        to_planar(matrix).transpose().into()
    }
}

/// A `Pmatrix3` or `Pmatrix` parameter.
pub unsafe fn matrix<const N: usize>(rows: *mut [Pfloat; N]) -> Result<Matrix>
where
    [[Pfloat; N]; N]: Rows,
{
    read(rows.cast::<[[Pfloat; N]; N]>()).map(Rows::matrix)
}

pub unsafe fn write_matrix<const N: usize>(rows: *mut [Pfloat; N], matrix: &Matrix) -> Result
where
    [[Pfloat; N]; N]: Rows,
{
    write(rows.cast::<[[Pfloat; N]; N]>(), Rows::of(matrix))
}

impl Pfilter {
    pub unsafe fn get(self) -> Result<Filter> {
        Ok(Filter {
            inclusion: self.incl_set.items()?.iter().copied().collect(),
            exclusion: self.excl_set.items()?.iter().copied().collect(),
        })
    }

    pub fn kept(filter: &Filter, store: &mut Store) -> Self {
        Self {
            incl_set: store.list(filter.inclusion.iter().copied()),
            excl_set: store.list(filter.exclusion.iter().copied()),
        }
    }
}

impl Ppat_rep {
    /// Fails with `empty` if a dimension is below 1.
    pub unsafe fn get(self, empty: Fault) -> Result<ColourArray> {
        let Pint_size { size_x, size_y } = self.dims;
        empty.unless(size_x > 0 && size_y > 0, [size_x, size_y])?;
        let cells = counts::affordable_rows(count(size_x)?, count(size_y)?)?;
        let colours = Colours::Indices(slice(self.colr_array, cells as Pint)?.to_vec());
        Ok(ColourArray { columns: size_x as u32, rows: size_y as u32, colours })
    }
}

impl Pdata {
    pub unsafe fn get<'a>(self) -> Result<&'a [u8]> {
        if counts::affordable(self.size)? == 0 {
            return Ok(&[]);
        }
        not_null(self.data).map(|()| std::slice::from_raw_parts(self.data.cast(), self.size))
    }

    pub fn kept(bytes: &[u8], store: &mut Store) -> Self {
        Self { size: bytes.len(), data: store.array(bytes.iter().copied()).cast() }
    }
}
