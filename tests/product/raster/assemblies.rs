//! Small structures that are compiled into the one that executes them must behave as if they were
//! not. Each test has a twin network, whose parts end with a control that does nothing but keep them
//! out of assemblies.

use super::scene::*;
use phigs_geometry::{Matrix, Point, homogeneous};
use phigs_model::*;
use phigs_raster::{DrawCommand, Picture, Rasteriser};
use phigs_scene::store::{EditMode, ElementRef, Store};
use phigs_scene::traverse::search::Search;
use phigs_scene::traverse::{Compiler, Content, Device, DisplayList, Layer, PathStep, pick::pick};
use std::{collections::BTreeSet, sync::Arc};

const TOP: i32 = -1;
const ROOT: i32 = 0;
const PARTS: i32 = 40;

fn local(matrix: Matrix, composition: Composition) -> Element {
    let transformation = Transformation { dim: Dim::Three, matrix: matrix.into(), hints: 0 };
    Control::LocalTransformation(transformation.into(), composition).into()
}

fn moving(to: [f32; 3]) -> Matrix {
    Matrix::new_translation(&to.into())
}

fn square(side: f32) -> Element {
    Primitive::FillArea(Dim::Three, rectangle([0.0; 2], [side; 2], 0.0)[..].into()).into()
}

fn below(random: &mut Random, count: i32) -> i32 {
    random.between(0.0, count as f32) as i32
}

fn any_attribute(random: &mut Random) -> Element {
    let (pen, number) = ([Pen::Line, Pen::Interior][below(random, 2) as usize], below(random, 6));
    match below(random, 6) {
        0 => Attribute::PickIdentifier(number).into(),
        1 => Attribute::LineWidth(number as f32).into(),
        2 => {
            let styles = [InteriorStyle::Solid, InteriorStyle::Pattern, InteriorStyle::Hollow];
            Attribute::InteriorStyle(Side::Front, styles[number as usize % 3]).into()
        }
        3 => Element::Label(number),
        _ => Attribute::ColourIndex(pen, 1 + number).into(),
    }
}

/// Those that concatenate are slight, since they add up.
fn any_transformation(random: &mut Random, reach: f32) -> Element {
    let how = match below(random, 20) {
        0 => Composition::Postconcatenate,
        1..5 => Composition::Preconcatenate,
        _ => Composition::Replace,
    };
    let reach = if how == Composition::Replace { reach } else { 0.02 };
    let to = moving([(); 3].map(|()| random.between(0.0, reach)));
    let turn = Matrix::from_euler_angles(0.0, random.between(-0.3, 0.3), random.between(-0.5, 0.5));
    let across = if below(random, 150) == 0 { -1.0 } else { random.between(0.8, 1.2) };
    local(to * turn * Matrix::new_nonuniform_scaling(&[across, 1.0, 1.0].into()), how)
}

fn any_part(random: &mut Random) -> Vec<Element> {
    let mut elements =
        Vec::from_iter((below(random, 3) == 0).then(|| any_transformation(random, 0.1)));
    for _ in 0..below(random, 7) {
        let points: Vec<Point> = (0..[3, 3, 20][below(random, 3) as usize])
            .map(|_| [(); 3].map(|()| random.between(0.0, 0.05)))
            .collect();
        let set = AreaSet { dim: Dim::Three, points: points[..3].into(), ends: vec![3] };
        let upright = rectangle([0.0; 2], [0.08; 2], 0.0).map(|[y, z, x]| [x, y, z]);
        elements.push(match below(random, 8) {
            3 => Primitive::FillArea(Dim::Three, upright[..].into()).into(),
            0 => square(random.between(0.02, 0.08)),
            1 => Primitive::Polyline(Dim::Three, points[..].into()).into(),
            2 => Primitive::FillAreaSet(set.into()).into(),
            _ => any_attribute(random),
        });
    }
    elements
}

fn any_caller(random: &mut Random) -> Element {
    match below(random, 100) {
        0 => square(0.03),
        1 => Control::AddNames([below(random, 3)].into()).into(),
        2..15 => any_attribute(random),
        15..60 => any_transformation(random, 0.8),
        _ => Control::Execute(1 + below(random, PARTS)).into(),
    }
}

/// The first of the two makes assemblies.
#[derive(Default)]
struct Twins([(Store, Compiler); 2]);

impl Twins {
    fn random(random: &mut Random) -> Self {
        let mut twins = Self::default();
        (1..=PARTS).for_each(|id| twins.set_part(id, any_part(random)));
        twins.set(ROOT, (0..400).map(|_| any_caller(random)).collect());
        let controls = [Control::HlhsrIdentifier(1), Control::AddNames([9].into())];
        let mut top = Vec::from(controls.map(Element::from));
        top.extend([
            Attribute::PickIdentifier(77).into(),
            Attribute::PatternSize([0.02; 2]).into(),
            Attribute::InteriorStyle(Side::Front, InteriorStyle::Solid).into(),
            local(moving([0.05, 0.05, 0.1]), Composition::Replace),
            Control::Include(ROOT).into(),
            square(0.04),
        ]);
        twins.set(TOP, top);
        twins
    }

