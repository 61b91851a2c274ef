//! The string device: one line of text to edit.

use super::{Control, Response};
use crate::input::echo::{Canvas, Rect, Sketch, lettering, theme};
use crate::input::{Action, Class, Scene, Setup};
use phigs_window::{Button, Event, Key};
use std::sync::Arc;

/// In units.
const PROMPT: f32 = 22.0;

pub struct Field {
    setup: Arc<Setup>,
    text: Vec<u8>,
    /// How many bytes come before it.
    cursor: usize,
    frame: Option<Rect>,
}

impl Field {
    pub fn new(setup: Arc<Setup>) -> Self {
        let mut field = Self { setup, text: Vec::new(), cursor: 0, frame: None };
        field.reported();
        field
    }

    /// Whether the buffer had room for it.
    fn insert(&mut self, letter: char) -> bool {
        let (size, _) = self.setup.buffer(Class::String).unwrap_or_default();
        let fits = self.text.len() + letter.len_utf8() <= size;
        if fits {
            self.text.splice(self.cursor..self.cursor, letter.to_string().into_bytes());
            self.cursor += letter.len_utf8();
        }
        fits
    }

    fn prompt_height(&self) -> f32 {
        if self.setup.prompt().is_empty() { 0.0 } else { PROMPT }
    }

    /// The row of the prompt, and the rest.
    fn parts(&self, scene: &Scene) -> Option<[Rect; 2]> {
        Some(self.frame?.split_top((self.prompt_height() * theme::unit(scene)).round()))
    }

    /// Where the text goes, the height of its letters in pixels, and the part that is in view.
    fn view(&self, scene: &Scene) -> Option<(Rect, f32, std::ops::Range<usize>)> {
        let unit = theme::unit(scene);
        let (line, height) = (
            self.parts(scene)?[1].inset_by([2.0 * theme::PADDING * unit, 0.0]),
            (theme::LETTER * unit).round(),
        );
        let room = line.size()[0] / height;
        let before = Vec::from_iter(lettering::split(&self.text[..self.cursor]));
        let first = self.cursor - lettering::count_fitting(before.into_iter().rev(), room - 1.0);
        Some((
            line,
            height,
            first..first + lettering::count_fitting(lettering::split(&self.text[first..]), room),
        ))
    }
}

impl Control for Field {
    fn action(&self) -> Action {
        Action::Type(self.text.clone())
    }

    fn set(&mut self, action: Action) {
        match action {
            Action::Type(text) => (self.cursor, self.text) = (text.len(), text),
            _ => self.reported(),
        }
    }

    fn reported(&mut self) {
        self.text = self.setup.initial.text().to_vec();
        // The program counts bytes, and may name one in the middle of a character.
        let (_, wanted) = self.setup.buffer(Class::String).unwrap_or_default();
        let sizes = lettering::split(&self.text).map(<[u8]>::len);
        self.cursor = sizes.fold(0, |end, size| if end < wanted { end + size } else { end });
    }

    fn point(&mut self, event: Event, scene: &Scene) -> Response {
        if let Event::Pressed { at, button: Button::Left, .. } = event
            && let Some((line, height, shown)) = self.view(scene)
        {
            // Nearer the far side of an average letter counts as past it.
            let reach = (at[0] - line.min[0]) / height + 0.4;
            self.cursor =
                shown.start + lettering::count_fitting(lettering::split(&self.text[shown]), reach);
        }
        Response::Quiet
    }

    fn key(&mut self, key: Key, _scene: &Scene) -> Response {
        let Self { text, cursor, .. } = self;
        let before = lettering::split(&text[..*cursor]).last().map_or(0, <[u8]>::len);
        let after = lettering::split(&text[*cursor..]).next().map_or(0, <[u8]>::len);
        match key {
            Key::Character(letter) => _ = self.insert(letter),
            Key::Backspace if *cursor > 0 => {
                *cursor -= before;
                text.drain(*cursor..*cursor + before);
            }
            Key::Delete | Key::Control('d') => _ = text.drain(*cursor..*cursor + after),
            Key::Left | Key::Control('b') => *cursor -= before,
            Key::Right | Key::Control('f') => *cursor += after,
            Key::Home | Key::Control('a') => *cursor = 0,
            Key::End | Key::Control('e') => *cursor = text.len(),
            Key::Control('k') => text.truncate(*cursor),
            Key::Control('u') => (*text, *cursor) = (Vec::new(), 0),
            _ => {}
        }
        Response::triggered_if(key == Key::Enter)
    }

    /// The text becomes one line, and is cut short where the buffer is full.
    fn paste(&mut self, text: &str) {
        let letters = text.trim_end_matches(['\r', '\n']).chars().filter(|&letter| letter != '\r');
        let letters = letters.map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        letters.filter(|letter| !letter.is_control()).all(|letter| self.insert(letter));
    }

    fn fit(&mut self, [width, _]: [f32; 2], scene: &Scene) -> Option<[f32; 2]> {
        const NARROWEST: f32 = 120.0;
        let unit = theme::unit(scene);
        let prompt = (lettering::width(self.setup.prompt()) + 1.0) * theme::LETTER;
        let least = NARROWEST.max(prompt + 4.0 * theme::PADDING);
        let height = self.prompt_height() + theme::ROW + 2.0 * theme::PADDING;
        Some([width.max(least * unit), height * unit])
    }

    fn place(&mut self, frame: Rect) {
        self.frame = Some(frame);
    }

    fn frame(&self) -> Option<Rect> {
        self.frame
    }

    fn sketches(&self, scene: &Scene, has_focus: bool) -> Vec<Sketch> {
        let (Some(frame), Some([prompt, well]), Some((line, height, shown))) =
            (self.frame, self.parts(scene), self.view(scene))
        else {
            return Vec::new();
        };
        let mut canvas = Canvas::panel(frame, scene, has_focus);
        let padding = theme::PADDING * canvas.unit;
        let prompt = prompt.split_top(padding)[1].inset_by([2.0 * padding, 0.0]);
        canvas.text(self.setup.prompt(), prompt, 0.0, theme::LETTER, theme::MUTED);
        canvas.rounded(
            well.inset((theme::PADDING - 1.0) * canvas.unit),
            theme::RADIUS - 1.0,
            theme::WELL,
        );
        let x =
            (line.min[0] + lettering::width(&self.text[shown.start..self.cursor]) * height).round();
        canvas.text(&self.text[shown], line, 0.0, theme::LETTER, theme::TEXT);
        let [bottom, top] = [-0.75, 0.75].map(|reach| line.centre()[1] + reach * height);
        canvas.line(&[[x, bottom], [x, top]], 2.0, theme::ACCENT);
        vec![canvas.into()]
    }
}
