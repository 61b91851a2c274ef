//! Makes surfaces of polygons: convex parts, and the way that the format will colour them.

use super::blend::Blend;
use super::convex::{self, Convex, Linear, Place, SLIVER};
use super::part::{Depth, Part};
use super::scene::{Finish, Origin, Outline, Surface, Technique, place_of};
use crate::vector::Abilities;
use crate::vector::sheet::{ink_of, is_opaque};
use phigs_geometry::outline::{contours, triangulate};
use phigs_geometry::{Point, is_finite};
use phigs_host::memory;
use phigs_scene::traverse::{CellImage, Paint, Vertex};
use std::ops::Range;

/// Cells are drawn one by one if a polygon has no more than this many, and they cover at least
/// this many pixels each. Readers blur or misplace images that have few cells.
const MAX_TILES: f64 = 16384.0;
const MIN_TILE_AREA: f64 = 9.0;

/// Where an image would cover the whole box round it, this many times as many are worth drawing.
const UNCLIPPED_ALLOWANCE: f64 = 9.0;

pub struct Polygon<'a> {
    pub vertices: &'a [Vertex],
    pub ends: &'a [u32],
    pub convex: bool,
    pub paint: &'a Paint,
    /// What to add to its depths.
    pub shift: f32,
    /// Then it will lose its outline, and be filled by its parts.
    pub is_shadow: bool,
    /// How far from a plane rounding may have put its corners.
    pub tie: f32,
    /// Whether it lies within one band of mapped data, so that its colour changes only gradually.
    pub is_band: bool,
}

