//! What `view` and `render` draw: a scene as its program showed it, or structures before a camera.

use crate::Outcome;
use crate::exhibit::{Choices, Exhibit, set_background, traversed};
use phigs_core::workstation::{Settings, fitted};
use phigs_model::{Colour, Element, Tables};
use phigs_raster::{Area, DrawCommand, MAX_SIDE, Picture};
use phigs_scene::archive::{self, Scene, Stratum};
use phigs_scene::store::Store;
use phigs_scene::traverse::{Compiler, Layer};
use std::sync::Arc;

pub enum Subject {
    Scene(Picture),
    Exhibit(Box<Exhibit>),
}

impl Subject {
    /// `needs_camera` says that some option beyond `choices` has no use for a scene's own views.
    pub fn load(choices: &Choices, settings: &Settings, needs_camera: bool) -> Outcome<Self> {
        let (mut store, scene) = archive::read_with_scene(&choices.archive)?;
        Ok(match scene {
            Some(scene) if !needs_camera && !choices.needs_camera() => {
                Self::Scene(picture(&scene, &mut store, choices, settings)?)
            }
            _ => Self::Exhibit(Exhibit::new(store, scene.as_ref(), choices, settings)?.into()),
        })
    }

    pub fn size(&self) -> [u32; 2] {
        match self {
            Self::Scene(picture) => picture.size,
            Self::Exhibit(exhibit) => exhibit.size,
        }
    }
}

/// A scene keeps its shape, and is as large as fits in any size that has been asked for.
fn picture(
    scene: &Scene,
    store: &mut Store,
    choices: &Choices,
    settings: &Settings,
) -> Outcome<Picture> {
    let room = choices.size(settings)?.unwrap_or(scene.size.map(|side| side.min(MAX_SIDE)));
    let size = fitted(scene.size, room);
    let [across, up] = [0, 1].map(|axis| size[axis] as f32 / scene.size[axis] as f32);
    let scale = across.min(up);
    let background = choices.background(settings);
    let adapted = |tables: &Tables| {
        let mut tables = tables.clone();
        tables.transformation.pixels_per_unit *= scale;
        background.into_iter().for_each(|rgb| set_background(&mut tables, rgb));
        Arc::new(tables)
    };
    let mut compiler = Compiler::default();
    compiler.use_caps(settings.caps);
    let commands = scene.strata.iter().map(|stratum| {
        Ok(match stratum {
            Stratum::Postings { roots, inherited, tables } => {
                let first = inherited.iter().cloned().map(Element::from).collect();
                let list = traversed(store, &mut compiler, roots, first)?.into();
                DrawCommand::Layer(Layer { list, tables: adapted(tables) })
            }
            Stratum::Sky(tables) => DrawCommand::Sky(adapted(tables)),
            &Stratum::Clear(corners, colour) => {
                let [min, max] = corners.map(|corner| corner.map(|at| (at * scale).round()));
                DrawCommand::Clear { area: Area { min, max }, colour }
            }
        })
    });
    let rgba = |rgb| Tables::predefined(size).rgba(Colour::rgb(rgb));
    Ok(Picture {
        antialiased: choices.antialiasing(settings).unwrap_or(scene.antialiased),
        commands: commands.collect::<Outcome<_>>()?,
        ..Picture::blank(size, background.map_or(scene.background, rgba))
    })
}
