//! `--full`, and `banrye debug` with real debuggers on a pseudo-terminal.

use crate::support::{Project, Run, fixture, needs};

fn project(solver: (&str, &str), input: &str) -> Project {
    let project = Project::new();
    project.problem("p", solver, &[(input, "42\n")]);
    project
}

/// `script` gives the command a terminal, on which `keys` are typed ahead.
fn on_terminal(project: &Project, flags: &str, keys: &str) -> Run {
    project.file("keys", keys);
    project.shell(&format!(
        "TERM=dumb timeout 100 script -qec 'banrye debug cases/p/1.in {flags}' /dev/null < keys"
    ))
}

#[test]
fn full_cuts_nothing_and_shows_what_a_pass_prints() {
    let project = Project::with_shell();
    project.problem(
        "p",
        ("a.sh", "read n; seq -f \"$n-%g\" 3000 >&2; echo 1"),
        &[("7", "1"), ("8", "2"), ("9", "2")],
    );
    let lines = |flags| {
        project
            .run(flags)
            .exits(1)
            .stdout
            .lines()
            .filter(|it| it.contains("│ 7-") || it.contains("│ 9-"))
            .count()
    };
    assert_eq!([&["-v"][..], &["--full"]].map(lines), [0, 6000]);
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_function_runs_with_its_prints_and_no_limit_and_a_failure_names_the_command() {
    needs!("python3");
    let project =
        project(("a.py", fixture!("programs/debugging/double.py")), "20\n").private_cache();
    project.run(&[]).exits(1).prints("banrye debug cases/p/1.in --solver cases/p/a.py");
    project.file("cases/p/problem.toml", "time_limit = '1ms'");
    let run = project.run(&["debug", "cases/p/a.py"]).exits(0).complains("expected:\n42");
    assert_eq!(run.stdout.replace('\r', ""), "twice is 40\n40\n");
    assert_eq!(project.shell("eval \"$(banrye debug cases/p --print)\"").stdout, run.stdout);
    project.run(&["debug", "cases/p", "--with", "gdb"]).exits(2).complains("use --with pdb");
}

#[test]
fn a_function_in_each_other_language_prints_its_result() {
    needs!("g++", "javac", "node");
    for solver in [
        ("a.cpp", fixture!("programs/debugging/double.cpp")),
        ("a.java", fixture!("programs/debugging/Solution.java")),
        ("a.js", fixture!("programs/debugging/double.js")),
        ("a.rs", fixture!("programs/debugging/double.rs")),
    ] {
        assert_eq!(
            project(solver, "21\n").run(&["debug", "cases/p"]).exits(0).stdout.trim_end(),
            "42"
        );
    }
}

#[test]
fn a_breakpoint_reads_the_terminal_and_the_solver_its_case() {
    needs!("python3", "script");
    let project = project(("a.py", fixture!("programs/debugging/stops.py")), "40\n3\n");
    project.run(&[]).exits(1).prints("`banrye debug`");
    on_terminal(&project, "", "p a * 100\nc\n").exits(0).prints("4000").prints("43");
}

#[test]
fn pdb_stops_in_the_users_function() {
    needs!("python3", "script");
    let project = project(("a.py", fixture!("programs/debugging/double.py")), "21\n");
    let run = on_terminal(&project, "--with pdb", "p n * 100\nc\n").exits(0);
    run.prints("cases/p/a.py(2)solution()").prints("2100").prints("twice is 42");
}

#[test]
fn gdb_stops_in_the_users_file_of_a_debug_build() {
    needs!("g++", "gdb", "script");
    for (solver, place) in [
        (("a.cpp", fixture!("programs/debugging/double.cpp")), "cases/p/a.cpp:2"),
        (("a.rs", fixture!("programs/debugging/double.rs")), "cases/p/a.rs:2"),
    ] {
        let run = on_terminal(&project(solver, "21\n"), "--with gdb", "p n * 100\nc\nq\n");
        run.prints(" 2100").prints("exited normally").prints(place);
    }
    let program = project(("a.c", fixture!("programs/debugging/sum.c")), "40 2\n");
    on_terminal(&program, "--with", "next\np a * 100\nc\nq\n")
        .prints(" 4000")
        .prints("cases/p/a.c:5");
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn jdb_stops_in_the_users_function() {
    needs!("javac", "jdb");
    let project = project(("a.java", fixture!("programs/debugging/Solution.java")), "21\n");
    // jdb answers in its own time, so the second command waits until it has stopped.
    let wait = "for _ in $(seq 600); do grep -q 'line=3' log && break; sleep 0.1; done";
    let script = format!(
        "touch log; {{ {wait}; echo locals; echo exit; }} | banrye debug cases/p --with jdb > log; cat log"
    );
    project.shell(&script).prints("Solution.solution(), line=3").prints("n = 21");
}
