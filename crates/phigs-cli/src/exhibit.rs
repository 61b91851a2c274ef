//! Structures made ready to be looked at. Their camera and lights are chosen here, and so are
//! their colours unless they come with a scene.

use crate::Outcome;
use nalgebra::Vector3;
use phigs_core::workstation::Settings;
use phigs_geometry::viewpoint::{Camera, Motion};
use phigs_geometry::{Bounds, Point};
use phigs_model::*;
use phigs_raster::{DrawCommand, Picture};
use phigs_scene::archive::{Scene, Stratum};
use phigs_scene::store::Store;
use phigs_scene::traverse::{Compiler, DisplayList, Item, Layer, Pipe, extent::world_extent};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

/// Azimuth and elevation, in degrees, for a scene that is not flat.
const THREE_QUARTERS: [f32; 2] = [30.0, 20.0];
const FIELD_OF_VIEW: f32 = 30.0;

/// How much of the picture a fitted scene spans.
const FILL: f32 = 0.92;

/// A scene that reaches less far than this is a point, or a line seen from its end.
const LEAST_REACH: f32 = 1e-3;

/// Indices that an archive is unlikely to switch off.
const AMBIENT_LIGHT: i32 = 30_001;
const HEADLIGHT: i32 = 30_002;

/// A name that everything inherits, as a filter lets through only what has one.
pub const PICKABLE: i32 = i32::MAX;

/// Indices past the predefined colours, up to this one, get colours that tell them apart.
const LAST_COLOUR: i32 = 4095;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Up {
    X,
    Y,
    Z,
}

#[derive(clap::Args)]
pub struct Choices {
    /// An archive or a scene.
    pub archive: PathBuf,
    /// A structure to draw, with its network. May be given more than once [default: those that were
    /// posted, or else those that no other refers to]
    #[arg(long, short, value_name = "ID", allow_negative_numbers = true)]
    structure: Vec<StructureId>,
    /// In pixels, or such as 86mm@600dpi [default: the size in the settings, or 1024x1024]
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    pub size: Option<String>,
    /// Degrees round the vertical, from the front towards the right [default: 30, or 0 if flat]
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    azimuth: Option<f32>,
    /// Degrees above the horizon [default: 20, or 0 if flat]
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    elevation: Option<f32>,
    /// Where to look from, in place of fitting the scene.
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["azimuth", "elevation"])]
    eye: Option<Point>,
    /// What to look at [default: the middle of the scene]
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true)]
    #[arg(requires = "eye")]
    target: Option<Point>,
    /// The axis that points up.
    #[arg(long, value_enum, default_value_t = Up::Y)]
    up: Up,
    /// How many times larger to show it.
    #[arg(long, default_value_t = 1.0)]
    zoom: f32,
    /// Projects without perspective.
    #[arg(long)]
    parallel: bool,
    /// Red, green and blue from 0 to 1. On a light background, colour 1 is black.
    #[arg(long, value_name = "R,G,B", value_parser = point)]
    background: Option<Point>,
    /// Smooths the edges in pixel pictures, even if a setting or a scene turns that off.
    #[arg(long)]
    antialias: bool,
    /// Adds no lights or reflectance.
    #[arg(long)]
    unlit: bool,
}

impl Choices {
    /// Whether any of them puts a camera of ours in place of a scene's own views.
    pub fn needs_camera(&self) -> bool {
        (self.azimuth, self.elevation, self.eye, self.zoom) != (None, None, None, 1.0)
            || !self.structure.is_empty()
            || self.up != Up::Y
            || self.parallel
            || self.unlit
    }

    /// `None` if neither the option nor a setting gives one.
    pub fn size(&self, settings: &Settings) -> Outcome<Option<[u32; 2]>> {
        let text = self.size.as_ref();
        text.map_or(Ok(settings.size), |text| Ok(as_setting("--size", "sz", text)?.size))
    }

    pub fn background(&self, settings: &Settings) -> Option<[f32; 3]> {
        self.background.or(settings.background)
    }

    /// `None` if neither the option nor a setting says.
    pub fn antialiasing(&self, settings: &Settings) -> Option<bool> {
        self.antialias.then_some(true).or(settings.antialiased)
    }
}

fn point(text: &str) -> std::result::Result<Point, &'static str> {
    let number = |word: &str| word.trim().parse().ok().filter(|value: &f32| value.is_finite());
    let numbers: Option<Vec<f32>> = text.split(',').map(number).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or("three numbers are needed, with commas")
}

pub fn require(store: &Store, structures: &[StructureId]) -> Outcome {
    match structures.iter().find(|&&id| store.get(id).is_none()) {
        Some(id) => Err(format!("the archive has no structure {id}").into()),
        None => Ok(()),
    }
}

