//! Elements: making them, sending them where they go, and telling their types and contents.

mod content;
mod origin;
mod routing;
mod source;
mod types;
mod utilities;

pub use content::{Content, describe};
pub use origin::function_of;
pub use phigs_model::making;
pub use routing::Pending;
pub use source::{PointList, Source};
pub use types::{ElementType, TypeSet};
