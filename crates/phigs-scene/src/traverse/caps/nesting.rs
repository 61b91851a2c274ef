//! Sorts the loops of a section into solids and their holes.
//!
//! A loop wholly within a solid is a hole in it, and one within a hole is another solid. Loops that
//! cross or only touch are separate solids, so what overlaps is capped too.

use super::cuts::End;
use super::loops::Loop;
use nalgebra::{Vector2, Vector3, Vector4};
use phigs_geometry::outline::{clip::ExactPlane, sides};
use phigs_host::memory;

/// How many places along a loop must be within another.
const PROBES: usize = 16;

/// Loops whose areas differ by less than this share, and of which one is in the other, coincide.
const SAME_AREA: f64 = 1e-4;

/// Coordinates in a plane, as it is seen from the side that is cut away.
pub struct Flat([Vector3<f64>; 2]);

impl Flat {
    pub fn of(plane: &ExactPlane) -> Self {
        let outwards = -Vector4::from(*plane).xyz();
        let across = Vector3::ith(outwards.iamin(), 1.0).cross(&outwards).normalize();
        Self([across, outwards.cross(&across)])
    }

    pub fn place(&self, end: &End) -> Vector2<f64> {
        self.0.map(|axis| axis.dot(&Vector4::from(end.at).xyz())).into()
    }
}

struct Ring {
    /// The place of its loop.
    number: usize,
    corners: Vec<Vector2<f64>>,
    area: f64,
    /// Places just inside its sides, since the sides themselves may lie on another ring's.
    probes: Vec<Vector2<f64>>,
    min: Vector2<f64>,
    max: Vector2<f64>,
}

impl Ring {
    /// `None` if it encloses nothing.
    fn of(number: usize, corners: Vec<Vector2<f64>>) -> Option<Self> {
        let each = || sides(0..corners.len()).map(|side| side.map(|end| corners[end]));
        let turns = each().map(|[from, to]| (from - corners[0]).perp(&(to - corners[0])));
        let area = turns.sum::<f64>() / 2.0;
        let length: f64 = each().map(|[from, to]| (to - from).norm()).sum();
        let probe = |[from, to]: [Vector2<f64>; 2]| {
            let along = (to - from).try_normalize(1e-6 * length)?;
            Some((from + to) / 2.0 + Vector2::new(-along.y, along.x) * (0.01 * area / length))
        };
        let probes = Vec::from_iter(each().filter_map(probe));
        let probes = Vec::from_iter(probes.chunks(probes.len() / PROBES + 1).map(|some| some[0]));
        let min = corners.iter().fold(corners[0], |min, corner| min.inf(corner));
        let max = corners.iter().fold(corners[0], |max, corner| max.sup(corner));
        (area.abs() > 1e-9 * length * length && !probes.is_empty()).then_some(Self {
            number,
            corners,
            area: area.abs(),
            probes,
            min,
            max,
        })
    }

    fn holds(&self, other: &Self) -> bool {
        let is_inside = |at: &Vector2<f64>| {
            let each = sides(0..self.corners.len()).map(|side| side.map(|end| self.corners[end]));
            let crosses = |[from, to]: &[Vector2<f64>; 2]| {
                (from.y > at.y) != (to.y > at.y)
                    && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x)
            };
            each.filter(crosses).count() % 2 == 1
        };
        other.probes.iter().all(|at| self.min <= *at && *at <= self.max)
            && other.probes.iter().all(is_inside)
    }
}

/// For each solid, the places of its outer loop and then of its holes. `distance` is the less, the
/// more likely two loops are to belong together.
pub fn solids<D: Ord>(
    loops: &[Loop],
    flat: &Flat,
    distance: impl Fn(usize, usize) -> D,
) -> Vec<Vec<usize>> {
    let ring = |(number, own): (usize, &Loop)| {
        Ring::of(number, own.corners.iter().map(|end| flat.place(end)).collect())
    };
    let mut rings = Vec::from_iter(loops.iter().enumerate().filter_map(ring));
    rings.sort_by(|one, other| other.area.total_cmp(&one.area));
    let mut solids: Vec<Vec<usize>> = Vec::new();
    // For each ring, its solid and its place in that.
    let mut homes: Vec<(usize, usize)> = Vec::with_capacity(rings.len());
    for (ring, parent) in rings.iter().zip(parents(&rings)) {
        let mut number = ring.number;
        if let Some(parent) = parent {
            let coincides = rings[parent].area - ring.area <= SAME_AREA * ring.area;
            let (solid, place) = homes[parent];
            let own = &mut solids[solid];
            if place == 0 && !coincides {
                homes.push((solid, own.len()));
                own.push(number);
                continue;
            }
            // Of a bore and the shaft that fills it, either may have been taken for the hole.
            if place > 0 && coincides && distance(own[0], number) < distance(own[0], own[place]) {
                std::mem::swap(&mut own[place], &mut number);
            }
        }
        homes.push((solids.len(), 0));
        solids.push(vec![number]);
    }
    // Where solids overlap, the later is seen.
    solids.sort_unstable();
    solids
}

/// For each of `rings`, which come with the largest first, the last earlier one that holds it.
fn parents(rings: &[Ring]) -> Vec<Option<usize>> {
    let sorted = |key: &dyn Fn(&Ring) -> f64| {
        let mut order = Vec::from_iter(0..rings.len());
        order.sort_by(|&one, &other| key(&rings[one]).total_cmp(&key(&rings[other])));
        order
    };
    let mut waiting = sorted(&|ring| ring.min.x).into_iter().peekable();
    let (mut parents, mut spanning) = (vec![None; rings.len()], Vec::new());
    for inner in sorted(&|ring| ring.probes[0].x) {
        memory::check();
        let x = rings[inner].probes[0].x;
        spanning.extend(std::iter::from_fn(|| waiting.next_if(|&it| rings[it].min.x <= x)));
        spanning.retain(|&it| rings[it].max.x >= x);
        let holds = |&outer: &usize| outer < inner && rings[outer].holds(&rings[inner]);
        parents[inner] = spanning.iter().copied().filter(holds).max();
    }
    parents
}
