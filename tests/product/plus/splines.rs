//! The lines and facets of splines against exact circles, spheres and areas.

use nalgebra::Vector3;
use phigs_geometry::{Matrix, Point};
use phigs_model::*;
use phigs_scene::traverse::{Detail, Figure, splines};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;
use std::f32::consts::{FRAC_1_SQRT_2, PI};

const DETAIL: Detail = Detail { world: 2.0, npc: 0.5, device: 256.0 };
const CIRCLE_KNOTS: [f32; 12] = [0., 0., 0., 1., 1., 2., 2., 3., 3., 4., 4., 4.];

fn criteria(kind: i32, tolerance: f32) -> Approximation {
    Approximation { kind, counts: [tolerance as i32; 2], tolerances: [tolerance; 2] }
}

/// The control points of the unit circle: x, y and the weight.
fn circle() -> impl Iterator<Item = [f32; 3]> + Clone {
    let x = [1.0, 1.0, 0.0, -1.0, -1.0, -1.0, 0.0, 1.0];
    (0..9).map(move |at| [x[at % 8], x[(at + 6) % 8], [1.0, FRAC_1_SQRT_2][at % 2]])
}

fn basis(order: u32, knots: &[f32]) -> Basis {
    Basis { order, knots: knots.to_vec() }
}

fn surface(basis: [Basis; 2], rational: bool, controls: Vec<f32>) -> SplineSurface {
    let shape = Spline { basis, rational, dimension: 3, controls };
    SplineSurface { shape, trims: Vec::new(), with_data: false, colour: None, data: Vec::new() }
}

/// Longitude runs from 0 to 4, and latitude from 0 at the south pole to 2.
fn sphere() -> SplineSurface {
    let controls = circle().take(5).flat_map(|[down, out, w]| {
        circle().flat_map(move |[x, y, own]| [x * out, y * out, -down, 1.0].map(|c| c * w * own))
    });
    let meridian = basis(3, &[0., 0., 0., 1., 1., 2., 2., 2.]);
    surface([basis(3, &CIRCLE_KNOTS), meridian], true, controls.collect())
}

/// The unit square, whose corner (1, 1) is raised to `twist`.
fn square(twist: f32) -> SplineSurface {
    let linear = basis(2, &[0., 0., 1., 1.]);
    surface(
        [linear.clone(), linear],
        false,
        vec![0., 0., 0., 1., 0., 0., 0., 1., 0., 1., 1., twist],
    )
}

fn hole([x, y]: [f32; 2], radius: f32, visible: bool) -> Vec<TrimCurve> {
    let controls = circle().flat_map(|[u, v, w]| [(x + radius * u) * w, (y + radius * v) * w, w]);
    let (basis, controls) = (basis(3, &CIRCLE_KNOTS), controls.collect());
    let shape = Spline { basis, rational: true, dimension: 2, controls };
    vec![TrimCurve { approximation: criteria(6, 0.0002), visible, shape, range: [0.0, 4.0] }]
}

fn polygon(corners: &[[f32; 2]]) -> Vec<TrimCurve> {
    let side = |at: usize| {
        let controls = [corners[at], corners[(at + 1) % corners.len()]].concat();
        let shape =
            Spline { basis: basis(2, &[0., 0., 1., 1.]), rational: false, dimension: 2, controls };
        TrimCurve { approximation: criteria(1, 0.0), visible: true, shape, range: [0.0, 1.0] }
    };
    (0..corners.len()).map(side).collect()
}

struct Drawn {
    facets: Facets,
    triangles: Vec<[Vector3<f32>; 3]>,
    lines: Vec<Vec<Point>>,
    edges: Vec<Vec<Point>>,
}

