//! The commands of a picture as steps that any region can take by itself.

use super::baked::{Baked, SavedRegion};
use super::picture::{Area, DrawCommand, Picture};

use super::stamps;
use super::transfer::Transfer;
use crate::base::grid::{Grid, Rectangle};
use crate::base::key::pack_colour;
use crate::binning::prepare::prepare;
use crate::binning::shapes::ShapeCollector;
use crate::binning::target::RenderTarget;
use crate::binning::work::Work;
use crate::setup::draw_bin::draw_bin;
use crate::setup::worker::Worker;
use fearless_simd::{Simd, dispatch};
use phigs_geometry::lanes;
use phigs_host::threads;
use phigs_scene::traverse::project::Projector;
use phigs_scene::traverse::{Device, Item, Layer, sky};
use std::sync::Arc;

/// The weight of a share of a layer that is worth a thread of its own, in vertices.
const SHARE: usize = 32_768;
/// How many vertices take as long to bin as a run does by itself, roughly.
const RUN_WEIGHT: usize = 32;
/// The most shares that a layer is cut into, for each thread.
const SHARES_PER_THREAD: usize = 4;

enum FrameStep<'a> {
    /// The work is `None` only until it has been prepared.
    Draw(Option<Box<Work<'a>>>),
    Clear(Rectangle, Option<u32>),
    Transfer(Transfer),
}

/// A picture that has been binned, and is ready to be drawn one region at a time.
pub struct Frame<'a> {
    pub target: RenderTarget,
    pub grid: Grid,
    /// 0xAARRGGBB.
    pub background: u32,
    /// The baked pixels that drawing goes on from.
    start: Option<&'a Baked>,
    steps: Vec<FrameStep<'a>>,
}

impl<'a> Frame<'a> {
    /// Bins the layers of `picture`. Insets, and baked pixels of another size, are whole pictures
    /// themselves, so `transfer` is asked for them, with the area that they fill and their shift.
    pub fn new(
        picture: &'a Picture,
        target: RenderTarget,
        projectors: &mut Vec<Projector>,
        transfer: impl Fn(&Picture, &Device, Rectangle, [f32; 2]) -> Transfer,
    ) -> Self {
        let device = target.device;
        let mut frame = Self {
            target,
            grid: target.grid(),
            background: pack_colour(picture.background),
            start: None,
            steps: Vec::new(),
        };
        let mut shares = Vec::new();
        for command in &picture.commands {
            match command {
                DrawCommand::Layer(layer) => {
                    for items in cut_into_shares(layer) {
                        let weight = weight(layer) * items.len() / layer.list.items.len();
                        shares.push((weight, (items, &*layer.tables)));
                        frame.steps.push(FrameStep::Draw(None));
                    }
                }
                DrawCommand::Sky(tables) => {
                    let mut work = Work::new(frame.grid, tables);
                    let mut collector = ShapeCollector::new(
                        &mut work,
                        None,
                        target,
                        std::ptr::from_ref(command).addr(),
                        1,
                    );
                    sky::project(tables, &device, &mut collector);
                    collector.finish();
                    frame.steps.push(FrameStep::Draw(Some(Box::new(work))));
                }
                DrawCommand::Clear { area, colour } => {
                    frame.steps.push(FrameStep::Clear(
                        pixels_of(area, [0.0; 2], &device),
                        colour.map(pack_colour),
                    ));
                }
                DrawCommand::Inset { picture, area, shift } => {
                    let area = pixels_of(area, *shift, &device);
                    frame.steps.push(FrameStep::Transfer(transfer(picture, &device, area, *shift)));
                }
                DrawCommand::Baked(baked) if baked.target == target && frame.steps.is_empty() => {
                    (frame.start, frame.background) =
                        (Some(&**baked), pack_colour(baked.background));
                }
                DrawCommand::Baked(baked) => {
                    let display =
                        Area { min: [0.0; 2], max: baked.display.map(|side| side as f32) };
                    let area = pixels_of(&display, [0.0; 2], &device);
                    let alone = Picture { commands: vec![command.clone()], ..*picture };
                    frame
                        .steps
                        .push(FrameStep::Transfer(transfer(&alone, &device, area, [0.0; 2])));
                }
            }
        }
        let unprepared =
            frame.steps.iter_mut().filter(|step| matches!(step, FrameStep::Draw(None)));
        let jobs =
            unprepared.zip(shares).map(|(step, (weight, share))| (weight, (step, share))).collect();
        threads::share(projectors, jobs, SHARE, |projector, (step, (items, tables))| {
            let mut work =
                dispatch!(lanes::level(), simd => prepare(simd, items, tables, target, projector));
            stamps::supply(&mut work);
            *step = FrameStep::Draw(Some(Box::new(work)));
        });
        frame
    }

