//! The layout of every element in an archive.
//!
//! Users have files with these tags and fields, so a released row never changes its bytes. A new
//! variant takes the next free tag of its enumeration, and its row ends with `since 2`.
//! `docs/archives.md` has the rest.

use super::{Archived, Input, Layout, newest};
use phigs_model::*;
use serde::Serializer;
use serde::ser::{SerializeStruct, SerializeStructVariant};
use std::sync::Arc;

type Point = [f32; 3];

enumerations! {
    Element {
        0 Primitive(primitive: Primitive),
        1 Attribute(attribute: Attribute),
        2 Control(control: Control),
        3 Label(label: i32),
        4 ApplicationData(data: Arc<[u8]>),
        5 Generalized { identifier: i32, data: Arc<[u8]> },
        6 NoOperation(length: i32),
    }
    Primitive {
        0 Polyline(dim: Dim, points: Points),
        1 Polymarker(dim: Dim, points: Points),
        2 FillArea(dim: Dim, points: Points),
        3 FillAreaSet(set: Arc<AreaSet>),
        4 Text(text: Arc<Text>),
        5 Annotation(text: Arc<Annotation>),
        6 CellArray(array: Arc<CellArray>),
        7 Generalized(primitive: Arc<GeneralizedPrimitive>),
        8 Conic(conic: Arc<Conic>),
        9 PolylineSet(set: Arc<PolylineSet>),
        10 Facets(facets: Arc<Facets>),
        11 SplineCurve(curve: Arc<SplineCurve>),
        12 SplineSurface(surface: Arc<SplineSurface>),
        13 Polylines(set: Arc<AreaSet>) since 2,
        14 ExtendedAnnotation(text: Arc<ExtendedAnnotation>) since 2,
        // New primitives go here.
    }
    Attribute {
        0 ColourIndex(pen: Pen, index: i32),
        1 Colour(pen: Pen, colour: Colour),
        2 PickIdentifier(identifier: i32),
        3 Source(aspect: Aspect, source: AspectSource),
        4 LineIndex(index: i32),
        5 LineType(kind: i32),
        6 LineWidth(factor: f32),
        7 LineShading(method: i32),
        8 CurveApproximation(criteria: Approximation),
        9 MarkerIndex(index: i32),
        10 MarkerType(kind: i32),
        11 MarkerSize(factor: f32),
        12 TextIndex(index: i32),
        13 TextFont(font: i32),
        14 TextPrecision(precision: TextPrecision),
        15 CharacterExpansion(factor: f32),
        16 CharacterSpacing(spacing: f32),
        17 CharacterHeight(kind: TextKind, height: f32),
        18 CharacterUp(kind: TextKind, vector: [f32; 2]),
        19 TextPath(kind: TextKind, path: TextPath),
        20 TextAlignment(kind: TextKind, across: HorizontalAlignment, up: VerticalAlignment),
        21 AnnotationStyle(style: i32),
        22 InteriorIndex(side: Side, index: i32),
        23 InteriorStyle(side: Side, style: InteriorStyle),
        24 InteriorStyleIndex(side: Side, index: i32),
        25 InteriorShading(side: Side, method: i32),
        26 BackInteriorColour(colour: Colour),
        27 ReflectanceIndex(side: Side, index: i32),
        28 ReflectanceModel(side: Side, model: i32),
        29 Reflectance(side: Side, properties: Arc<Reflectance>),
        30 DataMappingIndex(side: Side, index: i32),
        31 DataMapping(side: Side, mapping: Arc<DataMapping>),
        32 EdgeIndex(index: i32),
        33 EdgeFlag(on: bool),
        34 EdgeType(kind: i32),
        35 EdgeWidth(factor: f32),
        36 PatternSize(size: [f32; 2]),
        37 PatternReference(reference: Arc<PatternReference>),
        38 SurfaceIndex(index: i32),
        39 SurfaceApproximation(criteria: Approximation),
        40 SurfaceCurves(curves: Arc<SurfaceCurves>),
        41 Culling(mode: Culling),
        42 Distinguishing(on: bool),
        43 DepthCueIndex(index: i32),
        44 ColourMappingIndex(index: i32),
        45 RenderingColourModel(model: i32),
        46 HighlightColour(colour: Colour),
        47 Transparency(share: f32),
        48 Opacity(share: f32),
        49 Antialiasing(bits: i32),
        50 DepthShift(shift: i32),
        51 EdgeDepthShift(shift: i32),
        52 CellArrayAlignment(code: i32),
        53 Mirror(mirror: Mirror),
        54 LineShape(join: LineJoin, cap: LineCap) since 2,
        55 TextMarkup(on: bool) since 2,
        56 Caps(caps: Caps) since 2,
        // New attributes go here.
    }
    Control {
        0 Execute(structure: i32),
        1 Include(structure: i32),
        2 LocalTransformation(transformation: Arc<Transformation>, composition: Composition),
        3 GlobalTransformation(transformation: Arc<Transformation>),
        4 ClippingVolume(volume: Arc<ClippingVolume>),
        5 ClippingIndicator(on: bool),
        6 RestoreClippingVolume,
        7 ViewIndex(index: i32),
        8 HlhsrIdentifier(identifier: i32),
        9 AddNames(names: Arc<[i32]>),
        10 RemoveNames(names: Arc<[i32]>),
        11 LightState(state: Arc<LightState>),
        12 ConditionFlags { on: u32, off: u32 },
        13 Conditional(conditional: Conditional),
        14 UserCall(number: i32),
        15 Shadow(shadow: Arc<Shadow>),
        // New controls go here.
    }
}

