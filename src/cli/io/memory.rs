//! The memory that this process may have.

/// The memory that is free, in a container too. `None` where the system does not say, as with no `/proc`.
pub fn free() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let free = Some(system.available_memory() + system.free_swap()).filter(|&free| free > 0)?;
    Some(
        system
            .cgroup_limits()
            .map_or(free, |limits| free.min(limits.total_memory.saturating_sub(limits.rss))),
    )
}

/// The GNU C library reserves 64 MiB of address space for each thread, whenever that first allocates.
/// Under `ulimit -v` that would take away memory that a job has already checked for. Only a variable that
/// is read at the start turns it off, so the program starts again with it set.
pub fn use_one_heap_if_confined() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::os::unix::process::CommandExt;

        use rustix::process::{Resource, getrlimit};

        const HEAPS: &str = "MALLOC_ARENA_MAX";
        if getrlimit(Resource::As).current.is_some()
            && std::env::var_os(HEAPS).is_none()
            && let Ok(program) = std::env::current_exe()
        {
            // This returns only if it fails, and then the program goes on as it is.
            let _ =
                std::process::Command::new(program).args(std::env::args_os().skip(1)).env(HEAPS, "1").exec();
        }
    }
}
