//! The display surface: its targets, and when their pictures end.

use super::pace::Pacer;
use super::sink::{Present, Sink};
use phigs_host::memory;
use phigs_model::{Error, Result, Rgba, errors::attempt};
use phigs_raster::Progressive;
use phigs_raster::{DrawCommand, Picture};
use phigs_scene::traverse::Layer;
use std::path::PathBuf;

/// How much immediate output, in vertices, a raster surface holds before it keeps only the pixels.
pub(super) const BUDGET: usize = 1 << 18;

/// What a command costs to keep and to draw, however little is in it.
const STRATUM_WEIGHT: usize = 512;

/// One frame buffer. Its picture is the commands of a scene, and then the immediate output.
#[derive(Clone)]
pub(super) struct Target {
    pub picture: Picture,
    /// How many commands are the scene's. `None` once they cannot be told from the rest.
    scene_length: Option<usize>,
    has_scene: bool,
    pub has_immediate: bool,
    /// Whether it came from an implicit regeneration, which alone does not make a page.
    provisional: bool,
    /// Of the immediate output that is not yet pixels.
    pub weight: usize,
    /// Of the translucent output that has been baked. Its fragments are kept, and each baking copies
    /// them, so baking must grow rarer as they mount up.
    translucent_weight: usize,
}

impl Target {
    pub fn blank(picture: Picture) -> Self {
        Self::of_scene(picture, false, false)
    }

