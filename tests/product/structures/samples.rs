//! An element of every kind, with something in each of its lists.

use phigs_geometry::Point;
use phigs_model::*;
use std::sync::Arc;

const SQUARE: [Point; 4] = [[0.1, 0.1, 0.0], [0.9, 0.1, 0.0], [0.1, 0.9, 0.0], [0.9, 0.9, 0.0]];
const AXES: [Point; 2] = [[0.25, 0.0, 0.0], [0.0, 0.25, 0.0]];
const ORANGE: Colour = Colour::rgb([1.0, 0.5, 0.0]);
const FINENESS: Approximation = Approximation { kind: 2, counts: [3, 4], tolerances: [0.5, 0.25] };

pub fn every_element() -> Vec<Element> {
    [version_1_elements(), version_2_elements()].concat()
}

/// A sample of each new kind of element goes here.
pub fn version_2_elements() -> Vec<Element> {
    let lines = AreaSet { dim: Dim::Three, points: SQUARE.into(), ends: vec![1, 4] };
    let text = |fixed, wide| {
        let (dim, reference, offset) = (Dim::Three, SQUARE[0], AXES[0]);
        let annotation = Annotation { dim, reference, offset, bytes: "é".into() };
        Primitive::ExtendedAnnotation(Arc::new(ExtendedAnnotation { annotation, fixed, wide }))
            .into()
    };
    vec![
        Attribute::LineShape(LineJoin::Mitre, LineCap::Flat).into(),
        Primitive::Polylines(Arc::new(lines)).into(),
        text(true, None),
        text(false, Some(vec![0xe9])),
        Attribute::TextMarkup(true).into(),
        Attribute::Caps(Caps { style: CapStyle::Hatched, hatch: -4, colour: 7 }).into(),
    ]
}

/// What `every_element.par` holds, so they never change.
pub fn version_1_elements() -> Vec<Element> {
    let others = [
        Element::Label(-1),
        Element::ApplicationData([1, 2, 255].into()),
        Element::Generalized { identifier: 999, data: [3].into() },
        Element::NoOperation(2),
    ];
    let attributes = attributes().into_iter().map(Element::from);
    let primitives = primitives().into_iter().map(Element::from);
    attributes
        .chain(primitives)
        .chain(controls().into_iter().map(Element::from))
        .chain(others)
        .collect()
}

fn colours(count: usize) -> Colours {
    Colours::Direct(ColourModel::Hsv, (0..3 * count).map(|index| index as f32 / 16.0).collect())
}

fn linear() -> Basis {
    Basis { order: 2, knots: vec![0.0, 0.0, 1.0, 1.0] }
}

fn spline<B>(basis: B, dimension: u32, controls: &[f32]) -> Spline<B> {
    Spline { basis, rational: false, dimension, controls: controls.to_vec() }
}

/// Through the corners of a square in the plane z = 0.
pub fn surface(trims: Vec<Vec<TrimCurve>>) -> Primitive {
    let shape = spline([linear(), linear()], 3, SQUARE.as_flattened());
    let data = vec![spline([linear(), linear()], 1, &[0.0, 0.25, 0.5, 1.0])];
    let colour = Some((ColourModel::Rgb, shape.clone()));
    Primitive::SplineSurface(Arc::new(SplineSurface {
        shape,
        trims,
        with_data: true,
        colour,
        data,
    }))
}