    fn set(&mut self, id: i32, elements: Vec<Element>) {
        self.edit(|store| store.set_contents(id, elements.iter().cloned().collect()));
    }

    fn set_part(&mut self, id: i32, elements: Vec<Element>) {
        let ends = [Element::Label(0), Control::ConditionFlags { on: 0, off: 0 }.into()];
        for ((store, _), end) in self.0.iter_mut().zip(ends) {
            store.set_contents(id, elements.iter().cloned().chain([end]).collect());
        }
    }

    fn edit(&mut self, edit: impl Fn(&mut Store)) {
        self.0.iter_mut().for_each(|(store, _)| edit(store));
    }

    fn lists(&mut self) -> [Arc<DisplayList>; 2] {
        self.0.each_mut().map(|(store, compiler)| compiler.display_list(store, &[TOP]))
    }

    fn layers(&mut self) -> [Layer; 2] {
        let tables = Arc::new(Tables { hlhsr_mode: 1, ..Tables::predefined([SIDE / 2; 2]) });
        self.lists().map(|list| Layer { list, tables: tables.clone() })
    }
}

fn put(store: &mut Store, id: i32, position: i32, mode: EditMode, element: &Element) {
    store.open(id);
    store.set_pointer(position.into()).unwrap();
    store.edit_mode = mode;
    store.put(element.clone());
    store.close();
}

fn parts_in(list: &DisplayList) -> usize {
    list.taken_apart(|_| true).visits.len() - list.visits.len()
}

type Look = (Attributes, [Colour; 2], Vec<i32>);

/// Each primitive's path, attributes and points in world coordinates, in the order of traversal.
fn meaning(list: &DisplayList) -> Vec<(Vec<PathStep>, Look, Vec<Point>)> {
    let mut all = Vec::new();
    for item in &list.items {
        for (batch, member) in item.run.members_in_order() {
            let (batch, context) = (&item.run.batches[batch], &item.context);
            let mut attributes = Attributes::clone(&context.attributes);
            batch.style.iter().for_each(|attribute| attributes.set(attribute));
            let colours = [Pen::Line, Pen::Interior].map(|pen| {
                item.run.colour(member.slot(pen)).unwrap_or(context.colours[pen as usize])
            });
            let points = match batch.content(member) {
                Content::Points(points) => points,
                Content::Primitive(Primitive::FillAreaSet(set)) => &set.points,
                Content::Primitive(primitive) => primitive.plain_points().unwrap(),
            };
            let in_world = points.iter().map(|&point| homogeneous(&item.to_world, point));
            let look = (attributes, colours, context.names.into_iter().copied().collect());
            all.push((
                list.path(item, member),
                look,
                in_world.map(|[x, y, z, _]| [x, y, z]).collect(),
            ));
        }
    }
    all
}

/// `path` gives what is compared of a path.
#[track_caller]
fn assert_alike<T: PartialEq + std::fmt::Debug>(
    lists: [&DisplayList; 2],
    path: fn(&[PathStep]) -> T,
) {
    let [found, expected] = lists.map(meaning);
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(&expected) {
        assert_eq!((path(&found.0), &found.1), (path(&expected.0), &expected.1));
        let mut pairs = found.2.as_flattened().iter().zip(expected.2.as_flattened());
        assert!(pairs.all(|(a, b)| (a - b).abs() < 1e-5), "{:?} for {:?}", found.2, expected.2);
    }
}

#[test]
fn parts_keep_their_paths_attributes_and_places_through_any_edits() {
    for seed in 0..6 {
        let random = &mut Random(seed);
        let mut twins = Twins::random(random);
        assert!(parts_in(&twins.lists()[0]) > 20 && parts_in(&twins.lists()[1]) == 0);
        for _ in 0..40 {
            let (id, at) = (1 + below(random, PARTS), below(random, 400));
            let (attribute, caller) = (any_attribute(random), any_caller(random));
            match below(random, 7) {
                0 => twins.set_part(id, any_part(random)),
                1 => twins.edit(|store| put(store, id, 0, EditMode::Insert, &attribute)),
                2 => twins.edit(|store| put(store, ROOT, at, EditMode::Insert, &caller)),
                3 => twins.edit(|store| put(store, ROOT, at, EditMode::Replace, &caller)),
                4 => twins.edit(|store| store.delete(id)),
                5 => twins.edit(|store| store.change_identifier(id, 1 + at % PARTS, false)),
                _ => twins.edit(|store| put(store, id, 0, EditMode::Insert, &square(0.01))),
            }
            let [assembled, plain] = twins.lists();
            assert_alike([&assembled, &plain], <[_]>::to_vec);
        }
    }
}

