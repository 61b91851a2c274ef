//! The choice device as a menu or a box of buttons, which scrolls if it is long.

use super::{Control, Response};
use crate::input::echo::{Canvas, Rect, Sketch, lettering, theme};
use crate::input::record::Alternatives;
use crate::input::{Action, Scene, Setup};
use phigs_geometry::Point2;
use phigs_geometry::text::decoded;
use phigs_window::{Button, Event, Key};

/// GPHIGS's echo types.
const TOGGLES: i32 = -6;
const POP_UP: i32 = -7;

/// In units.
const GAP: f32 = 3.0;
const WIDEST_CELL: f32 = 280.0;
const LAMP_ROOM: f32 = 14.0;
const BAR_ROOM: f32 = 12.0;

pub struct Menu {
    alternatives: Alternatives,
    echo_type: i32,
    chosen: Option<usize>,
    /// The one that the pointer or the arrow keys are on.
    hovered: Option<usize>,
    /// The start of a label, or a number, that is being typed.
    typed: String,
    grip: Option<Grip>,
    grid: Grid,
    /// How many rows are above those in view.
    scrolled: usize,
    frame: Option<Rect>,
    /// Whether a pop-up menu is showing.
    is_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Cell(Button),
    ScrollBar,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    /// In view.
    rows: usize,
    unit: f32,
}

impl Menu {
    pub fn new(setup: &Setup, number: i32) -> Self {
        Self {
            alternatives: setup.alternatives(number).unwrap_or_default(),
            echo_type: setup.echo_type,
            chosen: setup.initial.chosen().map(|chosen| chosen as usize - 1),
            hovered: None,
            typed: String::new(),
            grip: None,
            grid: Grid { columns: 1, rows: 1, unit: 1.0 },
            scrolled: 0,
            frame: None,
            is_up: false,
        }
    }

    fn count(&self) -> usize {
        self.alternatives.labels.len()
    }

    fn hidden_rows(&self) -> usize {
        self.count().div_ceil(self.grid.columns).saturating_sub(self.grid.rows)
    }

    fn title_height(&self) -> f32 {
        let has_title = !self.alternatives.title.is_empty() || self.echo_type.abs() == 4;
        if has_title { theme::ROW * self.grid.unit } else { 0.0 }
    }

    /// The title, the cells and the scroll bar.
    fn parts(&self, frame: Rect) -> [Rect; 3] {
        let inside = frame.inset((theme::PADDING - GAP / 2.0) * self.grid.unit);
        let [title, rest] = inside.split_top(self.title_height());
        let bar = if self.hidden_rows() > 0 { BAR_ROOM * self.grid.unit } else { 0.0 };
        let [cells, bar] = rest.split_left(rest.size()[0] - bar);
        [title, cells, bar]
    }

    /// Each alternative that is in view, with its place. They go along the rows.
    fn cells(&self) -> impl Iterator<Item = (usize, Rect)> {
        let Grid { columns, rows, .. } = self.grid;
        let first = self.scrolled * columns;
        self.frame().into_iter().flat_map(move |frame| {
            let room = self.parts(frame)[1];
            let size = [room.size()[0] / columns as f32, room.size()[1] / rows as f32];
            (first..self.count().min(first + rows * columns)).map(move |index| {
                let (column, row) = ((index % columns) as f32, ((index - first) / columns) as f32);
                (
                    index,
                    Rect::hanging(
                        [room.min[0] + column * size[0], room.max[1] - row * size[1]],
                        size,
                    ),
                )
            })
        })
    }

    fn cell_at(&self, at: Point2) -> Option<usize> {
        self.cells().find(|(_, cell)| cell.contains(at)).map(|(index, _)| index)
    }

    fn choose(&mut self, index: Option<usize>) -> Response {
        let Some(index) = index.filter(|&index| index < self.count()) else {
            return Response::Quiet;
        };
        if let Some(lamp) =
            self.alternatives.lamps.get_mut(index).filter(|_| self.echo_type == TOGGLES)
        {
            *lamp = !*lamp;
        }
        (self.chosen, self.is_up) = (Some(index), false);
        self.typed.clear();
        self.reveal(index);
        Response::Triggered
    }

    fn reveal(&mut self, index: usize) {
        let row = index / self.grid.columns;
        self.scrolled = self.scrolled.min(row).max((row + 1).saturating_sub(self.grid.rows));
    }

    fn hover(&mut self, index: usize) {
        let index = index.min(self.count().saturating_sub(1));
        (self.hovered, self.is_up) = (Some(index), true);
        self.reveal(index);
    }

    fn move_by(&mut self, cells: isize) {
        self.typed.clear();
        self.hover(
            self.hovered.or(self.chosen).map_or(0, |index| index.saturating_add_signed(cells)),
        );
    }

