//! What a user reads.

use crate::support::Project;

/// One case, whose solver prints its input.
fn echoing(output: &str, expected: &str) -> Project {
    let project = Project::with_shell();
    project.case("cases/p/1", output, expected).file("cases/p/a.sh", "cat");
    project
}

#[test]
fn a_wrong_answer_deep_in_a_long_output_fits_one_screen() {
    let expected: String = (1..=10_000).map(|n| format!("{n}\n")).collect();
    let project = echoing(&expected.replace("\n5000\n", "\n-1\n"), &expected);
    let run = project.run(&[]).exits(1).prints("line 5000, column 1: expected 5000, got -1");
    assert!(run.stdout.lines().count() <= 30, "{run}");
}

#[test]
fn right_tokens_in_other_lines_are_a_presentation_error() {
    echoing("1\n2\n", "1 2\n").judge(&[]).exits(1).has_verdicts(&[("1", "PE")]);
    echoing("1 2  \n\n", "1 2\n").judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_case_without_an_answer_shows_the_output_and_fails() {
    let project = Project::with_shell();
    project.file("cases/p/1.in", "\n").file("cases/p/a.sh", "echo $((111 * 111))");
    project.judge(&[]).exits(1).has_verdicts(&[("1", "NA")]);
    project.run(&[]).prints("12321");
}

#[test]
fn an_answer_without_a_case_is_named() {
    let project = echoing("1\n", "1\n");
    project.file("cases/p/stray.out", "1\n").run(&[]).exits(0).complains("stray.out");
}

#[test]
#[cfg_attr(windows, ignore = "it splits the command as a POSIX shell does")]
fn the_rerun_command_reruns_the_first_failure() {
    let project = Project::with_shell();
    project
        .case("cases/두 수/1", "1\n", "1\n")
        .case("cases/두 수/it's 2", "2\n", "0\n")
        .case("cases/두 수/it's 3", "3\n", "0\n")
        .file("cases/두 수/my $first.sh", "cat")
        .file("cases/두 수/second.sh", "cat");
    let run = project.run(&[]).exits(1);
    let words = shlex::split(run.stdout.lines().last().unwrap()).unwrap();
    assert!(words[0].ends_with("banrye"), "{run}");

    let args: Vec<_> = words[1..].iter().map(String::as_str).collect();
    let rerun = project.judge(&args).exits(1).has_verdicts(&[("it's 2", "WA")]);
    assert_eq!(rerun.table("results", ["solver"]), [["cases/두 수/my $first.sh"]]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let project = echoing("1\n", "1\n");
    let source = r"text='\033[2J\007\010\302\233x\n'; printf $text; printf $text >&2";
    project.file("cases/p/a.sh", source);
    for run in [project.run(&[]).prints(r"\x1b[2J"), project.judge(&[]).prints(r"\u001b[2J")] {
        let text = run.stdout + &run.stderr;
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let project = echoing("1\n", "2\n");
    let forced = || project.banrye(&[]).env("CLICOLOR_FORCE", "1");
    for (run, is_coloured) in [
        (project.run(&[]), false),
        (project.run(&["--color", "always"]), true),
        (forced().run(), true),
        (forced().env("NO_COLOR", "1").run(), false),
    ] {
        assert_eq!(run.stdout.contains('\x1b'), is_coloured, "{run}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let project = echoing("1\n", "1\n");
    for args in [&[][..], &["--format", "json"], &["list"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = project.banrye(args).stdout(writer).run();
        assert_eq!(run.stderr, "", "{args:?}");
        assert_ne!(run.code, Some(101), "{args:?}");
    }
}

#[test]
fn korean_comes_by_flag_or_by_locale() {
    let project = echoing("1\n", "1\n");
    project.case("cases/p/2", "1\n", "2\n");
    project.run(&["--lang", "ko"]).prints("맞았습니다!!").prints("틀렸습니다");
    project.banrye(&[]).env("LANG", "ko_KR.UTF-8").run().prints("틀렸습니다");
    project.banrye(&["--lang", "en"]).env("LANG", "ko_KR.UTF-8").run().prints("WA");
    project.judge(&["--lang", "ko"]).has_verdicts(&[("1", "AC"), ("2", "WA")]);
}
