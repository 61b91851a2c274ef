//! Jobs whose memory or work must grow no faster than they do. Nothing here is timed.

use super::program;
use crate::support::{BLACK, RED};

/// The bytes that are allocated, and those that the process has ever read from files.
const COUNTS: &str = r#"
    double held(void) { struct mallinfo2 now = mallinfo2(); return now.uordblks + now.hblkhd; }
    double bytes_read(void) {
        double count;
        FILE *file = fopen("/proc/self/io", "r");
        CHECK(fscanf(file, "rchar: %lf", &count) == 1);
        fclose(file);
        return count;
    }"#;

/// Draws a square and `count` markers, with `element` before the nth, and checks what each holds.
fn holding(
    count: usize,
    element: &str,
    bytes_each: usize,
    before_posting: &str,
) -> crate::support::Run {
    program(&format!(
        r#"{COUNTS}
        popen_phigs(NULL, 0), popen_ws(1, "out.png", PNG), popen_struct(1);
        pset_model_clip_ind(PIND_CLIP), pset_marker_type(PMARKER_DOT);
        for (Pint n = 0; n < {count}; n++) {{
            {element};
            ppolymarker(&(Ppoint_list){{1, &(Ppoint){{.5, .5}}}});
        }}
        square(0, 0, 1, RED), pclose_struct();
        {before_posting};
        /* The rasteriser's own buffers are not counted. */
        popen_struct(2), square(0, 0, 1, RED), pclose_struct();
        ppost_struct(1, 2, 0), pupd_ws(1, PFLAG_PERFORM), pxfinish(1), punpost_struct(1, 2);
        double before = held();
        ppost_struct(1, 1, 0), pupd_ws(1, PFLAG_PERFORM), pxfinish(1);
        printf("%.0f bytes each\n", (held() - before) / {count});
        CHECK(held() - before < {count} * {bytes_each}.);
        pclose_ws(1);"#
    ))
    .env("PHIGS_THREADS", "1")
    .run()
}

#[test]
fn names_that_accumulate_are_shared_and_all_still_count() {
    let filtering = |name| {
        let filter = format!(
            "Pint names[40]; for (int n = 0; n < 40; n++) names[n] = n ? 2 * n * n + 1 : {name};
            pset_invis_filter(1, &(Pfilter){{{{40, names}}, {{0, NULL}}}})"
        );
        let run = holding(5000, "padd_names_set(&(Pint_list){1, &(Pint){2 * n}})", 5000, &filter);
        run.picture("out.png").at(0.2, 0.2)
    };
    assert_eq!([filtering(4321), filtering(4320)], [RED, BLACK]);
}

#[test]
fn half_spaces_that_accumulate_are_shared_and_all_still_clip() {
    // The first are tangents of a circle, and the others close in from the right.
    let normals = ["cosf(n), sinf(n)", "-1, 0"];
    for (normal, distance) in normals.into_iter().zip([".3", ".3 + (n - 1000) * (n - 1000) * 1e-4"])
    {
        let half_space = format!(
            "Pvec in = {{{normal}}}; Pfloat away = {distance};
            Phalf_space half = {{{{.5 - away * in.delta_x, .5 - away * in.delta_y}}, in}};
            pset_model_clip_vol(2, &(Phalf_space_list){{1, &half}})"
        );
        let picture = holding(2000, &half_space, 5000, "").picture("out.png");
        assert_eq!([picture.at(0.77, 0.5), picture.at(0.83, 0.5)], [RED, BLACK]);
    }
}

#[test]
fn attributes_that_differ_for_every_primitive_hold_a_fixed_amount_each() {
    for (element, bytes) in [
        ("pset_marker_size(1 + n * 1e-3)", 3000),
        (
            "pset_linewidth(1 + n * 1e-3), ppolyline(&(Ppoint_list){2, (Ppoint[]){{0, 0}, {.1, .1}}})",
            5000,
        ),
        (r#"pset_char_ht(.01 + n * 1e-5), ptext(&(Ppoint){.1, .1}, "H")"#, 6000),
        ("pset_marker_colr(&(Pgcolr){PMODEL_RGB, {.colr_rep.rgb = {n / 4e3, 0, 1}}})", 1000),
    ] {
        holding(4000, element, bytes, "");
    }
}

#[test]
fn drawing_a_small_structure_adds_less_than_a_kilobyte() {
    program(&format!(
        r#"{COUNTS}
        enum {{ PARTS = 10000 }};
        popen_phigs(NULL, 0), popen_ws(1, "out.png", PNG);
        for (int n = 1; n <= PARTS; n++) {{
            popen_struct(n);
            for (int face = 0; face < 6; face++) square(face * .001, 0, .002, RED + face / 2);
            pclose_struct(), popen_struct(0);
            pset_local_tran((Pmatrix){{{{1, 0, n % 100 * .01}}, {{0, 1, n / 100 * .01}}, {{0, 0, 1}}}}, PTYPE_REPLACE);
            pexec_struct(n), pclose_struct();
        }}
        ppost_struct(1, 1, 0), pupd_ws(1, PFLAG_PERFORM), pxfinish(1);
        double before = held();
        ppost_struct(1, 0, 0), pupd_ws(1, PFLAG_PERFORM), pxfinish(1);
        printf("%.0f bytes each\n", (held() - before) / PARTS);
        CHECK(held() - before < PARTS * 1000.);"#
    ))
    .env("PHIGS_THREADS", "1")
    .run();
}

#[test]
fn writers_that_take_turns_or_reopen_an_archive_read_only_what_is_new() {
    for reopening in ["", "pclose_ar_file(own), popen_ar_file(own, \"events\");"] {
        program(&format!(
            r#"{COUNTS}
            enum {{ EVENTS = 100, BYTES = 40000 }};
            static char bytes[BYTES];
            popen_phigs(NULL, 0), popen_ar_file(1, "events"), popen_ar_file(2, "events");
            double before = bytes_read();
            for (Pint n = 1, own = 1; n <= EVENTS; n++, own = 3 - own) {{
                popen_struct(n), pappl_data(&(Pdata){{BYTES, bytes}}), plabel(n), pclose_struct();
                {reopening} par_structs(own, &(Pint_list){{1, &n}});
                pdel_struct(n);
            }}
            CHECK(bytes_read() - before < 3. * EVENTS * BYTES);
            Pint error, count;
            pret_all_structs(1);
            pinq_struct_ids(0, 0, &error, &(Pint_list){{0, NULL}}, &count);
            CHECK_INT(count, EVENTS);"#
        ))
        .run();
    }
}

/// Baking frees the geometry that the pipe has gathered, and copies every translucent fragment.
#[test]
fn translucent_output_is_baked_less_and_less_often() {
    program(&format!(
        r#"{COUNTS}
        static Ppoint out_of_sight[1000];
        for (int n = 0; n < 1000; n++) out_of_sight[n].x = 2 + n;
        popen_phigs(NULL, 0), popen_ws(1, "out.png", PNG), pxopen_pipe(1);
        pset_alpha_channel(.5);
        int bakings = 0;
        for (int n = 0; n < 4000; n++) {{
            double before = held();
            ppolyline(&(Ppoint_list){{1000, out_of_sight}});
            bakings += held() < before - 1e6;
        }}
        printf("%d bakings\n", bakings);
        CHECK(bakings >= 2 && bakings <= 6);"#
    ))
    .run();
}
