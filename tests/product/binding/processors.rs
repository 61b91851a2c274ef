//! How many threads draw, when a batch system or a container has limited the processors.

use crate::support::Program;
use std::fs;

/// `processors.c`, on its imitation of a machine with eight processors and these files.
fn threads_with(files: &[(&str, &str)], environment: &[(&str, &str)]) -> usize {
    let mut program = Program::file("tests/product/binding/processors.c");
    for (name, text) in files {
        let path = program.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    for (name, value) in environment {
        program = program.env(name, value);
    }
    program.run().stdout.trim().parse().unwrap()
}

/// The program is in the group `job/step` of version 2, and these are the two quotas.
fn quotas<'a>(job: &'a str, step: &'a str) -> [(&'static str, &'a str); 6] {
    [
        ("proc/self/cgroup", "0::/job/step\n"),
        ("sys/fs/cgroup/cgroup.controllers", "cpu\n"),
        ("sys/fs/cgroup/job/cgroup.controllers", "cpu\n"),
        ("sys/fs/cgroup/job/step/cgroup.controllers", "cpu\n"),
        ("sys/fs/cgroup/job/cpu.max", job),
        ("sys/fs/cgroup/job/step/cpu.max", step),
    ]
}

#[test]
fn there_is_a_thread_for_each_processor_in_the_affinity_mask() {
    assert_eq!(threads_with(&[], &[]), 8);
    assert_eq!(threads_with(&[], &[("ALLOWED", "3")]), 3);
    assert_eq!(threads_with(&[], &[("ALLOWED", "1")]), 0);
}

#[test]
fn the_least_quota_of_a_cgroup_and_those_above_it_limits_the_threads() {
    assert_eq!(threads_with(&quotas("max 100000", "max 100000"), &[]), 8);
    assert_eq!(threads_with(&quotas("max 100000", "450000 100000"), &[]), 4);
    assert_eq!(threads_with(&quotas("300000 100000", "500000 100000"), &[]), 3);
    assert_eq!(threads_with(&quotas("max 100000", "50000 100000"), &[]), 0);
    assert_eq!(threads_with(&quotas("max 100000", "500000 100000"), &[("ALLOWED", "2")]), 2);
}

#[test]
fn a_quota_of_version_1_limits_them_too_unless_the_user_names_a_number() {
    let files = [
        ("proc/self/cgroup", "4:cpu,cpuacct:/job\n"),
        ("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "250000\n"),
        ("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "50000\n"),
    ];
    assert_eq!(threads_with(&files, &[]), 5);
    assert_eq!(threads_with(&files, &[("PHIGS_THREADS", "6")]), 6);
}

#[test]
fn more_threads_than_the_limit_are_cut_down_to_it() {
    assert_eq!(threads_with(&[], &[("PHIGS_THREADS", "100")]), 64);
}
