//! The Fortran binding's include file, its module, its header for C callers, and its aliases.

use crate::c_header::{comment, framed, heading};
use crate::declared::Declaration;
use crate::description::Chapter;
use crate::source::{Binding, Constant};
use crate::values::Value;
use crate::{NOTICE, filled, synopsis, wrapped};
use syn::ext::IdentExt;
use syn::{Expr, FnArg, GenericArgument, Lit, Pat, PathArguments, Signature, Type};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Integer,
    ShortInteger,
    LongInteger,
    Real,
    Logical,
    Character,
    Subroutine,
    /// The length of a string, which the compiler passes.
    Hidden,
}

struct Argument {
    name: String,
    kind: Kind,
    written: bool,
    dimensions: Vec<String>,
}

impl Argument {
    /// From a parameter whose type is one of those in src/fortran/arguments.rs.
    fn of(parameter: &FnArg) -> Option<Self> {
        let FnArg::Typed(parameter) = parameter else { return None };
        let Pat::Ident(name) = &*parameter.pat else { return None };
        let (wrapper, mut inner) = outermost(&parameter.ty)?;
        let mut dimensions = Vec::from_iter(wrapper.ends_with("Array").then(|| "*".to_owned()));
        while let Some(Type::Array(array)) = inner {
            let Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) = &array.len else {
                return None;
            };
            dimensions.insert(0, length.to_string());
            inner = Some(&array.elem);
        }
        let kind = match &*wrapper {
            "Len" => Kind::Hidden,
            "Chars" | "OutChars" | "CharsArray" | "OutCharsArray" => Kind::Character,
            "Option" | "Subroutine" => Kind::Subroutine,
            _ => match &*outermost(inner?)?.0 {
                "i32" | "u32" => Kind::Integer,
                "i16" | "u16" => Kind::ShortInteger,
                "i64" | "u64" | "usize" => Kind::LongInteger,
                "f32" => Kind::Real,
                "Logical" => Kind::Logical,
                _ => return None,
            },
        };
        let name = name.ident.unraw().to_string().trim_start_matches('_').to_owned();
        Some(Self { name, kind, written: wrapper.starts_with("Out"), dimensions })
    }

    /// The name with its dimensions, if it has any.
    fn declarator(&self) -> String {
        match &*self.dimensions {
            [] => self.name.clone(),
            dimensions => format!("{}({})", self.name, dimensions.join(",")),
        }
    }

    fn attributes(&self) -> String {
        // An inquiry that fails leaves its outputs as they were, so none is `intent(out)`.
        let intent = if self.written { "inout" } else { "in" };
        match self.kind {
            Kind::Integer | Kind::Hidden => format!("integer, intent({intent})"),
            Kind::ShortInteger => format!("integer(selected_int_kind(4)), intent({intent})"),
            Kind::LongInteger => format!("integer(selected_int_kind(18)), intent({intent})"),
            Kind::Logical => format!("logical, intent({intent})"),
            Kind::Real => format!("real, intent({intent})"),
            Kind::Character => format!("character(*), intent({intent})"),
            Kind::Subroutine => "external".into(),
        }
    }

    fn in_synopsis(&self) -> String {
        let kind = match self.kind {
            Kind::Integer | Kind::Hidden => "",
            Kind::ShortInteger => "integer*2 ",
            Kind::LongInteger => "integer*8 ",
            Kind::Real => "real ",
            Kind::Logical => "logical ",
            Kind::Character => "character ",
            Kind::Subroutine => "external ",
        };
        let direction = if self.written { "out " } else { "" };
        format!("{direction}{kind}{}", self.declarator().to_uppercase())
    }

    fn in_c(&self) -> String {
        const KEYWORDS: &str = "auto case char class const default delete double float int long new \
            operator private public register short signed switch template this union";
        let name = self.name.clone()
            + if KEYWORDS.split_whitespace().any(|word| word == self.name) { "_" } else { "" };
        let constant = if self.written { "" } else { "const " };
        match self.kind {
            Kind::Integer | Kind::Logical => format!("{constant}int *{name}"),
            Kind::ShortInteger => format!("{constant}short *{name}"),
            Kind::LongInteger => format!("{constant}long *{name}"),
            Kind::Real => format!("{constant}float *{name}"),
            Kind::Character => format!("{constant}char *{name}"),
            Kind::Subroutine => format!("void (*{name})()"),
            Kind::Hidden => format!("size_t {name}"),
        }
    }
}

/// The name of a type, and its parameter if it has one.
fn outermost(of: &Type) -> Option<(String, Option<&Type>)> {
    let Type::Path(path) = of else { return None };
    let last = path.path.segments.last()?;
    let parameter = match &last.arguments {
        PathArguments::AngleBracketed(list) => match list.args.first()? {
            GenericArgument::Type(parameter) => Some(parameter),
            _ => None,
        },
        _ => None,
    };
    Some((last.ident.to_string(), parameter))
}

const DEFAULT_HANDLER: &str = "PERHND";

/// The default handler is written in C, so that it can be a weak symbol.
pub fn add_default_handler(fortran: &mut Binding) {
    let signature = syn::parse_quote!(fn perhnd_(errnr: In<i32>, fctid: In<i32>, errfil: In<i32>));
    fortran.entries.insert(symbol(DEFAULT_HANDLER), signature);
}

fn symbol(name: &str) -> String {
    name.to_lowercase() + "_"
}

fn all_arguments(entry: &Signature) -> impl Iterator<Item = Argument> {
    let is_declared = |parameter: &&FnArg| !matches!(parameter, FnArg::Typed(typed) if outermost(&typed.ty).is_some_and(|(name, _)| name == "Undeclared"));
    entry.inputs.iter().filter(is_declared).map(|parameter| {
        Argument::of(parameter).unwrap_or_else(|| panic!("{} has an unknown type", entry.ident))
    })
}

