//! Depth and colour across polygons, as planes over the screen.

use crate::base::ink::{FAINT, pack_inks, refined};
use crate::base::key::{DEPTH_RANGE, level, pack_levels, to_levels};
use crate::base::samples::Pattern;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, Lanes, each, set_bits};
use phigs_scene::traverse::rules::depth::{Ties, sinking};
use phigs_scene::traverse::{CellImage, Painter, Samples};

/// A set of the values in [`Samples`], a bit for each.
pub mod channels {
    pub const COUNT: usize = 12;
    pub const ALL: u16 = (1 << COUNT) - 1;
    pub const RGB: u16 = 0b111;
    pub const OPACITY: u16 = 1 << 3;
    pub const POSITION: u16 = 0b111 << 4;
    pub const NORMAL: u16 = 0b111 << 7;
    pub const FIRST_DATA: usize = 10;
    pub const DATA: u16 = 0b11 << FIRST_DATA;
}

/// One of the twelve values of `samples`, numbered as in [`channels`].
#[inline(always)]
pub fn channel(samples: &Samples, index: usize) -> &Lanes {
    match index {
        0..4 => &samples.colour[index],
        4..7 => &samples.position[index - 4],
        7..10 => &samples.normal[index - 7],
        _ => &samples.data[index % 2],
    }
}

#[inline(always)]
pub fn channel_mut(samples: &mut Samples, index: usize) -> &mut Lanes {
    match index {
        0..4 => &mut samples.colour[index],
        4..7 => &mut samples.position[index - 4],
        7..10 => &mut samples.normal[index - 7],
        _ => &mut samples.data[index % 2],
    }
}

/// Which of sixteen polygons the pixels of a vector are in.
#[derive(Clone, Copy)]
pub enum PolygonLane {
    /// Each is in the polygon of its own lane.
    Each,
    /// All are in the polygon of this lane.
    One(usize),
}

/// A value at an origin, and its change for each pixel in x and in y.
#[derive(Clone, Copy)]
pub struct ScreenPlane<S: Simd>(pub [f32x16<S>; 3]);

impl<S: Simd> ScreenPlane<S> {
    #[inline(always)]
    pub fn at(&self, [x, y]: [f32x16<S>; 2]) -> f32x16<S> {
        self.0[0] + self.0[1] * x + self.0[2] * y
    }

    #[inline(always)]
    pub fn load(simd: S, stored: &[Lanes; 3], polygon: PolygonLane) -> Self {
        Self(each!(i in [0, 1, 2] => match polygon {
            PolygonLane::Each => f32x16::load_array_ref(simd, &stored[i]),
            PolygonLane::One(lane) => f32x16::splat(simd, stored[i][lane % LANES]),
        }))
    }

    #[inline(always)]
    pub fn stored(&self) -> [Lanes; 3] {
        each!(i in [0, 1, 2] => self.0[i].to_array())
    }
}

/// Fits planes to values at the corners of quadrilaterals. A triangle repeats its last corner.
pub struct Fit<S: Simd> {
    /// The weights that give the slopes from the differences along two directions.
    weights: [[f32x16<S>; 2]; 2],
    /// Where the second direction is a side, because the diagonals of a bow tie say too little.
    by_side: mask32x16<S>,
    centre_to_origin: [f32x16<S>; 2],
    origin_to_corner: [f32x16<S>; 2],
}

#[inline(always)]
fn mean<S: Simd>([a, b, c, d]: [f32x16<S>; 4]) -> f32x16<S> {
    ((a + b) + (c + d)) * 0.25
}

impl<S: Simd> Fit<S> {
    /// `origin` is in the coordinates of `x` and `y`.
    #[inline(always)]
    pub fn new(x: [f32x16<S>; 4], y: [f32x16<S>; 4], origin: [f32x16<S>; 2]) -> Self {
        let (x, y) = (
            each!(i in [0, 1, 2, 3] => x[i] - origin[0]),
            each!(i in [0, 1, 2, 3] => y[i] - origin[1]),
        );
        let first = [x[2] - x[0], y[2] - y[0]];
        let (diagonal, side) = ([x[3] - x[1], y[3] - y[1]], [x[1] - x[0], y[1] - y[0]]);
        let [by_diagonal, by_side] = each!(i in [0, 1] => {
            let second = [diagonal, side][i];
            first[0] * second[1] - first[1] * second[0]
        });
        let use_side = (by_side * 0.5).abs().simd_gt(by_diagonal.abs());
        let second = each!(i in [0, 1] => use_side.select(side[i], diagonal[i]));
        let area = use_side.select(by_side, by_diagonal);
        // A polygon with no area to speak of is taken as level.
        let scale = area.abs().simd_gt(1e-6).select(area.recip(), f32x16::splat(area.simd, 0.0));
        Self {
            weights: [
                [second[1] * scale, -first[1] * scale],
                [-second[0] * scale, first[0] * scale],
            ],
            by_side: use_side,
            centre_to_origin: [-mean(x), -mean(y)],
            origin_to_corner: [x[0], y[0]],
        }
    }

