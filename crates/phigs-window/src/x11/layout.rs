//! Which symbols a server's keys have.

use super::Outcome;
use kbvm::builder::{Builder, GroupBuilder, KeyBuilder, LevelBuilder};
use kbvm::xkb::x11::KbvmX11Ext;
use kbvm::{GroupIndex, GroupType, Keysym, ModifierIndex, ModifierMask, lookup::LookupTable, syms};
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask, Keycode};
use x11rb::{connection::Connection, rust_connection::RustConnection};

/// An event's state has the eight modifiers in its lowest bits, and XKB's group in these two.
const GROUP_SHIFT: u32 = 13;

pub struct Layout {
    table: LookupTable,
    alt: ModifierMask,
    /// The modifier that chooses the second group on a server without XKB.
    mode_switch: ModifierMask,
}

impl Layout {
    pub fn read(server: &RustConnection, has_xkb: bool) -> Outcome<Self> {
        let core = CoreMap::read(server)?;
        let (builder, mode_switch) = if has_xkb {
            let keymap = server.get_xkb_keymap(server.get_xkb_core_device_id()?)?;
            (keymap.to_builder(), ModifierMask::NONE)
        } else {
            (core.to_builder(), core.modifier(syms::Mode_switch))
        };
        let alt = core.modifier(syms::Alt_L);
        Ok(Self { table: builder.build_lookup_table(), alt, mode_switch })
    }

    pub fn is_alt_on(&self, held: KeyButMask) -> bool {
        held.intersects(self.alt.0 as u16)
    }

    /// With the control key, a letter of another script gives way to the Latin one of its key.
    pub fn symbol(&self, code: Keycode, held: KeyButMask) -> Option<Keysym> {
        let state = u32::from(held);
        let group = (state >> GROUP_SHIFT & 3) + u32::from(state & self.mode_switch.0 != 0);
        let code = kbvm::Keycode::from_x11(code.into());
        let found = self.table.lookup(GroupIndex(group), ModifierMask(state & 0xff), code);
        found.into_iter().next().map(|it| it.keysym())
    }
}

/// The keyboard as the core protocol tells it. That is all that X terminals and old VNC servers do.
struct CoreMap {
    keys: Vec<(Keycode, Vec<Keysym>)>,
    /// The keys of each of the eight modifiers in turn.
    modifiers: Vec<Keycode>,
}

impl CoreMap {
    fn read(server: &RustConnection) -> Outcome<Self> {
        let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
        let map = server.get_keyboard_mapping(first, last - first + 1)?;
        let (modifiers, map) = (server.get_modifier_mapping()?.reply()?.keycodes, map.reply()?);
        let rows = map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1));
        let rows = rows.map(|row| row.iter().copied().map(Keysym).collect());
        Ok(Self { keys: (first..=last).zip(rows).collect(), modifiers })
    }

    /// The modifier that the key with `symbol` has been given to.
    fn modifier(&self, symbol: Keysym) -> ModifierMask {
        let is_among = |codes: &[Keycode]| {
            self.keys.iter().any(|(code, row)| codes.contains(code) && row.contains(&symbol))
        };
        let bit = self.modifiers.chunks((self.modifiers.len() / 8).max(1)).position(is_among);
        ModifierMask(bit.map_or(0, |bit| 1 << bit))
    }

    /// The protocol gives a key two groups, each of a plain symbol and a shifted one.
    fn to_builder(&self) -> Builder {
        let (shift, num_lock) = (ModifierMask::SHIFT, self.modifier(syms::Num_Lock));
        let ordinary = GroupType::builder(shift).map(shift, 1).build();
        let mut keypad = GroupType::builder(shift | num_lock);
        let keypad = keypad.map(shift, 1).map(num_lock, 1).map(ModifierMask::NONE, 0).build();
        let mut builder = Builder::default();
        builder.set_ctrl(Some(ModifierIndex::CONTROL));
        builder.set_caps(Some(ModifierIndex::LOCK));
        for (code, row) in &self.keys {
            let mut key = KeyBuilder::new(kbvm::Keycode::from_x11(u32::from(*code)));
            for (index, pair) in row.chunks(2).take(2).enumerate() {
                let levels = match *pair {
                    [] | [syms::NoSymbol] | [syms::NoSymbol, syms::NoSymbol] => continue,
                    [only] | [only, syms::NoSymbol] => [only.to_lowercase(), only.to_uppercase()],
                    [plain, shifted, ..] => [plain, shifted],
                };
                let kind = if levels[1].is_keypad() { &keypad } else { &ordinary };
                let mut group = GroupBuilder::new(index, kind);
                for (index, symbol) in levels.into_iter().enumerate() {
                    let mut level = LevelBuilder::new(index);
                    level.keysyms(&[symbol]);
                    group.add_level(level);
                }
                key.add_group(group);
            }
            builder.add_key(key);
        }
        builder
    }
}
