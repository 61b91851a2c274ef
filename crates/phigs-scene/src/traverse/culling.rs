//! Boxes round whole runs, by which drawing, picking and searching pass over what is far away.

use super::assembly::movable_points;
use super::{Item, Run};
use phigs_geometry::lanes::each;
use phigs_geometry::{Bounds, Plane, Point};
use phigs_model::Primitive;

/// A heavier run has boxes of its own for its chunks, and one more would cost a pass over it. An
/// assembly is worth that, because the box saves packing it.
const HEAVIEST: usize = 1024;

/// Covers the rounding of a transformation, as a share of the size of its terms.
const ROUNDING: f32 = 1e-6;

impl Run {
    /// The box round all its points, if it is worth having and no attribute can change it.
    #[inline]
    pub fn bounds(&self) -> Option<&Bounds> {
        self.bounds.get_or_init(|| self.measure()).as_ref()
    }

    fn measure(&self) -> Option<Bounds> {
        if self.weight > HEAVIEST && self.assembly.is_none() {
            return None;
        }
        let mut bounds = Bounds::EMPTY;
        for batch in &self.batches {
            enclose(&mut bounds, &batch.points);
            for primitive in &batch.primitives {
                match primitive {
                    Primitive::Facets(facets) => enclose(&mut bounds, &facets.points),
                    Primitive::PolylineSet(set) => enclose(&mut bounds, &set.points),
                    _ => enclose(&mut bounds, movable_points(primitive)?),
                }
            }
        }
        bounds.size().iter().all(|side| side.is_finite()).then_some(bounds)
    }
}

/// Unlike [`Bounds::around`] it takes in infinities, and so needs no branch.
fn enclose(bounds: &mut Bounds, points: &[Point]) {
    let Bounds { mut min, mut max } = *bounds;
    for at in points {
        min = each!(i in [0, 1, 2] => if at[i] < min[i] { at[i] } else { min[i] });
        max = each!(i in [0, 1, 2] => if at[i] > max[i] { at[i] } else { max[i] });
    }
    *bounds = Bounds { min, max };
}

/// A box in world coordinates.
#[derive(Clone, Copy)]
pub struct WorldBox {
    centre: Point,
    half: Point,
}

impl Item {
    /// The planes of the modelling clipping volume that may cut it, if clipping is on.
    #[inline]
    pub fn clipping_planes(&self) -> impl Iterator<Item = &Plane> + Clone {
        let volume = self.context.is_clipped().then_some(&self.context.clipping_volume);
        volume.map(|volume| volume.planes_near(|| self.world_box())).into_iter().flatten()
    }

    /// A box that holds its run, though not the run's shadow.
    #[inline]
    pub fn world_box(&self) -> Option<WorldBox> {
        let [a, b, c, shift] = &self.to_world.data.0;
        if [a[3], b[3], c[3], shift[3]] != [0.0, 0.0, 0.0, 1.0] {
            return None;
        }
        let Bounds { min, max } = self.run.bounds()?;
        let [x, y, z] = each!(i in [0, 1, 2] => 0.5 * min[i] + 0.5 * max[i]);
        let [u, v, w] = each!(i in [0, 1, 2] => {
            0.5 * (max[i] - min[i]) + ROUNDING * (min[i].abs() + max[i].abs())
        });
        Some(WorldBox {
            centre: each!(i in [0, 1, 2] => a[i] * x + b[i] * y + c[i] * z + shift[i]),
            half: each!(i in [0, 1, 2] => {
                a[i].abs() * u + b[i].abs() * v + c[i].abs() * w + 2.0 * ROUNDING * shift[i].abs()
            }),
        })
    }
}

impl WorldBox {
    /// The height of its centre above `plane`, and how far from that its other heights can be.
    #[inline(always)]
    fn heights(&self, &[a, b, c, d]: &Plane) -> (f32, f32) {
        let ([x, y, z], [u, v, w]) = (self.centre, self.half);
        (a * x + b * y + c * z + d, a.abs() * u + b.abs() * v + c.abs() * w + ROUNDING * d.abs())
    }

    /// Whether it is wholly inside every plane whose terms are between `least` and `most`.
    pub fn is_inside_all(&self, [least, most]: &[Plane; 2]) -> bool {
        let [x, y, z] = each!(i in [0, 1, 2] => 0.5 * least[i] + 0.5 * most[i]);
        let (height, spread) = self.heights(&[x, y, z, least[3]]);
        let leeway = |i: usize| 0.5 * (most[i] - least[i]) * (self.centre[i].abs() + self.half[i]);
        height > spread + leeway(0) + leeway(1) + leeway(2)
    }

    /// Whether it is wholly outside one of `planes`.
    #[inline(always)]
    pub fn is_beyond(&self, planes: &[Plane; 6]) -> bool {
        planes.iter().fold(false, |is_beyond, plane| {
            let (height, spread) = self.heights(plane);
            is_beyond | (height < -spread)
        })
    }

    /// Whether none of it is within `distance` of `point`.
    #[inline]
    pub fn is_far_from(&self, point: Point, distance: f32) -> bool {
        let reach = |i: usize| self.half[i] + distance.max(0.0) * 1.001 + ROUNDING * point[i].abs();
        (0..3).any(|i| (point[i] - self.centre[i]).abs() > reach(i))
    }
}