/// What the directive `code` makes of an option's value.
pub fn as_setting(option: &str, code: &str, value: &str) -> Outcome<Settings> {
    let mut configuration = phigs_core::workstation::Configuration::default();
    let refused = |error: Error| error.detail().replace(&format!("%{code}"), option);
    configuration.set(0, code.as_bytes(), value.as_bytes()).map_err(refused)?;
    Ok(configuration.common().clone())
}

pub struct Exhibit {
    list: Arc<DisplayList>,
    tables: Tables,
    antialiased: bool,
    pub size: [u32; 2],
    pub perspective: bool,
    /// The camera that the options ask for, before it is fitted closely or zoomed.
    pub camera: Camera,
    is_fitted: bool,
    zoom: f32,
}

impl Exhibit {
    pub fn new(
        mut store: Store,
        scene: Option<&Scene>,
        choices: &Choices,
        settings: &Settings,
    ) -> Outcome<Self> {
        let size = choices.size(settings)?.unwrap_or(settings.picture_size());
        let strata = scene.into_iter().flat_map(|scene| &scene.strata);
        let postings = strata.filter_map(|stratum| match stratum {
            Stratum::Postings { roots, tables, .. } => Some((roots, tables)),
            _ => None,
        });
        require(&store, &choices.structure)?;
        let mut roots = choices.structure.clone();
        if roots.is_empty() {
            let mut seen = BTreeSet::new();
            roots.extend(postings.clone().flat_map(|it| it.0).filter(|&&id| seen.insert(id)));
        }
        if roots.is_empty() {
            roots.extend(store.roots());
            roots.sort_unstable();
        }
        let mut tables = match postings.clone().next_back() {
            Some((_, tables)) => Tables::clone(tables),
            None => distinct_colours(),
        };
        (tables.views, tables.hlhsr_mode) = (Table::from_iter([(0, View::default())]), 1);
        choices.background(settings).into_iter().for_each(|rgb| set_background(&mut tables, rgb));
        let mut compiler = Compiler::default();
        compiler.use_caps(settings.caps);
        let mut list = traversed(&mut store, &mut compiler, &roots, Vec::new())?;
        let extent = world_extent(&list.items, &tables, None);
        let [width, height, depth] = extent.size();
        // A drawing in one plane has its own order of painting, and its own colours.
        let is_flat = extent.is_empty() || depth <= 1e-6 * width.max(height);
        if !is_flat {
            list = traversed(&mut store, &mut compiler, &roots, solid_look(!choices.unlit))?;
        }
        if !is_flat && !choices.unlit {
            // Ours stand in for any that the structures switch on. Both together would burn out.
            let ambient = Light { colour: Colour::rgb([0.3; 3]), source: LightSource::Ambient };
            tables.lights = Table::from_iter([(AMBIENT_LIGHT, ambient)]);
        }
        let extent = if extent.is_empty() { Bounds::UNIT } else { extent };
        let is_head_on =
            is_flat && (choices.azimuth, choices.elevation, choices.eye) == (None, None, None);
        let camera = camera(choices, &extent, is_flat)
            .filter(|it| it.moved(Motion::Zoom(choices.zoom)).is_some());
        Ok(Self {
            list: Arc::new(list),
            tables,
            antialiased: choices.antialiasing(settings).unwrap_or(true),
            size,
            perspective: !(choices.parallel || is_head_on),
            camera: camera
                .ok_or("the view is degenerate: check --eye, --target, --up and --zoom")?,
            is_fitted: choices.eye.is_none(),
            zoom: choices.zoom,
        })
    }

    /// The part of normalized projection coordinates that the picture shows.
    fn viewport(&self) -> Bounds {
        let [width, height] =
            self.size.map(|side| side as f32 / self.size[0].max(self.size[1]) as f32);
        Bounds { min: [0.0; 3], max: [width, height, 1.0] }
    }

    /// The share of the picture that the scene reaches over, from its middle.
    fn reach(&self, camera: &Camera) -> f32 {
        let viewport = self.viewport();
        let Some([orientation, mapping]) = camera.matrices(self.perspective, &viewport) else {
            return 1.0;
        };
        let to_npc = mapping * orientation;
        let seen = |item: &Item| Item { to_world: to_npc * item.to_world, ..item.clone() };
        let Bounds { min, max } =
            world_extent(&Vec::from_iter(self.list.items.iter().map(seen)), &self.tables, None);
        let reach = |at: Point, axis: usize| (2.0 * at[axis] / viewport.max[axis] - 1.0).abs();
        [reach(min, 0), reach(min, 1), reach(max, 0), reach(max, 1)].into_iter().fold(0.0, f32::max)
    }

