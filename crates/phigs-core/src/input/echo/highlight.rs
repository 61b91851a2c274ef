//! The echo of a pick.

use super::{MARK, Sketch};
use crate::input::Scene;
use phigs_model::{Element, Filter, Tables};
use phigs_raster::{DrawCommand, Picture};
use phigs_scene::traverse::{DisplayList, Item, Layer, Member, PathStep};
use phigs_window::Overlay;
use std::sync::Arc;

/// Shows the primitive at the end of `path` in the highlighting colour. Echo type 2 adds those of
/// its structure that have its pick identifier, and type 3 its whole network.
pub fn of_pick(path: &[PathStep], echo_type: i32, scene: &Scene) -> Sketch {
    let highlighted = |layer: &Layer| {
        let mut tables = Tables::clone(&layer.tables);
        tables.highlighting = Arc::new(Filter { inclusion: [MARK].into(), ..Filter::default() });
        let list = DisplayList {
            items: chosen(&layer.list, path, echo_type).into_iter().map(marked).collect(),
            sequence_end: layer.list.sequence_end,
            weight: layer.list.weight,
            ..DisplayList::default()
        };
        DrawCommand::Layer(Layer { list: list.into(), tables: tables.into() })
    };
    let commands = scene.picture.layers().map(highlighted).collect();
    let picture = Picture { background: [0.0; 4], commands, ..Picture::clone(&scene.picture) };
    Sketch::Ready(Overlay { origin: [0; 2], size: scene.device.size, picture: picture.into() })
}

fn chosen(list: &DisplayList, path: &[PathStep], echo_type: i32) -> Vec<Item> {
    let Some(last) = path.last() else { return Vec::new() };
    // How many steps of the path each visit has followed. Parents come before their children.
    let mut followed: Vec<Option<usize>> = Vec::with_capacity(list.visits.len());
    for visit in &list.visits {
        let depth = visit.parent.map_or(Some(0), |parent| followed[parent as usize]);
        let is_next = |&depth: &usize| {
            path.get(depth).is_some_and(|step| step.structure == visit.structure)
                && (depth == 0 || path[depth - 1].position == visit.position)
        };
        let inherited = depth.filter(|&depth| echo_type == 3 && depth > 0);
        followed.push(inherited.or(depth.filter(is_next).map(|depth| depth + 1)));
    }
    let depth_of =
        |item: &Item| followed[item.visit? as usize].filter(|_| item.context.shadow.is_none());
    if echo_type == 3 {
        return list.items.iter().filter(|item| depth_of(item).is_some()).cloned().collect();
    }
    let is_chosen = |item: &Item, member: &Member, position: u32| match echo_type {
        2 => item.pick_identifier(member.offset) == last.pick_identifier,
        _ => position == last.position,
    };
    let mut chosen = Vec::new();
    for item in &list.items {
        match (depth_of(item).map(|depth| &path[depth - 1..]), &item.run.assembly) {
            (Some([_]), None) => chosen.extend(part_of(item, |member| {
                is_chosen(item, member, item.position + u32::from(member.offset))
            })),
            (Some([caller, _]), Some(assembly)) => {
                let place = caller.position.wrapping_sub(item.position);
                if place < item.run.own_length() {
                    chosen.extend(part_of(item, |member| {
                        let part = assembly.part_of(member);
                        (part.structure, u32::from(part.place)) == (last.structure, place)
                            && is_chosen(item, member, (member.offset - part.offset).into())
                    }));
                }
            }
            _ => {}
        }
    }
    chosen
}

/// The members of `item` that are wanted, as items that inherit what it does.
fn part_of(item: &Item, is_wanted: impl Fn(&Member) -> bool) -> Vec<Item> {
    let batches = item.run.batches.iter().filter(|batch| batch.members.iter().any(&is_wanted));
    let runs = batches.flat_map(|batch| {
        let primitives = batch.members.iter().filter(|member| is_wanted(member));
        let style = batch.style.iter().cloned().map(Element::from);
        DisplayList::of(style.chain(primitives.map(|member| batch.to_primitive(member).into())))
            .items
    });
    runs.map(|part| Item { run: part.run, ..item.clone() }).collect()
}

fn marked(mut item: Item) -> Item {
    Arc::make_mut(&mut item.context).names.insert_cow(MARK);
    item
}
