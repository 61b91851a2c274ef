//! Hidden surfaces, and ties.

use super::scene::*;
use phigs_geometry::{Matrix, Point};
use phigs_model::*;
use std::sync::Arc;

/// A point of a plane that slopes in both directions.
fn on_slope([x, y, _]: Point) -> Point {
    [x, y, 0.1 + 0.0009 * x + 0.0004 * y]
}

#[test]
fn crossing_areas_each_show_where_they_are_nearer() {
    let mut scene = Scene::with_depth();
    for (colour, slope) in [(2, 0.001), (3, -0.001)] {
        scene.colour(colour);
        scene.area(
            &rectangle([0.0; 2], [600.0; 2], 0.0)
                .map(|[x, y, _]| [x, y, 0.5 + slope * (x - 250.0)]),
        );
    }
    assert!(
        scene.draw().pixels().all(|([x, _], colour)| colour == if x > 250.0 { RED } else { GREEN })
    );
}

#[test]
fn the_nearest_of_many_large_areas_shows() {
    let (mut scene, mut random) = (Scene::with_depth(), Random(5));
    let mut areas = Vec::new();
    for index in 0..40 {
        let [left, bottom] = [(); 2].map(|()| random.between(-100.0, 400.0).round());
        let z = random.between(0.0, 1.0);
        scene.colour(2 + index % 3);
        scene.area(&rectangle([left, bottom], [left + 333.0, bottom + 277.0], z));
        areas.push((f64::from(left), f64::from(bottom), z, [RED, GREEN, BLUE][index as usize % 3]));
    }
    areas.sort_by(|one, other| other.2.total_cmp(&one.2));
    for ([x, y], colour) in scene.draw().pixels() {
        let nearest = areas.iter().find(|area| {
            (area.0..area.0 + 333.0).contains(&x) && (area.1..area.1 + 277.0).contains(&y)
        });
        assert_eq!(colour, nearest.map_or(BLACK, |area| area.3), "at {x}, {y}");
    }
}

#[test]
fn at_equal_depth_the_later_primitive_wins_whatever_its_kind() {
    for mut scene in [Scene::with_depth(), Scene::new()] {
        let draw = |scene: &mut Scene, kind, x: f32| match kind {
            0 => scene.dots(&[[x + 0.5, 10.5, 0.3]]),
            1 => scene.line(&[[x - 3.0, 10.5, 0.3], [x + 3.0, 10.5, 0.3]]),
            2 => scene.area(&rectangle([x - 2.0, 8.0], [x + 2.0, 12.0], 0.3)),
            _ => scene.area(&rectangle([x - 17.0, 0.0], [x + 17.0, 40.0], 0.3)),
        };
        for pair in 0..16 {
            for (kind, colour) in [(pair / 4, 2), (pair % 4, 3)] {
                scene.colour(colour);
                draw(&mut scene, kind, 20.0 + 36.0 * pair as f32);
            }
        }
        let drawn = scene.draw();
        assert!((0..16).all(|pair| drawn.at(20 + 36 * pair, 10) == GREEN));
    }
}

#[test]
fn ties_are_still_right_after_more_primitives_than_a_key_can_count() {
    let mut scene = Scene::with_depth();
    for index in 0..150_000 {
        scene.colour(2 + index / 300 % 3);
        scene.dots(&[[(index % 300) as f32 + 0.5, 0.5, 0.5]]);
    }
    let drawn = scene.draw();
    assert!((0..300).all(|x| drawn.at(x, 0) == GREEN), "the 500th round is green");
}

#[test]
fn a_later_area_in_the_same_sloping_plane_is_not_speckled() {
    let mut scene = Scene::with_depth();
    scene.area(
        &[[3.3, 7.1, 0.0], [590.2, 20.9, 0.0], [570.7, 588.8, 0.0], [11.9, 560.4, 0.0]]
            .map(on_slope),
    );
    scene.colour(2);
    scene.area(&rectangle([100.0, 150.0], [400.0, 350.0], 0.0).map(on_slope));
    assert_eq!(scene.draw().count(RED), 300 * 200);
}

#[test]
fn lines_on_a_sloping_area_stay_whole_even_if_drawn_first() {
    for width in [1.0, 7.0] {
        let count = |covered: bool| {
            let (mut scene, mut random) = (Scene::with_depth(), Random(6));
            scene.colour(2);
            scene.add(Attribute::LineWidth(width));
            scene.line(&[(); 20].map(|()| {
                on_slope([random.between(20.0, 580.0), random.between(20.0, 580.0), 0.0])
            }));
            if covered {
                scene.colour(3);
                scene.area(&rectangle([0.0; 2], [600.0; 2], 0.0).map(on_slope));
            }
            scene.draw().count(RED)
        };
        assert_eq!(count(true), count(false), "width {width}");
    }
}

#[test]
fn tiles_of_any_size_cover_an_earlier_area_in_their_plane_and_not_a_later_one() {
    for side in [0.8, 1.5, 5.0, 20.0] {
        for (tiles_last, expected) in [(true, GREEN), (false, RED)] {
            let mut scene = Scene::with_depth();
            for is_tiles in [!tiles_last, tiles_last] {
                if is_tiles {
                    let place = |step: u32| 100.3 + side * step as f32;
                    scene.mesh([(60.0 / side) as u32 + 1; 2], |column, row| {
                        (on_slope([place(column), place(row), 0.0]), [0.0, 1.0, 0.0, 1.0])
                    });
                } else {
                    scene.colour(2);
                    scene.area(&rectangle([100.3; 2], [160.3; 2], 0.0).map(on_slope));
                }
            }
            assert_eq!(scene.draw().count(expected), 60 * 60, "{side} pixels, {tiles_last}");
        }
    }
}

