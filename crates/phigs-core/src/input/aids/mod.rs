//! What every window offers its operator, whatever the program asks for: saving and help. The
//! program hears nothing of them.

mod panels;
mod saving;

pub use saving::{Recall, Saver};

use super::Scene;
use super::controls::{Control, Menu, Response};
use super::echo::{Rect, Sketch};
use super::{Action, Class, Measure, Setup, catalogue};
use phigs_model::record::Record;
use phigs_window::{Event, Key};
use saving::Form;

#[derive(Default)]
pub(super) struct Aids {
    open: Option<Panel>,
    /// How the last save is going.
    pub news: Option<String>,
}

enum Panel {
    Menu(Box<Menu>),
    Help,
}

/// What the aids make of an event.
pub(super) enum Wish {
    /// It is for the devices.
    None,
    Taken,
    Save(Form),
}

impl Aids {
    /// While a panel is open it has the pointer and the keys.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether [`Self::hear`] could have a use for `event`. F1 is the program's if it `has_choice`.
    pub fn wants(&self, event: &Event, has_choice: bool) -> bool {
        match event {
            _ if self.is_open() => true,
            Event::Key(Key::Function(1), _) => !has_choice,
            _ => matches!(event, Event::Key(Key::Control('s' | 'h'), _)),
        }
    }

    pub fn hear(&mut self, event: &Event, scene: &Scene) -> Wish {
        match (event, &mut self.open) {
            (Event::Key(Key::Control('s'), _), _) => self.open = Some(Panel::Menu(menu(scene))),
            (Event::Key(..) | Event::Pressed { .. }, Some(Panel::Help))
            | (Event::Key(Key::Escape, _), _) => self.open = None,
            (Event::Key(Key::Control('h') | Key::Function(1), _), _) => {
                self.open = Some(Panel::Help);
            }
            (Event::Pressed { at, .. }, Some(Panel::Menu(menu)))
                if !menu.frame().is_some_and(|frame| frame.contains(*at)) =>
            {
                self.open = None;
            }
            (_, Some(Panel::Menu(menu))) => {
                let response = match *event {
                    Event::Key(key, _) => menu.key(key, scene),
                    _ => menu.point(event.clone(), scene),
                };
                if let (Response::Triggered, Action::Choose(Some(row))) = (response, menu.action())
                {
                    let form = Form::ALL.get(row as usize - 1).map(|&(form, _)| form);
                    self.open = form.is_none().then_some(Panel::Help);
                    return form.map_or(Wish::Taken, Wish::Save);
                }
                if let Event::Resized(_) = event {
                    centre(menu, scene);
                }
            }
            _ => {}
        }
        // A release goes on, so that a drag which began before the panel comes to its end.
        match event {
            Event::Moved(_) | Event::Pressed { .. } | Event::Scrolled { .. } => Wish::Taken,
            Event::Key(..) | Event::Paste(_) => Wish::Taken,
            _ => Wish::None,
        }
    }

    pub fn sketches(&self, scene: &Scene) -> Vec<Sketch> {
        let mut sketches = Vec::from_iter(self.news.iter().map(|news| panels::news(news, scene)));
        match &self.open {
            Some(Panel::Menu(menu)) => sketches.extend(menu.sketches(scene, true)),
            Some(Panel::Help) => sketches.push(panels::help(scene)),
            None => {}
        }
        sketches
    }
}

/// The first form is chosen at the start, so Enter alone takes it.
fn menu(scene: &Scene) -> Box<Menu> {
    const TITLED: i32 = -4;
    let labels = Form::ALL.iter().map(|&(_, label)| label).chain(["Help", "Save as"]);
    let setup = Setup {
        initial: Measure::Choice(Some(1)),
        echo_type: TITLED,
        record: Record { strings: labels.map(Vec::from).collect(), ..Record::default() },
        ..catalogue::default_setup(Class::Choice, scene.picture.size)
    };
    let mut menu = Box::new(Menu::new(&setup, 0));
    centre(&mut menu, scene);
    menu
}

fn centre(menu: &mut Menu, scene: &Scene) {
    let window = Rect::of_window(scene);
    if let Some(size) = menu.fit([0.0, window.max[1]], scene) {
        menu.place(window.centred(size));
    }
}
