//! The output commands that draw.

use super::facets;
use super::fields::{Fields, damaged, unknown};
use phigs_model::making::*;
use phigs_model::*;
use std::sync::Arc;

pub fn primitive(kind: u16, f: &mut Fields) -> Result<Primitive> {
    use Primitive as P;
    let is_flat = matches!(kind, 80 | 82 | 84 | 86 | 90 | 93 | 100 | 103);
    let dim = if is_flat { Dim::Two } else { Dim::Three };
    let points = |f: &mut Fields| f.all(|f| f.point(dim)).map(|all| Points::from(&all[..]));
    // The first word of an area holds hints about its shape.
    if (89..=94).contains(&kind) {
        f.u32()?;
    }
    Ok(match kind {
        79 | 80 => P::Polymarker(dim, points(f)?),
        81 => text(dim, f.reals()?, [f.reals()?, f.reals()?], &string(f)?),
        82 => text(dim, f.point(dim)?, X_AND_Y, &string(f)?),
        83 | 84 => annotation(dim, f.point(dim)?, f.point(dim)?, &string(f)?),
        85 | 86 => P::Polyline(dim, points(f)?),
        87 => P::PolylineSet(Arc::new(facets::polyline_set(f)?)),
        88 => P::SplineCurve(Arc::new(curve(f)?)),
        89 | 90 => P::FillArea(dim, points(f)?),
        91 => P::Facets(Arc::new(facets::area_set(f, false)?)),
        92 | 93 => {
            let (lists, mut points) = (f.u32()?, Vec::new());
            let ends = f.list(lists, |f| {
                let count = f.u32()?;
                points.extend(f.list(count, |f| f.point(dim))?);
                Ok(points.len() as u32)
            })?;
            area_set(dim, points, ends)
        }
        94 => P::Facets(Arc::new(facets::area_set(f, true)?)),
        95 => P::Facets(Arc::new(facets::strip(f)?)),
        96 => P::Facets(Arc::new(facets::mesh(f)?)),
        97 => P::Facets(Arc::new(facets::area_sets(f)?)),
        98 => P::SplineSurface(Arc::new(surface(f)?)),
        99 => cell_array3([f.reals()?, f.reals()?, f.reals()?], indexed_cells(f)?),
        100 => cell_array(f.point(dim)?, f.point(dim)?, indexed_cells(f)?),
        101 => P::CellArray(Arc::new(coloured_cells(f)?)),
        102 | 103 => {
            let (identifier, count, length) = (f.i32()?, f.u32()?, f.u32()?);
            let (points, data) =
                (f.list(count, |f| f.point(dim))?, f.bytes(length as usize)?.into());
            P::Generalized(Arc::new(GeneralizedPrimitive { dim, identifier, points, data }))
        }
        _ => return Err(unknown(kind)),
    })
}

/// Pieces, each of characters of one width. Wide ones become UTF-8.
fn string(f: &mut Fields) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for _ in 0..f.padded(Fields::u16)? {
        let (width, count) = (f.bytes(6)?[2], f.u16()?);
        match width {
            0 => bytes.extend(f.bytes(count.into())?),
            1 | 2 => {
                let codes =
                    f.list(count, |f| f.number(1 << width))?.into_iter().map(char::from_u32);
                let text: String =
                    codes.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
                bytes.extend(text.bytes());
            }
            _ => return Err(damaged(format_args!("character width {width}"))),
        }
        f.align();
    }
    // PEX-SI writes an empty string as its terminator.
    bytes.pop_if(|last| *last == 0);
    Ok(bytes)
}

fn indexed_cells(f: &mut Fields) -> Result<ColourArray> {
    let (columns, rows) = (f.u32()?, f.u32()?);
    let indices = f.list(u64::from(columns) * u64::from(rows), Fields::index)?;
    Ok(ColourArray { columns, rows, colours: Colours::Indices(indices) })
}

fn coloured_cells(f: &mut Fields) -> Result<CellArray> {
    let (kind, corners) = (f.padded(Fields::colour_type)?, [f.reals()?, f.reals()?, f.reals()?]);
    let (columns, rows, mut colours) = (f.u32()?, f.u32()?, Colours::default());
    f.list(u64::from(columns) * u64::from(rows), |f| f.add_colour(kind, &mut colours))?;
    let cells = ColourArray { columns, rows, colours };
    Ok(CellArray { form: CellArrayForm::Plus, corners, cells })
}

fn is_rational(f: &mut Fields) -> Result<bool> {
    Ok(f.u16()? == 0)
}

/// Takes the control points of a spline.
fn spline<B>(
    f: &mut Fields,
    basis: B,
    rational: bool,
    dimension: u32,
    count: u32,
) -> Result<Spline<B>> {
    let values = u64::from(count) * (u64::from(dimension) + u64::from(rational));
    Ok(Spline { basis, rational, dimension, controls: f.list(values, Fields::real)? })
}

fn basis(f: &mut Fields, order: u16, knots: u32) -> Result<Basis> {
    Ok(Basis { order: order.into(), knots: f.list(knots, Fields::real)? })
}

fn curve(f: &mut Fields) -> Result<SplineCurve> {
    let (order, rational, range) = (f.u16()?, is_rational(f)?, f.reals()?);
    let (knots, count) = (f.u32()?, f.u32()?);
    let basis = basis(f, order, knots)?;
    let shape = spline(f, basis, rational, 3, count)?;
    Ok(SplineCurve { shape, range, with_colour: false, colour: None })
}

fn surface(f: &mut Fields) -> Result<SplineSurface> {
    let (rational, orders) = (is_rational(f)?, [f.u16()?, f.padded(Fields::u16)?]);
    let (knots, columns, rows, loops) = ([f.u32()?, f.u32()?], f.u16()?, f.u16()?, f.u32()?);
    let bases = [basis(f, orders[0], knots[0])?, basis(f, orders[1], knots[1])?];
    let shape = spline(f, bases, rational, 3, u32::from(columns) * u32::from(rows))?;
    let trims = f.list(loops, |f| {
        let curves = f.u32()?;
        f.list(curves, trim_curve)
    })?;
    Ok(SplineSurface { shape, trims, with_data: false, colour: None, data: Vec::new() })
}

fn trim_curve(f: &mut Fields) -> Result<TrimCurve> {
    let (visible, order, rational) = (f.bytes(2)?[0] != 0, f.u16()?, is_rational(f)?);
    let approximation = Approximation::of_reals(f.kind()?, &[f.real()?]);
    let (range, knots, count) = (f.reals()?, f.u32()?, f.u32()?);
    let mut basis = basis(f, order, knots)?;
    // PEX-SI does not count these knots, and never looks at those that are over.
    basis.knots.truncate(usize::from(order).saturating_add(count as usize));
    Ok(TrimCurve { approximation, visible, shape: spline(f, basis, rational, 2, count)?, range })
}
