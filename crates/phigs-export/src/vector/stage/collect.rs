//! Gathers the shapes of a picture into a scene.

use super::convex::{self, Place};
use super::letters;
use super::lines::is_wide;
use super::part::Part;
use super::scene::{Finish, Group, Origin, Outline, Scene, Segment, Surface, place_of};
use super::surfaces::Polygon;
use crate::vector::Abilities;
use crate::vector::sheet::{ink_of, is_opaque};
use phigs_geometry::{Bounds, is_finite};
use phigs_host::memory;
use phigs_model::Pen;
use phigs_scene::traverse::project::Projector;
use phigs_scene::traverse::rules::depth::{self, Ties};
use phigs_scene::traverse::{Device, Instance, Layer, Member, Resolver, Shape, Vertex};

pub struct Collector {
    pub scene: Scene,
    abilities: Abilities,
    /// The usual width of a line, in pixels.
    nominal: f32,
    /// That of the next shape.
    origin: Origin,
    /// The sequence number of the last shadow, and its place among the surfaces.
    shadow: Option<(u32, usize)>,
}

/// What a shape takes from its primitive.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    depth_tested: bool,
    /// Its shift in depth: for any pen but edges, and for edges.
    shifts: [f32; 2],
    tie: f32,
    /// The sequence number of the shadow that it is part of.
    shadow: Option<u32>,
    /// The view's clipping limits, which wide lines and markers would otherwise reach past.
    limits: Option<[Place; 2]>,
    /// The same, even if they are the sides of the sheet. Text may reach far past those.
    view: [Place; 2],
}

impl Collector {
    pub fn new(abilities: Abilities, nominal: f32) -> Self {
        let (scene, origin) = Default::default();
        Self { scene, abilities, nominal, origin, shadow: None }
    }

    pub fn take_scene(&mut self) -> Scene {
        self.shadow = None;
        std::mem::take(&mut self.scene)
    }

    pub fn add_layer(&mut self, layer: &Layer, device: Device) {
        let mut projector = Projector::default();
        self.shadow = None;
        Resolver::for_drawing(&layer.tables, device).for_each_member(
            &layer.list.items,
            |instance, member| {
                let manner = Manner::of(instance, member);
                let first_segment = self.scene.segments.len();
                projector.project(instance, [member], &mut |pen: Pen, shape: Shape| {
                    self.add(manner, pen, shape);
                });
                // All the edges of a primitive lie over all its facets.
                let segments = &mut self.scene.segments[first_segment..];
                segments.sort_by_key(|segment| segment.is_edge);
                for edge in segments.iter_mut().filter(|segment| segment.is_edge) {
                    self.origin.rank += 1;
                    edge.origin.rank = self.origin.rank;
                }
            },
        );
    }

    pub fn add(&mut self, manner: Manner, pen: Pen, shape: Shape) {
        if self.origin.group.depth_tested != manner.depth_tested {
            let number = self.origin.group.number + 1;
            self.origin.group = Group { number, depth_tested: manner.depth_tested };
        }
        self.origin.rank += 1;
        self.origin.tie = manner.tie;
        let shift = manner.shifts[usize::from(pen == Pen::Edge)];
        let (origin, first_surface) = (self.origin, self.scene.surfaces.len());
        let segment = |ends: [&Vertex; 2], width: f32| Segment {
            origin,
            ends: ends.map(|&Vertex { at: [x, y, z], .. }| [x, y, z + shift]),
            inks: ends.map(|end| ink_of(end.colour)),
            width: width.max(1.0),
            is_edge: pen == Pen::Edge,
        };
        match shape {
            Shape::Line { vertices, width } => {
                let pairs = vertices.windows(2);
                self.add_line(manner, pairs.map(|pair| segment([&pair[0], &pair[1]], width)));
            }
            Shape::Dots { vertices, size } => {
                for vertex in vertices {
                    self.origin.rank += 1;
                    self.add_line(manner, [segment([vertex; 2], size)].into_iter());
                }
            }
            Shape::Polygon { vertices, ends, convex, paint } => {
                let polygon = Polygon {
                    vertices,
                    ends,
                    convex,
                    paint,
                    shift,
                    is_shadow: manner.shadow.is_some(),
                    tie: manner.tie,
                    is_band: false,
                };
                memory::room_for(vertices.len(), memory::Work::Shape);
                memory::reserve(&mut self.scene.surfaces, vertices.len());
                polygon.add_surfaces(&mut self.origin, self.abilities, &mut self.scene.surfaces);
                if pen == Pen::Marker {
                    let new = self.scene.surfaces[first_surface..].iter_mut();
                    new.for_each(|marker| marker.parts.retain_mut(|part| manner.trim(part)));
                }
            }
            Shape::Letters(run) => {
                let within_view = Manner { limits: Some(manner.view), ..manner };
                if let Some(mut text) = letters::surface(run, shift, origin, self.abilities)
                    && within_view.trim(&mut text.parts[0])
                {
                    memory::check();
                    memory::push(&mut self.scene.surfaces, text);
                }
            }
            Shape::TextBox(_) => {}
        }
        if let Some(sequence) = manner.shadow {
            self.join_shadow(sequence, first_surface);
        }
    }

