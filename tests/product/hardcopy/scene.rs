//! Builds pictures from elements, and writes them.

use phigs_export::file::{Format, Name, PageSetup, PictureFile};
use phigs_geometry::viewpoint::Camera;
use phigs_geometry::{Bounds, Matrix, Point};
use phigs_model::*;
use phigs_raster::{DrawCommand, Picture};
use phigs_scene::store::Store;
use phigs_scene::traverse::{Compiler, Layer};
use std::f32::consts::{PI, TAU};
use std::path::Path;
use std::sync::Arc;

pub const SIDE: u32 = 256;

pub const RED: [f32; 3] = [1.0, 0.0, 0.0];
pub const GREEN: [f32; 3] = [0.0, 1.0, 0.0];
pub const BLUE: [f32; 3] = [0.0, 0.0, 1.0];
pub const YELLOW: [f32; 3] = [1.0, 1.0, 0.0];
pub const WHITE: [f32; 3] = [1.0; 3];

/// The elements of structure 1, with other structures and the tables.
pub struct Scene {
    pub elements: Vec<Element>,
    pub store: Store,
    pub tables: Tables,
    pub size: [u32; 2],
}

impl Scene {
    /// Solid areas, painted in order.
    pub fn flat() -> Self {
        Self::of_size([SIDE; 2])
    }

    pub fn of_size(size: [u32; 2]) -> Self {
        let tables = Tables { hlhsr_mode: 1, ..Tables::predefined(size) };
        let mut scene = Self { elements: Vec::new(), store: Store::default(), tables, size };
        scene.style(InteriorStyle::Solid);
        scene
    }

    /// Solid areas, with the depth buffer.
    pub fn solid() -> Self {
        let mut scene = Self::flat();
        scene.add(Control::HlhsrIdentifier(1));
        scene
    }

    pub fn add(&mut self, element: impl Into<Element>) -> &mut Self {
        self.elements.push(element.into());
        self
    }

    /// Moves the elements so far to a structure of their own.
    pub fn close(&mut self, id: StructureId) -> &mut Self {
        self.store.set_contents(id, self.elements.drain(..).collect());
        self
    }

    pub fn style(&mut self, style: InteriorStyle) -> &mut Self {
        self.add(Attribute::InteriorStyle(Side::Front, style))
    }

    pub fn colour(&mut self, pen: Pen, colour: [f32; 3]) -> &mut Self {
        self.add(Attribute::Colour(pen, Colour::rgb(colour)))
    }

    pub fn area(&mut self, colour: [f32; 3], points: &[Point]) -> &mut Self {
        self.area_set(colour, &[points])
    }

    pub fn area_set(&mut self, colour: [f32; 3], contours: &[&[Point]]) -> &mut Self {
        let ends =
            (1..=contours.len()).map(|count| contours[..count].concat().len() as u32).collect();
        let set = AreaSet { dim: Dim::Three, points: contours.concat(), ends };
        self.colour(Pen::Interior, colour).add(Primitive::FillAreaSet(Arc::new(set)))
    }

    pub fn line(&mut self, colour: [f32; 3], points: &[Point]) -> &mut Self {
        self.colour(Pen::Line, colour).add(Primitive::Polyline(Dim::Three, points.into()))
    }

