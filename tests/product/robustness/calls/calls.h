/* Puts PHIGS into each of its states, and calls any entry point with arguments that are made up.
 * PHIGS_OUTPUT must be set, so that workstation 1 has input devices and needs no display. */
#include "arguments.h"
#include "by_hand.h"
#include <stdio.h>
#include <unistd.h>

struct entry {
    const char *name;
    void (*call)(void);
    int takes_record;
};

#include "generated.h"

enum state { CLOSED, OPEN, WORKSTATIONS, STRUCTURE, PIPE, STATES };

/* No made-up argument names this structure. */
enum { BYSTANDER = 777, LIBRARY_FAULT = -1, RETRIEVAL_WARNING = 408 };

static const char *under_way = "setting up";
static uint32_t seed_under_way;
static Pint signalled;

static void require(int holds, const char *what)
{
    if (holds) return;
    fprintf(stderr, "FAILED %s, seed %u, error %d: %s\n", under_way, seed_under_way, signalled,
            what);
    abort();
}

static void note_error(Pint error, Pint function, const char *file)
{
    (void)file;
    signalled = error;
    if (error == LIBRARY_FAULT) perr_log(error, function, NULL);
    require(error != LIBRARY_FAULT, "the library signalled a fault of its own");
}

static void make_structures(void)
{
    Ppoint corners[] = {{.1, .1}, {.9, .1}, {.5, .9}};
    for (Pint id = 3; id >= 1; id--) {
        popen_struct(id);
        plabel(1);
        padd_names_set(&(Pint_list){1, &id});
        pfill_area(&(Ppoint_list){3, corners});
        ptext(corners, "text");
        if (id < 3) pexec_struct(id + 1);
        plabel(2);
        pclose_struct();
    }
    popen_struct(BYSTANDER);
    plabel(BYSTANDER);
    pclose_struct();
}

/* What ends each structure, so that the attributes before it are put to use. */
static void use_attributes(void)
{
    Ppoint corners[] = {{.2, .1}, {.9, .3}, {.4, .8}};
    Ppoint_list list = {3, corners};
    ppolyline(&list);
    ppolymarker(&list);
    pfill_area_set(&(Ppoint_list_list){1, &list});
    ptext(corners, "Ab");
    panno_text_rel(corners, &(Pvec){.1, .1}, "Ab");
}

/* PHIGS must be closed. */
static void enter(enum state state)
{
    void (*earlier)(Pint, Pint, const char *);
    Pint error;
    pset_err_hand(note_error, &earlier);
    if (state == CLOSED) return;
    unlink("archive");
    popen_phigs(NULL, 0);
    /* An earlier call may have named a configuration file that is not there. */
    signalled = 0;
    pcreate_store(&error, &shared_store);
    make_structures();
    if (state >= WORKSTATIONS) {
        popen_ws(1, NULL, 8887);
        /* A name that an earlier call gave would outlive PHIGS, and win. */
        psfname_(&(int){2}, "page.pdf", 8);
        popen_ws(2, NULL, 8);
        popen_ar_file(1, "archive");
        par_all_structs(1);
        for (Pint id = 1; id <= 2; id++) ppost_struct(id, 1, 0);
    }
    if (state == STRUCTURE) popen_struct(1), pset_int_style(PSTYLE_SOLID);
    if (state == PIPE) pxopen_pipe(1), pset_int_style(PSTYLE_SOLID);
    require(!signalled, "the state can be reached");
}

/* Draws whatever has been made, and closes PHIGS. */
static void leave(void)
{
    Pint error;
    use_attributes();
    for (Pint id = 1; id <= 2; id++) pupd_ws(id, PFLAG_PERFORM);
    pdel_store(&error, &shared_store);
    pemergency_close_phigs();
}

static Pint element_pointer(void)
{
    Pint error, position;
    pinq_elem_ptr(&error, &position);
    return error ? -1 : position;
}

static void call(const struct entry *entry, uint32_t seed)
{
    /* Copying a structure into itself doubles it. */
    if (element_pointer() > 1000) pdel_elem_range(1, INT_MAX);
    Pint position = element_pointer();
    under_way = entry->name, seed_under_way = seed, signalled = 0;
    begin_arguments(seed);
    entry->call();
    end_arguments();
    require(indicator != LIBRARY_FAULT, "the library indicated a fault of its own");
    if (signalled && signalled != RETRIEVAL_WARNING && position >= 0 && element_pointer() >= 0)
        require(element_pointer() == position, "a refused call moved the element pointer");
}
