//! `phigs.h`, in the order of the reference. Each chapter has its constants, the types that it is
//! first to describe or need, and its functions.

use crate::declared::type_name;
use crate::description::{Chapter, by_identifier, data};
use crate::source::{Binding, Constant, chapter_of, paths};
use crate::{NOTICE, filled, words};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// The paragraphs of cbindgen's output and of the binding's own `.h` files.
#[derive(Default)]
pub struct Declarations {
    /// By the function's name.
    pub functions: BTreeMap<String, String>,
    /// As cbindgen wrote it.
    pub output: String,
    /// Each comes before those that use it.
    pub types: Vec<String>,
    /// The rest of the `.h` files, each paragraph with its chapter's folder.
    pub macros: Vec<(String, String)>,
}

impl Declarations {
    pub fn of(c: &Binding) -> Self {
        let mut all = Self { output: cbindgen_output(c, "src/c"), ..Self::default() };
        all.types = all.take_functions(&crate::spelling::as_the_standard(&all.output));
        for path in paths("src/c", "h") {
            let chapter = chapter_of(path.strip_prefix("src/c").unwrap());
            let rest = all.take_functions(&fs::read_to_string(&path).unwrap());
            for paragraph in rest {
                if paragraph.starts_with("typedef") {
                    all.types.push(paragraph);
                } else {
                    all.macros.push((chapter.clone(), paragraph));
                }
            }
        }
        for name in c.entries.keys() {
            assert!(all.functions.contains_key(name), "phigs.h would lack {name}");
        }
        all
    }

    /// Keeps the paragraphs that declare a function, and gives the others.
    pub fn take_functions(&mut self, text: &str) -> Vec<String> {
        let mut rest = Vec::new();
        for paragraph in text.split("\n\n").map(str::trim).filter(|it| !it.is_empty()) {
            match prototype(paragraph).and_then(|it| words(it.split('(').next()?).last()) {
                Some(name) => _ = self.functions.insert(name.into(), paragraph.into()),
                None => rest.push(paragraph.into()),
            }
        }
        rest
    }

    /// The indices of the types that `paragraphs` use, directly or through other types.
    fn types_for<'a>(&self, paragraphs: impl Iterator<Item = &'a String>) -> BTreeSet<usize> {
        // A type is defined by the first paragraph that names it.
        let mut homes = BTreeMap::new();
        for (index, paragraph) in self.types.iter().enumerate().rev() {
            homes.extend(type_names(paragraph).map(|name| (name, index)));
        }
        let used = |paragraph: &str| {
            Vec::from_iter(type_names(paragraph).filter_map(|name| homes.get(name).copied()))
        };
        let mut needed = BTreeSet::from_iter(paragraphs.flat_map(|paragraph| used(paragraph)));
        for (index, paragraph) in self.types.iter().enumerate().rev() {
            if needed.contains(&index) {
                needed.extend(used(paragraph));
            }
        }
        needed
    }
}

/// What lies between the first `extern` outside a comment and its semicolon.
pub fn prototype(paragraph: &str) -> Option<&str> {
    let declaration = code(paragraph).find_map(|code| code.split_once("extern"))?.1;
    declaration.starts_with([' ', '\n']).then(|| declaration.split(';').next().unwrap().trim())
}

/// The stretches between comments.
pub fn code(paragraph: &str) -> impl Iterator<Item = &str> {
    paragraph.split("*/").map(|piece| piece.split("/*").next().unwrap())
}

fn type_names(paragraph: &str) -> impl Iterator<Item = &str> {
    code(paragraph).flat_map(words).filter(|word| word.starts_with('P'))
}

pub fn header(chapters: &[Chapter], c: &Binding, declarations: &Declarations) -> String {
    let mut body = String::new();
    let mut declared = BTreeSet::new();
    let mut types = |indices: BTreeSet<usize>| {
        let new = indices.into_iter().filter(|&index| declared.insert(index));
        String::from_iter(new.map(|index| described(&declarations.types[index], chapters)))
    };
    body += &defines(c.constants.iter().filter(|constant| constant.chapter.is_empty()));
    for Chapter { title, folder, functions, data, .. } in chapters {
        body += &heading(title);
        body += &defines(c.constants.iter().filter(|constant| constant.chapter == *folder));
        for (_, paragraph) in declarations.macros.iter().filter(|(chapter, _)| chapter == folder) {
            body += &format!("\n{paragraph}\n");
        }
        let names = functions.iter().flat_map(|function| &function.c);
        let prototypes = names.map(|name| &declarations.functions[name]);
        body += &types(declarations.types_for(data.iter().flat_map(|it| &it.c).chain(prototypes)));
        for function in functions {
            for name in &function.c {
                body += &comment(&function.comment(name));
                body += &format!("{}\n", declarations.functions[name]);
            }
        }
    }
    body += &types((0..declarations.types.len()).collect());
    body += &heading("Function identifiers, as an error handler gets them");
    body += "\n";
    for (identifier, function) in by_identifier(chapters) {
        if let Some(name) = function.usual_names()[1].strip_prefix('p') {
            body += &format!("#define Pfn_{name} ({identifier})\n");
        }
    }
    framed("PHIGS_H", "The C binding of PHIGS and PHIGS PLUS, with extensions.", &body)
}

/// A type's definition, with its purpose in place of any comment above it in the source.
fn described(paragraph: &str, chapters: &[Chapter]) -> String {
    let definition = &paragraph[paragraph.find("typedef ").unwrap()..];
    let data = data(chapters).find(|it| it.c.iter().any(|name| name == type_name(paragraph)));
    format!("{}{definition}\n", data.map_or("\n".into(), |it| comment(&it.comment())))
}

pub fn heading(title: &str) -> String {
    format!("\n/* ======== {title} ======== */\n")
}

pub fn comment(text: &str) -> String {
    assert!(!text.contains("*/") && !text.contains("/*"), "a C comment cannot hold: {text}");
    format!("\n{} */\n", filled("/* ", text, "   "))
}

pub fn framed(guard: &str, title: &str, body: &str) -> String {
    format!(
        "/* {title}\n   {NOTICE} */\n\n#ifndef {guard}\n#define {guard}\n\n#include <stddef.h>\n\n\
         #ifdef __cplusplus\nextern \"C\" {{\n#endif\n{body}\n\
         #ifdef __cplusplus\n}}\n#endif\n\n#endif\n"
    )
}

pub fn defines<'a>(constants: impl Iterator<Item = &'a Constant>) -> String {
    let mut text = String::new();
    for constant in constants {
        if !constant.comment.is_empty() {
            text += &comment(&constant.comment);
        }
        text += &format!("#define {} ({})\n", constant.name, constant.value);
    }
    text
}

pub fn cbindgen_output(c: &Binding, folder: &str) -> String {
    let mut config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    config.export.include.clone_from(&c.types);
    let builder = cbindgen::Builder::new().with_config(config).with_src(format!("{folder}/mod.rs"));
    let mut text = Vec::new();
    builder.generate().unwrap().write(&mut text);
    String::from_utf8(text).unwrap()
}
