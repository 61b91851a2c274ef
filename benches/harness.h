/* Arguments, timing and reporting shared by the benchmark drivers.
 *
 *   usage:  PROGRAM WORKLOAD [SCALE [SEED]]      (defaults: 1 and 1)
 *   output: name<TAB>value<TAB>unit, one line per result
 *   BENCH_SECONDS bounds each timed loop (default 2), and BENCH_EVENTS counts a job's events (default 200).
 */
#ifndef HARNESS_H
#define HARNESS_H

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char *workload;
static double scale, time_limit;
static unsigned long seed;

/* With BENCH_PROCESSOR set it is the time of all the process's threads, which a busy machine disturbs less. */
static double now(void)
{
    struct timespec t;
    static clockid_t clock = -1;
    if (clock == -1)
        clock = getenv("BENCH_PROCESSOR") ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC;
    clock_gettime(clock, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

static void fail(const char *why)
{
    fprintf(stderr, "%s: %s\n", workload, why);
    exit(1);
}

static void report(const char *suffix, double value, const char *unit)
{
    printf("%s%s\t%.3f\t%s\n", workload, suffix, value, unit);
    fflush(stdout);
}

static double env_number(const char *name, double otherwise)
{
    const char *text = getenv(name);
    return text ? atof(text) : otherwise;
}

static int is_startup(void) { return !strncmp(workload, "startup", strlen("startup")); }

/* "startup" runs in a fresh copy of the program, so that loading is timed too. */
static void respawn_with_start_time(char **argv)
{
    extern char **environ;
    char text[32];
    pid_t child;
    int status;
    snprintf(text, sizeof text, "%.9f", now());
    setenv("BENCH_SPAWNED_AT", text, 1);
    if (posix_spawnp(&child, argv[0], NULL, NULL, argv, environ) || waitpid(child, &status, 0) < 0)
        fail("cannot start a new process");
    exit(status != 0);
}

static void parse_arguments(int argc, char **argv)
{
    scale = argc > 2 ? atof(argv[2]) : 1;
    seed = argc > 3 ? strtoul(argv[3], NULL, 0) : 1;
    time_limit = env_number("BENCH_SECONDS", 2);
    if (argc < 2 || !(scale > 0 && scale <= 100)) {
        fprintf(stderr, "usage: %s WORKLOAD [SCALE [SEED]]   (0 < SCALE <= 100)\n", argv[0]);
        exit(2);
    }
    workload = argv[1];
    if (is_startup() && !getenv("BENCH_SPAWNED_AT"))
        respawn_with_start_time(argv);
}

/* Not getrusage, whose peak includes that of the process that started this one. */
static inline double peak_resident_bytes(void)
{
    char line[256];
    double kib = 0;
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        fail("needs /proc");
    while (fgets(line, sizeof line, status))
        sscanf(line, "VmHWM: %lf", &kib);
    fclose(status);
    return kib * 1024;
}

static int ascending(const void *a, const void *b)
{
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

/* Reports the first frame, which pays for any caches, and the median of the
 * rest. draw() must not return before the frame is complete. */
static inline void time_frames(void (*draw)(int frame))
{
    double ms[1000], start = now();
    size_t n = 0;

    draw(0);
    if (is_startup()) {
        report("", (now() - env_number("BENCH_SPAWNED_AT", 0)) * 1e3, "ms");
        return;
    }
    report(".first", (now() - start) * 1e3, "ms");

    start = now();
    do {
        double t = now();
        draw(n + 1);
        ms[n++] = (now() - t) * 1e3;
    } while (n < COUNT(ms) && now() - start < time_limit);
    qsort(ms, n, sizeof *ms, ascending);
    report("", (ms[(n - 1) / 2] + ms[n / 2]) / 2, "ms/frame");
    report(".frames", n, "frames");
}

/* Reports the mean time of an event, the first and the finish included. */
static inline void time_events(void (*show)(int number), void (*finish)(void))
{
    int count = env_number("BENCH_EVENTS", 200);
    double start = now();
    for (int number = 0; number < count; number++)
        show(number);
    finish();
    report("", (now() - start) * 1e3 / count, "ms/event");
}

#endif
