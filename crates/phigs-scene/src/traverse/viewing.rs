//! The way from world coordinates to the pixels or page of one picture.

use super::exact::{ExactMatrix, product, widened};
use super::rules::depth::Depths;
use super::{DepthRange, Layer};
use phigs_geometry::{Bounds, Matrix, Plane};
use phigs_model::{Tables, View};

/// The side at which lines and markers have their nominal size in pixels. They grow with larger
/// pictures, so that those look the same.
const NOMINAL_SIDE: f32 = 1024.0;

/// What a picture is drawn on. Its pixels count from the lower left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub size: [u32; 2],
    /// Pixels for each unit of the workstation's device coordinates.
    pub scale: f32,
    /// Where the origin of those coordinates is.
    pub offset: [f32; 2],
    /// The nominal line width in pixels.
    pub nominal: f32,
    pub depths: DepthRange,
}

impl Device {
    /// Shows a workstation's display space, as large as fits, in the middle of `size` pixels.
    pub fn fitting(display: [u32; 2], size: [u32; 2]) -> Self {
        let [display, pixels] = [display, size].map(|sides| sides.map(|side| side as f32));
        let scale = (pixels[0] / display[0]).min(pixels[1] / display[1]);
        let offset = [0, 1].map(|axis| ((pixels[axis] - scale * display[axis]) / 2.0).round());
        let nominal = (scale * display[0].min(display[1]) / NOMINAL_SIDE).max(1.0);
        Self { size, scale, offset, nominal, depths: DepthRange::WHOLE }
    }

    /// The same device, with its depths fitted to what `layers` show.
    pub fn fitted_to<'a>(&self, layers: impl IntoIterator<Item = &'a Layer>) -> Self {
        Self { depths: DepthRange::fitting(layers, self), ..*self }
    }

    pub fn to_pixels(&self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| point[axis] * self.scale + self.offset[axis])
    }

    pub fn to_display(&self, pixels: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (pixels[axis] - self.offset[axis]) / self.scale)
    }

    fn matrix(&self) -> Matrix {
        let [x, y] = self.offset;
        Matrix::new_translation(&[x, y, 0.0].into())
            * Matrix::new_nonuniform_scaling(&[self.scale, self.scale, 1.0].into())
    }
}

/// One view on one device. Here "device" coordinates are pixels, with a depth in the device's
/// [`DepthRange`]: larger is nearer.
#[derive(Clone, Debug)]
pub struct Viewing {
    pub view: View,
    pub device: Device,
    /// Scaled so that w is positive in front of the eye.
    pub world_to_npc: ExactMatrix,
    /// It leaves z as it is.
    pub npc_to_device: Matrix,
    pub world_to_device: ExactMatrix,
    pub depths: Depths,
    /// What is visible, limits included: the view's clipping limits within the workstation window.
    pub npc_clip: Bounds,
    /// The same box on the device.
    pub clip: Bounds,
}

impl Viewing {
    pub fn new(tables: &Tables, view_index: i32, device: &Device) -> Self {
        let view = *tables.view(view_index);
        let mut npc_clip = tables.transformation.window;
        let limited = npc_clip.intersection(&view.clip_limits);
        if view.clip_sides {
            npc_clip.min[..2].copy_from_slice(&limited.min[..2]);
            npc_clip.max[..2].copy_from_slice(&limited.max[..2]);
        }
        if view.clip_back {
            npc_clip.min[2] = limited.min[2];
        }
        if view.clip_front {
            npc_clip.max[2] = limited.max[2];
        }
        let world_to_npc = product(&widened(&view.mapping), &widened(&view.orientation));
        let world_to_npc = facing_forward(world_to_npc, &view.clip_limits);
        let npc_to_device = device.matrix() * tables.transformation.matrix();
        let [min, max] = [npc_clip.min, npc_clip.max]
            .map(|corner| npc_to_device.transform_point(&corner.into()))
            .map(|corner| [corner.x, corner.y, device.depths.depth_of(corner.z)]);
        let onwards = product(&device.depths.matrix(), &widened(&npc_to_device));
        let world_to_device = product(&onwards, &world_to_npc);
        Self {
            view,
            device: *device,
            world_to_npc,
            npc_to_device,
            world_to_device,
            depths: Depths::new(&world_to_device, device.size),
            npc_clip,
            clip: Bounds { min, max },
        }
    }

    /// The six sides of `clip`, for homogeneous device coordinates. They are a hair outside it, so
    /// that rounding does not lose what lies on a limit.
    pub fn clip_planes(&self) -> [Plane; 6] {
        let Bounds { min, max } = self.padded_clip();
        std::array::from_fn(|side| {
            let (axis, mut plane) = (side / 2, [0.0; 4]);
            (plane[axis], plane[3]) =
                if side % 2 == 0 { (1.0, -min[axis]) } else { (-1.0, max[axis]) };
            plane
        })
    }

    /// The same in world coordinates.
    pub fn world_planes(&self) -> [Plane; 6] {
        let in_world =
            |plane| nalgebra::RowVector4::from(plane).cast::<f64>() * self.world_to_device;
        self.clip_planes().map(|plane| in_world(plane).cast().into())
    }

    /// The box that [`Self::clip_planes`] enclose.
    pub fn padded_clip(&self) -> Bounds {
        const HAIR: f32 = 1.0 / 256.0;
        let Bounds { mut min, mut max } = self.clip;
        for (axis, hair) in [HAIR, HAIR, self.device.depths.stretched(1e-6)].into_iter().enumerate()
        {
            (min[axis], max[axis]) = (min[axis] - hair, max[axis] + hair);
        }
        // A fitted range holds all that is in view, and a depth buffer has room for little more.
        (min[2], max[2]) = (min[2].max(-1.0 / 32.0), max[2].min(33.0 / 32.0));
        Bounds { min, max }
    }
}

/// A matrix and its negative are the same projection. Clipping needs the one that gives what is
/// visible a positive w.
fn facing_forward(to_npc: ExactMatrix, visible: &Bounds) -> ExactMatrix {
    let [x, y, z] = visible.centre();
    let w = match to_npc.try_inverse() {
        Some(inverse) => inverse
            .row(3)
            .transpose()
            .dot(&[x, y, z, 1.0].map(f64::from).into() as &nalgebra::Vector4<f64>),
        None => to_npc[(3, 3)],
    };
    if w < 0.0 { -to_npc } else { to_npc }
}
