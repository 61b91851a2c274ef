//! Displays that are forwarded, dense, or made of several monitors.

use super::operator::*;
use super::scene::{self, fortran};
use crate::support::{BLACK, Display, RED};
use std::io::{Read, Write};
use std::net::TcpListener;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode, Window};
use x11rb::{connection::Connection, rust_connection::RustConnection, wrapper::ConnectionExt as _};

/// Forwards one connection to `display`, as ssh does. Gives its name, and a count of the client's bytes.
/// `tamper` may change them on their way.
pub fn forward(display: &Display, tamper: fn(&mut [u8])) -> (String, Arc<AtomicUsize>) {
    const FIRST_PORT: u16 = 6000;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let name = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - FIRST_PORT);
    let socket = format!("/tmp/.X11-unix/X{}", &display.name[1..]);
    let count = Arc::new(AtomicUsize::new(0));
    let counted = count.clone();
    std::thread::spawn(move || {
        let (client, server) = (listener.accept().unwrap().0, UnixStream::connect(socket).unwrap());
        client.set_nodelay(true).unwrap();
        let mut back = (server.try_clone().unwrap(), client.try_clone().unwrap());
        std::thread::spawn(move || std::io::copy(&mut back.0, &mut back.1));
        let mut bytes = vec![0; 1 << 16];
        while let Ok(length @ 1..) = (&client).read(&mut bytes) {
            counted.fetch_add(length, Ordering::Relaxed);
            tamper(&mut bytes[..length]);
            drop((&server).write_all(&bytes[..length]));
        }
    });
    (name, count)
}

fn connect(display: &Display) -> (RustConnection, Window) {
    let server = RustConnection::connect(Some(&display.name)).unwrap().0;
    let root = server.setup().roots[0].root;
    (server, root)
}

#[test]
fn a_forwarded_display_is_sent_little_and_shows_what_a_file_holds() {
    // The cells are all different, so they go as images, and the rest as rectangles.
    const DRAWING: &str = "call psdus(1, pwaitd, pnive); call popst(1)
        call pca(.1, .5, .2, .6, 40, 40, 1, 1, 40, 40, [(16 + mod(i * i / 7, 125), i = 1, 1600)])
        call ppl(2, [0., 1.], [.7, 1.]); call ppm(1, [.5], [.5]); call psedm(preplc)
        do i = 1, 20; call ppm(1, [.5 + i * .002], [.5]); call puwk(1, pperfo); end do
        call pclst; call rest";
    let file = scene::batch(fortran(DRAWING).stdin("\n")).run().picture("out.png");
    let display = Display::start();
    let (name, count) = forward(&display, |_| ());
    let echo = "call pinlc(1, 1, 0, .5, .8, 2, 0., 400., 0., 400., 0, rec); call prqlc(1, 1, stat, view, x, y)";
    let program = fortran(&format!("{DRAWING}\n{echo}")).env("DISPLAY", &name);
    let mut operator = Operator::on(display, program);
    let sent = || count.swap(0, Ordering::Relaxed);
    operator.meet();
    assert_eq!(operator.screen(), file);
    assert!(sent() < 40_000, "one picture's pixels are 640,000 bytes");

    let window = operator.window("PHIGS workstation 1");
    operator.xdotool(&format!("windowunmap --sync {window}"));
    operator.see("no window", |screen| screen.count(RED) == 0);
    operator.xdotool(&format!("windowmap {window}"));
    operator.see("the same picture", |screen| *screen == file);
    assert!(sent() < 200, "an exposure sends no pixels");

    operator.let_on();
    operator.see_pixels(&[([200, 5], LIGHT)]);
    operator.go([60, 220], "");
    operator.see_pixels(&[([60, 5], LIGHT), ([200, 5], BLACK)]);
    assert!(sent() < 40_000, "a crosshair sends its own pixels");

    operator.xdotool(&format!("windowsize {window} 600 600"));
    operator.view = [600, 600];
    operator.see_pixels(&[([235, 65], RED), ([245, 65], BLACK)]);
    operator.click([300, 300]);
    operator.finish();
}

/// Of twice the ordinary density.
fn dense_display() -> Display {
    let display = Display::start();
    let (server, root) = connect(&display);
    let (name, text) = (AtomEnum::RESOURCE_MANAGER, b"Xft.dpi:\t192\n");
    let change = server.change_property8(PropMode::REPLACE, root, name, AtomEnum::STRING, text);
    change.unwrap().check().unwrap();
    display
}

#[test]
fn widgets_follow_the_density_of_the_screen() {
    let mut operator = Operator::on(dense_display(), fortran("call prqst(1, 1, stat, n, text)"));
    operator.view = [800, 800];
    // On an ordinary screen the well of a text field is 28 pixels high.
    operator.see("a field twice as high", |screen| {
        (0..800).filter(|&y| screen.pixel(600, y) == WELL).count() == 56
    });
    operator.go([400, 400], "key Return");
    operator.finish();
}

#[test]
fn a_dense_screen_gets_a_larger_window_with_the_same_coordinates() {
    let mut operator = Operator::on(
        dense_display(),
        fortran(
            "call pqdsp(8887, err, i, x, y, n, more); call check_near([x, y], [400., 400.])
            call pslcm(1, 1, pevent, pnecho); call rest
            call expect(plocat, 1); call pgtlc(view, x, y); call check_near([x, y], [.25, .75])",
        ),
    );
    operator.view = [800, 800];
    operator.meet();
    operator.see("it twice as large", |screen| screen.count(RED) == 240 * 240);
    operator.click([200, 600]);
    operator.let_on();
    operator.finish();
}

#[test]
fn fractions_are_those_of_the_primary_monitor() {
    let display = Display::with(&["-screen", "0", "1600x600x24"]);
    let (server, root) = connect(&display);
    for (name, x, primary) in [("left", 0, false), ("right", 800, true)] {
        let name = server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let monitor =
            MonitorInfo { name, primary, x, width: 800, height: 600, ..Default::default() };
        server.randr_set_monitor(root, monitor).unwrap().check().unwrap();
    }
    let program = fortran("call rest").env("PHIGS_SIZE", "");
    let mut operator = Operator::on(display, program.input_file("GPHIGS.def", "%wp .5 1 0 .5"));
    let window = operator.window("PHIGS workstation 1");
    let shape = server.get_geometry(window).unwrap().reply().unwrap();
    assert_eq!((shape.x, shape.y, shape.width, shape.height), (1200, 300, 400, 300));
    operator.pass();
    operator.finish();
}
