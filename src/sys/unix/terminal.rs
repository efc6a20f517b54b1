//! Runs a program on the user's terminal.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

/// Runs a line in a shell, which is needed to enlarge the stack. Its words may be quoted with `$'…'`, which not every `sh` knows.
pub fn shell_command(line: &str) -> Option<Command> {
    let mut command = Command::new(if which::which("bash").is_ok() { "bash" } else { "sh" });
    command.args(["-c", line]);
    Some(command)
}

/// As a shell gives it, also for a process that a signal has ended.
pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1)
}