fn drawn(surface: &SplineSurface, approximation: Approximation, curves: SurfaceCurves) -> Drawn {
    surface.validate().unwrap();
    let (mut all, mut lines, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    let aspects = SurfaceBundle { approximation, curves: curves.into() };
    let (to_world, border) = (Matrix::new_scaling(2.0), splines::Border::Plain);
    splines::surface(surface, &aspects, &to_world, DETAIL, border, &mut |figure| match figure {
        Figure::Facets(facets) => all.push(facets.clone()),
        Figure::Polyline { pen: Pen::Edge, points, .. } => edges.push(points.to_vec()),
        Figure::Polyline { points, .. } => lines.push(points.to_vec()),
        other => panic!("{other:?}"),
    });
    let (facets, mut triangles) = (all.remove(0), Vec::new());
    facets.validate().unwrap();
    facets.for_each_facet(|_, corners, _| {
        let point = |at: usize| Vector3::from(facets.points[corners[at].vertex as usize]);
        triangles.extend((2..corners.len()).map(|last| [0, last - 1, last].map(point)));
    });
    Drawn { facets, triangles, lines, edges }
}

impl Drawn {
    /// As seen from above, so a triangle that turns the wrong way counts against it.
    fn area(&self) -> f32 {
        self.triangles
            .iter()
            .map(|[a, b, c]| f64::from((b - a).cross(&(c - a)).z) / 2.0)
            .sum::<f64>() as f32
    }

    /// The length of the sides that no other triangle has the other way round.
    fn open_length(&self) -> f32 {
        let key =
            |point: &Vector3<f32>| <[i64; 3]>::from(point.map(|c| (f64::from(c) * 1e9) as i64));
        let mut sides = HashMap::new();
        for (a, b) in self.triangles.iter().flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]) {
            let (ends, turn) = if key(a) < key(b) { ([a, b], 1) } else { ([b, a], -1) };
            sides.entry(ends.map(key)).or_insert((0i32, (a - b).norm())).0 += turn;
        }
        sides.values().map(|(turns, length)| turns.abs() as f32 * length).sum()
    }
}

fn length(lines: &[Vec<Point>]) -> f32 {
    let chords = lines.iter().flat_map(|points| points.windows(2));
    chords.map(|pair| (Vector3::from(pair[0]) - Vector3::from(pair[1])).norm()).sum()
}

fn chords(curve: &SplineCurve, criteria: Approximation) -> Vec<Vec<Point>> {
    curve.validate().unwrap();
    let mut lines = Vec::new();
    splines::curve(curve, criteria, DETAIL, &mut |figure| {
        let Figure::Polyline { points, .. } = figure else { panic!("{figure:?}") };
        lines.push(points.to_vec());
    });
    lines
}

fn curve(basis: Basis, rational: bool, controls: Vec<f32>, range: [f32; 2]) -> SplineCurve {
    let shape = Spline { basis, rational, dimension: 3, controls };
    SplineCurve { shape, range, with_colour: false, colour: None }
}

fn arc(range: [f32; 2]) -> SplineCurve {
    let controls = circle().flat_map(|[x, y, w]| [x * w, y * w, 0.0, w]).collect();
    curve(basis(3, &CIRCLE_KNOTS), true, controls, range)
}

/// Each type of criteria with a tolerance, and the longest chord and widest gap that it allows
/// something of this `size`.
fn demands(size: f32) -> [(Approximation, f32, f32); 11] {
    const ANY: f32 = f32::INFINITY;
    [
        (1, 0.0, ANY, 0.5 / 256.0),
        (3, 0.2, 0.1, ANY),
        (4, 0.1, 0.2, ANY),
        (5, 16.0, 1.0 / 16.0, ANY),
        (6, 0.002, ANY, 0.001),
        (7, 0.002, ANY, 0.004),
        (8, 2.0, ANY, 2.0 / 256.0),
        (9, 0.001, ANY, 0.001 * size),
        (10, 0.002, ANY, 0.002 * size),
        (11, 1.0, ANY, 0.01 * size),
        (99, 0.0, ANY, 0.5 / 256.0),
    ]
    .map(|(kind, tolerance, chord, gap)| (criteria(kind, tolerance), chord, gap))
}

#[test]
fn a_circle_meets_each_criterion_without_needless_chords() {
    for (criteria, longest, widest) in demands(8f32.sqrt()) {
        let points = chords(&arc([0.0, 4.0]), criteria).concat();
        assert!(points.iter().all(|&point| (Vector3::from(point).norm() - 1.0).abs() < 1e-6));
        assert!((length(std::slice::from_ref(&points)) / (2.0 * PI) - 1.0).abs() < 0.01);
        let used = points.windows(2).map(|pair| {
            let [a, b] = [pair[0], pair[1]].map(Vector3::from);
            ((a - b).norm() / longest).max((1.0 - (a + b).norm() / 2.0) / widest)
        });
        let used = used.fold(0.0, f32::max);
        assert!((0.4..=1.0).contains(&used), "{criteria:?} uses {used} of its tolerance");
    }
}

