//! The static library, as it is installed.

use super::installing::Site;
use crate::support::*;
use std::fs;

fn site_with(files: &[(&str, &str)]) -> Site {
    let site = Site::from(&repository(""));
    files.iter().for_each(|(name, text)| fs::write(site.path(name), text).unwrap());
    site
}

#[test]
fn it_is_one_small_object_that_shows_only_the_api() {
    let site = site_with(&[]);
    assert_eq!(site.shell("ar t prefix/lib/libphigs.a"), "phigs.o\n");
    let names = "nm --defined-only --format=just-symbols";
    assert_eq!(
        site.shell(&format!("{names} --extern-only prefix/lib/libphigs.a")),
        site.shell(&format!("{names} --dynamic prefix/lib/libphigs.so"))
    );
    let size = |name: &str| fs::metadata(site.path("prefix/lib").join(name)).unwrap().len();
    assert!(size("libphigs.a") < 2 * size("libphigs.so"), "{}", size("libphigs.a"));
}

#[test]
fn a_c_program_links_it_by_each_dialects_packages() {
    // It prints the width of a picture and the scale of view 1, in which the dialects differ.
    let source = r#"#include <phigs.h>
        #include <stdio.h>
        void pqdsp_(), pqpvwr_(), popwk_(), pclwk_();
        int main(void) {
            int png = 5, one = 1, unit = 21, width, i;
            float mapping[16], x[16];
            popen_phigs(NULL, 0);
            pqdsp_(&png, &i, &i, x, x, &width, &i);
            pqpvwr_(&png, &one, &i, x, mapping, x, &i, &i, &i);
            popwk_(&one, &unit, &png);
            pclwk_(&one);
            printf("%d %.1f\n", width, mapping[0]);
            return 0;
        }"#;
    let project = "cmake_minimum_required(VERSION 3.13)
        project(dialects C)
        find_package(phigs REQUIRED)
        foreach(name static openphigs-static pexsi-static)
          add_executable(${name} main.c)
          target_link_libraries(${name} phigs::${name})
        endforeach()";
    let site = site_with(&[("main.c", source), ("CMakeLists.txt", project)]);
    site.shell("cmake -S . -B build -DCMAKE_PREFIX_PATH=$PWD/prefix; cmake --build build");
    site.shell("cc -static main.c $(pkg-config --static --cflags --libs phigs) -o whole");
    let check = |program: &str, width: u32, scale: &str| {
        assert_eq!(
            site.shell(&format!("rm -f fort.21; ./{program}")),
            format!("{width} {scale}\n")
        );
        assert_eq!(Picture::from_png(&fs::read(site.path("fort.21")).unwrap()).size()[0], width);
        let needed = site.shell(&format!("readelf -d {program}"));
        assert!(!needed.contains("libphigs") && !needed.contains("gfortran"), "{needed}");
    };
    check("whole", 1024, "1.0");
    for (name, width, scale) in
        [("static", 1024, "1.0"), ("openphigs-static", 1024, "0.3"), ("pexsi-static", 600, "0.3")]
    {
        site.shell(&format!("cc main.c $(pkg-config --cflags --libs phigs-{name}) -o {name}"));
        check(name, width, scale);
        check(&format!("build/{name}"), width, scale);
    }
}

#[test]
fn the_program_keeps_the_functions_of_libm() {
    // Rust's own leave errno alone.
    let source = r#"#include <phigs.h>
        #include <errno.h>
        #include <math.h>
        #include <stdio.h>
        int main(void) {
            volatile double negative = -1, zero = 0, result;
            popen_phigs(NULL, 0);
            errno = 0, result = sqrt(negative), printf("sqrt %d", errno == EDOM);
            errno = 0, result = fmod(negative, zero), printf(" fmod %d", errno == EDOM);
            return 0;
        }"#;
    let script = "cc main.c $(pkg-config --cflags --libs phigs-static); ./a.out";
    assert_eq!(site_with(&[("main.c", source)]).shell(script), "sqrt 1 fmod 1");
}

#[test]
fn it_links_beside_another_rust_library_and_both_can_unwind() {
    let other = r#"#[no_mangle]
        pub extern "C" fn survives_a_panic() -> bool {
            std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(vec![1]))).is_err()
        }"#;
    let source = r#"#include <phigs.h>
        #include <cstdio>
        extern "C" bool survives_a_panic();
        extern "C" void perr_hand(Pint error, Pint, const char *) { throw error; }
        int main() {
            popen_phigs(NULL, 0);
            try { pclose_struct(); } catch (Pint error) { printf("error %d", error); }
            printf(", other %d", survives_a_panic());
        }"#;
    let site = site_with(&[("other.rs", other), ("main.cpp", source)]);
    site.shell("rustc --crate-type staticlib other.rs; c++ -Iprefix/include -c main.cpp");
    for libraries in ["prefix/lib/libphigs.a libother.a", "libother.a prefix/lib/libphigs.a"] {
        let printed = site.shell(&format!("c++ main.o {libraries} -lpthread -ldl; ./a.out"));
        assert_eq!(printed, "error 5, other 1");
    }
}
