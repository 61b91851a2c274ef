//! Particular arguments, with the errors that they should give.

use crate::support::Program;

#[test]
fn rows_that_are_gigabytes_apart_are_refused() {
    let program = Program::fortran(
        "integer :: cells(64, 64) = 1, e, dx, dy
        call popph(6, 0)
        call popwk(1, 21, 5)
        call popst(1)
        call pca(0., 0., 1., 1., 2**30, 2, 1, 1, 2, 2, cells)
        call check_error(-4, 'a cell array')
        call pspar(1, 1, huge(0), 2, 1, 1, 2, 2, cells)
        call check_error(-4, 'a pattern')
        call pspar(1, 1, 64, huge(0), 1, 1, 2, 2, cells)
        call check_error(0, 'rows that are not used')
        call pqpar(1, 1, PSET, 2**30, 2, e, dx, dy, cells)
        call check_int(e, -4, 'an inquiry')",
    );
    program.catching_errors().env("PHIGS_SIZE", "8x8").run();
}

#[test]
fn sizes_whose_product_needs_more_than_32_bits_are_refused() {
    let program = Program::fortran(
        "integer :: cells(2, 2) = 1
        call popph(6, 0)
        call popst(1)
        call pca(0., 0., 1., 1., 65536, 65536, 1, 1, 65536, 65536, cells)
        call check_error(-4, 'more cells than 32 bits count')
        call pca(0., 0., 1., 1., 2**30, 5, 1, 1, 1, 5, cells)
        call check_error(-4, 'a last row that is 2**32 cells from the first')",
    );
    program.catching_errors().run();
    Program::c(
        "Pint cells[4] = {0};
        popen_phigs(NULL, 0);
        popen_struct(1);
        CHECK_ERROR(-4, pcell_array(&(Prect){{0, 0}, {1, 1}}, &(Ppat_rep){{65536, 65536}, cells}));",
    )
    .run();
}

#[test]
fn units_that_the_runtime_reserves_are_not_open() {
    let program = Program::fortran(
        "integer :: unit
        open (newunit=unit, file='new.png')
        call popph(6, 0)
        call perlog(5, 0, -1)
        call poparf(1, -1)
        call popwk(1, -2, 5)
        call popwk(2, unit, 5)
        call peclph",
    );
    let run = program.env("PHIGS_SIZE", "8x8").try_run();
    assert!(run.status.success() && run.stderr.starts_with("PHIGS error 5 "), "{}", run.stderr);
    assert!(run.path("fort.-1").exists());
    assert_eq!([run.picture("phigs1.png").size(), run.picture("new.png").size()], [[8, 8]; 2]);
}

#[test]
fn outputs_that_are_too_small_are_not_overrun() {
    let program = Program::fortran(
        "integer :: ia(4) = 7, lengths(2) = 7, path(2, 3) = 7, e, il, rl, sl, n
        real :: ra(8) = 7
        character(8) :: strings(2) = 'seven'
        call popph(6, 0)
        call popst(1)
        call ppl(3, [0., 1., 2.], [0., 1., 2.])
        call pexst(2)
        call ptx(0., 0., 'longer than eight')
        call pqeco(1, 1, 1, 5, 0, e, il, ia, rl, ra, sl, lengths, strings)
        call check(e == 2001 .and. all(ra(6:) == 7) .and. all(ia(2:) == 7), 'too few reals')
        call pqeco(1, 3, 1, 5, 1, e, il, ia, rl, ra, sl, lengths, strings)
        call check(strings(2) == 'seven' .and. lengths(2) == 7, 'too short a string')
        call pqpde(1, PPOTOP, 0, 1, 1, e, n, il, path)
        call check(e == 2001 .and. all(path(:, 2:) == 7), 'too short a path')",
    );
    program.run();
}