#[test]
fn taking_assemblies_apart_gives_back_the_hierarchy_and_its_instances() {
    let [assembled, plain] = Twins::random(&mut Random(11)).lists();
    assert_alike([&assembled.taken_apart(|_| true), &plain], |path| {
        let steps = path.iter().map(|step| (step.structure, step.pick_identifier));
        (Vec::from_iter(steps), path.split_last().map(|(_, callers)| callers.to_vec()))
    });
}

#[test]
fn the_instances_of_a_part_share_one_run_when_taken_apart() {
    let (mut store, mut compiler) = rows_of_parts(1, 100);
    let list = compiler.display_list(&mut store, &[ROOT]).taken_apart(|_| true);
    assert_eq!((list.items.len(), runs(&list).len()), (100, 1));
    assert_eq!(list.items[7].to_world, moving([7.0, 0.0, 0.0]));
}

#[test]
fn pictures_and_picks_are_those_of_separate_structures() {
    let layers = Twins::random(&mut Random(3)).layers();
    let size = [SIDE / 2; 2];
    let [found, expected] = layers.clone().map(|layer| {
        let commands = vec![DrawCommand::Layer(layer)];
        let picture = Picture { commands, ..Picture::blank(size, [0.0, 0.0, 0.0, 1.0]) };
        Rasteriser::default().draw(&picture, size).pixels.clone()
    });
    let drawn = expected.iter().filter(|&&pixel| pixel != BLACK).count();
    let different = found.iter().zip(&expected).filter(|(a, b)| a != b).count();
    assert!(drawn > 5000 && different < drawn / 500, "{different} of {drawn}");

    let (filter, device) =
        (Filter { inclusion: [9].into(), ..Filter::default() }, Device::fitting(size, size));
    let mut in_parts = 0;
    for place in 0..400 {
        let at = [place % 20, place / 20].map(|step| 15.0 * step as f32 + 3.5);
        let [found, expected] = [0, 1]
            .map(|twin| pick(&layers[twin..=twin], &device, at, 4.0, &filter).map(|it| it.path));
        assert_eq!(found, expected);
        in_parts += usize::from(found.is_some_and(|path| path.len() == 3));
    }
    assert!(in_parts > 40);
}

#[test]
fn a_search_goes_on_from_inside_a_part_and_stops_at_its_ceiling() {
    let mut twins = Twins::random(&mut Random(5));
    let mut next = |start: &[ElementRef], ceiling| {
        let (start, normal, inverted) = (start.to_vec(), vec![], vec![]);
        let (point, distance) = ([0.5; 3], 0.45);
        let search = Search { point, distance, start, clipped: false, ceiling, normal, inverted };
        let [found, expected] =
            twins.0.each_mut().map(|(store, compiler)| search.run(store, compiler).unwrap());
        assert_eq!(found, expected, "{search:?}");
        found
    };
    let (mut path, mut hits) = (next(&[ElementRef { structure: TOP, position: 0 }], 1), 0);
    while !path.is_empty() {
        let mut from_the_start = path.clone();
        from_the_start.last_mut().unwrap().position = 0;
        for ceiling in 1..=path.len() {
            next(&path, ceiling as i32);
            next(&from_the_start, ceiling as i32);
            next(&path[..ceiling], 1);
        }
        (path, hits) = (next(&path, 1), hits + 1);
    }
    assert!(hits > 50);
}

/// The root places `count` unit squares side by side, taking turns among so many `kinds`.
fn rows_of_parts(kinds: i32, count: i32) -> (Store, Compiler) {
    let mut store = Store::default();
    (1..=kinds).for_each(|id| store.set_contents(id, [square(1.0)].into_iter().collect()));
    let placed = (0..count).flat_map(|index| {
        let to = moving([(index % 500) as f32, (index / 500) as f32, 0.0]);
        [local(to, Composition::Replace), Control::Execute(1 + index % kinds).into()]
    });
    store.set_contents(ROOT, placed.collect());
    (store, Compiler::default())
}

fn runs(list: &DisplayList) -> BTreeSet<usize> {
    list.items.iter().map(|item| Arc::as_ptr(&item.run).addr()).collect()
}

