//! Finds the primitive at a point of a picture.
//!
//! It looks through the same packets as the rasteriser, with the aperture as the view volume, so
//! nearly all of a large scene is passed over by its boxes.

mod candidates;

use super::packets::{Frustum, Group, Plan, Role, Tagged, lanes_shown, sort_lanes};
use super::project::{Clipper, Projector, Space, marker_size, solid_width, text_box};
use super::rules::{clipping::rounded_planes, depth, facing::Facing};
use super::{
    Device, Figure, Instance, Item, Layer, Member, PathStep, Resolver, Shape, Vertex, figures,
};
use candidates::{Candidates, Source};
use fearless_simd::{dispatch, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, set_bits};
use phigs_geometry::{Bounds, Plane, Point};
use phigs_host::memory;
use phigs_model::{Class, ColourSource, Filter, Pen};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    /// From the root to the primitive.
    pub path: Vec<PathStep>,
    pub view_index: i32,
    /// The primitive's nearest point, in the device's pixels, with its z in normalized projection
    /// coordinates.
    pub at: Point,
}

/// The nearest visible primitive that `filter` accepts within `aperture` pixels of `at`.
pub fn pick(
    layers: &[Layer],
    device: &Device,
    at: [f32; 2],
    aperture: f32,
    filter: &Filter,
) -> Option<Pick> {
    let device = &device.fitted_to(layers);
    let found = search(layers, device, Candidates::new(at, aperture), filter);
    found.best().map(|best| described(layers, device, best))
}

/// Every visible primitive there, hidden or not: first the one that [`pick`] gives, and then the
/// others in the order of traversal.
pub fn pick_all(
    layers: &[Layer],
    device: &Device,
    at: [f32; 2],
    aperture: f32,
    filter: &Filter,
) -> Vec<Pick> {
    let device = &device.fitted_to(layers);
    let found = search(layers, device, Candidates::keeping_all(at, aperture), filter);
    let best = found.best().map(|best| described(layers, device, best));
    let mut picks =
        Vec::from_iter(found.into_all().into_iter().map(|it| described(layers, device, it)));
    // A primitive's interior and edges are offered separately.
    picks.dedup_by(|one, other| one.path == other.path);
    picks.retain(|pick| best.as_ref().is_none_or(|best| best.path != pick.path));
    picks.splice(..0, best);
    picks
}

fn described(layers: &[Layer], device: &Device, (source, [x, y, depth]): (Source, Point)) -> Pick {
    memory::check();
    let [layer, item, batch] = source.place;
    let (list, item) = (&layers[layer].list, &layers[layer].list.items[item]);
    let path = list.path(item, item.run.batches[batch].member(source.ordinal));
    let z = if source.depth_tested { device.depths.z_of(depth) } else { depth };
    Pick { path, view_index: item.context.view_index, at: [x, y, z] }
}

fn search(layers: &[Layer], device: &Device, found: Candidates, filter: &Filter) -> Candidates {
    let mut picker = Picker { found, clipper: Clipper::default(), projector: Projector::default() };
    for (layer_index, layer) in layers.iter().enumerate() {
        let mut resolver = Resolver::for_drawing(&layer.tables, *device);
        let mut solid_looks = FxHashMap::default();
        for (item_index, item) in layer.list.items.iter().enumerate() {
            if !is_detectable(item, filter)
                || !resolver.is_visible(item)
                || resolver.is_out_of_view(item)
            {
                continue;
            }
            for (batch_index, batch) in item.run.batches.iter().enumerate() {
                let (index, clipped) =
                    (resolver.look_index(item, batch), item.context.is_clipped());
                let (look, plan) =
                    solid_looks.entry((index, batch.class as u8, clipped)).or_insert_with(|| {
                        let look = &resolver.looks()[index];
                        let solid = look.solid();
                        let plan =
                            Arc::new(Plan::new(&solid, batch.class, &layer.tables, clipped, true));
                        (solid, plan)
                    });
                let instance = Instance { item, batch, look, tables: &layer.tables };
                let place = [layer_index, item_index, batch_index];
                picker.search(&Subject { instance: &instance, place }, plan);
            }
        }
    }
    picker.found
}

fn is_detectable(item: &Item, filter: &Filter) -> bool {
    item.context.shadow.is_none() && filter.accepts(&item.context.names)
}

