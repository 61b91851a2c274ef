//! `make install`, and building the demo outside the checkout. The library that cargo has already
//! built is installed, so that it is not compiled again.

use crate::support::*;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub fn shell(folder: &Path, script: &str) -> String {
    let mut shell = Command::new("sh");
    shell.current_dir(folder).args(["-ec", script]);
    // Cargo's path would let a program find the library without the installation's help.
    succeed(shell.env_remove("LD_LIBRARY_PATH").env_remove("DISPLAY").env_remove("MAKEFLAGS"))
}

fn install(source: &Path, variables: &str) {
    make_from_built(source, &format!("install-built {variables}"));
}

pub fn make_from_built(source: &Path, arguments: &str) {
    let (libraries, command) = (library_folder(), env!("CARGO_BIN_EXE_phigs"));
    let built = format!("LIBRARIES='{}' COMMAND='{command}' MANUAL=", libraries.display());
    shell(source, &format!("make {built} {arguments}"));
}

/// A folder with the library installed under `prefix`, and the demo's source.
pub struct Site(TempDir);

impl Site {
    pub fn from(source: &Path) -> Self {
        let site = Self(TempDir::new().unwrap());
        install(source, &format!("PREFIX='{}'", site.path("prefix").display()));
        fs::copy(source.join("examples/detector.f"), site.path("detector.f")).unwrap();
        site
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn shell(&self, script: &str) -> String {
        shell(self.0.path(), &format!("export PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig; {script}"))
    }

    fn picture_of(&self, program: &str, is_shared: bool) -> Picture {
        let needed = self.shell(&format!("readelf -d {program}"));
        assert_eq!(needed.contains("[libphigs.so.0]"), is_shared, "{needed}");
        self.shell(&format!("rm -f detector.png; PHIGS_OUTPUT=detector.png ./{program}"));
        Picture::from_png(&fs::read(self.path("detector.png")).unwrap())
    }

    fn builds_the_demo_in_every_way(&self) {
        self.shell("gfortran detector.f $(pkg-config --cflags --libs phigs) -o shared");
        self.shell("gfortran detector.f $(pkg-config --cflags --libs phigs-static) -o static");
        let project = "cmake_minimum_required(VERSION 3.13)
            project(demo Fortran)
            find_package(phigs 0.1 REQUIRED)
            add_executable(shared detector.f)
            target_link_libraries(shared phigs::phigs)
            add_executable(static detector.f)
            target_link_libraries(static phigs::static)";
        fs::write(self.path("CMakeLists.txt"), project).unwrap();
        self.shell("cmake -S . -B build -DCMAKE_PREFIX_PATH=$PWD/prefix; cmake --build build");

        let picture = self.picture_of("shared", true);
        let background = picture.pixel(0, 0);
        assert!(picture.0.pixels().len() - picture.count(background) > 10_000, "{picture:?}");
        assert_eq!(self.picture_of("static", false), picture);
        assert_eq!(self.picture_of("build/shared", true), picture);
        assert_eq!(self.picture_of("build/static", false), picture);
    }
}

#[test]
fn staged_installation_has_every_file_and_names_the_final_prefix() {
    let stage = TempDir::new().unwrap();
    install(&repository(""), &format!("PREFIX=/usr DESTDIR='{}'", stage.path().display()));
    let files = shell(&stage.path().join("usr"), "find * ! -type d");
    let dialect = "lib/cmake/phigs-NAME/phigs-NAME-config-version.cmake lib/libphigs-NAME.a
        lib/cmake/phigs-NAME/phigs-NAME-config.cmake lib/pkgconfig/phigs-NAME.pc
        lib/pkgconfig/phigs-NAME-static.pc";
    let manual = "README.md CHANGELOG.md docs examples";
    let subcommands = "-view -render -dump -info -cube -completions -man-pages";
    let expected = [
        shell(&repository(""), "find include ! -type d"),
        shell(
            &repository(""),
            &format!("find {manual} ! -type d -printf 'share/doc/libphigs/%p '"),
        ),
        shell(&repository(""), &format!("printf 'share/man/man1/phigs%s.1 ' '' {subcommands}")),
        "share/bash-completion/completions/phigs share/zsh/site-functions/_phigs
        share/fish/vendor_completions.d/phigs.fish"
            .into(),
        dialect.replace("NAME", "openphigs"),
        dialect.replace("NAME", "pexsi"),
        "bin/phigs include/phigs/PHIGS.H include/phigs/phigs.f90 include/phigs/phigsf77.h
        lib/cmake/phigs/phigs-config-version.cmake lib/cmake/phigs/phigs-config.cmake
        lib/libphigs.a lib/libphigs.so lib/libphigs.so.0 lib/libphigs.so.VERSION
        lib/pkgconfig/phigs-static.pc lib/pkgconfig/phigs.pc share/doc/libphigs/LICENSE-APACHE
        share/doc/libphigs/LICENSE-DEJAVU share/doc/libphigs/LICENSE-MIT"
            .replace("VERSION", env!("CARGO_PKG_VERSION")),
    ];
    let expected = BTreeSet::from_iter(expected.iter().flat_map(|list| list.split_whitespace()));
    assert_eq!(BTreeSet::from_iter(files.lines()), expected);
    let package = fs::read_to_string(stage.path().join("usr/lib/pkgconfig/phigs.pc")).unwrap();
    assert!(package.starts_with("libdir=/usr/lib\n") && !package.contains("rpath"), "{package}");

    let lib = stage.path().join("usr/lib");
    let dynamic = shell(&lib, "readelf -d libphigs.so");
    assert!(dynamic.contains("soname: [libphigs.so.0]"), "{dynamic}");
    assert!(!dynamic.contains("gfortran") && !dynamic.contains("libX"), "{dynamic}");
    let exports = "nm -D --defined-only --format=just-symbols libphigs.so";
    assert_eq!(shell(&lib, exports), shell(&library_folder(), exports));
}

#[test]
fn man_and_three_shells_know_the_installed_command() {
    let site = Site::from(&repository(""));
    let man = |page| {
        let text = site.shell(&format!("MANPATH=$PWD/prefix/share/man man --warnings {page} 2>&1"));
        assert!(!text.contains("warning"), "{text}");
        text
    };
    assert!(man("1 phigs").contains("\nEXIT STATUS\n"));
    assert!(man("phigs").contains("man 7 phigs"));
    assert!(man("phigs-completions").contains("source <(phigs completions bash)"));
    let words = Vec::from_iter(man("phigs-dump").split_whitespace().map(String::from)).join(" ");
    assert!(words.contains("phigs dump [-s|--structure <ID>] [--summary]"), "{words}");
    assert!(man("phigs render").contains("--turntable"));
    assert!(man("phigs-view").contains("\nIN THE WINDOW\n"));

    // Bash calls the function that `complete` names with the command, this word and the one before.
    let bash = ". prefix/share/bash-completion/completions/phigs
        COMP_WORDS=(phigs render --tur) COMP_CWORD=2
        $(complete -p phigs | grep -o _phigs[a-z_]*) phigs --tur render; echo ${COMPREPLY[@]}";
    assert_eq!(site.shell(&format!("bash -c '{bash}'")), "--turntable\n");

    // Bash itself adds the names of files, and only at a terminal.
    let terminal = r#"zmodload zsh/zpty; touch only.par; zpty inner bash --norc
        zpty -w inner ". prefix/share/bash-completion/completions/phigs"
        zpty -w inner "mkdir lone; mv only.par lone; cd lone; phigs() { echo given:\$2:; exit; }"
        zpty -w inner "phigs dump $(printf "\t")"; zpty -r inner"#;
    let typed = site.shell(&format!("timeout 120 zsh -fc '{terminal}'"));
    assert!(typed.contains("given:only.par:"), "{typed}");

    let fish = "source prefix/share/fish/vendor_completions.d/phigs.fish
        complete --do-complete \"phigs render --tur\"";
    assert!(site.shell(&format!("HOME=$PWD fish -Nc '{fish}'")).starts_with("--turntable\t"));

    // Zsh completes only at a terminal. What the tab has added is printed by a function called phigs.
    let zsh = r#"zmodload zsh/zpty; zpty inner zsh -f
        zpty -w inner "fpath=($PWD/prefix/share/zsh/site-functions \$fpath); autoload compinit"
        zpty -w inner "compinit -uD; phigs() { echo given:\$2:; exit }"
        zpty -w inner "phigs render --tur$(printf "\t")"; zpty -r inner"#;
    let typed = site.shell(&format!("timeout 120 zsh -fc '{zsh}'"));
    assert!(typed.contains("given:--turntable"), "{typed}");
}

#[test]
fn package_flags_find_an_archived_perhnd_and_suit_a_wholly_static_program() {
    let site = Site::from(&repository(""));
    fs::write(site.path("main.f90"), "call pclph\nend\n").unwrap();
    fs::write(site.path("own.f90"), "subroutine perhnd(e, f, u)\nprint '(a)', 'own'\nend\n")
        .unwrap();
    site.shell("gfortran -c own.f90; ar rc libown.a own.o");
    for flags in ["--libs phigs", "--libs phigs-static"] {
        let script = format!("gfortran main.f90 libown.a $(pkg-config {flags}) -o main; ./main");
        assert_eq!(site.shell(&script), "own\n");
    }

    let source = "open (21, file='named.png')\ncall popph(6, 0)\ncall popwk(1, 21, 5)\nend\n";
    fs::write(site.path("main.f90"), source).unwrap();
    site.shell("gfortran -static -s main.f90 $(pkg-config --static --libs phigs) -o main; ./main");
    assert_eq!(Picture::from_png(&fs::read(site.path("named.png")).unwrap()).size(), [1024, 1024]);
}

#[test]
fn a_dialects_package_brings_its_include_file_and_its_defaults() {
    let site = Site::from(&repository(""));
    // It prints the number of the solid style, the width of a picture and the scale of view 1.
    let source = "include 'phigsf77.h'\nreal o(16), m(16), c(6)\ncall popph(6, 0)
        call pqdsp(5, i, j, x, y, k, l)\ncall pqpvwr(5, 1, i, o, m, c, j, j, j)
        print '(i0, 1x, i0, 1x, f3.1)', PSOLID, k, m(1)\nend\n";
    fs::write(site.path("main.f90"), source).unwrap();
    let project = "cmake_minimum_required(VERSION 3.13)
        project(dialects Fortran)
        find_package(phigs-openphigs 0.1 REQUIRED)
        find_package(phigs-pexsi REQUIRED)
        foreach(name openphigs pexsi-static)
          add_executable(${name} main.f90)
          target_link_libraries(${name} phigs::${name})
        endforeach()";
    fs::write(site.path("CMakeLists.txt"), project).unwrap();
    site.shell("cmake -S . -B . -DCMAKE_PREFIX_PATH=$PWD/prefix; cmake --build .");
    for name in ["openphigs-static", "pexsi"] {
        site.shell(&format!(
            "gfortran main.f90 $(pkg-config --cflags --libs phigs-{name}) -o {name}"
        ));
    }
    for (dialect, answer) in [("openphigs", "2 1024 0.3\n"), ("pexsi", "1 600 0.3\n")] {
        assert_eq!(site.shell(&format!("./{dialect}; ./{dialect}-static")), answer.repeat(2));
        assert!(site.shell(&format!("readelf -d {dialect}")).contains("libphigs.so"));
        assert!(!site.shell(&format!("readelf -d {dialect}-static")).contains("libphigs"));
    }
}

#[test]
fn demo_builds_from_a_clone() {
    let clone = TempDir::new().unwrap();
    shell(clone.path(), &format!("git clone -q 'file://{}' .", repository("").display()));
    Site::from(clone.path()).builds_the_demo_in_every_way();
}

#[test]
fn demo_builds_from_the_source_archive() {
    let folder = TempDir::new().unwrap();
    shell(&repository(""), &format!("make dist-source DIST='{}'", folder.path().display()));
    shell(folder.path(), "mkdir source; tar -xf *.tar.gz -C source --strip-components=1");
    let source = folder.path().join("source");
    // It has all that the library is compiled from, so building it gives the same one.
    let same = "for part in src crates xtask build.rs Cargo.toml Cargo.lock; do diff -r $part";
    shell(&repository(""), &format!("{same} '{}'/$part; done", source.display()));
    Site::from(&source).builds_the_demo_in_every_way();
}
