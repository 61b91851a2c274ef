//! Structures that draw a display list again, for output whose own structures are gone or never
//! were: what came through the pipe, or has been edited since.

use crate::store::Structure;
use crate::traverse::{Context, DisplayList, PENS};
use phigs_host::memory;
use phigs_model::{
    Attribute, ClippingVolume, Control, Dim, Element, HalfSpace, LightState, StructureId,
    Transformation,
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The root comes first. It executes a structure for each inherited state, which places and
/// executes those of the runs, so what was drawn many times is kept once. Shadows are left out: a
/// list keeps their projections, and no element can be made from those. Caps are made again.
pub fn flatten(
    list: &DisplayList,
    mut new_identifier: impl FnMut() -> StructureId,
) -> Vec<(StructureId, Structure)> {
    let list = list.taken_apart(|item| item.context.shadow.is_none() && item.context.cap.is_none());
    let mut structures = vec![(new_identifier(), Structure::default())];
    let (mut root, mut runs) = (Vec::new(), FxHashMap::default());
    let stretches = list.items.chunk_by(|one, other| Arc::ptr_eq(&one.context, &other.context));
    for items in stretches {
        let (id, mut elements) = (new_identifier(), state(&items[0].context));
        for item in items {
            memory::check();
            let run = *runs.entry(Arc::as_ptr(&item.run)).or_insert_with(|| {
                let id = new_identifier();
                let elements = item.run.elements(&item.run.members_in_order());
                structures.push((id, elements.into_iter().collect()));
                id
            });
            let place = Transformation { dim: Dim::Three, matrix: item.to_world.into(), hints: 0 };
            let controls = [Control::GlobalTransformation(place.into()), Control::Execute(run)];
            elements.extend(controls.map(Element::from));
        }
        structures.push((id, elements.into_iter().collect()));
        root.push(Element::from(Control::Execute(id)));
    }
    structures[0].1 = root.into_iter().collect();
    structures
}

/// What leads from the initial state to `context`.
fn state(context: &Context) -> Vec<Element> {
    let planes = context.clipping_volume.planes().filter(|_| context.clipping);
    let half_spaces = planes.map(|&[x, y, z, distance]| HalfSpace {
        point: [x, y, z].map(|part| -distance * part),
        normal: [x, y, z],
    });
    let volume =
        ClippingVolume { dim: Dim::Three, operator: 1, half_spaces: half_spaces.collect() };
    let lights = LightState { activate: context.attributes.lights.to_vec(), deactivate: vec![] };
    let controls = [
        Control::ViewIndex(context.view_index),
        Control::HlhsrIdentifier(context.hlhsr_identifier),
        Control::AddNames(context.names.into_iter().copied().collect()),
        Control::LightState(lights.into()),
        Control::ClippingVolume(volume.into()),
        Control::ClippingIndicator(context.clipping),
    ];
    let colours = PENS.map(|pen| Attribute::Colour(pen, context.colours[pen as usize]));
    let attributes = (context.attributes.departures().into_iter())
        .chain(colours)
        .chain([Attribute::PickIdentifier(context.pick_identifier)]);
    attributes.map(Element::from).chain(controls.map(Element::from)).collect()
}
