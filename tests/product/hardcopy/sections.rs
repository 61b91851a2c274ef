//! The caps of solids that modelling clipping cuts.

use super::models::{Glb, area};
use super::readers::{assert_like_png, raster};
use super::scene::*;
use crate::support::{self, Picture, Program, Rgb};
use nalgebra::Vector3;
use phigs_geometry::{Matrix, Point};
use phigs_model::*;
use phigs_raster::DrawCommand;
use phigs_scene::traverse::{Device, pick::pick};
use std::f32::consts::PI;
use std::sync::Arc;

/// Colour 3 is green.
const GREEN_CAPS: Caps = Caps { style: CapStyle::Solid, hatch: 0, colour: 3 };

/// It takes away the near half of the unit cube.
const NEAR_HALF: HalfSpace = HalfSpace { point: [0.5; 3], normal: [0.0, 0.0, -1.0] };

fn cut_by(half_spaces: &[HalfSpace], caps: Caps) -> Scene {
    let volume = ClippingVolume { dim: Dim::Three, operator: 1, half_spaces: half_spaces.into() };
    let mut scene = Scene::solid();
    scene.add(Control::ClippingVolume(volume.into())).add(Control::ClippingIndicator(true));
    scene.add(Attribute::Caps(caps)).colour(Pen::Interior, RED);
    scene
}

/// They are wound carelessly. The last is the one at the greatest z.
fn faces([min, max]: [Point; 2]) -> [[Point; 4]; 6] {
    std::array::from_fn(|face| {
        [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[u, v]| {
            let mut ends = [face % 2, u, v];
            ends.rotate_right(face / 2);
            [0, 1, 2].map(|axis| [min, max][ends[axis]][axis])
        })
    })
}

fn add_box(scene: &mut Scene, colour: [f32; 3], [left, right]: [f32; 2], [low, high]: [f32; 2]) {
    for face in faces([[left, low, 0.2], [right, high, 0.8]]) {
        scene.area(colour, &face);
    }
}

/// One of the four surfaces of a pipe along z. Its seam does not quite close.
fn pipe_surface(radii: [f32; 2], depths: [f32; 2]) -> Facets {
    mesh(48, |u, v| {
        let (sine, cosine) = ((2.0 * PI + 1e-5) * u).sin_cos();
        let radius = radii[0] * (1.0 - v) + radii[1] * v;
        [0.5 + radius * cosine, 0.5 + radius * sine, depths[0] * (1.0 - v) + depths[1] * v]
    })
}

fn add_pipe(scene: &mut Scene) {
    scene.facets(pipe_surface([0.4; 2], [0.2, 0.8])).facets(pipe_surface([0.25; 2], [0.2, 0.8]));
    scene.facets(pipe_surface([0.25, 0.4], [0.2; 2])).facets(pipe_surface([0.25, 0.4], [0.8; 2]));
}

#[track_caller]
fn assert_covers(picture: &Picture, colour: Rgb, expected: f32) {
    let found = picture.count(colour) as f32 / (SIDE * SIDE) as f32;
    assert!((found - expected).abs() <= 0.015 * expected, "{found} of the picture, not {expected}");
}

#[test]
fn a_box_is_capped_however_its_faces_are_given() {
    let all = faces([[0.25, 0.25, 0.2], [0.75, 0.5, 0.8]]);
    let [mut areas, mut sets, mut structures] = [(); 3].map(|()| cut_by(&[NEAR_HALF], GREEN_CAPS));
    for (face, id) in all.iter().zip(2..) {
        areas.add(Primitive::FillArea(Dim::Three, face[..].into()));
        let area = Element::from(Primitive::FillArea(Dim::Three, face[..].into()));
        structures.store.set_contents(id, [area].into_iter().collect());
        structures.add(Control::Execute(id));
    }
    let (facet_ends, contour_ends) = ((1..=6).collect(), (1..=6).map(|face| 4 * face).collect());
    let topology = Topology::AreaSets { facet_ends, contour_ends, indices: (0..24).collect() };
    sets.facets(Facets { topology, points: all.concat(), ..mesh(1, |_, _| [0.0; 3]) });
    for mut scene in [areas, sets, structures] {
        let picture = raster(&scene.picture());
        assert_eq!([support::GREEN, support::RED].map(|it| picture.count(it)), [128 * 64, 0]);
    }
}

