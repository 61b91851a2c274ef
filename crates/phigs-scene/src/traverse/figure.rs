//! The few kinds of geometry, in modelling coordinates, that all primitives come down to.

use super::{Content, Instance, Member, conics, conventions, splines};
use nalgebra::Vector4;
use phigs_geometry::{Bounds, Matrix, Plane, Point, homogeneous};
use phigs_host::memory;
use phigs_model::{
    Annotation, CellArray, Class, Colours, Dim, Facets, Pen, Primitive, Text, split_at_ends,
};

#[derive(Clone, Copy, Debug)]
pub enum Figure<'a> {
    /// Drawn with the attributes of `pen`: `Line`, or `Edge` for the border of a surface. Its
    /// points' colours, if it has any, begin at the given place in the list.
    Polyline {
        pen: Pen,
        points: &'a [Point],
        colours: Option<(&'a Colours, usize)>,
    },
    Markers(&'a [Point]),
    /// Contours that end at `ends`, filled by the odd-even rule. A plain fill area has no edges.
    Area {
        points: &'a [Point],
        ends: &'a [u32],
        has_edges: bool,
    },
    Facets(&'a Facets),
    Cells(&'a CellArray),
    Text(&'a Text),
    Annotation(&'a Annotation),
}

/// Breaks a member of `instance` into figures.
#[inline]
pub fn figures(instance: &Instance, member: &Member, emit: &mut impl FnMut(Figure)) {
    let conventions = &instance.tables.conventions;
    let mut plain = |points: &[Point]| {
        let ends = [points.len() as u32];
        emit(match instance.batch.class {
            Class::Line | Class::Text => Figure::Polyline { pen: Pen::Line, points, colours: None },
            Class::Marker => Figure::Markers(points),
            Class::Area => {
                Figure::Area { points, ends: &ends, has_edges: conventions.fill_areas_have_edges }
            }
        });
    };
    let primitive = match instance.batch.content(member) {
        Content::Points(points) => return plain(points),
        Content::Primitive(primitive) => primitive,
    };
    memory::check();
    match primitive {
        Primitive::Polyline(_, points)
        | Primitive::Polymarker(_, points)
        | Primitive::FillArea(_, points) => plain(points),
        Primitive::FillAreaSet(set)
            if conventions.separates_warped_sets
                && conventions::is_warped(&set.points, &set.ends) =>
        {
            for points in split_at_ends(&set.points, &set.ends) {
                emit(Figure::Area { points, ends: &[points.len() as u32], has_edges: true });
            }
        }
        Primitive::FillAreaSet(set) => {
            emit(Figure::Area { points: &set.points, ends: &set.ends, has_edges: true })
        }
        Primitive::Text(text) => emit(Figure::Text(text)),
        Primitive::Annotation(annotation) => emit(Figure::Annotation(annotation)),
        Primitive::ExtendedAnnotation(text) if text.fixed => {
            emit(Figure::Annotation(&relative(&text.annotation, instance)))
        }
        Primitive::ExtendedAnnotation(text) => emit(Figure::Annotation(&text.annotation)),
        Primitive::Polylines(set) => split_at_ends(&set.points, &set.ends).for_each(plain),
        Primitive::CellArray(array) => emit(Figure::Cells(array)),
        Primitive::Facets(facets) => emit(Figure::Facets(facets)),
        Primitive::PolylineSet(set) => {
            let mut start = 0;
            for points in split_at_ends(&set.points, &set.ends) {
                let colours = (!set.colours.is_empty()).then_some((&set.colours, start));
                emit(Figure::Polyline { pen: Pen::Line, points, colours });
                start += points.len();
            }
        }
        Primitive::Generalized(_) => {}
        Primitive::Conic(_) | Primitive::SplineCurve(_) | Primitive::SplineSurface(_) => {
            if let Some(detail) = Detail::of(instance, Content::Primitive(primitive)) {
                curved_figures(instance, primitive, detail, emit);
            }
        }
    }
}

/// The annotation that lands, in this view, where a fixed one is. The 2D form gives no depth, so
/// it keeps that of its reference point.
fn relative(fixed: &Annotation, instance: &Instance) -> Annotation {
    let reference = instance.npc_of(fixed.reference);
    let mut offset: Point = std::array::from_fn(|axis| fixed.offset[axis] - reference[axis]);
    if fixed.dim == Dim::Two {
        offset[2] = 0.0;
    }
    Annotation { offset, ..fixed.clone() }
}

pub(super) fn curved_figures(
    instance: &Instance,
    primitive: &Primitive,
    detail: Detail,
    emit: &mut dyn FnMut(Figure),
) {
    let look = instance.look;
    match primitive {
        Primitive::Conic(conic) => conics::approximate(conic, detail, emit),
        Primitive::SplineCurve(curve) => {
            splines::curve(curve, look.line.approximation, detail, emit)
        }
        Primitive::SplineSurface(surface) => {
            let outlined =
                instance.tables.conventions.outlines_hollow_splines && conventions::is_hollow(look);
            let (to_world, border) = (instance.to_world(), splines::Border::of(look));
            splines::surface(surface, &look.surface, &to_world, detail, border, &mut |figure| {
                if outlined { conventions::outline_spline(figure, emit) } else { emit(figure) }
            });
        }
        _ => {}
    }
}

/// The most that a length in modelling coordinates grows on its way to each coordinate system.
/// Each is rounded up to a power of two, so that a turning view seldom needs a new approximation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detail {
    pub world: f32,
    pub npc: f32,
    pub device: f32,
}

impl Detail {
    const COARSEST: Self =
        Self { world: f32::MIN_POSITIVE, npc: f32::MIN_POSITIVE, device: f32::MIN_POSITIVE };

    /// For a primitive that is curved.
    #[inline]
    pub fn of(instance: &Instance, content: Content) -> Option<Self> {
        let bounds = curved_bounds(content)?;
        if instance.look.is_drawn && is_out_of_view(instance, &bounds) {
            return Some(Self::COARSEST);
        }
        let npc = stretch(&instance.to_npc(), &bounds);
        let device = rounded_up(npc * instance.look.viewing.npc_to_device[(0, 0)]);
        Some(Self { world: Self::in_world(instance, &bounds), npc: rounded_up(npc), device })
    }

    /// The part of it that no view changes.
    pub(super) fn in_world(instance: &Instance, bounds: &Bounds) -> f32 {
        rounded_up(stretch(&instance.to_world(), bounds))
    }
}

fn rounded_up(stretch: f32) -> f32 {
    stretch.log2().ceil().exp2()
}

/// The box around a primitive that has to be approximated.
#[inline]
pub fn curved_bounds(content: Content) -> Option<Bounds> {
    match content {
        Content::Primitive(Primitive::Conic(conic)) => Some(conics::bounds(conic)),
        Content::Primitive(Primitive::SplineCurve(curve)) => Some(splines::bounds(&curve.shape)),
        Content::Primitive(Primitive::SplineSurface(surface)) => {
            Some(splines::bounds(&surface.shape))
        }
        _ => None,
    }
}

fn is_out_of_view(instance: &Instance, bounds: &Bounds) -> bool {
    let to_device = instance.to_device();
    let corners = bounds.corners().map(|corner| Vector4::from(homogeneous(&to_device, corner)));
    let is_beyond =
        |plane: &Plane| corners.iter().all(|corner| corner.dot(&Vector4::from(*plane)) < 0.0);
    instance.look.viewing.clip_planes().iter().any(is_beyond)
}

/// How much `matrix` can lengthen an axis within `bounds`.
fn stretch(matrix: &Matrix, bounds: &Bounds) -> f32 {
    /// What is nearer the eye than this share of the farthest corner is mostly out of view.
    const NEAREST: f32 = 1.0 / 16.0;
    let depths = bounds.corners().map(|corner| homogeneous(matrix, corner)[3]);
    let farthest = depths.iter().fold(0.0, |farthest, w| w.abs().max(farthest));
    let nearest = depths.into_iter().fold(farthest, f32::min).max(NEAREST * farthest);
    let centre = matrix * nalgebra::Point3::from(bounds.centre()).to_homogeneous();
    let seen_at = (centre.xyz() / centre.w).map(|value| value.clamp(-2.0, 2.0));
    let axis = |axis| {
        let column = matrix.column(axis);
        (column.xyz() - seen_at * column[3]).norm()
    };
    let stretch = (0..3).map(axis).fold(0.0, f32::max) / nearest;
    if stretch.is_normal() { stretch } else { 1.0 }
}
