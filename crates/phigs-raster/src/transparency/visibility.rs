//! How much of each sorted layer is seen, sample by sample.

use super::detail::{self, slopes};
use super::layers::{FragmentLayer, Ranks, UNSEEN};
use crate::base::ink::unpacked;
use crate::base::samples::change_to;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*};

/// How many nearer layers are searched for the same primitive, if it is to tint only once. The
/// limit keeps a deep pile from taking quadratic time.
const REPEAT_WINDOW: usize = 16;

/// What is opaque in a cell, for each sample.
pub struct Occluders<S: Simd, const N: usize> {
    samples: [Ranks<S>; N],
    nearest: i32x16<S>,
}

impl<S: Simd, const N: usize> Occluders<S, N> {
    #[inline(always)]
    pub fn new(samples: [Ranks<S>; N]) -> Self {
        let mut nearest = samples[0].depth;
        for sample in &samples {
            nearest = nearest.max(sample.depth);
        }
        Self { samples, nearest }
    }

    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Self::new([Ranks::behind_all(simd); N])
    }

    /// For each lane, a bit for each sample that `layer` covers and that is not hidden.
    #[inline(always)]
    pub fn leave(&self, layer: &FragmentLayer) -> i32x16<S> {
        let simd = self.nearest.simd;
        let (ranks, none) = (layer.ranks(simd), i32x16::splat(simd, 0));
        if N == 1 {
            return ranks.reach(&self.samples[0]).to_vector() & 1;
        }
        let covered = ranks.exist().select(covered::<S, N>(simd, layer), none);
        let slopes = slopes(layer.detail(simd));
        let spread: i32x16<S> = ((slopes[0].abs() + slopes[1].abs()) * 0.5).to_int();
        if ((ranks.depth - spread).simd_gt(self.nearest) | !ranks.exist()).all_true() {
            return covered;
        }
        let mut unhidden = none;
        for (sample, opaque) in self.samples.iter().enumerate() {
            let depth = ranks.depth + change_to(sample, slopes).to_int::<i32x16<S>>();
            unhidden |= Ranks { depth, ..ranks }.reach(opaque).to_vector() & (1 << sample);
        }
        covered & unhidden
    }
}

#[inline(always)]
fn covered<S: Simd, const N: usize>(simd: S, layer: &FragmentLayer) -> i32x16<S> {
    if N == 1 { i32x16::splat(simd, 1) } else { detail::covered(layer.detail(simd)) }
}

/// What is seen of one layer.
#[derive(Clone, Copy)]
pub struct Seen<'a, S: Simd> {
    pub layer: &'a FragmentLayer,
    /// The lanes in which it counts.
    pub lanes: mask32x16<S>,
    /// A bit for each sample where nothing opaque hides it.
    pub samples: i32x16<S>,
    /// Its shares of the samples of each pixel, summed.
    pub share: f32x16<S>,
    pub colour: i32x16<S>,
    pub opacity: f32x16<S>,
}

/// Gives `visit` each of the sorted layers from the front, until too little light gets through to
/// show. It returns the share of each sample that is left.
#[inline(always)]
pub fn front_to_back<'a, S: Simd, const N: usize>(
    layers: &'a [FragmentLayer],
    opaque: &Occluders<S, N>,
    mut visit: impl FnMut(Seen<'a, S>),
) -> [f32x16<S>; N] {
    let simd = opaque.nearest.simd;
    let (mut clear, nothing) = ([f32x16::splat(simd, 1.0); N], f32x16::splat(simd, 0.0));
    for (index, layer) in layers.iter().enumerate() {
        let (ranks, mut samples) = (layer.ranks(simd), opaque.leave(layer));
        let open = ranks.exist() & clearest(&clear).simd_gt(UNSEEN);
        if !(open & samples.simd_ne(0)).any_true() {
            // Layers are sorted by their centres, so a steep one may come out of hiding at a sample.
            if N == 1 || !open.any_true() {
                break;
            }
            continue;
        }
        let tints_once = ranks.tint_once();
        if tints_once.any_true() {
            for nearer in &layers[index.saturating_sub(REPEAT_WINDOW)..index] {
                let repeats = tints_once & nearer.ranks(simd).sequence.simd_eq(ranks.sequence);
                samples &= !(repeats.to_vector() & covered::<S, N>(simd, nearer));
            }
        }
        let (colour, opacity) =
            unpacked(i32x16::load_array_ref(simd, &layer.colour).cast_unsigned());
        let mut share = nothing;
        for (sample, clear) in clear.iter_mut().enumerate() {
            let lit = (samples & (1 << sample)).simd_gt(0) & clear.simd_gt(UNSEEN);
            let own = lit.select(*clear * opacity, nothing);
            (*clear, share) = (*clear - own, share + own);
        }
        visit(Seen { layer, lanes: share.simd_gt(0.0), samples, share, colour, opacity });
    }
    clear
}

#[inline(always)]
pub fn clearest<S: Simd, const N: usize>(clear: &[f32x16<S>; N]) -> f32x16<S> {
    let mut most = clear[0];
    for &share in &clear[1..] {
        most = most.max(share);
    }
    most
}

/// The share that `front` must give up to `back`, the next layer, because they cross within the
/// pixel. Changing two layers over lets the same light through to the rest, so one sort serves all
/// the samples.
#[inline(always)]
pub fn crossed<S: Simd, const N: usize>(front: &Seen<S>, back: &Seen<S>) -> Option<f32x16<S>> {
    let simd = front.share.simd;
    let [one, other] = [slopes(front.layer.detail(simd)), slopes(back.layer.detail(simd))];
    let gain = [other[0] - one[0], other[1] - one[1]];
    let gap: f32x16<S> = (front.layer.ranks(simd).depth - back.layer.ranks(simd).depth).to_float();
    let shared = front.samples & back.samples;
    let may_cross = front.lanes
        & back.lanes
        & shared.simd_ne(0)
        & front.colour.simd_ne(back.colour)
        & gap.simd_lt((gain[0].abs() + gain[1].abs()) * 0.5);
    if !may_cross.any_true() {
        return None;
    }
    let (mut swapped, mut all) = (i32x16::splat(simd, 0), i32x16::splat(simd, 0));
    for sample in 0..N {
        swapped += change_to(sample, gain).simd_gt(gap).to_vector() & shared >> sample as u32 & 1;
        all += front.samples >> sample as u32 & 1;
    }
    let part = swapped.to_float::<f32x16<S>>() / all.max(1).to_float::<f32x16<S>>();
    Some(may_cross.select(front.share * back.opacity * part, f32x16::splat(simd, 0.0)))
}
