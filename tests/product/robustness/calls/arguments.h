/* Makes up arguments from a seed. A count is either small, and then its array is long enough, or
 * absurd. No string has a slash or a colon, so none names another folder or a display. */
#include <limits.h>
#include <math.h>
#include <phigs.h>
#include <phigs_fortran.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_COUNT = 11, ROOM = 1 << 14, LINE = 80, MOST_BLOCKS = 4096 };

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(array) (array)[below(COUNT(array))]

static uint64_t random_state;

/* What makes the arguments of one call alike, so that many calls get past the checks. */
static struct {
    unsigned odd_in_64, varied_in_8, odd_reals_in_8;
    int usual, rising;
    float real;
} mood;

static Pint indicator, tag;
static Pstore shared_store;
static void *blocks[MOST_BLOCKS];
static int block_count;
static struct { void *array; const char *type; } last_argument;

/* If set, it is passed as every data record. */
static const char *given_record;

static unsigned below(unsigned limit)
{
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (random_state >> 33) % limit;
}

static int is_odd(void) { return below(64) < mood.odd_in_64; }

static void begin_arguments(uint32_t seed)
{
    static const unsigned oddness[] = {0, 1, 4, 8, 16, 48};
    static const int usual[] = {1, 1, 1, 2, 3, 4, 0};
    random_state = seed * 0x9e3779b97f4a7c15u;
    mood.odd_in_64 = ONE_OF(oddness);
    mood.varied_in_8 = below(5);
    mood.odd_reals_in_8 = below(3) ? 0 : below(4);
    mood.usual = ONE_OF(usual);
    mood.rising = below(2);
    mood.real = 0;
    indicator = tag = 0;
}

static void end_arguments(void)
{
    while (block_count > 0) free(blocks[--block_count]);
    last_argument.array = NULL;
}

static void *room(size_t bytes)
{
    if (block_count == MOST_BLOCKS) abort();
    return blocks[block_count++] = calloc(bytes, 1);
}

static void *or_null(void *pointer) { return is_odd() && below(2) ? NULL : pointer; }

/* Perhaps the argument before, if that has the same type. */
static void *or_aliased(void *array, const char *type)
{
    if (last_argument.array && !strcmp(type, last_argument.type) && is_odd() && !below(4))
        return last_argument.array;
    last_argument.type = type;
    return last_argument.array = array;
}

static void fill_Pint(Pint *it)
{
    static const int odd[] = {0, -1, -2, INT_MIN, INT_MIN + 1, INT_MAX, INT_MAX - 1, 1 << 30};
    if (is_odd()) *it = ONE_OF(odd);
    else if (below(8) >= mood.varied_in_8) *it = mood.usual;
    else if (!below(8)) *it = PGSE_ID_USER_FUNCTION_CALL - below(11);
    else *it = below(2) ? below(4) : below(LARGEST_COUNT + 1);
}

static int any_enumerator(void)
{
    Pint number = below(2);
    if (is_odd() || !below(4)) fill_Pint(&number);
    return number;
}

static void fill_Pfloat(Pfloat *it)
{
    static const float odd[] = {NAN, INFINITY, -INFINITY, 3e38, -3e38, 1e9, -1e9, 1e-42, 0, -1, 1};
    mood.real = mood.rising ? mood.real + (1 - mood.real) / 16 : below(1025) / 1024.f;
    *it = is_odd() || below(8) < mood.odd_reals_in_8 ? ONE_OF(odd) : mood.real;
}

/* An odd size keeps at least 32 bits, so that it is absurd and not merely longer than its data. */
static void fill_size_t(size_t *it) { *it = is_odd() ? SIZE_MAX >> below(8 * sizeof *it - 31) : below(100); }
static void fill_unsigned_long(unsigned long *it) { *it = is_odd() ? ULONG_MAX : 0; }
static void fill_unsigned_short(unsigned short *it) { *it = is_odd() ? 0xd800 : below(1024); }
static void fill_Pstore(Pstore *it) { *it = or_null(shared_store); }

static size_t any_length(void) { return is_odd() ? below(3) : LINE; }

static char *any_string(void)
{
    static const char *strings[] = {"", "a", "b.png", "c.pdf", "%s%n%d", "\xe9\xff\n\t(\\<", "wn"};
    return strcpy(memset(room(ROOM), ' ', ROOM - 1), ONE_OF(strings));
}

typedef char *string;
static void fill_string(string *it) { *it = or_null(any_string()); }

/* The first items are made up, and the rest are zero. */
static void *array(size_t size, void (*fill)(void *))
{
    size_t filled = size <= sizeof(Pint) ? 48 : size <= sizeof(Ppoint3) ? 12 : 5;
    char *items = room(ROOM + 150 * size);
    for (size_t n = 0; n < filled; n++) fill(items + n * size);
    return items;
}

#define ARRAY(type) array(sizeof(type), (void (*)(void *))fill_##type)
#define FILL_ARRAY(type, items) \
    for (size_t n = 0; n < sizeof(items) / sizeof(type); n++) fill_##type((type *)(items) + n)

static Pint *record_lines(void)
{
    Pint *lines = room(sizeof *lines);
    *lines = LARGEST_COUNT;
    if (is_odd()) fill_Pint(lines);
    return lines;
}

/* Packed by the library, and then perhaps damaged. */
static char *any_record(void)
{
    char *record = room(ROOM);
    if (given_record) return memcpy(record, given_record, LARGEST_COUNT * LINE);
    int integers = below(20), reals = below(20), strings = below(4), lengths[] = {3, 0, LINE};
    int most = LARGEST_COUNT, error, lines;
    pprec_(&integers, ARRAY(Pint), &reals, ARRAY(Pfloat), &strings, lengths, any_string(), &most,
           &error, &lines, record, LINE, LINE);
    if (is_odd()) record[below(32)] = below(256);
    return record;
}
