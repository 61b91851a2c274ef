//! A picture's structure networks as nodes, with one mesh for all the appearances of the same thing.

use super::gather::Gatherer;
use super::geometry::{Heap, Piece};
use super::setting::Setting;
use nalgebra::{Matrix3, Matrix4, Rotation3, UnitQuaternion, Vector3};
use phigs_geometry::Matrix;
use phigs_host::memory;
use phigs_model::{Attributes, Rgba};
use phigs_raster::Picture;
use phigs_scene::traverse::{CapPart, Device, Item, Layer, Resolver};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A transformation may be this far from one that a node can express.
const TOLERANCE: f64 = 1e-5;

/// Readers go down the hierarchy by recursion. What is deeper joins its ancestor at this depth.
const MAX_DEPTH: u32 = 200;

/// How many of the latest looks of some runs are compared with a new one.
const RECENT_LOOKS: usize = 16;

/// The primitives of a picture in world coordinates, whatever its views show of them.
#[derive(Default)]
pub struct Model {
    /// A parent comes before its children.
    pub(super) nodes: Vec<Node>,
    pub(super) meshes: Vec<Vec<Piece>>,
    pub(super) setting: Setting,
}

pub(super) struct Node {
    pub name: String,
    pub parent: Option<usize>,
    /// Within its parent.
    pub pose: Option<Pose>,
    pub to_world: Matrix4<f64>,
    pub mesh: Option<usize>,
    depth: u32,
}

/// Scales, then turns, then moves. A node can do nothing else.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub scale: Vector3<f64>,
    pub rotation: UnitQuaternion<f64>,
    pub translation: Vector3<f64>,
}

/// The address of each run of a mesh, with the colours that it inherits and whether it is
/// highlighted; and any baked transformation.
#[derive(PartialEq, Eq, Hash)]
struct MeshKey(Vec<(usize, [[u32; 4]; 5], bool)>, Option<[[u32; 4]; 4]>);

/// The attributes that each of a mesh's runs inherited, and the mesh, unless it is empty.
type Variant = (Vec<Arc<Attributes>>, Option<usize>);

/// What the appearances of one thing in several views have in common.
#[derive(PartialEq, Eq, Hash)]
struct Placed {
    /// The address of its run. Each view has its own run for a cap, so that goes by its size
    /// and its solid's position.
    run: (usize, Option<(CapPart, u32)>),
    to_world: [[u32; 4]; 4],
    planes: Vec<[u32; 4]>,
}

impl Placed {
    fn of(item @ Item { run, context, to_world, position, .. }: &Item) -> Self {
        let bits = |values: &[f32; 4]| values.map(f32::to_bits);
        Self {
            run: match context.cap {
                Some(part) => (run.weight, Some((part, *position))),
                None => (Arc::as_ptr(run).addr(), None),
            },
            to_world: to_world.data.0.each_ref().map(bits),
            planes: item.clipping_planes().map(bits).collect(),
        }
    }
}

struct Builder<'a> {
    model: &'a mut Model,
    layer: &'a Layer,
    resolver: Resolver<'a>,
    /// By visit, once anything has been found in it.
    nodes: Vec<Option<usize>>,
    known: FxHashMap<MeshKey, Vec<Variant>>,
}

impl Model {
    pub fn of(picture: &Picture) -> Self {
        let (mut model, device) = (Self::default(), Device::fitting(picture.size, picture.size));
        model.setting = Setting::of(picture, device);
        // For each run in each place, the first view that shows it there.
        let mut first_views = FxHashMap::default();
        for (number, layer) in picture.layers().enumerate() {
            let views = &model.setting.views;
            let mut is_new = |item: &Item| {
                let view = (number, item.context.view_index);
                memory::check();
                views.contains(&view)
                    && (views.len() == 1
                        || *first_views.entry(Placed::of(item)).or_insert(view) == view)
            };
            let resolver = Resolver::new(&layer.tables, device);
            let list = layer.list.taken_apart(|item| {
                item.context.shadow.is_none() && resolver.is_visible(item) && is_new(item)
            });
            let layer = &Layer { list: list.into(), tables: layer.tables.clone() };
            let items = Vec::from_iter(&layer.list.items);
            let nodes = vec![None; layer.list.visits.len()];
            let mut builder =
                Builder { model: &mut model, layer, resolver, nodes, known: Default::default() };
            for items in items.chunk_by(|a, b| (a.visit, a.to_world) == (b.visit, b.to_world)) {
                builder.add(items);
            }
        }
        model
    }

    /// A node that comes as near to `to_world` as it can, and whether that is all the way.
    fn add_node(
        &mut self,
        name: String,
        parent: Option<usize>,
        to_world: &Matrix,
    ) -> (usize, bool) {
        let (above, depth) = parent.map_or((Matrix4::identity(), 0), |it| {
            (self.nodes[it].to_world, self.nodes[it].depth + 1)
        });
        let pose = Pose::of(&relative(&above, to_world));
        let to_world = if pose.is_some() { to_world.cast() } else { above };
        let is_exact = pose.is_some();
        let pose = pose.filter(|_| to_world != above);
        memory::push(&mut self.nodes, Node { name, parent, pose, to_world, mesh: None, depth });
        (self.nodes.len() - 1, is_exact)
    }
}

