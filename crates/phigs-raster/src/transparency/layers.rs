//! Sorts the translucent fragments of sixteen pixels at once, each pixel in its own lane.
//!
//! Here and in the files beside it, `N` is the number of samples in a pixel.

use crate::base::grid::BLOCK;
use crate::base::ink::unpacked;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use phigs_geometry::lanes::{LANES, each};
use std::hint::black_box;

/// The side of a block, in pixels.
pub const SIDE: usize = BLOCK as usize;

/// How many cells a block has. A cell is a pair of its rows, which fills one vector.
pub const CELLS: usize = SIDE * SIDE / LANES;

/// A share of the light that is too little to show: a quarter of one of a component's 256 levels.
pub const UNSEEN: f32 = 1.0 / 1024.0;

/// Where a fragment stands in its pixel: depth above sequence, and the larger is in front. It
/// leaves a byte to spare.
pub type Rank = i64;

/// The depth of a lane that has no fragment, which is behind any other.
pub const NOWHERE: i32 = i32::MIN;

#[inline(always)]
pub fn rank(depth: i32, sequence: i32) -> Rank {
    debug_assert!(sequence >= 0);
    Rank::from(depth) << 31 | Rank::from(sequence)
}

/// How the keys of the current pass compare with translucent fragments.
#[derive(Clone, Copy, Default)]
pub struct PassState {
    pub depth_tested: bool,
    /// How many orders the region had used before it last started counting again.
    pub earlier_orders: u32,
}

impl PassState {
    /// A sequence is an order that is never counted again. Its lowest bit is set if the primitive
    /// tints a pixel only once.
    #[inline(always)]
    pub fn sequence(self, order: u32) -> i32 {
        ((self.earlier_orders + order) << 1) as i32
    }
}

/// At most one fragment for each pixel of a cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FragmentLayer {
    pub depth: [i32; LANES],
    pub sequence: [i32; LANES],
    /// 0xAARRGGBB.
    pub colour: [i32; LANES],
    /// See [`super::detail`]. With one sample it is not used.
    pub detail: [u32; LANES],
}

impl FragmentLayer {
    pub const EMPTY: Self = Self {
        depth: [NOWHERE; LANES],
        sequence: [0; LANES],
        colour: [0; LANES],
        detail: [0; LANES],
    };

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [i32x16<S>; 3] {
        each!(i in [0, 1, 2] => i32x16::load_array_ref(simd, [&self.depth, &self.sequence, &self.colour][i]))
    }

    #[inline(always)]
    pub fn ranks<S: Simd>(&self, simd: S) -> Ranks<S> {
        let [depth, sequence, _] = self.load(simd);
        Ranks { depth, sequence }
    }

    #[inline(always)]
    pub fn detail<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.detail)
    }

    #[inline(always)]
    pub fn select<S: Simd, const N: usize>(
        simd: S,
        chosen: mask32x16<S>,
        one: &Self,
        other: &Self,
    ) -> Self {
        let detail = match N {
            1 => [0; LANES],
            _ => chosen.select(one.detail(simd), other.detail(simd)).to_array(),
        };
        let (one, other) = (one.load(simd), other.load(simd));
        let [depth, sequence, colour] =
            each!(i in [0, 1, 2] => chosen.select(one[i], other[i]).to_array());
        Self { depth, sequence, colour, detail }
    }

    /// Copies what is used of `other`.
    #[inline(always)]
    pub fn set<const N: usize>(&mut self, other: Self) {
        (self.depth, self.sequence, self.colour) = (other.depth, other.sequence, other.colour);
        if N > 1 {
            self.detail = other.detail;
        }
    }

    /// Each lane's opacity, from 0 to 1.
    #[inline(always)]
    pub fn opacity<S: Simd>(&self, simd: S) -> f32x16<S> {
        unpacked(self.load(simd)[2].cast_unsigned()).1
    }
}

/// Sixteen of [`Rank`].
#[derive(Clone, Copy)]
pub struct Ranks<S: Simd> {
    pub depth: i32x16<S>,
    pub sequence: i32x16<S>,
}

impl<S: Simd> Ranks<S> {
    #[inline(always)]
    pub fn behind_all(simd: S) -> Self {
        Self { depth: i32x16::splat(simd, NOWHERE + 1), sequence: i32x16::splat(simd, 0) }
    }

    #[inline(always)]
    pub fn before_all(simd: S) -> Self {
        Self { depth: i32x16::splat(simd, i32::MAX), sequence: i32x16::splat(simd, 0) }
    }

    #[inline(always)]
    pub fn select(chosen: mask32x16<S>, one: &Self, other: &Self) -> Self {
        let depth = chosen.select(one.depth, other.depth);
        Self { depth, sequence: chosen.select(one.sequence, other.sequence) }
    }

    /// The lanes that have a fragment.
    #[inline(always)]
    pub fn exist(&self) -> mask32x16<S> {
        self.depth.simd_ne(NOWHERE)
    }

