/* Times the structure store. See harness.h for the arguments.
 *
 * Workloads: append memory replace insert scatter search structures turns reopen
 */
#include "binding.h"
#include "harness.h"

static int length; /* of the structure being edited, before the edits */

/* Alternately a colour index (4 bytes of data) and a two-point polyline (24). */
static void small_element(int i)
{
    Vec ends[2] = {{i, 1, 2}, {1, 2, 3}};
    if (i & 1)
        primitive(POLYLINE, 0, 2, ends);
    else
        set_colour(POLYLINE, 1 + i % COLOURS);
}

/* Opens a structure of n elements; if asked, every tenth is a label naming its position. */
static void open_filled(int n, int with_labels)
{
    open_structure(ROOT);
    for (int i = 1; i <= n; i++)
        if (with_labels && i % 10 == 1)
            label(i);
        else
            small_element(i);
    length = n;
}

/* Guards against timing calls that only raised errors. */
static void expect_pointer(int expected)
{
    int error, actual;
    pinq_elem_ptr(&error, &actual);
    if (error || actual != expected)
        fail("the element pointer is not where it should be");
}

/* Reports the mean time of up to n operations and returns how many ran in the time limit. */
static int time_operations(const char *suffix, void (*operation)(int i), int n)
{
    double start = now();
    int done = 0;
    do
        operation(done++);
    while (done < n && (done % 256 || now() - start < time_limit));
    report(suffix, (now() - start) * 1e9 / done, "ns/op");
    return done;
}

static int position; /* where the last edit should have left the element pointer */

static void replace_one(int i)
{
    position = 1 + below(length);
    go_to(position);
    small_element(i);
}

static void insert_after(int element, int i)
{
    go_to(element);
    small_element(i);
    position = element + 1;
}

static void insert_in_middle(int i) { insert_after((length + i) / 2, i); }
static void insert_anywhere(int i) { insert_after(below(length + i), i); }

static void find_label(int i)
{
    (void)i;
    position = 1 + below(length) / 10 * 10;
    go_to(0);
    go_to_label(position);
}

static void run_edits(void (*edit)(int i))
{
    int n = scaled(100000, scale);
    open_filled(n, edit == find_label);
    if (edit == replace_one)
        pset_edit_mode(PEDIT_REPLACE);
    report(".ops", time_operations("", edit, n), "ops");
    expect_pointer(position);
    close_structure();
}

static void run_append(void)
{
    open_structure(ROOT);
    expect_pointer(time_operations("", small_element, scaled(1000000, scale)));
    close_structure();
}

static void run_memory(void)
{
    double before = peak_resident_bytes();
    open_filled(scaled(1000000, scale), 0);
    expect_pointer(length);
    close_structure();
    report("", (peak_resident_bytes() - before) / length, "bytes/element");
}

static int *identifiers;

static void create_one(int i)
{
    open_structure(identifiers[i]);
    small_element(0);
    small_element(1);
    close_structure();
}

static void delete_one(int i) { delete_structure(identifiers[i]); }

/* Creates structures in ascending order and deletes them in random order. */
static void run_structures(void)
{
    int n = scaled(100000, scale);
    if (!(identifiers = malloc(n * sizeof *identifiers)))
        fail("out of memory");
    for (int i = 0; i < n; i++)
        identifiers[i] = i + 1;
    n = time_operations(".create", create_one, n);
    for (int i = n - 1; i > 0; i--) {
        int j = below(i + 1), swapped = identifiers[j];
        identifiers[j] = identifiers[i], identifiers[i] = swapped;
    }
    report(".ops", time_operations(".delete", delete_one, n), "ops");
    free(identifiers);
}

static int reopening;

/* Two identifiers take turns at one archive, or one opens it each time. */
static void archive_one(int i)
{
    int id = ROOT + i, archive = reopening ? 1 : 1 + i % 2;
    open_structure(id);
    for (int k = 0; k < 100; k++)
        small_element(k);
    close_structure();
    EITHER(parst_(&archive, I(1), &id), par_structs(archive, &(Pint_list){1, &id}));
    delete_structure(id);
    if (reopening)
        pclose_ar_file(archive), popen_ar_file(archive, "events.par");
}

static void run_archiving(int reopens)
{
    reopening = reopens;
    remove("events.par");
    popen_ar_file(1, "events.par"), popen_ar_file(2, "events.par");
    time_limit = INFINITY; /* the later ones are what matters */
    time_operations("", archive_one, scaled(300, scale));
    pclose_ar_file(1), pclose_ar_file(2);
}

int main(int argc, char **argv)
{
    parse_arguments(argc, argv);
    random_state = seed;
    popen_phigs(NULL, 0);

    if (!strcmp(workload, "append")) run_append();
    else if (!strcmp(workload, "memory")) run_memory();
    else if (!strcmp(workload, "replace")) run_edits(replace_one);
    else if (!strcmp(workload, "insert")) run_edits(insert_in_middle);
    else if (!strcmp(workload, "scatter")) run_edits(insert_anywhere);
    else if (!strcmp(workload, "search")) run_edits(find_label);
    else if (!strcmp(workload, "structures")) run_structures();
    else if (!strcmp(workload, "turns")) run_archiving(0);
    else if (!strcmp(workload, "reopen")) run_archiving(1);
    else fail("unknown workload");

    pclose_phigs();
    return 0;
}
