//! Starts the real binary, untouched by the environment of whoever runs the tests.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

use super::Run;

const UNSET: [&str; 7] = ["CI", "NO_COLOR", "COLUMNS", "LINES", "LANGUAGE", "CARGO", "FORCE_COLOR"];
const UNSET_PREFIXES: [&str; 6] =
    ["GITHUB_", "BANRYE_", "LC_", "CLICOLOR", "CARGO_MANIFEST_", "CARGO_PKG_"];

/// The `PATH`, after the folder of the stand-in for `sh`.
fn path_with_stand_in() -> OsString {
    let examples = env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    assert!(examples.join("sh.exe").exists(), "run `cargo build --example sh` first");
    let usual = env::var_os("PATH").unwrap();
    env::join_paths([examples].into_iter().chain(env::split_paths(&usual))).unwrap()
}

pub struct Banrye(Command);

impl Banrye {
    pub(super) fn new(program: &str, dir: &Path, cache: &Path, args: &[&str]) -> Self {
        let mut command = Command::new(program);
        for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
            if UNSET.contains(&&*name) || UNSET_PREFIXES.iter().any(|it| name.starts_with(it)) {
                command.env_remove(name);
            }
        }
        command.args(args).current_dir(dir).env("LANG", "C.UTF-8").env("BANRYE_CACHE_DIR", cache);
        if cfg!(windows) {
            command.env("PATH", path_with_stand_in());
        }
        Self(command)
    }

    /// For a command that runs until it is killed.
    pub fn spawn(mut self) -> std::process::Child {
        self.0.spawn().unwrap()
    }

    pub fn json(mut self) -> Self {
        self.0.args(["--format", "json"]);
        self
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.0.env(name, value);
        self
    }

    /// Without this, standard input is empty.
    pub fn stdin(mut self, contents: impl AsRef<[u8]>) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(contents.as_ref()).unwrap();
        file.rewind().unwrap();
        self.0.stdin(file);
        self
    }

    /// Sends standard output there, and not to [`Run::stdout`].
    pub fn stdout(mut self, to: impl Into<Stdio>) -> Self {
        self.0.stdout(to);
        self
    }

    /// Sends standard error there, and not to [`Run::stderr`].
    pub fn stderr(mut self, to: impl Into<Stdio>) -> Self {
        self.0.stderr(to);
        self
    }

    pub fn run(mut self) -> Run {
        Run::new(self.0.output().unwrap())
    }

    /// Does not wait. Its output must fit into a pipe until [`Started::wait`] is called.
    pub fn start(mut self) -> Started {
        let command = self.0.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Started(command.spawn().unwrap())
    }
}

pub struct Started(Child);

impl Started {
    #[cfg(unix)]
    pub fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    /// Only while it runs: afterwards its id may be another's.
    #[cfg(unix)]
    pub fn signal(&mut self, signal: Signal) {
        assert!(!self.has_ended(), "banrye has ended already");
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    pub fn wait(self) -> Run {
        Run::new(self.0.wait_with_output().unwrap())
    }
}