struct Subject<'a> {
    instance: &'a Instance<'a>,
    /// Its layer, item and batch.
    place: [usize; 3],
}

impl Subject<'_> {
    fn source(&self, member: &Member, pen: Pen, bounds: impl FnOnce() -> Bounds) -> Source {
        let Instance { look, .. } = self.instance;
        let (ordinal, sequence) = (member.ordinal(pen), self.instance.sequence(member, pen));
        let to_device = self.instance.to_device();
        Source {
            place: self.place,
            ordinal,
            sequence,
            depth_tested: look.depth_tested,
            shift: depth::shift(look, pen),
            rise: if pen == Pen::Marker {
                depth::marker_rise(look, depth::is_square(&to_device))
            } else {
                [0.0; 2]
            },
            ties: depth::Ties::new(&look.viewing, &to_device, bounds),
        }
    }

    /// Whether one of a packet's primitives, which is of `member`, has no opacity at all.
    fn is_clear(&self, member: &Member, group: &Group, index: usize, lane: usize) -> bool {
        let Role::Interiors(side, recipe) = group.role else {
            return self.instance.colour(member, group.role.pen())[3] <= 0.0;
        };
        let first = group.packets[index].block as usize;
        let is_clear = |&(block, next): &(usize, bool)| {
            group.vertex.colours[first + block][3][lane + usize::from(next)] <= 0.0
        };
        match recipe.source {
            ColourSource::Aspect => self.instance.interior_colour(member, side)[3] <= 0.0,
            ColourSource::VertexData | ColourSource::FacetData => false,
            _ if recipe.interpolated => group.layout.corners().iter().all(is_clear),
            _ => group.facet.colours[index][3][lane] <= 0.0,
        }
    }

    /// How far from its vertices and segments `pen` draws.
    fn radius(&self, pen: Pen) -> f32 {
        match pen {
            Pen::Marker => 0.5 * marker_size(self.instance.look),
            Pen::Line | Pen::Edge => 0.5 * solid_width(self.instance.look, pen).unwrap_or(1.0),
            Pen::Text | Pen::Interior => 0.0,
        }
    }
}

struct Picker {
    found: Candidates,
    clipper: Clipper,
    projector: Projector,
}

impl Picker {
    fn search(&mut self, subject: &Subject, plan: &Arc<Plan>) {
        let (instance, members) = (subject.instance, &subject.instance.batch.members);
        if instance.look.opacity == 0.0 {
            return;
        }
        if instance.batch.class == Class::Text {
            return self.search_members(subject, members.iter(), |_| true);
        }
        let packed = instance.batch.packed(instance, plan);
        let (to_device, planes) =
            (instance.to_device(), rounded_planes(instance).collect::<Vec<Plane>>());
        for group in &packed.groups {
            let reach = self.found.aperture + subject.radius(group.role.pen());
            let [x, y] = self.found.at;
            let aperture = Bounds {
                min: [x - reach, y - reach, f32::MIN],
                max: [x + reach, y + reach, f32::MAX],
            };
            let clip = aperture.intersection(&instance.look.viewing.padded_clip());
            if !clip.is_empty() {
                let frustum = Frustum { to_device: &to_device, clip: &clip, planes: &planes };
                dispatch!(lanes::level(), simd => search_group(simd, self, subject, group, &frustum));
            }
        }
        if !packed.unpacked.is_empty() {
            let unpacked = packed.unpacked.iter().map(|&index| &members[index as usize]);
            self.search_members(subject, unpacked, |figure| !packed.packs(figure));
        }
    }

