//! From a connection identifier and the settings to a window or a named file.

use super::sink::{FileSink, Sink};
use super::{Description, Settings, Workstations};
use crate::memory::can_allocate;
use crate::model::errors::{CANNOT_OPEN_WORKSTATION, OUT_OF_MEMORY};
use crate::model::{Error, Result, WorkstationId};
use crate::output::file::Format;
use crate::output::window::Window;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Standard error, input and output, which never take a picture.
const PRECONNECTED_UNITS: [i32; 3] = [0, 5, 6];

/// About what it takes to draw a pixel, and to encode or send it.
const BYTES_PER_PIXEL: usize = 12;

/// The connection identifier that a program gave.
#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    /// A Fortran unit, and the file that goes with it.
    Unit { number: i32, file: Option<PathBuf> },
    /// A C program's file name.
    Name(PathBuf),
    /// A C program's pointer, which is never followed.
    Address(usize),
    /// An X display, and a window of the application on it.
    Window { display: Option<String>, adopted: Option<u32> },
}

#[derive(Default)]
pub(super) struct Names {
    /// The files named for workstations that are not yet open.
    promised: BTreeMap<WorkstationId, PathBuf>,
    /// How many windows the process has redirected to each name.
    redirected: BTreeMap<PathBuf, u32>,
}

impl Names {
    /// Opens what the workstation draws to. A window may be of another size than was described.
    pub fn connect(
        &mut self,
        id: WorkstationId,
        connection: &Connection,
        mut description: Description,
        settings: &Settings,
        parent: Option<u32>,
    ) -> Result<(Sink, Description)> {
        if description.format.is_none_or(Format::is_raster) {
            let [width, height] = description.size.map(|side| side as usize);
            let fits = can_allocate(width * height * BYTES_PER_PIXEL);
            OUT_OF_MEMORY.unless(fits, format_args!("{width} by {height} pixels"))?;
        }
        let sink = match (description.format, &settings.output) {
            (Some(format), _) => {
                let path = self
                    .file_name(id, connection, settings)
                    .unwrap_or_else(|| format!("phigs{id}.{}", format.extension()).into());
                let page = settings.page_setup(format == Format::PostScript, description.grey);
                Sink::File(FileSink::create(path, format, page).map_err(cannot_open)?.into())
            }
            (None, Some(_)) if !description.has_output() => Sink::Nowhere,
            (None, Some(path)) => self.redirect(path, settings)?,
            (None, None) => {
                let mut options = settings.window_options(format!("PHIGS workstation {id}"));
                options.adopted = parent;
                if let Connection::Window { display, adopted } = connection {
                    (options.display, options.adopted) = (display.clone(), adopted.or(parent));
                }
                let window = Window::open(&options)?;
                description.size = window.size();
                Sink::Window(window)
            }
        };
        self.promised.remove(&id);
        Ok((sink, description))
    }

    fn file_name(
        &self,
        id: WorkstationId,
        connection: &Connection,
        settings: &Settings,
    ) -> Option<PathBuf> {
        let (first, last) = match connection {
            Connection::Name(name) if !name.as_os_str().is_empty() => (Some(name.clone()), None),
            Connection::Unit { number, file } if !PRECONNECTED_UNITS.contains(number) => {
                (None, file.clone())
            }
            _ => (None, None),
        };
        self.promised.get(&id).cloned().or(first).or(settings.file_name.clone()).or(last)
    }

    /// The first window gets the name itself, and further ones `name-2.png` and so on.
    fn redirect(&mut self, path: &Path, settings: &Settings) -> Result<Sink> {
        let format = Format::of(path).ok_or_else(|| {
            CANNOT_OPEN_WORKSTATION.about(format_args!(
                "PHIGS_OUTPUT is {}, which must end in one of .{}",
                path.display(),
                Format::NAMED.map(Format::extension).join(" .")
            ))
        })?;
        let earlier = self.redirected.entry(path.to_owned()).or_default();
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        if *earlier > 0 {
            name.push(format!("-{}", *earlier + 1));
        }
        name.push(".");
        name.push(path.extension().unwrap_or_default());
        let page = settings.page_setup(false, false);
        let file =
            FileSink::create(path.with_file_name(name), format, page).map_err(cannot_open)?;
        *earlier += 1;
        Ok(Sink::File(file.into()))
    }
}

fn cannot_open(cause: Error) -> Error {
    CANNOT_OPEN_WORKSTATION.about(cause.detail())
}

impl Workstations {
    /// Names the file of a file workstation, which need not be open yet. Windows take no notice.
    pub fn name_file(&mut self, id: WorkstationId, path: PathBuf) -> Result {
        match self.get_mut(id) {
            Ok(open) if open.description().format.is_some() => open.surface.sink.rename(path),
            Ok(_) => Ok(()),
            Err(_) => {
                self.names.promised.insert(id, path);
                Ok(())
            }
        }
    }
}
