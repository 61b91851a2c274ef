/* The benchmark cases as PHIGS elements, and the workstation that shows them. */
#ifndef STAGE_H
#define STAGE_H

#include "binding.h"
#include "cases.h"

enum { WKID = 1, VIEW = 1, TOP = 0, SKY = 1, SHOWN = -1, HIDDEN = -2, WINDOW = 0, PNG = 5 };
enum { RGB = 1, AMBIENT = 1, DIRECTIONAL = 2, POSITIONAL = 3 };

static int current_colour[3]; /* per Kind, in the open structure; 0 if not yet set */
static int storing, lights_on;

/* A piped scene is kept here and sent again each frame, so that computing it is not timed. */
typedef struct { enum { PRIMITIVE, EXECUTE, MESH } what; int kind, colour, n; void *data; } Sent;
static Sent *sent;
static size_t sent_count;

static void send(const Sent *element);

static void keep_or_send(Sent element, size_t size)
{
    if (storing) {
        send(&element);
        return;
    }
    if (!(sent_count & (sent_count - 1)))
        sent = realloc(sent, (2 * sent_count + 1) * sizeof *sent);
    element.data = memcpy(malloc(size), element.data, size);
    sent[sent_count++] = element;
}

static void emit_open(int structure)
{
    storing = !(chosen.piped && structure == ROOT);
    memset(current_colour, 0, sizeof current_colour);
    if (storing)
        open_structure(structure);
}

static void emit_close(void)
{
    if (storing)
        close_structure();
}

static void emit_primitive(Kind kind, int colour, int n, const Vec *points)
{
    keep_or_send((Sent){PRIMITIVE, kind, colour, n, (void *)points}, n * sizeof *points);
}

static void emit_execute(int structure, const Mat *local)
{
    if (local)
        keep_or_send((Sent){EXECUTE, 0, 0, structure, (void *)local}, sizeof *local);
    else
        execute(structure);
}

/* Gives the next primitive a state that no other has. */
static void vary(Kind kind)
{
    static int count;
    float share = fmod(++count * 0.6180339887, 1), inward[2] = {cosf(TAU * share), sinf(TAU * share)};
    if (chosen.varied == NAMES) pads_(I(1), &count);
    if (chosen.varied == VOLUMES)
        psmcv3_(I(2), I(1), (float[]){-2 * inward[0], -2 * inward[1], 0, inward[0], inward[1], 0}), psmcli_(I(1));
    if (chosen.varied == WIDTHS) pslwsc_(R(1 + 2 * share));
    if (chosen.varied == SIZES) psmksc_(R(0.5f + 2 * share));
    if (chosen.varied == HEIGHTS) pschh_(R(TEXT_HEIGHT * (0.5f + share)));
    if (chosen.varied == HUES) {
        Pgcolr colour = {RGB, {.colr_rep.rgb = {share, 1 - share, 0.5f}}};
        (kind == POLYLINE ? pset_line_colr : kind == POLYMARKER ? pset_marker_colr : pset_int_colr)(&colour);
    }
}

static void emit_instance(int structure, const Mat *local, int colour, int name)
{
    pads_(I(1), &name);
    set_colour(FILL_AREA, colour);
    emit_execute(structure, local);
    pres_(I(1), &name);
}

static void emit_text(int colour, Vec origin, const char *text)
{
    float dx[2] = {1, 0}, dy[2] = {0, 1}, dz[2] = {0, 0};
    pstxci_(&colour);
    vary(FILL_AREA);
    ptx3_(&origin.x, &origin.y, &origin.z, dx, dy, dz, (char *)text, strlen(text));
}

static void emit_cells(int side, const int *colours)
{
    float x[3] = {-0.7f, 0.7f, -0.7f}, y[3] = {-0.7f, -0.7f, 0.7f}, z[3] = {0};
    pca3_(x, y, z, &side, &side, I(1), I(1), &side, &side, (int *)colours);
}

typedef struct { int length; char text[8 * 80]; } Record;

/* A data record of n reals, the last three an RGB colour. */
static Record colour_record(int n, float *reals)
{
    Record record;
    int error;
    pprec_(I(2), (int[]){RGB, 3}, &n, reals, I(0), I(0), "", I(8), &error, &record.length, record.text, 0, 80);
    if (error)
        fail("cannot pack a data record");
    return record;
}

