//! Puts scattered things next to their neighbours, so that a packet's box is small.

use crate::traverse::{Batch, Instance};
use phigs_geometry::{Bounds, Point};
use phigs_host::memory;
use phigs_model::Class;

/// Fewer than this make too few packets to matter.
const FEWEST: usize = 64;
const SAMPLES: usize = 32;
/// Each thing is compared with the next and with the one this far on, since the faces of one small
/// solid follow each other.
const STRIDE: usize = 8;

/// A [`spatial_order`] of the members of a batch. Those of one part or solid stay together.
pub fn order_of_members(Instance { item, batch, .. }: &Instance) -> Option<Vec<u32>> {
    let (count, anchor) =
        (batch.members.len(), |index: usize| batch.content(&batch.members[index]).anchor());
    let starts = match &item.run.assembly {
        Some(assembly) => Some(assembly.starts(&batch.members)),
        None => starts_of_solids(batch),
    };
    let Some(starts) = starts else { return spatial_order(count, anchor) };
    let mut order = Vec::with_capacity(count);
    for part in spatial_order(starts.len(), |part| anchor(starts[part] as usize))? {
        order.extend(
            starts[part as usize]..starts.get(part as usize + 1).copied().unwrap_or(count as u32),
        );
    }
    Some(order)
}

/// The first of each run of areas that touch, unless few do.
fn starts_of_solids(batch: &Batch) -> Option<Vec<u32>> {
    let count = batch.members.len();
    if batch.class != Class::Area || count < FEWEST {
        return None;
    }
    let bounds = |index| batch.members.get(index).map(|it| batch.content(it).bounds());
    // Two faces that follow each other may be opposite ones, so two on each side are compared.
    let joins = |near: &[Option<Bounds>; 4]| {
        let (mut before, after) = (near[..2].iter().flatten(), near[2..].iter().flatten());
        before.any(|one| after.clone().any(|other| !one.intersection(other).is_empty()))
    };
    let sampled = (0..SAMPLES).map(|sample| sample * (count - 3) / SAMPLES);
    if sampled.filter(|at| joins(&[0, 1, 2, 3].map(|step| bounds(at + step)))).count() < SAMPLES / 4
    {
        return None;
    }
    let (mut starts, mut near) = (Vec::new(), [None, None, None, bounds(0)]);
    for index in 0..count {
        near = [near[1], near[2], near[3], bounds(index + 1)];
        if !joins(&near) {
            memory::push(&mut starts, index as u32);
        }
    }
    Some(starts)
}

/// An order of `count` things in which near ones follow each other, unless they already do.
pub fn spatial_order(count: usize, point: impl Fn(usize) -> Point) -> Option<Vec<u32>> {
    if count < FEWEST {
        return None;
    }
    let sampled = || (0..SAMPLES).map(|sample| sample * (count - 1 - STRIDE) / SAMPLES);
    let bounds = Bounds::around(&sampled().map(&point).collect::<Vec<_>>());
    let extent = bounds.size().into_iter().fold(0.0, f32::max);
    let are_far =
        |one: Point, other: Point| (0..3).any(|i| (one[i] - other[i]).abs() > extent / 8.0);
    let is_far = |&at: &usize| [1, STRIDE].iter().any(|step| are_far(point(at), point(at + step)));
    if sampled().filter(is_far).count() < SAMPLES / 2 {
        return None;
    }
    let bits = if count < 2048 { 3 } else { 4 };
    let (scale, last) = ((1 << bits) as f32 / extent, (1 << bits) - 1);
    // Each number's bits, three apart, for a Morton code.
    let spread: [u16; 16] =
        std::array::from_fn(|cell| (0..4).map(|bit| (cell as u16 >> bit & 1) << (3 * bit)).sum());
    let code = |index| {
        let point = point(index);
        let cell = |axis: usize| {
            spread[(((point[axis] - bounds.min[axis]) * scale) as usize).min(last) % 16] << axis
        };
        cell(0) | cell(1) | cell(2)
    };
    memory::require(count * (size_of::<u16>() + size_of::<u32>()));
    let codes: Vec<u16> = (0..count).map(code).collect();
    let mut starts = vec![0; (1 << (3 * bits)) + 1];
    codes.iter().for_each(|&code| starts[usize::from(code) + 1] += 1);
    (1..starts.len()).for_each(|code| starts[code] += starts[code - 1]);
    let mut order = vec![0; count];
    for (index, &code) in (0..).zip(&codes) {
        order[starts[usize::from(code)] as usize] = index;
        starts[usize::from(code)] += 1u32;
    }
    Some(order)
}
