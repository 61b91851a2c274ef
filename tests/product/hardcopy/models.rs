//! glTF and OBJ.

use super::scene::*;
use crate::support::succeed;
use nalgebra::{Matrix4, Point3, Quaternion, UnitQuaternion, Vector3};
use phigs_export::file::PageSetup;
use phigs_geometry::{Bounds, Matrix, Point};
use phigs_model::*;
use serde_json::Value;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

const VALIDATE: &str = "require('gltf-validator')
    .validateBytes(new Uint8Array(require('fs').readFileSync(process.argv[1])))
    .then(report => console.log(JSON.stringify(report.issues)))";

pub struct Glb {
    pub json: Value,
    binary: Vec<u8>,
}

impl Glb {
    /// Khronos's validator must find no error and give no warning.
    pub fn validated(path: &Path) -> Self {
        let report = succeed(
            Command::new("node")
                .env("NODE_PATH", crate::support::npm_modules())
                .args(["-e", VALIDATE])
                .arg(path),
        );
        let issues: Value = serde_json::from_str(&report).unwrap();
        assert!(issues["numErrors"] == 0 && issues["numWarnings"] == 0, "{report}");
        let bytes = std::fs::read(path).unwrap();
        let end = 20 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
        Self {
            json: serde_json::from_slice(&bytes[20..end]).unwrap(),
            binary: bytes.get(end + 8..).unwrap_or_default().into(),
        }
    }

    pub(super) fn of(scene: &mut Scene) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("model.glb");
        write(&path, &[scene.picture()], PageSetup::default()).unwrap();
        Self::validated(&path)
    }

    fn item(&self, list: &str, index: &Value) -> &Value {
        &self.json[list][index.as_u64().unwrap() as usize]
    }

    fn words(&self, accessor: &Value) -> &[[u8; 4]] {
        let view = self.item("bufferViews", &self.item("accessors", accessor)["bufferView"]);
        let [start, length] =
            ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        self.binary[start..][..length].as_chunks().0
    }

    /// Each primitive that the scene shows, with its corners in world coordinates.
    pub(super) fn placed(&self) -> Vec<(&Value, Vec<Point>)> {
        let (mut placed, list) =
            (Vec::new(), |value: &Value| value.as_array().cloned().unwrap_or_default());
        let mut pending: Vec<_> = list(&self.json["scenes"][0]["nodes"])
            .into_iter()
            .map(|root| (root, Matrix::identity()))
            .collect();
        while let Some((index, above)) = pending.pop() {
            let node = self.item("nodes", &index);
            let part = |key: &str, at: usize, default: f32| {
                node[key][at].as_f64().map_or(default, |value| value as f32)
            };
            let turn =
                Quaternion::from([0, 1, 2, 3].map(|at| part("rotation", at, f32::from(at == 3))));
            let to_world = above
                * Matrix4::new_translation(&Vector3::from_fn(|at, _| part("translation", at, 0.0)))
                * UnitQuaternion::new_normalize(turn).to_homogeneous()
                * Matrix4::new_nonuniform_scaling(&Vector3::from_fn(|at, _| {
                    part("scale", at, 1.0)
                }));
            pending
                .extend(list(&node["children"]).into_iter().rev().map(|child| (child, to_world)));
            let mesh = node.get("mesh").map(|mesh| self.item("meshes", mesh));
            for primitive in
                mesh.into_iter().flat_map(|mesh| mesh["primitives"].as_array().unwrap())
            {
                let points = self.words(&primitive["attributes"]["POSITION"]).as_chunks::<3>().0;
                let corner =
                    |&index| points[u32::from_le_bytes(index) as usize].map(f32::from_le_bytes);
                let corners = self.words(&primitive["indices"]).iter().map(corner);
                placed.push((
                    primitive,
                    corners.map(|at| to_world.transform_point(&at.into()).into()).collect(),
                ));
            }
        }
        placed
    }

    pub(super) fn colour(&self, primitive: &Value) -> [f32; 4] {
        let colour = &self.item("materials", &primitive["material"])["pbrMetallicRoughness"]["baseColorFactor"];
        serde_json::from_value(colour.clone()).unwrap()
    }
}

const TRIANGLE: [Point; 3] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.5]];

pub(super) fn area(corners: &[Point]) -> f32 {
    let triangles =
        corners.as_chunks().0.iter().map(|corners: &[Point; 3]| corners.map(Vector3::from));
    triangles.map(|[a, b, c]| (b - a).cross(&(c - a)).z / 2.0).sum()
}

