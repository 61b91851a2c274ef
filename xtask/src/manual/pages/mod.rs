//! The manual pages: one for each function and each type, and in section 7 the overview, the lists
//! and the guides of `docs/`.

mod typesetter;

use super::{Entry, Kind, Manual, overview};
use crate::prose;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use typesetter::{Links, Typesetter};

/// Its own suffix keeps a page such as `ppm` from replacing another package's.
const FUNCTIONS: &str = "3phigs";
const TYPES: &str = "3type";

/// The pages of `docs/` that are not set as guides. The command has a page of its own.
const NOT_GUIDES: [&str; 4] = ["architecture", "command", "gallery", "reference"];

/// How many lines of the types and constants that it uses a page repeats. The rest are referred to.
const MOST_REPEATED: usize = 200;

/// Each page by its path below a folder such as `/usr/share/man`.
#[derive(Default)]
struct Pages(BTreeMap<String, String>);

impl Pages {
    /// Every name but the first gets a page that leads to the first's.
    fn add(&mut self, names: &[String], section: &str, text: String) {
        let path = |name| format!("man{}/{name}.{section}", &section[..1]);
        let aliases = names[1..].iter().map(|name| (name, format!(".so {}\n", path(&names[0]))));
        for (name, text) in aliases.chain([(&names[0], text)]) {
            assert!(self.0.insert(path(name), text).is_none(), "two pages are called {name}");
        }
    }
}

pub fn files(manual: &Manual) -> BTreeMap<String, String> {
    let mut pages = Pages::default();
    for entry in manual.entries.iter().filter(|it| it.kind != Kind::Constants) {
        pages.add(&entry.page_names(), entry.section(), manual.page(entry));
    }
    let mut topic = |names: &str, summary: &str, set: &dyn Fn(&mut Typesetter)| {
        let names = Vec::from_iter(names.split(' ').map(String::from));
        let mut page = Typesetter::new(&names, "7", summary, manual);
        set(&mut page);
        pages.add(&names, "7", page.finish());
    };
    let guides = guides();
    topic("phigs libphigs", "3D graphics for Fortran and C", &|page| {
        manual.overview(page, &guides)
    });
    topic("phigs-functions", "every function, by chapter", &|page| manual.functions(page));
    topic("phigs-constants", "every constant, with its value", &|page| manual.constants(page));
    topic("phigs-numbers", "error numbers and function identifiers", &|page| {
        page.text(&manual.numbers());
    });
    for Guide { name, title, text } in &guides {
        topic(name, title, &|page| page.text(text));
    }
    pages.0
}

struct Guide {
    name: String,
    title: String,
    text: String,
}

fn guides() -> Vec<Guide> {
    let paths = crate::source::paths("docs", "md");
    let at_top = paths.iter().filter(|path| path.iter().count() == 2);
    let guides = at_top.filter_map(|path| {
        let (stem, text) = (path.file_stem()?.to_str()?, fs::read_to_string(path).unwrap());
        let title = prose::plain(text.lines().next()?);
        (!NOT_GUIDES.contains(&stem)).then(|| Guide { name: format!("phigs-{stem}"), title, text })
    });
    guides.collect()
}

impl Entry {
    /// Fortran's names are in lower case, which `man` finds in either.
    fn page_names(&self) -> Vec<String> {
        let spelt = |name: &String| match self.kind {
            Kind::Function => name.to_lowercase(),
            _ => name.clone(),
        };
        let mut seen = BTreeSet::new();
        self.names.iter().map(spelt).filter(|name| seen.insert(name.clone())).collect()
    }

    fn section(&self) -> &'static str {
        if self.kind == Kind::Function { FUNCTIONS } else { TYPES }
    }

    /// How another page refers to it, in Markdown.
    fn citation(&self) -> String {
        let pages = |section: &str| {
            let pages = self.page_names().into_iter().map(|name| format!("`{name}`({section})"));
            Vec::from_iter(pages).join(", ")
        };
        match self.kind {
            Kind::Function => format!("{}: {}", self.title, pages("3")),
            Kind::Type => pages(TYPES),
            Kind::Constants => format!("{}: `phigs-constants`(7)", self.title),
        }
    }

    fn part(&self, heading: &str) -> &str {
        self.parts.iter().find(|it| it.0 == heading).map_or("", |it| &it.1)
    }

    /// A type or some constants, as a part of another page.
    fn set_within(&self, page: &mut Typesetter) {
        page.subsection(&if self.names.is_empty() {
            self.title.clone()
        } else {
            self.names.join(", ")
        });
        page.text(&self.purpose);
        page.text(self.part("Synopsis"));
        page.glossary(self.part("Members"));
        page.glossary(self.part("Values"));
        page.text(self.part("Details"));
    }
}

