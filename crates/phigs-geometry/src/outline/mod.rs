//! Lines and polygons: clipping, triangulation, dashes, hatches and the shapes of markers.

pub mod clip;
pub mod dash;
pub mod hatch;
pub mod join;
pub mod marker;
mod plane;
mod symbols;
mod triangulate;

pub use plane::{area_vector, is_convex, polygon_normal};
pub use triangulate::{Crossing, Triangulation, for_each_quad, for_each_triangle, triangulate};

use std::ops::Range;

/// The places of the contours that end at `ends`, without those too short to enclose anything.
#[inline]
pub fn contours(ends: &[u32]) -> impl Iterator<Item = Range<usize>> + Clone + '_ {
    let starts = std::iter::once(&0).chain(ends);
    starts.zip(ends).map(|(&start, &end)| start as usize..end as usize).filter(|c| c.len() >= 3)
}

/// The corners of each contour, with the first again at the end.
#[inline]
pub fn rings<T: Copy>(
    corners: &[T],
    ends: &[u32],
) -> impl Iterator<Item = impl Iterator<Item = T> + Clone> {
    let contours = contours(ends).map(|contour| &corners[contour]);
    contours.map(|contour| contour.iter().chain(&contour[..1]).copied())
}

/// The places of the two ends of each side of a contour.
#[inline]
pub fn sides(contour: Range<usize>) -> impl Iterator<Item = [usize; 2]> + Clone {
    let Range { start, end } = contour;
    contour.map(move |from| [from, if from + 1 == end { start } else { from + 1 }])
}
