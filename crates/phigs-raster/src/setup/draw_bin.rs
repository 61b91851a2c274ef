//! Draws the entries of one region: finds the packets that reach it and are not hidden, and hands them
//! to kernels.
//!
//! Keys hold the order of drawing, so entries can be drawn from the front, where they hide the most.

use super::chunk::Chunk;
use super::facets::draw_facets;
use super::glyphs::{GlyphStyle, draw_glyphs, draw_outline};
use super::polygons::{Polygon, PolygonInk, draw_fan, draw_polygon};
use super::strokes::{draw_chains, draw_points};
use super::worker::{Waiting, Worker};
use crate::base::key::DEPTH_RANGE;
use crate::binning::bins::BinEntry;
use crate::binning::brush::{Brush, Tip};
use crate::binning::sorter::ScreenBoxes;
use crate::binning::work::{Groups, Work};
use crate::pixels::region::Region;
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, set_bits};
use phigs_host::memory;
use phigs_scene::traverse::Paint;
use phigs_scene::traverse::packets::{Group, Role};
use std::cmp::Reverse;

/// How many entries ahead each step of fetching is.
const AHEAD: usize = 3;

/// Starts fetching the tables that an entry indexes.
#[inline(always)]
fn fetch_tables<S: Simd>(simd: S, work: &Work, entry: &BinEntry) {
    lanes::prefetch(simd, &work.placements[entry.placement as usize..][..1]);
    lanes::prefetch(simd, &work.parts[entry.part as usize..][..1]);
}

/// Starts fetching what later entries are drawn from. Each step says where to find the next.
#[inline(always)]
fn fetch_ahead<S: Simd>(simd: S, works: &[&Work], later: &[Waiting]) {
    let group = |it: &Waiting| works[it.work as usize].parts[it.entry.part as usize].group();
    if let [.., placed, _, _, grouped, _, _, farthest] = &later[..later.len().min(4 * AHEAD + 1)] {
        fetch_tables(simd, works[farthest.work as usize], &farthest.entry);
        if let Some(group) = group(grouped).filter(|_| grouped.entry.part != placed.entry.part) {
            lanes::prefetch(simd, std::slice::from_ref(group));
        }
        if let Some(group) = group(placed) {
            group.prefetch_chunk(simd, placed.entry.chunk as usize);
        }
    }
    if let Some(next @ Waiting { entry, .. }) = later.get(AHEAD)
        && let Some(group) = group(next)
    {
        for bit in set_bits(entry.packets.into()) {
            group.prefetch(simd, entry.chunk as usize * LANES + bit);
        }
    }
}

/// Draws what consecutive `works` have for the region, whose number is `bin`. The entries are taken in
/// stretches that have one window and one depth test, and whose orders fit a key.
#[simd]
pub fn draw_bin<S: Simd>(simd: S, worker: &mut Worker, works: &[&Work], bin: usize) {
    let mut identity = None;
    for (number, work) in (0..).zip(works) {
        let (entries, mut loaded) = (&work.bins.all[bin].entries, None);
        for (index, &entry) in entries.iter().enumerate() {
            if let Some(later) = entries.get(index + 4 * AHEAD) {
                fetch_tables(simd, work, later);
            }
            let (placement, part) =
                (&work.placements[entry.placement as usize], &work.parts[entry.part as usize]);
            if identity.replace(placement.identity) != Some(placement.identity) {
                if worker.region.is_interrupted_by(placement.orders, part.depth_tested) {
                    draw_waiting(simd, worker, works);
                }
                worker.region.begin_run(placement.orders, part.depth_tested);
            }
            if loaded.replace(part.brush) != Some(part.brush) {
                let setting = work.brushes[part.brush as usize].setting(&worker.region);
                if setting != (worker.region.window, worker.region.antialiased) {
                    draw_waiting(simd, worker, works);
                    (worker.region.window, worker.region.antialiased) = setting;
                }
            }
            // The projector's shapes keep their turns, which decide ties within a primitive. So do
            // sharp lines and dots, which gain less by being hidden than by being read in order.
            let is_costly = worker.region.multisampled
                || !matches!(work.brushes[part.brush as usize].tip, Tip::Round(_));
            let precedence = match placement.item.is_some() && part.depth_tested && is_costly {
                true => (entry.nearest * DEPTH_RANGE) as i32,
                false => i32::MIN,
            };
            let order = worker.region.order;
            memory::push(&mut worker.waiting, Waiting { entry, work: number, order, precedence });
        }
    }
    draw_waiting(simd, worker, works);
}

