//! The pick: holding the button shows what would be picked, and letting go picks it.

use super::{Control, Pointer, Response, pointer::outlined};
use crate::input::echo::{Rect, Sketch, highlight, theme};
use crate::input::{Action, DeviceState, Scene};
use phigs_window::{Button, Event, Key};

pub struct Picker {
    state: DeviceState,
    pointer: Pointer,
    /// Whether it was last moved with the keyboard, which has no button to hold.
    is_aiming: bool,
}

impl Picker {
    pub fn new(state: DeviceState, pointer: Pointer) -> Self {
        Self { state, pointer, is_aiming: false }
    }
}

impl Control for Picker {
    fn action(&self) -> Action {
        if self.pointer.has_moved { Action::Point(self.pointer.place) } else { Action::Untouched }
    }

    fn set(&mut self, action: Action) {
        self.pointer.has_moved = false;
        if let Action::Point(at) = action {
            self.pointer.go_to(at);
        }
    }

    fn state_changed(&mut self, state: DeviceState) {
        self.state = state;
    }

    fn point(&mut self, event: Event, scene: &Scene) -> Response {
        self.is_aiming &= !matches!(event, Event::Moved(_));
        Response::triggered_if(self.pointer.follow(event, scene))
    }

    fn key(&mut self, key: Key, scene: &Scene) -> Response {
        self.is_aiming = self.pointer.nudge(key, scene);
        Response::triggered_if(matches!(key, Key::Enter | Key::Character(' ')))
    }

    fn uses(&self, button: Button) -> bool {
        self.pointer.uses(button)
    }

    fn sketches(&self, scene: &Scene, _has_focus: bool) -> Vec<Sketch> {
        let is_shown = self.is_aiming || self.pointer.held.is_some();
        let pick = is_shown.then(|| scene.pick(self.pointer.place, &self.state.filter)).flatten();
        let lit =
            pick.map(|pick| highlight::of_pick(&pick.path, self.state.setup.echo_type, scene));
        let aperture = Rect::around(&[self.pointer.pixel(scene)]).inset(-5.0 * theme::unit(scene));
        lit.into_iter()
            .chain(self.pointer.has_moved.then(|| outlined(&aperture.outline(), scene)))
            .collect()
    }
}
