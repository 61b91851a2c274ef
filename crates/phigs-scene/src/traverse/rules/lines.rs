//! Which lines may be moved onto whole pixels in a smooth picture, to keep them crisp.

use phigs_geometry::Point;

/// Whether a polyline is taken for a curve. A segment of one may be level by chance, and would make a
/// bump if it alone were moved. Axes, boxes and histograms are not curves.
#[inline]
pub fn is_curve(points: impl Iterator<Item = Point> + Clone) -> bool {
    /// So many make the outline of a quadrilateral.
    const FEW: usize = 5;
    let is_oblique = |(from, to): (Point, Point)| (0..3).filter(|&i| from[i] != to[i]).count() > 1;
    points.clone().nth(FEW).is_some() && points.clone().zip(points.skip(1)).any(is_oblique)
}
