//! The `bestmove` program.

/// A reply is made of hundreds of small strings, on which the system's allocator spends a third of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Huge pages would triple the allocator's resident memory, so it is built without them. It then turns them off for
    // the whole process, but transposition tables ask for them.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(false);
    bestmove::run_command_line()
}
