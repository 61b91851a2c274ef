//! Where a marker sits. On pixels a small one is centred on the pixel that holds its
//! position, so that all of a kind are the same crisp figure. Any other is at its exact position.

use crate::traverse::Look;
use crate::traverse::project::{dot_size, marker_size};
use phigs_geometry::{Bounds, Point};
use phigs_model::Sizes;

/// In pixels. A larger marker looks even wherever it falls, and would not fit a stamp.
pub const LARGEST_SNAPPED: f32 = 40.0;
/// The same, for the width of its strokes.
const WIDEST_SNAPPED: f32 = 8.0;

/// A marker that is centred on a pixel. Its measures are rounded, so that there are few kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Snapped {
    marker_type: i32,
    size_in_halves: u32,
    width_in_quarters: u32,
}

impl Snapped {
    /// The marker of `look` on pixels, unless it is large, a disc or the program's own.
    pub fn of(look: &Look) -> Option<Self> {
        let (size, width) = (marker_size(look), look.viewing.device.nominal);
        let snaps = look.marker_shape.is_none()
            && dot_size(look).is_none()
            && size <= LARGEST_SNAPPED
            && width <= WIDEST_SNAPPED;
        snaps.then(|| Self::new(look.marker.marker_type, size, width))
    }

    /// `size`, and the `width` of its strokes, are in pixels.
    pub fn new(marker_type: i32, size: f32, width: f32) -> Self {
        let [size_in_halves, width_in_quarters] =
            [2.0 * size, 4.0 * width].map(|steps| steps.round() as u32);
        Self { marker_type, size_in_halves, width_in_quarters }
    }

    /// No pixel of it is farther than this from its centre, in x or in y.
    #[inline]
    pub fn reach(self) -> f32 {
        (0.5 * (self.size() + self.width().max(1.0))).ceil()
    }

    pub fn marker_type(self) -> i32 {
        self.marker_type
    }

    /// It is a hair less than was asked, so that opposite ends do not fall on different sides of a
    /// pixel's border.
    pub fn size(self) -> f32 {
        (self.size_in_halves as f32 / 2.0 - 1.0 / 32.0).max(Sizes::of_markers(self.width()).least)
    }

    /// That of its strokes.
    pub fn width(self) -> f32 {
        self.width_in_quarters as f32 / 4.0
    }
}

/// The centre of the pixel that a dot at this place takes, in a view that is clipped to `clip`.
#[inline]
pub fn pixel_centre([x, y, z]: Point, clip: &Bounds) -> Point {
    /// Vertices are rounded to 1/256 of a pixel, so one this near a border counts as on it.
    const ROUNDING: f32 = 1.0 / 512.0;
    let centre = |at: f32, axis: usize| {
        let [first, end] = [clip.min[axis], clip.max[axis]].map(|limit| (limit - 0.5).ceil());
        (at + ROUNDING).floor().min(end - 1.0).max(first) + 0.5
    };
    [centre(x, 0), centre(y, 1), z]
}