#[test]
fn a_pipe_keeps_its_bore_whichever_way_it_is_cut() {
    let mut across = cut_by(&[NEAR_HALF], GREEN_CAPS);
    add_pipe(&mut across);
    assert_covers(&raster(&across.picture()), support::GREEN, PI * (0.4 * 0.4 - 0.25 * 0.25));
    assert_like_png(&across.picture());

    // The plane passes through the seam.
    for turn in [PI / 2.0, -PI / 2.0] {
        let mut along = cut_by(&[NEAR_HALF], GREEN_CAPS);
        along.transform(Matrix::new_rotation_wrt_point(Vector3::x() * turn, [0.5; 3].into()));
        add_pipe(&mut along);
        assert_covers(&raster(&along.picture()), support::GREEN, 2.0 * 0.15 * 0.6);
    }
}

#[test]
fn a_bore_in_another_structure_is_a_hole_but_a_closed_part_is_a_solid() {
    let mut scene = cut_by(&[NEAR_HALF], Caps::of(CapStyle::Solid));
    let first = std::mem::take(&mut scene.elements);
    scene.facets(pipe_surface([0.1; 2], [0.2, 0.8])).close(2);
    add_box(&mut scene, BLUE, [0.625, 0.75], [0.25, 0.75]);
    scene.close(3).elements = first;
    scene.facets(pipe_surface([0.4; 2], [0.2, 0.8]));
    let picture = raster(&scene.add(Control::Execute(2)).add(Control::Execute(3)).picture());
    assert_covers(&picture, support::BLUE, 0.125 * 0.5);
    assert_covers(&picture, support::RED, PI * (0.4 * 0.4 - 0.1 * 0.1) - 0.125 * 0.5);
}

#[test]
fn solids_that_touch_or_overlap_have_their_own_caps_and_an_open_box_has_none() {
    let mut scene = cut_by(&[NEAR_HALF], Caps::of(CapStyle::Solid));
    add_box(&mut scene, RED, [0.125, 0.375], [0.125, 0.375]);
    add_box(&mut scene, GREEN, [0.375, 0.625], [0.125, 0.375]);
    add_box(&mut scene, BLUE, [0.5, 0.75], [0.25, 0.5]);
    for face in &faces([[0.125, 0.625, 0.2], [0.375, 0.875, 0.8]])[1..] {
        scene.area(RED, face);
    }
    // Only caps are in front of this.
    scene.area(WHITE, &rectangle([0.0, 1.0], [0.0, 1.0], [0.49; 2]));
    let picture = raster(&scene.picture());
    let counts = [support::RED, support::GREEN, support::BLUE].map(|it| picture.count(it));
    assert_eq!(counts, [64 * 64, 64 * 64 - 32 * 32, 64 * 64]);
}

#[test]
fn a_shaft_and_its_sleeve_keep_their_colours_in_either_order() {
    let parts = [(BLUE, [0.375, 0.625]), (RED, [0.375, 0.625]), (RED, [0.25, 0.75])];
    for order in [[0, 1, 2], [2, 1, 0]] {
        let mut scene = cut_by(&[NEAR_HALF], Caps::of(CapStyle::Solid));
        for (colour, range) in order.map(|part| parts[part]) {
            add_box(&mut scene, colour, range, range);
        }
        let picture = raster(&scene.picture());
        assert_eq!([support::BLUE, support::RED].map(|it| picture.count(it)), [4096, 3 * 4096]);
    }
}

/// Whether the ray at a place meets a cap of a hollow box, which `to_own` takes to its own
/// coordinates. The ray enters the clipping volume once, and there is a cap if that is in the wall.
fn meets_cap(half_spaces: &[HalfSpace], to_own: &Matrix, [x, y]: [f32; 2]) -> bool {
    let (mut entry, mut exit) = (f32::MAX, f32::MIN);
    for HalfSpace { point, normal } in half_spaces {
        let z = point[2] - (normal[0] * (x - point[0]) + normal[1] * (y - point[1])) / normal[2];
        if normal[2] < 0.0 { entry = entry.min(z) } else { exit = exit.max(z) }
    }
    let reach =
        (to_own.transform_point(&[x, y, entry].into()).coords - Vector3::repeat(0.5)).amax();
    entry > exit && (0.15..0.28).contains(&reach)
}