/// The same corners in any order.
#[track_caller]
fn assert_is_triangle(found: &[Point], matrix: &Matrix) {
    let expected = TRIANGLE.map(|at| matrix.transform_point(&at.into()));
    let is_found =
        |at: &Point3<f32>| found.iter().any(|&corner| (Point3::from(corner) - at).norm() < 1e-4);
    assert!(found.len() == 3 && expected.iter().all(is_found), "{found:?} for {expected:?}");
}

/// Structure 1 executes 2 under each matrix, and 2 executes the triangle in 3.
fn assembly(matrices: &[Matrix]) -> (Scene, Vec<Matrix>) {
    let (mut scene, inner) =
        (Scene::flat(), Matrix::new_rotation(Vector3::z() * 0.5).append_translation(&Vector3::x()));
    scene.area(RED, &TRIANGLE).close(3).transform(inner).add(Control::Execute(3)).close(2);
    matrices.iter().for_each(|&matrix| _ = scene.transform(matrix).add(Control::Execute(2)));
    (scene, matrices.iter().map(|matrix| matrix * inner).collect())
}

#[test]
fn gltf_keeps_the_hierarchy_and_shares_one_mesh() {
    let mirror = Matrix::new_nonuniform_scaling(&[2.0, -1.0, 3.0].into());
    let (mut scene, expected) =
        assembly(&[Matrix::identity(), Matrix::new_rotation(Vector3::y()), mirror]);
    let glb = Glb::of(&mut scene);
    let names =
        glb.json["nodes"].as_array().unwrap().iter().map(|node| node["name"].as_str().unwrap());
    assert_eq!(Vec::from_iter(names), [1, 2, 3, 2, 3, 2, 3].map(|id| format!("structure_{id}")));
    assert_eq!(
        (&glb.json["nodes"][0]["children"], glb.json["meshes"].as_array().unwrap().len()),
        (&serde_json::json!([1, 3, 5]), 1)
    );
    assert_eq!(glb.placed().len(), 3);
    glb.placed()
        .iter()
        .zip(&expected)
        .for_each(|((_, corners), matrix)| assert_is_triangle(corners, matrix));
}

#[test]
fn what_a_node_cannot_express_goes_into_the_mesh() {
    let [mut shear, mut perspective, mut flat] = [Matrix::identity(); 3];
    (shear[(0, 1)], perspective[(3, 0)], flat[(2, 2)]) = (0.7, 0.2, 0.0);
    let (mut scene, expected) = assembly(&[shear, perspective, flat]);
    let glb = Glb::of(&mut scene);
    assert_eq!(glb.placed().len(), 3);
    glb.placed()
        .iter()
        .zip(&expected)
        .for_each(|((_, corners), matrix)| assert_is_triangle(corners, matrix));
}

#[test]
fn inherited_colours_give_materials_over_shared_points() {
    let mut scene = Scene::flat();
    scene.add(Primitive::FillArea(Dim::Three, TRIANGLE[..].into())).close(2);
    scene.colour(Pen::Interior, [0.5, 0.0, 1.0]).add(Control::Execute(2));
    scene.colour(Pen::Interior, GREEN).add(Attribute::Opacity(0.2)).add(Control::Execute(2));
    let glb = Glb::of(&mut scene);
    let [(first, _), (second, _)] = glb.placed()[..] else { panic!("not two primitives") };
    assert_eq!(first["attributes"], second["attributes"]);
    // glTF's colours are linear, and half of sRGB's range is 0.216 of the light.
    assert!((glb.colour(first)[0] - 0.216).abs() < 0.002);
    assert_eq!(glb.colour(second), [0.0, 1.0, 0.0, 0.2]);
    assert_eq!(glb.item("materials", &second["material"])["alphaMode"], "BLEND");
}

/// An area with a hole and edges, a line, two markers, and a sphere whose vertices have colours.
fn of_every_kind() -> Scene {
    let mut scene = Scene::flat();
    let [outer, hole] = [[0.0, 4.0], [1.0, 2.0]].map(|range| rectangle(range, range, [0.0; 2]));
    scene.add(Attribute::EdgeFlag(true)).area_set(RED, &[&outer, &hole]).line(GREEN, &TRIANGLE);
    scene
        .add(Primitive::Polymarker(Dim::Three, TRIANGLE[..2].into()))
        .add(Attribute::EdgeFlag(false));
    let mut ball = sphere(4, [0.0; 3], 1.0);
    ball.vertex.colours = Colours::Indices((0..25).collect());
    scene
        .transform(Matrix::new_translation(&[9.0, 0.0, 0.0].into()))
        .lit(shading::COLOUR)
        .facets(ball);
    scene
}