impl Manual<'_> {
    fn page(&self, entry: &Entry) -> String {
        let is_function = entry.kind == Kind::Function;
        let summary =
            if is_function { entry.title.clone() } else { first_sentence(&entry.purpose) };
        let mut page = Typesetter::new(&entry.page_names(), entry.section(), &summary, self);
        if !entry.part("Synopsis").is_empty() {
            page.section("Synopsis");
            page.text(entry.part("Synopsis"));
        }
        if entry.part("Synopsis").starts_with("```fortran") {
            page.text("In Fortran, an argument with no type is INTEGER, and `out` marks a result.");
        }
        page.section("Description");
        page.text(&entry.purpose);
        for heading in ["Arguments", "Members", "Values"] {
            if !entry.part(heading).is_empty() {
                page.section(heading);
                page.glossary(entry.part(heading));
            }
        }
        if !entry.part("Details").is_empty() {
            page.section("Details");
            page.text(entry.part("Details"));
        }
        let (repeated, too_long) = self.used_by(entry);
        if !repeated.is_empty() {
            page.section("Types and constants");
            repeated.iter().for_each(|it| it.set_within(&mut page));
        }
        if is_function {
            page.section("Errors");
            page.glossary(entry.part("Errors"));
            page.text("`phigs`(7) has the errors that any call can give, and says where they go.");
        }
        if !entry.part("Example").is_empty() {
            page.section("Example");
            page.text(entry.part("Example"));
        }
        let texts = [entry].into_iter().chain(repeated.iter().copied()).flat_map(Entry::texts);
        let mut seen = BTreeSet::from_iter(repeated.iter().chain([&entry]).map(|it| &it.title));
        let cited = texts.flat_map(prose::references).filter_map(|title| self.entry(&title));
        let cited = cited.chain(too_long).filter(|it| seen.insert(&it.title));
        page.section("See also");
        page.text(&String::from_iter(
            cited.map(|it| it.citation() + "\\\n").chain(["`phigs`(7)".into()]),
        ));
        page.finish()
    }

    /// The types and constants that an entry uses, the most direct first: those that there is room
    /// to repeat, and the others.
    fn used_by<'a>(&'a self, entry: &'a Entry) -> (Vec<&'a Entry>, Vec<&'a Entry>) {
        let (mut repeated, mut others, mut room) = (Vec::new(), Vec::new(), MOST_REPEATED);
        let (mut seen, mut waiting) =
            (BTreeSet::from([&entry.title]), VecDeque::from_iter(&entry.uses));
        while let Some(title) = waiting.pop_front() {
            let Some(used) = self.entry(title).filter(|_| seen.insert(title)) else { continue };
            let length: usize = used.texts().map(|text| text.lines().count()).sum();
            if length <= room.min(MOST_REPEATED / 2) {
                room -= length;
                repeated.push(used);
                waiting.extend(&used.uses);
            } else {
                others.push(used);
            }
        }
        (repeated, others)
    }

    fn overview(&self, page: &mut Typesetter, guides: &[Guide]) {
        page.section("Description");
        let text = overview();
        page.text(&text);
        page.section("Functions named here");
        let titles = BTreeSet::from_iter(prose::references(&text));
        let cited = titles.iter().filter_map(|title| self.entry(title)).map(Entry::citation);
        page.text(&Vec::from_iter(cited).join("\\\n"));
        page.section("See also");
        page.glossary(
            "- `phigs`(1): The command, which shows and converts archives\n\
             - `phigs-functions`(7): Every function, by chapter\n\
             - `phigs-constants`(7): Every constant, with its value\n\
             - `phigs-numbers`(7): Error numbers and function identifiers",
        );
        guides.iter().for_each(|it| page.glossary(&format!("- `{}`(7): {}", it.name, it.title)));
    }

    fn functions(&self, page: &mut Typesetter) {
        for (index, chapter) in self.chapters.iter().enumerate() {
            page.section(&chapter.title);
            for it in
                self.entries.iter().filter(|it| it.chapter == index && it.kind == Kind::Function)
            {
                let names = it.page_names().join("`, `");
                page.glossary(&format!("- `{names}`: {}. {}", it.title, it.purpose));
            }
        }
    }

    fn constants(&self, page: &mut Typesetter) {
        for (index, chapter) in self.chapters.iter().enumerate() {
            page.section(&chapter.title);
            let entries = self.entries.iter().filter(|it| it.chapter == index);
            entries.filter(|it| !it.part("Values").is_empty()).for_each(|it| it.set_within(page));
        }
    }
}

impl Links for Manual<'_> {
    fn exists(&self, title: &str) -> bool {
        self.entry(title).is_some()
    }

    fn page(&self, address: &str) -> Option<String> {
        let (file, heading) = address.split_once('#').unwrap_or((address, ""));
        Some(match (file.trim_start_matches("../").strip_suffix(".md"), heading) {
            _ if address.contains("://") => address.into(),
            (Some("reference"), "error-numbers" | "function-identifiers") => {
                "phigs-numbers(7)".into()
            }
            (Some("reference"), _) => "phigs(7)".into(),
            (Some(stem), _) if stem.starts_with("reference/") => {
                match self.entries.iter().find(|it| it.anchor() == heading) {
                    Some(it) if it.kind == Kind::Constants => "phigs-constants(7)".into(),
                    Some(it) => format!("{}({})", it.page_names()[0], it.section()),
                    None => "phigs-functions(7)".into(),
                }
            }
            (Some("command"), _) => "phigs(1)".into(),
            (Some(stem), _) if NOT_GUIDES.contains(&stem) => return None,
            (Some(stem), _)
                if fs::exists(format!("docs/{stem}.md")).ok()? && !stem.contains('/') =>
            {
                format!("phigs-{stem}(7)")
            }
            _ => return None,
        })
    }
}

fn first_sentence(purpose: &str) -> String {
    prose::plain(purpose).split(". ").next().unwrap().trim_end_matches('.').into()
}

#[cfg(test)]
mod tests;