    /// The plane that best fits `values`, one for each corner.
    #[inline(always)]
    pub fn plane(&self, values: [f32x16<S>; 4]) -> ScreenPlane<S> {
        let first = values[2] - values[0];
        let second = self.by_side.select(values[1] - values[0], values[3] - values[1]);
        let [dx, dy] =
            each!(axis in [0, 1] => first * self.weights[axis][0] + second * self.weights[axis][1]);
        ScreenPlane([
            mean(values) + dx * self.centre_to_origin[0] + dy * self.centre_to_origin[1],
            dx,
            dy,
        ])
    }

    /// How far the values are from lying in `plane`.
    #[inline(always)]
    pub fn misfit(&self, plane: &ScreenPlane<S>, first_value: f32x16<S>) -> f32x16<S> {
        (plane.at(self.origin_to_corner) - first_value).abs()
    }
}

/// How polygons give way to lines, and to each other.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Allowance {
    /// They are sunk by what their depth changes over this many pixels.
    pub clearance: f32,
    /// In depth units.
    pub ties: Ties,
}

/// The depths of polygons, in depth units.
pub struct Depths<S: Simd> {
    pub plane: ScreenPlane<S>,
    /// The least and greatest depth of each polygon's corners.
    pub range: [f32x16<S>; 2],
    /// How far the corners are from the plane.
    pub misfit: f32x16<S>,
    /// Within this gap of an earlier or later polygon, the later is seen.
    pub tie: i32x16<S>,
}

impl<S: Simd> Depths<S> {
    #[inline(always)]
    pub fn new(fit: &Fit<S>, z: [f32x16<S>; 4], Allowance { clearance, ties }: Allowance) -> Self {
        let plane = fit.plane(z);
        let misfit = fit.misfit(&plane, z[0]);
        let (min, max) = (z[0].min(z[1]).min(z[2].min(z[3])), z[0].max(z[1]).max(z[2].max(z[3])));
        let slope = plane.0[1].abs() + plane.0[2].abs();
        // The limits keep a sliver near its own depths, and within the spare room of a key.
        let sunk = sinking([plane.0[1], plane.0[2]], clearance)
            .min((max - min) * 2.0)
            .min(DEPTH_RANGE / 8.0);
        // Seen edge on, a plane could change by more within a quarter of a pixel than a key has room
        // for. Such a polygon is drawn level, at its mean depth.
        let sound = (slope * (1.0 / 4.0) + misfit).simd_lt(DEPTH_RANGE / 8.0);
        let zero = f32x16::splat(slope.simd, 0.0);
        let [at, dx, dy] =
            each!(i in [0, 1, 2] => sound.select(plane.0[i], [mean(z), zero, zero][i]));
        // Snapping moves a corner, and the pixel there must stay in the plane.
        let snapped = (dx.abs() + dy.abs()) * (1.0 / 256.0);
        Self {
            plane: ScreenPlane([at - sunk, dx, dy]),
            range: [min - sunk - snapped, max - sunk + snapped],
            misfit,
            tie: ties.at_slope([dx, dy]).to_int(),
        }
    }
}

/// What turns interpolated values into a colour.
#[derive(Clone, Copy)]
pub enum PixelShading<'a> {
    /// The values are red, green and blue.
    Opaque,
    /// The values are red, green and blue, and all pixels have this opacity, which is neither
    /// [`FAINT`] nor 255.
    Translucent(u8),
    /// The values are red, green, blue and opacity.
    Fading,
    /// The values are a place in a cell array or pattern.
    Cells { image: &'a CellImage, repeats: bool },
    /// A painter, such as the lighting, is run for each pixel.
    Painter(&'a dyn Painter),
}

impl PixelShading<'_> {
    /// The channels and shading for colours that need no painter, given their least and greatest
    /// opacity.
    #[inline(always)]
    pub fn direct(least: f32, most: f32) -> (u16, Self) {
        match [least, most].map(level) {
            [u8::MAX, _] => (channels::RGB, Self::Opaque),
            [least @ FAINT..u8::MAX, most] if least == most => {
                (channels::RGB, Self::Translucent(least))
            }
            _ => (channels::RGB | channels::OPACITY, Self::Fading),
        }
    }
}

