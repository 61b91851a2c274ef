//! The choice device that shows a structure, and is worked by picking in it.

use super::{Control, Response};
use crate::input::echo::{Canvas, MARK, Rect, Sketch, theme, transparency};
use crate::input::{Action, Scene, Setup};
use phigs_geometry::{Bounds, Matrix, Point2};
use phigs_model::{Element, Filter, StructureId, Tables, View};
use phigs_scene::traverse::{Device, DisplayList};
use phigs_window::{Button, Event, Key, Overlay};
use std::sync::Arc;

/// What to traverse for a palette that shows `structure`, all of which is detectable.
pub fn palette_elements(structure: StructureId) -> [Element; 2] {
    [
        phigs_model::Control::AddNames([MARK].into()).into(),
        phigs_model::Control::Execute(structure).into(),
    ]
}

pub struct Palette {
    setup: Arc<Setup>,
    list: Arc<DisplayList>,
    chosen: Option<i32>,
    frame: Option<Rect>,
    /// The structure as a scene of its own, the size of the frame's inside.
    inside: Option<Scene>,
    is_held: bool,
}

impl Palette {
    pub fn new(setup: Arc<Setup>, list: Arc<DisplayList>) -> Self {
        Self {
            chosen: setup.initial.chosen(),
            setup,
            list,
            frame: None,
            inside: None,
            is_held: false,
        }
    }

    fn identifiers(&self) -> &[i32] {
        self.setup.palette().map_or(&[], |(_, identifiers)| identifiers)
    }

    fn origin(&self) -> Option<Point2> {
        let (centre, size) = (self.frame?.centre(), self.inside.as_ref()?.device.size);
        Some([0, 1].map(|axis| (centre[axis] - size[axis] as f32 / 2.0).round()))
    }

    fn alternative_at(&self, [x, y]: Point2) -> Option<i32> {
        let (inside, [left, bottom]) = (self.inside.as_ref()?, self.origin()?);
        let filter = Filter { inclusion: [MARK].into(), ..Filter::default() };
        let picked = inside.pick(inside.place([x - left, y - bottom]), &filter)?.path.pop()?;
        let index = self.identifiers().iter().position(|&listed| listed == picked.pick_identifier);
        index.map(|index| index as i32 + 1)
    }
}

impl Control for Palette {
    fn action(&self) -> Action {
        Action::Choose(self.chosen)
    }

    fn set(&mut self, action: Action) {
        if let Action::Choose(chosen) = action {
            self.chosen = chosen;
        }
    }

    fn point(&mut self, event: Event, _scene: &Scene) -> Response {
        match event {
            Event::Pressed { button: Button::Left, .. } => self.is_held = self.frame.is_some(),
            Event::Released { at, button: Button::Left } if std::mem::take(&mut self.is_held) => {
                self.chosen = self.alternative_at(at);
                return Response::Triggered;
            }
            _ => {}
        }
        Response::Quiet
    }

    fn key(&mut self, key: Key, _scene: &Scene) -> Response {
        let number = match key {
            Key::Character(digit @ '1'..='9') => digit as u8 - b'0',
            Key::Function(number) => number,
            _ => return Response::triggered_if(key == Key::Enter),
        };
        let exists = usize::from(number) <= self.identifiers().len();
        self.chosen = if exists { Some(number.into()) } else { self.chosen };
        Response::triggered_if(exists)
    }

    /// The unit square of the structure's coordinates is stretched over the echo area.
    fn fit(&mut self, area: [f32; 2], scene: &Scene) -> Option<[f32; 2]> {
        let margin = 2.0 * theme::PADDING * theme::unit(scene);
        let area = area.map(|side| side.max(4.0 * margin));
        let [width, height] = area.map(|side| (side - margin).round());
        let (size, space) =
            ([width as u32, height as u32], Bounds { min: [0.0; 3], max: [width, height, 1.0] });
        let mut tables = Tables::clone(&scene.views.tables);
        let mapping = Matrix::new_nonuniform_scaling(&space.max.into());
        tables.views =
            [(0, View { mapping, clip_limits: space, ..View::default() })].into_iter().collect();
        (tables.transformation.window, tables.transformation.viewport) = (space, space);
        let picture = Arc::new(transparency(size, self.list.clone(), tables));
        self.inside = Some(Scene {
            views: scene.views.clone(),
            picture,
            device: Device::fitting(size, size),
            density: scene.density,
        });
        Some(area)
    }

    fn place(&mut self, frame: Rect) {
        self.frame = Some(frame);
    }

    fn frame(&self) -> Option<Rect> {
        self.frame
    }

    fn sketches(&self, scene: &Scene, has_focus: bool) -> Vec<Sketch> {
        let (Some(frame), Some(inside), Some(origin)) = (self.frame, &self.inside, self.origin())
        else {
            return Vec::new();
        };
        let (origin, picture) = (origin.map(|at| at as i32), inside.picture.clone());
        let structure = Overlay { origin, size: inside.device.size, picture };
        vec![Canvas::panel(frame, scene, has_focus).into(), Sketch::Ready(structure)]
    }
}
