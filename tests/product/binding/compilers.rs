//! Units and strings under each Fortran compiler.

use crate::support::*;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const SHARED: &str = r#"-L"$LIB" -Wl,-rpath,"$LIB" -lphigs"#;
const STATIC: &str = r#""$LIB/libphigs.a" -lpthread -ldl"#;

const F2C: &str = "f2c main.f; cc -O2 main.c";

/// Runs the Fortran 77 `source`, once `build` has made `a.out` of `main.f`. Gives what it printed.
fn run(folder: &Path, source: &str, build: &str) -> String {
    fs::write(folder.join("main.f"), source).unwrap();
    let mut shell = Command::new("sh");
    shell.current_dir(folder).env("LIB", library_folder()).env("PHIGS_SIZE", "64 64");
    succeed(shell.args(["-ec", &format!("({build}) >&2; ./a.out 2>&1")]))
}

fn reaches_the_files_of_open_units(build: &str) {
    let folder = TempDir::new().unwrap();
    let read = |name: &str| fs::read(folder.path().join(name)).expect(name);
    fs::write(folder.path().join("the log.txt"), "an older and longer log\n".repeat(99)).unwrap();
    assert_eq!(run(folder.path(), include_str!("units.f"), build), "");

    let log = String::from_utf8(read("the log.txt")).unwrap();
    let ["first", error, "second", "retrieved 7", notice, "last"] = Vec::from_iter(log.lines())[..]
    else {
        panic!("{log}")
    };
    assert!(error.starts_with("PHIGS error 5") && notice.contains("notes.txt"), "{log}");
    let picture = Picture::from_png(&read("left.png"));
    assert_eq!([picture.at(0.25, 0.5), picture.at(0.75, 0.1)], [RED, BLACK]);
    assert!(read("kept.par").starts_with(b"\x89PHIGS"));
    assert_eq!(read("notes.txt"), b"mine\n");
    assert_eq!(Picture::from_png(&read("fort.16")).size(), picture.size());
    assert!((11..=15).all(|unit| !folder.path().join(format!("fort.{unit}")).exists()));
}

/// On standard output, and on a unit that the library is the first to use.
fn logs_among_the_programs_records(build: &str) {
    let folder = TempDir::new().unwrap();
    let source = "
      WRITE (6, '(A)') 'before'
      CALL POPPH(6, 0)
      CALL PCLST
      CALL PCLPH
      WRITE (6, '(A)') 'after'
      CALL POPPH(17, 0)
      CALL PCLST
      WRITE (17, '(A)') 'later'
      END\n";
    let printed = run(folder.path(), source, build);
    let ["before", error, "after"] = Vec::from_iter(printed.lines())[..] else {
        panic!("{printed}")
    };
    assert!(error.starts_with("PHIGS error 5"), "{error}");
    let log = fs::read_to_string(folder.path().join("fort.17")).unwrap();
    assert_eq!(log, format!("{error}\nlater\n"));
}

/// The count of the errors beyond the first hundred is logged at exit.
fn finishes_the_log_of_a_program_that_stops(build: &str) {
    let folder = TempDir::new().unwrap();
    let source = "
      OPEN (11, FILE='log')
      CALL POPPH(11, 0)
      DO 1 I = 1, 103
        CALL PCLST
    1 CONTINUE
      CALL POPWK(1, 12, 5)
      STOP
      END\n";
    run(folder.path(), source, build);
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(log.lines().nth(100).is_some_and(|last| last.contains("3 more")), "{log}");
}

fn units_work(build: &str) {
    finishes_the_log_of_a_program_that_stops(build);
    reaches_the_files_of_open_units(build);
    logs_among_the_programs_records(build);
}

#[test]
fn units_work_with_gfortran() {
    units_work(&format!("gfortran main.f {SHARED}"));
}

#[test]
fn units_work_with_a_static_libgfortran_and_no_flags() {
    units_work(&format!("gfortran -static-libgfortran main.f {SHARED}"));
    reaches_the_files_of_open_units(&format!("gfortran -static-libgfortran main.f {STATIC}"));
}

#[test]
fn units_work_with_flang() {
    units_work(&format!("flang-new-19 main.f {SHARED}"));
    reaches_the_files_of_open_units(&format!("flang-new-19 main.f {STATIC}"));
}

#[test]
fn units_work_with_f2c() {
    units_work(&format!("{F2C} {SHARED} -lf2c -lm"));
    units_work(&format!("{F2C} {SHARED} -l:libf2c.a -lm"));
}

#[test]
fn a_runtime_that_another_library_brings_does_not_take_the_units() {
    units_work(&format!("flang-new-19 main.f {SHARED} -Wl,--no-as-needed -l:libgfortran.so.5"));
    units_work(&format!("{F2C} {SHARED} -lf2c -lm -Wl,--no-as-needed -l:libgfortran.so.5"));
}

#[test]
fn only_the_lower_half_of_a_hidden_length_counts() {
    let body = r#"
        #define DIRTY(length) ((size_t)0xfeedface00000000ULL | (unsigned)(length))
        int none = 0, two = 2, lengths[2] = {3, 2}, four = 4, error, lines, count, i;
        float x = 0;
        char record[4][80], strings[] = "?????????";
        popen_phigs(NULL, 0);
        pprec_(&none, &i, &none, &x, &two, lengths, "one to  ", &four, &error, &lines, *record, DIRTY(4), DIRTY(80));
        CHECK_INT(error, 0);
        purec_(&lines, *record, &none, &none, &two, &error, &i, &i, &i, &x, &count, lengths, strings, DIRTY(80), DIRTY(4));
        CHECK_INT(error, 0);
        CHECK_INT(strcmp(strings, "one to  ?"), 0);
        popen_struct(1);
        patr3_(&x, &x, &x, &x, &x, &x, "Hello, and more", DIRTY(5));
        Pstore store;
        Pelem_data *data;
        pcreate_store(&error, &store);
        pinq_cur_elem_content(store, &error, &data);
        CHECK_INT(strcmp(data->anno_text_rel3.char_string, "Hello"), 0);
        ptx_(&x, &x, "an empty substring", DIRTY(-2));
        pinq_cur_elem_content(store, &error, &data);
        CHECK_INT(strcmp(data->text.char_string, ""), 0);
        pdel_store(&error, &store);"#;
    Program::c(body).flag("-includephigs_fortran.h").run();
}