#[test]
fn several_planes_cap_a_hollow_box_as_rays_say() {
    let mut seen = 0;
    for seed in 0..24 {
        let mut random = random(seed);
        let mut vector = || Vector3::from_fn(|_, _| random() - 0.5);
        let half_spaces = Vec::from_iter((0..1 + seed % 4).map(|plane| {
            let (point, mut normal) = (vector() * 0.2 + Vector3::repeat(0.5), vector());
            normal.z = if plane == 3 { 0.1 } else { -0.3 };
            HalfSpace { point: point.into(), normal: normal.into() }
        }));
        let turn = Matrix::new_rotation_wrt_point(vector() * 6.0, [0.5; 3].into());
        let mut scene = cut_by(&half_spaces, GREEN_CAPS);
        scene.transform(turn);
        for half in [0.28, 0.15] {
            faces([[0.5 - half; 3], [0.5 + half; 3]]).iter().for_each(|it| _ = scene.area(RED, it));
        }
        let (picture, to_own) = (raster(&scene.picture()), turn.try_inverse().unwrap());
        for [x, y] in (0..SIDE).step_by(3).flat_map(|x| (0..SIDE).step_by(3).map(move |y| [x, y])) {
            let around = [[-1.0, -1.0], [2.0, -1.0], [0.5, 0.5], [2.0, 2.0], [-1.0, 2.0]];
            let place =
                |[dx, dy]: [f32; 2]| [x as f32 + dx, y as f32 + dy].map(|it| it / SIDE as f32);
            if around.iter().all(|&it| meets_cap(&half_spaces, &to_own, place(it))) {
                assert_eq!(picture.pixel(x, y), support::GREEN, "seed {seed} at {x}, {y}");
                seen += 1;
            } else if seed % 4 < 3
                && !around.iter().any(|&it| meets_cap(&half_spaces, &to_own, place(it)))
            {
                // Only a fourth plane has a cap that faces away, and so could be seen from within.
                assert_ne!(picture.pixel(x, y), support::GREEN, "seed {seed} at {x}, {y}");
            }
        }
    }
    assert!(seen > 20_000, "{seen}");
}

#[test]
fn a_hatched_cap_is_opaque_on_pages_and_in_hidden_line_drawings() {
    for mode in [1, 4] {
        let mut scene =
            cut_by(&[NEAR_HALF], Caps { style: CapStyle::Hatched, hatch: 8000, colour: 3 });
        scene.tables.hlhsr_mode = mode;
        scene.colour(Pen::Edge, BLUE).line(WHITE, &[[0.3, 0.3, 0.4], [0.7, 0.7, 0.4]]);
        add_box(&mut scene, RED, [0.25, 0.75], [0.25, 0.75]);
        let picture = raster(&scene.picture());
        let column = Vec::from_iter((68..188).map(|y| picture.pixel(100, y)));
        let count = |colour| column.iter().filter(|&&it| it == colour).count();
        let backing = if mode == 1 { support::GREEN } else { support::BLACK };
        assert_eq!([count(support::BLUE), count(backing)], [15, 105]);
        assert_eq!(picture.count(support::WHITE), 0);
        assert_like_png(&scene.picture());
    }
}

#[test]
fn a_cap_carries_the_data_of_its_solid() {
    let mut scene = cut_by(&[NEAR_HALF], Caps::of(CapStyle::Solid));
    scene.legend(1).elements.pop();
    for radius in [0.45, 0.3] {
        let mut wall = pipe_surface([radius; 2], [0.2, 0.8]);
        let stress = |at: &Point| if radius > 0.4 { 4.0 } else { 0.0 } + 8.0 * (at[2] - 0.5);
        (wall.vertex.data, wall.vertex.data_width) = (wall.points.iter().map(stress).collect(), 1);
        scene.facets(wall);
    }
    // The data run from 0 at the bore to 4 outside, and the bands change at 1 and 3.
    let picture = raster(&scene.picture());
    let ring = |[inner, outer]: [f32; 2]| PI * (outer * outer - inner * inner);
    assert_covers(&picture, support::BLUE, ring([0.3, 0.3375]));
    assert_covers(&picture, support::GREEN, ring([0.3375, 0.4125]));
    assert_covers(&picture, support::RED, ring([0.4125, 0.45]));
}

