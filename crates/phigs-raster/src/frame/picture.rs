//! Everything that is on a display surface.

use super::baked::Baked;
use crate::binning::target::RenderTarget;
use phigs_model::{Rgba, Tables};
use phigs_scene::traverse::{Device, Layer};
use std::sync::Arc;

/// A snapshot that any thread can draw, at any size and in any format. Clones share their parts.
#[derive(Clone)]
pub struct Picture {
    /// The display space, in pixels.
    pub size: [u32; 2],
    /// If it has no opacity, formats that can leave the background clear do so.
    pub background: Rgba,
    pub antialiased: bool,
    /// What is drawn, from first to last. The commands share one depth buffer.
    pub commands: Vec<DrawCommand>,
}

/// A rectangle in device coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: [f32; 2],
    pub max: [f32; 2],
}

/// One step in the drawing of a picture.
#[derive(Clone)]
pub enum DrawCommand {
    /// A display list, with the tables that it is drawn under.
    Layer(Layer),
    /// The cubes behind the views of these tables. It leaves depth alone.
    Sky(Arc<Tables>),
    /// Forgets the depths in an area, and fills it if there is a colour.
    Clear { area: Area, colour: Option<Rgba> },
    /// An area of another picture, moved by `shift`. It covers what was there, depths too.
    Inset { picture: Arc<Picture>, area: Area, shift: [f32; 2] },
    /// Earlier commands that have been turned into pixels, to bound their memory. It comes first.
    Baked(Arc<Baked>),
}

impl DrawCommand {
    /// Whether one is a clone of the other.
    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Layer(own), Self::Layer(other)) => {
                Arc::ptr_eq(&own.list, &other.list) && Arc::ptr_eq(&own.tables, &other.tables)
            }
            (Self::Sky(own), Self::Sky(other)) => Arc::ptr_eq(own, other),
            (Self::Clear { area, colour }, Self::Clear { area: other, colour: other_colour }) => {
                (area, colour) == (other, other_colour)
            }
            (
                Self::Inset { picture, area, shift },
                Self::Inset { picture: other, area: other_area, shift: other_shift },
            ) => Arc::ptr_eq(picture, other) && (area, shift) == (other_area, other_shift),
            (Self::Baked(own), Self::Baked(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

impl Picture {
    pub fn blank(size: [u32; 2], background: Rgba) -> Self {
        Self { size, background, antialiased: false, commands: Vec::new() }
    }

    /// `device`, with its depths fitted to the picture. Pixels that it holds have the whole range.
    pub fn fit_depths(&self, device: Device) -> Device {
        let is_pixels = |it: &_| matches!(it, DrawCommand::Baked(_) | DrawCommand::Inset { .. });
        if self.commands.iter().any(is_pixels) { device } else { device.fitted_to(self.layers()) }
    }

    pub(crate) fn target(&self, device: Device) -> RenderTarget {
        RenderTarget { device, antialiased: self.antialiased, packs: true }
    }

    /// Whether it is `earlier`, with nothing changed but what has been laid over that.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.size, self.background, self.antialiased)
            == (earlier.size, earlier.background, earlier.antialiased)
            && self.commands.len() >= earlier.commands.len()
            && self.commands.iter().zip(&earlier.commands).all(|(own, other)| own.is_same(other))
    }

    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.commands.iter().filter_map(|command| match command {
            DrawCommand::Layer(layer) => Some(layer),
            _ => None,
        })
    }
}
