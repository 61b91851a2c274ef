//! One archive: a log of records, to which a change is appended before the header takes it in.
//!
//! Waiting for the disk at every change would make archiving structures one by one very slow. So
//! only closing waits, and the header keeps the extent at that time, to fall back on after a
//! power cut.

use super::directory::{Directory, Place};
use super::disk::{Appender, At, Scanner, read_failed, read_record, write_failed};
use super::header::{self, Extent, Header};
use super::pex_si::{self, Foreign};
use super::record::{self, Summary};
use super::scene::Scene;
use crate::store::{self, Structure};
use phigs_host::threads::muffled;
use phigs_model::{Result, StructureId, errors};
use std::fs::{File, Metadata};
use std::io::Read;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, MetadataExt};

/// Replaced records are left alone while they take less than this, until the archive is closed.
const TOLERATED_WASTE: u64 = 1 << 20;

/// An archive of up to this many bytes is read and checked whole each time that it is opened.
const QUICKLY_READ: u64 = 1 << 16;

/// An archive as it was closed. A program that opens it for each event need not read it all again.
pub(super) struct Closed {
    metadata: Metadata,
    header: Header,
    directory: Directory,
}

pub struct Archive {
    file: File,
    /// The process that opened `file` for itself, if one has. Processes that inherit a file, or
    /// that reach it through one unit, share its lock, so that would not make them take turns.
    pub(super) owner: Option<u32>,
    /// The header in the file when `directory` was last right.
    seen: Option<Header>,
    /// The same, less any changes that were lost.
    header: Header,
    pub directory: Directory,
    /// Set if the file is PEX-SI's.
    foreign: Option<Foreign>,
    /// Whether closing has anything to wait for.
    changed: bool,
}

impl Archive {
    /// Nothing is read until it is used.
    pub(super) fn new(file: File) -> Self {
        let directory = Directory::default();
        Self {
            file,
            owner: Some(std::process::id()),
            seen: None,
            header: Header::EMPTY,
            directory,
            foreign: None,
            changed: false,
        }
    }

    /// Runs `action` on the file as it is now. Other identifiers and processes that have it open
    /// take their turns, where the file system has locks.
    pub(super) fn using<T>(&mut self, action: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.owner != Some(std::process::id()) {
            self.open_anew()?;
        }
        while self.file.lock().is_err_and(|error| error.kind() == std::io::ErrorKind::Interrupted) {
        }
        let result = errors::contained(|| self.catch_up().and_then(|()| action(self)));
        self.file.unlock().ok();
        result
    }

    /// It goes by the descriptor, since the file may have been renamed or have no name.
    fn open_anew(&mut self) -> Result {
        let name = format!("/dev/fd/{}", self.file.as_raw_fd());
        let is_writable = self.file.write_at(&[], 0).is_ok();
        let opened = File::options().read(true).write(is_writable).open(name);
        match (opened, self.owner) {
            (Ok(file), _) => self.file = file,
            // A unit that this process cannot open again is still of use to it alone.
            (Err(_), None) => {}
            (Err(cause), Some(_)) => return Err(errors::CANNOT_OPEN_ARCHIVE.about(cause)),
        }
        self.owner = Some(std::process::id());
        Ok(())
    }

    /// Each structure in turn, or `None` for one that is not here.
    pub fn load(&self, ids: &[StructureId]) -> Result<Vec<Option<Structure>>> {
        let mut bytes = Vec::new();
        let mut load = |id, place| {
            store::require_room()?;
            read_record(&self.file, place, &mut bytes)?;
            match &self.foreign {
                Some(foreign) => foreign.decode(id, &bytes),
                None => record::decode(id, &bytes),
            }
        };
        ids.iter().map(|&id| self.directory.place(id).map(|at| load(id, at)).transpose()).collect()
    }

    pub(super) fn scene(&self) -> Result<Option<Scene>> {
        let Some(place) = self.directory.scene else { return Ok(None) };
        let mut bytes = Vec::new();
        read_record(&self.file, place, &mut bytes)?;
        record::decode_scene(&bytes).map(Some)
    }

