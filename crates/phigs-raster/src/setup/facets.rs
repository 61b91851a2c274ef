//! Packets of facets: which side shows, and the colours that lighting gives them.

use super::chunk::Chunk;
use super::hatches::{draw_cut_hatch, draw_hatches};
use super::polygons::{Polygon, PolygonBuffers, PolygonInk, draw_polygon};
use super::worker::{FacetBuffers, LastFrame, Worker};
use crate::base::ink::pack_inks;
use crate::coverage::backlog::Backlog;
use crate::coverage::classify::surely_turn;
use crate::coverage::deferred::draw_deferred;
use crate::coverage::quads::{CornerValues, QuadInk, Quads};
use crate::coverage::vertices::Vertices;
use crate::pixels::planes::{Allowance, PixelShading, channels};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, each, set_bits};
use phigs_geometry::outline::for_each_triangle;
use phigs_model::{ColourSource, Side};
use phigs_scene::traverse::packets::{self, Layout, Packet, Tagged, Winding, lanes_shown};
use phigs_scene::traverse::project::{Clipper, Space};
use phigs_scene::traverse::rules::{colours::faded, world::WorldFrame};
use phigs_scene::traverse::shade::{Recipe, Shader, ShadingFrequency};
use phigs_scene::traverse::{Painter, Samples, Vertex};

/// What all the packets of a chunk share.
struct Surface<'a> {
    chunk: &'a Chunk<'a>,
    recipe: Recipe,
    shader: Option<&'a Shader>,
    /// There is none if facing and lighting do not need it.
    frame: Option<&'a WorldFrame>,
    reads_positions: bool,
    reads_normals: bool,
}

impl<'a> Surface<'a> {
    #[inline(always)]
    fn new(chunk: &'a Chunk<'a>, recipe: Recipe, last: &'a mut LastFrame) -> Self {
        let shader = chunk.part.shader.as_deref();
        debug_assert_eq!(shader.is_none(), recipe.frequency == ShadingFrequency::Never);
        let reads_positions = shader.is_some_and(Shader::needs_position);
        let reads_normals = shader.is_some_and(Shader::needs_normal);
        let needs_frame = reads_positions || reads_normals || chunk.look().is_sided();
        let instance = needs_frame.then(|| chunk.work.instance(chunk.entry)).flatten();
        let frame = instance.map(|instance| last.get(instance.to_world(), chunk.frustum.to_device));
        Self { chunk, recipe, shader, frame, reads_positions, reads_normals }
    }

    /// Fills in the colours or data that come from the attribute, or from `carried` at `index`.
    #[inline(always)]
    fn take_colours<S: Simd>(
        &self,
        simd: S,
        samples: &mut Samples,
        packet: &Packet,
        carried: &packets::Carried,
        index: usize,
    ) {
        match self.recipe.source {
            ColourSource::Aspect => {
                let palette = self.chunk.exact_palette();
                samples.colour = match self.chunk.group.tags(packet) {
                    Tagged::Alike { colour, .. } => {
                        each!(i in [0, 1, 2, 3] => [palette[usize::from(colour)][i]; LANES])
                    }
                    Tagged::Each(tags) => packets::transposed(
                        tags.colours.iter().map(|&place| palette[usize::from(place)]),
                    ),
                };
            }
            ColourSource::VertexData | ColourSource::FacetData => {
                samples.data = *carried.data[index]
            }
            ColourSource::VertexColour | ColourSource::FacetColour => {
                let colour = faded(self.chunk.look(), lanes::load(simd, &carried.colours[index]));
                samples.colour = each!(i in [0, 1, 2, 3] => colour[i].to_array());
            }
        }
    }

