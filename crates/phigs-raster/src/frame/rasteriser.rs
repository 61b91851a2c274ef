//! Draws a picture: shares its regions among threads, and writes their pixels to an image.

use super::baked::{Baked, SavedRegion};
use super::image::Image;
use super::picture::{DrawCommand, Picture};
use crate::base::samples::SAMPLES;
use crate::pixels::region::Region;
use crate::pixels::resolve::take_pixels;

use super::steps::Frame;
use super::transfer::Transfer;
use crate::base::grid::{Grid, Rectangle};
use crate::binning::target::RenderTarget;
use crate::setup::worker::Worker;
use fearless_simd::{dispatch, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES};
use phigs_host::memory;
use phigs_host::threads;
use phigs_scene::traverse::Device;
use phigs_scene::traverse::project::Projector;
use std::{mem::take, ops::Range, sync::Arc};

/// A frame that takes less than this, in packets, is done before another thread has woken.
const WORTH_THREADS: usize = 600;
/// How many pixels can be written out in the time that a packet takes to draw, roughly.
const PIXELS_PER_PACKET: usize = 256;
/// How many times as long both take in a smooth picture, roughly.
const SMOOTH_COST: usize = 4;

/// Baking a picture with more samples than this would take more memory than it frees.
const MOST_BAKED_SAMPLES: u64 = 1 << 28;

/// Draws pictures, and keeps its buffers from one frame to the next.
#[derive(Default)]
pub struct Rasteriser {
    image: Image,
    /// The image's background and grid, and for each region the pixels that may differ from the first.
    shown: (Option<(u32, Grid)>, Vec<Rectangle>),
    projectors: Vec<Projector>,
    workers: Vec<Worker>,
}

/// A region's share of a frame.
struct RegionJob<T> {
    region: usize,
    touched: Rectangle,
    effort: usize,
    result: T,
}

impl Rasteriser {
    /// Draws `picture`, as large as fits, in the middle of `size` pixels. Neither side may be over
    /// [`crate::MAX_SIDE`].
    pub fn draw(&mut self, picture: &Picture, size: [u32; 2]) -> &Image {
        self.draw_on(picture, Device::fitting(picture.size, size))
    }

    /// Draws `picture` where `device` puts it.
    pub fn draw_on(&mut self, picture: &Picture, device: Device) -> &Image {
        self.draw_for(picture, picture.target(picture.fit_depths(device)), None)
    }

    /// Like [`Self::draw_on`], but packs nothing. Tests hold the two to the same pixels.
    #[doc(hidden)]
    pub fn draw_unpacked(&mut self, picture: &Picture, device: Device) -> &Image {
        let device = picture.fit_depths(device);
        self.draw_for(picture, RenderTarget { packs: false, ..picture.target(device) }, None)
    }

    /// Draws the regions that have `changed` since the last frame, or all if that is not known.
    pub(super) fn draw_for(
        &mut self,
        picture: &Picture,
        target: RenderTarget,
        changed: Option<&[Rectangle]>,
    ) -> &Image {
        let (frame, size) =
            (Frame::new(picture, target, &mut self.projectors, transfer), target.device.size);
        // A frame that fails leaves no pixel known.
        let (last, mut shown) = take(&mut self.shown);
        if self.image.size != size {
            let pixels = size[0] as usize * size[1] as usize;
            self.image = Image::default();
            memory::require(pixels * size_of::<u32>());
            self.image = Image { size, pixels: vec![0; pixels] };
            shown.clear();
        }
        if last != Some((frame.background, frame.grid)) || shown.is_empty() {
            shown = (0..frame.grid.len()).map(|region| frame.grid.area(region)).collect();
        }
        let mut jobs = jobs(&frame, rows_by_region(&mut self.image, frame.grid));
        for (job, shown) in jobs.iter_mut().zip(&mut shown) {
            // What the last frame drew has to be written over too.
            job.touched = job.touched.union(&std::mem::replace(shown, job.touched));
        }
        jobs.retain(|job| changed.is_none_or(|changed| !changed[job.region].is_empty()));
        share(&mut self.workers, &frame, jobs, |worker, job| {
            dispatch!(lanes::level(), simd => draw_region(simd, &frame, worker, job));
        });
        self.shown = (Some((frame.background, frame.grid)), shown);
        &self.image
    }

    /// The frame last drawn.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// Turns what is opaque in `picture` into pixels, at its own size, which frees its geometry.
    /// Drawn at that size, it looks exactly as before.
    pub fn bake(&mut self, picture: &mut Picture) {
        if picture.can_be_baked(picture.size) {
            let (baked, _) = self.baked(picture, Device::fitting(picture.size, picture.size));
            picture.commands = vec![DrawCommand::Baked(Arc::new(baked))];
        }
    }

    /// Bakes `picture`, and gives for each region the pixels that differ from what was already
    /// baked in it.
    pub(super) fn baked(&mut self, picture: &Picture, device: Device) -> (Baked, Vec<Rectangle>) {
        let frame = Frame::new(picture, picture.target(device), &mut self.projectors, transfer);
        let mut regions: Vec<_> =
            (0..frame.grid.len()).map(|region| frame.unchanged(region)).collect();
        let mut jobs = jobs(&frame, regions.iter_mut());
        jobs.retain(|job| job.result.is_none());
        share(&mut self.workers, &frame, jobs, |worker, job| {
            dispatch!(lanes::level(), simd => frame.draw(simd, worker, job.region, job.touched));
            *job.result = Some(Some(Arc::new(SavedRegion::take(&mut worker.region))));
        });
        let regions = regions.into_iter().map(Option::flatten).collect();
        let [alpha, red, green, blue] =
            frame.background.to_be_bytes().map(|value| f32::from(value) / 255.0);
        let background = [red, green, blue, alpha];
        let baked = Baked {
            target: frame.target,
            display: picture.size,
            background,
            regions,
            flattened: Default::default(),
        };
        (baked, (0..frame.grid.len()).map(|region| frame.added(region).0).collect())
    }
}

