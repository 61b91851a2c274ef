//! Turns figures into triangles, lines and points with their own colours, unlit.

use super::geometry::{Corner, Heap};
use nalgebra::{Matrix3, Matrix4, Vector3, Vector4};
use phigs_geometry::lanes::{cross, difference};
use phigs_geometry::outline::clip::{self, ExactPlane, Node, Polygon};
use phigs_geometry::outline::{contours, for_each_triangle, sides};
use phigs_geometry::text::{Form, Pose};
use phigs_geometry::{Matrix, Point, is_finite};
use phigs_host::memory;
use phigs_model::{CellArray, Colours, Facets, InteriorStyle, Pen, Rgba, Side, Text, shading};
use phigs_scene::traverse::project::{TextLayout, paint_vertices};
use phigs_scene::traverse::rules::clipping::{ExactVertex, cut_outline, own_planes, widened};
use phigs_scene::traverse::rules::colours::{colour_corners, stretches};
use phigs_scene::traverse::rules::facing::{Facet, are_inverted};
use phigs_scene::traverse::rules::{edges::Edges, world::normal_matrix};
use phigs_scene::traverse::shade::{Recipe, Shader};
use phigs_scene::traverse::{Figure, Instance, Member, Painter, Vertex, figures};

pub struct Gatherer<'a> {
    instance: &'a Instance<'a>,
    heap: &'a mut Heap,
    /// The modelling clipping volume, in modelling coordinates.
    planes: Vec<ExactPlane>,
    /// What is left of the transformation that the mesh's node cannot express, and its effect on
    /// normals.
    baked: Option<(Matrix4<f64>, Matrix3<f64>)>,
}

impl<'a> Gatherer<'a> {
    pub fn new(instance: &'a Instance<'a>, baked: Option<&Matrix>, heap: &'a mut Heap) -> Self {
        let baked = baked.map(|matrix| (matrix.cast(), normal_matrix(matrix).cast()));
        Self { instance, heap, planes: own_planes(instance).collect(), baked }
    }

    pub fn add(&mut self, member: &Member) {
        let instance = self.instance;
        let colour = |pen| instance.colour(member, pen);
        figures(instance, member, &mut |figure| match figure {
            Figure::Polyline { pen: Pen::Edge, .. } if !instance.look.edge.shown => {}
            Figure::Polyline { pen, points, colours } => {
                self.polyline(points, colour(pen), colours)
            }
            Figure::Markers(points) => {
                points.iter().for_each(|&at| self.shape([Vertex::new(at, colour(Pen::Marker))]));
            }
            Figure::Text(text) => self.text(text, colour(Pen::Text)),
            // It has no size in the model.
            Figure::Annotation(_) => {}
            Figure::Cells(array) => self.cells(array),
            Figure::Area { points, ends, has_edges } => {
                memory::room_for(points.len(), memory::Work::Shape);
                let corners =
                    |pen| Vec::from_iter(points.iter().map(|&at| Vertex::new(at, colour(pen))));
                self.interior(&Facet { points, ends, of: None }, &corners(Pen::Interior), None);
                if has_edges && instance.look.edge.shown {
                    self.outline(&corners(Pen::Edge), ends);
                }
            }
            Figure::Facets(facets) => self.facets(facets, colour(Pen::Interior), colour(Pen::Edge)),
        });
    }

    /// Hershey's faces are lines, and the others are triangles.
    fn text(&mut self, text: &Text, colour: Rgba) {
        TextLayout::of(text, self.instance.look).for_each_glyph(|_, glyph, frame| {
            let pose = Pose::of(glyph, frame);
            let vertex = |at| Vertex::new(pose.at(at), colour);
            match &glyph.form {
                Form::Strokes(strokes) => {
                    let sides = strokes.iter().flat_map(|stroke| stroke.array_windows::<2>());
                    sides.for_each(|ends| self.shape(ends.map(vertex)));
                }
                Form::Curves(..) => {
                    glyph.triangles().iter().for_each(|it| self.shape(it.map(vertex)))
                }
            }
        });
    }

    fn polyline(&mut self, points: &[Point], aspect: Rgba, colours: Option<(&Colours, usize)>) {
        for mut stretch in stretches(self.instance, points, aspect, colours) {
            let Some(mut last) = stretch.next() else { continue };
            stretch.for_each(|next| self.shape([std::mem::replace(&mut last, next), next]));
        }
    }

    fn facets(&mut self, facets: &Facets, aspect: Rgba, edge_colour: Rgba) {
        let (instance, mut corners) = (self.instance, Vec::new());
        let Instance { look, tables, .. } = *instance;
        let recipe = Recipe::new(look, Side::Front, tables, Some(facets));
        let shader = recipe
            .source
            .is_data()
            .then(|| Shader::intrinsic(look, Side::Front, tables, recipe.source));
        let method = look.side(Side::Front).interior.shading;
        let is_smooth = shading::SMOOTH.contains(&method);
        let banded = shader.as_ref().filter(|_| recipe.interpolated && method >= shading::DATA);
        let mut edges = Edges::default();
        Facet::for_each(facets, &mut Vec::new(), |facet| {
            corners.clear();
            corners.extend(facet.points.iter().map(|&at| Vertex::new(at, aspect)));
            let normals = facet.vertex_normals().filter(|_| is_smooth);
            corners.iter_mut().zip(normals).for_each(|(corner, normal)| corner.normal = normal);
            if corners.len() >= 3 {
                colour_corners(instance, &recipe, &facet, &mut corners);
                shader.iter().for_each(|shader| paint_vertices(shader, &mut corners, |_| 0.0));
                self.interior(&facet, &corners, banded);
            }
            if look.edge.shown {
                edges.for_each_new(&facet, |side| {
                    self.shape(side.map(|end| Vertex::new(facet.points[end], edge_colour)));
                });
            }
        });
    }

