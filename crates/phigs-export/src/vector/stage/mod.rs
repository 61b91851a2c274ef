//! Turns a picture into a sheet of marks, with what is hidden taken away.
//!
//! `collect` and `surfaces` gather shapes into a scene, and `buried` thins out deep heaps.
//! `order`, `transparency`, `lines`, `retouch`, `tangle` and `overpaint` decide what shows and in what order,
//! using `index` to find what may hide what and `hiding` to cut it away. If that overspends the
//! index's budget, an image takes the place of what is tested for depth.
//! `lay` puts the result on the sheet, through `shading`, `cells` and `images` where colour varies.
//! `letters` does both ends of that for text.

mod blend;
mod buried;
mod cells;
mod collect;
mod convex;
mod hiding;
mod images;
mod index;
mod lay;
mod letters;
mod lines;
mod order;
mod overpaint;
mod parallel;
mod part;
mod retouch;
mod scene;
mod shading;
mod surfaces;
mod tangle;
mod transparency;
mod wedge;

pub use letters::outline as outline_of;

use super::sheet::{Mark, Path, Sheet, ink_of};
use super::{Abilities, Shading};
use collect::{Collector, Manner};
use convex::{Convex, Linear};
use lay::Emitter;
use order::SurfaceDraw;
use overpaint::Overpaint;
use part::Part;
use phigs_host::memory;
use phigs_model::{Pen, Rgba};
use phigs_raster::Rasteriser;
use phigs_raster::{Area, DrawCommand, Picture};
use phigs_scene::traverse::{Device, Paint, Shape, Vertex, sky};
use scene::{Finish, Origin, Scene, Segment, Technique};

/// A piece that was cut to fit another overlaps it by this many pixels, which is more than rounding
/// to the sheet's grid can take away.
const OVERLAP: f64 = 0.08;

/// Shading that would take more marks than this goes in as an image.
const MAX_SHADING_MARKS: usize = 60_000;

pub fn sheet(picture: &Picture, abilities: Abilities) -> Sheet {
    let device = picture.fit_depths(Device::fitting(picture.size, picture.size));
    let mut stage = Stage {
        sheet: Sheet::new(picture.size, ink_of(picture.background)),
        device,
        abilities,
        collector: Collector::new(abilities, device.nominal),
        rasterised: Vec::new(),
    };
    picture.commands.iter().for_each(|command| stage.add(picture, command));
    stage.end_scene(None);
    stage.finish(picture)
}

struct Stage {
    sheet: Sheet,
    device: Device,
    abilities: Abilities,
    collector: Collector,
    rasterised: Vec<Convex>,
}

impl Stage {
    fn add(&mut self, picture: &Picture, command: &DrawCommand) {
        match command {
            DrawCommand::Layer(layer) => self.collector.add_layer(layer, self.device),
            DrawCommand::Sky(tables) => {
                sky::project(tables, &self.device, &mut |pen: Pen, shape: Shape| {
                    self.collector.add(Manner::default(), pen, shape);
                })
            }
            &DrawCommand::Clear { area, colour } => {
                colour.into_iter().for_each(|colour| self.cover(area, colour, picture.background));
                self.end_scene(Some(area));
            }
            DrawCommand::Inset { picture, area, shift } => {
                let [min, max] = [area.min, area.max].map(|at| [0, 1].map(|i| at[i] + shift[i]));
                self.end_scene(Some(Area { min, max }));
                self.rasterise(
                    picture,
                    *shift,
                    self.sheet.rectangle(self.within(Area { min, max })),
                );
            }
            DrawCommand::Baked(_) => {
                let alone = Picture { commands: vec![command.clone()], ..*picture };
                let all = Area { min: [0.0; 2], max: picture.size.map(|side| side as f32) };
                self.rasterise(&alone, [0.0; 2], self.sheet.rectangle(all));
            }
        }
    }

    fn within(&self, area: Area) -> Area {
        let inside = |at: [f32; 2]| [0, 1].map(|i| at[i].max(0.0).min(self.sheet.size[i] as f32));
        Area { min: inside(area.min), max: inside(area.max) }
    }

