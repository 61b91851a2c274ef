/* Table entries come back as they were set, and the facilities come in the parts asked for. */
#include "check.h"

#define ROUND_TRIP(name, type, ...)                                 \
    do {                                                            \
        static type given = __VA_ARGS__, got;                       \
        pset_##name(1, 20, &given);                                 \
        pinq_##name(1, 20, PINQ_SET, &err, &got);                   \
        CHECK(err == 0 && memcmp(&given, &got, sizeof got) == 0);   \
        pinq_pred_##name(TYPE, 1, &err, &got), CHECK_INT(err, 0);   \
    } while (0)
#define TYPE phigs_ws_type_x_tool
#define PINK {PMODEL_RGB, {.general = {1, .5, .5}}}

static Pint err, total, ints[4][12];

static void entries(void)
{
    Pstore store;
    Pint method;
    Ppat_rep_plus *pattern;
    Pcolr_map_data *mapping;
    Pint_bundle_plus interior;
    Pint_list list = {0, ints[0]};

    ROUND_TRIP(line_rep_plus, Pline_bundle_plus, {PLINE_DOT, 2, PINK, PSD_COLOUR, 2, 7});
    ROUND_TRIP(marker_rep_plus, Pmarker_bundle_plus, {PMARKER_CROSS, 12, {PINDIRECT, {3}}});
    ROUND_TRIP(text_rep_plus, Ptext_bundle_plus, {1, PPREC_CHAR, 2, .5, PINK});
    ROUND_TRIP(edge_rep_plus, Pedge_bundle_plus, {PEDGE_ON, PLINE_DASH, 3, PINK});
    ROUND_TRIP(int_rep_plus, Pint_bundle_plus, {PSTYLE_SOLID, 2, PINK, 4, PSD_NORMAL, {.1, .2, .3, PINK, 4},
        PSTYLE_HATCH, 3, {PINDIRECT, {5}}, 2, PSD_DOT_PRODUCT, {.5, .6, .7, {PINDIRECT, {1}}, 8}, 3, {.25, .5}});
    ROUND_TRIP(dcue_rep, Pdcue_bundle, {PALLOWED, {.25, .75}, {.5, 1}, PINK});
    ROUND_TRIP(light_src_rep, Plight_src_bundle, {PLIGHT_DIRECTIONAL, {.directional = {PINK, {1, 2, 3}}}});
    ROUND_TRIP(light_src_rep, Plight_src_bundle, {PLIGHT_POSITIONAL, {.positional = {PINK, {1, 2, 3}, {4, 5}}}});
    ROUND_TRIP(light_src_rep, Plight_src_bundle, {PLIGHT_SPOT, {.spot = {PINK, {1, 2, 3}, {4, 5, 6}, 7, {8, 9}, 1}}});
    pinq_list_light_src_inds(1, 12, 0, &err, &list, &total), CHECK(total == 3 && ints[0][2] == 20);
    pinq_list_dcue_inds(1, 12, 0, &err, &list, &total), CHECK(total == 3 && ints[0][0] == 0);

    /* A bundle that is refused for its back leaves its front as it was. */
    pinq_int_rep_plus(1, 20, PINQ_SET, &err, &interior);
    interior.style = PSTYLE_EMPTY, interior.back_refl_eqn = 9;
    CHECK_ERROR(124, pset_int_rep_plus(1, 20, &interior));
    pinq_int_rep_plus(1, 20, PINQ_SET, &err, &interior), CHECK_INT(interior.style, PSTYLE_SOLID);
    pset_int_rep(1, 21, &(Pint_bundle){PSTYLE_HATCH, 1, 2});
    pinq_int_rep_plus(1, 21, PINQ_SET, &err, &interior), CHECK(err == 0 && interior.colr.val.ind == 2);
    pinq_pred_int_rep_plus(TYPE, 4, &err, &interior);
    CHECK(interior.style == PSTYLE_SOLID && interior.back_style == PSTYLE_HOLLOW);

    pcreate_store(&err, &store);
    pset_pat_rep_plus(1, 9, &(Ppat_rep_plus){{2, 1}, PMODEL_RGB, (Pcoval[]){{.direct.rgb = {1}}, {.direct.rgb = {0, .5}}}});
    pinq_pat_rep_plus(1, 9, PINQ_SET, store, &err, &pattern);
    CHECK(pattern->type == PMODEL_RGB && pattern->colr_array[1].direct.rgb.green == .5);
    pinq_pred_pat_rep_plus(TYPE, 1, store, &err, &pattern), CHECK(err == 0 && pattern->type == PINDIRECT);

    pinq_pred_colr_map_rep(TYPE, 0, store, &err, &method, &mapping), CHECK(err == 0 && method == PCOLR_MAP_TRUE);
    Pfloat_list three = {3, (Pfloat[]){.25, .25, .5}};
    pset_colr_map_rep(1, 3, PCOLR_MAP_PSEUDO, &(Pcolr_map_data){{PMODEL_RGB, three, {2, (Pcolr_rep[]){{{0}}, {{0, 0, 1}}}}}});
    pinq_colr_map_rep(1, 3, PINQ_SET, store, &err, &method, &mapping);
    CHECK(method == 2 && mapping->meth_r2.weights.floats[2] == .5 && mapping->meth_r2.colrs.colr_reps[1].rgb.blue == 1);
    pset_colr_map_rep(1, 0, PCOLR_MAP_PSEUDO_N, &(Pcolr_map_data){.meth_r3 = {PMODEL_RGB, {3, (Pfloat_list[]){three, three, three}}}});
    pinq_colr_map_rep(1, 0, PINQ_SET, store, &err, &method, &mapping);
    CHECK(method == 3 && mapping->meth_r3.colr_lists.lists[2].floats[2] == .5);
    pinq_list_colr_map_inds(1, 12, 0, &err, &list, &total), CHECK(total == 2 && ints[0][0] == 0 && ints[0][1] == 3);
}