    pub fn text(&mut self, position: Point, bytes: &[u8]) -> &mut Self {
        let directions = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];
        self.add(Primitive::Text(Arc::new(Text {
            dim: Dim::Three,
            position,
            directions,
            bytes: bytes.into(),
        })))
    }

    pub fn facets(&mut self, facets: Facets) -> &mut Self {
        self.add(Primitive::Facets(Arc::new(facets)))
    }

    /// Cells of many colours between three corners.
    pub fn cells(&mut self, corners: [Point; 3], [columns, rows]: [u32; 2]) -> &mut Self {
        let band = |index: u32, count: u32| index * count.min(8) / count;
        let cell = |index| {
            2 + (band(index % columns, columns) + 3 * band(index / columns, rows)) as i32 % 11
        };
        let cells = ColourArray {
            columns,
            rows,
            colours: Colours::Indices((0..columns * rows).map(cell).collect()),
        };
        self.add(Primitive::CellArray(Arc::new(CellArray {
            form: CellArrayForm::Three,
            corners,
            cells,
        })))
    }

    pub fn transform(&mut self, matrix: Matrix) -> &mut Self {
        let transformation = Transformation { dim: Dim::Three, matrix: matrix.into(), hints: 0 };
        self.add(Control::LocalTransformation(Arc::new(transformation), Composition::Replace))
    }

    /// Switches on the predefined ambient light and headlight.
    pub fn lit(&mut self, method: i32) -> &mut Self {
        self.add(Control::LightState(Arc::new(LightState {
            activate: vec![1, 2],
            deactivate: vec![],
        })));
        self.add(Attribute::ReflectanceModel(Side::Front, reflectance::DIFFUSE));
        self.add(Attribute::InteriorShading(Side::Front, method))
    }

    /// Looks at the middle of the unit cube, in perspective.
    pub fn seen_from(&mut self, eye: Point) -> &mut Self {
        let camera = Camera::look_at(eye, [0.5; 3], [0.0, 1.0, 0.0], 0.9).unwrap();
        let camera = Camera { scene_radius: 1.0, ..camera };
        let [orientation, mapping] = camera.matrices(true, &Bounds::UNIT).unwrap();
        self.tables.views.set(1, View { orientation, mapping, ..View::default() });
        self.add(Control::ViewIndex(1))
    }

    /// Maps the data of vertices to bands of blue, green and red that change at 1 and 3.
    pub fn banded(&mut self) -> &mut Self {
        let colours = Colours::Direct(ColourModel::Rgb, [BLUE, GREEN, RED].concat());
        let method =
            DataMethod::Single { index: 1, ranges: Ranges::Boundaries(vec![1.0, 3.0]), colours };
        let mapping = DataMapping { sources: vec![ColourSource::VertexData], method };
        self.add(Attribute::DataMapping(Side::Front, mapping.into()));
        self.add(Attribute::InteriorShading(Side::Front, shading::DATA))
    }

    /// A square in those bands, whose data run from 0 to 4 along x.
    pub fn legend(&mut self, count: u32) -> &mut Self {
        let mut square = mesh(count, |u, v| [u, v, 0.5]);
        square.vertex.data = square.points.iter().map(|point| 4.0 * point[0]).collect();
        square.vertex.data_width = 1;
        self.banded().facets(square)
    }

    pub fn layer(&mut self) -> DrawCommand {
        self.store.set_contents(1, self.elements.iter().cloned().collect());
        let list = Compiler::default().display_list(&mut self.store, &[1]);
        DrawCommand::Layer(Layer { list, tables: Arc::new(self.tables.clone()) })
    }

    pub fn picture(&mut self) -> Picture {
        Picture {
            commands: vec![self.layer()],
            ..Picture::blank(self.size, self.tables.rgba(Colour::Index(0)))
        }
    }
}

/// A rectangle whose depth runs from its left side's to its right side's.
pub fn rectangle([left, right]: [f32; 2], [bottom, top]: [f32; 2], depths: [f32; 2]) -> [Point; 4] {
    [
        [left, bottom, depths[0]],
        [right, bottom, depths[1]],
        [right, top, depths[1]],
        [left, top, depths[0]],
    ]
}

/// A mesh of `count` by `count` facets over the unit square of parameters.
pub fn mesh(count: u32, point: impl Fn(f32, f32) -> Point) -> Facets {
    let share = |step: u32| step as f32 / count as f32;
    let points =
        (0..=count).flat_map(|row| (0..=count).map(move |column| (share(column), share(row))));
    Facets {
        dim: Dim::Three,
        topology: Topology::Mesh { columns: count + 1, rows: count + 1 },
        points: points.map(|(u, v)| point(u, v)).collect(),
        vertex: Properties::default(),
        facet: Properties::default(),
        edge_flags: Vec::new(),
    }
}

/// With normals at its vertices.
pub fn sphere(count: u32, centre: Point, radius: f32) -> Facets {
    let unit = |u: f32, v: f32| {
        [(TAU * u).sin() * (PI * v).sin(), -(PI * v).cos(), (TAU * u).cos() * (PI * v).sin()]
    };
    let mut sphere =
        mesh(count, |u, v| [0, 1, 2].map(|axis| centre[axis] + radius * unit(u, v)[axis]));
    sphere.vertex.normals = mesh(count, unit).points;
    sphere
}

/// Hills that hide some of each other.
pub fn terrain(count: u32) -> Facets {
    mesh(count, |u, v| [u, 0.45 + 0.12 * (11.0 * u).sin() * (9.0 * v).cos(), 1.0 - v])
}

/// The same numbers from 0 to 1 every time.
pub fn random(seed: u64) -> impl FnMut() -> f32 {
    let mut state = seed;
    move || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 40) as f32 / (1 << 24) as f32
    }
}

/// In the format that the name's extension stands for.
pub fn write(path: &Path, pictures: &[Picture], page: PageSetup) -> Result {
    let mut file = PictureFile::create(Name::Given(path.into()), Format::of(path).unwrap(), page)?;
    pictures.iter().try_for_each(|picture| file.add(picture, None))?;
    file.finish()
}

pub fn bytes(extension: &str, picture: &Picture) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out").with_extension(extension);
    write(&path, std::slice::from_ref(picture), PageSetup::default()).unwrap();
    std::fs::read(path).unwrap()
}
