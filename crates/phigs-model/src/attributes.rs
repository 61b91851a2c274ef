//! The values of all the attributes that decide how a primitive looks.

use super::*;
use phigs_geometry::Point2;
use std::sync::Arc;

/// The pens' colours change too often to be kept here: the traversal holds them apart, and the
/// `colour` of each front bundle below counts only once it has been taken from a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Attributes {
    /// A bit for each [`Aspect`] that comes from its bundle.
    bundled: u64,
    pub line_index: i32,
    pub line: LineBundle,
    pub marker_index: i32,
    pub marker: MarkerBundle,
    pub text_index: i32,
    pub text: TextBundle,
    /// By [`TextKind`].
    pub lettering: [Lettering; 2],
    pub annotation_style: i32,
    /// By [`Side`].
    pub sides: [SideAttributes; 2],
    pub edge_index: i32,
    pub edge: EdgeBundle,
    pub pattern_size: Point2,
    pub pattern_reference: PatternReference,
    pub surface_index: i32,
    pub surface: SurfaceBundle,
    pub culling: Culling,
    pub distinguishing: bool,
    /// The indices of the lights that are on, in rising order.
    pub lights: Arc<[i32]>,
    pub depth_cue_index: i32,
    pub colour_mapping_index: i32,
    pub rendering_colour_model: i32,
    pub highlight_colour: Option<Colour>,
    pub opacity: f32,
    /// Bits of [`antialias`].
    pub antialiasing: i32,
    pub depth_shift: i32,
    pub edge_depth_shift: i32,
    pub line_shape: (LineJoin, LineCap),
    pub cell_array_alignment: i32,
    pub mirror: Mirror,
    /// `None` leaves it to the settings.
    pub caps: Option<Caps>,
}

/// The geometric attributes of text or of annotation text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub height: f32,
    pub up: Point2,
    pub path: TextPath,
    pub horizontal: HorizontalAlignment,
    pub vertical: VerticalAlignment,
    pub marked_up: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SideAttributes {
    pub interior_index: i32,
    pub interior: InteriorBundle,
    pub reflectance_index: i32,
    pub reflectance: ReflectanceBundle,
    pub data_mapping_index: i32,
    pub data_mapping: Arc<DataMapping>,
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            height: 0.01,
            up: [0.0, 1.0],
            path: TextPath::Right,
            horizontal: HorizontalAlignment::Normal,
            vertical: VerticalAlignment::Normal,
            marked_up: false,
        }
    }
}

impl Default for Attributes {
    fn default() -> Self {
        let side = SideAttributes {
            interior_index: 1,
            interior: InteriorBundle::default(),
            reflectance_index: 1,
            reflectance: ReflectanceBundle::default(),
            data_mapping_index: 1,
            data_mapping: Arc::default(),
        };
        let vectors = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
        Self {
            bundled: 0,
            line_index: 1,
            line: LineBundle::default(),
            marker_index: 1,
            marker: MarkerBundle::default(),
            text_index: 1,
            text: TextBundle::default(),
            lettering: [Lettering::default(); 2],
            annotation_style: 1,
            sides: [side.clone(), side],
            edge_index: 1,
            edge: EdgeBundle::default(),
            pattern_size: [1.0; 2],
            pattern_reference: PatternReference { dim: Dim::Three, point: [0.0; 3], vectors },
            surface_index: 1,
            surface: SurfaceBundle::default(),
            culling: Culling::None,
            distinguishing: false,
            lights: Arc::default(),
            depth_cue_index: 0,
            colour_mapping_index: 1,
            rendering_colour_model: ColourModel::Rgb as i32,
            highlight_colour: None,
            opacity: 1.0,
            antialiasing: antialias::ALL,
            depth_shift: 0,
            edge_depth_shift: 0,
            line_shape: (LineJoin::Round, LineCap::Round),
            cell_array_alignment: 0,
            mirror: Mirror::default(),
            caps: None,
        }
    }
}

impl Aspect {
    /// A colour has the source flag of its colour index.
    pub(super) fn shared(self) -> Self {
        match self {
            Self::LineColour => Self::LineColourIndex,
            Self::MarkerColour => Self::MarkerColourIndex,
            Self::TextColour => Self::TextColourIndex,
            Self::InteriorColour => Self::InteriorColourIndex,
            Self::EdgeColour => Self::EdgeColourIndex,
            other => other,
        }
    }

    fn flag(self) -> u64 {
        if self == Self::All { u64::MAX } else { 1 << self.shared() as u32 }
    }
}

