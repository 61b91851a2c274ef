//! Asks other clients for the text that the operator pastes.

use crate::{Key, Modifiers, event::MAX_PASTE_BYTES, painting::Outcome};
use x11rb::protocol::xproto::*;
use x11rb::{NONE, connection::Connection, rust_connection::RustConnection};

x11rb::atom_manager! {
    pub Clipboard: ClipboardCookie { CLIPBOARD, UTF8_STRING, PHIGS_PASTE, }
}

impl Clipboard {
    /// Control and V paste the clipboard. Shift and Insert paste the selection, as in a terminal.
    pub fn selection_for(&self, key: Key, modifiers: Modifiers) -> Option<Atom> {
        match key {
            Key::Control('v') => Some(self.CLIPBOARD),
            Key::Insert if modifiers.shift => Some(AtomEnum::PRIMARY.into()),
            _ => None,
        }
    }

    /// The answer comes as an event.
    pub fn ask(&self, server: &RustConnection, selection: Atom, press: &KeyPressEvent) -> Outcome {
        let (form, property) = (self.UTF8_STRING, self.PHIGS_PASTE);
        server.convert_selection(press.event, selection, form, property, press.time)?;
        Ok(server.flush()?)
    }

    /// `None` if there is no text, or so much that its owner would send it in instalments.
    pub fn take(
        &self,
        server: &RustConnection,
        answer: &SelectionNotifyEvent,
    ) -> Outcome<Option<String>> {
        if answer.property == NONE {
            return Ok(None);
        }
        let (window, words) = (answer.requestor, MAX_PASTE_BYTES as u32 / 4);
        let text =
            server.get_property(true, window, self.PHIGS_PASTE, self.UTF8_STRING, 0, words)?;
        let text = text.reply()?.value;
        Ok((!text.is_empty()).then(|| String::from_utf8_lossy(&text).into_owned()))
    }
}
