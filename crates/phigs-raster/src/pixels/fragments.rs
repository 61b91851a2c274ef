//! The way into a region for kernels that work on a different primitive in each lane.
//!
//! They queue the fragments of their live lanes, and a branch-free scalar loop then tests and
//! stores them. That needs no gather or scatter, and lanes may hit the same pixel.

use super::keys::PIXELS;
use super::region::{FRAGMENT_BATCH, Region, TIE_SHIFT, add_translucent};
use crate::base::grid::{CAPACITY, STRIDE};
use crate::base::key::{
    COLOUR, DEPTH_SHIFT, DEPTHS, Key, LAST_ORDER, ORDER_SHIFT, join, store, store_samples,
};
use crate::base::samples::WHOLE;
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, mask64x8, prelude::*, u32x16};
use phigs_geometry::lanes::LANES;

/// The order and colour of each lane, placed as in the two halves of a key.
#[derive(Clone, Copy)]
pub struct Tag<S: Simd> {
    high: u32x16<S>,
    low: u32x16<S>,
    colour: u32x16<S>,
    /// Placed as in a queued address.
    tie: u32x16<S>,
    /// A bit for each sample of a smooth picture that is not covered.
    missed: u32x16<S>,
    /// The lanes that are not opaque.
    pub translucent: mask32x16<S>,
}

impl<S: Simd> Tag<S> {
    /// `colour` is 0xAARRGGBB.
    #[inline(always)]
    pub fn new(order: u32x16<S>, colour: u32x16<S>) -> Self {
        let translucent = (colour >> 24).cast_signed().simd_lt(255);
        let (low, tie) = (order << 24 | colour & COLOUR as u32, u32x16::splat(order.simd, 0));
        Self { high: order >> 8, low, colour, tie, missed: tie, translucent }
    }

    /// For the fragments of polygons, which have a tie.
    #[inline(always)]
    pub fn tied(self, tie: i32x16<S>) -> Self {
        Self { tie: tie.cast_unsigned() << TIE_SHIFT, ..self }
    }

    /// For fragments that have only the `covered` samples of their pixels.
    #[inline(always)]
    pub fn covering(self, covered: u32x16<S>) -> Self {
        let missed = covered ^ WHOLE;
        Self { tie: missed << TIE_SHIFT, missed, ..self }
    }

    /// The key of one lane, given the [`Self::high_half`] of all.
    #[inline(always)]
    pub fn key(&self, high: u32x16<S>, lane: usize) -> Key {
        join(high[lane], self.low[lane])
    }

    /// The upper 32 bits of each lane's key.
    #[inline(always)]
    pub fn high_half(&self, depth: f32x16<S>) -> u32x16<S> {
        depth.to_int::<i32x16<S>>().cast_unsigned() << 8 | self.high
    }
}

/// Takes a kernel's fragments to the region's queue. A `PLAIN` writer takes at most
/// [`FRAGMENT_BATCH`] of them between opening and closing, all opaque. It makes no calls, which
/// would drive the kernel's vectors out of their registers.
pub struct FragmentWriter<const PLAIN: bool> {
    length: usize,
}

impl<const PLAIN: bool> FragmentWriter<PLAIN> {
    #[inline(always)]
    pub fn open(region: &Region) -> Self {
        Self { length: region.queue.length }
    }

    #[inline(always)]
    pub fn push<S: Simd>(
        &mut self,
        region: &mut Region,
        live: mask32x16<S>,
        address: i32x16<S>,
        depth: f32x16<S>,
        tag: &Tag<S>,
    ) {
        debug_assert!((!live | fits_key(depth)).all_true(), "a depth overflows its field");
        if PLAIN {
            debug_assert!(!(live & tag.translucent).any_true());
            self.length = region.queue.put(
                self.length,
                live,
                &[address.cast_unsigned() | tag.tie, tag.high_half(depth), tag.low],
            );
        } else {
            region.push(live, address, depth, tag);
        }
    }

