//! The routines that put splines into data records.

use super::reader::reader;
use super::records::approximation;
use super::spline_records::*;
use crate::fortran::arguments::*;
use crate::fortran::numbering::colour_type::direct_model;
use phigs_model::record::{LINE, Record};
use phigs_model::{Bases, Result, Spline, TrimCurve, errors};

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pptc_(
    initfl: In<Logical>,
    loopfl: In<Logical>,
    tacri: In<i32>,
    ldr: In<i32>,
    datrec: CharsArray,
    tcvf: In<i32>,
    tsord: In<i32>,
    tnka: In<i32>,
    tknots: InArray<f32>,
    tparl: In<[f32; 2]>,
    trtype: In<i32>,
    ntccp: In<i32>,
    tpwua: InArray<f32>,
    tpwva: InArray<f32>,
    tpwwa: InArray<f32>,
    mldr: In<i32>,
    errind: Out<i32>,
    tcldr: Out<i32>,
    tcrec: OutCharsArray,
    _datrec_len: Len,
    _tcrec_len: Len,
) {
    inquire!(errind, require_open() => |()| {
        let basis = basis(tsord, tnka, tknots, ntccp)?;
        let shape = by_coordinates(basis, trtype, &[tpwua, tpwva, tpwwa])?;
        let approximation = approximation(tacri.get(), 1, &mut reader(ldr, datrec)?)?;
        let curve = TrimCurve { approximation, visible: tcvf.flag()?, shape, range: tparl.get() };
        curve.validate()?;
        let record = of_trim_curve(&curve, loopfl.get().holds());
        append(&record, initfl.get().holds(), mldr, tcldr, tcrec)?;
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppcsc_(
    csord: In<i32>,
    cnka: In<i32>,
    cknots: InArray<f32>,
    crtype: In<i32>,
    ctypes: In<i32>,
    ncc: In<i32>,
    ncscp: In<i32>,
    cscp: InArray<f32>,
    mldr: In<i32>,
    errind: Out<i32>,
    cscldr: Out<i32>,
    cscrec: OutCharsArray,
    _cscrec_len: Len,
) {
    inquire!(errind, require_open() => |()| {
        let spline = by_points(basis(csord, cnka, cknots, ncscp)?, crtype, ncc, cscp)?;
        cscrec.set_record(&colour_record(ctypes.get(), spline)?, mldr.room()?, cscldr)?;
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppcss_(
    cusord: In<i32>,
    cvsord: In<i32>,
    cunka: In<i32>,
    cvnka: In<i32>,
    cuknts: InArray<f32>,
    cvknts: InArray<f32>,
    crtype: In<i32>,
    ctypes: In<i32>,
    ncc: In<i32>,
    uncscp: In<i32>,
    vncscp: In<i32>,
    cscp: InArray<f32>,
    mldr: In<i32>,
    errind: Out<i32>,
    cssldr: Out<i32>,
    cssrec: OutCharsArray,
    _cssrec_len: Len,
) {
    inquire!(errind, require_open() => |()| {
        let bases = [basis(cusord, cunka, cuknts, uncscp)?, basis(cvsord, cvnka, cvknts, vncscp)?];
        let spline = by_points(bases, crtype, ncc, cscp)?;
        cssrec.set_record(&colour_record(ctypes.get(), spline)?, mldr.room()?, cssldr)?;
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn ppdss_(
    initfl: In<Logical>,
    _datafl: In<Logical>,
    dusord: In<i32>,
    dvsord: In<i32>,
    dunka: In<i32>,
    dvnka: In<i32>,
    duknts: InArray<f32>,
    dvknts: InArray<f32>,
    drtype: In<i32>,
    undscp: In<i32>,
    vndscp: In<i32>,
    ddims: In<i32>,
    dscp: InArray<f32>,
    mldr: In<i32>,
    errind: Out<i32>,
    dssldr: Out<i32>,
    dssrec: OutCharsArray,
    _dssrec_len: Len,
) {
    inquire!(errind, require_open() => |()| {
        let bases = [basis(dusord, dunka, duknts, undscp)?, basis(dvsord, dvnka, dvknts, vndscp)?];
        let spline = by_points(bases, drtype, ddims, dscp)?;
        spline.validate(ddims.count()?)?;
        append(&of_spline(&spline), initfl.get().holds(), mldr, dssldr, dssrec)?;
    });
}

fn colour_record<B: Bases>(colour_type: i32, spline: Spline<B>) -> Result<Record> {
    let model = direct_model(colour_type)?;
    spline.validate(model.components())?;
    Ok(of_colour_spline(&(model, spline)))
}

/// Writes `record` after the lines that are `used`, or first if it `begins` the sequence.
unsafe fn append(
    record: &Record,
    begins: bool,
    room: In<i32>,
    used: Out<i32>,
    lines: OutCharsArray,
) -> Result {
    let before = if begins { 0 } else { used.get() };
    let first = usize::try_from(before).map_err(|_| errors::BAD_SIZE.about(before))?;
    let packed = record.pack();
    let end = first + packed.len() / LINE;
    errors::OUTPUT_TOO_SMALL.unless(end <= room.room()?, room.get())?;
    lines.at(first, Len::of(LINE)).set(Len::of(packed.len()), &packed);
    used.set(end as i32);
    Ok(())
}
