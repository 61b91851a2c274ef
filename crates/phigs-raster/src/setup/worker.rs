//! The state that one thread keeps while it draws regions.

use super::polygons::PolygonBuffers;
use crate::binning::bins::BinEntry;
use crate::coverage::backlog::Backlog;
use crate::coverage::glyphs::Widths;
use crate::pixels::region::Region;
use phigs_geometry::Matrix;
use phigs_scene::traverse::Samples;
use phigs_scene::traverse::project::Clipper;
use phigs_scene::traverse::rules::world::WorldFrame;

/// All that one thread draws with.
pub struct Worker {
    pub region: Region,
    pub backlog: Backlog,
    pub clipper: Clipper,
    pub facets: FacetBuffers,
    pub polygons: PolygonBuffers,
    pub widths: Widths,
    pub waiting: Vec<Waiting>,
}

impl Default for Worker {
    fn default() -> Self {
        let (backlog, clipper, facets, polygons, widths, waiting) = Default::default();
        Self { region: Region::new(), backlog, clipper, facets, polygons, widths, waiting }
    }
}

/// An entry of a bin that has been given its orders, and waits for its turn to be drawn.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub entry: BinEntry,
    /// Which of the works that are being drawn it is from.
    pub work: u32,
    /// The order of the first primitive of its run.
    pub order: u32,
    /// The greater is drawn first.
    pub precedence: i32,
}

#[derive(Default)]
pub struct FacetBuffers {
    pub corners: [Samples; 4],
    pub frame: LastFrame,
}

/// The last [`WorldFrame`] that was needed, with its matrices. It serves many chunks in a row.
#[derive(Default)]
pub struct LastFrame(Option<([Matrix; 2], WorldFrame)>);

impl LastFrame {
    pub fn get(&mut self, to_world: Matrix, to_device: &Matrix) -> &WorldFrame {
        let matrices = [to_world, *to_device];
        self.0.take_if(|(known, _)| *known != matrices);
        &self.0.get_or_insert_with(|| (matrices, WorldFrame::new(&to_world, to_device))).1
    }
}
