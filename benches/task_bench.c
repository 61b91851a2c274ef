/* Times what libphigs does with a whole scene, apart from frames. A workload is a task, a colon and
 * a case of cases.h: "pick:tracks". See harness.h for the arguments.
 */
#include "stage.h"

enum { ARCHIVE = 1, DEEPEST = 8 };

/* What is searched. */
static const Ppoint3 BALL = {0.4f, 0, 0};
static const float RADIUS = 0.3f;

static double start;
static int error;

static void begin(void) { start = now(); }

static void end(void)
{
    if (error)
        fail("a call failed");
    report("", (now() - start) * 1e3, "ms");
}

/* ---- Each task's calls, in either binding. See binding.h. ---- */

#ifdef C_BINDING

static int picks_something(float x, float y)
{
    Ppick_path_elem steps[DEEPEST];
    Ppick_path path = {0, steps};
    Pin_status status;
    pxpick(WKID, 1, &(Ppoint){x, y}, DEEPEST, &status, &path);
    return status == PIN_STATUS_OK;
}

static int search_on(int length, int path[DEEPEST][2])
{
    Pelem_ref_list list = {length, (Pelem_ref *)path};
    Pfilter_list none = {0, NULL};
    pincr_spa_search3(&BALL, RADIUS, &list, PIND_NO_CLIP, 1, &none, &none, DEEPEST, 0, &error, &list, &length);
    return length;
}

static Pstore store(void)
{
    static Pstore made;
    if (!made)
        pcreate_store(&error, &made);
    return made;
}

static int nth_structure(int member, int *count)
{
    int id;
    pinq_struct_ids(1, member - 1, &error, &(Pint_list){0, &id}, count);
    return id;
}

static void read_element(int id, int position)
{
    Pelem_type type;
    Pelem_data *data;
    size_t size;
    pinq_elem_type_size(id, position, &error, &type, &size);
    pinq_elem_content(id, position, store(), &error, &data);
}

static int list_paths(void)
{
    Pelem_ref_list_list *all;
    pinq_paths_descs(TOP, PORDER_TOP_FIRST, 0, store(), &error, &all);
    return error ? 0 : all->num_elem_ref_lists;
}

#else

static int picks_something(float x, float y)
{
    int status, depth, path[DEEPEST][3];
    pxpick_(I(WKID), I(1), &x, &y, I(DEEPEST), &status, &depth, (void *)path);
    return status == PIN_STATUS_OK;
}

static int search_on(int length, int path[DEEPEST][2])
{
    piss3_(R(BALL.x), R(BALL.y), R(BALL.z), R(RADIUS), &length, (void *)path, I(0), I(1), I(0), I(0), I(0), I(0), I(0),
           I(0), I(0), I(0), I(0), I(0), I(DEEPEST), &error, &length, (void *)path);
    return length;
}

static int nth_structure(int member, int *count)
{
    int id;
    pqsid_(&member, &error, count, &id);
    return id;
}

static void read_element(int id, int position)
{
    static float reals[3 * MAX_POINTS];
    int type, sizes[3], integers[8], lengths[1];
    char text[80];
    pqets_(&id, &position, &error, &type, sizes, sizes + 1, sizes + 2);
    pqeco_(&id, &position, I(8), I(COUNT(reals)), I(1), &error, sizes, integers, sizes + 1, reals, sizes + 2, lengths,
           text, sizeof text);
}

/* Fortran takes a call for each. */
static int list_paths(void)
{
    int count = 1, length, path[DEEPEST][2];
    for (int member = 1; member <= count && !error; member++)
        pqpde_(I(TOP), I(PORDER_TOP_FIRST), I(0), I(DEEPEST), &member, &error, &count, &length, (void *)path);
    return count;
}

#endif

/* ---- Tasks ---- */

/* The mean of picks over the middle of the picture. In an edited case, an edit and an update come before each. */
static void pick(void)
{
    enum { PICKS = 200 };
    int found = 0;
    open_workstation(NULL, PNG);
    pxset_pick_filter_(I(WKID), I(1), I(SHOWN), I(0), I(0));
    draw(0);
    random_state = seed; /* the same places at every scale */
    begin();
    for (int i = 0; i < PICKS; i++) {
        float x = uniform(312, 712), y = uniform(312, 712);
        if (chosen.edited)
            edit(), puwk_(I(WKID), I(PFLAG_PERFORM));
        found += picks_something(x, y);
    }
    report("", (now() - start) * 1e3 / PICKS, "ms");
    if (!found)
        fail("nothing was picked");
}

/* Lists every primitive in a ball, each search starting from the last hit. If parts are edited, one is for each hit. */
static void search(void)
{
    int path[DEEPEST][2] = {{TOP, 0}}, found = -1;
    begin();
    for (int length = 1; length && !error; found++) {
        length = search_on(length, path);
        if (chosen.edited == IN_PART) {
            open_structure(ROOT + 1 + below(scaled(100000, scale)));
            label(found), close_structure();
        }
    }
    end();
    report(".hits", found, "hits");
}

/* Reads back every element of every structure. */
static void inquire(void)
{
    begin();
    for (int member = 1, count = 1; member <= count && !error; member++) {
        int id = nth_structure(member, &count), length;
        open_structure(id);
        EITHER(pqep_(&error, &length), pinq_elem_ptr(&error, &length));
        close_structure();
        for (int position = 1; position <= length && !error; position++)
            read_element(id, position);
    }
    end();
}

/* Lists every path from the top. */
static void paths(void)
{
    begin();
    int count = list_paths();
    end();
    report(".paths", count, "paths");
}

/* Archives everything and retrieves it. */
static void archive(void)
{
    remove("fort.22");
    begin();
    for (int retrieving = 0; retrieving < 2; retrieving++) {
        EITHER(poparf_(I(ARCHIVE), I(22)), popen_ar_file(ARCHIVE, "fort.22"));
        if (retrieving) {
            EITHER(pdas_(), pdel_all_structs());
            EITHER(prast_(I(ARCHIVE)), pret_all_structs(ARCHIVE));
        } else {
            EITHER(parast_(I(ARCHIVE)), par_all_structs(ARCHIVE));
        }
        EITHER(pclarf_(I(ARCHIVE)), pclose_ar_file(ARCHIVE));
    }
    end();
}

/* From opening the workstation to the finished file. */
static void write_file(int type)
{
    begin();
    open_workstation(NULL, type);
    draw(0);
    EITHER(pclwk_(I(WKID)), pclose_ws(WKID));
    end();
}

static void png(void) { write_file(PNG); }
static void pdf(void) { write_file(8); }
static void svg(void) { write_file(9); }
static void glb(void) { write_file(PWS_TYPE_GLTF); }

int main(int argc, char **argv)
{
    static const struct { const char *name; void (*run)(void); } tasks[] = {
        {"pick:", pick},       {"search:", search}, {"inquire:", inquire}, {"paths:", paths}, {"archive:", archive},
        {"png:", png},         {"pdf:", pdf},       {"svg:", svg},         {"glb:", glb}};
    parse_arguments(argc, argv);
    random_state = seed;
    for (size_t i = 0; i < COUNT(tasks); i++)
        if (!strncmp(workload, tasks[i].name, strlen(tasks[i].name))) {
            choose_words(workload + strlen(tasks[i].name));
            popph_(I(0), I(-1));
            build_scene();
            tasks[i].run();
            peclph_();
            return 0;
        }
    fail("unknown task");
}
