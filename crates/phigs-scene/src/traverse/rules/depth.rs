//! Which of two things at a pixel is seen: the nearer, or the later if they tie.
//!
//! Depths run from 0 at the back of the device's [range](crate::traverse::DepthRange) to 1 at its
//! front. Areas tie when rounding could account for the gap between them, which [`Ties`] measures.
//! Lines are wider than their geometry, so two allowances keep them out of a surface that they lie
//! on: every area [sinks](sinking) alike, and the [flanks](flank) of every line rise alike. Neither
//! depends on a width, so they change no tie between two areas or between two lines. A marker is
//! flat, and [rises](marker_rise) as a whole.

use crate::traverse::exact::ExactMatrix;
use crate::traverse::project::marker_size;
use crate::traverse::{Instance, Look, Member, Viewing};
use phigs_geometry::lanes::Real;
use phigs_geometry::{Bounds, Matrix, homogeneous};
use phigs_model::{Pen, Sizes};
use std::cell::LazyCell;

/// The step of the rasteriser's depths.
pub const STEP: f32 = 1.0 / (1 << 23) as f32;

/// The tie of an ordinary view. It covers the rounding of two transformations and plane fits.
pub const USUAL_TIE: f32 = 12.0 * STEP;

/// Where the view volume is far deeper than it is wide, only the last sum's rounding counts.
const LEAST_TIE: f32 = 2.0 * STEP;

/// The limit of a tie. Coordinates that would need more are a pixel or so apart themselves.
pub const WIDEST_TIE: f32 = 32_767.0 * STEP;

/// The unit of the depth shift attributes, which suits a depth buffer of sixteen bits.
const SHIFT_UNIT: f32 = 1.0 / 65_536.0;

/// The rasteriser's depth has room for half the range beyond each end, and this leaves some over.
pub const MOST_SHIFT: f32 = 0.25;

/// Keeps a shadow clear of the rounding in its receiver's depth.
const SHADOW_SHIFT: f32 = 2.0 * SHIFT_UNIT;

/// The slope of the steepest surface that lines and markers rise clear of: 63 degrees to the screen.
const STEEPEST: f32 = 2.0;

/// How far, in pixels, a thin line's pixel can be from the line: half a diagonal, rounded up.
pub const THIN_CLEARANCE: f32 = 0.75;
/// The same for a sample of that pixel, in a smooth picture.
pub const SAMPLED_CLEARANCE: f32 = 15.0 / 16.0;

/// The gap in depth within which an area counts as lying in the plane of another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ties {
    pub sloping: f32,
    /// For an area that has one depth all over. It is 0 if such depths [are exact](is_square).
    pub level: f32,
}

impl Ties {
    /// For what lies in the box that `bounds` gives, in the coordinates that `to_device` takes.
    #[inline]
    pub fn new(viewing: &Viewing, to_device: &Matrix, bounds: impl FnOnce() -> Bounds) -> Self {
        let [x, y, z, w] = to_device.data.0[3];
        let is_near = x.abs() + y.abs() <= 2.0 * viewing.depths.side * w && z.abs() <= 2.0 * w;
        let (depths, bounds) = (&viewing.depths, LazyCell::new(bounds));
        let remote = if is_near { 0.0 } else { remote_rounding(viewing, to_device, &bounds) };
        let usual = depths.tie.unwrap_or_else(|| depths.tie_at(nearest(to_device, &bounds)));
        let sloping = (usual + remote).min(WIDEST_TIE);
        Self { sloping, level: if is_square(to_device) { 0.0 } else { sloping } }
    }

    pub fn of(instance: &Instance, member: &Member) -> Self {
        let bounds = || instance.batch.content(member).bounds();
        Self::new(&instance.look.viewing, &instance.to_device(), bounds)
    }

    /// That of an area whose depth changes by so much for each pixel in x and in y.
    #[inline(always)]
    pub fn at_slope<T: Real>(&self, [dx, dy]: [T; 2]) -> T {
        let slopes = dx.constant(0.0).less(dx.magnitude() + dy.magnitude());
        T::choose(slopes, dx.constant(self.sloping), dx.constant(self.level))
    }
}

