//! Finds the small closed solids in a group. While they are opaque, neither their far faces can be
//! seen nor the faces that two of them share, and few programs leave those out. Drawn, they would cost
//! time, and would show beside a near face that [sinks](crate::traverse::rules::depth::sinking) farther.

use super::{Frustum, Group, Place};
use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, Block, LANES, cross, difference, dot, each, set_bits};
use phigs_geometry::{Bounds, Point};
use rustc_hash::FxHashMap;

/// Occlusion culling finds the far side of a larger solid, and an open mesh is given up sooner.
const MOST_FACES: usize = 256;

/// What a group's solids have in common. Their faces are marked in [`super::Packet::winding`].
#[derive(Clone, Copy)]
pub struct Solids {
    /// Along any axis, no solid is longer than this.
    size: f32,
}

/// A bit for each facet of a packet that is a face of a solid, by how its corners turn from outside.
/// A face that has a solid on each side has both.
#[derive(Clone, Copy, Default, Debug, PartialEq)]
pub struct Winding {
    pub anticlockwise: u16,
    pub clockwise: u16,
}

impl Winding {
    #[inline(always)]
    pub fn buried(self) -> u16 {
        self.anticlockwise & self.clockwise
    }
}

impl Solids {
    /// The sign of the area that an anticlockwise far face has on the device. It is `None` if the
    /// solids are flattened, or if a clipping plane may have opened one that has a face in the `chunk`.
    pub fn far_turn(&self, frustum: &Frustum, group: &Group, chunk: usize) -> Option<f32> {
        let Frustum { to_device, clip, planes } = frustum;
        let behind_front = to_device.row(3) * clip.max[2] - to_device.row(2);
        // The rest of a solid may be in a neighbouring chunk.
        let margin = if group.chunk_boxes.is_empty() { 0.0 } else { self.size };
        let Bounds { min, max } = group.chunk_box(chunk);
        let (min, max) = (min.map(|at| at - margin), max.map(|at| at + margin));
        let nearest = (0..3).map(|i| (behind_front[i] * min[i]).min(behind_front[i] * max[i]));
        if !planes.is_empty() || nearest.sum::<f32>() + behind_front[3] <= 0.0 {
            return None;
        }
        let determinant = to_device.cast::<f64>().determinant();
        determinant.is_normal().then_some(if determinant < 0.0 { 1.0 } else { -1.0 })
    }
}

/// For each facet, two sums over its sides, which are 0 over a closed surface and all but never over
/// an open one. In the first, any two copies of a side cancel under exclusive or. In the second, a side
/// and its reverse cancel under addition.
#[inline(always)]
fn boundaries<S: Simd>(corners: [[f32x16<S>; 3]; 4]) -> [u32x16<S>; 2] {
    let hashes = each!(corner in [0, 1, 2, 3] => {
        let mut hash = u32x16::splat(corners[0][0].simd, 1);
        for at in corners[corner] {
            // Adding 0 makes the two zeros alike.
            let mixed = (hash + (at + 0.0).to_bits()) * 0x9e37_79b1;
            hash = mixed ^ mixed >> 15;
        }
        let other = hash * 0x85eb_ca6b;
        [hash, other ^ other >> 13]
    });
    let [a, b, c, d] = each!(from in [0, 1, 2, 3] => {
        let (start, end) = (hashes[from], hashes[(from + 1) % 4]);
        start[0] * end[1] - start[1] * end[0]
    });
    [a.min(!a + 1) ^ b.min(!b + 1) ^ c.min(!c + 1) ^ d.min(!d + 1), a + b + c + d]
}

