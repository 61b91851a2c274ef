//! Packets of dots and of line segments.

use super::chunk::Chunk;
use super::worker::Worker;
use crate::base::grid::STRIDE;
use crate::base::key::DEPTH_RANGE;
use crate::binning::stamp::Stamp;
use crate::coverage::lines::{LineInk, draw_segments, pixels_of};
use crate::coverage::segments::CURVED;
use crate::coverage::stroke::StrokeStyle;
use crate::coverage::vertices::Vertices;
use crate::pixels::fragments::{FragmentWriter, Tag};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, each, set_bits};
use phigs_scene::traverse::Vertex;
use phigs_scene::traverse::packets::Packet;
use phigs_scene::traverse::project::Space;
use phigs_scene::traverse::rules::depth::{at_depth, is_square, marker_rise};
use phigs_scene::traverse::rules::markers::LARGEST_SNAPPED;

#[simd]
pub fn draw_points<S: Simd>(simd: S, region: &mut Region, chunk: &Chunk) {
    match &chunk.brush.stamp {
        Some(stamp) => draw_stamps(simd, region, chunk, stamp),
        None if chunk.brush.stroke.width > 1.0 => draw_discs(simd, region, chunk),
        None if chunk.part.opaque && chunk.is_whole() => {
            draw_pixels::<S, true>(simd, region, chunk)
        }
        None => draw_pixels::<S, false>(simd, region, chunk),
    }
}

/// Sixteen markers, which have risen by `rise`.
#[inline(always)]
fn risen<S: Simd>(mut at: Vertices<S>, rise: [f32; 2]) -> Vertices<S> {
    at.z += (at_depth(rise, at.z * (1.0 / DEPTH_RANGE) + 0.5) * DEPTH_RANGE).round_ties_even();
    at
}

#[inline(always)]
fn placed<S: Simd>(simd: S, chunk: &Chunk, packet: &Packet) -> Vertices<S> {
    let points = lanes::load(simd, &chunk.group.points[packet.block as usize]);
    Vertices::project(&chunk.frustum, points, chunk.brush.shift)
}

/// Draws dots of one pixel. `PLAIN` ones are all opaque and need no clipping.
#[inline(always)]
fn draw_pixels<S: Simd, const PLAIN: bool>(simd: S, region: &mut Region, chunk: &Chunk) {
    debug_assert!(!PLAIN || chunk.part.opaque && chunk.is_whole());
    let mut writer = FragmentWriter::<PLAIN>::open(region);
    for bit in set_bits(chunk.packets) {
        let (packet, _) = chunk.packet(bit);
        let live = if PLAIN {
            mask32x16::from_bitmask(simd, packet.live.into())
        } else {
            chunk.lanes(simd, bit).0
        };
        let (at, [order, colour]) = (placed(simd, chunk, packet), chunk.tags(simd, region, packet));
        let ([x, y], inside) = pixels_of(region, &chunk.brush.stroke, &at, 0);
        let address = y * STRIDE as f32 + region.frame_origin() + x;
        writer.push(region, live & inside, address.to_int(), at.z, &Tag::new(order, colour));
    }
    writer.close(region);
}

#[simd]
#[inline(never)]
fn draw_discs<S: Simd>(simd: S, region: &mut Region, chunk: &Chunk) {
    /// The diagonal of a pixel, rounded up. A smaller disc could fall between four centres.
    const SMALLEST: f32 = 1.42;
    let stroke = &chunk.brush.stroke;
    let stroke = StrokeStyle {
        width: if stroke.antialiased { stroke.width } else { stroke.width.max(SMALLEST) },
        ..*stroke
    };
    let rise = marker_rise(chunk.look(), is_square(chunk.frustum.to_device));
    for bit in set_bits(chunk.packets) {
        let ((packet, _), (live, _)) = (chunk.packet(bit), chunk.lanes(simd, bit));
        let (at, [order, colour]) = (placed(simd, chunk, packet), chunk.tags(simd, region, packet));
        let at = risen(at, rise);
        // A small disc must be concentric with the other markers of its point.
        let [x, y] = match stroke.antialiased && stroke.width <= LARGEST_SNAPPED {
            true => each!(axis in [0, 1] => stroke.place(&at)[axis].floor() + 0.5),
            false => [at.x, at.y],
        };
        let at = Vertices { x, y, ..at };
        draw_segments(simd, region, &stroke, [&at, &at], &LineInk::Flat(colour), order, live);
    }
}

