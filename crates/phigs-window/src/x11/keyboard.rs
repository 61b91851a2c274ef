//! From key codes to keys.

use super::{Outcome, layout::Layout};
use crate::{Key, Modifiers};
use kbvm::xkb::compose::{ComposeTable, FeedResult, State};
use kbvm::xkb::{Context, x11::KbvmX11Ext};
use kbvm::{Keysym, syms};
use std::cell::LazyCell;
use x11rb::protocol::xkb::{ConnectionExt, EventType, ID, MapPart};
use x11rb::protocol::xproto::{KeyButMask, Keycode};
use x11rb::rust_connection::RustConnection;

/// Its tables are read when they are first needed, since most windows are never typed in.
pub struct Keyboard<'a> {
    server: &'a RustConnection,
    has_xkb: bool,
    layout: Option<Layout>,
    /// The sequences of dead keys and of the Compose key, and how far into one the operator is.
    sequences: LazyCell<Option<(ComposeTable, State)>>,
}

impl<'a> Keyboard<'a> {
    pub fn new(server: &'a RustConnection) -> Outcome<Self> {
        let has_xkb = server.setup_xkb_extension().is_ok();
        if has_xkb {
            let (device, none) = (ID::USE_CORE_KBD.into(), EventType::default());
            let changes = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
            let parts = MapPart::from(u8::MAX);
            server.xkb_select_events(device, none, changes, parts, parts, &Default::default())?;
        }
        Ok(Self { server, has_xkb, layout: None, sequences: LazyCell::new(read_sequences) })
    }

    pub fn forget_layout(&mut self) {
        self.layout = None;
    }

    fn layout(&mut self) -> Outcome<&Layout> {
        let layout = self.layout.take().map_or_else(|| Layout::read(self.server, self.has_xkb), Ok);
        Ok(self.layout.insert(layout?))
    }

    pub fn modifiers(&mut self, held: KeyButMask) -> Outcome<Modifiers> {
        use KeyButMask as M;
        let may_be_alt = held.intersects(M::MOD1 | M::MOD2 | M::MOD3 | M::MOD4 | M::MOD5);
        Ok(Modifiers {
            control: held.contains(M::CONTROL),
            alt: may_be_alt && self.layout()?.is_alt_on(held),
            shift: held.contains(M::SHIFT),
        })
    }

    /// What a press types. That is nothing for a dead key, and may be several characters for the
    /// last key of a sequence.
    pub fn keys(&mut self, code: Keycode, held: KeyButMask) -> Outcome<Vec<Key>> {
        let modifiers = self.modifiers(held)?;
        let Some(symbol) = self.layout()?.symbol(code, held) else { return Ok(Vec::new()) };
        let sequences = self.sequences.as_mut();
        Ok(match sequences.and_then(|(table, state)| table.feed(state, symbol)) {
            None => Vec::from_iter(key(symbol, modifiers)),
            Some(FeedResult::Pending | FeedResult::Aborted) => Vec::new(),
            Some(FeedResult::Composed { string: Some(text), .. }) => {
                text.chars().filter_map(|letter| Key::of_character(letter, modifiers)).collect()
            }
            Some(FeedResult::Composed { keysym, .. }) => {
                Vec::from_iter(keysym.and_then(|symbol| key(symbol, modifiers)))
            }
        })
    }
}

/// From the files that Xlib reads. What is typed is UTF-8 in any locale, so a locale with another
/// encoding takes the table of `C`, which has every script.
fn read_sequences() -> Option<(ComposeTable, State)> {
    let context = Context::default();
    let is_utf8 = context.locale().to_lowercase().replace('-', "").contains("utf8");
    let table = is_utf8.then(|| context.locale()).into_iter().chain(["C"]).find_map(|locale| {
        let mut builder = context.compose_table_builder();
        builder.locale(locale);
        builder.build(Vec::new())
    })?;
    let state = table.create_state();
    Some((table, state))
}

fn key(symbol: Keysym, modifiers: Modifiers) -> Option<Key> {
    Some(match symbol {
        syms::Return | syms::KP_Enter => Key::Enter,
        syms::Escape => Key::Escape,
        syms::Tab if !modifiers.shift => Key::Tab,
        syms::Tab | syms::ISO_Left_Tab => Key::BackTab,
        syms::BackSpace => Key::Backspace,
        syms::Delete | syms::KP_Delete => Key::Delete,
        syms::Insert | syms::KP_Insert => Key::Insert,
        syms::Home | syms::KP_Home => Key::Home,
        syms::End | syms::KP_End => Key::End,
        syms::Left | syms::KP_Left => Key::Left,
        syms::Right | syms::KP_Right => Key::Right,
        syms::Up | syms::KP_Up => Key::Up,
        syms::Down | syms::KP_Down => Key::Down,
        syms::Page_Up | syms::KP_Page_Up => Key::PageUp,
        syms::Page_Down | syms::KP_Page_Down => Key::PageDown,
        _ if (syms::F1..=syms::F32).contains(&symbol) => {
            Key::Function((symbol.0 - syms::F1.0 + 1) as u8)
        }
        _ => Key::of_character(symbol.char()?, modifiers)?,
    })
}
