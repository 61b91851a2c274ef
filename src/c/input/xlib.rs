//! The application's connection to X. A program that passes a `Display` has Xlib loaded, so the few
//! functions needed are looked up in the process, and the library itself links none.

use crate::c::{arguments::*, types::*};
use phigs_core::api::{Phigs, input::window_identifier};
use phigs_core::workstation::{Connection, X_DRAWABLE_TYPE, X_TOOL_TYPE};
use phigs_model::{Result, errors::input::BAD_WINDOW};
use std::ffi::{CStr, c_int, c_ulong};

/// As `pex.h` declares it.
#[repr(C)]
#[derive(Clone, Copy)]
struct DrawableConnection {
    display: *mut c_void,
    drawable_id: c_ulong,
}

/// Calls a function that takes a display and, at most, an integer.
unsafe fn call<T>(name: &CStr, display: *mut c_void, argument: c_int) -> Result<T> {
    not_null(display)?;
    Ok(function::<unsafe extern "C" fn(*mut c_void, c_int) -> T>(name)?(display, argument))
}

/// `F` is the type of a pointer to the function.
pub unsafe fn function<F>(name: &CStr) -> Result<F> {
    let address = libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr());
    BAD_WINDOW.unless(!address.is_null(), format_args!("the program has no {name:?}"))?;
    Ok(std::mem::transmute_copy(&address))
}

/// The depth, visual and colour map of the default screen.
pub unsafe fn defaults(display: *mut c_void) -> Result<(c_int, *mut c_void, c_ulong)> {
    let screen = call(c"XDefaultScreen", display, 0)?;
    Ok((
        call(c"XDefaultDepth", display, screen)?,
        call(c"XDefaultVisual", display, screen)?,
        call(c"XDefaultColormap", display, screen)?,
    ))
}

/// Sends the requests that an Xt or Motif program has yet to send. One of them may create the window
/// that it is about to hand over, which it does without saying on which display.
pub unsafe fn synchronise_toolkit() {
    // Xt's list of its displays has the one last used first, and each entry starts with the display.
    let list = libc::dlsym(libc::RTLD_DEFAULT, c"_XtperDisplayList".as_ptr());
    if let Ok(display) = read(list.cast::<*const *mut c_void>()).and_then(|first| read(first)) {
        _ = call::<c_int>(c"XSync", display, 0);
    }
}

/// Lets workstations do the same before they look at the size of an adopted window.
pub fn keep_in_step_with_toolkit(phigs: &mut Phigs) {
    // SAFETY: it takes no pointer from the program, and calls only what the process has loaded.
    phigs.synchronise_toolkit_with(|| unsafe { synchronise_toolkit() });
}

unsafe fn name(name: *const c_char) -> Option<String> {
    let name = text(name).ok().filter(|name| !name.is_empty());
    name.map(phigs_geometry::text::decoded)
}

pub unsafe fn display_name(display: *mut c_void) -> Option<String> {
    name(call(c"XDisplayString", display, 0).ok()?)
}

/// What `conn_id` means for PEX-SI's two types, unless it is null or the type is another.
pub unsafe fn pex_connection(
    phigs: &mut Phigs,
    conn_id: *const c_void,
    ws_type: Pint,
) -> Result<Option<Connection>> {
    Ok(match phigs.base_type(ws_type) {
        _ if conn_id.is_null() => None,
        Some(X_TOOL_TYPE) => {
            Some(Connection::Window { display: name(conn_id.cast()), adopted: None })
        }
        Some(X_DRAWABLE_TYPE) => {
            let DrawableConnection { display, drawable_id } = read(conn_id.cast())?;
            // The request that creates the window may still be in Xlib's buffer.
            _ = call::<c_int>(c"XSync", display, 0);
            keep_in_step_with_toolkit(phigs);
            let display = display_name(display);
            Some(Connection::Window {
                display,
                adopted: Some(window_identifier(drawable_id as _)?),
            })
        }
        _ => None,
    })
}