#[test]
fn an_edit_among_very_many_structures_compiles_and_traverses_few_of_them() {
    const COUNT: i32 = 40_000;
    let (mut store, mut compiler) = rows_of_parts(COUNT, COUNT);
    let mut before = compiler.display_list(&mut store, &[ROOT]);
    let red = Attribute::ColourIndex(Pen::Interior, 2).into();
    for (id, position) in [(12_345, 0), (ROOT, 30_001), (12_345, 1)] {
        let generation = compiler.generation(&mut store);
        put(&mut store, id, position, EditMode::Insert, &red);
        assert!(compiler.has_changed(&mut store, &before, generation));
        let after = compiler.display_list(&mut store, &[ROOT]);
        let kept = runs(&before);
        let new = after.items.iter().filter(|item| !kept.contains(&Arc::as_ptr(&item.run).addr()));
        assert!((1..=5000).contains(&new.map(|item| item.run.weight / 4).sum::<usize>()));
        assert!(after.items.len() + after.visits.len() < 200);
        before = after;
    }
}

#[test]
fn parts_that_come_one_frame_at_a_time_are_assembled_too() {
    let (mut store, mut compiler) = rows_of_parts(1, 0);
    for position in 0..200 {
        put(&mut store, ROOT, position, EditMode::Insert, &Control::Execute(1).into());
        assert!(compiler.display_list(&mut store, &[ROOT]).items.len() < 10);
    }
}

#[test]
fn a_part_that_is_far_from_the_origin_beside_its_size_keeps_its_own_coordinates() {
    let mut scene = Scene::new();
    scene.store.set_contents(1, [square(0.01)].into_iter().collect());
    let placed = [local(moving([1e6, 0.0, 0.0]), Composition::Replace), Control::Execute(1).into()];
    scene.store.set_contents(2, placed.iter().cycle().take(40).cloned().collect());
    let mapping = Matrix::new_nonuniform_scaling(&[10.0, 10.0, 1.0].into());
    let orientation = moving([-1e6, 0.0, 0.0]);
    scene.tables.views.set(1, View { mapping, orientation, ..View::default() });
    scene.add(Control::Execute(2));
    assert_eq!(scene.draw().count(WHITE), 60 * 60);
}

#[test]
fn networks_that_are_out_of_view_are_not_packed() {
    let mut scene = Scene::new();
    scene.store = rows_of_parts(1, 100).0;
    for step in -5..5 {
        scene.add(local(moving([1000.0 * step as f32 - 50.0, 9.0, 0.0]), Composition::Replace));
        scene.store.set_contents(
            10 + step,
            scene.store.get(ROOT).unwrap().iter_from(0).cloned().collect(),
        );
        scene.add(Control::Execute(10 + step));
    }
    assert_eq!(scene.draw().count(WHITE), 50);
    let items = &scene.picture.layers().next().unwrap().list.items;
    let packed = items.iter().filter(|item| !item.run.batches[0].likely_groups().is_empty());
    assert_eq!((items.len(), packed.count()), (10, 1));
}

/// The boxes lie within each other, so they would make holes if they were taken for one solid.
#[test]
fn each_part_that_is_cut_has_a_cap_with_its_path() {
    let mut twins = Twins::default();
    for id in 1..=10 {
        let side = 0.02 * id as f32;
        let faces = (0..6).map(|face| {
            let corners = rectangle([-side; 2], [side; 2], [-side, side][face % 2]);
            let corners = corners.map(|at| [0, 1, 2].map(|axis| at[(axis + face / 2) % 3]));
            Primitive::FillArea(Dim::Three, corners[..].into()).into()
        });
        twins.set_part(
            id,
            [Attribute::PickIdentifier(id).into()].into_iter().chain(faces).collect(),
        );
    }
    let half_spaces = vec![HalfSpace { point: [0.0; 3], normal: [0.0, 0.0, -1.0] }];
    let mut top = vec![
        Attribute::InteriorStyle(Side::Front, InteriorStyle::Solid).into(),
        Attribute::Caps(Caps::of(CapStyle::Hatched)).into(),
        Control::ClippingVolume(
            ClippingVolume { dim: Dim::Three, operator: 1, half_spaces }.into(),
        )
        .into(),
        Control::ClippingIndicator(true).into(),
    ];
    top.extend((1..=10).map(|id| Element::from(Control::Execute(id))));
    twins.set(TOP, top);
    let lists = twins.lists();
    let [found, expected] = lists.each_ref().map(|list| {
        let caps = list.items.iter().filter(|item| item.context.cap.is_some());
        Vec::from_iter(
            caps.map(|cap| (list.path(cap, &cap.run.batches[0].members[0]), cap.run.weight)),
        )
    });
    assert!(lists[0].visits.len() == 1 && found.len() == 20);
    assert_eq!(found, expected);
    let weights = |list: &DisplayList| list.items.iter().map(|it| it.run.weight).sum::<usize>();
    assert_eq!(weights(&lists[0].taken_apart(|_| true)), weights(&lists[1]));
}