    fn scroll_to(&mut self, at: Point2) {
        let Some(bar) = self.frame.map(|frame| self.parts(frame)[2]) else { return };
        let rows = (self.hidden_rows() + self.grid.rows) as f32;
        let middle = (bar.max[1] - at[1]) / bar.size()[1] * rows;
        self.scrolled =
            ((middle - self.grid.rows as f32 / 2.0).round() as usize).min(self.hidden_rows());
    }

    /// Goes to the first label that starts with what has been typed, or else to that number.
    fn type_ahead(&mut self, letter: char) {
        for typed in [format!("{}{letter}", self.typed), letter.into()] {
            let starts =
                |label: &Vec<u8>| decoded(label).to_lowercase().starts_with(&typed.to_lowercase());
            let number = typed.parse::<usize>().ok();
            let numbered = number
                .filter(|number| (1..=self.count()).contains(number))
                .map(|number| number - 1);
            if let Some(index) = self.alternatives.labels.iter().position(starts).or(numbered) {
                self.typed = typed;
                return self.hover(index);
            }
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, index: usize, cell: Rect) {
        let unit = canvas.unit;
        let face = cell.inset(GAP / 2.0 * unit);
        let face = Rect { min: face.min.map(f32::round), max: face.max.map(f32::round) };
        let colour = match self.hovered == Some(index) {
            true if self.grip.is_some() => theme::ACCENT,
            _ if self.chosen == Some(index) && self.echo_type != TOGGLES => theme::ACCENT,
            true => theme::HOVER,
            false => theme::BUTTON,
        };
        canvas.rounded(face, theme::RADIUS - 1.0, colour);
        let mut line = face.inset_by([theme::PADDING * unit, 0.0]);
        if let Some(&is_lit) = self.alternatives.lamps.get(index) {
            let [lamp, rest] = line.split_left(LAMP_ROOM * unit);
            canvas.disc(
                [lamp.min[0] + 4.0 * unit, lamp.centre()[1]],
                4.0,
                if is_lit { theme::LAMP } else { theme::WELL },
            );
            line = rest;
        }
        let share = if self.grid.columns == 1 { 0.0 } else { 0.5 };
        canvas.text(&self.alternatives.labels[index], line, share, theme::LETTER, theme::TEXT);
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, bar: Rect) {
        let bar = bar.inset_by([3.0 * canvas.unit, GAP / 2.0 * canvas.unit]);
        let length = (bar.size()[1] * self.grid.rows as f32
            / (self.hidden_rows() + self.grid.rows) as f32)
            .max(12.0);
        let drop = (bar.size()[1] - length) * self.scrolled as f32 / self.hidden_rows() as f32;
        canvas.rounded(bar, theme::RADIUS, theme::WELL);
        canvas.rounded(bar.split_top(drop)[1].split_top(length)[0], theme::RADIUS, theme::MUTED);
    }
}

impl Control for Menu {
    fn action(&self) -> Action {
        Action::Choose(self.chosen.map(|index| index as i32 + 1))
    }

    fn set(&mut self, action: Action) {
        if let Action::Choose(chosen) = action {
            self.chosen = None;
            self.choose(chosen.map(|chosen| chosen as usize - 1));
        }
    }

    fn point(&mut self, event: Event, scene: &Scene) -> Response {
        match (event, self.frame) {
            (Event::Pressed { at, button: Button::Right, .. }, Some(frame))
                if self.echo_type == POP_UP =>
            {
                let popped = Rect::hanging(at.map(f32::floor), frame.size());
                (self.frame, self.is_up) = (Some(popped.moved_into(Rect::of_window(scene))), true);
                (self.grip, self.hovered) = (Some(Grip::Cell(Button::Right)), None);
            }
            (Event::Pressed { at, button: Button::Left, .. }, Some(frame))
                if self.frame().is_some() =>
            {
                self.hovered = self.cell_at(at);
                self.grip = self.hovered.map(|_| Grip::Cell(Button::Left));
                if self.parts(frame)[2].contains(at) {
                    self.grip = Some(Grip::ScrollBar);
                    self.scroll_to(at);
                }
            }
            (Event::Moved(at), _) if self.grip == Some(Grip::ScrollBar) => self.scroll_to(at),
            (Event::Moved(at), _) => self.hovered = self.cell_at(at),
            (Event::Left, _) => self.hovered = None,
            (Event::Released { at, button }, _) if let Some(grip) = self.grip.take() => {
                let index = self.cell_at(at).filter(|_| grip == Grip::Cell(button));
                self.is_up &= grip == Grip::ScrollBar;
                return self.choose(index);
            }
            (Event::Scrolled { at, steps, .. }, _) if self.frame().is_some() => {
                self.scrolled =
                    self.scrolled.saturating_add_signed(-steps as isize).min(self.hidden_rows());
                self.hovered = self.cell_at(at);
            }
            _ => {}
        }
        Response::Quiet
    }

