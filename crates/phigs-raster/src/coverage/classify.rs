//! Fits planes to sixteen quadrilaterals, and sends each to the kernel for its size.

use super::edges::{Edge, pixel_limits};
use super::large::draw_large;
use super::quads::{QuadBuffers, QuadInk, Quads};
use super::small::{MEDIUM, QuadOutline, SMALL, draw_medium, draw_small};
use super::small_samples::draw_small_samples;
use super::vertices::{Vertices, snap};
use crate::base::key::DEPTH_RANGE;
use crate::pixels::planes::{Depths, Fit};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{each, set_bits};
use phigs_scene::traverse::rules::depth::USUAL_TIE;

/// A quadrilateral whose depths are farther than this from one plane is drawn as two triangles. Two
/// that err in opposite directions then still count as coplanar.
const DEPTH_MISFIT: f32 = USUAL_TIE * DEPTH_RANGE / 2.0;
/// The same for colour: half of one of its 256 levels, which rounding would lose anyway.
const COLOUR_MISFIT: f32 = 0.5 / 255.0;
/// Across a few pixels, an error of three levels cannot be seen.
const SMALL_COLOUR_MISFIT: f32 = 3.0 / 255.0;

/// Which of a quadrilateral's corners are drawn.
#[derive(Clone, Copy)]
pub enum QuadPart<S: Simd> {
    Whole,
    /// The first or second triangle. The masked lanes are cut from corner 1 and the rest from 0.
    Half(usize, mask32x16<S>),
}

impl<S: Simd> QuadPart<S> {
    #[inline(always)]
    pub fn of(self, [a, b, c, d]: [f32x16<S>; 4]) -> [f32x16<S>; 4] {
        let Self::Half(half, turned) = self else { return [a, b, c, d] };
        let [a, b, c, d] =
            [turned.select(b, a), turned.select(c, b), turned.select(d, c), turned.select(a, d)];
        if half == 0 { [a, b, c, c] } else { [a, c, d, d] }
    }
}

/// Draws the live lanes, whose corners are within the margin of their brush.
#[inline(always)]
pub fn draw_quads<S: Simd>(
    region: &mut Region,
    buffers: &mut QuadBuffers,
    quads: &Quads<S>,
    live: mask32x16<S>,
) {
    let simd = quads.order.simd;
    let bent = draw_part(simd, region, buffers, quads, QuadPart::Whole, live);
    if bent != 0 {
        draw_bent(simd, region, buffers, quads, bent);
    }
}

/// Draws as two triangles each of the `lanes`, whose values do not lie in one plane.
#[simd]
fn draw_bent<S: Simd>(
    simd: S,
    region: &mut Region,
    buffers: &mut QuadBuffers,
    quads: &Quads<S>,
    lanes: u64,
) {
    let turned = !Diagonals::of(quads.corners).inside[0];
    let mut left = lanes;
    while left != 0 {
        let mut now = if quads.in_turn { left & left.wrapping_neg() } else { left };
        left ^= now;
        if quads.in_turn {
            now = draw_part(
                simd,
                region,
                buffers,
                quads,
                QuadPart::Whole,
                mask32x16::from_bitmask(simd, now),
            );
        }
        for half in 0..if now == 0 { 0 } else { 2 } {
            draw_part(
                simd,
                region,
                buffers,
                quads,
                QuadPart::Half(half, turned),
                mask32x16::from_bitmask(simd, now),
            );
        }
    }
}

/// Twice the area of the triangle at each corner, which is positive if it turns anticlockwise.
#[inline(always)]
fn turns<S: Simd>(corners: &[Vertices<S>; 4]) -> [f32x16<S>; 4] {
    each!(i in [0, 1, 2, 3] => {
        let [before, at, after] = [&corners[(i + 3) % 4], &corners[i], &corners[(i + 1) % 4]];
        (at.x - before.x) * (after.y - at.y) - (at.y - before.y) * (after.x - at.x)
    })
}

