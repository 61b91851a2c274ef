//! What an element must satisfy, whether a program makes it or an archive holds it.

use super::errors::{self, plus};
use super::facets::validate_ends;
use super::{
    Attribute, CellArray, CellArrayForm, ColourArray, Colours, Control, Element, Primitive, Result,
};

impl Element {
    /// Refuses what the standard does not allow. Drawing and inquiries rely on what this checks.
    ///
    /// It is inlined so that, where the variant is known, only that variant's check is left.
    #[inline(always)]
    pub fn validate(&self) -> Result {
        match self {
            Self::Primitive(primitive) => validate_primitive(primitive),
            Self::Attribute(attribute) => validate_attribute(attribute),
            Self::Control(control) => validate_control(control),
            Self::Label(_)
            | Self::ApplicationData(_)
            | Self::Generalized { .. }
            | Self::NoOperation(_) => Ok(()),
        }
    }
}

#[inline(always)]
fn validate_primitive(primitive: &Primitive) -> Result {
    use Primitive as P;
    match primitive {
        P::FillAreaSet(set) | P::Polylines(set) => validate_ends(&set.ends, set.points.len()),
        P::CellArray(array) => validate_cells(array),
        P::ExtendedAnnotation(text) => text.validate(),
        P::Conic(conic) => conic.validate(),
        P::PolylineSet(set) => set.validate(),
        P::Facets(facets) => facets.validate(),
        P::SplineCurve(curve) => curve.validate(),
        P::SplineSurface(surface) => surface.validate(),
        P::Polyline(..) | P::Polymarker(..) | P::FillArea(..) => Ok(()),
        P::Text(_) | P::Annotation(_) | P::Generalized(_) => Ok(()),
    }
}

#[inline(always)]
fn validate_attribute(attribute: &Attribute) -> Result {
    use Attribute as A;
    match *attribute {
        A::LineIndex(index)
        | A::MarkerIndex(index)
        | A::TextIndex(index)
        | A::InteriorIndex(_, index)
        | A::EdgeIndex(index)
        | A::ReflectanceIndex(_, index)
        | A::DataMappingIndex(_, index)
        | A::SurfaceIndex(index) => errors::BAD_BUNDLE_INDEX.unless(index >= 1, index),
        A::DepthCueIndex(index) => plus::NEGATIVE_DEPTH_CUE_INDEX.unless(index >= 0, index),
        A::ColourMappingIndex(index) => plus::BAD_COLOUR_MAPPING_INDEX.unless(index >= 1, index),
        A::ColourIndex(_, index) => validate_colour_index(index),
        A::Colour(_, colour) | A::BackInteriorColour(colour) => colour.validate_index(),
        A::HighlightColour(colour) => colour.validate(plus::BAD_COLOUR_COMPONENT),
        A::Reflectance(_, ref properties) => properties.specular_colour.validate_index(),
        A::DataMapping(_, ref mapping) => mapping.validate(),
        A::SurfaceCurves(ref curves) => curves.validate(),
        A::Mirror(mirror) => mirror.validate(),
        A::Caps(caps) => errors::NEGATIVE_COLOUR_INDEX.unless(caps.colour >= -1, caps.colour),
        // The rest take any value. Drawing falls back on a default for one that it cannot use.
        A::PickIdentifier(_) | A::Source(..) | A::AnnotationStyle(_) => Ok(()),
        A::LineType(_) | A::LineWidth(_) | A::LineShading(_) => Ok(()),
        A::MarkerType(_) | A::MarkerSize(_) => Ok(()),
        A::TextFont(_) | A::TextPrecision(_) | A::TextPath(..) | A::TextAlignment(..) => Ok(()),
        A::CharacterExpansion(_) | A::CharacterSpacing(_) => Ok(()),
        A::CharacterHeight(..) | A::CharacterUp(..) | A::TextMarkup(_) => Ok(()),
        A::InteriorStyle(..) | A::InteriorStyleIndex(..) | A::InteriorShading(..) => Ok(()),
        A::PatternSize(_) | A::PatternReference(_) | A::CellArrayAlignment(_) => Ok(()),
        A::EdgeFlag(_) | A::EdgeType(_) | A::EdgeWidth(_) => Ok(()),
        A::CurveApproximation(_) | A::SurfaceApproximation(_) => Ok(()),
        A::ReflectanceModel(..) | A::RenderingColourModel(_) => Ok(()),
        A::Culling(_)
        | A::Distinguishing(_)
        | A::DepthShift(_)
        | A::EdgeDepthShift(_)
        | A::LineShape(..) => Ok(()),
        A::Transparency(_) | A::Opacity(_) | A::Antialiasing(_) => Ok(()),
    }
}

#[inline(always)]
fn validate_control(control: &Control) -> Result {
    use Control as C;
    match control {
        &C::ViewIndex(index) => errors::NEGATIVE_VIEW_INDEX.unless(index >= 0, index),
        C::LightState(state) => state.validate(),
        C::Shadow(shadow) => shadow.validate(),
        C::Execute(_) | C::Include(_) | C::UserCall(_) => Ok(()),
        C::LocalTransformation(..) | C::GlobalTransformation(_) => Ok(()),
        C::ClippingVolume(_) | C::ClippingIndicator(_) | C::RestoreClippingVolume => Ok(()),
        C::HlhsrIdentifier(_) | C::AddNames(_) | C::RemoveNames(_) => Ok(()),
        C::ConditionFlags { .. } | C::Conditional(_) => Ok(()),
    }
}

/// Error 113 if it is negative.
#[inline(always)]
pub fn validate_colour_index(index: i32) -> Result {
    errors::NEGATIVE_COLOUR_INDEX.unless(index >= 0, index)
}

impl ColourArray {
    /// Error 116 unless it has cells, and a colour for each.
    pub fn validate_as_pattern(&self) -> Result {
        let cells = u64::from(self.columns) * u64::from(self.rows);
        let is_complete = cells > 0 && cells == self.colours.len() as u64;
        errors::BAD_PATTERN_SIZE.unless(is_complete, [self.columns, self.rows])
    }
}

fn validate_cells(CellArray { form, cells, .. }: &CellArray) -> Result {
    let count = u64::from(cells.columns) * u64::from(cells.rows);
    let complete = match &cells.colours {
        Colours::Indices(indices) => indices.len() as u64 == count,
        Colours::Direct(model, values) => {
            *form == CellArrayForm::Plus
                && count.checked_mul(model.components() as u64) == Some(values.len() as u64)
        }
    };
    errors::BAD_CELL_ARRAY_SIZE.unless(complete && count > 0, [cells.columns, cells.rows])?;
    cells.colours.validate_indices()
}
