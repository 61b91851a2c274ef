//! The kernels that walk along sixteen segments, a column of each at a time.

use super::segments::{Gradient, Segments, graded_tag};
use super::stroke::Wide;
use crate::base::grid::STRIDE;
use crate::base::samples::{Pattern, SAMPLES, change_to};
use crate::pixels::fragments::{FragmentWriter, Tag};
use crate::pixels::region::Region;
use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::each;
use phigs_scene::traverse::rules::depth::flank;

/// A lower limit for divisors, so that a point divides like a very short segment. It is less than the
/// 1/256 of a pixel that any other snapped segment spans.
const LEAST_LENGTH: f32 = 1e-3;

/// What bounds in pixels are widened by, so that rounding cannot lose a pixel that is on them.
const SLACK: f32 = 0.01;

/// The columns of pixels, across u, that each lane visits.
#[derive(Clone, Copy)]
pub struct Steps<S: Simd> {
    pub first: f32x16<S>,
    pub last: f32x16<S>,
    pub stride: f32,
}

/// An upper limit that ends a lane's loop at once.
#[inline(always)]
pub fn never<S: Simd>(like: f32x16<S>) -> f32x16<S> {
    f32x16::splat(like.simd, f32::NAN)
}

/// The window's lower and upper limits, each for u and v.
#[inline(always)]
fn window<S: Simd>(region: &Region, segments: &Segments<S>) -> [[f32x16<S>; 2]; 2] {
    let (min, max) = (region.window.min, region.window.max);
    [
        segments.turned([min[0] as f32, min[1] as f32]),
        segments.turned([max[0] as f32, max[1] as f32]),
    ]
}

/// The first and last columns in which each segment may meet the window.
#[inline(always)]
pub fn columns<S: Simd>(
    region: &Region,
    segments: &Segments<S>,
    wide: Option<Wide>,
) -> [f32x16<S>; 2] {
    let radius = Wide::reach(wide);
    let Segments { u, v, du, dv, .. } = *segments;
    let [min, max] = window(region, segments);
    // The small terms are far below the step of snapped coordinates. They only make a level segment
    // slope a very little, which spares a division by zero.
    let run = (du + 1e-4) / (dv + 1e-7);
    // A column cuts a line in at most the square root of 2 times its width.
    let reach = radius * 1.5 + SLACK;
    let (enters, leaves) = ((min[1] - reach - v) * run, (max[1] + reach - v) * run);
    let (from, to) = (enters.min(leaves).max(0.0), enters.max(leaves).min(du));
    // A thin line has the columns of its ends, and a wide one those whose samples it reaches.
    let beyond = match wide {
        Some(Wide { antialiased: true, .. }) => radius + Pattern::SPREAD.reach - (0.5 - SLACK),
        Some(_) => radius - (0.5 - SLACK),
        None => 0.0,
    };
    let first = (u + from - radius - 1.0).max(u - beyond).floor().max(min[0]);
    let last = (u + to + radius + 1.0).min(u + du + beyond).floor().min(max[0] - 1.0);
    [first, from.simd_le(to).select(last, never(first))]
}

/// Chooses the kernel for the width and colours. A thin line is not `wide`.
#[simd]
pub fn walk<S: Simd>(
    _: S,
    region: &mut Region,
    wide: Option<Wide>,
    segments: &Segments<S>,
    steps: Steps<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
) {
    match (wide, gradient) {
        (None, _) => walk_thin::<S, false>(region, segments, steps, colour, gradient),
        (Some(wide), _) if wide.antialiased => {
            walk_wide::<S, true>(region, segments, steps, wide, colour, gradient)
        }
        (Some(wide), _) => walk_wide::<S, false>(region, segments, steps, wide, colour, gradient),
    }
}

/// Draws one pixel in each column. Those of both ends are included, so corners are closed.
#[inline(always)]
pub fn walk_thin<S: Simd, const PLAIN: bool>(
    region: &mut Region,
    segments: &Segments<S>,
    steps: Steps<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
) {
    let Segments { u, v, z, du, dv, dz, .. } = *segments;
    let [[_, v_min], [_, v_max]] = window(region, segments);
    let [u_stride, v_stride] = segments.turned([1.0, STRIDE as f32]);
    let (origin, start, per_column) =
        (region.frame_origin(), u - 0.5, du.max(LEAST_LENGTH).recip());
    let mut tag = Tag::new(segments.order, colour);
    let (mut column, mut writer) = (steps.first, FragmentWriter::<PLAIN>::open(region));
    loop {
        let live = column.simd_le(steps.last);
        if !live.any_true() {
            return writer.close(region);
        }
        let share = (column - start).max(0.0).min(du) * per_column;
        let row = (v + dv * share).floor();
        if let Some(gradient) = gradient {
            tag = graded_tag(u.simd, gradient, segments, share);
        }
        let address = column * u_stride + origin + row * v_stride;
        writer.push(
            region,
            live & row.simd_ge(v_min) & row.simd_lt(v_max),
            address.to_int(),
            z + dz * share,
            &tag,
        );
        column += steps.stride;
    }
}