/// The planes of everything but depth, for sixteen polygons.
#[derive(Clone, Default)]
#[repr(align(64))]
pub struct Interpolants {
    /// The [`channels`] that have planes.
    used: u16,
    /// Whether the planes are of values times 1 / w. Across a few pixels that makes no difference.
    perspective: bool,
    /// Whether they are of colours as [`to_levels`] gives them, which spares each pixel that step.
    levels: bool,
    inverse_w: [Lanes; 3],
    planes: [[Lanes; 3]; channels::COUNT],
    samples: Samples,
}

impl Interpolants {
    /// Starts on new polygons. `weights` are their corners' 1 / w.
    #[inline(always)]
    pub fn begin<S: Simd>(
        &mut self,
        used: u16,
        finish: &PixelShading,
        fit: &Fit<S>,
        weights: &[f32x16<S>; 4],
        perspective: bool,
    ) {
        (self.used, self.perspective) = (used, perspective);
        self.levels = matches!(
            finish,
            PixelShading::Opaque | PixelShading::Translucent(_) | PixelShading::Fading
        );
        if perspective {
            self.inverse_w = fit.plane(*weights).stored();
        }
    }

    /// Fits one channel, and returns its misfit.
    #[inline(always)]
    pub fn fit<S: Simd>(
        &mut self,
        index: usize,
        fit: &Fit<S>,
        weights: &[f32x16<S>; 4],
        mut values: [f32x16<S>; 4],
    ) -> f32x16<S> {
        if self.levels {
            values = each!(i in [0, 1, 2, 3] => to_levels(values[i]));
        }
        if self.perspective {
            values = each!(i in [0, 1, 2, 3] => values[i] * weights[i]);
        }
        let plane = fit.plane(values);
        self.planes[index] = plane.stored();
        let misfit = fit.misfit(&plane, values[0]) * if self.levels { 1.0 / 255.0 } else { 1.0 };
        if self.perspective { misfit / weights[0] } else { misfit }
    }

    /// The colours, as 0xAARRGGBB, at `offset` from each polygon's origin.
    #[inline(always)]
    pub fn colours<S: Simd>(
        &mut self,
        polygon: PolygonLane,
        finish: &PixelShading,
        offset: [f32x16<S>; 2],
        depth: f32x16<S>,
    ) -> u32x16<S> {
        match *finish {
            PixelShading::Painter(painter) => {
                painted(depth.simd, self, polygon, painter, offset, depth)
            }
            _ => self.unpainted_colours(polygon, finish, offset),
        }
    }

    /// [`Self::colours`] for shading that needs no painter.
    #[inline(always)]
    pub fn unpainted_colours<S: Simd>(
        &self,
        polygon: PolygonLane,
        finish: &PixelShading,
        offset: [f32x16<S>; 2],
    ) -> u32x16<S> {
        let w = self.w(polygon, offset);
        match *finish {
            PixelShading::Cells { image, repeats } => {
                let place = each!(axis in [0, 1] => self.value(polygon, channels::FIRST_DATA + axis, offset) * w);
                cell_colours(image, repeats, place)
            }
            PixelShading::Fading => {
                let levels = each!(i in [0, 1, 2, 3] => self.value(polygon, i, offset) * w);
                refined(pack_levels(levels), (levels[3] - 0.5) * (1.0 / 255.0))
            }
            PixelShading::Translucent(opacity) => self.plain_colours(polygon, offset, opacity),
            PixelShading::Opaque | PixelShading::Painter(_) => {
                self.plain_colours(polygon, offset, u8::MAX)
            }
        }
    }

