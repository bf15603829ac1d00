//! Work shared among threads where the `parallel` feature is on, and done in turn where it is off.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::job;

/// Work is cut into at least so many tasks, so that no thread waits long while another has several slow items to do.
#[cfg(feature = "parallel")]
const FEWEST_TASKS: usize = 32;

/// How many items can be worked on at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// Does `work` for each item, as part of this thread's job, and returns the results in order.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    let work = |item| {
        job::poll();
        work(item)
    };
    #[cfg(feature = "parallel")]
    if items.len() > 1 && threads() > 1 {
        let current = job::with_current(|job| job.clone());
        let longest_task = items.len().div_ceil(FEWEST_TASKS);
        return items
            .into_par_iter()
            .with_max_len(longest_task)
            .map_init(|| job::enter(current.clone()), |_, item| work(item))
            .collect();
    }
    items.into_iter().map(work).collect()
}

/// [`map`] for work that can fail. Items that have not begun by the time that one fails are left undone.
pub(crate) fn try_map<T: Send, R: Send, E: Send>(
    items: Vec<T>,
    work: impl Fn(T) -> Result<R, E> + Send + Sync,
) -> Result<Vec<R>, E> {
    let has_failed = AtomicBool::new(false);
    let attempt = |item| {
        (!has_failed.load(Relaxed)).then(|| work(item).inspect_err(|_| has_failed.store(true, Relaxed)))
    };
    map(items, attempt).into_iter().flatten().collect()
}

#[cfg(all(test, feature = "parallel"))]
mod tests {
    use crate::{Error, ErrorKind, Job};

    #[test]
    fn one_thread_stops_between_items_when_it_is_cancelled() {
        let (job, pool) = (Job::new(), rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap());
        let work = |item| {
            assert_eq!(item, 0);
            job.cancel();
        };
        let outcome = pool.install(|| job.run(|| Ok::<_, Error>(super::map(vec![0, 1], work))));
        assert!(matches!(outcome, Err(error) if error.kind() == ErrorKind::Cancelled));
    }
}
