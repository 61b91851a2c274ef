//! Smoothly shaded areas: as a mesh, or else as strips that are each a ramp or a row of fills.

use super::blend::{Blend, mix};
use super::convex::{self, Linear, Place};
use crate::vector::Shading;
use crate::vector::sheet::{Ink, Mark, Sheet};
use phigs_scene::traverse::{Paint, Vertex};
use std::array::from_fn;

/// The largest jump in a colour component, out of 255, between neighbouring strips or fills.
const STEP: f64 = 4.0;

/// Formats interpolate on the page, so a triangle that is in perspective or is lit by the pixel is
/// divided until that makes no more than this difference, or its sides are so many pixels long.
const MOST_ERROR: f32 = 2.0;
const SMALLEST_SIDE: f64 = 6.0;
const MAX_DIVISIONS: u32 = 5;

/// Colour components from 0 to 255.
type Corner = (Place, [f64; 3]);

pub fn draw(sheet: &mut Sheet, blend: &Blend, pieces: &[&[Place]], shading: Shading) {
    let weigher = blend.weigher();
    let divisions = divisions(blend);
    for piece in pieces {
        for pair in piece[1..].windows(2) {
            divide([piece[0], pair[0], pair[1]], divisions, &mut |places| {
                // Neighbours that are divided differently must not leave gaps.
                let grown = (divisions > 0).then(|| convex::grown(&places, super::OVERLAP));
                let places = grown.map_or(places, |grown| [grown[0], grown[1], grown[2]]);
                let colours = blend.colours(&weigher, places);
                let triangle = [0, 1, 2].map(|corner| {
                    (places[corner], [0, 1, 2].map(|i| 255.0 * f64::from(colours[corner][i])))
                });
                match shading {
                    Shading::Mesh => sheet.shade(triangle.map(|(at, colour)| (at, ink(colour)))),
                    _ => Strips::of(triangle).iter().for_each(|it| it.draw(sheet, shading)),
                }
            });
        }
    }
}

/// About how many marks it takes without a mesh.
pub fn cost(blend: &Blend, shading: Shading) -> usize {
    let colour =
        |vertex: &Vertex| [0, 1, 2].map(|i| 255.0 * f64::from(vertex.colour[i].clamp(0.0, 1.0)));
    let places = blend.places();
    let strips = Strips::of([0, 1, 2].map(|i| (places[i], colour(&blend.vertices[i]))));
    let marks = strips.map_or(1, |strips| match shading {
        Shading::Fills => strips.count(strips.across) * strips.count(strips.along),
        Shading::Mesh | Shading::Ramps => strips.count(strips.across),
    });
    let along_a_side = 1 << divisions(blend);
    (marks as usize).max(along_a_side) * along_a_side
}

/// How many times to halve its sides. Each time leaves a quarter of the error.
fn divisions(blend: &Blend) -> u32 {
    let error = match blend.paint {
        Paint::Computed(_) => error_of_painter(blend),
        _ => error_of_perspective(blend),
    };
    (((error / MOST_ERROR).log2() / 2.0).ceil() as u32).min(MAX_DIVISIONS)
}

/// It is measured on a grid of fifteen places, and counts for less in a triangle of few pixels.
fn error_of_painter(blend: &Blend) -> f32 {
    let (places, corners) = (blend.places(), blend.vertices.map(|vertex| vertex.colour));
    let mut grid = (0..=4u8).flat_map(|u| (0..=4 - u).map(move |v| [u, v, 4 - u - v]));
    let weights: [_; 15] =
        from_fn(|_| grid.next().unwrap_or_default().map(|it| f32::from(it) / 4.0));
    let probes = weights.map(|of| mix(places.map(|it| it.map(|at| at as f32)), of).map(f64::from));
    let errors =
        blend.colours(&blend.weigher(), probes).into_iter().zip(weights).map(|(own, of)| {
            let between = mix(corners, of);
            (0..3).map(|i| (own[i] - between[i].clamp(0.0, 1.0)).abs()).fold(0.0, f32::max)
        });
    let [min, max] = convex::corners_of_box(places);
    let pieces = (convex::length(convex::between(min, max)) / SMALLEST_SIDE).powi(2) as f32;
    (255.0 * errors.fold(0.0, f32::max)).min(MOST_ERROR * pieces)
}