    /// A page cannot be made clear again, so a clear colour stands for the paper's.
    fn cover(&mut self, area: Area, colour: Rgba, background: Rgba) {
        let [red, green, blue, _] = if colour[3] > 0.0 { colour } else { background };
        let Area { min, max } = self.within(area);
        let vertices = &[min, [max[0], min[1]], max, [min[0], max[1]]]
            .map(|[x, y]| Vertex { at: [x, y, 0.0], ..Vertex::default() });
        let paint = &Paint::Flat([red, green, blue, 1.0]);
        let shape = Shape::Polygon { vertices, ends: &[4], convex: true, paint };
        self.collector.add(Manner::default(), Pen::Interior, shape);
    }

    /// Draws what has been collected. If more is to come, it keeps the depths outside `cleared`.
    fn end_scene(&mut self, cleared: Option<Area>) {
        let mut scene = self.collector.take_scene();
        memory::room_for(scene.weight(), memory::Work::Shape);
        buried::drop_overlaid(&mut scene);
        buried::drop_buried(&mut scene);
        lines::drop_repeats(&mut scene.segments);
        if self.hide_and_draw(&mut scene).is_none() {
            self.rasterised.push(take_tested(&mut scene));
            self.hide_and_draw(&mut scene).expect("nothing is left to hide");
        }
        if let Some(area) = cleared {
            self.collector.scene.remains = depths_outside(scene, self.within(area));
        }
    }

    /// It draws nothing if finding what is hidden is over the budget.
    fn hide_and_draw(&mut self, scene: &mut Scene) -> Option<()> {
        order::drop_hidden(scene)?;
        limit_shading(scene, self.abilities);
        memory::room_for(scene.weight(), memory::Work::Shape);
        self.draw(scene)
    }

    fn draw(&mut self, scene: &Scene) -> Option<()> {
        let covers = overpaint::covers(scene);
        let overpaint = Overpaint::new(&covers);
        let mut draws = order::draws(scene);
        let mut strokes = lines::strokes(&scene.segments, &draws.hiders, self.device.nominal);
        draws.hiders.settle()?;
        draws.list.retain(|draw| !overpaint.covers(draw.surface.origin, || draw.parts().to_vec()));
        strokes.retain(|it| !overpaint.covers(it.segment().origin, || [it.segment().band()]));
        let retouches = retouch::find(&strokes, &draws.list, self.device.size)?;

        let mut emitter = Emitter {
            sheet: &mut self.sheet,
            abilities: self.abilities,
            rasterised: &mut self.rasterised,
            shared: Default::default(),
        };
        emitter.find_shared_corners(&draws.list);
        draws.too_tangled.iter().for_each(|surface| emitter.rasterise(surface));

        // The middle of a retouch shows, but a wide one may reach under an area that is in front.
        let nominal = self.device.nominal;
        let draw_again = |emitter: &mut Emitter, line: &Segment| {
            let is_wide = lines::is_wide(line, nominal);
            match is_wide.then(|| lines::what_shows(line, &draws.hiders, nominal)).flatten() {
                Some(strokes) => strokes.iter().for_each(|stroke| emitter.stroke(stroke)),
                None => emitter.segment(line),
            }
        };

        // Within a group that is tested, each kind of thing has a phase. In another, rank decides.
        let turn = |origin: Origin, phase: u32| {
            (origin.group, if origin.group.depth_tested { phase } else { origin.rank })
        };
        let draw_turn = |draw: &SurfaceDraw| {
            turn(draw.surface.origin, 3 * u32::from(order::is_blended(draw.surface)))
        };
        let mut strokes = strokes.iter().peekable();
        let mut crossings = retouches.crossings.iter().peekable();
        let mut next = 0;
        loop {
            let limit = draws.list.get(next).map(draw_turn);
            let is_due = |turn| limit.is_none_or(|limit| turn < limit);
            let stroke_turn = strokes.peek().map(|stroke| turn(stroke.segment().origin, 1));
            let is_first = |own| is_due(own) && stroke_turn.is_none_or(|other| own < other);
            if let Some(crossing) = crossings.next_if(|line| is_first(turn(line.origin, 2))) {
                draw_again(&mut emitter, crossing);
            } else if let Some(stroke) = strokes.next_if(|_| stroke_turn.is_some_and(is_due)) {
                emitter.stroke(stroke);
            } else if let Some(draw) = draws.list.get(next) {
                let shares_image = |other: &&SurfaceDraw| {
                    other.surface.is_painted()
                        && other.group() == draw.group()
                        && stroke_turn.is_none_or(|stroke| draw_turn(other) < stroke)
                };
                let count = draws.list[next..].iter().take_while(shares_image).count().max(1);
                emitter.draws(&draws.list[next..next + count]);
                let lines = retouches.after_draw.iter().skip(next).take(count).flatten();
                lines.for_each(|line| draw_again(&mut emitter, line));
                next += count;
            } else {
                return Some(());
            }
        }
    }

