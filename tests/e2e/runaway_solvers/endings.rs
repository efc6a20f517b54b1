//! No process or temporary file outlives its case or banrye, even if banrye is killed.

use std::fs;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rustix::process::Signal;
use tempfile::TempDir;

use super::{C, CPP, CSHARP, GO, JAVA, JS, PYTHON, Program, RUBY, RUST};
use crate::support::{Project, Run, Started, needs};

/// A `sleep` of about 20 s, whose unique decimals identify it in the process list.
struct Sleeper(String);

impl Sleeper {
    fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        Self(format!("20.{:08}{:04}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed)))
    }

    /// A command that leaves two sleeps running, which ignore SIGTERM and keep the output open.
    /// One of them has a session of its own.
    fn in_the_background(&self) -> String {
        let sleep = format!("sleep {}", self.0);
        format!(
            "trap '' TERM INT HUP; {sleep} & x=$(setsid sh -c 'echo up; exec {sleep} >&2' &); [ $x = up ]"
        )
    }

    /// A command that starts those two sleeps, and then waits for a third.
    fn in_the_foreground(&self) -> String {
        format!("{}; sleep {}", self.in_the_background(), self.0)
    }

    fn count(&self) -> usize {
        let wanted = format!("sleep\0{}\0", self.0).into_bytes();
        let processes = fs::read_dir("/proc").unwrap().flatten();
        processes
            .filter(|it| fs::read(it.path().join("cmdline")).is_ok_and(|it| it == wanted))
            .count()
    }
}

#[track_caller]
fn wait_until(seconds: u32, what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..seconds * 50 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("timed out waiting until {what}");
}

/// A running banrye whose solver or compiler is waiting for `sleeper`.
struct WaitingBanrye<'a> {
    banrye: Started,
    sleeper: &'a Sleeper,
    temp: TempDir,
}

impl<'a> WaitingBanrye<'a> {
    #[track_caller]
    fn new(project: &Project, args: &[&str], sleeper: &'a Sleeper) -> Self {
        let temp = tempfile::tempdir().unwrap();
        let mut banrye = project.banrye(args).json().env("TMPDIR", temp.path()).start();
        wait_until(300, "the sleepers ran", || sleeper.count() >= 3 || banrye.has_ended());
        assert!(!banrye.has_ended(), "{}", banrye.wait());
        Self { banrye, sleeper, temp }
    }

    #[track_caller]
    fn interrupt(mut self) -> Run {
        self.banrye.signal(Signal::INT);
        let run = self.banrye.wait().exits(130);
        assert_eq!((self.sleeper.count(), fs::read_dir(&self.temp).unwrap().count()), (0, 0));
        assert_eq!(run.json()["ok"], false);
        run
    }

    #[track_caller]
    fn kill(mut self) {
        self.banrye.signal(Signal::KILL);
        assert_eq!(self.banrye.wait().code, None);
        // This deadline is well before the sleeps would end by themselves.
        wait_until(8, "nothing was left", || {
            self.sleeper.count() == 0 && fs::read_dir(&self.temp).unwrap().count() == 0
        });
    }
}

fn leaves_nothing(program: &Program) {
    needs!("setsid");
    for start in [&["-j1"][..], &["-j1", "--cold"]] {
        let (left, awaited) = (Sleeper::new(), Sleeper::new());
        let actions = [left.in_the_background(), awaited.in_the_foreground()];
        let actions = actions.map(|command| format!("sh {command}"));
        let project = program.project("stdio", "", &[&actions[0], &actions[1], "nothing"]);

        let waiting = WaitingBanrye::new(&project, start, &awaited);
        assert_eq!(left.count(), 0, "children outlived their case: {start:?}");
        waiting.interrupt().has_verdicts(&[("1", "AC")]);
        WaitingBanrye::new(&project, start, &awaited).kill();
    }
}

macro_rules! in_each_language {
    ($($name:ident: $tool:literal, $program:ident;)+) => {$(
        #[test]
        #[cfg_attr(any(not(target_os = "linux"), feature = "plain-posix"), ignore = "needs Linux")]
        fn $name() {
            needs!($tool);
            leaves_nothing(&$program);
        }
    )+};
}

in_each_language! {
    c: "gcc", C;
    cpp: "g++", CPP;
    python: "python3", PYTHON;
    java: "javac", JAVA;
    javascript: "node", JS;
    rust: "rustc", RUST;
    go: "go", GO;
    csharp: "mcs", CSHARP;
    ruby: "ruby", RUBY;
}

#[test]
#[cfg_attr(any(not(target_os = "linux"), feature = "plain-posix"), ignore = "needs Linux")]
fn a_compile_that_is_cut_short_leaves_nothing_and_is_done_again() {
    needs!("setsid");
    let (project, sleeper) = (Project::new().private_cache(), Sleeper::new());
    let compiler = project.path("compile");
    let settings = format!(
        "[language.slow]\nextensions = ['sh']\nrun = ['sh', '{{binary}}']\n\
         build = ['sh', {compiler:?}, '{{source}}', '{{binary}}']\n"
    );
    let half =
        format!("echo 'echo 0' > \"$2\"; : > \"$TMPDIR/x\"; {}", sleeper.in_the_foreground());
    project.file("banrye.toml", settings).file("compile", half);
    project.problem("p", ("a.sh", "echo 1"), &[("", "1\n")]);

    WaitingBanrye::new(&project, &[], &sleeper).interrupt().has_verdicts(&[]);
    WaitingBanrye::new(&project, &[], &sleeper).kill();
    project.file("compile", "cp \"$1\" \"$2\"").judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
#[cfg_attr(any(not(target_os = "linux"), feature = "plain-posix"), ignore = "needs Linux")]
fn a_search_that_is_cut_short_leaves_nothing() {
    needs!("setsid");
    let (project, sleeper) = (Project::with_shell(), Sleeper::new());
    project
        .file("cases/p/problem.toml", "[input]\nn = 'int(1..9)'\n")
        .file("cases/p/accepted/right.sh", "echo 1")
        .file("cases/p/a.sh", sleeper.in_the_foreground());
    let args = ["stress", "cases/p", "--seed=1"];
    let run = WaitingBanrye::new(&project, &args, &sleeper).interrupt();
    assert!(run.json()["counterexample"].is_null(), "{run}");
    WaitingBanrye::new(&project, &args, &sleeper).kill();
}
