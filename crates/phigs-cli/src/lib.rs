//! The `phigs` command.
#![forbid(unsafe_code)]

mod cube;
mod dump;
mod exhibit;
mod info;
mod manual;
mod render;
mod subject;
mod view;

use clap::{CommandFactory, Parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use phigs_core::workstation::Configuration;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

const NOTES: &str = "\
Examples:
  PHIGS_OUTPUT=event.par ./program    keep what a program shows as a scene
  phigs view event.par                look at it again
  phigs render event.par event.pdf    make a figure of it
  phigs dump event.par | less         read its elements

Environment:
  The library's settings apply, such as PHIGS_DISPLAY, PHIGS_SIZE and
  PHIGS_THREADS. An option overrides them, and phigs info lists them.

Exit status:
  0 after success, 1 after a failure, and 2 for a faulty command line.

See also:
  phigs(7), for the library and its guides: man 7 phigs
  A page for each function, under its Fortran and its C name: man ppl";

const LOADING_COMPLETIONS: &str = "\
Loading:
  Installing libphigs puts the scripts for bash, zsh and fish under
  PREFIX/share. If the shell does not find its script there, add the line
  for it to its start-up file:
    bash         source <(phigs completions bash)
    zsh          source <(phigs completions zsh)     after compinit
    fish         phigs completions fish | source
    elvish       eval (phigs completions elvish | slurp)
    powershell   phigs completions powershell | Out-String | iex";

/// The generated function offers options for every word, and Bash offers files only when it is given
/// nothing. So the options are withheld until a hyphen has been typed.
const BASH_FILES: &str = r#"
_phigs_or_files() {
    _phigs "$@"
    local word offered=("${COMPREPLY[@]}")
    COMPREPLY=()
    for word in "${offered[@]}"; do
        if [[ $2 == -* || $word != -* ]]; then COMPREPLY+=("$word"); fi
    done
}
complete -F _phigs_or_files -o bashdefault -o default phigs
"#;

/// Looks at PHIGS archives, and makes colour cubes.
///
/// This is the command that comes with libphigs. For writing programs with the library, read
/// phigs(7), which "man 7 phigs" shows.
///
/// An archive is a file of structures that a PHIGS program has written. A scene is an archive that
/// also holds the views, colours and lights of a workstation. Any program writes one when
/// PHIGS_OUTPUT ends in .par, or when the operator presses Ctrl+S in its window.
#[derive(Parser)]
#[command(name = "phigs", version, after_long_help = NOTES)]
enum Command {
    /// Shows an archive in a window.
    ///
    /// A scene is shown as its program showed it. Any other archive is fitted to the window, with a
    /// camera and lights of the command's own. PHIGS_DISPLAY=browser puts the window in a web page.
    View(view::Arguments),
    /// Draws an archive to a picture, page or model file.
    ///
    /// A scene is drawn as its program showed it, unless an option places a camera. Any other archive
    /// is fitted to the picture, with a camera and lights of the command's own. No display is needed.
    Render(render::Arguments),
    /// Lists an archive's structures and elements.
    ///
    /// Each element has its position, the title of the function that makes it, and its contents.
    /// Matrices are listed by rows. The text is for reading, and cannot be loaded again.
    Dump(dump::Arguments),
    /// Lists the workstation types, fonts, limits and settings.
    ///
    /// Each setting that is in force is shown with the file or variable that it came from.
    Info,
    /// Makes a colour cube, with its mip levels, from a latitude-longitude image.
    ///
    /// The faces nx, px, ny, py, nz and pz are written as sRGB pictures, in the layout that OpenGL and
    /// Direct3D expect. Level 0 is the largest, and the last is 1 x 1.
    Cube(cube::Arguments),
    /// Prints the script that completes this command's arguments in a shell.
    #[command(after_help = LOADING_COMPLETIONS)]
    Completions {
        /// The shell that will read it.
        shell: clap_complete::Shell,
    },
    /// Writes this command's manual pages.
    ManPages {
        /// The folder for phigs.1 and the others. It is made if it is missing.
        #[arg(value_hint = clap::ValueHint::DirPath)]
        folder: PathBuf,
    },
}

pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::View(arguments) => view::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Dump(arguments) => dump::run(&arguments),
        Command::Info => info::run(),
        Command::Cube(arguments) => cube::run(&arguments),
        Command::Completions { shell } => print_completions(shell),
        Command::ManPages { folder } => manual::write_pages(Command::command(), &folder),
    };
    phigs_window::take_leave();
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("phigs: {error}");
    ExitCode::FAILURE
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "phigs", &mut script);
    if shell == clap_complete::Shell::Bash {
        script.extend(BASH_FILES.as_bytes());
    }
    Ok(io::stdout().write_all(&script)?)
}

/// The settings that a program's first workstation would have.
fn settings() -> Outcome<phigs_core::workstation::Settings> {
    let mut configuration = Configuration::default();
    configuration.read()?;
    configuration.common().load_fonts()?;
    phigs_host::threads::set_count(configuration.common().threads);
    Ok(configuration.settings(1))
}

/// It shows only on a terminal, and leaves nothing there.
fn progress(steps: u64, task: &'static str) -> Outcome<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}")?;
    let bar = ProgressBar::new(steps).with_style(style).with_message(task);
    bar.enable_steady_tick(std::time::Duration::from_millis(250));
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