    /// Fills in what lighting reads. The `flipped` lanes are seen from behind their normals.
    #[inline(always)]
    fn take_geometry<S: Simd>(
        &self,
        simd: S,
        samples: &mut Samples,
        points: &[lanes::Lanes; 3],
        normals: Option<&lanes::Block<3>>,
        flipped: u64,
    ) {
        let Some(frame) = self.frame else { return };
        if self.reads_positions {
            let position = frame.position(lanes::load(simd, points));
            samples.position = each!(i in [0, 1, 2] => position[i].to_array());
        }
        if let Some(normals) = normals.filter(|_| self.reads_normals) {
            let per_pixel = self.recipe.frequency == ShadingFrequency::Pixel;
            let flipped = mask32x16::from_bitmask(simd, flipped);
            let normal = frame.normal(lanes::load(simd, normals), flipped, per_pixel);
            samples.normal = each!(i in [0, 1, 2] => normal[i].to_array());
        }
    }

    /// The sign of the area of the anticlockwise faces that the rest of their solids hide.
    #[inline(always)]
    fn hidden_turn(&self) -> Option<f32> {
        let (Chunk { entry, group, part, brush, frustum, .. }, look) =
            (self.chunk, self.chunk.look());
        let is_opaque = part.opaque
            && look.opacity >= 1.0
            && (!self.recipe.source.is_data() || self.shader.is_some_and(Shader::maps_to_opaque))
            && brush.hatch.is_empty();
        let hides = is_opaque && part.depth_tested && !look.is_sided() && !look.is_shadow;
        group.solids.filter(|_| hides)?.far_turn(frustum, group, entry.chunk as usize)
    }

    /// Whether a facet has one colour all over.
    fn is_flat(&self) -> bool {
        !self.recipe.interpolated
            && matches!(self.recipe.frequency, ShadingFrequency::Never | ShadingFrequency::Facet)
    }
}

/// The one colour of each facet of a packet, as 0xAARRGGBB.
#[simd]
fn facet_colours<S: Simd>(
    simd: S,
    surface: &Surface,
    samples: &mut Samples,
    index: usize,
    back: u64,
) -> fearless_simd::u32x16<S> {
    let group = surface.chunk.group;
    surface.take_colours(simd, samples, &group.packets[index], &group.facet, index);
    if let Some(shader) = surface.shader {
        surface.take_geometry(
            simd,
            samples,
            &group.facet.positions[index],
            group.facet.normals.get(index),
            back,
        );
        shader.paint(samples);
    }
    pack_inks(lanes::load(simd, &samples.colour))
}

/// Fills `samples` for the vertices in one block of a packet, and lights them unless pixels are.
#[simd]
fn shade_block<S: Simd>(
    simd: S,
    surface: &Surface,
    samples: &mut Samples,
    index: usize,
    block: usize,
    flipped: u64,
) {
    let (group, recipe) = (surface.chunk.group, surface.recipe);
    let (carried, place) =
        if recipe.interpolated { (&group.vertex, block) } else { (&group.facet, index) };
    surface.take_colours(simd, samples, &group.packets[index], carried, place);
    let normals = if recipe.vertex_normals {
        group.vertex.normals.get(block)
    } else {
        group.facet.normals.get(index)
    };
    let points =
        if recipe.lit_at_centre { &group.facet.positions[index] } else { &group.points[block] };
    surface.take_geometry(simd, samples, points, normals, flipped);
    if let Some(shader) = surface.shader.filter(|_| recipe.frequency == ShadingFrequency::Vertex) {
        shader.paint_with(simd, samples);
    }
}

/// What the corners of a packet's `live` lanes carry, once their blocks have been shaded.
#[inline(always)]
fn carried<'a, S: Simd>(
    simd: S,
    surface: &Surface<'a>,
    corners: [&'a Samples; 4],
    live: u64,
) -> CornerValues<'a> {
    let from_next_lane = surface.chunk.group.layout == Layout::Grid;
    let mut carried = CornerValues {
        corners,
        from_next_lane,
        channels: channels::RGB,
        finish: PixelShading::Opaque,
    };
    let (live, one) = (mask32x16::from_bitmask(simd, live), f32x16::splat(simd, 1.0));
    let [a, b, c, d] = carried.values(simd, channels::OPACITY.ilog2() as usize);
    let (least, most) = (live.select(a.min(b).min(c.min(d)), one), a.max(b).max(c.max(d)));
    let is_opaque = least.simd_ge(1.0).all_true();
    if let Some(shader) =
        surface.shader.filter(|_| surface.recipe.frequency == ShadingFrequency::Pixel)
    {
        carried.finish = PixelShading::Painter(shader);
        carried.channels = match surface.recipe.source.is_data() {
            true => channels::DATA,
            false if is_opaque => channels::RGB,
            false => channels::RGB | channels::OPACITY,
        };
        carried.channels |= if surface.reads_positions { channels::POSITION } else { 0 };
        carried.channels |= if surface.reads_normals { channels::NORMAL } else { 0 };
    } else if !is_opaque {
        (carried.channels, carried.finish) =
            PixelShading::direct(least.reduce_min(), live.select(most, -one).reduce_max());
    }
    carried
}

