//! Fits the device's depths to a scene, so that clipping planes that are far from it cost nothing.

use super::extent::outermost_points;
use super::rules::depth::{self, MOST_SHIFT};
use super::{Device, Figure, Instance, Layer, Resolver, figure::curved_bounds, figures};
use nalgebra::{Matrix4, Vector4};
use phigs_geometry::Bounds;
use phigs_geometry::outline::clip::{Node, Polygon};
use phigs_model::{Class, Pen};

/// The stretch of z, in normalized projection coordinates, that the device's depths from 0 to 1
/// stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DepthRange {
    pub back: f64,
    pub span: f64,
}

/// A longer range would gain too little to be worth measuring the scene for.
const LONGEST: f64 = 1.0 / 16.0;

/// A shorter one would show the rounding of double precision.
const SHORTEST: f64 = 1.0 / (1_u64 << 28) as f64;

impl DepthRange {
    pub const WHOLE: Self = Self { back: 0.0, span: 1.0 };

    /// One that holds all that is in view and tested for depth. Its ends are round numbers, so it
    /// seldom changes while a scene moves.
    pub(super) fn fitting<'a>(
        layers: impl IntoIterator<Item = &'a Layer>,
        device: &Device,
    ) -> Self {
        let mut needs = Needs { depths: [f64::MAX, f64::MIN], span: SHORTEST };
        for Layer { list, tables } in layers.into_iter().filter(|it| it.tables.hlhsr_mode != 0) {
            let mut resolver = Resolver::new(tables, Device { depths: Self::WHOLE, ..*device });
            for item in list.items.iter().filter(|item| item.context.hlhsr_identifier == 1) {
                if !resolver.is_visible(item) {
                    continue;
                }
                for batch in &item.run.batches {
                    needs.add(&resolver.instance(item, batch));
                    if needs.span > LONGEST {
                        return Self::WHOLE;
                    }
                }
            }
        }
        let ([back, front], span) = (needs.depths, needs.span.log2().ceil().exp2());
        if back > front {
            return Self::WHOLE;
        }
        let middle = (4.0 * (back + front) / span).round() * span / 8.0;
        Self { back: middle - span / 2.0, span }
    }

    /// The device's depth at a z of normalized projection coordinates.
    pub fn depth_of(&self, z: f32) -> f32 {
        ((f64::from(z) - self.back) / self.span) as f32
    }

    /// The reverse.
    pub fn z_of(&self, depth: f32) -> f32 {
        (self.back + f64::from(depth) * self.span) as f32
    }

    /// A difference of z, as a difference of the device's depths.
    pub fn stretched(&self, gap: f32) -> f32 {
        gap / self.span as f32
    }

    pub(super) fn matrix(&self) -> Matrix4<f64> {
        Matrix4::new_nonuniform_scaling(&[1.0, 1.0, 1.0 / self.span].into())
            .prepend_translation(&[0.0, 0.0, -self.back].into())
    }
}

/// What a range must hold, and how long it must be.
struct Needs {
    depths: [f64; 2],
    span: f64,
}

impl Needs {
    fn add(&mut self, instance: &Instance) {
        let look = instance.look;
        // A range that is shorter than the view is wide would tell apart depths that differ only
        // because the program's own coordinates are rounded.
        let widths = |z: f64| 2.0 * f64::from(look.viewing.depths.of_width(z as f32));
        if widths(0.0).min(widths(1.0)) > LONGEST {
            self.span = 1.0;
            return;
        }
        let Some([back, front]) = depths_in_view(instance, &bounds(instance)) else { return };
        let offset = annotation_offset(instance);
        self.depths = [self.depths[0].min(back - offset), self.depths[1].max(front + offset)];
        let [own, edges] = [Pen::Line, Pen::Edge].map(|pen| depth::asked_shift(look, pen).abs());
        // Half as much again leaves room for making the ends round.
        let deep = 1.5 * (self.depths[1] - self.depths[0]);
        let shifts = f64::from(own.max(edges) / MOST_SHIFT);
        self.span = self.span.max(deep).max(widths(front)).max(shifts);
    }
}

/// The box round a batch, in modelling coordinates. Only that of text depends on attributes.
fn bounds(instance: &Instance) -> Bounds {
    let batch = instance.batch;
    let measure = || {
        let mut all = Bounds::EMPTY;
        for member in &batch.members {
            match curved_bounds(batch.content(member)) {
                Some(own) => all = all.union(&own),
                None => outermost_points(instance, member, &mut |points| {
                    all = all.union(&Bounds::around(points));
                }),
            }
        }
        all
    };
    if batch.class == Class::Text { measure() } else { *batch.bounds.get_or_init(measure) }
}

/// The most that any annotation is moved in z from its reference point.
fn annotation_offset(instance: &Instance) -> f64 {
    let (batch, mut most) = (instance.batch, 0_f32);
    for member in batch.members.iter().take_while(|_| batch.class == Class::Text) {
        figures(instance, member, &mut |figure| {
            if let Figure::Annotation(annotation) = figure {
                most = most.max(annotation.offset[2].abs());
            }
        });
    }
    most.into()
}

/// The least and greatest z of what is in view of a box.
fn depths_in_view(instance: &Instance, bounds: &Bounds) -> Option<[f64; 2]> {
    /// The corners of each face, as [`Bounds::corners`] numbers them.
    const FACES: [[usize; 4]; 6] =
        [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]];
    let (to_device, viewing) = (instance.exactly_to_device(), &instance.look.viewing);
    let exact = |[x, y, z]: [f32; 3]| Vector4::new(x, y, z, 1.0).cast::<f64>();
    let nodes = bounds.corners().map(|at| Node { at: (to_device * exact(at)).into(), carried: () });
    let clip = viewing.padded_clip();
    if bounds.is_empty() || clip.is_empty() {
        return None;
    }
    if !nodes.iter().flat_map(|node| node.at).all(f64::is_finite) {
        return Some([0.0, 1.0]);
    }
    let planes = viewing.clip_planes().map(|plane| plane.map(f64::from));
    let mut depths = [f64::MAX, f64::MIN];
    let mut include = |z: f64| depths = [depths[0].min(z), depths[1].max(z)];
    if nodes.iter().all(|node| planes.iter().all(|plane| node.is_inside(plane))) {
        nodes.iter().for_each(|node| include(node.at[2] / node.at[3]));
        return Some(depths);
    }
    if planes.iter().any(|plane| !nodes.iter().any(|node| node.is_inside(plane))) {
        return None;
    }
    // A corner of what the box and the view share is on a face of the box, or is the view's own.
    let mut polygon = Polygon::default();
    for face in FACES {
        polygon.set(face.map(|corner| nodes[corner]), &[4]);
        polygon.clip(&planes);
        polygon.nodes.iter().for_each(|node| include(node.at[2] / node.at[3]));
    }
    if let Some(from_device) = to_device.try_inverse() {
        for corner in clip.corners() {
            let own = from_device * exact(corner);
            if bounds.contains((own.xyz() / own.w).cast().into()) {
                include(corner[2].into());
            }
        }
    }
    (depths[0] <= depths[1]).then_some(depths)
}
