//! Line segments and dots, sixteen at a time.

use super::vertices::{Vertices, snap};
use crate::base::grid::STRIDE;
use crate::base::ink::pack_inks;
use crate::base::key::DEPTH_RANGE;
use crate::base::queue::LaneQueue;
use crate::pixels::fragments::{FragmentWriter, Tag};
use crate::pixels::region::{FRAGMENT_BATCH, Region};
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, iota, set_bits};
use phigs_scene::traverse::rules::depth::flank;

/// A segment of more columns would keep the other lanes waiting, so it is given all sixteen to
/// itself. Sixteen of this length just fit a plain [`FragmentWriter`].
const LONG: f32 = 32.0;

/// A lower limit for divisors, so that a point divides like a very short segment. It is less than the
/// 1/256 of a pixel that any other snapped segment spans.
const LEAST_LENGTH: f32 = 1e-3;

/// What bounds in pixels are widened by, so that rounding cannot lose a pixel that is on them.
const SLACK: f32 = 0.01;

const _: () = assert!(LONG as usize * LANES <= FRAGMENT_BATCH);

/// Queued segments: x, y and z of two ends, an order and a colour.
pub type SegmentQueue = LaneQueue<8, { 256 + LANES }>;

/// How the segments of a group are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrokeStyle {
    /// In pixels.
    pub width: f32,
    /// Whether to cover exactly what lies within half the width, even of a thin line.
    pub exact: bool,
    /// How far, in depth units, a wide line rises for each pixel of its flank, at the back of the
    /// view volume and at its front. It keeps the line out of a surface that it lies on.
    pub rise: [f32; 2],
    /// Whether a level line rises too.
    pub level_rises: bool,
    /// Whether each segment is finished before the next begins. Where parts of one primitive tie,
    /// the last to be drawn is seen, so those of different colours must be drawn in their order.
    pub in_turn: bool,
    /// The view's clipping limits in x and in y.
    pub limits: [Limits; 2],
}

/// What lies on the clipping limits is visible, so a point within `outer` is moved within `inner`,
/// the view's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub outer: [f32; 2],
    pub inner: [f32; 2],
}

/// What the kernel for wide lines needs of a [`StrokeStyle`].
#[derive(Clone, Copy, PartialEq)]
pub struct Wide {
    radius: f32,
    rise: [f32; 2],
    level_rises: bool,
}

impl Wide {
    /// The radius, which is 0 for a thin line.
    #[inline(always)]
    pub fn reach(wide: Option<Self>) -> f32 {
        wide.map_or(0.0, |wide| wide.radius)
    }

    /// The rise of segments that start at depth `z` and go on by `dz`.
    #[inline(always)]
    fn rise<S: Simd>(&self, z: f32x16<S>, dz: f32x16<S>) -> f32x16<S> {
        let ([back, front], none) = (self.rise, f32x16::splat(z.simd, 0.0));
        let share = (z * (1.0 / DEPTH_RANGE) + 0.5).max(0.0).min(1.0);
        let rises = dz.simd_ne(0.0) | mask32x16::splat(z.simd, self.level_rises);
        rises.select(share * (front - back) + back, none)
    }
}

impl StrokeStyle {
    #[inline(always)]
    pub fn is_thin(&self) -> bool {
        self.width <= 1.0 && !self.exact
    }

    /// It is `None` if the line is thin: one pixel in each column.
    #[inline(always)]
    pub fn wide(&self) -> Option<Wide> {
        let Self { width, rise, level_rises, .. } = *self;
        (!self.is_thin()).then_some(Wide { radius: width / 2.0, rise, level_rises })
    }

    /// The most that any pixel of a line is raised, in depth units.
    #[inline(always)]
    pub fn most_risen(&self) -> f32 {
        // A pixel at a round end may be a radius away along the line, and two across it.
        if self.is_thin() { 0.0 } else { self.rise[0].max(self.rise[1]) * 1.5 * self.width }
    }

