//! The directives: what each is called, takes and sets.

use super::paper::{A4, POINTS_PER_METRE};
use super::words::Words;
use super::{MAX_VIEWS, Paper, Place, Settings};
use crate::workstation::{PREDEFINED_VIEWS, Pace};
use phigs_model::{CapStyle, Result, errors::workstation::BAD_SETTING};
use phigs_raster::MAX_SIDE;
use phigs_window::Serving;
use std::net::SocketAddr;

pub(super) struct Directive {
    /// What follows the `%`.
    pub code: &'static str,
    /// The environment variable that overrides it.
    pub variable: Option<&'static str>,
    pub purpose: &'static str,
    pub expects: &'static str,
    /// Whether it serves the whole process, whichever workstation it is written under.
    pub global: bool,
    /// Changes nothing if the values are faulty.
    apply: Apply,
}

type Apply = fn(&mut Settings, &mut Words) -> Option<()>;

const SWITCH: &str = "yes or no";
const NAME: &str = "a name";
const FILE: &str = "a file name, in quotes if it has blanks";

/// The sides of X11's coordinate space.
const SCREEN: std::ops::RangeInclusive<i32> = -32_768..=32_767;

/// With more levels, a cube alone would pass what a colour table can hold.
const MAX_CUBE_LEVELS: i32 = 16;

const SHEETS: [(&str, [f32; 2]); 7] = [
    ("a3", [841.89, 1190.551]),
    ("a4", A4),
    ("a5", [419.528, 595.276]),
    ("b4", [708.661, 1000.63]),
    ("letter", [612.0, 792.0]),
    ("legal", [612.0, 1008.0]),
    ("tabloid", [792.0, 1224.0]),
];

const fn directive(
    code: &'static str,
    purpose: &'static str,
    expects: &'static str,
    apply: Apply,
) -> Directive {
    Directive { code, variable: None, purpose, expects, global: false, apply }
}

impl Directive {
    const fn or(mut self, variable: &'static str) -> Self {
        self.variable = Some(variable);
        self
    }

    const fn global(mut self) -> Self {
        self.global = true;
        self
    }

    pub fn coded(code: &[u8]) -> Option<&'static Self> {
        DIRECTIVES.iter().find(|directive| directive.code.as_bytes() == code)
    }
}

fn set<T>(setting: &mut T, value: Option<impl Into<T>>) -> Option<()> {
    value.map(|value| *setting = value.into())
}

