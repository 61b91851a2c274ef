//! What a look means for the kernels, worked out once a frame.

use super::stamp::Stamp;
use crate::base::grid::{MAX_SIDE, Rectangle};
use crate::base::key::{DEPTH_RANGE, most_raised};
use crate::coverage::stroke::{Limits, StrokeStyle};
use crate::coverage::vertices::snap_one;
use crate::pixels::region::Region;
use phigs_geometry::Bounds;
use phigs_geometry::outline::hatch::Family;
use phigs_model::{Pen, antialias};
use phigs_scene::traverse::rules::{depth, glyphs, markers::Snapped};
use phigs_scene::traverse::{Device, Look};
use std::sync::Arc;

/// The step of snapped coordinates.
const HAIR: f32 = 1.0 / 256.0;

/// How many pixels outside the view a vertex may be and still go unclipped. Single precision finds
/// an edge's crossings to about 1/4096 of a pixel there, which is well within [`HAIR`].
const WIDEST_MARGIN: f32 = 2048.0;

/// What a brush draws.
#[derive(Clone, Copy, PartialEq)]
pub enum Tip {
    /// Lines or dots of this width in pixels.
    Round(f32),
    Fill,
    Glyph,
}

pub struct Brush {
    pub tip: Tip,
    pub stroke: StrokeStyle,
    /// The pixels of the view's clipping rectangle.
    scissor: Rectangle,
    /// The view volume on the device.
    pub clip: Bounds,
    /// How far beyond its sides the kernels can draw from, in pixels.
    pub margin: f32,
    /// Towards the viewer, in depth units.
    pub shift: f32,
    /// The most that its markers rise besides.
    marker_rise: f32,
    /// See [`crate::pixels::planes::Allowance`].
    pub clearance: f32,
    /// How much the order grows from one primitive to the next: 1, or 0 in a shadow, whose
    /// primitives all count as one.
    pub order_step: u32,
    /// See [`crate::transparency::a_buffer::ABuffer::once`].
    pub tints_once: bool,
    /// For markers that are not dots.
    pub stamp_key: Option<Snapped>,
    /// The stamp that `stamp_key` asks for. The frame supplies it once binning is done.
    pub stamp: Option<Arc<Stamp>>,
    /// Empty unless facets are hatched, not filled.
    pub hatch: Vec<Family>,
}

impl Brush {
    pub fn new(look: &Look, pen: Pen, tip: Tip, picture_antialiased: bool) -> Self {
        let kind = match pen {
            Pen::Line => antialias::LINE,
            Pen::Marker => antialias::MARKER,
            Pen::Text => antialias::TEXT,
            Pen::Interior => antialias::SURFACE,
            Pen::Edge => antialias::EDGE,
        };
        let antialiased = picture_antialiased && look.antialiasing & kind != 0;
        let mut brush = Self::plain(&look.viewing.device, &look.viewing.clip, tip, antialiased);
        brush.clip = look.viewing.padded_clip();
        brush.shift = depth::shift(look, pen) * DEPTH_RANGE;
        brush.clearance = depth::clearance(look);
        if picture_antialiased {
            brush.clearance *= depth::SAMPLED_CLEARANCE / depth::THIN_CLEARANCE;
        }
        brush.stroke.rise = depth::rise(look, brush.stroke.width).map(|rise| rise * DEPTH_RANGE);
        if pen == Pen::Marker {
            let [back, front] = depth::marker_rise(look, false);
            brush.marker_rise = back.max(front) * DEPTH_RANGE;
        }
        if tip == Tip::Glyph {
            brush.margin = glyphs::MARGIN;
        }
        if look.is_shadow {
            (brush.order_step, brush.tints_once) = (0, true);
        }
        brush
    }

    pub fn plain(device: &Device, clip: &Bounds, tip: Tip, antialiased: bool) -> Self {
        // The pixels whose centres are inside, which are those that a clipped area would cover.
        let [min, max] = [clip.min, clip.max]
            .map(|corner| [0, 1].map(|axis| snap_one(corner[axis], -0.5).ceil() as i32));
        let scissor = Rectangle { min, max };
        let scissor = scissor.intersection(&Rectangle::of_size(device.size));
        let limits = [0, 1].map(|axis| Limits {
            outer: [clip.min[axis] - HAIR, clip.max[axis] + HAIR],
            inner: [scissor.min[axis] as f32, scissor.max[axis] as f32 - HAIR],
        });
        let width = if let Tip::Round(width) = tip { width.max(1.0) } else { 0.0 };
        Self {
            tip,
            stroke: StrokeStyle {
                width,
                antialiased,
                rise: [0.0; 2],
                level_rises: false,
                in_turn: false,
                limits,
            },
            scissor,
            clip: *clip,
            margin: (MAX_SIDE as f32 - clip.max[0].max(clip.max[1])).clamp(0.0, WIDEST_MARGIN),
            shift: 0.0,
            marker_rise: 0.0,
            clearance: depth::THIN_CLEARANCE,
            order_step: 1,
            tints_once: matches!(tip, Tip::Round(_)),
            stamp_key: None,
            stamp: None,
            hatch: Vec::new(),
        }
    }

    /// How far beyond its vertices a primitive may draw, in pixels.
    #[inline]
    pub fn reach(&self) -> f32 {
        /// Fitting a glyph to the pixels moves its baseline, its capline and then its strokes.
        const HINTING: f32 = 3.0;
        let own = if self.tip == Tip::Glyph { HINTING } else { 0.5 * self.stroke.width };
        let half = self.stamp_key.map_or(own, |key| key.reach());
        // A quarter of a pixel covers rounding.
        half + 0.25
    }

    /// A depth in units that nothing is drawn in front of, if its vertices are behind `nearest`.
    #[inline]
    pub fn most_raised(&self, nearest: f32) -> f32 {
        let raised =
            self.shift + self.stroke.most_risen() + most_raised(depth::WIDEST_TIE * DEPTH_RANGE);
        (nearest - 0.5) * DEPTH_RANGE + raised + self.marker_rise
    }

    /// The window that `region` needs, and whether it is to be antialiased.
    #[inline]
    pub fn setting(&self, region: &Region) -> (Rectangle, bool) {
        (self.scissor.intersection(&region.drawn), self.stroke.antialiased)
    }
}
