//! The fragments of polygons in a smooth picture. Each has one colour and a mask of samples, and the
//! slopes of its depth give each sample its own, so surfaces that cross have smooth edges too.

use super::planes::{Interpolants, PixelShading, PolygonLane, ScreenPlane};
use super::region::{Region, SlopingQueue, TIE_SHIFT, add_translucent};
use crate::base::ink::{pack_inks, unpacked};
use crate::base::key::{COLOUR, DEPTHS};
use crate::base::samples::{Pattern, SAMPLES, WHOLE, centroid};
use crate::transparency::detail::{self, detail};
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::each;

/// Sixteen fragments, which have no colours yet.
pub struct Fragments<'a, S: Simd> {
    pub live: mask32x16<S>,
    pub address: i32x16<S>,
    /// A bit for each sample.
    pub covered: u32x16<S>,
    /// The centre of each pixel, from its polygon's origin.
    pub offset: [f32x16<S>; 2],
    pub depth: &'a ScreenPlane<S>,
    pub tie: i32x16<S>,
    pub order: u32x16<S>,
}

impl<S: Simd> Fragments<'_, S> {
    /// Queues those whose `colour` is opaque, and gives the others to the A-buffer.
    #[inline(always)]
    pub fn push(&self, region: &mut Region, colour: u32x16<S>) {
        let (missed, [_, dx, dy]) = (self.covered ^ WHOLE, self.depth.0);
        let (depth, opaque) = (self.depth.at(self.offset), (colour >> 24).simd_eq(255));
        if (self.live & !opaque).any_true() {
            push_translucent(colour.simd, region, self, self.live & !opaque, depth, colour);
            if !(self.live & opaque).any_true() {
                return;
            }
        }
        let address = self.address.cast_unsigned() | missed << TIE_SHIFT;
        let tied = self.order | self.tie.cast_unsigned() << 16;
        let colour = colour & COLOUR as u32;
        let values = [address, depth.to_bits(), dx.to_bits(), dy.to_bits(), tied, colour];
        region.sloping.push(self.live & opaque, &values);
        if region.sloping.length >= SlopingQueue::FULL {
            region.flush();
        }
    }

    /// Their colours, if those are interpolated.
    #[inline(always)]
    pub fn colours(
        &self,
        region: &Region,
        values: &mut Interpolants,
        polygon: PolygonLane,
        finish: &PixelShading,
    ) -> u32x16<S> {
        match finish {
            PixelShading::Opaque => values.plain_colours(polygon, self.centroids(), u8::MAX),
            _ => shaded(self.order.simd, self, values, polygon, finish, region.antialiased),
        }
    }

    #[inline(always)]
    fn centroids(&self) -> [f32x16<S>; 2] {
        if (self.covered.simd_eq(WHOLE) | !self.live).all_true() {
            return self.offset;
        }
        let centroid = centroid(self.covered);
        each!(axis in [0, 1] => self.offset[axis] + centroid[axis])
    }
}

#[simd]
fn push_translucent<S: Simd>(
    simd: S,
    region: &mut Region,
    fragments: &Fragments<S>,
    live: mask32x16<S>,
    depth: f32x16<S>,
    colour: u32x16<S>,
) {
    let level = f32x16::splat(simd, 0.0);
    let [dx, dy] =
        each!(i in [1, 2] => if region.depth_tested { fragments.depth.0[i] } else { level });
    let raised =
        (depth + (dx.abs() + dy.abs()) * detail::ROUNDING).to_int::<i32x16<S>>() + fragments.tie;
    // The centre of the pixel may be outside the polygon, and far outside its depths.
    let depth = raised.max(DEPTHS.start + 1).min(DEPTHS.end - 1);
    let tags = [fragments.order, colour, detail(fragments.covered ^ WHOLE, [dx, dy])];
    add_translucent(simd, region, live, [fragments.address, depth], tags);
}

/// Shades each fragment once. Colours that change in steps, as cells and bands of data do, have edges
/// of their own, so those are the mean of the covered samples.
#[simd]
fn shaded<S: Simd>(
    simd: S,
    fragments: &Fragments<S>,
    values: &mut Interpolants,
    polygon: PolygonLane,
    finish: &PixelShading,
    antialiased: bool,
) -> u32x16<S> {
    let Fragments { offset, depth, covered, .. } = *fragments;
    if !antialiased || !values.may_step(polygon, finish, offset, fragments.live) {
        let at = fragments.centroids();
        return values.colours(polygon, finish, at, depth.at(at));
    }
    let (mut inks, mut alike) = ([covered; SAMPLES], fragments.live);
    for sample in 0..SAMPLES {
        let at = each!(axis in [0, 1] => offset[axis] + Pattern::SPREAD.offsets[axis][sample]);
        inks[sample] = values.colours(polygon, finish, at, depth.at(at));
        alike &= inks[sample].simd_eq(inks[0]);
    }
    if (alike | !fragments.live).all_true() {
        return inks[0];
    }
    let (mut sums, mut count) = ([f32x16::splat(simd, 0.0); 4], f32x16::splat(simd, 0.0));
    for (sample, ink) in inks.into_iter().enumerate() {
        let (colour, opacity) = unpacked(ink);
        let weight: f32x16<S> = (covered >> sample as u32 & 1).cast_signed().to_float();
        let [red, green, blue] =
            each!(i in [2, 1, 0] => (colour >> (8 * i as u32) & 255).to_float::<f32x16<S>>());
        let share = weight * opacity;
        sums = [
            sums[0] + share * red,
            sums[1] + share * green,
            sums[2] + share * blue,
            sums[3] + share,
        ];
        count += weight;
    }
    let scale = (sums[3].max(f32::EPSILON) * 255.0).recip();
    let mean = [sums[0] * scale, sums[1] * scale, sums[2] * scale, sums[3] / count.max(1.0)];
    alike.select(inks[0], pack_inks(mean))
}
