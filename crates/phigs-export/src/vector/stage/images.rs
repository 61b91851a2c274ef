//! Images of what a format cannot express.

use super::blend::{Blend, Weigher};
use super::convex::{self, Place};
use crate::vector::sheet::{Ink, Path, PlacedImage, Sheet, Spot, ink_of, is_opaque};
use phigs_geometry::lanes::LANES;
use phigs_host::memory;
use phigs_raster::Image;
use phigs_scene::traverse::{Paint, Samples};
use rustc_hash::FxHashMap;

/// Images are as fine as those of a picture with this side, if the picture is smaller.
const FINE_SIDE: u32 = 2048;
const MAX_FINENESS: u32 = 4;

/// A painted area runs on for this many pixels, so that its clipped border has its colour.
const FRINGE: f64 = 1.5;

/// How many pixels of an image go to a pixel of the picture, in each direction.
pub fn fineness(sheet: &Sheet) -> u32 {
    (FINE_SIDE / sheet.size[0].max(sheet.size[1]).max(1)).clamp(1, MAX_FINENESS)
}

/// A path round all of some anticlockwise polygons, without the edges that two of them share.
pub fn silhouette<'a>(sheet: &Sheet, polygons: impl IntoIterator<Item = &'a [Place]>) -> Path {
    let mut balance: FxHashMap<[Spot; 2], i32> = FxHashMap::default();
    for (from, to) in polygons.into_iter().flat_map(convex::edges) {
        let (from, to) = (sheet.spot(from), sheet.spot(to));
        memory::check();
        *balance.entry([from.min(to), from.max(to)]).or_default() += to.cmp(&from) as i32;
    }
    let directed = balance.into_iter().flat_map(|([low, high], count)| {
        std::iter::repeat_n(
            if count > 0 { [low, high] } else { [high, low] },
            count.unsigned_abs() as usize,
        )
    });
    let mut edges: Vec<_> = directed.collect();
    edges.sort_unstable();
    // As many edges leave each spot as reach it, so a walk can only end where it began.
    let (mut used, mut path) = (vec![false; edges.len()], Path::default());
    for start in 0..edges.len() {
        let mut next = Some(start).filter(|&start| !used[start]);
        path.push(std::iter::from_fn(|| {
            let [from, to] = edges[next?];
            used[next?] = true;
            let leaving = edges.partition_point(|edge| edge[0] < to)..edges.len();
            next = leaving.take_while(|&edge| edges[edge][0] == to).find(|&edge| !used[edge]);
            Some(from)
        }));
    }
    path
}

/// The pixels of an image that a path touches.
struct Window {
    fineness: u32,
    min: [u32; 2],
    size: [u32; 2],
}

impl Window {
    fn round(clip: &Path, sheet: &Sheet, fineness: u32) -> Option<Self> {
        let scale = f64::from(fineness) / f64::from(sheet.steps);
        let places = clip.points.iter().map(|spot| spot.map(|steps| f64::from(steps) * scale));
        let [min, max] = convex::corners_of_box(places);
        let min = min.map(|value| value as u32);
        let size = [0, 1].map(|axis| {
            (max[axis].ceil() as u32).min(sheet.size[axis] * fineness).saturating_sub(min[axis])
        });
        memory::require(size[0] as usize * size[1] as usize * size_of::<Ink>());
        (size[0] > 0 && size[1] > 0).then_some(Self { fineness, min, size })
    }

    fn place(&self, sheet: &Sheet, pixels: Vec<Ink>, clip: Path) -> PlacedImage {
        let (steps, [left, bottom]) = (sheet.steps as f32 / self.fineness as f32, self.min);
        let corners =
            [[left, bottom], [left + self.size[0], bottom], [left, bottom + self.size[1]]];
        let corners = corners.map(|corner| corner.map(|pixels| pixels as f32 * steps));
        PlacedImage { size: self.size, pixels, corners, clip, sharp: false }
    }
}

