//! Polygons of any shape, one at a time: the projector's, and facets that had to be clipped.

use crate::base::grid::Rectangle;
use crate::base::ink::pack_ink;
use crate::base::key::depth_units;
use crate::binning::brush::Brush;
use crate::coverage::edges::{Edge, edges_of, fill_monotone, fill_odd_even, pixel_limits};
use crate::coverage::spans::{Fill, FillInk};
use crate::coverage::vertices::snap_one;
use crate::pixels::planes::{Allowance, Depths, Fit, Interpolants, PixelShading, channels};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{each, set_bits};
use phigs_scene::traverse::rules::depth::Ties;
use phigs_scene::traverse::{Paint, Vertex};

#[derive(Clone, Copy)]
pub enum PolygonInk<'a> {
    /// 0xAARRGGBB.
    Flat(u32),
    /// These channels of the vertices.
    Varying(u16, PixelShading<'a>),
}

impl<'a> PolygonInk<'a> {
    pub fn new(paint: &'a Paint, vertices: &[Vertex]) -> Self {
        match paint {
            Paint::Flat(colour) => Self::Flat(pack_ink(*colour)),
            Paint::Smooth => {
                let opacities = vertices.iter().map(|vertex| vertex.colour[3]);
                let (used, finish) = PixelShading::direct(
                    opacities.clone().fold(1.0, f32::min),
                    opacities.fold(0.0, f32::max),
                );
                Self::Varying(used, finish)
            }
            Paint::Cells { image, repeats } => {
                Self::Varying(channels::DATA, PixelShading::Cells { image, repeats: *repeats })
            }
            Paint::Computed(painter) => {
                Self::Varying(channels::ALL, PixelShading::Painter(&**painter))
            }
        }
    }
}

pub struct Polygon<'a> {
    pub vertices: &'a [Vertex],
    pub ends: &'a [u32],
    pub ink: PolygonInk<'a>,
    pub order: u32,
    /// In depth units.
    pub ties: Ties,
}

#[derive(Default)]
pub struct PolygonBuffers {
    points: Vec<[f32; 2]>,
    edges: Vec<Edge<f32>>,
    values: Interpolants,
}

/// Draws a convex polygon as a fan of triangles, since what it carries may not lie in one plane.
#[inline(always)]
pub fn draw_fan<S: Simd>(
    simd: S,
    region: &mut Region,
    buffers: &mut PolygonBuffers,
    brush: &Brush,
    polygon: &Polygon,
) {
    let Some((first, others)) = polygon.vertices.split_first() else { return };
    for side in others.windows(2) {
        draw_polygon(
            simd,
            region,
            buffers,
            brush,
            &Polygon { vertices: &[*first, side[0], side[1]], ends: &[3], ..*polygon },
        );
    }
}

/// Draws a polygon whose depths, and all else that it carries, lie in one plane.
#[simd]
pub fn draw_polygon<S: Simd>(
    simd: S,
    region: &mut Region,
    buffers: &mut PolygonBuffers,
    brush: &Brush,
    polygon: &Polygon,
) {
    let PolygonBuffers { points, edges, values } = buffers;

    points.clear();
    points.extend(
        polygon
            .vertices
            .iter()
            .map(|vertex| each!(axis in [0, 1] => snap_one(vertex.at[axis], -0.5))),
    );
    let (mut min, mut max) = ([f32::MAX; 2], [f32::MIN; 2]);
    for point in points.iter() {
        (min, max) = (
            each!(i in [0, 1] => min[i].min(point[i])),
            each!(i in [0, 1] => max[i].max(point[i])),
        );
    }
    let limits = each!(i in [0, 1] => pixel_limits(region, [f32x16::splat(simd, min[i]), f32x16::splat(simd, max[i])]));
    let whole = Rectangle {
        min: each!(i in [0, 1] => limits[i][0][0] as i32),
        max: each!(i in [0, 1] => limits[i][1][0] as i32),
    };
    let bounds = whole.intersection(&region.window);
    if bounds.is_empty() {
        return;
    }

    let [a, b, c] = widest_triangle(polygon.vertices);
    let corners = [a, b, c, c];
    let [x, y, z] = each!(axis in [0, 1, 2] => each!(i in [0, 1, 2, 3] => f32x16::splat(simd, corners[i].at[axis])));
    let fit = Fit::new(x, y, each!(i in [0, 1] => f32x16::splat(simd, whole.min[i] as f32 + 0.5)));
    let depths = Depths::new(
        &fit,
        each!(i in [0, 1, 2, 3] => depth_units(z[i]) + brush.shift),
        Allowance { clearance: brush.clearance, ties: polygon.ties },
    );
    let ink = match polygon.ink {
        PolygonInk::Flat(colour) => FillInk::Flat(colour),
        PolygonInk::Varying(used, finish) => {
            let weights = each!(i in [0, 1, 2, 3] => f32x16::splat(simd, corners[i].inverse_w));
            let carried = each!(i in [0, 1, 2, 3] => corners[i].carried());
            values.begin(used, &finish, &fit, &weights, true);
            for index in set_bits(used.into()) {
                values.fit(
                    index,
                    &fit,
                    &weights,
                    each!(i in [0, 1, 2, 3] => f32x16::splat(simd, carried[i][index])),
                );
            }
            FillInk::Varying(values, 0, finish)
        }
    };
    let mut fill = Fill::new(
        region,
        whole.min,
        (each!(i in [0, 1, 2] => depths.plane.0[i][0]), depths.tie[0]),
        polygon.order,
        ink,
    );

    edges.clear();
    edges.extend(edges_of(points, polygon.ends));
    // Rows are crossed twice at most if the edges' heights add up to twice the polygon's.
    let climb: f32 = edges.iter().map(|edge| edge.y_end - edge.y).sum();
    if polygon.ends.len() == 1 && edges.len() <= 16 && climb <= 2.0 * (max[1] - min[1]) {
        fill_monotone(simd, region, &mut fill, edges, &bounds);
    } else {
        fill_odd_even(simd, region, &mut fill, edges, &bounds);
    }
}

/// Three vertices that are far from lying on one line, so that their plane is well defined.
pub fn widest_triangle(vertices: &[Vertex]) -> [&Vertex; 3] {
    if let [a, b, c] = vertices {
        return [a, b, c];
    }
    let offset = |from: &Vertex, to: &Vertex| [to.at[0] - from.at[0], to.at[1] - from.at[1]];
    let most = |measure: &dyn Fn(&Vertex) -> f32| {
        let measured = vertices.iter().map(|vertex| (measure(vertex), vertex));
        measured
            .fold((f32::MIN, &vertices[0]), |best, next| if next.0 > best.0 { next } else { best })
            .1
    };
    let farthest = |from| most(&|to| offset(from, to).iter().map(|side| side * side).sum());
    let a = farthest(&vertices[0]);
    let b = farthest(a);
    let base = offset(a, b);
    [a, b, most(&|c| (base[0] * offset(a, c)[1] - base[1] * offset(a, c)[0]).abs())]
}
