//! The hem of a surface: slivers along its border that leave no pinholes where it meets another.
//!
//! Each surface is divided by itself, so two that share a curve follow it by different chords. A hem
//! reaches from each chord to the true curve and a hair beyond, where it crosses the other's hem.

use super::vertices::Vertices;
use nalgebra::Vector3;
use phigs_geometry::exact;
use phigs_model::{Facets, SplineSurface, Topology};
use rustc_hash::FxHashSet;

/// How far beyond the border a hem reaches, in pixels. It covers the rasteriser's rounding, and the
/// deviation of a trimming curve that is left to the workstation.
const HAIR: f64 = 1.0 / 16.0;

/// A chord that is more pixels than this from its curve is as coarse as the program asked for.
const WIDEST: f64 = 1.0;

/// The sides that only one of `triangles` has, which all turn one way.
pub fn open_sides(triangles: &[[u32; 3]]) -> Vec<[u32; 2]> {
    let sides = triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
    let mut open = FxHashSet::default();
    for [from, to] in sides.clone() {
        if !open.remove(&[to, from]) {
            open.insert([from, to]);
        }
    }
    sides.filter(|side| open.contains(side)).collect()
}

/// The hem along `sides`, which have the surface on their left. A pixel is `pixel` long.
pub fn along(
    surface: &SplineSurface,
    vertices: &mut Vertices,
    sides: &[[u32; 2]],
    pixel: f64,
) -> Facets {
    let (mut hem, mut triangles, mut normals) = (Vertices::of(surface), Vec::new(), Vec::new());
    for ends in sides.iter().map(|side| side.map(|end| end as usize)) {
        let [from, to] = ends.map(|end| exact(vertices.points[end]));
        let [start, end] = ends.map(|end| vertices.parameters[end]);
        let normal = exact(vertices.normals[ends[0]]) + exact(vertices.normals[ends[1]]);
        let Some(outwards) = (to - from).cross(&normal).try_normalize(0.0) else { continue };
        // The tangents at the ends and the middle of a parabola meet over its quarters, a third as
        // far again from the chord as it is there.
        let [early, late] = [0.25, 0.75].map(|share| {
            let place = [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * share);
            let (on_curve, along) = (vertices.point_at(place), (to - from).normalize());
            let on_chord = from + along * along.dot(&(on_curve - from));
            let gap = (on_curve - on_chord) * (4.0 / 3.0);
            if gap.norm() <= WIDEST * pixel { on_chord + gap } else { from.lerp(&to, share) }
        });
        let (first, hair) = (hem.points.len() as u32, outwards * HAIR * pixel);
        let corners: [(Vector3<f64>, usize); 6] = [
            (from, 0),
            (from + hair, 0),
            (early + hair, 0),
            (late + hair, 1),
            (to + hair, 1),
            (to, 1),
        ];
        for (point, end) in corners {
            hem.add_like(vertices, ends[end], point.cast().into());
        }
        let fan = [[0, 1, 2], [0, 2, 3], [0, 3, 5], [3, 4, 5]];
        triangles.extend(fan.map(|corners| corners.map(|corner| first + corner)));
        // A sliver may stand at any angle to the surface, but it faces and is lit as that is.
        normals.extend([<[f32; 3]>::from(normal.normalize().cast::<f32>()); 4]);
    }
    let (mut facets, _) = hem.into_facets(Topology::Triangles(triangles));
    facets.facet.normals = normals;
    facets
}
