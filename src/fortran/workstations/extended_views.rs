//! GPHIGS's extended views.

use super::control::set_posting;
use crate::fortran::arguments::*;
use crate::fortran::numbering::INTERIOR_STYLES;
use crate::fortran::plus::{ColourOutput, ColourType};
use crate::functions as f;
use phigs_core::workstation::ViewStyle;
use phigs_model::Result;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxpostv_(
    wkid: In<i32>,
    iview: In<i32>,
    istrid: In<i32>,
    prior: In<f32>,
) {
    call!(f::POST_STRUCTURE_TO_VIEW, post(wkid.get(), iview.get(), istrid.get(), prior.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxpost_struct_view_(
    wkid: In<i32>,
    iview: In<i32>,
    istrid: In<i32>,
    prior: In<f32>,
) {
    pxpostv_(wkid, iview, istrid, prior);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxupostv_(wkid: In<i32>, iview: In<i32>, istrid: In<i32>) {
    call!(f::UNPOST_STRUCTURE_FROM_VIEW, unpost(wkid.get(), iview.get(), istrid.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxunpost_struct_view_(
    wkid: In<i32>,
    iview: In<i32>,
    istrid: In<i32>,
) {
    pxupostv_(wkid, iview, istrid);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxunpost_all_structs_view_(wkid: In<i32>, iview: In<i32>) {
    call!(f::UNPOST_ALL_STRUCTURES_FROM_VIEW, unpost_all(wkid.get(), &[iview.get()]));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxunpost_all_structs_all_views_(wkid: In<i32>) {
    call!(f::UNPOST_ALL_STRUCTURES_FROM_ALL_VIEWS, unpost_all_from_all_views(wkid.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxunpost_all_structs_list_views_(
    wkid: In<i32>,
    n: In<i32>,
    iviews: InArray<i32>,
) {
    call!(
        f::UNPOST_ALL_STRUCTURES_FROM_LIST_OF_VIEWS,
        unpost_all(wkid.get(), iviews.slice(n.count()?))
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxuwkv_(wkid: In<i32>, iview: In<i32>, regfl: In<i32>) {
    call!(f::UPDATE_VIEW, update_views(wkid.get(), &[iview.get()], regfl.flag()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxupd_ws_view_(wkid: In<i32>, iview: In<i32>, regfl: In<i32>) {
    pxuwkv_(wkid, iview, regfl);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxupd_all_views_(wkid: In<i32>, regfl: In<i32>) {
    call!(f::UPDATE_ALL_VIEWS, update_all_views(wkid.get(), regfl.flag()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxupd_list_views_(
    wkid: In<i32>,
    n: In<i32>,
    iviews: InArray<i32>,
    regfl: In<i32>,
) {
    call!(
        f::UPDATE_LIST_OF_VIEWS,
        update_views(wkid.get(), iviews.slice(n.count()?), regfl.flag()?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxrstv_(wkid: In<i32>, iview: In<i32>, cofl: In<i32>) {
    call!(f::REDRAW_VIEW, redraw_view(wkid.get(), iview.get(), cofl.flag()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxredraw_all_structs_view_(
    wkid: In<i32>,
    iview: In<i32>,
    cofl: In<i32>,
) {
    pxrstv_(wkid, iview, cofl);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxclear_ws_view_(wkid: In<i32>, iview: In<i32>) {
    call!(f::CLEAR_VIEW, clear_view(wkid.get(), iview.get()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsevwr_(
    wkid: In<i32>,
    iview: In<i32>,
    bkflag: In<i32>,
    bkctyp: In<i32>,
    bkncc: In<i32>,
    bkcoli: In<i32>,
    bkcolr: InArray<f32>,
    bdflag: In<i32>,
    bdctyp: In<i32>,
    bdncc: In<i32>,
    bdcoli: In<i32>,
    bdcolr: InArray<f32>,
    width: In<f32>,
    ltype: In<i32>,
) {
    let style = || -> Result<ViewStyle> {
        Ok(ViewStyle {
            interior: INTERIOR_STYLES.choice(bkflag.get())?,
            background: ColourType(bkctyp, bkncc).colour(bkcoli, bkcolr)?,
            bordered: bdflag.flag()?,
            border_colour: ColourType(bdctyp, bdncc).colour(bdcoli, bdcolr)?,
            border_width: width.get(),
            border_type: ltype.get(),
        })
    };
    call!(f::SET_EXTENDED_VIEW_REPRESENTATION, set_view_style(wkid.get(), iview.get(), style()?));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_extended_view_rep_(
    wkid: In<i32>,
    iview: In<i32>,
    bkflag: In<i32>,
    bkctyp: In<i32>,
    bkncc: In<i32>,
    bkcoli: In<i32>,
    bkcolr: InArray<f32>,
    bdflag: In<i32>,
    bdctyp: In<i32>,
    bdncc: In<i32>,
    bdcoli: In<i32>,
    bdcolr: InArray<f32>,
    width: In<f32>,
    ltype: In<i32>,
) {
    pxsevwr_(
        wkid, iview, bkflag, bkctyp, bkncc, bkcoli, bkcolr, bdflag, bdctyp, bdncc, bdcoli, bdcolr,
        width, ltype,
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxinq_extended_view_rep_(
    wkid: In<i32>,
    iview: In<i32>,
    ccsbsz: In<i32>,
    errind: Out<i32>,
    bkflag: Out<i32>,
    bkctyp: Out<i32>,
    bkcoli: Out<i32>,
    bkncc: Out<i32>,
    bkcolr: OutArray<f32>,
    bdflag: Out<i32>,
    bdctyp: Out<i32>,
    bdcoli: Out<i32>,
    bdncc: Out<i32>,
    bdcolr: OutArray<f32>,
    width: Out<f32>,
    ltype: Out<i32>,
) {
    inquire!(errind, view_style(wkid.get(), iview.get()) => |style| {
        ColourOutput(ccsbsz, bkctyp, bkcoli, bkncc, bkcolr).set(style.background)?;
        ColourOutput(ccsbsz, bdctyp, bdcoli, bdncc, bdcolr).set(style.border_colour)?;
        bkflag.set(INTERIOR_STYLES.written(style.interior as i32));
        bdflag.set(style.bordered.into());
        width.set(style.border_width);
        ltype.set(style.border_type);
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsevaf_(wkid: In<i32>, iview: In<i32>, flag: In<i32>) {
    call!(
        f::SET_EXTENDED_VIEW_ACTIVATION_FLAG,
        set_view_active(wkid.get(), iview.get(), flag.flag()?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_extended_view_activ_flag_(
    wkid: In<i32>,
    iview: In<i32>,
    flag: In<i32>,
) {
    pxsevaf_(wkid, iview, flag);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxsvtop_(
    wkid: In<i32>,
    iview: In<i32>,
    rfview: In<i32>,
    relpri: In<i32>,
) {
    call!(
        f::SET_VIEW_DISPLAY_PRIORITY,
        set_view_display_priority(wkid.get(), iview.get(), rfview.get(), relpri.choice()?)
    );
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxset_view_disp_pri_(
    wkid: In<i32>,
    iview: In<i32>,
    rfview: In<i32>,
    relpri: In<i32>,
) {
    pxsvtop_(wkid, iview, rfview, relpri);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxqpostv_(
    wkid: In<i32>,
    iview: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    ol: Out<i32>,
    strid: Out<i32>,
    prior: Out<f32>,
) {
    inquire!(errind, posted_structures(wkid.get(), iview.get()) => |postings| {
        set_posting(member(n.get(), ol, postings)?, strid, prior)
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxinq_posted_structs_view_(
    wkid: In<i32>,
    iview: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    ol: Out<i32>,
    strid: Out<i32>,
    prior: Out<f32>,
) {
    pxqpostv_(wkid, iview, n, errind, ol, strid, prior);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxinq_list_structs_posted_view_(
    wkid: In<i32>,
    iview: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    ol: Out<i32>,
    strid: Out<i32>,
    prior: Out<f32>,
) {
    pxqpostv_(wkid, iview, n, errind, ol, strid, prior);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxqeavqi_(
    wkid: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    ol: Out<i32>,
    iview: Out<i32>,
) {
    inquire!(errind, workstation(wkid.get()) => |open| write_member(n, ol, open.active_views(), iview)?);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pxinq_view_disp_pri_(
    wkid: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    ol: Out<i32>,
    iview: Out<i32>,
) {
    inquire!(errind, workstation(wkid.get()) => |open| {
        write_member(n, ol, open.views_by_display_priority(), iview)?
    });
}