    /// Lays the rasteriser's drawing of `picture`, moved by `shift`, on what is within `clip`.
    fn rasterise(&mut self, picture: &Picture, shift: [f32; 2], clip: Path) {
        let (fineness, [red, green, blue, _]) = (images::fineness(&self.sheet), picture.background);
        let picture = Picture { background: [red, green, blue, 1.0], ..picture.clone() };
        let mut rasteriser = Rasteriser::default();
        let device = Device::fitting(picture.size, picture.size.map(|side| side * fineness));
        let device = Device { nominal: self.device.nominal * fineness as f32, ..device };
        let drawing = rasteriser.draw_on(&picture, device);
        let shift = shift.map(|pixels| (pixels * fineness as f32).round().clamp(-1e9, 1e9) as i32);
        let image = images::cut_out(&self.sheet, drawing, shift, clip);
        self.sheet.marks.extend(image.map(|image| Mark::Image(Box::new(image))));
    }

    fn finish(mut self, picture: &Picture) -> Sheet {
        if !self.rasterised.is_empty() {
            let clip = images::silhouette(&self.sheet, self.rasterised.iter().map(Vec::as_slice));
            self.rasterise(picture, [0.0; 2], clip);
        }
        self.sheet
    }
}

/// Takes out all that is tested for depth, and gives the rectangle round it.
fn take_tested(scene: &mut Scene) -> Convex {
    let surfaces = scene.surfaces.extract_if(.., |it| it.origin.group.depth_tested);
    let segments = scene.segments.extract_if(.., |it| it.origin.group.depth_tested);
    let parts = surfaces.flat_map(|it| it.parts).chain(segments.map(|it| it.band()));
    convex::rectangle(convex::corners_of_box(parts.flat_map(|part| part.corners)))
}

fn limit_shading(scene: &mut Scene, abilities: Abilities) {
    let cost = |finish: &Finish| match finish {
        Finish::Varying(Technique::Shaded, blend) => shading::cost(blend, abilities.shading),
        _ => 0,
    };
    let costs = scene.surfaces.iter().map(|surface| cost(&surface.finish));
    if abilities.shading == Shading::Mesh || costs.sum::<usize>() <= MAX_SHADING_MARKS {
        return;
    }
    for surface in &mut scene.surfaces {
        match &mut surface.finish {
            Finish::Varying(technique @ Technique::Shaded, _) if abilities.clips_images => {
                *technique = Technique::Painted;
            }
            Finish::Varying(Technique::Shaded, _) => surface.finish = Finish::Rasterised,
            _ => {}
        }
    }
}

fn depths_outside(scene: Scene, cleared: Area) -> Vec<Part> {
    let cleared = convex::rectangle([cleared.min, cleared.max].map(|at| at.map(f64::from)));
    let surfaces = scene.surfaces.into_iter().filter(|it| it.opaque && order::writes_depth(it));
    let mut remains = Vec::new();
    for part in surfaces.flat_map(|surface| surface.parts).chain(scene.remains) {
        let mut rest = Vec::new();
        match convex::carve(&part.corners, &cleared, Linear::constant(1.0), &mut rest) {
            Some(_) => remains.extend(rest.into_iter().map(|corners| Part { corners, ..part })),
            None => remains.push(part),
        }
    }
    remains
}
