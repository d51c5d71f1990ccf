//! The `bestmove` program.

/// A reply is made of hundreds of small strings, on which the system's allocator spends a third of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    bestmove::run_command_line()
}
