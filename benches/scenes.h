/* Seeded scenes and the camera, shared by the benchmark drivers.
 *
 * Every scene fits the unit ball, so nothing is clipped. The scale multiplies
 * the number of primitives. A driver defines the emit_ functions below.
 */
#ifndef SCENES_H
#define SCENES_H

#include "geometry.h"

static void emit_open(int structure);
static void emit_close(void);
static void emit_primitive(Kind kind, int colour, int n, const Vec *points);
static void emit_text(int colour, Vec origin, const char *text);
/* `local` may be NULL until the open structure has had one. */
static void emit_execute(int structure, const Mat *local);
/* A closed grid of side x side cells, two triangles each, lit per vertex. */
static void emit_mesh(int colour, int side, Vec (*point)(int i, int j, int side));

/* A square of side x side cells in the plane z = 0. */
static void emit_cells(int side, const int *colours);
/* The torus as a bicubic surface with side x side control points. */
static void emit_spline(int colour, int side, Vec (*point)(int i, int j, int side));
/* Executes a structure that takes its colour from here, under a name that is not filtered out. */
static void emit_instance(int structure, const Mat *local, int colour, int name);

/* ---- Camera ---- */

/* Circles the z axis, so every frame differs but costs about the same. */
static Mat view_orientation(int frame) { return placement(0.3f + 0.05f * frame, -0.9f, (Vec){0, 0, 0}); }

/* Perspective from z = 4 into the unit cube of NPC, where larger z is nearer. */
static Mat view_mapping = {
    {{0.48f, 0, 0, 0}, {0, 0.48f, 0, 0}, {-0.125f, -0.125f, 0.235f, -0.25f}, {0.5f, 0.5f, 0.5f, 1}}};

/* ---- Scenes ---- */

/* A helix of 50 points from near the origin. */
static void track(void)
{
    Vec p[50] = {random_in_ball(0.05f)};
    float heading = uniform(0, TAU), bend = uniform(-0.06f, 0.06f);
    float rise = uniform(-1, 1), step = uniform(0.006f, 0.019f), run = step * sqrtf(1 - rise * rise);
    for (int i = 1; i < 50; i++, heading += bend)
        p[i] = (Vec){p[i - 1].x + run * cosf(heading), p[i - 1].y + run * sinf(heading), p[i - 1].z + step * rise};
    emit_primitive(POLYLINE, random_colour(), 50, p);
}

/* Event display: 20k tracks. */
static void tracks(double scale)
{
    emit_open(ROOT);
    for (int t = scaled(20000, scale); t--;)
        track();
    emit_close();
}

/* A box as 6 quads in 3 colours, or as 12 edges in 4 polylines. */
static void box(Kind kind, int colour, Vec half)
{
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {4, 0, 1, 5}, {2, 6, 7, 3}, {3, 1, 0, 2}, {5, 7, 6, 4}};
    static const int wires[4][4] = {{0, 1, 5, 4}, {1, 3, 7, 5}, {3, 2, 6, 7}, {2, 0, 4, 6}};
    int solid = kind == FILL_AREA;
    for (int f = 0; f < (solid ? 6 : 4); f++) {
        Vec p[4];
        for (int i = 0; i < 4; i++) {
            int c = solid ? faces[f][i] : wires[f][i];
            p[i] = (Vec){c & 1 ? half.x : -half.x, c & 2 ? half.y : -half.y, c & 4 ? half.z : -half.z};
        }
        emit_primitive(kind, solid && colour != INHERITED ? colour + f / 2 : colour, 4, p);
    }
}

