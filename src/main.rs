//! The `balda` binary.

fn main() -> std::process::ExitCode {
    balda::run()
}
