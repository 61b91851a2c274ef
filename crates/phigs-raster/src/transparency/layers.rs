//! Sorts and blends the translucent fragments of sixteen pixels at once, each pixel in its own lane.

use crate::base::grid::BLOCK;
use crate::base::ink::unpacked;
use crate::base::key::{self, COLOUR, DEPTH_SHIFT, Key, LAST_ORDER, ORDER_SHIFT, SETTLED};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, prelude::*};
use phigs_geometry::lanes::{LANES, each, set_bits};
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

/// How many nearer layers are searched for the same primitive, if it is to tint only once. The
/// limit keeps a deep pile from taking quadratic time.
const REPEAT_WINDOW: usize = 16;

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

    #[inline(always)]
    pub fn depth(self, key: Key) -> i32 {
        if self.depth_tested { (key >> DEPTH_SHIFT) as i32 } else { 0 }
    }

    /// The rank of an opaque pixel.
    #[inline(always)]
    pub fn rank(self, key: Key) -> Rank {
        let order = key::order_of(key);
        rank(self.depth(key), if order > SETTLED { self.sequence(order) } else { 0 })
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
}

impl FragmentLayer {
    pub const EMPTY: Self =
        Self { depth: [NOWHERE; LANES], sequence: [0; LANES], colour: [0; LANES] };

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
    pub fn select<S: Simd>(simd: S, chosen: mask32x16<S>, one: &Self, other: &Self) -> Self {
        let (one, other) = (one.load(simd), other.load(simd));
        let [depth, sequence, colour] =
            each!(i in [0, 1, 2] => chosen.select(one[i], other[i]).to_array());
        Self { depth, sequence, colour }
    }

    /// Each lane's opacity, from 0 to 1.
    #[inline(always)]
    pub fn opacity<S: Simd>(&self, simd: S) -> f32x16<S> {
        unpacked(self.load(simd)[2].cast_unsigned()).1
    }
}

