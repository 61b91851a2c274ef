//! Workstation types, and what each can do.

use super::{DeferralMode, ModificationMode, Settings};
use phigs_export::file::{CgmEncoding, Format};
use phigs_geometry::Bounds;
use phigs_model::{WorkstationTransformation, enumeration};
use std::path::Path;

/// The X window, which is the first type listed.
pub const WINDOW_TYPE: i32 = 8887;

/// A window that is in a web page, whatever the settings say.
pub(super) const BROWSER_TYPE: i32 = 8880;

/// PEX-SI's two types of window, which are accepted but not listed.
pub const X_TOOL_TYPE: i32 = 8890;
pub const X_DRAWABLE_TYPE: i32 = 8891;

/// GPHIGS's four metafiles.
pub const CGM_CLEAR_TEXT_TYPE: i32 = 10;
pub const CGM_BINARY_TYPE: i32 = 11;
pub const CGM_CLEAR_TEXT_REAL_TYPE: i32 = 12;
pub const CGM_BINARY_REAL_TYPE: i32 = 13;

/// These are made as GPHIGS's numbers are, from the codes of two letters: OB and TF.
pub const OBJ_TYPE: i32 = 7966;
pub const GLTF_TYPE: i32 = 8470;

pub const GREY_POSTSCRIPT: i32 = 80791;
pub const LANDSCAPE_POSTSCRIPT: i32 = 807910;

/// How many views the description table predefines. Unless the
/// [`Defaults`](super::Defaults) have others, they are the identity.
pub const PREDEFINED_VIEWS: i32 = 6;

/// None, the depth buffer, GPHIGS's painter's algorithm, for which the depth buffer serves, and
/// hidden-line drawing.
pub const HLHSR_MODES: [i32; 4] = [0, 1, 2, phigs_scene::traverse::LINES_ONLY];

/// Off and on.
pub const HLHSR_IDENTIFIERS: [i32; 2] = [0, 1];

/// How many views a workstation lists when it opens. Programs read the list into small arrays.
const OPENING_VIEWS: i32 = 256;

/// How many display priorities can be told apart. 0 stands for a continuous range.
pub const DISPLAY_PRIORITIES: i32 = 0;

/// How many depths a single-precision number tells apart at the front of the display space.
const DEPTH_STEPS: i32 = 1 << 24;

enumeration! {
    Category { Output = 0, Input = 1, OutIn = 2 }
    DeviceUnits { Metres = 0, Other = 1 }
    Classification { Vector = 0, Raster = 1, Other = 2 }
}

/// A generic workstation type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind {
    pub number: i32,
    pub category: Category,
    /// `None` for a window.
    pub format: Option<Format>,
    pub summary: &'static str,
}

const fn window(number: i32, category: Category, summary: &'static str) -> Kind {
    Kind { number, category, format: None, summary }
}

const fn file(number: i32, format: Format, summary: &'static str) -> Kind {
    Kind { number, category: Category::Output, format: Some(format), summary }
}

const INTERACTIVE: &str = "window";
const OUTPUT_ONLY: &str = "window, output only";
const COLOUR_A4: &str = "PostScript, colour, A4";

/// In the order in which programs are told of them.
pub const KINDS: [Kind; 37] = [
    window(WINDOW_TYPE, Category::OutIn, INTERACTIVE),
    window(7176, Category::OutIn, INTERACTIVE),
    window(7177, Category::OutIn, INTERACTIVE),
    window(7188, Category::OutIn, INTERACTIVE),
    window(7971, Category::OutIn, INTERACTIVE),
    window(8069, Category::OutIn, INTERACTIVE),
    window(8070, Category::OutIn, INTERACTIVE),
    window(8384, Category::OutIn, INTERACTIVE),
    window(8871, Category::OutIn, INTERACTIVE),
    window(1, Category::OutIn, INTERACTIVE),
    window(3, Category::OutIn, INTERACTIVE),
    window(0, Category::Output, OUTPUT_ONLY),
    window(2, Category::Output, OUTPUT_ONLY),
    window(8873, Category::Input, "window, input only"),
    window(BROWSER_TYPE, Category::OutIn, "window in a browser"),
    file(4, Format::Tga, "TGA"),
    file(5, Format::Png, "PNG"),
    file(6, Format::PngWithAlpha, "PNG with alpha"),
    file(7, Format::Eps, "EPS"),
    file(8, Format::Pdf, "PDF"),
    file(9, Format::Svg, "SVG"),
    file(CGM_CLEAR_TEXT_TYPE, Format::Cgm, "clear-text CGM"),
    file(CGM_BINARY_TYPE, Format::Cgm, "binary CGM"),
    file(CGM_CLEAR_TEXT_REAL_TYPE, Format::Cgm, "clear-text CGM in metres"),
    file(CGM_BINARY_REAL_TYPE, Format::Cgm, "binary CGM in metres"),
    file(OBJ_TYPE, Format::Obj, "OBJ"),
    file(GLTF_TYPE, Format::Gltf, "glTF"),
    file(LANDSCAPE_POSTSCRIPT, Format::PostScript, "PostScript, colour, A4 landscape"),
    file(GREY_POSTSCRIPT, Format::PostScript, "PostScript, grey, A4"),
    file(80792, Format::PostScript, COLOUR_A4),
    file(80793, Format::PostScript, COLOUR_A4),
    file(80794, Format::PostScript, COLOUR_A4),
    file(80795, Format::PostScript, COLOUR_A4),
    file(80796, Format::PostScript, COLOUR_A4),
    file(80797, Format::PostScript, COLOUR_A4),
    file(80798, Format::PostScript, COLOUR_A4),
    file(80799, Format::PostScript, COLOUR_A4),
];

