//! Antialiased pictures, held to samples and areas that are worked out in double precision.

use super::scene::*;
use phigs_geometry::Point;
use phigs_model::Attribute;

/// The pattern of eight samples that graphics cards share, in sixteenths of a pixel.
const SAMPLES: [[i32; 2]; 8] =
    [[1, -3], [-1, 3], [5, 1], [-3, -5], [-5, 5], [-7, -1], [3, 7], [7, -7]];

/// Colours 2, 3 and 4.
const PRIMARIES: [[f64; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

fn smooth(mut scene: Scene) -> Scene {
    scene.picture.antialiased = true;
    scene
}

fn samples_of([x, y]: [f64; 2]) -> [[f64; 2]; 8] {
    SAMPLES.map(|[dx, dy]| [x + f64::from(dx) / 16.0, y + f64::from(dy) / 16.0])
}

fn mean(centre: [f64; 2], colour: impl Fn([f64; 2]) -> [f64; 3]) -> u32 {
    let colours = samples_of(centre).map(colour);
    pixel_of([0, 1, 2].map(|i| (colours.iter().map(|colour| colour[i]).sum::<f64>() / 8.0) as f32))
}

fn over(below: [f64; 3], (colour, opacity): ([f64; 3], f64)) -> [f64; 3] {
    [0, 1, 2].map(|i| below[i] + (colour[i] - below[i]) * opacity)
}

fn is_near(centre: [f64; 2], points: &[Point], reach: f32) -> bool {
    (0..2).all(|axis| (centre[axis] as f32 - points[0][axis]).abs() <= 2.0 * reach + 2.0)
}

#[test]
fn areas_of_any_shape_size_and_opacity_cover_the_samples_inside_them() {
    let mut random = Random(1);
    for (reach, count) in [(1.5, 60), (4.0, 60), (12.0, 30), (70.0, 8), (300.0, 3)] {
        let (mut scene, mut polygons) = (smooth(Scene::new()), Vec::new());
        for index in 0..count {
            let polygon = random.cluster([4, 3, 9, 4, 5][index % 5], reach, 0.0);
            let opacity = [0.4, 1.0][index % 2];
            scene.colour(2 + index as i32 % 3);
            scene.add(Attribute::Opacity(opacity));
            scene.area(&polygon);
            polygons.push((polygon, (PRIMARIES[index % 3], f64::from(opacity))));
        }
        for (centre, colour) in scene.draw().pixels() {
            let near = polygons.iter().filter(|(polygon, _)| is_near(centre, polygon, reach));
            let near = Vec::from_iter(near);
            let expected = mean(centre, |at| {
                let covering = near.iter().filter(|(polygon, _)| is_inside(at, polygon));
                covering.map(|found| found.1).fold([0.0; 3], over)
            });
            let is_doubtful = |at| {
                let mut outlines = near.iter().flat_map(|(polygon, _)| sides(polygon));
                outlines.any(|(from, to)| distance_to_segment(at, from, to) < 0.01)
            };
            assert!(
                difference(colour, expected) <= 1
                    || samples_of(centre).into_iter().any(is_doubtful),
                "reach {reach}, at {centre:?}: {colour:x} for {expected:x}"
            );
        }
    }
}

#[test]
fn lines_cover_the_samples_within_half_their_width_and_tint_them_once() {
    let mut random = Random(4);
    for (width, reach, opacity) in
        [(1.0, 4.0, 1.0), (1.0, 150.0, 1.0), (1.0, 9.0, 0.4), (2.5, 10.0, 0.4), (21.0, 40.0, 1.0)]
    {
        let inside = |[x, y, _]: Point| [x * 0.8 + 60.0, y * 0.8 + 60.0, 0.0];
        let points = Vec::from_iter(random.cluster(6, reach, 0.0).into_iter().map(inside));
        let mut scene = smooth(Scene::new());
        scene.add(Attribute::LineWidth(width));
        scene.add(Attribute::Opacity(opacity));
        scene.line(&points);
        let beyond = |at| {
            let distances = points.windows(2).map(|ends| distance_to_segment(at, ends[0], ends[1]));
            distances.fold(f64::MAX, f64::min) - f64::from(width) / 2.0
        };
        let drawn = scene.draw();
        assert!(drawn.count(BLACK) < drawn.0.pixels.len());
        for (centre, colour) in drawn.pixels() {
            if beyond(centre) > 1.0 {
                assert_eq!(colour, BLACK);
                continue;
            }
            let expected = mean(centre, |at| [f64::from(opacity) * f64::from(beyond(at) < 0.0); 3]);
            let is_doubtful = samples_of(centre).iter().any(|&at| beyond(at).abs() < 0.01);
            assert!(
                difference(colour, expected) <= 1 || is_doubtful,
                "width {width} at {centre:?}"
            );
        }
    }
}

#[test]
fn edges_at_every_angle_are_near_their_exact_coverage() {
    const FINE: usize = 24;
    let corner = |step: i32| {
        let (sine, cosine) = (step as f32 * std::f32::consts::TAU / 37.0).sin_cos();
        [300.3 + 120.0 * cosine, 299.6 + 120.0 * sine, 0.0]
    };
    let (polygon, mut scene) = (Vec::from_iter((0..37).map(corner)), smooth(Scene::new()));
    scene.area(&polygon);
    let mut errors = Vec::new();
    for ([x, y], colour) in scene.draw().pixels() {
        if sides(&polygon).any(|(from, to)| distance_to_segment([x, y], from, to) < 0.5) {
            let offset = |step: usize| (step as f64 + 0.5) / FINE as f64 - 0.5;
            let places = (0..FINE * FINE).map(|at| [x + offset(at % FINE), y + offset(at / FINE)]);
            let area = places.filter(|&at| is_inside(at, &polygon)).count() as f64;
            errors.push(f64::from(colour & 255) / 255.0 - area / (FINE * FINE) as f64);
        }
    }
    // An error of half a sample, which is a sixteenth, is what rounding alone may give.
    let squares = errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64;
    assert!(errors.len() > 700 && squares.sqrt() < 1.0 / 16.0, "{}", squares.sqrt());
}

#[test]
fn surfaces_that_cross_meet_in_a_smooth_edge_whether_opaque_or_not() {
    // Their slopes are opposite, so both are sunk alike.
    let depth =
        |side: f64, [x, y]: [f64; 2]| 0.5 + side * ((x - 300.2) * 7e-4 + (y - 300.0) * 2e-4);
    for opacities in [[1.0, 1.0], [1.0, 0.6], [0.6, 0.4]] {
        for reach in [3.0, 10.0, 100.0] {
            let mut scene = smooth(Scene::with_depth());
            for (index, side) in [1.0, -1.0].into_iter().enumerate() {
                scene.colour(2 + index as i32);
                scene.add(Attribute::Opacity(opacities[index]));
                let corners = rectangle([300.0 - reach; 2], [300.0 + reach; 2], 0.0);
                scene.area(
                    &corners.map(|[x, y, _]| [x, y, depth(side, [x.into(), y.into()]) as f32]),
                );
            }
            let layers = [0, 1].map(|index| (PRIMARIES[index], f64::from(opacities[index])));
            let drawn = scene.draw();
            let within = |at: &[f64; 2]| at.iter().all(|at| (at - 300.0).abs() < f64::from(reach));
            for (centre, colour) in drawn.pixels().filter(|(centre, _)| within(centre)) {
                let expected = mean(centre, |at| {
                    let order = if depth(1.0, at) > 0.5 { [1, 0] } else { [0, 1] };
                    order.map(|index| layers[index]).into_iter().fold([0.0; 3], over)
                });
                let is_doubtful =
                    samples_of(centre).iter().any(|&at| (depth(1.0, at) - 0.5).abs() < 1e-5);
                assert!(
                    difference(colour, expected) <= 1 || is_doubtful,
                    "{opacities:?}, reach {reach}, at {centre:?}: {colour:x} for {expected:x}"
                );
            }
        }
    }
}

#[test]
fn thin_lines_that_are_parallel_to_an_axis_stay_crisp() {
    for (width, pixels) in [(1.0, 1), (1.4, 1), (2.0, 2), (3.0, 3)] {
        let mut scene = smooth(Scene::new());
        scene.add(Attribute::LineWidth(width));
        let corners = rectangle([100.0, 100.3], [400.8, 300.0], 0.0);
        scene.line(&[0, 1, 2, 3, 0].map(|corner| corners[corner]));
        let drawn = scene.draw();
        assert_eq!(drawn.count(WHITE) + drawn.count(BLACK), drawn.0.pixels.len());
        assert_eq!((0..SIDE).filter(|&x| drawn.at(x, 200) == WHITE).count(), 2 * pixels);
        assert_eq!((0..SIDE).filter(|&y| drawn.at(200, y) == WHITE).count(), 2 * pixels);
    }
}

#[test]
fn dotted_lines_and_histograms_are_crisp_too() {
    let mut scene = smooth(Scene::new());
    let step =
        |at: usize| [100.0 + 1.5 * (at / 2) as f32, 50.0 + 7.3 * (at.div_ceil(2) % 5) as f32, 0.0];
    scene.line(&Vec::from_iter((0..200).map(step)));
    scene.add(Attribute::LineType(3));
    scene.line(&[[100.0, 300.0, 0.0], [500.0, 300.0, 0.0]]);
    let drawn = scene.draw();
    assert_eq!(drawn.count(WHITE) + drawn.count(BLACK), drawn.0.pixels.len());
    assert!((0..SIDE).filter(|&x| drawn.at(x, 300) == WHITE).count() > 80);
}

#[test]
fn a_level_segment_of_a_curve_makes_no_bump() {
    let point = |step: i32| [300.0 + 4.0 * step as f32, 200.0 + (step * step) as f32 / 256.0, 0.0];
    let mut scene = smooth(Scene::new());
    scene.line(&Vec::from_iter((-21..=21).step_by(2).map(point)));
    let drawn = scene.draw();
    assert!((290..310).all(|x| [drawn.at(x, 199), drawn.at(x, 200)] == [0xff80_8080; 2]));
}

#[test]
fn a_small_disc_is_centred_on_its_pixel_like_other_markers() {
    let mut scene = smooth(Scene::new());
    scene.add(Attribute::MarkerType(-1));
    scene.dots(&[[255.05, 127.95, 0.0]]);
    let (mut light, mut moment) = (0.0, [0.0; 2]);
    for (centre, colour) in scene.draw().pixels() {
        light += f64::from(colour & 255);
        moment = [0, 1].map(|axis| moment[axis] + centre[axis] * f64::from(colour & 255));
    }
    assert!((moment[0] / light - 255.5).hypot(moment[1] / light - 127.5) < 0.05);
}

#[test]
fn the_identifier_leaves_areas_sharp_in_a_smooth_picture() {
    let draw = |mut scene: Scene| {
        let mut random = Random(7);
        scene.add(Attribute::Antialiasing(0));
        for (index, reach) in [2.0, 5.0, 20.0, 200.0].repeat(3).into_iter().enumerate() {
            scene.colour(2 + index as i32 % 3);
            scene.area(&random.cluster(3 + index % 3, reach, 0.0));
            scene.line(&random.cluster(3, reach, 0.0));
        }
        scene.draw().0
    };
    assert!(draw(smooth(Scene::new())) == draw(Scene::new()));
}
