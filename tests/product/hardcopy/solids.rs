//! The far and the buried faces of closed solids are left out only where they cannot be seen.

use super::readers::{Reader, raster};
use super::scene::*;
use nalgebra::Vector3;
use phigs_export::file::PageSetup;
use phigs_geometry::{Bounds, Matrix};
use phigs_model::*;
use phigs_raster::Rasteriser;

const FACES: [[usize; 4]; 6] =
    [[0, 4, 6, 2], [1, 3, 7, 5], [4, 0, 1, 5], [2, 6, 7, 3], [3, 1, 0, 2], [5, 7, 6, 4]];

/// No solids are found if the faces of the boxes are `interleaved`.
fn boxes(seed: u64, interleaved: bool) -> Vec<u32> {
    let (mut next, mut scene) = (random(seed), Scene::solid());
    let is = |bit: u32| seed >> bit & 1 != 0;
    if is(0) {
        scene.seen_from([0.9, 1.1, 2.5]);
    }
    match seed / 8 % 5 {
        1 => _ = scene.add(Attribute::Culling(Culling::FrontFacing)),
        2 => _ = scene.add(Attribute::Opacity(0.5)),
        3 => _ = scene.style(InteriorStyle::Hatch),
        _ => {}
    }
    // The last kind of scene reaches through the front of the view.
    let depth = if seed / 8 % 5 == 4 { 1.0 } else { 0.5 };
    let sides = Vector3::new(if is(1) { -1.0 } else { 1.0 }, 1.0, 1.0);
    let turned = Matrix::new_rotation(Vector3::from_fn(|_, _| 2.0 * next()));
    scene.transform(
        turned
            .prepend_nonuniform_scaling(&sides)
            .append_translation(&Vector3::new(0.5, 0.5, depth)),
    );
    let mut faces = Vec::new();
    for _ in 0..5 {
        let min = [(); 3].map(|()| 0.3 * next() - 0.25);
        let corners = Bounds { min, max: min.map(|at| at + 0.12 + 0.1 * next()) }.corners();
        for (number, mut face) in FACES.into_iter().enumerate() {
            if is(2) && next() < 0.5 {
                face.reverse();
            }
            faces.push((number, [(); 3].map(|()| next()), face.map(|corner| corners[corner])));
        }
    }
    if interleaved {
        faces.sort_by_key(|face| face.0);
    }
    faces.iter().for_each(|(_, colour, corners)| _ = scene.area(*colour, corners));
    let picture = phigs_raster::Picture { antialiased: seed.is_multiple_of(3), ..scene.picture() };
    Rasteriser::default().draw(&picture, picture.size).pixels.clone()
}

#[test]
fn closed_boxes_look_as_their_faces_do_whether_mirrored_inside_out_clear_or_cut_open() {
    for seed in 0..80 {
        let [closed, loose] = [false, true].map(|interleaved| boxes(seed, interleaved));
        let side = SIDE as usize;
        // Along a silhouette, a loose far face that slopes less is sunk less, and can show in front.
        let is_inside = |at: usize| {
            [at - side, at - 1, at + 1, at + side].iter().all(|&it| closed[it] == closed[at])
        };
        let inside = Vec::from_iter((side..side * (side - 1)).filter(|&at| is_inside(at)));
        let changed = inside.iter().filter(|&&at| closed[at] != loose[at]).count();
        let drawn = inside.iter().filter(|&&at| closed[at] != closed[0]).count();
        assert!(changed <= 5 + drawn / 100, "seed {seed}: {changed} of {drawn}");
        assert!(drawn > 100 || seed / 8 % 5 >= 3, "seed {seed} shows only {drawn} pixels");
    }
}

#[test]
fn no_far_face_of_a_cube_shows_along_its_silhouette() {
    for seed in 0..20 {
        let (mut next, mut scene) = (random(seed), Scene::solid());
        let turned = Matrix::new_rotation(Vector3::from_fn(|_, _| 2.0 * next()));
        scene.transform(turned.append_translation(&Vector3::repeat(0.5)));
        let corners = Bounds { min: [-0.25; 3], max: [0.25; 3] }.corners();
        scene.area(GREEN, &[[0.3, 0.0, 0.0], [0.35, 0.0, 0.0], [0.3, 0.05, 0.0]]);
        for face in FACES {
            let mut points = face.map(|corner| corners[corner]);
            let outwards = Vector3::from(points[0]) + Vector3::from(points[2]);
            if next() < 0.5 {
                points.reverse();
            }
            scene.area(
                if turned.transform_vector(&outwards).z > 0.0 { GREEN } else { RED },
                &points,
            );
        }
        let picture = phigs_raster::Picture { antialiased: seed % 2 == 0, ..scene.picture() };
        let pixels = raster(&picture);
        assert!(pixels.count([0, 255, 0]) > 10_000);
        assert!(pixels.0.pixels().all(|pixel| pixel[0] == 0), "seed {seed}");
    }
}

/// A block of 12 by 2 by 12 bricks, whose outer faces are green and whose inner ones are red.
fn bricks(eye: [f32; 3], from_data: bool) -> Scene {
    const COUNTS: [usize; 3] = [12, 2, 12];
    let mut scene = Scene::solid();
    scene.seen_from(eye).banded();
    for brick in (0..12 * 2 * 12).map(|number| [number % 12, number / 12 % 2, number / 24]) {
        let [min, max] = [0, 1].map(|end| brick.map(|at| 0.2 + 0.05 * (at + end) as f32));
        let corners = Bounds { min, max }.corners();
        for (number, face) in FACES.into_iter().enumerate() {
            let axis = number / 2;
            let is_outer = brick[axis] == [0, COUNTS[axis] - 1][number % 2];
            let (colour, value) = if is_outer { (GREEN, 2.0) } else { (RED, 4.0) };
            let points = face.map(|corner| corners[corner]);
            if from_data {
                let vertex =
                    Properties { data: vec![value; 4], data_width: 1, ..Properties::default() };
                let topology = Topology::AreaSet { ends: vec![4] };
                scene.facets(Facets {
                    topology,
                    points: points.into(),
                    vertex,
                    ..mesh(1, |u, v| [u, v, 0.0])
                });
            } else {
                scene.area(colour, &points);
            }
        }
    }
    scene
}

#[test]
fn no_face_between_two_bricks_shows_in_pixels_or_on_a_page() {
    for (eye, from_data) in
        [([1.3, 0.9, 2.2], false), ([-1.0, 0.5, 1.6], true), ([0.7, 2.0, -0.6], false)]
    {
        let picture = bricks(eye, from_data).picture();
        let pages = Reader::ALL.map(|reader| reader.show(&picture, PageSetup::default(), 1));
        for shown in pages.into_iter().chain([raster(&picture)]) {
            assert!(shown.count([0, 255, 0]) > 2000);
            assert_eq!(shown.0.pixels().filter(|pixel| pixel[0] > pixel[2]).count(), 0, "{eye:?}");
        }
    }
}

#[test]
fn the_face_between_two_boxes_shows_where_the_front_of_the_view_opens_one() {
    let mut scene = Scene::solid();
    for depths in [[0.5, 0.75], [0.75, 1.5]] {
        let corners = Bounds { min: [0.2, 0.2, depths[0]], max: [0.8, 0.8, depths[1]] }.corners();
        for points in FACES.map(|face| face.map(|corner| corners[corner])) {
            scene.area(if points.iter().all(|at| at[2] == 0.75) { RED } else { GREEN }, &points);
        }
    }
    assert_eq!(raster(&scene.picture()).at(0.5, 0.5), [255, 0, 0]);
}
