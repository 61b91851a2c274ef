//! Bundles, patterns, filters and facilities, set and read back in both bindings.

use super::c_program;
use crate::support::Program;

fn fortran(body: &str) {
    let start = "integer :: err, n, i(6), cells(3, 3), names(3), others(3)
        real :: r(3)
        call popph(0, 0)
        call popwk(1, 20, 5)";
    Program::fortran(&format!("{start}\n{body}")).catching_errors().run();
}

#[test]
fn bundles_from_fortran() {
    fortran(
        "call psplr(1, 9, 3, 0.25, 999)
        call pqplr(1, 9, pset, err, i(1), r(1), i(2))
        call check(all([err, i(1:2)] == [0, 3, 999]) .and. r(1) == 0.25, 'line')
        call pqplr(1, 9, preali, err, i(1), r(1), i(2))
        call check(all([err, i(1:2)] == [0, 3, 1]) .and. r(1) == 1, 'realized line')
        call pqplr(1, 8, pset, err, i(1), r(1), i(2))
        call check_int(err, 101, 'undefined line')
        call pqplr(1, 8, preali, err, i(1), r(1), i(2))
        call check(err == 0 .and. i(1) == 1, 'realized as bundle 1')
        call psplr(1, 0, 1, 1., 1)
        call check_error(100, 'index 0')
        call psplr(1, 9, 6, 1., 1)
        call check_error(104, 'linetype')
        call psplr(1, 9, 1, 1., -1)
        call check_error(113, 'colour')
        call psplr(2, 9, 1, 1., 1)
        call check_error(54, 'workstation')
        call pqepli(1, 8, err, n, i(1))
        call check(all([err, n, i(1)] == [0, 8, 9]), 'line indices')
        call pqepli(1, 9, err, n, i(1))
        call check_int(err, 2002, 'no such member')

        call pspmr(1, 10, 9, 1e9, 2)
        call pspmr(1, 10, 10, 1., 2)
        call check_error(105, 'marker type')
        call pqpmr(1, 10, preali, err, i(1), r(1), i(2))
        call check_reals(3, [real(i(1:2)), r(1)], [9., 2., 1024. / 9.], 'realized marker')
        call pqepmi(1, 8, err, n, i(1))
        call check(all([err, n, i(1)] == [0, 8, 10]), 'marker indices')

        call pstxr(1, 11, -73, pcharp, -200., 0.5, 3)
        call pstxr(1, 11, -74, pcharp, 1., 0., 3)
        call check_error(106, 'font')
        call pstxr(1, 11, 1, 3, 1., 0., 3)
        call check_error(2000, 'precision')
        call pqtxr(1, 11, preali, err, i(1), i(2), r(1), r(2), i(3))
        call check(all([err, i(1:3)] == [0, -73, pcharp, 3]) .and. all(r(1:2) == [100., .5]), 'text')
        call pqetxi(1, 8, err, n, i(1))
        call check(all([err, n, i(1)] == [0, 8, 11]), 'text indices')

        call psir(1, 12, phatch, 50, 4)
        call psir(1, 12, ppattr, 0, 4)
        call check_error(112, 'pattern index')
        call pqir(1, 12, pset, err, i(1), i(2), i(3))
        call pqir(1, 12, preali, err, i(4), i(5), i(6))
        call check(all(i == [phatch, 50, 4, phatch, 1, 4]), 'interior')
        call pqeii(1, 8, err, n, i(1))
        call check(all([err, n, i(1)] == [0, 8, 12]), 'interior indices')

        call psedr(1, huge(1), pon, -1, 3., 5)
        call psedr(1, 1, pon, 0, 3., 5)
        call check_error(107, 'edgetype')
        call pqedr(1, huge(1), pset, err, i(1), i(2), r(1), i(3))
        call check(all([err, i(1:3)] == [0, pon, -1, 5]) .and. r(1) == 3, 'edge')
        call pqeedi(1, 8, err, n, i(1))
        call check(all([err, n, i(1)] == [0, 8, huge(1)]), 'edge indices')",
    );
}

