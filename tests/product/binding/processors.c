/* Draws a picture, and prints how many threads the library has started for it.

   It imitates the machine, since a real one may have too few processors and only root can make a
   cgroup. ALLOWED processors, or eight, are in the affinity mask, and the kernel's files about
   cgroups are those under the current folder. */
#define _GNU_SOURCE
#include "check.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <stdarg.h>
#include <sys/stat.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static int started;

static const char *imitated(const char *path) { return path + (path && strstr(path, "/cgroup")); }

int open64(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    int mode = va_arg(rest, int);
    va_end(rest);
    return REAL(open64)(imitated(path), flags, mode);
}

int statx(int folder, const char *path, int flags, unsigned mask, struct statx *status)
{
    return REAL(statx)(folder, imitated(path), flags, mask, status);
}

int sched_getaffinity(pid_t process, size_t size, cpu_set_t *mask)
{
    CPU_ZERO_S(size, mask);
    for (int n = getenv("ALLOWED") ? atoi(getenv("ALLOWED")) : 8; n > 0; n--) CPU_SET_S(2 * n, size, mask);
    return 0;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*work)(void *), void *data)
{
    started++;
    return REAL(pthread_create)(thread, how, work, data);
}

int main(void)
{
    popen_phigs(NULL, 0);
    popen_struct(1);
    for (int n = 0; n < 5000; n++) ppolyline(&(Ppoint_list){2, (Ppoint[]){{.5, n / 5000.}, {.51, n / 5000.}}});
    pclose_struct();
    popen_ws(1, "out.png", 5);
    ppost_struct(1, 1, 0);
    pupd_ws(1, PFLAG_PERFORM);
    pxfinish(1);
    printf("%d\n", started);
    fflush(stdout);
    _Exit(0);
}