    /// Narrows the cameras' lenses alike, until the scene just stays in view of them all.
    pub fn frame(&self, cameras: &mut [Camera]) {
        let reach = cameras.iter().map(|camera| self.reach(camera)).fold(0.0, f32::max);
        let share = if self.is_fitted && (LEAST_REACH..f32::MAX).contains(&reach) {
            reach / FILL
        } else {
            1.0
        };
        for camera in cameras {
            camera.angle = 2.0 * ((camera.angle / 2.0).tan() * share / self.zoom).atan();
        }
    }

    pub fn layer(&self, camera: &Camera) -> Outcome<Layer> {
        let (mut tables, viewport) = (self.tables.clone(), self.viewport());
        let matrices = camera.matrices(self.perspective, &viewport);
        let [orientation, mapping] = matrices.ok_or("the view is degenerate")?;
        // Every other view index falls back to this one.
        tables
            .views
            .set(0, View { orientation, mapping, clip_limits: viewport, ..View::default() });
        tables.transformation = WorkstationTransformation {
            window: viewport,
            ..WorkstationTransformation::whole_display(self.size)
        };
        // From above the viewer's left shoulder, which tells the faces of a box apart.
        let direction =
            orientation.transpose().transform_vector(&Vector3::new(0.3, -0.5, -1.0)).into();
        let source = LightSource::Directional { direction };
        tables.lights.set(HEADLIGHT, Light { colour: Colour::rgb([0.7; 3]), source });
        Ok(Layer { list: self.list.clone(), tables: Arc::new(tables) })
    }

    pub fn picture(&self, camera: &Camera) -> Outcome<Picture> {
        Ok(Picture {
            antialiased: self.antialiased,
            commands: vec![DrawCommand::Layer(self.layer(camera)?)],
            ..Picture::blank(self.size, self.tables.rgba(Colour::Index(0)))
        })
    }
}

pub fn set_background(tables: &mut Tables, background: [f32; 3]) {
    tables.colours.set(0, Colour::rgb(background.map(|component| component.clamp(0.0, 1.0))));
    if background.iter().sum::<f32>() > 1.5 {
        tables.colours.set(1, Colour::rgb([0.0; 3]));
    }
}

fn distinct_colours() -> Tables {
    let mut tables = Tables::predefined([1; 2]);
    for index in tables.colours.len() as i32..=LAST_COLOUR {
        // Steps of the golden ratio keep neighbouring hues far apart.
        let hue = (index as f32 * 0.618_034).fract();
        tables.colours.set(index, Colour::Direct(ColourModel::Hsv, [hue, 0.65, 0.95, 1.0]));
    }
    tables
}

/// What a three-dimensional scene inherits. Its own elements override it.
fn solid_look(lit: bool) -> Vec<Element> {
    let mut elements = vec![Control::HlhsrIdentifier(1).into()];
    if lit {
        let lights =
            LightState { activate: vec![AMBIENT_LIGHT, HEADLIGHT], deactivate: Vec::new() };
        elements.push(Control::LightState(Arc::new(lights)).into());
        let sides = [Side::Front, Side::Back];
        elements
            .extend(sides.map(|side| {
                Element::from(Attribute::ReflectanceModel(side, reflectance::DIFFUSE))
            }));
    }
    elements
}

/// The networks of `roots`, which inherit from `first` and can all be picked.
pub fn traversed(
    store: &mut Store,
    compiler: &mut Compiler,
    roots: &[StructureId],
    first: Vec<Element>,
) -> Result<DisplayList> {
    let mut pipe = Pipe::default();
    let controls = [Control::AddNames([PICKABLE].into())]
        .into_iter()
        .chain(roots.iter().copied().map(Control::Execute));
    let mut elements = first.into_iter().chain(controls.map(Element::from));
    elements.try_for_each(|element| pipe.send(element, store, compiler))?;
    Ok(pipe.take())
}

fn camera(choices: &Choices, extent: &Bounds, is_flat: bool) -> Option<Camera> {
    let (up, front) = match choices.up {
        Up::X => ([1.0, 0.0, 0.0], [0.0, 0.0, 1.0]),
        Up::Y => ([0.0, 1.0, 0.0], [0.0, 0.0, 1.0]),
        Up::Z => ([0.0, 0.0, 1.0], [0.0, -1.0, 0.0]),
    };
    let [azimuth, elevation] = if is_flat && front[2] != 0.0 { [0.0; 2] } else { THREE_QUARTERS };
    let turn = [choices.azimuth.unwrap_or(azimuth), choices.elevation.unwrap_or(elevation)];
    let ahead = Camera::look_at(front, [0.0; 3], up, FIELD_OF_VIEW.to_radians())?;
    let fitted =
        ahead.moved(Motion::Orbit(turn.map(|degrees| -degrees.to_radians())))?.fitted(extent)?;
    let eye = choices.eye.unwrap_or(fitted.eye);
    Camera { eye, target: choices.target.unwrap_or(fitted.target), ..fitted }.checked()
}