#[test]
fn a_model_has_a_cap_once_however_many_views_show_it() {
    let mut scene = cut_by(&[NEAR_HALF], GREEN_CAPS);
    add_box(&mut scene, RED, [0.25, 0.75], [0.25, 0.5]);
    scene.close(2).seen_from([2.0, 1.0, 3.0]).add(Control::Execute(2));
    let glb = Glb::of(scene.add(Control::ViewIndex(0)).add(Control::Execute(2)));
    let placed = glb.placed();
    assert_eq!(placed.len(), 2);
    let (_, cap) = placed.iter().find(|(it, _)| glb.colour(it)[..3] == GREEN).unwrap();
    assert!((area(cap) - 0.125).abs() < 1e-6, "it faces the side that is cut away");
    assert!(cap.iter().all(|corner| (corner[2] - 0.5).abs() < 1e-6));
}

#[test]
fn a_cap_is_picked_as_its_solid_and_hides_what_is_inside() {
    for (caps, expected) in [(GREEN_CAPS, (2, 7, 2)), (Caps::default(), (1, 0, 8))] {
        let mut scene = cut_by(&[NEAR_HALF], caps);
        let ball = Primitive::Facets(Arc::new(sphere(12, [0.5; 3], 0.4)));
        let elements = [Attribute::PickIdentifier(7).into(), Element::from(ball)];
        scene.store.set_contents(2, elements.into_iter().collect());
        scene.add(Control::AddNames([5].into()));
        scene.add(Primitive::FillArea(
            Dim::Three,
            rectangle([0.4, 0.6], [0.4, 0.6], [0.4; 2])[..].into(),
        ));
        let DrawCommand::Layer(layer) = scene.add(Control::Execute(2)).layer() else { panic!() };
        let filter = Filter { inclusion: [5].into(), exclusion: [].into() };
        let device = Device::fitting([SIDE; 2], [SIDE; 2]);
        let found = pick(&[layer], &device, [128.0; 2], 2.0, &filter).unwrap().path.pop().unwrap();
        assert_eq!((found.structure, found.pick_identifier, found.position), expected);
    }
}

#[test]
fn where_two_caps_overlap_the_one_that_is_seen_is_picked() {
    let mut scene = cut_by(&[NEAR_HALF], Caps { colour: -1, ..GREEN_CAPS });
    scene.add(Control::AddNames([5].into())).add(Attribute::PickIdentifier(1));
    add_box(&mut scene, RED, [0.1, 0.6], [0.2, 0.7]);
    add_box(scene.add(Attribute::PickIdentifier(2)), GREEN, [0.4, 0.9], [0.3, 0.8]);
    let picture = scene.picture();
    let layers = Vec::from_iter(picture.layers().cloned());
    let filter = Filter { inclusion: [5].into(), exclusion: [].into() };
    let device = Device::fitting([SIDE; 2], [SIDE; 2]);
    let found = pick(&layers, &device, [128.0; 2], 2.0, &filter).unwrap().path.pop().unwrap();
    assert_eq!((raster(&picture).at(0.5, 0.5), found.pick_identifier), (support::GREEN, 2));
}

/// A green tetrahedron with a red base, whose tip is cut off. Seen from the tip, the cap is a
/// quarter of it, and without a cap the base shows there.
const TETRAHEDRON: &str = "
    real :: x(4) = [0., 1., 0., 0.], y(4) = [0., 0., 1., 0.], z(4) = [0., 0., 0., 1.]
    integer :: faces(3, 4) = reshape([1, 2, 3, 1, 2, 4, 1, 3, 4, 2, 3, 4], [3, 4]), n
    call popph(0, 0); call popwk(1, 0, 8887); call pshrm(1, 1); BEGIN
    call pshrid(1); call psis(PSOLID); call psmcli(PCLIP)
    call psmcv3(1, 1, reshape([0., 0., .5, 0., 0., -1.], [6, 1])); CAPS
    do n = 1, 4
      call psici(min(n + 1, 3)); call pfa3(3, x(faces(:, n)), y(faces(:, n)), z(faces(:, n)))
    end do
    END; call pclwk(1); call pclph";

