//! Models: glTF and OBJ.
//!
//! `tree` follows the traversal to make nodes, and shares meshes between them. `gather` turns the
//! figures of a mesh into triangles, lines and points, which `geometry` sorts by material.
//! `setting` finds the cameras and lights, and leaves out overlays.

mod gather;
mod geometry;
mod gltf;
mod obj;
mod setting;
mod tree;

pub use gltf::write_glb;
pub use obj::{write_materials, write_obj};
pub use tree::Model;
