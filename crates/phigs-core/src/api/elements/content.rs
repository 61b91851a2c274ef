//! What the element inquiries say of each element: its type, and what it holds.

use super::ElementType as T;
use crate::api::extensions::{Gse, GseData};
use phigs_geometry::Point2;
use phigs_model::*;

/// What an element holds. Each binding has one layout for each of these.
#[derive(Clone, Copy, Debug)]
pub enum Content<'a> {
    Nothing,
    /// Also an enumeration's number.
    Integer(i32),
    Real(f32),
    Primitive(&'a Primitive),
    ApplicationData(&'a [u8]),
    Gse(Gse, GseData),
    UnknownGse(i32, &'a [u8]),
    AspectSource(Aspect, AspectSource),
    Alignment(HorizontalAlignment, VerticalAlignment),
    UpVector(Point2),
    PatternSize(Point2),
    PatternReference(&'a PatternReference),
    Colour(Colour),
    Reflectance(&'a Reflectance),
    DataMapping(&'a DataMapping),
    CurveApproximation(Approximation),
    SurfaceApproximation(Approximation),
    SurfaceCurves(&'a SurfaceCurves),
    LocalTransformation(&'a Transformation, Composition),
    GlobalTransformation(&'a Transformation),
    ClippingVolume(&'a ClippingVolume),
    Names(&'a [i32]),
    LightState(&'a LightState),
    Conditional(Conditional),
    Shadow(&'a Shadow),
}

/// An element's type and content. `None` is the nil element.
///
/// It is inlined so that a search, which needs only the type, does not pay for the content.
#[inline(always)]
pub fn describe(element: Option<&Element>) -> (T, Content<'_>) {
    let Some(element) = element else { return (T::Nil, Content::Nothing) };
    match element {
        Element::Primitive(primitive) => (primitive_type(primitive), Content::Primitive(primitive)),
        Element::Attribute(attribute) => of_attribute(attribute),
        Element::Control(control) => of_control(control),
        Element::Label(label) => (T::Label, Content::Integer(*label)),
        Element::ApplicationData(data) => (T::ApplicationData, Content::ApplicationData(data)),
        Element::Generalized { identifier, data } => {
            (T::Gse, Content::UnknownGse(*identifier, data))
        }
        Element::NoOperation(length) => gse(Gse::NoOperation, GseData::Integer(*length)),
    }
}

#[inline]
fn primitive_type(primitive: &Primitive) -> T {
    use Primitive as P;
    match primitive {
        P::Polyline(dim, _) => by_dim(*dim, T::Polyline, T::Polyline3),
        P::Polymarker(dim, _) => by_dim(*dim, T::Polymarker, T::Polymarker3),
        P::FillArea(dim, _) => by_dim(*dim, T::FillArea, T::FillArea3),
        P::FillAreaSet(set) => by_dim(set.dim, T::FillAreaSet, T::FillAreaSet3),
        P::Text(text) => by_dim(text.dim, T::Text, T::Text3),
        P::Annotation(text) => by_dim(text.dim, T::Annotation, T::Annotation3),
        P::Polylines(set) => by_dim(set.dim, T::Polylines, T::Polylines3),
        P::ExtendedAnnotation(text) => {
            let (two, three) = match (text.fixed, &text.wide) {
                (true, None) => (T::FixedAnnotation, T::FixedAnnotation3),
                (true, Some(_)) => (T::WideFixedAnnotation, T::WideFixedAnnotation3),
                (false, _) => (T::WideAnnotation, T::WideAnnotation3),
            };
            by_dim(text.annotation.dim, two, three)
        }
        P::CellArray(array) => match array.form {
            CellArrayForm::Two => T::CellArray,
            CellArrayForm::Three => T::CellArray3,
            CellArrayForm::Plus => T::CellArrayPlus,
        },
        P::Generalized(primitive) => by_dim(primitive.dim, T::Gdp, T::Gdp3),
        P::Conic(conic) => by_dim(conic.dim, T::Gdp, T::Gdp3),
        P::PolylineSet(_) => T::PolylineSet,
        P::Facets(facets) => match facets.topology {
            Topology::AreaSet { .. } => by_dim(facets.dim, T::AreaSet, T::AreaSet3),
            Topology::AreaSets { .. } => by_dim(facets.dim, T::AreaSets, T::AreaSets3),
            Topology::Triangles(_) => by_dim(facets.dim, T::Triangles, T::Triangles3),
            Topology::Strip => by_dim(facets.dim, T::Strip, T::Strip3),
            Topology::Mesh { .. } => by_dim(facets.dim, T::Mesh, T::Mesh3),
        },
        P::SplineCurve(curve) if curve.with_colour => T::CurveWithColour,
        P::SplineCurve(_) => T::Curve,
        P::SplineSurface(surface) if surface.with_data => T::SurfaceWithData,
        P::SplineSurface(_) => T::Surface,
    }
}

#[inline(always)]
fn of_attribute(attribute: &Attribute) -> (T, Content<'_>) {
    use Content::{Integer, Real};
    use Side::{Back, Front};
    use {Attribute as A, Content as C, TextKind as K};
    match *attribute {
        A::ColourIndex(Pen::Line, index) => (T::LineColourIndex, Integer(index)),
        A::ColourIndex(Pen::Marker, index) => (T::MarkerColourIndex, Integer(index)),
        A::ColourIndex(Pen::Text, index) => (T::TextColourIndex, Integer(index)),
        A::ColourIndex(Pen::Interior, index) => (T::InteriorColourIndex, Integer(index)),
        A::ColourIndex(Pen::Edge, index) => (T::EdgeColourIndex, Integer(index)),
        A::Colour(Pen::Line, colour) => (T::LineColour, C::Colour(colour)),
        A::Colour(Pen::Marker, colour) => (T::MarkerColour, C::Colour(colour)),
        A::Colour(Pen::Text, colour) => (T::TextColour, C::Colour(colour)),
        A::Colour(Pen::Interior, colour) => (T::InteriorColour, C::Colour(colour)),
        A::Colour(Pen::Edge, colour) => (T::EdgeColour, C::Colour(colour)),
        A::BackInteriorColour(colour) => (T::BackInteriorColour, C::Colour(colour)),
        A::PickIdentifier(identifier) => (T::PickIdentifier, Integer(identifier)),
        A::Source(aspect, source) => (T::AspectSource, C::AspectSource(aspect, source)),
        A::LineIndex(index) => (T::LineIndex, Integer(index)),
        A::LineType(kind) => (T::LineType, Integer(kind)),
        A::LineWidth(factor) => (T::LineWidth, Real(factor)),
        A::LineShading(method) => (T::LineShading, Integer(method)),
        A::CurveApproximation(given) => (T::CurveApproximation, C::CurveApproximation(given)),
        A::MarkerIndex(index) => (T::MarkerIndex, Integer(index)),
        A::MarkerType(kind) => (T::MarkerType, Integer(kind)),
        A::MarkerSize(factor) => (T::MarkerSize, Real(factor)),
        A::TextIndex(index) => (T::TextIndex, Integer(index)),
        A::TextFont(font) => (T::TextFont, Integer(font)),
        A::TextPrecision(precision) => (T::TextPrecision, Integer(precision as i32)),
        A::CharacterExpansion(factor) => (T::CharacterExpansion, Real(factor)),
        A::CharacterSpacing(spacing) => (T::CharacterSpacing, Real(spacing)),
        A::CharacterHeight(K::Text, height) => (T::CharacterHeight, Real(height)),
        A::CharacterHeight(K::Annotation, height) => (T::AnnotationHeight, Real(height)),
        A::CharacterUp(K::Text, vector) => (T::CharacterUp, C::UpVector(vector)),
        A::CharacterUp(K::Annotation, vector) => (T::AnnotationUp, C::UpVector(vector)),
        A::TextPath(K::Text, path) => (T::TextPath, Integer(path as i32)),
        A::TextPath(K::Annotation, path) => (T::AnnotationPath, Integer(path as i32)),
        A::TextAlignment(K::Text, x, y) => (T::TextAlignment, C::Alignment(x, y)),
        A::TextAlignment(K::Annotation, x, y) => (T::AnnotationAlignment, C::Alignment(x, y)),
        A::AnnotationStyle(style) => (T::AnnotationStyle, Integer(style)),
        A::InteriorIndex(Front, index) => (T::InteriorIndex, Integer(index)),
        A::InteriorIndex(Back, index) => (T::BackInteriorIndex, Integer(index)),
        A::InteriorStyle(Front, style) => (T::InteriorStyle, Integer(style as i32)),
        A::InteriorStyle(Back, style) => (T::BackInteriorStyle, Integer(style as i32)),
        A::InteriorStyleIndex(Front, index) => (T::InteriorStyleIndex, Integer(index)),
        A::InteriorStyleIndex(Back, index) => (T::BackInteriorStyleIndex, Integer(index)),
        A::InteriorShading(Front, method) => (T::InteriorShading, Integer(method)),
        A::InteriorShading(Back, method) => (T::BackInteriorShading, Integer(method)),
        A::ReflectanceIndex(Front, index) => (T::ReflectanceIndex, Integer(index)),
        A::ReflectanceIndex(Back, index) => (T::BackReflectanceIndex, Integer(index)),
        A::ReflectanceModel(Front, model) => (T::ReflectanceModel, Integer(model)),
        A::ReflectanceModel(Back, model) => (T::BackReflectanceModel, Integer(model)),
        A::Reflectance(Front, ref given) => (T::Reflectance, C::Reflectance(given)),
        A::Reflectance(Back, ref given) => (T::BackReflectance, C::Reflectance(given)),
        A::DataMappingIndex(Front, index) => (T::DataMappingIndex, Integer(index)),
        A::DataMappingIndex(Back, index) => (T::BackDataMappingIndex, Integer(index)),
        A::DataMapping(Front, ref given) => (T::DataMapping, C::DataMapping(given)),
        A::DataMapping(Back, ref given) => (T::BackDataMapping, C::DataMapping(given)),
        A::EdgeIndex(index) => (T::EdgeIndex, Integer(index)),
        A::EdgeFlag(on) => (T::EdgeFlag, Integer(on.into())),
        A::EdgeType(kind) => (T::EdgeType, Integer(kind)),
        A::EdgeWidth(factor) => (T::EdgeWidth, Real(factor)),
        A::PatternSize(size) => (T::PatternSize, C::PatternSize(size)),
        A::PatternReference(ref given) => {
            let kind = by_dim(given.dim, T::PatternReference, T::PatternReference3);
            (kind, C::PatternReference(given))
        }
        A::SurfaceIndex(index) => (T::SurfaceIndex, Integer(index)),
        A::SurfaceApproximation(given) => (T::SurfaceApproximation, C::SurfaceApproximation(given)),
        A::SurfaceCurves(ref given) => (T::SurfaceCurves, C::SurfaceCurves(given)),
        A::Culling(mode) => (T::Culling, Integer(mode as i32)),
        A::Distinguishing(on) => (T::Distinguishing, Integer(on.into())),
        A::DepthCueIndex(index) => (T::DepthCueIndex, Integer(index)),
        A::ColourMappingIndex(index) => (T::ColourMappingIndex, Integer(index)),
        A::RenderingColourModel(model) => (T::RenderingColourModel, Integer(model)),
        A::HighlightColour(colour) => gse(Gse::HighlightColour, GseData::Colour(colour)),
        A::Transparency(share) => gse(Gse::Transparency, GseData::Real(share)),
        A::Opacity(share) => gse(Gse::Opacity, GseData::Real(share)),
        A::Antialiasing(bits) => gse(Gse::Antialiasing, GseData::Integer(bits)),
        A::DepthShift(shift) => gse(Gse::DepthShift, GseData::Integer(shift)),
        A::LineShape(join, cap) => {
            gse(Gse::LineShape, GseData::Flags { on: join as i32, off: cap as i32 })
        }
        A::EdgeDepthShift(shift) => gse(Gse::EdgeDepthShift, GseData::Integer(shift)),
        A::TextMarkup(on) => gse(Gse::TextMarkup, GseData::Integer(on.into())),
        A::CellArrayAlignment(code) => gse(Gse::CellArrayAlignment, GseData::Integer(code)),
        A::Mirror(mirror) => gse(Gse::Reflection, GseData::Mirror(mirror)),
        A::Caps(caps) => gse(Gse::SectionCaps, GseData::Caps(caps)),
    }
}

#[inline(always)]
fn of_control(control: &Control) -> (T, Content<'_>) {
    use Content::Integer;
    match *control {
        Control::Execute(id) => (T::Execute, Integer(id)),
        Control::Include(id) => (T::Include, Integer(id)),
        Control::LocalTransformation(ref given, composition) => {
            let kind = by_dim(given.dim, T::LocalTransformation, T::LocalTransformation3);
            (kind, Content::LocalTransformation(given, composition))
        }
        Control::GlobalTransformation(ref given) => {
            let kind = by_dim(given.dim, T::GlobalTransformation, T::GlobalTransformation3);
            (kind, Content::GlobalTransformation(given))
        }
        Control::ClippingVolume(ref given) => {
            let kind = by_dim(given.dim, T::ClippingVolume, T::ClippingVolume3);
            (kind, Content::ClippingVolume(given))
        }
        Control::ClippingIndicator(on) => (T::ClippingIndicator, Integer(on.into())),
        Control::RestoreClippingVolume => (T::RestoreClippingVolume, Content::Nothing),
        Control::ViewIndex(index) => (T::ViewIndex, Integer(index)),
        Control::HlhsrIdentifier(identifier) => (T::HlhsrIdentifier, Integer(identifier)),
        Control::AddNames(ref names) => (T::AddNames, Content::Names(names)),
        Control::RemoveNames(ref names) => (T::RemoveNames, Content::Names(names)),
        Control::LightState(ref state) => (T::LightState, Content::LightState(state)),
        Control::Conditional(conditional) => {
            let kind = match conditional.action {
                Action::Execute(_) => T::ConditionalExecute,
                Action::Include(_) => T::ConditionalInclude,
                Action::Return => T::ConditionalReturn,
                Action::SkipElements(_) => T::SkipElements,
                Action::SkipToLabel(_) => T::SkipToLabel,
            };
            (kind, Content::Conditional(conditional))
        }
        Control::Shadow(ref shadow) => (T::Shadow, Content::Shadow(shadow)),
        Control::UserCall(number) => gse(Gse::UserFunctionCall, GseData::Integer(number)),
        Control::ConditionFlags { on, off } => {
            gse(Gse::ConditionFlags, GseData::Flags { on: on as i32, off: off as i32 })
        }
    }
}

#[inline]
fn gse(gse: Gse, data: GseData) -> (T, Content<'static>) {
    (T::Gse, Content::Gse(gse, data))
}

#[inline]
fn by_dim(dim: Dim, two: T, three: T) -> T {
    if dim == Dim::Two { two } else { three }
}
