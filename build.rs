//! Compiles the little that has to be C.

const EXPORTED: [&str; 4] = [
    "src/c/input/pex.c",
    "src/dialects/pexsi/ws_types.c",
    "src/boundary/handlers.c",
    "src/fortran/second_underscore.c",
];
const INTERNAL: [&str; 6] = [
    "src/boundary/family.c",
    "src/boundary/heap.c",
    "src/fortran/runtimes/f2c.c",
    "src/fortran/runtimes/flang.c",
    "src/fortran/runtimes/gfortran.c",
    "src/fortran/runtimes/symbols.c",
];
const HEADERS: [&str; 2] = ["src/c/input/pex.h", "src/fortran/runtimes/runtime.h"];

fn main() {
    for path in EXPORTED.iter().chain(&INTERNAL).chain(&HEADERS) {
        println!("cargo::rerun-if-changed={path}");
    }
    // The modifiers export every global symbol of the archive, even one that Rust never names.
    cc::Build::new()
        .files(EXPORTED)
        .flag("-fexceptions")
        .link_lib_modifier("+export-symbols")
        .link_lib_modifier("+whole-archive")
        .compile("phigs_exported");
    cc::Build::new().files(INTERNAL).compile("phigs_internal");
}