static void light_surface(int colour)
{
    Record surface = colour_record(7, (float[]){0.2f, 0.8f, 0.5f, 30, 1, 1, 1});
    psici_(&colour);
    psism_(I(chosen.per_pixel ? PINT_SHAD_METHOD_DATA_NORM : PINT_SHAD_METHOD_COLR));
    psrfm_(I(chosen.lamps ? PREFL_MODEL_AMB_DIFF_SPEC_REFL : PREFL_MODEL_AMB_DIFF_REFL));
    psrfp_(I(1), &surface.length, surface.text, 80);
    pslss_(I(2 + chosen.lamps), (int[]){1, 2, 3, 4, 5}, I(0), I(0));
    if (chosen.mirror)
        pxsrfl_(I(SKY), R(0.5f), R(0));
}

/* The coordinates and normals of row x row nodes, an array after another. */
static float *nodes(int row, int side, Vec (*point)(int, int, int))
{
    int n = row * row;
    float *a = malloc(6 * sizeof *a * n);
    for (int k = 0; k < n; k++) {
        int i = k / row, j = k % row;
        Vec p = point(i, j, side), up = normal(p, point(i + 1, j, side), point(i, j + 1, side));
        a[k] = p.x, a[n + k] = p.y, a[2 * n + k] = p.z;
        a[3 * n + k] = up.x, a[4 * n + k] = up.y, a[5 * n + k] = up.z;
    }
    lights_on = 1;
    return a;
}

static void emit_mesh(int colour, int side, Vec (*point)(int, int, int))
{
    int row = side + 1;
    float *a = nodes(row, side, point);
    keep_or_send((Sent){MESH, 0, colour, row, a}, 6 * sizeof *a * row * row);
    free(a);
}

static void emit_spline(int colour, int side, Vec (*point)(int, int, int))
{
    int row = side + 3, n = row * row, knot_count = row + 4;
    float *a = nodes(row, side, point), *knots = malloc(sizeof *knots * knot_count);
    for (int i = 0; i < knot_count; i++)
        knots[i] = i;
    light_surface(colour);
    pbss3_(I(4), I(4), &knot_count, &knot_count, knots, knots, I(PB_SPLINE_NON_RATIONAL), &row, &row, a, a + n,
           a + 2 * n, R(0), I(0), "", 80);
    free(a), free(knots);
}

static void send(const Sent *element)
{
    enum { NOTHING = 0, NORMALS = 2 };
    float *a = element->data;
    int row = element->n, n = row * row;
    if (element->what == EXECUTE) {
        set_local(element->data);
        execute(element->n);
    } else if (element->what == MESH) {
        light_surface(element->colour);
        pqm3d_(I(NOTHING), I(NOTHING), I(NORMALS), I(RGB), I(3), &row, &row, I(0), R(0), R(0), R(0), R(0), I(0), R(0),
               I(0), a, a + n, a + 2 * n, I(0), R(0), a + 3 * n, a + 4 * n, a + 5 * n, I(0), R(0));
    } else {
        if (element->colour != INHERITED && element->colour != current_colour[element->kind])
            set_colour(element->kind, current_colour[element->kind] = element->colour);
        if (chosen.varied)
            vary(element->kind);
        primitive(element->kind, chosen.edges, element->n, element->data);
    }
}

/* What the scene inherits. */
static void set_attributes(void)
{
    psvwi_(I(VIEW));
    pshrid_(I(!chosen.no_depth));
    pads_(I(1), I(SHOWN));
    psis_(I(chosen.hollow ? PSTYLE_HOLLOW : chosen.hatched ? PSTYLE_HATCH : PSTYLE_SOLID));
    psisi_(I(3));
    psedfg_(I(chosen.edges));
    psln_(I(chosen.dashed ? 2 : 1));
    pslwsc_(R(chosen.wide ? WIDE : 1));
    psmk_(I(chosen.marker ? chosen.marker : 1));
    pstxpr_(I(PPREC_STROKE));
    pschh_(R(TEXT_HEIGHT));
    psalch_(R(chosen.translucent ? 0.5f : 1));
    psmcv3_(I(1), I(1), (void *)(float[]){0.3f, 0, 0, -1, -1, 0});
    psmcli_(I(chosen.clipped));
}

static void make_sky(void)
{
    enum { SIDE = SKY_SIZE + 1 }; /* samples include both edges */
    pxcrcb_(I(SKY), I(SKY_SIZE));
    for (int face = 0; face < 6; face++)
        for (int k = 0; k < SIDE * SIDE; k++)
            pxscbs_(I(SKY), &face, I(k % SIDE), I(k / SIDE), (float[]){uniform(0, 1), 0.5f, 0.9f});
}