pub(super) static DIRECTIVES: [Directive; 39] = [
    directive("ou", "file that windows go to", FILE, |s, w| set(&mut s.output, w.path()))
        .or("PHIGS_OUTPUT")
        .global(),
    directive("is", "input script", FILE, |s, w| set(&mut s.input_script, w.path()))
        .or("PHIGS_INPUT")
        .global(),
    directive("ir", "input recording", FILE, |s, w| set(&mut s.input_record, w.path()))
        .or("PHIGS_RECORD")
        .global(),
    directive("th", "threads", "a count", |s, w| set(&mut s.threads, w.number(0..=usize::MAX)))
        .or("PHIGS_THREADS")
        .global(),
    directive("dl", "dialect", "iso, openphigs or pexsi", |s, w| {
        set(&mut s.dialect, ["iso", "openphigs", "pexsi"].into_iter().find(|name| w.take(name)))
    })
    .or("PHIGS_DIALECT")
    .global(),
    directive("bl", "address for browsers", "a port, an IP address, or both", listening_address)
        .or("PHIGS_LISTEN")
        .global(),
    directive("bh", "hosts for browsers", "host names with commas between", host_names)
        .or("PHIGS_HOSTS")
        .global(),
    directive("dy", "display", "browser or x11", display).or("PHIGS_DISPLAY"),
    directive("ff", "font files", "NUMBER=FILE, with colons between several", |s, w| {
        set(&mut s.fonts, w.numbered_paths())
    })
    .or("PHIGS_FONTS")
    .global(),
    directive("sc", "section caps", "no, solid or hatched", caps).or("PHIGS_CAPS").global(),
    directive(
        "sz",
        "picture size",
        "a width and a height from 1 to 16384 pixels, or a size such as 86mm@600dpi",
        size,
    )
    .or("PHIGS_SIZE"),
    directive("aa", "antialiasing", SWITCH, |s, w| set(&mut s.antialiased, w.switch()))
        .or("PHIGS_ANTIALIAS"),
    directive("vt", "view table length", "a length from 6 to 65535", |s, w| {
        set(&mut s.view_count, w.number(PREDEFINED_VIEWS..=MAX_VIEWS))
    })
    .or("PHIGS_VIEWS"),
    directive("ms", "mouse steering", SWITCH, |s, w| set(&mut s.steering, w.switch()))
        .or("PHIGS_STEER"),
    directive("pr", "pace", "no, or 0.1 to 1000 pictures a second and perhaps updates", pace)
        .or("PHIGS_PACE"),
    directive("pp", "paper", "a paper name, a width and a height, or picture", paper)
        .or("PHIGS_PAPER"),
    directive("pm", "margin", "a length", |s, w| set(&mut s.margin, w.length())).or("PHIGS_MARGIN"),
    directive("pw", "white paper", SWITCH, |s, w| set(&mut s.white_paper, w.switch()))
        .or("PHIGS_WHITE_PAPER"),
    directive("ps", "place on the page", "x, y, a width and a height", page_place),
    directive("ds", "display space", "a width and a height in metres, up to 5", |s, w| {
        set(
            &mut s.display_space,
            w.pair(|words| words.length_in(POINTS_PER_METRE).filter(|&side| side >= 1.0)),
        )
    }),
    directive("mr", "movie rate", "pictures a second, from 0.1 to 100", |s, w| {
        set(&mut s.movie_rate, w.number(0.1_f32..=100.0))
    })
    .or("PHIGS_MOVIE_RATE"),
    directive("wf", "picture file", FILE, |s, w| set(&mut s.file_name, w.path())),
    directive("hs", "hardcopy scale", "a factor from 0.01 to 32", |s, w| {
        set(&mut s.hardcopy_scale, w.number(0.01_f32..=32.0))
    }),
    directive("bg", "background", "three numbers from 0 to 1", |s, w| {
        set(&mut s.background, w.numbers::<f32, 3>(0.0..=1.0))
    }),
    directive("bga", "background with alpha", "four numbers from 0 to 1", |s, w| {
        set(&mut s.clear_background, w.numbers::<f32, 4>(0.0..=1.0))
    }),
    directive("di", "colour cube", "no, or yes with a first index and 2 to 16 levels", cube),
    directive("db", "two targets", SWITCH, |s, w| set(&mut s.double_buffered, w.switch())),
    directive("wn", "window title", NAME, |s, w| set(&mut s.title, w.text())),
    directive("in", "icon name", NAME, icon_name),
    directive("wi", "icon name", NAME, icon_name),
    directive("wp", "window place", "left, right, bottom and top from 0 to 1", fractions),
    directive("wP", "window place", "left, right, top and bottom in pixels", pixel_limits),
    directive("wg", "geometry", "a width and a height from 1 to 16384, then x and y", geometry),
    directive("wr", "resizable window", SWITCH, |s, w| set(&mut s.resizable, w.switch())),
    directive("wa", "window keeps its shape", SWITCH, |s, w| set(&mut s.keeps_aspect, w.switch())),
    // What GPHIGS took here is unknown, so anything that does not say no is accepted.
    directive("ws", "window decorations", SWITCH, |s, w| {
        set(&mut s.decorated, Some(w.switch() != Some(false)))
    }),
    directive("io", "input wanted", SWITCH, |s, w| set(&mut s.input_wanted, w.switch())),
    directive("xe", "window events", SWITCH, |s, w| set(&mut s.events, w.switch())),
    directive("wk", "workstation", "a workstation identifier", |_, w| workstation(w).map(drop)),
];

pub(super) fn workstation(words: &mut Words) -> Option<i32> {
    words.number(i32::MIN..=i32::MAX)
}

fn display(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let in_browser = words.take("browser");
    (in_browser || words.take("x11")).then(|| settings.in_browser = in_browser)
}

fn listening_address(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let (word, usual) = (words.keyword()?, Serving::default().address);
    let of_port = || word.parse().map(|port| SocketAddr::new(usual.ip(), port));
    let of_host = || word.parse().map(|host| SocketAddr::new(host, usual.port()));
    set(&mut settings.serving.address, word.parse().or(of_port()).or(of_host()).ok())
}

fn host_names(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let names = Vec::from_iter(words.text()?.split(',').map(|name| name.trim().to_owned()));
    let is_fit = |letter: char| letter.is_ascii_alphanumeric() || "-._:[]".contains(letter);
    let are_fit = names.iter().all(|name| !name.is_empty() && name.chars().all(is_fit));
    are_fit.then(|| settings.serving.hosts = names)
}

fn size(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let (size, resolution) = words.attempt(super::size::read)?;
    (settings.size, settings.resolution) = (Some(size), resolution);
    settings.place.take_if(|place| matches!(place, Place::Fractions(_)));
    Some(())
}

fn geometry(settings: &mut Settings, words: &mut Words) -> Option<()> {
    size(settings, words)?;
    let corner = words.attempt(|words| words.numbers(SCREEN));
    settings.place = corner.map(Place::Corner).or(settings.place);
    Some(())
}

fn pace(settings: &mut Settings, words: &mut Words) -> Option<()> {
    settings.pace = match words.attempt(|words| words.switch().filter(|&on| !on)) {
        Some(_) => None,
        None => Some(Pace {
            pictures_per_second: words.number(0.1..=1000.0)?,
            includes_edits: !words.take("updates"),
        }),
    };
    Some(())
}

fn fractions(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let limits @ [left, right, bottom, top] = words.numbers(0.0..=1.0)?;
    (left < right && bottom < top).then(|| settings.place = Some(Place::Fractions(limits)))
}