/* Hierarchy: the root places 20 wheels; each places 1000 boxes drawn from 4 leaves. */
static void detector(double scale)
{
    enum { LEAVES = 4, WHEELS = 20, LAYERS = 8, LEAF = ROOT + 1, WHEEL = LEAF + LEAVES };
    int cells = scaled(1000, scale);
    for (int k = 0; k < LEAVES; k++) {
        emit_open(LEAF + k);
        box(k & 1 ? FILL_AREA : POLYLINE, 1 + 4 * k, (Vec){0.016f, 0.008f, 0.012f + 0.002f * k});
        emit_close();
    }
    for (int w = 0; w < WHEELS; w++) {
        emit_open(WHEEL + w);
        for (int c = 0; c < cells; c++) {
            float angle = TAU * c / cells, r = 0.4f + 0.05f * (c % LAYERS);
            Mat local = placement(angle, 0, (Vec){r * cosf(angle), r * sinf(angle), 0});
            emit_execute(LEAF + below(LEAVES), &local);
        }
        emit_close();
    }
    emit_open(ROOT);
    for (int w = 0; w < WHEELS; w++) {
        Mat local = placement(0, 0, (Vec){0, 0, 0.06f * (w - (WHEELS - 1) / 2.0f)});
        emit_execute(WHEEL + w, &local);
    }
    emit_close();
}

/* The structure EVENT, for the detector: 300 tracks and 500 towers, each a structure, 2,000 hits and 30 labels. */
static inline void event(double scale)
{
    int track_count = scaled(300, scale), count = track_count + scaled(500, scale);
    for (int k = 0; k < count; k++) {
        emit_open(EVENT + 1 + k);
        if (k < track_count)
            track();
        else
            box(FILL_AREA, 1 + k % 13, (Vec){uniform(0.005f, 0.05f), 0.01f, 0.01f});
        emit_close();
    }
    emit_open(EVENT);
    for (int k = scaled(2000, scale); k--;) {
        Vec at = random_in_ball(0.95f);
        emit_primitive(POLYMARKER, random_colour(), 1, &at);
    }
    for (int k = scaled(30, scale); k--;) {
        char text[16];
        snprintf(text, sizeof text, "%.1f GeV", uniform(1, 200));
        Vec origin = random_in_ball(0.8f);
        emit_text(random_colour(), origin, text);
    }
    for (int k = 0; k < count; k++) {
        float angle = uniform(0, TAU), z = uniform(-0.4f, 0.4f);
        Mat local = placement(angle, 0, (Vec){0.85f * cosf(angle), 0.85f * sinf(angle), z});
        emit_execute(EVENT + 1 + k, k < track_count ? NULL : &local);
    }
    emit_close();
}

static float ripple_phase;

/* Node (i, j) of a rippled torus; both indices wrap. */
static Vec torus(int i, int j, int side)
{
    float u = TAU * (i % side) / side, v = TAU * (j % side) / side;
    float tube = 0.3f + 0.03f * sinf(7 * u + ripple_phase) * cosf(5 * v), r = 0.65f + tube * cosf(v);
    return (Vec){r * cosf(u), r * sinf(u), tube * sinf(v)};
}

/* Finite-element surface: 250k separate quads, coloured by a noisy field. */
static void facets(double scale)
{
    int side = scaled(500, sqrt(scale));
    ripple_phase = uniform(0, TAU);
    emit_open(ROOT);
    for (int i = 0; i < side; i++)
        for (int j = 0; j < side; j++) {
            Vec p[4] = {torus(i, j, side), torus(i + 1, j, side), torus(i + 1, j + 1, side), torus(i, j + 1, side)};
            float field = 7.5f + 6 * sinf(5 * p[0].x) * cosf(4 * p[0].y + 6 * p[0].z) + uniform(-1, 1);
            emit_primitive(FILL_AREA, 1 + (int)field, 4, p);
        }
    emit_close();
}

/* 500k dots in clusters of 1000. */
static void hits(double scale)
{
    emit_open(ROOT);
    for (int c = scaled(500, scale); c--;) {
        Vec p[MAX_POINTS];
        Mat centre = placement(0, 0, random_in_ball(0.85f));
        for (int i = 0; i < MAX_POINTS; i++)
            p[i] = transform(&centre, random_in_ball(0.15f));
        emit_primitive(POLYMARKER, random_colour(), MAX_POINTS, p);
    }
    emit_close();
}

/* 20k markers, each a primitive. */
static void marks(double scale)
{
    emit_open(ROOT);
    for (int k = scaled(20000, scale); k--;) {
        Vec at = random_in_ball(0.95f);
        emit_primitive(POLYMARKER, random_colour(), 1, &at);
    }
    emit_close();
}