    /// Writes structures, or with `None` deletes them: all of them, or none.
    pub fn commit(&mut self, changes: &[(StructureId, Option<&Structure>)]) -> Result {
        self.require_own()?;
        if changes.is_empty() {
            return Ok(());
        }
        if self.header == Header::EMPTY || self.seen != Some(self.header) {
            self.publish(self.header)?;
        }
        let written = self.append(changes).inspect_err(|_| drop(self.trim()))?;
        written.into_iter().for_each(|(summary, place)| self.directory.apply(summary, place));
        self.compact(TOLERATED_WASTE);
        Ok(())
    }

    /// Deletes everything, which needs no room on the disk.
    pub fn clear(&mut self) -> Result {
        self.require_own()?;
        self.settle(Header::EMPTY)?;
        self.directory = Directory::default();
        Ok(())
    }

    /// Gives what is worth knowing when the file is next opened.
    pub(super) fn close(mut self) -> Result<Option<Closed>> {
        if self.changed {
            self.using(|archive| {
                archive.require_own()?;
                let Header { start, committed, .. } = archive.header;
                archive.settle(archive.header.settled(start, committed))?;
                archive.compact(0);
                Ok(())
            })?;
        }
        let Self { file, seen, header, directory, .. } = self;
        let is_worthwhile = seen == Some(header) && header.committed.end > QUICKLY_READ;
        let metadata = file.metadata().ok().filter(|_| is_worthwhile);
        Ok(metadata.map(|metadata| Closed { metadata, header, directory }))
    }

    /// Starts from what is known of this file, if it is among `closed`.
    pub(super) fn recall(&mut self, closed: &mut Vec<Closed>) {
        let Ok(now) = self.file.metadata() else { return };
        let is_same =
            |it: &mut Closed| (it.metadata.dev(), it.metadata.ino()) == (now.dev(), now.ino());
        for Closed { metadata: then, header, directory } in closed.extract_if(.., is_same) {
            // A file that has been written to and has not grown may have been damaged.
            if now.len() > then.len() || now.modified().ok() == then.modified().ok() {
                (self.seen, self.header, self.directory) = (Some(header), header, directory);
            }
        }
    }

    fn require_own(&self) -> Result {
        if self.foreign.is_some() { Err(errors::archive::ONLY_READ.into()) } else { Ok(()) }
    }

    fn catch_up_with_foreign(&mut self) -> Result {
        let metadata = self.file.metadata().map_err(read_failed)?;
        if !self.foreign.is_some_and(|foreign| foreign.is_up_to_date(&metadata)) {
            let (foreign, directory) = Foreign::read(&self.file, &metadata)?;
            (self.seen, self.foreign, self.directory) = (None, Some(foreign), directory);
        }
        Ok(())
    }

    fn catch_up(&mut self) -> Result {
        let mut bytes = Vec::with_capacity(header::LENGTH as usize);
        At(&self.file, 0).take(header::LENGTH).read_to_end(&mut bytes).map_err(read_failed)?;
        if pex_si::is_marked(&bytes) {
            return self.catch_up_with_foreign();
        }
        self.foreign = None;
        let found = Header::parse(&bytes)?;
        let length = self.file.metadata().map_err(read_failed)?.len().max(header::LENGTH);
        if self.seen == Some(found) && length >= self.header.committed.end {
            return Ok(());
        }
        if length < found.synced.end {
            let missing = found.synced.end - length;
            return Err(errors::archive::TRUNCATED.about(format_args!("by {missing} bytes")));
        }
        if length >= found.committed.end && self.read_on(found) {
            return Ok(());
        }
        let mut directory = Directory::default();
        let mut scanner = Scanner::new(&self.file, Extent::empty_at(found.start));
        scan(&mut scanner, found.synced, |summary, place| directory.apply(summary, place))?;
        let mut latest = Vec::new();
        let outcome = match length >= found.committed.end {
            true => scan(&mut scanner, found.committed, |summary, at| latest.push((summary, at))),
            false => Err(errors::archive::TRUNCATED.into()),
        };
        let (header, result) = match outcome {
            Ok(()) => {
                latest.into_iter().for_each(|(summary, place)| directory.apply(summary, place));
                (found, Ok(()))
            }
            // A failure to read says nothing about the file, so nothing may be given up for it.
            Err(error) if error.number() > 0 => return Err(error),
            Err(error) => (
                found.settled(found.start, found.synced),
                Err(errors::archive::LAST_CHANGES_LOST.about(error)),
            ),
        };
        (self.seen, self.header, self.directory) = (Some(found), header, directory);
        result
    }