impl Attributes {
    pub fn is_bundled(&self, aspect: Aspect) -> bool {
        self.bundled & aspect.flag() != 0
    }

    pub fn side(&self, side: Side) -> &SideAttributes {
        &self.sides[side as usize]
    }

    pub fn switch_lights(&mut self, state: &LightState) {
        let mut on: std::collections::BTreeSet<i32> = self.lights.iter().copied().collect();
        on.extend(&state.activate);
        for light in &state.deactivate {
            on.remove(light);
        }
        self.lights = on.into_iter().collect();
    }

    pub fn set(&mut self, attribute: &Attribute) {
        use Attribute as A;
        let sides = &mut self.sides;
        match attribute.clone() {
            A::ColourIndex(..) | A::Colour(..) | A::PickIdentifier(_) => {}
            A::Source(aspect, AspectSource::Bundled) => self.bundled |= aspect.flag(),
            A::Source(aspect, AspectSource::Individual) => self.bundled &= !aspect.flag(),
            A::LineIndex(index) => self.line_index = index,
            A::LineType(line_type) => self.line.line_type = line_type,
            A::LineWidth(width) => self.line.width = width,
            A::LineShading(method) => self.line.shading = method,
            A::CurveApproximation(criteria) => self.line.approximation = criteria,
            A::MarkerIndex(index) => self.marker_index = index,
            A::MarkerType(marker_type) => self.marker.marker_type = marker_type,
            A::MarkerSize(size) => self.marker.size = size,
            A::TextIndex(index) => self.text_index = index,
            A::TextFont(font) => self.text.font = font,
            A::TextPrecision(precision) => self.text.precision = precision,
            A::CharacterExpansion(factor) => self.text.expansion = factor,
            A::CharacterSpacing(spacing) => self.text.spacing = spacing,
            A::CharacterHeight(kind, height) => self.lettering[kind as usize].height = height,
            A::CharacterUp(kind, up) => self.lettering[kind as usize].up = up,
            A::TextPath(kind, path) => self.lettering[kind as usize].path = path,
            A::TextAlignment(kind, horizontal, vertical) => {
                let lettering = &mut self.lettering[kind as usize];
                (lettering.horizontal, lettering.vertical) = (horizontal, vertical);
            }
            A::AnnotationStyle(style) => self.annotation_style = style,
            A::TextMarkup(on) => self.lettering.iter_mut().for_each(|kind| kind.marked_up = on),
            A::InteriorIndex(side, index) => sides[side as usize].interior_index = index,
            A::InteriorStyle(side, style) => sides[side as usize].interior.style = style,
            A::InteriorStyleIndex(side, index) => sides[side as usize].interior.style_index = index,
            A::InteriorShading(side, method) => sides[side as usize].interior.shading = method,
            A::BackInteriorColour(colour) => sides[Side::Back as usize].interior.colour = colour,
            A::ReflectanceIndex(side, index) => sides[side as usize].reflectance_index = index,
            A::ReflectanceModel(side, model) => sides[side as usize].reflectance.model = model,
            A::Reflectance(side, values) => sides[side as usize].reflectance.properties = *values,
            A::DataMappingIndex(side, index) => sides[side as usize].data_mapping_index = index,
            A::DataMapping(side, mapping) => sides[side as usize].data_mapping = mapping,
            A::EdgeIndex(index) => self.edge_index = index,
            A::EdgeFlag(shown) => self.edge.shown = shown,
            A::EdgeType(edge_type) => self.edge.edge_type = edge_type,
            A::EdgeWidth(width) => self.edge.width = width,
            A::PatternSize(size) => self.pattern_size = size,
            A::PatternReference(reference) => self.pattern_reference = *reference,
            A::SurfaceIndex(index) => self.surface_index = index,
            A::SurfaceApproximation(criteria) => self.surface.approximation = criteria,
            A::SurfaceCurves(curves) => self.surface.curves = curves,
            A::Culling(mode) => self.culling = mode,
            A::Distinguishing(on) => self.distinguishing = on,
            A::DepthCueIndex(index) => self.depth_cue_index = index,
            A::ColourMappingIndex(index) => self.colour_mapping_index = index,
            A::RenderingColourModel(model) => self.rendering_colour_model = model,
            A::HighlightColour(colour) => self.highlight_colour = Some(colour),
            A::Transparency(transparency) => self.opacity = 1.0 - transparency,
            A::Opacity(opacity) => self.opacity = opacity,
            A::Antialiasing(identifier) => self.antialiasing = identifier,
            A::DepthShift(shift) => self.depth_shift = shift,
            A::LineShape(join, cap) => self.line_shape = (join, cap),
            A::EdgeDepthShift(shift) => self.edge_depth_shift = shift,
            A::CellArrayAlignment(alignment) => self.cell_array_alignment = alignment,
            A::Mirror(mirror) => self.mirror = mirror,
            A::Caps(caps) => self.caps = Some(caps),
        }
    }
}