#[test]
fn constant_subdivision_counts_points_between_knots_within_the_range() {
    let mut points = chords(&arc([1.0, 3.0]), criteria(2, 1.0)).concat();
    points.dedup();
    let half = FRAC_1_SQRT_2;
    let expected = [[0.0, 1.0], [-half, half], [-1.0, 0.0], [-half, -half], [0.0, -1.0]];
    assert_eq!(points.len(), expected.len());
    for (point, [x, y]) in points.iter().zip(expected) {
        assert!((point[0] - x).hypot(point[1] - y) < 1e-6, "{points:?}");
    }
}

#[test]
fn a_uniform_cubic_passes_its_knots_at_one_four_one() {
    let heights = [0.0, 6.0, 0.0, 12.0, 6.0];
    let controls = (0..5).flat_map(|at| [at as f32, heights[at], 0.0]).collect();
    let cubic = curve(basis(4, &[0., 1., 2., 3., 4., 5., 6., 7., 8.]), false, controls, [3.0, 5.0]);
    assert_eq!(chords(&cubic, criteria(2, 0.0)), [[[1., 4., 0.], [2., 3., 0.], [3., 9., 0.]]]);
}

#[test]
fn a_spline_that_jumps_is_not_joined_up() {
    let controls = vec![0., 0., 0., 1., 0., 0., 5., 0., 0., 6., 0., 0.];
    let broken = basis(2, &[0., 0., 1., 1., 2., 2.]);
    let lines =
        chords(&curve(broken.clone(), false, controls.clone(), [0.0, 2.0]), criteria(1, 0.0));
    assert_eq!((lines.len(), length(&lines)), (2, 2.0));
    let raised = controls.chunks(3).flat_map(|point| [point[0], 1.0, 0.0]);
    let controls = controls.iter().copied().chain(raised).collect();
    let strips = surface([broken, basis(2, &[0., 0., 1., 1.])], false, controls);
    assert!((drawn(&strips, criteria(1, 0.0), SurfaceCurves::None).area() - 2.0).abs() < 1e-5);
}

#[test]
fn a_sphere_is_exact_closed_and_within_each_criterion() {
    for (criteria, longest, widest) in demands(12f32.sqrt()) {
        let sphere = drawn(&sphere(), criteria, SurfaceCurves::None);
        for (&point, &normal) in sphere.facets.points.iter().zip(&sphere.facets.vertex.normals) {
            assert!((Vector3::from(point).norm() - 1.0).abs() < 1e-6);
            assert!((Vector3::from(point) - Vector3::from(normal)).norm() < 2e-3, "at {point:?}");
        }
        assert!(sphere.open_length() < 1e-4, "{criteria:?} leaves a crack");
        let used = sphere.triangles.iter().map(|[a, b, c]| {
            let mut sides = [a - b, b - c, c - a].map(|side| side.norm());
            sides.sort_by(f32::total_cmp);
            (sides[1] / longest).max((1.0 - (a + c).norm() / 2.0) / widest)
        });
        let used = used.fold(0.0, f32::max);
        assert!((0.2..=1.0).contains(&used), "{criteria:?} uses {used} of its tolerance");
    }
}

#[test]
fn a_saddle_is_divided_although_its_lines_are_straight() {
    let saddle = drawn(&square(1.0), criteria(6, 0.004), SurfaceCurves::None);
    let middles = saddle.triangles.iter().map(|[a, _, c]| (a + c) / 2.0);
    let widest = middles.map(|at| (at.z - at.x * at.y).abs()).fold(0.0, f32::max);
    assert!((0.0002..0.002).contains(&widest), "{widest}");
}

#[test]
fn a_crease_has_a_normal_for_each_side() {
    let roof = [0.0, 1.0].map(|y| [0., y, 0., 1., y, 1., 2., y, 0.]).concat();
    let roof = surface([basis(2, &[0., 0., 1., 2., 2.]), basis(2, &[0., 0., 1., 1.])], false, roof);
    let facets = drawn(&roof, criteria(2, 0.0), SurfaceCurves::None).facets;
    let slopes = facets.vertex.normals.iter().map(|normal| (normal[0] / normal[2]).round());
    assert_eq!(Vec::from_iter(slopes.take(4)), [-1.0, -1.0, 1.0, 1.0]);
}

