//! What is left of primitives on the device: clipped, dashed, hatched and coloured.

use super::Member;
use phigs_geometry::lanes::{self, Lanes};
use phigs_geometry::outline::Crossing;
use phigs_geometry::text::Glyph;
use phigs_geometry::{Point, Point2, Vector};
use phigs_model::{Pen, Rgba};
use std::sync::Arc;

/// Everything after `inverse_w` is linear in world space: interpolate it times `inverse_w` on the
/// device, and divide by the interpolated `inverse_w`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    /// Pixels from the lower left corner, and depth, in which larger is nearer.
    pub at: Point,
    pub inverse_w: f32,
    pub colour: Rgba,
    /// In world coordinates. Like `normal`, it matters only to [`Paint::Computed`].
    pub position: Point,
    pub normal: Vector,
    /// Values for data mapping, or the place in [`Paint::Cells`].
    pub data: Point2,
}

impl Vertex {
    #[inline]
    pub fn new(at: Point, colour: Rgba) -> Self {
        Self { at, inverse_w: 1.0, colour, ..Self::default() }
    }

    /// Its colour, position, normal and data.
    #[inline]
    pub fn carried(&self) -> [f32; 12] {
        let Self {
            colour: [r, g, b, a], position: [x, y, z], normal: [i, j, k], data: [u, v], ..
        } = *self;
        [r, g, b, a, x, y, z, i, j, k, u, v]
    }

    /// The vertex at the origin that has these [`Self::carried`] values.
    #[inline]
    pub fn carrying([r, g, b, a, x, y, z, i, j, k, u, v]: [f32; 12]) -> Self {
        let (position, normal, data) = ([x, y, z], [i, j, k], [u, v]);
        Self { position, normal, data, ..Self::new([0.0; 3], [r, g, b, a]) }
    }

    /// The vertex at a place on the outline of the polygon with these `corners`.
    #[inline(always)]
    pub fn on(corners: &[Self], Crossing { from, to, share }: Crossing) -> Self {
        let start = &corners[from as usize];
        if from == to { *start } else { start.towards(&corners[to as usize], share) }
    }

