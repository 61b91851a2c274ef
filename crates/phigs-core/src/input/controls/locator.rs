//! The locator: crosshairs, rubber bands and coordinates.

use super::pointer::{MARGIN, outlined};
use super::{Control, Pointer, Response};
use crate::input::echo::{Canvas, Rect, Sketch, theme};
use crate::input::{Action, Class, Scene, Setup};
use phigs_window::{Button, Event, Key};
use std::sync::Arc;

/// What a step of the wheel adds to the depth, in normalized projection coordinates.
const DEPTH_STEP: f32 = 1.0 / 64.0;

pub struct Locator {
    setup: Arc<Setup>,
    pointer: Pointer,
    depth: f32,
}

impl Locator {
    pub fn new(setup: Arc<Setup>, pointer: Pointer) -> Self {
        Self { setup, pointer, depth: 0.0 }
    }

    fn deepen(&mut self, steps: i32) {
        self.depth = (self.depth + steps as f32 * DEPTH_STEP).clamp(-1.0, 1.0);
        self.pointer.has_moved = true;
    }

    fn rubber_band(&self, scene: &Scene) -> Sketch {
        let anchor =
            scene.places_of(&self.setup.initial).into_iter().map(|place| scene.pixels(place));
        let ends: Vec<_> = anchor
            .map(|at| at.map(|at| at.floor() + 0.5))
            .chain([self.pointer.pixel(scene)])
            .collect();
        let span = Rect::around(&ends);
        let points = if self.setup.echo_type == 5 { span.outline() } else { ends };
        let mut canvas = Canvas::new(span.inset(-MARGIN * theme::unit(scene)), scene);
        let attributes = self.setup.echo_attributes(Class::Locator).unwrap_or_default();
        let is_plain = attributes.is_empty();
        canvas.set(attributes);
        match self.setup.echo_type {
            _ if is_plain => canvas.outlined_line(&points),
            5 if self.setup.is_filled() => canvas.area(&span.corners()),
            _ => canvas.polyline(&points),
        }
        canvas.into()
    }
}

impl Control for Locator {
    fn action(&self) -> Action {
        let moved = Action::Locate { at: self.pointer.place, depth: self.depth };
        if self.pointer.has_moved { moved } else { Action::Untouched }
    }

    fn set(&mut self, action: Action) {
        self.pointer.has_moved = false;
        if let Action::Locate { at, depth } = action {
            self.pointer.go_to(at);
            self.depth = depth;
        }
    }

    fn point(&mut self, event: Event, scene: &Scene) -> Response {
        if let Event::Scrolled { steps, .. } = event {
            self.deepen(steps);
        }
        Response::triggered_if(self.pointer.follow(event, scene))
    }

    fn key(&mut self, key: Key, scene: &Scene) -> Response {
        match key {
            Key::PageUp => self.deepen(1),
            Key::PageDown => self.deepen(-1),
            _ => _ = self.pointer.nudge(key, scene),
        }
        Response::triggered_if(matches!(key, Key::Enter | Key::Character(' ')))
    }

    fn uses(&self, button: Button) -> bool {
        self.pointer.uses(button)
    }

    fn sketches(&self, scene: &Scene, _has_focus: bool) -> Vec<Sketch> {
        let (at @ [x, y], reach) = (self.pointer.pixel(scene), 12.0 * theme::unit(scene));
        let [width, height] = Rect::of_window(scene).max;
        match self.setup.echo_type {
            2 => vec![
                outlined(&[[0.0, y], [width, y]], scene),
                outlined(&[[x, 0.0], [x, height]], scene),
            ],
            3 => vec![outlined(
                &[[x - reach, y], [x + reach, y], at, [x, y - reach], [x, y + reach]],
                scene,
            )],
            4 | 5 => vec![self.rubber_band(scene)],
            6 => {
                vec![self.pointer.ring(scene), self.pointer.readout(&self.setup, self.depth, scene)]
            }
            _ => vec![self.pointer.ring(scene)],
        }
    }
}
