/* One structure, seen through four views. docs/tutorial.md explains it. */
#include <phigs.h>

enum { WS = 1, HOUSE = 1, SHEET = 2, MOST_CORNERS = 6 };
enum { PAPER, INK, PLASTER, TILES, PAINT, GRASS, COLOURS };

static const char *const titles[] = {"Front", "Side", "Plan", "Perspective"};
static const Ppoint corners[] = {{0, 0.5f}, {0.5f, 0.5f}, {0, 0}, {0.5f, 0}};

static void set_view(int view, Pvec3 to_eye, Pvec3 up, Pproj_type projection)
{
    Ppoint at = corners[view - 1];
    Plimit3 viewport = {at.x, at.x + 0.5f, at.y, at.y + 0.5f, 0, 1};
    Pview_map3 mapping = {
        .win = {-7, 7, -7, 7},
        .proj_vp = viewport,
        .proj_type = projection,
        .proj_ref_point = {0, 0, 30},
        .view_plane = 0,
        .back_plane = -9,
        .front_plane = 9,
    };
    Pview_rep3 rep = {
        .clip_limit = viewport,
        .xy_clip = PIND_CLIP,
        .back_clip = PIND_CLIP,
        .front_clip = PIND_CLIP,
    };
    Pint error;
    peval_view_ori_matrix3(&(Ppoint3){0, 2, 0}, &to_eye, &up, &error, rep.ori_matrix);
    peval_view_map_matrix3(&mapping, &error, rep.map_matrix);
    pset_view_rep3(WS, view, &rep);
}

/* Fill area sets have edges, which fill areas do not. */
static void face(int count, Ppoint3 *points)
{
    pfill_area_set3(&(Ppoint_list_list3){1, &(Ppoint_list3){count, points}});
}

/* An outline, drawn out along z. */
static void prism(int colour, int count, const Ppoint *outline, float back, float front)
{
    Ppoint3 far[MOST_CORNERS], near[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        far[i] = (Ppoint3){outline[i].x, outline[i].y, back};
        near[i] = (Ppoint3){outline[i].x, outline[i].y, front};
    }
    pset_int_colr_ind(colour);
    face(count, far);
    face(count, near);
    for (int i = 0; i < count; i++) {
        int j = (i + 1) % count;
        face(4, (Ppoint3[]){far[i], far[j], near[j], near[i]});
    }
}

static void box(int colour, float left, float right, float low, float high, float back, float front)
{
    prism(colour, 4, (Ppoint[]){{left, low}, {right, low}, {right, high}, {left, high}}, back, front);
}

/* Modelling coordinates are metres, with y upwards. */
static void build_house(void)
{
    Ppoint gable[] = {{-2.5f, 0}, {2.5f, 0}, {2.5f, 3}, {0, 5}, {-2.5f, 3}};
    Ppoint roof[] = {{-3, 2.6f}, {0, 5}, {3, 2.6f}, {3, 2.9f}, {0, 5.3f}, {-3, 2.9f}};
    popen_struct(HOUSE);
    pset_int_style(PSTYLE_SOLID);
    pset_edge_flag(PEDGE_ON);
    pset_edgewidth(1.5f);
    box(GRASS, -4.5f, 4.5f, -0.3f, 0, -4.8f, 4.8f);
    prism(PLASTER, 5, gable, -3.2f, 3.2f);
    prism(TILES, 6, roof, -3.6f, 3.6f);
    box(PLASTER, 0.9f, 1.6f, 3.5f, 5.8f, -2, -1.2f);
    box(PAINT, -1.7f, -0.6f, 0, 2.2f, 3.2f, 3.3f);
    box(PAINT, 0.4f, 1.7f, 1, 2.2f, 3.2f, 3.3f);
    box(PAINT, 2.5f, 2.6f, 1, 2.2f, -2.2f, -0.6f);
    box(PAINT, 2.5f, 2.6f, 1, 2.2f, 0.6f, 2.2f);
    pclose_struct();
}

int main(void)
{
    Prgb colours[COLOURS] = {{0.97f, 0.96f, 0.93f}, {0.15f, 0.16f, 0.20f}, {0.98f, 0.88f, 0.66f},
                             {0.80f, 0.33f, 0.24f}, {0.25f, 0.50f, 0.72f}, {0.58f, 0.76f, 0.47f}};
    Pin_status status;
    Pint clicked_view;
    Ppoint clicked;

    popen_phigs(PDEF_ERR_FILE, PDEF_MEM_SIZE);
    popen_ws(WS, NULL, PWS_TYPE_X_WINDOW);
    for (int index = 0; index < COLOURS; index++)
        pset_colr_rep(WS, index, &(Pcolr_rep){.rgb = colours[index]});
    build_house();

    pset_hlhsr_mode(WS, 1);
    set_view(1, (Pvec3){0, 0, 1}, (Pvec3){0, 1, 0}, PTYPE_PARAL);
    set_view(2, (Pvec3){1, 0, 0}, (Pvec3){0, 1, 0}, PTYPE_PARAL);
    set_view(3, (Pvec3){0, 1, 0}, (Pvec3){0, 0, -1}, PTYPE_PARAL);
    set_view(4, (Pvec3){0.7f, 0.4f, 1}, (Pvec3){0, 1, 0}, PTYPE_PERSPECT);

    popen_struct(SHEET);
    pset_text_font(3);
    pset_char_ht(0.02f);
    for (int view = 1; view <= 4; view++) {
        Ppoint at = corners[view - 1];
        pset_view_ind(view);
        pset_hlhsr_id(1);
        pexec_struct(HOUSE);
        pset_view_ind(0);
        pset_hlhsr_id(0);
        ptext(&(Ppoint){at.x + 0.04f, at.y + 0.45f}, titles[view - 1]);
    }
    pclose_struct();

    ppost_struct(WS, SHEET, 0);
    preq_loc(WS, 1, &status, &clicked_view, &clicked);
    pclose_ws(WS);
    pclose_phigs();
    return 0;
}