#[test]
fn an_absurd_tolerance_stops_at_the_limit() {
    for absurd in [criteria(2, 2e9), criteria(3, 1e-30), criteria(6, 0.0)] {
        let cells = drawn(&sphere(), absurd, SurfaceCurves::None).facets.facet_count();
        assert!((200_000..=262_144).contains(&cells), "{absurd:?} gives {cells} cells");
        let mut points = chords(&arc([0.0, 4.0]), absurd).concat();
        points.dedup();
        assert_eq!(points.len(), 65_537);
    }
}

#[test]
fn holes_are_round_and_only_visible_curves_are_edges() {
    let mut plate = square(0.0);
    let outline = polygon(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]);
    plate.trims = vec![outline, hole([0.5, 0.5], 0.25, true), hole([0.5, 0.5], 0.125, false)];
    for steps in [0.0, 3.0, 7.0, 30.0] {
        let plate = drawn(&plate, criteria(2, steps), SurfaceCurves::None);
        assert!((plate.area() - (1.0 - PI * (0.0625 - 0.015625))).abs() < 2e-4, "{steps}");
        assert!((plate.open_length() - (4.0 + 0.75 * PI)).abs() < 1e-3, "{steps}");
        assert!((length(&plate.edges) - (4.0 + 0.5 * PI)).abs() < 1e-3, "{steps}");
        assert_eq!(plate.edges.len(), 2);
    }
}

#[test]
fn a_trimmed_sphere_is_open_only_along_its_edge() {
    let mut cap = sphere();
    cap.trims = vec![hole([1.3, 1.1], 0.7, true)];
    let cap = drawn(&cap, criteria(1, 0.0), SurfaceCurves::None);
    assert!(cap.facets.points.iter().all(|&at| (Vector3::from(at).norm() - 1.0).abs() < 1e-6));
    assert!((cap.open_length() / length(&cap.edges) - 1.0).abs() < 1e-4);
}

#[test]
fn isoparametric_and_level_curves_lie_where_they_should() {
    let fine = criteria(6, 0.0005);
    let near = |lines: &[Vec<Point>], expected: f32| {
        assert!(
            (length(lines) / expected - 1.0).abs() < 2e-3,
            "{} and not {expected}",
            length(lines)
        );
    };
    // The meridians at 0 and at 4 coincide, and the parallels at the poles are points.
    near(&drawn(&sphere(), fine, SurfaceCurves::WorkstationDependent).lines, 7.0 * PI);
    let between = SurfaceCurves::Isoparametric { between_knots: true, counts: [1, 1] };
    near(&drawn(&sphere(), fine, between).lines, (11.0 + 4.0 * FRAC_1_SQRT_2) * PI);
    for (in_world, height) in [(false, 0.8f32), (true, 0.4)] {
        let (origin, direction, levels) = ([0.0, 0.0, 0.2], [0.0, 0.0, 2.0], vec![0.3, 9.0]);
        let levels = SurfaceCurves::Levels { in_world, origin, direction, levels };
        let lines = drawn(&sphere(), fine, levels).lines;
        assert_eq!(lines.len(), 1);
        assert!(lines[0].iter().all(|point| (point[2] - height).abs() < 1e-5));
        near(&lines, 2.0 * PI * (1.0 - height * height).sqrt());
    }
    let mut disc = square(0.0);
    disc.trims = vec![hole([0.5, 0.5], 0.2, true)];
    let over_all = SurfaceCurves::Isoparametric { between_knots: false, counts: [1, 3] };
    near(&drawn(&disc, criteria(2, 4.0), over_all).lines, 0.8);
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    /// Corners often fall on the grid's lines and corners, and sides often run along its lines.
    #[test]
    fn any_loop_keeps_its_area_and_has_no_crack(radii in prop::collection::vec(1..=8, 8), steps in 0..17) {
        let x = [1, 1, 0, -1, -1, -1, 0, 1];
        let corners = Vec::from_iter((0..8).map(|at| {
            [x[at], x[(at + 6) % 8]].map(|way| (8 + way * radii[at]) as f32 / 16.0)
        }));
        let next = |at: usize| corners[(at + 1) % 8];
        let area: f32 = (0..8).map(|at| corners[at][0] * next(at)[1] - corners[at][1] * next(at)[0]).sum();
        let mut plate = square(0.0);
        plate.trims = vec![polygon(&corners)];
        let plate = drawn(&plate, criteria(2, steps as f32), SurfaceCurves::None);
        prop_assert!((plate.area() - area / 2.0).abs() < 1e-4);
        prop_assert!((plate.open_length() - length(&plate.edges)).abs() < 1e-3);
    }
}
