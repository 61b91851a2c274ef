//! Depth cueing and colour mapping, which every kind of primitive undergoes.

use super::vectors::*;
use crate::traverse::{Look, Samples};
use fearless_simd::{f32x16, i32x16, prelude::*};
use phigs_geometry::lanes::LANES;
use phigs_model::{ColourMapping, ColourModel, DepthCue, Tables};
use std::sync::Arc;

pub struct Finish {
    cue: Option<Cue>,
    mapping: Option<Arc<ColourMapping>>,
}

struct Cue {
    back: f32,
    per_depth: f32,
    /// The share of its own colour that a primitive keeps at the back and at the front.
    scales: [f32; 2],
    colour: [f32; 3],
}

/// The table entries that `look` selects, if they have an effect.
fn entries<'a>(
    look: &Look,
    tables: &'a Tables,
) -> (Option<&'a DepthCue>, Option<&'a Arc<ColourMapping>>) {
    let cue = tables.depth_cues.get_or(look.depth_cue_index, 0);
    let mapping = tables.colour_mappings.get_or(look.colour_mapping_index, 1);
    (
        (cue.allowed && !look.is_shadow).then_some(cue),
        (**mapping != ColourMapping::True && !look.is_shadow).then_some(mapping),
    )
}

impl Finish {
    pub fn applies(look: &Look, tables: &Tables) -> bool {
        !matches!(entries(look, tables), (None, None))
    }

    pub fn new(look: &Look, tables: &Tables) -> Option<Self> {
        let (cue, mapping) = entries(look, tables);
        let cue = cue.map(|&DepthCue { planes: [back, front], scales, colour, .. }| {
            let [red, green, blue, _] = tables.rgba(colour);
            let [back, front] = [back, front].map(|z| look.viewing.device.depths.depth_of(z));
            Cue { back, per_depth: 1.0 / (front - back), scales, colour: [red, green, blue] }
        });
        (cue.is_some() || mapping.is_some()).then(|| Self { cue, mapping: mapping.cloned() })
    }

    pub fn maps_colours(&self) -> bool {
        self.mapping.is_some()
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, samples: &mut Samples) {
        if let Some(Cue { back, per_depth, scales, colour }) = self.cue {
            let depth = f32x16::load_array_ref(simd, &samples.depth);
            let kept =
                saturated(simd, (depth - back) * per_depth) * (scales[1] - scales[0]) + scales[0];
            let (own, haze) = (load(simd, &samples.colour), splat(simd, colour));
            store(plus_scaled(haze, difference(own, haze), kept), &mut samples.colour);
        }
        if let Some(mapping) = &self.mapping {
            map_colours(simd, mapping, samples);
        }
    }
}

#[inline(always)]
fn map_colours<S: Simd>(simd: S, mapping: &ColourMapping, samples: &mut Samples) {
    let own = load(simd, &samples.colour);
    let model = match mapping {
        ColourMapping::True => return,
        ColourMapping::Pseudo { model, weights, colours } => {
            let share = dot(own, splat(simd, *weights)) / weights.iter().sum::<f32>();
            let places = nearest(simd, share, colours.len());
            for (component, lanes) in samples.colour[..3].iter_mut().enumerate() {
                *lanes = places.map(|place| colours[place as usize][component]);
            }
            *model
        }
        ColourMapping::PseudoN { model, components } => {
            for (component, list) in components.iter().enumerate() {
                let places = nearest(simd, own[component], list.len());
                samples.colour[component] = places.map(|place| list[place as usize]);
            }
            *model
        }
    };
    if let Ok(model @ (ColourModel::Cieluv | ColourModel::Hsv | ColourModel::Hls)) =
        model.try_into()
    {
        super::convert(model, samples);
    }
}

/// Which of `count` values, spread evenly from 0 to 1, is nearest to each share.
#[inline(always)]
fn nearest<S: Simd>(simd: S, share: f32x16<S>, count: usize) -> [i32; LANES] {
    (saturated(simd, share) * (count - 1) as f32 + 0.5).to_int::<i32x16<S>>().to_array()
}
