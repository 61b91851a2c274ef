//! The library as a guest in the process: traps, threads, forks, exit, memory and the trace.

use crate::support::*;

/// Opens `out.png` and leaves structure 1 open, posted, and covering it in red.
const RED_PICTURE: &str = r#"
    Ppoint corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Ppoint_list square = {4, corners};
    popen_phigs(NULL, 0);
    popen_ws(1, "out.png", 5);
    ppost_struct(1, 1, 0);
    popen_struct(1);
    pset_int_style(PSTYLE_SOLID);
    pset_int_colr_ind(2);
    pfill_area(&square);
"#;

fn with_red_picture(declarations: &str, rest: &str) -> Program {
    let includes = ["fenv", "pthread", "signal", "sys/resource", "sys/time", "sys/wait", "unistd"];
    let includes = String::from_iter(includes.map(|name| format!("#include <{name}.h>\n")));
    let main = format!("int main(void) {{ {RED_PICTURE} {rest}\nreturn 0; }}");
    let source =
        format!("#define _GNU_SOURCE\n#include \"check.h\"\n{includes}{declarations}\n{main}");
    Program::source("main.c", &source)
}

#[test]
fn fortran_that_traps_draws_awkward_numbers_and_stops_with_everything_open() {
    let program = Program::fortran(
        "real :: m(4, 4), nan
        integer :: e
        nan = transfer(int(z'7fc00000'), nan)
        open (21, file='out.png')
        call popph(6, 0)
        call popwk(1, 21, 5)
        call ppost(1, 1, 0.0)
        call popst(1)
        call psis(PSOLID)
        call psici(2)
        call pfa(4, [0., 1., 1., 0.], [0., 0., 1., 1.])
        call ppl(3, [nan, 3e38, -3e38], [0., 3e38, 3e38])
        call psc3(3e38, 0.0, 1e-38, e, m)
        call pcom3(m, m, e, m)
        call psgmt3(m)
        call ptx(0.5, 0.5, 'lost')
        call puwk(1, PPERFO)
        stop",
    );
    // At STOP, gfortran would report any raised flag on standard error.
    let run = program.flag("-ffpe-trap=invalid,zero,overflow").env("PHIGS_THREADS", "3").run();
    assert_eq!(run.picture("out.png").at(0.1, 0.1), RED);
}

#[test]
fn traps_flags_and_rounding_are_left_as_found_and_do_not_change_answers() {
    let rest = "Pmatrix3 nearest, upward;
        Pint e;
        protate_x(1, &e, nearest);
        fesetround(FE_UPWARD);
        feclearexcept(FE_ALL_EXCEPT);
        feraiseexcept(FE_INVALID);
        protate_x(1, &e, upward);
        pupd_ws(1, PFLAG_PERFORM);
        int flags = fetestexcept(FE_ALL_EXCEPT);
        volatile float one = 1, tiny = 1e-20f;
        CHECK_INT(flags, FE_INVALID);
        CHECK(one + tiny > one);
        CHECK(!memcmp(nearest, upward, sizeof nearest));";
    with_red_picture("", rest).run();
}

#[test]
fn a_program_that_flushes_tiny_numbers_to_zero_does_not_change_answers() {
    // The product is 2 to the power of -140, which is subnormal.
    let program = Program::c(
        "Pmatrix scale = {{0x1p-70f, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        union { Ppoint point; int bits; } image;
        Pint e;
        popen_phigs(NULL, 0);
        ptran_point(&(Ppoint){0x1p-70f, 0}, scale, &e, &image.point);
        CHECK_INT(image.bits, 1 << 9);",
    );
    program.flag("-ffast-math").run();
}

