//! `phigs man-pages`: a manual page for the command and for each subcommand, from their `--help`.

use crate::Outcome;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use std::fs;
use std::path::Path;

pub fn write_pages(command: clap::Command, folder: &Path) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    fs::create_dir_all(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    for part in command.get_subcommands().chain([&command]) {
        // The generator would run the text after the options together, under the heading EXTRA.
        let mut bare = part.clone().after_help(None).after_long_help(None);
        if !part.has_subcommands() {
            bare = bare.override_usage(synopsis(part));
        }
        let man = Man::new(bare).source(concat!("libphigs ", env!("CARGO_PKG_VERSION")));
        let mut page = Vec::new();
        man.render(&mut page)?;
        let notes = part.get_after_long_help().or(part.get_after_help());
        let mut notes = sections(&notes.map(ToString::to_string).unwrap_or_default());
        if !part.has_subcommands() {
            notes.control("SH", ["SEE ALSO"]).control("BR", ["phigs", "(1)"]);
        }
        notes.to_writer(&mut page)?;
        let path = folder.join(man.get_filename());
        fs::write(&path, page).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(())
}

/// The generator's own synopsis leaves out the values of options.
fn synopsis(command: &clap::Command) -> String {
    let shown = || command.get_arguments().filter(|argument| !argument.is_hide_set());
    let options = shown().filter(|argument| !argument.is_positional()).map(|option| {
        let short = option.get_short().map(|letter| format!("-{letter}|")).unwrap_or_default();
        let spelt = format!("{short}{option}");
        if option.is_required_set() { spelt } else { format!("[{spelt}]") }
    });
    let operands = shown().filter(|argument| argument.is_positional()).map(ToString::to_string);
    let name = command.get_bin_name().unwrap_or_default().to_owned();
    Vec::from_iter([name].into_iter().chain(options).chain(operands)).join(" ")
}

/// In `text`, a line that is not indented is a heading. The others keep their layout.
fn sections(text: &str) -> Roff {
    let mut roff = Roff::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        match line.strip_prefix("  ") {
            Some(line) => roff.text([roman(line)]),
            None => {
                let heading = line.trim_end_matches(':').to_uppercase();
                roff.control("SH", [heading.as_str()]).control("nf", [])
            }
        };
    }
    roff
}