impl Attributes {
    /// The attributes that lead from the default values to these. Lights are switched by a control.
    pub fn departures(&self) -> Vec<Attribute> {
        let mut defaults = Self::default().all().into_iter();
        self.all().into_iter().filter(|own| defaults.next().as_ref() != Some(own)).collect()
    }

    /// Always in the same order. The last two may be missing, as they have no defaults.
    fn all(&self) -> Vec<Attribute> {
        use Attribute as A;
        #[rustfmt::skip]
        let Self {
            bundled: _, lights: _, line_index, line, marker_index, marker, text_index, text,
            lettering, annotation_style, sides, edge_index, edge, pattern_size, pattern_reference,
            surface_index, surface, culling, distinguishing, depth_cue_index, colour_mapping_index,
            rendering_colour_model, highlight_colour, opacity, antialiasing, depth_shift,
            edge_depth_shift, cell_array_alignment, mirror, line_shape, caps,
        } = self.clone();
        #[rustfmt::skip]
        let mut all = vec![
            A::LineIndex(line_index), A::LineType(line.line_type), A::LineWidth(line.width),
            A::LineShading(line.shading), A::CurveApproximation(line.approximation),
            A::MarkerIndex(marker_index), A::MarkerType(marker.marker_type), A::MarkerSize(marker.size),
            A::TextIndex(text_index), A::TextFont(text.font), A::TextPrecision(text.precision),
            A::CharacterExpansion(text.expansion), A::CharacterSpacing(text.spacing),
            A::AnnotationStyle(annotation_style),
            A::BackInteriorColour(sides[Side::Back as usize].interior.colour),
            A::EdgeIndex(edge_index), A::EdgeFlag(edge.shown), A::EdgeType(edge.edge_type),
            A::EdgeWidth(edge.width),
            A::PatternSize(pattern_size), A::PatternReference(pattern_reference.into()),
            A::SurfaceIndex(surface_index), A::SurfaceApproximation(surface.approximation),
            A::SurfaceCurves(surface.curves), A::Culling(culling), A::Distinguishing(distinguishing),
            A::DepthCueIndex(depth_cue_index), A::ColourMappingIndex(colour_mapping_index),
            A::RenderingColourModel(rendering_colour_model), A::Opacity(opacity),
            A::Antialiasing(antialiasing), A::DepthShift(depth_shift),
            A::EdgeDepthShift(edge_depth_shift), A::CellArrayAlignment(cell_array_alignment),
            A::Mirror(mirror), A::LineShape(line_shape.0, line_shape.1),
        ];
        for (kind, own) in [TextKind::Text, TextKind::Annotation].into_iter().zip(lettering) {
            let Lettering { height, up, path, horizontal, vertical, marked_up } = own;
            all.extend([
                A::CharacterHeight(kind, height),
                A::CharacterUp(kind, up),
                A::TextPath(kind, path),
                A::TextAlignment(kind, horizontal, vertical),
                A::TextMarkup(marked_up),
            ]);
        }
        for (side, own) in [Side::Front, Side::Back].into_iter().zip(sides) {
            all.extend([
                A::InteriorIndex(side, own.interior_index),
                A::InteriorStyle(side, own.interior.style),
                A::InteriorStyleIndex(side, own.interior.style_index),
                A::InteriorShading(side, own.interior.shading),
                A::ReflectanceIndex(side, own.reflectance_index),
                A::ReflectanceModel(side, own.reflectance.model),
                A::Reflectance(side, own.reflectance.properties.into()),
                A::DataMappingIndex(side, own.data_mapping_index),
                A::DataMapping(side, own.data_mapping),
            ]);
        }
        for aspect in (0..Aspect::All as i32).flat_map(Aspect::try_from) {
            let sources = [AspectSource::Individual, AspectSource::Bundled];
            all.push(A::Source(aspect, sources[usize::from(self.is_bundled(aspect))]));
        }
        all.extend(highlight_colour.map(A::HighlightColour));
        all.extend(caps.map(A::Caps));
        all
    }
}