// The parts of elements. A tag is not the number that the bindings give the same value.
enumerations! {
    Dim { 0 Two, 1 Three }
    Pen { 0 Line, 1 Marker, 2 Text, 3 Interior, 4 Edge }
    Side { 0 Front, 1 Back }
    TextKind { 0 Text, 1 Annotation }
    TextPrecision { 0 String, 1 Character, 2 Stroke }
    TextPath { 0 Right, 1 Left, 2 Up, 3 Down }
    HorizontalAlignment { 0 Normal, 1 Left, 2 Centre, 3 Right }
    VerticalAlignment { 0 Normal, 1 Top, 2 Cap, 3 Half, 4 Base, 5 Bottom }
    InteriorStyle { 0 Hollow, 1 Solid, 2 Pattern, 3 Hatch, 4 Empty }
    LineJoin { 0 Round, 1 Mitre, 2 Bevel }
    LineCap { 0 Round, 1 Flat, 2 Square }
    CapStyle { 0 None, 1 Solid, 2 Hatched }
    Culling { 0 None, 1 BackFacing, 2 FrontFacing }
    Composition { 0 Preconcatenate, 1 Postconcatenate, 2 Replace }
    CellArrayForm { 0 Two, 1 Three, 2 Plus }
    DrawnAs { 0 Polyline, 1 FillArea, 2 FillAreaSet, 3 Polymarker }
    TestMethod { 0 Always, 1 Never, 2 AllOn, 3 AllOff, 4 NotAllOn, 5 NotAllOff }
    AspectSource { 0 Bundled, 1 Individual }
    Aspect {
        0 LineType, 1 LineWidth, 2 LineColourIndex, 3 MarkerType, 4 MarkerSize, 5 MarkerColourIndex,
        6 TextFont, 7 TextPrecision, 8 CharacterExpansion, 9 CharacterSpacing, 10 TextColourIndex,
        11 InteriorStyle, 12 InteriorStyleIndex, 13 InteriorColourIndex,
        14 EdgeFlag, 15 EdgeType, 16 EdgeWidth, 17 EdgeColourIndex,
        18 LineColour, 19 MarkerColour, 20 TextColour, 21 InteriorColour, 22 EdgeColour,
        23 LineShading, 24 InteriorShading, 25 DataMapping, 26 Reflectance, 27 ReflectanceModel,
        28 BackInteriorStyle, 29 BackInteriorStyleIndex, 30 BackInteriorColour,
        31 BackInteriorShading, 32 BackDataMapping, 33 BackReflectance, 34 BackReflectanceModel,
        35 CurveApproximation, 36 SurfaceApproximation, 37 SurfaceCurves, 38 All,
    }
    ColourModel { 0 Rgba, 1 Rgb, 2 Cieluv, 3 Hsv, 4 Hls }
    Colour { 0 Index(index: i32), 1 Direct(model: ColourModel, components: [f32; 4]) }
    Colours { 0 Indices(indices: Vec<i32>), 1 Direct(model: ColourModel, components: Vec<f32>) }
    ColourSource { 0 Aspect, 1 VertexColour, 2 VertexData, 3 FacetColour, 4 FacetData }
    Ranges { 0 Uniform(limits: [f32; 2]), 1 Boundaries(boundaries: Vec<f32>) }
    DataMethod {
        0 Colour,
        1 Single { index: i32, ranges: Ranges, colours: Colours },
        2 Double { indices: [i32; 2], ranges: [Ranges; 2], colours: Vec<Colours> },
        3 Unknown(kind: i32),
    }
    Topology {
        0 AreaSet { ends: Vec<u32> },
        1 AreaSets { facet_ends: Vec<u32>, contour_ends: Vec<u32>, indices: Vec<u32> },
        2 Triangles(triangles: Vec<[u32; 3]>),
        3 Strip,
        4 Mesh { columns: u32, rows: u32 },
    }
    SurfaceCurves {
        0 None,
        1 WorkstationDependent,
        2 Isoparametric { between_knots: bool, counts: [i32; 2] },
        3 Levels { in_world: bool, origin: Point, direction: Point, levels: Vec<f32> },
        4 Unknown(kind: i32),
    }
    Action {
        0 Execute(structure: i32), 1 Include(structure: i32), 2 Return,
        3 SkipElements(count: u32), 4 SkipToLabel(label: i32),
    }
}

