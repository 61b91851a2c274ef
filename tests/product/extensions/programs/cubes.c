#include "scene.h"

int main(void)
{
    Pview_rep3 view = {.clip_limit = {0, 1, 0, 1, 0, 1}, PIND_CLIP, PIND_CLIP, PIND_CLIP};
    Prgb rgb, texels[21];
    Pvec3 toward;
    Pxcamera camera;
    Pint error, count;
    begin_scene();
    pxcreate_cube(2, 4);
    pxset_cube_sample(2, PXFACE_PZ, 4, 2, &(Prgb){8, 0, 0});
    pxinq_cube_sample(2, PXFACE_PX, 0, 2, &error, &rgb, &toward);
    CHECK_REAL(rgb.red, 8), CHECK_REAL(toward.delta_z, -sqrt(.5));
    pxload_cube_face(2, PXFACE_NZ, PXHAND_LEFT, "face.hdr");
    pxinq_cube_sample(2, PXFACE_NZ, 1, 2, &error, &rgb, &toward);
    CHECK(rgb.red == 1 && rgb.green == 2 && rgb.blue == 16);
    pxinq_cube_average(2, 1, PXFACE_PX, 0, 0, &error, &rgb);
    pxinq_cube_texture(2, PXFACE_PX, 0, 0, &error, &count, NULL);
    CHECK(error == 0 && count == 21);
    pxinq_cube_texture(2, PXFACE_PX, 0, 2147483647, &error, &count, texels);
    CHECK(error == 0 && rgb.red > 0), CHECK_REAL(texels[20].red, rgb.red);
    pxinq_cube_texture(2, PXFACE_PX, 0, count, &error, &count, NULL), CHECK_INT(error, -2);
    pxinq_cube_average(2, 8, PXFACE_PX, 0, 0, &error, &rgb), CHECK_INT(error, -613);
    pxdel_cube(2);
    CHECK_ERROR(-611, pxdel_cube(2));
    CHECK_ERROR(-612, pxcreate_cube(1, -2147483647 - 1));

    pxcreate_cube(1, 64);
    pxset_view_sky(1, 1, 1);
    pxload_cube_panorama(1, "sky.png");
    CHECK_ERROR(-2, pxload_cube_panorama(1, NULL));
    pset_view_ind(1), pset_refl_model(PREFL_MODEL_AMB_DIFF_SPEC_REFL);
    pxset_reflection(1, 1, 0), remake_gse();
    square(WHITE, 0, 0, -.25);
    pclose_struct();
    open_picture(2);
    pxset_view_sky(2, 1, 1);
    for (Pint ws_id = 1; ws_id <= 2; ws_id++) {
        Ppoint3 target = {ws_id - 1, 0, ws_id - 2};
        pxcamera_look_at(&(Ppoint3){0}, &target, &(Pvec3){0, 1, 0}, PXPI / 2, &error, &camera);
        pxeval_camera_matrices(&camera, PTYPE_PERSPECT, &view.clip_limit, &error, view.ori_matrix,
                               view.map_matrix);
        pset_view_rep3(ws_id, 1, &view);
    }
    pclose_ws(2);
    return end_scene();
}