#[test]
fn the_later_of_two_lines_in_one_place_shows_whatever_their_widths() {
    let ends = [[50.2, 80.7, 0.2], [420.6, 310.1, 0.9]];
    let green = |widths: &[(i32, f32)]| {
        let mut scene = Scene::with_depth();
        scene.view(Matrix::new_scaling(1.0 / SIDE as f32));
        for &(colour, width) in widths {
            scene.colour(colour);
            scene.add(Attribute::LineWidth(width));
            scene.line(&ends.map(|[x, y, z]| [x, y, 500.0 * z]));
        }
        scene.draw().count(GREEN)
    };
    for [first, second] in [[9.0, 1.0], [9.0, 4.0], [1.0, 9.0]] {
        assert_eq!(green(&[(2, first), (3, second)]), green(&[(3, second)]), "{first}, {second}");
    }
}

#[test]
fn translations_that_cancel_leave_a_small_part_where_it_was() {
    let drawn = |far: f32| {
        let mut scene = Scene::with_depth();
        let orientation = Matrix::new_translation(&[-far, -far, 0.0].into());
        let mapping = Matrix::new_nonuniform_scaling(&[70.0, 70.0, 1.0].into());
        scene.tables.views.set(1, View { orientation, mapping, ..View::default() });
        for offset in [far, 0.0052] {
            let matrix = Matrix::new_translation(&[offset, offset, 0.0].into()).into();
            let given = Arc::new(Transformation { dim: Dim::Three, matrix, hints: 0 });
            scene.add(Control::LocalTransformation(given, Composition::Preconcatenate));
        }
        scene.area(&rectangle([0.0; 2], [0.002; 2], 0.5));
        scene.draw()
    };
    assert_eq!(drawn(0.0).count(WHITE), 84 * 84);
    assert!(drawn(3e6) == drawn(0.0));
}

#[test]
fn an_untested_primitive_covers_and_leaves_depth_alone() {
    let mut scene = Scene::with_depth();
    for (identifier, colour, left, z) in
        [(1, 2, 0.0, 0.5), (0, 3, 100.0, 0.1), (1, 4, 200.0, 0.3), (1, 1, 300.0, 0.7)]
    {
        scene.add(Control::HlhsrIdentifier(identifier));
        scene.colour(colour);
        scene.area(&rectangle([left, 0.0], [400.0, 100.0], z));
    }
    let drawn = scene.draw();
    assert_eq!([50, 150, 250, 350].map(|x| drawn.at(x, 50)), [RED, GREEN, GREEN, WHITE]);
}

#[test]
fn an_untested_area_that_is_depth_cued_leaves_depth_alone_too() {
    let mut scene = Scene::with_depth();
    let halving =
        DepthCue { allowed: true, planes: [0.0, 1.0], scales: [0.5; 2], colour: Colour::Index(0) };
    scene.tables.depth_cues.set(2, halving);
    for (identifier, cue, colour, z) in [(1, 0, 2, 0.2), (0, 2, 3, 0.9), (1, 0, 4, 0.5)] {
        scene.add(Control::HlhsrIdentifier(identifier));
        scene.add(Attribute::DepthCueIndex(cue));
        scene.colour(colour);
        scene.area(&rectangle([3.0; 2], [93.0; 2], z));
    }
    assert_eq!(scene.draw().count(BLUE), 90 * 90);
}

/// Past some tens of thousands, those that are surely hidden are not drawn.
#[test]
fn each_pixel_shows_the_nearest_of_a_dense_crowd_of_segments() {
    const SIZE: usize = 100;
    let (mut scene, mut random) = (Scene::with_depth(), Random(5));
    let mut nearest = [[(0.0, BLACK); SIZE + 30]; SIZE + 30];
    for index in 0..150_000 {
        let [x, y, length] = [SIZE, SIZE, 30].map(|most| random.between(0.0, most as f32) as usize);
        // A valley, so that neighbouring blocks hide different depths.
        let z = (random.between(0.0, 600.0).floor() + 8.0 * x.abs_diff(y) as f32 + 1.0) / 2048.0;
        let pixel = |step: usize| if index % 2 == 0 { [x + step, y] } else { [x, y + step] };
        scene.colour(2 + index % 3);
        scene.line(&[0, length].map(pixel).map(|[x, y]| [x as f32 + 0.5, y as f32 + 0.5, z]));
        for [x, y] in (0..=length).map(pixel) {
            if z >= nearest[y][x].0 {
                nearest[y][x] = (z, [RED, GREEN, BLUE][index as usize % 3]);
            }
        }
    }
    let drawn = scene.draw();
    for (y, row) in (0..).zip(&nearest) {
        assert!((0..).zip(row).all(|(x, &(_, colour))| drawn.at(x, y) == colour), "row {y}");
    }
}

/// The mesh is hidden from the first sample, which is at the middle of each pixel.
#[test]
fn an_antialiased_mesh_shows_through_a_slit_that_is_narrower_than_a_pixel() {
    let mut scene = Scene::with_depth();
    scene.picture.antialiased = true;
    scene.mesh([61; 2], |column, row| {
        ([150.0 + 5.0 * column as f32, 150.0 + 5.0 * row as f32, 0.2], [1.0, 0.0, 0.0, 1.0])
    });
    scene.colour(4);
    scene.area(&rectangle([0.0; 2], [300.1, 600.0], 0.8));
    scene.area(&rectangle([300.4, 0.0], [600.0; 2], 0.8));
    let (drawn, expected) = (scene.draw(), pixel_of([0.3, 0.0, 0.7]));
    assert!((151..449).all(|y| difference(drawn.at(300, y), expected) <= 255 / 13));
    assert!((1..599).all(|at| at == 300 || drawn.at(at, at) == BLUE));
}