    /// A line becomes an area if it is transparent and must be blended in order of depth, or once
    /// only, or if it is wide and crosses the clipping limits.
    fn add_line(&mut self, manner: Manner, segments: impl Iterator<Item = Segment>) {
        let blends_as_area =
            manner.depth_tested || manner.shadow.is_some() || !self.abilities.blends;
        let (first_surface, surfaces) = (self.scene.surfaces.len(), &mut self.scene.surfaces);
        for segment in segments {
            let ([ink, last], opaque) = (segment.inks, segment.inks.into_iter().all(is_opaque));
            if !segment.ends.iter().all(is_finite) || ink[3].max(last[3]) == 0 {
                continue;
            }
            memory::reserve(&mut self.scene.segments, 1);
            let crosses = manner.limits.filter(|&limits| !segment.is_within(limits));
            if (opaque || !blends_as_area)
                && !(crosses.is_some() && is_wide(&segment, self.nominal))
            {
                self.scene
                    .segments
                    .extend(crosses.map_or(Some(segment), |limits| segment.within(limits)));
                continue;
            }
            let mut part = Segment { origin: self.origin, ..segment }.capsule();
            memory::check();
            let finish = match opaque || self.abilities.blends {
                true if ink == last => Finish::Flat(ink),
                _ => Finish::Rasterised,
            };
            match surfaces[first_surface..].last_mut() {
                _ if !manner.trim(&mut part) => {}
                Some(line) if line.finish.is_like(&finish) => memory::push(&mut line.parts, part),
                _ => {
                    let (origin, outline) = (self.origin, Outline::Parts);
                    memory::push(
                        surfaces,
                        Surface {
                            origin,
                            parts: vec![part],
                            outline,
                            finish,
                            opaque,
                            is_overlapped: false,
                        },
                    );
                }
            }
        }
    }

    /// Makes one surface of all of a shadow, so that it is no darker where it overlaps itself.
    fn join_shadow(&mut self, sequence: u32, first_new: usize) {
        let surfaces = &mut self.scene.surfaces;
        let whole = match self.shadow {
            Some((known, whole)) if known == sequence => whole,
            _ if first_new == surfaces.len() => return,
            _ => self.shadow.insert((sequence, first_new)).1,
        };
        let new = surfaces.split_off(first_new.max(whole + 1));
        let whole = &mut surfaces[whole];
        whole.outline = Outline::Parts;
        for mut part in new.into_iter().flat_map(|surface| surface.parts) {
            part.depth.rank = whole.origin.rank;
            memory::push(&mut whole.parts, part);
        }
    }
}

impl Manner {
    /// Cuts `part` down to the clipping limits, and says whether any is left.
    fn trim(&self, part: &mut Part) -> bool {
        if let Some(limits) = self.limits {
            let limits = convex::rectangle(limits);
            convex::sides(&limits)
                .for_each(|side| part.corners = convex::keep(&part.corners, side));
        }
        !convex::is_sliver(&part.corners)
    }

    fn of(instance: &Instance, member: &Member) -> Self {
        let look = instance.look;
        let (Bounds { min, max }, size) = (look.viewing.padded_clip(), look.viewing.device.size);
        let is_whole_device = (0..2).all(|axis| min[axis] <= 0.0 && max[axis] >= size[axis] as f32);
        Self {
            depth_tested: look.depth_tested,
            shifts: [Pen::Interior, Pen::Edge].map(|pen| depth::shift(look, pen)),
            tie: Ties::of(instance, member).sloping,
            shadow: look.is_shadow.then(|| instance.sequence(member, Pen::Interior)),
            limits: Some([min, max].map(place_of)).filter(|_| !is_whole_device),
            view: [min, max].map(place_of),
        }
    }
}
