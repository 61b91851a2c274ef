//! Hidden surfaces and lines on pages.

use super::readers::{Reader, assert_like_png, assert_like_png_in, raster};
use super::scene::*;
use crate::support;
use phigs_export::file::PageSetup;
use phigs_geometry::{Matrix, Point};
use phigs_model::*;
use phigs_raster::{Area, DrawCommand, Picture};
use std::f32::consts::TAU;
use std::sync::Arc;

fn svg(scene: &mut Scene) -> String {
    String::from_utf8(bytes("svg", &scene.picture())).unwrap()
}

/// Three planks, each with one end over the next and the other under the last.
fn cycle(scene: &mut Scene) {
    for (turn, colour) in [RED, GREEN, BLUE].into_iter().enumerate() {
        let (sine, cosine) = (turn as f32 * TAU / 3.0).sin_cos();
        let turned =
            |[x, y, z]: Point| [0.5 + x * cosine - y * sine, 0.5 + x * sine + y * cosine, z];
        scene.area(colour, &rectangle([-0.42, 0.42], [-0.22, -0.1], [0.2, 0.8]).map(turned));
    }
}

#[test]
fn facets_that_overlap_in_a_cycle() {
    let mut scene = Scene::solid();
    scene.add(Attribute::EdgeFlag(true));
    cycle(&mut scene);
    assert_like_png(&scene.picture());
    let page = Reader::Poppler.show(&scene.picture(), PageSetup::default(), 1);
    let crossings = [page.at(0.777, 0.34), page.at(0.5, 0.82), page.at(0.223, 0.34)];
    assert_eq!(crossings, [support::RED, support::GREEN, support::BLUE]);
}

#[test]
fn facets_that_intersect_meet_where_their_depths_are_equal() {
    let mut scene = Scene::solid();
    scene.area(RED, &rectangle([0.1, 0.9], [0.2, 0.7], [0.1, 0.9]));
    scene.area(BLUE, &rectangle([0.1, 0.9], [0.3, 0.8], [0.7, 0.3]));
    for reader in Reader::ALL {
        let page = reader.show(&scene.picture(), PageSetup::default(), 4);
        assert_eq!(
            [page.at(0.497, 0.5), page.at(0.503, 0.5)],
            [support::BLUE, support::RED],
            "{reader:?}"
        );
    }
}

#[test]
fn a_heap_of_intersecting_triangles() {
    let (mut scene, mut next) = (Scene::solid(), random(1));
    for _ in 0..60 {
        scene.area([next(), next(), next()], &[(); 3].map(|()| [next(), next(), next()]));
    }
    assert_insides_like_png(&mut scene, 150);
}

/// Compares the pixels that are like all their neighbours, and allows fewer than `slivers` to differ.
fn assert_insides_like_png(scene: &mut Scene, slivers: usize) {
    let ours = raster(&scene.picture());
    let places = (1..SIDE - 1).flat_map(|y| (1..SIDE - 1).map(move |x| (x, y)));
    let is_inside = |&(x, y): &(u32, u32)| {
        (0..9).all(|i| ours.pixel(x + i % 3 - 1, y + i / 3 - 1) == ours.pixel(x, y))
    };
    let insides: Vec<_> = places.filter(is_inside).collect();
    for reader in Reader::ALL {
        let page = reader.show(&scene.picture(), PageSetup::default(), 3);
        let differs = |&&(x, y): &&(u32, u32)| {
            (0..3).any(|i| page.pixel(3 * x + 1, 3 * y + 1)[i].abs_diff(ours.pixel(x, y)[i]) > 2)
        };
        // The tips of slivers fall between the rasteriser's samples.
        let wrong = insides.iter().filter(differs).count();
        assert!(
            insides.len() > 40_000 && wrong < slivers,
            "{reader:?}: {wrong} of {}",
            insides.len()
        );
    }
}

