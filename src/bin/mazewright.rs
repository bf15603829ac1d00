//! The `mazewright` program. Its code is in the library, so that the Python package can run it too.

fn main() -> std::process::ExitCode {
    mazewright::front::run_command(&std::env::args_os().collect::<Vec<_>>()).into()
}