#[simd]
#[inline(never)]
fn draw_stamps<S: Simd>(simd: S, region: &mut Region, chunk: &Chunk, stamp: &Stamp) {
    let rise = marker_rise(chunk.look(), is_square(chunk.frustum.to_device));
    for bit in set_bits(chunk.packets) {
        let ((packet, _), (live, _)) = (chunk.packet(bit), chunk.lanes(simd, bit));
        let (at, [order, colour]) = (placed(simd, chunk, packet), chunk.tags(simd, region, packet));
        let at = risen(at, rise);
        let ([x, y], near) = pixels_of(region, &chunk.brush.stroke, &at, stamp.reach);
        let whole = pixels_of(region, &chunk.brush.stroke, &at, -stamp.reach).1.to_bitmask();
        let [x, y, depth] =
            each!(i in [0, 1, 2] => [x, y, at.z][i].to_int::<i32x16<S>>().to_array());
        let (window, origin) = (region.window, region.frame_origin() as i32);
        for lane in set_bits((live & near).to_bitmask()).map(|lane| lane % LANES) {
            let (x, y) = (x[lane], y[lane]);
            let centre = origin + y * STRIDE + x;
            let (depth, tags) = (depth[lane], [order[lane], colour[lane]]);
            if whole >> lane & 1 != 0 {
                region.plot(
                    simd,
                    stamp.addresses.iter().map(|offset| centre + offset),
                    depth,
                    tags,
                );
            } else {
                let inside =
                    stamp.offsets.iter().zip(&stamp.addresses).filter(|([right, up], _)| {
                        window.columns().contains(&(x + right)) && window.rows().contains(&(y + up))
                    });
                let addresses = inside.map(|(_, offset)| centre + offset);
                region.plot(simd, addresses, depth, tags);
            }
        }
    }
}

/// The orders of a packet's segments, with those of curves marked, and their colours.
#[inline(always)]
fn segment_tags<S: Simd>(
    simd: S,
    chunk: &Chunk,
    region: &Region,
    packet: &Packet,
) -> [u32x16<S>; 2] {
    let [order, colour] = chunk.tags(simd, region, packet);
    [mask32x16::from_bitmask(simd, packet.flagged.into()).select(order | CURVED, order), colour]
}

#[simd]
pub fn draw_chains<S: Simd>(simd: S, worker: &mut Worker, chunk: &Chunk) {
    let stroke = &chunk.stroke();
    let plain = chunk.part.opaque && chunk.group.vertex.colours.is_empty();
    if stroke.in_turn {
        // The earlier lines of the same primitives may still be queued.
        worker.backlog.clear(simd, &mut worker.region);
    }
    let mut space = None;
    for bit in set_bits(chunk.packets) {
        let ((packet, _), (live, cut)) = (chunk.packet(bit), chunk.lanes(simd, bit));
        let (mut from, [order, colour]) =
            (placed(simd, chunk, packet), segment_tags(simd, chunk, &worker.region, packet));
        let block = packet.block as usize;
        let ink = match chunk.group.vertex.colours.get(block) {
            None if plain && cut == 0 => {
                let from = stroke.end(&from);
                let ends = [from, each!(i in [0, 1, 2] => from[i].rotate_elements_left::<1>())];
                worker.backlog.add_segments(
                    &mut worker.region,
                    stroke,
                    ends,
                    [order, colour],
                    live,
                );
                continue;
            }
            None => LineInk::Flat(colour),
            Some(colours) => {
                debug_assert!(cut == 0 || chunk.work.instance(chunk.entry).is_none());
                // Only the projector's lines are graded, and it leaves their 1 / w in the data.
                from.inverse_w = f32x16::load_array_ref(simd, &chunk.group.vertex.data[block][0]);
                let colours = lanes::load(simd, colours);
                LineInk::Graded([
                    colours,
                    each!(i in [0, 1, 2, 3] => colours[i].rotate_elements_left::<1>()),
                ])
            }
        };
        draw_segments(simd, &mut worker.region, stroke, [&from, &from.next()], &ink, order, live);
        if cut != 0 {
            draw_cut(
                simd,
                worker,
                chunk,
                space.get_or_insert_with(|| chunk.space()),
                packet,
                &ink,
                cut,
            );
        }
    }
}

/// Clips some lanes one by one, and draws what is left of them together.
#[simd]
fn draw_cut<S: Simd>(
    simd: S,
    worker: &mut Worker,
    chunk: &Chunk,
    space: &Space,
    packet: &Packet,
    ink: &LineInk<S>,
    cut: u64,
) {
    let (mut ends, mut live) = ([[Vertex::default(); LANES]; 2], 0);
    for lane in set_bits(cut) {
        let given = [0, 1]
            .map(|end| Vertex { at: chunk.group.point(packet, end, lane), ..Vertex::default() });
        worker.clipper.polyline(space, given, |part| {
            (ends[0][lane], ends[1][lane]) = (part[0], part[1]);
            live |= 1 << lane;
        });
    }
    let [from, to] = each!(end in [0, 1] => Vertices::gather(simd, &ends[end], chunk.brush.shift));
    let [orders, _] = segment_tags(simd, chunk, &worker.region, packet);
    draw_segments(
        simd,
        &mut worker.region,
        &chunk.stroke(),
        [&from, &to],
        ink,
        orders,
        mask32x16::from_bitmask(simd, live),
    );
}
