//! Where highlights and reflections are seen from.

use crate::traverse::Viewing;
use nalgebra::Vector3;
use phigs_geometry::{Point, Vector, centre_of_projection};
use phigs_model::Eyepoint;

/// In world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eye {
    /// Infinitely far away along this unit vector.
    Towards(Vector),
    At(Point),
}

impl Eye {
    pub fn of(viewing: &Viewing) -> Self {
        match viewing.view.eyepoint {
            Eyepoint::Direction(direction) => Self::Towards(super::vectors::unit(direction)),
            Eyepoint::Position(position) => Self::At(position),
            Eyepoint::Implicit => Self::implicit(viewing),
        }
    }

    /// The point that the view sends to (0, 0, 1, 0).
    fn implicit(viewing: &Viewing) -> Self {
        /// An eye that is farther away than the inverse of this is at infinity.
        const PARALLEL: f64 = 1e-12;
        let to_npc = viewing.world_to_npc;
        let eye = centre_of_projection(&to_npc);
        if eye.w.abs() > PARALLEL * eye.xyz().norm() {
            return Self::At((eye.xyz() / eye.w).cast::<f32>().into());
        }
        let direction = eye.xyz().try_normalize(0.0).unwrap_or_else(Vector3::z);
        let depth_gains = [to_npc, viewing.view.orientation.cast()]
            .map(|matrix| matrix.row(2).transpose().xyz().dot(&direction));
        let recedes = depth_gains.into_iter().find(|&gain| gain != 0.0).is_some_and(|g| g < 0.0);
        Self::Towards((if recedes { -direction } else { direction }).cast::<f32>().into())
    }
}