    /// [`Self::place`], with the depths.
    #[inline(always)]
    pub fn end<S: Simd>(&self, region: &Region, vertices: &Vertices<S>) -> [f32x16<S>; 3] {
        let [x, y] = self.place(region, vertices);
        [x, y, vertices.z]
    }

    /// Where vertices are drawn: within the view's pixels if they are visible, jittered and
    /// snapped.
    #[inline(always)]
    pub fn place<S: Simd>(&self, region: &Region, vertices: &Vertices<S>) -> [f32x16<S>; 2] {
        each!(axis in [0, 1] => {
            let (at, Limits { outer, inner }) = ([vertices.x, vertices.y][axis], self.limits[axis]);
            let visible = at.simd_ge(outer[0]) & at.simd_le(outer[1]);
            snap(visible.select(at.max(inner[0]).min(inner[1]), at), region.jitter[axis])
        })
    }
}

#[derive(Clone, Copy)]
pub enum LineInk<S: Simd> {
    /// 0xAARRGGBB.
    Flat(u32x16<S>),
    /// The colours of the two ends.
    Graded([[f32x16<S>; 4]; 2]),
}

/// Segments that advance along u, which is y in the steep lanes and x in the others.
#[derive(Clone, Copy)]
struct Segments<S: Simd> {
    u: f32x16<S>,
    v: f32x16<S>,
    z: f32x16<S>,
    /// Never negative.
    du: f32x16<S>,
    dv: f32x16<S>,
    dz: f32x16<S>,
    steep: mask32x16<S>,
    /// The lanes that start from their second end.
    reversed: mask32x16<S>,
    order: u32x16<S>,
}

#[inline(always)]
fn lane<S: Simd, V: SimdBase<S, Element: Copy>>(simd: S, values: V, lane: usize) -> V {
    V::splat(simd, values.as_slice()[lane])
}

impl<S: Simd> Segments<S> {
    #[inline(always)]
    fn new([x0, y0, z0]: [f32x16<S>; 3], [x1, y1, z1]: [f32x16<S>; 3], order: u32x16<S>) -> Self {
        let steep = (y1 - y0).abs().simd_gt((x1 - x0).abs());
        let (u0, u1) = (steep.select(y0, x0), steep.select(y1, x1));
        let (v0, v1) = (steep.select(x0, y0), steep.select(x1, y1));
        let reversed = u1.simd_lt(u0);
        Self {
            u: u0.min(u1),
            v: reversed.select(v1, v0),
            z: reversed.select(z1, z0),
            du: (u1 - u0).abs(),
            dv: reversed.select(v0 - v1, v1 - v0),
            dz: reversed.select(z0 - z1, z1 - z0),
            steep,
            reversed,
            order,
        }
    }

    /// One of the segments in every lane.
    #[inline(always)]
    fn only(&self, index: usize) -> Self {
        let simd = self.u.simd;
        let [u, v, z, du, dv, dz] = each!(i in [0, 1, 2, 3, 4, 5] => {
            lane(simd, [self.u, self.v, self.z, self.du, self.dv, self.dz][i], index)
        });
        let steep = mask32x16::splat(simd, self.steep.test(index));
        let reversed = mask32x16::splat(simd, self.reversed.test(index));
        Self { u, v, z, du, dv, dz, steep, reversed, order: lane(simd, self.order, index) }
    }

    /// A pair for x and y, as a pair for u and v.
    #[inline(always)]
    fn turned(&self, [x, y]: [f32; 2]) -> [f32x16<S>; 2] {
        let (x, y) = (f32x16::splat(self.u.simd, x), f32x16::splat(self.u.simd, y));
        [self.steep.select(y, x), self.steep.select(x, y)]
    }
}

/// The colours along segments.
#[derive(Clone, Copy)]
struct Gradient<S: Simd> {
    colours: [[f32x16<S>; 4]; 2],
    inverse_w: [f32x16<S>; 2],
}

impl<S: Simd> Gradient<S> {
    #[inline(always)]
    fn only(&self, index: usize) -> Self {
        let simd = self.inverse_w[0].simd;
        Self {
            colours: each!(end in [0, 1] => each!(i in [0, 1, 2, 3] => lane(simd, self.colours[end][i], index))),
            inverse_w: each!(end in [0, 1] => lane(simd, self.inverse_w[end], index)),
        }
    }
}

