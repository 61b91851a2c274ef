//! Data mapping, lighting, reflections, depth cueing and colour mapping, in that order.

mod data;
mod eye;
mod finish;
mod lighting;
mod recipe;
mod vectors;

pub use recipe::{Recipe, ShadingFrequency};

use super::project::paint_vertices;
use super::{Look, Painter, Samples, Vertex};
use data::DataMap;
use eye::Eye;
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;
use finish::Finish;
use lighting::Lighting;
use phigs_geometry::lanes::{self, Lanes};
use phigs_model::{ColourModel, ColourSource, Side, Tables};

/// Turns intrinsic colours or data into final colours.
#[derive(Default)]
pub struct Shader {
    /// The model that samples' colours arrive in, if it is not RGB.
    model: Option<ColourModel>,
    data: Option<DataMap>,
    lighting: Option<Lighting>,
    finish: Option<Finish>,
}

impl Shader {
    /// For one side of a surface whose colour comes from `source`.
    pub fn for_surface(look: &Look, side: Side, tables: &Tables, source: ColourSource) -> Self {
        Self {
            lighting: Lighting::new(look, side, tables),
            finish: Finish::new(look, tables),
            ..Self::intrinsic(look, side, tables, source)
        }
    }

    /// The same, but it stops at the surface's own colour, before any light falls on it.
    pub fn intrinsic(look: &Look, side: Side, tables: &Tables, source: ColourSource) -> Self {
        Self {
            model: recipe::blending_model(look, side, source),
            data: source.is_data().then(|| DataMap::new(look, side, tables)).flatten(),
            ..Self::default()
        }
    }

    /// For lines, markers, text, edges and cell arrays, which are not lit. `None` if there is no
    /// depth cueing or colour mapping either.
    pub fn for_unlit(look: &Look, tables: &Tables) -> Option<Self> {
        Finish::new(look, tables).map(|finish| Self { finish: Some(finish), ..Self::default() })
    }

    /// Whether painting reads the samples' positions.
    pub fn needs_position(&self) -> bool {
        self.lighting.as_ref().is_some_and(Lighting::needs_position)
    }

    /// Whether painting reads the samples' normals.
    pub fn needs_normal(&self) -> bool {
        self.lighting.as_ref().is_some_and(Lighting::needs_normal)
    }

    /// Whether it maps data, and to none but opaque colours.
    pub fn maps_to_opaque(&self) -> bool {
        self.data.as_ref().is_some_and(|data| data.is_opaque)
    }

    /// [`Painter::paint`], for a kernel that has already chosen its instruction set.
    #[inline(always)]
    pub fn paint_with<S: Simd>(&self, simd: S, samples: &mut Samples) {
        if let Some(model) = self.model {
            convert(model, samples);
        }
        if let Some(data) = &self.data {
            data.apply(samples);
        }
        if let Some(lighting) = &self.lighting {
            lighting.apply(simd, samples);
        }
        if let Some(finish) = &self.finish {
            finish.apply(simd, samples);
        }
    }
}

impl Painter for Shader {
    fn paint(&self, samples: &mut Samples) {
        dispatch!(lanes::level(), simd => paint(simd, self, samples));
    }

    fn has_steps(&self) -> bool {
        self.data.is_some()
    }

    fn steps_between(&self, least: &[Lanes; 2], most: &[Lanes; 2]) -> u16 {
        self.data.as_ref().map_or(0, |data| data.steps_between(least, most))
    }

    fn cut_into_bands(&self, triangle: &[Vertex; 3], emit: &mut dyn FnMut(&[Vertex])) -> bool {
        let is_gradual = !self.finish.as_ref().is_some_and(Finish::maps_colours)
            && !self
                .lighting
                .as_ref()
                .is_some_and(|it| it.has_sharp_edges() && !it.is_linear_on(triangle));
        let Some(data) = self.data.as_ref().filter(|it| is_gradual && it.has_few_bands()) else {
            return false;
        };
        data.cut(triangle, &mut |piece| {
            paint_vertices(self, piece, |vertex| vertex.at[2]);
            emit(piece);
        });
        true
    }

    fn is_linear_in_bands(&self, triangle: &[Vertex; 3]) -> bool {
        self.finish.is_none() && self.lighting.as_ref().is_none_or(|it| it.is_linear_on(triangle))
    }
}

#[simd]
fn paint<S: Simd>(simd: S, shader: &Shader, samples: &mut Samples) {
    shader.paint_with(simd, samples);
}

fn convert(model: ColourModel, samples: &mut Samples) {
    for lane in 0..lanes::LANES {
        let rgba = model.to_rgba(samples.colour.each_ref().map(|component| component[lane]));
        samples.colour.iter_mut().zip(rgba).for_each(|(component, value)| component[lane] = value);
    }
}
