//! The `bestmove` program.

fn main() -> std::process::ExitCode {
    bestmove::run_command_line()
}
