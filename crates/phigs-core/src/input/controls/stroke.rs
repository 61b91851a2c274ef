//! The stroke: a drag draws one and ends it; clicks add a point each, until Enter.

use super::{Control, Pointer, Response, pointer::MARGIN};
use crate::input::echo::{Canvas, Rect, Sketch, theme};
use crate::input::{Action, Class, DeviceState, Scene};
use phigs_geometry::Point2;
use phigs_window::{Button, Event, Key};
use std::time::Instant;

/// A hand that shakes by fewer pixels than this has made a click.
const STEADY: f32 = 4.0;

pub struct Stroke {
    state: DeviceState,
    pointer: Pointer,
    /// `None` until the initial stroke is edited.
    added: Option<Vec<Point2>>,
    last_added: Instant,
    is_dragging: bool,
}

impl Stroke {
    pub fn new(state: DeviceState, pointer: Pointer) -> Self {
        Self { state, pointer, added: None, last_added: Instant::now(), is_dragging: false }
    }

    fn last(&self) -> Option<Point2> {
        self.added.as_ref()?.last().copied()
    }

    fn add(&mut self, scene: &Scene) {
        let (size, position) = self.state.setup.buffer(Class::Stroke).unwrap_or_default();
        let kept = position.min(self.state.setup.initial.points().len());
        let (place, added) = (self.pointer.place, self.added.get_or_insert_default());
        if kept + added.len() < size && added.last() != Some(&place) && scene.npc(place).is_some() {
            added.push(place);
            self.last_added = Instant::now();
        }
    }

    /// Whether the pointer has gone far enough, in time and along some axis, for another point.
    fn is_due(&self, last: Point2, scene: &Scene) -> bool {
        let [x, y, _, seconds] = self.state.setup.intervals().unwrap_or_default();
        let is_far = scene.locate(&[last, self.pointer.place], 0.0, 0.0).is_some_and(|pair| {
            let step = |axis: usize| (pair.points()[1][axis] - pair.points()[0][axis]).abs();
            step(0) >= x || step(1) >= y
        });
        is_far && self.last_added.elapsed().as_secs_f32() >= seconds
    }
}

impl Control for Stroke {
    fn action(&self) -> Action {
        self.added.clone().map_or(Action::Untouched, Action::Trace)
    }

    fn set(&mut self, action: Action) {
        self.added = if let Action::Trace(places) = action { Some(places) } else { None };
    }

    fn reported(&mut self) {
        self.added = None;
    }

    fn point(&mut self, event: Event, scene: &Scene) -> Response {
        let was_held = self.pointer.held.is_some();
        let is_released = self.pointer.follow(event.clone(), scene);
        match (event, self.last()) {
            (Event::Pressed { .. }, _) if !was_held && self.pointer.held.is_some() => {
                self.is_dragging = false;
                self.add(scene);
            }
            (Event::Pressed { button: Button::Middle, .. }, Some(_)) => return Response::Triggered,
            (Event::Moved(_), Some(last)) if was_held => {
                let ([x0, y0], [x1, y1]) = (scene.pixels(last), scene.pixels(self.pointer.place));
                self.is_dragging |= (x1 - x0).hypot(y1 - y0) >= STEADY;
                if self.is_dragging && self.is_due(last, scene) {
                    self.add(scene);
                }
            }
            _ if is_released && self.is_dragging => {
                self.add(scene);
                return Response::Triggered;
            }
            _ => {}
        }
        Response::Quiet
    }

    fn key(&mut self, key: Key, scene: &Scene) -> Response {
        match key {
            Key::Character(' ') => self.add(scene),
            Key::Backspace => _ = self.added.get_or_insert_default().pop(),
            Key::Delete => self.added = Some(Vec::new()),
            _ => _ = self.pointer.nudge(key, scene),
        }
        Response::triggered_if(key == Key::Enter)
    }

    fn uses(&self, button: Button) -> bool {
        self.pointer.uses(button)
    }

    fn sketches(&self, scene: &Scene, _has_focus: bool) -> Vec<Sketch> {
        let (setup, unit) = (&*self.state.setup, theme::unit(scene));
        let places = match &self.added {
            Some(added) => [&self.state.kept_places(scene)[..], added].concat(),
            None => scene.places_of(&setup.initial),
        };
        let points: Vec<_> = places.into_iter().map(|place| scene.pixels(place)).collect();
        let mut canvas = Canvas::new(Rect::around(&points).inset(-MARGIN * unit), scene);
        let attributes = setup.echo_attributes(Class::Stroke).unwrap_or_default();
        let is_plain = attributes.is_empty();
        canvas.set(attributes);
        match setup.echo_type {
            _ if is_plain => {
                canvas.outlined_line(&points);
                points
                    .first()
                    .into_iter()
                    .chain(points.last())
                    .for_each(|&end| canvas.disc(end, 3.0, theme::ACCENT));
            }
            3 => canvas.markers(&points),
            _ => canvas.polyline(&points),
        }
        let digits = (setup.echo_type == 2).then(|| self.pointer.readout(setup, 0.0, scene));
        [canvas.into(), self.pointer.ring(scene)].into_iter().chain(digits).collect()
    }
}
