//! Between places on the display surface and what the picture shows there.

use super::Measure;
use crate::workstation::{ViewOrder, Workstation};
use nalgebra::{Matrix4, Point3};
use phigs_geometry::{Bounds, Point, Point2};
use phigs_model::{Filter, Tables};
use phigs_raster::Picture;
use phigs_scene::traverse::pick::{Pick, pick, pick_all};
use phigs_scene::traverse::{Device, Layer, Viewing};
use phigs_window::Handle;
use std::sync::Arc;

/// How far from a primitive the pointer may be, in nominal line widths.
const APERTURE: f32 = 4.0;

/// Rounding must not put what lies on a limit outside it.
const SLACK: f64 = 1e-6;

/// The views that are in effect.
#[derive(Clone)]
pub struct Views {
    pub tables: Arc<Tables>,
    order: ViewOrder,
}

impl Views {
    pub fn of(workstation: &Workstation) -> Self {
        Self {
            tables: workstation.current_tables().clone(),
            order: workstation.input_priorities.clone(),
        }
    }

    /// From the highest input priority down. Below view 0, only the views that have been set count.
    fn by_priority(&self) -> impl Iterator<Item = i32> {
        let length = self.tables.views.indices().last().map_or(0, |last| last + 1);
        let mut is_below_first = false;
        self.order.iter(length).filter(move |index| {
            is_below_first |= *index == 0;
            !is_below_first || self.tables.views.contains_key(index)
        })
    }

    /// Takes the views that `picture` is drawn with. In an extended view, entry 0 is a copy of that
    /// view's, so it is left out.
    pub(super) fn follow(&mut self, picture: &Picture) {
        let Some(layer) = picture.layers().next_back() else { return };
        let first = *self.tables.view(0);
        self.tables = layer.tables.clone();
        if *self.tables.view(0) != first {
            Arc::make_mut(&mut self.tables).views.set(0, first);
        }
    }
}

/// What the operator sees. A "place" is in fractions of the display surface.
pub struct Scene {
    pub views: Views,
    pub picture: Arc<Picture>,
    /// The window's pixels.
    pub device: Device,
    /// How many of them the screen has for each ordinary pixel.
    pub density: f32,
}

impl Scene {
    /// What is seen of a picture that no workstation has, in a window.
    pub fn of_picture(picture: Arc<Picture>, window: &Handle) -> Self {
        let tables = picture.layers().next_back().map(|layer| layer.tables.clone());
        let tables = tables.unwrap_or_else(|| Tables::predefined(picture.size).into());
        let views = Views { tables, order: ViewOrder::default() };
        let device = Device::fitting(picture.size, window.size());
        Self { views, picture, device, density: window.density() }
    }

    pub fn place(&self, pixels: Point2) -> Point2 {
        let display = self.device.to_display(pixels);
        [0, 1].map(|axis| display[axis] / self.picture.size[axis] as f32)
    }

    /// The same for pixels that count from the upper left corner.
    pub fn place_from_top(&self, [x, y]: Point2) -> Point2 {
        self.place([x, self.device.size[1] as f32 - y])
    }

    pub fn pixels(&self, place: Point2) -> Point2 {
        self.device.to_pixels([0, 1].map(|axis| place[axis] * self.picture.size[axis] as f32))
    }

    /// The place in normalized projection coordinates, unless it is outside the workstation window.
    pub fn npc(&self, place: Point2) -> Option<[f64; 2]> {
        Some(self.any_npc(place))
            .filter(|&npc| covers(&self.views.tables.transformation.window, npc))
    }

    fn any_npc(&self, place: Point2) -> [f64; 2] {
        let matrix = self.views.tables.transformation.matrix().cast::<f64>();
        [0, 1].map(|axis| {
            let display = f64::from(place[axis]) * f64::from(self.picture.size[axis]);
            (display - matrix[(axis, 3)]) / matrix[(axis, axis)]
        })
    }

    /// The world points at `places`, in the view of highest input priority that holds them all. A
    /// mouse gives no depth, so each lies in the world plane z = `level` where that is in view, and
    /// else halfway through the view volume. Then `depth` is added.
    pub fn locate(&self, places: &[Point2], level: f32, depth: f32) -> Option<Measure> {
        let npc: Vec<_> = places.iter().map(|&place| self.npc(place)).collect::<Option<_>>()?;
        let (view, limits, to_world) = self.view_holding(&npc)?;
        let world = |&npc| unproject(&to_world, limits, npc, level, depth);
        Some(Measure::Points { view, points: npc.iter().map(world).collect() })
    }

    /// The world point at a place whose depth on the device is known. One that is outside the
    /// workstation window, or in depth outside its view, is moved to the nearest limit.
    pub fn locate_at_depth(&self, place: Point2, depth: f32) -> Option<Measure> {
        let (window, npc) = (&self.views.tables.transformation.window, self.any_npc(place));
        self.at_depths(&[[0, 1].map(|axis| limited(window, axis, npc[axis]))], &[depth])
    }