#[test]
fn gltf_has_areas_edges_lines_points_and_vertex_colours() {
    let glb = Glb::of(&mut of_every_kind());
    let placed = glb.placed();
    let find = |mode: u32, colour: [f32; 3]| {
        let matches = |(primitive, _): &&(&Value, _)| {
            primitive["mode"] == mode && glb.colour(primitive)[..3] == colour
        };
        placed.iter().find(matches).unwrap()
    };
    assert_eq!(area(&find(4, RED).1), 15.0);
    assert_eq!(
        [find(1, WHITE), find(1, GREEN), find(0, WHITE)].map(|(_, corners)| corners.len()),
        [16, 4, 2]
    );
    let (ball, corners) = find(4, WHITE);
    assert!(ball["attributes"].get("NORMAL").and(ball["attributes"].get("COLOR_0")).is_some());
    assert!((Bounds::around(corners).centre()[0] - 9.0).abs() < 1e-5);
}

#[test]
fn modelling_clipping_and_the_invisibility_filter_apply() {
    let mut scene = Scene::flat();
    scene.tables.invisibility = Arc::new(Filter { inclusion: [7].into(), ..Filter::default() });
    let half_spaces = vec![HalfSpace { point: [3.0, 0.0, 0.0], normal: [-1.0, 0.0, 0.0] }];
    scene.add(Control::ClippingVolume(Arc::new(ClippingVolume {
        dim: Dim::Three,
        operator: 1,
        half_spaces,
    })));
    scene.add(Control::ClippingIndicator(true)).transform(Matrix::new_scaling(2.0));
    scene
        .area(RED, &rectangle([0.0, 2.0], [0.0, 2.0], [0.0; 2]))
        .add(Control::AddNames([7].into()))
        .area(GREEN, &TRIANGLE);
    let glb = Glb::of(&mut scene);
    assert_eq!(Vec::from_iter(glb.placed().iter().map(|(_, corners)| area(corners))), [12.0]);
}

#[test]
fn empty_and_absurd_models_are_valid() {
    assert!(Glb::of(&mut Scene::flat()).placed().is_empty());
    let mut scene = Scene::flat();
    scene
        .area(RED, &[[f32::NAN; 3], [0.0; 3], [1.0; 3]])
        .line(RED, &[[0.0; 3], [f32::INFINITY; 3]]);
    scene
        .transform(Matrix::repeat(f32::NAN))
        .area(RED, &TRIANGLE)
        .transform(Matrix::identity())
        .area(BLUE, &TRIANGLE);
    assert_eq!(Glb::of(&mut scene).placed().len(), 1);
}

#[test]
fn obj_has_world_coordinates_and_a_library_of_materials() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my model.obj");
    write(&path, &[of_every_kind().picture()], PageSetup::default()).unwrap();
    let text = std::fs::read_to_string(path).unwrap();
    let (mut points, mut normals, mut material, mut shapes) = (Vec::new(), 0, "", Vec::new());
    for (keyword, rest) in text.lines().map(|line| line.split_once(' ').unwrap()) {
        let words: Vec<_> = rest.split(' ').collect();
        match keyword {
            "v" => points.push([0, 1, 2].map(|axis| words[axis].parse::<f32>().unwrap())),
            "vn" => normals += 1,
            "usemtl" => material = rest,
            "f" | "l" | "p" => shapes.extend(words.iter().map(|word| {
                let mut indices = word.split("//").map(|index| index.parse::<usize>().unwrap());
                let point = points[indices.next().unwrap() - 1];
                assert!(indices.all(|normal| (1..=normals).contains(&normal)));
                (keyword, material, point)
            })),
            _ => {}
        }
    }
    assert!(text.contains("\nmtllib my_model.mtl\n"));
    let library = std::fs::read_to_string(folder.path().join("my_model.mtl")).unwrap();
    let corners = |kind: &str, colour: &str| {
        let has_colour =
            |material: &str| library.contains(&format!("newmtl {material}\nKd {colour}\n"));
        Vec::from_iter(
            shapes
                .iter()
                .filter(|shape| shape.0 == kind && has_colour(shape.1))
                .map(|shape| shape.2),
        )
    };
    assert_eq!(area(&corners("f", "1.0000 0.0000 0.0000")), 15.0);
    assert_eq!(corners("l", "0.0000 1.0000 0.0000"), [0, 1, 1, 2].map(|corner| TRIANGLE[corner]));
    assert_eq!(corners("p", "1.0000 1.0000 1.0000"), TRIANGLE[..2]);
    assert_eq!(Bounds::around(&corners("f", "1.0000 1.0000 1.0000")).max, [10.0, 1.0, 1.0]);
}

