//! Which pixels each kind of primitive covers.

use super::scene::*;
use phigs_geometry::{Point, outline::triangulate};
use phigs_model::Attribute;

fn is_near(centre: [f64; 2], points: &[Point], reach: f32) -> bool {
    (0..2).all(|axis| (centre[axis] as f32 - points[0][axis]).abs() <= 2.0 * reach + 2.0)
}

#[test]
fn areas_of_any_shape_and_size_follow_the_odd_even_rule_and_later_ones_cover() {
    let mut random = Random(1);
    for (reach, count) in [(2.0, 60), (4.0, 60), (12.0, 40), (70.0, 12), (500.0, 2)] {
        let mut scene = Scene::new();
        let mut polygons = Vec::new();
        for index in 0..count {
            let polygon = random.cluster([4, 40, 3, 4, 7][index % 5], reach, 0.0);
            scene.colour(2 + index as i32 % 3);
            scene.area(&polygon);
            polygons.push((polygon, [RED, GREEN, BLUE][index % 3]));
        }
        for (centre, colour) in scene.draw().pixels() {
            let near = polygons.iter().rev().filter(|(polygon, _)| is_near(centre, polygon, reach));
            let expected = near.clone().find(|(polygon, _)| is_inside(centre, polygon));
            let mut outlines = near.flat_map(|(polygon, _)| sides(polygon));
            assert!(
                colour == expected.map_or(BLACK, |found| found.1)
                    || outlines.any(|(from, to)| distance_to_segment(centre, from, to) < 0.01),
                "reach {reach}, at {centre:?}"
            );
        }
    }
}

/// Those with one notch are filled as a fan, which must not be taken for any that wind or cross.
#[test]
fn the_triangles_of_a_polygon_cover_its_inside_once() {
    let mut random = Random(4);
    for index in 0..3000 {
        let polygon = random.cluster(4 + index % 4, 100.0, 0.0);
        let mesh = triangulate(&polygon, &[polygon.len() as u32]).unwrap();
        let triangles = mesh.triangles.iter().map(|it| it.map(|at| mesh.value_at(at, &polygon)));
        for _ in 0..20 {
            let at = [0, 1].map(|axis| f64::from(polygon[0][axis] + random.between(-150.0, 150.0)));
            let covering = triangles.clone().filter(|triangle| is_inside(at, triangle)).count();
            assert!(
                covering == usize::from(is_inside(at, &polygon))
                    || sides(&polygon).any(|(from, to)| distance_to_segment(at, from, to) < 0.01),
                "{at:?} in {polygon:?}"
            );
        }
    }
}

#[test]
fn a_sliver_with_vertices_that_nearly_meet_has_triangles_of_next_to_no_area() {
    let polygon = [
        [8.345742e-8, 1.3574672e-6],
        [0.0003532486, 0.0],
        [3.2, 0.0],
        [0.0, 0.0],
        [32.0, 31.999243],
        [0.0, -0.00075800007],
    ];
    let polygon = polygon.map(|[x, y]| [x, y, 0.0]);
    let mesh = triangulate(&polygon, &[6]).unwrap();
    let area = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|at| mesh.value_at(at, &polygon));
        ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs() / 2.0
    };
    // Its last three vertices enclose nearly all of it, and edges so close may be taken for one.
    let total: f32 = mesh.triangles.iter().map(area).sum();
    assert!(total < 16.0 * 0.000758 + 1e-3, "{total}");
}

#[test]
fn neighbouring_facets_cover_each_pixel_exactly_once() {
    let mut random = Random(2);
    for (cells, wobble) in [(200, 0.24), (60, 0.24), (9, 0.24), (100, 0.0)] {
        // The grid overhangs the picture, so its border is clipped. With no wobble, every vertex is
        // on a pixel's centre.
        let step = 700.0 / cells as f32;
        let mut vertex = |column: usize, row: usize| {
            let [x, y] =
                [column, row].map(|at| (at as f32 + random.between(-wobble, wobble)) * step - 49.5);
            [x, y, 0.5]
        };
        let rows: Vec<Vec<_>> = (0..=cells)
            .map(|row| (0..=cells).map(|column| vertex(column, row)).collect())
            .collect();
        let mut scene = Scene::new();
        scene.add(Attribute::Opacity(0.4));
        for (row, column) in (0..cells).flat_map(|row| (0..cells).map(move |column| (row, column)))
        {
            let [a, b, c, d] =
                [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(up, right)| rows[row + up][column + right]);
            if (row + column) % 3 == 0 {
                scene.area(&[a, b, c]);
                scene.area(&[a, c, d]);
            } else {
                scene.area(&[d, c, b, a]);
            }
        }
        for antialiased in [false, true] {
            scene.picture.antialiased = antialiased;
            assert_eq!(scene.draw().count(0xff66_6666), (SIDE * SIDE) as usize, "{cells} cells");
        }
    }
}

