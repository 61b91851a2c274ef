//! Layouts, dead keys and other scripts. Keys are pressed by their codes, so the server's layout
//! alone decides what they type.

use super::{displays::forward, operator::*, scene::fortran};
use crate::support::{Display, Program};

/// The codes of a PC's keys, named as on an American one.
const CODES: &str = "2:11 4:13 equal:21 backspace:22 q:24 e:26 y:29 u:30 o:32 bracket:34 enter:36 \
    control:37 a:38 s:39 g:42 semicolon:47 quote:48 shift:50 c:54 b:56 space:65 caps:66 \
    num:77 end:87 altgr:108 menu:135";

/// `keys` are names from [`CODES`], or several joined by `+` to be held together.
fn press(operator: &Operator, keys: &str) {
    let code = |name: &str| {
        let mut codes = CODES.split_whitespace().filter_map(|it| it.split_once(':'));
        codes.find(|it| it.0 == name).expect(name).1.parse().unwrap()
    };
    for chord in keys.split_whitespace() {
        operator.press_together(&Vec::from_iter(chord.split('+').map(code)));
    }
}

/// Prints each string that is entered, until an empty one.
fn typist() -> Program {
    fortran(
        "call psstm(1, 1, pevent, pecho); call rest
        do; call expect(pstrin, 1); call pgtst(n, text); if (n == 0) exit
        print '(a)', text(:n); end do",
    )
}

fn seated(mut operator: Operator) -> Operator {
    operator.pass();
    operator.window("PHIGS workstation 1");
    operator.go([200, 200], "");
    // The server makes the keyboard of XTEST its own at the first key, with that one's layout.
    press(&operator, "shift");
    operator
}

fn set_layout(operator: &Operator, layout: &str) {
    operator.tool("setxkbmap", layout.split_whitespace());
}

#[track_caller]
fn types(operator: &mut Operator, keys: &str, expected: &str) {
    press(operator, &format!("{keys} enter"));
    assert_eq!(operator.line(), expected);
}

fn leave(mut operator: Operator) {
    press(&operator, "enter");
    operator.finish();
}

#[test]
fn each_layout_types_its_own_letters() {
    let mut operator = seated(Operator::at(typist()));
    types(&mut operator, "y shift+2", "y@");
    set_layout(&operator, "-layout de");
    types(&mut operator, "y shift+2 semicolon altgr+q altgr+e caps semicolon caps", "z\"ö@€Ö");
    set_layout(&operator, "-layout us,ru,gr -option grp:menu_toggle");
    types(&mut operator, "g menu g shift+g caps b caps menu a shift+s menu a", "gпПИαΣa");
    // Ctrl+U is on the same key in any script, and Backspace takes a whole letter.
    types(&mut operator, "menu q control+u a s backspace", "ф");
    leave(operator);
}

#[test]
fn dead_keys_and_the_compose_key_make_letters() {
    // The locale's own sequences are in Latin-1, and have no Greek.
    let mut operator = seated(Operator::at(typist().env("LANG", "de_DE.ISO-8859-1")));
    set_layout(&operator, "-layout de -option compose:menu");
    types(&mut operator, "equal e shift+equal shift+a equal c equal space", "éÀć'");
    types(&mut operator, "menu o e equal backspace a", "œa");
    set_layout(&operator, "-layout gr");
    types(&mut operator, "semicolon a", "ά");
    leave(operator);
}

#[test]
fn a_menu_is_searched_in_any_script() {
    let operator = seated(Operator::at(fortran(
        "call pack_labels([character(12) :: 'Один', 'Файл', 'Фон'])
        call pinch(1, 3, pok, 1, 3, 20., 200., 200., 390., ldr, rec)
        call pschm(1, 3, pevent, pecho); call rest
        call expect(pchoic, 3); call pgtch(stat, choice); call check_int(choice, 2, 'the choice')",
    )));
    set_layout(&operator, "-layout ru");
    press(&operator, "a");
    leave(operator);
}

#[test]
fn a_server_without_xkb_has_the_keys_of_the_core_protocol() {
    // Xvfb cannot do without the extension, so the question about it is garbled on its way.
    let display = Display::start();
    let (name, _) = forward(&display, |bytes| {
        if let Some(at) = bytes.windows(9).position(|name| name == b"XKEYBOARD") {
            bytes[at] = b'?';
        }
    });
    let mut operator = seated(Operator::on(display, typist().env("DISPLAY", &name)));
    types(&mut operator, "q control+u a shift+a shift+4 caps b 4 caps num end num", "aA$B41");
    set_layout(&operator, "-layout de");
    types(&mut operator, "y bracket equal e", "züé");
    leave(operator);
}
