//! Packing and unpacking data records. Both work in any state.

use crate::boundary::{guarded, traced};
use crate::{counts, fortran::arguments::*};
use phigs_model::{errors, record::Record};

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pprec_(
    il: In<i32>,
    ia: InArray<i32>,
    rl: In<i32>,
    ra: InArray<f32>,
    sl: In<i32>,
    lstr: InArray<i32>,
    str: CharsArray,
    mldr: In<i32>,
    errind: Out<i32>,
    ldr: Out<i32>,
    datrec: OutCharsArray,
    str_length: Len,
    _datrec_length: Len,
) {
    let outcome = guarded("pack_data_record", |_| {
        let mut record = Record::of(ia.slice(il.count()?), ra.slice(rl.count()?));
        let lengths = lstr.slice(sl.count()?);
        // With no strings, programs pass anything for STR, so its hidden length may be missing.
        let stride = if lengths.is_empty() { 0 } else { str_length.get() };
        counts::affordable_rows(lengths.len(), stride)?;
        let strings = str.get(lengths.len(), Len::of(stride));
        for (index, &length) in lengths.iter().enumerate() {
            errors::BAD_SIZE
                .unless(usize::try_from(length).is_ok_and(|it| it <= stride), length)?;
            record.strings.push(strings[index * stride..][..length as usize].into());
        }
        datrec.set_record(traced(&record), mldr.room()?, ldr)
    });
    errind.set(outcome.err().map_or(0, |error| error.number()));
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn purec_(
    ldr: In<i32>,
    datrec: CharsArray,
    iil: In<i32>,
    irl: In<i32>,
    isl: In<i32>,
    errind: Out<i32>,
    il: Out<i32>,
    ia: OutArray<i32>,
    rl: Out<i32>,
    ra: OutArray<f32>,
    sl: Out<i32>,
    lstr: OutArray<i32>,
    str: OutCharsArray,
    _datrec_length: Len,
    str_length: Len,
) {
    let outcome = guarded("unpack_data_record", |_| {
        let room = [iil.room()?, irl.room()?, isl.room()?];
        let Record { integers, reals, strings } = traced(datrec.record(ldr)?);
        let counts = [integers.len(), reals.len(), strings.len()];
        set_each([il, rl, sl], counts.map(|count| count as i32));
        let fits = counts.iter().zip(room).all(|(&count, room)| count <= room)
            && strings.iter().all(|string| string.len() <= str_length.get());
        errors::OUTPUT_TOO_SMALL.unless(fits, room)?;
        ia.set(integers);
        ra.set(reals);
        lstr.set(strings.iter().map(|string| string.len() as i32));
        for (index, string) in strings.iter().enumerate() {
            str.at(index, str_length).set(str_length, string);
        }
        Ok(())
    });
    errind.set(outcome.err().map_or(0, |error| error.number()));
}
