//! Splines as a program sees them drawn.

use super::{assert_painted, c};
use crate::support::{BLACK, BLUE, GREEN};

/// A ball of radius 0.4 in the middle of the picture, with its poles at the top and the bottom.
const BALL: &str = "
float x[] = {1, 1, 0, -1, -1, -1, 0, 1, 1}, y[] = {0, 1, 1, 1, 0, -1, -1, -1, 0};
Phomo_point4 net[45];
for (int i = 0; i < 45; i++) {
    int u = i % 9, v = i / 9;
    float w = pow(sqrt(.5), u % 2 + v % 2), out = .4 * y[v];
    net[i] = (Phomo_point4){w * (.5 + out * x[u]), w * (.5 - .4 * x[v]), w * (.5 - out * y[u]), w};
}
Psurf_geom_spline ball = {3, 3, LIST(Pfloat, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4),
    LIST(Pfloat, 0, 0, 0, 1, 1, 2, 2, 2), {PB_SPLINE_RATIONAL, {9, 5}, {.homo_point4 = net}}};
";

#[test]
fn a_lit_ball_is_round_whole_and_shaded_by_its_true_normals() {
    let run = c(&format!(
        r#"{BALL}
        begin("a.png");
        pset_light_source_rep(WS, 2, &(Plight_source_rep){{2, {{.dir = {{RGB(.75, .75, .75), {{0, -.6, -.8}}}}}}}});
        pset_light_source_rep(WS, 1, &(Plight_source_rep){{1, {{.amb = {{RGB(.25, .25, .25)}}}}}});
        pset_light_source_st(INTS(1, 2), NO_INTS);
        pset_refl_model(PREFL_MODEL_AMB_DIFF_REFL);
        pset_int_shad_method(PINT_SHAD_METHOD_DATA_NORM);
        pset_facet_cull_mode(PFACET_CULL_BACKFACING);
        pnon_uniform_b_spline_surf3(&ball, NULL);
        end();"#
    ))
    .run();
    let picture = run.picture("a.png");
    assert_painted(&picture, |x, y| {
        let [x, y] = [x, y].map(|at| (at - 0.5) / 0.4);
        let z = (1.0 - x * x - y * y).sqrt();
        (z > 0.3).then_some([0.25 + 0.75 * (0.6 * y + 0.8 * z).max(0.0); 3])
    });
    let radius = |[x, y]: [u32; 2]| (x as f32 - 511.5).hypot(y as f32 - 511.5);
    assert!(picture.pixels_of(BLACK).all(|pixel| radius(pixel) > 409.6 - 0.5), "a crack or a dent");
    let covered = (1024 * 1024 - picture.count(BLACK)) as f32;
    assert!((covered / (std::f32::consts::PI * 409.6 * 409.6) - 1.0).abs() < 2e-3);
}

#[test]
fn curves_on_a_surface_have_the_polyline_colour_and_are_not_hidden_by_it() {
    let run = c(&format!(
        r#"{BALL}
        begin("a.png");
        pset_int_colr_ind(4);
        pset_line_colr_ind(3);
        pset_param_surf_rep(WS, 2, &(Pparam_surf_rep){{{{1}}, {{4, {{.level_mc = {{{{0}}, {{0, 1, 0}}, LIST(Pfloat, .7)}}}}}}}});
        pset_param_surf_ind(2);
        pset_indiv_asf(PASPECT_PARAM_SURF_CHARS, PASF_BUNDLED);
        pnon_uniform_b_spline_surf3(&ball, NULL);
        end();"#
    ))
    .run();
    let picture = run.picture("a.png");
    assert_eq!(picture.at(0.5, 0.5), BLUE);
    assert!(picture.pixels_of(GREEN).all(|[_, y]| y == 716));
    let width = 2.0 * 1024.0 * (0.4f32 * 0.4 - 0.2 * 0.2).sqrt();
    assert!(picture.count(GREEN) as f32 > 0.99 * width, "{} of {width}", picture.count(GREEN));
}

