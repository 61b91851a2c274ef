//! What a picture is drawn on.

use crate::base::grid::Grid;
use phigs_scene::traverse::Device;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RenderTarget {
    pub device: Device,
    pub antialiased: bool,
    /// Whether plain figures are packed. If not, the projector draws them all, as it does for a
    /// stamp and for the tests that compare the two ways.
    pub packs: bool,
}

impl RenderTarget {
    pub fn grid(&self) -> Grid {
        Grid::new(self.device.size, self.antialiased)
    }
}
