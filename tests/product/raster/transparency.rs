//! Blending.

use super::scene::*;
use phigs_core::api::elements::making::cell_array3;
use phigs_model::{Attribute, ColourArray, Colours};

#[test]
fn panes_blend_from_back_to_front_in_any_order_of_drawing() {
    // White hides the blue behind it. Red, then green, each let half through.
    let panes = [(4, 0.1, 0.5), (1, 0.2, 1.0), (2, 0.3, 0.5), (3, 0.4, 0.5)];
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1]] {
        for baked in [false, true] {
            let mut scene = Scene::with_depth();
            for (colour, z, opacity) in order.map(|index| panes[index]) {
                scene.colour(colour);
                scene.add(Attribute::Opacity(opacity));
                scene.area(&rectangle([10.0; 2], [14.0; 2], z));
                scene.area(&rectangle([100.0; 2], [200.0; 2], z));
                if baked {
                    scene.bake();
                }
            }
            let drawn = scene.draw();
            assert!(
                [12, 150].iter().all(|&at| difference(drawn.at(at, at), 0xff80_bf40) <= 1),
                "{order:?}"
            );
        }
    }
}

#[test]
fn a_translucent_line_is_no_darker_at_its_joints() {
    let mut scene = Scene::with_depth();
    scene.add(Attribute::Opacity(0.4));
    scene.add(Attribute::LineWidth(9.0));
    scene.line(&[[50.0, 50.0, 0.1], [90.0, 70.0, 0.2], [60.0, 120.0, 0.3], [70.0, 20.0, 0.4]]);
    let drawn = scene.draw();
    assert!(drawn.count(0xff66_6666) > 1500);
    assert_eq!(drawn.count(0xff66_6666) + drawn.count(BLACK), (SIDE * SIDE) as usize);
}

#[test]
fn a_clear_background_stays_clear_and_takes_on_the_opacity_of_what_is_drawn() {
    for antialiased in [false, true] {
        let mut scene = Scene::new();
        (scene.picture.background, scene.picture.antialiased) = ([0.0; 4], antialiased);
        scene.colour(2);
        scene.area(&rectangle([0.0; 2], [50.0; 2], 0.0));
        scene.add(Attribute::Opacity(0.4));
        scene.colour(3);
        scene.area(&rectangle([30.0; 2], [80.0; 2], 0.0));
        let drawn = scene.draw();
        assert_eq!([10, 40, 70, 90].map(|at| drawn.at(at, at)), [RED, 0xff99_6600, 0x6600_ff00, 0]);
    }
}

#[test]
fn a_deep_pile_shows_its_nearest_panes() {
    let (mut scene, mut random) = (Scene::with_depth(), Random(9));
    let mut panes: Vec<_> = (0..120).map(|index| (random.between(0.0, 1.0), index % 3)).collect();
    scene.add(Attribute::Opacity(0.4));
    for &(z, component) in &panes {
        scene.colour(2 + component as i32);
        scene.area(&rectangle([0.0; 2], [300.0, 100.0], z));
    }
    panes.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut light = [0.0; 3];
    for (_, component) in panes {
        light = light.map(|value| 0.6 * value);
        light[component] += 0.4 * 255.0;
    }
    let [red, green, blue] = light.map(|value: f64| value.round() as u8);
    let (drawn, expected) = (scene.draw(), u32::from_be_bytes([255, red, green, blue]));
    assert!(
        drawn
            .pixels()
            .all(|([x, y], colour)| x > 300.0 || y > 100.0 || difference(colour, expected) <= 1)
    );
}

/// Wide polygons, narrow ones and dots each wait in their own way, and all are culled in a crowd.
#[test]
fn slanting_panes_of_every_size_blend_as_each_pixel_sorts_them() {
    const PLACE: f32 = 96.0;
    for (count, faintest, depth_tested) in [(40, 0.1, true), (2500, 0.02, true), (900, 0.3, false)]
    {
        let mut scene = if depth_tested { Scene::with_depth() } else { Scene::new() };
        let (mut random, mut panes) = (Random(count), Vec::new());
        for index in 0..count {
            let corner = [(); 2].map(|()| random.between(0.0, PLACE).floor());
            let reach = [3.0, 20.0, 80.0][index as usize % 3];
            let end = corner.map(|from| from + random.between(1.0, reach).floor());
            let [z, dx, dy] = [0.3, 0.001, 0.001].map(|most| random.between(-most, most));
            let depth = move |x: f32, y: f32| 0.5 + z + dx * (x - PLACE) + dy * (y - PLACE);
            let opacity =
                if index % 97 == 50 { 1.0 } else { random.between(faintest, 4.0 * faintest) };
            let (opacity, component) = ((opacity.min(1.0) * 255.0).round() / 255.0, index / 3 % 3);
            scene.colour(2 + component as i32);
            scene.add(Attribute::Opacity(opacity));
            scene.area(&rectangle(corner, end, 0.0).map(|[x, y, _]| [x, y, depth(x, y)]));
            // The architecture's rule: a sloping area is sunk by most of a pixel's slope.
            let sunk = 0.75 * (dx.abs() + dy.abs());
            panes.push((corner, end, move |x, y| depth(x, y) - sunk, opacity, component as usize));
            if index == count / 2 {
                scene.bake();
            }
        }
        let wrong = |&([x, y], colour): &([f64; 2], u32)| {
            let (x, y) = (x as f32, y as f32);
            let mut pile: Vec<_> = (panes.iter())
                .filter(|(from, to, ..)| {
                    (from[0]..to[0]).contains(&x) && (from[1]..to[1]).contains(&y)
                })
                .collect();
            pile.sort_by_key(|pane| if depth_tested { (pane.2(x, y) * 1e8) as i32 } else { 0 });
            let mut light = [0.0; 3];
            for &(.., opacity, component) in pile {
                light = light.map(|value| (1.0 - opacity) * value);
                light[component] += opacity * 255.0;
            }
            let [red, green, blue] = light.map(|value: f32| value.round() as u8);
            difference(colour, u32::from_be_bytes([255, red, green, blue])) > 1
        };
        let drawn = scene.draw();
        let near = drawn.pixels().filter(|([x, y], _)| x.max(*y) < 180.0);
        // Where two panes cross, rounding decides which is nearer.
        let wrong = near.filter(wrong).count();
        assert!(wrong <= if depth_tested { 180 } else { 0 }, "{wrong} pixels of {count} panes");
    }
}

