//! The valuator: a slider or a dial, with its value in digits that can also be typed.

use super::{Control, Response};
use crate::input::echo::{Canvas, Rect, Sketch, arc, lettering, theme};
use crate::input::{Action, Scene, Setup};
use phigs_geometry::Point2;
use phigs_window::{Button, Event, Key};
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

/// In units.
const CAPTION: f32 = 18.0;
const LIMITS: f32 = 14.0;
const KNOB: f32 = 7.0;
const TRACK: f32 = 4.0;

/// A dial runs clockwise from its lower left to its lower right.
const DIAL_START: f32 = 1.25 * PI;
const DIAL_SWEEP: f32 = -1.5 * PI;

const LONGEST_NUMBER: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Level,
    Upright,
    Dial,
}

pub struct Slider {
    setup: Arc<Setup>,
    number: i32,
    range: [f64; 2],
    value: f32,
    /// A number that is being typed.
    typed: Vec<u8>,
    form: Form,
    frame: Option<Rect>,
    is_held: bool,
    /// Whether the value is one that no event has carried yet.
    is_news: bool,
}

impl Slider {
    pub fn new(setup: Arc<Setup>, number: i32) -> Self {
        let (range, value) =
            (setup.range().unwrap_or_default().map(f64::from), setup.initial.value());
        let (typed, form) = (Vec::new(), Form::Level);
        Self {
            setup,
            number,
            range,
            value,
            typed,
            form,
            frame: None,
            is_held: false,
            is_news: true,
        }
    }

    fn share(&self) -> f32 {
        let [low, high] = self.range;
        if high > low { ((f64::from(self.value) - low) / (high - low)) as f32 } else { 0.0 }
    }

    fn go_to(&mut self, value: f64) -> Response {
        let value = value.clamp(self.range[0], self.range[1]) as f32;
        self.typed.clear();
        self.is_news |= std::mem::replace(&mut self.value, value) != value;
        if self.is_news { Response::Sliding } else { Response::Quiet }
    }

    fn step(&mut self, hundredths: i32) -> Response {
        let [low, high] = self.range;
        self.go_to(f64::from(self.value) + (high - low) * f64::from(hundredths) / 100.0)
    }

    /// The row of captions, the room for the track, and the row of limits.
    fn parts(&self, frame: Rect, unit: f32) -> [Rect; 3] {
        let inside = frame.inset_by([1.5 * theme::PADDING * unit, (theme::PADDING - 2.0) * unit]);
        let rows = if self.form == Form::Upright { 2.0 } else { 1.0 };
        let [captions, rest] = inside.split_top(rows * CAPTION * unit);
        let [track, limits] = rest.split_top(rest.size()[1] - self.limits_height() * unit);
        [captions, track, limits]
    }

    /// Of the label or the longest number, with its margins, in units.
    fn caption_width(&self) -> f32 {
        let [label, format, ..] = self.setup.captions();
        let numbers =
            self.range.map(|limit| lettering::width(&lettering::number(limit as f32, format)));
        (numbers.into_iter().fold(lettering::width(label), f32::max) + 0.5) * theme::LETTER
            + 3.0 * theme::PADDING
    }

    fn limits_height(&self) -> f32 {
        let is_labelled = self.setup.captions()[2..].iter().any(|label| !label.is_empty());
        if is_labelled && self.form != Form::Upright { LIMITS } else { 0.0 }
    }

    /// The way that the knob goes from the low end to `share`.
    fn way(&self, room: Rect, share: f32, unit: f32) -> Vec<Point2> {
        let (ends, [x, y]) = (room.inset(KNOB * unit), room.centre().map(f32::round));
        let along = |axis: usize| ends.min[axis] + share * ends.size()[axis];
        match self.form {
            Form::Level => vec![[ends.min[0], y], [along(0), y]],
            Form::Upright => vec![[x, ends.min[1]], [x, along(1)]],
            Form::Dial => arc(
                [x, y],
                ends.size()[0].min(ends.size()[1]) / 2.0,
                DIAL_START,
                share * DIAL_SWEEP,
            ),
        }
    }

    fn drag(&mut self, at: Point2, scene: &Scene) -> Response {
        let (Some(frame), unit) = (self.frame, theme::unit(scene)) else { return Response::Quiet };
        let ends = self.parts(frame, unit)[1].inset(KNOB * unit);
        let along = |axis: usize| (at[axis].floor() - ends.min[axis]) / ends.size()[axis].max(1.0);
        let share = match self.form {
            Form::Level => along(0),
            Form::Upright => along(1),
            Form::Dial => {
                let angle = (at[1] - ends.centre()[1]).atan2(at[0] - ends.centre()[0]);
                let from_top = (PI / 2.0 - angle + PI).rem_euclid(TAU) - PI;
                0.5 - from_top / DIAL_SWEEP
            }
        };
        self.go_to(self.range[0] + f64::from(share) * (self.range[1] - self.range[0]))
    }
}

impl Control for Slider {
    fn action(&self) -> Action {
        Action::Slide(self.value)
    }

