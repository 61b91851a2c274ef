//! Transformations in double precision. They are rounded only once they reach the device, where
//! the large translations of a model and of the view that looks at it have cancelled.

use nalgebra::{ArrayStorage, Matrix4};
use phigs_geometry::lanes::each;
use phigs_geometry::{Matrix, Vector};
use phigs_model::{Composition, Transformation};

pub type ExactMatrix = Matrix4<f64>;

/// `left * right`. A traversal makes several for each structure, so this one is always inlined.
#[inline(always)]
pub fn product(left: &ExactMatrix, right: &ExactMatrix) -> ExactMatrix {
    let [a, b, c, d] = &left.data.0;
    ExactMatrix::from_data(ArrayStorage(each!(column in [0, 1, 2, 3] => {
        let [x, y, z, w] = right.data.0[column];
        each!(row in [0, 1, 2, 3] => a[row] * x + b[row] * y + c[row] * z + d[row] * w)
    })))
}

/// What SET LOCAL TRANSFORMATION makes of `local`, which is `None` for the identity.
#[inline(always)]
pub fn composed(
    local: Option<&ExactMatrix>,
    given: &Transformation,
    composition: Composition,
) -> ExactMatrix {
    let given = widened(&Matrix::from(given.matrix));
    match (local, composition) {
        (Some(local), Composition::Preconcatenate) => product(local, &given),
        (Some(local), Composition::Postconcatenate) => product(&given, local),
        _ => given,
    }
}

#[inline(always)]
pub fn widened(matrix: &Matrix) -> ExactMatrix {
    let all = &matrix.data.0;
    ExactMatrix::from_data(ArrayStorage(each!(column in [0, 1, 2, 3] => {
        each!(row in [0, 1, 2, 3] => f64::from(all[column][row]))
    })))
}

#[inline(always)]
pub fn rounded(matrix: &ExactMatrix) -> Matrix {
    let all = &matrix.data.0;
    Matrix::from_data(ArrayStorage(each!(column in [0, 1, 2, 3] => {
        each!(row in [0, 1, 2, 3] => all[column][row] as f32)
    })))
}

/// What [`rounded`] takes from a translation. Its other terms lose no more than the coordinates
/// that they multiply have already lost.
#[inline(always)]
pub fn remainder(matrix: &ExactMatrix) -> Vector {
    each!(row in [0, 1, 2] => {
        let term = matrix.data.0[3][row];
        (term - f64::from(term as f32)) as f32
    })
}
