//! The points, normals, colours and data of a surface at chosen parameters.

use super::{as_surface, narrow};
use crate::traverse::rules::edges::is_crease;
use nalgebra::Vector3;
use phigs_geometry::spline::{Parameters, Row, Station, Surface, Weights};
use phigs_geometry::{Point, Vector};
use phigs_host::memory;
use phigs_model::{ColourModel, Colours, Dim, Facets, Properties, SplineSurface, Topology};

pub struct Vertices<'a> {
    shape: Surface<'a>,
    domain: [[f64; 2]; 2],
    /// The colour spline, if there is a `model`, and then the data splines.
    carried: Vec<Surface<'a>>,
    model: Option<ColourModel>,
    scratch: Row,
    pub points: Vec<Point>,
    pub normals: Vec<Vector>,
    /// The values of the carried splines, for each vertex in turn.
    values: Vec<f32>,
    pub parameters: Vec<Parameters>,
}

impl<'a> Vertices<'a> {
    pub fn of(surface: &'a SplineSurface) -> Self {
        let colour = surface.colour.iter().map(|(_, spline)| spline);
        Self {
            shape: as_surface(&surface.shape),
            domain: surface.shape.basis.each_ref().map(|basis| basis.domain().map(f64::from)),
            carried: colour.chain(&surface.data).map(as_surface).collect(),
            model: surface.colour.as_ref().map(|&(model, _)| model),
            scratch: Row::default(),
            points: Vec::new(),
            normals: Vec::new(),
            values: Vec::new(),
            parameters: Vec::new(),
        }
    }

    /// The shape, and then what it carries.
    pub fn splines(&self) -> impl Iterator<Item = &Surface<'a>> {
        std::iter::once(&self.shape).chain(&self.carried)
    }

    /// The point of the surface at `place`, which does not become a vertex.
    pub fn point_at(&mut self, place: Parameters) -> Vector3<f64> {
        let along = self.shape.focus(place.map(Station::from), &mut self.scratch);
        self.scratch.point(&along)
    }

    /// Adds a vertex for each pair of stations, row after row.
    pub fn add_grid(&mut self, us: &[Station], vs: &[Station]) {
        memory::room_for(us.len() * vs.len(), memory::Work::Shape);
        let splines: Vec<Surface> = self.splines().copied().collect();
        let weights: Vec<Vec<Weights>> = (splines.iter())
            .map(|spline| us.iter().map(|&u| spline.knots[0].weights(u)).collect())
            .collect();
        let mut rows: Vec<Row> = splines.iter().map(|_| Row::default()).collect();
        for &v in vs {
            for ((spline, row), weights) in splines.iter().zip(&mut rows).zip(&weights) {
                let wanted = weights[0].first..weights[us.len() - 1].first + weights[0].order;
                spline.fix(0, &spline.knots[1].weights(v), wanted, row);
            }
            for (column, &u) in us.iter().enumerate() {
                let [point, along, across] = rows[0].tangents(&weights[0][column]);
                let normal = self.normal(along, across).unwrap_or_else(|| self.normal_near([u, v]));
                self.points.push(point.map(narrow).into());
                self.normals.push(normal.map(narrow).into());
                self.parameters.push([u.at, v.at]);
                for (row, weights) in rows.iter().zip(&weights).skip(1) {
                    self.values.extend(row.values(&weights[column]).map(narrow));
                }
            }
        }
    }

    /// Adds a vertex at `point` that carries what one of `other`'s does.
    pub fn add_like(&mut self, other: &Self, vertex: usize, point: Point) {
        memory::push(&mut self.points, point);
        self.normals.push(other.normals[vertex]);
        self.parameters.push(other.parameters[vertex]);
        self.values.extend(other.values(vertex));
    }

    pub fn are_creased(&self, one: usize, other: usize) -> bool {
        is_crease(self.normals[one], self.normals[other])
    }

    /// `None` where the tangents are too short or too nearly parallel to trust, as at a pole.
    fn normal(&self, along: Vector3<f64>, across: Vector3<f64>) -> Option<Vector3<f64>> {
        const SLENDER: f64 = 1e-4;
        let [width, height] = self.domain.map(|[start, end]| end - start);
        let (along, across) = (along * width, across * height);
        along
            .cross(&across)
            .try_normalize(SLENDER * along.norm_squared().max(across.norm_squared()))
    }

    /// The normal a little way into the cell that the stations look into.
    fn normal_near(&mut self, stations: [Station; 2]) -> Vector3<f64> {
        const STEP: f64 = 1e-3;
        let inside = [0, 1].map(|axis| {
            let (Station { at, from_below }, [start, end]) = (stations[axis], self.domain[axis]);
            let step = STEP * (end - start) / self.shape.knots[axis].control_count() as f64;
            Station::from(if from_below { at - step } else { at + step })
        });
        let weights = self.shape.focus(inside, &mut self.scratch);
        let [_, along, across] = self.scratch.tangents(&weights);
        along.cross(&across).try_normalize(0.0).unwrap_or_default()
    }

    fn width(&self) -> usize {
        self.carried.iter().map(|spline| spline.dimension).sum()
    }

    fn values(&self, vertex: usize) -> &[f32] {
        &self.values[vertex * self.width()..][..self.width()]
    }

    /// Whether one vertex can stand for the other.
    pub fn are_alike(&self, one: usize, other: usize) -> bool {
        /// About a quarter of a degree.
        const LEAST_COSINE: f32 = 0.999_99;
        let cosine = Vector3::from(self.normals[one]).dot(&Vector3::from(self.normals[other]));
        self.points[one] == self.points[other]
            && self.values(one) == self.values(other)
            && cosine >= LEAST_COSINE
    }

    pub fn clear(&mut self) {
        self.keep(&[]);
    }

    /// Keeps only these vertices, in this order.
    pub fn keep(&mut self, kept: &[usize]) {
        fn chosen<T: Copy>(list: &[T], kept: &[usize]) -> Vec<T> {
            kept.iter().map(|&vertex| list[vertex]).collect()
        }
        self.values = kept.iter().flat_map(|&vertex| self.values(vertex)).copied().collect();
        self.points = chosen(&self.points, kept);
        self.normals = chosen(&self.normals, kept);
        self.parameters = chosen(&self.parameters, kept);
    }

    /// The facets, none of whose own edges are shown, and the parameters of their vertices.
    pub fn into_facets(self, topology: Topology) -> (Facets, Vec<Parameters>) {
        let (width, components) = (self.width(), self.model.map_or(0, ColourModel::components));
        let part = |range: std::ops::Range<usize>| -> Vec<f32> {
            let each = self.values.chunks(width.max(1));
            each.flat_map(|values| &values[range.clone()]).copied().collect()
        };
        let colours = self.model.map(|model| Colours::Direct(model, part(0..components)));
        let vertex = Properties {
            colours: colours.unwrap_or_default(),
            data: part(components..width),
            data_width: (width - components) as u32,
            normals: self.normals,
        };
        let edge_flags = vec![false; topology.edge_count(self.points.len())];
        let (points, facet) = (self.points, Properties::default());
        (Facets { dim: Dim::Three, topology, points, vertex, facet, edge_flags }, self.parameters)
    }
}