    /// The vertex at `share` of the way to `other`, as measured on the device.
    #[inline(always)]
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        #[inline(always)]
        fn mix<const N: usize>(mut from: [f32; N], to: [f32; N], share: f32) -> [f32; N] {
            for index in 0..N {
                from[index] = lanes::mix(from[index], to[index], share);
            }
            from
        }
        let inverse_w = lanes::mix(self.inverse_w, other.inverse_w, share);
        let share_in_world = lanes::share_in_world([self.inverse_w, other.inverse_w], share);
        Self {
            at: mix(self.at, other.at, share),
            inverse_w,
            colour: mix(self.colour, other.colour, share_in_world),
            position: mix(self.position, other.position, share_in_world),
            normal: mix(self.normal, other.normal, share_in_world),
            data: mix(self.data, other.data, share_in_world),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// An unbroken line through two or more vertices, with round ends and joins. Its colour runs
    /// from each vertex's to the next's. It is `width` pixels wide, and never less than one.
    Line { vertices: &'a [Vertex], width: f32 },
    /// Discs of this diameter in pixels, and never less than one pixel.
    Dots { vertices: &'a [Vertex], size: f32 },
    /// Contours that end at `ends`, filled by the odd-even rule. Unless it is `convex`, and so a
    /// fan of triangles, all that its vertices carry is taken to lie in one plane.
    Polygon { vertices: &'a [Vertex], ends: &'a [u32], convex: bool, paint: &'a Paint },
    /// Characters of one text, in their order. They may reach past the sides of the view, and whoever
    /// draws them keeps to those. One that needs any other clipping is a `Polygon`.
    Letters(&'a [Letter]),
    /// Draws nothing. It comes before the shapes of a text, which is picked anywhere in its box: these
    /// are the lower left, lower right and upper left corners.
    TextBox([Point; 3]),
}

/// A whole character on the device.
#[derive(Clone, Copy)]
pub struct Letter {
    pub character: char,
    pub glyph: &'static Glyph,
    /// The corners of [`Glyph::frame`], anticlockwise from the lower left.
    pub frame: [Point; 4],
    pub colour: Rgba,
}

#[derive(Clone)]
pub enum Paint {
    Flat(Rgba),
    /// The vertices' colours, interpolated.
    Smooth,
    /// A cell array or pattern. Vertex data count cells, from the outer corner of the first.
    Cells {
        image: Arc<CellImage>,
        repeats: bool,
    },
    /// A colour worked out for each pixel.
    Computed(Arc<dyn Painter>),
}

/// Colours of eight bits a component, row after row.
#[derive(Debug, PartialEq)]
pub struct CellImage {
    pub columns: u32,
    pub rows: u32,
    pub cells: Vec<[u8; 4]>,
}

impl CellImage {
    /// The cell at a vertex's data. Beyond the sides, the image repeats or its last cells go on.
    #[inline]
    pub fn cell_at(&self, [across, down]: Point2, repeats: bool) -> [u8; 4] {
        let index = |place: f32, count: u32| {
            let (cell, count) = (place.floor() as i64, i64::from(count));
            (if repeats { cell.rem_euclid(count) } else { cell.clamp(0, count - 1) }) as usize
        };
        self.cells[index(down, self.rows) * self.columns as usize + index(across, self.columns)]
    }
}

/// What [`Vertex`] carries, at sixteen places. Lanes that are not in use may hold anything.
#[derive(Clone, Copy, Debug, Default)]
pub struct Samples {
    pub depth: Lanes,
    pub colour: [Lanes; 4],
    pub position: [Lanes; 3],
    /// Of any length, and out of the side that is seen.
    pub normal: [Lanes; 3],
    pub data: [Lanes; 2],
}

impl Samples {
    /// Gives one lane a depth and a vertex's [`Vertex::carried`] values.
    #[inline]
    pub fn set(&mut self, lane: usize, depth: f32, carried: [f32; 12]) {
        self.depth[lane] = depth;
        let Self { colour, position, normal, data, .. } = self;
        let rows = colour.iter_mut().chain(position).chain(normal).chain(data);
        rows.zip(carried).for_each(|(row, value)| row[lane] = value);
    }
}

pub trait Painter: Send + Sync {
    /// Replaces each sample's colour with the one that goes to the picture.
    fn paint(&self, samples: &mut Samples);

    /// Whether its colours jump as the samples' data change.
    fn has_steps(&self) -> bool {
        false
    }

    /// A bit for each lane in which they may jump, between the `least` data and the `most`.
    fn steps_between(&self, _least: &[Lanes; 2], _most: &[Lanes; 2]) -> u16 {
        u16::MAX
    }

    /// Cuts a triangle into its bands of mapped data, and gives each with its corners painted. It
    /// says whether it could: within a band, colour must change only gradually.
    fn cut_into_bands(&self, _triangle: &[Vertex; 3], _emit: &mut dyn FnMut(&[Vertex])) -> bool {
        false
    }

    /// Whether the colours at the corners of this triangle's bands are enough to draw them.
    fn is_linear_in_bands(&self, _triangle: &[Vertex; 3]) -> bool {
        false
    }
}

/// Takes the shapes of a primitive, each with the pen that it belongs to. The outline of a hollow
/// area and the lines of a hatch belong to `Pen::Interior`.
pub trait ShapeSink {
    /// Says whose shapes come next.
    fn begin(&mut self, _member: &Member) {}

    /// Whether the shapes become pixels.
    fn has_pixels(&self) -> bool {
        false
    }

    fn draw(&mut self, pen: Pen, shape: Shape);
}

impl<F: FnMut(Pen, Shape)> ShapeSink for F {
    fn draw(&mut self, pen: Pen, shape: Shape) {
        self(pen, shape);
    }
}
