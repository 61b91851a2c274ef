//! The manual's entries, one for each function, type and group of constants. Each is composed once,
//! in Markdown, and then set as a section of the reference and as a manual page.

mod entries;
mod pages;
mod reference;

pub use pages::files as pages;
pub use reference::files as reference;

use crate::declared::Declared;
use crate::description::Chapter;
use crate::prose;
use std::collections::BTreeSet;

/// What the reference and `man phigs` begin with.
fn overview() -> String {
    std::fs::read_to_string("functions/overview.md").unwrap()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Function,
    Type,
    Constants,
}

struct Entry {
    kind: Kind,
    /// The index of its chapter.
    chapter: usize,
    title: String,
    names: Vec<String>,
    purpose: String,
    /// Each heading, with its text.
    parts: Vec<(&'static str, String)>,
    /// The titles of the types in its declarations, and of the constants that their parts take.
    uses: Vec<String>,
}

impl Entry {
    /// What a link to its heading ends with.
    fn anchor(&self) -> String {
        self.title.to_lowercase().replace(' ', "-").replace([',', '\''], "")
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|(_, text)| &**text).chain([&*self.purpose])
    }
}

pub struct Manual<'a> {
    chapters: &'a [Chapter],
    declared: &'a Declared,
    entries: Vec<Entry>,
}

impl<'a> Manual<'a> {
    pub fn of(chapters: &'a [Chapter], declared: &'a Declared) -> Self {
        let mut manual = Self { chapters, declared, entries: Vec::new() };
        let mut entries = Vec::new();
        for (index, chapter) in chapters.iter().enumerate() {
            entries.extend(chapter.functions.iter().map(|it| manual.function_entry(index, it)));
            entries.extend(chapter.data.iter().map(|it| manual.data_entry(index, it)));
        }
        manual.entries = entries;
        manual
    }

    /// The entry with this title, or for the type of this name.
    fn entry(&self, title: &str) -> Option<&Entry> {
        let is_type =
            |it: &Entry| it.kind == Kind::Type && it.names.iter().any(|name| name == title);
        self.entries.iter().find(|it| it.title == title || is_type(it))
    }

    /// The references that lead nowhere, in sentences.
    pub fn mistakes(&self) -> Vec<String> {
        let mut found = BTreeSet::new();
        for entry in &self.entries {
            let lost = entry.texts().flat_map(prose::references);
            let lost = lost.filter(|title| self.entry(title).is_none());
            found.extend(lost.map(|title| format!("{}: there is no {title}", entry.title)));
        }
        Vec::from_iter(found)
    }
}
