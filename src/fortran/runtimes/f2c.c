/* The units of libf2c. A static one may lack INQUIRE and formatted output, so this goes to its
   table of units, which are C streams with no buffering of their own. */

#include "runtime.h"
#include <stdio.h>

struct unit {
    FILE *stream;
    char *name;
    long inode;
    int device, record_length;
    int32_t can_seek, is_formatted, access, blanks, is_at_end, last_transfer, is_scratch;
};

enum { UNITS = 100, WRITING = 1, SEQUENTIAL = 3, FORMATTED = 5 };

WEAK extern struct unit f__units[UNITS];
WEAK extern int32_t f__init;
WEAK int f__nowreading(struct unit *);
WEAK int f__nowwriting(struct unit *);
WEAK int fk_open(int access, int form, int32_t unit);

/* Another compiler's program may have loaded it for the sake of a library, and not started it. */
static bool is_started(void) { return &f__init && f__init && f__units; }

static int find(int32_t unit, char *name, size_t room)
{
    (void)name, (void)room;
    if (!is_started() || unit < 0 || unit >= UNITS || !f__units[unit].stream) return NOT_OPEN;
    return fileno(f__units[unit].stream);
}

static void flush(int32_t number)
{
    struct unit *unit = &f__units[number];
    if (unit->last_transfer == WRITING) fflush(unit->stream);
    /* A file that OPEN has created counts as being written. It could not be read as an archive,
       and CLOSE or REWIND would cut off what the library puts in it. */
    if (unit->last_transfer && unit->name && ftell(unit->stream) == 0 && f__nowreading) f__nowreading(unit);
}

static int write_line(int32_t number, const char *text, size_t length)
{
    if (!is_started() || !f__nowwriting || number < 0 || number >= UNITS) return NO_RUNTIME;
    struct unit *unit = &f__units[number];
    if (!unit->stream && !fk_open) return NO_RUNTIME;
    if (!unit->stream && fk_open(SEQUENTIAL, FORMATTED, number)) return NOT_WRITABLE;
    if (!unit->is_formatted || unit->record_length) return NOT_WRITABLE;
    if (unit->last_transfer != WRITING && f__nowwriting(unit)) return NOT_WRITABLE;
    bool is_written = fprintf(unit->stream, "%.*s\n", (int)length, text) >= 0 && fflush(unit->stream) == 0;
    return is_written ? 0 : NOT_WRITABLE;
}

const struct runtime phigs_f2c_runtime = {find, flush, write_line};