#[simd]
pub fn draw_facets<S: Simd>(
    simd: S,
    worker: &mut Worker,
    chunk: &Chunk,
    side: Side,
    recipe: Recipe,
) {
    let Worker {
        region,
        clipper,
        polygons,
        backlog,
        facets: FacetBuffers { corners: samples, frame },
        ..
    } = worker;
    let (surface, group) = (Surface::new(chunk, recipe, frame), chunk.group);
    debug_assert!(matches!(group.layout, Layout::Quads | Layout::Grid));
    let in_turn = !region.depth_tested && !recipe.is_one_colour();
    let ties = chunk.ties();
    let allowance = Allowance { clearance: chunk.brush.clearance, ties };
    let (mut space, hidden_turn) = (None, surface.hidden_turn());
    let is_mesh = !group.is_scattered && group.solids.is_none();
    // In a grid, each row of vertices serves two packets, so it is shaded once for both. The four
    // `samples` hold an even and an odd row as lit from the front, and then from behind, and this
    // says which block of points each was last filled from.
    let mut shaded_rows = [None; 4];
    for bit in set_bits(chunk.packets) {
        let ((packet, index), (whole, cut)) = (chunk.packet(bit), chunk.lanes(simd, bit));
        let (block, mut back, mut shown) = (packet.block as usize, 0, !0);
        if let Some(frame) = surface.frame {
            back = group.backs(simd, &frame.facing, index);
            shown = lanes_shown(chunk.look(), side, back);
        }
        let buried = hidden_turn.map_or(0, |_| packet.winding.buried());
        let wanted = (whole.to_bitmask() | cut) & shown & !u64::from(buried);
        if wanted == 0 {
            continue;
        }
        let (frustum, shift) = (&chunk.frustum, chunk.brush.shift);
        let [first, second] = each!(i in [0, 1] => Vertices::project(frustum, lanes::load(simd, &group.points[block + i]), shift));
        let corners = if group.layout == Layout::Grid {
            [first, first.next(), second.next(), second]
        } else {
            let [third, fourth] = each!(i in [2, 3] => Vertices::project(frustum, lanes::load(simd, &group.points[block + i]), shift));
            [first, second, third, fourth]
        };
        let [order, colours] = chunk.tags(simd, region, packet);
        let flipped = if recipe.vertex_normals { back ^ u64::from(packet.flagged) } else { back };
        let mut left = wanted;
        if let Some(turn) = hidden_turn {
            let Winding { anticlockwise, clockwise } = packet.winding;
            let signs = mask32x16::from_bitmask(simd, clockwise.into())
                .select(f32x16::splat(simd, -turn), f32x16::splat(simd, turn));
            left &= !((whole & surely_turn(&corners, signs)).to_bitmask()
                & u64::from(anticlockwise | clockwise));
        }
        while left != 0 {
            let mut now = left;
            let ink = if !surface.is_flat() && group.layout == Layout::Grid {
                // Neighbours share vertices, so those that are lit from behind are drawn apart.
                let flipped = if surface.reads_normals { flipped } else { 0 };
                let behind = if in_turn {
                    flipped >> left.trailing_zeros() & 1 != 0
                } else {
                    left & !flipped == 0
                };
                let others = left & if behind { !flipped } else { flipped };
                // Lanes that go in turn stop before the first that is lit from the other side.
                now &= if in_turn { !others & others.wrapping_sub(1) } else { !others };
                let [near, far] = each!(i in [0, 1] => {
                    let place = (block + i) % 2 + 2 * usize::from(behind);
                    if shaded_rows[place].replace(block + i) != Some(block + i) {
                        shade_block(simd, &surface, &mut samples[place], index, block + i, if behind { !0 } else { 0 });
                    }
                    place
                });
                QuadInk::Varying(carried(
                    simd,
                    &surface,
                    [&samples[near], &samples[near], &samples[far], &samples[far]],
                    now,
                ))
            } else if !surface.is_flat() {
                for (corner, samples) in samples.iter_mut().enumerate() {
                    shade_block(simd, &surface, samples, index, block + corner, flipped);
                }
                QuadInk::Varying(carried(simd, &surface, samples.each_ref(), now))
            } else if recipe.is_one_colour() {
                QuadInk::Flat(colours)
            } else {
                QuadInk::Flat(facet_colours(simd, &surface, &mut samples[0], index, back))
            };
            left &= !now;
            let quads = Quads { corners: &corners, ink, order, allowance, in_turn, is_mesh };
            let uncut = whole & mask32x16::from_bitmask(simd, now);
            match chunk.brush.hatch.is_empty() {
                true => backlog.add_quads(region, &quads, uncut),
                false => draw_hatches(simd, region, backlog, chunk.brush, &quads, uncut),
            }
            for lane in set_bits(cut & now) {
                let space = space.get_or_insert_with(|| chunk.space());
                draw_cut(
                    simd,
                    Cutter { region, backlog, clipper, polygons, space },
                    chunk,
                    packet,
                    &quads,
                    lane,
                );
            }
        }
    }
    if let Some(shader) = surface.shader.filter(|_| recipe.frequency == ShadingFrequency::Pixel) {
        draw_deferred(simd, region, &mut backlog.buffers.painted, PixelShading::Painter(shader));
    }
}

