//! Stopping at Ctrl-C, once any unfinished files are cleared away.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{LazyLock, Once};
use std::time::{Duration, Instant};

use crate::Job;

/// The exit code of a program that Ctrl-C stopped.
pub const INTERRUPTED: u8 = 130;

static UNFINISHED_FILES: AtomicUsize = AtomicUsize::new(0);

/// The job that the whole command is, which a signal to stop cancels.
pub fn job() -> Job {
    static JOB: LazyLock<Job> = LazyLock::new(Job::new);
    JOB.clone()
}

/// While one of these lives, a signal to stop waits for the cancelled job to clear its files away.
pub struct Unfinished;

impl Unfinished {
    pub fn new() -> Self {
        on_stop_signal(|| {});
        UNFINISHED_FILES.fetch_add(1, SeqCst);
        Self
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        UNFINISHED_FILES.fetch_sub(1, SeqCst);
    }
}

/// Has a signal to stop call `tidy`, cancel the job and exit. Only the first call counts.
pub fn on_stop_signal(tidy: fn()) {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still spares the file; it only leaves a hidden one beside it.
        let _ = listen(move || {
            tidy();
            job().cancel();
            // The wait has an end, in case the job is stuck writing to a pipe.
            let deadline = Instant::now() + Duration::from_secs(10);
            while UNFINISHED_FILES.load(SeqCst) > 0 && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(5));
            }
            super::progress::hide();
            std::process::exit(INTERRUPTED.into());
        });
    });
}

#[cfg(unix)]
fn listen(stop: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // `nohup` has the hang-up ignored, and a handler would undo that. Where the system does not say
    // whether it is ignored, it is left alone.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let hang_up = ignored.is_some_and(|bits| bits >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP);
    // The thread comes first: a handler with nobody to hear it would swallow the signals.
    let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
    let handle = signals.handle();
    std::thread::Builder::new().stack_size(1 << 16).spawn(move || signals.forever().for_each(|_| stop()))?;
    Ok([SIGINT, SIGTERM].into_iter().chain(hang_up).try_for_each(|signal| handle.add_signal(signal))?)
}

#[cfg(not(unix))]
fn listen(stop: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(stop)?)
}

/// Past `ulimit -f`, has a write fail where the system would kill the program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
