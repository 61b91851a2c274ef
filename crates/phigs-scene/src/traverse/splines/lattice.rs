//! The grid of parameters at which a surface is evaluated.
//!
//! Every line of it runs right across the surface, so cells meet corner to corner and there can be
//! no crack between spans.

use super::criteria::{Demand, MAX_CELLS};
use super::vertices::Vertices;
use nalgebra::Vector3;
use phigs_geometry::spline::{Division, Station, Surface};
use phigs_geometry::{Point, exact};
use phigs_model::{SplineSurface, Topology};

/// The most cells along one parameter, before [`MAX_CELLS`] is applied.
const MAX_SIDE: usize = 2048;

/// The chords of one parameter are measured at this many values of the other, or more.
const LEAST_PROBES: usize = 8;

pub struct Lattice {
    divisions: [Division; 2],
    /// Each with its span. A crease has two, with a cell of no width between them.
    pub stations: [Vec<(Station, usize)>; 2],
}

impl Lattice {
    /// The lattice that meets `demand`, and its vertices, row after row.
    pub fn new<'a>(surface: &'a SplineSurface, demand: &Demand) -> (Self, Vertices<'a>) {
        let mut vertices = Vertices::of(surface);
        let splines: Vec<Surface> = vertices.splines().copied().collect();
        let mut divisions = [0, 1].map(|axis| {
            let knots = splines.iter().map(|spline| spline.knots[axis]);
            Division::new(surface.shape.basis[axis].domain(), knots)
        });
        for axis in 0..2 {
            let (shape, probes) = (&splines[0], probes(&divisions[1 - axis]));
            let rows: Vec<_> = probes.into_iter().map(|fixed| shape.row(axis, fixed)).collect();
            let criterion = demand.on_surface(axis, splines.len() > 1);
            let limit = MAX_SIDE.min(MAX_CELLS / divisions[1 - axis].steps.len());
            divisions[axis].refine(criterion, limit, |start, end| {
                let weights = Division::samples(start, end).map(|at| shape.knots[axis].weights(at));
                let chords = rows
                    .iter()
                    .map(|row| Division::measure(weights.each_ref().map(|at| row.point(at))));
                chords.fold([0.0; 2], |a, b| [b[0].max(a[0]), b[1].max(a[1])])
            });
        }
        let mut lattice = Self { divisions, stations: Default::default() };
        let is_limited = lattice.limit();
        lattice.evaluate(&mut vertices);
        if !is_limited && lattice.untwist(&vertices, demand.share()) {
            lattice.limit();
            lattice.evaluate(&mut vertices);
        }
        (lattice, vertices)
    }

    /// Coarsens both parameters alike until there are few enough cells. Says whether it had to.
    fn limit(&mut self) -> bool {
        let cells = |divisions: &[Division; 2]| divisions[0].total() * divisions[1].total();
        let allowed = MAX_CELLS.max(self.divisions[0].steps.len() * self.divisions[1].steps.len());
        let is_over = cells(&self.divisions) > allowed;
        while cells(&self.divisions) > allowed {
            let factor = (allowed as f64 / cells(&self.divisions) as f64).sqrt();
            for steps in self.divisions.iter_mut().flat_map(|division| &mut division.steps) {
                *steps = ((*steps as f64 * factor) as usize).max(1);
            }
        }
        is_over
    }

    fn evaluate(&mut self, vertices: &mut Vertices) {
        for axis in 0..2 {
            let across = probes(&self.divisions[1 - axis]);
            self.stations[axis] = self.divisions[axis].stations(|at| {
                let sides = [true, false].map(|from_below| Station { at, from_below });
                vertices.clear();
                for side in sides {
                    let pair = [&[side][..], &across];
                    vertices.add_grid(pair[axis], pair[1 - axis]);
                }
                (0..across.len()).all(|probe| vertices.are_alike(probe, across.len() + probe))
            });
        }
        let [us, vs] = (self.stations.each_ref())
            .map(|stations| stations.iter().map(|&(station, _)| station).collect::<Vec<_>>());
        vertices.clear();
        vertices.add_grid(&us, &vs);
    }

    /// Divides further the spans whose cells are not flat to within `allowed`, as on a saddle
    /// whose lines are all straight. Says whether there were any.
    fn untwist(&mut self, vertices: &Vertices, allowed: f64) -> bool {
        let mut worst = self.divisions.each_ref().map(|division| vec![1.0; division.steps.len()]);
        for cell in self.cells() {
            let corners = self.corners(cell);
            let [a, b, c, d] = corners.map(|at| Vector3::from(vertices.points[at as usize]).cast());
            let normal: Vector3<f64> = (c - a).cross(&(d - b));
            let twist = (a - b + c - d).dot(&normal).abs() / (4.0 * normal.norm());
            for axis in 0..2 {
                let worst: &mut f64 = &mut worst[axis][self.stations[axis][cell[axis]].1];
                *worst = worst.max(twist / allowed);
            }
        }
        for (division, worst) in self.divisions.iter_mut().zip(&worst) {
            for (steps, excess) in division.steps.iter_mut().zip(worst) {
                *steps = ((*steps as f64 * excess.sqrt()).ceil() as usize).min(MAX_SIDE);
            }
        }
        worst.iter().flatten().any(|&excess| excess > 1.0)
    }

    /// The stations of `axis` at which a cell with some width begins.
    pub fn starts(&self, axis: usize) -> Vec<usize> {
        let stations = &self.stations[axis];
        (0..stations.len()).filter(|&index| !stations[index].0.from_below).collect()
    }

    fn cells(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let (columns, rows) = (self.starts(0), self.starts(1));
        rows.into_iter().flat_map(move |row| columns.clone().into_iter().map(move |at| [at, row]))
    }

    /// The vertices of the cell that begins at these stations, anticlockwise.
    pub fn corners(&self, [column, row]: [usize; 2]) -> [u32; 4] {
        let width = self.stations[0].len();
        [0, 1, width + 1, width].map(|offset| (row * width + column + offset) as u32)
    }

    /// All its cells. A mesh is fastest, but would bridge the gap where a surface jumps.
    pub fn topology(&self) -> Topology {
        let jumps = self.stations.iter().zip(&self.divisions).any(|(stations, division)| {
            stations
                .iter()
                .any(|&(station, span)| station.from_below && division.breaks_after(span))
        });
        if jumps {
            let halves = |[a, b, c, d]: [u32; 4]| [[a, b, c], [a, c, d]];
            Topology::Triangles(self.cells().flat_map(|cell| halves(self.corners(cell))).collect())
        } else {
            let [columns, rows] = self.stations.each_ref().map(|stations| stations.len() as u32);
            Topology::Mesh { columns, rows }
        }
    }

    /// The vertices around the whole of it, anticlockwise, with the first again at the end.
    pub fn border(&self) -> impl Iterator<Item = u32> {
        let [columns, rows] = self.stations.each_ref().map(|stations| stations.len() as u32);
        (0..columns)
            .chain((1..rows).map(move |row| row * columns + columns - 1))
            .chain((0..columns - 1).rev().map(move |column| (rows - 1) * columns + column))
            .chain((0..rows - 1).rev().map(move |row| row * columns))
    }

    /// Its four sides, but for a pair that meet smoothly and any that is only a point. `size` is
    /// that of the surface.
    pub fn border_without_seams(&self, vertices: &Vertices, size: f64) -> Vec<Vec<Point>> {
        /// Control points that come from sines do not close exactly.
        const NEAR: f64 = 1e-4;
        let [columns, rows] = self.stations.each_ref().map(Vec::len);
        let meet = |one: usize, other: usize| {
            (exact(vertices.points[one]) - exact(vertices.points[other])).norm() <= NEAR * size
        };
        let mut sides = Vec::new();
        for (count, step, across) in
            [(columns, 1, (rows - 1) * columns), (rows, columns, columns - 1)]
        {
            let side = |first: usize| (0..count).map(move |index| first + index * step);
            let is_smooth = |at| meet(at, at + across) && !vertices.are_creased(at, at + across);
            if !side(0).all(is_smooth) {
                let long = [0, across].into_iter().filter(|&it| !side(it).all(|at| meet(it, at)));
                sides.extend(long.map(|first| side(first).map(|at| vertices.points[at]).collect()));
            }
        }
        sides
    }
}

fn probes(division: &Division) -> Vec<Station> {
    division.probes(LEAST_PROBES.div_ceil(division.steps.len()).max(2)).collect()
}
