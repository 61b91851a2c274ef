/* A lit mesh, coloured by its heights, whose tiles can be picked. docs/tutorial.md explains it. */
#include <math.h>
#include <phigs.h>
#include <stdio.h>

enum { WS = 1, VIEW = 1, SCENE = 1, SURFACE = 2, GROUND = 0, TILES = 6, N = 17, BANDS = 10 };

static Prgb scale[BANDS] = {
    {0.25f, 0.18f, 0.52f}, {0.22f, 0.30f, 0.65f}, {0.17f, 0.44f, 0.72f}, {0.13f, 0.57f, 0.72f},
    {0.16f, 0.67f, 0.64f}, {0.30f, 0.75f, 0.53f}, {0.50f, 0.81f, 0.42f}, {0.71f, 0.86f, 0.37f},
    {0.88f, 0.90f, 0.42f}, {0.99f, 0.96f, 0.66f},
};

static void set_up_view(void)
{
    Pview_rep3 rep = {
        .clip_limit = {0, 1, 0, 1, 0, 1},
        .xy_clip = PIND_CLIP,
        .back_clip = PIND_CLIP,
        .front_clip = PIND_CLIP,
    };
    Pxcamera camera;
    Pint error;
    pset_colr_rep(WS, 0, &(Pcolr_rep){.rgb = {0.07f, 0.08f, 0.11f}});
    pset_hlhsr_mode(WS, 1);
    pxcamera_look_at(&(Ppoint3){5, -10, 11}, &(Ppoint3){0, 0, -0.2f}, &(Pvec3){0, 0, 1}, 0.55f,
                     &error, &camera);
    pxeval_camera_matrices(&camera, PTYPE_PERSPECT, &rep.clip_limit, &error, rep.ori_matrix,
                           rep.map_matrix);
    pset_view_rep3(WS, VIEW, &rep);
}

static Pgcolr rgb(float red, float green, float blue)
{
    return (Pgcolr){PCOLR_RGB, {.colr_rep.rgb = {red, green, blue}}};
}

static void set_up_lights(void)
{
    Plight_source_rep sky = {.type = PLIGHT_SOURCE_AMB}, sun = {.type = PLIGHT_SOURCE_DIR};
    sky.data.amb.colr = rgb(0.35f, 0.35f, 0.38f);
    sun.data.dir.colr = rgb(0.8f, 0.78f, 0.72f);
    sun.data.dir.dir = (Pvec3){0.5f, 0.6f, -0.9f};
    pset_light_source_rep(WS, 1, &sky);
    pset_light_source_rep(WS, 2, &sun);
}

static float height(float x, float y)
{
    return 1.7f * expf(-powf(x + 1, 2) - powf(y - 1, 2) / 2)
           + expf(-2 * powf(x - 1.5f, 2) - 2 * powf(y - 1, 2))
           - 0.7f * expf(-powf(x - 0.5f, 2) - powf(y + 1.3f, 2)) + 0.12f * sinf(2 * x + y);
}

/* A unit square of the surface, as a mesh of N by N vertices. */
static void add_tile(float left, float near)
{
    const float step = 0.01f;
    Ppoint3 points[N * N];
    Pvec3 normals[N * N];
    Pfloat values[N * N];
    for (int i = 0; i < N * N; i++) {
        float x = left + (float)(i % N) / (N - 1), y = near + (float)(i / N) / (N - 1);
        values[i] = height(x, y);
        points[i] = (Ppoint3){x, y, values[i]};
        normals[i] = (Pvec3){height(x - step, y) - height(x + step, y),
                             height(x, y - step) - height(x, y + step), 2 * step};
    }
    Pvertex3_array vertices = {
        .dims = {N, N},
        .vertex_points = points,
        .vertex_norms = normals,
        .num_data_per_vertex = 1,
        .vertex_data = values,
    };
    pquad_mesh3_data(PCOLR_RGB, NULL, NULL, &vertices);
}

static void build_surface(void)
{
    popen_struct(SURFACE);
    padd_names_set(&(Pint_list){1, &(Pint){GROUND}});
    for (int row = 0; row < TILES; row++) {
        for (int column = 0; column < TILES; column++) {
            Pint tile = 1 + TILES * row + column;
            pset_pick_id(tile);
            padd_names_set(&(Pint_list){1, &tile});
            add_tile(column - TILES / 2.f, row - TILES / 2.f);
            premove_names_set(&(Pint_list){1, &tile});
        }
    }
    pclose_struct();
}

static void build_scene(void)
{
    popen_struct(SCENE);
    pset_view_ind(VIEW);
    pset_hlhsr_id(1);
    pset_int_style(PSTYLE_SOLID);

    Prefl_prop gloss = {.type = PREFL_PROPS_SIMPLE_REFL};
    gloss.data.simple_refl = (Psimple_refl){
        .amb_coeff = 1,
        .diff_coeff = 1,
        .spec_coeff = 0.25f,
        .spec_exp = 30,
        .spec_colr = rgb(1, 1, 1),
    };
    pset_light_source_st(&(Pint_list){2, (Pint[]){1, 2}}, &(Pint_list){0, NULL});
    pset_refl_model(PREFL_MODEL_AMB_DIFF_SPEC_REFL);
    pset_refl_props(&gloss);
    pset_int_shad_method(PINT_SHAD_METHOD_DATA_NORM);

    Psource_select source = PSOURCE_SELECT_VERT_DATA;
    Pdata_map_rep map = {.method = PDATA_MAP_METHOD_SINGLE_UNIFORM, .selectors = {1, &source}};
    map.data.single_uniform = (Psingle_uniform){
        .ind = 1,
        .lower_limit = -0.8f,
        .upper_limit = 1.7f,
        .colr_type = PCOLR_RGB,
        .colr_values = {BANDS, {.colr_reps.rgb = scale}},
    };
    pset_data_map_method(&map);

    pexec_struct(SURFACE);
    pclose_struct();
}

int main(void)
{
    popen_phigs(PDEF_ERR_FILE, PDEF_MEM_SIZE);
    popen_ws(WS, NULL, PWS_TYPE_X_WINDOW);
    set_up_view();
    set_up_lights();
    build_surface();
    build_scene();
    ppost_struct(WS, SCENE, 0);

    pset_pick_filter(WS, 1, &(Pfilter){.incl_set = {1, &(Pint){GROUND}}});
    for (;;) {
        Ppick_path_elem steps[2];
        Ppick_path path = {0, steps};
        Pin_status status;
        preq_pick(WS, 1, 2, &status, &path);
        if (status != PIN_STATUS_OK)
            break;
        Pint tile = steps[path.depth - 1].pick_id;
        printf("tile %d\n", tile);
        pset_highl_filter(WS, &(Pfilter){.incl_set = {1, &tile}});
    }
    pclose_ws(WS);
    pclose_phigs();
    return 0;
}
