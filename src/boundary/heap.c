/* Finds out whether the heap can be used at exit. A signal handler that calls exit may have
   interrupted the program's own malloc, whose lock this thread would then wait on for ever. */

#define _GNU_SOURCE
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Taking every lock of a heap of many gigabytes takes well under this. */
enum { PATIENCE_SECONDS = 1 };

/* Programs count up from the first real-time signal, and qemu and Valgrind keep the last few. */
#define BORROWED (SIGRTMAX - 8)

static sigjmp_buf escape;

static void give_up(int number) { (void)number, siglongjmp(escape, 1); }

/* A handler runs with its own signal blocked, so with none blocked this is no handler. */
static bool may_be_in_handler(const sigset_t *blocked)
{
    for (int number = 1; number < SIGRTMAX; number++)
        if (sigismember(blocked, number) == 1) return true;
    return false;
}

/* It borrows a signal and a timer, since starting a thread to keep watch would itself allocate. */
bool phigs_heap_is_usable(void)
{
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = BORROWED};
    struct sigaction before;
    sigset_t blocked, during;
    volatile bool is_usable = false;
    int timer;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    event._sigev_un._tid = syscall(SYS_gettid);
    if (!may_be_in_handler(&blocked) || syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &timer))
        return true;
    sigaction(BORROWED, &(struct sigaction){.sa_handler = give_up}, &before);
    if (!sigsetjmp(escape, 0)) {
        during = blocked;
        sigdelset(&during, BORROWED);
        pthread_sigmask(SIG_SETMASK, &during, NULL);
        syscall(SYS_timer_settime, timer, 0, &(struct itimerspec){.it_value.tv_sec = PATIENCE_SECONDS}, NULL);
        /* This takes the lock of each arena in turn, and has nothing to give back. */
        malloc_trim((size_t)-1 / 2);
        is_usable = true;
    }
    syscall(SYS_timer_delete, timer);
    sigaction(BORROWED, &before, NULL);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    return is_usable;
}
