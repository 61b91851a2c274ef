#include "scene.h"

static Pint total;

static void count_call(Pint number)
{
    total += number;
    if (number == 30) predraw_all_structs(1, PFLAG_ALWAYS); /* This calls no function again. */
}

static void slope(Pfloat x0, Pfloat y0, Pfloat x1, Pfloat y1)
{
    ppolyline(&(Ppoint_list){2, (Ppoint[]){{x0, y0}, {x1, y1}}});
}

int main(void)
{
    Pint name = 7, error, count, cells[] = {MAGENTA, MAGENTA, MAGENTA, MAGENTA, MAGENTA, MAGENTA};
    Pint_list names = {1, &name};
    Pgse_id_dep second;
    begin_scene();
    pset_highl_filter(1, &(Pfilter){names, {0}});
    pxset_antialiasing_mode(1, PANTIALIASING_MODE_ON);
    pxset_antialiasing_id(PANTIALIASING_ID_OFF), remake_gse();

    pxset_transparency(.75), remake_gse(), square(WHITE, .1, .9, .5);
    pset_alpha_channel(.75), remake_gse(), square(WHITE, .3, .9, .5);
    pgse(PGSE_ID_TRANSPARENCY, &(Pgse_data){.gse_r2.transparency_coeff = 0});
    pxset_highlight_colr(&(Pgcolr){PCOLR_RGB, {.colr_rep.rgb = {0, 1, 1}}}), remake_gse();
    square(RED, .5, .9, .5);
    padd_names_set(&names), square(RED, .7, .9, .5);
    pxset_highlight_colr(&(Pgcolr){PCOLR_INDIRECT, {BLUE}}), remake_gse(), square(RED, .9, .9, .5);
    premove_names_set(&names);

    square(RED, .1, .7, .5), square(RED, .3, .7, .5);
    pxset_zb_shift(600), square(GREEN, .1, .7, .49);
    pxset_zb_shift(700), remake_gse(), square(GREEN, .3, .7, .49);
    pxset_zb_shift(0);
    square(RED, .55, .7, .5), square(RED, .85, .7, .5);
    pset_edge_flag(PEDGE_ON), pset_edge_colr_ind(YELLOW), pset_edgewidth(5);
    square(GREEN, .5, .7, .49);
    pxset_zb_edge_shift(700), remake_gse(), square(GREEN, .8, .7, .49);
    pset_edge_flag(PEDGE_OFF);

    pxset_cell_array_align(PCELL_ARRAY_HOR_RIGHT, PCELL_ARRAY_VER_BOTTOM);
    CHECK_INT(current(PELEM_GSE)->gse.data.gse_r7.cell_array_align, 3 << 2 | 1);
    remake_gse();
    pcell_array(&(Prect){{.25, .5}, {.5, .6}}, &(Ppat_rep){{3, 2}, cells});

    slope(.1, .3, .4, .37);
    pxset_antialiasing_id(PANTIALIASING_ID_ON), slope(.6, .3, .9, .37);
    pxset_antialiasing_id(PANTIALIASING_ID_MARKER), slope(.1, .1, .4, .17);

    pxno_operation(8), remake_gse();
    CHECK_INT(current(PELEM_GSE)->gse.id, PGSE_ID_NO_OPERATION);
    pxset_user_function_call(5), remake_gse();
    pxset_user_function_call(30), pxset_user_function_call(400);
    pxset_user_function(5, count_call), pxset_user_function(30, count_call);
    pxset_user_function(400, count_call), pxset_user_function(400, NULL);
    CHECK_ERROR(-2, pgse(PGSE_ID_ZB_SHIFT, NULL));
    pclose_struct();
    predraw_all_structs(1, PFLAG_ALWAYS);
    CHECK_INT(total, 35);

    pinq_gse_facs(1, 1, &error, &(Pgse_id_dep_list){0, &second}, &count);
    CHECK(error == 0 && count == 14 && second.id == PGSE_ID_TRANSPARENCY);
    return end_scene();
}
