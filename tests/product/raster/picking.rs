//! Which primitive a point picks.

use super::scene::*;
use phigs_model::*;
use phigs_scene::traverse::pick::pick;
use phigs_scene::traverse::{Device, Layer, PathStep};
use std::sync::Arc;

const DETECTABLE: i32 = 5;

/// Executes structure 1, made of `elements`, with every name detectable.
fn layer_of(mut scene: Scene, elements: Vec<Element>) -> Layer {
    scene.store.set_contents(1, elements.into_iter().collect());
    scene.add(Control::AddNames([DETECTABLE].into()));
    scene.add(Control::Execute(1));
    scene.flush()
}

fn path_at(layer: &Layer, at: [f32; 2]) -> Option<Vec<PathStep>> {
    let filter = Filter { inclusion: [DETECTABLE].into(), exclusion: [].into() };
    let device = Device::fitting([SIDE; 2], [SIDE; 2]);
    pick(std::slice::from_ref(layer), &device, at, 4.0, &filter).map(|found| found.path)
}

fn position_at(layer: &Layer, at: [f32; 2]) -> Option<u32> {
    path_at(layer, at).map(|path| path[0].position)
}

fn area(min: [f32; 2], max: [f32; 2], z: f32) -> Element {
    Primitive::FillArea(Dim::Three, rectangle(min, max, z)[..].into()).into()
}

fn level_line(y: f32, z: f32) -> Element {
    Primitive::Polyline(Dim::Three, [[0.0, y, z], [500.0, y, z]][..].into()).into()
}

#[test]
fn the_nearest_detectable_area_under_the_pointer_is_picked_and_not_its_neighbour() {
    let undetectable = Control::RemoveNames([DETECTABLE].into()).into();
    let elements = vec![
        area([0.0; 2], [100.0; 2], 0.6),
        area([0.0; 2], [200.0; 2], 0.4),
        area([100.0, 0.0], [150.0, 100.0], 0.8),
        undetectable,
        area([0.0; 2], [600.0; 2], 0.9),
    ];
    let layer = layer_of(Scene::with_depth(), elements);
    let picked = [[99.0, 50.0], [101.0, 50.0], [170.0, 50.0], [203.0, 50.0], [205.0, 50.0]]
        .map(|at| position_at(&layer, at));
    assert_eq!(picked, [Some(1), Some(3), Some(2), Some(2), None]);
}

#[test]
fn a_line_near_the_pointer_is_picked_unless_an_area_hides_it() {
    let dashed = Attribute::LineType(2).into();
    let elements =
        vec![dashed, level_line(50.0, 0.7), level_line(80.0, 0.2), area([0.0; 2], [200.0; 2], 0.5)];
    let layer = layer_of(Scene::with_depth(), elements.clone());
    assert!((10..40).all(|x| position_at(&layer, [x as f32, 53.0]) == Some(2)), "gaps count too");
    assert_eq!([[20.0, 80.0], [300.0, 82.0]].map(|at| position_at(&layer, at)), [Some(4), Some(3)]);
    assert_eq!(
        position_at(&layer_of(Scene::new(), elements), [20.0, 50.0]),
        Some(4),
        "with no depth test, the later covers"
    );
}

#[test]
fn holes_and_hollow_interiors_are_not_picked_but_hatches_and_text_boxes_are() {
    let points =
        [rectangle([0.0; 2], [100.0; 2], 0.0), rectangle([30.0; 2], [70.0; 2], 0.0)].concat();
    let directions = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
    let elements = vec![
        Attribute::InteriorStyle(Side::Front, InteriorStyle::Hatch).into(),
        Primitive::FillAreaSet(Arc::new(AreaSet { dim: Dim::Three, points, ends: vec![4, 8] }))
            .into(),
        Attribute::InteriorStyle(Side::Front, InteriorStyle::Hollow).into(),
        area([200.0; 2], [300.0; 2], 0.0),
        Attribute::CharacterHeight(TextKind::Text, 100.0).into(),
        Primitive::Text(Arc::new(Text {
            dim: Dim::Two,
            position: [0.0, 400.0, 0.0],
            directions,
            bytes: b"L L".into(),
        }))
        .into(),
    ];
    let layer = layer_of(Scene::new(), elements);
    let picked = [[15.0, 15.0], [50.0, 50.0], [250.0, 250.0], [250.0, 202.0], [120.0, 480.0]]
        .map(|at| position_at(&layer, at));
    assert_eq!(picked, [Some(2), None, None, Some(4), Some(6)]);
}

#[test]
fn the_path_has_each_structure_with_its_pick_identifier_and_element() {
    let mut scene = Scene::new();
    let identifier = |value| Element::from(Attribute::PickIdentifier(value));
    scene.store.set_contents(
        2,
        [level_line(10.0, 0.0), identifier(9), level_line(50.0, 0.0)].into_iter().collect(),
    );
    let layer = layer_of(scene, vec![identifier(7), Element::Label(0), Control::Execute(2).into()]);
    let step =
        |structure, pick_identifier, position| PathStep { structure, pick_identifier, position };
    assert_eq!(path_at(&layer, [9.0, 10.0]), Some(vec![step(1, 7, 3), step(2, 7, 1)]));
    assert_eq!(path_at(&layer, [9.0, 50.0]), Some(vec![step(1, 7, 3), step(2, 9, 3)]));
}

#[test]
fn a_pick_follows_depth_shifts_clear_areas_and_mixed_depth_tests() {
    let at = |z| area([0.0; 2], [100.0; 2], z);
    let tested = |identifier| Element::from(Control::HlhsrIdentifier(identifier));
    let clear = Colour::Direct(ColourModel::Rgba, [1.0, 1.0, 1.0, 0.0]);
    let cases = [
        (vec![at(0.5), Attribute::DepthShift(700).into(), at(0.49)], 3),
        (vec![at(0.5), Attribute::DepthShift(600).into(), at(0.49)], 1),
        (vec![at(0.1), Attribute::Opacity(0.0).into(), at(0.9), level_line(50.0, 0.9)], 1),
        (vec![at(0.1), Attribute::Colour(Pen::Interior, clear).into(), at(0.9)], 1),
        (vec![at(0.7), tested(0), at(0.0), tested(1), at(0.6), level_line(50.0, 0.6)], 3),
        (vec![at(0.7), level_line(50.0, 0.9), tested(0), at(1.0), tested(1), at(0.8)], 6),
    ];
    for (number, (elements, expected)) in cases.into_iter().enumerate() {
        let layer = layer_of(Scene::with_depth(), elements);
        assert_eq!(position_at(&layer, [50.0; 2]), Some(expected), "case {number}");
    }
}