#[test]
fn patterns_and_filters_from_fortran() {
    fortran(
        "cells = reshape([1, 2, 3, 4, 5, 6, 7, 8, 999], [3, 3])
        call pspar(1, 8, 3, 3, 2, 2, 2, 2, cells)
        call pspar(1, 8, 3, 3, 1, 1, 0, 2, cells)
        call check_error(116, 'no columns')
        cells = -1
        call pqpar(1, 8, preali, 3, 3, err, i(1), i(2), cells)
        call check(all([err, i(1:2), cells] == [0, 2, 2, 5, 6, -1, 8, 1, -1, -1, -1, -1]), 'pattern')
        call pqpar(1, 8, pset, 3, 1, err, i(3), i(4), cells)
        call check(all([err, i(3:4)] == [2001, 2, 2]), 'no room')
        call pqepai(1, 8, err, n, i(1))
        call check(all([err, n, i(1)] == [0, 16, 8]), 'pattern indices')
        call pqppar(5, 1, 3, 3, err, i(1), i(2), cells)
        call check(all([err, i(1:2), cells(1:2, 1:2)] == [0, 2, 2, 1, 0, 0, 1]), 'chequers')
        call pqpaf(5, err, n)
        call check_int(n, 16, 'predefined patterns')

        call pshlft(1, 5, [7, -2, 7, 0, 2**30], 1, [4])
        call psivft(1, 0, names, 2, [9, 8])
        call psivft(1, -1, names, 0, names)
        call check_error(2004, 'negative size')
        call pqhlft(1, 3, 3, err, i(1), names, i(2), others)
        call check(all([err, i(1:2), names(1:2), others(1)] == [0, 2, 1, 0, 7, 4]), 'highlighting')
        call pqivft(1, 0, 2, err, i(1), names, i(2), others)
        call check(all([err, i(1:2), others(1:2)] == [0, 0, 2, 8, 9]), 'invisibility')
        call pqhlft(1, 1, 3, err, i(1), names, i(2), others)
        call check(err == 2001 .and. i(1) == 2, 'no room for names')",
    );
}

#[test]
fn facilities_and_predefined_bundles_from_fortran() {
    fortran(
        "call pqplf(5, 6, err, n, i(1), i(2), r(1), r(2), r(3), i(3))
        call check(all([err, n, i(1:3)] == [0, 7, -1, 0, 7]) .and. all(r == [1, 1, 128]), 'lines')
        call pqpmf(5, 9, err, n, i(1), i(2), r(1), r(2), r(3), i(3))
        call check(all([err, n, i(1:3)] == [0, 104, 9, 0, 7]) .and. all(r == [9, 2, 1024]), 'markers')
        call pqedf(5, 2, err, n, i(1), i(2), r(1), r(2), r(3), i(3))
        call check(all([err, n, i(1:3)] == [0, 7, 2, 0, 7]) .and. all(r == [1, 1, 128]), 'edges')
        call pqif(5, 4, 12, err, n, i(1), i(2), i(3), i(4))
        call check(all([err, n, i(1:4)] == [0, 5, phatch, 12, -6, 7]), 'interiors')
        call pqplf(-77, 0, err, n, i(1), i(2), r(1), r(2), r(3), i(3))
        call check_int(err, 52, 'no such type')
        call psplr(1, 2, 1, 5., 5)
        call pqpplr(5, 2, err, i(1), r(1), i(2))
        call check(all([err, i(1:2)] == [0, 2, 1]) .and. r(1) == 1, 'line 2')
        call pqpplr(5, 8, err, i(1), r(1), i(2))
        call check_int(err, 102, 'line 8')
        call pqppmr(5, 4, err, i(1), r(1), i(2))
        call check(all([err, i(1:2)] == [0, pomark, 1]), 'marker 4')
        call pqptxr(5, 2, err, i(1), i(2), r(1), r(2), i(3))
        call check(all([err, i(1:3)] == [0, 2, pstrkp, 1]) .and. all(r(1:2) == [1, 0]), 'text 2')
        call pqpir(5, 3, err, i(1), i(2), i(3))
        call check(all([err, i(1:3)] == [0, phatch, 3, 1]), 'interior 3')
        call pqpedr(5, 3, err, i(1), i(2), r(1), i(3))
        call check(all([err, i(1:3)] == [0, pon, 3, 1]), 'edge 3')",
    );
}