/* Fill rate: 200 large intersecting hexagons in no depth order. */
static void panels(double scale)
{
    emit_open(ROOT);
    for (int k = scaled(200, scale); k--;) {
        float spin = uniform(0, TAU), tilt = uniform(-0.5f, 0.5f), r = uniform(0.45f, 0.65f);
        Mat local = placement(spin, tilt, random_in_ball(0.35f));
        Vec p[6];
        for (int i = 0; i < 6; i++)
            p[i] = transform(&local, (Vec){r * cosf(TAU * i / 6), r * sinf(TAU * i / 6), 0});
        emit_primitive(FILL_AREA, random_colour(), 6, p);
    }
    emit_close();
}

/* 5k strings of 10 characters in stroke precision. */
static void labels(double scale)
{
    emit_open(ROOT);
    for (int k = scaled(5000, scale); k--;) {
        char text[16];
        snprintf(text, sizeof text, "Node %05d", below(100000));
        Vec origin = random_in_ball(0.8f);
        emit_text(random_colour(), origin, text);
    }
    emit_close();
}

/* 1M Gouraud-shaded triangles under an ambient and a directional light. */
static void lit(double scale)
{
    ripple_phase = uniform(0, TAU);
    emit_open(ROOT);
    emit_mesh(1, scaled(707, sqrt(scale)), torus);
    emit_close();
}

/* One solid box in a wire box, whatever the scale. */
static void startup(double scale)
{
    (void)scale;
    emit_open(ROOT);
    box(FILL_AREA, 1, (Vec){0.3f, 0.3f, 0.3f});
    box(POLYLINE, 8, (Vec){0.5f, 0.5f, 0.5f});
    emit_close();
}

/* 100k small L-shaped plates, in no order. */
static void plates(double scale)
{
    static const Vec shape[6] = {{0, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {-1, -1, 0}, {1, -1, 0}, {1, 0, 0}};
    emit_open(ROOT);
    for (int k = scaled(100000, scale); k--;) {
        float spin = uniform(0, TAU), tilt = uniform(-1, 1);
        Mat local = placement(spin, tilt, random_in_ball(0.95f));
        Vec p[6];
        for (int i = 0; i < 6; i++)
            p[i] = transform(&local, (Vec){0.008f * shape[i].x, 0.008f * shape[i].y, 0});
        emit_primitive(FILL_AREA, random_colour(), 6, p);
    }
    emit_close();
}

/* 100k structures of one box each, executed once. */
static void parts(double scale)
{
    int count = scaled(100000, scale);
    for (int k = 0; k < count; k++) {
        emit_open(ROOT + 1 + k);
        box(k & 1 ? FILL_AREA : POLYLINE, 1 + k % 13, (Vec){0.004f, 0.003f, uniform(0.002f, 0.006f)});
        emit_close();
    }
    emit_open(ROOT);
    for (int k = 0; k < count; k++) {
        float spin = uniform(0, TAU);
        Mat local = placement(spin, 0, random_in_ball(0.95f));
        emit_execute(ROOT + 1 + k, &local);
    }
    emit_close();
}

/* 20k instances of one box, each with a colour and a name of its own. */
static void instances(double scale)
{
    emit_open(ROOT + 1);
    box(FILL_AREA, INHERITED, (Vec){0.016f, 0.008f, 0.012f});
    emit_close();
    emit_open(ROOT);
    for (int k = scaled(20000, scale); k--;) {
        float spin = uniform(0, TAU);
        Mat local = placement(spin, 0, random_in_ball(0.95f));
        emit_instance(ROOT + 1, &local, random_colour(), k);
    }
    emit_close();
}

/* One cell array of 1M cells. */
static void cells(double scale)
{
    int side = scaled(1000, sqrt(scale)), *colours = malloc(sizeof *colours * side * side);
    for (int k = 0; k < side * side; k++)
        colours[k] = 1 + (k / side / 40 + k % side / 25) % COLOURS;
    emit_open(ROOT);
    emit_cells(side, colours);
    emit_close();
    free(colours);
}

/* The lit torus with 5k quadrilaterals. */
static void coarse(double scale) { lit(scale / 100); }

/* The lit torus as a spline surface with 2,500 control points. */
static void spline(double scale)
{
    emit_open(ROOT);
    emit_spline(1, scaled(50, sqrt(scale)), torus);
    emit_close();
}

#endif
