//! The names of displays, and the sockets behind them.

use crate::support::{Display, Program, succeed};
use std::process::Command;

/// Starts a server with `options` that asks for a cookie, and opens a window on it by each name,
/// in which N stands for its number. Xlib, in xdotool, must find the window by the same name.
fn opens_a_window_by(options: &[&str], names: &[&str]) {
    let mut program = Program::c(
        r#"popen_phigs(NULL, 0);
        popen_ws(1, NULL, 8887);
        CHECK_INT(system("xdotool search --name 'PHIGS workstation 1'"), 0);"#,
    );
    let cookies = program.path("cookies").display().to_string();
    let cookie = succeed(&mut Command::new("mcookie"));
    let add_cookie = |name: &str| {
        succeed(Command::new("xauth").args(["-f", &cookies, "add", name, ".", cookie.trim()]))
    };
    // The server takes every cookie in the file, and a client only that of its display.
    add_cookie(":59000");
    let display = Display::with(&[&["-auth", &cookies], options].concat());
    add_cookie(&display.name);
    let named = |name: &str| name.replace('N', &display.name[1..]);
    program = program.env("PHIGS_SIZE", "50 50").env("XAUTHORITY", &cookies);
    for name in names {
        program = program.env("DISPLAY", &named(name)).run().again();
    }
    let refused = program.env("XAUTHORITY", "none").try_run();
    assert!(refused.stderr.starts_with("PHIGS error 55"), "{}", refused.stderr);
}

#[test]
fn unix_names_the_local_server() {
    opens_a_window_by(&[], &["unix:N", "unix:N.0", "unix/:N"]);
}

#[test]
fn an_ipv6_address_may_have_brackets() {
    opens_a_window_by(&["-listen", "inet6"], &["[::1]:N", "[::1]:N.0", "::1:N"]);
}

#[test]
fn a_server_may_have_only_an_abstract_socket() {
    opens_a_window_by(&["-nolisten", "unix"], &[":N", "unix:N"]);
}
