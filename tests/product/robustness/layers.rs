//! Each folder of `src/` uses only those that come after it in `src/lib.rs`.

use crate::support::repository;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

/// The folders that the code names, from a file that is `depth` modules below the root.
fn folders_used(text: &str, depth: usize) -> Vec<String> {
    let code = text.lines().filter_map(|line| line.split("//").next());
    let code = String::from_iter(code).replace(&"super::".repeat(depth), "crate::");
    let first_word = |path: &str| {
        path.trim_start().split(|it: char| !it.is_alphanumeric()).next().unwrap().to_owned()
    };
    let heads = |rest: &str| {
        let Some(group) = rest.strip_prefix('{') else { return vec![first_word(rest)] };
        let mut nesting = 0;
        let separates = |letter| {
            nesting += i32::from(letter == '{') - i32::from(letter == '}');
            letter == ',' && nesting == 0
        };
        group.split(';').next().unwrap().split(separates).map(first_word).collect()
    };
    code.split("crate::").skip(1).flat_map(heads).collect()
}

#[test]
fn every_way_of_naming_a_folder_is_seen() {
    let text = "use crate::{api::{a, b}, store};\nsuper::super::ffi::f(); // crate::input";
    assert_eq!(folders_used(text, 2), ["api", "store", "ffi"]);
}

#[test]
fn no_folder_uses_one_above_it() {
    let (root, list) = (repository("src"), fs::read_to_string(repository("src/lib.rs")).unwrap());
    let folders = list.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let folders = Vec::from_iter(folders);
    assert_eq!((folders.first(), folders.last()), (Some(&"ffi"), Some(&"memory")));
    let mut faults = Vec::new();
    for (rank, folder) in folders.iter().enumerate() {
        for path in sources(&root.join(folder)) {
            let parts = path.strip_prefix(&root).unwrap().components().count();
            let depth = parts - usize::from(path.ends_with("mod.rs"));
            let mut used = folders_used(&fs::read_to_string(&path).unwrap(), depth);
            used.retain(|name| folders[..rank].contains(&name.as_str()));
            faults.extend(used.iter().map(|name| format!("{} uses {name}", path.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
