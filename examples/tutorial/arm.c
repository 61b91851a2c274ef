/* A robot's arm as a network of structures, moved by editing. docs/tutorial.md explains it. */
#include <phigs.h>

enum { WS = 1, VIEW = 1, JOINT = 1, FRAMES = 60 };
enum { SCENE = 1, UPPER_ARM, FOREARM, HAND, CUBE };
enum { SLATE = 2, AMBER, STEEL };

static Pint error;

static void set_up_workstation(void)
{
    Pview_rep3 rep = {
        .clip_limit = {0, 1, 0, 1, 0, 1},
        .xy_clip = PIND_CLIP,
        .back_clip = PIND_CLIP,
        .front_clip = PIND_CLIP,
    };
    Pxcamera camera;
    pset_colr_rep(WS, 0, &(Pcolr_rep){.rgb = {0.97f, 0.96f, 0.93f}});
    pset_colr_rep(WS, 1, &(Pcolr_rep){.rgb = {0.15f, 0.16f, 0.20f}});
    pset_colr_rep(WS, SLATE, &(Pcolr_rep){.rgb = {0.42f, 0.50f, 0.62f}});
    pset_colr_rep(WS, AMBER, &(Pcolr_rep){.rgb = {1, 0.62f, 0.15f}});
    pset_colr_rep(WS, STEEL, &(Pcolr_rep){.rgb = {0.80f, 0.84f, 0.89f}});
    pset_hlhsr_mode(WS, 1);
    pxcamera_look_at(&(Ppoint3){5.5f, 6, 11}, &(Ppoint3){0.7f, 2.1f, 0}, &(Pvec3){0, 1, 0}, 0.62f,
                     &error, &camera);
    pxeval_camera_matrices(&camera, PTYPE_PERSPECT, &rep.clip_limit, &error, rep.ori_matrix,
                           rep.map_matrix);
    pset_view_rep3(WS, VIEW, &rep);
}

/* A cube of side 1 about the origin, with no colour of its own. */
static void build_cube(void)
{
    const float u[] = {-0.5f, 0.5f, 0.5f, -0.5f}, v[] = {-0.5f, -0.5f, 0.5f, 0.5f};
    popen_struct(CUBE);
    for (int face = 0; face < 6; face++) {
        Ppoint3 corners[4];
        for (int i = 0; i < 4; i++) {
            float at[3];
            at[face / 2] = face % 2 - 0.5f;
            at[(face / 2 + 1) % 3] = u[i];
            at[(face / 2 + 2) % 3] = v[i];
            corners[i] = (Ppoint3){at[0], at[1], at[2]};
        }
        pfill_area_set3(&(Ppoint_list_list3){1, &(Ppoint_list3){4, corners}});
    }
    pclose_struct();
}

static void part(int colour, Pvec3 centre, Pvec3 sides)
{
    Pmatrix3 matrix;
    pbuild_tran_matrix3(&(Ppoint3){0, 0, 0}, &centre, 0, 0, 0, &sides, &error, matrix);
    pset_local_tran3(matrix, PTYPE_REPLACE);
    pset_int_colr_ind(colour);
    pexec_struct(CUBE);
}

static void limb(int structure, float height)
{
    Pmatrix3 matrix;
    ptranslate3(&(Pvec3){0, height, 0}, &error, matrix);
    pset_local_tran3(matrix, PTYPE_REPLACE);
    plabel(JOINT);
    protate_z(0, &error, matrix);
    pset_local_tran3(matrix, PTYPE_PRECONCAT);
    pexec_struct(structure);
}

static void bend(int structure, float angle)
{
    Pmatrix3 matrix;
    protate_z(angle, &error, matrix);
    popen_struct(structure);
    pset_elem_ptr(0);
    pset_elem_ptr_label(JOINT);
    poffset_elem_ptr(1);
    pset_local_tran3(matrix, PTYPE_PRECONCAT);
    pclose_struct();
}

int main(void)
{
    popen_phigs(PDEF_ERR_FILE, PDEF_MEM_SIZE);
    popen_ws(WS, NULL, PWS_TYPE_X_WINDOW);
    set_up_workstation();
    build_cube();

    popen_struct(SCENE);
    pset_view_ind(VIEW);
    pset_hlhsr_id(1);
    pset_int_style(PSTYLE_SOLID);
    pset_edge_flag(PEDGE_ON);
    pset_edgewidth(1.5f);
    part(SLATE, (Pvec3){0, -0.7f, 0}, (Pvec3){2.6f, 0.2f, 2.6f});
    part(STEEL, (Pvec3){0, -0.3f, 0}, (Pvec3){1.3f, 0.6f, 1.3f});
    limb(UPPER_ARM, 0);
    pclose_struct();

    popen_struct(UPPER_ARM);
    part(SLATE, (Pvec3){0, 0.1f, 0}, (Pvec3){0.8f, 0.8f, 0.9f});
    part(AMBER, (Pvec3){0, 1.4f, 0}, (Pvec3){0.55f, 2.8f, 0.6f});
    limb(FOREARM, 2.8f);
    pclose_struct();

    popen_struct(FOREARM);
    part(SLATE, (Pvec3){0, 0, 0}, (Pvec3){0.7f, 0.7f, 0.8f});
    part(AMBER, (Pvec3){0, 1, 0}, (Pvec3){0.42f, 2, 0.46f});
    limb(HAND, 2);
    pclose_struct();

    popen_struct(HAND);
    part(SLATE, (Pvec3){0, 0, 0}, (Pvec3){0.5f, 0.5f, 0.6f});
    part(STEEL, (Pvec3){0, 0.35f, 0}, (Pvec3){0.9f, 0.2f, 0.4f});
    part(STEEL, (Pvec3){-0.38f, 0.75f, 0}, (Pvec3){0.14f, 0.6f, 0.3f});
    part(STEEL, (Pvec3){0.38f, 0.75f, 0}, (Pvec3){0.14f, 0.6f, 0.3f});
    pclose_struct();

    pset_disp_upd_st(WS, PDEFER_WAIT, PMODE_NIVE);
    ppost_struct(WS, SCENE, 0);
    pset_edit_mode(PEDIT_REPLACE);
    for (int frame = 0; frame <= FRAMES; frame++) {
        float t = (float)frame / FRAMES;
        bend(SCENE, 0.6f - 0.9f * t);
        bend(UPPER_ARM, -0.9f - 0.5f * t);
        bend(FOREARM, 0.4f - 1.5f * t);
        pupd_ws(WS, PFLAG_PERFORM);
    }
    pclose_ws(WS);
    pclose_phigs();
    return 0;
}
