//! The reference in `docs/`: a page for each chapter, and one that leads to them.

use super::{Entry, Kind, Manual, overview};
use crate::description::by_identifier;
use crate::{NOTICE, prose};
use std::collections::BTreeSet;

pub fn files(manual: &Manual) -> Vec<(String, String)> {
    let mut files = vec![("docs/reference.md".into(), manual.contents())];
    for (index, chapter) in manual.chapters.iter().enumerate() {
        files.push((format!("docs/reference/{}.md", chapter.folder), manual.chapter(index)));
    }
    files
}

impl Manual<'_> {
    fn contents(&self) -> String {
        let mut text = format!("# Reference\n\n<!-- {NOTICE} -->\n\n");
        for it in self.chapters {
            text += &format!("- [{}](reference/{}.md)\n", it.title, it.folder);
        }
        text += &format!("\n{}{}", overview(), self.numbers());
        self.with_links(text, "reference/")
    }

    /// The tables of error numbers and function identifiers.
    pub(super) fn numbers(&self) -> String {
        let mut text =
            String::from("\n## Error numbers\n\n| Number | In C | Meaning |\n|---|---|---|\n");
        let mut errors = Vec::from_iter(&self.declared.errors);
        // The standard's numbers come first, and then ours, which are negative.
        errors.sort_by_key(|&(number, _)| (*number < 0, number.abs()));
        for (number, meaning) in errors {
            let constants = self.declared.constants.iter().filter(|it| it.name.starts_with("PE_"));
            let names = constants.filter(|it| it.value == number.to_string());
            let names = Vec::from_iter(names.map(|it| format!("`{}`", it.name))).join(", ");
            text += &format!("| {number} | {names} | {meaning} |\n");
        }
        text += "\n## Function identifiers\n\nAn error handler is given these. In C, that of \
            `popen_ws` is also called `Pfn_open_ws`, and so on.\n\n\
            | Identifier | Fortran | C |\n|---|---|---|\n";
        for (identifier, function) in by_identifier(self.chapters) {
            text += &format!("| {identifier} | {} |\n", function.usual_names().join(" | "));
        }
        text
    }

    fn chapter(&self, index: usize) -> String {
        let mut text = format!(
            "# {}\n\n<!-- {NOTICE} -->\n\nThe [reference](../reference.md) says how to read this \
             chapter, and lists the others.\n",
            self.chapters[index].title
        );
        let entries = Vec::from_iter(self.entries.iter().filter(|it| it.chapter == index));
        text += "\n| Function | Fortran | C |\n|---|---|---|\n";
        for it in &self.chapters[index].functions {
            text +=
                &format!("| [{}] | {} | {} |\n", it.title, it.fortran.join(", "), it.c.join(", "));
        }
        for alike in entries.chunk_by(|a, b| a.kind == b.kind) {
            text += match alike[0].kind {
                Kind::Function => "\n## Functions\n",
                Kind::Type => "\n## Types\n",
                Kind::Constants => "\n## Constants\n",
            };
            text.extend(alike.iter().map(|entry| section(entry)));
        }
        self.with_links(text, "")
    }

    /// Adds where each reference leads. The chapters are in `folder`.
    fn with_links(&self, mut text: String, folder: &str) -> String {
        let titles = BTreeSet::from_iter(prose::references(&text));
        text += "\n";
        for title in titles {
            let entry = self.entry(&title).unwrap_or_else(|| panic!("there is no {title}"));
            let chapter = &self.chapters[entry.chapter].folder;
            text += &format!("[{title}]: {folder}{chapter}.md#{}\n", entry.anchor());
        }
        text
    }
}

fn section(entry: &Entry) -> String {
    let mut text = format!("\n### {}\n\n{}\n", entry.title, entry.purpose);
    for (heading, part) in &entry.parts {
        text += &match *heading {
            "Synopsis" | "Values" | "Members" => format!("\n{}\n", part.trim_end()),
            "See also" => format!("\nSee also {part}\n"),
            _ => format!("\n**{heading}**\n\n{}\n", part.trim_end()),
        };
    }
    text
}