    #[inline(always)]
    pub fn close(self, region: &mut Region) {
        if PLAIN {
            debug_assert!(self.length - region.queue.length <= FRAGMENT_BATCH);
            region.queue.length = self.length;
            region.flush_if_due();
        }
    }
}

impl Region {
    /// The address that pixel (0, 0) of the frame would have. Addresses stay below 2^24, so they
    /// are exact as `f32`.
    #[inline(always)]
    pub fn frame_origin(&self) -> f32 {
        -(self.area.min[1] * STRIDE + self.area.min[0]) as f32
    }

    /// Queues the opaque lanes, and gives the others to the A-buffer.
    #[inline(always)]
    pub fn push<S: Simd>(
        &mut self,
        live: mask32x16<S>,
        address: i32x16<S>,
        depth: f32x16<S>,
        tag: &Tag<S>,
    ) {
        let translucent = live & tag.translucent;
        if translucent.any_true() {
            let order = tag.high << 8 | tag.low >> 24;
            add_translucent(
                depth.simd,
                self,
                translucent,
                [address, depth.to_int()],
                [order, tag.colour, tag.missed],
            );
        }
        if !tag.translucent.all_true() {
            let values = [address.cast_unsigned() | tag.tie, tag.high_half(depth), tag.low];
            self.queue.push(live & !tag.translucent, &values);
            self.flush_if_due();
        }
    }

    #[inline(always)]
    fn flush_if_due(&mut self) {
        if self.queue.length >= FRAGMENT_BATCH {
            self.flush();
        }
    }

    /// Draws fragments that all have one depth, order and colour, without queueing them. The colour
    /// is 0xAARRGGBB, and the addresses are as in the queue.
    #[inline(always)]
    pub fn plot<S: Simd>(
        &mut self,
        simd: S,
        addresses: impl Iterator<Item = i32>,
        depth: i32,
        [order, colour]: [u32; 2],
    ) {
        debug_assert!(DEPTHS.contains(&depth) && order <= LAST_ORDER);
        let new = Key::from(depth) << DEPTH_SHIFT
            | Key::from(order) << ORDER_SHIFT
            | Key::from(colour) & COLOUR;
        let (mut addresses, opacity) = (addresses.map(i32::cast_unsigned), (colour >> 24) as u8);
        if opacity == u8::MAX && self.multisampled {
            let (pixels, new) = (self.keys.pixels(), i64x8::splat(simd, new));
            for address in addresses {
                let missed = mask64x8::from_bitmask(simd, (address >> TIE_SHIFT).into());
                let keys = &mut pixels[address as usize % PIXELS];
                match self.depth_tested {
                    true => store_samples::<S, true>(keys, new, missed),
                    false => store_samples::<S, false>(keys, new, missed),
                }
            }
            return;
        }
        let (keys, place) = (self.keys.all(), |address: u32| address as usize % CAPACITY);
        match (opacity, self.depth_tested) {
            (u8::MAX, true) => addresses.for_each(|at| store::<true>(&mut keys[place(at)], new)),
            (u8::MAX, false) => addresses.for_each(|at| store::<false>(&mut keys[place(at)], new)),
            _ => loop {
                let (mut lanes, mut live) = ([0; LANES], 0);
                for (lane, address) in lanes.iter_mut().zip(&mut addresses) {
                    (*lane, live) = (address, live << 1 | 1);
                }
                if live == 0 {
                    break;
                }
                let lanes = u32x16::load_array(simd, lanes);
                let at =
                    [(lanes & (CAPACITY as u32 - 1)).cast_signed(), i32x16::splat(simd, depth)];
                let tags =
                    [u32x16::splat(simd, order), u32x16::splat(simd, colour), lanes >> TIE_SHIFT];
                add_translucent(simd, self, mask32x16::from_bitmask(simd, live), at, tags);
            },
        }
    }
}

#[inline(always)]
fn fits_key<S: Simd>(depth: f32x16<S>) -> mask32x16<S> {
    depth.simd_ge(DEPTHS.start as f32) & depth.simd_lt(DEPTHS.end as f32)
}
