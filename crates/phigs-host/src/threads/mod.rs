//! The library's own pool of threads.

mod host;

pub use host::{Host, between_forks, family_memory, muffled, pause_for_fork, set_host};

use crate::memory::can_allocate;
use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{cmp::Reverse, io, iter, thread};

/// More threads than this find too few regions to share.
const MAX_THREADS: usize = 64;

/// The address space that glibc reserves for each thread that allocates. Under a batch system's cap,
/// threads could otherwise leave none for the picture. With 32 bits a thread's stack and buffers
/// count for more than that.
const ROOM_PER_THREAD: usize = if usize::BITS == 32 { 32 << 20 } else { 128 << 20 };

static WANTED: AtomicUsize = AtomicUsize::new(0);

/// The pool, with the process and the number of threads that it was made for. A forked child has
/// none of its parent's threads, so it leaves that pool untouched and makes its own.
static POOL: Mutex<Option<(u32, usize, Option<&'static ThreadPool>)>> = Mutex::new(None);

/// Starts a thread that the program does not notice.
pub fn spawn(
    name: &str,
    work: impl FnOnce() + Send + 'static,
) -> io::Result<thread::JoinHandle<()>> {
    host::sheltered(|| thread::Builder::new().name(name.into()).spawn(work))
}

/// Sets how many threads draw. 0 is one for each processor that the affinity mask and the cgroup's
/// quota let the process use.
pub fn set_count(count: usize) {
    WANTED.store(count, Ordering::Relaxed);
}

/// The pool, unless one thread is wanted or no more can be started.
pub fn pool() -> Option<&'static ThreadPool> {
    let (process, wanted) = (std::process::id(), WANTED.load(Ordering::Relaxed));
    let mut known = POOL.lock();
    match *known {
        Some((owner, count, pool)) if (owner, count) == (process, wanted) => pool,
        _ => known.insert((process, wanted, start(wanted))).2,
    }
}

fn start(wanted: usize) -> Option<&'static ThreadPool> {
    let count = if wanted == 0 { std::thread::available_parallelism().ok()?.get() } else { wanted };
    let count =
        (2..=count.min(MAX_THREADS)).rfind(|count| can_allocate(count * ROOM_PER_THREAD))?;
    let builder = ThreadPoolBuilder::new()
        .num_threads(count)
        .spawn_handler(|thread| spawn("phigs-draw", || thread.run()).map(drop));
    Some(Box::leak(Box::new(builder.build().ok()?)))
}

/// Gives each of `jobs`, which come with their efforts, to `work`: on this thread and, if they add
/// up to `worthwhile`, on the pool's as well. Each thread has one of `tools` to itself, and more are
/// made as they are needed.
///
/// A thread starts on a stretch of neighbouring jobs, much the same from frame to frame, because
/// moving pixels between processors' caches can take longer than drawing them. It does the longest
/// first, and then helps with the shortest of the others'.
///
/// If `work` unwinds, the tools are dropped, with whatever it left half done in them.
pub fn share<Tool: Default + Send, Job: Send>(
    kept: &mut Vec<Tool>,
    jobs: Vec<(usize, Job)>,
    worthwhile: usize,
    work: impl Fn(&mut Tool, Job) + Sync,
) {
    let total: usize = jobs.iter().map(|job| job.0).sum();
    let pool = (total >= worthwhile && jobs.len() > 1).then(pool).flatten();
    let count = pool.map_or(1, |pool| pool.current_num_threads().min(jobs.len()));
    let mut tools = std::mem::take(kept);
    tools.resize_with(count.max(tools.len()), Tool::default);
    match pool {
        Some(pool) => share_among(pool, &mut tools[..count], jobs, total, work),
        None => jobs.into_iter().for_each(|job| work(&mut tools[0], job.1)),
    }
    *kept = tools;
}

fn share_among<Tool: Send, Job: Send>(
    pool: &ThreadPool,
    tools: &mut [Tool],
    jobs: Vec<(usize, Job)>,
    total: usize,
    work: impl Fn(&mut Tool, Job) + Sync,
) {
    let count = tools.len();
    let mut stretches: Vec<_> = (0..count).map(|_| Vec::new()).collect();
    let mut before = 0;
    for (effort, job) in jobs {
        stretches[(before + effort / 2) * count / (total + 1)].push((effort, job));
        before += effort;
    }
    stretches.iter_mut().for_each(|stretch| stretch.sort_by_key(|job| Reverse(job.0)));
    let stretches: Vec<_> =
        stretches.into_iter().map(|stretch| Mutex::new(stretch.into_iter())).collect();
    let drain = |own: usize, tool: &mut Tool| {
        let from_others =
            || (1..count).find_map(|step| stretches[(own + step) % count].lock().next_back());
        let from_own = || stretches[own].lock().next();
        iter::from_fn(from_own).chain(iter::from_fn(from_others)).for_each(|job| work(tool, job.1));
    };
    let (first, others) = tools.split_at_mut(1);
    // The caller works too, so a short frame does not wait for threads to wake.
    pool.in_place_scope(|scope| {
        for (own, tool) in (1..).zip(others) {
            scope.spawn(move |_| drain(own, tool));
        }
        drain(0, &mut first[0]);
    });
}
