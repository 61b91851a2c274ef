//! Cell arrays and patterns.

use super::space::Space;
use super::{Job, Projector};
use crate::traverse::rules::clipping::is_within;
use crate::traverse::shade::Shader;
use crate::traverse::{
    CellImage, Instance, Look, Member, Paint, Painter, Samples, ShapeSink, Vertex,
};
use nalgebra::Vector3;
use phigs_geometry::lanes::LANES;
use phigs_geometry::outline::polygon_normal;
use phigs_geometry::{Matrix, Point, exact, is_finite};
use phigs_host::memory;
use phigs_model::{CellArray, Colour, ColourArray, Colours, Rgba, Table, paper::WhitePaper};
use std::array::from_fn;
use std::sync::Arc;

impl Projector {
    pub(super) fn cell_array(
        &mut self,
        job: &Job,
        member: &Member,
        array: &CellArray,
        sink: &mut dyn ShapeSink,
    ) {
        let look = job.instance.look;
        let size = [array.cells.columns as f32, array.cells.rows as f32];
        let device_space;
        let (space, [p, q, r]) = if look.cell_array_alignment == 0 || look.is_shadow {
            (&job.space, array.corners)
        } else {
            let Some(corners) = aligned(job, array, size) else { return };
            device_space = Space::new(Matrix::identity(), &look.viewing);
            (&device_space, corners)
        };
        // Where the sides are parallel to the axes, this order of operations is exact.
        let opposite = from_fn(|i| if q[i] == p[i] { r[i] } else { q[i] + (r[i] - p[i]) });
        let corners = [(p, [0.0; 2]), (q, [size[0], 0.0]), (opposite, size), (r, [0.0, size[1]])]
            .map(|(at, data)| Vertex { data, ..Vertex::new(at, [1.0; 4]) });
        if corners.iter().all(|corner| is_finite(&corner.at))
            && !array.cells.colours.is_empty()
            && self.clipper.polygon(space, &corners, &[4]).is_some()
        {
            let cells = || image(job.instance, &array.cells, None);
            let paint =
                cell_paint(job.instance.cell_image(member, cells), false, job.unlit.as_ref());
            self.fill(space, &corners, &[4], true, &paint, sink);
        }
    }
}

/// The corners on the device of a cell array that has one pixel for each cell. Its rows and
/// columns run the way that they otherwise would.
fn aligned(job: &Job, array: &CellArray, size: [f32; 2]) -> Option<[Point; 3]> {
    let ([p, q, r], alignment) = (array.corners, job.instance.look.cell_array_alignment);
    let at = job.space.unclipped(p).filter(|_| is_within(&job.space.own_planes, p))?;
    let [[x0, x1], [y0, y1]] =
        [(0, q, alignment >> 2), (1, r, alignment)].map(|(axis, far, code)| {
            let backwards = job.space.unclipped(far).is_some_and(|far| far[axis] < at[axis]);
            // Normal, then left or bottom, centre, and right or top.
            let before = [f32::from(backwards), 0.0, 0.5, 1.0][code as usize & 3];
            let low = (at[axis] - before * size[axis]).round();
            if backwards { [low + size[axis], low] } else { [low, low + size[axis]] }
        });
    Some([[x0, y0, at[2]], [x1, y0, at[2]], [x0, y1, at[2]]])
}

fn image(
    instance: &Instance,
    array: &ColourArray,
    white_paper: Option<WhitePaper>,
) -> Arc<CellImage> {
    let realise = |colour| {
        let rgba = instance.look.realise(colour, instance.tables);
        let rgba = white_paper.map_or(rgba, |paper| paper.fill(rgba));
        rgba.map(|component| (component * 255.0 + 0.5) as u8)
    };
    let (colours, mut cells) = (&array.colours, Vec::new());
    memory::reserve(&mut cells, colours.len());
    if let Colours::Indices(indices) = colours {
        // A large array seldom has many different indices, and looking one up is slow.
        let mut recent = [None; 256];
        cells.extend(indices.iter().map(|&index| match &mut recent[usize::from(index as u8)] {
            Some((known, cell)) if *known == index => *cell,
            slot => slot.insert((index, realise(Colour::Index(index)))).1,
        }));
    } else {
        cells.extend((0..colours.len()).filter_map(|index| colours.get(index)).map(realise));
    }
    Arc::new(CellImage { columns: array.columns, rows: array.rows, cells })
}

