//! Limits, crashes, the stack, and the end of a solver's children.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::support::{Project, fixture, needs};

#[test]
fn each_limit_and_each_crash_is_named() {
    needs!("g++");
    let rows = [
        ("segv", "RE", if cfg!(windows) { "access violation" } else { "segmentation fault" }),
        #[cfg(target_arch = "x86_64")]
        ("divide", "RE", "division by zero"),
        ("throw", "RE", "on purpose"),
        ("assert", "RE", "zero == 1"),
        ("exit", "RE", "exit code 3"),
        ("touch", "MLE", "the limit is 128 MB"),
        ("flood", "OLE", "more than the limit of 1 MB"),
        ("spin", "TLE", ""),
        ("deep", "AC", ""),
        ("nothing", "AC", ""),
    ];
    let project = Project::new();
    project
        .problem("p", ("a.cpp", fixture!("portable/actions.cpp")), &rows.map(|row| (row.0, "1")))
        .file(
            "cases/p/problem.toml",
            "time_limit = 1\nmemory_limit = '128MB'\noutput_limit = '1MB'",
        );
    let run = project.judge(&["-j1"]).exits(1);
    let results = run.table("results", ["verdict", "message"]);
    assert_eq!(results.len(), rows.len(), "{run}");
    for ((action, verdict, words), found) in rows.into_iter().zip(results) {
        assert!(found[0] == verdict && found[1].contains(words), "{action}: {found:?}");
    }
}

#[test]
fn recursion_goes_deep_in_every_runtime() {
    needs!("python3", "node", "javac");
    let project = Project::new();
    project
        .case("cases/p/1", "200000\n", "200000\n")
        .file("cases/p/a.py", fixture!("portable/deep.py"))
        .file("cases/p/a.js", fixture!("portable/deep.js"))
        .file("cases/p/a.java", fixture!("portable/deep.java"))
        .judges_alike(&["AC"; 3]);
}

/// Its solver's child keeps adding to the file `beats`.
fn leaving_a_child(beats: &str) -> Project {
    let project = Project::new();
    let path = project.path(beats).display().to_string();
    project
        .problem("p", ("a.py", fixture!("portable/leaves_a_child.py")), &[(&path, "1")])
        .file("cases/p/problem.toml", "time_limit = 30");
    project
}

/// A child that lives on would keep adding to the file for longer than this waits.
fn assert_stops_growing(file: &Path) {
    let (start, size) = (Instant::now(), || fs::metadata(file).unwrap().len());
    loop {
        let before = size();
        std::thread::sleep(Duration::from_secs(1));
        if size() == before {
            return;
        }
        assert!(start.elapsed() < Duration::from_secs(8), "the child lives on");
    }
}

#[test]
#[cfg_attr(
    any(target_os = "macos", feature = "plain-posix"),
    ignore = "an orphan in a new session is lost"
)]
fn no_child_outlives_its_case() {
    needs!("python3");
    let project = leaving_a_child("beats");
    project.judge(&["--no-sandbox"]).exits(0);
    assert_stops_growing(&project.path("beats"));
}

#[test]
#[cfg_attr(feature = "plain-posix", ignore = "only the solver's group is known")]
fn no_child_outlives_a_banrye_that_is_killed() {
    needs!("python3");
    let project = leaving_a_child("beats-wait");
    let mut banrye = project.banrye(&["--no-sandbox"]).spawn();
    while !project.path("beats-wait").exists() {
        assert!(banrye.try_wait().unwrap().is_none(), "the child never started");
        std::thread::sleep(Duration::from_millis(10));
    }
    banrye.kill().and_then(|()| banrye.wait()).unwrap();
    assert_stops_growing(&project.path("beats-wait"));
}

#[test]
fn a_dialogue_passes_long_lines_with_plain_ends() {
    needs!("python3");
    let project = Project::new();
    project
        .file("cases/p/1.in", "word\n")
        .file("cases/p/problem.toml", "interactor = 'interactor.py'")
        .file("cases/p/interactor.py", fixture!("portable/interactor.py"))
        .file("cases/p/a.py", "print(input().split()[0])")
        .file("cases/p/b.py", "print(len(input()))");
    project.judge(&[]).has_verdicts(&[("1", "AC"), ("1", "WA")]);
}
