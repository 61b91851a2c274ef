//! The files behind Fortran unit numbers.

use crate::boundary::reporting::append_line;
use parking_lot::Mutex;
use phigs_host::threads::muffled;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{BorrowedFd, RawFd};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt, path::PathBuf};

/// As `runtimes/runtime.h` describes it.
#[repr(C)]
struct Runtime {
    find: unsafe extern "C" fn(unit: i32, name: *mut u8, room: usize) -> i32,
    flush: unsafe extern "C" fn(unit: i32),
    write: unsafe extern "C" fn(unit: i32, text: *const u8, length: usize) -> i32,
}

const NAME_ONLY: i32 = -2;
const NO_RUNTIME: i32 = -1;

unsafe extern "C" {
    safe static phigs_flang_runtime: Runtime;
    safe static phigs_f2c_runtime: Runtime;
    safe static phigs_gfortran_runtime: Runtime;
}

/// gfortran's is last, since a library such as LAPACK brings it into any compiler's program.
fn runtimes() -> [&'static Runtime; 3] {
    [&phigs_flang_runtime, &phigs_f2c_runtime, &phigs_gfortran_runtime]
}

/// What a runtime tells of the file on an open unit.
enum Connection {
    Descriptor(RawFd),
    Name(PathBuf),
}

/// flang's STOP closes the units before the library has its turn at exit. Its last messages then go
/// by name to the file that the log was last known to have.
static LOG: Mutex<Option<(i32, PathBuf)>> = Mutex::new(None);
static IS_EXITING: AtomicBool = AtomicBool::new(false);

pub fn note_exit() {
    IS_EXITING.store(true, Ordering::Relaxed);
}

#[derive(Clone, Copy, Debug)]
pub struct Unit(pub i32);

impl Unit {
    /// None if the program has not opened the unit.
    fn find(self) -> Option<(&'static Runtime, Connection)> {
        let mut name = [b' '; libc::PATH_MAX as usize];
        runtimes().into_iter().find_map(|runtime| {
            // SAFETY: the pointer comes with the length of its buffer.
            let connection = match unsafe { (runtime.find)(self.0, name.as_mut_ptr(), name.len()) }
            {
                NAME_ONLY => Connection::Name(OsStr::from_bytes(name.trim_ascii_end()).into()),
                descriptor @ 0.. => Connection::Descriptor(descriptor),
                _ => return None,
            };
            Some((runtime, connection))
        })
    }

    pub fn flush(self) {
        if let Some((runtime, _)) = self.find() {
            // SAFETY: this runtime has the unit open.
            muffled(|| unsafe { (runtime.flush)(self.0) });
        }
    }

    /// The file that the program has opened on this unit, flushed, if the runtime tells its
    /// descriptor. They share an offset, so use only the reads and writes that take a position.
    pub fn file(self) -> Option<File> {
        self.flush();
        let Connection::Descriptor(descriptor) = self.find()?.1 else { return None };
        // SAFETY: the unit stays open during the call that asks.
        unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned().ok().map(File::from)
    }

    /// The name of the file that the program has opened on this unit. A scratch file has none.
    pub fn path(self) -> Option<PathBuf> {
        let path = match self.find()?.1 {
            Connection::Descriptor(descriptor) => format!("/dev/fd/{descriptor}").into(),
            Connection::Name(name) => name,
        };
        fs::canonicalize(path).ok()
    }

    /// The name that compilers give a unit that was not opened.
    pub fn default_path(self) -> PathBuf {
        format!("fort.{}", self.0).into()
    }

    pub fn note_as_log(self) {
        // Waiting could be for ever, in a forked child.
        if let (Some(path), Some(mut log)) = (self.path(), LOG.try_lock()) {
            *log = Some((self.0, path));
        }
    }

    /// Writes a line of the error file.
    pub fn log(self, line: &str) -> io::Result<()> {
        let is_too_late = IS_EXITING.load(Ordering::Relaxed) && self.find().is_none();
        match LOG.try_lock().and_then(|log| log.clone()) {
            Some((unit, path)) if unit == self.0 && is_too_late => {
                append_line(path.as_os_str(), line)
            }
            _ => self.write_line(line).inspect(|()| self.note_as_log()),
        }
    }

    /// Writes a record as the program's own WRITE would, and flushes it.
    pub fn write_line(self, line: &str) -> io::Result<()> {
        let owner_first = self.find().map(|(runtime, _)| runtime).into_iter().chain(runtimes());
        // SAFETY: the pointer comes with the length of its text.
        let write = |it: &Runtime| unsafe { (it.write)(self.0, line.as_ptr(), line.len()) };
        match (muffled(|| owner_first.map(write).find(|&status| status != NO_RUNTIME)), self.0) {
            (Some(0), _) => Ok(()),
            (Some(status), _) => Err(io::Error::other(format!("IOSTAT {status}"))),
            (None, 0 | 5) => writeln!(io::stderr(), "{line}"),
            (None, 6) => writeln!(io::stdout(), "{line}"),
            (None, _) => append_line(self.default_path().as_os_str(), line),
        }
    }
}
