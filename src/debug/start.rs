//! How a program is started on the terminal: by banrye, or by a line that the user pastes.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use super::commands::INPUT;
use crate::model::Launch;
use crate::sys::{self, Shell};
use crate::text::shell::{powershell_text, words_for};

pub struct Start<'a> {
    pub folder: &'a Path,
    pub launch: &'a Launch,
    pub reads_case: bool,
}

/// A line that starts `main` and, a little later, a `client` that connects to it.
pub fn line(shell: Shell, main: &Start<'_>, client: Option<&Start<'_>>) -> String {
    match (shell, client) {
        (Shell::Posix, None) => format!("({})", main.posix_line()),
        (Shell::Posix, Some(client)) => {
            format!("({}) & sleep 1; ({})", main.posix_line(), client.posix_line())
        }
        (Shell::PowerShell, None) => main.powershell_line(true),
        (Shell::PowerShell, Some(client)) => {
            format!(
                "{}; Start-Sleep 1; {}",
                main.powershell_line(false),
                client.powershell_line(true)
            )
        }
    }
}

impl Start<'_> {
    pub fn command(&self) -> io::Result<Command> {
        if let Some(command) = sys::shell_command(&self.posix_line()) {
            return Ok(command);
        }
        let mut command = Command::new(&self.launch.argv[0]);
        command.args(&self.launch.argv[1..]).envs(self.launch.env.clone()).current_dir(self.folder);
        if self.reads_case {
            command.stdin(File::open(self.folder.join(INPUT))?);
        }
        Ok(command)
    }

    /// The stack is 1 GB, or as near to that as is allowed.
    fn posix_line(&self) -> String {
        let variables = self.launch.env.iter().map(|(name, value)| format!("{name}={value}"));
        let words =
            words_for(Shell::Posix, &Vec::from_iter(variables.chain(self.launch.argv.clone())));
        let folder = words_for(Shell::Posix, &[self.folder.display().to_string()]);
        let input = if self.reads_case { format!(" < {INPUT}") } else { String::new() };
        format!(
            "cd {folder} && {{ ulimit -Ss 1048576 2>/dev/null || ulimit -Ss hard; exec env {words}{input}; }}"
        )
    }

    /// PowerShell has no `<`, and its version 5 drops the quotes in a program's arguments.
    /// `Start-Process` takes a file for the input, and passes a command line on as it is.
    fn powershell_line(&self, waits: bool) -> String {
        let path = |path: &Path| powershell_text(&path.to_string_lossy());
        let Launch { argv, env } = self.launch;
        let (program, folder) = (powershell_text(&argv[0]), path(self.folder));
        let mut start = format!("Start-Process {program} -NoNewWindow -WorkingDirectory {folder}");
        if argv.len() > 1 {
            start += &format!(" -ArgumentList {}", powershell_text(&sys::command_line(&argv[1..])));
        }
        if self.reads_case {
            start += &format!(" -RedirectStandardInput {}", path(&self.folder.join(INPUT)));
        }
        if waits {
            start += " -Wait";
        }
        let set =
            env.iter().map(|(name, value)| format!("$env:{name} = {}", powershell_text(value)));
        let unset = env.iter().map(|(name, _)| format!("$env:{name} = $null"));
        Vec::from_iter(set.chain([start]).chain(unset)).join("; ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_for_powershell_keeps_quotes_and_leaves_no_variable() {
        let argv = ["node", r#"{"a":1}"#].map(String::from).into();
        let launch = Launch { argv, env: vec![("A".into(), "$1".into())] };
        let start = Start { folder: "my dir".as_ref(), launch: &launch, reads_case: false };
        assert_eq!(
            line(Shell::PowerShell, &start, None),
            r#"$env:A = "`$1"; Start-Process "node" -NoNewWindow -WorkingDirectory "my dir" -ArgumentList "`"{\`"a\`":1}`"" -Wait; $env:A = $null"#
        );
    }
}
