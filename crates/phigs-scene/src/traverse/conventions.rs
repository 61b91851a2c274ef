//! What a workstation's [`Conventions`](phigs_model::Conventions) make of markers and areas.

use super::{Figure, Look, Viewing};
use phigs_geometry::outline::marker::{DISC, DOT};
use phigs_geometry::outline::{contours, polygon_normal};
use phigs_geometry::{Bounds, Point, exact};
use phigs_model::{InteriorStyle, MarkerBundle, MarkerSize, Pen, Side, Sizes};
use std::f32::consts::SQRT_2;

/// Gives a marker the type and the scale factor with which the standard's rules draw it as meant.
pub fn restate_marker(marker: &mut MarkerBundle, meaning: MarkerSize, viewing: &Viewing) {
    match meaning {
        MarkerSize::Factor(widths) => marker.size *= widths / Sizes::MARKER_IN_LINE_WIDTHS,
        MarkerSize::Length => {
            let across = match marker.marker_type {
                DOT | 4 | 6 | 8 | 9 => 2.0,
                7 => SQRT_2,
                _ => 1.0,
            };
            let nominal = Sizes::of_markers(viewing.device.nominal).nominal;
            marker.size *= across * pixels_per_unit(viewing) / nominal;
            if marker.marker_type == DOT {
                marker.marker_type = DISC;
            }
        }
    }
}

/// How long a unit of world coordinates looks at the middle of the view.
fn pixels_per_unit(viewing: &Viewing) -> f32 {
    let [x, y, z] = viewing.clip.centre();
    let Some(to_world) = viewing.world_to_device.try_inverse() else { return 1.0 };
    let [here, above] = [y, y + 1.0].map(|y| to_world.transform_point(&exact([x, y, z]).into()));
    (above - here).norm().recip() as f32
}

/// Whether some contour is plainly outside the plane of the first.
pub fn is_warped(points: &[Point], ends: &[u32]) -> bool {
    /// As a share of the set's size. A hole that was computed in single precision is well within it.
    const TOLERANCE: f64 = 1e-2;
    let Some(first) = contours(ends).next().filter(|_| ends.len() > 1) else { return false };
    let Some(normal) = polygon_normal(&points[first.clone()]).try_normalize(0.0) else {
        return false;
    };
    let (origin, size) = (exact(points[first.start]), exact(Bounds::around(points).size()).norm());
    let is_apart = |&point: &Point| (exact(point) - origin).dot(&normal).abs() > TOLERANCE * size;
    points[first.end..].iter().any(is_apart)
}

pub fn is_hollow(look: &Look) -> bool {
    let shown = [Side::Front, Side::Back].into_iter().filter_map(|facing| look.side_shown(facing));
    shown.map(|side| look.side(side).interior.style).all(|style| style == InteriorStyle::Hollow)
}

/// Passes on a figure of a hollow spline surface, with the boundary in place of the facets.
pub fn outline_spline(figure: Figure, emit: &mut dyn FnMut(Figure)) {
    match figure {
        Figure::Facets(_) => {}
        Figure::Polyline { pen: Pen::Edge, points, .. } => {
            emit(Figure::Area { points, ends: &[points.len() as u32], has_edges: false });
            emit(figure);
        }
        _ => emit(figure),
    }
}
