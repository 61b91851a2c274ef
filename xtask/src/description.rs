//! The descriptions in `functions/`, where each function, type and constant is described once.
//! docs/architecture.md explains their fields to those who write them.

use crate::source::paths;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub struct Chapter {
    pub title: String,
    /// Its folder in `functions/` and in each binding.
    pub folder: String,
    pub functions: Vec<Function>,
    /// Its C types, and then its groups of constants.
    pub data: Vec<Data>,
}

/// Meanings, each under the names that have it, with spaces between them.
pub type Glossary = Rc<BTreeMap<String, String>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Function {
    pub title: String,
    /// Its names, the usual one first.
    pub fortran: Vec<String>,
    pub c: Vec<String>,
    pub identifier: Option<i64>,
    pub state: Option<State>,
    pub purpose: String,
    pub details: String,
    /// What holds for only one of its names.
    pub notes: BTreeMap<String, String>,
    /// The title of a function whose arguments and examples serve for this one too.
    pub like: Option<String>,
    pub arguments: Glossary,
    /// Where an argument's meaning is looked for, in order, starting with `arguments`.
    #[serde(skip)]
    pub glossaries: Vec<Glossary>,
    pub errors: Vec<i64>,
    /// The titles of other functions.
    pub related: Vec<String>,
    pub examples: Examples,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Examples {
    pub fortran: String,
    pub c: String,
    /// They need an operator, or something else that the tests do not give them.
    pub no_run: bool,
}

/// A C type, or several that are alike, or else a group of constants.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Data {
    /// A type's is its first name.
    pub title: String,
    pub c: Vec<String>,
    pub purpose: String,
    pub details: String,
    /// Its fields, enumerators or constants.
    pub members: Glossary,
    /// Where a member's meaning is looked for, in order, starting with `members`.
    #[serde(skip)]
    pub glossaries: Vec<Glossary>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Any,
    Closed,
    Idle,
    Open,
    Workstation,
    Structure,
    Element,
    Unopened,
    Pipe,
    Archive,
}

impl State {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Any => "It may be called in any state, even with PHIGS closed.",
            Self::Closed => "PHIGS must be closed.",
            Self::Idle => {
                "PHIGS must be open, and every workstation, structure and archive closed."
            }
            Self::Open => "PHIGS must be open.",
            Self::Workstation => "A workstation must be open.",
            Self::Structure => "A structure must be open.",
            Self::Element => {
                "A structure must be open, or else the [pipe](../pipe.md). The element goes after the \
                 element pointer, or replaces the one there, as [SET EDIT MODE] has chosen."
            }
            Self::Unopened => "PHIGS must be open, with no structure or [pipe](../pipe.md) open.",
            Self::Pipe => "The [pipe](../pipe.md) or the non-retained structure must be open.",
            Self::Archive => "An archive must be open.",
        }
    }

    /// The error of a call in another state.
    pub fn error(self) -> Option<i64> {
        match self {
            Self::Any => None,
            Self::Closed => Some(1),
            Self::Open => Some(2),
            Self::Workstation => Some(3),
            Self::Idle => Some(4),
            Self::Structure | Self::Element => Some(5),
            Self::Unopened => Some(6),
            Self::Archive => Some(7),
            Self::Pipe => Some(8),
        }
    }

    /// The variant of `phigs_core::api::Needs`.
    pub fn needs(self) -> &'static str {
        match self {
            Self::Any | Self::Closed | Self::Idle | Self::Unopened | Self::Pipe => "Nothing",
            Self::Open => "Open",
            Self::Workstation => "Workstation",
            Self::Structure | Self::Element => "Structure",
            Self::Archive => "Archive",
        }
    }
}

impl Function {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.fortran.iter().chain(&self.c)
    }

    /// The usual name in Fortran and in C. It is empty in a binding that lacks the function.
    pub fn usual_names(&self) -> [&str; 2] {
        [&self.fortran, &self.c].map(|names| names.first().map_or("", String::as_str))
    }

    /// What a header says above the declaration of `name`.
    pub fn comment(&self, name: &str) -> String {
        let note = self.notes.get(name).map_or("", |it| it);
        crate::prose::plain(&format!("{}. {} {note}", self.title, self.purpose))
    }
}

impl Data {
    /// The names in its own `members`.
    pub fn listed(&self) -> impl Iterator<Item = &str> {
        self.members.keys().flat_map(|names| names.split(' '))
    }

    /// What a header says above its declarations.
    pub fn comment(&self) -> String {
        let purpose = crate::prose::plain(&self.purpose);
        if self.c.is_empty() { format!("{}. {purpose}", self.title) } else { purpose }
    }
}

