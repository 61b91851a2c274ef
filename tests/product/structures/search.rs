//! Spatial search among the elements that are not the standard's, and across runs.

use super::samples::{facets, surface, triangular_trim};
use phigs_geometry::Point;
use phigs_model::*;
use phigs_scene::store::{ElementRef, Store};
use phigs_scene::traverse::{Compiler, search::Search};
use std::sync::Arc;

/// The positions along the path of every hit in structure 1, which may use structure 2.
fn hits(structures: [Vec<Element>; 2], point: Point, distance: f32) -> Vec<Vec<i32>> {
    let (mut store, mut compiler) = (Store::default(), Compiler::default());
    (1..)
        .zip(structures)
        .for_each(|(id, elements)| store.set_contents(id, elements.into_iter().collect()));
    let next = |start: &Vec<ElementRef>| {
        let (start, normal, inverted) = (start.clone(), vec![], vec![]);
        let search =
            Search { point, distance, start, clipped: false, ceiling: 1, normal, inverted };
        Some(search.run(&mut store, &mut compiler).unwrap()).filter(|path| !path.is_empty())
    };
    let paths = std::iter::successors(Some(vec![ElementRef { structure: 1, position: 0 }]), next);
    paths.skip(1).map(|path| path.iter().map(|step| step.position).collect()).collect()
}

#[track_caller]
fn assert_distance(primitive: Primitive, point: Point, distance: f32) {
    let found =
        |share: f32| hits([vec![primitive.clone().into()], vec![]], point, share * distance).len();
    assert_eq!([found(0.98), found(1.02)], [0, 1]);
}

fn marker(at: Point) -> Element {
    Primitive::Polymarker(Dim::Three, [at][..].into()).into()
}

#[test]
fn facets_and_trimmed_surfaces_are_found() {
    assert_distance(facets(Topology::Mesh { columns: 2, rows: 2 }), [0.7, 0.8, 0.25], 0.25);
    assert_distance(
        facets(Topology::Triangles(vec![[0, 1, 2]])),
        [0.8, 0.9, 0.0],
        0.7 / 2f32.sqrt(),
    );
    assert_distance(surface(vec![]), [0.7, 0.8, 0.25], 0.25);
    assert_distance(surface(vec![vec![triangular_trim()]]), [0.8, 0.8, 0.0], 0.6 / 2f32.sqrt());
}

#[test]
fn a_circle_of_any_size_is_round() {
    for radius in [1e-4, 1.0, 1e4] {
        let circle = Conic {
            dim: Dim::Two,
            circular: true,
            drawn_as: DrawnAs::Polyline,
            centre: [0.0; 3],
            axes: [[radius, 0.0, 0.0], [0.0, radius, 0.0]],
            angles: None,
            deviation: 1.0,
        };
        let outside = [0.6, 0.8, 0.0].map(|share| 1.1 * radius * share);
        assert_distance(Primitive::Conic(Arc::new(circle)), outside, 0.1 * radius);
    }
}

#[test]
fn included_structures_are_searched_and_shadows_and_skipped_elements_are_not() {
    let receiver = vec![[-9.0, -9.0, 0.0], [9.0, -9.0, 0.0], [0.0, 9.0, 0.0]];
    let shadow = Shadow { structure: 2, light: [0.0, 0.0, 1.0, 0.0], receiver, darkness: 0.5 };
    let test = Test { method: TestMethod::Always, mask: 0 };
    let root = vec![
        Control::Shadow(Arc::new(shadow)).into(),
        Control::Conditional(Conditional { test, action: Action::SkipElements(1) }).into(),
        marker([0.0; 3]),
        Control::Include(2).into(),
    ];
    assert_eq!(hits([root, vec![marker([0.0, 0.0, 1.0])]], [0.0; 3], 2.0), [[4, 1]]);
}

#[test]
fn hits_come_in_order_across_classes_styles_and_runs() {
    let is_near = |position: i32| position % 7 == 0 || position % 1013 < 3;
    let element = |position: i32| {
        let at = [if is_near(position) { 0.0 } else { 5.0 }; 3];
        match position % 3 {
            0 => marker(at),
            1 => Primitive::Polyline(Dim::Three, [at, [5.0; 3]][..].into()).into(),
            _ => Attribute::LineType(position % 4).into(),
        }
    };
    let expected = (1..=40_000).filter(|&position| position % 3 < 2 && is_near(position));
    let found = hits([(1..=40_000).map(element).collect(), vec![]], [0.0; 3], 1.0);
    assert!(found.concat().into_iter().eq(expected));
}

#[test]
fn caps_are_not_found_and_hide_nothing_from_a_search() {
    let half_spaces = vec![HalfSpace { point: [0.0, 0.0, 0.5], normal: [0.0, 0.0, -1.0] }];
    let mut elements: Vec<Element> = vec![
        Control::ClippingVolume(
            ClippingVolume { dim: Dim::Three, operator: 1, half_spaces }.into(),
        )
        .into(),
        Control::ClippingIndicator(true).into(),
        Attribute::Caps(Caps::of(CapStyle::Hatched)).into(),
    ];
    let base = [[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, 0.0]];
    let side = |at: usize| [base[at], base[(at + 1) % 3], [0.0, 0.0, 1.0]];
    elements.extend((0..3).map(|at| Primitive::FillArea(Dim::Three, side(at)[..].into()).into()));
    let marker = Primitive::Polymarker(Dim::Three, [[0.0, 0.0, 0.5]][..].into());
    elements.extend([marker.clone().into(), marker.into()]);
    assert_eq!(hits([elements, vec![]], [0.0, 0.0, 0.5], 0.01), [[7], [8]]);
}