    /// What an earlier baking left in a region, if this frame adds nothing to it.
    pub fn unchanged(&self, region: usize) -> Option<Option<Arc<SavedRegion>>> {
        self.start
            .filter(|_| self.added(region).0.is_empty())
            .map(|baked| baked.regions[region].clone())
    }

    /// The pixels of a region that may differ from the background, and roughly the effort that
    /// drawing them takes, in packets.
    pub fn load(&self, region: usize) -> (Rectangle, usize) {
        let saved = self.start.and_then(|baked| baked.regions[region].as_ref());
        let (touched, effort) = self.added(region);
        (saved.map_or(touched, |saved| touched.union(&saved.drawn)), effort)
    }

    /// As [`Self::load`], but without what was already baked.
    pub fn added(&self, region: usize) -> (Rectangle, usize) {
        let (mut touched, mut effort) = (Rectangle::EMPTY, 0);
        for step in &self.steps {
            let (area, packets) = match step {
                FrameStep::Draw(Some(work)) => {
                    (work.bins.all[region].touched, work.bins.all[region].effort)
                }
                FrameStep::Draw(None) => (Rectangle::EMPTY, 0),
                FrameStep::Clear(area, _) | FrameStep::Transfer(Transfer { area, .. }) => {
                    (*area, 0)
                }
            };
            touched = touched.union(&area.intersection(&self.grid.area(region)));
            effort += packets;
        }
        (touched, effort)
    }

    /// Draws the `touched` pixels of a region. Its last pass is left open.
    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, worker: &mut Worker, region: usize, touched: Rectangle) {
        worker.region.begin(self.grid.area(region), self.background, self.target.antialiased);
        worker.region.drawn = touched;
        if let Some(saved) = self.start.and_then(|baked| baked.regions[region].as_ref()) {
            saved.restore(&mut worker.region);
        }
        let mut works = Vec::new();
        for step in &self.steps {
            if let FrameStep::Draw(work) = step {
                works.extend(work.as_deref());
                continue;
            }
            draw_bin(simd, worker, &std::mem::take(&mut works), region);
            match step {
                FrameStep::Clear(area, colour) => worker.region.clear(area, *colour),
                FrameStep::Transfer(transfer) => transfer.draw(&mut worker.region),
                FrameStep::Draw(_) => {}
            }
        }
        draw_bin(simd, worker, &works, region);
    }
}

/// Freeing the parts of very many structures takes long enough to share.
impl Drop for Frame<'_> {
    fn drop(&mut self) {
        const WORTH_THREADS: usize = 4096;
        let works = self.steps.drain(..).filter_map(|step| match step {
            FrameStep::Draw(work) => work.map(|work| (work.parts.len(), work)),
            _ => None,
        });
        threads::share(&mut Vec::new(), works.collect(), WORTH_THREADS, |(), work| drop(work));
    }
}

fn weight(layer: &Layer) -> usize {
    layer.list.weight + RUN_WEIGHT * layer.list.items.len()
}

/// Stretches of a layer's items that take about equally long to prepare.
fn cut_into_shares(layer: &Layer) -> Vec<&[Item]> {
    let items = &layer.list.items[..];
    let count = match weight(layer) / SHARE {
        0 | 1 => 1,
        most => most
            .min(SHARES_PER_THREAD * threads::pool().map_or(1, |pool| pool.current_num_threads())),
    };
    items.chunks(items.len().div_ceil(count).max(1)).collect()
}

fn pixels_of(area: &Area, shift: [f32; 2], device: &Device) -> Rectangle {
    let [min, max] = [area.min, area.max].map(|[x, y]| {
        device.to_pixels([x + shift[0], y + shift[1]]).map(|limit| limit.round() as i32)
    });
    Rectangle { min, max }.intersection(&Rectangle::of_size(device.size))
}