#[test]
fn bundles_from_c() {
    c_program(
        "Pint err, total, last;
        Pint_list list = {0, &last};
        Pline_bundle line;
        Pmarker_bundle marker;
        Ptext_bundle text;
        Pint_bundle interior;
        Pedge_bundle edge;
        begin_scene();
        pset_line_rep(WS, 9, &(Pline_bundle){3, 0.25, 999});
        pinq_line_rep(WS, 9, PINQ_SET, &err, &line);
        CHECK(!err && line.type == 3 && line.width == 0.25 && line.colr_ind == 999);
        pinq_line_rep(WS, 9, 2, &err, &line);
        CHECK_INT(err, 2202);
        pinq_line_rep(WS, 9, PINQ_SET, &err, NULL);
        CHECK_INT(err, -2);
        pinq_list_line_inds(WS, 1, 7, &err, &list, &total);
        CHECK(!err && total == 8 && last == 9);
        pinq_pred_line_rep(PNG, 4, &err, &line);
        CHECK(!err && line.type == 4 && line.colr_ind == 1);

        pset_marker_rep(WS, 10, &(Pmarker_bundle){PMARKER_HEXAGON, 2, 3});
        pinq_marker_rep(WS, 10, PINQ_REALIZED, &err, &marker);
        CHECK(!err && marker.type == 9 && marker.size == 2 && marker.colr_ind == 3);
        pinq_list_marker_inds(WS, 1, 7, &err, &list, &total);
        CHECK(!err && total == 8 && last == 10);
        pinq_pred_marker_rep(PNG, 2, &err, &marker);
        CHECK(!err && marker.type == 2);

        pset_text_rep(WS, 11, &(Ptext_bundle){PXFONT_COUR, PPREC_CHAR, 2, 0.5, 4});
        pinq_text_rep(WS, 11, PINQ_SET, &err, &text);
        CHECK(!err && text.font == -60 && text.prec == PPREC_CHAR && text.colr_ind == 4);
        CHECK(text.char_expan == 2 && text.char_space == 0.5);
        pinq_list_text_inds(WS, 1, 7, &err, &list, &total);
        CHECK(!err && total == 8 && last == 11);
        pinq_pred_text_rep(PNG, 2, &err, &text);
        CHECK(!err && text.font == 2 && text.prec == PPREC_STROKE);

        pset_int_rep(WS, 12, &(Pint_bundle){PSTYLE_PAT, 50, 5});
        pinq_int_rep(WS, 12, PINQ_REALIZED, &err, &interior);
        CHECK(!err && interior.style == PSTYLE_PAT && interior.style_ind == 1 && interior.colr_ind == 5);
        pinq_list_int_inds(WS, 1, 7, &err, &list, &total);
        CHECK(!err && total == 8 && last == 12);
        pinq_pred_int_rep(PNG, 2, &err, &interior);
        CHECK(!err && interior.style == PSTYLE_SOLID);

        pset_edge_rep(WS, 13, &(Pedge_bundle){PEDGE_ON, 4, 1000, 6});
        CHECK_ERROR(2202, pset_edge_rep(WS, 13, &(Pedge_bundle){2, 1, 1, 1}));
        pinq_edge_rep(WS, 13, PINQ_REALIZED, &err, &edge);
        CHECK(!err && edge.flag == PEDGE_ON && edge.type == 4 && edge.width == 128 && edge.colr_ind == 6);
        pinq_list_edge_inds(WS, 1, 7, &err, &list, &total);
        CHECK(!err && total == 8 && last == 13);
        pinq_pred_edge_rep(PNG, 1, &err, &edge);
        CHECK(!err && edge.flag == PEDGE_ON && edge.type == 1);",
    )
    .run();
}

