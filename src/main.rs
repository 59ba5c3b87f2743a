//! The `haselo` command.

mod cli;

// TRANSITION
use haselo::report;

fn main() -> std::process::ExitCode {
    cli::main()
}