    /// A text is picked anywhere in its box, not only on its glyphs.
    fn search_members<'a>(
        &mut self,
        subject: &Subject,
        members: impl Iterator<Item = &'a Member>,
        wanted: impl Fn(&Figure) -> bool,
    ) {
        let Self { found, clipper, projector } = self;
        let (instance, space) = (subject.instance, Space::of(subject.instance));
        let mut drawing = projector.start(instance);
        for member in members {
            let known = OnceCell::new();
            let bounds = || *known.get_or_init(|| instance.batch.content(member).bounds());
            figures(instance, member, &mut |figure| match figure {
                Figure::Text(text) => {
                    let corners = text_box(text, instance.look).map(placed);
                    if let Some((vertices, ends)) = clipper.polygon(&space, &corners, &[4]) {
                        found.offer_area(vertices, ends, false, || {
                            subject.source(member, Pen::Text, bounds)
                        });
                    }
                }
                Figure::Markers(points) if wanted(&figure) => {
                    let is_clear = instance.colour(member, Pen::Marker)[3] <= 0.0;
                    let source = || subject.source(member, Pen::Marker, bounds);
                    for (at, _) in
                        points.iter().filter(|_| !is_clear).flat_map(|&at| space.place(at))
                    {
                        found.offer_segment([at; 2], subject.radius(Pen::Marker), source);
                    }
                }
                _ if wanted(&figure) => drawing.draw(member, figure, &mut |pen, shape: Shape| {
                    found.offer_shape(shape, subject.radius(pen), || {
                        subject.source(member, pen, bounds)
                    });
                }),
                _ => {}
            });
        }
    }
}

fn placed(at: Point) -> Vertex {
    Vertex { at, ..Vertex::default() }
}

#[simd]
fn search_group<S: Simd>(
    simd: S,
    picker: &mut Picker,
    subject: &Subject,
    group: &Group,
    frustum: &Frustum,
) {
    let mut clipping = None;
    for first_chunk in group.chunk_starts() {
        // Each stage fetches for the next, since a large scene is far larger than any cache.
        let chunks = group.chunk_footprints(simd, frustum, first_chunk).visible.to_bitmask();
        for chunk in set_bits(chunks).map(|bit| first_chunk + bit) {
            lanes::prefetch(simd, group.packet_boxes.get(chunk..=chunk).unwrap_or_default());
            group.prefetch_chunk(simd, chunk);
        }
        let mut near = [0; LANES];
        for (place, chunk) in set_bits(chunks).map(|bit| (bit, first_chunk + bit)) {
            near[place] = match group.packet_boxes.get(chunk) {
                Some(boxes) => frustum.footprints(simd, boxes).visible.to_bitmask(),
                None => 1,
            };
            set_bits(near[place]).for_each(|bit| group.prefetch(simd, chunk * LANES + bit));
        }
        for (packets, chunk) in set_bits(chunks).map(|bit| (near[bit], first_chunk + bit)) {
            for index in set_bits(packets).map(|bit| chunk * LANES + bit) {
                let (whole, cut) = sort_lanes(simd, frustum, group, &group.packets[index], 0.0);
                if whole | cut != 0 {
                    let (space, facing) = clipping.get_or_insert_with(|| {
                        (Space::of(subject.instance), Facing::new(frustum.to_device))
                    });
                    let shown = match group.role {
                        Role::Interiors(side, _) => lanes_shown(
                            subject.instance.look,
                            side,
                            group.backs(simd, facing, index),
                        ),
                        _ => !0,
                    };
                    for lane in set_bits((whole | cut) & shown) {
                        offer_lane(picker, subject, space, group, index, lane);
                    }
                }
            }
        }
    }
}

fn offer_lane(
    picker: &mut Picker,
    subject: &Subject,
    space: &Space,
    group: &Group,
    index: usize,
    lane: usize,
) {
    let (Picker { found, clipper, .. }, packet, pen) =
        (picker, &group.packets[index], group.role.pen());
    let ordinal = match group.tags(packet) {
        Tagged::Alike { ordinal, .. } => ordinal,
        Tagged::Each(tags) => tags.ordinals[lane],
    };
    let corner = |corner| placed(group.point(packet, corner, lane));
    let member = subject.instance.batch.member(ordinal);
    if subject.is_clear(member, group, index, lane) {
        return;
    }
    let source = || subject.source(member, pen, || group.chunk_box(index / LANES));
    match group.role {
        Role::Dots => {
            if let Some((at, _)) = space.place(corner(0).at) {
                found.offer_segment([at; 2], subject.radius(pen), source);
            }
        }
        Role::Glyphs => unreachable!("a text is picked by its box, and not from packets"),
        Role::Lines(_) => clipper.polyline(space, [0, 1].map(corner), |part| {
            found.offer_segment([part[0].at, part[1].at], subject.radius(pen), source);
        }),
        Role::Interiors(..) => {
            if let Some((vertices, ends)) = clipper.polygon(space, &[0, 1, 2, 3].map(corner), &[4])
            {
                found.offer_area(vertices, ends, true, source);
            }
        }
    }
}