    /// The same for several places, which the workstation window and one view must hold.
    pub fn locate_at_depths(&self, places: &[Point2], depths: &[f32]) -> Option<Measure> {
        let npc: Vec<_> = places.iter().map(|&place| self.npc(place)).collect::<Option<_>>()?;
        self.at_depths(&npc, depths)
    }

    fn at_depths(&self, npc: &[[f64; 2]], depths: &[f32]) -> Option<Measure> {
        let Tables { transformation, .. } = &*self.views.tables;
        let (window, viewport) = (&transformation.window, &transformation.viewport);
        let (view, limits, to_world) = self.view_holding(npc)?;
        let world = |(&[x, y], depth): (&[f64; 2], &f32)| {
            let share = (depth - viewport.min[2]) / viewport.size()[2];
            let z = limited(limits, 2, (window.min[2] + share * window.size()[2]).into());
            to_world.transform_point(&[x, y, z].into()).cast::<f32>().into()
        };
        Some(Measure::Points { view, points: npc.iter().zip(depths).map(world).collect() })
    }

    /// The index, the clipping limits and the inverse of the view of highest input priority that
    /// holds all these points.
    fn view_holding(&self, npc: &[[f64; 2]]) -> Option<(i32, &Bounds, Matrix4<f64>)> {
        self.views.by_priority().find_map(|index| {
            let view = self.views.tables.view(index);
            npc.iter().all(|&npc| covers(&view.clip_limits, npc)).then_some(())?;
            let to_npc = view.mapping.cast::<f64>() * view.orientation.cast::<f64>();
            Some((index, &view.clip_limits, to_npc.try_inverse()?))
        })
    }

    /// Where the points of a locator or stroke appear.
    pub fn places_of(&self, measure: &Measure) -> Vec<Point2> {
        let to_device =
            Viewing::new(&self.views.tables, measure.view(), &self.device).world_to_device;
        let seen = measure
            .points()
            .iter()
            .map(|&point| to_device.transform_point(&Point3::from(point).cast()).cast::<f32>());
        seen.map(|pixels| self.place([pixels.x, pixels.y])).collect()
    }

    pub fn pick(&self, place: Point2, filter: &Filter) -> Option<Pick> {
        self.pick_within(place, APERTURE * self.device.nominal, filter)
    }

    /// `reach` is how many pixels from the place a primitive may be.
    pub fn pick_within(&self, place: Point2, reach: f32, filter: &Filter) -> Option<Pick> {
        let layers: Vec<Layer> = self.picture.layers().cloned().collect();
        pick(&layers, &self.device, self.pixels(place), reach, filter)
    }

    pub fn pick_all(&self, place: Point2, filter: &Filter) -> Vec<Pick> {
        let layers: Vec<Layer> = self.picture.layers().cloned().collect();
        pick_all(&layers, &self.device, self.pixels(place), APERTURE * self.device.nominal, filter)
    }

    /// The world point on the primitive that was picked.
    pub fn point_of(&self, pick: &Pick) -> Option<Measure> {
        let to_device =
            Viewing::new(&self.views.tables, pick.view_index, &self.device).world_to_device;
        let to_world = to_device.try_inverse()?;
        let point = to_world.transform_point(&Point3::from(pick.at).cast()).cast::<f32>();
        Some(Measure::Points { view: pick.view_index, points: vec![point.into()] })
    }
}

pub(super) fn covers(limits: &Bounds, npc: [f64; 2]) -> bool {
    (0..2).all(|axis| within(limits, axis, npc[axis]))
}

fn within(limits: &Bounds, axis: usize, value: f64) -> bool {
    (f64::from(limits.min[axis]) - SLACK..=f64::from(limits.max[axis]) + SLACK).contains(&value)
}

fn limited(limits: &Bounds, axis: usize, value: f64) -> f64 {
    value.max(limits.min[axis].into()).min(limits.max[axis].into())
}

fn unproject(
    to_world: &Matrix4<f64>,
    limits: &Bounds,
    [x, y]: [f64; 2],
    level: f32,
    depth: f32,
) -> Point {
    let plane = to_world.row(2) - to_world.row(3) * f64::from(level);
    let meeting = -(plane[0] * x + plane[1] * y + plane[3]) / plane[2];
    let is_level = within(limits, 2, meeting);
    let z = if is_level { meeting } else { f64::from(limits.centre()[2]) };
    let z = limited(limits, 2, z + f64::from(depth));
    let point = to_world.transform_point(&[x, y, z].into()).cast::<f32>();
    [point.x, point.y, if is_level && depth == 0.0 { level } else { point.z }]
}