/// For each facet that is one of a run which closes, the middle of that run and then a 1.
#[inline(always)]
fn middles<S: Simd>(simd: S, group: &Group) -> Vec<Block<4>> {
    let (mut middles, mut boundary) = (Vec::new(), 0);
    // Each facet since the last solid, with its centre and the boundary of all that came before it.
    let (mut faces, mut before) = (Vec::<(Place, Point)>::new(), Vec::new());
    for (block, packet) in group.packets.iter().enumerate() {
        let corners = group.quads(simd, &group.points, block);
        let own = boundaries(corners)[0].to_array();
        let centres = each!(i in [0, 1, 2] => ((corners[0][i] + corners[2][i]) * 0.5).to_array());
        for lane in set_bits(packet.live.into()).map(|lane| lane % LANES) {
            faces.push((Place { block, lane }, each!(i in [0, 1, 2] => centres[i][lane])));
            before.push(boundary);
            boundary ^= own[lane];
            if before.contains(&boundary) {
                let solid = &faces[before.iter().rposition(|&it| it == boundary).unwrap_or(0)..];
                let sum = solid
                    .iter()
                    .fold([0.0; 3], |sum, (_, at)| each!(i in [0, 1, 2] => sum[i] + at[i]));
                let [x, y, z] = sum.map(|sum| sum / solid.len() as f32);
                solid.iter().for_each(|(place, _)| place.set(&mut middles, [x, y, z, 1.0]));
                faces.clear();
                before.clear();
            } else if faces.len() > MOST_FACES {
                return middles;
            }
        }
    }
    middles
}

/// Whether the colours that the `faces` of a packet have of their own, if any, are opaque.
#[inline(always)]
fn are_opaque<S: Simd>(simd: S, group: &Group, index: usize, faces: mask32x16<S>) -> bool {
    let corners = group.vertex.colours.iter().skip(group.packets[index].block as usize).take(4);
    let mut opaque = faces;
    for colours in corners.chain(group.facet.colours.get(index)) {
        opaque &= lanes::load(simd, colours)[3].simd_ge(1.0);
    }
    (opaque | !faces).all_true()
}

/// Marks two faces as buried, unless their boundaries cancelled only by chance.
fn bury(group: &mut Group, faces: [Place; 2]) {
    let [one, other] = faces.map(|Place { block, lane }| {
        [0, 1, 2, 3].map(|corner| group.point(&group.packets[block], corner, lane))
    });
    if one.iter().all(|it| other.contains(it)) && other.iter().all(|it| one.contains(it)) {
        for Place { block, lane } in faces {
            let winding = &mut group.packets[block].winding;
            winding.anticlockwise |= 1 << lane;
            winding.clockwise |= 1 << lane;
        }
    }
}

/// `group` is of quadrilaterals. Each face must look away from the middle of its solid, whichever way
/// its corners turn, and the faces must still close when they are turned alike.
#[simd]
pub(super) fn find<S: Simd>(simd: S, group: &mut Group) -> Option<Solids> {
    let (middles, none) = (middles(simd, group), u32x16::splat(simd, 0));
    let (mut boundary, mut reach) = (none, f32x16::splat(simd, 0.0));
    // The faces that no other solid has met yet, by their boundaries as they turn from outside.
    let mut bare = FxHashMap::with_capacity_and_hasher(middles.len() * LANES, Default::default());
    for (index, middle) in middles.iter().enumerate() {
        let corners = group.quads(simd, &group.points, index);
        let [x, y, z, closes] = lanes::load(simd, middle);
        let (middle, faces) = ([x, y, z], closes.simd_gt(0.0));
        let [a, b, c, d] = each!(at in [0, 1, 2, 3] => {
            let [after, before] = each!(i in [1, 3] => difference(corners[(at + i) % 4], corners[at]));
            let spoke @ [x, y, z] = difference(corners[at], middle);
            reach = faces.select(reach.max(x.abs()).max(y.abs().max(z.abs())), reach);
            dot(cross(after, before), spoke)
        });
        let (least, most) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)));
        let outward = faces & least.simd_ge(0.0) & most.simd_gt(0.0);
        let inward = faces & most.simd_le(0.0) & least.simd_lt(0.0);
        if (faces & !(outward | inward)).any_true() || !are_opaque(simd, group, index, faces) {
            return None;
        }
        let [_, own] = boundaries(corners);
        let turned = outward.select(own, none) - inward.select(own, none);
        boundary += turned;
        let [anticlockwise, clockwise] =
            each!(i in [0, 1] => [outward, inward][i].to_bitmask() as u16);
        group.packets[index].winding = Winding { anticlockwise, clockwise };
        let turned = turned.to_array();
        for lane in set_bits(faces.to_bitmask()).map(|lane| lane % LANES) {
            let face = Place { block: index, lane };
            match bare.remove(&turned[lane].wrapping_neg()) {
                Some(other) => bury(group, [face, other]),
                None => _ = bare.insert(turned[lane], face),
            }
        }
    }
    let closes = boundary.to_array().into_iter().fold(0, u32::wrapping_add) == 0;
    (closes && !middles.is_empty()).then_some(Solids { size: 2.0 * reach.reduce_max() })
}

