/* Times the whole job of an event display: it keeps a detector, and for each event deletes the last
 * one's structures, builds the new ones and writes a PNG file. The workload is "events" and any
 * features of cases.h. See harness.h for the arguments.
 */
#include "stage.h"

static void show_event(int number)
{
    if (number)
        EITHER(pdsn_(I(EVENT), I(PFLAG_DEL)), pdel_struct_net(EVENT, PFLAG_DEL));
    event(scale);
    open_structure(TOP), execute(EVENT), close_structure();
    draw(number);
}

/* The last file is written here. */
static void finish(void) { EITHER(pclwk_(I(WKID)), pclose_ws(WKID)); }

int main(int argc, char **argv)
{
    choose_case(argc, argv);
    popph_(I(0), I(-1));
    build_scene();
    open_workstation("event%d.png", PNG);
    time_events(show_event, finish);
    pclph_();
    return 0;
}