#[test]
fn glass_in_the_plane_of_a_slanting_wall_tints_all_of_it() {
    let mut scene = Scene::with_depth();
    let slanting = |corners: [[f32; 3]; 4]| corners.map(|[x, y, _]| [x, y, (x + 0.7 * y) / 1100.0]);
    scene.area(&slanting(rectangle([0.0; 2], [600.0; 2], 0.0)));
    scene.colour(2);
    scene.add(Attribute::Opacity(0.4));
    scene.area(&slanting(rectangle([31.0, 17.0], [431.0, 317.0], 0.0)));
    // Small, narrow and medium polygons each have a kernel of their own.
    for (left, [width, height]) in
        [(450.0, [5.0, 5.0]), (470.0, [1.0, 12.0]), (490.0, [20.0, 12.0])]
    {
        for bottom in (0..20).map(|row| 20.0 * row as f32) {
            scene.area(&slanting(rectangle([left, bottom], [left + width, bottom + height], 0.0)));
        }
    }
    assert_eq!(scene.draw().count(0xffff_9999), 400 * 300 + 20 * (25 + 12 + 240));
}

#[test]
fn translucent_cells_each_tint_their_own_pixels_however_many_arrays_lie_there() {
    const SIDE: u32 = 7;
    for count in [1, 2, 600] {
        let mut scene = Scene::with_depth();
        scene.add(Attribute::Opacity(0.4));
        for layer in 0..count {
            let colours =
                Colours::Indices((0..SIDE * SIDE).map(|at| 2 + (at + layer) as i32 % 3).collect());
            let z = 0.9 - 0.001 * layer as f32;
            let corners = [[3.0, 5.0, z], [73.0, 5.0, z], [3.0, 75.0, z]];
            scene.add(cell_array3(corners, ColourArray { columns: SIDE, rows: SIDE, colours }));
        }
        let drawn = scene.draw();
        for (x, y) in (0..70).flat_map(|x| (0..70).map(move |y| (x, y))) {
            let mut light = [0.0; 3];
            for layer in 0..count {
                light[((x / 10 + y / 10 * SIDE + layer) % 3) as usize] +=
                    102.0 * 0.6_f64.powi(layer as i32);
            }
            let [red, green, blue] = light.map(|value: f64| value.round() as u8);
            let expected = u32::from_be_bytes([255, red, green, blue]);
            assert!(difference(drawn.at(3 + x, 5 + y), expected) <= 1, "{count} at {x}, {y}");
        }
    }
}

#[test]
fn faint_layers_add_up_whatever_draws_them() {
    for (count, opacity) in [(12, 0.09), (60, 0.013), (200, 0.0015)] {
        let (mut scene, mut random) = (Scene::with_depth(), Random(3));
        scene.add(Attribute::Opacity(opacity));
        for _ in 0..count {
            let z = random.between(0.1, 0.9);
            scene.area(&rectangle([8.0; 2], [10.0; 2], z));
            scene.area(&rectangle([16.0; 2], [23.0, 20.0], z));
            scene.line(&[[40.5, 40.5, z], [45.5, 40.5, z]]);
            scene.mesh([2; 2], |column, row| {
                ([48.0 + 8.0 * column as f32, 48.0 + 2.0 * row as f32, z], [1.0; 4])
            });
        }
        let (drawn, expected) = (scene.draw(), pixel_of([1.0 - (1.0 - opacity).powi(count); 3]));
        let got = [9, 18, 40, 49].map(|at| drawn.at(at, at));
        assert!(got.iter().all(|&got| difference(got, expected) <= 2), "{got:x?}, {expected:x}");
    }
}
