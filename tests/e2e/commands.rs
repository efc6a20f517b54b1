//! The command line, and the exit status.

use crate::support::{Project, SUM_SH, needs};

fn sum() -> Project {
    let project = Project::with_shell();
    project.case("cases/sum/1", "1 2\n", "3\n").file("cases/sum/a.sh", SUM_SH);
    project
}

#[test]
fn run_is_the_default_command() {
    let project = sum();
    for args in [&[][..], &["run"], &["cases"], &["run", "cases/sum"]] {
        let run = project.judge(args).exits(0).has_results(&[["sum", "a.sh", "1", "AC"]]);
        assert_eq!(run.json()["schema"], 1);
        assert_eq!(run.json()["ok"], true);
    }
}

#[test]
fn banryes_own_input_does_not_reach_a_solver() {
    let project = sum();
    project.case("cases/sum/1", "", "0\n");
    project.banrye(&[]).stdin("5 5\n").json().run().has_verdicts(&[("1", "AC")]);
}

#[test]
fn list_names_the_solvers_and_runs_none() {
    let project = sum();
    let touch = format!("touch '{}'", project.path("ran").display());
    project.file("cases/sum/wrong_answer/b.sh", touch).case("cases/joystick/1", "\"B\"\n", "1\n");
    let before = project.tree();
    project.run(&["list"]).exits(0).prints("a.sh").prints("wrong_answer/b.sh").prints("builtin");
    assert_eq!(project.tree(), before);
}

#[test]
fn wrong_usage_is_status_2() {
    let project = sum();
    project.run(&["--no-such-flag"]).exits(2).complains("--no-such-flag");
    project.run(&["--time-limit", "soon"]).exits(2).complains("soon");
    project.run(&["nowhere"]).exits(2).complains("nowhere");
    project.run(&["--solver", "absent.sh"]).exits(2).complains("absent.sh");
}

#[test]
fn a_misspelt_setting_is_status_2_with_its_line_and_the_fix() {
    let project = sum();
    project.file("cases/sum/problem.toml", "title = 'Sum'\ntime_limt = 2\n");
    project.run(&[]).exits(2).complains("problem.toml:2").complains("time_limit");
}

#[test]
fn judging_nothing_is_status_2() {
    Project::new().run(&[]).exits(2);
}

#[test]
fn an_unreadable_case_is_a_judge_error_and_status_2() {
    let project = Project::new();
    project.case("cases/joystick/1", "\"AB\n", "2\n");
    project.judge(&[]).exits(2).has_verdicts(&[("1", "JE")]);
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn completions_and_the_manual_know_every_command() {
    let project = Project::new();
    project.run(&["completions", "zsh"]).exits(0).prints("--keep-going");
    project
        .shell("source <(banrye completions bash) && complete -p banrye")
        .exits(0)
        .prints("_banrye");
    project.run(&["man"]).exits(0).prints(".SH \"BANRYE STRESS\"").prints("keep\\-going");
    project.run(&["--version"]).exits(0).prints(env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_misspelt_command_gets_the_nearest() {
    sum().run(&["stres", "cases/sum"]).exits(2).complains("did you mean `banrye stress`?");
    sum().run(&["run", "stres"]).exits(2).complains("stres does not exist");
}

#[test]
fn a_function_on_a_stdio_case_is_told_why_it_is_read_as_values() {
    needs!("python3");
    let project = sum();
    project.file("f.py", "def solution(a, b): return a + b\n");
    project.judge(&["--solver", "f.py"]).exits(2).prints("since the solver is a function");
}

#[test]
fn a_solver_that_reads_a_local_file_is_told_to_use_standard_input() {
    needs!("python3");
    let project = sum();
    project.file("f.py", "print(open('numbers.csv').read())\n");
    project.judge(&["--solver", "f.py"]).exits(1).prints("use standard input and output");
}

#[test]
fn many_problems_are_all_found_in_order_with_their_warnings() {
    let project = Project::new();
    (0..150).for_each(|n| _ = project.case(&format!("cases/{n}/1"), "", ""));
    project.file("cases/0/2.out", "").file("cases/99/2.out", "");
    let run = project
        .judge(&["list"])
        .complains("cases/0/2.out has no input")
        .complains("cases/99/2.out has no input");
    assert_eq!(
        run.table("problems", ["id"]).concat(),
        (0..150).map(|n| n.to_string()).collect::<Vec<_>>()
    );
}

#[test]
fn the_help_of_every_command_is_korean_on_request() {
    let project = Project::new();
    // Examples start with `banrye`, and no Korean text has three English words in a row.
    let english =
        regex_lite::Regex::new(r"\b[A-Za-z]+ [a-z]+ [a-z]+\b|Print|Usage|default:").unwrap();
    let commands =
        "run list stress merge watch init add import listen bless generate doctor completions man";
    for command in commands.split(' ') {
        let help = project.run(&[command, "--help", "--lang", "ko"]).exits(0).prints("사용법:");
        for line in help.stdout.lines().filter(|line| !line.contains("banrye ")) {
            assert!(!english.is_match(line), "{command}: {line}");
        }
    }
}