/// Keeps the half of a surface in which the two parameters add up to less than 1.
pub fn triangular_trim() -> TrimCurve {
    let basis = Basis { order: 2, knots: vec![0.0, 0.0, 1.0, 2.0, 3.0, 3.0] };
    let shape = spline(basis, 2, &[0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    TrimCurve { approximation: FINENESS, visible: true, shape, range: [0.0, 3.0] }
}

pub fn facets(topology: Topology) -> Primitive {
    let properties = |count: usize| Properties {
        colours: colours(count),
        normals: vec![[0.0, 0.0, 1.0]; count],
        data: vec![0.5; count],
        data_width: 1,
    };
    let (vertex, facet) = (properties(4), properties(topology.facet_count(4)));
    let edge_flags = (0..topology.edge_count(4)).map(|edge| edge % 2 == 0).collect();
    let points = SQUARE.to_vec();
    Primitive::Facets(Arc::new(Facets {
        dim: Dim::Three,
        topology,
        points,
        vertex,
        facet,
        edge_flags,
    }))
}

fn primitives() -> Vec<Primitive> {
    use Primitive as P;
    let (dim, points, bytes) = (Dim::Three, || SQUARE.to_vec(), || b"caf\xe9".to_vec());
    let cells = |form, colours| {
        let cells = ColourArray { columns: 2, rows: 1, colours };
        P::CellArray(Arc::new(CellArray {
            form,
            corners: [SQUARE[0], SQUARE[1], SQUARE[2]],
            cells,
        }))
    };
    let line = spline(linear(), 3, SQUARE[..2].as_flattened());
    vec![
        P::Polyline(dim, SQUARE[..].into()),
        P::Polymarker(Dim::Two, SQUARE[..1].into()),
        P::FillArea(dim, SQUARE[..3].into()),
        P::FillAreaSet(Arc::new(AreaSet { dim, points: points(), ends: vec![3, 4] })),
        P::Text(Arc::new(Text { dim, position: SQUARE[0], directions: AXES, bytes: bytes() })),
        P::Annotation(Arc::new(Annotation {
            dim,
            reference: SQUARE[0],
            offset: AXES[0],
            bytes: bytes(),
        })),
        cells(CellArrayForm::Two, Colours::Indices(vec![2, 3])),
        cells(CellArrayForm::Three, Colours::Indices(vec![4, 5])),
        cells(CellArrayForm::Plus, colours(2)),
        P::Generalized(Arc::new(GeneralizedPrimitive {
            dim,
            identifier: 999,
            points: points(),
            data: bytes(),
        })),
        P::Conic(Arc::new(Conic {
            dim,
            circular: true,
            drawn_as: DrawnAs::FillAreaSet,
            centre: [0.5, 0.5, 0.0],
            axes: AXES,
            angles: Some([0.5, 2.0]),
            deviation: 1.5,
        })),
        P::PolylineSet(Arc::new(PolylineSet {
            points: points(),
            ends: vec![2, 4],
            colours: colours(4),
        })),
        facets(Topology::AreaSet { ends: vec![4] }),
        facets(Topology::AreaSets {
            facet_ends: vec![1, 2],
            contour_ends: vec![3, 6],
            indices: vec![0, 1, 2, 3, 2, 1],
        }),
        facets(Topology::Triangles(vec![[0, 1, 3]])),
        facets(Topology::Strip),
        facets(Topology::Mesh { columns: 2, rows: 2 }),
        P::SplineCurve(Arc::new(SplineCurve {
            shape: line.clone(),
            range: [0.0, 0.5],
            with_colour: true,
            colour: Some((ColourModel::Rgb, line)),
        })),
        surface(vec![vec![triangular_trim()]]),
    ]
}

fn attributes() -> Vec<Attribute> {
    use Attribute as A;
    let mapping = |method| {
        let sources = vec![ColourSource::VertexData, ColourSource::Aspect];
        A::DataMapping(Side::Front, Arc::new(DataMapping { sources, method }))
    };
    let curves = |curves| A::SurfaceCurves(Arc::new(curves));
    let boundaries = || Ranges::Boundaries(vec![0.5]);
    vec![
        A::ColourIndex(Pen::Edge, 2),
        A::Colour(Pen::Interior, ORANGE),
        A::PickIdentifier(3),
        A::Source(Aspect::EdgeWidth, AspectSource::Bundled),
        A::LineIndex(4),
        A::LineType(2),
        A::LineWidth(1.5),
        A::LineShading(2),
        A::CurveApproximation(FINENESS),
        A::MarkerIndex(5),
        A::MarkerType(4),
        A::MarkerSize(2.5),
        A::TextIndex(6),
        A::TextFont(-3),
        A::TextPrecision(TextPrecision::Stroke),
        A::CharacterExpansion(1.25),
        A::CharacterSpacing(-0.125),
        A::CharacterHeight(TextKind::Text, 0.0625),
        A::CharacterUp(TextKind::Annotation, [1.0, 2.0]),
        A::TextPath(TextKind::Text, TextPath::Up),
        A::TextAlignment(TextKind::Text, HorizontalAlignment::Right, VerticalAlignment::Cap),
        A::AnnotationStyle(2),
        A::InteriorIndex(Side::Back, 7),
        A::InteriorStyle(Side::Front, InteriorStyle::Solid),
        A::InteriorStyleIndex(Side::Back, 8),
        A::InteriorShading(Side::Front, 3),
        A::BackInteriorColour(Colour::Index(9)),
        A::ReflectanceIndex(Side::Back, 10),
        A::ReflectanceModel(Side::Front, 4),
        A::Reflectance(
            Side::Front,
            Arc::new(Reflectance {
                kind: 1,
                ambient: 0.25,
                diffuse: 0.5,
                specular: 0.75,
                specular_colour: ORANGE,
                exponent: 8.0,
            }),
        ),
        A::DataMappingIndex(Side::Back, 11),
        mapping(DataMethod::Colour),
        mapping(DataMethod::Unknown(99)),
        mapping(DataMethod::Double {
            indices: [0, 0],
            ranges: [boundaries(), boundaries()],
            colours: vec![colours(2); 2],
        }),
        mapping(DataMethod::Single {
            index: 0,
            ranges: Ranges::Uniform([0.0, 1.0]),
            colours: colours(3),
        }),
        A::EdgeIndex(12),
        A::EdgeFlag(true),
        A::EdgeType(3),
        A::EdgeWidth(3.5),
        A::PatternSize([0.25, 0.5]),
        A::PatternReference(Arc::new(PatternReference {
            dim: Dim::Three,
            point: SQUARE[0],
            vectors: AXES,
        })),
        A::SurfaceIndex(13),
        A::SurfaceApproximation(FINENESS),
        curves(SurfaceCurves::None),
        curves(SurfaceCurves::WorkstationDependent),
        curves(SurfaceCurves::Unknown(99)),
        curves(SurfaceCurves::Levels {
            in_world: true,
            origin: SQUARE[0],
            direction: AXES[0],
            levels: vec![0.5],
        }),
        curves(SurfaceCurves::Isoparametric { between_knots: true, counts: [2, 3] }),
        A::Culling(Culling::BackFacing),
        A::Distinguishing(true),
        A::DepthCueIndex(1),
        A::ColourMappingIndex(14),
        A::RenderingColourModel(1),
        A::HighlightColour(ORANGE),
        A::Transparency(0.25),
        A::Opacity(0.875),
        A::Antialiasing(5),
        A::DepthShift(15),
        A::EdgeDepthShift(16),
        A::CellArrayAlignment(5),
        A::Mirror(Mirror { cube: 1, strength: 0.5, roughness: 0.25 }),
    ]
}

fn controls() -> Vec<Control> {
    use Control as C;
    let matrix =
        [[1.0, 0.0, 0.0, 0.0], [0.5, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.25, 0.0, 0.0, 1.0]];
    let transformation = Arc::new(Transformation { dim: Dim::Two, matrix, hints: 3 });
    let half_spaces = vec![HalfSpace { point: SQUARE[0], normal: AXES[1] }];
    let test = Test { method: TestMethod::NotAllOff, mask: 6 };
    let when = |action| C::Conditional(Conditional { test, action });
    vec![
        C::Execute(2),
        C::Include(3),
        C::LocalTransformation(transformation.clone(), Composition::Postconcatenate),
        C::GlobalTransformation(transformation),
        C::ClippingVolume(Arc::new(ClippingVolume { dim: Dim::Three, operator: 2, half_spaces })),
        C::ClippingIndicator(true),
        C::RestoreClippingVolume,
        C::ViewIndex(4),
        C::HlhsrIdentifier(1),
        C::AddNames([5, i32::MIN].into()),
        C::RemoveNames([i32::MAX].into()),
        C::LightState(Arc::new(LightState { activate: vec![1], deactivate: vec![2] })),
        C::ConditionFlags { on: 1, off: u32::MAX },
        when(Action::Execute(4)),
        when(Action::Include(5)),
        when(Action::Return),
        when(Action::SkipElements(1)),
        when(Action::SkipToLabel(-1)),
        C::UserCall(7),
        C::Shadow(Arc::new(Shadow {
            structure: 6,
            light: [0.0, 0.0, 1.0, 0.0],
            receiver: SQUARE[..3].to_vec(),
            darkness: 0.5,
        })),
    ]
}
