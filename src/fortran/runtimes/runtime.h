/* How `unit.rs` reaches the units of one compiler's runtime. Every reference to a runtime is weak,
   so the library depends on none, and in a C program they are all null. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WEAK __attribute__((weak))

enum { NOT_OPEN = -1, NAME_ONLY = -2 };
enum { NO_RUNTIME = -1, NOT_WRITABLE = -2 };

struct runtime {
    /* The unit's descriptor, or NOT_OPEN. A runtime that keeps its descriptors to itself gives
       NAME_ONLY, and puts any name that the file has in `name`, which is full of blanks. */
    int (*find)(int32_t unit, char *name, size_t room);
    /* FLUSH (unit), for one that has been found. */
    void (*flush)(int32_t unit);
    /* WRITE (unit, '(A)', IOSTAT=result) text, and a FLUSH; or else NO_RUNTIME. */
    int (*write)(int32_t unit, const char *text, size_t length);
};
