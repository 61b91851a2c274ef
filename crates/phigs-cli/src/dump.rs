//! `phigs dump`.
//!
//! An element has the title of the function that makes it. Its contents are spelt out from the fields
//! that archives save, so every kind of element is covered.

use crate::Outcome;
use crate::exhibit::require;
use phigs_core::api::elements::function_of;
use phigs_model::{Attribute, Element, StructureId};
use phigs_scene::archive::{Archived, Scene, Stratum};
use serde_json::{Map, Value};
use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use textwrap::{Options, WordSplitter};

/// Stands for a blank at which no line may end. A quoted string has its own escaped, so none is lost.
const GLUE: &str = "\u{a0}";

/// Lists no longer than this, such as points and colours, stay on one line.
const SHORT_LIST: usize = 4;

/// The fields that only tell one function's element from another's, which the title does.
const FIELDS_IN_TITLE: [&str; 6] = ["dim", "form", "circular", "fixed", "with_colour", "with_data"];

/// The same for the first of several values with no names: the dimensions, side, pen or kind of text.
const WORDS_IN_TITLE: [&str; 10] =
    ["Two", "Three", "Front", "Back", "Line", "Marker", "Text", "Interior", "Edge", "Annotation"];

/// These are numbered from 1. Polylines have only the first two shading methods.
const SHADING_METHODS: [&str; 5] = ["none", "colour", "data", "data and dot", "data and normal"];
const REFLECTANCE_MODELS: [&str; 4] =
    ["none", "ambient", "ambient and diffuse", "ambient, diffuse and specular"];
const RENDERING_COLOUR_MODELS: [&str; 4] = ["rgb", "cieluv", "hsv", "hls"];

#[derive(clap::Args)]
pub struct Arguments {
    /// An archive or a scene.
    archive: PathBuf,
    /// Lists this structure alone. May be given more than once.
    #[arg(long, short, value_name = "ID", allow_negative_numbers = true)]
    structure: Vec<StructureId>,
    /// Leaves the elements out.
    #[arg(long)]
    summary: bool,
    /// Wraps lines at this column. With 0, each element is one line, which suits grep.
    #[arg(long, value_name = "COLUMNS", default_value_t = 80)]
    width: u16,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (store, scene) = phigs_scene::archive::read_with_scene(&arguments.archive)?;
    require(&store, &arguments.structure)?;
    let roots: BTreeSet<_> = store.roots().collect();
    let wanted: BTreeSet<_> = match &arguments.structure[..] {
        [] => store.identifiers().iter().copied().collect(),
        named => named.iter().copied().collect(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for (id, structure) in wanted.into_iter().filter_map(|id| Some((id, store.get(id)?))) {
        let (count, role) = (structure.len(), if roots.contains(&id) { ", a root" } else { "" });
        writeln!(
            out,
            "structure {id}: {count} element{}{role}",
            if count == 1 { "" } else { "s" }
        )?;
        for (position, element) in (1..).zip(structure.iter_from(0)).filter(|_| !arguments.summary)
        {
            let start = format!("{position:>6}  ");
            write_wrapped(&mut out, &start, &spelt(element)?, arguments.width)?;
        }
    }
    if let Some(scene) = scene.filter(|_| arguments.structure.is_empty()) {
        write_wrapped(&mut out, "", &outline(&scene), arguments.width)?;
    }
    Ok(out.flush()?)
}

fn write_wrapped(out: &mut impl Write, start: &str, text: &str, width: u16) -> io::Result<()> {
    let options = Options::new(if width == 0 { usize::MAX } else { width.into() })
        .initial_indent(start)
        .subsequent_indent("          ")
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.replace(GLUE, " ")))
}

fn outline(Scene { size: [width, height], strata, .. }: &Scene) -> String {
    let posted = strata.iter().flat_map(|stratum| match stratum {
        Stratum::Postings { roots, .. } => &roots[..],
        _ => &[],
    });
    let posted = Vec::from_iter(posted.map(i32::to_string)).join(" ");
    format!("scene: {width} x {height} pixels, posted ({posted})")
}

fn spelt(element: &Element) -> serde_json::Result<String> {
    let title = function_of(element).title();
    let value = match element {
        Element::ApplicationData(bytes) => return Ok(format!("{title}: {}", quoted(bytes))),
        Element::Primitive(primitive) => serde_json::to_value(Archived(primitive)),
        Element::Attribute(attribute) => serde_json::to_value(Archived(attribute)),
        Element::Control(control) => serde_json::to_value(Archived(control)),
        other => serde_json::to_value(Archived(other)),
    };
    // The one key is the variant's name. A variant that holds nothing is a bare string.
    let Value::Object(variant) = value? else { return Ok(title) };
    let mut contents = variant.into_values().next().unwrap_or_default();
    if let Value::Array(items) = &mut contents
        && items.first().and_then(Value::as_str).is_some_and(|it| WORDS_IN_TITLE.contains(&it))
    {
        items.remove(0);
        if items.len() == 1 {
            contents = items.remove(0);
        }
    }
    let meaning = meaning(element).map(|name| format!(" ({name})")).unwrap_or_default();
    Ok(format!("{title}: {}{meaning}", text(&contents)))
}