struct Cutter<'a> {
    region: &'a mut Region,
    backlog: &'a mut Backlog,
    clipper: &'a mut Clipper,
    polygons: &'a mut PolygonBuffers,
    space: &'a Space,
}

/// Clips one facet, in the triangles that the kernels would have split it into, and draws them.
#[simd]
fn draw_cut<S: Simd>(
    simd: S,
    cutter: Cutter,
    chunk: &Chunk,
    packet: &Packet,
    quads: &Quads<S>,
    lane: usize,
) {
    let points = each!(corner in [0, 1, 2, 3] => chunk.group.point(packet, corner, lane));
    let mut values = [[0.0; channels::COUNT]; 4];
    let ink = match &quads.ink {
        QuadInk::Flat(colours) => PolygonInk::Flat(colours[lane]),
        QuadInk::Varying(carried) => {
            for index in set_bits((carried.channels | channels::OPACITY).into()) {
                for (values, channel) in values.iter_mut().zip(carried.values(simd, index)) {
                    values[index] = channel[lane];
                }
            }
            PolygonInk::Varying(carried.channels, carried.finish)
        }
    };
    let mut draw = |corners: [Vertex; 3]| {
        if let Some((vertices, ends)) = cutter.clipper.polygon(cutter.space, &corners, &[3]) {
            let polygon = Polygon {
                vertices,
                ends,
                ink,
                order: quads.order[lane],
                ties: quads.allowance.ties,
            };
            match chunk.brush.hatch.is_empty() {
                true => draw_polygon(simd, cutter.region, cutter.polygons, chunk.brush, &polygon),
                false => draw_cut_hatch(simd, cutter.region, cutter.backlog, chunk.brush, &polygon),
            }
        }
    };
    let corners =
        each!(i in [0, 1, 2, 3] => Vertex { at: points[i], ..Vertex::carrying(values[i]) });
    let count = if points[2] == points[3] { 3 } else { 4 };
    for_each_triangle(&points[..count], &[count as u32], |triangle| {
        draw(triangle.map(|at| Vertex::on(&corners, at)));
    });
}