    pub fn of_scene(picture: Picture, has_scene: bool, provisional: bool) -> Self {
        let scene_length = Some(picture.commands.len());
        let (has_immediate, weight, translucent_weight) = (false, 0, 0);
        Self {
            picture,
            scene_length,
            has_scene,
            has_immediate,
            provisional,
            weight,
            translucent_weight,
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.has_scene && !self.has_immediate
    }

    fn makes_a_page(&self) -> bool {
        self.has_immediate || self.has_scene && !self.provisional
    }

    fn present<'a>(&'a self, is_drawn: bool, rasteriser: &'a Progressive) -> Present<'a> {
        (&self.picture, is_drawn.then(|| rasteriser.image()))
    }

    /// Whether its scene can no longer be taken from under the immediate output.
    pub fn is_fused(&self) -> bool {
        self.scene_length.is_none()
    }

    /// Puts the scene of `other` in place of its own, if that can be done, and keeps the rest.
    pub fn replace_scene(&mut self, other: Self) {
        let Some(length) = self.scene_length else { return };
        // A change of colour 0 applies to later output, like any other change.
        if other.has_scene || !self.has_immediate {
            self.picture.background = other.picture.background;
        }
        self.picture.antialiased = other.picture.antialiased;
        self.picture.commands.splice(..length, other.picture.commands);
        (self.scene_length, self.has_scene) = (other.scene_length, other.has_scene);
    }
}

pub(super) struct Surface {
    pub sink: Sink,
    targets: Vec<Target>,
    displayed: usize,
    pub rendered: usize,
    /// Whether the pipe is open to it.
    pub is_piped: bool,
    /// For a window that shows only so many pictures a second.
    pub pacer: Option<Pacer>,
    /// For a file. A window has its own.
    rasteriser: Progressive,
    /// Whether a picture has begun since a window was last waited for.
    has_new_picture: bool,
    /// Whether the displayed picture, as it is now, has gone to a file of an earlier name.
    is_filed: bool,
    /// Whether the window, or else the rasteriser, has the displayed picture as it is now.
    delivered: bool,
    /// Whether the program's last input was a step of an action that a script has yet to finish.
    is_mid_action: bool,
    /// Whether the displayed picture answers such a step, and so makes no page.
    is_passing: bool,
    /// What went wrong since the program was last told.
    trouble: Option<Error>,
}

impl Surface {
    pub fn new(sink: Sink, blank: Picture, targets: usize) -> Self {
        Self {
            sink,
            targets: vec![Target::blank(blank); targets],
            displayed: 0,
            rendered: 0,
            is_piped: false,
            pacer: None,
            rasteriser: Progressive::default(),
            has_new_picture: true,
            is_filed: false,
            delivered: false,
            is_mid_action: false,
            is_passing: false,
            trouble: None,
        }
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub fn displayed(&self) -> usize {
        self.displayed
    }

    pub fn rendering_target(&self) -> &Target {
        &self.targets[self.rendered]
    }

    pub fn display_target(&self) -> &Target {
        &self.targets[self.displayed]
    }

    pub fn display(&mut self, index: usize) {
        if index != self.displayed {
            self.end_picture();
            self.displayed = index;
            self.targets[index].provisional = false;
        }
    }

    /// Starts a new picture on a target.
    pub fn replace(&mut self, index: usize, target: Target) {
        if index == self.displayed {
            self.end_picture();
        }
        self.targets[index] = target;
    }

    /// A target whose present picture is about to be altered.
    pub fn amend(&mut self, index: usize) -> &mut Target {
        self.delivered &= index != self.displayed;
        self.is_filed &= index != self.displayed;
        &mut self.targets[index]
    }

    /// Lays immediate output of about `weight` vertices over what a target has.
    pub fn append(&mut self, index: usize, command: DrawCommand, weight: usize) {
        // Each copy draws its source again, so not even a page can keep them all.
        let may_bake = self.sink.is_raster() || matches!(command, DrawCommand::Inset { .. });
        let kept = attempt(memory::check);
        if kept.is_err() {
            return self.note(kept.err());
        }
        let target = self.amend(index);
        target.picture.commands.push(command);
        target.has_immediate = true;
        target.weight += weight + STRATUM_WEIGHT;
        if may_bake && target.weight > BUDGET + target.translucent_weight / 2 {
            self.bake(index);
        }
    }

    /// A copy of a target's picture that is cheap to draw into another, and its weight.
    pub fn source_of_copy(&mut self, index: usize) -> (Picture, usize) {
        let is_copy = |command: &DrawCommand| matches!(command, DrawCommand::Inset { .. });
        if self.targets[index].picture.commands.iter().any(is_copy) {
            self.bake(index);
        }
        let Target { picture, weight, .. } = &self.targets[index];
        (picture.clone(), *weight)
    }

    /// Keeps only the pixels of a target, unless it has too many.
    fn bake(&mut self, index: usize) {
        let target = &mut self.targets[index];
        let translucent = attempt(|| target.picture.layers().map(Layer::translucent_weight).sum());
        let baked = attempt(|| self.rasteriser.rasteriser.bake(&mut target.picture));
        if matches!(target.picture.commands[..], [DrawCommand::Baked(_)]) {
            (target.weight, target.scene_length) = (0, None);
            target.translucent_weight += translucent.unwrap_or(0);
        }
        self.note(baked.err());
    }

    /// Sets what the next immediate output is drawn with.
    pub fn prepare(&mut self, background: Rgba, antialiased: bool) {
        let target = self.amend(self.rendered);
        target.picture.antialiased = antialiased;
        if target.is_empty() {
            target.picture.background = background;
        }
    }

    /// Lets the operator see the displayed picture, without waiting for it to be drawn.
    pub fn show(&mut self) {
        let target = &mut self.targets[self.displayed];
        target.provisional = false;
        match &mut self.sink {
            Sink::Window(window) if !self.delivered => {
                window.show(target.picture.clone());
                self.delivered = true;
            }
            Sink::File(file) if !target.is_empty() => file.supersede(),
            _ => {}
        }
    }

    /// Ends an update. It waits for a window, which paces an animation, unless the open pipe has only
    /// added to the picture: some programs update after every marker. A file just notes the picture.
    pub fn complete(&mut self) {
        let is_new = self.has_new_picture || !self.delivered && !self.is_piped;
        if let (Sink::Window(_), Some(pacer), true) = (&self.sink, &mut self.pacer, is_new) {
            pacer.wait();
        }
        self.show();
        match &self.sink {
            Sink::Window(window) if self.is_piped && !self.has_new_picture => {
                self.note(window.take_trouble().err())
            }
            Sink::Window(_) => self.finish(),
            _ => {}
        }
    }

    /// Shows the displayed picture, and returns when its pixels are complete.
    pub fn finish(&mut self) {
        self.show();
        self.has_new_picture = false;
        let Target { picture, .. } = &self.targets[self.displayed];
        match &self.sink {
            Sink::Window(window) => self.note(window.wait_until_shown().err()),
            Sink::File(_) if self.sink.is_raster() && !self.delivered => {
                let drawn = attempt(|| _ = self.rasteriser.draw(picture, picture.size));
                self.delivered = drawn.is_ok();
                self.note(drawn.err());
            }
            _ => {}
        }
    }

    /// Says that a script has given the program input, and whether more of that action follows.
    pub fn note_input(&mut self, is_mid_action: bool) {
        // If the end of an action changed nothing, the picture of its last step is its outcome.
        self.is_passing &= std::mem::replace(&mut self.is_mid_action, is_mid_action);
    }

    pub fn note(&mut self, trouble: Option<Error>) {
        self.trouble = self.trouble.take().or(trouble);
    }

    /// Fails with the first thing that has gone wrong since the last call.
    pub fn report(&mut self) -> Result {
        self.trouble.take().map_or(Ok(()), Err)
    }

    /// Sends a file's further pictures to `path`.
    pub fn rename(&mut self, path: PathBuf) -> Result {
        let Sink::File(file) = &mut self.sink else { return Ok(()) };
        let target = &self.targets[self.displayed];
        let present = target.present(self.delivered, &self.rasteriser);
        let (was_taken, finished) = file.rename(path, target.makes_a_page().then_some(present))?;
        self.is_filed |= was_taken;
        finished
    }

    pub fn close(mut self) -> Result {
        if matches!(&self.sink, Sink::Window(window) if window.is_offscreen()) {
            self.finish();
        }
        let earlier = self.report();
        let Sink::File(file) = self.sink else { return earlier };
        let target = &self.targets[self.displayed];
        let present = target.present(self.delivered, &self.rasteriser);
        let is_new = !target.is_empty() && !self.is_filed;
        file.finish(is_new.then_some(present), Some(present)).and(earlier)
    }

    fn end_picture(&mut self) {
        let target = &self.targets[self.displayed];
        if let Sink::File(file) = &mut self.sink
            && target.makes_a_page()
            && !self.is_filed
            && !self.is_passing
        {
            let added = file.add(target.present(self.delivered, &self.rasteriser));
            self.note(added.err());
        }
        self.rasteriser.forget();
        self.is_passing = self.is_mid_action;
        (self.delivered, self.is_filed, self.has_new_picture) = (false, false, true);
    }
}