#[test]
fn threads_lose_no_element_and_children_forked_among_them_can_draw() {
    let appender = "static void *append(void *unused) {
            for (int i = 0; i < 50000; i++) plabel(i);
            return unused;
        }";
    let rest = r#"pthread_t threads[3];
        Pint e, position;
        int status;
        pupd_ws(1, PFLAG_PERFORM);
        for (int i = 0; i < 3; i++) pthread_create(&threads[i], NULL, append, NULL);
        for (int i = 0; i < 5; i++) {
            if (fork() == 0) {
                alarm(100);
                pset_int_colr_ind(3);
                pfill_area(&square);
                popen_ws(2, "child.png", 5);
                ppost_struct(2, 1, 0);
                pclose_ws(2);
                _exit(0);
            }
            wait(&status);
            CHECK_INT(status, 0);
        }
        for (int i = 0; i < 3; i++) pthread_join(threads[i], NULL);
        pinq_elem_ptr(&e, &position);
        CHECK_INT(position, 150003);"#;
    let run = with_red_picture(appender, rest).env("PHIGS_THREADS", "3").run();
    assert_eq!(run.picture("child.png").at(0.5, 0.5), GREEN);
    assert_eq!(run.picture("out.png").at(0.5, 0.5), RED);
}

#[test]
fn child_that_only_exits_leaves_the_files_to_its_parent() {
    let rest = r#"if (fork() == 0) exit(0);
        wait(NULL);
        FILE *file = fopen("out.png", "r");
        CHECK(!file || fgetc(file) == EOF);"#;
    assert_eq!(with_red_picture("", rest).run().picture("out.png").at(0.5, 0.5), RED);
}

#[test]
fn timer_signals_interrupt_nothing() {
    let rest = "struct sigaction action = {.sa_handler = tick};
        struct itimerval often = {{0, 500}, {0, 500}};
        sigaction(SIGALRM, &action, NULL);
        setitimer(ITIMER_REAL, &often, NULL);
        while (ticks < 20) predraw_all_structs(1, PFLAG_ALWAYS);
        pclose_ws(1);";
    let program = with_red_picture("volatile int ticks; void tick(int signal) { ticks++; }", rest);
    assert_eq!(program.run().picture("out.png").count(RED), 1024 * 1024);
}

#[test]
fn element_too_large_for_the_address_space_is_refused() {
    let rest = r#"long pages;
        Ppoint_list many = {20000000, calloc(20000000, sizeof(Ppoint))};
        CHECK(fscanf(fopen("/proc/self/statm", "r"), "%ld", &pages) == 1);
        struct rlimit cap = {pages * getpagesize() + (100 << 20), RLIM_INFINITY};
        setrlimit(RLIMIT_AS, &cap);
        CHECK_ERROR(900, ppolyline(&many));
        free(many.points);"#;
    assert_eq!(with_red_picture("", rest).run().picture("out.png").at(0.5, 0.5), RED);
}

#[test]
fn reopening_leaks_neither_memory_nor_descriptors() {
    let rest = r#"size_t used = 0;
        int descriptor = 0;
        for (int round = 0; round < 3000; round++) {
            pemergency_close_phigs();
            if (round == 100) used = mallinfo2().uordblks, close(descriptor = dup(0));
            popen_phigs("log", 0);
            popen_struct(round);
            pfill_area(&square);
        }
        pemergency_close_phigs();
        CHECK(mallinfo2().uordblks < used + 10000);
        CHECK_INT(dup(0), descriptor);"#;
    with_red_picture("#include <malloc.h>", rest).run();
}

#[test]
fn trace_shows_calls_arguments_and_errors_in_lines_of_bounded_length() {
    let program = Program::fortran(
        "real :: x(100000) = 0.25
        call popph(9, 0)
        call pslwsc(2.5)
        call popst(42)
        call ppl(100000, x, x)
        call pscr(1, 2, 3, x)",
    );
    let run = program.env("PHIGS_TRACE", "trace").run();
    let trace = run.text("trace");
    let lines = Vec::from_iter(trace.lines());
    assert!(lines[1].ends_with("LineWidth(2.5))) error 5: no structure is open"), "{trace}");
    assert_eq!(lines[2], "open_structure(42)");
    assert!(lines[3].starts_with("polyline(") && lines[3].contains("[0.25, 0.25, 0.0]"), "{trace}");
    assert!(lines[3].ends_with("...)") && lines[3].len() < 500, "{trace}");

    assert!(lines[4].starts_with("set_colour_representation(1, 2, "), "{trace}");

    let run = run.again().env("PHIGS_TRACE", "1").try_run();
    assert_eq!(run.stderr, trace);
    run.again().env("PHIGS_TRACE", "0").run();
}