static void build_scene(void)
{
    double start = now();
    chosen.scene(scale);
    report(".build", (now() - start) * 1e3, "ms");
    if (chosen.mirror)
        make_sky();
    popst_(I(TOP));
    set_attributes();
    pexst_(I(ROOT));
    pclst_();
}

/* The directional light turns with the camera, so that lighting cannot be cached either. */
static void set_camera(int frame)
{
    float limits[6] = {0, 1, 0, 1, 0, 1}, light[6] = {0, 0, 0, 1, 1, 1};
    Mat orientation = chosen.facing ? placement(0, 0, (Vec){0.01f * sinf(frame), 0, 0}) : view_orientation(frame);
    psvwr3_(I(WKID), I(VIEW), (void *)orientation.m, (void *)view_mapping.m, limits, I(1), I(1), I(1));
    for (int k = 0; lights_on && k < 3; k++)
        light[k] = -(orientation.m[k][0] + orientation.m[k][1] + orientation.m[k][2]);
    if (lights_on) {
        Record directional = colour_record(6, light);
        pslsr_(I(WKID), I(2), I(DIRECTIONAL), &directional.length, directional.text, 80);
    }
}

/* A file with no name is fort.21. Antialiasing is always set, so the library's default does not count. */
static void open_workstation(const char *name, int type)
{
    char size[32];
    snprintf(size, sizeof size, "%d %d", width(), height());
    pxset_conf_param(WKID, "sz", size);
    if (name || type == WINDOW)
        popen_ws(WKID, name, type);
    else
        popwk_(I(WKID), I(21), &type);
    pshrm_(I(WKID), I(1));
    pxsamm_(I(WKID), I(chosen.antialiased));
    psivft_(I(WKID), I(1), I(HIDDEN), I(0), I(0));
    for (int colour = 1; colour <= COLOURS; colour++) {
        float rgb[3];
        palette(colour, rgb);
        pscr_(I(WKID), &colour, I(3), rgb);
    }
    Record ambient = colour_record(3, (float[]){1, 1, 1});
    pslsr_(I(WKID), I(1), I(AMBIENT), &ambient.length, ambient.text, 80);
    for (int i = 0; i < chosen.lamps; i++) {
        Record lamp = colour_record(8, (float[]){3 * (i - 1), 2, 3, 1, 0, 0.15f, 0.15f, 0.15f});
        pslsr_(I(WKID), I(3 + i), I(POSITIONAL), &lamp.length, lamp.text, 80);
    }
    if (!chosen.piped)
        ppost_(I(WKID), I(TOP), R(1));
}

/* Replaces a colour somewhere in the scene's largest structure, or in one of `parts`. */
static void edit(void)
{
    static int length;
    int error, type, sizes[3];
    int part = chosen.edited == IN_PART ? 1 + below(scaled(100000, scale)) : 0;
    popst_(I(chosen.scene == detector ? ROOT + 5 : ROOT + part));
    if (!length || part)
        pqep_(&error, &length);
    int position = chosen.scene == lit ? 1 : 1 + below(length);
    psep_(&position);
    pqcets_(&error, &type, sizes, sizes + 1, sizes + 2);
    psedm_(I(type == PELEM_INT_COLR_IND ? PEDIT_REPLACE : PEDIT_INSERT));
    set_colour(FILL_AREA, random_colour());
    pclst_();
}

static void draw(int frame)
{
    set_camera(frame);
    if (chosen.edited && frame)
        edit();
    if (chosen.piped) {
        pxclear_ws_(I(WKID));
        pxopen_pipe_(I(WKID));
        set_attributes();
        memset(current_colour, 0, sizeof current_colour);
        for (size_t i = 0; i < sent_count; i++)
            send(&sent[i]);
        pxclose_pipe_();
    } else {
        EITHER(prst_(I(WKID), I(PFLAG_ALWAYS)), predraw_all_structs(WKID, PFLAG_ALWAYS));
    }
    /* This completes deferred output, and does not redraw. */
    EITHER(puwk_(I(WKID), I(PFLAG_POSTPONE)), pupd_ws(WKID, PFLAG_POSTPONE));
    /* A library that has it may put off drawing until it is called. */
    if (pxfinish_) EITHER(pxfinish_(I(WKID)), pxfinish(WKID));
}

#endif
