//! The state of one open workstation.

use super::extended_views::ExtendedView;
use super::pace::Pacer;
use super::scene::{Scene, WORKSTATION};
use super::sink::Sink;
use super::surface::Surface;
use super::targets::SavedRegion;
use super::{
    Connection, DeferralMode, Description, ModificationMode, Postings, Settings, ViewOrder,
};
use phigs_export::file::Format;
use phigs_geometry::Bounds;
use phigs_model::{
    Colour, ColourModel, Result, Rgba, StructureId, Tables, WorkstationId,
    WorkstationTransformation, cube_colours,
};
use phigs_raster::{MAX_SIDE, Picture};
use phigs_window::Window;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub struct Workstation {
    pub id: WorkstationId,
    pub colour_model: ColourModel,
    /// Highest first.
    pub input_priorities: ViewOrder,
    connection: Connection,
    /// The process that opened it, or that last drew on it.
    pub(super) process: u32,
    specific_type: i32,
    /// The type that the program named, which may be a derived one.
    opening_type: i32,
    pub(super) description: Description,
    /// Whether the program has asked how long its view table is.
    pub(super) has_told_view_count: bool,
    pub(super) settings: Settings,

    pub(super) requested: Arc<Tables>,
    pub(super) antialiased: bool,
    pub(super) postings: Postings,
    pub(super) extended_views: BTreeMap<i32, ExtendedView>,
    /// Lowest first.
    pub(super) display_priorities: ViewOrder,

    pub(super) deferral: DeferralMode,
    pub(super) modification: ModificationMode,
    pub(super) input_under_way: bool,
    pub(super) input_anywhere: bool,
    pub(super) backlog: Backlog,

    /// The tables that the scene is drawn with.
    pub(super) current: Arc<Tables>,
    pub(super) scene: Scene,
    pub(super) surface: Surface,
    pub(super) saved_regions: BTreeMap<i32, SavedRegion>,
    /// The user functions that its traversals have met, and that have yet to be called.
    pub(super) user_calls: Vec<i32>,
}

/// The changes that the scene does not show, apart from edits to its structures.
#[derive(Default)]
pub(super) struct Backlog {
    /// Of the tables that need no regeneration.
    pub tables: bool,
    /// The views whose postings or looks have changed.
    pub views: BTreeSet<i32>,
    /// The structures that a quick update has yet to take off the picture.
    pub unposted: BTreeSet<StructureId>,
    pub simulated: bool,
    /// Whether the scene was changed under immediate output, which an explicit update then erases.
    pub undercut: bool,
}

impl Workstation {
    pub(super) fn new(
        id: WorkstationId,
        connection: Connection,
        specific_type: i32,
        opening_type: i32,
        description: Description,
        settings: Settings,
        sink: Sink,
    ) -> Self {
        let tables = Arc::new(opening_tables(&description, &settings));
        let blank = Picture::blank(description.size, [0.0; 4]);
        let mut workstation = Self {
            id,
            colour_model: ColourModel::Rgb,
            input_priorities: ViewOrder::default(),
            connection,
            process: std::process::id(),
            specific_type,
            opening_type,
            description,
            has_told_view_count: false,
            requested: tables.clone(),
            antialiased: settings.antialiased.unwrap_or(true),
            postings: Postings::default(),
            extended_views: BTreeMap::new(),
            display_priorities: ViewOrder::default(),
            deferral: description.default_deferral(),
            modification: description.default_modification,
            input_under_way: false,
            input_anywhere: false,
            backlog: Backlog::default(),
            current: tables,
            scene: Scene::default(),
            surface: Surface::new(sink, blank, 1 + usize::from(settings.double_buffered)),
            saved_regions: BTreeMap::new(),
            user_calls: Vec::new(),
            settings,
        };
        workstation.surface.pacer = workstation.settings.pace.map(Pacer::new);
        (0..workstation.target_count()).for_each(|target| workstation.blank_target(target));
        workstation.surface.show();
        workstation
    }

