//! The elements that set one attribute of later primitives.

use super::{
    Approximation, Colour, Culling, DataMapping, Dim, InteriorStyle, Mirror, Reflectance,
    SurfaceCurves, TextPrecision, enumeration,
};
use nalgebra::Vector3;
use phigs_geometry::{Point, Point2, Vector};
use std::{mem::discriminant, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
pub enum Attribute {
    ColourIndex(Pen, i32),
    Colour(Pen, Colour),
    PickIdentifier(i32),
    Source(Aspect, AspectSource),
    LineIndex(i32),
    LineType(i32),
    LineWidth(f32),
    LineShading(i32),
    CurveApproximation(Approximation),
    MarkerIndex(i32),
    MarkerType(i32),
    MarkerSize(f32),
    TextIndex(i32),
    TextFont(i32),
    TextPrecision(TextPrecision),
    CharacterExpansion(f32),
    CharacterSpacing(f32),
    CharacterHeight(TextKind, f32),
    CharacterUp(TextKind, Point2),
    TextPath(TextKind, TextPath),
    TextAlignment(TextKind, HorizontalAlignment, VerticalAlignment),
    AnnotationStyle(i32),
    /// Whether text and annotation text are read as markup.
    TextMarkup(bool),
    InteriorIndex(Side, i32),
    InteriorStyle(Side, InteriorStyle),
    InteriorStyleIndex(Side, i32),
    InteriorShading(Side, i32),
    BackInteriorColour(Colour),
    ReflectanceIndex(Side, i32),
    ReflectanceModel(Side, i32),
    Reflectance(Side, Arc<Reflectance>),
    DataMappingIndex(Side, i32),
    DataMapping(Side, Arc<DataMapping>),
    EdgeIndex(i32),
    EdgeFlag(bool),
    EdgeType(i32),
    EdgeWidth(f32),
    PatternSize(Point2),
    PatternReference(Arc<PatternReference>),
    SurfaceIndex(i32),
    SurfaceApproximation(Approximation),
    SurfaceCurves(Arc<SurfaceCurves>),
    Culling(Culling),
    Distinguishing(bool),
    DepthCueIndex(i32),
    ColourMappingIndex(i32),
    RenderingColourModel(i32),
    HighlightColour(Colour),
    /// GPHIGS's element: 0 is opaque and 1 is clear.
    Transparency(f32),
    /// OpenPHIGS's element, which sets the same attribute: 1 is opaque.
    Opacity(f32),
    Antialiasing(i32),
    DepthShift(i32),
    EdgeDepthShift(i32),
    LineShape(LineJoin, LineCap),
    CellArrayAlignment(i32),
    Mirror(Mirror),
    Caps(Caps),
}

/// What a colour attribute colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Line,
    Marker,
    Text,
    Interior,
    Edge,
}

impl Pen {
    pub const COUNT: usize = 5;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    Text,
    Annotation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PatternReference {
    pub dim: Dim,
    pub point: Point,
    pub vectors: [Vector; 2],
}

enumeration! {
    TextPath { Right = 0, Left = 1, Up = 2, Down = 3 }
    HorizontalAlignment { Normal = 0, Left = 1, Centre = 2, Right = 3 }
    VerticalAlignment { Normal = 0, Top = 1, Cap = 2, Half = 3, Base = 4, Bottom = 5 }
    AspectSource { Bundled = 0, Individual = 1 }
    /// The aspects that have a source flag. A colour index and its PLUS colour share one flag.
    Aspect {
        LineType = 0, LineWidth = 1, LineColourIndex = 2,
        MarkerType = 3, MarkerSize = 4, MarkerColourIndex = 5,
        TextFont = 6, TextPrecision = 7, CharacterExpansion = 8, CharacterSpacing = 9,
        TextColourIndex = 10,
        InteriorStyle = 11, InteriorStyleIndex = 12, InteriorColourIndex = 13,
        EdgeFlag = 14, EdgeType = 15, EdgeWidth = 16, EdgeColourIndex = 17,
        LineColour = 18, MarkerColour = 19, TextColour = 20, InteriorColour = 21, EdgeColour = 22,
        LineShading = 23, InteriorShading = 24, DataMapping = 25,
        Reflectance = 26, ReflectanceModel = 27,
        BackInteriorStyle = 28, BackInteriorStyleIndex = 29, BackInteriorColour = 30,
        BackInteriorShading = 31, BackDataMapping = 32,
        BackReflectance = 33, BackReflectanceModel = 34,
        CurveApproximation = 35, SurfaceApproximation = 36, SurfaceCurves = 37,
        /// GPHIGS's way to set every flag at once.
        All = 38,
    }
}

impl Attribute {
    /// Whether the standard has a traversal pass over it, as it does a pattern with no area.
    #[inline]
    pub fn is_ignored(&self) -> bool {
        match self {
            Self::PatternSize(size) => !size.iter().all(|side| side.is_finite() && *side != 0.0),
            Self::PatternReference(reference) => {
                let [one, other] =
                    reference.vectors.map(|vector| Vector3::from(vector).cast::<f64>());
                !one.cross(&other).norm().is_normal()
            }
            _ => false,
        }
    }

    /// Whether setting `self` leaves no trace of `earlier`.
    pub fn replaces(&self, earlier: &Self) -> bool {
        discriminant(self) == discriminant(earlier) && self.variety() == earlier.variety()
    }

    /// Tells apart the attributes that share a variant.
    fn variety(&self) -> u8 {
        match self {
            Self::ColourIndex(pen, _) | Self::Colour(pen, _) => *pen as u8,
            Self::Source(aspect, _) => aspect.shared() as u8,
            Self::CharacterHeight(kind, _)
            | Self::CharacterUp(kind, _)
            | Self::TextPath(kind, _)
            | Self::TextAlignment(kind, ..) => *kind as u8,
            Self::InteriorIndex(side, _)
            | Self::InteriorStyle(side, _)
            | Self::InteriorStyleIndex(side, _)
            | Self::InteriorShading(side, _)
            | Self::ReflectanceIndex(side, _)
            | Self::ReflectanceModel(side, _)
            | Self::Reflectance(side, _)
            | Self::DataMappingIndex(side, _)
            | Self::DataMapping(side, _) => *side as u8,
            _ => 0,
        }
    }
}

enumeration! {
    LineJoin { Round = 0, Mitre = 1, Bevel = 2 }
    /// A square end reaches half the line's width beyond its point.
    LineCap { Round = 0, Flat = 1, Square = 2 }
}

enumeration! {
    CapStyle { None = 0, Solid = 1, Hatched = 2 }
}

/// How solids are closed where modelling clipping cuts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caps {
    pub style: CapStyle,
    /// A hatch index, or 0 to leave it to the library.
    pub hatch: i32,
    /// A colour index, or -1 for the solid's own colours.
    pub colour: i32,
}

impl Caps {
    /// With the usual hatches, in the solid's own colours.
    pub const fn of(style: CapStyle) -> Self {
        Self { style, hatch: 0, colour: -1 }
    }
}

impl Default for Caps {
    fn default() -> Self {
        Self::of(CapStyle::None)
    }
}
