//! What the two bindings declare, in the form in which the descriptions are held to it and shown.

use crate::c_header::{Declarations, code, prototype};
use crate::source::Binding;
use crate::{fortran, synopsis, words};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Declared {
    /// By their names, which are in capitals for Fortran.
    pub functions: BTreeMap<String, Declaration>,
    pub types: BTreeMap<String, Declaration>,
    /// Those of both bindings, and C's enumerators, in the order of their declarations.
    pub constants: Vec<Constant>,
    /// What each error number means.
    pub errors: BTreeMap<i64, String>,
}

#[derive(Default)]
pub struct Declaration {
    pub text: String,
    /// The names of its arguments, fields or enumerators.
    pub parts: Vec<String>,
}

pub struct Constant {
    pub name: String,
    pub value: String,
    pub is_fortran: bool,
}

impl Declared {
    pub fn of(
        [fortran, c]: [&Binding; 2],
        declarations: &Declarations,
        errors: &[(i64, String)],
    ) -> Self {
        let mut all = Self { errors: errors.iter().cloned().collect(), ..Self::default() };
        all.functions.extend(fortran::declarations(fortran));
        for (name, paragraph) in &declarations.functions {
            all.functions.insert(name.clone(), c_function(prototype(paragraph).unwrap()));
        }
        for (binding, is_fortran) in [(fortran, true), (c, false)] {
            for it in &binding.constants {
                let (name, value) = (it.name.clone(), it.value.to_string());
                all.constants.push(Constant { name, value, is_fortran });
            }
        }
        for line in declarations.macros.iter().flat_map(|(_, paragraph)| paragraph.lines()) {
            let line = code(line).next().unwrap().trim_end();
            if let Some((name, value)) =
                line.strip_prefix("#define ").and_then(|it| it.split_once(' '))
            {
                all.add_c_constant(name, value.into());
            }
        }
        declarations.types.iter().for_each(|paragraph| all.add_type(paragraph));
        all
    }

    pub fn constant(&self, name: &str) -> Option<&Constant> {
        self.constants.iter().find(|constant| constant.name == name)
    }

    fn add_c_constant(&mut self, name: &str, value: String) {
        self.constants.push(Constant { name: name.into(), value, is_fortran: false });
    }

    fn add_type(&mut self, paragraph: &str) {
        let text = String::from_iter(code(paragraph));
        let text = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty())).join("\n");
        let mut parts = Vec::new();
        if text.starts_with("typedef enum") {
            let mut next = 0;
            for enumerator in text.split(['{', '}']).nth(1).unwrap().split(',') {
                let (name, given) = enumerator.split_once('=').unwrap_or((enumerator, ""));
                let value = if given.is_empty() { next } else { given.trim().parse().unwrap() };
                self.add_c_constant(name.trim(), value.to_string());
                parts.push(name.trim().into());
                next = value + 1i64;
            }
        } else {
            let fields = text.lines().filter(|line| line.starts_with(' ') && line.ends_with(';'));
            parts.extend(fields.map(|field| declared_name(field).into()));
        }
        let name = type_name(paragraph).into();
        self.types.insert(name, Declaration { text, parts });
    }
}

impl Declaration {
    pub fn is_enumeration(&self) -> bool {
        self.text.starts_with("typedef enum")
    }
}

fn c_function(prototype: &str) -> Declaration {
    let (start, list) = prototype.strip_suffix(')').unwrap().split_once('(').unwrap();
    // A comma within parentheses belongs to a pointer to a function.
    let mut depth = 0;
    let parameters = list.split(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        it == ',' && depth == 0
    });
    let parameters = Vec::from_iter(parameters.map(|it| it.trim().to_owned()));
    let named = parameters.iter().filter(|it| *it != "void");
    Declaration {
        parts: named.map(|it| declared_name(it).into()).collect(),
        text: synopsis(start, &parameters) + ";",
    }
}

/// The name of the type that a paragraph defines.
pub fn type_name(paragraph: &str) -> &str {
    declared_name(paragraph.lines().last().unwrap())
}

/// The name that a C declaration declares.
fn declared_name(declaration: &str) -> &str {
    match declaration.split_once("(*") {
        Some((_, pointer)) => words(pointer).next().unwrap(),
        None => words(declaration.split(['[', ':']).next().unwrap()).last().unwrap_or("..."),
    }
}