/// The arguments that a Fortran program writes.
fn arguments(entry: &Signature) -> Vec<Argument> {
    all_arguments(entry).filter(|argument| argument.kind != Kind::Hidden).collect()
}

/// Valid in fixed form and in free form.
fn parameters(chapters: &[Chapter], fortran: &Binding) -> String {
    let mut text = String::new();
    for alike in fortran.constants.chunk_by(|a, b| a.chapter == b.chapter) {
        if let Some(chapter) = chapters.iter().find(|it| it.folder == alike[0].chapter) {
            text += &format!("\n! ======== {} ========\n", chapter.title);
        }
        for Constant { name, value, comment, .. } in alike {
            if !comment.is_empty() {
                text += &format!("\n{}\n", filled("! ", comment, "! "));
            }
            let kind = if matches!(value, Value::Real(_)) { "REAL" } else { "INTEGER" };
            text += &format!("      {kind} {name}\n      PARAMETER ({name} = {value})\n");
        }
    }
    text
}

pub fn include_file(chapters: &[Chapter], fortran: &Binding) -> String {
    let title = "The constants of PHIGS, for fixed-form and free-form Fortran.";
    format!("! {title}\n! {NOTICE}\n{}", parameters(chapters, fortran))
}

pub fn module(chapters: &[Chapter], fortran: &Binding) -> String {
    let mut text = format!(
        "! The constants of PHIGS and the interfaces of its routines.\n! {NOTICE}\n\
         ! PERHND is left out, so that a program's own PERHND may use this module.\n\n\
         module phigs\n  implicit none\n{}\n  interface\n",
        parameters(chapters, fortran)
    );
    for chapter in chapters {
        text += &format!("\n    ! ======== {} ========\n", chapter.title);
        for (name, comment) in routines(chapter).filter(|(name, _)| *name != DEFAULT_HANDLER) {
            let clashes = fortran.constants.iter().any(|each| each.name.eq_ignore_ascii_case(name));
            assert!(!clashes, "{name} is both a routine and a constant");
            text += &format!("\n{}\n", filled("    ! ", &comment, "    ! "));
            text += &interface(&name.to_lowercase(), &arguments(&fortran.entries[&symbol(name)]));
        }
    }
    text + "\n  end interface\nend module\n"
}

/// Each Fortran name in a chapter, with its comment.
fn routines(chapter: &Chapter) -> impl Iterator<Item = (&String, String)> {
    chapter.functions.iter().flat_map(|it| it.fortran.iter().map(|name| (name, it.comment(name))))
}

fn interface(name: &str, arguments: &[Argument]) -> String {
    let names = Vec::from_iter(arguments.iter().map(|argument| argument.name.clone()));
    let mut text = wrapped(&format!("    subroutine {name}("), &names, ")\n", " &\n        ");
    for alike in arguments.chunk_by(|a, b| a.attributes() == b.attributes()) {
        let start = format!("      {} :: ", alike[0].attributes());
        let declarators = Vec::from_iter(alike.iter().map(Argument::declarator));
        text += &wrapped(&start, &declarators, "\n", " &\n        ");
    }
    text + "    end subroutine\n"
}

pub fn c_header(chapters: &[Chapter], fortran: &Binding) -> String {
    let mut body = String::new();
    for chapter in chapters {
        body += &heading(&chapter.title);
        for (name, prose) in routines(chapter) {
            let entry = &fortran.entries[&symbol(name)];
            let parameters = all_arguments(entry).map(|argument| argument.in_c()).collect();
            body += &comment(&prose);
            body += &c_function(&symbol(name), parameters, ");\n");
        }
    }
    framed("PHIGS_FORTRAN_H", "The Fortran binding of PHIGS, for callers in C.", &body)
}

fn c_function(symbol: &str, mut parameters: Vec<String>, end: &str) -> String {
    if parameters.is_empty() {
        parameters.push("void".into());
    }
    wrapped(&format!("void {symbol}("), &parameters, end, "\n    ")
}

pub fn second_underscore_aliases(fortran: &Binding) -> String {
    let mut text = format!("/* {NOTICE} */\n");
    text += &comment(
        "g77, f2c and `gfortran -fsecond-underscore` add two underscores to a name that contains \
         one. Every argument is a pointer or a length of the same size, so it is passed on blind.",
    );
    text += "typedef void *word;\n";
    for (symbol, entry) in &fortran.entries {
        if symbol.trim_end_matches('_').contains('_') {
            let list =
                |kind| Vec::from_iter((0..entry.inputs.len()).map(|n| format!("{kind}a{n}")));
            text += &format!("\n{}", c_function(symbol, list("word "), ");\n"));
            text += &c_function(&format!("{symbol}_"), list("word "), ")\n");
            text += &wrapped(&format!("{{ {symbol}("), &list(""), "); }\n", "\n    ");
        }
    }
    text
}

/// Each routine as the reference shows it, by its name.
pub fn declarations(fortran: &Binding) -> impl Iterator<Item = (String, Declaration)> {
    fortran.entries.iter().map(|(symbol, entry)| {
        let (name, arguments) = (symbol.trim_end_matches('_').to_uppercase(), arguments(entry));
        let shown = Vec::from_iter(arguments.iter().map(Argument::in_synopsis));
        let text = synopsis(&name, &shown);
        let parts = arguments.iter().map(|it| it.name.to_uppercase()).collect();
        (name, Declaration { text, parts })
    })
}