/// The entries of the workstation description table that differ between types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Description {
    /// The generic type.
    pub number: i32,
    pub category: Category,
    /// `None` for a window, even if it is redirected.
    pub format: Option<Format>,
    pub grey: bool,
    /// The display space in pixels.
    pub size: [u32; 2],
    /// The same in metres, if those are the device coordinates.
    pub metres: Option<[f32; 2]>,
    /// The length of the view table.
    pub view_count: i32,
    pub default_modification: ModificationMode,
}

impl Kind {
    pub fn numbered(number: i32) -> Option<Self> {
        let toolkit =
            [X_TOOL_TYPE, X_DRAWABLE_TYPE].map(|n| window(n, Category::OutIn, INTERACTIVE));
        KINDS.into_iter().chain(toolkit).find(|kind| kind.number == number)
    }

    /// The type that takes its place for a file of this name.
    pub(super) fn for_file(self, path: &Path) -> Self {
        let wanted = self.format.map(|format| format.for_name(path));
        let other = KINDS.into_iter().find(|kind| kind.format == wanted);
        other.filter(|_| wanted != self.format).unwrap_or(self)
    }

    pub fn describe(&self, settings: &Settings) -> Description {
        let grey = self.number == GREY_POSTSCRIPT;
        let metric = self.format.and_then(|format| settings.metric_space(format, grey));
        Description {
            number: self.number,
            category: self.category,
            format: self.format,
            grey,
            size: match (&metric, self.format) {
                (Some(space), _) => space.pixels,
                (None, Some(_)) => settings.hardcopy_size(),
                (None, None) => settings.picture_size(),
            },
            metres: metric.map(|space| space.metres),
            view_count: settings.view_count.unwrap_or(OPENING_VIEWS),
            default_modification: settings.defaults.modification,
        }
    }
}

impl Description {
    pub fn has_output(&self) -> bool {
        self.category != Category::Input
    }

    pub(super) fn cgm_encoding(&self) -> CgmEncoding {
        CgmEncoding {
            clear_text: matches!(self.number, CGM_CLEAR_TEXT_TYPE | CGM_CLEAR_TEXT_REAL_TYPE),
            real: matches!(self.number, CGM_CLEAR_TEXT_REAL_TYPE | CGM_BINARY_REAL_TYPE),
        }
    }

    /// OpenPHIGS's window types do, as its programs pause with MESSAGE.
    pub fn has_pop_up_messages(&self) -> bool {
        (0..=3).contains(&self.number)
    }

    /// In device coordinates.
    pub fn display_space(&self) -> [f32; 3] {
        let [width, height] = self.metres.unwrap_or(self.size.map(|side| side as f32));
        [width, height, 1.0]
    }

    pub fn device_units(&self) -> DeviceUnits {
        if self.metres.is_some() { DeviceUnits::Metres } else { DeviceUnits::Other }
    }

    /// The shorter side is a whole number of pixels, and the longer has been rounded down to one.
    pub fn pixels_per_unit(&self) -> f32 {
        let [width, height, _] = self.display_space();
        self.size[0].min(self.size[1]) as f32 / width.min(height)
    }

    /// The transformation that a workstation opens with.
    pub fn whole_display(&self) -> WorkstationTransformation {
        let viewport = Bounds { min: [0.0; 3], max: self.display_space() };
        WorkstationTransformation {
            window: Bounds::UNIT,
            viewport,
            pixels_per_unit: self.pixels_per_unit(),
        }
    }

    /// In addressable units.
    pub fn raster_size(&self) -> [i32; 3] {
        [self.size[0] as i32, self.size[1] as i32, DEPTH_STEPS]
    }

    pub fn classification(&self) -> Classification {
        match self.format {
            Some(Format::Obj | Format::Gltf) => Classification::Other,
            Some(format) if !format.is_raster() => Classification::Vector,
            _ => Classification::Raster,
        }
    }

    pub fn default_deferral(&self) -> DeferralMode {
        if self.format.is_some() { DeferralMode::Wait } else { DeferralMode::AsSoonAsPossible }
    }
}
