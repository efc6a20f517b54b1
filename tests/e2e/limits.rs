//! Solvers that do not stop when they should. Each of these does stop by itself in the end.

use std::fs::{File, TryLockError};
use std::time::Duration;

use crate::support::{Project, needs};

fn solved_by(source: &str, settings: &str) -> Project {
    let project = Project::with_shell();
    project
        .case("cases/p/1", "bad\n", "done\n")
        .case("cases/p/2", "good\n", "done\n")
        .file("cases/p/problem.toml", settings)
        .file(
            "cases/p/a.sh",
            format!("read kind; if [ $kind = bad ]; then {source}; fi; echo done"),
        );
    project
}

#[test]
fn a_busy_solver_exceeds_the_time_limit() {
    let busy = "i=0; while [ $i -lt 20000000 ]; do i=$((i + 1)); done";
    let run = solved_by(busy, "time_limit = '500ms'").judge(&[]);
    let run = run.exits(1).has_verdicts(&[("1", "TLE"), ("2", "AC")]);
    assert_eq!(run.json()["solvers"][0]["time_limit_ms"], 500.0);
}

#[test]
fn a_sleeping_solver_exceeds_the_time_limit_that_the_flag_sets() {
    let run = solved_by("sleep 30", "time_limit = '60s'").judge(&["--time-limit", "500ms"]);
    run.exits(1).has_verdicts(&[("1", "TLE"), ("2", "AC")]);
}

#[test]
fn a_flood_exceeds_the_output_limit() {
    let run = solved_by("head -c 8000000 /dev/zero", "output_limit = '1MB'").judge(&[]);
    run.exits(1).has_verdicts(&[("1", "OLE"), ("2", "AC")]);
}

#[test]
#[cfg_attr(windows, ignore = "it needs flock, and `portable::processes` has its like")]
fn a_solvers_children_end_with_its_case() {
    needs!("flock");
    // The child inherits a lock, which is free again once it has ended.
    let project = Project::with_shell();
    let path = project.file("lock", "").path("lock");
    let source = "read lock; exec 9<\"$lock\"; flock 9 && { sleep 60 & echo started; }";
    project
        .case("cases/p/1", format!("{}\n", path.display()), "started\n")
        .file("cases/p/a.sh", source);
    project.judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);

    let lock = File::open(path).unwrap();
    for _ in 0..1000 {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            other => return other.unwrap(),
        }
    }
    panic!("the child outlived its case");
}