structures! {
    Caps { style: CapStyle, hatch: i32, colour: i32 }
    AreaSet { dim: Dim, points: Vec<Point>, ends: Vec<u32> }
    Text { dim: Dim, position: Point, directions: [Point; 2], bytes: Vec<u8> }
    Annotation { dim: Dim, reference: Point, offset: Point, bytes: Vec<u8> }
    ExtendedAnnotation { annotation: Annotation, fixed: bool, wide: Option<Vec<u16>> }
    CellArray { form: CellArrayForm, corners: [Point; 3], cells: ColourArray }
    ColourArray { columns: u32, rows: u32, colours: Colours }
    GeneralizedPrimitive { dim: Dim, identifier: i32, points: Vec<Point>, data: Vec<u8> }
    Conic {
        dim: Dim, circular: bool, drawn_as: DrawnAs, centre: Point, axes: [Point; 2],
        angles: Option<[f32; 2]>, deviation: f32,
    }
    PolylineSet { points: Vec<Point>, ends: Vec<u32>, colours: Colours }
    Facets {
        dim: Dim, topology: Topology, points: Vec<Point>, vertex: Properties, facet: Properties,
        edge_flags: Vec<bool>,
    }
    Properties { colours: Colours, normals: Vec<Point>, data: Vec<f32>, data_width: u32 }
    Basis { order: u32, knots: Vec<f32> }
    Spline<Basis> { basis: Basis, rational: bool, dimension: u32, controls: Vec<f32> }
    Spline<[Basis; 2]> { basis: [Basis; 2], rational: bool, dimension: u32, controls: Vec<f32> }
    SplineCurve {
        shape: Spline<Basis>, range: [f32; 2], with_colour: bool,
        colour: Option<(ColourModel, Spline<Basis>)>,
    }
    SplineSurface {
        shape: Spline<[Basis; 2]>, trims: Vec<Vec<TrimCurve>>, with_data: bool,
        colour: Option<(ColourModel, Spline<[Basis; 2]>)>, data: Vec<Spline<[Basis; 2]>>,
    }
    TrimCurve { approximation: Approximation, visible: bool, shape: Spline<Basis>, range: [f32; 2] }
    Approximation { kind: i32, counts: [i32; 2], tolerances: [f32; 2] }
    PatternReference { dim: Dim, point: Point, vectors: [Point; 2] }
    Reflectance {
        kind: i32, ambient: f32, diffuse: f32, specular: f32, specular_colour: Colour, exponent: f32,
    }
    DataMapping { sources: Vec<ColourSource>, method: DataMethod }
    Mirror { cube: i32, strength: f32, roughness: f32 }
    Transformation { dim: Dim, matrix: [[f32; 4]; 4], hints: u32 }
    ClippingVolume { dim: Dim, operator: i32, half_spaces: Vec<HalfSpace> }
    HalfSpace { point: Point, normal: Point }
    LightState { activate: Vec<i32>, deactivate: Vec<i32> }
    Conditional { test: Test, action: Action }
    Test { method: TestMethod, mask: u32 }
    Shadow { structure: i32, light: [f32; 4], receiver: Vec<Point>, darkness: f32 }
}
