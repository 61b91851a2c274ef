//! A window on an X server. Only its own threads talk to the server, so a broken connection raises
//! no signal in the program.

mod clipboard;
mod connecting;
mod creation;
mod forwarding;
mod keyboard;
mod layout;
mod listening;
mod monitor;
mod pixels;
mod transport;

use crate::handle::{DesiredState, Origin};
use crate::painting::{Outcome, Screen, lose_on_failure, paint};
use crate::{Handle, Interest, Options, compositor::Compositor, placement::Monitor};
use connecting::connect;
use creation::Made;
use phigs_host::threads::spawn;
use phigs_raster::Damage;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use transport::Transport;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::{rust_connection::RustConnection, wrapper::ConnectionExt as _};

/// An application may name its window before its toolkit has sent the request that creates it.
const PATIENCE_WITH_APPLICATION: Duration = Duration::from_secs(30);
const RETRY_INTERVAL: Duration = Duration::from_millis(20);

/// Returns once the window has been made. The thread ends when the handle is closed.
pub(super) fn start(options: Options) -> Outcome<(Handle, JoinHandle<()>)> {
    let (sender, receiver) = mpsc::channel();
    let thread = spawn("phigs-paint", move || match Session::begin(&options) {
        Ok(session) => {
            drop(sender.send(Ok(session.handle.clone())));
            session.run(&options);
        }
        Err(cause) => drop(sender.send(Err(cause))),
    })?;
    match receiver.recv()? {
        Ok(handle) => Ok((handle, thread)),
        Err(cause) => {
            drop(thread.join());
            Err(cause)
        }
    }
}

/// The depth, visual and colour map for a window that is to be adopted, on the default display.
pub fn suitable_attributes() -> Result<[u32; 3], String> {
    let screen = enquire(None, |server, screen| Ok(server.setup().roots[screen].clone()))
        .map_err(|cause| cause.to_string())?;
    Ok([screen.root_depth.into(), screen.root_visual, screen.default_colormap])
}

pub(super) fn monitor_of(display: Option<String>) -> Outcome<Monitor> {
    enquire(display, monitor::find)
}

/// Asks `question` about a display's default screen, on a connection and a thread of its own.
fn enquire<T: Send + 'static>(
    display: Option<String>,
    question: fn(&RustConnection, usize) -> Outcome<T>,
) -> Outcome<T> {
    let (sender, receiver) = mpsc::channel();
    let ask = move || -> Outcome<T> {
        let (server, screen) = connect(display.as_deref())?;
        question(&server, screen)
    };
    drop(spawn("phigs-paint", move || drop(sender.send(ask())))?.join());
    receiver.recv()?
}

fn attend(handle: &Handle, made: &Made) {
    if made.is_pixmap {
        handle.note_offscreen();
    }
    handle.attend(made.size, made.titles.is_some());
}

struct Session {
    server: Arc<RustConnection>,
    handle: Handle,
    /// `None` until an adopted window exists.
    made: Option<Made>,
}

impl Session {
    fn begin(options: &Options) -> Outcome<Self> {
        let (server, screen) = connect(options.display.as_deref())
            .map_err(|cause| format!("no X display ({})", cause.to_string().trim_end()))?;
        let monitor = monitor::find(&server, screen)?;
        let geometry = monitor.place(options.placement);
        let (window, made) = match options.adopted {
            Some(window) => (window, creation::adopt(&server, window)?),
            None => {
                let made = creation::create(&server, screen, options, &geometry)?;
                (made.window, Some(made))
            }
        };
        // The application measures its window in the screen's own pixels.
        let display_size = match (&made, options.adopted) {
            (Some(made), Some(_)) => made.size,
            _ => geometry.display_size,
        };
        let (density, identifier) = (monitor.density, Some(window));
        let handle = Handle::new(Origin { display_size, density, identifier, courier: None });
        if let Some(made) = &made {
            attend(&handle, made);
        }
        Ok(Self { server: Arc::new(server), handle, made })
    }

    fn run(mut self, options: &Options) {
        let handle = self.handle.clone();
        lose_on_failure(&handle, || {
            let made = match (self.made.take(), options.adopted) {
                (None, Some(window)) => self.adopt_late(window)?,
                (made, _) => made,
            };
            made.map_or(Ok(()), |made| self.serve(&made))
        });
    }

    fn adopt_late(&self, window: u32) -> Outcome<Option<Made>> {
        let deadline = Instant::now() + PATIENCE_WITH_APPLICATION;
        while !self.handle.is_closed() {
            if let Some(made) = creation::adopt(&self.server, window)? {
                attend(&self.handle, &made);
                self.handle.report(super::Event::Resized(made.size));
                return Ok(Some(made));
            }
            if Instant::now() > deadline {
                return Err(format!("there is no X window {window:#x}").into());
            }
            std::thread::sleep(RETRY_INTERVAL);
        }
        Ok(None)
    }

    fn serve(&self, made: &Made) -> Outcome {
        let (server, handle, watched) = (self.server.clone(), self.handle.clone(), made.clone());
        let listener = spawn("phigs-listen", move || {
            lose_on_failure(&handle, || listening::listen(&server, &watched, &handle));
        })?;
        lose_on_failure(&self.handle, || paint(&self.handle, &mut Surface::new(self, made)?));
        // Either the news of this destruction or the failure to send it ends the listener.
        let destroyed = self.server.destroy_window(made.sensor).and_then(|_| self.server.flush());
        drop(listener.join());
        Ok(destroyed?)
    }
}

/// A window as its painting thread has it, with what it was last asked for.
struct Surface<'a> {
    session: &'a Session,
    made: &'a Made,
    transport: Transport<'a>,
    interest: Interest,
    message: String,
    measurements: u64,
}

impl<'a> Surface<'a> {
    fn new(session: &'a Session, made: &'a Made) -> Outcome<Self> {
        let transport = Transport::new(&session.server, made)?;
        let (interest, message, measurements) = Default::default();
        Ok(Self { session, made, transport, interest, message, measurements })
    }
}

impl Screen for Surface<'_> {
    fn prepare(&mut self, desired: &DesiredState) -> Outcome {
        let (Session { server, handle, .. }, made) = (self.session, self.made);
        if std::mem::replace(&mut self.measurements, desired.measurements) != desired.measurements {
            handle.note_measured(creation::measure(server, made.window)?);
        }
        if made.titles.is_none() && !made.is_pixmap && desired.interest != self.interest {
            self.interest = desired.interest;
            creation::take_events(server, made.sensor, self.interest)?;
        }
        if let Some(titles) = made.titles.as_ref().filter(|_| desired.message != self.message) {
            self.message.clone_from(&desired.message);
            titles.show(server, made.window, &self.message)?;
        }
        Ok(())
    }

    fn show(&mut self, compositor: &Compositor, patches: &[Damage]) -> Outcome {
        patches.iter().try_for_each(|patch| self.transport.send(compositor, patch))?;
        Ok(self.session.server.sync()?)
    }
}
