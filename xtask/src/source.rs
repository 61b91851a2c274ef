//! What the Rust source declares for each binding.

use crate::description::Chapter;
use crate::values::{Value, Values};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use syn::{Attribute, Expr, Item, Lit, Meta, Signature, Visibility};

pub struct File {
    pub path: PathBuf,
    pub syntax: syn::File,
}

#[derive(Default)]
pub struct Binding {
    /// The entry points, by their symbols.
    pub entries: BTreeMap<String, Signature>,
    pub constants: Vec<Constant>,
    /// The public types that have a C layout.
    pub types: Vec<String>,
}

pub struct Constant {
    /// The folder of the chapter that describes it, if any does.
    pub chapter: String,
    pub name: String,
    pub value: Value,
    /// Its comment, which may also cover the constants after it.
    pub comment: String,
}

/// The files under `folder` with this extension, in alphabetical order.
pub fn paths(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(paths(path, extension));
        } else if path.extension().is_some_and(|other| other == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

pub fn read_all(folder: &str) -> Vec<File> {
    let parse = |path: PathBuf| match syn::parse_file(&fs::read_to_string(&path).unwrap()) {
        Ok(syntax) => File { path, syntax },
        Err(error) => panic!("{}: {error}", path.display()),
    };
    paths(folder, "rs").into_iter().map(parse).collect()
}

/// The first folder of a path within a binding, or the stem of a file that is in none.
pub fn chapter_of(path: &Path) -> String {
    Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap().into()
}

impl Binding {
    pub fn of(files: &[File], folder: &str, values: &Values) -> Self {
        let mut binding = Self::default();
        for file in files.iter().filter(|file| file.path.starts_with(folder)) {
            for item in &file.syntax.items {
                binding.add(item, values);
            }
        }
        let mut seen = BTreeMap::new();
        binding.constants.retain(|Constant { name, value, .. }| {
            let earlier = seen.insert(name.clone(), *value);
            assert!(earlier.is_none_or(|earlier| earlier == *value), "{name} has two values");
            earlier.is_none()
        });
        binding
    }

    /// Puts the constants in the order of the reference, each group under its title and purpose.
    /// Those that it lists elsewhere, as it does the error numbers, come first.
    pub fn arrange(&mut self, chapters: &[Chapter]) {
        let groups = chapters.iter().flat_map(|it| it.data.iter().map(move |data| (it, data)));
        let mut arranged = Vec::new();
        for (chapter, data) in groups {
            let is_member = |it: &mut Constant| data.listed().any(|name| name == it.name);
            for (index, constant) in self.constants.extract_if(.., is_member).enumerate() {
                let comment = if index == 0 { data.comment() } else { String::new() };
                arranged.push(Constant { chapter: chapter.folder.clone(), comment, ..constant });
            }
        }
        self.constants.append(&mut arranged);
    }

    fn add(&mut self, item: &Item, values: &Values) {
        let public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
        let has = |attributes: &[Attribute], name: &str| {
            attributes.iter().any(|attribute| attribute.path().is_ident(name))
        };
        match item {
            Item::Fn(function) if public(&function.vis) && has(&function.attrs, "unsafe") => {
                self.entries.insert(function.sig.ident.to_string(), function.sig.clone());
            }
            // The binding's names all start with P, which leaves other names for internal use.
            Item::Const(item) if public(&item.vis) && starts_with_p(&item.ident) => {
                let name = item.ident.to_string();
                let value = values.evaluate(&item.expr);
                let value = value.unwrap_or_else(|| panic!("{name} cannot be evaluated"));
                let (chapter, comment) = (String::new(), comment(&item.attrs));
                self.constants.push(Constant { chapter, name, value, comment });
            }
            Item::Struct(syn::ItemStruct { attrs, ident, .. })
            | Item::Union(syn::ItemUnion { attrs, ident, .. })
            | Item::Enum(syn::ItemEnum { attrs, ident, .. })
                if has(attrs, "repr") && starts_with_p(ident) =>
            {
                self.types.push(ident.to_string());
            }
            Item::Type(alias) if public(&alias.vis) && starts_with_p(&alias.ident) => {
                self.types.push(alias.ident.to_string());
            }
            _ => {}
        }
    }
}

fn starts_with_p(name: &syn::Ident) -> bool {
    name.to_string().starts_with(['P', 'p'])
}

/// A doc comment as one line, without its instructions to cbindgen.
fn comment(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().into()),
            _ => None,
        },
        _ => None,
    });
    let prose = lines.filter(|line: &String| !line.is_empty() && !line.starts_with("cbindgen:"));
    prose.collect::<Vec<_>>().join(" ")
}
