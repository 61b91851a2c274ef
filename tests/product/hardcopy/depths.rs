//! Cases of the rule of depth that [`super::rays`] does not meet by chance.

use super::readers::{Reader, raster};
use super::scene::*;
use crate::support;
use phigs_export::file::PageSetup;
use phigs_geometry::{Matrix, Point, outline::marker::DISC};
use phigs_model::*;
use phigs_scene::traverse::{Device, pick::pick};
use std::sync::Arc;

fn pixels_and_page(scene: &mut Scene) -> [support::Picture; 2] {
    let picture = scene.picture();
    [raster(&picture), Reader::Poppler.show(&picture, PageSetup::default(), 1)]
}

/// A view along z whose clipping planes are at plus and minus `half_depth`.
fn deep(half_depth: f32) -> Scene {
    let mut scene = Scene::solid();
    let mapping = Matrix::new_nonuniform_scaling(&[1.0, 1.0, 0.5 / half_depth].into());
    let mapping = mapping.append_translation(&[0.0, 0.0, 0.5].into());
    scene.tables.views.set(1, View { mapping, ..View::default() });
    scene.add(Control::ViewIndex(1)).add(Control::AddNames([1].into()));
    scene
}

#[test]
fn lazy_clipping_planes_keep_plates_apart() {
    for depths in [[0.06, 0.86], [0.3, 0.3]] {
        let mut scene = deep(1e8);
        scene.area(GREEN, &rectangle([0.0, 1.0], [0.0, 1.0], depths));
        scene.area(RED, &rectangle([0.0, 1.0], [0.1, 0.9], depths.map(|z| z - 1e-4)));
        assert_eq!(pixels_and_page(&mut scene).map(|shown| shown.count(support::RED)), [0, 0]);
    }
}

/// A view along z from the origin, whose back plane is 1000 away.
fn with_front_plane_at(near: f32) -> Scene {
    let mut scene = Scene::solid();
    let rows = [
        [1.0, 0.0, -0.5, 0.0],
        [0.0, 1.0, -0.5, 0.0],
        [0.0, 0.0, near / 1e3, near],
        [0.0, 0.0, -1.0, 0.0],
    ];
    scene.tables.views.set(1, View { mapping: Matrix::from(rows).transpose(), ..View::default() });
    scene.add(Control::ViewIndex(1));
    scene
}

#[test]
fn a_line_that_passes_the_eye_does_not_merge_distant_plates() {
    let mut scene = with_front_plane_at(1e-3);
    scene.line(BLUE, &[[0.0, 0.0, -4.0], [0.0, 1e-5, 1.0]]);
    for (colour, side, gap) in [(GREEN, 1.0, 0.0), (RED, 0.5, 0.01)] {
        let depths = [-0.3 * side, 0.3 * side].map(|z| z - 4.0 - gap);
        scene.area(colour, &rectangle([-side, side], [-side, side], depths));
    }
    for shown in pixels_and_page(&mut scene) {
        assert_eq!((shown.at(0.45, 0.45), shown.count(support::RED)), (support::GREEN, 0));
    }
}

#[test]
fn a_floor_that_runs_under_the_eye_is_kept_apart_from_what_is_just_below_it() {
    let mut scene = with_front_plane_at(1e-6);
    for (colour, side, y) in [(GREEN, 20.0, -1.0), (RED, 10.0, -1.001)] {
        scene.area(
            colour,
            &[[-side, y, side], [side, y, side], [side, y, -side], [-side, y, -side]],
        );
    }
    for shown in pixels_and_page(&mut scene) {
        assert_eq!((shown.at(0.5, 0.2), shown.count(support::RED)), (support::GREEN, 0));
    }
}

