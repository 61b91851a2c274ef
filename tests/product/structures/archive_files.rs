//! Archive files that are damaged, shared, cut off in mid-write or out of room.

use crate::support::Program;
use phigs_model::errors::archive::{DAMAGED, LAST_CHANGES_LOST, TOO_NEW, TRUNCATED};
use phigs_model::errors::{self, Fault};
use phigs_model::{AreaSet, Dim, Element, Primitive, Result};
use phigs_scene::archive::{self, Archives, Name};
use phigs_scene::store::Structure;
use std::io::{BufRead, BufReader};
use std::{fs, path::Path, sync::Arc};
use tempfile::NamedTempFile;

const HEADER: usize = 48;

pub fn open(archives: &mut Archives, id: i32, path: &Path) -> Result {
    archives.open(id, Name { unit: -1, path: path.into() }, None)
}

pub fn put(archives: &mut Archives, id: i32, structure: i32, elements: Vec<Element>) {
    let contents: Structure = elements.into_iter().collect();
    archives.using(id, |archive| archive.commit(&[(structure, Some(&contents))])).unwrap();
}

fn labels(count: i32) -> Vec<Element> {
    (0..count).map(Element::Label).collect()
}

/// A closed archive of structure 1.
pub fn archived(elements: Vec<Element>) -> NamedTempFile {
    let (file, mut archives) = (NamedTempFile::new().unwrap(), Archives::default());
    open(&mut archives, 1, file.path()).unwrap();
    put(&mut archives, 1, 1, elements);
    archives.close(1).unwrap();
    file
}

/// Also checks that a refused file is left alone.
fn refusal(bytes: &[u8]) -> Fault {
    let (file, mut archives) = (NamedTempFile::new().unwrap(), Archives::default());
    fs::write(&file, bytes).unwrap();
    let fault = open(&mut archives, 1, file.path()).unwrap_err().fault();
    assert!(!archives.any_open() && fs::read(&file).unwrap() == bytes);
    fault
}

#[test]
fn every_shortening_is_noticed() {
    let bytes = fs::read(archived(labels(20))).unwrap();
    (1..bytes.len()).for_each(|length| assert_eq!(refusal(&bytes[..length]), TRUNCATED));
}

#[test]
fn every_changed_bit_is_noticed() {
    let bytes = fs::read(archived(labels(20))).unwrap();
    for (at, bit) in (0..bytes.len()).flat_map(|at| (0..8).map(move |bit| (at, bit))) {
        let mut changed = bytes.clone();
        changed[at] ^= 1 << bit;
        let expected = match (at, bit) {
            (0..8, _) => errors::NOT_AN_ARCHIVE,
            (8, 0) => DAMAGED,
            (8..12, _) => TOO_NEW,
            _ => DAMAGED,
        };
        assert_eq!(refusal(&changed), expected, "byte {at}");
    }
}

#[test]
fn damage_after_opening_leaves_the_store_as_it_was() {
    Program::c(
        r#"
        Pint err; Pstruct_status status; FILE *file;
        popen_phigs(NULL, 0);
        popen_ar_file(1, "a.par");
        for (int id = 1; id <= 2; id++) popen_struct(id), plabel(id), pclose_struct();
        par_all_structs(1);
        pdel_all_structs();
        file = fopen("a.par", "r+");
        fseek(file, -1, SEEK_END), fputc(9, file), fclose(file);
        CHECK_ERROR(-101, pret_all_structs(1));
        pinq_struct_status(1, &err, &status);
        CHECK_INT(status, PSTRUCT_STATUS_NON_EXISTENT);"#,
    )
    .run();
}

#[test]
fn an_inconsistent_element_is_refused_whatever_its_checksum() {
    let set = AreaSet { dim: Dim::Three, points: vec![[0.0; 3]; 3], ends: vec![4] };
    let file = archived(vec![Primitive::FillAreaSet(Arc::new(set)).into()]);
    assert_eq!(archive::read(file.path()).err().map(|error| error.fault()), Some(DAMAGED));
}

#[test]
fn a_power_cut_falls_back_on_the_last_close_and_says_so() {
    let (file, mut archives) = (archived(labels(5)), Archives::default());
    open(&mut archives, 1, file.path()).unwrap();
    put(&mut archives, 1, 1, labels(50));
    drop(archives);
    file.as_file().set_len(file.as_file().metadata().unwrap().len() - 1).unwrap();

    let mut archives = Archives::default();
    assert_eq!(open(&mut archives, 1, file.path()).unwrap_err().fault(), LAST_CHANGES_LOST);
    put(&mut archives, 1, 2, labels(7));
    archives.close(1).unwrap();
    let store = archive::read(file.path()).unwrap();
    assert_eq!([1, 2].map(|id| store.get(id).unwrap().len()), [5, 7]);
}

