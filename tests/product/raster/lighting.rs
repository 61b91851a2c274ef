//! The kernels and the projector light a facet alike.

use super::scene::*;
use phigs_model::*;
use std::sync::Arc;

/// A white square under a lamp that is at 60 degrees from its normal at its centre.
fn lit_square(style: InteriorStyle, depth_cue: i32) -> Drawn {
    let mut scene = Scene::with_depth();
    let source = LightSource::Positional {
        position: [200.0 + 100.0 * 3f32.sqrt(), 200.0, 100.5],
        attenuation: [1.0, 0.0],
    };
    scene.tables.lights.set(1, Light { colour: Colour::Index(1), source });
    let halving =
        DepthCue { allowed: true, planes: [0.0, 1.0], scales: [0.5; 2], colour: Colour::Index(0) };
    scene.tables.depth_cues.set(2, halving);
    scene.add(Control::LightState(Arc::new(LightState { activate: vec![1], deactivate: vec![] })));
    scene.add(Attribute::ReflectanceModel(Side::Front, reflectance::DIFFUSE));
    scene.add(Attribute::DepthCueIndex(depth_cue));
    scene.add(Attribute::InteriorStyle(Side::Front, style));
    scene.area(&rectangle([100.0; 2], [300.0; 2], 0.5));
    scene.draw()
}

#[test]
fn a_flat_facet_has_its_centres_light_all_over_even_when_depth_cued() {
    for style in [InteriorStyle::Solid, InteriorStyle::Hatch] {
        for (depth_cue, expected) in [(0, 0xff80_8080), (2, 0xff40_4040)] {
            let drawn = lit_square(style, depth_cue);
            let covered: Vec<_> = drawn.pixels().filter(|pixel| pixel.1 != BLACK).collect();
            assert!(covered.len() > 3000);
            assert!(
                covered.iter().all(|pixel| difference(pixel.1, expected) <= 1),
                "{style:?}, cue {depth_cue}"
            );
        }
    }
}

#[test]
fn a_surface_keeps_its_own_colour_until_a_light_is_on() {
    let mut scene = Scene::new();
    scene.colour(3);
    scene.add(Attribute::ReflectanceModel(Side::Front, reflectance::AMBIENT));
    scene.area(&rectangle([0.0; 2], [10.0; 2], 0.0));
    // Light 2 is directional, and so gives nothing to this model.
    scene.add(Control::LightState(LightState { activate: vec![2], deactivate: vec![] }.into()));
    scene.area(&rectangle([5.0; 2], [10.0; 2], 0.0));
    let drawn = scene.draw();
    assert_eq!([2, 7].map(|at| drawn.at(at, at)), [GREEN, BLACK]);
}