#[test]
fn triangles_turn_as_their_facets_normal_says_or_else_as_its_corners_do() {
    for turn in [1.0, -1.0] {
        for (given, expected) in [([0.0, 0.0, -2.0], -1.0), ([0.0; 3], turn), ([f32::NAN; 3], turn)]
        {
            let mut square = mesh(1, |u, v| [u, turn * v, 0.0]);
            (square.vertex, square.facet.normals) = (Properties::default(), vec![given]);
            let glb = Glb::of(Scene::flat().facets(square));
            let turns = Vec::from_iter(glb.placed()[0].1.as_chunks().0.iter().map(
                |triangle: &[Point; 3]| {
                    let [a, b, c] = triangle.map(Vector3::from);
                    (b - a).cross(&(c - a)).z
                },
            ));
            assert_eq!(turns, [expected; 2], "{given:?}");
        }
    }
}

#[test]
fn a_model_keeps_each_band_of_mapped_data() {
    let glb = Glb::of(Scene::flat().legend(1));
    let bands =
        glb.placed().into_iter().map(|(band, corners)| (glb.colour(band), area(&corners).abs()));
    let expected = [(BLUE, 0.25), (GREEN, 0.5), (RED, 0.25)];
    let bands = Vec::from_iter(bands);
    assert_eq!(bands.len(), 3);
    for (colour, share) in expected {
        assert!(
            bands.iter().any(|band| band.0[..3] == colour && (band.1 - share).abs() < 1e-6),
            "{bands:?}"
        );
    }
}

#[test]
fn gltf_has_the_views_and_lights_and_neither_repeats_nor_overlays() {
    let mut scene = Scene::solid();
    scene.area(RED, &TRIANGLE).close(2);
    let (position, attenuation) = ([0.5, 0.5, 2.25], [2.0, 0.0]);
    let source = LightSource::Spot {
        position,
        direction: [0.0, 0.0, -1.0],
        exponent: 1.0,
        attenuation,
        spread: 0.5,
    };
    scene.tables.lights.set(1, Light { colour: Colour::Index(1), source });
    let orientation = Matrix::new_rotation(Vector3::y() * std::f32::consts::FRAC_PI_2);
    scene.tables.views.set(2, View { orientation, ..View::default() });
    scene.style(InteriorStyle::Solid).line(GREEN, &[[0.0; 3], [1.0, 1.0, 0.0]]).lit(shading::NONE);
    scene.seen_from([3.5, 0.5, 4.5]).add(Control::Execute(2));
    let glb = Glb::of(scene.add(Control::ViewIndex(2)).add(Control::Execute(2)));
    let placed = glb.placed();
    assert_eq!(placed.len(), 1);
    assert_is_triangle(&placed[0].1, &Matrix::identity());

    let nodes = glb.json["nodes"].as_array().unwrap();
    for (name, eye, ahead) in [
        ("view_1", [3.5, 0.5, 4.5], [-0.6, 0.0, -0.8]),
        ("view_2", [-1.0, 0.5, 0.5], [1.0, 0.0, 0.0]),
    ] {
        let node = nodes.iter().find(|node| node["name"] == name).unwrap();
        let at: [f32; 3] = serde_json::from_value(node["translation"].clone()).unwrap();
        let turn: [f32; 4] = serde_json::from_value(node["rotation"].clone()).unwrap();
        let turn = UnitQuaternion::new_normalize(Quaternion::from(turn));
        assert!((Vector3::from(at) - Vector3::from(eye)).norm() < 1e-4, "{name}: {at:?}");
        assert!((turn * -Vector3::z() - Vector3::from(ahead)).norm() < 1e-4, "{name}");
        assert!((turn * Vector3::y() - Vector3::y()).norm() < 1e-4, "{name}");
    }
    let is_near = |value: &Value, expected: f64| (value.as_f64().unwrap() - expected).abs() < 1e-4;
    assert!(is_near(&glb.json["cameras"][0]["perspective"]["yfov"], 0.9));
    assert!(is_near(&glb.json["cameras"][1]["orthographic"]["xmag"], 0.5));
    let lights = &glb.json["extensions"]["KHR_lights_punctual"]["lights"];
    assert!(lights[0]["type"] == "spot" && lights[1]["type"] == "directional");
    // It is 2 from the middle, where ours has half its strength.
    assert!(is_near(&lights[0]["intensity"], std::f64::consts::PI * 4.0 / 2.0));
}

#[test]
fn an_overlay_in_several_planes_is_left_out() {
    let mut scene = Scene::solid();
    scene.area(BLUE, &rectangle([0.8, 0.9], [0.1, 0.9], [0.9; 2])).text([0.8, 0.5, 1.0], b"MPa");
    let glb = Glb::of(scene.seen_from([2.0, 1.0, 3.0]).area(RED, &TRIANGLE));
    assert_eq!(
        Vec::from_iter(glb.placed().iter().map(|it| glb.colour(it.0))),
        [[1.0, 0.0, 0.0, 1.0]]
    );
}
