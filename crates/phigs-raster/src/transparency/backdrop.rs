//! The opaque pixels of a cell, and the blending of sorted layers over them.

use super::layers::{FragmentLayer, PassState, Ranks, SIDE};
use super::visibility::{Occluders, Seen, crossed, front_to_back};
use crate::base::grid::STRIDE;
use crate::base::key::{COLOUR, DEPTH_SHIFT, Key, LAST_ORDER, ORDER, ORDER_SHIFT, SETTLED};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, prelude::*};
use phigs_geometry::lanes::{LANES, each, set_bits};

/// The keys of a cell, with each pixel in its own lane.
pub struct Backdrop<S: Simd, const N: usize> {
    /// That of its first pixel.
    address: usize,
    /// For each sample, the low and high halves.
    halves: [[i32x16<S>; 2]; N],
}

/// Blue, green and red, from 0 to 255.
#[inline(always)]
fn components<S: Simd>(colour: i32x16<S>) -> [f32x16<S>; 3] {
    each!(i in [0, 1, 2] => (colour >> (8 * i as u32) & 255).to_float())
}

#[inline(always)]
fn add_light<S: Simd>(light: &mut [f32x16<S>; 3], share: f32x16<S>, colour: i32x16<S>) {
    let colour = components(colour);
    *light = each!(i in [0, 1, 2] => light[i] + share * colour[i]);
}

impl<S: Simd, const N: usize> Backdrop<S, N> {
    #[inline(always)]
    pub fn read(simd: S, keys: &[Key], address: usize) -> Self {
        let mut halves = [[i32x16::splat(simd, 0); 2]; N];
        let (first, mut changed) = (keys[address * N], i64x8::splat(simd, 0));
        for (row, vectors) in halves.as_flattened_mut().chunks_mut(N).enumerate() {
            let keys = keys[(address + row * STRIDE as usize) * N..][..SIDE * N].as_chunks().0;
            for (vector, keys) in vectors.iter_mut().zip(keys) {
                let keys = i64x8::load_array_ref(simd, keys);
                (*vector, changed) = (keys.bitcast(), changed | keys ^ first);
            }
        }
        if N > 1 && changed.simd_eq(0).all_true() {
            let halves =
                each!(half in [0, 1] => i32x16::splat(simd, (first >> (32 * half)) as i32));
            return Self { address, halves: [halves; N] };
        }
        // Each round turns the lowest bit of a word's place in its pixel into the highest of its
        // vector's number.
        for _ in 0..=N.ilog2() {
            for (index, [one, other]) in halves.into_iter().enumerate() {
                let vectors = halves.as_flattened_mut();
                (vectors[index], vectors[N + index]) = one.deinterleave(other);
            }
        }
        Self { address, halves }
    }

    #[inline(always)]
    fn order(&self, sample: usize) -> i32x16<S> {
        let [low, high] = self.halves[sample];
        (high << (32 - ORDER_SHIFT) | (low.cast_unsigned() >> ORDER_SHIFT).cast_signed())
            & LAST_ORDER as i32
    }

    #[inline(always)]
    fn address(&self, lane: usize) -> usize {
        self.address + lane / SIDE * STRIDE as usize + lane % SIDE
    }

    #[inline(always)]
    pub fn occluders(&self, pass: PassState) -> Occluders<S, N> {
        let zero = i32x16::splat(self.halves[0][0].simd, 0);
        let mut samples = [Ranks { depth: zero, sequence: zero }; N];
        for (sample, ranks) in samples.iter_mut().enumerate() {
            let order = self.order(sample);
            if pass.depth_tested {
                ranks.depth = self.halves[sample][1] >> (DEPTH_SHIFT - 32);
            }
            ranks.sequence =
                order.simd_gt(SETTLED as i32).select((order << 1) + pass.sequence(0), zero);
        }
        Occluders::new(samples)
    }

    /// Blends the sorted `layers` over it. All the samples of a pixel that they tint are given its
    /// finished colour. `opacities` are by address, for the samples whose order is 0, and are empty
    /// while all are opaque.
    #[inline(always)]
    pub fn blend(
        &self,
        keys: &mut [Key],
        opacities: &mut [u8],
        layers: &[FragmentLayer],
        pass: PassState,
    ) {
        let simd = self.halves[0][0].simd;
        let nothing = f32x16::splat(simd, 0.0);
        let (mut light, mut tinted) = ([nothing; 3], mask32x16::splat(simd, false));
        let mut last: Option<Seen<S>> = None;
        let left = front_to_back(
            layers,
            &self.occluders(pass),
            #[inline(always)]
            |mut seen| {
                if N > 1
                    && let Some(front) = last.replace(seen)
                    && let Some(share) = crossed::<S, N>(&front, &seen)
                {
                    add_light(&mut light, -share, front.colour);
                    seen.share += share;
                }
                add_light(&mut light, seen.share, seen.colour);
                tinted |= seen.lanes;
            },
        );
        if !tinted.any_true() {
            return;
        }
        // The light that goes on through a background which is not opaque.
        let (mut lost, mut clearness) = (nothing, [0.0; LANES]);
        if !opacities.is_empty() {
            for (lane, clearness) in clearness.iter_mut().enumerate() {
                *clearness = f32::from(u8::MAX - opacities[self.address(lane)]) / 255.0;
            }
        }
        for (sample, mut share) in left.into_iter().enumerate() {
            if !opacities.is_empty() {
                let through = share * f32x16::load_array(simd, clearness);
                let through = self.order(sample).simd_eq(0).select(through, nothing);
                (share, lost) = (share - through, lost + through);
            }
            add_light(&mut light, share, self.halves[sample][0]);
        }
        let per_share = (-lost + N as f32).recip();
        let [blue, green, red] = each!(i in [0, 1, 2] => {
            (light[i] * per_share + 0.5).max(0.0).min(255.0).to_int::<i32x16<S>>()
        });
        self.write(keys, tinted, red << 16 | green << 8 | blue);
        if !opacities.is_empty() {
            let opacity = (lost * (-255.0 / N as f32) + 255.5).to_array();
            for lane in set_bits(tinted.to_bitmask()).map(|lane| lane % LANES) {
                let address = self.address(lane);
                opacities[address] = opacity[lane] as u8;
                if opacities[address] < u8::MAX {
                    keys[address * N..][..N].iter_mut().for_each(|key| *key &= !ORDER);
                }
            }
        }
    }

    #[inline(always)]
    fn write(&self, keys: &mut [Key], lanes: mask32x16<S>, colours: i32x16<S>) {
        if N == 1 {
            let [low, high] = self.halves[0];
            let low = lanes.select(low & !COLOUR as i32 | colours, low);
            for (lane, halves) in [(0, low.zip_low(high)), (SIDE, low.zip_high(high))] {
                halves.bitcast::<i64x8<S>>().store_slice(&mut keys[self.address(lane)..][..SIDE]);
            }
            return;
        }
        let (simd, colours) = (colours.simd, colours.to_array());
        for lane in set_bits(lanes.to_bitmask()).map(|lane| lane % LANES) {
            let samples = &mut keys[self.address(lane) * N..][..N];
            (i64x8::from_slice(simd, samples) & !COLOUR | Key::from(colours[lane]))
                .store_slice(samples);
        }
    }
}