/// Depth cues, depth shifts, annotation and picks all speak of z as the view gives it.
#[test]
fn fitting_the_range_of_depths_changes_nothing_else() {
    let drawn = |half_depth: f32| {
        let (mut scene, per_unit) = (deep(half_depth), 0.5 / half_depth);
        let planes = [0.5, 0.5 + per_unit];
        let cue = DepthCue { allowed: true, planes, scales: [0.0, 1.0], colour: Colour::Index(0) };
        scene.tables.depth_cues.set(1, cue);
        scene.add(Attribute::DepthCueIndex(1));
        scene.area(GREEN, &rectangle([0.0, 1.0], [0.0, 1.0], [0.0, 1.0]));
        scene.add(Attribute::DepthCueIndex(0)).colour(Pen::Text, BLUE);
        let (reference, offset) = ([0.3, 0.7, 0.25], [0.0, 0.0, 0.25 * per_unit]);
        let label = Annotation { dim: Dim::Three, reference, offset, bytes: b"MMMM"[..].into() };
        scene.add(Attribute::CharacterHeight(TextKind::Annotation, 0.1));
        scene.add(Primitive::Annotation(Arc::new(label)));
        scene.add(Attribute::DepthShift((0.25 * per_unit * 65_536.0) as i32));
        scene.area(RED, &rectangle([0.0, 1.0], [0.0, 0.25], [0.5, 0.5]));
        let picture = scene.picture();
        let (layers, size) = (Vec::from_iter(picture.layers().cloned()), picture.size);
        let filter = Filter { inclusion: [1].into(), exclusion: [].into() };
        let picked = pick(&layers, &Device::fitting(size, size), [192.0, 128.0], 1.0, &filter);
        assert!((picked.unwrap().at[2] - (0.5 + 0.75 * per_unit)).abs() < 1e-7);
        raster(&picture)
    };
    let [tight, lazy] = [1.0, 1024.0].map(drawn);
    assert_eq!([0.7, 0.8].map(|x| lazy.at(x, 0.1) == support::RED), [true, false]);
    assert!(lazy.count(support::BLUE) > 100 && lazy.pixels_of(support::BLUE).all(|[x, _]| x < 130));
    for [x, y] in (0..SIDE * SIDE).map(|at| [at % SIDE, at / SIDE]) {
        let mut pairs = tight.pixel(x, y).into_iter().zip(lazy.pixel(x, y));
        assert!(pairs.all(|(one, other)| one.abs_diff(other) <= 1), "{x}, {y}");
    }
}

#[test]
fn a_marker_shows_on_a_line_that_is_wider_than_it() {
    let ends: [Point; 3] = [[0.1, 0.5, 0.6], [0.5, 0.5, 0.5], [0.9, 0.5, 0.4]];
    for marker_type in [DISC, 2] {
        let red = |with_line: bool| {
            let mut scene = Scene::solid();
            scene.seen_from([0.5, 1.2, 2.4]).add(Attribute::LineWidth(14.0));
            scene.line(GREEN, if with_line { &ends } else { &[[0.5, 0.2, 0.5]; 2] });
            scene.add(Attribute::MarkerType(marker_type)).colour(Pen::Marker, RED);
            scene.add(Primitive::Polymarker(Dim::Three, [ends[1], [0.3, 0.5, 0.55]][..].into()));
            pixels_and_page(&mut scene).map(|shown| {
                let pixels = (0..SIDE * SIDE).map(|at| shown.pixel(at % SIDE, at / SIDE));
                pixels.filter(|[red, ..]| *red > 100).count()
            })
        };
        let alone = red(false);
        assert!(alone.iter().all(|&count| count > 25));
        assert_eq!(red(true), alone, "type {marker_type}");
    }
}

#[test]
fn wide_edges_are_whole_on_a_facet_at_any_slope_and_hidden_behind_another() {
    // In a view along an axis, two of the edges are level.
    for depth in [0.05, 0.2, 0.7] {
        let red = |tested: i32, covered: bool| {
            let mut scene = Scene::flat();
            scene.add(Control::HlhsrIdentifier(tested)).colour(Pen::Edge, RED);
            if covered {
                scene.area(BLUE, &rectangle([0.0, 1.0], [0.0, 1.0], [0.2 + depth; 2]));
            }
            scene.add(Attribute::EdgeFlag(true)).add(Attribute::EdgeWidth(9.0));
            scene.area(GREEN, &rectangle([0.401, 0.502], [0.203, 0.804], [0.1, 0.1 + depth]));
            raster(&scene.picture()).count(support::RED)
        };
        assert_eq!([red(1, false), red(1, true)], [red(0, false), 0], "depth {depth}");
    }
}
