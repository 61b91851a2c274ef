//! glTF 2.0 in its binary container.

use super::geometry::{Kind, Material, Piece, Tint};
use super::setting::{Camera, Lamp, Setting};
use super::tree::{Model, Node};
use bytemuck::cast_slice;
use nalgebra::{UnitQuaternion, Vector3};
use phigs_geometry::Bounds;
use phigs_geometry::cube::srgb;
use phigs_host::memory;
use phigs_model::LightSource;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde_json::{Map, Value, json};
use std::f64::consts::{FRAC_PI_2, PI};
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::ops::Range;

const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;
const UNLIT: &str = "KHR_materials_unlit";
const LIGHTS: &str = "KHR_lights_punctual";

pub fn write_glb(out: &mut dyn Write, model: &Model) -> io::Result<()> {
    let mut asset = Asset::default();
    let mesh = |pieces: &Vec<Piece>| json!({ "primitives": Value::from_iter(pieces.iter().map(|piece| asset.primitive(piece))) });
    let meshes = model.meshes.iter().map(mesh).collect();
    let mut children = vec![Vec::new(); model.nodes.len()];
    let mut roots = Vec::new();
    for (index, node) in model.nodes.iter().enumerate() {
        node.parent.map_or(&mut roots, |parent| &mut children[parent]).push(index);
    }
    let Setting { cameras, lamps, .. } = &model.setting;
    let (cameras, camera_nodes): (Vec<_>, Vec<_>) = cameras.iter().enumerate().map(camera).unzip();
    let (lights, light_nodes): (Vec<_>, Vec<_>) = lamps.iter().enumerate().map(light).unzip();
    let nodes = model.nodes.iter().zip(children).map(node);
    let nodes = Vec::from_iter(nodes.chain(camera_nodes).chain(light_nodes));
    roots.extend(model.nodes.len()..nodes.len());
    let has_lights = !lights.is_empty();
    let Asset { accessors, views, materials, binary, has_unlit, .. } = asset;
    let document = without_gaps([
        ("asset", json!({ "version": "2.0", "generator": "libphigs" })),
        (
            "extensionsUsed",
            has_unlit.then_some(UNLIT).into_iter().chain(has_lights.then_some(LIGHTS)).collect(),
        ),
        ("extensions", has_lights.then(|| json!({ LIGHTS: { "lights": lights } })).into()),
        ("cameras", cameras.into()),
        ("scene", 0.into()),
        ("scenes", json!([without_gaps([("nodes", roots.into())])])),
        ("nodes", nodes.into()),
        ("meshes", meshes),
        ("materials", materials.into()),
        ("accessors", accessors.into()),
        ("bufferViews", views.into()),
        (
            "buffers",
            Value::from_iter((!binary.is_empty()).then(|| json!({ "byteLength": binary.len() }))),
        ),
    ]);
    let mut text = serde_json::to_vec(&document)?;
    text.resize(text.len().next_multiple_of(4), b' ');

    let chunks = [(b"JSON", text), (b"BIN\0", binary)];
    let chunks = chunks.iter().filter(|(_, bytes)| !bytes.is_empty());
    let length = 12 + chunks.clone().map(|(_, bytes)| 8 + bytes.len()).sum::<usize>();
    let length = u32::try_from(length).map_err(|_| io::ErrorKind::FileTooLarge)?;
    out.write_all([*b"glTF", 2u32.to_le_bytes(), length.to_le_bytes()].as_flattened())?;
    for (kind, bytes) in chunks {
        out.write_all([(bytes.len() as u32).to_le_bytes(), **kind].as_flattened())?;
        out.write_all(bytes)?;
    }
    Ok(())
}

/// An object without its null values and empty lists, which glTF forbids.
fn without_gaps<const N: usize>(entries: [(&str, Value); N]) -> Value {
    let is_gap = |value: &Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    let entries = entries.into_iter().filter(|(_, value)| !is_gap(value));
    Map::from_iter(entries.map(|(name, value)| (name.to_owned(), value))).into()
}

fn node((node, children): (&Node, Vec<usize>)) -> Value {
    memory::check();
    without_gaps([
        ("name", node.name.as_str().into()),
        ("children", children.into()),
        ("mesh", node.mesh.into()),
        ("translation", json!(node.pose.map(|pose| <[f64; 3]>::from(pose.translation)))),
        ("rotation", json!(node.pose.map(|pose| <[f64; 4]>::from(pose.rotation.coords)))),
        ("scale", json!(node.pose.map(|pose| <[f64; 3]>::from(pose.scale)))),
    ])
}

/// A camera, and the node that places it.
fn camera((index, camera): (usize, &Camera)) -> (Value, Value) {
    let Camera { view_index, pose, perspective, half_size: [x, y], range: [near, far] } = *camera;
    let (kind, lens) = match perspective {
        true => (
            "perspective",
            json!({ "yfov": 2.0 * y.atan(), "aspectRatio": x / y, "znear": near, "zfar": far }),
        ),
        false => ("orthographic", json!({ "xmag": x, "ymag": y, "znear": near, "zfar": far })),
    };
    let (at, turn): ([f64; 3], [f64; 4]) = (pose.translation.into(), pose.rotation.coords.into());
    let name = format!("view_{view_index}");
    (
        json!({ "type": kind, kind: lens }),
        json!({ "name": name, "camera": index, "translation": at, "rotation": turn }),
    )
}

