//! Calls the error handler, and writes the error file.

use super::process::Inside;
use crate::{fortran::unit::Unit, functions};
use phigs_core::api::control::ErrorFile;
use phigs_core::api::{Function, PHIGS};
use phigs_host::threads::muffled;
use phigs_model::Error;
use phigs_model::errors::{Fault, REENTERED};
use std::cell::Cell;
use std::ffi::{OsStr, c_char};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::{fs::File, ptr};

pub type Handler = unsafe extern "C-unwind" fn(i32, i32, *const c_char);

// The program's own definitions, or the weak ones of `handlers.c`.
unsafe extern "C-unwind" {
    fn perhnd_(error: *const i32, function: *const i32, unit: *const i32);
    fn perr_hand(error: i32, function: i32, file: *const c_char);
    safe fn phigs_program_has_perhnd() -> bool;
    safe fn phigs_program_has_perr_hand() -> bool;
}

/// What `pset_err_hand` has installed, or null.
static INSTALLED: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());

/// A handler that provokes errors itself is not called deeper than this.
const DEEPEST: u32 = 8;

/// The error that a handler is dealing with.
#[derive(Clone, Copy)]
struct Handling {
    function: &'static Function,
    number: i32,
    /// A copy, since a handler may leave by `longjmp` and never come back.
    detail: [u8; 400],
    depth: u32,
    stack: usize,
}

thread_local! {
    static HANDLING: Cell<Option<Handling>> = const { Cell::new(None) };
}

/// Gives the handler that was installed before. `None` stands for the default one.
pub fn install(handler: Option<Handler>) -> Handler {
    let own = handler.filter(|&handler| !ptr::fn_addr_eq(handler, perr_hand as Handler));
    let address = own.map_or(ptr::null_mut(), |handler| handler as *mut ());
    handler_at(INSTALLED.swap(address, Ordering::AcqRel)).unwrap_or(perr_hand)
}

fn handler_at(address: *mut ()) -> Option<Handler> {
    // SAFETY: `INSTALLED` holds only null or the address of a handler.
    unsafe { std::mem::transmute::<*mut (), Option<Handler>>(address) }
}

/// Calls the error handler. The lock must not be held.
#[cold]
pub fn signal(function: &'static Function, error: Error) {
    let inside = Inside::begin();
    let Some(file) = PHIGS.lock().file_for_signalled_errors() else { return };
    if !program_has_handler(&file) && !PHIGS.lock().count_error(function, error.number()) {
        return drop(error);
    }
    let stack = (&raw const file).addr();
    // A handler that is still running lies further up the stack.
    let outer = HANDLING.get().filter(|outer| stack < outer.stack);
    let depth = outer.map_or(0, |outer| outer.depth + 1);
    if depth == DEEPEST {
        return log_unhandled(function, &error);
    }
    let mut detail = [0; _];
    // Too long a detail is cut short.
    _ = (&mut detail[..]).write(error.detail().as_bytes());
    let number = error.number();
    // The handler may leave by `longjmp` or an exception, or may exit.
    drop((error, inside));
    HANDLING.set(Some(Handling { function, number, detail, depth, stack }));
    // SAFETY: the program has promised that its handler takes what the binding prescribes.
    unsafe { call_handler(number, function.identifier, &file) };
    HANDLING.set(outer);
}

fn program_has_handler(file: &ErrorFile) -> bool {
    !INSTALLED.load(Ordering::Acquire).is_null()
        || phigs_program_has_perhnd()
        || !matches!(file, ErrorFile::Unit(_)) && phigs_program_has_perr_hand()
}

/// Says that a call is refused without touching the state or the heap, which are in use.
#[cold]
pub fn refuse_reentry(name: &str) {
    let parts = ["PHIGS error -5 in ", name, ": ", REENTERED.text, "\n"];
    // SAFETY: each pointer comes with the length of its text.
    muffled(|| {
        parts
            .iter()
            .for_each(|part| _ = unsafe { libc::write(2, part.as_ptr().cast(), part.len()) })
    });
}

/// The program's own handler wins, whichever binding failed, since programs mix the two.
unsafe fn call_handler(number: i32, function: i32, file: &ErrorFile) {
    // Never null, since handlers print it.
    let name = if let ErrorFile::Named(name) = file { name.as_ptr() } else { c"".as_ptr() };
    match (handler_at(INSTALLED.load(Ordering::Acquire)), file) {
        (Some(handler), _) => handler(number, function, name),
        (None, ErrorFile::Unit(unit)) => perhnd_(&number, &function, &{ *unit }),
        (None, _) if phigs_program_has_perhnd() => perhnd_(&number, &function, &0),
        (None, _) => perr_hand(number, function, name),
    }
}

pub fn log_unhandled(function: &'static Function, error: &Error) {
    let file = PHIGS.lock().error_file().clone();
    write(&file, &message(error.number(), Some(function), function.identifier, error.detail()));
}

/// ERROR LOGGING. `name_in_binding` tells which function a shared identifier stands for.
pub fn log(number: i32, identifier: i32, file: &ErrorFile, name_in_binding: fn(&Function) -> &str) {
    let _inside = Inside::begin();
    let is_this = |it: &Handling| (it.number, it.function.identifier) == (number, identifier);
    let line = if let Some(Handling { function, detail, .. }) = HANDLING.get().filter(is_this) {
        let detail = String::from_utf8_lossy(&detail);
        message(number, Some(function), identifier, detail.trim_end_matches('\0'))
    } else {
        let mut candidates =
            functions::ALL.iter().copied().filter(|it| it.identifier == identifier);
        message(number, candidates.find(|it| !name_in_binding(it).is_empty()), identifier, "")
    };
    write(file, &line);
}

fn message(number: i32, function: Option<&Function>, identifier: i32, detail: &str) -> String {
    let place = function.map_or_else(|| format!("function {identifier}"), Function::to_string);
    let fault = Fault::all().find(|fault| fault.number == number);
    let text =
        fault.map_or_else(|| "unknown error".into(), |fault| fault.about(detail).to_string());
    format!("PHIGS error {number} in {place}: {text}")
}

/// A message that cannot go to its file goes to standard error rather than nowhere.
pub fn write(file: &ErrorFile, line: &str) {
    muffled(|| {
        let written = match file {
            ErrorFile::Standard => false,
            ErrorFile::Unit(unit) => Unit(*unit).log(line).is_ok(),
            ErrorFile::Named(name) => append_line(OsStr::from_bytes(name.as_bytes()), line).is_ok(),
        };
        if !written {
            _ = io::stderr().write_all(format!("{line}\n").as_bytes());
        }
    });
}

pub fn open_for_appending(name: &OsStr) -> io::Result<File> {
    File::options().create(true).append(true).open(name)
}

pub fn append_line(name: &OsStr, line: &str) -> io::Result<()> {
    open_for_appending(name)?.write_all(format!("{line}\n").as_bytes())
}