#[test]
fn a_deep_heap_shows_its_top_and_what_is_seen_through_a_gap() {
    let (mut scene, mut next) = (Scene::solid(), random(3));
    scene.area(BLUE, &rectangle([0.0, 1.0], [0.0, 1.0], [0.05; 2]));
    scene.line(GREEN, &[[0.5, 0.1, 0.1], [0.5, 0.9, 0.1]]);
    for left in [0.0, 0.52].repeat(300) {
        let depth = 0.2 + 0.6 * next();
        let corners = [(); 3].map(|()| [left + 0.48 * next(), next(), depth + 0.05 * next()]);
        scene.area([next(), next(), 0.0], &corners);
    }
    assert_insides_like_png(&mut scene, 250);
    let page = Reader::Poppler.show(&scene.picture(), PageSetup::default(), 4);
    assert_eq!([page.at(0.49, 0.5), page.at(0.5, 0.5)], [support::BLUE, support::GREEN]);
}

#[test]
fn a_fan_of_thin_facets_hides_the_edges_of_one_behind_it() {
    const SLICES: u16 = 3000;
    let mut scene = Scene::solid();
    scene.add(Attribute::EdgeFlag(true));
    for (colour, radius, depth) in [(RED, 0.4, 0.6), (GREEN, 0.3, 0.3)] {
        let rim = |slice: u16| {
            let (sine, cosine) = (f32::from(slice % SLICES) * TAU / f32::from(SLICES)).sin_cos();
            [0.5 + radius * cosine, 0.5 + radius * sine, depth]
        };
        scene.colour(Pen::Edge, colour);
        for slice in 0..SLICES {
            scene.area_set(BLUE, &[&[[0.5, 0.5, depth + 0.2], rim(slice), rim(slice + 1)]]);
        }
    }
    assert!(!svg(&mut scene).contains("#00ff00"));
    let page = Reader::Poppler.show(&scene.picture(), PageSetup::default(), 1);
    assert_eq!([page.at(0.5, 0.5), page.at(0.6, 0.7), page.at(0.2, 0.4)], [support::RED; 3]);
}

#[test]
fn hills_hide_their_own_edges() {
    let mut scene = Scene::solid();
    scene.seen_from([1.2, 1.3, 1.9]).add(Attribute::EdgeFlag(true));
    scene.colour(Pen::Interior, BLUE).facets(terrain(14));
    assert_like_png_in(&Reader::ALL, &scene.picture(), 10);
}

#[test]
fn a_mesh_has_no_cracks_at_any_zoom() {
    let (mut scene, mut next) = (Scene::solid(), random(2));
    // Colours that all have full red, so that any of the black behind them shows.
    for sheet in 0..2 {
        let mut facets = mesh(12, |u, v| {
            [
                u + 0.05 * (14.0 * v).sin(),
                v + 0.05 * (13.0 * u).sin(),
                0.5 + 0.2 * (5.0 * u + 3.0 * v + 2.0 * sheet as f32).sin(),
            ]
        });
        facets.facet.colours = Colours::Direct(
            ColourModel::Rgb,
            (0..144).flat_map(|_| [1.0, next(), next()]).collect(),
        );
        scene.facets(facets);
    }
    for (reader, zoom) in Reader::ALL.into_iter().flat_map(|reader| [(reader, 1), (reader, 5)]) {
        let page = reader.show(&scene.picture(), PageSetup::default(), zoom);
        let inside = zoom * SIDE / 16..zoom * SIDE * 15 / 16;
        let pixels = inside.clone().flat_map(|y| inside.clone().map(move |x| (x, y)));
        let darkest = pixels.map(|(x, y)| page.pixel(x, y)[0]).min().unwrap();
        assert!(darkest >= 240, "{reader:?} at {zoom} has a crack as dark as {darkest}");
    }
}

