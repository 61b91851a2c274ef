//! Takes the projector's shapes into [`Work`]. Lines, dots and glyphs are packed, for the same
//! kernels that draw plain primitives.

use super::bins::BinEntry;
use super::brush::{Brush, Tip};
use super::sorter::{Sorter, sort};
use super::target::RenderTarget;
use super::work::{Groups, Part, Placement, ProjectedPolygon, Work};
use crate::base::grid::Rectangle;
use crate::base::ink::pack_ink;
use crate::base::key::are_opaque;
use fearless_simd::dispatch;
use phigs_geometry::lanes;
use phigs_geometry::{Bounds, Matrix};
use phigs_host::memory;
use phigs_model::{Pen, Rgba};
use phigs_scene::traverse::packets::{GroupBuilder, Layout, Role};
use phigs_scene::traverse::rules::depth::{Ties, level_rises};
use phigs_scene::traverse::{Look, Member, Paint, Shape, ShapeSink, Vertex};

/// Lines, dots or glyphs that can share a group.
#[derive(Clone, Copy, PartialEq)]
struct GroupKind {
    pen: Pen,
    width: f32,
    layout: Layout,
    /// Whether its vertices have their own colours, and it is drawn in turn.
    graded: bool,
}

/// The lines of a primitive may be drawn in any order only while they all have one colour. From the
/// first that differs they are drawn in turn, or else their joints would depend on which other
/// primitives shared their packets, and so on threads, edits and the pipe.
#[derive(Clone, Copy)]
enum Colouring {
    Nothing,
    Uniform(Rgba),
    Mixed,
}

