//! The colour cubes behind views.

use super::{DepthRange, Device, Paint, Painter, Samples, Shape, ShapeSink, Vertex, Viewing};
use nalgebra::{Vector3, Vector4};
use phigs_geometry::cube::Environment;
use phigs_geometry::lanes::LANES;
use phigs_model::{Pen, Tables};
use std::sync::Arc;

/// Gives `sink` a polygon for each view that has a cube behind it, lowest view index first.
pub fn project(tables: &Tables, device: &Device, sink: &mut impl ShapeSink) {
    for (&view_index, cube) in tables.skies.iter() {
        let viewing =
            Viewing::new(tables, view_index, &Device { depths: DepthRange::WHOLE, ..*device });
        if let Some(environment) = tables.cubes.get(cube)
            && let Some(vertices) = corners(&viewing)
        {
            let roughness = roughness_of_a_pixel(&vertices);
            let paint =
                Paint::Computed(Arc::new(Sky { environment: environment.clone(), roughness }));
            let shape =
                Shape::Polygon { vertices: &vertices, ends: &[4], convex: true, paint: &paint };
            sink.draw(Pen::Interior, shape);
        }
    }
}

/// The corners of the view on the device, each with its line of sight for a position.
fn corners(viewing: &Viewing) -> Option<[Vertex; 4]> {
    let clip = Some(viewing.clip).filter(|clip| !clip.is_empty())?;
    let to_world = viewing.world_to_device.try_inverse()?;
    let centre = Vector3::from(clip.centre()).cast::<f64>().push(1.0);
    let (middle, nearer) = (to_world * centre, to_world.column(2));
    // The point at infinity on the line through a pixel. It is linear in the pixel's coordinates.
    let sight = |point: Vector4<f64>| (point * nearer.w - nearer * point.w).xyz();
    let scale = 1.0 / sight(middle).norm();
    let is_parallel = (sight(to_world.column(0).into()) * scale).norm() < 1e-9;
    let shorter_side = f64::from(clip.size()[0].min(clip.size()[1]));
    let corners = clip.corners();
    Some([0, 1, 3, 2].map(|corner| {
        let at = corners[corner];
        let point = to_world * Vector4::new(at[0].into(), at[1].into(), centre.z, 1.0);
        let mut direction = sight(point) * scale;
        if is_parallel {
            // Parallel lines of sight would all see one colour, so they fan out over 60 degrees.
            let side = to_world.column(0).xyz().norm() * shorter_side;
            direction += (point - middle).xyz() * (2.0 * 30_f64.to_radians().tan() / side);
        }
        Vertex { at, inverse_w: 1.0, position: direction.cast().into(), ..Vertex::default() }
    }))
}

/// The blur at which a cell of the cube is no larger than a pixel, so that fine detail does not
/// sparkle in a small view.
fn roughness_of_a_pixel([left, right, ..]: &[Vertex; 4]) -> f32 {
    let span = (Vector3::from(right.position) - Vector3::from(left.position)).norm();
    let cells = 2.0 * (right.at[0] - left.at[0]) / span;
    (-0.5 * cells.log2().ceil()).exp2()
}

struct Sky {
    environment: Arc<Environment>,
    roughness: f32,
}

impl Painter for Sky {
    fn paint(&self, samples: &mut Samples) {
        let [red, green, blue] = self.environment.colours(&samples.position, self.roughness);
        samples.colour = [red, green, blue, [1.0; LANES]];
    }
}