#[test]
fn two_users_of_one_file_keep_each_others_structures() {
    let (file, mut archives) = (NamedTempFile::new().unwrap(), Archives::default());
    (0..2).for_each(|id| open(&mut archives, id, file.path()).unwrap());
    (0..6).for_each(|structure| put(&mut archives, structure % 2, structure, labels(structure)));
    archives.close_all().unwrap();
    let store = archive::read(file.path()).unwrap();
    assert!((0..6).all(|id| store.get(id).unwrap().iter_from(0).eq(&labels(id))));
}

#[test]
fn replaced_structures_do_not_pile_up() {
    let (file, mut archives) = (archived(labels(3)), Archives::default());
    open(&mut archives, 1, file.path()).unwrap();
    let length = || file.as_file().metadata().unwrap().len() as usize;
    for round in 0..50 {
        put(&mut archives, 1, 2, vec![Element::ApplicationData(vec![round; 100_000].into())]);
        assert!(length() < 1_300_000);
    }
    archives.close(1).unwrap();
    assert!(length() < 201_000);
    let store = archive::read(file.path()).unwrap();
    assert!(store.get(1).unwrap().iter_from(0).eq(&labels(3)));
    assert_eq!(store.get(2).unwrap().get(0), Some(&Element::ApplicationData([49; 100_000].into())));
    open(&mut archives, 1, file.path()).unwrap();
    archives.using(1, |archive| archive.clear()).unwrap();
    assert_eq!(length(), HEADER);
}

#[test]
fn a_full_disk_leaves_the_earlier_contents() {
    let source = r#"
        #include "check.h"
        #include <signal.h>
        #include <sys/resource.h>
        int main(void) {
            static char bulk[100000];
            signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, 50000});
            popen_phigs(NULL, 0);
            popen_ar_file(1, "a.par");
            popen_struct(1), plabel(1);
            par_all_structs(1);
            plabel(2), pclose_struct();
            popen_struct(2), pappl_data(&(Pdata){sizeof bulk, bulk}), pclose_struct();
            CHECK_ERROR(406, par_all_structs(1));
            return 0;
        }"#;
    let run = Program::source("main.c", source).run();
    let store = archive::read(&run.path("a.par")).unwrap();
    assert_eq!(store.identifiers(), [1]);
    assert!(store.get(1).unwrap().iter_from(0).eq(&[Element::Label(1)]));
}

#[test]
fn a_killed_writer_leaves_one_whole_version() {
    let writer = Program::c(
        r#"
        static char bulk[200000];
        popen_phigs(NULL, 0);
        popen_ar_file(1, "a.par");
        for (int version = 0;; version++) {
            memset(bulk, version, sizeof bulk);
            for (int id = 1; id <= 3; id++)
                pempty_struct(id), popen_struct(id), pappl_data(&(Pdata){sizeof bulk, bulk}), pclose_struct();
            par_all_structs(1);
            if (version == 0) puts("written"), fflush(stdout);
        }"#,
    );
    for delay in 0..25 {
        let mut child = writer.command().spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(700 * delay));
        child.kill().unwrap();
        child.wait().unwrap();
        let store = archive::read(&writer.path("a.par")).unwrap();
        let [first, second, third] = [1, 2, 3].map(|id| store.get(id).unwrap().get(0).unwrap());
        assert!(first == second && second == third);
    }
}

/// What is known of a large archive is kept when it is closed.
#[test]
fn an_archive_that_was_rewritten_or_damaged_while_closed_is_read_again() {
    let (file, mut archives) = (archived(labels(50_000)), Archives::default());
    let mut reopened = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        let later = std::time::SystemTime::now() + std::time::Duration::from_secs(1);
        file.as_file().set_modified(later).unwrap();
        open(&mut archives, 1, file.path()).map_err(|error| error.fault())?;
        let loaded = archives.using(1, |archive| archive.load(&[1])).unwrap();
        archives.close(1).unwrap();
        Ok(loaded[0].as_ref().unwrap().len())
    };
    let [short, long] = [50_000, 60_000].map(|count| fs::read(archived(labels(count))).unwrap());
    let mut damaged = short.clone();
    damaged[1000] ^= 1;
    let found = [&short, &long, &short, &damaged].map(|bytes| reopened(bytes));
    assert_eq!(found, [Ok(50_000), Ok(60_000), Ok(50_000), Err(DAMAGED)]);
}
