//! The approximation of B-spline curves and surfaces by lines and facets.

mod criteria;
mod hem;
mod lattice;
mod markings;
mod trimmed;
mod vertices;

use super::{Detail, Figure, Look};
use criteria::{Demand, MAX_CHORDS};
use lattice::Lattice;
use phigs_geometry::spline::{self, Division, Knots, Station};
use phigs_geometry::{Bounds, Matrix, Point, exact};
use phigs_model::{
    Approximation, Basis, Colours, Pen, Spline, SplineCurve, SplineSurface, SurfaceBundle, Topology,
};

/// What is made of the border of a surface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    /// Edges.
    #[default]
    Plain,
    /// Edges, and a hem that closes the pinholes between it and its neighbours.
    Hemmed,
    /// Edges, except where it closes smoothly on itself.
    Seamless,
}

impl Border {
    pub(super) fn of(look: &Look) -> Self {
        match look.lines_only {
            true => Self::Seamless,
            false if look.is_hemmed() => Self::Hemmed,
            false => Self::Plain,
        }
    }
}

/// The box around the control points, which holds the spline.
pub fn bounds<B>(shape: &Spline<B>) -> Bounds {
    let points = shape.controls.chunks_exact(shape.stride()).map(|control| {
        let weight = control.get(3).unwrap_or(&1.0);
        Bounds::around([&[0, 1, 2].map(|axis| control[axis] / weight)])
    });
    points.fold(Bounds::EMPTY, |bounds, point| bounds.union(&point))
}

pub fn curve(
    curve: &SplineCurve,
    criteria: Approximation,
    detail: Detail,
    emit: &mut dyn FnMut(Figure),
) {
    let shape = as_curve(&curve.shape);
    let colour = curve.colour.as_ref().map(|(model, spline)| (*model, as_curve(spline)));
    let knots = colour.iter().map(|(_, colour)| colour.knots).chain([shape.knots]);
    let mut division = Division::new(curve.range, knots);
    let demand = Demand::new(criteria, detail, &bounds(&curve.shape));
    division.refine(demand.on_curve(colour.is_some()), MAX_CHORDS, |start, end| {
        Division::measure(Division::samples(start, end).map(|at| shape.at(at).into()))
    });
    let stations = division.stations(|_| false);
    let joined = |&(before, span): &(Station, usize), _: &_| {
        !(before.from_below && division.breaks_after(span))
    };
    for piece in stations.chunk_by(joined) {
        let stations = piece.iter().map(|&(station, _)| station);
        let points: Vec<Point> = stations.clone().map(|at| shape.at(at).map(narrow)).collect();
        let colours = colour.map(|(model, colour)| {
            let components = |at| colour.at::<4>(at).into_iter().take(model.components());
            Colours::Direct(model, stations.flat_map(components).map(narrow).collect())
        });
        let colours = colours.as_ref().map(|colours| (colours, 0));
        emit(Figure::Polyline { pen: Pen::Line, points: &points, colours });
    }
}

/// Gives any hem, the facets, the curves on them, and then the edges. `to_world` matters only to
/// level curves in world coordinates.
pub fn surface(
    surface: &SplineSurface,
    aspects: &SurfaceBundle,
    to_world: &Matrix,
    detail: Detail,
    border: Border,
    emit: &mut dyn FnMut(Figure),
) {
    let size = bounds(&surface.shape);
    let (lattice, mut vertices) =
        Lattice::new(surface, &Demand::new(aspects.approximation, detail, &size));
    let (diagonal, pixel) = (exact(size.size()).norm(), f64::from(detail.device).recip());
    let is_trimmed = !surface.trims.iter().all(Vec::is_empty);
    let (topology, edges) = if is_trimmed {
        let demand = |criteria| Demand::new(criteria, detail, &size);
        let (triangles, edges) = trimmed::triangles(surface, &lattice, demand, &mut vertices);
        (Topology::Triangles(triangles), edges)
    } else if border == Border::Seamless {
        (lattice.topology(), lattice.border_without_seams(&vertices, diagonal))
    } else {
        let around = lattice.border().map(|vertex| vertices.points[vertex as usize]);
        (lattice.topology(), vec![around.collect()])
    };
    if border == Border::Hemmed && pixel < diagonal {
        let sides = match &topology {
            Topology::Triangles(triangles) if is_trimmed => hem::open_sides(triangles),
            _ => lattice.border().zip(lattice.border().skip(1)).map(Into::into).collect(),
        };
        emit(Figure::Facets(&hem::along(surface, &mut vertices, &sides, pixel)));
    }
    let (facets, parameters) = vertices.into_facets(topology);
    emit(Figure::Facets(&facets));
    let mut draw = |pen, points: &[Point]| emit(Figure::Polyline { pen, points, colours: None });
    markings::draw(surface, &aspects.curves, to_world, &facets, &parameters, &mut |points| {
        draw(Pen::Line, points);
    });
    edges.iter().for_each(|points| draw(Pen::Edge, points));
}

fn narrow(value: f64) -> f32 {
    value as f32
}

fn as_knots(basis: &Basis) -> Knots<'_> {
    Knots { order: basis.order as usize, knots: &basis.knots }
}

fn as_curve(spline: &Spline<Basis>) -> spline::Curve<'_> {
    let Spline { basis, rational, dimension, controls } = spline;
    let (knots, dimension) = (as_knots(basis), *dimension as usize);
    spline::Curve { knots, dimension, rational: *rational, controls }
}

fn as_surface(spline: &Spline<[Basis; 2]>) -> spline::Surface<'_> {
    let Spline { basis, rational, dimension, controls } = spline;
    let (knots, dimension) = (basis.each_ref().map(as_knots), *dimension as usize);
    spline::Surface { knots, dimension, rational: *rational, controls }
}