fn error_of_perspective(blend: &Blend) -> f32 {
    let errors = [[0, 1], [1, 2], [2, 0]].map(|pair| {
        let [a, b] = pair.map(|index| &blend.vertices[index]);
        let change = (0..3).map(|i| (a.colour[i] - b.colour[i]).abs()).fold(0.0, f32::max);
        255.0 * change * (a.inverse_w - b.inverse_w).abs() / (2.0 * (a.inverse_w + b.inverse_w))
    });
    errors.into_iter().fold(0.0, f32::max)
}

fn divide([a, b, c]: [Place; 3], times: u32, visit: &mut dyn FnMut([Place; 3])) {
    let Some(times) = times.checked_sub(1) else { return visit([a, b, c]) };
    let [ab, bc, ca] = [(a, b), (b, c), (c, a)].map(|(from, to)| convex::along(from, to, 0.5));
    for quarter in [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]] {
        divide(quarter, times, visit);
    }
}

fn ink(colour: [f64; 3]) -> Ink {
    let [red, green, blue] = colour.map(|part| (part + 0.5) as u8);
    [red, green, blue, u8::MAX]
}

/// A triangle's colour as `mean + along * rates[0] + across * rates[1]`. One colour under lights
/// changes only along, and so takes a single strip.
struct Strips {
    places: [Place; 3],
    mean: [f64; 3],
    along: Linear,
    across: Linear,
    rates: [[f64; 3]; 2],
}

impl Strips {
    fn of(triangle: [Corner; 3]) -> Option<Self> {
        let places = triangle.map(|(place, _)| place);
        (convex::turn(places[0], places[1], places[2]) != 0.0).then_some(())?;
        let mean =
            [0, 1, 2].map(|i| triangle.iter().map(|(_, colour)| colour[i]).sum::<f64>() / 3.0);
        // By component, and then by corner.
        let mut left = [0, 1, 2].map(|i| triangle.map(|(_, colour)| colour[i] - mean[i]));
        let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let [(along, along_rates), (across, across_rates)] = [(); 2].map(|()| {
            let largest =
                left.into_iter().fold([0.0; 3], |a, b| if dot(b, b) > dot(a, a) { b } else { a });
            let rates = left.map(|values| dot(values, largest) / dot(largest, largest).max(1e-9));
            left = [0, 1, 2].map(|i| [0, 1, 2].map(|at| left[i][at] - rates[i] * largest[at]));
            (Linear::through(places, largest), rates)
        });
        Some(Self { places, mean, along, across, rates: [along_rates, across_rates] })
    }

    /// How many steps cover the range of `measure`. None is narrower than a pixel.
    fn count(&self, measure: Linear) -> u32 {
        let [least, greatest] = measure.range(&self.places);
        (((greatest - least) / STEP.max(measure.slope())).ceil() as u32).max(1)
    }

    /// Each slice of `polygon`, with the middle value of `measure` in it.
    fn slices(
        &self,
        polygon: &[Place],
        measure: Linear,
    ) -> impl Iterator<Item = (Vec<Place>, f64)> {
        let ([least, greatest], count) = (measure.range(&self.places), self.count(measure));
        let step = (greatest - least) / f64::from(count);
        let slices = (0..count).map(move |index| {
            let start = least + step * f64::from(index);
            // Each runs on under the next, so that there is no seam between them.
            let slice = match count {
                1 => polygon.to_vec(),
                _ => convex::keep(
                    &convex::keep(polygon, measure + -start),
                    -measure + (start + 2.0 * step),
                ),
            };
            (slice, start + step / 2.0)
        });
        slices.filter(|(slice, _)| slice.len() >= 3)
    }

    fn ink(&self, along: f64, across: f64) -> Ink {
        ink([0, 1, 2].map(|i| self.mean[i] + along * self.rates[0][i] + across * self.rates[1][i]))
    }

    fn draw(&self, sheet: &mut Sheet, shading: Shading) {
        for (strip, across) in self.slices(&self.places, self.across) {
            if shading == Shading::Fills || self.count(self.along) == 1 {
                for (band, along) in self.slices(&strip, self.along) {
                    sheet.fill(sheet.path([&band[..]]), self.ink(along, across), true);
                }
                continue;
            }
            let (gradient, at_first) = (self.along.gradient(), self.along.at(strip[0]));
            let ends = self.along.range(&strip).map(|along| {
                let distance = (along - at_first) / self.along.slope().powi(2);
                let place = [0, 1].map(|axis| strip[0][axis] + distance * gradient[axis]);
                (place.map(|pixels| pixels as f32 * sheet.steps as f32), self.ink(along, across))
            });
            sheet.marks.push(Mark::Ramp { path: sheet.path([&strip[..]]), ends });
        }
    }
}