#[test]
fn what_is_wholly_hidden_is_left_out() {
    for depth_tested in [true, false] {
        let mut scene = if depth_tested { Scene::solid() } else { Scene::flat() };
        scene.area(RED, &rectangle([0.3, 0.7], [0.3, 0.7], [0.1, 0.2]));
        scene.line(GREEN, &[[0.3, 0.3, 0.2], [0.7, 0.6, 0.2]]).text([0.3, 0.5, 0.1], b"secret");
        scene
            .text([0.3, 0.9, 0.1], b"open")
            .area(YELLOW, &rectangle([0.1, 0.5], [0.4, 0.5], [0.3; 2]));
        // No one of these hides any of them alone.
        scene
            .colour(Pen::Interior, BLUE)
            .facets(mesh(9, |u, v| [0.2 + 0.6 * u, 0.2 + 0.6 * v, 0.6 + 0.1 * u * v]));
        let text = svg(&mut scene);
        assert_eq!(["#ff0000", "#00ff00", "secret"].map(|word| text.contains(word)), [false; 3]);
        assert_eq!(["#ffff00", "#0000ff", "open"].map(|word| text.contains(word)), [true; 3]);
    }
}

#[test]
fn the_later_of_two_at_one_depth_wins_and_lines_on_a_slope_show() {
    let mut scene = Scene::solid();
    scene.area(RED, &rectangle([0.1, 0.5], [0.1, 0.4], [0.5; 2]));
    scene.line(WHITE, &[[0.05, 0.2, 0.5], [0.95, 0.3, 0.5]]);
    scene.area(GREEN, &rectangle([0.3, 0.7], [0.15, 0.45], [0.5; 2]));
    scene.line(WHITE, &[[0.2, 0.6, 0.2], [0.8, 0.8, 0.8]]);
    scene.area(BLUE, &rectangle([0.1, 0.9], [0.55, 0.9], [0.1, 0.9]));
    scene.area(YELLOW, &rectangle([0.3, 0.4], [0.75, 0.85], [0.3, 0.4]));
    assert_like_png(&scene.picture());
}

#[test]
fn wide_lines_and_dots_pass_behind_areas_and_each_other() {
    let mut scene = Scene::solid();
    scene.area(BLUE, &rectangle([0.4, 0.6], [0.1, 0.9], [0.5; 2])).add(Attribute::LineWidth(14.0));
    scene
        .line(RED, &[[0.1, 0.2, 0.2], [0.9, 0.2, 0.2]])
        .line(RED, &[[0.39, 0.3, 0.2], [0.39, 0.45, 0.2]]);
    // Each is in front of the other at one of their crossings.
    scene.line(GREEN, &[[0.05, 0.7, 0.95], [0.95, 0.7, 0.55]]);
    scene.line(YELLOW, &[[0.2, 0.55, 0.7], [0.2, 0.95, 0.7], [0.8, 0.95, 0.7], [0.8, 0.55, 0.7]]);
    scene
        .add(Attribute::MarkerType(1))
        .add(Primitive::Polymarker(Dim::Three, (&[[0.5, 0.4, 0.1], [0.5, 0.5, 0.9]][..]).into()));
    assert_like_png(&scene.picture());
}

#[test]
fn concave_areas_with_holes_hide_and_are_hidden() {
    let mut scene = Scene::solid();
    let frame = [
        rectangle([0.1, 0.9], [0.1, 0.9], [0.1, 0.9]),
        rectangle([0.3, 0.7], [0.3, 0.7], [0.3, 0.7]),
    ];
    scene.add(Attribute::EdgeFlag(true)).area_set(RED, &[&frame[0], &frame[1]]);
    let star = (0..5)
        .map(|point| (point as f32 * 0.4 * TAU).sin_cos())
        .map(|(x, y)| [0.5 + 0.48 * x, 0.5 + 0.48 * y, 0.5]);
    scene.area(GREEN, &Vec::from_iter(star));
    assert_like_png(&scene.picture());
}

#[test]
fn depth_outlasts_what_is_drawn_without_it() {
    let mut scene = Scene::solid();
    scene
        .area(RED, &rectangle([0.1, 0.5], [0.1, 0.9], [0.8; 2]))
        .line(WHITE, &[[0.1, 0.8, 0.9], [0.9, 0.8, 0.9]]);
    scene
        .add(Control::HlhsrIdentifier(0))
        .area(GREEN, &rectangle([0.2, 0.8], [0.3, 0.5], [0.0; 2]));
    scene
        .add(Control::HlhsrIdentifier(1))
        .area(BLUE, &rectangle([0.3, 0.7], [0.2, 0.95], [0.4; 2]));
    assert_like_png(&scene.picture());
}

