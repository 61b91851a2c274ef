//! Attributes as one workstation realises them.

use super::rules::colours::faded;
use super::{CapPart, Context, DepthRange, Device, Viewing, conventions::restate_marker};
use phigs_geometry::outline::marker::Symbol;
use phigs_model::{
    Aspect, Attribute, Attributes, Colour, Culling, InteriorStyle, Pen, Rgba, Side, Tables,
};
use std::{ops::Deref, sync::Arc};

/// The HLHSR mode for hidden-line drawings, which has PEX-SI's number.
pub const LINES_ONLY: i32 = 4;

/// For highlighted primitives, where the program has chosen no colour.
const HIGHLIGHT: Colour = Colour::rgb([1.0, 0.55, 0.0]);

/// Attributes in which each bundled aspect has its table's value. Types and indices that the
/// workstation lacks are still as the program gave them.
#[derive(Debug)]
pub struct Look {
    attributes: Attributes,
    pub viewing: Viewing,
    pub depth_tested: bool,
    /// The shape that the program has given to the marker type, if any.
    pub marker_shape: Option<Arc<Symbol>>,
    /// Whether areas only hide, and show their edges and silhouettes.
    pub lines_only: bool,
    /// The colour of a highlight or a shadow. It takes the place of every other, a vertex's, a
    /// cell's and a pattern's too.
    pub forced_colour: Option<Rgba>,
    /// A shadow is unlit, darkens a pixel once, and lies just above its receiver.
    pub is_shadow: bool,
    /// Whether it is for a picture, in which what is out of view does not matter and pinholes do.
    pub(super) is_drawn: bool,
}

impl Deref for Look {
    type Target = Attributes;

    fn deref(&self) -> &Attributes {
        &self.attributes
    }
}

impl Look {
    pub fn new(context: &Context, style: &[Attribute], tables: &Tables, device: &Device) -> Self {
        let mut attributes = Attributes::clone(&context.attributes);
        style.iter().for_each(|attribute| attributes.set(attribute));
        take_bundled_aspects(&mut attributes, tables);
        attributes.opacity =
            if attributes.opacity.is_nan() { 1.0 } else { attributes.opacity.clamp(0.0, 1.0) };
        let forced_colour = match &context.shadow {
            Some(cast) => Some([0.0, 0.0, 0.0, cast.darkness]),
            None => (tables.highlighting.accepts(&context.names))
                .then(|| tables.rgba(attributes.highlight_colour.unwrap_or(HIGHLIGHT))),
        };
        if context.shadow.is_some() {
            attributes.opacity = 1.0;
        }
        let depth_tested = tables.hlhsr_mode != 0 && context.hlhsr_identifier == 1;
        // The device's range is fitted only to what is tested.
        let depths = if depth_tested { device.depths } else { DepthRange::WHOLE };
        let viewing = Viewing::new(tables, context.view_index, &Device { depths, ..*device });
        restate_marker(&mut attributes.marker, tables.conventions.marker_size, &viewing);
        let is_line_drawing = depth_tested && tables.hlhsr_mode == LINES_ONLY;
        attributes.edge.shown |= is_line_drawing;
        let lines_only = is_line_drawing && context.cap != Some(CapPart::Outline);
        Self {
            marker_shape: tables.marker_shapes.get(&attributes.marker.marker_type).cloned(),
            attributes,
            viewing,
            depth_tested,
            lines_only,
            forced_colour,
            is_shadow: context.shadow.is_some(),
            is_drawn: false,
        }
    }

    /// What picking sees: lines without gaps, and hatches and patterns as solid.
    pub(super) fn solid(&self) -> Self {
        let mut attributes = self.attributes.clone();
        (attributes.line.line_type, attributes.edge.edge_type) = (1, 1);
        for style in attributes.sides.iter_mut().map(|side| &mut side.interior.style) {
            if matches!(style, InteriorStyle::Hatch | InteriorStyle::Pattern) {
                *style = InteriorStyle::Solid;
            }
        }
        Self {
            attributes,
            viewing: self.viewing.clone(),
            marker_shape: self.marker_shape.clone(),
            ..*self
        }
    }

    /// The colour of `pen`, if it comes from a bundle.
    #[inline]
    pub fn bundled_colour(&self, pen: Pen) -> Option<Colour> {
        let (aspect, colour) = match pen {
            Pen::Line => (Aspect::LineColourIndex, &self.line.colour),
            Pen::Marker => (Aspect::MarkerColourIndex, &self.marker.colour),
            Pen::Text => (Aspect::TextColourIndex, &self.text.colour),
            Pen::Interior => (Aspect::InteriorColourIndex, &self.side(Side::Front).interior.colour),
            Pen::Edge => (Aspect::EdgeColourIndex, &self.edge.colour),
        };
        self.is_bundled(aspect).then_some(*colour)
    }