/// The lanes whose corners all turn with their `sign`, by more than snapping them could undo.
#[inline(always)]
pub fn surely_turn<S: Simd>(corners: &[Vertices<S>; 4], sign: f32x16<S>) -> mask32x16<S> {
    let [a, b, c, d] = turns(corners);
    let [one, other] = each!(i in [0, 1] => {
        (corners[i].x - corners[i + 2].x).abs() + (corners[i].y - corners[i + 2].y).abs()
    });
    let [a, b, c, d] = [a * sign, b * sign, c * sign, d * sign];
    a.min(b).min(c.min(d)).simd_ge(0.0) & (a + b + c + d).simd_gt((one + other) * (1.0 / 64.0))
}

pub struct Diagonals<S: Simd> {
    /// Whether the diagonals from corners 0 and 1 lie inside. Neither does in a bow tie.
    pub inside: [mask32x16<S>; 2],
}

impl<S: Simd> Diagonals<S> {
    #[inline(always)]
    pub fn of(corners: &[Vertices<S>; 4]) -> Self {
        let turns = turns(corners);
        Self { inside: [(turns[1] * turns[3]).simd_ge(0.0), (turns[0] * turns[2]).simd_ge(0.0)] }
    }
}

#[inline(always)]
fn fits<S: Simd>(size: [f32x16<S>; 2], most: [f32; 2]) -> mask32x16<S> {
    size[0].simd_le(most[0]) & size[1].simd_le(most[1])
}

