//! Compiling a program, and running it in a scratch folder.

use super::{Picture, library_folder, repository};
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use tempfile::TempDir;

const ANTIALIAS: &str = "PHIGS_ANTIALIAS";

/// A program that takes longer than this has hung.
const SECONDS_ALLOWED: &str = "300";

/// What the Rust standard library needs when it is linked statically.
pub const STATIC_DEPENDENCIES: [&str; 3] = ["-lpthread", "-ldl", "-lm"];

/// A source, and how to build and run it.
///
/// Programs check by themselves, with the routines of `check.f90` or the macros of `check.h`.
pub struct Program {
    folder: TempDir,
    sources: Vec<PathBuf>,
    flags: Vec<String>,
    environment: Vec<(String, String)>,
    statically: bool,
    dialect: Option<String>,
}

/// A program that has ended. Its folder lasts as long as this does.
pub struct Run {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
    program: Program,
}

impl Program {
    /// The declarations and statements of a free-form main program, which may have a `contains`
    /// part. The constants of `phigsf77.h` are declared for it.
    pub fn fortran(body: &str) -> Self {
        Self::source(
            "main.f90",
            &format!("program main\nimplicit none\ninclude 'phigsf77.h'\n{body}\nend program\n"),
        )
    }

    /// The body of `main`, after `phigs.h` and `check.h`.
    pub fn c(body: &str) -> Self {
        let source = format!("#include \"check.h\"\nint main(void) {{\n{body}\nreturn 0;\n}}\n");
        Self::source("main.c", &source)
    }

    /// A whole source. The name's extension chooses the language: `.c`, `.cpp`, `.f`, `.f90`.
    pub fn source(name: &str, text: &str) -> Self {
        Self::empty().and_source(name, text)
    }

    /// A source file, given from the root of the repository.
    pub fn file(path: &str) -> Self {
        Self::empty().and_file(path)
    }

    fn empty() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            sources: Vec::new(),
            flags: Vec::new(),
            environment: vec![(ANTIALIAS.into(), "no".into())],
            statically: false,
            dialect: None,
        }
        .stdin("")
    }

    /// A further source. Sources are compiled in the order given.
    pub fn and_source(mut self, name: &str, text: &str) -> Self {
        self.sources.push(self.path(name));
        self.input_file(name, text)
    }

    pub fn and_file(mut self, path: &str) -> Self {
        self.sources.push(repository(path));
        self
    }

    /// Links a `PERHND` that remembers errors for `check_error`, and fails if one goes unchecked.
    pub fn catching_errors(self) -> Self {
        self.and_file("tests/product/support/catch.f90")
    }

    /// An option for compiling and linking.
    pub fn flag(mut self, flag: &str) -> Self {
        self.flags.push(flag.into());
        self
    }

    /// Builds it as the package of a dialect, `openphigs` or `pexsi`, would.
    pub fn in_dialect(mut self, dialect: &str) -> Self {
        self.dialect = Some(dialect.into());
        self
    }

    pub fn statically(mut self) -> Self {
        self.statically = true;
        self
    }

    /// Leaves antialiasing on, as users have it. Otherwise it is turned off, since most tests count
    /// pixels of exact colours.
    pub fn smooth(mut self) -> Self {
        self.environment.retain(|(name, _)| name != ANTIALIAS);
        self
    }

    /// The program inherits no `DISPLAY` and no `PHIGS_` variable.
    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    pub fn stdin(self, text: &str) -> Self {
        self.input_file(".stdin", text)
    }

    /// Puts a file in the folder where the program runs.
    pub fn input_file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Builds the program, once, and gives its path.
    pub fn executable(&self) -> PathBuf {
        let executable = self.path("program");
        if !executable.exists() {
            succeed(self.compiler().arg("-o").arg(&executable));
        }
        executable
    }

    fn compiler(&self) -> Command {
        let is_fortran = self
            .sources
            .iter()
            .any(|source| source.extension().is_some_and(|it| it == "f" || it == "f90"));
        let mut compiler = Command::new(if is_fortran { "gfortran" } else { "cc" });
        compiler.current_dir(&self.folder).args(&self.sources);
        if is_fortran {
            compiler.arg(repository("tests/product/support/check.f90"));
            compiler.args(["-ffree-line-length-none", "-fallow-argument-mismatch"]);
        } else {
            compiler.args(["-Werror=implicit", "-Werror=incompatible-pointer-types"]);
        }
        if let Some(dialect) = &self.dialect {
            compiler.arg(repository("packaging/dialect.c")).arg(format!("-DDIALECT={dialect}"));
            compiler.arg("-I").arg(repository(&format!("include/{dialect}")));
        }
        for folder in ["include", "fortran", "tests/product/support"] {
            compiler.arg("-I").arg(repository(folder));
        }
        let libraries = library_folder();
        if self.statically {
            compiler.arg(libraries.join("libphigs.a"));
        } else {
            compiler.arg("-L").arg(&libraries).arg("-lphigs");
            compiler.arg(format!("-Wl,-rpath,{}", libraries.display()));
        }
        compiler.args(STATIC_DEPENDENCIES).args(&self.flags);
        compiler
    }

    /// The built program, ready to be started, for a test that deals with it while it runs.
    pub fn command(&self) -> Command {
        self.started_by(&["env"])
    }

    /// `PHIGS_TEST_WRAPPER` names a command, such as Valgrind, to run it under.
    fn started_by(&self, launcher: &[&str]) -> Command {
        let wrapper = std::env::var("PHIGS_TEST_WRAPPER").unwrap_or_default();
        let mut command = Command::new(launcher[0]);
        command.args(&launcher[1..]).args(wrapper.split_whitespace()).arg(self.executable());
        command.current_dir(&self.folder).env_clear().env("PATH", std::env::var("PATH").unwrap());
        command.envs(self.environment.iter().cloned());
        command.stdin(fs::File::open(self.path(".stdin")).unwrap());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the program, which must succeed and write nothing to standard error.
    #[track_caller]
    pub fn run(self) -> Run {
        let run = self.try_run();
        let Run { status, stdout, stderr, .. } = &run;
        assert!(status.success() && stderr.is_empty(), "{status}\n{stdout}\n{stderr}");
        run
    }

    /// Runs the program, however it ends.
    pub fn try_run(self) -> Run {
        let output = self.started_by(&["timeout", SECONDS_ALLOWED]).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Run { status: output.status, stdout, stderr, program: self }
    }
}

impl Run {
    pub fn path(&self, name: &str) -> PathBuf {
        self.program.path(name)
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}\n{}", self.stdout))
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).into_owned()
    }

    #[track_caller]
    pub fn picture(&self, name: &str) -> Picture {
        Picture::from_png(&self.bytes(name))
    }

    /// The same executable and folder, to run again with other settings.
    pub fn again(self) -> Program {
        self.program
    }
}

/// Runs a tool that must succeed, and gives its standard output.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}\n{stdout}\n{stderr}");
    stdout
}
