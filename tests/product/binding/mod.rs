//! The two bindings, the boundary round them, and installing.

mod bundles;
mod compilers;
mod elements;
mod errors;
mod guest;
mod host;
mod installing;
mod interfaces;
mod processors;
mod records;
mod static_library;
mod utilities;
