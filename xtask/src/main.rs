//! Generates the headers, the Fortran files, the reference, the manual pages and the library's own
//! table of functions, from the descriptions in `functions/` and the declarations in the source.
//! `make interfaces` and `make manual` run it, and its test fails if the committed files differ.

mod c_header;
mod check;
mod declared;
mod description;
mod fortran;
mod manual;
mod pexsi_header;
mod prose;
mod source;
mod spelling;
mod values;

use declared::Declared;
use description::Chapter;
use manual::Manual;
use source::Binding;
use std::fs;
use std::path::Path;

const NOTICE: &str = "Generated from functions/ and src/ by `make interfaces`. Do not edit.";

/// The column at which lines are broken, which leaves room for their ends within 100.
const WIDTH: usize = 96;

/// The same for a synopsis, which a manual page indents within 80.
const SYNOPSIS_WIDTH: usize = 69;

fn main() -> std::io::Result<()> {
    let project = Project::read();
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [] => project.stale().into_iter().try_for_each(|(path, text)| fs::write(path, text))?,
        [task, folder] if task == "manual" => project.write_pages(Path::new(folder))?,
        _ => panic!("usage: xtask [manual FOLDER]"),
    }
    Ok(())
}

#[test]
fn committed_files_are_what_the_source_generates() {
    let paths = Vec::from_iter(Project::read().stale().into_iter().map(|(path, _)| path));
    assert!(paths.is_empty(), "{paths:?} are stale: run make interfaces");
}

/// The descriptions, and what the source declares.
struct Project {
    chapters: Vec<Chapter>,
    fortran: Binding,
    c: Binding,
    pexsi: Binding,
    declarations: c_header::Declarations,
    declared: Declared,
}

impl Project {
    fn read() -> Self {
        std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
        let chapters = description::read();
        let files = Vec::from_iter(["crates", "src"].into_iter().flat_map(source::read_all));
        let values = values::Values::of(&files);
        let [mut fortran, mut c, pexsi] = ["src/fortran", "src/c", pexsi_header::FOLDER]
            .map(|folder| Binding::of(&files, folder, &values));
        fortran::add_default_handler(&mut fortran);
        let declarations = c_header::Declarations::of(&c);
        let declared = Declared::of([&fortran, &c], &declarations, &values.faults);
        refuse(check::mistakes(&chapters, &declared));
        refuse(
            [check::lacking(&chapters, &declared), check::unclaimed(&chapters, &declared)].concat(),
        );
        fortran.arrange(&chapters);
        c.arrange(&chapters);
        Self { chapters, fortran, c, pexsi, declarations, declared }
    }

    fn manual(&self) -> Manual<'_> {
        let manual = Manual::of(&self.chapters, &self.declared);
        refuse(manual.mistakes());
        manual
    }

    fn write_pages(&self, folder: &Path) -> std::io::Result<()> {
        manual::pages(&self.manual()).into_iter().try_for_each(|(path, text)| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap())?;
            fs::write(path, text)
        })
    }

    /// Each file that is out of date, from the top of the repository, with its contents. Only these
    /// are written, so that a change of prose does not make cargo rebuild the library.
    fn stale(&self) -> Vec<(String, String)> {
        let Self { chapters, fortran, c, pexsi, declarations, .. } = self;
        let mut files = manual::reference(&self.manual());
        let interfaces = [
            ("include/phigs.h", c_header::header(chapters, c, declarations)),
            ("include/pexsi/phigs.h", pexsi_header::header(pexsi, declarations)),
            ("include/phigs_fortran.h", fortran::c_header(chapters, fortran)),
            ("fortran/phigsf77.h", fortran::include_file(chapters, fortran)),
            ("fortran/phigs.f90", fortran::module(chapters, fortran)),
            ("src/fortran/second_underscore.c", fortran::second_underscore_aliases(fortran)),
            ("crates/phigs-core/src/api/functions.rs", function_table(chapters)),
        ];
        files.extend(interfaces.map(|(path, text)| (path.into(), text)));
        files.retain(|(path, text)| fs::read_to_string(path).ok().as_ref() != Some(text));
        files
    }
}

fn refuse(mistakes: Vec<String>) {
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}

/// What the library needs of the descriptions while it runs, which is none of their prose.
fn function_table(chapters: &[Chapter]) -> String {
    let mut text =
        format!("//! The functions that signal errors.\n//! {NOTICE}\n\nfunctions! {{\n");
    for (identifier, function) in description::by_identifier(chapters) {
        let (name, [fortran, c]) =
            (function.title.replace([' ', '-'], "_"), function.usual_names());
        let needs = function.state.map_or("Nothing", description::State::needs);
        text += &format!("    {name} = {identifier}, {fortran:?}, {c:?}, {needs};\n");
    }
    text + "}\n"
}

/// The identifiers and numbers in a piece of source text.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// `start`, then `items` with commas between them, then `end`, in lines of at most 100 columns.
fn wrapped(start: &str, items: &[String], end: &str, line_break: &str) -> String {
    joined(start, items.iter().map(String::as_str), ",", line_break, WIDTH) + end
}

/// A function and its arguments, as the manual shows them.
fn synopsis(start: &str, arguments: &[String]) -> String {
    let arguments = arguments.iter().map(String::as_str);
    joined(&format!("{start}("), arguments, ",", "\n    ", SYNOPSIS_WIDTH) + ")"
}

/// `start` and then the words of `prose`, with `indent` before each further line.
fn filled(start: &str, prose: &str, indent: &str) -> String {
    joined(start, prose.split_whitespace(), "", &format!("\n{indent}"), WIDTH)
}

fn joined<'a>(
    start: &str,
    items: impl Iterator<Item = &'a str>,
    mark: &str,
    line_break: &str,
    width: usize,
) -> String {
    let mut text = start.to_owned();
    for (index, item) in items.enumerate() {
        if index > 0 {
            text += mark;
            let column = text.lines().last().map_or(0, str::len);
            text += if column + 1 + item.len() > width { line_break } else { " " };
        }
        text += item;
    }
    text
}