/// The part within `clip` of a drawing of the whole sheet, moved by `shift` of its pixels.
pub fn cut_out(sheet: &Sheet, drawing: &Image, shift: [i32; 2], clip: Path) -> Option<PlacedImage> {
    let window = Window::round(&clip, sheet, fineness(sheet))?;
    let range = |axis: usize| {
        let pixels = window.min[axis]..window.min[axis] + window.size[axis];
        let last = drawing.size[axis] - 1;
        pixels.map(move |pixel| pixel.saturating_add_signed(-shift[axis]).min(last) as usize)
    };
    let [width, height] = drawing.size.map(|side| side as usize);
    let rows = range(1).rev().map(|y| &drawing.pixels[(height - 1 - y) * width..][..width]);
    let pixels = rows.flat_map(|row| range(0).map(|x| (row[x] << 8 | 0xff).to_be_bytes()));
    Some(window.place(sheet, pixels.collect(), clip))
}

/// An image in which surfaces are painted, each over those before it.
pub struct Canvas {
    window: Window,
    pixels: Vec<Ink>,
    /// Where the samples that wait to be painted go.
    addresses: Vec<usize>,
    samples: Samples,
    opaque: bool,
}

impl Canvas {
    /// One that reaches all of `clip`.
    pub fn new(sheet: &Sheet, clip: &Path) -> Option<Self> {
        let window = Window::round(clip, sheet, fineness(sheet))?;
        let pixels = vec![[0; 4]; window.size[0] as usize * window.size[1] as usize];
        Some(Self {
            window,
            pixels,
            addresses: Vec::new(),
            samples: Samples::default(),
            opaque: true,
        })
    }

    /// Paints the pixels of a convex piece, or with `fringe` the bare ones round it.
    pub fn paint(&mut self, blend: &Blend, piece: &[Place], fringe: bool) {
        let Window { fineness, min, size } = self.window;
        let (scale, weigher) = (f64::from(fineness), blend.weigher());
        let outline = convex::grown(piece, if fringe { FRINGE / scale } else { 1e-4 });
        let centre = |axis: usize, pixel: u32| (f64::from(min[axis] + pixel) + 0.5) / scale;
        let pixels = |axis: usize, range: [f64; 2]| {
            let [first, end] =
                range.map(|at| (at * scale - 0.5 - f64::from(min[axis])).ceil() as u32);
            first..end.min(size[axis])
        };
        let [low, high] = convex::corners_of_box(outline.iter().copied());
        for row in pixels(1, [low[1], high[1]]) {
            let y = centre(1, row);
            let crossing =
                convex::edges(&outline).filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let crossings = crossing
                .map(|(from, to)| convex::along(from, to, (y - from[1]) / (to[1] - from[1])));
            let [left, right] = convex::corners_of_box(crossings);
            for column in pixels(0, [left[0], right[0]]) {
                let address = (size[1] - 1 - row) as usize * size[0] as usize + column as usize;
                if !(fringe && is_opaque(self.pixels[address])) {
                    self.sample(blend, &weigher, [centre(0, column), y], (address, fringe));
                }
            }
        }
        self.flush(&blend.paint, fringe);
    }

    #[inline]
    fn sample(
        &mut self,
        blend: &Blend,
        weigher: &Weigher,
        place: Place,
        (address, fringe): (usize, bool),
    ) {
        blend.sample(weigher, place, &mut self.samples, self.addresses.len());
        self.addresses.push(address);
        if self.addresses.len() == LANES {
            self.flush(&blend.paint, fringe);
        }
    }

    fn flush(&mut self, paint: &Paint, fringe: bool) {
        if let (Paint::Computed(painter), false) = (paint, self.addresses.is_empty()) {
            painter.paint(&mut self.samples);
        }
        let Samples { colour, data, .. } = &self.samples;
        for (lane, address) in self.addresses.drain(..).enumerate() {
            let [red, green, blue, opacity] = match paint {
                Paint::Cells { image, repeats } => {
                    image.cell_at([data[0][lane], data[1][lane]], *repeats)
                }
                _ => ink_of([0, 1, 2, 3].map(|component| colour[component][lane])),
            };
            self.opaque &= fringe || opacity == u8::MAX;
            self.pixels[address] = [red, green, blue, u8::MAX];
        }
    }

    /// `None` if any of it turned out to be transparent.
    pub fn finish(mut self, sheet: &Sheet, clip: Path) -> Option<PlacedImage> {
        // Readers blend in neighbouring pixels when they shrink an image.
        let [red, green, blue, _] = sheet.background;
        let bare = self.pixels.iter_mut().filter(|pixel| !is_opaque(**pixel));
        bare.for_each(|pixel| *pixel = [red, green, blue, u8::MAX]);
        self.opaque.then(|| self.window.place(sheet, self.pixels, clip))
    }
}
