/* Sets an entry of each table and inquires it, and then what the type of workstation offers. */
#include "scene.h"

static Pint error;
static Pstore store;
static const Pgcolr teal = RGB(0, .5, .25);

#define GIVES(call, value, expected)                                                  \
    do {                                                                              \
        error = -1;                                                                   \
        call;                                                                         \
        CHECK_INT(error, 0);                                                          \
        CHECK_REAL(value, expected);                                                  \
    } while (0)

/* Entry 9 gives back `own` as it was set, and predefined entry 1 has this value in `member`. */
#define PLAIN(setter, inquiry, of_type, type, own, member, predefined, ...)           \
    do {                                                                              \
        type set = {__VA_ARGS__}, got;                                                \
        setter(WS, 9, &set);                                                          \
        GIVES(inquiry(WS, 9, PINQ_SET, &error, &got), got.own, set.own);              \
        CHECK_REAL(got.member, set.member);                                           \
        GIVES(of_type(PNG, 1, &error, &got), got.member, predefined);                 \
    } while (0)
#define STORED(setter, inquiry, of_type, type, own, member, predefined, ...)          \
    do {                                                                              \
        type set = {__VA_ARGS__}, *got;                                               \
        setter(WS, 9, &set);                                                          \
        GIVES(inquiry(WS, 9, PINQ_SET, store, &error, &got), got->own, set.own);      \
        CHECK_REAL(got->member, set.member);                                          \
        GIVES(of_type(PNG, 1, store, &error, &got), got->member, predefined);         \
    } while (0)
#define BLUE colr.colr_value.colr_rep.rgb.blue

static void entries(void)
{
    Pcolrv_list two = {2, {.colr_reps.rgb = (Prgb[]){{0, 0, 0}, {.1, .2, .3}}}};
    Psource_select_list data = LIST(Psource_select, PSOURCE_SELECT_VERT_DATA);
    PLAIN(pset_line_rep_plus, pinq_line_rep_plus, pinq_pred_line_rep_plus,
          Pline_bundle_plus, approx_crit.data.const_param_subd.count, type, 1, 2, 3, teal, 2, {2, {{7}}});
    PLAIN(pset_marker_rep_plus, pinq_marker_rep_plus, pinq_pred_marker_rep_plus,
          Pmarker_bundle_plus, BLUE, type, 3, 4, 2, teal);
    PLAIN(pset_text_rep_plus, pinq_text_rep_plus, pinq_pred_text_rep_plus,
          Ptext_bundle_plus, BLUE, char_expan, 1, 2, PPREC_STROKE, 1.5, .5, teal);
    PLAIN(pset_int_rep_plus, pinq_int_rep_plus, pinq_pred_int_rep_plus,
          Pint_bundle_plus, BLUE, shad_method, 1, PSTYLE_SOLID, 1, teal, 5);
    PLAIN(pset_edge_rep_plus, pinq_edge_rep_plus, pinq_pred_edge_rep_plus,
          Pedge_bundle_plus, BLUE, type, 1, PEDGE_ON, 2, 3, teal);
    PLAIN(pset_depth_cue_rep, pinq_depth_cue_rep, pinq_pred_depth_cue_rep,
          Pdepth_cue_rep, BLUE, scaling[0], 0, PDEPTH_CUE_ALLOWED, {.1, .9}, {.2, .8}, teal);
    PLAIN(pset_light_source_rep, pinq_light_source_rep, pinq_pred_light_source_rep,
          Plight_source_rep, data.dir.dir.delta_y, type, 1, 2, {.dir = {teal, {1, 2, 3}}});
    PLAIN(pset_light_source_rep, pinq_light_source_rep, pinq_pred_light_source_rep,
          Plight_source_rep, data.pos.c2, type, 1, 3, {.pos = {teal, {1, 2, 3}, 4, 5}});
    PLAIN(pset_light_source_rep, pinq_light_source_rep, pinq_pred_light_source_rep,
          Plight_source_rep, data.spot.spread_angle, type, 1, 4,
          {.spot = {teal, {1, 2, 3}, {4, 5, 6}, 7, 8, 9, .5}});
    STORED(pset_pat_rep_plus, pinq_pat_rep_plus, pinq_pred_pat_rep_plus,
           Ppat_rep_plus, colrs.colrs.colr_reps.rgb[1].green, colr_type, 0, PCOLR_RGB, {{1, 2}, two.colrs});
    STORED(pset_refl_rep, pinq_refl_rep, pinq_pred_refl_rep,
           Prefl_rep, refl_prop.data.simple_refl.diff_coeff, refl_model, 1, 4, {1, {{.1, .2, .3, teal, 9}}});
    STORED(pset_param_surf_rep, pinq_param_surf_rep, pinq_pred_param_surf_rep,
           Pparam_surf_rep, chars_data.data.isoparam.num_v_curves, approx_crit.type, 1,
           {2, {{3, 4}}}, {3, {{PPLACE_UNIFORM_BETWEEN_KNOTS, 5, 6}}});
    STORED(pset_data_map_rep, pinq_data_map_rep, pinq_pred_data_map_rep,
           Pdata_map_rep, data.single_uniform.colr_values.colrs.colr_reps.rgb[1].blue, method, 1,
           2, data, {.single_uniform = {1, 0, 5, PCOLR_RGB, two}});
    STORED(pset_data_map_rep, pinq_data_map_rep, pinq_pred_data_map_rep,
           Pdata_map_rep, data.bi_non_uniform.range_b.floats[1], selectors.num_selectors, 3,
           5, data, {.bi_non_uniform = {{1, 2}, LIST(Pfloat, 3), LIST(Pfloat, 4, 5), PCOLR_RGB, {1, &two}}});
    STORED(pset_colr_map_rep, pinq_colr_map_rep, pinq_pred_colr_map_rep,
           Pcolr_map_rep, data.pseudo.colrs.colrs.colr_reps.rgb[1].red, method, 1,
           2, {.pseudo = {PMODEL_RGB, LIST(Pfloat, 1, 2, 3), two}});
    STORED(pset_colr_map_rep, pinq_colr_map_rep, pinq_pred_colr_map_rep,
           Pcolr_map_rep, data.pseudo_n.colr_lists[2].floats[1], method, 1,
           3, {.pseudo_n = {PMODEL_RGB, {LIST(Pfloat, 1), LIST(Pfloat, 0), LIST(Pfloat, .2, .4)}}});
}