    #[inline(always)]
    pub fn tint_once(&self) -> mask32x16<S> {
        (self.sequence & 1).simd_eq(1)
    }

    /// The lanes that are not behind `other`.
    #[inline(always)]
    pub fn reach(&self, other: &Self) -> mask32x16<S> {
        self.depth.simd_gt(other.depth)
            | self.depth.simd_eq(other.depth) & self.sequence.simd_ge(other.sequence)
    }

    /// A rank that none of the lanes is behind.
    #[inline(always)]
    pub fn least(&self) -> Rank {
        rank(self.depth.reduce_min(), self.sequence.reduce_min())
    }
}

/// The two layers, with the nearer fragment of each lane in the first. Colours decide ties, so that
/// the order of arrival does not.
#[inline(always)]
pub fn ordered<S: Simd, const N: usize>(
    simd: S,
    one: FragmentLayer,
    other: FragmentLayer,
) -> [FragmentLayer; 2] {
    let (a, b) = (one.load(simd), other.load(simd));
    let (mut swapped, tied) = (b[0].simd_gt(a[0]), b[0].simd_eq(a[0]) & a[0].simd_ne(NOWHERE));
    if tied.any_true() {
        let mut by_colour = b[2].simd_gt(a[2]);
        if N > 1 {
            by_colour |= b[2].simd_eq(a[2]) & other.detail(simd).simd_gt(one.detail(simd));
        }
        swapped |= tied & (b[1].simd_gt(a[1]) | b[1].simd_eq(a[1]) & by_colour);
    }
    [
        FragmentLayer::select::<S, N>(simd, swapped, &other, &one),
        FragmentLayer::select::<S, N>(simd, swapped, &one, &other),
    ]
}

#[inline(always)]
fn exchange<S: Simd, const N: usize>(
    simd: S,
    layers: &mut [FragmentLayer],
    first: usize,
    second: usize,
) {
    let [nearer, farther] = ordered::<S, N>(simd, layers[first], layers[second]);
    // A compiler that saw the places were the same would use masked stores, which the next loads
    // have to wait for.
    let layers = black_box(layers);
    layers[first].set::<N>(nearer);
    layers[second].set::<N>(farther);
}

/// An insertion sort, for layers that are mostly in order. It says whether it finished, since it
/// gives up if they are not.
#[inline(always)]
pub fn tidy<S: Simd, const N: usize>(simd: S, layers: &mut [FragmentLayer]) -> bool {
    let mut allowed = layers.len() + layers.len() / 2;
    for next in 1..layers.len() {
        for place in (0..next).rev() {
            let [nearer, farther] = each!(i in [0, 1] => layers[place + i].ranks(simd));
            if !(farther.exist() & farther.reach(&nearer)).any_true() {
                break;
            }
            if allowed == 0 {
                return false;
            }
            exchange::<S, N>(simd, layers, place, place + 1);
            allowed -= 1;
        }
    }
    true
}

#[inline(always)]
pub fn sort<S: Simd, const N: usize>(simd: S, layers: &mut [FragmentLayer]) {
    merge_exchange(
        layers.len(),
        #[inline(always)]
        |first, second| exchange::<S, N>(simd, layers, first, second),
    );
}

/// Batcher's sort of `count` things, which `exchange` puts in order two at a time. Its steps do not
/// depend on the values, so all lanes take them together.
#[inline(always)]
pub fn merge_exchange(count: usize, mut exchange: impl FnMut(usize, usize)) {
    let top = count.next_power_of_two() / 2;
    let mut bit = top;
    while bit > 0 {
        let (mut reach, mut distance, mut first) = (top, bit, 0);
        loop {
            // The places that have `bit` as `first` has it.
            let mut place = first;
            while place + distance < count {
                exchange(place, place + distance);
                place = ((place | bit) + 1) & !bit | first;
            }
            if reach == bit {
                break;
            }
            (reach, distance, first) = (reach / 2, reach - bit, bit);
        }
        bit /= 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Random, for_each_level};
    use fearless_simd::dispatch;

    #[test]
    fn each_lane_is_sorted_from_the_front_for_any_number_of_layers() {
        let lane = |layers: &[FragmentLayer], lane: usize| -> Vec<_> {
            layers
                .iter()
                .map(|layer| (layer.depth[lane], layer.sequence[lane], layer.colour[lane]))
                .collect()
        };
        for_each_level(|level| {
            let mut random = Random(2);
            for count in 1..40 {
                let mut values = || [(); LANES].map(|()| random.below(6));
                let mut layers: Vec<_> = (0..count)
                    .map(|_| FragmentLayer {
                        depth: values(),
                        sequence: values(),
                        colour: values(),
                        detail: [0; LANES],
                    })
                    .collect();
                let before = layers.clone();
                dispatch!(level, simd => sort::<_, 1>(simd, &mut layers));
                for index in 0..LANES {
                    let mut expected = lane(&before, index);
                    expected.sort_unstable_by(|one, other| other.cmp(one));
                    assert_eq!(lane(&layers, index), expected, "{count} layers");
                }
            }
        });
    }
}
