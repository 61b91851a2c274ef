//! What workstations offer of PHIGS PLUS. It is the same for every type that has a picture.

use crate::api::Phigs;
use crate::workstation::Dynamics;
use phigs_model::errors::plus;
use phigs_model::{ColourMapping, MAX_BUNDLES, MAX_COLOURS, Result, WorkstationId, shading};
use std::ops::RangeInclusive;

pub const RENDERING_COLOUR_MODELS: RangeInclusive<i32> = 1..=4;
pub const LINE_SHADING_METHODS: RangeInclusive<i32> = shading::NONE..=shading::COLOUR;
pub const INTERIOR_SHADING_METHODS: RangeInclusive<i32> = shading::NONE..=shading::NORMAL;
pub const HIGHEST_ORDER: i32 = phigs_geometry::spline::MAX_ORDER as i32;

/// The length of each table. All the lights may be on at once.
pub const TABLE_LENGTH: i32 = MAX_BUNDLES as i32;

/// A changed entry shows at once, as a changed bundle does.
pub const DYNAMICS: i32 = Dynamics::Immediate as i32;

/// `numbers` as a list whose length is known.
pub fn listed(numbers: RangeInclusive<i32>) -> std::ops::Range<i32> {
    *numbers.start()..*numbers.end() + 1
}

/// How many entries each table has when a workstation is opened.
pub struct Predefined {
    pub data_mappings: i32,
    pub reflectances: i32,
    pub surfaces: i32,
    pub lights: i32,
    pub depth_cues: i32,
    pub colour_mappings: i32,
}

impl Phigs {
    pub fn predefined_counts(&self, workstation_type: i32) -> Result<Predefined> {
        let tables = self.predefined_tables(workstation_type)?;
        Ok(Predefined {
            data_mappings: tables.data_mappings.len() as i32,
            reflectances: tables.reflectances.len() as i32,
            surfaces: tables.surfaces.len() as i32,
            lights: tables.lights.len() as i32,
            depth_cues: tables.depth_cues.len() as i32,
            colour_mappings: tables.colour_mappings.len() as i32,
        })
    }

    /// The number of true colours, or the most pseudo colours. The third method has no number.
    pub fn colour_mapping_facilities(
        &self,
        workstation_type: i32,
        method: i32,
    ) -> Result<Option<i32>> {
        colours_of(method, self.output_description(workstation_type)?.grey)
    }

    pub fn colour_mapping_state(&self, id: WorkstationId, method: i32) -> Result<Option<i32>> {
        colours_of(method, self.output_workstation(id)?.description().grey)
    }
}

fn colours_of(method: i32, grey: bool) -> Result<Option<i32>> {
    plus::BAD_COLOUR_MAPPING_METHOD.unless(ColourMapping::KINDS.contains(&method), method)?;
    Ok(match method {
        1 => Some(if grey { 1 << 8 } else { 1 << 24 }),
        2 => Some(MAX_COLOURS as i32),
        _ => None,
    })
}