impl Examples {
    /// Each language with its source text, which may be empty.
    pub fn sources(&self) -> [(&'static str, &str); 2] {
        [("fortran", &self.fortran), ("c", &self.c)]
    }
}

/// The entry for `name` in the first glossary that has one: all its names, and their meaning.
pub fn look_up<'a>(glossaries: &'a [Glossary], name: &str) -> Option<(&'a String, &'a String)> {
    let mut entries = glossaries.iter().flat_map(|glossary| glossary.iter());
    entries.find(|(names, _)| names.split(' ').any(|it| it == name))
}

pub fn functions(chapters: &[Chapter]) -> impl Iterator<Item = &Function> {
    chapters.iter().flat_map(|chapter| &chapter.functions)
}

pub fn data(chapters: &[Chapter]) -> impl Iterator<Item = &Data> {
    chapters.iter().flat_map(|chapter| &chapter.data)
}

/// The functions that signal errors: the standard's first, and then ours, which are negative.
pub fn by_identifier(chapters: &[Chapter]) -> Vec<(i64, &Function)> {
    let mut found = Vec::from_iter(functions(chapters).filter_map(|it| Some((it.identifier?, it))));
    found.sort_by_key(|&(identifier, _)| (identifier < 0, identifier.abs()));
    found
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Index {
    chapter: Vec<Heading>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    title: String,
    folder: String,
    files: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    arguments: Glossary,
    members: Glossary,
    function: Vec<Function>,
    r#type: Vec<Data>,
    constants: Vec<Data>,
}

/// The meanings that a whole chapter shares, or all chapters.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Common {
    arguments: Glossary,
    members: Glossary,
}

pub fn read() -> Vec<Chapter> {
    let index = Path::new("functions/chapters.toml");
    let common = |folder: &str| {
        let path = Path::new("functions").join(folder).join("common.toml");
        if path.exists() { parse(&path) } else { Common::default() }
    };
    let mut unread = paths("functions", "toml");
    unread.retain(|path| path != index && !path.ends_with("common.toml"));
    let (general, mut chapters) = (common(""), Vec::new());
    for Heading { title, folder, files } in parse::<Index>(index).chapter {
        let (own, mut functions, mut data) = (common(&folder), Vec::new(), Vec::new());
        for name in files {
            let path = PathBuf::from(format!("functions/{folder}/{name}.toml"));
            let file: File = parse(&path);
            unread.retain(|other| *other != path);
            for mut it in file.function {
                let scopes = [&it.arguments, &file.arguments, &own.arguments, &general.arguments];
                it.glossaries = scopes.map(Rc::clone).into();
                functions.push(it);
            }
            for mut it in file.r#type.into_iter().chain(file.constants) {
                let scopes = [&it.members, &file.members, &own.members, &general.members];
                it.glossaries = scopes.map(Rc::clone).into();
                it.title = it.c.first().unwrap_or(&it.title).clone();
                data.push(it);
            }
        }
        data.sort_by_key(|it| it.c.is_empty());
        chapters.push(Chapter { title, folder, functions, data });
    }
    assert!(unread.is_empty(), "{} does not list {unread:?}", index.display());
    inherit_arguments(&mut chapters);
    chapters
}

/// A function's own meanings come first, then those of the function that it is like, and only then
/// the shared ones of each.
fn inherit_arguments(chapters: &mut [Chapter]) {
    let inherited = Vec::from_iter(functions(chapters).map(|function| {
        let line = likenesses(function, chapters);
        let ranks = 0..function.glossaries.len();
        Vec::from_iter(
            ranks.flat_map(|rank| line.iter().map(move |it| it.glossaries[rank].clone())),
        )
    }));
    for (function, glossaries) in
        chapters.iter_mut().flat_map(|it| &mut it.functions).zip(inherited)
    {
        function.glossaries = glossaries;
    }
}

/// The function, the one that it is like, and so on.
pub fn likenesses<'a>(function: &'a Function, chapters: &'a [Chapter]) -> Vec<&'a Function> {
    let mut line = vec![function];
    while let Some(title) = &line[line.len() - 1].like {
        let mut others =
            functions(chapters).filter(|it| line.iter().all(|seen| seen.title != it.title));
        let next = others.find(|it| it.title == *title);
        line.push(next.unwrap_or_else(|| panic!("{} cannot be like {title}", function.title)));
    }
    line
}

fn parse<T: DeserializeOwned>(path: &Path) -> T {
    let place = path.display();
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{place}: {error}"));
    toml::from_str(&text).unwrap_or_else(|error| panic!("{place}: {error}"))
}
