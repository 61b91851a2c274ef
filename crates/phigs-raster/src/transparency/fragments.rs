//! The translucent pixels of a block that came one at a time, and their stacking into layers.

use super::layers::{CELLS, FragmentLayer, NOWHERE, merge_exchange};
use crate::base::key::DEPTHS;
use fearless_simd::{i32x16, prelude::*};
use phigs_geometry::lanes::{Aligned, LANES, each};

const PIXELS: usize = CELLS * LANES;

/// How many bits of a fragment's first word are below its depth.
const DEPTH_SHIFT: u32 = 8;

/// One translucent pixel of one primitive: its depth above its place in the block, its sequence, its
/// colour and its [`super::detail`].
#[derive(Clone, Copy)]
pub struct Fragment([i32; 4]);

impl Fragment {
    #[inline(always)]
    pub fn new(pixel: usize, depth: i32, sequence: i32, [colour, detail]: [u32; 2]) -> Self {
        debug_assert!(pixel < PIXELS && DEPTHS.contains(&depth), "depth {depth} at pixel {pixel}");
        Self([depth << DEPTH_SHIFT | pixel as i32, sequence, colour as i32, detail as i32])
    }

    #[inline(always)]
    fn pixel(&self) -> usize {
        self.0[0] as usize % PIXELS
    }
}

/// Scratch space for stacking.
#[derive(Default)]
pub struct Stacker {
    /// For each height, a sorting key for each pixel of the block. It is the first bits of a fragment's
    /// depth, above the fragment's place in its list.
    keys: Vec<Aligned<[[i32; LANES]; CELLS]>>,
    /// Where each fragment's key goes.
    slots: Vec<u32>,
}

impl Stacker {
    /// Adds `fragments` to the layers of their cells, nearly in order from the front. Sorting keys of
    /// one word, and then fetching the rest, is several times as fast as sorting whole layers.
    #[inline(always)]
    pub fn stack<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        fragments: &[Fragment],
        layers: &mut [Vec<FragmentLayer>; CELLS],
    ) {
        // Finding all the slots first spares each load a wait for the address of the last store.
        let mut heights = [[0_i32; LANES]; CELLS];
        self.slots.clear();
        self.slots.extend(fragments.iter().map(|fragment| {
            let height = &mut heights.as_flattened_mut()[fragment.pixel()];
            *height += 1;
            (*height as u32 - 1) * PIXELS as u32 + fragment.pixel() as u32
        }));
        let tops = each!(cell in [0, 1, 2, 3] => i32x16::load_array_ref(simd, &heights[cell]).reduce_max() as usize);
        self.keys.clear();
        self.keys.resize(tops.into_iter().fold(0, usize::max), Aligned([[i32::MIN; LANES]; CELLS]));
        let places = fragments.len().next_power_of_two() as i32 - 1;
        for ((place, fragment), &slot) in (0..).zip(fragments).zip(&self.slots) {
            let keys = self.keys[slot as usize / PIXELS].0.as_flattened_mut();
            keys[slot as usize % PIXELS] = fragment.0[0] & (-1 << DEPTH_SHIFT) & !places | place;
        }
        for (cell, layers) in layers.iter_mut().enumerate() {
            let keys = &mut self.keys[..tops[cell]];
            merge_exchange(
                keys.len(),
                #[inline(always)]
                |first, second| {
                    let [one, other] = each!(i in [0, 1] => i32x16::load_array_ref(simd, &keys[[first, second][i]].0[cell]));
                    one.max(other).store_array(&mut keys[first].0[cell]);
                    one.min(other).store_array(&mut keys[second].0[cell]);
                },
            );
            let heights = i32x16::load_array_ref(simd, &heights[cell]);
            for (height, keys) in (0..).zip(keys) {
                let mut fetched = [[0; 4]; LANES];
                for (words, key) in fetched.iter_mut().zip(&keys.0[cell]) {
                    *words = fragments[(key & places) as usize].0;
                }
                let [depth, sequence, colour, detail] = transposed(simd, &fetched);
                let depth = heights
                    .simd_gt(height)
                    .select(depth >> DEPTH_SHIFT, i32x16::splat(simd, NOWHERE));
                layers.push(FragmentLayer {
                    depth: depth.to_array(),
                    sequence: sequence.to_array(),
                    colour: colour.to_array(),
                    detail: if N == 1 { [0; LANES] } else { detail.cast_unsigned().to_array() },
                });
            }
        }
    }
}

/// A vector for each of the four words of sixteen fragments.
#[inline(always)]
fn transposed<S: Simd>(simd: S, fragments: &[[i32; 4]; LANES]) -> [i32x16<S>; 4] {
    let [a, b, c, d] = each!(i in [0, 1, 2, 3] => i32x16::from_slice(simd, &fragments.as_flattened()[i * LANES..][..LANES]));
    let ((even, odd), (later_even, later_odd)) = (a.deinterleave(b), c.deinterleave(d));
    let ((first, third), (second, fourth)) =
        (even.deinterleave(later_even), odd.deinterleave(later_odd));
    [first, second, third, fourth]
}