    /// Takes in what others have appended, if that is all that they have done. The sum in the header
    /// runs over every record, so it also shows whether the earlier ones are still those we know.
    fn read_on(&mut self, found: Header) -> bool {
        let known = self.header.committed;
        if self.seen != Some(self.header)
            || found.start != self.header.start
            || !(found.start + 1..found.committed.end).contains(&known.end)
                && found.committed != known
        {
            return false;
        }
        let (mut scanner, mut latest) = (Scanner::new(&self.file, known), Vec::new());
        if scan(&mut scanner, found.committed, |summary, at| latest.push((summary, at))).is_err() {
            return false;
        }
        latest.into_iter().for_each(|(summary, place)| self.directory.apply(summary, place));
        (self.seen, self.header) = (Some(found), found);
        true
    }

    fn append(
        &mut self,
        changes: &[(StructureId, Option<&Structure>)],
    ) -> Result<Vec<(Summary, Place)>> {
        let mut appender = Appender::new(&self.file, self.header.committed);
        let (mut written, mut bytes) = (Vec::with_capacity(changes.len()), Vec::new());
        let mut version = self.header.version;
        for &(id, structure) in changes {
            let summary = Summary::of(id, structure);
            version = version.max(record::encode(&summary, structure, &mut bytes)?);
            written.push((summary, appender.append(&bytes)?));
        }
        let committed = appender.finish()?;
        self.publish(Header { version, committed, ..self.header })?;
        Ok(written)
    }

    /// Drops replaced records once they take more room than the others, so its cost is in
    /// proportion to what has been written. The live records go to the end of the file and then to
    /// its start: neither move overwrites what the header points to.
    fn compact(&mut self, tolerated: u64) {
        let (end, live) = (self.header.committed.end, self.directory.live_bytes());
        if end - header::LENGTH - live > live.max(tolerated)
            && self.move_records(end).and_then(|()| self.move_records(header::LENGTH)).is_err()
        {
            // The archive is whole, only longer than it need be. The directory is read again.
            self.trim().ok();
            self.seen = None;
        }
    }

    fn move_records(&mut self, start: u64) -> Result {
        let mut appender = Appender::new(&self.file, Extent::empty_at(start));
        let mut bytes = Vec::new();
        for place in self.directory.places_mut() {
            read_record(&self.file, *place, &mut bytes)?;
            *place = appender.append(&bytes)?;
        }
        let extent = appender.finish()?;
        self.settle(self.header.settled(start, extent))
    }

    /// Publishes `header` once its records are on the disk, and waits for it to get there too.
    fn settle(&mut self, header: Header) -> Result {
        self.file.sync_data().map_err(write_failed)?;
        self.publish(header)?;
        self.file.sync_data().map_err(write_failed)?;
        self.trim()
    }

    fn publish(&mut self, header: Header) -> Result {
        muffled(|| self.file.write_all_at(&header.to_bytes(), 0)).map_err(write_failed)?;
        (self.seen, self.header, self.changed) = (Some(header), header, true);
        Ok(())
    }

    /// Gives back what lies beyond the last record.
    fn trim(&self) -> Result {
        muffled(|| self.file.set_len(self.header.committed.end)).map_err(write_failed)
    }
}

/// Visits the records up to the end of `extent`, and then checks their sum.
fn scan(scanner: &mut Scanner, extent: Extent, mut visit: impl FnMut(Summary, Place)) -> Result {
    while scanner.extent.end < extent.end {
        phigs_host::memory::check();
        let (bytes, place) = scanner.next(extent.end)?;
        visit(Summary::decode(bytes)?.0, place);
    }
    if scanner.extent == extent {
        Ok(())
    } else {
        Err(errors::archive::DAMAGED.about("bad checksum"))
    }
}