/// The order and the perspective-correct colour at `share` of the way along each segment on the
/// screen.
#[simd]
fn graded_tag<S: Simd>(
    _: S,
    gradient: &Gradient<S>,
    segments: &Segments<S>,
    share: f32x16<S>,
) -> Tag<S> {
    let share = segments.reversed.select(-share + 1.0, share);
    let weight = share * gradient.inverse_w[1];
    let share = weight / (weight + (-share + 1.0) * gradient.inverse_w[0]);
    let [from, to] = &gradient.colours;
    Tag::new(
        segments.order,
        pack_inks(each!(i in [0, 1, 2, 3] => from[i] + (to[i] - from[i]) * share)),
    )
}

/// Draws the live segments without queueing them.
#[simd]
pub fn draw_segments<S: Simd>(
    simd: S,
    region: &mut Region,
    stroke: &StrokeStyle,
    ends: [&Vertices<S>; 2],
    ink: &LineInk<S>,
    order: u32x16<S>,
    live: mask32x16<S>,
) {
    let [from, to] = each!(end in [0, 1] => stroke.end(region, ends[end]));
    let segments = Segments::new(from, to, order);
    let (colour, gradient) = match *ink {
        LineInk::Flat(colour) => (colour, None),
        LineInk::Graded(colours) => {
            (order, Some(Gradient { colours, inverse_w: [ends[0].inverse_w, ends[1].inverse_w] }))
        }
    };
    if stroke.in_turn {
        let ([first, last], wide) =
            (columns(region, &segments, Wide::reach(stroke.wide())), stroke.wide());
        let lanes = (live & first.simd_le(last)).to_bitmask();
        return walk_each(simd, region, wide, &segments, colour, gradient.as_ref(), lanes);
    }
    walk_all(region, stroke.wide(), &segments, colour, gradient.as_ref(), live);
}

/// Walks the short segments side by side, and then the long ones one at a time.
#[inline(always)]
fn walk_all<S: Simd>(
    region: &mut Region,
    wide: Option<Wide>,
    segments: &Segments<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
    live: mask32x16<S>,
) {
    let [first, last] = columns(region, segments, Wide::reach(wide));
    let live = live & first.simd_le(last);
    let long = live & (last - first).simd_ge(LONG);
    let steps = Steps { first, last: (live & !long).select(last, never(first)), stride: 1.0 };
    match wide {
        None if gradient.is_none() && (colour >> 24).simd_eq(255).all_true() => {
            walk_thin::<S, true>(region, segments, steps, colour, None)
        }
        _ => walk(colour.simd, region, wide, segments, steps, colour, gradient),
    }
    if long.any_true() {
        walk_each(colour.simd, region, wide, segments, colour, gradient, long.to_bitmask());
    }
}

/// Draws queued segments, which are opaque and already placed.
#[simd]
pub fn draw_queued_segments<S: Simd>(
    simd: S,
    region: &mut Region,
    queue: &mut SegmentQueue,
    wide: Option<Wide>,
) {
    for start in (0..queue.length).step_by(LANES) {
        let [from, to] = each!(end in [0, 1] => each!(i in [0, 1, 2] => f32x16::from_bits(queue.get(simd, 3 * end + i, start))));
        let (segments, colour) = (
            Segments::new(from, to, queue.get(simd, 6, start)),
            queue.get(simd, 7, start) | 0xff00_0000,
        );
        walk_all(region, wide, &segments, colour, None, queue.live(simd, start));
    }
    region.note_segments(simd, std::mem::take(&mut queue.length));
}

