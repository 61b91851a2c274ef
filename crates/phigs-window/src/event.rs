//! What the operator and the window system do to a window.

use phigs_geometry::Point2;
use serde::Deserialize;

/// What is pasted is cut off here, which leaves enough to fill any string device.
pub(crate) const MAX_PASTE_BYTES: usize = 16 << 10;

/// Positions are in pixels from the window's lower left corner.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Point2),
    Pressed {
        at: Point2,
        button: Button,
        modifiers: Modifiers,
    },
    Released {
        at: Point2,
        button: Button,
    },
    /// Steps of the wheel, positive away from the operator.
    Scrolled {
        at: Point2,
        steps: i32,
        modifiers: Modifiers,
    },
    Key(Key, Modifiers),
    /// Text from the clipboard. The keys that asked for it are not reported.
    Paste(String),
    Exposed,
    Resized([u32; 2]),
    Entered(Point2),
    Left,
    /// The window manager's close button.
    CloseAsked,
    /// The server or the window is gone. No event follows.
    Lost,
}

/// The modifier keys that are down. A drag keeps those of its press.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Modifiers {
    /// Also a Mac's Command key.
    pub control: bool,
    pub alt: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Button {
    Left = 1,
    Middle = 2,
    Right = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    /// A lower case letter, with the control key.
    Control(char),
    /// F1 is 1.
    Function(u8),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
}

impl Key {
    /// The key that gives this character, if it is one that can be seen.
    pub(crate) fn of_character(character: char, modifiers: Modifiers) -> Option<Self> {
        (!character.is_control()).then_some(match modifiers.control {
            true => Self::Control(character.to_ascii_lowercase()),
            false => Self::Character(character),
        })
    }
}
