//! The pages are installed as `make install` does it, and read with the system's `man`.

use super::typesetter::Typesetter;
use crate::Project;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// Runs a script that must succeed without a warning, and gives its words.
fn shell(folder: &Path, script: &str) -> String {
    let mut shell = Command::new("sh");
    shell.current_dir(folder).args(["-ec", script]).env_remove("MAKEFLAGS");
    shell.env("MANPATH", folder.join("share/man")).env("MANWIDTH", "80").env("LC_ALL", "C.UTF-8");
    let output = shell.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && stderr.is_empty(), "{script}\n{stderr}");
    Vec::from_iter(String::from_utf8(output.stdout).unwrap().split_whitespace()).join(" ")
}

#[test]
fn man_finds_each_installed_page_by_any_of_its_names() {
    let (project, prefix) = (Project::read(), TempDir::new().unwrap());
    project.write_pages(&prefix.path().join("built")).unwrap();
    let shell = |script: &str| shell(prefix.path(), script);
    let source = std::env::current_dir().unwrap();
    shell(&format!(
        "make -s -C '{}' install-manual MANUAL=$PWD/built PREFIX=$PWD",
        source.display()
    ));

    let page = shell("man psvwr3");
    for other in ["pset_view_rep3", "PSVWR3", "3 psvwr3"] {
        assert_eq!(shell(&format!("man {other}")), page);
    }
    // Both bindings, a structure with its fields, a constant with its value, and an error.
    for part in [
        "psvwr3, pset_view_rep3 - SET VIEW REPRESENTATION 3",
        "PSVWR3(WKID,",
        "void pset_view_rep3(Pint ws_id,",
        "Plimit3 clip_limit;",
        "PCLIP, PIND_CLIP = 1",
        "3 no workstation is open",
    ] {
        assert!(page.contains(part), "{part} is not in {page}");
    }
    for (name, part) in [
        ("Ppoint", "Pfloat y;"),
        ("7 phigs", "QUADRILATERAL MESH 3 WITH DATA: pqm3d(3), pquad_mesh3_data(3)"),
        ("libphigs", "phigs-input(7)"),
        ("phigs-constants", "PLDASH, PLINE_DASH = 2"),
        ("phigs-numbers", "PE_NOT_PHOP"),
        ("phigs-appearance", "Font Face 1 DejaVu Sans Mono 2 DejaVu Serif 3"),
        ("phigs-input", "Locator Echo type: 6 What the operator sees: The coordinates"),
        ("phigs-appearance", r"\to \mu^+\mu^-"),
    ] {
        assert!(shell(&format!("man {name}")).contains(part), "{part} is not in {name}");
    }
    for name in project.declared.functions.keys() {
        let path = format!("share/man/man3/{}.3phigs", name.to_lowercase());
        assert!(prefix.path().join(&path).exists(), "{path}");
    }
    // This is how `apropos` learns of a page.
    let indexed = shell("cd share/man; lexgrog man3/pquad_mesh3_data.3phigs");
    assert!(indexed.contains("pquad_mesh3_data - QUADRILATERAL MESH 3 WITH DATA"), "{indexed}");
    // One run of groff reads them all, and warns of anything that it does not understand.
    shell(
        "cd share/man; grep -L '^.so' man?/* | xargs cat | preconv -e utf8 | groff -man -Tutf8 -ww -z",
    );
}

#[test]
fn a_table_keeps_its_headings_and_drops_rows_of_pictures() {
    let (project, folder) = (Project::read(), TempDir::new().unwrap());
    let manual = project.manual();
    let mut page = Typesetter::new(&["test".into()], "7", "a test", &manual);
    page.text("| A | B |\n|---|---|\n| ![x](x.png) | ![y](y.png) |\n| 1 | 2 |");
    page.text("| C | D | E |\n|---|---|---|\n| 3 | | 4 |\n| | 5 | 6 |");
    fs::write(folder.path().join("test.7"), page.finish()).unwrap();
    let shown = shell(folder.path(), "man --warnings -l test.7");
    assert!(shown.contains("A B 1 2 C 3 E: 4 (none) D: 5 E: 6"), "{shown}");
}

#[test]
fn what_roff_would_obey_stays_text() {
    let (project, folder) = (Project::read(), TempDir::new().unwrap());
    let manual = project.manual();
    let mut page = Typesetter::new(&["test".into()], "7", "a test", &manual);
    let lines = [".ab stop", "'br", r#"\fB \" \*(lq \n(.l "µ" -1"#];
    for line in lines {
        let prose = line.replace('\\', r"\\").replace('*', r"\*");
        page.text(&format!("### {prose}\n\n{prose}\n\n```\n{line}\n{line}\n```\n\n- {prose}"));
        page.text(&format!("| A | B |\n|---|---|\n| {prose} | {prose} |"));
        page.glossary(&format!("- `{line}`: {prose}"));
    }
    page.text("From [0, 1], by [TEXT].");
    fs::write(folder.path().join("test.7"), page.finish()).unwrap();
    let shown = shell(folder.path(), "man --warnings -l test.7");
    assert_eq!(lines.map(|line| shown.matches(line).count()), [9; 3], "{shown}");
    assert!(shown.contains("From [0, 1], by TEXT."), "{shown}");
}