#[test]
fn a_cleared_area_forgets_its_depths() {
    let near = Scene::solid().area(RED, &rectangle([0.1, 0.9], [0.1, 0.7], [0.8; 2])).layer();
    let far = Scene::solid().area(BLUE, &rectangle([0.2, 0.8], [0.3, 0.9], [0.2; 2])).layer();
    let clear = |left: f32, colour| DrawCommand::Clear {
        area: Area { min: [left, 40.0], max: [left + 50.0, 200.0] },
        colour,
    };
    let commands = vec![near, clear(30.0, None), clear(170.0, Some([0.0, 1.0, 0.0, 1.0])), far];
    assert_like_png(&Picture { commands, ..Picture::blank([SIDE; 2], [0.0, 0.0, 0.0, 1.0]) });
}

#[test]
fn transparent_facets_blend_in_order_of_depth() {
    let mut scene = Scene::solid();
    scene.line(WHITE, &[[0.05, 0.32, 0.95], [0.95, 0.36, 0.05]]);
    scene.area(YELLOW, &rectangle([0.45, 0.55], [0.05, 0.95], [0.55; 2]));
    scene.add(Attribute::Opacity(0.6));
    cycle(&mut scene);
    scene.area(WHITE, &rectangle([0.2, 0.8], [0.3, 0.6], [0.7, 0.3]));
    // Readers leave faint seams where pieces of glass meet.
    assert_like_png_in(&Reader::ALL, &scene.picture(), 200);
    assert!(!svg(&mut scene).contains("<image"));
}

#[test]
fn a_transparent_mesh_has_no_seams() {
    let mut scene = Scene::solid();
    scene.add(Attribute::Opacity(0.8)).facets(sphere(16, [0.5; 3], 0.45));
    for reader in Reader::ALL {
        let page = reader.show(&scene.picture(), PageSetup::default(), 1);
        // Two layers let a twenty-fifth of the black through.
        let middle = (64..192).flat_map(|y| (64..192).map(move |x| (x, y)));
        assert!(
            middle.into_iter().all(|(x, y)| page.pixel(x, y)[0].abs_diff(245) <= 1),
            "{reader:?}"
        );
    }
}

#[test]
fn a_shadow_is_even_and_lies_under_what_casts_it() {
    let mut scene = Scene::flat();
    scene
        .area(RED, &rectangle([0.3, 0.6], [0.4, 0.7], [0.6; 2]))
        .area(GREEN, &rectangle([0.4, 0.7], [0.5, 0.8], [0.7; 2]))
        .close(2);
    let floor = rectangle([0.05, 0.95], [0.25, 0.95], [0.1, 0.2]);
    scene.add(Control::HlhsrIdentifier(1)).style(InteriorStyle::Solid).area(WHITE, &floor);
    let shadow =
        Shadow { structure: 2, light: [0.3, 0.4, 1.0, 0.0], receiver: floor.into(), darkness: 0.5 };
    scene.add(Control::Shadow(Arc::new(shadow))).add(Control::Execute(2));
    assert_like_png(&scene.picture());
    assert!(!svg(&mut scene).contains("<image"));
}

#[test]
fn depth_shifts_move_primitives_forwards() {
    let mut scene = Scene::solid();
    scene.add(Attribute::DepthShift(1000)).area(RED, &rectangle([0.1, 0.6], [0.1, 0.6], [0.5; 2]));
    scene.add(Attribute::DepthShift(0)).area(BLUE, &rectangle([0.3, 0.9], [0.3, 0.9], [0.51; 2]));
    assert_eq!(
        Reader::Rsvg.show(&scene.picture(), PageSetup::default(), 1).at(0.45, 0.45),
        support::RED
    );
}

#[test]
fn ten_thousand_edged_facets_make_a_small_file() {
    let mut scene = Scene::of_size([1024; 2]);
    scene.add(Control::HlhsrIdentifier(1)).seen_from([1.0, 1.8, 1.6]).lit(shading::NONE);
    scene
        .add(Attribute::EdgeFlag(true))
        .colour(Pen::Interior, [0.9, 0.6, 0.2])
        .facets(terrain(100));
    let size = bytes("pdf", &scene.picture()).len();
    assert!((100_000..500_000).contains(&size), "{size} bytes");
}