/// Sixteen of [`Rank`].
pub struct Ranks<S: Simd> {
    depth: i32x16<S>,
    sequence: i32x16<S>,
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
pub fn ordered<S: Simd>(simd: S, one: FragmentLayer, other: FragmentLayer) -> [FragmentLayer; 2] {
    let (a, b) = (one.load(simd), other.load(simd));
    let (mut swapped, tied) = (b[0].simd_gt(a[0]), b[0].simd_eq(a[0]) & a[0].simd_ne(NOWHERE));
    if tied.any_true() {
        swapped |= tied & (b[1].simd_gt(a[1]) | b[1].simd_eq(a[1]) & b[2].simd_gt(a[2]));
    }
    [
        FragmentLayer::select(simd, swapped, &other, &one),
        FragmentLayer::select(simd, swapped, &one, &other),
    ]
}

#[inline(always)]
fn exchange<S: Simd>(simd: S, layers: &mut [FragmentLayer], first: usize, second: usize) {
    let [nearer, farther] = ordered(simd, layers[first], layers[second]);
    // A compiler that saw the places were the same would use masked stores, which the next loads
    // have to wait for.
    let layers = black_box(layers);
    (layers[first], layers[second]) = (nearer, farther);
}

/// An insertion sort, for layers that are mostly in order. It says whether it finished, since it
/// gives up if they are not.
#[inline(always)]
pub fn tidy<S: Simd>(simd: S, layers: &mut [FragmentLayer]) -> bool {
    let mut allowed = layers.len() + layers.len() / 2;
    for next in 1..layers.len() {
        for place in (0..next).rev() {
            let [nearer, farther] = each!(i in [0, 1] => layers[place + i].ranks(simd));
            if !(farther.exist() & farther.depth.simd_ge(nearer.depth)).any_true() {
                break;
            }
            if allowed == 0 {
                return false;
            }
            exchange(simd, layers, place, place + 1);
            allowed -= 1;
        }
    }
    true
}

/// Batcher's merge exchange. Its steps do not depend on the values, so all lanes take them together.
#[inline(always)]
pub fn sort<S: Simd>(simd: S, layers: &mut [FragmentLayer]) {
    let count = layers.len();
    let top = count.next_power_of_two() / 2;
    let mut bit = top;
    while bit > 0 {
        let (mut reach, mut distance, mut first) = (top, bit, 0);
        loop {
            // The places that have `bit` as `first` has it.
            let mut place = first;
            while place + distance < count {
                exchange(simd, layers, place, place + distance);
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

/// Gives `visit` each of the sorted layers from the front, with the lanes in which it counts,
/// their shares of the pixels and their colours. It ends at the `opaque` ranks, or when too little light
/// gets through to show, and returns the shares that are left.
#[inline(always)]
pub fn front_to_back<S: Simd>(
    layers: &[FragmentLayer],
    opaque: &Ranks<S>,
    mut visit: impl FnMut(&FragmentLayer, mask32x16<S>, f32x16<S>, i32x16<S>),
) -> f32x16<S> {
    let simd = opaque.depth.simd;
    let (mut clear, nothing) = (f32x16::splat(simd, 1.0), f32x16::splat(simd, 0.0));
    for (index, layer) in layers.iter().enumerate() {
        let ranks = layer.ranks(simd);
        let mut seen = ranks.reach(opaque) & clear.simd_gt(UNSEEN);
        if !seen.any_true() {
            break;
        }
        let tints_once = ranks.tint_once();
        if tints_once.any_true() {
            for nearer in &layers[index.saturating_sub(REPEAT_WINDOW)..index] {
                let nearer = nearer.ranks(simd);
                seen &= !(tints_once & nearer.sequence.simd_eq(ranks.sequence));
            }
        }
        let (colour, opacity) = unpacked(layer.load(simd)[2].cast_unsigned());
        let share = seen.select(clear * opacity, nothing);
        visit(layer, seen, share, colour);
        clear -= share;
    }
    clear
}

/// Blue, green and red, from 0 to 255.
#[inline(always)]
fn components<S: Simd>(colour: i32x16<S>) -> [f32x16<S>; 3] {
    each!(i in [0, 1, 2] => (colour >> (8 * i as u32) & 255).to_float())
}

/// The opaque pixels of a cell.
pub struct Backdrop<'a> {
    pub keys: &'a mut [Key],
    /// By address, the opacity of the pixels whose order is 0. It is empty while all are opaque.
    pub opacities: &'a mut [u8],
    /// The addresses of its two rows.
    pub rows: [usize; 2],
}

impl Backdrop<'_> {
    /// Blends the sorted `layers` over these pixels.
    #[inline(always)]
    pub(super) fn blend<S: Simd>(self, simd: S, layers: &[FragmentLayer], pass: PassState) {
        let Self { keys, opacities, rows } = self;
        let address = |lane: usize| rows[lane / SIDE] + lane % SIDE;
        let [first, second]: [i32x16<S>; 2] =
            each!(row in [0, 1] => i64x8::from_slice(simd, &keys[rows[row]..][..SIDE]).bitcast());
        let (colour, high) = (first.unzip_low(second), first.unzip_high(second));
        let order = (high << (32 - ORDER_SHIFT)
            | (colour.cast_unsigned() >> ORDER_SHIFT).cast_signed())
            & LAST_ORDER as i32;
        let (depth, zero) = (high >> (DEPTH_SHIFT - 32), i32x16::splat(simd, 0));
        let opaque = Ranks {
            depth: if pass.depth_tested { depth } else { zero },
            sequence: order.simd_gt(SETTLED as i32).select((order << 1) + pass.sequence(0), zero),
        };

        let mut light = [f32x16::splat(simd, 0.0); 3];
        let left = front_to_back(
            layers,
            &opaque,
            #[inline(always)]
            |_, _, share, colour| {
                let colour = components(colour);
                light = each!(i in [0, 1, 2] => light[i] + share * colour[i]);
            },
        );
        let (tinted, mut share, mut per_share) =
            (left.simd_lt(1.0), left, f32x16::splat(simd, 1.0));
        if !opacities.is_empty() {
            let (before, mut after) = (left.to_array(), left.to_array());
            for lane in set_bits((tinted & order.simd_eq(0)).to_bitmask()) {
                let opacity = &mut opacities[address(lane)];
                after[lane] *= f32::from(*opacity) / 255.0;
                *opacity = (255.5 - 255.0 * (before[lane] - after[lane])) as u8;
            }
            share = f32x16::load_array(simd, after);
            per_share = (-(left - share) + 1.0).recip();
        }
        let own = components(colour);
        let [blue, green, red] = each!(i in [0, 1, 2] => {
            ((light[i] + share * own[i]) * per_share + 0.5).min(255.0).to_int::<i32x16<S>>()
        });
        let low = tinted.select(colour & !COLOUR as i32 | red << 16 | green << 8 | blue, colour);
        for (row, halves) in [(0, low.zip_low(high)), (1, low.zip_high(high))] {
            halves.bitcast::<i64x8<S>>().store_slice(&mut keys[rows[row]..][..SIDE]);
        }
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
                    })
                    .collect();
                let before = layers.clone();
                dispatch!(level, simd => sort(simd, &mut layers));
                for index in 0..LANES {
                    let mut expected = lane(&before, index);
                    expected.sort_unstable_by(|one, other| other.cmp(one));
                    assert_eq!(lane(&layers, index), expected, "{count} layers");
                }
            }
        });
    }
}