    /// What any colour of a primitive becomes before it is shaded: looked up, forced and made
    /// transparent.
    #[inline]
    pub fn realise(&self, colour: Colour, tables: &Tables) -> Rgba {
        faded(self, self.forced_colour.unwrap_or_else(|| tables.rgba(colour)))
    }

    /// Whether spline surfaces get hems. Unless they are opaque and filled, a hem would show.
    pub(super) fn is_hemmed(&self) -> bool {
        let mut shown = [Side::Front, Side::Back].into_iter().filter_map(|it| self.side_shown(it));
        let is_filled = |side| {
            matches!(self.side(side).interior.style, InteriorStyle::Solid | InteriorStyle::Pattern)
        };
        self.is_drawn && self.opacity == 1.0 && shown.all(is_filled)
    }

    /// Whether it matters which way a facet faces.
    #[inline]
    pub fn is_sided(&self) -> bool {
        !self.is_shadow && (self.culling != Culling::None || self.distinguishing)
    }

    /// The side whose attributes a facet is drawn with, unless it is culled.
    #[inline]
    pub fn side_shown(&self, facing: Side) -> Option<Side> {
        match (self.culling, facing) {
            _ if self.is_shadow => Some(Side::Front),
            (Culling::BackFacing, Side::Back) | (Culling::FrontFacing, Side::Front) => None,
            _ => Some(if self.distinguishing { facing } else { Side::Front }),
        }
    }
}

/// An index with no entry acts as index 1.
fn take_bundled_aspects(attributes: &mut Attributes, tables: &Tables) {
    macro_rules! take {
        ($table:ident[$index:expr] => $($rest:tt)+) => {
            take!(from tables.$table.get_or($index, 1) => $($rest)+)
        };
        (from $entry:expr => $own:expr; $($aspect:expr => $field:ident),+) => {
            $(if attributes.is_bundled($aspect) {
                $own.$field = $entry.$field.clone();
            })+
        };
    }
    use Aspect as A;
    take!(lines[attributes.line_index] => attributes.line;
        A::LineType => line_type, A::LineWidth => width, A::LineColour => colour,
        A::LineShading => shading, A::CurveApproximation => approximation);
    take!(markers[attributes.marker_index] => attributes.marker;
        A::MarkerType => marker_type, A::MarkerSize => size, A::MarkerColour => colour);
    take!(texts[attributes.text_index] => attributes.text;
        A::TextFont => font, A::TextPrecision => precision, A::CharacterExpansion => expansion,
        A::CharacterSpacing => spacing, A::TextColour => colour);
    take!(edges[attributes.edge_index] => attributes.edge;
        A::EdgeFlag => shown, A::EdgeType => edge_type, A::EdgeWidth => width, A::EdgeColour => colour);
    take!(surfaces[attributes.surface_index] => attributes.surface;
        A::SurfaceApproximation => approximation, A::SurfaceCurves => curves);
    let extras = tables.interior_extras(attributes.side(Side::Front).interior_index);
    if let Some(extras) = extras {
        take!(from extras => attributes.surface; A::SurfaceApproximation => approximation);
    }
    for side in [0, 1] {
        let of = |front, back| [front, back][side];
        let (own, back) = (&attributes.sides[side], extras.filter(|_| side == Side::Back as usize));
        let (interior_index, reflectance_index) = (own.interior_index, own.reflectance_index);
        let interior =
            || back.map_or_else(|| tables.interiors.get_or(interior_index, 1), |it| &it.back);
        let reflectance = || match extras {
            Some(extras) => &extras.reflectances[side],
            None => tables.reflectances.get_or(reflectance_index, 1),
        };
        take!(from interior() => attributes.sides[side].interior;
            of(A::InteriorStyle, A::BackInteriorStyle) => style,
            of(A::InteriorStyleIndex, A::BackInteriorStyleIndex) => style_index,
            of(A::InteriorColour, A::BackInteriorColour) => colour,
            of(A::InteriorShading, A::BackInteriorShading) => shading);
        take!(from reflectance() => attributes.sides[side].reflectance;
            of(A::ReflectanceModel, A::BackReflectanceModel) => model,
            of(A::Reflectance, A::BackReflectance) => properties);
        if attributes.is_bundled(of(A::DataMapping, A::BackDataMapping)) {
            let own = &mut attributes.sides[side];
            own.data_mapping = tables.data_mappings.get_or(own.data_mapping_index, 1).clone();
        }
    }
}