/// The name of a method or model that an element holds as a number, which need not be a known one.
fn meaning(element: &Element) -> Option<&'static str> {
    let Element::Attribute(attribute) = element else { return None };
    let (names, number): (&[&str], _) = match *attribute {
        Attribute::LineShading(method) => (&SHADING_METHODS[..2], method),
        Attribute::InteriorShading(_, method) => (&SHADING_METHODS, method),
        Attribute::ReflectanceModel(_, model) => (&REFLECTANCE_MODELS, model),
        Attribute::RenderingColourModel(model) => (&RENDERING_COLOUR_MODELS, model),
        _ => return None,
    };
    names.get(usize::try_from(number).ok()?.checked_sub(1)?).copied()
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::Bool(on) => if *on { "on" } else { "off" }.into(),
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            Some(real) => (real as f32).to_string(),
            None => number.to_string(),
        },
        Value::String(name) => words(name),
        Value::Array(items) if items.iter().all(is_number) => {
            let number = |item: &Value| if item.is_null() { "NaN".into() } else { text(item) };
            let blank = if items.len() <= SHORT_LIST { GLUE } else { " " };
            format!("({})", Vec::from_iter(items.iter().map(number)).join(blank))
        }
        Value::Array(items) => {
            let separator = if items.iter().all(Value::is_array) { " " } else { ", " };
            Vec::from_iter(items.iter().map(grouped)).join(separator)
        }
        Value::Object(fields) => {
            let spelt = shown(fields).map(|(name, value)| match (name.as_str(), value) {
                ("controls", Value::Array(numbers)) => {
                    let dimension = fields["dimension"].as_u64().unwrap_or_default() as usize;
                    let width = dimension + usize::from(fields["rational"] == true);
                    format!("controls {}", tuples(numbers, width.max(1)))
                }
                _ => field(name, value),
            });
            Vec::from_iter(spelt).join(", ")
        }
    }
}

/// Colours or control points that are saved as one run of numbers.
fn tuples(numbers: &[Value], width: usize) -> String {
    Vec::from_iter(numbers.chunks_exact(width).map(|tuple| text(&tuple.into()))).join(" ")
}

/// The fields that say something.
fn shown(fields: &Map<String, Value>) -> impl Iterator<Item = (&String, &Value)> {
    fields.iter().filter(|(name, value)| {
        let is_absent = is_empty(value) || value.is_null() || (*name == "hints" && **value == 0);
        fields.len() == 1 || !(is_absent || FIELDS_IN_TITLE.contains(&name.as_str()))
    })
}

/// Brackets keep a part's fields from being taken for those of the whole.
fn grouped(value: &Value) -> String {
    match value {
        Value::Object(fields) if shown(fields).count() > 1 => format!("[{}]", text(value)),
        _ => text(value),
    }
}

fn field(name: &str, value: &Value) -> String {
    match (name, value) {
        ("bytes", Value::Array(bytes)) => {
            let bytes = bytes.iter().filter_map(Value::as_u64).map(|byte| byte as u8);
            quoted(&Vec::from_iter(bytes))
        }
        ("matrix", Value::Array(columns)) => {
            let row =
                |row: usize| Value::from_iter(columns.iter().map(|column| column[row].clone()));
            format!("rows {}", text(&(0..columns.len()).map(row).collect()))
        }
        ("Direct", Value::Array(parts)) if let [model, Value::Array(components)] = &parts[..] => {
            // A colour that stands alone is saved with four components, whatever its model.
            let width = if model == "Rgba" { 4 } else { 3 };
            format!("direct {} {}", text(model), tuples(components, width))
        }
        _ => format!("{} {}", words(name), grouped(value)),
    }
}

fn quoted(bytes: &[u8]) -> String {
    format!("{:?}", phigs_geometry::text::decoded(bytes)).replace(' ', GLUE)
}

/// JSON has no numbers that are not finite.
fn is_number(value: &Value) -> bool {
    value.is_number() || value.is_null()
}

/// Whether it is a list of nothing, or holds only such lists.
fn is_empty(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => {
            fields.iter().all(|(name, value)| name == "data_width" || is_empty(value))
        }
        _ => false,
    }
}

/// `LineWidth` and `line_width` both give "line width".
fn words(name: &str) -> String {
    let spaced = name.chars().flat_map(|character| match character {
        '_' => [None, Some(' ')],
        _ => [character.is_uppercase().then_some(' '), Some(character.to_ascii_lowercase())],
    });
    String::from_iter(spaced.flatten()).trim_start().into()
}
