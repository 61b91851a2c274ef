//! Archive files. `docs/archives.md` describes their format.

mod directory;
mod disk;
mod file;
mod format;
mod header;
mod pex_si;
mod record;
mod scene;

pub use directory::{Directory, Scope};
pub use file::Archive;
pub use format::{Archived, take_element};
pub use scene::{Scene, Stratum, flatten};

use crate::store::Store;
use file::Closed;
use phigs_model::{Error, Result, enumeration, errors};
use std::collections::BTreeMap;
use std::fs::{File, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

pub type ArchiveId = i32;

/// The most archives that may be open at once.
pub const MAX_OPEN: usize = 32;

/// How many closed archives keep their directories.
const REMEMBERED: usize = 8;

enumeration! {
    /// What is done with a structure that is already where it would be copied to.
    Resolution { Maintain = 0, Abandon = 1, Update = 2 }
}

#[derive(Clone, Copy, Debug)]
pub struct Resolutions {
    pub archival: Resolution,
    pub retrieval: Resolution,
}

impl Default for Resolutions {
    fn default() -> Self {
        Self { archival: Resolution::Update, retrieval: Resolution::Abandon }
    }
}

/// How the program named an archive.
#[derive(Clone, Debug)]
pub struct Name {
    /// The Fortran unit, or -1.
    pub unit: i32,
    pub path: PathBuf,
}

/// The open archives, and how conflicts with them are resolved.
#[derive(Default)]
pub struct Archives {
    open: BTreeMap<ArchiveId, (Name, Archive)>,
    /// The latest come first.
    closed: Vec<Closed>,
    pub resolutions: Resolutions,
}

impl Archives {
    pub fn any_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = (ArchiveId, &Name)> {
        self.open.iter().map(|(&id, (name, _))| (id, name))
    }

    /// Uses `file` if the program has opened one, and else opens or creates the named one.
    pub fn open(&mut self, id: ArchiveId, name: Name, file: Option<File>) -> Result {
        errors::ARCHIVE_IN_USE.unless(!self.open.contains_key(&id), id)?;
        errors::TOO_MANY_ARCHIVES.unless(self.open.len() < MAX_OPEN, id)?;
        let for_writing = || options().write(true).create(true).truncate(false).open(&name.path);
        let either = || for_writing().or_else(|why| options().open(&name.path).map_err(|_| why));
        let is_shared = file.is_some();
        let mut archive = regular(file.map_or_else(either, Ok), &name.path)?;
        archive.owner.take_if(|_| is_shared);
        archive.recall(&mut self.closed);
        let result = archive.using(|_| Ok(())).map_err(|error| naming(&name.path, &error));
        if result.as_ref().err().is_none_or(|e| e.fault() == errors::archive::LAST_CHANGES_LOST) {
            self.open.insert(id, (name, archive));
        }
        result
    }

    pub fn close(&mut self, id: ArchiveId) -> Result {
        self.entry(id)?;
        let Some((name, archive)) = self.open.remove(&id) else { return Ok(()) };
        let closed = archive.close().map_err(|error| naming(&name.path, &error))?;
        self.closed.splice(..0, closed);
        self.closed.truncate(REMEMBERED);
        Ok(())
    }

    /// Closes them all, and gives the first error.
    pub fn close_all(&mut self) -> Result {
        let ids: Vec<_> = self.open.keys().copied().collect();
        ids.into_iter().map(|id| self.close(id)).fold(Ok(()), Result::and)
    }

    /// Runs `action` on an open archive.
    pub fn using<T>(
        &mut self,
        id: ArchiveId,
        action: impl FnOnce(&mut Archive) -> Result<T>,
    ) -> Result<T> {
        self.entry(id)?.1.using(action)
    }

    fn entry(&mut self, id: ArchiveId) -> Result<&mut (Name, Archive)> {
        errors::NO_ARCHIVE_OPEN.unless(self.any_open(), id)?;
        self.open.get_mut(&id).ok_or_else(|| errors::ARCHIVE_NOT_OPEN.about(id))
    }
}

/// A store with every structure of the archive at `path`. Every error names the path.
pub fn read(path: &Path) -> Result<Store> {
    read_with_scene(path).map(|(store, _)| store)
}

/// The same, and the archive's scene if it has one.
pub fn read_with_scene(path: &Path) -> Result<(Store, Option<Scene>)> {
    let everything = |archive: &mut Archive| {
        let ids = archive.directory.identifiers();
        let mut store = Store::default();
        for (&id, structure) in ids.iter().zip(archive.load(&ids)?) {
            store.set_contents(id, structure.unwrap_or_default());
        }
        Ok((store, archive.scene()?))
    };
    regular(options().open(path), path)?.using(everything).map_err(|error| naming(path, &error))
}

/// Opening a named pipe would otherwise wait for its other end.
fn options() -> OpenOptions {
    File::options().read(true).custom_flags(libc::O_NONBLOCK).clone()
}

fn regular(file: std::io::Result<File>, path: &Path) -> Result<Archive> {
    let refused = |cause: &dyn std::fmt::Display| {
        errors::CANNOT_OPEN_ARCHIVE.about(format_args!("{}: {cause}", path.display()))
    };
    let file = file.map_err(|error| refused(&error))?;
    match file.metadata().map_err(|error| refused(&error))?.is_file() {
        true => Ok(Archive::new(file)),
        false => Err(refused(&"not a regular file")),
    }
}

fn naming(path: &Path, error: &Error) -> Error {
    match error.detail() {
        "" => error.fault().about(path.display()),
        detail => error.fault().about(format_args!("{}: {detail}", path.display())),
    }
}
