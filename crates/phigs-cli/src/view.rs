//! `phigs view`.

use crate::Outcome;
use crate::exhibit::{Choices, Exhibit, PICKABLE};
use crate::subject::Subject;
use phigs_core::input::{Helm, Scene};
use phigs_geometry::Point2;
use phigs_geometry::viewpoint::{Camera, Motion};
use phigs_model::Filter;
use phigs_raster::Picture;
use phigs_scene::traverse::Device;
use phigs_scene::traverse::pick::{Pick, pick};
use phigs_window::{Button, Event, Key, Modifiers, Options, Placement, Window};
use std::f32::consts::PI;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

/// A press and release that are this many pixels apart, or fewer, make a click. It picks as far.
const CLICK: f32 = 3.0;

const ZOOM_STEP: f32 = 1.15;
const TURN_STEP: f32 = PI / 36.0;

/// A step is this share of the scene's radius.
const STRIDE: f32 = 0.05;

/// What a walker sees, in radians.
const WALKING_ANGLE: f32 = PI / 3.0;

const CONTROLS: &str = "\
In the window:
  left drag, arrows   orbit, or look around when walking
  right drag          pan (also middle drag, or Shift and left drag)
  wheel, + -          zoom, or step when walking
  w s a d, PgUp PgDn  walk
  click               name the path to a primitive
  Tab                 change between orbiting and walking
  p                   change between perspective and parallel
  f, Home             go back to the first view
  q, Escape           quit

In a scene, for the view under the pointer:
  left drag           orbit
  middle drag         pan (also Shift and the left button)
  right drag, wheel   zoom";

#[derive(clap::Args)]
#[command(after_help = CONTROLS)]
pub struct Arguments {
    #[command(flatten)]
    choices: Choices,
    /// Starts with the camera that moves through the scene, not the one that circles it.
    #[arg(long)]
    walk: bool,
}

struct Viewer {
    exhibit: Exhibit,
    camera: Camera,
    walking: bool,
    drag: Option<Drag>,
}

struct Drag {
    last: Point2,
    pans: bool,
    /// Whether it is past being a click.
    moved: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let settings = crate::settings()?;
    let subject = Subject::load(&arguments.choices, &settings, arguments.walk)?;
    let title = format!("phigs view {}", arguments.choices.archive.display());
    let window = Window::open(&Options {
        title,
        browser: settings.in_browser.then(|| settings.serving.clone()),
        placement: Placement::AtMost(subject.size()),
        ..Options::default()
    })?;
    let (sender, events) = mpsc::channel();
    window.listen(move |event| _ = sender.send(event));
    match subject {
        Subject::Scene(picture) => steer(picture, &window, &events)?,
        Subject::Exhibit(exhibit) => tour(*exhibit, arguments.walk, &window, &events)?,
    }
    Ok(window.check()?)
}

/// `None` once the operator has quit, or the window is lost.
fn next_event(events: &Receiver<Event>) -> Option<Event> {
    events.recv().ok().filter(|event| {
        use Event::{CloseAsked, Lost};
        !matches!(event, CloseAsked | Lost | Event::Key(Key::Escape | Key::Character('q'), _))
    })
}

fn everything() -> Filter {
    Filter { inclusion: [PICKABLE].into(), ..Filter::default() }
}

fn name_path(picked: Option<Pick>, window: &Window) -> Outcome {
    let steps = picked.iter().flat_map(|picked| &picked.path).map(|step| {
        format!(
            "structure {}, element {}, pick identifier {}",
            step.structure, step.position, step.pick_identifier
        )
    });
    let path = if picked.is_some() { Vec::from_iter(steps).join(" > ") } else { "nothing".into() };
    writeln!(io::stdout(), "{path}")?;
    window.set_message(path);
    Ok(())
}

/// Shows a scene, whose views are steered as they were in the program's window.
fn steer(picture: Picture, window: &Window, events: &Receiver<Event>) -> Outcome {
    window.show(picture.clone());
    let (mut helm, mut click) = (Helm::default(), None::<Point2>);
    while let Some(mut event) = next_event(events) {
        let seen = helm.course().map_or_else(|| picture.clone(), |it| it.picture(&picture));
        let scene = Scene::of_picture(Arc::new(seen), window);
        match event {
            Event::Pressed { at, button, .. } => click = (button == Button::Left).then_some(at),
            Event::Moved([x, y]) => {
                if click.is_some_and(|[from_x, from_y]| (x - from_x).hypot(y - from_y) <= CLICK) {
                    continue;
                }
                click = None;
            }
            Event::Released { at, .. } if click.take().is_some() => {
                name_path(scene.pick(scene.place(at), &everything()), window)?;
            }
            Event::Key(Key::Character('f'), _) => {
                event = Event::Key(Key::Home, Modifiers::default())
            }
            _ => {}
        }
        helm.hear(&event, &scene, window);
    }
    Ok(())
}

