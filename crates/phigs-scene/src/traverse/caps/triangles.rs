//! Triangles for a cap whose corners carry colours or data.
//!
//! A sweep leaves long slivers, which would smear those along the wall of a pipe. Delaunay's
//! triangles join each corner to the nearest ones.

use super::cuts::{End, between};
use super::nesting::Flat;
use nalgebra::Vector2;
use phigs_geometry::outline::{sides, triangulate};
use rustc_hash::FxHashMap;

/// Improving stops after this many flips for each triangle.
const MOST_FLIPS: usize = 64;

/// The triangles within the contours that end at `ends`. Any crossings are added to `corners`.
pub fn fill(corners: &mut Vec<End>, ends: &[u32], flat: &Flat) -> Option<Vec<[u32; 3]>> {
    let origin = flat.place(&corners[0]);
    let place = |corner: &End| flat.place(corner) - origin;
    let points = Vec::from_iter(corners.iter().map(|it| place(it).push(0.0).cast::<f32>().into()));
    let mut mesh = triangulate(&points, ends)?;
    for at in mesh.crossings {
        let [from, to] = [at.from, at.to].map(|end| corners[end as usize]);
        corners.push(between(&from, &to, at.share.into()));
    }
    improve(&mut mesh.triangles, &Vec::from_iter(corners.iter().map(place)));
    Some(mesh.triangles)
}

/// Lawson's method: two triangles exchange their diagonal if the angles across it pass a half turn.
fn improve(triangles: &mut [[u32; 3]], places: &[Vector2<f64>]) {
    let key = |one: u32, other: u32| [one.min(other), one.max(other)];
    let mut beside: FxHashMap<[u32; 2], Vec<usize>> = FxHashMap::default();
    let mut doubtful = Vec::new();
    for (index, triangle) in triangles.iter().enumerate() {
        for side in sides(0..3).map(|[from, to]| key(triangle[from], triangle[to])) {
            beside.entry(side).or_default().push(index);
            doubtful.push(side);
        }
    }
    let spoke = |from: u32, to: u32| places[to as usize] - places[from as usize];
    let mut flips_left = MOST_FLIPS * triangles.len();
    while let Some([a, b]) = doubtful.pop().filter(|_| flips_left > 0) {
        let Some(&[one, other]) = beside.get(&[a, b]).map(Vec::as_slice) else { continue };
        let apex = |of: usize| triangles[of].into_iter().find(|&it| it != a && it != b);
        let (Some(c), Some(d)) = (apex(one), apex(other)) else { continue };
        let angle = |apex: u32| spoke(apex, a).angle(&spoke(apex, b));
        let is_convex = spoke(c, d).perp(&spoke(c, a)) * spoke(c, d).perp(&spoke(c, b)) < 0.0;
        let is_better = angle(c) + angle(d) > std::f64::consts::PI + 1e-6;
        if !(is_convex && is_better) || beside.contains_key(&key(c, d)) {
            continue;
        }
        (triangles[one], triangles[other]) = ([c, d, a], [c, d, b]);
        beside.remove(&[a, b]);
        beside.insert(key(c, d), vec![one, other]);
        for (side, old, new) in [(key(b, c), one, other), (key(a, d), other, one)] {
            let owners = beside.get_mut(&side).into_iter().flatten();
            owners.filter(|owner| **owner == old).for_each(|owner| *owner = new);
        }
        doubtful.extend([key(a, c), key(b, c), key(a, d), key(b, d)]);
        flips_left -= 1;
    }
}