/// Gives each of `lanes` a whole vector in turn.
#[simd]
fn walk_each<S: Simd>(
    simd: S,
    region: &mut Region,
    wide: Option<Wide>,
    segments: &Segments<S>,
    colour: u32x16<S>,
    gradient: Option<&Gradient<S>>,
    lanes: u64,
) {
    let [first, last] = columns(region, segments, Wide::reach(wide));
    for index in set_bits(lanes) {
        let (first, last) = (lane(simd, first, index) + iota(simd), lane(simd, last, index));
        let (steps, colour) =
            (Steps { first, last, stride: LANES as f32 }, lane(simd, colour, index));
        let segment = segments.only(index);
        match gradient {
            Some(gradient) => {
                walk(simd, region, wide, &segment, steps, colour, Some(&gradient.only(index)))
            }
            None if wide.is_none() && colour[0] >> 24 == 255 => {
                walk_thin::<S, true>(region, &segment, steps, colour, None)
            }
            None => walk(simd, region, wide, &segment, steps, colour, None),
        }
    }
}

/// The pixels that hold sixteen points, and which of them are within `reach` of the window.
#[inline(always)]
pub fn pixels_of<S: Simd>(
    region: &Region,
    stroke: &StrokeStyle,
    at: &Vertices<S>,
    reach: i32,
) -> ([f32x16<S>; 2], mask32x16<S>) {
    let (placed, window) = (stroke.place(region, at), region.window);
    let pixels = each!(axis in [0, 1] => placed[axis].floor());
    let [across, up] = each!(axis in [0, 1] => {
        pixels[axis].simd_ge((window.min[axis] - reach) as f32) & pixels[axis].simd_lt((window.max[axis] + reach) as f32)
    });
    (pixels, across & up)
}

/// The columns of pixels, across u, that each lane visits.
#[derive(Clone, Copy)]
struct Steps<S: Simd> {
    first: f32x16<S>,
    last: f32x16<S>,
    stride: f32,
}

/// An upper limit that ends a lane's loop at once.
#[inline(always)]
fn never<S: Simd>(like: f32x16<S>) -> f32x16<S> {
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
fn columns<S: Simd>(region: &Region, segments: &Segments<S>, radius: f32) -> [f32x16<S>; 2] {
    let Segments { u, v, du, dv, .. } = *segments;
    let [min, max] = window(region, segments);
    // The small terms are far below the step of snapped coordinates. They only make a level segment
    // slope a very little, which spares a division by zero.
    let run = (du + 1e-4) / (dv + 1e-7);
    // A column cuts a line in at most the square root of 2 times its width.
    let reach = radius * 1.5 + SLACK;
    let (enters, leaves) = ((min[1] - reach - v) * run, (max[1] + reach - v) * run);
    let (from, to) = (enters.min(leaves).max(0.0), enters.max(leaves).min(du));
    // A thin line has the columns of its ends, and a wide one those whose centres it reaches.
    let beyond = if radius > 0.0 { radius - (0.5 - SLACK) } else { 0.0 };
    let first = (u + from - radius - 1.0).max(u - beyond).floor().max(min[0]);
    let last = (u + to + radius + 1.0).min(u + du + beyond).floor().min(max[0] - 1.0);
    [first, from.simd_le(to).select(last, never(first))]
}

/// Chooses the kernel for the width and colours. A thin line is not `wide`.
#[simd]
fn walk<S: Simd>(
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
        (Some(wide), _) => walk_wide(region, segments, steps, wide, colour, gradient),
    }
}

/// Draws one pixel in each column. Those of both ends are included, so corners are closed.
#[inline(always)]
fn walk_thin<S: Simd, const PLAIN: bool>(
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

/// Draws every pixel whose centre is within `radius`, which gives round ends and joins.
#[inline(always)]
fn walk_wide<S: Simd>(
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
            let covered =
                row.simd_le(last_row) & (off_u * off_u + off_v * off_v).simd_lt(radius * radius);
            if let Some(gradient) = gradient {
                tag = graded_tag(u.simd, gradient, segments, share);
            }
            let address: i32x16<S> = (column * u_stride + origin + row * v_stride).to_int();
            writer.push(region, covered, address, depth + rise * flank(row - middle), &tag);
            row += 1.0;
        }
        writer.close(region);
        column += steps.stride;
    }
}
