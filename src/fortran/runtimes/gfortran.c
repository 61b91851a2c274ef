/* The units of libgfortran. */

#include "runtime.h"
#include <pthread.h>

void *phigs_function_beside(const char *wanted, const char *known, void *known_address);

/* The start of libgfortran's st_parameter_dt, as it has been since GCC 8, and room for the rest. */
struct transfer {
    int32_t flags, unit;
    const char *source;
    int32_t line;
    size_t iomsg_length;
    char *iomsg;
    int32_t *iostat;
    int64_t record;
    void *size, *iolength, *internal_unit;
    const char *format;
    size_t format_length;
    char rest[2048];
};

enum { HAS_IOSTAT = 1 << 5, HAS_FORMAT = 1 << 12 };

WEAK void _gfortran_st_write(struct transfer *);
WEAK void _gfortran_transfer_character_write(struct transfer *, const char *, size_t);
WEAK void _gfortran_st_write_done(struct transfer *);
WEAK void _gfortran_flush_i4(int32_t *unit);
WEAK int32_t _gfortran_fnum_i4(int32_t *unit);

/* The runtime keeps these for reading and writing strings. They have no stream, and it crashes on
   them. NEWUNIT counts down from -10. */
static int is_reserved(int32_t unit) { return unit < 0 && unit > -10; }

/* A static libgfortran lends a program only the parts that it uses, and FNUM and FLUSH are seldom
   among them. The hidden functions that do their work are always there. */
static int (*unit_to_fd)(int unit);
static void (*flush_all_units)(void);

static void find_hidden_functions(void)
{
    const char *known = "_gfortran_st_write";
    unit_to_fd = phigs_function_beside("_gfortrani_unit_to_fd", known, _gfortran_st_write);
    flush_all_units = phigs_function_beside("_gfortrani_flush_all_units", known, _gfortran_st_write);
}

static int find(int32_t unit, char *name, size_t room)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    (void)name, (void)room;
    if (!_gfortran_st_write || is_reserved(unit)) return NOT_OPEN;
    if (!_gfortran_fnum_i4 || !_gfortran_flush_i4) pthread_once(&once, find_hidden_functions);
    if (_gfortran_fnum_i4) return _gfortran_fnum_i4(&unit);
    return unit_to_fd ? unit_to_fd(unit) : NOT_OPEN;
}

static void flush(int32_t unit)
{
    if (_gfortran_flush_i4) _gfortran_flush_i4(&unit);
    else if (flush_all_units) flush_all_units();
}

static int write_line(int32_t unit, const char *text, size_t length)
{
    int32_t iostat = 0;
    struct transfer transfer = {
        .flags = HAS_IOSTAT | HAS_FORMAT, .unit = unit, .source = "", .iostat = &iostat,
        .format = "(A)", .format_length = 3,
    };
    if (!_gfortran_st_write || !_gfortran_transfer_character_write) return NO_RUNTIME;
    if (is_reserved(unit)) return NOT_WRITABLE;
    _gfortran_st_write(&transfer);
    _gfortran_transfer_character_write(&transfer, text, length);
    _gfortran_st_write_done(&transfer);
    /* Flushing all units would wait for ever if the error arose in a statement on another. */
    if (!iostat && _gfortran_flush_i4) flush(unit);
    return iostat;
}

const struct runtime phigs_gfortran_runtime = {find, flush, write_line};
