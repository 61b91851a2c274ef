//! What a look asks to be packed. The kernels draw the plain cases, which are also the large ones;
//! whatever needs more geometry is left to the projector.

use crate::traverse::project::{dot_size, lined_width, solid_width};
use crate::traverse::shade::{Recipe, Shader, ShadingFrequency};
use crate::traverse::{Figure, Look, splines::Border};
use phigs_geometry::Point;
use phigs_geometry::outline::is_convex;
use phigs_geometry::text::Font;
use phigs_model::{
    Approximation, Class, ColourModel, Culling, Facets, InteriorStyle, Lettering, Pen, Side,
    SurfaceBundle, Tables, TextBundle, TextKind, Topology, split_at_ends,
};

/// Larger concave areas are filled whole, which is quick however often they cross themselves.
const MOST_TRIANGULATED: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Whether polylines, and whether edges, are plain solid lines.
    plain_lines: bool,
    plain_edges: bool,
    pub(super) dots: bool,
    /// If text is plain glyphs, what places them. A setting may give a number another font.
    pub(super) text: Option<(&'static Font, TextBundle, Lettering)>,
    pub(super) interiors: Option<Interiors>,
    pub(super) edges: bool,
    /// Whether the projector may add linings to edges, even if they are packed.
    pub(super) lined: bool,
    /// Whether facets need their normals to tell front from back.
    pub(super) sided: bool,
    culls: bool,
    pub(super) depth_tested: bool,
    curves: Option<Approximation>,
    surfaces: Option<SurfaceBundle>,
    /// Which of a spline surface's figures there are.
    border: Border,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Interiors {
    /// By side, the recipe of a plain area, if that side is solid or hatched.
    Filled([Option<Recipe>; 2]),
    Outlined,
}

impl Plan {
    /// Leaves every figure to the projector.
    pub fn nothing() -> Self {
        // An edge that is not shown would count as packed.
        Self { edges: true, ..Self::default() }
    }

    /// `stamped` if the consumer needs only the positions of these markers.
    pub fn new(
        look: &Look,
        class: Class,
        tables: &Tables,
        modelling_clipped: bool,
        stamped: bool,
    ) -> Self {
        let unpainted = || Shader::for_unlit(look, tables).is_none();
        let plain = |pen| solid_width(look, pen).is_some() && unpainted();
        match class {
            Class::Line => Self {
                plain_lines: plain(Pen::Line),
                curves: Some(look.line.approximation),
                ..Self::default()
            },
            Class::Marker => Self {
                dots: (stamped || dot_size(look).is_some()) && unpainted() && !look.is_shadow,
                ..Self::default()
            },
            Class::Text => {
                let lettering = look.lettering[TextKind::Text as usize];
                let shaping = (Font::numbered(look.text.font), look.text, lettering);
                Self {
                    text: (unpainted() && !look.is_shadow).then_some(shaping),
                    ..Self::default()
                }
            }
            Class::Area => {
                let sided = look.is_sided();
                Self {
                    plain_lines: plain(Pen::Line),
                    plain_edges: plain(Pen::Edge),
                    interiors: interiors(look, tables, sided || modelling_clipped)
                        .filter(|_| !look.lines_only),
                    edges: look.edge.shown,
                    lined: lined_width(look).is_some(),
                    sided,
                    culls: sided && look.culling != Culling::None,
                    depth_tested: look.depth_tested,
                    surfaces: Some(look.surface.clone()),
                    border: Border::of(look),
                    ..Self::default()
                }
            }
        }
    }

    #[inline]
    pub fn packs(&self, figure: &Figure) -> bool {
        let edges_pack = || !self.edges || self.plain_edges && !self.culls;
        match *figure {
            Figure::Polyline { pen: Pen::Edge, .. } => !self.edges || self.plain_edges,
            Figure::Polyline { colours, .. } => self.plain_lines && colours.is_none(),
            Figure::Markers(_) => self.dots,
            Figure::Text(_) => self.text.is_some(),
            Figure::Area { points, ends, has_edges } => {
                let interior = self.interiors.is_some_and(|interiors| {
                    interiors == Interiors::Outlined || is_simple(points, ends)
                });
                interior && (!has_edges || edges_pack())
            }
            Figure::Facets(facets) => match self.interiors {
                Some(Interiors::Filled(_)) => edges_pack() && are_simple(facets),
                Some(Interiors::Outlined) => edges_pack() && is_bare(facets),
                None => false,
            },
            Figure::Cells(_) | Figure::Annotation(_) => false,
        }
    }
}

/// `outlines_vary` if which of them are drawn, or where they run, depends on the transformation.
fn interiors(look: &Look, tables: &Tables, outlines_vary: bool) -> Option<Interiors> {
    // The kernels interpolate only red, green and blue.
    let model = ColourModel::try_from(look.rendering_colour_model).unwrap_or(ColourModel::Rgb);
    if !matches!(model, ColourModel::Rgb | ColourModel::Rgba) {
        return None;
    }
    let mut recipes = [None; 2];
    for side in [Side::Front, Side::Back].into_iter().filter_map(|facing| look.side_shown(facing)) {
        let recipe = Recipe::new(look, side, tables, None);
        match look.side(side).interior.style {
            InteriorStyle::Solid => recipes[side as usize] = Some(recipe),
            InteriorStyle::Hatch if !recipe.may_need_painter(look, side) => {
                recipes[side as usize] = Some(recipe)
            }
            InteriorStyle::Empty => {}
            InteriorStyle::Hollow
                if recipe.frequency == ShadingFrequency::Never && !outlines_vary =>
            {
                return Some(Interiors::Outlined);
            }
            _ => return None,
        }
    }
    Some(Interiors::Filled(recipes))
}

#[inline]
fn is_simple(points: &[Point], ends: &[u32]) -> bool {
    points.len() <= MOST_TRIANGULATED || ends.len() == 1 && is_convex(points)
}

fn are_simple(facets: &Facets) -> bool {
    match &facets.topology {
        Topology::AreaSet { ends } => is_simple(&facets.points, ends),
        Topology::AreaSets { facet_ends, contour_ends, .. } => {
            let mut ends =
                split_at_ends(contour_ends, facet_ends).filter_map(|contours| contours.last());
            ends.try_fold(0, |start, &end| {
                ((end - start) as usize <= MOST_TRIANGULATED).then_some(end)
            })
            .is_some()
        }
        Topology::Triangles(_) | Topology::Strip | Topology::Mesh { .. } => true,
    }
}

/// Whether they have no colours or data of their own.
fn is_bare(facets: &Facets) -> bool {
    [&facets.vertex, &facets.facet].iter().all(|own| own.colours.is_empty() && own.data.is_empty())
}