    fn set(&mut self, action: Action) {
        self.value =
            if let Action::Slide(value) = action { value } else { self.setup.initial.value() };
    }

    fn reported(&mut self) {
        self.is_news = false;
    }

    fn point(&mut self, event: Event, scene: &Scene) -> Response {
        match (event, self.frame) {
            (Event::Pressed { at, button: Button::Left, .. }, Some(frame)) => {
                // A click on the captions only takes the keyboard.
                self.is_held = at[1] < self.parts(frame, theme::unit(scene))[0].min[1];
                self.is_news |= self.is_held;
                if self.is_held { self.drag(at, scene) } else { Response::Quiet }
            }
            (Event::Moved(at), _) if self.is_held => self.drag(at, scene),
            (Event::Released { button: Button::Left, .. }, _)
                if std::mem::take(&mut self.is_held) =>
            {
                Response::triggered_if(self.is_news)
            }
            (Event::Scrolled { steps, .. }, Some(_)) => self.step(2 * steps),
            _ => Response::Quiet,
        }
    }

    fn key(&mut self, key: Key, _scene: &Scene) -> Response {
        match key {
            Key::Left | Key::Down => return self.step(-1),
            Key::Right | Key::Up => return self.step(1),
            Key::PageDown => return self.step(-10),
            Key::PageUp => return self.step(10),
            Key::Home => return self.go_to(self.range[0]),
            Key::End => return self.go_to(self.range[1]),
            Key::Character(letter @ ('0'..='9' | '.' | '-' | '+' | 'e' | 'E')) => {
                self.typed.extend((self.typed.len() < LONGEST_NUMBER).then_some(letter as u8));
            }
            Key::Backspace => _ = self.typed.pop(),
            Key::Enter if self.typed.is_empty() => return Response::Triggered,
            Key::Enter => {
                let typed = String::from_utf8_lossy(&self.typed).parse().ok();
                return Response::triggered_if(typed.map(|value| self.go_to(value)).is_some());
            }
            _ => {}
        }
        Response::Quiet
    }

    fn fit(&mut self, [width, height]: [f32; 2], scene: &Scene) -> Option<[f32; 2]> {
        let unit = theme::unit(scene);
        let is_round = width.min(height) >= (80.0 * unit).max(0.5 * width.max(height));
        self.form = match self.setup.echo_type {
            2 | -2 if is_round => Form::Dial,
            _ if height > 2.0 * width => Form::Upright,
            _ => Form::Level,
        };
        let within = |side: f32, least: f32, most: f32| side.clamp(least * unit, most * unit);
        Some(match self.form {
            Form::Level => [
                within(width, 150.0, 640.0),
                (CAPTION + 2.0 * KNOB + 12.0 + self.limits_height()) * unit,
            ],
            Form::Upright => [
                within(width.max(self.caption_width() * unit), 64.0, 160.0),
                within(height, 150.0, 640.0),
            ],
            Form::Dial => [within(width.min(height), 120.0, 240.0); 2],
        })
    }

    fn place(&mut self, frame: Rect) {
        self.frame = Some(frame);
    }

    fn frame(&self) -> Option<Rect> {
        self.frame
    }

    fn sketches(&self, scene: &Scene, has_focus: bool) -> Vec<Sketch> {
        let Some(frame) = self.frame else { return Vec::new() };
        let mut canvas = Canvas::panel(frame, scene, has_focus);
        let (unit, [label, format, low, high]) = (canvas.unit, self.setup.captions());
        let [captions, track, limits] = self.parts(frame, unit);
        let digits = match &self.typed[..] {
            [] => lettering::number(self.value, format),
            typed => [typed, b"_"].concat(),
        };
        let unnamed = format!("Valuator {}", self.number);
        let label = if label.is_empty() { unnamed.as_bytes() } else { label };
        let digits_width = (lettering::width(&digits) + 1.0) * theme::LETTER * unit;
        let ([for_label, for_digits], shares) = match self.form {
            Form::Level => (captions.split_left(captions.size()[0] - digits_width), [0.0, 1.0]),
            Form::Upright => (captions.split_top(CAPTION * unit), [0.5; 2]),
            Form::Dial => ([captions, track.inset_by([2.0 * KNOB * unit, 0.0])], [0.5; 2]),
        };
        canvas.text(label, for_label, shares[0], theme::LETTER, theme::MUTED);
        canvas.text(&digits, for_digits, shares[1], theme::LETTER, theme::TEXT);
        if self.limits_height() > 0.0 {
            let [left, right] = limits.split_left(limits.size()[0] / 2.0);
            canvas.text(low, left, 0.0, theme::SMALL_LETTER, theme::MUTED);
            canvas.text(high, right, 1.0, theme::SMALL_LETTER, theme::MUTED);
        }
        let done = self.way(track, self.share(), unit);
        canvas.line(&self.way(track, 1.0, unit), TRACK, theme::BORDER);
        canvas.line(&done, TRACK, theme::ACCENT);
        canvas.disc(
            done[done.len() - 1],
            KNOB,
            if self.is_held { theme::MUTED } else { theme::TEXT },
        );
        vec![canvas.into()]
    }
}