/// The samples that are within a radius of segments.
struct Capsules<S: Simd> {
    /// Each segment's direction and its normal, in u and v.
    axes: [[f32x16<S>; 2]; 2],
    /// How far each sample is from its pixel's centre, along the segment and across it.
    offsets: [[f32x16<S>; 2]; SAMPLES],
    length: f32x16<S>,
}

impl<S: Simd> Capsules<S> {
    #[inline(always)]
    fn new(&Segments { du, dv, steep, .. }: &Segments<S>) -> Self {
        let length = (du * du + dv * dv).sqrt();
        // A point has no direction of its own, and any will do.
        let per_length = length.max(LEAST_LENGTH).recip();
        let (along, across) = (du.max(LEAST_LENGTH) * per_length, dv * per_length);
        let axes = [[along, across], [-across, along]];
        let on_screen = each!(i in [0, 1] => each!(axis in [0, 1] => steep.select(axes[i][1 - axis], axes[i][axis])));
        let offsets = each!(sample in [0, 1, 2, 3, 4, 5, 6, 7] => each!(i in [0, 1] => change_to(sample, on_screen[i])));
        Self { axes, offsets, length }
    }

    /// A bit for each sample within `radius`, in the pixels at `u` and `v` from the first ends.
    #[inline(always)]
    fn covered(&self, [u, v]: [f32x16<S>; 2], radius: f32) -> u32x16<S> {
        let [along, across] = each!(i in [0, 1] => u * self.axes[i][0] + v * self.axes[i][1]);
        let mut covered = i32x16::splat(u.simd, 0);
        for [forward, sideways] in self.offsets.iter().rev() {
            let (along, across) = (along + *forward, across + *sideways);
            let beyond = along - along.max(0.0).min(self.length);
            // A true lane is -1.
            covered = covered + covered
                - (beyond * beyond + across * across).simd_lt(radius * radius).to_vector();
        }
        covered.cast_unsigned()
    }
}

/// Draws every pixel whose centre is within the radius, or if it is `SMOOTH` every such sample. That
/// gives round ends and joins. All the samples of a pixel have one depth.
#[inline(always)]
fn walk_wide<S: Simd, const SMOOTH: bool>(
    region: &mut Region,
    segments: &Segments<S>,
    steps: Steps<S>,
    wide: Wide,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
) {
    /// Off the grid of snapped coordinates, so no pixel's centre is exactly on a flank.
    const CENTRE: f32 = 0.5 + 1.0 / 512.0;
    let Segments { u, v, z, du, dv, dz, .. } = *segments;
    let [[_, v_min], [_, v_max]] = window(region, segments);
    let [u_stride, v_stride] = segments.turned([1.0, STRIDE as f32]);
    let (origin, slope) = (region.frame_origin(), dv / du.max(LEAST_LENGTH));
    let (radius, rise) = (wide.radius, wide.rise(z, dz));
    let (reach, per_length) =
        ((slope * slope + 1.0).sqrt() * radius, (du * du + dv * dv).max(1e-6).recip());
    let capsules = if SMOOTH { Some(Capsules::new(segments)) } else { None };
    let reach = if SMOOTH { reach + (slope.abs() + 1.0) * Pattern::SPREAD.reach } else { reach };
    let (start, per_column) = (u - 0.5, du.max(LEAST_LENGTH).recip());
    let mut tag = Tag::new(segments.order, colour);
    let mut column = steps.first;
    while column.simd_le(steps.last).any_true() {
        let along = column + CENTRE - u;
        let middle = v - CENTRE + slope * along.max(0.0).min(du);
        // The middle has exactly the depth of a thin line, so lines of all widths tie there.
        let within = (column - start).max(0.0).min(du);
        let depth = z + dz * (within * per_column) + rise * flank(column - start - within);
        let mut row = (middle - reach).ceil().max(v_min);
        let last_row =
            column.simd_le(steps.last).select((middle + reach).min(v_max - 1.0), never(row));
        let mut writer = FragmentWriter::<false>::open(region);
        while row.simd_le(last_row).any_true() {
            let across = row + CENTRE - v;
            let share = ((along * du + across * dv) * per_length).max(0.0).min(1.0);
            let (off_u, off_v) = (along - share * du, across - share * dv);
            if let Some(gradient) = gradient {
                tag = graded_tag(u.simd, gradient, segments, share);
            }
            let (inside, tag) = match &capsules {
                Some(capsules) => {
                    let samples = capsules.covered([along, across], radius);
                    (samples.simd_ne(0), tag.covering(samples))
                }
                None => ((off_u * off_u + off_v * off_v).simd_lt(radius * radius), tag),
            };
            let covered = row.simd_le(last_row) & inside;
            let address: i32x16<S> = (column * u_stride + origin + row * v_stride).to_int();
            writer.push(region, covered, address, depth + rise * flank(row - middle), &tag);
            row += 1.0;
        }
        writer.close(region);
        column += steps.stride;
    }
}