/// The greatest depth in a box, which is that of the front if the box reaches behind the eye.
fn nearest(to_device: &Matrix, bounds: &Bounds) -> f32 {
    let corners = bounds.corners().map(|corner| homogeneous(to_device, corner));
    corners.into_iter().map(|[.., z, w]| if w > 0.0 { z / w } else { 1.0 }).fold(0.0, f32::max)
}

/// What rounding can do to depths because coordinates are large beside what is in view, as they
/// are far from the origin. It is a power of two, so that neighbours mostly agree on it.
fn remote_rounding(viewing: &Viewing, to_device: &Matrix, bounds: &Bounds) -> f32 {
    /// Terms of up to this many depth ranges are allowed for in [`USUAL_TIE`].
    const USUAL_TERMS: f32 = 4.0;
    /// What is lost across the screen becomes depth on a slope, and this one is 72 degrees.
    const SLOPE: f32 = 3.0;
    // The least coordinates and the greatest w, since a tie that is too wide shows what is hidden.
    let least = [0, 1, 2].map(|axis| bounds.min[axis].max(-bounds.max[axis]).max(0.0));
    let (sizes, [.., z, w]) = (to_device.abs(), homogeneous(to_device, bounds.centre()));
    let [across, up, along, divisor] = homogeneous(&sizes, least);
    let spread = homogeneous(&sizes, bounds.size())[3] - sizes[(3, 3)];
    let (depth, farthest) = ((z / w).clamp(0.0, 1.0), w + 0.5 * spread);
    let per_pixel = viewing.depths.of_width(depth).min(1.0) / viewing.depths.side;
    let terms =
        |slope: f32| (along + divisor * depth + slope * (across + up) * per_pixel) / farthest;
    let lost = f32::EPSILON * terms(SLOPE);
    if terms(1.0) > USUAL_TERMS { lost.log2().ceil().exp2() } else { 0.0 }
}

/// Whether depth follows one axis alone, so that all that is level across it has exactly one depth.
#[inline]
pub fn is_square(to_device: &Matrix) -> bool {
    let moves = |axis: usize| to_device[(2, axis)] != 0.0 || to_device[(3, axis)] != 0.0;
    u8::from(moves(0)) + u8::from(moves(1)) + u8::from(moves(2)) <= 1
}

/// How a view's depths compare with its pixels.
#[derive(Clone, Copy, Debug)]
pub struct Depths {
    /// How much depth changes over a pixel on a surface at 45 degrees to the screen, at the back of
    /// the range and at its front. The first is negative if that is beyond the vanishing point.
    per_pixel: [f32; 2],
    /// The longer side of the device, in pixels.
    side: f32,
    /// That of sloping areas near the origin, unless it [depends on their depth](Self::tie_at).
    tie: Option<f32>,
}

impl Depths {
    pub fn new(world_to_device: &ExactMatrix, size: [u32; 2]) -> Self {
        let [x, z, w] = [0, 2, 3].map(|row| world_to_device.fixed_view::<1, 3>(row, 0));
        let is_parallel = w.norm() == 0.0;
        let across = if is_parallel { x.norm() } else { x.cross(&w).norm() / w.norm() };
        let sign = if z.dot(&(z - w)) < 0.0 { -1.0 } else { 1.0 };
        let per_pixel = [sign * z.norm() / across, (z - w).norm() / across];
        let per_pixel = per_pixel.map(|ratio| if ratio.is_finite() { ratio as f32 } else { 0.0 });
        let is_even = is_parallel || per_pixel[0] >= USUAL_TIE;
        let tie = is_even.then(|| per_pixel[0].clamp(LEAST_TIE, USUAL_TIE));
        Self { per_pixel, side: size[0].max(size[1]) as f32, tie }
    }

