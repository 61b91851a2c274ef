//! A chunk of up to sixteen packets, with all that is needed to draw it.

use crate::binning::bins::BinEntry;
use crate::binning::brush::Brush;
use crate::binning::work::{Part, Work};
use crate::coverage::stroke::StrokeStyle;
use crate::pixels::region::Region;
use fearless_simd::{mask32x16, prelude::*, u16x16, u32x16};
use phigs_geometry::Matrix;
use phigs_geometry::lanes::{LANES, each};
use phigs_model::Rgba;
use phigs_scene::traverse::Look;
use phigs_scene::traverse::packets::{Frustum, Group, Packet, Role, Tagged, sort_lanes};
use phigs_scene::traverse::project::Space;
use phigs_scene::traverse::rules::depth::{Ties, is_square, level_rises};

/// One chunk, about to be drawn in one region.
pub struct Chunk<'a> {
    pub work: &'a Work<'a>,
    pub entry: &'a BinEntry,
    pub part: &'a Part<'a>,
    pub group: &'a Group,
    pub brush: &'a Brush,
    pub frustum: Frustum<'a>,
    /// Its colours as 0xAARRGGBB.
    pub palette: &'a [u32],
    /// The same, if they fit one vector.
    pub small_palette: Option<&'a [u32; LANES]>,
    /// A bit for each packet that may reach the region.
    pub packets: u64,
    /// A bit for each packet that certainly needs no clipping.
    pub whole: u64,
}

impl<'a> Chunk<'a> {
    /// The packet that a bit stands for, and its place in the group.
    #[inline(always)]
    pub fn packet(&self, bit: usize) -> (&'a Packet, usize) {
        let index = self.entry.chunk as usize * LANES + bit;
        (&self.group.packets[index], index)
    }

    pub fn look(&self) -> &'a Look {
        &self.work.looks[self.part.look as usize]
    }

    /// In depth units. The projector's glyphs are already on the device, so they take the view's.
    #[inline(always)]
    pub fn ties(&self) -> Ties {
        self.work.ties(self.entry, self.group)
    }

    /// How its lines are drawn. The projector's have left their transformation behind, so their
    /// brush knows whether level ones rise.
    #[inline(always)]
    pub fn stroke(&self) -> StrokeStyle {
        let stroke = self.brush.stroke;
        let rises = !stroke.is_thin()
            && level_rises(self.group.role.pen(), is_square(self.frustum.to_device));
        StrokeStyle { level_rises: stroke.level_rises | rises, ..stroke }
    }

    pub fn exact_palette(&self) -> &'a [Rgba] {
        &self.work.colours[self.part.palette as usize..]
    }

    /// Each lane's order, and its colour as 0xAARRGGBB.
    #[inline(always)]
    pub fn tags<S: Simd>(&self, simd: S, region: &Region, packet: &Packet) -> [u32x16<S>; 2] {
        let (ordinals, colours) = match self.group.tags(packet) {
            Tagged::Alike { ordinal, colour } => (
                u32x16::splat(simd, ordinal.into()),
                u32x16::splat(simd, self.palette[usize::from(colour)]),
            ),
            Tagged::Each(tags) => {
                (widened(simd, &tags.ordinals), self.colours(simd, &tags.colours))
            }
        };
        // The negative of a step of 1 keeps every bit of the ordinals, and that of 0 keeps none.
        debug_assert!(self.brush.order_step <= 1);
        [(ordinals & self.brush.order_step.wrapping_neg()) + region.order, colours]
    }

    #[inline(always)]
    fn colours<S: Simd>(&self, simd: S, places: &[u16; LANES]) -> u32x16<S> {
        if let (LANES, Some(palette)) = (S::u32s::LEN, &self.small_palette) {
            // Each place p becomes the numbers of its colour's four bytes, 4p to 4p + 3.
            debug_assert!(places.iter().all(|&place| usize::from(place) < LANES));
            let bytes = widened(simd, places) * 0x0404_0404 + 0x0302_0100;
            return u32x16::load_array_ref(simd, palette).swizzle_dyn(bytes.to_bytes());
        }
        let colours = each!(i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => self.palette[usize::from(places[i])]);
        u32x16::load_array(simd, colours)
    }

    pub fn is_whole(&self) -> bool {
        self.packets & !self.whole == 0
    }

    /// The lanes of a packet that need no clipping, and a bit for each that does.
    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S, bit: usize) -> (mask32x16<S>, u64) {
        let (packet, _) = self.packet(bit);
        if self.whole >> bit & 1 != 0 {
            return (mask32x16::from_bitmask(simd, packet.live.into()), 0);
        }
        // A marker is drawn only if its position is inside, and a lone point is never cut.
        let margin = if self.group.role == Role::Dots { 0.0 } else { self.brush.margin };
        let (whole, cut) = sort_lanes(simd, &self.frustum, self.group, packet, margin);
        (mask32x16::from_bitmask(simd, whole), cut)
    }

    /// What the projector would clip it in.
    pub fn space(&self) -> Space {
        match self.work.instance(self.entry) {
            Some(instance) => Space::of(&instance),
            None => Space::new(Matrix::identity(), &self.look().viewing),
        }
    }
}

#[inline(always)]
fn widened<S: Simd>(simd: S, values: &[u16; LANES]) -> u32x16<S> {
    let (low, high) = u16x16::load_array_ref(simd, values).widen();
    low.combine(high)
}
