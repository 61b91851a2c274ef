//! Opening and closing PHIGS, its operating states, and its description table.

use crate::boundary::{guarded, signalling, traced};
use crate::dialects;
use crate::fortran::{arguments::*, unit::Unit};
use crate::functions as f;
use phigs_core::api::{Phigs, control::ErrorFile};
use phigs_model::errors;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn popph_(errfil: In<i32>, _bufa: In<i32>) {
    let unit = errfil.get();
    // NEWUNIT gives numbers from -10 down. No unit lies between those and 0.
    let check = errors::BAD_ERROR_FILE.unless(!(-9..0).contains(&unit), unit);
    signalling(f::OPEN_PHIGS, |phigs| {
        let file = traced(check.map(|()| ErrorFile::Unit(unit)));
        phigs.require_closed()?;
        Unit(unit).note_as_log();
        let opened = phigs.open_phigs(file);
        dialects::obey_setting(phigs);
        dialects::apply_defaults(phigs);
        opened
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pclph_() {
    call!(f::CLOSE_PHIGS, close_phigs());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqsys_(syssta: Out<i32>) {
    state("is_open", syssta, |phigs| phigs.is_open().into());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqwkst_(wksta: Out<i32>) {
    state("any_workstation_open", wksta, |phigs| phigs.any_workstation_open().into());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqstrs_(strsta: Out<i32>) {
    state("structure_state", strsta, |phigs| phigs.structure_state() as i32);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqars_(arsta: Out<i32>) {
    state("any_archive_open", arsta, |phigs| phigs.any_archive_open().into());
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqphf_(
    ncs: In<i32>,
    errind: Out<i32>,
    simopw: Out<i32>,
    simopa: Out<i32>,
    namesn: Out<i32>,
    olcs: Out<i32>,
    cs: Out<i32>,
    nfln: Out<i32>,
    ifln: Out<i32>,
) {
    let ncs = ncs.get();
    inquire!(errind, facilities() => |facilities| {
        simopw.set(facilities.open_workstations);
        simopa.set(facilities.open_archives);
        namesn.set(facilities.names);
        nfln.set(facilities.search_filters);
        ifln.set(facilities.search_filters);
        if let Some(&set) = member(ncs, olcs, facilities.character_sets)? {
            cs.set(set);
        }
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqmclf_(
    n: In<i32>,
    errind: Out<i32>,
    ndpmcv: Out<i32>,
    ol: Out<i32>,
    mclpop: Out<i32>,
) {
    let n = n.get();
    inquire!(errind, facilities() => |facilities| {
        ndpmcv.set(facilities.clipping_planes);
        if let Some(&operator) = member(n, ol, facilities.clipping_operators)? {
            mclpop.set(operator);
        }
    });
}

/// These inquiries work in every state, and have no error indicator.
unsafe fn state(name: &'static str, output: Out<i32>, value: fn(&Phigs) -> i32) {
    _ = guarded(name, |phigs| Ok(value(phigs))).map(|value| output.set(value));
}