    /// Whether the colour may jump within one of the `live` pixels at `offset`. It does not if their
    /// corners are in the same cell or band.
    #[inline(always)]
    pub fn may_step<S: Simd>(
        &self,
        polygon: PolygonLane,
        finish: &PixelShading,
        offset: [f32x16<S>; 2],
        live: mask32x16<S>,
    ) -> bool {
        let painter = match *finish {
            PixelShading::Cells { .. } => None,
            PixelShading::Painter(painter) if painter.has_steps() => Some(painter),
            _ => return false,
        };
        let [a, b, c, d] = each!(corner in [0, 1, 2, 3] => {
            let reach = [-Pattern::SPREAD.reach, Pattern::SPREAD.reach];
            let at = [offset[0] + reach[corner % 2], offset[1] + reach[corner / 2]];
            let w = self.w(polygon, at);
            each!(axis in [0, 1] => self.value(polygon, channels::FIRST_DATA + axis, at) * w)
        });
        let [least, most] = [
            each!(i in [0, 1] => a[i].min(b[i]).min(c[i].min(d[i]))),
            each!(i in [0, 1] => a[i].max(b[i]).max(c[i].max(d[i]))),
        ];
        let stepping = match painter {
            Some(painter) => {
                let [least, most] =
                    each!(end in [0, 1] => each!(i in [0, 1] => [least, most][end][i].to_array()));
                mask32x16::from_bitmask(offset[0].simd, painter.steps_between(&least, &most).into())
            }
            None => {
                least[0].floor().simd_ne(most[0].floor())
                    | least[1].floor().simd_ne(most[1].floor())
            }
        };
        (stepping & live).any_true()
    }

    /// One channel, before it is multiplied by [`Self::w`].
    #[inline(always)]
    fn value<S: Simd>(
        &self,
        polygon: PolygonLane,
        index: usize,
        offset: [f32x16<S>; 2],
    ) -> f32x16<S> {
        ScreenPlane::load(offset[0].simd, &self.planes[index], polygon).at(offset)
    }

    #[inline(always)]
    fn w<S: Simd>(&self, polygon: PolygonLane, offset: [f32x16<S>; 2]) -> f32x16<S> {
        let simd = offset[0].simd;
        match self.perspective {
            true => ScreenPlane::load(simd, &self.inverse_w, polygon).at(offset).recip(),
            false => f32x16::splat(simd, 1.0),
        }
    }

    /// [`Self::colours`] when only red, green and blue vary.
    #[inline(always)]
    pub fn plain_colours<S: Simd>(
        &self,
        polygon: PolygonLane,
        offset: [f32x16<S>; 2],
        opacity: u8,
    ) -> u32x16<S> {
        let simd = offset[0].simd;
        let mut rgb = each!(i in [0, 1, 2] => self.value(polygon, i, offset));
        if self.perspective {
            let w = self.w(polygon, offset);
            rgb = each!(i in [0, 1, 2] => rgb[i] * w);
        }
        pack_levels([rgb[0], rgb[1], rgb[2], f32x16::splat(simd, opacity.into())])
    }
}

#[simd]
fn painted<S: Simd>(
    simd: S,
    values: &mut Interpolants,
    polygon: PolygonLane,
    painter: &dyn Painter,
    offset: [f32x16<S>; 2],
    depth: f32x16<S>,
) -> u32x16<S> {
    let w = values.w(polygon, offset);
    values.samples.colour[3] = [1.0; LANES];
    for index in set_bits(values.used.into()) {
        *channel_mut(&mut values.samples, index) =
            (values.value(polygon, index, offset) * w).to_array();
    }
    let samples = &mut values.samples;
    samples.depth = (depth * (1.0 / DEPTH_RANGE) + 0.5).to_array();
    painter.paint(samples);
    pack_inks(each!(i in [0, 1, 2, 3] => f32x16::load_array_ref(simd, &samples.colour[i])))
}

/// The nearest cells of `image`, as 0xAARRGGBB.
#[inline(always)]
fn cell_colours<S: Simd>(image: &CellImage, repeats: bool, place: [f32x16<S>; 2]) -> u32x16<S> {
    let simd = place[0].simd;
    let [column, row] = each!(axis in [0, 1] => {
        let count = [image.columns, image.rows][axis] as f32;
        let mut cell = place[axis].floor();
        if repeats {
            cell -= ((cell + 0.5) / count).floor() * count;
        }
        cell.max(0.0).min(count - 1.0).to_int::<i32x16<S>>().cast_unsigned()
    });
    let Some(last) = image.cells.len().checked_sub(1) else { return u32x16::splat(simd, 0) };
    let places = (row * image.columns + column).min(last as u32).to_array();
    let cells = each!(i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => {
        u32::from_le_bytes(image.cells[places[i] as usize])
    });
    // Red and blue change places.
    let cells = u32x16::load_array(simd, cells);
    let plain = cells & 0xff00_ff00 | (cells & 0xff) << 16 | cells >> 16 & 0xff;
    refined(plain, (cells >> 24).cast_signed().to_float::<f32x16<S>>() * (1.0 / 255.0))
}