#[test]
fn a_thin_line_has_one_pixel_in_each_column_of_its_longer_extent() {
    let mut random = Random(3);
    for reach in [0.3, 3.0, 20.0, 280.0, 280.0, 280.0] {
        let [from, to] = [(); 2].map(|()| {
            [300.0 + random.between(-reach, reach), 300.0 + random.between(-reach, reach), 0.0]
        });
        let mut scene = Scene::new();
        scene.line(&[from, to]);
        let drawn = scene.draw();
        let axis = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        assert_eq!(drawn.count(WHITE), (to[axis].floor() - from[axis].floor()).abs() as usize + 1);
        let mut lit = drawn.pixels().filter(|pixel| pixel.1 == WHITE);
        assert!(lit.all(|(centre, _)| distance_to_segment(centre, from, to) < 0.72));
    }
}

#[test]
fn a_frame_on_the_clipping_limits_shows_on_all_four_sides_with_its_corners() {
    let corners = rectangle([0.0; 2], [SIDE as f32; 2], 0.0);
    let mut scene = Scene::new();
    scene.line(&[0, 1, 2, 3, 0].map(|corner| corners[corner]));
    let on_border =
        |centre: [f64; 2]| centre.iter().any(|&at| at < 1.0 || at > f64::from(SIDE - 1));
    assert!(scene.draw().pixels().all(|(centre, colour)| (colour == WHITE) == on_border(centre)));
}

#[test]
fn a_wide_line_covers_what_is_within_half_its_width() {
    let mut random = Random(4);
    for (width, reach) in [(2.0, 10.0), (5.0, 200.0), (31.0, 40.0)] {
        let mut points = random.cluster(6, reach, 0.0);
        points.iter_mut().flatten().for_each(|at| *at = at.min(570.0));
        points.iter_mut().for_each(|point| *point = [point[0].max(30.0), point[1].max(30.0), 0.0]);
        let mut scene = Scene::new();
        scene.add(Attribute::LineWidth(width));
        scene.line(&points);
        for (centre, colour) in scene.draw().pixels() {
            let distances =
                points.windows(2).map(|ends| distance_to_segment(centre, ends[0], ends[1]));
            let beyond = distances.fold(f64::MAX, f64::min) - f64::from(width) / 2.0;
            assert!(
                beyond.abs() < 0.01 || (colour == WHITE) == (beyond < 0.0),
                "width {width} at {centre:?}"
            );
        }
    }
}

#[test]
fn a_dot_is_the_pixel_that_holds_it() {
    let points: Vec<_> =
        (0..SIDE).map(|x| [x as f32 + 0.3, (x * 7 % SIDE) as f32 + 0.8, 0.0]).collect();
    let mut scene = Scene::new();
    scene.dots(&points);
    let drawn = scene.draw();
    assert_eq!(drawn.count(WHITE), points.len());
    assert!(points.iter().all(|point| drawn.at(point[0] as u32, point[1] as u32) == WHITE));
}

#[test]
fn antialiased_shapes_give_as_much_light_as_they_have_area() {
    let light = |scene: &mut Scene| {
        scene.picture.antialiased = true;
        scene.draw().0.pixels.iter().map(|pixel| f64::from(pixel & 255) / 255.0).sum::<f64>()
    };
    let mut slanted = Scene::new();
    slanted.line(&[[100.0, 100.0, 0.0], [400.0, 500.0, 0.0]]);
    assert!((light(&mut slanted) - 500.8).abs() < 5.0);
    let mut sliver = Scene::new();
    sliver.area(&[
        [100.0, 100.1, 0.0],
        [500.0, 130.1, 0.0],
        [500.0, 130.4, 0.0],
        [100.0, 100.4, 0.0],
    ]);
    assert!((light(&mut sliver) - 120.0).abs() < 3.0);
}

#[test]
fn a_small_marker_is_symmetrical_about_its_pixel_wherever_it_falls() {
    for marker_type in [2, 3, 4, 5, 7] {
        let mut scene = Scene::new();
        scene.add(Attribute::MarkerType(marker_type));
        scene.dots(&[[255.1, 127.9, 0.0]]);
        let drawn = scene.draw();
        assert!(drawn.count(WHITE) >= 17);
        for ([x, y], _) in drawn.pixels().filter(|pixel| pixel.1 == WHITE) {
            let (x, y) = (x as u32, y as u32);
            assert_eq!(
                [drawn.at(510 - x, y), drawn.at(x, 254 - y)],
                [WHITE; 2],
                "type {marker_type}"
            );
        }
    }
}