/// The packets of an entry that are not certainly hidden.
#[inline(always)]
fn unhidden<S: Simd>(simd: S, region: &mut Region, work: &Work, entry: &BinEntry) -> u16 {
    let part = &work.parts[entry.part as usize];
    let brush = &work.brushes[part.brush as usize];
    if region.hides_box(simd, &entry.touched(), brush.most_raised(entry.nearest)) {
        return 0;
    }
    // Dots take no longer to draw than to test, and segments are tested one by one.
    let is_worth_testing = |group: &&Group| {
        region.depth_tested && matches!(group.role, Role::Interiors(..) | Role::Glyphs)
    };
    let group = part.group().filter(is_worth_testing);
    let Some(boxes) = group.and_then(|group| group.packet_boxes.get(entry.chunk as usize)) else {
        return entry.packets;
    };
    let footprints = work.frustum(entry.placement, entry.part).footprints(simd, boxes);
    let (boxes, mut packets) = (ScreenBoxes::new(&footprints, brush.reach()), entry.packets);
    for bit in set_bits(entry.packets.into()).map(|bit| bit % LANES) {
        let is_hidden =
            region.hides_box(simd, &boxes.pixels(bit), brush.most_raised(boxes.nearest[bit]));
        packets ^= u16::from(is_hidden) << bit;
    }
    packets
}

/// Draws the entries that are waiting, from the front, and leaves nothing in the backlog.
#[simd]
fn draw_waiting<S: Simd>(simd: S, worker: &mut Worker, works: &[&Work]) {
    let (mut waiting, latest) = (std::mem::take(&mut worker.waiting), worker.region.order);
    waiting.sort_by_key(|waiting| Reverse(waiting.precedence));
    // Sharp lines and dots seldom hide a whole chunk.
    let may_hide = waiting.first().is_some_and(|first| first.precedence > i32::MIN);
    for (index, Waiting { entry, work, order, .. }) in waiting.iter().enumerate() {
        fetch_ahead(simd, works, &waiting[index..]);
        let (region, work) = (&mut worker.region, works[*work as usize]);
        let packets =
            u64::from(if may_hide { unhidden(simd, region, work, entry) } else { entry.packets });
        if packets == 0 || region.window.is_empty() {
            continue;
        }
        let part = &work.parts[entry.part as usize];
        let brush = &work.brushes[part.brush as usize];
        (region.order, region.a_buffer.once) = (*order, brush.tints_once);
        let Some(group) = part.group() else {
            draw_projected_polygon(simd, worker, work, brush, entry);
            continue;
        };
        let palette = match part.groups {
            Groups::Projected(_) => &group.palette,
            _ => &work.packed_colours[part.palette as usize..],
        };
        let frustum = work.frustum(entry.placement, entry.part);
        let whole = entry.whole.into();
        let small_palette = palette.first_chunk().filter(|_| group.palette.len() <= LANES);
        let chunk = Chunk {
            work,
            entry,
            part,
            group,
            brush,
            frustum,
            palette,
            small_palette,
            packets,
            whole,
        };
        match group.role {
            Role::Dots => draw_points(simd, region, &chunk),
            Role::Lines(_) => draw_chains(simd, worker, &chunk),
            Role::Interiors(side, recipe) => draw_facets(simd, worker, &chunk, side, recipe),
            Role::Glyphs => draw_glyphs(simd, worker, &chunk),
        }
    }
    worker.backlog.clear(simd, &mut worker.region);
    waiting.clear();
    (worker.waiting, worker.region.order) = (waiting, latest);
}

#[inline(always)]
fn draw_projected_polygon<S: Simd>(
    simd: S,
    worker: &mut Worker,
    work: &Work,
    brush: &Brush,
    entry: &BinEntry,
) {
    let listed = &work.polygons[entry.chunk as usize];
    let vertices = &work.vertices[listed.vertices.start as usize..listed.vertices.end as usize];
    let polygon = Polygon {
        vertices,
        ends: &work.ends[listed.ends.start as usize..listed.ends.end as usize],
        ink: PolygonInk::new(&listed.paint, vertices),
        order: worker.region.order + brush.order_step * u32::from(listed.ordinal),
        ties: listed.ties,
    };
    if let (Tip::Glyph, PolygonInk::Flat(colour)) = (brush.tip, polygon.ink) {
        let (Worker { region, widths, .. }, order) = (worker, polygon.order);
        let style = GlyphStyle { brush, colour, order, ties: listed.ties };
        return draw_outline(simd, region, widths, vertices, polygon.ends, style);
    }
    let draw = match listed.paint {
        Paint::Smooth | Paint::Computed(_) if listed.convex => draw_fan,
        _ => draw_polygon,
    };
    draw(simd, &mut worker.region, &mut worker.polygons, brush, &polygon);
}
