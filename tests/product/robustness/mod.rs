//! Programs with bugs, programs that run for days, and input that is valid but enormous.

mod arguments;
mod calls;
mod growth;
mod memory;
mod monsters;
mod networks;
mod numbers;
mod process;

use crate::support::Program;

/// The body of `main`, after `scene.h`. Pictures are 64 pixels a side.
fn program(body: &str) -> Program {
    let source = format!("#include \"scene.h\"\nint main(void) {{\n{body}\nreturn 0;\n}}\n");
    Program::source("main.c", &source)
        .input_file("scene.h", include_str!("scene.h"))
        .env("PHIGS_SIZE", "64x64")
}
