//! What binning makes of a stretch of a display list: flat tables that the entries of its bins
//! index.

use super::bins::{BinEntry, Bins};
use super::brush::Brush;
use crate::base::grid::Grid;
use crate::base::key::in_units;
use phigs_geometry::{Matrix, Plane};
use phigs_model::{Rgba, Tables};
use phigs_scene::traverse::packets::{Frustum, Group, Packed};
use phigs_scene::traverse::rules::depth::Ties;
use phigs_scene::traverse::shade::Shader;
use phigs_scene::traverse::{Batch, Instance, Item, Look, Paint, Vertex};
use std::ops::Range;
use std::sync::Arc;

/// One appearance of a run.
pub struct Placement<'a> {
    pub to_device: Matrix,
    /// It is `None` for the projector's shapes, which are already on the device.
    pub item: Option<&'a Item>,
    /// Its modelling clipping planes, in [`Work::planes`].
    pub planes: Range<u32>,
    /// Placements with the same identity share their orders.
    pub identity: usize,
    /// How many orders it needs.
    pub orders: u32,
}

/// A group, with what any appearance of it under one look needs.
pub struct Part<'a> {
    pub groups: Groups<'a>,
    pub batch: Option<&'a Batch>,
    pub look: u32,
    pub brush: u32,
    pub shader: Option<Arc<Shader>>,
    /// Where its colours start in [`Work::colours`].
    pub palette: u32,
    pub depth_tested: bool,
    /// Whether every colour of its palette is opaque.
    pub opaque: bool,
}

pub enum Groups<'a> {
    /// One of a batch's groups, in modelling coordinates.
    Packed(&'a Group),
    /// One of a batch's groups, kept alive here because the batch may drop it.
    Kept(Arc<Packed>, u32),
    /// Lines, dots or glyphs from the projector, on the device. Its palette holds the colours
    /// themselves.
    Projected(Box<Group>),
    /// The projector's polygons. An entry's chunk is a place in [`Work::polygons`].
    Polygons,
}

impl Part<'_> {
    #[inline]
    pub fn group(&self) -> Option<&Group> {
        match &self.groups {
            Groups::Packed(group) => Some(group),
            Groups::Kept(packed, index) => Some(&packed.groups[*index as usize]),
            Groups::Projected(group) => Some(group),
            Groups::Polygons => None,
        }
    }
}

pub struct ProjectedPolygon {
    pub vertices: Range<u32>,
    pub ends: Range<u32>,
    pub convex: bool,
    pub paint: Paint,
    pub ordinal: u16,
    /// In depth units.
    pub ties: Ties,
}

pub struct Work<'a> {
    pub tables: &'a Tables,
    pub looks: Vec<Look>,
    pub placements: Vec<Placement<'a>>,
    pub parts: Vec<Part<'a>>,
    pub brushes: Vec<Brush>,
    pub planes: Vec<Plane>,
    pub colours: Vec<Rgba>,
    /// The same colours as 0xAARRGGBB.
    pub packed_colours: Vec<u32>,
    pub polygons: Vec<ProjectedPolygon>,
    pub vertices: Vec<Vertex>,
    pub ends: Vec<u32>,
    pub bins: Bins,
}

impl<'a> Work<'a> {
    pub fn new(grid: Grid, tables: &'a Tables) -> Self {
        Self {
            tables,
            looks: Vec::new(),
            placements: Vec::new(),
            parts: Vec::new(),
            brushes: Vec::new(),
            planes: Vec::new(),
            colours: Vec::new(),
            packed_colours: Vec::new(),
            polygons: Vec::new(),
            vertices: Vec::new(),
            ends: Vec::new(),
            bins: Bins::new(grid),
        }
    }

    #[inline]
    pub fn frustum(&self, placement: u32, part: u32) -> Frustum<'_> {
        let Placement { to_device, planes, .. } = &self.placements[placement as usize];
        let clip = &self.brushes[self.parts[part as usize].brush as usize].clip;
        Frustum {
            to_device,
            clip,
            planes: &self.planes[planes.start as usize..planes.end as usize],
        }
    }

    /// The ties of an entry's facets, which are of `group`, in depth units.
    #[inline(always)]
    pub fn ties(&self, entry: &BinEntry, group: &Group) -> Ties {
        let look = &self.looks[self.parts[entry.part as usize].look as usize];
        let to_device = &self.placements[entry.placement as usize].to_device;
        in_units(Ties::new(&look.viewing, to_device, || group.chunk_box(entry.chunk as usize)))
    }

    /// What an entry came from, unless the projector has already placed it.
    pub fn instance(&self, entry: &BinEntry) -> Option<Instance<'_>> {
        let (item, part) =
            (self.placements[entry.placement as usize].item?, &self.parts[entry.part as usize]);
        Some(Instance {
            item,
            batch: part.batch?,
            look: &self.looks[part.look as usize],
            tables: self.tables,
        })
    }
}
