//! Turns the server's events into ours.

use super::{Outcome, clipboard::Clipboard, creation::Made, keyboard::Keyboard};
use crate::{Button, Event, Handle};
use phigs_raster::MAX_SIDE;
use x11rb::protocol::Event as X;
use x11rb::protocol::xproto::{ClientMessageEvent, NotifyDetail, NotifyMode};
use x11rb::{connection::Connection, rust_connection::RustConnection};

/// Goes on until the window is destroyed.
pub fn listen(server: &RustConnection, made: &Made, handle: &Handle) -> Outcome {
    let mut keyboard = Keyboard::new(server)?;
    let clipboard = Clipboard::new(server)?.reply()?;
    let mut size = made.size;
    // A grab, or a move into a child, does not take the pointer across the window's border.
    let crosses = |mode, detail| mode == NotifyMode::NORMAL && detail != NotifyDetail::INFERIOR;
    let asks_to_close = |message: &ClientMessageEvent| {
        let asked = (message.type_, message.data.as_data32()[0]);
        made.titles.iter().any(|it| asked == (it.atoms.WM_PROTOCOLS, it.atoms.WM_DELETE_WINDOW))
    };
    loop {
        let height = size[1] as f32;
        let centre = |x: i16, y: i16| [f32::from(x) + 0.5, height - f32::from(y) - 0.5];
        let event = match server.wait_for_event()? {
            X::MotionNotify(motion) => Some(Event::Moved(centre(motion.event_x, motion.event_y))),
            X::ButtonPress(press) => {
                let at = centre(press.event_x, press.event_y);
                let modifiers = keyboard.modifiers(press.state)?;
                match press.detail {
                    4 => Some(Event::Scrolled { at, steps: 1, modifiers }),
                    5 => Some(Event::Scrolled { at, steps: -1, modifiers }),
                    number => button(number).map(|button| Event::Pressed { at, button, modifiers }),
                }
            }
            X::ButtonRelease(release) => {
                let at = centre(release.event_x, release.event_y);
                button(release.detail).map(|button| Event::Released { at, button })
            }
            X::KeyPress(press) => {
                let modifiers = keyboard.modifiers(press.state)?;
                for key in keyboard.keys(press.detail, press.state)? {
                    match clipboard.selection_for(key, modifiers) {
                        Some(selection) => clipboard.ask(server, selection, &press)?,
                        None => handle.report(Event::Key(key, modifiers)),
                    }
                }
                None
            }
            X::SelectionNotify(answer) => clipboard.take(server, &answer)?.map(Event::Paste),
            X::MappingNotify(_) | X::XkbMapNotify(_) | X::XkbNewKeyboardNotify(_) => {
                keyboard.forget_layout();
                None
            }
            X::EnterNotify(enter) if crosses(enter.mode, enter.detail) => {
                Some(Event::Entered(centre(enter.event_x, enter.event_y)))
            }
            X::LeaveNotify(leave) if crosses(leave.mode, leave.detail) => Some(Event::Left),
            X::Expose(exposure) if exposure.count == 0 => Some(Event::Exposed),
            X::ConfigureNotify(change) if change.window == made.window => {
                let now = [change.width, change.height].map(|side| u32::from(side).min(MAX_SIDE));
                (std::mem::replace(&mut size, now) != now).then_some(Event::Resized(now))
            }
            X::ClientMessage(message) if asks_to_close(&message) => Some(Event::CloseAsked),
            X::DestroyNotify(_) => return Err("the window was destroyed".into()),
            _ => None,
        };
        if let Some(event) = event {
            handle.report(event);
        }
    }
}

fn button(number: u8) -> Option<Button> {
    [Button::Left, Button::Middle, Button::Right].into_iter().find(|&button| button as u8 == number)
}
