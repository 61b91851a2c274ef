//! Reading and writing records. A Fortran unit shares its file position with us, so every access
//! names its offset and leaves that position alone.

use super::directory::Place;
use super::header::Extent;
use super::record::PREFIX;
use phigs_host::threads::muffled;
use phigs_model::{Error, Result, errors};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::os::unix::fs::FileExt;

const BUFFER: usize = 1 << 16;

/// A file, with a position of our own.
pub struct At<'a>(pub &'a File, pub u64);

impl Read for At<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read_at(buffer, self.1).inspect(|&count| self.1 += count as u64)
    }
}

impl Write for At<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        muffled(|| self.0.write_at(bytes, self.1)).inspect(|&count| self.1 += count as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Reads records in turn.
pub struct Scanner<'a> {
    reader: BufReader<At<'a>>,
    record: Vec<u8>,
    pub extent: Extent,
}

impl<'a> Scanner<'a> {
    pub fn new(file: &'a File, extent: Extent) -> Self {
        let reader = BufReader::with_capacity(BUFFER, At(file, extent.end));
        Self { reader, record: Vec::new(), extent }
    }

    /// The next record, which must not reach beyond `end`.
    pub fn next(&mut self, end: u64) -> Result<(&[u8], Place)> {
        if end - self.extent.end < PREFIX as u64 {
            return Err(damaged_at(self.extent.end));
        }
        let mut prefix = [0; PREFIX];
        self.reader.read_exact(&mut prefix).map_err(read_failed)?;
        let length = u64::from_le_bytes(prefix).saturating_add(PREFIX as u64);
        if length > end - self.extent.end {
            return Err(damaged_at(self.extent.end));
        }
        resize(&mut self.record, length)?;
        self.record[..PREFIX].copy_from_slice(&prefix);
        self.reader.read_exact(&mut self.record[PREFIX..]).map_err(read_failed)?;
        Ok((&self.record, pass(&mut self.extent, &self.record)))
    }
}

/// Writes records in turn.
pub struct Appender<'a> {
    writer: BufWriter<At<'a>>,
    extent: Extent,
}

impl<'a> Appender<'a> {
    pub fn new(file: &'a File, extent: Extent) -> Self {
        Self { writer: BufWriter::with_capacity(BUFFER, At(file, extent.end)), extent }
    }

    pub fn append(&mut self, record: &[u8]) -> Result<Place> {
        self.writer.write_all(record).map_err(write_failed)?;
        Ok(pass(&mut self.extent, record))
    }

    pub fn finish(mut self) -> Result<Extent> {
        self.writer.flush().map_err(write_failed)?;
        Ok(self.extent)
    }
}

/// Reads into `record`, and checks that it is still what the directory was made from.
pub fn read_record(file: &File, place: Place, record: &mut Vec<u8>) -> Result {
    resize(record, place.length)?;
    file.read_exact_at(record, place.offset).map_err(read_failed)?;
    if crc32fast::hash(record) == place.checksum { Ok(()) } else { Err(damaged_at(place.offset)) }
}

pub fn read_failed(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::UnexpectedEof => errors::archive::TRUNCATED.into(),
        _ => errors::READ_FAILED.about(error),
    }
}

pub fn write_failed(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            errors::ARCHIVE_FULL.about(error)
        }
        _ => errors::WRITE_FAILED.about(error),
    }
}

fn damaged_at(offset: u64) -> Error {
    errors::archive::DAMAGED.about(format_args!("at byte {offset}"))
}

/// Takes `extent` past `record`.
fn pass(extent: &mut Extent, record: &[u8]) -> Place {
    let offset = extent.end;
    extent.extend(record);
    Place { offset, length: record.len() as u64, checksum: crc32fast::hash(record) }
}

pub fn resize(record: &mut Vec<u8>, length: u64) -> Result {
    record.clear();
    let room = usize::try_from(length).ok().filter(|&room| record.try_reserve(room).is_ok());
    record.resize(room.ok_or_else(|| errors::OUT_OF_MEMORY.about(length))?, 0);
    Ok(())
}
