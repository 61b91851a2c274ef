//! The data records of lights, reflectance, approximation, surfaces and mappings, both ways.

use super::reader::{Reader, Writer};
use crate::fortran::numbering::{self, colour_type, colour_type::INDIRECT};
use phigs_model::errors::plus;
use phigs_model::record::Record;
use phigs_model::*;

pub fn light(kind: i32, mut record: Reader) -> Result<Light> {
    let source = match kind {
        1 => LightSource::Ambient,
        2 => LightSource::Directional { direction: record.array()? },
        3 => LightSource::Positional { position: record.array()?, attenuation: record.array()? },
        4 => {
            let (position, direction) = (record.array()?, record.array()?);
            let [exponent, constant, linear, spread] = record.array()?;
            LightSource::Spot {
                position,
                direction,
                exponent,
                attenuation: [constant, linear],
                spread,
            }
        }
        _ => return Err(plus::BAD_LIGHT_TYPE.about(kind)),
    };
    let model = colour_type::model(record.integer()?)?;
    let colour = record.colour(model)?;
    if model.is_some() {
        record.finish()?;
    }
    Ok(numbering::light(Light { colour, source }))
}

pub fn of_light(light: &Light) -> Record {
    let reals = match numbering::light(*light).source {
        LightSource::Ambient => Vec::new(),
        LightSource::Directional { direction } => direction.into(),
        LightSource::Positional { position, attenuation } => [&position[..], &attenuation].concat(),
        LightSource::Spot { position, direction, exponent, attenuation, spread } => {
            [&position[..], &direction, &[exponent], &attenuation, &[spread]].concat()
        }
    };
    match light.colour {
        Colour::Index(index) => Record::of([INDIRECT, index], reals),
        direct => Record::of([], reals).with_typed(&colour_type::alone(direct)),
    }
}

pub fn reflectance(kind: i32, mut record: Reader) -> Result<Reflectance> {
    if kind != Reflectance::SIMPLE {
        return Ok(Reflectance { kind, ..Reflectance::default() });
    }
    let ([ambient, diffuse, specular, exponent], model) = (record.array()?, record.colour_type()?);
    let specular_colour = record.colour(model)?;
    Ok(Reflectance { kind, ambient, diffuse, specular, specular_colour, exponent })
}

pub fn of_reflectance(of: &Reflectance) -> Record {
    let reals = [of.ambient, of.diffuse, of.specular, of.exponent];
    Record::of([], reals).with_typed(&colour_type::alone(of.specular_colour))
}

/// For a curve, which has one parameter, or a surface, which has two.
pub fn approximation(kind: i32, parameters: usize, record: &mut Reader) -> Result<Approximation> {
    let (counts, tolerances) = Approximation::values(kind, parameters);
    Ok(Approximation::new(kind, &record.integers(counts)?, &record.reals(tolerances)?))
}

pub fn of_approximation(criteria: &Approximation, parameters: usize) -> Record {
    let (counts, tolerances) = Approximation::values(criteria.kind, parameters);
    Record::of(&criteria.counts[..counts], &criteria.tolerances[..tolerances])
}

pub fn surface_curves(kind: i32, mut record: Reader) -> Result<SurfaceCurves> {
    Ok(match kind {
        3 => SurfaceCurves::Isoparametric {
            between_knots: record.flag()?,
            counts: [record.integer()?, record.integer()?],
        },
        4 | 5 => SurfaceCurves::Levels {
            in_world: kind == 5,
            origin: record.array()?,
            direction: record.array()?,
            levels: record.other_reals(),
        },
        _ => SurfaceCurves::without_data(kind),
    })
}

pub fn of_surface_curves(curves: &SurfaceCurves) -> Record {
    match curves {
        &SurfaceCurves::Isoparametric { between_knots, counts: [u, v] } => {
            Record::of([i32::from(between_knots), u, v], [])
        }
        SurfaceCurves::Levels { origin, direction, levels, .. } => {
            Record::of([levels.len() as i32], [&origin[..], direction, levels].concat())
        }
        _ => Record::default(),
    }
}