    /// In a deep perspective view nearly everything is close to depth 0, where floats round least.
    fn tie_at(&self, depth: f32) -> f32 {
        /// What is lost across the screen, in pixels, with room for a steep slope.
        const ACROSS: f32 = 1.0 / 8.0;
        let lost = ACROSS * at_depth(self.per_pixel, depth);
        lost.max(USUAL_TIE * depth).clamp(LEAST_TIE, USUAL_TIE)
    }

    /// The gap in depth that is as long as the device is wide, at `depth`.
    pub fn of_width(&self, depth: f32) -> f32 {
        at_depth(self.per_pixel, depth).abs() * self.side
    }
}

/// How far all that `pen` draws is moved towards the viewer.
pub fn shift(look: &Look, pen: Pen) -> f32 {
    let asked = look.viewing.device.depths.stretched(asked_shift(look, pen));
    asked.clamp(-MOST_SHIFT, MOST_SHIFT) + if look.is_shadow { SHADOW_SHIFT } else { 0.0 }
}

/// What the attributes ask of that, in normalized projection coordinates.
pub fn asked_shift(look: &Look, pen: Pen) -> f32 {
    let for_edges = if pen == Pen::Edge { look.edge_depth_shift as f32 } else { 0.0 };
    (look.depth_shift as f32 + for_edges) * SHIFT_UNIT
}

/// How many pixels beside a line on an area the area must stay behind it.
pub fn clearance(look: &Look) -> f32 {
    if look.is_shadow { 0.0 } else { THIN_CLEARANCE }
}

/// How far an area is sunk, given the change of its depth for each pixel in x and in y. A level one
/// does not move, and so ties exactly with all that is level with it.
#[inline(always)]
pub fn sinking<T: Real>([dx, dy]: [T; 2], clearance: f32) -> T {
    (dx.magnitude() + dy.magnitude()) * dx.constant(clearance)
}

/// How far a place that is `offset` pixels from the middle of a line is beyond a thin one.
#[inline(always)]
pub fn flank<T: Real>(offset: T) -> T {
    /// Half a pixel, and the hair by which wide lines are sampled off the centres of pixels.
    const THIN: f32 = 0.5 + 1.0 / 128.0;
    let (beyond, none) = (offset.magnitude() - offset.constant(THIN), offset.constant(0.0));
    T::choose(none.less(beyond), beyond, none)
}

/// How far a line rises for each pixel of its [`flank`], at the back of the range and at its
/// front.
pub fn rise(look: &Look, width: f32) -> [f32; 2] {
    /// What a line may rise over its width. With a shift, it uses up the rasteriser's spare room.
    const MOST: f32 = 1.0 / 8.0;
    let [back, front] = look.viewing.depths.per_pixel;
    let slope = STEEPEST.min(MOST / (width * back.abs().max(front)));
    [slope * back, slope * front]
}

/// How far a whole marker rises, at the back of the range and at its front. It is enough for one of
/// the nominal size. Larger ones rise no more, so that they still tie with each other. In a
/// [square](is_square) view none does, so that what is flat on the screen ties exactly.
pub fn marker_rise(look: &Look, is_square: bool) -> [f32; 2] {
    let nominal = look.viewing.device.nominal;
    let size = marker_size(look).min(Sizes::of_markers(nominal).nominal);
    if !look.depth_tested || size <= nominal || is_square {
        return [0.0; 2];
    }
    rise(look, size).map(|rise| rise * 0.5 * size)
}

/// The value at `depth` of something that is given at the back of the range and at its front.
#[inline(always)]
pub fn at_depth<T: Real>([back, front]: [f32; 2], depth: T) -> T {
    depth * depth.constant(front - back) + depth.constant(back)
}

/// Whether the flanks of a level line rise too. They do not in a [square](is_square) view, nor in
/// text and markers, so that what is flat on the screen ties exactly.
#[inline]
pub fn level_rises(pen: Pen, is_square: bool) -> bool {
    !is_square && !matches!(pen, Pen::Text | Pen::Marker)
}