    fn key(&mut self, key: Key, _scene: &Scene) -> Response {
        let (row, page) =
            (self.grid.columns as isize, (self.grid.columns * self.grid.rows) as isize);
        match key {
            Key::Function(number) => return self.choose(Some(usize::from(number) - 1)),
            Key::Enter if self.hovered.or(self.chosen).is_none() => return Response::Triggered,
            Key::Enter => return self.choose(self.hovered.or(self.chosen)),
            Key::Left => self.move_by(-1),
            Key::Right => self.move_by(1),
            Key::Up => self.move_by(-row),
            Key::Down => self.move_by(row),
            Key::PageUp => self.move_by(-page),
            Key::PageDown => self.move_by(page),
            Key::Home => self.hover(0),
            Key::End => self.hover(usize::MAX),
            Key::Character(letter) => self.type_ahead(letter),
            Key::Backspace => _ = self.typed.pop(),
            _ => {}
        }
        Response::Quiet
    }

    fn uses(&self, button: Button) -> bool {
        self.echo_type == POP_UP && button == Button::Right
    }

    /// It takes more columns before it takes more height than the area has, and grows beyond the
    /// area before it scrolls.
    fn fit(&mut self, [width, height]: [f32; 2], scene: &Scene) -> Option<[f32; 2]> {
        let (unit, window) = (theme::unit(scene), Rect::of_window(scene).max);
        self.grid.unit = unit;
        let Alternatives { title, labels, lamps } = &self.alternatives;
        let room_for = |text: &Vec<u8>| {
            let text = &text[..text.len().min(WIDEST_CELL as usize)];
            (lettering::width(text) + 0.5) * theme::LETTER + 2.0 * theme::PADDING + GAP
        };
        let lamp = if lamps.is_empty() { 0.0 } else { LAMP_ROOM };
        let cell = (labels.iter().map(room_for).fold(theme::ROW, f32::max) + lamp)
            .min(2.0 * WIDEST_CELL)
            * unit;
        let (margins, row) = ((2.0 * theme::PADDING - GAP) * unit, (theme::ROW + GAP) * unit);
        let beside_rows = margins + self.title_height();
        let rows_in = |height: f32| (((height - beside_rows) / row) as usize).max(1);
        let width = if self.echo_type == POP_UP { 0.0 } else { width };
        let most_columns = (((width - margins) / cell) as usize).max(1);
        let columns = self.count().div_ceil(rows_in(height)).clamp(1, most_columns);
        let all_rows = self.count().div_ceil(columns).max(1);
        let scrolls = self.echo_type <= TOGGLES && self.echo_type != POP_UP;
        let rows = all_rows.min(rows_in(if scrolls {
            height.max(beside_rows + 3.5 * row)
        } else {
            window[1]
        }));
        self.grid = Grid { columns: self.count().div_ceil(all_rows).max(1), rows, unit };
        self.scrolled = self.scrolled.min(self.hidden_rows());
        let bar = if self.hidden_rows() > 0 { BAR_ROOM * unit } else { 0.0 };
        let least = (self.grid.columns as f32 * cell + bar)
            .max(room_for(title).min(WIDEST_CELL) * unit)
            + margins;
        let widest = self.grid.columns as f32 * WIDEST_CELL * unit;
        Some([width.min(widest).max(least), beside_rows + rows as f32 * row])
    }

    fn place(&mut self, frame: Rect) {
        self.frame = Some(frame);
    }

    fn frame(&self) -> Option<Rect> {
        self.frame.filter(|_| self.echo_type != POP_UP || self.is_up)
    }

    fn sketches(&self, scene: &Scene, has_focus: bool) -> Vec<Sketch> {
        let Some(frame) = self.frame() else { return Vec::new() };
        let (mut canvas, [title, _, bar]) =
            (Canvas::panel(frame, scene, has_focus), self.parts(frame));
        let title = title.inset_by([(theme::PADDING + GAP / 2.0) * canvas.unit, 0.0]);
        if self.echo_type.abs() == 4
            && (!self.typed.is_empty() || self.alternatives.title.is_empty())
        {
            canvas.text(
                &[self.typed.as_bytes(), b"_"].concat(),
                title,
                0.0,
                theme::LETTER,
                theme::TEXT,
            );
        } else {
            canvas.text(&self.alternatives.title, title, 0.0, theme::LETTER, theme::MUTED);
        }
        self.cells().for_each(|(index, cell)| self.draw_cell(&mut canvas, index, cell));
        if self.hidden_rows() > 0 {
            self.draw_scroll_bar(&mut canvas, bar);
        }
        vec![canvas.into()]
    }
}