#[cfg(test)]
mod tests {
    use super::super::{GroupBuilder, Layout, Role};
    use super::*;
    use fearless_simd::dispatch;

    /// The faces of a cube of side 2, anticlockwise from outside.
    fn cube(x: f32) -> Vec<[Point; 4]> {
        let corners = Bounds { min: [x, 0.0, 0.0], max: [x + 2.0, 2.0, 2.0] }.corners();
        [[0, 4, 6, 2], [1, 3, 7, 5], [4, 0, 1, 5], [2, 6, 7, 3], [3, 1, 0, 2], [5, 7, 6, 4]]
            .map(|face| face.map(|corner| corners[corner]))
            .into()
    }

    /// How many faces turn each way, and the size.
    fn found(faces: &[[Point; 4]]) -> Option<([u32; 2], f32)> {
        let mut builder = GroupBuilder::new(Role::Glyphs, Layout::Quads);
        faces.iter().for_each(|&face| _ = builder.add_quad(face));
        let mut group = builder.finish();
        let solids = dispatch!(lanes::level(), simd => find(simd, &mut group))?;
        let count = |bits: fn(Winding) -> u16| {
            group.packets.iter().map(|it| bits(it.winding).count_ones()).sum()
        };
        Some(([count(|it| it.anticlockwise), count(|it| it.clockwise)], solids.size))
    }

    #[test]
    fn closed_surfaces_are_solids_however_their_faces_turn() {
        let cubes = Vec::from_iter((0..50).flat_map(|x| cube(3.0 * x as f32)));
        let reversed = Vec::from_iter(cubes.iter().map(|&[a, b, c, d]| [d, c, b, a]));
        let halved = cubes.iter().flat_map(|&[a, b, c, d]| [[a, b, c, c], [a, c, d, d]]);
        assert_eq!(found(&cubes), Some(([300, 0], 2.0)));
        assert_eq!(found(&reversed), Some(([0, 300], 2.0)));
        assert_eq!(found(&Vec::from_iter(halved)).unwrap().0, [600, 0]);
        assert_eq!(found(&[&cubes[..5], &reversed[5..6]].concat()), Some(([5, 1], 2.0)));
    }

    #[test]
    fn a_face_between_two_solids_turns_both_ways() {
        assert_eq!(found(&[cube(0.0), cube(2.0), cube(4.0)].concat()), Some(([18, 4], 2.0)));
        assert_eq!(found(&[cube(0.0), cube(0.0), cube(1.0)].concat()), Some(([18, 0], 2.0)));
    }

    #[test]
    fn open_and_flat_surfaces_are_not_solids() {
        let cubes = Vec::from_iter((0..4).flat_map(|x| cube(3.0 * x as f32)));
        assert_eq!(found(&cubes[1..23]), Some(([12, 0], 2.0)));
        assert_eq!(found(&cubes[1..11]), None);
        assert_eq!(found(&[cubes[0], cubes[0]]), None);
    }
}
