//! Packets of glyphs, and glyphs that are large or have been clipped.

use super::chunk::Chunk;
use super::polygons::widest_triangle;
use super::worker::Worker;
use crate::binning::brush::Brush;
use crate::coverage::glyphs::{GlyphInk, Widths, draw_steps};
use crate::pixels::region::Region;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, difference, each, set_bits};
use phigs_geometry::outline::clip::{Node, Polygon};
use phigs_geometry::text::{Contours, Glyph, Pose, Steps};
use phigs_geometry::{Bounds, Point};
use phigs_scene::traverse::Vertex;
use phigs_scene::traverse::rules::{depth::Ties, glyphs};

/// More pixels than hinting, or a pen that is widened to a pixel, takes ink beyond a glyph's frame.
const OVERHANG: f32 = 4.0;

/// What the glyphs of one primitive share.
#[derive(Clone, Copy)]
pub struct GlyphStyle<'a> {
    pub brush: &'a Brush,
    /// 0xAARRGGBB.
    pub colour: u32,
    pub order: u32,
    /// In depth units.
    pub ties: Ties,
}

impl GlyphStyle<'_> {
    /// For a glyph in `plane` and within `bounds`.
    #[inline(always)]
    fn ink(self, plane: Pose, bounds: Bounds) -> GlyphInk {
        let Self { brush, colour, order, ties } = self;
        let depths = [bounds.min[2], bounds.max[2]];
        GlyphInk { colour, order, plane, depths, shift: brush.shift, ties }
    }
}

#[simd]
pub fn draw_glyphs<S: Simd>(simd: S, worker: &mut Worker, chunk: &Chunk) {
    let Worker { region, clipper, widths, .. } = worker;
    let (group, mut space) = (chunk.group, None);
    let ties = chunk.ties();
    for bit in set_bits(chunk.packets) {
        let ((packet, index), (whole, cut)) = (chunk.packet(bit), chunk.lanes(simd, bit));
        let [orders, colours] = chunk.tags(simd, region, packet);
        let corners = each!(corner in [0, 1, 2, 3] => {
            let points = group.corner(simd, &group.points, packet, corner);
            lanes::project(chunk.frustum.to_device, points).0
        });
        // A packet holds the glyphs of several texts, so most of them are in other regions.
        let [in_columns, in_rows] = each!(axis in [0, 1] => {
            let [a, b, c, d] = each!(corner in [0, 1, 2, 3] => corners[corner][axis]);
            let (low, high) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
            low.simd_lt(region.window.max[axis] as f32 + OVERHANG)
                & high.simd_gt(region.window.min[axis] as f32 - OVERHANG)
        });
        let frames = each!(corner in [0, 1, 2, 3] => {
            each!(axis in [0, 1, 2] => corners[corner][axis].to_array())
        });
        let near = (whole & in_columns & in_rows).to_bitmask();
        for lane in set_bits(near | cut).map(|lane| lane % LANES) {
            let glyph = group.glyphs[index * LANES + lane];
            let style =
                GlyphStyle { brush: chunk.brush, colour: colours[lane], order: orders[lane], ties };
            let frame = each!(corner in [0, 1, 2, 3] => each!(axis in [0, 1, 2] => frames[corner][axis][lane]));
            if cut >> lane & 1 == 0 && glyphs::is_undistorted(&frame) {
                draw_whole(simd, region, widths, glyph, frame, style);
                continue;
            }
            let frame = each!(corner in [0, 1, 2, 3] => group.point(packet, corner, lane));
            let space = space.get_or_insert_with(|| chunk.space());
            if let Some((vertices, ends)) = glyphs::clipped(clipper, space, glyph, frame) {
                draw_outline(simd, region, widths, vertices, ends, style);
            }
        }
    }
}

/// `frame` is on the device.
#[inline(always)]
fn draw_whole<S: Simd>(
    simd: S,
    region: &mut Region,
    widths: &mut Widths,
    glyph: &Glyph,
    frame: [Point; 4],
    style: GlyphStyle,
) {
    let pose = Pose::of(glyph, frame);
    if let Some((steps, fitted)) = glyph.steps(&pose) {
        let ink = style.ink(pose, Bounds::around(&frame));
        return draw_steps(simd, region, widths, steps, &fitted, &ink);
    }
    let contours = glyph.contours(pose.height());
    let placed = contours.points.iter().map(|&at| Vertex { at: pose.at(at), ..Vertex::default() });
    draw_outline(simd, region, widths, &Vec::from_iter(placed), &contours.ends, style);
}

/// Draws contours of any size, which are on the device and end at `ends`.
#[inline(never)]
pub fn draw_outline<S: Simd>(
    simd: S,
    region: &mut Region,
    widths: &mut Widths,
    vertices: &[Vertex],
    ends: &[u32],
    style: GlyphStyle,
) {
    if vertices.len() < 3 {
        return;
    }
    let [origin, b, c] = widest_triangle(vertices).map(|vertex| vertex.at);
    let plane = Pose { origin, across: difference(b, origin), up: difference(c, origin) };
    let ink = style.ink(plane, Bounds::around(vertices.iter().map(|vertex| &vertex.at)));

    // The region's area is the same in every frame, as its window is not, and so the steps are too.
    let [[left, low], [right, high]] =
        [region.area.min, region.area.max].map(|at| at.map(f64::from));
    let node = |&Vertex { at: [x, y, _], .. }: &Vertex| Node {
        at: [x.into(), y.into(), 0.0, 1.0],
        carried: (),
    };
    let mut polygon = Polygon::default();
    polygon.set(vertices.iter().map(node), ends);
    polygon.clip(&[
        [1.0, 0.0, 0.0, -left],
        [-1.0, 0.0, 0.0, right],
        [0.0, 1.0, 0.0, -low],
        [0.0, -1.0, 0.0, high],
    ]);
    let points = polygon.nodes.iter().map(|node| [node.at[0] as f32, node.at[1] as f32]).collect();
    let steps = Steps::along(&Contours { points, ends: polygon.ends }, 1.0);
    draw_steps(simd, region, widths, &steps, &Pose::PLAIN, &ink);
}
