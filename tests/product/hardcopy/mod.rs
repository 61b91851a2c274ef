//! Picture files, pages and models, and the `phigs` command.

pub mod cgm;
pub mod command;
mod depths;
mod figures;
mod files;
mod hiding;
mod looks;
pub mod models;
mod pages;
mod programs;
mod rays;
pub mod readers;
mod scene;
mod scenes;
mod sections;
mod solids;
mod text;
mod viewer;