/// Shows structures through a camera that the operator moves.
fn tour(exhibit: Exhibit, walks: bool, window: &Window, events: &Receiver<Event>) -> Outcome {
    let mut viewer = Viewer { camera: exhibit.camera, exhibit, walking: false, drag: None };
    viewer.exhibit.size = window.size();
    viewer.start_again();
    viewer.set_walking(walks);
    let mut shown = None;
    loop {
        let state = Some((viewer.camera, viewer.exhibit.size, viewer.exhibit.perspective));
        if std::mem::replace(&mut shown, state) != state {
            window.show(viewer.exhibit.picture(&viewer.camera)?);
        }
        let Some(event) = next_event(events) else { return Ok(()) };
        match event {
            Event::Released { at, .. } => {
                if viewer.drag.take().is_some_and(|drag| !drag.moved && !drag.pans) {
                    name_path(viewer.pick(at)?, window)?;
                }
            }
            Event::Key(Key::Tab, _) => {
                viewer.set_walking(!viewer.walking);
                window.set_message(if viewer.walking { "walking" } else { "orbiting" }.into());
            }
            event => viewer.obey(event),
        }
    }
}

impl Viewer {
    fn start_again(&mut self) {
        self.camera = self.exhibit.camera;
        self.exhibit.frame(std::slice::from_mut(&mut self.camera));
    }

    /// Walking needs perspective, and a wide lens.
    fn set_walking(&mut self, walking: bool) {
        self.walking = walking;
        if walking {
            let closer = (WALKING_ANGLE / 2.0).tan() / (self.camera.angle / 2.0).tan();
            self.go(Motion::Zoom(closer));
            (self.camera.angle, self.exhibit.perspective) = (WALKING_ANGLE, true);
        }
    }

    fn go(&mut self, motion: Motion) {
        self.camera = self.camera.moved(motion).unwrap_or(self.camera);
    }

    fn turn(&mut self, angles: [f32; 2]) {
        self.go(if self.walking { Motion::Look(angles) } else { Motion::Orbit(angles) });
    }

    fn step(&mut self, steps: [f32; 3]) {
        self.go(Motion::Walk(steps.map(|steps| steps * STRIDE * self.camera.scene_radius)));
    }

    fn approach(&mut self, steps: i32) {
        match self.walking {
            true => self.step([steps as f32, 0.0, 0.0]),
            false => self.go(Motion::Zoom(ZOOM_STEP.powi(steps))),
        }
    }

    fn obey(&mut self, event: Event) {
        match event {
            Event::Pressed { at, button, modifiers } => {
                self.drag = Some(Drag {
                    last: at,
                    pans: modifiers.shift || button != Button::Left,
                    moved: false,
                });
            }
            Event::Moved(at) => self.drag_to(at),
            Event::Scrolled { steps, .. } => self.approach(steps),
            Event::Resized(size) => self.exhibit.size = size,
            Event::Key(key, _) => self.press(key),
            _ => {}
        }
    }

    fn drag_to(&mut self, at: Point2) {
        let Some(drag) = &mut self.drag else { return };
        let pixels = [0, 1].map(|axis| at[axis] - drag.last[axis]);
        if drag.moved || pixels[0].hypot(pixels[1]) > CLICK {
            (drag.last, drag.moved) = (at, true);
            let [width, height] = self.exhibit.size;
            let shares = pixels.map(|pixels| pixels / width.min(height) as f32);
            let angle = if self.walking { self.camera.angle } else { PI };
            if drag.pans {
                self.go(Motion::Pan(shares))
            } else {
                self.turn(shares.map(|share| share * angle))
            }
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.turn([-TURN_STEP, 0.0]),
            Key::Right => self.turn([TURN_STEP, 0.0]),
            Key::Up => self.turn([0.0, TURN_STEP]),
            Key::Down => self.turn([0.0, -TURN_STEP]),
            Key::Character('w') => self.step([1.0, 0.0, 0.0]),
            Key::Character('s') => self.step([-1.0, 0.0, 0.0]),
            Key::Character('a') => self.step([0.0, -1.0, 0.0]),
            Key::Character('d') => self.step([0.0, 1.0, 0.0]),
            Key::PageUp => self.step([0.0, 0.0, 1.0]),
            Key::PageDown => self.step([0.0, 0.0, -1.0]),
            Key::Character('+' | '=') => self.approach(1),
            Key::Character('-') => self.approach(-1),
            Key::Character('p') => self.exhibit.perspective ^= true,
            Key::Character('f') | Key::Home => {
                self.start_again();
                self.set_walking(self.walking);
            }
            _ => {}
        }
    }

    fn pick(&self, at: Point2) -> Outcome<Option<Pick>> {
        let (layers, size) = ([self.exhibit.layer(&self.camera)?], self.exhibit.size);
        Ok(pick(&layers, &Device::fitting(size, size), at, CLICK, &everything()))
    }
}
