//! The `opennum` program.

fn main() -> std::process::ExitCode {
    opennum::run_command_line()
}
