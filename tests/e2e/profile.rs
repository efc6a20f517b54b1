//! Solvers that are too slow: `banrye profile`, and the large inputs of `stress` and `generate`.
//!
//! Each slow solver would need minutes at the largest size, and each quick one a hundredth of its
//! limit, so a noisy machine changes no result. How a curve is fitted is tested on counted costs.

use crate::support::{Project, needs};

const SETTINGS: &str = "time_limit = '1s'\n[input]\na = 'list(int(0..10^9), len=1..150000)'\n";

/// It gives up by itself after 30 s.
const SEARCHES_A_LIST: &str = "\
import signal
def solution(a):
    signal.alarm(30)
    return sum(value in a for value in a)
";

/// It is quick unless many values are equal, which random ones never are.
const PAIRS_EQUAL_VALUES: &str = "\
import signal
def solution(a):
    signal.alarm(30)
    seen = {}
    for value in a:
        seen[value] = seen.get(value, []) + [value] * 4
    return len(a)
";

const COUNTS: &str = "def solution(a):\n    return len(a)\n";

fn project(solver: &str) -> Project {
    let project = Project::new();
    project
        .file("p/problem.toml", SETTINGS)
        .file("p/accepted/right.py", COUNTS)
        .file("p/mine.py", solver);
    project
}

#[test]
fn a_slow_solver_gets_its_line_and_a_hint() {
    needs!("python3");
    let project = project(SEARCHES_A_LIST);
    let report = project.run(&["profile", "p", "--format", "json", "--save"]).exits(1).json();
    assert_eq!(report["ok"], false);
    assert_eq!(report["solver"], "mine.py");
    assert_eq!(report["largest"]["size"], 150_000);
    assert_eq!(report["hot"][0]["line"], 4);
    assert!(report["hot"][0]["hint"].as_str().unwrap().contains("set"), "{report}");
    assert_eq!(report["others"][0]["solver"], "accepted/right.py");
    assert_eq!(project.read("p/worst-1.out"), "150000\n");
}

#[test]
fn a_quick_solver_is_run_at_the_largest_size() {
    needs!("python3");
    let run = project(COUNTS).run(&["profile", "p", "--time-limit", "20s", "--format", "json"]);
    let report = run.exits(0).json();
    assert_eq!(report["largest"]["size"], 150_000);
    assert_eq!(report["largest"]["measured"], true);
}

#[test]
fn a_crash_on_large_inputs_does_not_fit_the_limits() {
    needs!("python3");
    let recursive =
        "def solution(a, at=0):\n    return at if at == len(a) else solution(a, at + 1)\n";
    project(recursive).run(&["profile", "p"]).exits(1).prints("RecursionError");
}

#[test]
fn the_page_keeps_source_as_text() {
    needs!("python3");
    let solver = SEARCHES_A_LIST.replace("in a)\n", "in a)  # <script>\n");
    let run = project(&solver).run(&["profile", "p", "--format", "html"]).exits(1);
    assert!(!run.prints("<svg").prints("&lt;script").stdout.contains("<script"));
}

#[test]
fn a_choice_of_solvers_is_left_to_the_user() {
    let project = project(COUNTS);
    project.file("p/other.py", COUNTS);
    project.run(&["profile", "p"]).exits(2).complains("name one with --solver");
}

#[test]
fn stress_finds_the_shape_that_is_slow_and_describes_it() {
    needs!("python3");
    let run = project(PAIRS_EQUAL_VALUES).run(&["stress", "p/mine.py", "--for", "200s"]);
    let run = run.exits(1).prints("TLE").prints("150,000 values").prints("banrye profile p");
    assert!(run.stdout.len() < 2000, "{run}");
}

#[test]
fn a_time_out_in_a_run_names_the_command_that_profiles_it() {
    let project = Project::with_shell();
    project.case("p/1", "", "").file("p/a.sh", "sleep 5\n");
    project.run(&["p", "--time-limit", "100ms"]).exits(1).prints("banrye profile p --solver");
}

#[test]
fn generate_stores_shapes_that_random_values_never_have() {
    needs!("python3");
    let project = project(COUNTS);
    project.file("p/problem.toml", SETTINGS.replace("150000", "500"));
    project.run(&["generate", "p", "--count", "10"]).exits(0);
    let values: Vec<i64> = serde_json::from_str(&project.read("p/worst-1.in")).unwrap();
    assert_eq!(values.len(), 500);
    assert!(values.is_sorted() || values.iter().rev().is_sorted());
}