static void leniency(void)
{
    Pcolr_rep colour = {{1.5, -1, .5}};
    Pview_rep3 view = {{{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}, {{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}};
    pset_colr_rep(1, 9, &colour), pinq_colr_rep(1, 9, PINQ_SET, &err, &colour);
    CHECK(colour.rgb.red == 1 && colour.rgb.green == 0 && colour.rgb.blue == .5);
    CHECK_ERROR(0, pset_view_rep3(1, 1, &view));
    view.xy_clip = PIND_CLIP;
    CHECK_ERROR(153, pset_view_rep3(1, 1, &view));
    CHECK_ERROR(0, pset_hlhsr_mode(1, PHIGS_HLHSR_MODE_PAINTERS));
    CHECK_ERROR(111, pset_hlhsr_mode(1, 5));
}

static void facilities(void)
{
    Pint totals[4];
    Pint_style styles[5];
    Pint_list list = {0, ints[0]};
    Pline_facs_plus lines = {{0, ints[0]}, .shads = {0, ints[1]}};
    Pint_facs_plus areas = {0, styles, {0, ints[0]}, 0, {0, ints[1]}, {0, ints[2]}};
    Pcurvsurf_facs splines = {0, 0, {0, ints[0]}, {0, ints[1]}, {0, ints[2]}, {0, ints[3]}};
    Plight_src_facs lights = {list};
    Pcolr_map_facs mappings = {list};
    Pcolr_map_st state;
    Pws_tables_plus lengths;
    Pdyns_ws_attrs_plus dynamics;

    pinq_line_facs_plus(TYPE, 2, 1, 12, 0, &err, totals, totals + 1, &lines);
    CHECK(err == 0 && lines.types.num_ints == 2 && ints[0][0] == 2 && totals[1] == 2 && lines.nom_width == 1);
    pinq_int_facs_plus(TYPE, 5, 1, 0, 0, 12, 0, 12, 2, &err, &areas, totals, totals + 1, totals + 2, totals + 3);
    CHECK(err == 0 && areas.num_int_styles == 4 && totals[0] == 5 && areas.hatch_styles.num_ints == 0);
    CHECK(areas.refl_eqns.num_ints == 4 && areas.shad_meths.num_ints == 2 && ints[2][1] == PSD_NORMAL);
    pinq_curv_surf_facs(TYPE, 12, 0, 1, 7, 0, 0, 12, 0, &err, &splines, totals, totals + 1, totals + 2, totals + 3);
    CHECK(err == 0 && totals[2] == 8 && ints[1][0] == PSURF_PLANAR_DEVIATION_DC && splines.psc_types.num_ints == 5);
    CHECK(splines.max_bsp_order >= 6 && splines.max_tc_order >= 6);
    pinq_light_src_facs(TYPE, 12, 0, &err, &lights, &total), CHECK(total == 4 && lights.num_pred_inds == 2 && lights.max >= 8);
    pinq_colr_map_facs(TYPE, 12, 0, &err, &mappings, &total), CHECK(total == 3 && mappings.num_pred_inds == 1);
    pinq_direct_colr_model_facs(TYPE, 12, 0, &err, &total, &list), CHECK(total == 4 && ints[0][3] == PMODEL_HLS);
    pinq_rendering_colr_model_facs(TYPE, 1, 4, &err, &list, &total), CHECK_INT(err, 2200);
    pinq_dcue_facs(TYPE, &err, &total), CHECK_INT(total, 2);
    pinq_colr_map_st(1, PCOLR_MAP_TRUE, &err, &state), CHECK_INT(state.int_data, 1 << 24);
    pinq_colr_map_method_facs(TYPE, 4, &err, &state), CHECK_INT(err, 126);
    pinq_ws_st_table_plus(TYPE, &err, &lengths), CHECK(lengths.colr_reps == 65536 && lengths.colr_map_rep == 4096);
    pinq_dyns_ws_attrs_plus(TYPE, &err, &dynamics), CHECK(err == 0 && dynamics.colr_map_rep == PDYN_IMM);
}

int main(void)
{
    popen_phigs(PDEF_ERR_FILE, PDEF_MEM_SIZE);
    popen_ws(1, NULL, TYPE);
    entries(), leniency(), facilities();
    return 0;
}