/// A light, and the node that places it. glTF's fall off as the square of the distance, so each is
/// made as bright as ours at the middle of the model.
fn light((index, lamp): (usize, &Lamp)) -> (Value, Value) {
    let (kind, place, direction, spread) = match lamp.source {
        LightSource::Ambient => ("directional", None, None, None),
        LightSource::Directional { direction } => ("directional", None, Some(direction), None),
        LightSource::Positional { position, attenuation } => {
            ("point", Some((position, attenuation)), None, None)
        }
        LightSource::Spot { position, direction, attenuation, spread, .. } => {
            ("spot", Some((position, attenuation)), Some(direction), Some(spread))
        }
    };
    let strength = place.map_or(1.0, |(_, [constant, linear])| {
        let divisor = f64::from(constant) + f64::from(linear) * lamp.distance;
        lamp.distance.powi(2) / if divisor > 0.0 { divisor } else { 1.0 }
    });
    let turn = direction.map(|direction| {
        let turn = UnitQuaternion::rotation_between(
            &-Vector3::z(),
            &Vector3::from(direction).cast::<f64>(),
        );
        turn.map_or([0.0, 1.0, 0.0, 0.0], |turn| turn.coords.into())
    });
    let cone = spread
        .map(|spread| json!({ "outerConeAngle": f64::from(spread).clamp(1e-3, FRAC_PI_2 - 1e-3) }));
    let colour = [0, 1, 2].map(|at| srgb::decode(lamp.colour[at]).clamp(0.0, 1.0));
    // A matt surface gives back one part in pi of what falls on it.
    let intensity = if strength.is_finite() { PI * strength } else { PI };
    let light = [
        ("type", kind.into()),
        ("color", json!(colour)),
        ("intensity", intensity.into()),
        ("spot", cone.into()),
    ];
    let node = [
        ("name", "light".into()),
        ("translation", json!(place.map(|(position, _)| position))),
        ("rotation", json!(turn)),
        ("extensions", json!({ LIGHTS: { "light": index } })),
    ];
    (without_gaps(light), without_gaps(node))
}

/// glTF's colours are linear.
fn linear(tint: Tint) -> [f32; 4] {
    let [red, green, blue, opacity] = tint.map(|component| f32::from(component) / 255.0);
    let [red, green, blue] = [red, green, blue].map(|value| srgb::decode(value).min(1.0));
    [red, green, blue, opacity]
}

#[derive(Default)]
struct Asset {
    binary: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    /// By a hash of their type and bytes. Meshes that differ only in colour share their geometry.
    known_accessors: FxHashMap<u64, (usize, Range<usize>)>,
    materials: Vec<Value>,
    known_materials: FxHashMap<Material, usize>,
    has_unlit: bool,
}

impl Asset {
    fn primitive(&mut self, piece: &Piece) -> Value {
        memory::room_for(2 * piece.points.len() + piece.indices.len() / 3, memory::Work::Copy);
        let (count, Bounds { min, max }) = (piece.points.len(), Bounds::around(&piece.points));
        let vectors = json!({ "componentType": FLOAT, "type": "VEC3", "count": count });
        let mut points = vectors.clone();
        // Processors disagree on the lesser of 0 and -0, and adding 0 makes them the same.
        let [min, max] = [min, max].map(|corner| corner.map(|value| value + 0.0));
        (points["min"], points["max"]) = (json!(min), json!(max));
        let tints = piece.tints.iter().flat_map(|&tint| linear(tint));
        let tints: Vec<_> = tints.map(|value| (value * 65535.0 + 0.5) as u16).collect();
        let colours = json!({ "componentType": UNSIGNED_SHORT, "normalized": true, "type": "VEC4", "count": count });
        let indices = json!({ "componentType": UNSIGNED_INT, "type": "SCALAR", "count": piece.indices.len() });
        json!({
            "mode": match piece.kind { Kind::Points => 0, Kind::Lines => 1, Kind::Triangles => 4 },
            "material": self.material(piece.material),
            "indices": self.accessor(indices, cast_slice(&piece.indices), INDEX_BUFFER),
            "attributes": without_gaps([
                ("POSITION", self.accessor(points, cast_slice(&piece.points), VERTEX_BUFFER)),
                ("NORMAL", self.accessor(vectors, cast_slice(&piece.normals), VERTEX_BUFFER)),
                ("COLOR_0", self.accessor(colours, cast_slice(&tints), VERTEX_BUFFER)),
            ]),
        })
    }

    /// Its index, or null if there are no bytes. Each entry must fill whole words.
    fn accessor(&mut self, mut accessor: Value, bytes: &[u8], target: u32) -> Value {
        let key = FxBuildHasher.hash_one((&accessor, bytes));
        match self.known_accessors.get(&key) {
            _ if bytes.is_empty() => return Value::Null,
            Some((index, range)) if self.binary[range.clone()] == *bytes => return json!(index),
            _ => {}
        }
        let (index, start) = (self.accessors.len(), self.binary.len());
        self.binary.extend_from_slice(bytes);
        self.known_accessors.insert(key, (index, start..self.binary.len()));
        self.views.push(json!({ "buffer": 0, "byteOffset": start, "byteLength": bytes.len(), "target": target }));
        accessor["bufferView"] = index.into();
        self.accessors.push(accessor);
        index.into()
    }

    fn material(&mut self, material: Material) -> usize {
        *self.known_materials.entry(material).or_insert_with(|| {
            self.has_unlit |= !material.lit;
            let surface = json!({ "baseColorFactor": linear(material.tint), "metallicFactor": 0, "roughnessFactor": 0.7 });
            self.materials.push(without_gaps([
                ("name", material.name().into()),
                ("pbrMetallicRoughness", surface),
                ("doubleSided", true.into()),
                ("alphaMode", material.transparent.then_some("BLEND").into()),
                ("extensions", (!material.lit).then(|| json!({ UNLIT: {} })).into()),
            ]));
            self.materials.len() - 1
        })
    }
}