impl Picture {
    pub(super) fn can_be_baked(&self, [width, height]: [u32; 2]) -> bool {
        let samples = if self.antialiased { SAMPLES } else { 1 };
        u64::from(width) * u64::from(height) * samples as u64 <= MOST_BAKED_SAMPLES
    }
}

/// Draws `picture` off screen, unless it is already baked, so that it can be copied into `area`.
fn transfer(picture: &Picture, device: &Device, area: Rectangle, shift: [f32; 2]) -> Transfer {
    let baked = match &picture.commands[..] {
        [DrawCommand::Baked(baked)] => baked.clone(),
        _ => Arc::new(Rasteriser::default().baked(picture, *device).0),
    };
    let colours = baked.flattened.get_or_init(|| {
        let alone = Picture {
            size: baked.display,
            background: baked.background,
            antialiased: baked.target.antialiased,
            commands: vec![DrawCommand::Baked(baked.clone())],
        };
        let mut rasteriser = Rasteriser::default();
        rasteriser.draw_on(&alone, baked.target.device);
        Arc::new(rasteriser.image)
    });
    Transfer::new(baked.clone(), colours.clone(), device, area, shift)
}

fn jobs<T>(frame: &Frame, results: impl IntoIterator<Item = T>) -> Vec<RegionJob<T>> {
    let job = |(region, result)| {
        let (touched, effort) = frame.load(region);
        RegionJob { region, touched, effort, result }
    };
    results.into_iter().enumerate().map(job).collect()
}

/// Does the jobs that touch any pixels.
fn share<T: Send>(
    workers: &mut Vec<Worker>,
    frame: &Frame,
    mut jobs: Vec<RegionJob<T>>,
    work: impl Fn(&mut Worker, RegionJob<T>) + Sync,
) {
    jobs.retain(|job| !job.touched.is_empty());
    let pixels = |job: &RegionJob<T>| job.touched.rows().len() * job.touched.columns().len();
    let cost = if frame.target.antialiased { SMOOTH_COST } else { 1 };
    let effort = |job: &RegionJob<T>| cost * (job.effort + pixels(job) / PIXELS_PER_PACKET);
    let jobs = jobs.into_iter().map(|job| (effort(&job), job)).collect();
    threads::share(workers, jobs, WORTH_THREADS, work);
}

/// Each region's rows of the image, from the bottom.
fn rows_by_region(image: &mut Image, grid: Grid) -> Vec<Vec<&mut [u32]>> {
    let mut regions: Vec<Vec<_>> =
        (0..grid.len()).map(|_| Vec::with_capacity(grid.shape[1] as usize)).collect();
    for (y, row) in image.pixels.chunks_mut(image.size[0].max(1) as usize).rev().enumerate() {
        let first = grid.region_at(0, y as i32);
        regions[first..]
            .iter_mut()
            .zip(row.chunks_mut(grid.shape[0] as usize))
            .for_each(|(rows, part)| rows.push(part));
    }
    regions
}

/// Draws a region, and writes it to its rows of the image.
#[simd]
fn draw_region<S: Simd>(
    simd: S,
    frame: &Frame,
    worker: &mut Worker,

    mut job: RegionJob<Vec<&mut [u32]>>,
) {
    let ([left, bottom], touched) = (frame.grid.area(job.region).min, job.touched);
    let rows = (touched.min[1] - bottom) as usize..(touched.max[1] - bottom) as usize;
    let vectors = (touched.min[0] - left) as usize / LANES
        ..((touched.max[0] - left) as usize).div_ceil(LANES);
    frame.draw(simd, worker, job.region, touched);
    worker.region.end_pass();
    let (region, background) = (&mut worker.region, frame.background);
    for row in rows {
        let (line, vectors) = (&mut *job.result[row], vectors.clone());
        match region.multisampled {
            true => write_row::<S, SAMPLES>(simd, region, (row, vectors), background, line),
            false => write_row::<S, 1>(simd, region, (row, vectors), background, line),
        }
    }
}

#[inline(always)]
fn write_row<S: Simd, const N: usize>(
    simd: S,
    region: &mut Region,
    (row, vectors): (usize, Range<usize>),
    background: u32,
    line: &mut [u32],
) {
    let background = u32x16::splat(simd, background);
    take_pixels::<S, N>(
        simd,
        region,
        row,
        vectors,
        #[inline(always)]
        |vector, pixels| write(line, vector, pixels.unwrap_or(background)),
    );
}

/// Writes what fits of one vector of a row.
#[inline(always)]
fn write<S: Simd>(row: &mut [u32], vector: usize, pixels: u32x16<S>) {
    let (whole, rest) = row.as_chunks_mut();
    match whole.get_mut(vector) {
        Some(whole) => pixels.store_array(whole),
        None => write_last(rest, &pixels.to_array()),
    }
}

#[cold]
fn write_last(rest: &mut [u32], pixels: &[u32; LANES]) {
    rest.copy_from_slice(&pixels[..rest.len()]);
}
