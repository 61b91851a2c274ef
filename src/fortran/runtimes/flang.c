/* The units of LLVM's flang, by the calls that its compiled statements make. */

#include "runtime.h"

typedef struct statement *statement;

WEAK statement _FortranAioBeginInquireUnit(int unit, const char *source, int line);
WEAK statement _FortranAioBeginFlush(int unit, const char *source, int line);
WEAK statement _FortranAioBeginExternalFormattedOutput(const char *format, size_t length,
                                                       const void *format_array, int unit,
                                                       const char *source, int line);
WEAK void _FortranAioEnableHandlers(statement, bool iostat, bool err, bool end, bool eor, bool iomsg);
WEAK bool _FortranAioInquireLogical(statement, uint64_t keyword, bool *answer);
WEAK bool _FortranAioInquireCharacter(statement, uint64_t keyword, char *answer, size_t room);
WEAK bool _FortranAioOutputAscii(statement, const char *text, size_t length);
WEAK int _FortranAioEndIoStatement(statement);

/* The runtime is static, and a linker that drops what the program does not use may leave any part. */
static bool can_end(void) { return _FortranAioEnableHandlers && _FortranAioEndIoStatement; }

/* Without IOSTAT, a statement that fails stops the program. */
static statement with_iostat(statement begun)
{
    _FortranAioEnableHandlers(begun, true, false, false, false, false);
    return begun;
}

/* INQUIRE's keywords are numbers in base 26, after a leading 1. */
static uint64_t keyword(const char *letters)
{
    uint64_t number = 1;
    while (*letters) number = 26 * number + (*letters++ - 'A');
    return number;
}

static int find(int32_t unit, char *name, size_t room)
{
    bool is_open = false;
    if (!can_end() || !_FortranAioBeginInquireUnit || !_FortranAioInquireLogical || !_FortranAioInquireCharacter)
        return NOT_OPEN;
    statement inquiry = with_iostat(_FortranAioBeginInquireUnit(unit, "", 0));
    _FortranAioInquireLogical(inquiry, keyword("OPENED"), &is_open);
    if (is_open) _FortranAioInquireCharacter(inquiry, keyword("NAME"), name, room);
    _FortranAioEndIoStatement(inquiry);
    return is_open ? NAME_ONLY : NOT_OPEN;
}

static void flush(int32_t unit)
{
    if (_FortranAioBeginFlush) _FortranAioEndIoStatement(with_iostat(_FortranAioBeginFlush(unit, "", 0)));
}

static int write_line(int32_t unit, const char *text, size_t length)
{
    if (!can_end() || !_FortranAioBeginExternalFormattedOutput || !_FortranAioOutputAscii) return NO_RUNTIME;
    statement output = with_iostat(_FortranAioBeginExternalFormattedOutput("(A)", 3, NULL, unit, "", 0));
    _FortranAioOutputAscii(output, text, length);
    int iostat = _FortranAioEndIoStatement(output);
    if (!iostat) flush(unit);
    return iostat;
}

const struct runtime phigs_flang_runtime = {find, flush, write_line};
