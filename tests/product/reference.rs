//! The examples of the reference, as a reader finds them there.

use crate::support::{Program, repository};
use std::fs;

struct Example {
    title: String,
    source: String,
    runs: bool,
}

impl Example {
    fn is_whole(&self) -> bool {
        self.source.starts_with("program") || self.source.starts_with("#include")
    }
}

fn examples(language: &str) -> Vec<Example> {
    let read = |path| fs::read_to_string(path).unwrap();
    let mut sections = vec![("overview".to_owned(), read(repository("docs/reference.md")))];
    for chapter in fs::read_dir(repository("docs/reference")).unwrap() {
        for entry in read(chapter.unwrap().path()).split("\n### ") {
            let title = entry.lines().next().unwrap();
            sections.extend(entry.split_once("**Example**").map(|it| (title.into(), it.1.into())));
        }
    }
    let mut found = Vec::new();
    for (title, text) in sections {
        for block in text.split("```").skip(1).step_by(2) {
            let (label, source) = block.split_once('\n').unwrap();
            if label.trim_end_matches(" no_run") == language {
                let (title, source) = (title.clone(), source.into());
                found.push(Example { title, source, runs: label == language });
            }
        }
    }
    found
}

/// `fragments` makes one program of the examples that are not whole, whose environment chooses the one
/// to run. Each gets a process of its own, and must signal no error.
fn check(language: &str, whole: fn(&str) -> Program, fragments: fn(&[Example]) -> Program) {
    let (programs, others): (Vec<_>, Vec<_>) =
        examples(language).into_iter().partition(Example::is_whole);
    assert!(!programs.is_empty() && others.len() > 10);
    let mut failures = Vec::new();
    let mut check = |example: &Example, program: Program| {
        let program = program.env("PHIGS_OUTPUT", "window.png").env("PHIGS_SIZE", "64x64");
        program.executable();
        if !example.runs {
            return program;
        }
        let run = program.try_run();
        if !run.status.success() || !run.stderr.is_empty() || run.stdout.contains("PHIGS error") {
            failures
                .push(format!("{}: {}\n{}{}", example.title, run.status, run.stdout, run.stderr));
        }
        run.again()
    };
    for example in &programs {
        check(example, whole(&example.source));
    }
    let mut program = fragments(&others);
    for (index, example) in others.iter().enumerate() {
        program = check(example, program.env("EXAMPLE", &index.to_string()));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn fortran(source: &str) -> Program {
    Program::file("fortran/phigs.f90").and_source("example.f90", source).flag("-fcheck=bounds")
}

#[test]
fn the_fortran_examples_compile_and_signal_no_error() {
    check("fortran", fortran, |examples| {
        let (mut subroutines, mut calls) = (String::new(), String::new());
        for (index, Example { source, .. }) in examples.iter().enumerate() {
            subroutines +=
                &format!("subroutine example{index}\nuse phigs\nimplicit none\n{source}end\n");
            calls += &format!("if (chosen == '{index}') call example{index}\n");
        }
        fortran(&format!(
            "{subroutines}program main\nuse phigs\nimplicit none\ncharacter(8) :: chosen
            call get_environment_variable('EXAMPLE', chosen)
            call popph(0, 0); call popwk(1, 0, 5); call popst(1)
            {calls}call peclph\nend\n"
        ))
    });
}

fn c(source: &str) -> Program {
    Program::source("example.c", source).flag("-Werror=int-conversion").flag("-Werror=format")
}

#[test]
fn the_c_examples_compile_and_signal_no_error() {
    check("c", c, |examples| {
        let (mut functions, mut calls) = (String::new(), String::new());
        for (index, Example { source, .. }) in examples.iter().enumerate() {
            functions += &format!("static void example{index}(void) {{\n{source}}}\n");
            calls += &format!("if (atoi(getenv(\"EXAMPLE\")) == {index}) example{index}();\n");
        }
        c(&format!(
            "#include \"check.h\"\n{functions}int main(void) {{
            popen_phigs(NULL, 0); popen_ws(1, NULL, 5); popen_struct(1);
            {calls}pemergency_close_phigs();\nreturn 0;\n}}\n"
        ))
    });
}