#[test]
fn absurd_coordinates_spoil_nothing_else() {
    let mut scene = Scene::solid();
    scene.area(RED, &rectangle([0.2, 0.8], [0.2, 0.8], [0.5; 2]));
    for absurd in [f32::NAN, f32::INFINITY, 1e30] {
        scene.area(GREEN, &[[absurd, 2.0, 0.9], [0.5, 3.0, 0.9], [0.6, 2.0, 0.9]]);
        scene.line(GREEN, &[[0.1, 0.1, 0.9], [absurd, 0.1, 0.9]]);
    }
    scene
        .area(GREEN, &[[0.5, 0.5, 0.9]; 4])
        .area(GREEN, &[[0.1, 0.5, 0.1], [0.9, 0.5, 0.1], [0.5, 0.5, 0.9]]);
    scene.transform(Matrix::zeros()).facets(terrain(3)).text([0.5; 3], b"flat");
    assert_like_png(&scene.picture());
}

#[test]
fn bands_of_mapped_data_are_polygons_even_in_perspective() {
    for count in [1, 7] {
        let mut scene = Scene::solid();
        scene.seen_from([1.7, 0.9, 1.6]).lit(shading::DATA).legend(count);
        scene.area(YELLOW, &rectangle([0.1, 0.9], [0.4, 0.6], [0.3, 0.7]));
        assert!(!svg(&mut scene).contains("<image"));
        assert_like_png(&scene.picture());
    }
}

/// Each line slopes, so that its mean depth says little about where it crosses another.
#[test]
fn the_nearer_line_is_on_top_at_every_crossing_among_very_many() {
    let (mut scene, side) = (Scene::solid(), SIDE as f32);
    scene.add(Attribute::LineWidth(3.0));
    let places = || (0..30).map(|step| (12.5 + 8.0 * step as f32) / side);
    for at in places() {
        scene.line(RED, &[[0.0, at, 0.1], [1.0, at, 0.9]]);
        scene.line(GREEN, &[[at, 0.0, 0.1], [at, 1.0, 0.9]]);
    }
    // These take the count past what is looked at one by one.
    let crowd = (0..100_001).map(|step| [(step % 2) as f32 / side, 2.0 / side, 0.5]);
    scene.add(Attribute::LineWidth(1.0)).line(BLUE, &Vec::from_iter(crowd));
    let page = Reader::Poppler.show(&scene.picture(), PageSetup::default(), 1);
    for (x, y) in places().flat_map(|x| places().map(move |y| (x, y))).filter(|(x, y)| x != y) {
        assert_eq!(page.at(x, y), if x > y { support::RED } else { support::GREEN }, "{x}, {y}");
    }
}

#[test]
fn a_hidden_line_drawing_has_edges_and_silhouettes_and_no_fills() {
    let mut scene = Scene::solid();
    scene.tables.hlhsr_mode = 4;
    let mut ball = sphere(40, [0.5; 3], 0.3);
    ball.edge_flags = vec![false; ball.topology.edge_count(ball.points.len())];
    scene.colour(Pen::Interior, BLUE).colour(Pen::Edge, GREEN).facets(ball);
    scene.colour(Pen::Edge, RED).area(BLUE, &rectangle([0.5, 0.95], [0.4, 0.6], [0.1, 0.1]));
    let drawn = raster(&scene.picture());
    let radius = |[x, y]: [u32; 2]| (x as f32 + 0.5 - 128.0).hypot(y as f32 + 0.5 - 128.0);
    assert!(drawn.pixels_of(support::GREEN).all(|at| (radius(at) - 76.8).abs() < 1.5));
    assert!(drawn.pixels_of(support::RED).all(|at| radius(at) > 75.0));
    // A thin circle has 4 times the square root of 2 pixels for each of its radius.
    assert!(drawn.count(support::GREEN) > 420 && drawn.count(support::RED) > 130);
    assert_eq!(drawn.count(support::BLUE), 0);
    assert_like_png(&scene.picture());
}

