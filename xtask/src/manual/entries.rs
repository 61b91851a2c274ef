//! What an entry says, and in what order.

use super::{Entry, Kind, Manual};
use crate::check::{arguments, members, needs_example, shown_by};
use crate::declared::Declaration;
use crate::description::{Data, Function, Glossary, data, look_up};
use crate::{prose, words};
use std::collections::BTreeSet;

impl Manual<'_> {
    pub(super) fn function_entry(&self, chapter: usize, function: &Function) -> Entry {
        let declared = |names: &[String]| {
            Vec::from_iter(names.iter().map(|name| &self.declared.functions[name]))
        };
        let (fortran, c) = (declared(&function.fortran), declared(&function.c));
        let meanings = meanings(&function.glossaries, &arguments(function, self.declared));
        let mut uses = self.uses(&c, &meanings);
        uses.retain(|title| *title != function.title);
        let notes =
            function.names().filter_map(|name| Some(item(&[name], function.notes.get(name)?)));
        let state = function.state.map_or("", |state| state.sentence());
        let related = function.like.iter().filter(|it| !function.related.contains(it));
        let parts = vec![
            ("Synopsis", paragraphs([listing("fortran", &fortran), listing("c", &c)])),
            ("Arguments", meanings.iter().map(|(names, text)| item(names, text)).collect()),
            ("Details", paragraphs([function.details.clone(), notes.collect(), state.into()])),
            ("Errors", self.errors(function)),
            ("Example", self.examples(function)),
            ("See also", links(related.chain(&function.related).chain(&uses))),
        ];
        let (title, purpose) = (function.title.clone(), function.purpose.clone());
        let names = function.names().cloned().collect();
        Entry { kind: Kind::Function, chapter, title, names, purpose, parts: filled(parts), uses }
    }

    pub(super) fn data_entry(&self, chapter: usize, data: &Data) -> Entry {
        let mut types = Vec::from_iter(data.c.iter().map(|name| &self.declared.types[name]));
        // The list of an enumeration's values says all that its declaration does.
        types.retain(|it| !it.is_enumeration());
        let meanings = meanings(&data.glossaries, &members(data, self.declared));
        let mut uses = self.uses(&types, &meanings);
        uses.retain(|title| *title != data.title);
        let list = if types.is_empty() {
            ("Values", meanings.iter().map(|(names, text)| self.value(data, names, text)).collect())
        } else {
            ("Members", meanings.iter().map(|(names, text)| item(names, text)).collect())
        };
        let parts = vec![
            ("Synopsis", listing("c", &types)),
            list,
            ("Details", data.details.clone()),
            ("See also", links(uses.iter())),
        ];
        let kind = if data.c.is_empty() { Kind::Constants } else { Kind::Type };
        let (title, names, purpose) = (data.title.clone(), data.c.clone(), data.purpose.clone());
        Entry { kind, chapter, title, names, purpose, parts: filled(parts), uses }
    }

    /// The titles of the types that `declarations` name, and of the data that `meanings` refer to.
    fn uses(&self, declarations: &[&Declaration], meanings: &[(Vec<&str>, &str)]) -> Vec<String> {
        let named =
            declarations.iter().flat_map(|it| words(&it.text)).filter(|it| it.starts_with('P'));
        let named = named.filter(|name| !["Pint", "Pfloat"].contains(name)).map(String::from);
        let referred = meanings.iter().flat_map(|(_, text)| prose::references(text));
        let mut seen = BTreeSet::new();
        let titles = named.chain(referred).filter_map(|name| {
            data(self.chapters).find(|it| it.title == name || it.c.contains(&name))
        });
        titles.map(|it| it.title.clone()).filter(|it| seen.insert(it.clone())).collect()
    }

    /// Constants of one meaning, Fortran's first. Those that are equal show their value once.
    fn value(&self, data: &Data, names: &[&str], meaning: &str) -> String {
        let mut constants =
            Vec::from_iter(names.iter().filter_map(|it| self.declared.constant(it)));
        constants
            .sort_by_key(|it| (!it.is_fortran, data.listed().position(|name| name == it.name)));
        let equals = constants.chunk_by(|a, b| a.value == b.value).map(|equal| {
            let names = Vec::from_iter(equal.iter().map(|it| &it.name));
            format!("{} = `{}`", quoted(&names), equal[0].value)
        });
        bullet(&Vec::from_iter(equals).join(", "), meaning)
    }

    fn errors(&self, function: &Function) -> String {
        let of_state = function.state.and_then(|state| state.error());
        let mut numbers = Vec::from_iter(function.errors.iter().copied().chain(of_state));
        numbers.sort_by_key(|number| (*number < 0, number.abs()));
        numbers.dedup();
        let meaning = |number: &i64| item(&[number.to_string()], &self.declared.errors[number]);
        numbers.iter().map(meaning).collect()
    }

    fn examples(&self, function: &Function) -> String {
        let mark = if function.examples.no_run { " no_run" } else { "" };
        let (mut own, mut others) = (Vec::new(), Vec::new());
        for (binding, (language, source)) in function.examples.sources().into_iter().enumerate() {
            if !source.is_empty() {
                own.push(format!("```{language}{mark}\n{}\n```", source.trim_end()));
            } else if needs_example(function, self.declared)
                && !function.usual_names()[binding].is_empty()
            {
                others.extend(shown_by(function, binding, self.chapters).map(|it| &it.title));
            }
        }
        others.dedup();
        own.extend(
            (!others.is_empty())
                .then(|| format!("See the example of {}", links(others.into_iter()))),
        );
        paragraphs(own)
    }
}

/// The names that have a meaning, with those that share one put together.
fn meanings<'a>(glossaries: &'a [Glossary], names: &[&'a str]) -> Vec<(Vec<&'a str>, &'a str)> {
    let mut found = Vec::<(Vec<_>, &str)>::new();
    for &name in names {
        let Some((_, meaning)) = look_up(glossaries, name) else { continue };
        match found.iter_mut().find(|(_, other)| std::ptr::eq(*other, meaning.as_str())) {
            Some((names, _)) => names.push(name),
            None => found.push((vec![name], meaning.as_str())),
        }
    }
    found
}

fn filled(mut parts: Vec<(&'static str, String)>) -> Vec<(&'static str, String)> {
    parts.retain(|(_, text)| !text.is_empty());
    parts
}

fn paragraphs(texts: impl IntoIterator<Item = String>) -> String {
    let texts = texts.into_iter().filter(|it| !it.is_empty());
    Vec::from_iter(texts.map(|it| it.trim_end().to_owned())).join("\n\n")
}

fn listing(language: &str, declarations: &[&Declaration]) -> String {
    let text = String::from_iter(declarations.iter().map(|it| format!("{}\n", it.text)));
    if text.is_empty() { text } else { format!("```{language}\n{text}```") }
}

fn quoted(names: &[impl AsRef<str>]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("`{}`", name.as_ref()))).join(", ")
}

fn item(names: &[impl AsRef<str>], meaning: &str) -> String {
    bullet(&quoted(names), meaning)
}

fn bullet(term: &str, meaning: &str) -> String {
    format!("- {term}: {}\n", meaning.trim().replace('\n', "\n  ").replace("\n  \n", "\n\n"))
}

fn links<'a>(titles: impl Iterator<Item = &'a String>) -> String {
    let mut seen = BTreeSet::new();
    let links = titles.filter(|it| seen.insert(*it)).map(|title| format!("[{title}]"));
    let text = Vec::from_iter(links).join(", ");
    if text.is_empty() { text } else { text + "." }
}