#[test]
fn patterns_filters_and_facilities_from_c() {
    c_program(
        "Pint err, total, last;
        Pint_list list = {0, &last};
        Pstore store;
        Ppat_rep *pattern;
        Pfilter *filter;
        Pline_facs lines = {list};
        Pmarker_facs markers = {list};
        Pedge_facs edges = {list};
        Pint_facs interiors = {.hatch_styles = list};
        begin_scene();
        pcreate_store(&err, &store);
        pset_pat_rep(WS, 8, &(Ppat_rep){{3, 1}, (Pint[]){4, 5, 999}});
        CHECK_ERROR(113, pset_pat_rep(WS, 8, &(Ppat_rep){{1, 1}, (Pint[]){-1}}));
        pinq_pat_rep(WS, 8, PINQ_SET, store, &err, &pattern);
        CHECK(!err && pattern->dims.size_x == 3 && pattern->dims.size_y == 1 && pattern->colr_array[2] == 999);
        pinq_pred_pat_rep(PNG, 2, store, &err, &pattern);
        CHECK(!err && pattern->dims.size_x == 4 && pattern->colr_array[5] == 1);
        pinq_list_pat_inds(WS, 1, 15, &err, &list, &total);
        CHECK(!err && total == 16 && last == 16);
        pinq_pat_facs(PNG, &err, &total);
        CHECK(!err && total == 16);

        pset_highl_filter(WS, &(Pfilter){NAMES(3, 1), NAMES(2)});
        pset_invis_filter(WS, &(Pfilter){NAMES(6), {0, NULL}});
        pinq_highl_filter(WS, store, &err, &filter);
        CHECK(!err && filter->incl_set.num_ints == 2 && filter->incl_set.ints[1] == 3 && filter->excl_set.ints[0] == 2);
        pinq_invis_filter(WS, store, &err, &filter);
        CHECK(!err && filter->incl_set.ints[0] == 6 && filter->excl_set.num_ints == 0);

        pinq_line_facs(PNG, 1, 6, &err, &lines, &total);
        CHECK(!err && total == 7 && last == -2 && lines.max_width == 128 && lines.num_pred_inds == 7);
        pinq_marker_facs(PNG, 1, 8, &err, &markers, &total);
        CHECK(!err && total == 104 && last == 9 && markers.nom_size == 9 && markers.min_size == 2);
        pinq_edge_facs(PNG, 1, 2, &err, &edges, &total);
        CHECK(!err && total == 7 && last == 3 && edges.nom_width == 1 && edges.num_widths == 0);
        pinq_int_facs(PNG, 1, 6, &err, &interiors, &total);
        CHECK(!err && total == 12 && last == -1 && interiors.int_styles[4] == PSTYLE_EMPTY);
        pdel_store(&err, &store);",
    )
    .run();
}

#[test]
fn generalized_primitives_and_elements_are_listed() {
    fortran(
        "call pqegdp(5, 1, err, i(1), i(2))
        call pqegd3(5, 4, err, i(3), i(4))
        call pqegse(5, 2, err, i(5), i(6))
        call check(all([err, i] == [0, 4, -101, 4, -104, 14, -102]), 'lists')
        call pqgdp(5, -101, err, n, i)
        call check(all([err, n, i(1:4)] == [0, 4, pplatt, ppmatt, pinatt, pedatt]), 'attributes')
        call pqgdp3(5, 1, err, n, i)
        call check_int(err, 64, 'no such primitive')",
    );
    c_program(
        "Pint err, total, last;
        Pint_list list = {0, &last};
        Pattrs attributes[5];
        begin_scene();
        pinq_list_avail_gdp(PNG, 1, 0, &err, &list, &total);
        CHECK(!err && total == 4 && last == -101);
        pinq_list_avail_gdp3(PNG, 1, 3, &err, &list, &total);
        CHECK(!err && total == 4 && last == -104);
        pinq_list_avail_gse(PNG, 1, 1, &err, &list, &total);
        CHECK(!err && total == 14 && last == -102);
        pinq_gdp3(PNG, -101, &err, &total, attributes);
        CHECK(!err && total == 4 && attributes[0] == PATTR_LINE && attributes[3] == PATTR_EDGE);
        pinq_gdp(PNG, 1, &err, &total, attributes);
        CHECK_INT(err, 64);",
    )
    .run();
}