/// Draws one part of each live lane. It gives back, undrawn, the lanes that have to be drawn in
/// halves.
#[simd]
fn draw_part<S: Simd>(
    simd: S,
    region: &mut Region,
    buffers: &mut QuadBuffers,
    quads: &Quads<S>,
    part: QuadPart<S>,
    live: mask32x16<S>,
) -> u64 {
    let given = quads.corners;
    let x = part.of(each!(i in [0, 1, 2, 3] => given[i].x));
    let y = part.of(each!(i in [0, 1, 2, 3] => given[i].y));
    // From here on, the centres of pixels have whole coordinates.
    let snapped = each!(axis in [0, 1] => each!(i in [0, 1, 2, 3] => snap([x, y][axis][i], -0.5)));
    let limits = each!(axis in [0, 1] => {
        let [a, b, c, d] = snapped[axis];
        pixel_limits(region, [a.min(b).min(c.min(d)), a.max(b).max(c.max(d))])
    });
    let [min, max] = each!(end in [0, 1] => [limits[0][end], limits[1][end]]);
    let from = each!(axis in [0, 1] => min[axis].max(region.window.min[axis] as f32));
    let to = each!(axis in [0, 1] => max[axis].min(region.window.max[axis] as f32));
    let live = live & from[0].simd_lt(to[0]) & from[1].simd_lt(to[1]);
    if !live.any_true() {
        return 0;
    }
    let size = each!(axis in [0, 1] => max[axis] - min[axis]);
    let small = fits(size, SMALL) & mask32x16::splat(simd, !quads.in_turn);

    // Planes are fitted to the corners as they were before snapping, so coplanar polygons stay so.
    let fit = Fit::new(x, y, [min[0] + 0.5, min[1] + 0.5]);
    let depths =
        Depths::new(&fit, part.of(each!(i in [0, 1, 2, 3] => given[i].z)), quads.allowance);
    // A small polygon's pixels are kept within its depths. Its samples are not, so their plane must not
    // stray far.
    let stray = if region.multisampled { 0.25 } else { f32::INFINITY };
    let strays = depths.misfit.simd_gt((depths.range[1] - depths.range[0]) * stray);
    let mut bent = (!small | strays)
        & depths.misfit.simd_gt(DEPTH_MISFIT)
        & mask32x16::splat(simd, region.depth_tested);
    if let QuadInk::Varying(carried) = &quads.ink {
        // Weights of one leave the values of small polygons as they are, whatever lanes they share.
        let perspective = (live & !small).any_true();
        let weights = part.of(
            each!(i in [0, 1, 2, 3] => small.select(f32x16::splat(simd, 1.0), given[i].inverse_w)),
        );
        buffers.values.begin(carried.channels, &carried.finish, &fit, &weights, perspective);
        let mut misfit = f32x16::splat(simd, 0.0);
        for index in set_bits(carried.channels.into()) {
            misfit = misfit.max(buffers.values.fit(
                index,
                &fit,
                &weights,
                part.of(carried.values(simd, index)),
            ));
        }
        let allowed = small
            .select(f32x16::splat(simd, SMALL_COLOUR_MISFIT), f32x16::splat(simd, COLOUR_MISFIT));
        bent |= misfit.simd_gt(allowed);
    }
    let mut bent_lanes = 0;
    if matches!(part, QuadPart::Whole) && (bent & live).any_true() {
        let Diagonals { inside } = Diagonals::of(given);
        bent_lanes = (bent & live & (inside[0] | inside[1] | small)).to_bitmask();
        if quads.in_turn && bent_lanes != 0 {
            return live.to_bitmask();
        }
        if bent_lanes == live.to_bitmask() {
            return bent_lanes;
        }
    }
    let live = live & !mask32x16::from_bitmask(simd, bent_lanes);

    let [x, y] = snapped;
    let edges = each!(i in [0, 1, 2, 3] => Edge::<f32x16<S>>::between([x[i], y[i]], [x[(i + 1) % 4], y[(i + 1) % 4]]));
    let has_third = (live & y[2].simd_ne(y[3])).any_true();
    let outline = QuadOutline { edges, has_third, origin: min, from, to, depths };
    if (live & small).any_true() {
        match region.multisampled {
            true => {
                draw_small_samples(simd, region, &mut buffers.values, quads, &outline, live & small)
            }
            false => draw_small(region, &mut buffers.values, quads, &outline, live & small),
        }
    }
    let mut large = live & !small;
    if let QuadInk::Flat(colour) = quads.ink
        && !quads.in_turn
        && !region.multisampled
    {
        let medium = large & fits(size, MEDIUM) & (colour >> 24).simd_eq(255);
        if medium.any_true() {
            draw_medium(simd, region, &outline, [quads.order, colour], medium);
            large &= !medium;
        }
    }
    if large.any_true() {
        draw_large(region, buffers, quads, &outline, (size[0], y), large);
    }
    bent_lanes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coverage::deferred::draw_deferred;
    use crate::pixels::planes::PixelShading;
    use crate::testing::*;
    use fearless_simd::{Level, dispatch, u32x16};

    /// Draws level, white quadrilaterals, one in each lane.
    fn draw(level: Level, shapes: &[[[f32; 2]; 4]; 16]) -> Region {
        let (mut region, mut buffers) = (blank_region(), QuadBuffers::default());
        dispatch!(level, simd => {
            let corners = [0, 1, 2, 3].map(|corner| {
                let [x, y] = [0, 1].map(|axis| f32x16::load_array(simd, shapes.map(|shape| shape[corner][axis])));
                Vertices { x, y, z: f32x16::splat(simd, 0.0), inverse_w: f32x16::splat(simd, 1.0) }
            });
            let (ink, order) = (QuadInk::Flat(u32x16::splat(simd, !0)), u32x16::splat(simd, region.order));
            let quads = Quads { corners: &corners, ink, order, allowance: Default::default(), in_turn: false, is_mesh: false };
            draw_quads(&mut region, &mut buffers, &quads, mask32x16::splat(simd, true));
            draw_deferred(simd, &mut region, &mut buffers.wide, PixelShading::Opaque);
        });
        region
    }

    #[test]
    fn quadrilaterals_of_every_size_and_shape_cover_the_centres_inside_them() {
        for (seed, side) in (0..).zip([6, 8, 30, 34, 90, 300]) {
            let mut random = Random(seed);
            let shapes = [(); 16].map(|()| random.points::<4>(side));
            let surely = pixels_where(|x, y| {
                shapes.iter().any(|shape| is_inside([x, y], shape) == Some(true))
            });
            let possibly = pixels_where(|x, y| {
                shapes.iter().any(|shape| is_inside([x, y], shape) != Some(false))
            });
            assert!(surely.len() > 20);
            for_each_level(|level| {
                let drawn = drawn_pixels(&mut draw(level, &shapes));
                assert!(surely.is_subset(&drawn) && drawn.is_subset(&possibly), "side {side}");
            });
        }
    }
}
