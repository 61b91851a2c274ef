//! The choice device whose alternatives are the buttons of the mouse.

use super::{Control, Response};
use crate::input::echo::Sketch;
use crate::input::{Action, Scene, Setup};
use phigs_window::{Button, Event, Key};

pub struct Buttons {
    chosen: Option<i32>,
    held: Option<Button>,
}

impl Buttons {
    pub fn new(setup: &Setup) -> Self {
        Self { chosen: setup.initial.chosen(), held: None }
    }
}

impl Control for Buttons {
    fn action(&self) -> Action {
        Action::Choose(self.chosen)
    }

    fn set(&mut self, action: Action) {
        if let Action::Choose(chosen) = action {
            self.chosen = chosen;
        }
    }

    /// It triggers on release, together with a locator or pick.
    fn point(&mut self, event: Event, _scene: &Scene) -> Response {
        match event {
            Event::Pressed { button, .. } => {
                (self.held, self.chosen) = (Some(button), Some(button as i32))
            }
            Event::Released { button, .. } => {
                return Response::triggered_if(self.held.take_if(|held| *held == button).is_some());
            }
            _ => {}
        }
        Response::Quiet
    }

    fn key(&mut self, key: Key, _scene: &Scene) -> Response {
        let Key::Character(digit @ '1'..='3') = key else { return Response::Quiet };
        self.chosen = Some(i32::from(digit as u8 - b'0'));
        Response::Triggered
    }

    fn uses(&self, _button: Button) -> bool {
        true
    }

    fn sketches(&self, _scene: &Scene, _has_focus: bool) -> Vec<Sketch> {
        Vec::new()
    }
}