    pub(super) fn close(self) -> Result {
        self.surface.close()
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn specific_type(&self) -> i32 {
        self.specific_type
    }

    /// Whether `number` is its own type, the one that it was opened with, or the generic one.
    pub(super) fn is_of_type(&self, number: i32) -> bool {
        [self.specific_type, self.opening_type, self.description.number].contains(&number)
    }

    pub fn description(&self) -> Description {
        self.description
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// `None` for a file, and for a window that is redirected.
    pub fn window(&self) -> Option<&Window> {
        self.surface.sink.window()
    }

    /// The tables as the program has set them.
    pub fn tables(&self) -> &Tables {
        &self.requested
    }

    /// The tables whose views, workstation transformation and HLHSR mode are in effect.
    pub fn current_tables(&self) -> &Arc<Tables> {
        if self.takes_viewing_at_once() { &self.requested } else { &self.current }
    }

    /// Whether a view has been set and is not yet in effect.
    pub fn is_pending(&self, view: i32) -> bool {
        let (requested, current) = (self.tables(), self.current_tables());
        !requested.views.is_same(&current.views) && requested.view(view) != current.view(view)
    }

    /// Changes the tables that it has just been opened with, which leaves nothing deferred.
    pub fn preset(&mut self, change: impl FnOnce(&mut Tables)) {
        self.change_viewing(change);
        self.current = self.requested.clone();
    }

    /// Changes tables that need no regeneration.
    pub fn change_tables(&mut self, change: impl FnOnce(&mut Tables)) {
        self.backlog.tables = true;
        self.change_viewing(change);
    }

    /// Changes views, the workstation transformation or the HLHSR mode.
    pub fn change_viewing(&mut self, change: impl FnOnce(&mut Tables)) {
        change(Arc::make_mut(&mut self.requested));
    }

    /// The display space that setting `viewport` gives it, if that is not the one that it has.
    pub fn size_for_viewport(&self, viewport: Bounds) -> Option<[u32; 2]> {
        let size = [0, 1].map(|axis| viewport.max[axis].ceil() as u32);
        let follows = self.settings.defaults.display_follows_viewport
            && self.description.format.is_none()
            && !self.window().is_some_and(Window::is_adopted);
        let is_possible = size.iter().all(|side| (1..=MAX_SIDE).contains(side));
        (follows && is_possible && size != self.description.size).then_some(size)
    }

    /// Gives it another display space. A viewport that was the whole of it stays so.
    pub(crate) fn resize(&mut self, size: [u32; 2]) {
        let before = std::mem::replace(&mut self.description.size, size);
        let [before, whole] =
            [before, size].map(|size| WorkstationTransformation::whole_display(size).viewport);
        if self.requested.transformation.viewport == before {
            self.change_viewing(|tables| tables.transformation.viewport = whole);
        }
        (0..self.target_count()).for_each(|target| self.surface.amend(target).picture.size = size);
    }

    pub fn is_antialiased(&self) -> bool {
        self.antialiased
    }

    pub fn set_antialiased(&mut self, on: bool) {
        self.backlog.tables |= std::mem::replace(&mut self.antialiased, on) != on;
    }

    /// What is posted to a view. View 0 stands for the workstation itself.
    pub fn postings(&self, view: i32) -> Option<&Postings> {
        match view {
            WORKSTATION => Some(&self.postings),
            _ => self.extended_views.get(&view).map(|view| &view.postings),
        }
    }

    /// What is posted to it or to any of its views.
    pub fn posted_roots(&self) -> Vec<StructureId> {
        let lists = self.extended_views.values().map(|view| &view.postings).chain([&self.postings]);
        lists.flat_map(Postings::in_order).map(|posting| posting.structure).collect()
    }

    pub fn has_posted(&self, structure: StructureId) -> bool {
        self.postings.contains(structure)
            || self.extended_views.values().any(|view| view.postings.contains(structure))
    }

    /// `change` says whether it changed anything.
    pub fn change_postings(&mut self, view: i32, change: impl FnOnce(&mut Postings) -> bool) {
        let postings = match view {
            WORKSTATION => &mut self.postings,
            _ => &mut self.extended_views.entry(view).or_default().postings,
        };
        if change(postings) {
            self.backlog.views.insert(view);
        }
    }

    pub(super) fn change_all_postings(&mut self, change: impl Fn(&mut Postings) -> bool) {
        self.change_postings(WORKSTATION, &change);
        self.change_view_postings(change);
    }

    /// Changes the postings of every extended view.
    pub fn change_view_postings(&mut self, change: impl Fn(&mut Postings) -> bool) {
        for (&index, view) in &mut self.extended_views {
            if change(&mut view.postings) {
                self.backlog.views.insert(index);
            }
        }
    }

    /// A picture with nothing on it.
    pub(super) fn blank(&self, tables: &Tables) -> Picture {
        let blank = Picture::blank(self.description.size, self.background(tables));
        Picture { antialiased: self.antialiased, ..blank }
    }

    pub(super) fn background(&self, tables: &Tables) -> Rgba {
        let [red, green, blue, opacity] = tables.rgba(Colour::Index(0));
        let opacity = match self.surface.sink.format() {
            Some(Format::PngWithAlpha) if opacity < 1.0 => opacity,
            Some(Format::PngWithAlpha) => self.settings.clear_background.map_or(0.0, |c| c[3]),
            _ => 1.0,
        };
        [red, green, blue, opacity]
    }
}

fn opening_tables(description: &Description, settings: &Settings) -> Tables {
    let transformation = description.whole_display();
    let mut tables = Tables { transformation, ..settings.defaults.tables(description.size) };
    if let Some((first, levels)) = settings.colour_cube {
        let entries = (first..).zip(cube_colours(levels as u32));
        entries.for_each(|(index, rgb)| tables.colours.set(index, Colour::rgb(rgb)));
    }
    let with_alpha = description.format == Some(Format::PngWithAlpha);
    let clear = settings.clear_background.filter(|_| with_alpha).map(|[r, g, b, _]| [r, g, b]);
    if let Some(rgb) = clear.or(settings.background) {
        tables.colours.set(0, Colour::rgb(rgb));
    }
    tables
}
