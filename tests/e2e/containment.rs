//! What a solver cannot do. Each also runs under `--no-sandbox`, where it must succeed.

use std::fs;
use std::io::{self, Write};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixListener;
use std::process::Command;

use crate::support::{Project, SUM_SH, fixture, is_installed, needs};

/// Ends the test early on a kernel without this protection. CI must have them all.
macro_rules! needs_protection {
    ($id:expr) => {
        if !is_active($id) {
            return;
        }
    };
}

fn is_active(id: &str) -> bool {
    let run = Project::new().banrye(&["doctor"]).env("PATH", "").json().run();
    let is_active =
        run.table("protections", ["id", "active"]).contains(&[id.into(), "true".into()]);
    if !is_active {
        assert!(!std::env::var("CI").is_ok_and(|ci| ci == "true"), "CI must have {id}\n{run}");
        // The test harness captures `eprintln!`, but not this.
        io::stderr()
            .write_all(format!("left out: a test needs the {id} protection\n").as_bytes())
            .unwrap();
    }
    is_active
}

/// A tool, a file, and a program that tries something on `TARGET` and then prints `ok`.
type Attempt = (&'static str, &'static str, &'static str);

fn project_with_attempts(
    attempts: &[Attempt],
    target: impl Fn(&Project) -> String,
) -> (Project, usize) {
    let project = Project::with_shell();
    project.case("cases/p/1", "\n", "ok\n");
    let usable: Vec<_> = attempts.iter().filter(|(tool, ..)| is_installed(tool)).collect();
    for (_, file, text) in &usable {
        project.file(&format!("cases/p/{file}"), text.replace("TARGET", &target(&project)));
    }
    (project, usable.len())
}

/// Warm and cold, each of the solvers fails, with a hint that holds `rule`.
#[track_caller]
fn assert_denied(project: &Project, solvers: usize, rule: &str) {
    for flags in [&[][..], &["--cold"]] {
        let run = project.judge(flags).exits(1);
        let results = run.json()["results"].as_array().unwrap().clone();
        assert_eq!(results.len(), solvers, "{run}");
        for result in results.iter().map(ToString::to_string) {
            assert!(result.contains(rule) && result.contains("with --no-sandbox"), "{result}");
        }
    }
}

#[track_caller]
fn assert_passes_without_sandbox(project: &Project) {
    project.judge(&["--no-sandbox"]).exits(0);
}

const READERS: [Attempt; 5] = [
    ("sh", "a.sh", "cat TARGET"),
    ("python3", "a.py", "print(open('TARGET').read())"),
    ("node", "a.js", "console.log(require('fs').readFileSync('TARGET', 'utf8'))"),
    ("gcc", "a.c", fixture!("programs/containment/reads_file.c")),
    ("javac", "Main.java", fixture!("programs/containment/ReadsFile.java")),
];

fn path(name: &str) -> impl Fn(&Project) -> String {
    move |project| project.path(name).display().to_string()
}

#[test]
fn the_expected_output_cannot_be_read() {
    needs_protection!("read");
    let (project, solvers) = project_with_attempts(&READERS, path("cases/p/1.out"));
    assert_denied(&project, solvers, "read the cases' files");
    assert_passes_without_sandbox(&project);
}

#[test]
fn links_do_not_lead_to_cases() {
    needs_protection!("read");
    for target in ["beside/p/1.out", "store/answer", "data/2.out"] {
        let (project, _) = project_with_attempts(&READERS[..1], path(target));
        project
            .file("store/answer", "ok\n")
            .file("cases/p/3.in", "\n")
            .case("data/2", "\n", "ok\n");
        for (to, link) in
            [("cases", "beside"), ("store/answer", "cases/p/3.out"), ("data", "cases/p/tests")]
        {
            symlink(project.path(to), project.path(link)).unwrap();
        }
        assert_denied(&project, 3, "read the cases' files");
        assert_passes_without_sandbox(&project);
    }
}

#[test]
fn a_command_reads_the_problems_files_but_no_case() {
    needs_protection!("read");
    let project = Project::new();
    let entry = |file| {
        format!("[[solver]]\nname = '{file}'\ncommand = ['sh', 'show.txt', '.', '{file}-']\n")
    };
    let files = ["table.txt", "lib/table.txt", "1.out", "1.ans", "tests/2.out"];
    let named = "[[solver]]\nname = 'named'\ncommand = ['cat', '1.out']\n";
    project.file("cases/p/problem.toml", files.map(entry).concat() + named);
    project.file("cases/p/show.txt", "cat $1/${2%-}");
    for file in files {
        project.file(&format!("cases/p/{file}"), "ok\n");
    }
    project.file("cases/p/1.in", "\n").file("cases/p/tests/2.in", "\n");
    let run = project.judge(&["cases/p/1.in"]);
    let mut results = run.table("results", ["solver", "verdict"]);
    assert_eq!(results.len(), 6, "{run}");
    results.retain(|[_, verdict]| verdict == "AC");
    results.sort();
    assert_eq!(results, [["lib/table.txt", "AC"], ["table.txt", "AC"]], "{run}");
    assert_passes_without_sandbox(&project);
}

#[test]
fn nothing_is_written_outside() {
    needs_protection!("write");
    let writers = [
        ("sh", "a.sh", "echo x > TARGET/old && echo ok"),
        ("python3", "a.py", fixture!("programs/containment/truncates_file.py")),
        ("node", "a.js", "require('fs').writeFileSync('TARGET/new', ''); console.log('ok')"),
    ];
    let (project, solvers) = project_with_attempts(&writers, path("outside"));
    let before = project.file("outside/old", "mine").tree();
    assert_denied(&project, solvers, "write outside its own folder");
    assert_eq!((project.tree(), project.read("outside/old")), (before, "mine".into()));
    assert_passes_without_sandbox(&project);
    assert_ne!(project.read("outside/old"), "mine");
}

#[test]
fn no_connection_is_made() {
    needs_protection!("network");
    needs!("python3");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let callers = [
        ("python3", "a.py", fixture!("programs/containment/connects.py")),
        ("node", "a.js", fixture!("programs/containment/connects.js")),
        ("javac", "Main.java", fixture!("programs/containment/Connects.java")),
    ];
    let (project, solvers) =
        project_with_attempts(&callers, |_| listener.local_addr().unwrap().port().to_string());
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(project.path("door")).unwrap();
    let port = udp.local_addr().unwrap().port();
    for (file, call) in [
        ("udp", format!("socket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))")),
        ("unix", format!("socket(AF_UNIX).connect({:?})", project.path("door"))),
    ] {
        let text = fixture!("programs/containment/socket_call.py").replace("CALL", &call);
        project.file(&format!("cases/p/{file}.py"), text);
    }
    assert_denied(&project, solvers + 2, "may not use the network");
    assert!(listener.accept().is_err());
    assert_passes_without_sandbox(&project);
    assert!(listener.accept().is_ok());
}

#[test]
fn no_other_process_is_signalled() {
    needs_protection!("signal");
    let mut sleeper = Command::new("sleep").arg("60").spawn().unwrap();
    let killers = [
        ("sh", "a.sh", "kill TARGET && echo ok"),
        ("python3", "a.py", fixture!("programs/containment/signals.py")),
        ("node", "a.js", "process.kill(TARGET); console.log('ok')"),
    ];
    let (project, solvers) = project_with_attempts(&killers, |_| sleeper.id().to_string());
    assert_denied(&project, solvers, "send signals");
    assert_eq!(sleeper.try_wait().unwrap(), None);
    assert_passes_without_sandbox(&project);
    assert_eq!(sleeper.wait().unwrap().code(), None);
}

#[test]
fn the_environment_stays_secret() {
    needs_protection!("environment");
    let project = Project::with_shell();
    project.case("cases/p/1", "\n", "ok\n");
    project.file("cases/p/own.sh", "[ -n \"$PLANTED\" ] && echo ok");
    project.file("cases/p/proc.sh", "grep -q PLANTED= /proc/$PPID/environ && echo ok");
    for (flags, verdicts) in [(&[][..], ["RE", "RE"]), (&["--no-sandbox"], ["RE", "AC"])] {
        let run = project.banrye(flags).env("PLANTED", "1").json().run();
        assert_eq!(run.column("verdict"), verdicts, "{run}");
    }
}

#[test]
fn ordinary_solvers_still_work() {
    needs!("python3");
    let habits = [
        ("sh", "a.sh", "cat /dev/stdin >/dev/null && echo >/dev/stderr && echo ok >/dev/stdout"),
        ("sh", "b.sh", "mkdir d && echo ok >f && mv f d/f && cat d/f"),
        ("sh", "c.sh", "sleep 9 & kill $! && cat TARGET"),
        ("python3", "a.py", fixture!("programs/containment/opens_standard_streams.py")),
        ("python3", "b.py", fixture!("programs/containment/process_pool.py")),
    ];
    let (project, solvers) = project_with_attempts(&habits, path("beside.txt"));
    // A large case's streams lie on disk.
    project.file("beside.txt", "ok\n").case("cases/p/large", "1234567\n".repeat(1_100_000), "ok\n");
    project.judges_alike(&vec!["AC"; solvers * 2]);
}

#[test]
fn the_cache_and_the_toolchain_may_lie_in_the_root() {
    let project = Project::new();
    project.file("banrye.toml", "[language.sh]\nextensions = ['sh']\nrun = ['own-sh', '{source}']");
    project.case("p/1", "1 2\n", "3\n").file("p/a.sh", SUM_SH).file(".venv/bin/keep", "");
    fs::copy("/bin/sh", project.path(".venv/bin/own-sh")).unwrap();
    fs::create_dir(project.path(".tmp")).unwrap();
    let banrye = project.banrye(&["."]).env("BANRYE_CACHE_DIR", project.path(".cache"));
    let banrye = banrye.env("PATH", project.path(".venv/bin")).env("TMPDIR", project.path(".tmp"));
    banrye.json().run().has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_forgotten_freopen_is_explained_and_the_rerun_keeps_the_flag() {
    needs!("gcc");
    let (project, _) = project_with_attempts(&READERS[3..4], |_| "../input.txt".into());
    project.run(&[]).exits(1).prints("opens \"../input.txt\"");
    let run = project.run(&["--no-sandbox"]).exits(1);
    let is_rerun = |line: &str| line.contains("banrye ") && line.contains("--no-sandbox");
    assert!(run.stdout.lines().any(is_rerun), "{run}");
}
