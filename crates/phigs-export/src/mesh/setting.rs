//! What a model takes from a picture's views: which of them hold it, their cameras, and the lights.

use nalgebra::{Isometry3, Point3, Vector3};
use phigs_geometry::{Bounds, centre_of_projection};
use phigs_model::{LightSource, Rgba, Side, reflectance};
use phigs_raster::Picture;
use phigs_scene::traverse::extent::{for_each_extent, world_extent};
use phigs_scene::traverse::{Device, Layer, Resolver, Viewing};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Setting {
    /// By the number of their layer and their index, the views that hold the model.
    pub views: BTreeSet<(usize, i32)>,
    pub cameras: Vec<Camera>,
    pub lamps: Vec<Lamp>,
}

/// It looks along its own -z, with y up.
#[derive(PartialEq)]
pub struct Camera {
    pub view_index: i32,
    pub pose: Isometry3<f64>,
    pub perspective: bool,
    /// Half the width and height of what it sees: in perspective, at a distance of 1.
    pub half_size: [f64; 2],
    /// The distances of the front and back planes.
    pub range: [f64; 2],
}

#[derive(PartialEq)]
pub struct Lamp {
    pub colour: Rgba,
    pub source: LightSource,
    /// From the middle of what it lights, if it has a position.
    pub distance: f64,
}

impl Setting {
    pub fn of(picture: &Picture, device: Device) -> Self {
        let (mut setting, layers) = (Self::default(), Vec::from_iter(picture.layers()));
        for (number, layer) in layers.iter().enumerate() {
            let used = layer.list.items.iter().map(|item| (number, item.context.view_index));
            setting.views.extend(used);
            setting.add_lamps(layer, device);
        }
        let viewing =
            |&(layer, index): &(usize, i32)| Viewing::new(&layers[layer].tables, index, &device);
        // Each piece of a title or a legend has one z, in a view that looks straight along z.
        let is_flat = |view @ &(layer, index): &(usize, i32)| {
            let Layer { list, tables } = layers[layer];
            let to_npc = viewing(view).world_to_npc;
            let mut is_flat = to_npc[(2, 0)] == 0.0 && to_npc[(2, 1)] == 0.0;
            if is_flat {
                for_each_extent(&list.items, tables, Some(index), |it| {
                    is_flat &= it.size()[2] <= 0.0
                });
            }
            is_flat
        };
        if setting.views.len() > 1 {
            let solid =
                BTreeSet::from_iter(setting.views.iter().copied().filter(|it| !is_flat(it)));
            if !solid.is_empty() {
                setting.views = solid;
            }
        }
        for view in &setting.views {
            let camera = Camera::of(view.1, &viewing(view));
            setting.cameras.extend(camera.filter(|it| !setting.cameras.contains(it)));
        }
        setting
    }

    /// Adds the lights that shine on any surface of `layer`, but for ambient ones.
    fn add_lamps(&mut self, Layer { list, tables }: &Layer, device: Device) {
        let mut resolver = Resolver::new(tables, device);
        for item in list.items.iter() {
            item.run.batches.iter().for_each(|batch| _ = resolver.look_index(item, batch));
        }
        let looks = resolver.looks().iter();
        let lit = looks.filter(|it| it.side(Side::Front).reflectance.model > reflectance::AMBIENT);
        let indices = BTreeSet::from_iter(lit.flat_map(|look| look.lights.iter()));
        let mut middle = None;
        for light in indices.into_iter().filter_map(|index| tables.lights.get(index)) {
            let distance = match light.source {
                LightSource::Ambient => continue,
                LightSource::Directional { .. } => 0.0,
                LightSource::Positional { position, .. } | LightSource::Spot { position, .. } => {
                    let middle = middle
                        .get_or_insert_with(|| world_extent(&list.items, tables, None).centre());
                    (Vector3::from(position) - Vector3::from(*middle)).cast::<f64>().norm()
                }
            };
            let lamp = Lamp { colour: tables.rgba(light.colour), source: light.source, distance };
            if !self.lamps.contains(&lamp) {
                self.lamps.push(lamp);
            }
        }
    }
}

impl Camera {
    /// It is aimed at the middle of the view, so an oblique view is only matched there. A view that
    /// transforms nothing, or that is degenerate, has none.
    fn of(view_index: i32, viewing: &Viewing) -> Option<Self> {
        let to_npc = &viewing.world_to_npc;
        let to_world = to_npc.try_inverse().filter(|_| !to_npc.is_identity(0.0))?;
        let (Bounds { min, max }, [x, y, _]) = (viewing.npc_clip, viewing.npc_clip.centre());
        let at = |npc: [f32; 3]| to_world.transform_point(&Point3::from(npc).cast());
        let (front, back) = (at([x, y, max[2]]), at([x, y, min[2]]));
        let ahead = (back - front).try_normalize(0.0)?;
        let [right, up] = [[max[0], y, max[2]], [x, max[1], max[2]]].map(|side| at(side) - front);
        let half_size = [right, up].map(|half| half.cross(&ahead).norm());
        let perspective = to_npc.fixed_view::<1, 3>(3, 0).norm() > 0.0;
        let eye = if perspective {
            Point3::from_homogeneous(centre_of_projection(to_npc))?
        } else {
            front
        };
        let range = [front, back].map(|plane| (plane - eye).dot(&ahead));
        let half_size = half_size.map(|half| if perspective { half / range[0] } else { half });
        let is_sound = range[0] >= 0.0
            && [half_size[0], half_size[1], range[1] - range[0]]
                .iter()
                .all(|it| it.is_normal() && *it > 0.0);
        let pose = Isometry3::face_towards(&eye, &(eye - ahead), &up);
        is_sound.then_some(Self { view_index, pose, perspective, half_size, range })
    }
}
