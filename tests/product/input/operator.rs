//! Sits at an X server: works the mouse and keyboard, watches the screen and reads a program's output.

use crate::support::{Display, Picture, Program, Rgb, succeed};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use x11rb::protocol::{Event, xproto::*, xtest::ConnectionExt as _};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{connection::Connection, rust_connection::RustConnection};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// The widgets' colours.
pub const PANEL: Rgb = [0x23, 0x28, 0x31];
pub const BUTTON: Rgb = [0x37, 0x3f, 0x4d];
pub const ACCENT: Rgb = [0x2f, 0x7d, 0xf6];
pub const LIGHT: Rgb = [0xf2, 0xf4, 0xf8];
pub const WELL: Rgb = [0x12, 0x15, 0x1a];
pub const HIGHLIGHT: Rgb = [255, 140, 0];

/// Places are in pixels from the lower left corner of `view`, which is at the screen's upper left.
pub struct Operator {
    pub view: [u16; 2],
    pub program: Program,
    pub display: Option<Display>,
    child: Child,
    lines: Receiver<String>,
    server: RustConnection,
}

impl Operator {
    pub fn at(program: Program) -> Self {
        Self::on(Display::start(), program)
    }

    pub fn on(display: Display, program: Program) -> Self {
        let mut command = program.command();
        if !command.get_envs().any(|(name, _)| name == "DISPLAY") {
            command.env("DISPLAY", &display.name);
        }
        let server = RustConnection::connect(Some(&display.name)).unwrap().0;
        let mut child =
            command.env("GFORTRAN_UNBUFFERED_ALL", "y").stdin(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { view: [400; 2], program, display: Some(display), child, lines, server }
    }

    #[track_caller]
    pub fn line(&mut self) -> String {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => line.trim().into(),
            Err(cause) => panic!("no further line ({cause}): {}", self.errors()),
        }
    }

    /// Waits until the program rests.
    #[track_caller]
    pub fn meet(&mut self) {
        assert_eq!(self.line(), "resting");
    }

    pub fn let_on(&mut self) {
        writeln!(self.child.stdin.as_mut().unwrap()).unwrap();
    }

    #[track_caller]
    pub fn pass(&mut self) {
        self.meet();
        self.let_on();
    }

    /// Lets a resting program on, and past its next rest.
    #[track_caller]
    pub fn pass_after_rest(&mut self) {
        self.let_on();
        self.pass();
    }

    /// Moves the pointer to and fro by a pixel until the screen shows that it is being followed.
    #[track_caller]
    pub fn wiggle_until(&mut self, [x, y]: [u32; 2], follows: impl Fn(&Picture, [u32; 2]) -> bool) {
        let mut nudge = 0;
        self.until("the pointer followed", |operator| {
            nudge = 1 - nudge;
            let is_followed = follows(&operator.screen(), [x, y]);
            operator.go([x, y + nudge], "");
            is_followed.then_some(())
        });
    }