#[test]
fn the_setting_caps_an_unchanged_program_and_the_element_overrides_it() {
    let stored = ["call popst(1)", "call pclst; call ppost(1, 1, 0.)"];
    for [begin, end] in [stored, ["call pxopen_pipe(1)", "call pxclose_pipe"]] {
        for (caps, setting, expected) in [
            ("", "no", support::RED),
            ("", "solid", support::GREEN),
            ("call pxsscp(PXCOPN, 0, -1)", "solid", support::RED),
            ("call pxsscp(PXCSOL, 0, 4)", "no", support::BLUE),
        ] {
            let source =
                TETRAHEDRON.replace("BEGIN", begin).replace("CAPS", caps).replace("END", end);
            let program = Program::fortran(&source).env("PHIGS_CAPS", setting);
            let run = program.env("PHIGS_OUTPUT", "a.png").env("PHIGS_SIZE", "64x64").run();
            assert_eq!(run.picture("a.png").at(0.15, 0.15), expected, "{begin}, {caps}, {setting}");
        }
    }
}

#[test]
fn the_element_is_checked_and_read_back() {
    Program::c(
        "Pint error; Pstore store; Pelem_data *data;
        popen_phigs(NULL, 0); pcreate_store(&error, &store); popen_struct(1);
        CHECK_ERROR(2202, pxset_section_caps(3, 0, -1));
        CHECK_ERROR(113, pxset_section_caps(PXSECTION_SOLID, 0, -2));
        pxset_section_caps(PXSECTION_HATCHED, -4, 9);
        for (int again = 0; again < 2; again++) {
            pinq_cur_elem_content(store, &error, &data);
            Pgse_r13 caps = data->gse.data.gse_r13;
            CHECK(error == 0 && data->gse.id == PGSE_ID_SECTION_CAPS);
            CHECK(caps.style == PXSECTION_HATCHED && caps.hatch_ind == -4 && caps.colr_ind == 9);
            pgse(data->gse.id, &data->gse.data);
        }
        CHECK_ERROR(0, pgse(PGSE_ID_LINE_SHAPE, &(Pgse_data){.gse_r10 = {PXJOIN_MITRE, PXCAP_FLAT}}));",
    )
    .run();
}

#[test]
fn a_hidden_line_drawing_has_the_creases_of_a_spline_surface_but_not_its_seam() {
    let mut scene = Scene::solid();
    scene.tables.hlhsr_mode = 4;
    // A bottle about the y axis, with its seam towards the eye.
    let outline = [[0.4, 0.1], [0.4, 0.5], [0.2, 0.7], [0.2, 0.9]];
    let cosines = [1.0, 1.0, 0.0, -1.0, -1.0, -1.0, 0.0, 1.0];
    let controls = outline.iter().flat_map(|&[radius, y]| {
        (0..9).flat_map(move |at| {
            let point =
                [0.5 + radius * cosines[(at + 6) % 8], y, 0.5 + radius * cosines[at % 8], 1.0];
            point.map(|it: f32| it * [1.0, 0.5f32.sqrt()][at % 2])
        })
    });
    let basis = [
        Basis { order: 3, knots: vec![0., 0., 0., 1., 1., 2., 2., 3., 3., 4., 4., 4.] },
        Basis { order: 2, knots: vec![0., 0., 1., 2., 3., 3.] },
    ];
    let shape = Spline { basis, rational: true, dimension: 3, controls: controls.collect() };
    let (trims, data) = Default::default();
    let surface = SplineSurface { shape, trims, with_data: false, colour: None, data };
    let picture = raster(&scene.add(Primitive::SplineSurface(surface.into())).picture());
    let inner = picture.pixels_of(support::WHITE).filter(|&[x, _]| (100..156).contains(&x));
    let mut rows = Vec::from_iter(inner.map(|[_, y]| (y as f32 / 25.6).round() as u32));
    rows.dedup();
    assert_eq!(rows, [9, 7, 5, 1]);
    assert_like_png(&scene.picture());
}

#[test]
fn the_examples_are_hatched_and_in_lines() {
    let drawn = |name: &str, picture: &str| {
        Program::file(name).env("PHIGS_ANTIALIAS", "no").run().picture(picture)
    };
    let (section, ink) = (drawn("examples/section.c", "section.png"), [26, 26, 36]);
    assert!(section.count(ink) > 8_000, "{}", section.count(ink));
    let exploded = drawn("examples/exploded.f90", "exploded.png");
    let [paper, lines, axis] =
        [support::WHITE, [20, 26, 51], [204, 51, 38]].map(|it| exploded.count(it));
    assert!(paper + lines + axis == 1024 * 1024 && lines > 15_000 && axis > 100, "{lines}, {axis}");
}
