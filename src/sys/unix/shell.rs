//! The few commands that need a shell.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};

pub const NAME: &str = "sh";

/// Runs the `build` script of a folder, if it has one. Archives lose the permission to execute.
pub const BUILD_FOLDER: &str =
    "if [ -f build ]; then chmod +x build && ./build || exit; fi; chmod +x run";

/// Runs the script that is its first argument, also one that has no `#!` line.
pub const RUN_SCRIPT: &str = "exec \"$0\" \"$@\"";

/// The words to put before a command so that it appends its output to `file`, a plain name.
pub fn appending_to(file: &str) -> Vec<String> {
    vec!["/bin/sh".into(), "-c".into(), format!("exec \"$@\" >>{file}"), NAME.into()]
}

/// The value by which a channel's variable names standard output.
pub const STANDARD_OUTPUT: &str = "1";

/// A line that runs `words` in `folder`, with a stack of 1 GB or as near to that as is allowed. Both
/// are quoted already, and `words` may start with variables. `input` is a plain name.
pub fn with_large_stack(folder: &str, words: &str, input: Option<&str>) -> String {
    let input = input.map(|file| format!(" < {file}")).unwrap_or_default();
    format!(
        "cd {folder} && {{ ulimit -Ss 1048576 2>/dev/null || ulimit -Ss hard; exec env {words}{input}; }}"
    )
}

/// A line that starts the line `server`, and a little later `client` on the terminal.
pub fn one_beside_another(server: &str, client: &str) -> String {
    format!("({server}) & sleep 1; ({client})")
}

/// Runs a line. Its words may be quoted with `$'…'`, which not every `sh` knows.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(if which::which("bash").is_ok() { "bash" } else { NAME });
    command.args(["-c", line]);
    command
}

/// As a shell gives it, also for a process that a signal has ended.
pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1)
}
