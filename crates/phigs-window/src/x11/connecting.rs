//! Reaches a server by any name that Xlib takes. x11rb by itself reads `unix:0` as the path of a
//! socket, takes the brackets of `[::1]:0` for part of the host, and tries no abstract socket.

use super::Outcome;
use std::io;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use x11rb::reexports::x11rb_protocol::parse_display::{
    ConnectAddress, ParsedDisplay, parse_display,
};
use x11rb::reexports::x11rb_protocol::xauth::{Family, get_auth};
use x11rb::rust_connection::{DefaultStream, RustConnection};

/// Connects to `name`, or else to `DISPLAY`. Also gives the screen that the name chooses.
pub fn connect(name: Option<&str>) -> Outcome<(RustConnection, usize)> {
    let display = parse(name.map(String::from).or_else(|| std::env::var("DISPLAY").ok()))?;
    let mut opened = Err(io::ErrorKind::Unsupported.into());
    for address in display.connect_instruction() {
        opened = opened.or_else(|_| open(&address));
    }
    let (stream, (family, host)) = opened?;
    // A server may let us in without a cookie, and says why if it does not.
    let (method, cookie) =
        get_auth(family, &host, display.display).ok().flatten().unwrap_or_default();
    let screen = display.screen.into();
    Ok((RustConnection::connect_to_stream_with_auth_info(stream, screen, method, cookie)?, screen))
}

fn parse(name: Option<String>) -> Outcome<ParsedDisplay> {
    let name = name.map(|name| match name.strip_prefix("unix:") {
        Some(number) if !number.starts_with('/') => format!("unix/:{number}"),
        _ => name,
    });
    let display = parse_display(name.as_deref())?;
    Ok(ParsedDisplay { host: display.host.trim_matches(['[', ']']).into(), ..display })
}

/// A container or a batch job with a `/tmp` of its own sees only the server's abstract socket.
fn open(address: &ConnectAddress) -> io::Result<(DefaultStream, (Family, Vec<u8>))> {
    DefaultStream::connect(address).or_else(|cause| {
        let ConnectAddress::Socket(path) = address else { return Err(cause) };
        let socket = UnixStream::connect_addr(&SocketAddr::from_abstract_name(path)?);
        DefaultStream::from_unix_stream(socket.or(Err(cause))?)
    })
}
