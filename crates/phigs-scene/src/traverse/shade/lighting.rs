//! The reflectance equations.

use super::{Eye, vectors::*};
use crate::traverse::{Look, Samples, Vertex};
use fearless_simd::{f32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::{
    Point, Vector,
    cube::Environment,
    lanes::{self, LANES},
};
use phigs_model::{LightSource, Mirror, Reflectance, Side, Tables, reflectance};
use std::sync::Arc;

type Rgb = [f32; 3];

/// The lights that are on, with a surface's coefficients multiplied into their colours.
pub struct Lighting {
    ambient: Rgb,
    /// Directional lights on a surface without highlights: the common case, kept short.
    matt: Vec<MattLight>,
    lamps: Vec<Lamp>,
    /// Set if there are highlights or reflections.
    eye: Option<Eye>,
    highlight: Option<Highlight>,
    reflection: Option<Reflection>,
}

#[derive(Clone, Copy)]
struct Highlight {
    exponent: f32,
    /// Further than this from the mirrored ray it is far too faint to show, and so costs nothing.
    least_cosine: f32,
}

impl Highlight {
    fn new(exponent: f32) -> Self {
        const FAINTEST: f32 = 1.0 / 65_536.0;
        Self {
            exponent,
            least_cosine: if exponent > 0.0 { FAINTEST.powf(exponent.recip()) } else { 0.0 },
        }
    }
}

struct Reflection {
    cube: Arc<Environment>,
    roughness: f32,
    /// The share of the ambient and diffuse colour that is left.
    rest: f32,
    tint: Rgb,
}

struct MattLight {
    towards: Vector,
    diffuse: Rgb,
}

struct Lamp {
    place: Place,
    diffuse: Rgb,
    specular: Rgb,
}

enum Place {
    Towards(Vector),
    At { position: Point, attenuation: [f32; 2], cone: Option<Cone> },
}

struct Cone {
    /// Points back along the beam.
    axis: Vector,
    exponent: f32,
    least_cosine: f32,
}

impl Lighting {
    /// `None` if the side keeps its intrinsic colour, as it does while no light is on.
    pub fn new(look: &Look, side: Side, tables: &Tables) -> Option<Self> {
        let bundle = &look.side(side).reflectance;
        let model = bundle.model;
        if look.is_shadow || !(reflectance::AMBIENT..=reflectance::SPECULAR).contains(&model) {
            return None;
        }
        if tables.conventions.unlit_without_lights && look.lights.is_empty() {
            return None;
        }
        let simple = bundle.properties.kind == Reflectance::SIMPLE;
        let surface = if simple { bundle.properties } else { Reflectance::default() };
        let shines = model == reflectance::SPECULAR && surface.specular != 0.0;
        let gloss = tables.rgba(surface.specular_colour);
        let Mirror { cube, strength, roughness } = look.mirror;
        let reflection = tables.cubes.get(&cube).filter(|_| strength > 0.0).map(|cube| {
            let tint = [0, 1, 2].map(|at| strength * gloss[at]);
            Reflection { cube: cube.clone(), roughness, rest: 1.0 - strength, tint }
        });
        let lights = || look.lights.iter().filter_map(|index| tables.lights.get(index));
        if lights().next().is_none() && reflection.is_none() {
            return None;
        }
        let mut lighting = Self {
            ambient: [0.0; 3],
            matt: Vec::new(),
            lamps: Vec::new(),
            eye: None,
            highlight: shines.then(|| Highlight::new(surface.exponent)),
            reflection,
        };
        for light in lights() {
            let colour = tables.rgba(light.colour);
            let diffuse = [0, 1, 2].map(|at| surface.diffuse * colour[at]);
            let specular = [0, 1, 2].map(|at| surface.specular * gloss[at] * colour[at]);
            match Place::of(light.source) {
                None => (0..3).for_each(|at| lighting.ambient[at] += surface.ambient * colour[at]),
                Some(_) if model == reflectance::AMBIENT => {}
                Some(Place::Towards(towards)) if !shines => {
                    lighting.matt.push(MattLight { towards, diffuse });
                }
                Some(place) => lighting.lamps.push(Lamp { place, diffuse, specular }),
            }
        }
        let is_glossy = shines && !lighting.lamps.is_empty() || lighting.mirrors();
        lighting.eye = is_glossy.then(|| Eye::of(&look.viewing));
        Some(lighting)
    }

    pub fn needs_position(&self) -> bool {
        matches!(self.eye, Some(Eye::At(_)))
            || self.lamps.iter().any(|lamp| matches!(lamp.place, Place::At { .. }))
    }

    pub fn needs_normal(&self) -> bool {
        !self.matt.is_empty() || !self.lamps.is_empty() || self.mirrors()
    }

    /// Whether lighting only the corners of `triangle` is right to a few levels of colour.
    pub fn is_linear_on(&self, triangle: &[Vertex; 3]) -> bool {
        /// Of 20 degrees, over which a cosine leaves its chord by a sixtieth.
        const LEAST_COSINE: f32 = 0.94;
        (0..3).all(|corner| {
            let [one, other] = [corner, (corner + 1) % 3].map(|corner| &triangle[corner]);
            let is_matt = self.eye.is_none();
            (!self.needs_position() || one.position == other.position)
                && (one.normal == other.normal
                    || is_matt && lanes::dot(one.normal, other.normal) >= LEAST_COSINE)
        })
    }

    /// Whether colour can change suddenly: in a reflection, at the rim of a spot light's cone, or at
    /// that of a highlight which does not fade.
    pub fn has_sharp_edges(&self) -> bool {
        self.mirrors()
            || self.highlight.is_some_and(|it| it.exponent < 1.0) && !self.lamps.is_empty()
            || self.lamps.iter().any(|lamp| matches!(lamp.place, Place::At { cone: Some(_), .. }))
    }

    pub fn mirrors(&self) -> bool {
        self.reflection.is_some()
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, samples: &mut Samples) {
        let mut diffuse = splat(simd, self.ambient);
        let mut specular = splat(simd, [0.0; 3]);
        if self.needs_normal() {
            let normal = normalised(simd, load(simd, &samples.normal));
            for light in &self.matt {
                let cosine = positive(simd, dot(normal, splat(simd, light.towards)));
                diffuse = plus_scaled(diffuse, splat(simd, light.diffuse), cosine);
            }
            if !self.lamps.is_empty() || self.mirrors() {
                (diffuse, specular) = add_lamps(simd, self, samples, normal, diffuse);
            }
        }
        let [red, green, blue] = load(simd, &samples.colour);
        let lit = [
            saturated(simd, red * diffuse[0] + specular[0]),
            saturated(simd, green * diffuse[1] + specular[1]),
            saturated(simd, blue * diffuse[2] + specular[2]),
        ];
        store(lit, &mut samples.colour);
    }
}

impl Place {
    /// `None` for ambient light.
    fn of(source: LightSource) -> Option<Self> {
        let against = |direction: Vector| unit(direction.map(|component| -component));
        Some(match source {
            LightSource::Ambient => return None,
            LightSource::Directional { direction } => Self::Towards(against(direction)),
            LightSource::Positional { position, attenuation } => {
                Self::at(position, attenuation, None)
            }
            LightSource::Spot { position, direction, exponent, attenuation, spread } => {
                let cone = Cone { axis: against(direction), exponent, least_cosine: spread.cos() };
                Self::at(position, attenuation, Some(cone))
            }
        })
    }

    /// Programs that want no attenuation often leave both coefficients at zero.
    fn at(position: Point, attenuation: [f32; 2], cone: Option<Cone>) -> Self {
        let attenuation = if attenuation == [0.0; 2] { [1.0, 0.0] } else { attenuation };
        Self::At { position, attenuation, cone }
    }
}

/// The direction in which the eye's ray leaves each sample.
#[inline(always)]
fn reflected<S: Simd>(simd: S, eye: Eye, samples: &Samples, normal: Triple<S>) -> Triple<S> {
    let to_eye = match eye {
        Eye::Towards(direction) => splat(simd, direction),
        Eye::At(point) => {
            normalised(simd, difference(splat(simd, point), load(simd, &samples.position)))
        }
    };
    difference(scaled(normal, dot(normal, to_eye) * 2.0), to_eye)
}

/// The diffuse light with that of the lamps added, and the highlights and reflections.
#[simd]
#[inline(never)]
fn add_lamps<S: Simd>(
    simd: S,
    lighting: &Lighting,
    samples: &Samples,
    normal: Triple<S>,
    mut diffuse: Triple<S>,
) -> (Triple<S>, Triple<S>) {
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let mut specular = [zero; 3];
    let mut mirrored = [zero; 3];
    if let Some(eye) = lighting.eye {
        mirrored = reflected(simd, eye, samples, normal);
    }
    for lamp in &lighting.lamps {
        let (towards, strength) = match &lamp.place {
            Place::Towards(direction) => (splat(simd, *direction), one),
            Place::At { position, attenuation: [constant, linear], cone } => {
                let offset = difference(splat(simd, *position), load(simd, &samples.position));
                let distance = dot(offset, offset).sqrt();
                let towards = scaled(offset, one / distance);
                let mut strength = match *linear {
                    0.0 => f32x16::splat(simd, constant.recip()),
                    _ => one / (distance * *linear + *constant),
                };
                if let Some(cone) = cone {
                    let cosine = dot(towards, splat(simd, cone.axis));
                    if cone.exponent != 0.0 {
                        strength *= power(simd, cosine, cone.exponent);
                    }
                    strength = cosine.simd_ge(cone.least_cosine).select(strength, zero);
                }
                (towards, positive(simd, strength))
            }
        };
        let cosine = dot(normal, towards);
        let strength = cosine.simd_gt(0.0).select(strength, zero);
        diffuse =
            plus_scaled(diffuse, splat(simd, lamp.diffuse), positive(simd, cosine) * strength);
        if let Some(Highlight { exponent, least_cosine }) = lighting.highlight {
            let cosine = dot(mirrored, towards);
            let shows = cosine.simd_gt(least_cosine);
            if shows.any_true() {
                let highlight = shows.select(power(simd, cosine, exponent) * strength, zero);
                specular = plus_scaled(specular, splat(simd, lamp.specular), highlight);
            }
        }
    }
    if let Some(Reflection { cube, roughness, rest, tint }) = &lighting.reflection {
        let mut rays = [[0.0; LANES]; 3];
        store(mirrored, &mut rays);
        let seen = load(simd, &cube.colours(&rays, *roughness));
        diffuse = scaled(diffuse, f32x16::splat(simd, *rest));
        for component in 0..3 {
            specular[component] += seen[component] * tint[component];
        }
    }
    (diffuse, specular)
}
