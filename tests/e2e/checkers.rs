//! Checkers and interactors of a problem's own.

use crate::support::{Project, fixture, needs};

fn with_checker(settings: &str, file: &str, checker: &str) -> Project {
    let project = Project::with_shell();
    project
        .file("p/problem.toml", format!("checker = '{file}'\n{settings}"))
        .file(&format!("p/{file}"), checker);
    project
}

#[test]
fn each_protocol_gets_clean_files_in_its_order() {
    let is_clean = "[ \"$(cat $1)\" = 가 ] && [ $(wc -l < $1) = 1 ] || exit 99";
    for (protocol, decide) in [
        ("testlib", "echo \"saw $(cat $2)\" >&2; [ $(cat $2) -gt $(cat $3) ]"),
        ("oj", "echo \"saw $(cat $2)\"; [ $(cat $2) -gt $(cat $3) ] || exit 5"),
        ("baekjoon", "echo \"saw $(cat $3)\" >&2; [ $(cat $3) -gt $(cat $2) ]"),
        (
            "kattis",
            "read n; echo \"saw $n\" > $3judgemessage.txt; [ $4 = x ] && [ $n -gt $(cat $2) ] && exit 42; exit 43",
        ),
    ] {
        let settings = format!("checker_protocol = '{protocol}'\nchecker_args = ['x']");
        let project = with_checker(&settings, "judge.sh", &format!("{is_clean}\n{decide}"));
        project
            .case("p/1", b"\xb0\xa1", "4\r\n")
            .case("p/2", "\u{feff}가\r\n", "5")
            .file("p/a.sh", "echo 5");
        let run = project.judge(&["p"]).exits(1).has_verdicts(&[("1", "AC"), ("2", "WA")]);
        assert_eq!([run.message("1"), run.message("2")], ["saw 5", "saw 5"]);
    }
}

#[test]
fn the_message_is_a_checkers_first_line_and_an_interactors_last() {
    let long_message = "{ echo first; seq -f %g 5000; echo last; } > $3judgemessage.txt; exit 43";
    for (job, line) in [("checker", "first"), ("interactor", "last")] {
        let project = Project::with_shell();
        project.file("p/problem.toml", format!("{job} = 'c.sh'\nchecker_protocol = 'kattis'"));
        project.file("p/c.sh", long_message).file("p/a.sh", "").case("p/1", "", "");
        assert_eq!(project.judge(&["p"]).has_verdicts(&[("1", "WA")]).message("1"), line);
        project.run(&["p"]).prints("checker  │ first");
    }
}

#[test]
fn a_checker_that_breaks_is_a_judge_error() {
    needs!("python3");
    let checker = fixture!("programs/checkers/breaks_as_told.py");
    let project = with_checker("", "c.py", checker);
    for what in ["0", "1", "2", "3", "42", "abort", "flood", "throw"] {
        project.case(&format!("p/{what}"), what, "");
    }
    project.file("p/a.sh", "");
    for flags in [&["p"][..], &["p", "--cold"]] {
        let run = project.judge(flags).exits(2);
        assert_eq!(run.column("verdict"), ["AC", "WA", "PE", "JE", "JE", "JE", "JE", "JE"]);
        assert!(
            run.message("throw").ends_with("IndexError: list index out of range (c.py:5)"),
            "{run}"
        );
        assert!(run.message("42").contains("checker_protocol = \"kattis\""));
    }
    project.file("p/c.py", "(");
    let run = project.judge(&["p"]).exits(2).has_verdicts(&[("null", "JE")]);
    assert!(run.message("null").starts_with("the checker does not build"));
}

#[test]
fn a_python_function_checks_values_also_under_stress() {
    needs!("python3");
    let checker = fixture!("programs/checkers/accepts_multiples.py");
    let project = with_checker("[input]\nn = 'int(1..99)'", "c.py", checker);
    project.case("p/1", "2", "2").case("p/2", "4", "4").case("p/3", "99", "99");
    project
        .file("p/a.py", "def solution(n): return 6")
        .file("right.py", "def solution(n): return n");
    let run = project.judge(&["p"]).has_verdicts(&[("1", "AC"), ("2", "WA"), ("3", "JE")]);
    assert_eq!(run.message("2"), "6 for [4]");
    let run = project.judge(&["stress", "p", "--against", "right.py", "--all"]).exits(1);
    assert_eq!(run.json()["counterexample"]["input"], "4\n");
}

/// This interactor sends the case's word to the solver, and accepts only the reply `yes`.
const INTERACTOR: &str = fixture!("programs/checkers/word_interactor.sh");

const INTERACTIVE_SOLVER: &str = fixture!("programs/checkers/replies_as_told.sh");

#[test]
fn a_dialogue_is_judged_in_the_icpc_order() {
    let table = [
        ("broken", "JE"),
        ("crash", "RE"),
        ("flood", "OLE"),
        ("right", "AC"),
        ("right-then-crash", "RE"),
        ("right-then-sleep", "TLE"),
        ("silent", "WA"),
        ("stuck", "TLE"),
        ("wrong", "WA"),
        ("wrong-then-crash", "WA"),
        ("wrong-then-sleep", "WA"),
    ];
    for (protocol, right, wrong) in [("testlib", 0, 1), ("kattis", 42, 43)] {
        let project = Project::with_shell();
        let settings = format!(
            "interactor = 'i.sh'\nchecker_protocol = '{protocol}'\ntime_limit = 1\noutput_limit = '64KB'"
        );
        project.file("p/problem.toml", settings).file("p/a.sh", INTERACTIVE_SOLVER);
        project.file("p/i.sh", format!("RIGHT={right} WRONG={wrong}\n{INTERACTOR}"));
        for (word, _) in table {
            project.file(&format!("p/{word}.in"), word);
        }
        let run = project.judge(&["p", "-j4"]).has_verdicts(&table);
        assert_eq!(run.message("wrong"), "got no");
        // Only Linux tells what a process waits for.
        if cfg!(all(target_os = "linux", not(feature = "plain-posix"))) {
            assert!(run.message("stuck").starts_with("deadlock"), "{run}");
            project.run(&["p/stuck.in"]).prints("Flush after each line");
        }
        project.run(&["p/wrong.in"]).prints("solver > no").prints("judge  > stop");
    }
}

#[test]
fn an_interactor_with_a_backlog_does_not_turn_a_failure_into_a_judge_error() {
    let project = Project::with_shell();
    project
        .file("p/problem.toml", "interactor = 'i.sh'\ntime_limit = '300ms'")
        .file("p/i.sh", include_str!("../fixtures/interaction/slow_interactor.sh"))
        .file("p/1.in", "")
        .file("p/asks.sh", "yes | head -n 5000000")
        .file("p/crashes.sh", "yes | head -n 1000; exit 3");
    let run = project.judge(&["p"]).exits(1);
    run.has_results(&[["p", "asks.sh", "1", "TLE"], ["p", "crashes.sh", "1", "RE"]]);
}

#[test]
fn a_testlib_interactors_findings_go_to_the_checker() {
    let project = with_checker("interactor = 'i.sh'", "c.sh", "cmp -s $2 $3");
    project
        .file("p/i.sh", "cat $1; read reply; echo $reply > $2")
        .file("p/a.sh", "read n; echo $((n * 2))");
    project.case("p/1", "2", "4").case("p/2", "3", "7");
    project.judge(&["p"]).has_verdicts(&[("1", "AC"), ("2", "WA")]);
}