pub struct ShapeCollector<'w, 'a> {
    work: &'w mut Work<'a>,
    /// With its place in [`Work::looks`]. A background has none.
    look: Option<(&'w Look, u32)>,
    target: RenderTarget,
    placement: u32,
    /// By pen.
    ordinals: [u16; Pen::COUNT],
    /// By pen, the colours of what the current member has drawn.
    colouring: [Colouring; Pen::COUNT],
    builders: Vec<(GroupKind, GroupBuilder)>,
    /// By pen, the part that its polygons belong to.
    polygon_parts: [Option<u32>; Pen::COUNT],
    /// Those of the current member, in depth units.
    pub ties: Ties,
}

impl<'w, 'a> ShapeCollector<'w, 'a> {
    /// See [`Placement`] for `identity` and `orders`.
    pub fn new(
        work: &'w mut Work<'a>,
        look: Option<(&'w Look, u32)>,
        target: RenderTarget,
        identity: usize,
        orders: u32,
    ) -> Self {
        let placement = work.placements.len() as u32;
        memory::push(
            &mut work.placements,
            Placement { to_device: Matrix::identity(), item: None, planes: 0..0, identity, orders },
        );
        Self {
            work,
            look,
            target,
            placement,
            ordinals: [0; Pen::COUNT],
            colouring: [Colouring::Nothing; Pen::COUNT],
            builders: Vec::new(),
            polygon_parts: [None; Pen::COUNT],
            ties: Ties::default(),
        }
    }

    pub fn finish(mut self) {
        let mut sorter = Sorter::default();
        // What a primitive drew before its colours became mixed must lie under the rest.
        self.builders.sort_by_key(|(kind, _)| kind.graded);
        for (kind, builder) in std::mem::take(&mut self.builders) {
            let tip =
                if kind.layout == Layout::Quads { Tip::Glyph } else { Tip::Round(kind.width) };
            let part = self.add_part(Groups::Projected(Box::new(builder.finish())), kind.pen, tip);
            let brush = self.work.parts[part as usize].brush as usize;
            let stroke = &mut self.work.brushes[brush].stroke;
            stroke.in_turn = kind.graded;
            stroke.level_rises =
                kind.layout != Layout::Points && level_rises(kind.pen, self.ties.level == 0.0);
            dispatch!(lanes::level(), simd => sorter.add(simd, self.work, self.placement, part));
        }
        dispatch!(lanes::level(), simd => sort(simd, &mut sorter, self.work));
    }

    fn add_part(&mut self, groups: Groups<'a>, pen: Pen, tip: Tip) -> u32 {
        let RenderTarget { device, antialiased, .. } = self.target;
        let whole_device =
            Bounds { min: [0.0; 3], max: [device.size[0] as f32, device.size[1] as f32, 1.0] };
        let work = &mut *self.work;
        memory::check();
        memory::push(
            &mut work.brushes,
            match self.look {
                Some((look, _)) => Brush::new(look, pen, tip, antialiased),
                None => Brush::plain(&device, &whole_device, tip, false),
            },
        );
        let brush = work.brushes.len() as u32 - 1;
        let (look, depth_tested) =
            self.look.map_or((0, false), |(look, index)| (index, look.depth_tested));
        let opaque = matches!(&groups, Groups::Projected(group) if are_opaque(&group.palette));
        memory::push(
            &mut work.parts,
            Part {
                opaque,
                groups,
                batch: None,
                look,
                brush,
                shader: None,
                palette: 0,
                depth_tested,
            },
        );
        work.parts.len() as u32 - 1
    }

    #[inline]
    fn builder(&mut self, kind: GroupKind, colour: Rgba) -> &mut GroupBuilder {
        let open = |(known, builder): &(GroupKind, GroupBuilder)| {
            *known == kind && builder.has_room_for_colours()
        };
        let index = self.builders.iter().rposition(open).unwrap_or_else(|| {
            let role = match kind.layout {
                Layout::Points => Role::Dots,
                Layout::Quads => Role::Glyphs,
                Layout::Chain | Layout::Grid => Role::Lines(kind.pen),
            };
            self.builders.push((kind, GroupBuilder::new(role, kind.layout)));
            self.builders.len() - 1
        });
        let builder = &mut self.builders[index].1;
        builder.tag(self.ordinals[kind.pen as usize], pack_ink(colour));
        builder
    }

    /// Notes the colours of `vertices`, and says whether the member has now had more than one.
    #[inline]
    fn is_mixed(&mut self, pen: Pen, vertices: &[Vertex]) -> bool {
        let colouring = &mut self.colouring[pen as usize];
        let colour = match (*colouring, vertices.first()) {
            (Colouring::Uniform(colour), _) => colour,
            (Colouring::Nothing, Some(first)) => first.colour,
            _ => return true,
        };
        let is_mixed = vertices.iter().any(|vertex| vertex.colour != colour);
        *colouring = if is_mixed { Colouring::Mixed } else { Colouring::Uniform(colour) };
        is_mixed
    }

    fn add_line(&mut self, pen: Pen, vertices: &[Vertex], width: f32) {
        let Some(first) = vertices.first() else { return };
        let graded = self.is_mixed(pen, vertices);
        let builder =
            self.builder(GroupKind { pen, width, layout: Layout::Chain, graded }, first.colour);
        builder.add_chain(vertices.iter().map(|vertex| vertex.at), |carried, index, place| {
            if graded {
                place.set(&mut carried.colours, vertices[index].colour);
                place.set(&mut carried.data, [vertices[index].inverse_w; 2]);
            }
        });
    }

    fn add_polygon(
        &mut self,
        pen: Pen,
        vertices: &[Vertex],
        ends: &[u32],
        convex: bool,
        paint: &Paint,
    ) {
        let is_glyph = pen == Pen::Text && self.look.is_some_and(|(look, _)| !look.is_shadow);
        let part = match self.polygon_parts[pen as usize] {
            Some(part) => part,
            None => {
                self.add_part(Groups::Polygons, pen, if is_glyph { Tip::Glyph } else { Tip::Fill })
            }
        };
        self.polygon_parts[pen as usize] = Some(part);
        let work = &mut *self.work;
        let Bounds { min, max } = Bounds::around(vertices.iter().map(|vertex| &vertex.at));
        // The margins cover rounding towards zero, and the samples of antialiasing.
        let touched = Rectangle {
            min: [min[0] as i32, min[1] as i32].map(|min| min.saturating_sub(1)),
            max: [max[0] + 2.0, max[1] + 2.0].map(|max| max as i32),
        };
        let entry = BinEntry::new(self.placement, part, work.polygons.len() as u32);
        let entry =
            BinEntry { packets: 1, whole: 1, nearest: max[2] + 0.25 * (max[2] - min[2]), ..entry };
        work.bins.add(entry, &touched);
        fn append<T: Copy>(list: &mut Vec<T>, more: &[T]) -> std::ops::Range<u32> {
            memory::reserve(list, more.len());
            list.extend_from_slice(more);
            (list.len() - more.len()) as u32..list.len() as u32
        }
        let (vertices, ends) = (append(&mut work.vertices, vertices), append(&mut work.ends, ends));
        memory::push(
            &mut work.polygons,
            ProjectedPolygon {
                vertices,
                ends,
                convex,
                paint: paint.clone(),
                ordinal: self.ordinals[pen as usize],
                ties: self.ties,
            },
        );
    }
}

impl ShapeSink for ShapeCollector<'_, '_> {
    fn begin(&mut self, member: &Member) {
        self.colouring = [Colouring::Nothing; Pen::COUNT];
        self.ordinals = [member.ordinal(Pen::Edge); Pen::COUNT];
        self.ordinals[Pen::Interior as usize] = member.ordinal(Pen::Interior);
    }

    fn has_pixels(&self) -> bool {
        true
    }

    fn draw(&mut self, pen: Pen, shape: Shape) {
        match shape {
            Shape::Line { vertices, width } => self.add_line(pen, vertices, width),
            Shape::Dots { vertices, size } => {
                let graded = self.is_mixed(pen, vertices);
                let kind = GroupKind { pen, width: size, layout: Layout::Points, graded };
                vertices
                    .iter()
                    .for_each(|vertex| self.builder(kind, vertex.colour).add_dot(vertex.at));
            }
            Shape::Polygon { vertices, ends, convex, paint } => {
                self.add_polygon(pen, vertices, ends, convex, paint)
            }
            Shape::Letters(letters) => {
                let kind = GroupKind { pen, width: 0.0, layout: Layout::Quads, graded: false };
                for letter in letters {
                    self.builder(kind, letter.colour).add_glyph(letter.glyph, letter.frame);
                }
            }
            Shape::TextBox(_) => {}
        }
    }
}