    fn outline(&mut self, corners: &[Vertex], ends: &[u32]) {
        contours(ends).flat_map(sides).for_each(|side| self.shape(side.map(|end| corners[end])));
    }

    /// Hatches belong to a device, so a hatched area is given as its outline.
    fn interior(&mut self, facet: &Facet, corners: &[Vertex], banded: Option<&Shader>) {
        let is_done = match self.instance.look.side(Side::Front).interior.style {
            InteriorStyle::Empty => true,
            InteriorStyle::Hollow | InteriorStyle::Hatch => false,
            InteriorStyle::Solid | InteriorStyle::Pattern => self.fill(facet, corners, banded),
        };
        if !is_done {
            match cut_outline(&self.planes, corners, facet.ends) {
                Some(segments) => segments.into_iter().for_each(|ends| self.keep(ends)),
                None => self.outline(corners, facet.ends),
            }
        }
    }

    /// Says whether the facet could be cut into triangles. Readers light the back of a triangle
    /// with its normals reversed, so each is wound to agree with them. A `banded` shader maps
    /// the data between the corners.
    fn fill(&mut self, facet: &Facet, corners: &[Vertex], banded: Option<&Shader>) -> bool {
        let normal = facet.normal();
        for_each_triangle(facet.points, facet.ends, |triangle| {
            let [a, b, c] = triangle.map(|at| Vertex::on(corners, at));
            let own = [a.normal, b.normal, c.normal];
            let normals = if own == [[0.0; 3]; 3] { [normal; 3] } else { own };
            let winding = cross(difference(b.at, a.at), difference(c.at, a.at));
            let triangle = if are_inverted(normals, winding) { [a, c, b] } else { [a, b, c] };
            let mut fan = |band: &[Vertex]| {
                band[1..].windows(2).for_each(|pair| self.shape([band[0], pair[0], pair[1]]));
            };
            if !banded.is_some_and(|shader| shader.cut_into_bands(&triangle, &mut fan)) {
                self.shape(triangle);
            }
        })
    }

    /// Like cells that are next to each other in a row make one quadrilateral.
    fn cells(&mut self, array: &CellArray) {
        let (Instance { look, tables, .. }, cells) = (*self.instance, &array.cells);
        let [p, q, r] = array.corners.map(Vector3::from);
        let place = |column: u32, row: u32| {
            (p + (q - p) * (column as f32 / cells.columns as f32)
                + (r - p) * (row as f32 / cells.rows as f32))
                .into()
        };
        for row in 0..cells.rows {
            let cell = |column| {
                Some((
                    column,
                    cells.colours.get(row as usize * cells.columns as usize + column as usize)?,
                ))
            };
            let in_row: Vec<_> = (0..cells.columns).filter_map(cell).collect();
            for run in in_row.chunk_by(|a, b| a.1 == b.1) {
                let (first, colour) = (run[0].0, look.realise(run[0].1, tables));
                let end = first + run.len() as u32;
                let [a, b, c, d] = [(first, row), (end, row), (end, row + 1), (first, row + 1)]
                    .map(|(column, row)| Vertex::new(place(column, row), colour));
                self.shape([a, b, c]);
                self.shape([a, c, d]);
            }
        }
    }

    /// A point, a line or a triangle.
    fn shape<const N: usize>(&mut self, vertices: [Vertex; N]) {
        if !vertices.iter().all(|vertex| is_finite(&vertex.at)) {
            return;
        }
        let nodes = vertices.each_ref().map(widened);
        match nodes[..] {
            _ if self.planes.iter().all(|plane| nodes.iter().all(|node| node.is_inside(plane))) => {
                self.keep(nodes)
            }
            [from, to] => {
                clip::segment([from, to], &self.planes).into_iter().for_each(|ends| self.keep(ends))
            }
            [_, _, _] => {
                let mut polygon = Polygon::default();
                polygon.set(nodes, &[3]);
                polygon.clip(&self.planes);
                let fan = polygon.nodes.windows(2).skip(1);
                fan.for_each(|pair| self.keep([polygon.nodes[0], pair[0], pair[1]]));
            }
            _ => {}
        }
    }

    fn keep<const N: usize>(&mut self, nodes: [ExactVertex; N]) {
        let mut corners = nodes.map(|Node { at, carried }| {
            let Vertex { colour, normal, .. } = Vertex::carrying(carried.map(|value| value as f32));
            let (mut at, mut normal) = (Vector4::from(at), Vector3::from(normal).cast::<f64>());
            if let Some((points, normals)) = &self.baked {
                (at, normal) = (points * at, normals * normal);
            }
            let normal = normal.try_normalize(0.0).filter(|unit| N == 3 && unit.norm().is_finite());
            Corner {
                at: (at.xyz() / at.w).cast().into(),
                tint: colour.map(|component| (f64::from(component) * 255.0 + 0.5) as u8),
                normal: normal.unwrap_or_default().cast().into(),
            }
        });
        if self.baked.is_some_and(|(matrix, _)| matrix.determinant() < 0.0) {
            corners.reverse();
        }
        let has_size = N == 1 || (0..N).all(|i| corners[i].at != corners[(i + 1) % N].at);
        if has_size && corners.iter().all(|corner| is_finite(&corner.at)) {
            self.heap.add(&corners);
        }
    }
}
