//! What a run inherits.

use super::{CapPart, Volume};
use phigs_geometry::{Matrix, Plane};
use phigs_model::{Attributes, Colour, Names, Pen};
use std::sync::{Arc, LazyLock};

/// The traversal state, apart from the modelling transformations.
#[derive(Clone, Debug)]
pub struct Context {
    pub attributes: Arc<Attributes>,
    /// By [`Pen`].
    pub colours: [Colour; Pen::COUNT],
    pub pick_identifier: i32,
    pub names: Names,
    pub view_index: i32,
    pub hlhsr_identifier: i32,
    /// In world coordinates.
    pub clipping_volume: Arc<Volume>,
    pub clipping: bool,
    pub condition_flags: u32,
    /// Set while a structure is traversed for its shadow.
    pub shadow: Option<Arc<Cast>>,
    /// Set for what closes a clipped solid, and so is no element's own.
    pub cap: Option<CapPart>,
}

/// How a shadow falls, in world coordinates.
#[derive(Debug)]
pub struct Cast {
    pub onto_receiver: Matrix,
    /// For each convex piece of the receiver, the space whose contents shade it.
    pub pieces: Vec<Vec<Plane>>,
    pub darkness: f32,
    /// Shared by all of the shadow, which is how its overlaps are known.
    pub sequence: u32,
}

impl Context {
    /// The state in which the traversal of a root starts.
    pub fn initial() -> Arc<Self> {
        static INITIAL: LazyLock<Arc<Context>> = LazyLock::new(|| {
            Arc::new(Context {
                attributes: Arc::default(),
                colours: [Colour::Index(1); Pen::COUNT],
                pick_identifier: 0,
                names: Names::new(),
                view_index: 0,
                hlhsr_identifier: 0,
                clipping_volume: Arc::default(),
                clipping: false,
                condition_flags: 0,
                shadow: None,
                cap: None,
            })
        });
        INITIAL.clone()
    }

    /// Whether clipping is on, and there is a volume to clip to.
    #[inline]
    pub fn is_clipped(&self) -> bool {
        self.clipping && !self.clipping_volume.is_empty()
    }
}
