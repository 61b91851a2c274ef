//! The settings: what the configuration file, the program and the environment ask for.

mod configuration;
mod directives;
mod paper;
mod size;
mod words;

pub use configuration::Configuration;
pub use directives::Directives;
pub use paper::Paper;

use super::{Defaults, Pace};
use phigs_geometry::text::use_font_files;
use phigs_model::errors::workstation::BAD_FONT_FILE;
use phigs_model::{CapStyle, Result, Rgba};
use phigs_window::{Options, Placement, Serving};
use std::path::PathBuf;
use std::sync::Arc;

/// The longest view table.
pub const MAX_VIEWS: i32 = 65_535;

const DEFAULT_SIZE: [u32; 2] = [1024; 2];

/// The settings of one workstation, with those of the whole process.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The file that windows are redirected to.
    pub output: Option<PathBuf>,
    pub input_script: Option<PathBuf>,
    pub input_record: Option<PathBuf>,
    /// 0 is one for each processor.
    pub threads: usize,
    /// The name of a dialect, which only the bindings read.
    pub dialect: Option<&'static str>,
    /// What the other settings started from.
    pub defaults: Arc<Defaults>,
    pub serving: Serving,
    /// Font numbers, and the files that they are drawn from.
    pub fonts: Vec<(i32, PathBuf)>,
    /// For solids that no element has chosen caps for.
    pub caps: CapStyle,

    pub size: Option<[u32; 2]>,
    /// In pixels to the inch, if the size says.
    pub resolution: Option<f32>,
    pub antialiased: Option<bool>,
    /// `None` lets the view table grow.
    pub view_count: Option<i32>,
    pub background: Option<[f32; 3]>,
    /// The background of a PNG with alpha.
    pub clear_background: Option<Rgba>,
    /// The first index of a colour cube to load on opening, and its number of levels.
    pub colour_cube: Option<(i32, i32)>,
    pub double_buffered: bool,

    /// Whether a window goes to a web page, and not to an X server.
    pub in_browser: bool,
    pub title: Option<String>,
    pub icon_name: Option<String>,
    pub place: Option<Place>,
    pub resizable: bool,
    pub keeps_aspect: bool,
    pub decorated: bool,
    pub input_wanted: bool,
    /// Whether exposing, resizing, entering and leaving the window give events.
    pub events: bool,
    /// Whether the mouse moves the camera.
    pub steering: bool,
    pub pace: Option<Pace>,

    pub file_name: Option<PathBuf>,
    pub hardcopy_scale: f32,
    pub movie_rate: Option<f32>,
    /// `None` leaves it to the workstation type.
    pub paper: Option<Paper>,
    pub margin: Option<f32>,
    pub page_place: Option<[f32; 4]>,
    /// The sides in points of a display space that is measured in metres.
    pub display_space: Option<[f32; 2]>,
    pub white_paper: Option<bool>,
}

/// Where a window is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// Left, right, bottom and top as fractions of the screen, y upwards. They give its size too.
    Fractions([f32; 4]),
    /// Its upper left corner, in pixels from that of the screen.
    Corner([i32; 2]),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            output: None,
            input_script: None,
            input_record: None,
            threads: 0,
            dialect: None,
            defaults: Arc::default(),
            serving: Serving::default(),
            fonts: Vec::new(),
            caps: CapStyle::None,
            size: None,
            resolution: None,
            antialiased: None,
            view_count: None,
            background: None,
            clear_background: None,
            colour_cube: None,
            double_buffered: true,
            in_browser: false,
            title: None,
            icon_name: None,
            place: None,
            resizable: true,
            keeps_aspect: false,
            decorated: true,
            input_wanted: true,
            events: false,
            steering: false,
            pace: None,
            file_name: None,
            hardcopy_scale: 1.0,
            movie_rate: None,
            paper: None,
            margin: None,
            page_place: None,
            display_space: None,
            white_paper: None,
        }
    }
}

impl Settings {
    fn starting_from(defaults: Arc<Defaults>) -> Self {
        Self { size: defaults.window_size, pace: defaults.pace, defaults, ..Self::default() }
    }

    pub fn picture_size(&self) -> [u32; 2] {
        self.size.unwrap_or(DEFAULT_SIZE)
    }

    /// Reads the font files, for the whole process. Those that are sound apply even if there is an error.
    pub fn load_fonts(&self) -> Result {
        let faults = use_font_files(&self.fonts);
        if faults.is_empty() { Ok(()) } else { Err(BAD_FONT_FILE.about(faults.join("; "))) }
    }

    /// `title` is for a window that the settings give none.
    pub fn window_options(&self, title: String) -> Options {
        let size = self.picture_size();
        let placement = match (self.place, self.size) {
            (Some(Place::Fractions(limits)), _) => Placement::Fractions(limits),
            (Some(Place::Corner(corner)), _) => Placement::Pixels { size, corner: Some(corner) },
            (None, Some(size)) => Placement::Pixels { size, corner: None },
            (None, None) => Placement::AtMost(size),
        };
        Options {
            browser: self.in_browser.then(|| self.serving.clone()),
            title: self.title.clone().unwrap_or(title),
            icon_name: self.icon_name.clone(),
            placement,
            resizable: self.resizable,
            keeps_aspect: self.keeps_aspect,
            decorated: self.decorated,
            ..Options::default()
        }
    }
}
