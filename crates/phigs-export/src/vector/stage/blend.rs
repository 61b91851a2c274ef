//! What a polygon's vertices carry, at any place on it.

use super::convex::{Linear, Place};
use super::scene::place_of;
use phigs_model::Rgba;
use phigs_scene::traverse::{Paint, Samples, Vertex};

pub struct Blend {
    pub paint: Paint,
    /// Three vertices that span the polygon's plane.
    pub vertices: [Vertex; 3],
    /// Whether the polygon lies within them.
    pub bounded: bool,
}

impl Blend {
    /// What has, at each vertex, `value` times its inverse w. That is linear on the device.
    pub fn projected(&self, value: impl Fn(&Vertex) -> f32) -> Linear {
        let at = |vertex: &Vertex| f64::from(value(vertex)) * f64::from(vertex.inverse_w);
        Linear::through(self.places(), self.vertices.each_ref().map(at))
    }

    pub fn places(&self) -> [Place; 3] {
        self.vertices.map(|vertex| place_of(vertex.at))
    }

    /// Whether it has no perspective to speak of.
    pub fn is_affine(&self) -> bool {
        let [a, b, c] = self.vertices.map(|vertex| vertex.inverse_w);
        (a - b).abs().max((a - c).abs()) <= 1e-5 * a.abs()
    }

    /// The colours at some places, for a paint that has no cells.
    pub fn colours<const N: usize>(&self, weigher: &Weigher, places: [Place; N]) -> [Rgba; N] {
        let Paint::Computed(painter) = &self.paint else {
            let colours = self.vertices.map(|vertex| vertex.colour.map(|it| it.clamp(0.0, 1.0)));
            return places.map(|place| mix(colours, weigher.in_world(weigher.on_device(place))));
        };
        let mut samples = Samples::default();
        for (lane, place) in places.into_iter().enumerate() {
            self.sample(weigher, place, &mut samples, lane);
        }
        painter.paint(&mut samples);
        std::array::from_fn(|lane| samples.colour.map(|part| part[lane].clamp(0.0, 1.0)))
    }

    /// Gives a lane of `samples` the values at a place.
    #[inline]
    pub fn sample(&self, weigher: &Weigher, place: Place, samples: &mut Samples, lane: usize) {
        let (vertices, on_device) = (self.vertices.each_ref(), weigher.on_device(place));
        let [depth] = mix(vertices.map(|vertex| [vertex.at[2]]), on_device);
        let carried = mix(vertices.map(|vertex| vertex.carried()), weigher.in_world(on_device));
        samples.set(lane, depth, carried);
    }

    pub fn weigher(&self) -> Weigher {
        let only = |one: usize| {
            Linear::through(self.places(), [0, 1, 2].map(|i| f64::from(u8::from(i == one))))
        };
        Weigher {
            shares: [0, 1, 2].map(only),
            inverse_w: self.vertices.map(|vertex| vertex.inverse_w),
            least: if self.bounded { 0.0 } else { f32::MIN },
        }
    }
}

/// Finds how much each of three vertices counts at a place.
pub struct Weigher {
    shares: [Linear; 3],
    inverse_w: [f32; 3],
    /// Keeps a place just outside a thin triangle from getting wild values.
    least: f32,
}

impl Weigher {
    /// For depth, which is linear on the device.
    #[inline]
    pub fn on_device(&self, place: Place) -> [f32; 3] {
        normalised(self.shares.map(|share| (share.at(place) as f32).max(self.least)))
    }

    /// For all else, from the weights on the device.
    #[inline]
    pub fn in_world(&self, on_device: [f32; 3]) -> [f32; 3] {
        normalised([0, 1, 2].map(|i| on_device[i] * self.inverse_w[i]))
    }
}

#[inline]
fn normalised(weights: [f32; 3]) -> [f32; 3] {
    let scale = 1.0 / (weights[0] + weights[1] + weights[2]);
    weights.map(|weight| weight * scale)
}

#[inline]
pub fn mix<const N: usize>([a, b, c]: [[f32; N]; 3], weights: [f32; 3]) -> [f32; N] {
    std::array::from_fn(|i| a[i] * weights[0] + b[i] * weights[1] + c[i] * weights[2])
}