#[test]
fn colour_and_data_splines_have_their_own_orders_and_knots() {
    let run = c(r#"
        Pfloat_list linear = LIST(Pfloat, 0, 0, 1, 1), quadratic = LIST(Pfloat, 0, 0, 0, 1, 1, 1);
        Psurf_geom_spline flat = {2, 2, linear, linear,
            {1, {2, 2}, {(Ppoint3[]){{0, 0, .5}, {1, 0, .5}, {0, 1, .5}, {1, 1, .5}}}}};
        Prgb net[] = {{0, 0, 0}, {0, .5, 0}, {1, 1, 0}, {0, 0, 1}, {0, .5, 1}, {1, 1, 1}};
        Psurf_colr_spline colour = {3, 2, quadratic, linear, PCOLR_RGB, {1, {3, 2}, {{net}}}};
        Psurf_data_spline data[] = {{2, 2, linear, linear, {1, {2, 2}, 1, (Pfloat[4]){0}}},
            {2, 2, linear, LIST(Pfloat, 0, 0, .25, 1, 1), {1, {2, 3}, 1, (Pfloat[]){0, 0, 1, 1, 0, 0}}}};
        Pdata_map_rep map = {2, LIST(Psource_select, PSOURCE_SELECT_VERT_DATA),
            {.single_uniform = {2, 0, 1, 0, {2, {(Pint[]){2, 4}}}}}};
        for (int mapped = 0; mapped < 2; mapped++) {
            begin(mapped ? "data.png" : "colour.png");
            pset_int_shad_method(PINT_SHAD_METHOD_DATA);
            if (mapped) pset_data_map_method(&map);
            pnon_uniform_b_spline_surf3_data(&flat, NULL, &colour, &(Psurf_data_spline_list){2, data});
            end();
        }
        begin("curve.png");
        pset_linewidth(3);
        pset_line_shad_method(PLINE_SHAD_METHOD_COLR);
        pnon_uniform_b_spline_curve3_colr(
            &(Pcurve_geom_spline){2, linear, 0, 1, {1, 2, {(Ppoint3[]){{0, .525, 0}, {1, .525, 0}}}}},
            &(Pcurve_colr_spline){3, quadratic, PCOLR_RGB, {1, 3, {{net}}}});
        end();"#)
    .run();
    assert_painted(&run.picture("colour.png"), |x, y| Some([x * x, x, y]));
    assert_painted(&run.picture("data.png"), |_, y| {
        let is_clear = (y - 0.125).abs() > 0.002 && (y - 0.625).abs() > 0.002;
        is_clear.then_some(if (0.125..0.625).contains(&y) { [0., 0., 1.] } else { [1., 0., 0.] })
    });
    let on_line = |y: f64| (y - 0.525).abs() < 0.01;
    assert_painted(&run.picture("curve.png"), |x, y| on_line(y).then_some([x * x, x, 0.0]));
}

/// A funnel stands in the trimmed hole of a plate, and ends in a cone whose circle is turned. All
/// three are divided differently, and nothing but them is in view.
#[test]
fn surfaces_that_share_a_boundary_have_no_pinholes() {
    let run = c(r#"
        float x[] = {1, 1, 0, -1, -1, -1, 0, 1, 1}, y[] = {0, 1, 1, 1, 0, -1, -1, -1, 0};
        Pfloat_list round = LIST(Pfloat, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4), line = LIST(Pfloat, 0, 0, 1, 1);
        float radii[] = {.45, .3, 0}, heights[] = {0, -.2, -.3};
        for (int view = 0; view < 3; view++) {
            begin((char[]){'a' + view, '.', 'p', 'n', 'g', 0});
            Pmatrix3 place; Pint error;
            pbuild_tran_matrix3(&(Ppoint3){0, 0, 0}, &(Pvec3){.5, .5, .5}, .15 * view, .1 * view, view, &(Pvec3){1, 1, 1}, &error, place);
            pset_local_tran3(place, PTYPE_REPLACE);
            Phomo_point3 hole[9];
            for (int u = 0; u < 9; u++) {
                float w = pow(sqrt(.5), u % 2);
                hole[u] = (Phomo_point3){w * (.5 + .225 * x[u]), w * (.5 + .225 * y[u]), w};
            }
            Ptrim_curve curves[] = {{{1}, PVIS_OFF, 3, round, 0, 4, {PB_SPLINE_RATIONAL, 9, {.homo_point3 = hole}}},
                {{1}, PVIS_OFF, 2, LIST(Pfloat, 0, 0, 1, 2, 3, 4, 4), 0, 4, {PB_SPLINE_NON_RATIONAL, 5, {.point = (Ppoint[]){{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}}}}};
            Psurf_geom_spline plate = {2, 2, line, line, {PB_SPLINE_NON_RATIONAL, {2, 2}, {.point3 = (Ppoint3[]){{-1, -1, 0}, {1, -1, 0}, {-1, 1, 0}, {1, 1, 0}}}}};
            pnon_uniform_b_spline_surf3(&plate, &(Ptrim_curve_loop_list){2, (Ptrim_curve_loop[]){{1, curves}, {1, curves + 1}}});
            for (int part = 0; part < 2; part++) {
                Phomo_point4 net[18];
                for (int i = 0; i < 18; i++) {
                    int u = i % 9, v = part + i / 9;
                    float w = pow(sqrt(.5), u % 2), c = radii[v] * cos(.3 * part), s = radii[v] * sin(.3 * part);
                    net[i] = (Phomo_point4){w * (c * x[u] - s * y[u]), w * (s * x[u] + c * y[u]), w * heights[v], w};
                }
                pnon_uniform_b_spline_surf3(&(Psurf_geom_spline){3, 2, round, line, {PB_SPLINE_RATIONAL, {9, 2}, {.homo_point4 = net}}}, NULL);
            }
            end();
        }"#)
    .env("PHIGS_ANTIALIAS", "no")
    .run();
    assert_eq!(["a.png", "b.png", "c.png"].map(|name| run.picture(name).count(BLACK)), [0; 3]);
}