/* A list has this length and last member. */
#define ENDS(call, length, last)                                                      \
    GIVES(call, total, length);                                                       \
    CHECK_INT(list.ints[total - 1], last)

static void facilities(void)
{
    Pint_list list = {0, (Pint[20]){0}}, *models, *types;
    Pint total, number, most;
    Pcolr_map_st method, *state;
    Pdyn_ws_attrs_plus dynamics;
    Pws_st_tables_plus lengths;
    Pline_facs_plus *lines;
    Pint_facs_plus *interiors;

    ENDS(pinq_list_data_map_inds(WS, 20, 0, &error, &list, &total), 2, 9);
    ENDS(pinq_list_refl_inds(WS, 20, 0, &error, &list, &total), 5, 9);
    ENDS(pinq_list_param_surf_inds(WS, 20, 0, &error, &list, &total), 2, 9);
    ENDS(pinq_list_light_source_inds(WS, 20, 0, &error, &list, &total), 3, 9);
    ENDS(pinq_list_depth_cue_inds(WS, 20, 0, &error, &list, &total), 3, 9);
    ENDS(pinq_list_colr_map_inds(WS, 20, 0, &error, &list, &total), 2, 9);
    ENDS(pinq_direct_colr_model_facs(PNG, 20, 0, &error, &list, &total), 5, PMODEL_RGBA);
    ENDS(pinq_rend_colr_model_facs(PNG, 20, 0, &error, &list, &total), 4, PMODEL_HLS);
    ENDS(pinq_colr_map_facs(PNG, 20, 0, &error, &list, &total), 3, PCOLR_MAP_METHOD_PSEUDO_N);
    ENDS(pinq_data_map_facs(PNG, 20, 0, &error, &list, &total, &number), 5, PDATA_MAP_METHOD_BI_NON_UNIFORM);
    ENDS(pinq_param_surf_facs(PNG, 20, 0, &error, &list, &total, &number), 5, PPARAM_SURF_CHARS_LEVEL_WC);
    CHECK_INT(number, 1);
    ENDS(pinq_curve_facs(PNG, 20, 0, &error, &list, &total, &number), 11, PCURVE_APPROX_REL_DC);
    ENDS(pinq_trim_curve_facs(PNG, 20, 0, &error, &list, &total, &number), 11, PCURVE_APPROX_REL_DC);
    ENDS(pinq_b_spline_surf_facs(PNG, 20, 0, &error, &list, &total, &number), 11, PSURF_APPROX_REL_DC);
    CHECK_INT(number, 32);
    ENDS(pinq_light_source_facs(PNG, 20, 0, &error, &list, &total, &most, &number), 4, PLIGHT_SOURCE_SPOT);
    GIVES(pinq_ws_st_table_length_plus(PNG, &error, &lengths), lengths.light_source_rep, most);
    GIVES(pinq_depth_cue_facs(PNG, &error, &number), number, 2);
    GIVES(pinq_dyns_ws_plus(PNG, &error, &dynamics), dynamics.colr_map, PDYN_IMM);
    GIVES(pinq_refl_facs(PNG, store, &error, &models, &types, &number), models->num_ints + types->ints[0], 5);
    GIVES(pinq_line_facs_plus(PNG, store, &error, &lines), lines->shad_methods.ints[1], PLINE_SHAD_METHOD_COLR);
    GIVES(pinq_int_facs_plus(PNG, store, &error, &interiors), interiors->shad_methods.num_ints, 5);
    GIVES(pinq_colr_map_method_facs(PNG, 1, &error, &method), method.data.num_true_colrs, 1 << 24);
    GIVES(pinq_colr_map_st(WS, 1, store, &error, &state), state->data.num_true_colrs, 1 << 24);
}

int main(void)
{
    begin("a.png");
    pcreate_store(&error, &store);
    entries();
    facilities();
    pdel_store(&error, &store);
    end();
    pclose_phigs();
    return 0;
}