pub fn data_mapping(kind: i32, mut record: Reader) -> Result<DataMapping> {
    if !DataMethod::KINDS.contains(&kind) {
        return Ok(DataMapping { method: DataMethod::Unknown(kind), ..DataMapping::default() });
    }
    let count = record.count()?;
    let sources = record.integers(count)?.into_iter().map(ColourSource::try_from);
    let sources = sources.collect::<Result<_>>()?;
    let ranges = |record: &mut Reader| -> Result<Ranges> {
        if kind % 2 == 0 {
            return record.array().map(Ranges::Uniform);
        }
        let count = record.count()?;
        record.reals(count).map(Ranges::Boundaries)
    };
    let method = match kind {
        1 => DataMethod::Colour,
        2 | 3 => {
            let (index, ranges) = (record.integer()?, ranges(&mut record)?);
            let (count, model) = (record.count()?, record.colour_type()?);
            DataMethod::Single { index, ranges, colours: record.colours(model, count)? }
        }
        _ => {
            let indices = [record.integer()?, record.integer()?];
            let ranges = [ranges(&mut record)?, ranges(&mut record)?];
            let (columns, rows, model) = (record.count()?, record.count()?, record.colour_type()?);
            plus::RECORD_DOES_NOT_FIT.unless(columns > 0, columns)?;
            let colours =
                (0..rows).map(|_| record.colours(model, columns)).collect::<Result<_>>()?;
            DataMethod::Double { indices, ranges, colours }
        }
    };
    record.finish().map(|()| DataMapping { sources, method })
}

pub fn of_data_mapping(mapping: &DataMapping) -> Record {
    let sources = mapping.sources.iter().map(|&source| source as i32);
    let mut record = Record::of([sources.len() as i32], []).with(sources, &[]);
    let Some((indices, ranges, lists)) = mapping.method.parts() else { return record };
    record.integers.extend(indices);
    for ranges in ranges {
        record = match ranges {
            Ranges::Uniform(limits) => record.with([], limits),
            Ranges::Boundaries(list) => record.with([list.len() as i32], list),
        };
    }
    let counts = [lists[0].len(), lists.len()].into_iter().take(indices.len());
    let record = record.with_counts(counts).with(colour_type::of(&lists[0]), &[]);
    lists.iter().fold(record, Writer::with_colours)
}

pub fn colour_mapping(kind: i32, mut record: Reader) -> Result<ColourMapping> {
    plus::BAD_COLOUR_MAPPING_METHOD.unless(ColourMapping::KINDS.contains(&kind), kind)?;
    if kind == 1 {
        return Ok(ColourMapping::True);
    }
    let (model, components) = (record.integer()?, record.integer()?);
    plus::RECORD_DOES_NOT_FIT.unless(components == 3, format_args!("{components} components"))?;
    let mapping = if kind == 2 {
        let (count, weights) = (record.count()?, record.array()?);
        let colours = record.reals(count.saturating_mul(3))?.as_chunks().0.to_vec();
        ColourMapping::Pseudo { model, weights, colours }
    } else {
        let mut taken = 0;
        let mut list = || {
            let end = record.count()?;
            record.reals(end.saturating_sub(std::mem::replace(&mut taken, end)))
        };
        ColourMapping::PseudoN { model, components: [list()?, list()?, list()?] }
    };
    record.finish().map(|()| mapping)
}

pub fn of_colour_mapping(mapping: &ColourMapping) -> Record {
    match mapping {
        ColourMapping::True => Record::default(),
        ColourMapping::Pseudo { model, weights, colours } => Record::of(
            [*model, 3, colours.len() as i32],
            [weights, colours.as_flattened()].concat(),
        ),
        ColourMapping::PseudoN { model, components } => {
            let add = |record: Record, list: &Vec<f32>| {
                let end = record.reals.len() + list.len();
                record.with([end as i32], list)
            };
            components.iter().fold(Record::of([*model, 3], []), add)
        }
    }
}
