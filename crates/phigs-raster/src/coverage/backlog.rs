//! Plain primitives that wait to be drawn together. Their keys hold their order, so they can.
//!
//! A packet often has few lanes left for one region, and drawing it at once would also stall on
//! the transformation that has only just begun. Queued, segments and quadrilaterals fill whole
//! vectors. Large polygons wait so that they can be drawn from the front, and hide the rest.

use super::classify::draw_quads;
use super::deferred::draw_deferred;
use super::lines::{SegmentQueue, draw_queued_segments};
use super::quads::{QuadBuffers, QuadInk, Quads};
use super::stroke::{StrokeStyle, Wide};
use super::vertices::Vertices;
use crate::base::queue::LaneQueue;
use crate::pixels::planes::{Allowance, PixelShading};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each};

/// Queued quadrilaterals: x, y and z of four corners, an order and a colour.
type QuadQueue = LaneQueue<14, { 128 + LANES }>;

#[derive(Default)]
pub struct Backlog {
    segments: SegmentQueue,
    /// What all the queued segments share.
    wide: Option<Wide>,
    quads: QuadQueue,
    /// What all the queued quadrilaterals share.
    allowance: Allowance,
    pub buffers: QuadBuffers,
}

impl Backlog {
    /// Queues segments of opaque colours, whose ends [`StrokeStyle::end`] has placed.
    #[inline(always)]
    pub fn add_segments<S: Simd>(
        &mut self,
        region: &mut Region,
        stroke: &StrokeStyle,
        [from, to]: [[f32x16<S>; 3]; 2],
        tags: [u32x16<S>; 2],
        live: mask32x16<S>,
    ) {
        let simd = tags[0].simd;
        if self.wide != stroke.wide() {
            draw_queued_segments(simd, region, &mut self.segments, self.wide);
            self.wide = stroke.wide();
        }
        let (window, reach) = (region.window, Wide::reach(self.wide));
        let [across, up] = each!(i in [0, 1] => {
            from[i].max(to[i]).simd_ge(window.min[i] as f32 - reach) & from[i].min(to[i]).simd_lt(window.max[i] as f32 + reach)
        });
        let ([a, b, c], [d, e, f]) =
            (each!(i in [0, 1, 2] => from[i].to_bits()), each!(i in [0, 1, 2] => to[i].to_bits()));
        let shown = live & across & up & !region.hides(&[from, to], reach, stroke.most_risen());
        self.segments.push(shown, &[a, b, c, d, e, f, tags[0], tags[1]]);
        if self.segments.length >= SegmentQueue::FULL {
            draw_queued_segments(simd, region, &mut self.segments, self.wide);
        }
    }

    /// Draws or queues the live lanes.
    #[inline(always)]
    pub fn add_quads<S: Simd>(
        &mut self,
        region: &mut Region,
        quads: &Quads<S>,
        live: mask32x16<S>,
    ) {
        /// With this many live lanes, queueing would cost more than the idle ones do.
        const WORTH_DRAWING: u32 = 13;
        let QuadInk::Flat(colour) = quads.ink else {
            return draw_quads(region, &mut self.buffers, quads, live);
        };
        if !(colour >> 24).simd_eq(255).all_true() {
            return draw_quads(region, &mut self.buffers, quads, live);
        }
        let (corners, window) = (quads.corners, region.window);
        let [across, up] = each!(axis in [0, 1] => {
            let [a, b, c, d] = each!(i in [0, 1, 2, 3] => [corners[i].x, corners[i].y][axis]);
            a.max(b).max(c.max(d)).simd_ge((window.min[axis] - 1) as f32) & a.min(b).min(c.min(d)).simd_lt((window.max[axis] + 1) as f32)
        });
        let live = live & across & up;
        if quads.in_turn || live.to_bitmask().count_ones() >= WORTH_DRAWING {
            return draw_quads(region, &mut self.buffers, quads, live);
        }
        if self.allowance != quads.allowance {
            draw_queued_quads(colour.simd, self, region);
            self.allowance = quads.allowance;
        }
        let values = each!(i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13] => match i {
            12 => quads.order,
            13 => colour,
            _ => [corners[i / 3 % 4].x, corners[i / 3 % 4].y, corners[i / 3 % 4].z][i % 3].to_bits(),
        });
        self.quads.push(live, &values);
        if self.quads.length >= QuadQueue::FULL {
            draw_queued_quads(colour.simd, self, region);
        }
    }

    /// Draws everything. It must be called before the region's window, pattern or pass changes.
    #[inline(always)]
    pub fn clear<S: Simd>(&mut self, simd: S, region: &mut Region) {
        draw_queued_quads(simd, self, region);
        draw_deferred(simd, region, &mut self.buffers.wide, PixelShading::Opaque);
        draw_queued_segments(simd, region, &mut self.segments, self.wide);
    }
}

#[simd]
fn draw_queued_quads<S: Simd>(simd: S, backlog: &mut Backlog, region: &mut Region) {
    let queue = &mut backlog.quads;
    for start in (0..queue.length).step_by(LANES) {
        let corners = each!(corner in [0, 1, 2, 3] => {
            let [x, y, z] = each!(axis in [0, 1, 2] => f32x16::from_bits(queue.get(simd, 3 * corner + axis, start)));
            Vertices { x, y, z, inverse_w: z }
        });
        let (order, ink) = (queue.get(simd, 12, start), QuadInk::Flat(queue.get(simd, 13, start)));
        let quads = Quads {
            corners: &corners,
            ink,
            order,
            allowance: backlog.allowance,
            in_turn: false,
            is_mesh: false,
        };
        draw_quads(region, &mut backlog.buffers, &quads, queue.live(simd, start));
    }
    queue.length = 0;
}
