//! Draws the entries of one region: finds the packets that reach it, and hands them to kernels.

use super::chunk::Chunk;
use super::facets::draw_facets;
use super::glyphs::{GlyphStyle, draw_glyphs, draw_outline};
use super::polygons::{Polygon, PolygonInk, draw_fan, draw_polygon};
use super::strokes::{draw_chains, draw_points};
use super::worker::Worker;
use crate::binning::bins::BinEntry;
use crate::binning::brush::{Brush, Tip};
use crate::binning::work::{Groups, Work};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, set_bits};
use phigs_scene::traverse::Paint;
use phigs_scene::traverse::packets::Role;

/// Starts fetching what later entries are drawn from. Each step says where to find the next.
#[inline(always)]
fn fetch_ahead<S: Simd>(simd: S, work: &Work, later: &[BinEntry]) {
    const AHEAD: usize = 3;
    let group = |entry: &BinEntry| work.parts[entry.part as usize].group();
    if let [.., placed, _, _, grouped, _, _, farthest] = &later[..later.len().min(4 * AHEAD + 1)] {
        lanes::prefetch(simd, &work.placements[farthest.placement as usize..][..1]);
        lanes::prefetch(simd, &work.parts[farthest.part as usize..][..1]);
        if let Some(group) = group(grouped).filter(|_| grouped.part != placed.part) {
            lanes::prefetch(simd, std::slice::from_ref(group));
        }
        if let Some(group) = group(placed) {
            group.prefetch_chunk(simd, placed.chunk as usize);
        }
    }
    if let Some((entry, group)) = later.get(AHEAD).and_then(|entry| Some((entry, group(entry)?))) {
        for bit in set_bits(entry.packets.into()) {
            group.prefetch(simd, entry.chunk as usize * LANES + bit);
        }
    }
}

/// Draws the `entries` that `work` has for the region, in the sample at `jitter`.
#[simd]
pub fn draw_bin<S: Simd>(
    simd: S,
    worker: &mut Worker,
    work: &Work,
    entries: &[BinEntry],
    jitter: [f32; 2],
) {
    let mut loaded = None;
    for (index, entry) in entries.iter().enumerate() {
        fetch_ahead(simd, work, &entries[index..]);
        let (placement, part) =
            (&work.placements[entry.placement as usize], &work.parts[entry.part as usize]);
        let (region, brush) = (&mut worker.region, &work.brushes[part.brush as usize]);
        if std::mem::replace(&mut worker.placement, placement.identity) != placement.identity {
            if region.is_interrupted_by(placement.orders, part.depth_tested) {
                worker.backlog.clear(simd, region);
            }
            region.begin_run(placement.orders, part.depth_tested);
        }
        if loaded.replace(part.brush) != Some(part.brush) {
            let setting = brush.setting(region, jitter);
            if setting != (region.window, region.jitter) {
                worker.backlog.clear(simd, region);
                (region.window, region.jitter) = setting;
            }
            region.a_buffer.once = brush.tints_once;
        }
        if region.window.is_empty() || entry.packets == 0 {
            continue;
        }
        let Some(group) = part.group() else {
            draw_projected_polygon(simd, worker, work, brush, entry);
            continue;
        };
        let palette = match part.groups {
            Groups::Projected(_) => &group.palette,
            _ => &work.packed_colours[part.palette as usize..],
        };
        let frustum = work.frustum(entry.placement, entry.part);
        let (packets, whole) = (entry.packets.into(), entry.whole.into());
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
