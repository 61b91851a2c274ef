//! The facilities for text, and its extent.

use crate::boundary::inquiring;
use crate::fortran::arguments::*;
use phigs_core::api::aspects::{CONTINUOUS, TextExtent, TextStyle};
use phigs_model::Result;

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqtxf_(
    wtype: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    nfpp: Out<i32>,
    font: Out<i32>,
    prec: Out<i32>,
    nchh: Out<i32>,
    minchh: Out<f32>,
    maxchh: Out<f32>,
    nchx: Out<i32>,
    minchx: Out<f32>,
    maxchx: Out<f32>,
    nptxi: Out<i32>,
) {
    inquire!(errind, text_facilities(wtype.get()) => |facilities| {
        if let Some((number, precision)) = member(n.get(), nfpp, facilities.fonts)? {
            font.set(number);
            prec.set(precision as i32);
        }
        write_range(facilities.heights, nchh, minchh, maxchh);
        write_range(facilities.expansions, nchx, minchx, maxchx);
        nptxi.set(facilities.predefined);
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqanf_(
    wtype: In<i32>,
    n: In<i32>,
    errind: Out<i32>,
    nas: Out<i32>,
    astyle: Out<i32>,
    nchh: Out<i32>,
    minchh: Out<f32>,
    maxchh: Out<f32>,
) {
    inquire!(errind, text_facilities(wtype.get()) => |facilities| {
        write_member(n, nas, facilities.annotation_styles, astyle)?;
        write_range(facilities.heights, nchh, minchh, maxchh);
    });
}

unsafe fn write_range(range: [f32; 2], count: Out<i32>, least: Out<f32>, most: Out<f32>) {
    count.set(CONTINUOUS);
    least.set(range[0]);
    most.set(range[1]);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqtxx_(
    wtype: In<i32>,
    font: In<i32>,
    chxp: In<f32>,
    chsp: In<f32>,
    chh: In<f32>,
    txp: In<i32>,
    txalh: In<i32>,
    txalv: In<i32>,
    chars: Chars,
    errind: Out<i32>,
    txexrx: Out<[f32; 2]>,
    txexry: Out<[f32; 2]>,
    cox: Out<f32>,
    coy: Out<f32>,
    chars_length: Len,
) {
    let style = || text_style(font, [chxp, chsp, chh], [txp, txalh, txalv]);
    inquire!(errind, text_extent(wtype.get(), style()?, chars.get(chars_length)) => |extent| {
        set_extent(extent, [txexrx, txexry], [cox, coy])
    });
}

pub unsafe fn text_style(
    font: In<i32>,
    sizes: [In<f32>; 3],
    [path, horizontal, vertical]: [In<i32>; 3],
) -> Result<TextStyle> {
    let (font, [expansion, spacing, height]) = (font.get(), sizes.map(|size| size.get()));
    let (path, horizontal, vertical) = (path.choice()?, horizontal.choice()?, vertical.choice()?);
    Ok(TextStyle { font, expansion, spacing, height, path, horizontal, vertical })
}

pub unsafe fn set_extent(extent: TextExtent, ranges: [Out<[f32; 2]>; 2], offset: [Out<f32>; 2]) {
    set_each(ranges, [0, 1].map(|axis| extent.corners.map(|corner| corner[axis])));
    set_each(offset, extent.concatenation);
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn pqtxxs_(
    wtype: In<i32>,
    font: In<i32>,
    chxp: In<f32>,
    chsp: In<f32>,
    chh: In<f32>,
    txp: In<i32>,
    txalh: In<i32>,
    txalv: In<i32>,
    lstr: In<i32>,
    chars: Chars,
    errind: Out<i32>,
    txexrx: Out<[f32; 2]>,
    txexry: Out<[f32; 2]>,
    cox: Out<f32>,
    coy: Out<f32>,
    chars_length: Len,
) {
    match chars.first(lstr, chars_length) {
        Ok(text) => pqtxx_(
            wtype,
            font,
            chxp,
            chsp,
            chh,
            txp,
            txalh,
            txalv,
            chars,
            errind,
            txexrx,
            txexry,
            cox,
            coy,
            Len::of(text.len()),
        ),
        Err(error) => errind.set(inquiring("text_extent", &mut |_| Err(error.clone()))),
    }
}