impl Polygon<'_> {
    /// Takes a rank from `origin` for each surface.
    pub fn add_surfaces(&self, origin: &mut Origin, abilities: Abilities, out: &mut Vec<Surface>) {
        if self.vertices.len() < 3 || !self.vertices.iter().all(|vertex| is_finite(&vertex.at)) {
            return;
        }
        if let (Paint::Computed(painter), &[a, b, c]) = (self.paint, self.vertices)
            && !self.is_band
            && painter.cut_into_bands(&[a, b, c], &mut |band| {
                self.add_band(band, painter.is_linear_in_bands(&[a, b, c]), origin, abilities, out)
            })
        {
            return;
        }
        let varies = match self.paint {
            Paint::Flat(colour) if ink_of(*colour)[3] == 0 => return,
            Paint::Flat(_) => false,
            Paint::Cells { .. } => !self.is_planar_and_convex(),
            Paint::Smooth | Paint::Computed(_) => true,
        };
        if !(varies && self.convex && self.vertices.len() > 3) {
            return out.extend(self.surface(*origin, abilities));
        }
        for pair in self.vertices[1..].windows(2) {
            let triangle =
                Polygon { vertices: &[self.vertices[0], pair[0], pair[1]], ends: &[3], ..*self };
            origin.rank += 1;
            triangle.add_surfaces(origin, abilities, out);
        }
    }

    /// Adds the part of a triangle that has one colour of a data mapping.
    fn add_band(
        &self,
        vertices: &[Vertex],
        is_linear: bool,
        origin: &mut Origin,
        abilities: Abilities,
        out: &mut Vec<Surface>,
    ) {
        let is_even = vertices.iter().all(|it| ink_of(it.colour) == ink_of(vertices[0].colour));
        let paint = &match is_linear {
            true if is_even => Paint::Flat(vertices[0].colour),
            true => Paint::Smooth,
            false => self.paint.clone(),
        };
        let ends = &[vertices.len() as u32];
        origin.rank += 1;
        memory::reserve(out, vertices.len());
        let first = out.len();
        Polygon { vertices, ends, convex: true, paint, is_band: true, ..*self }
            .add_surfaces(origin, abilities, out);
        // A narrow band's own corners would give a poor plane.
        let Some(span) = self.span() else { return };
        for surface in &mut out[first..] {
            let depth = self.depth(span, surface.origin);
            surface.parts.iter_mut().for_each(|part| part.depth = depth);
        }
    }

    fn surface(&self, origin: Origin, abilities: Abilities) -> Option<Surface> {
        let span = self.span()?;
        let opaque = match self.paint {
            Paint::Flat(colour) => is_opaque(ink_of(*colour)),
            Paint::Cells { image, .. } => image.cells.iter().all(|&cell| is_opaque(cell)),
            // That shows only when it is painted.
            Paint::Computed(_) if !self.is_band => true,
            _ => self.vertices.iter().all(|vertex| is_opaque(ink_of(vertex.colour))),
        };
        let mut finish = self.finish(span, opaque, abilities);
        let needs_parts = origin.group.depth_tested
            || self.is_shadow
            || !opaque
            || !matches!(finish, Finish::Flat(_));
        let (parts, outline) = if self.is_planar_and_convex() {
            let corners = anticlockwise(self.places().collect());
            (vec![Part { corners, depth: self.depth(span, origin) }], Outline::Parts)
        } else if self.convex {
            self.fan(origin)
        } else if let Some(parts) = needs_parts.then(|| self.triangles(span, origin)).flatten() {
            (parts, Outline::OddEven(self.contours()))
        } else {
            if needs_parts {
                finish = Finish::Rasterised;
            }
            let corners = convex::rectangle(convex::corners_of_box(self.places()));
            (
                vec![Part { corners, depth: self.depth(span, origin) }],
                Outline::Boxed(self.contours()),
            )
        };
        (!parts.is_empty()).then_some(Surface {
            origin,
            parts,
            outline,
            finish,
            opaque,
            is_overlapped: false,
        })
    }

    fn places(&self) -> impl Iterator<Item = Place> + Clone {
        self.vertices.iter().map(|vertex| place_of(vertex.at))
    }

    fn contours(&self) -> Vec<Vec<Place>> {
        let places = |range: Range<usize>| {
            self.vertices[range].iter().map(|vertex: &Vertex| place_of(vertex.at))
        };
        contours(self.ends).map(|range| places(range).collect()).collect()
    }

    /// Three vertices that are far apart, unless the polygon is seen edge on.
    fn span(&self) -> Option<[&Vertex; 3]> {
        let farthest = |measure: &dyn Fn(Place) -> f64| {
            let measured =
                self.vertices.iter().map(|vertex| (measure(place_of(vertex.at)), vertex));
            measured.max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let first = place_of(self.vertices[0].at);
        let (length, second) = farthest(&|place| convex::length(convex::between(first, place)))?;
        let (area, third) =
            farthest(&|place| convex::turn(first, place_of(second.at), place).abs())?;
        (area > SLIVER * length).then_some([&self.vertices[0], second, third])
    }

    fn depth(&self, span: [&Vertex; 3], origin: Origin) -> Depth {
        self.depth_through(span.map(|vertex| vertex.at), origin)
    }

    fn depth_through(&self, points: [Point; 3], origin: Origin) -> Depth {
        let plane = Linear::through(points.map(place_of), points.map(|point| point[2].into()));
        Depth::new(plane + f64::from(self.shift), 0.0, origin)
    }

    fn lies_in(&self, depth: &Depth) -> bool {
        self.vertices.iter().all(|vertex| {
            let own = f64::from(vertex.at[2]) + f64::from(self.shift);
            (depth.plane.at(place_of(vertex.at)) - own).abs() <= depth.doubt() / 4.0
        })
    }

    fn is_planar_and_convex(&self) -> bool {
        let count = self.vertices.len();
        let place = |index: usize| place_of(self.vertices[index % count].at);
        let turns = (0..count).map(|i| convex::turn(place(i), place(i + 1), place(i + 2)));
        count == 3
            || self.convex
                && (turns.clone().all(|turn| turn >= 0.0) || turns.clone().all(|turn| turn <= 0.0))
                && self.span().is_some_and(|span| {
                    self.lies_in(&self.depth(span, Origin { tie: self.tie, ..Origin::default() }))
                })
    }

    fn triangle(&self, points: [Point; 3], depth: Option<Depth>, origin: Origin) -> Option<Part> {
        let corners = anticlockwise(points.map(place_of).to_vec());
        let depth = || depth.unwrap_or_else(|| self.depth_through(points, origin));
        (!convex::is_sliver(&corners)).then(|| Part { corners, depth: depth() })
    }

    /// Its outline bounds it unless it is folded over.
    fn fan(&self, origin: Origin) -> (Vec<Part>, Outline) {
        let fan = (self.vertices[1..].windows(2))
            .map(|pair| [self.vertices[0].at, pair[0].at, pair[1].at]);
        let turns =
            fan.clone().map(|points| points.map(place_of)).map(|[a, b, c]| convex::turn(a, b, c));
        let outline =
            match turns.clone().all(|turn| turn >= 0.0) || turns.clone().all(|turn| turn <= 0.0) {
                true => Outline::Simple(anticlockwise(self.places().collect())),
                false => Outline::Parts,
            };
        (fan.filter_map(|points| self.triangle(points, None, origin)).collect(), outline)
    }

    fn triangles(&self, span: [&Vertex; 3], origin: Origin) -> Option<Vec<Part>> {
        let points: Vec<_> = self.vertices.iter().map(|vertex| vertex.at).collect();
        let flat: Vec<_> = points.iter().map(|&[x, y, _]| [x, y, 0.0]).collect();
        let mesh = triangulate(&flat, self.ends)?;
        let depth = Some(self.depth(span, origin)).filter(|depth| self.lies_in(depth));
        let corners =
            mesh.triangles.iter().map(|triangle| triangle.map(|i| mesh.value_at(i, &points)));
        Some(corners.filter_map(|corners| self.triangle(corners, depth, origin)).collect())
    }

    fn finish(&self, span: [&Vertex; 3], opaque: bool, abilities: Abilities) -> Finish {
        let blend = || {
            let bounded = self.vertices.len() == 3;
            Box::new(Blend {
                paint: self.paint.clone(),
                vertices: span.map(|vertex| *vertex),
                bounded,
            })
        };
        let first = ink_of(self.vertices[0].colour);
        let technique = match self.paint {
            _ if !opaque && !abilities.blends => return Finish::Rasterised,
            Paint::Flat(colour) => return Finish::Flat(ink_of(*colour)),
            Paint::Smooth if self.vertices.iter().all(|vertex| ink_of(vertex.colour) == first) => {
                return Finish::Flat(first);
            }
            Paint::Cells { image, .. } if self.has_few_cells(image, span, abilities) => {
                Technique::Tiled
            }
            _ if !opaque => return Finish::Rasterised,
            Paint::Smooth => Technique::Shaded,
            _ if self.is_band => Technique::Shaded,
            _ if !abilities.clips_images => return Finish::Rasterised,
            Paint::Cells { repeats: false, .. } if blend().is_affine() => Technique::Placed,
            Paint::Cells { .. } | Paint::Computed(_) => Technique::Painted,
        };
        Finish::Varying(technique, blend())
    }

    fn has_few_cells(&self, image: &CellImage, span: [&Vertex; 3], abilities: Abilities) -> bool {
        let allowance = if abilities.clips_images { 1.0 } else { UNCLIPPED_ALLOWANCE };
        let cell = |vertex: &Vertex| vertex.data.map(f64::from);
        let [min, max] = convex::corners_of_box(self.vertices.iter().map(cell));
        let [across, up] = convex::between(min, max).map(|cells| cells + 1.0);
        let area = |[a, b, c]: [Place; 3]| convex::turn(a, b, c).abs();
        let pixels = area(span.map(|vertex| place_of(vertex.at)));
        !image.cells.is_empty()
            && self.vertices.iter().all(|vertex| vertex.data.iter().all(|cells| cells.is_finite()))
            && across * up <= allowance * MAX_TILES
            && allowance * pixels >= MIN_TILE_AREA * area(span.map(cell))
    }
}

fn anticlockwise(mut polygon: Convex) -> Convex {
    if convex::area(&polygon) < 0.0 {
        polygon.reverse();
    }
    polygon
}