fn pixel_limits(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let [left, right, top, bottom] = words.numbers(SCREEN)?;
    let side = |length: i32| u32::try_from(length).ok().filter(|n| (1..=MAX_SIDE).contains(n));
    settings.size = Some([side(right - left)?, side(bottom - top)?]);
    set(&mut settings.place, Some(Place::Corner([left, top])))
}

fn icon_name(settings: &mut Settings, words: &mut Words) -> Option<()> {
    set(&mut settings.icon_name, words.text())
}

fn cube(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let first =
        if words.switch()? { words.attempt(|words| words.number(0..=65_535)) } else { None };
    settings.colour_cube = match first {
        Some(first) => Some((first, words.number(2..=MAX_CUBE_LEVELS)?)),
        None => None,
    };
    Some(())
}

fn paper(settings: &mut Settings, words: &mut Words) -> Option<()> {
    if words.take("picture") {
        return set(&mut settings.paper, Some(Paper::Picture));
    }
    let named = SHEETS.iter().find(|(name, _)| words.take(name)).map(|&(_, sides)| sides);
    let [width, height] =
        named.or_else(|| words.pair(|words| words.length().filter(|&side| side > 0.0)))?;
    let turned = !words.take("portrait") && words.take("landscape") && width < height;
    let sides = if turned { [height, width] } else { [width, height] };
    set(&mut settings.paper, Some(Paper::Sheet(sides)))
}

fn page_place(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let place = [words.length()?, words.length()?, words.length()?, words.length()?];
    (place[2] > 0.0 && place[3] > 0.0).then(|| settings.page_place = Some(place))
}

/// A line's code and what follows it, if the line is a directive.
pub(super) fn split(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let line = line.trim_ascii_start().strip_prefix(b"%")?;
    Some(line.split_at(line.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()))
}

/// A directive with values that have been checked.
#[derive(Clone)]
pub(super) struct Entry {
    pub directive: &'static Directive,
    values: Vec<u8>,
    bare: bool,
}

impl Entry {
    /// `bare` values have no quotes and no remark. The error says what was expected.
    pub fn new(
        directive: &'static Directive,
        values: &[u8],
        bare: bool,
    ) -> std::result::Result<Self, String> {
        const SHOWN: usize = 60;
        let mut words = Words::new(values, bare);
        if (directive.apply)(&mut Settings::default(), &mut words).is_some() && words.are_used_up()
        {
            return Ok(Self { directive, values: values.to_vec(), bare });
        }
        let given: String = String::from_utf8_lossy(values).trim().chars().take(SHOWN).collect();
        Err(format!("takes {}, not {given:?}", directive.expects))
    }

    /// Its values, without the remark.
    pub fn text(&self) -> String {
        let mut words = Words::new(&self.values, self.bare);
        (self.directive.apply)(&mut Settings::default(), &mut words);
        let read = &self.values[..self.values.len() - words.unread()];
        String::from_utf8_lossy(read).split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Directives in the order in which they apply, each at most once.
#[derive(Clone, Default)]
pub struct Directives(pub(super) Vec<Entry>);

impl Directives {
    /// Takes a line as the configuration file would have it.
    pub fn add_line(&mut self, line: &[u8]) -> Result {
        let (code, values) = split(line).unwrap_or((line, &[]));
        self.add(known_entry(code, values, false)?);
        Ok(())
    }

    /// The text is taken whole, so it needs no quotes.
    pub fn add_text(&mut self, code: &str, text: &[u8]) -> Result {
        known_entry(code.as_bytes(), text, true).map(|entry| self.add(entry))
    }

    pub fn add_numbers(&mut self, code: &str, numbers: &[i32]) -> Result {
        let words = Vec::from_iter(numbers.iter().map(i32::to_string));
        self.add_text(code, words.join(" ").as_bytes())
    }

    pub(super) fn add(&mut self, entry: Entry) {
        self.0.retain(|older| older.directive.code != entry.directive.code);
        self.0.push(entry);
    }

    pub(super) fn apply_to(&self, settings: &mut Settings) {
        for entry in &self.0 {
            (entry.directive.apply)(settings, &mut Words::new(&entry.values, entry.bare));
        }
    }
}

/// Fails if the directive is unknown or its values are faulty.
pub(super) fn known_entry(code: &[u8], values: &[u8], bare: bool) -> Result<Entry> {
    let refuse = |why: &str| BAD_SETTING.about(format_args!("%{} {why}", code.escape_ascii()));
    let directive = Directive::coded(code).ok_or_else(|| refuse("is unknown"))?;
    Entry::new(directive, values, bare).map_err(|why| refuse(&why))
}

fn caps(settings: &mut Settings, words: &mut Words) -> Option<()> {
    let named = [("solid", CapStyle::Solid), ("hatched", CapStyle::Hatched)];
    let named = named.into_iter().find(|(name, _)| words.take(name)).map(|(_, style)| style);
    let switched = |on| if on { CapStyle::Solid } else { CapStyle::None };
    set(&mut settings.caps, named.or_else(|| words.switch().map(switched)))
}