/// Long thin facets that all pass through each other, and a label that is not tested for depth.
fn straws(count: usize) -> Scene {
    let (mut scene, mut random) = (Scene::solid(), random(5));
    for colour in [RED, GREEN, BLUE].into_iter().cycle().take(count) {
        let [from @ [x, y, z], to] = [(); 2].map(|()| [random(), 0.8 * random(), random()]);
        scene.area(colour, &[from, [x + 0.002, y, z], to]);
    }
    scene.add(Control::HlhsrIdentifier(0)).line(YELLOW, &[[0.1, 0.9, 0.0], [0.9, 0.9, 0.0]]);
    scene
}

#[test]
fn facets_that_cut_each_other_into_too_many_pieces_become_an_image() {
    assert!(!svg(&mut straws(200)).contains("<image"));
    let page = svg(&mut straws(1500));
    assert_eq!(page.matches("<image").count(), 1);
    assert!(page.matches("<path").count() < 5 && page.contains("stroke=\"#ff"), "the label stays");
}

#[test]
fn a_heap_in_one_sloping_plane_shows_its_latest_facets() {
    let (mut scene, mut random) = (Scene::solid(), random(6));
    let colours = [RED, GREEN, BLUE, YELLOW].into_iter().cycle().take(1500);
    // Their corners are on a grid, so that no place that is looked at is near a side.
    let heap = Vec::from_iter(colours.map(|it| (it, [(); 2].map(|()| (24.0 * random()).floor()))));
    for &(colour, [x, y]) in &heap {
        let corners = [[x, y], [x + 8.0, y], [x, y + 8.0]];
        scene.area(colour, &corners.map(|[x, y]| [x / 32.0, y / 32.0, 0.02 * x + 0.2]));
    }
    assert!(!svg(&mut scene).contains("<image"));
    let page = Reader::Poppler.show(&scene.picture(), PageSetup::default(), 2);
    for (cell, within) in (0..32 * 32).flat_map(|cell| [(cell, 0.28), (cell, 0.72)]) {
        let [u, v] = [cell % 32, cell / 32].map(|it| it as f32 + within);
        let latest = heap.iter().rev().find(|(_, [x, y])| u > *x && v > *y && u + v < x + y + 8.0);
        let expected = latest.map_or([0; 3], |(colour, _)| colour.map(|it| 255 * it as u8));
        assert_eq!(page.at(u / 32.0, v / 32.0), expected, "{u}, {v}");
    }
}

#[test]
fn bands_stay_polygons_under_highlights_and_a_light_that_has_a_position() {
    let mut scene = Scene::solid();
    let source = LightSource::Positional { position: [0.9, 0.9, 1.6], attenuation: [1.0, 0.2] };
    scene.tables.lights.set(2, Light { colour: Colour::rgb([0.7; 3]), source });
    scene.seen_from([1.2, 0.9, 2.0]).lit(shading::DATA).legend(1).elements.pop();
    let mut dome = mesh(3, |u, v| [u, v, 0.7 - 0.5 * ((u - 0.5).powi(2) + (v - 0.5).powi(2))]);
    dome.vertex.normals = mesh(3, |u, v| [u - 0.5, v - 0.5, 1.0]).points;
    dome.vertex.data = dome.points.iter().map(|point| 2.0 * (point[0] + point[1])).collect();
    dome.vertex.data_width = 1;
    let glossy = Reflectance { exponent: 12.0, ..Reflectance::default() };
    scene.add(Attribute::Reflectance(Side::Front, glossy.into()));
    scene.add(Attribute::ReflectanceModel(Side::Front, reflectance::SPECULAR)).facets(dome);
    assert!(!svg(&mut scene).contains("<image"));
    assert_like_png(&scene.picture());

    // No mesh can follow the rim of a highlight that does not fade.
    let sharp = Reflectance { exponent: 0.0, ..glossy };
    let place = scene.elements.len() - 1;
    scene.elements.insert(place, Attribute::Reflectance(Side::Front, sharp.into()).into());
    assert!(svg(&mut scene).contains("<image"));
}
