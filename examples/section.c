/* A ball bearing in its housing, cut in half by modelling clipping. One element caps the cut parts
 * and hatches them. The picture goes to section.png.
 */
#include <math.h>
#include <phigs.h>

enum { WS = 1, PNG = 5, PICTURE = 1, BALL, BALLS = 12, MOST = 24 };
enum { PAPER, INK, IRON, STEEL, BRASS };

/* Turns an outline about the x axis. Its points are x, a radius and a weight. Order 2 joins them by
 * lines, and order 3 makes an arc of each three. */
static void turn(int order, int count, const float outline[][3])
{
    static const float cosine[] = {1, 1, 0, -1, -1, -1, 0, 1};
    static float around[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4};
    Phomo_point4 points[9 * MOST];
    float along[MOST + 3];
    for (int n = 0; n < 9 * count; n++) {
        const float *at = outline[n / 9];
        float w = at[2] * (n % 9 % 2 ? sqrtf(0.5f) : 1), r = at[1] * w;
        points[n] = (Phomo_point4){at[0] * w, r * cosine[n % 9 % 8], r * cosine[(n % 9 + 6) % 8], w};
    }
    for (int n = 0; n < count + order; n++)
        along[n] = fminf(fmaxf((n - 1) / (order - 1), 0), (count - 1) / (order - 1));
    Psurf_geom_spline surface = {3, order, {12, around}, {count + order, along},
                                 {PB_SPLINE_RATIONAL, {9, count}, {.homo_point4 = points}}};
    pnon_uniform_b_spline_surf3(&surface, NULL);
}

#define TURN(order, ...) \
    turn(order, sizeof (float[][3]){__VA_ARGS__} / sizeof(float[3]), (const float[][3]){__VA_ARGS__})

/* A ring from radius `back` to radius `face`, with a groove in that for the balls. */
static void race(float back, float face)
{
    float ball = 0.14f, depth = face - 0.55f, half = sqrtf(ball * ball - depth * depth);
    TURN(2, {half, face, 1}, {.2f, face, 1}, {.2f, back, 1}, {-.2f, back, 1}, {-.2f, face, 1}, {-half, face, 1});
    TURN(3, {-half, face, 1}, {0, 0.55f + ball * ball / depth, fabsf(depth) / ball}, {half, face, 1});
}

static void draw_parts(void)
{
    /* By custom a shaft is not cut. */
    pset_int_colr_ind(STEEL);
    TURN(2, {-1.05f, 0, 1}, {-1.05f, .36f, 1}, {-1.01f, .4f, 1}, {-.2f, .4f, 1}, {-.2f, .32f, 1},
         {.6f, .32f, 1}, {.6f, .24f, 1}, {1.06f, .24f, 1}, {1.1f, .2f, 1}, {1.1f, 0, 1});

    pset_model_clip_vol3(1, &(Phalf_space_list3){1, &(Phalf_space3){{0, 0, 0}, {0, 0, -1}}});
    pset_model_clip_ind(PIND_CLIP);
    pxset_section_caps(PXSECTION_HATCHED, 7135, -1);
    race(0.32f, 0.46f);
    race(0.785f, 0.64f);
    pxset_section_caps(PXSECTION_HATCHED, 12045, -1);
    pset_int_colr_ind(IRON);
    TURN(2, {-.45f, .48f, 1}, {-.45f, 1.25f, 1}, {-.22f, 1.25f, 1}, {-.22f, 1.04f, 1}, {-.16f, .98f, 1},
         {.3f, .98f, 1}, {.36f, .92f, 1}, {.36f, .78f, 1}, {-.2f, .78f, 1}, {-.2f, .7f, 1},
         {-.28f, .7f, 1}, {-.28f, .48f, 1}, {-.45f, .48f, 1});
    pxset_section_caps(PXSECTION_HATCHED, 5045, -1);
    pset_int_colr_ind(BRASS);
    TURN(2, {.2f, .32f, 1}, {.2f, .42f, 1}, {.44f, .42f, 1}, {.48f, .38f, 1}, {.48f, .32f, 1}, {.2f, .32f, 1});

    pxset_section_caps(PXSECTION_SOLID, 0, -1);
    for (int n = 0; n < BALLS; n++) {
        Pmatrix3 place;
        Pint error;
        float angle = 2 * acosf(-1) * n / BALLS;
        ptranslate3(&(Pvec3){0, 0.55f * cosf(angle), 0.55f * sinf(angle)}, &error, place);
        pset_local_tran3(place, PTYPE_REPLACE);
        pexec_struct(BALL);
    }
}

static void set_tables(void)
{
    static const Prgb colours[] = {{1, 1, 1}, {.1, .1, .14}, {.42, .62, .82}, {.86, .87, .9}, {.95, .72, .3}};
    for (int n = PAPER; n <= BRASS; n++)
        pset_colr_rep(WS, n, &(Pcolr_rep){.rgb = colours[n]});

    Pgcolr grey = {PCOLR_RGB, .colr_value.colr_rep.rgb = {.5, .5, .5}};
    pset_light_source_rep(WS, 1, &(Plight_source_rep){PLIGHT_SOURCE_AMB, {.amb = {grey}}});
    pset_light_source_rep(WS, 2, &(Plight_source_rep){PLIGHT_SOURCE_DIR, {.dir = {grey, {-.3, -.45, -.85}}}});

    Pint error;
    Pview_rep3 view = {.clip_limit = {0, 1, 0, 1, 0, 1}, PIND_CLIP, PIND_CLIP, PIND_CLIP};
    Pview_map3 mapping = {{-1.35, 1.35, -1.3, 1.4}, view.clip_limit, PTYPE_PARAL, {0, .05, 9}, 0, -2, 2};
    peval_view_ori_matrix3(&(Ppoint3){0, 0, -.1}, &(Pvec3){.7, .35, 1}, &(Pvec3){0, 1, 0}, &error, view.ori_matrix);
    peval_view_map_matrix3(&mapping, &error, view.map_matrix);
    pset_view_rep3(WS, 1, &view);
    pset_hlhsr_mode(WS, 1);
}

int main(void)
{
    popen_phigs(NULL, 0);
    popen_ws(WS, "section.png", PNG);
    set_tables();

    float r = 0.14f, w = sqrtf(0.5f);
    popen_struct(BALL);
    pset_edge_flag(PEDGE_OFF);
    TURN(3, {-r, 0, 1}, {-r, r, w}, {0, r, 1}, {r, r, w}, {r, 0, 1});
    pclose_struct();

    popen_struct(PICTURE);
    pset_view_ind(1);
    pset_hlhsr_id(1);
    pset_int_style(PSTYLE_SOLID);
    pset_refl_model(PREFL_MODEL_AMB_DIFF_REFL);
    pset_int_shad_method(PINT_SHAD_METHOD_COLR);
    pset_light_source_st(&(Pint_list){2, (Pint[]){1, 2}}, &(Pint_list){0, NULL});
    draw_parts();
    pclose_struct();

    ppost_struct(WS, PICTURE, 0);
    pclose_ws(WS);
    pclose_phigs();
    return 0;
}
