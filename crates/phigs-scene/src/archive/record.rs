//! Records: a structure, the deletion of one, or a scene.

use super::format::{Archived, Input, Layout, take_element};
use super::scene::{FiledScene, Scene};
use crate::store::{self, Structure};
use phigs_geometry::Point;
use phigs_host::memory::{self, Work};
use phigs_model::{Element, Error, Result, StructureId, errors};
use serde::{Deserialize, Serialize};

/// The bytes before a record's summary, which give the length of the rest.
pub const PREFIX: usize = size_of::<u64>();

/// What can be known of a record without decoding its elements, which follow it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Summary {
    /// Each reference is a position and a target.
    Structure {
        id: StructureId,
        references: Vec<(i32, StructureId)>,
    },
    Deletion(StructureId),
    /// It has the scene in place of elements.
    Scene,
}

impl Summary {
    pub fn of(id: StructureId, structure: Option<&Structure>) -> Self {
        structure.map_or(Self::Deletion(id), |structure| Self::Structure {
            id,
            references: structure.references().collect(),
        })
    }

    /// Gives the bytes of the elements too.
    pub fn decode(record: &[u8]) -> Result<(Self, &[u8])> {
        postcard::take_from_bytes(&record[PREFIX..]).map_err(damaged)
    }
}

/// Replaces the contents of `record`, and gives the oldest version of the format that can hold it.
pub fn encode(
    summary: &Summary,
    structure: Option<&Structure>,
    record: &mut Vec<u8>,
) -> Result<u32> {
    begin(summary, record);
    let mut version = 1;
    for element in structure.into_iter().flat_map(|structure| structure.iter_from(0)) {
        // This may use the reserve, so that a program whose store is full can still save it.
        let room = (element.weight() + 1).saturating_mul(Work::Copy as usize);
        record.try_reserve(room).map_err(|_| errors::OUT_OF_MEMORY.about("no memory is left"))?;
        append(&Archived(element), record);
        version = version.max(element.version());
    }
    end(record);
    Ok(version)
}

/// Replaces the contents of `record`.
pub(super) fn encode_scene(scene: &FiledScene, record: &mut Vec<u8>) {
    begin(&Summary::Scene, record);
    append(&Archived(scene), record);
    end(record);
}

fn begin(summary: &Summary, record: &mut Vec<u8>) {
    record.clear();
    record.resize(PREFIX, 0);
    append(summary, record);
}

fn append(value: &impl Serialize, record: &mut Vec<u8>) {
    postcard::to_io(value, record).expect("every list knows its length");
}

fn end(record: &mut [u8]) {
    let length = (record.len() - PREFIX) as u64;
    record[..PREFIX].copy_from_slice(&length.to_le_bytes());
}

pub fn decode_scene(record: &[u8]) -> Result<Scene> {
    let mut input = Input::from_bytes(Summary::decode(record)?.1);
    FiledScene::read(&mut input).map_err(damaged)?.validated().map_err(damaged)
}

pub fn decode(id: StructureId, record: &[u8]) -> Result<Structure> {
    let has_room = memory::has_room_for(record.len() / size_of::<Point>(), Work::Copy);
    errors::STORE_FULL.unless(has_room, format_args!("no memory is left"))?;
    let (summary, mut rest) = Summary::decode(record)?;
    let next = || {
        let element = (!rest.is_empty()).then(|| take_valid_element(&mut rest))?;
        Some(element.and_then(|element| store::require_room().map(|()| element)))
    };
    let structure: Structure = std::iter::from_fn(next).collect::<Result<_>>()?;
    errors::archive::DAMAGED.unless(summary == Summary::of(id, Some(&structure)), id)?;
    Ok(structure)
}

#[inline]
fn take_valid_element(bytes: &mut &[u8]) -> Result<Element> {
    let element = take_element(bytes)?;
    element.validate().map_err(damaged)?;
    Ok(element)
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    errors::archive::DAMAGED.about(cause)
}