impl Builder<'_> {
    /// `items` belong to one visit and have one transformation.
    fn add(&mut self, items: &[&Item]) {
        let Item { visit, to_world, .. } = *items[0];
        let owner = visit.map(|visit| self.node_of(visit as usize));
        let fits = |&owner: &usize| {
            let node = &self.model.nodes[owner];
            node.mesh.is_none() && node.to_world == to_world.cast()
        };
        let (node, is_exact) = owner.filter(fits).map(|owner| (owner, true)).unwrap_or_else(|| {
            let name = visit.map_or("pipe".into(), |visit| {
                let structure = self.layer.list.visits[visit as usize].structure;
                format!("structure_{structure}_from_{}", items[0].position)
            });
            self.model.add_node(name, owner, &to_world)
        });
        let baked =
            (!is_exact).then(|| relative(&self.model.nodes[node].to_world, &to_world).cast());
        self.model.nodes[node].mesh = self.mesh(items, baked);
    }

    /// Makes the nodes that lead to a visit, as far as they are missing.
    fn node_of(&mut self, visit: usize) -> usize {
        let visits = &self.layer.list.visits;
        let way_up = std::iter::successors(Some(visit), |&it| Some(visits[it].parent? as usize));
        let missing: Vec<_> = way_up.take_while(|&it| self.nodes[it].is_none()).collect();
        for &index in missing.iter().rev() {
            let own = &visits[index];
            let parent = own.parent.and_then(|parent| self.nodes[parent as usize]);
            self.nodes[index] =
                parent.filter(|&it| self.model.nodes[it].depth >= MAX_DEPTH).or_else(|| {
                    Some(
                        self.model
                            .add_node(format!("structure_{}", own.structure), parent, &own.to_world)
                            .0,
                    )
                });
        }
        self.nodes[visit].unwrap_or_default()
    }

    fn mesh(&mut self, items: &[&Item], baked: Option<Matrix>) -> Option<usize> {
        if items.iter().any(|item| item.context.is_clipped()) {
            return self.new_mesh(items, baked);
        }
        let (tables, bits) = (&self.layer.tables, |values: Rgba| values.map(f32::to_bits));
        let runs = items.iter().map(|Item { run, context, .. }| {
            let colours = context.colours.map(|colour| bits(tables.rgba(colour)));
            (Arc::as_ptr(run).addr(), colours, tables.highlighting.accepts(&context.names))
        });
        let key = MeshKey(runs.collect(), baked.map(|matrix| matrix.data.0.map(bits)));
        let looks: Vec<_> = items.iter().map(|item| item.context.attributes.clone()).collect();
        let mut recent = self.known.get(&key).into_iter().flatten().rev().take(RECENT_LOOKS);
        if let Some(&(_, mesh)) = recent.find(|(known, _)| *known == looks) {
            return mesh;
        }
        let mesh = self.new_mesh(items, baked);

        memory::check();
        self.known.entry(key).or_default().push((looks, mesh));
        mesh
    }

    fn new_mesh(&mut self, items: &[&Item], baked: Option<Matrix>) -> Option<usize> {
        let mut heap = Heap::default();
        for (item, batch) in
            items.iter().flat_map(|item| item.run.batches.iter().map(move |batch| (item, batch)))
        {
            let instance = self.resolver.instance(item, batch);
            let mut gatherer = Gatherer::new(&instance, baked.as_ref(), &mut heap);
            batch.members.iter().for_each(|member| gatherer.add(member));
        }
        let pieces = Some(heap.sorted()).filter(|pieces| !pieces.is_empty())?;

        memory::push(&mut self.model.meshes, pieces);
        Some(self.model.meshes.len() - 1)
    }
}

/// A node's matrix always has an inverse, as it is made of poses.
fn relative(above: &Matrix4<f64>, to_world: &Matrix) -> Matrix4<f64> {
    above.try_inverse().unwrap_or_default() * to_world.cast::<f64>()
}

impl Pose {
    /// `None` if the matrix shears, flattens or has perspective.
    fn of(matrix: &Matrix4<f64>) -> Option<Self> {
        let matrix = matrix / matrix[(3, 3)];
        let linear: Matrix3<f64> = matrix.fixed_view::<3, 3>(0, 0).into();
        let mut scale = Vector3::from_fn(|axis, _| linear.column(axis).norm());
        scale.x *= linear.determinant().signum();
        let turn = linear * Matrix3::from_diagonal(&scale.map(f64::recip));
        let is_turn = (turn.transpose() * turn - Matrix3::identity())
            .iter()
            .all(|error| error.abs() < TOLERANCE);
        let is_affine = (0..3).all(|column| matrix[(3, column)].abs() < 1e-12);
        (is_turn && is_affine && matrix.iter().all(|&value| (value as f32).is_finite())).then(
            || {
                let rotation = UnitQuaternion::from(Rotation3::from_matrix_unchecked(turn));
                let rotation = UnitQuaternion::new_normalize(*rotation);
                Self { scale, rotation, translation: matrix.column(3).xyz() }
            },
        )
    }
}