    #[track_caller]
    pub fn tool<'a>(&self, name: &str, arguments: impl IntoIterator<Item = &'a str>) -> String {
        let display = &self.display.as_ref().unwrap().name;
        succeed(Command::new(name).args(arguments).env("DISPLAY", display).env("LC_ALL", "C.UTF-8"))
    }

    #[track_caller]
    pub fn xdotool(&self, commands: &str) -> String {
        self.tool("xdotool", commands.split_whitespace()).trim().into()
    }

    /// Moves the pointer, and then runs `commands`.
    pub fn go(&self, [x, y]: [u32; 2], commands: &str) {
        self.xdotool(&format!("mousemove {x} {} {commands}", u32::from(self.view[1]) - 1 - y));
    }

    pub fn click(&self, at: [u32; 2]) {
        self.go(at, "click 1");
    }

    pub fn drag(&self, button: u8, places: &[[u32; 2]]) {
        self.go(places[0], &format!("mousedown {button}"));
        places[1..].iter().for_each(|&place| self.go(place, ""));
        self.xdotool(&format!("mouseup {button}"));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key {keys}"));
    }

    /// Holds down the keys with these codes, and lets them go. xdotool would also change the group.
    pub fn press_together(&self, codes: &[Keycode]) {
        let down = codes.iter().map(|&code| (KEY_PRESS_EVENT, code));
        for (kind, code) in down.chain(codes.iter().rev().map(|&code| (KEY_RELEASE_EVENT, code))) {
            self.server.xtest_fake_input(kind, code, 0, 0, 0, 0, 0).unwrap().check().unwrap();
        }
    }

    #[track_caller]
    pub fn window(&mut self, title: &str) -> u32 {
        let display = self.display.as_ref().unwrap().name.clone();
        let mut search = Command::new("xdotool");
        search.args(["search", "--onlyvisible", "--name", title]).env("DISPLAY", display);
        self.until(title, |_| {
            String::from_utf8(search.output().unwrap().stdout).unwrap().trim().parse().ok()
        })
    }

    /// Gives the keys of each of two modifiers, counted from Shift at 0, to the other.
    pub fn exchange_modifiers(&self, [one, other]: [usize; 2]) {
        let keys = self.server.get_modifier_mapping().unwrap().reply().unwrap().keycodes;
        let mut modifiers = Vec::from_iter(keys.chunks(keys.len() / 8));
        modifiers.swap(one, other);
        let reply = self.server.set_modifier_mapping(&modifiers.concat()).unwrap().reply();
        assert_eq!(u8::from(reply.unwrap().status), 0);
    }

    /// Puts `text` on the clipboard, presses Ctrl+V, and hands the text to whoever asks.
    pub fn paste(&mut self, text: &str) {
        let server = &self.server;
        let atom = |name: &[u8]| server.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let (clipboard, utf8) = (atom(b"CLIPBOARD"), atom(b"UTF8_STRING"));
        let (owner, root) = (server.generate_id().unwrap(), server.setup().roots[0].root);
        let (class, plain) = (WindowClass::INPUT_ONLY, CreateWindowAux::new());
        server.create_window(0, owner, root, 0, 0, 1, 1, 0, class, 0, &plain).unwrap();
        server.set_selection_owner(owner, clipboard, 0_u32).unwrap().check().unwrap();
        self.keys("ctrl+v");
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = self
            .until("a request for the clipboard", |operator| {
                match operator.server.poll_for_event().unwrap()? {
                    Event::SelectionRequest(request) => Some(request),
                    _ => None,
                }
            });
        assert_eq!(target, utf8);
        let server = &self.server;
        server
            .change_property8(PropMode::REPLACE, requestor, property, utf8, text.as_bytes())
            .unwrap();
        let (response_type, sequence) = (SELECTION_NOTIFY_EVENT, 0);
        let answer = SelectionNotifyEvent {
            response_type,
            sequence,
            time,
            requestor,
            selection,
            target,
            property,
        };
        server.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
    }

    /// Does what a window manager's close button does.
    pub fn ask_to_close(&self, window: u32) {
        let atom = |name: &str| {
            self.server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
        };
        let message = ClientMessageEvent::new(
            32,
            window,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        self.server
            .send_event(false, window, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn screen(&self) -> Picture {
        let (root, [width, height]) = (&self.server.setup().roots[0], self.view);
        let request =
            self.server.get_image(ImageFormat::Z_PIXMAP, root.root, 0, 0, width, height, !0);
        let data = request.unwrap().reply().unwrap().data;
        let pixels =
            data.chunks(if root.root_depth == 16 { 2 } else { 4 }).flat_map(|pixel| match *pixel {
                [blue, green, red, _] => [red, green, blue, 255],
                _ => {
                    let bits = u32::from(u16::from_le_bytes([pixel[0], pixel[1]]));
                    let channel =
                        |shift: u32, most: u32| ((bits >> shift & most) * 255 / most) as u8;
                    [channel(11, 31), channel(5, 63), channel(0, 31), 255]
                }
            });
        Picture(image::RgbaImage::from_raw(width.into(), height.into(), pixels.collect()).unwrap())
    }

    /// Waits until the screen is as described.
    #[track_caller]
    pub fn see(&mut self, what: &str, holds: impl Fn(&Picture) -> bool) -> Picture {
        self.until(what, |operator| Some(operator.screen()).filter(&holds))
    }

    #[track_caller]
    pub fn see_pixels(&mut self, pixels: &[([u32; 2], Rgb)]) -> Picture {
        let shows =
            |screen: &Picture| pixels.iter().all(|&([x, y], colour)| screen.pixel(x, y) == colour);
        self.see(&format!("{pixels:?}"), shows)
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline && self.child.try_wait().unwrap().is_none() {
            if let Some(found) = look(self) {
                return found;
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        let name = std::thread::current().name().unwrap().replace("::", "-");
        let path = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        self.screen().0.save(&path).unwrap();
        panic!("never saw {what}; the screen is in {path}: {}", self.errors());
    }

    /// Waits for the program to end, and gives what it wrote to standard error.
    #[track_caller]
    pub fn end(&mut self) -> String {
        let last = self.lines.recv_timeout(PATIENCE);
        assert_eq!(last, Err(std::sync::mpsc::RecvTimeoutError::Disconnected), "{}", self.errors());
        let (status, errors) = (self.child.wait().unwrap(), self.errors());
        assert!(status.success(), "{status}: {errors}");
        errors
    }

    #[track_caller]
    pub fn finish(&mut self) {
        assert_eq!(self.end(), "");
    }

    fn errors(&mut self) -> String {
        let mut errors = String::new();
        self.child.kill().unwrap();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut errors).unwrap();
        errors
    }
}

impl Drop for Operator {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
