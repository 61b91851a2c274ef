//! For programs that have windows and events of their own.

use super::{values::*, xlib};
use crate::boundary::{signalling, traced};
use crate::c::{arguments::*, types::*};
use crate::functions as f;
use crate::waiting::deliver;
use phigs_core::input::Measure;
use phigs_core::workstation::{X_DRAWABLE_TYPE, X_TOOL_TYPE};
use phigs_geometry::Point2;
use phigs_model::Result;
use std::ffi::c_ulong;

pub const PWS_TYPE_X_TOOL: i32 = X_TOOL_TYPE;
pub const PWS_TYPE_X_DRAWABLE: i32 = X_DRAWABLE_TYPE;

/// The most strings in GPHIGS's choice record.
pub const P_NBCHOICE: i32 = 33;

unsafe fn pixels(point: *const Ppoint) -> Result<Point2> {
    read(point).map(|point| [point.x, point.y])
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_xwin_id(ws_id: Pint, window: c_ulong) {
    xlib::synchronise_toolkit();
    signalling(f::SET_X_WINDOW, |phigs| {
        xlib::keep_in_step_with_toolkit(phigs);
        phigs.adopt_window(traced(ws_id), traced(window as _))
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxinq_xwin_id(
    ws_id: Pint,
    err_ind: *mut Pint,
    window: *mut c_ulong,
) {
    inquire!(err_ind, window_of(ws_id) => |identifier| write(window, identifier.into())?);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxinq_window_params(
    ws_id: Pint,
    ws_type: Pint,
    display: *mut c_void,
    err_ind: *mut Pint,
    depth: *mut Pint,
    visual: *mut c_void,
    colormap: *mut c_ulong,
) {
    _ = ws_id;
    inquire!(err_ind, require_window_type(ws_type) => |()| {
        let found = xlib::defaults(display)?;
        write(depth, found.0).and(write(visual.cast(), found.1)).and(write(colormap, found.2))?
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_pick_filter(ws_id: Pint, filter: *const Pfilter) {
    call!(
        f::SET_PICK_FILTER_WITHOUT_DEVICE,
        set_filter_for_picking_at(ws_id, read(filter)?.get()?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxpick(
    ws_id: Pint,
    pick_dev_num: Pint,
    point: *const Ppoint,
    depth: Pint,
    in_status: *mut Pin_status,
    pick: *mut Ppick_path,
) {
    let function = f::PICK_WITHOUT_INTERACTION;
    if let Some([found, _]) = call!(function, pick_at(ws_id, pick_dev_num, pixels(point)?)) {
        deliver(function, || with_status(&found, in_status, || put_path(&found, depth, pick)));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxpick_loc(
    ws_id: Pint,
    pick_dev_num: Pint,
    point: *const Ppoint,
    depth: Pint,
    in_status: *mut Pin_status,
    pick: *mut Ppick_path,
    view_ind: *mut Pint,
    loc_pos: *mut Ppoint3,
) {
    let function = f::PICK_AND_LOCATOR_WITHOUT_INTERACTION;
    if let Some([found, at]) = call!(function, pick_at(ws_id, pick_dev_num, pixels(point)?)) {
        let values = || put_path(&found, depth, pick).and(put_point(&at, view_ind, loc_pos));
        deliver(function, || with_status(&found, in_status, values));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_pick_method(
    ws_id: Pint,
    pick_dev_num: Pint,
    method: MaybeUninit<Pxpick_method>,
) {
    call!(f::SET_PICK_METHOD, set_pick_method(ws_id, pick_dev_num, method.flag()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxpick_path_list(
    ws_id: Pint,
    pick_dev_num: Pint,
    point: *const Ppoint,
    depth: Pint,
    store: Pstore,
    in_status: *mut Pin_status,
    paths: *mut *mut Pxpick_path_list,
) {
    signalling(f::PICK_PATH_LIST, |phigs| {
        let picks = phigs.picks_at(traced(ws_id), traced(pick_dev_num), traced(pixels(point)?))?;
        let (depth, store) = (room(depth)?, Store::reuse(store)?);
        let kept: Vec<Ppick_path> =
            picks.iter().map(|pick| store.list(steps(pick).take(depth))).collect();
        write_enum(in_status, picks.first().unwrap_or(&Measure::Pick(None)).status() as i32)?;
        keep_list(kept, store, paths)
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxlocator3(
    ws_id: Pint,
    loc_dev_num: Pint,
    point: *const Ppoint3,
    view_ind: *mut Pint,
    loc_pos: *mut Ppoint3,
) {
    let function = f::LOCATOR_3_WITHOUT_INTERACTION;
    if let Some(at) = call!(function, locate_at(ws_id, loc_dev_num, read(point)?.into())) {
        deliver(function, || put_point(&at, view_ind, loc_pos));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxcreate_ws_type(base: Pint, ws_type: *mut Pint) {
    if let Some(created) = call!(f::CREATE_WORKSTATION_TYPE, create_workstation_type(base)) {
        deliver(f::CREATE_WORKSTATION_TYPE, || write(ws_type, created));
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxconf_ws_type(ws_type: Pint, line: *const c_char) {
    call!(f::CONFIGURE_WORKSTATION_TYPE, configure_workstation_type(ws_type, text(line)?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxdestroy_ws_type(ws_type: Pint) {
    call!(f::DESTROY_WORKSTATION_TYPE, destroy_workstation_type(ws_type));
}
