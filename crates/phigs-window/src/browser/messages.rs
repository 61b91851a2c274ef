//! What the page and the server say to each other, in JSON. `page/messages.d.ts` has the same types.

use super::hub::PaneId;
use crate::{Button, Event, Key, Modifiers, event::MAX_PASTE_BYTES};
use phigs_geometry::Point2;
use serde::{Deserialize, Serialize};

/// Room for the longest paste, with every character escaped.
pub(super) const MAX_MESSAGE_BYTES: usize = 2 * MAX_PASTE_BYTES;

/// A larger pane is drawn at this size, and the page stretches it. A 5K monitor fits.
const MAX_SIDE: f32 = 8192.0;
const MAX_PIXELS: f32 = 4096.0 * 4096.0;

const DENSITIES: [f32; 2] = [0.25, 8.0];

/// How many widths or heights of its pane a drag can go beyond it.
const REACH: f32 = 16.0;

const MAX_WHEEL_STEPS: i32 = 16;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum News {
    Panes {
        panes: Vec<Caption>,
    },
    /// It follows the areas' runs, compressed.
    Picture {
        pane: PaneId,
        size: [usize; 2],
        areas: Vec<[usize; 4]>,
    },
    /// It follows the file's bytes.
    File {
        name: String,
    },
    Ended,
    /// There are too many tabs.
    Full,
}

#[derive(Clone, PartialEq, Serialize)]
pub(super) struct Caption {
    pub id: PaneId,
    pub title: String,
    pub message: String,
    pub open: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PageMessage {
    /// A picture has been drawn, so there is room for another.
    Drawn,
    Pane(PaneId, Input),
}

/// Places are fractions of the picture from its upper left corner, which hold at any size.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// The pane's size in device pixels, and their density.
    Size([u32; 2], f32),
    Exposed,
    Entered(Point2),
    Left,
    Moved(Point2),
    Pressed(Point2, Button, Modifiers),
    Released(Point2, Button),
    Scrolled(Point2, i32, Modifiers),
    /// A character, or the name that browsers have for a key.
    Key(String, Modifiers),
    Paste(String),
    Break,
}

/// Reads a message from a browser, which may be anything at all.
pub fn parse_page_message(bytes: &[u8]) -> Result<PageMessage, serde_json::Error> {
    serde_json::from_slice(bytes)
}

impl Input {
    /// The size and density that the window is to take, within the limits.
    pub fn fit(&self) -> Option<([u32; 2], f32)> {
        let Self::Size(size, density) = *self else { return None };
        let [width, height] = size.map(|side| side.max(1) as f32);
        let scale = (MAX_PIXELS / (width * height)).sqrt().min(MAX_SIDE / width.max(height));
        let scale = scale.min(1.0);
        let size = [width, height].map(|side| ((side * scale) as u32).max(1));
        Some((size, (density * scale).clamp(DENSITIES[0], DENSITIES[1])))
    }

    /// What it comes to in a window of `size` pixels.
    pub fn event(self, size: [u32; 2]) -> Option<Event> {
        let [width, height] = size.map(|side| side as f32);
        let pixels = |place: Point2| {
            let [x, y] = place.map(|share| share.clamp(-REACH, 1.0 + REACH));
            [x * width, (1.0 - y) * height]
        };
        Some(match self {
            Self::Size(..) => return None,
            Self::Exposed => Event::Exposed,
            Self::Entered(at) => Event::Entered(pixels(at)),
            Self::Left => Event::Left,
            Self::Moved(at) => Event::Moved(pixels(at)),
            Self::Pressed(at, button, modifiers) => {
                Event::Pressed { at: pixels(at), button, modifiers }
            }
            Self::Released(at, button) => Event::Released { at: pixels(at), button },
            Self::Scrolled(at, steps, modifiers) => {
                let steps = steps.clamp(-MAX_WHEEL_STEPS, MAX_WHEEL_STEPS);
                Event::Scrolled { at: pixels(at), steps, modifiers }
            }
            Self::Key(name, modifiers) => match name.parse::<char>() {
                Ok(letter) => Event::Key(Key::of_character(letter, modifiers)?, modifiers),
                Err(_) => Event::Key(named_key(&name, modifiers)?, modifiers),
            },
            Self::Paste(mut text) => {
                text.truncate(text.floor_char_boundary(MAX_PASTE_BYTES));
                Event::Paste(text)
            }
            Self::Break => Event::CloseAsked,
        })
    }
}

fn named_key(name: &str, modifiers: Modifiers) -> Option<Key> {
    Some(match name {
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" if modifiers.shift => Key::BackTab,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Insert" => Key::Insert,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        _ => Key::Function(name.strip_prefix('F')?.parse().ok().filter(|n| (1..=32).contains(n))?),
    })
}
