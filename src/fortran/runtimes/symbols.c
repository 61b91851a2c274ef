/* Looks in the program's table of symbols for a function that the dynamic linker does not show. */

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Where the function lies in the file's own addresses, or 0. */
static ElfW(Addr) place_of(const char *name, const char *file, size_t size)
{
    const ElfW(Ehdr) *header = (const void *)file;
    const ElfW(Shdr) *sections = (const void *)(file + header->e_shoff);
    /* A program can run with its tables cut off, and the headers of its sections come last. */
    if (header->e_shoff + header->e_shnum * sizeof *sections > size) return 0;
    for (const ElfW(Shdr) *table = sections; table < sections + header->e_shnum; table++) {
        if (table->sh_type != SHT_SYMTAB) continue;
        const char *names = file + sections[table->sh_link].sh_offset;
        const ElfW(Sym) *symbol = (const void *)(file + table->sh_offset);
        for (size_t left = table->sh_size / sizeof *symbol; left > 0; left--, symbol++)
            if (symbol->st_shndx != SHN_UNDEF && strcmp(names + symbol->st_name, name) == 0)
                return symbol->st_value;
    }
    return 0;
}

/* The address of `wanted`, reckoned from that of `known`. Null unless the program defines both,
   and has not been stripped. */
void *phigs_function_beside(const char *wanted, const char *known, void *known_address)
{
    struct stat status;
    char *file = MAP_FAILED;
    int program = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (program < 0) return NULL;
    if (fstat(program, &status) == 0) file = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, program, 0);
    close(program);
    if (file == MAP_FAILED) return NULL;
    ElfW(Addr) from = place_of(known, file, status.st_size), to = place_of(wanted, file, status.st_size);
    munmap(file, status.st_size);
    return from && to ? (void *)((ElfW(Addr))known_address - from + to) : NULL;
}