/// The image of the pattern last used, which the areas that follow are likely to share.
#[derive(Default)]
pub struct LastPattern(Option<(PatternKey, Arc<CellImage>)>);

struct PatternKey {
    pattern: Arc<ColourArray>,
    colours: Table<Colour>,
    overrides: (Option<Rgba>, f32, Option<WhitePaper>),
}

impl LastPattern {
    /// An index with no entry acts as index 1.
    pub fn image(&mut self, instance: &Instance, index: i32) -> Arc<CellImage> {
        let (pattern, colours) =
            (instance.tables.patterns.get_or(index, 1), &instance.tables.colours);
        let overrides =
            (instance.look.forced_colour, instance.look.opacity, instance.tables.white_paper);
        self.0.take_if(|(key, _)| {
            !(Arc::ptr_eq(&key.pattern, pattern)
                && key.colours.is_same(colours)
                && key.overrides == overrides)
        });
        let (_, image) = self.0.get_or_insert_with(|| {
            let key = PatternKey { pattern: pattern.clone(), colours: colours.clone(), overrides };
            (key, image(instance, pattern, instance.tables.white_paper))
        });
        image.clone()
    }
}

/// Gives each corner its place among a pattern's cells. The pattern's box lies in the area's
/// plane, with its last row at the reference point.
pub fn map_pattern(look: &Look, points: &[Point], image: &CellImage, corners: &mut [Vertex]) {
    /// In radians. It allows for the rounding of points that an assembly has moved.
    const PARALLEL: f64 = 5e-3;
    let normal = polygon_normal(points).try_normalize(0.0).unwrap_or(Vector3::z());
    // Rounding chooses its side, so it is turned towards a direction that few areas contain.
    let normal = normal * normal.dot(&Vector3::new(4.1, 2.3, 1.0)).signum();
    let in_plane = |vectors: [Vector3<f64>; 2]| {
        let [across, up] = vectors.map(|vector| {
            (vector - normal * normal.dot(&vector)).try_normalize(PARALLEL * vector.norm())
        });
        across.zip(up).filter(|(across, up)| across.cross(up).norm() > PARALLEL)
    };
    // The standard leaves the box open for an area that stands on edge to the reference vectors.
    let (across, up) = in_plane(look.pattern_reference.vectors.map(exact)).unwrap_or_else(|| {
        let across = Vector3::z().cross(&normal).try_normalize(PARALLEL).unwrap_or(Vector3::x());
        (across, normal.cross(&across))
    });
    let [width, height] = look.pattern_size.map(|side| f64::from(side.abs()));
    let (area, origin) = (normal.dot(&across.cross(&up)), exact(look.pattern_reference.point));
    let measures = [up.cross(&normal) / (area * width), across.cross(&normal) / (area * height)];
    for (axis, cells) in [image.columns, image.rows].into_iter().enumerate() {
        let boxes = |at: Point| measures[axis].dot(&(exact(at) - origin));
        // Whole boxes make no difference, and would use up the precision.
        let whole = boxes(points[0]).floor();
        for (corner, &at) in corners.iter_mut().zip(points) {
            corner.data[axis] = ((boxes(at) - whole) * f64::from(cells)) as f32;
        }
    }
}

pub fn cell_paint(image: Arc<CellImage>, repeats: bool, shader: Option<&Arc<Shader>>) -> Paint {
    match shader.cloned() {
        Some(shader) => Paint::Computed(Arc::new(ShadedCells { image, repeats, shader })),
        None => Paint::Cells { image, repeats },
    }
}

/// Cells that are lit or depth cued.
struct ShadedCells {
    image: Arc<CellImage>,
    repeats: bool,
    shader: Arc<Shader>,
}

impl Painter for ShadedCells {
    fn has_steps(&self) -> bool {
        true
    }

    fn paint(&self, samples: &mut Samples) {
        for lane in 0..LANES {
            let cell = self.image.cell_at(from_fn(|axis| samples.data[axis][lane]), self.repeats);
            for (row, component) in samples.colour.iter_mut().zip(cell) {
                row[lane] = f32::from(component) / 255.0;
            }
        }
        self.shader.paint(samples);
    }
}
