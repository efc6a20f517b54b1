//! The scores that checkers give. Each solver here prints its input, which tells the checker what to say.

use crate::support::{Project, Run};

const LEGACY: &str = "validation: custom";
const DECLARED: &str = "validation: custom score";
const NEWER: &str = "problem_format_version: 2025-09";

/// A scoring package with a secret case for each of `outputs`. `group` holds their settings.
fn package(yaml: &str, group: &str, outputs: &[&str]) -> Project {
    let project = Project::with_shell();
    project
        .file("p/problem.yaml", format!("type: scoring\nlimits: {{time_limit: 9}}\n{yaml}"))
        .file("p/output_validators/v.sh", include_str!("../../fixtures/scores/validator.sh"))
        .file("p/data/secret/testdata.yaml", group)
        .file("p/submissions/accepted/a.sh", "cat");
    for (number, output) in outputs.iter().enumerate() {
        project.case(&format!("p/data/secret/{number}"), format!("{output}\n"), "");
    }
    project
}

/// The verdicts, the score and the highest score.
fn outcome(run: &Run) -> String {
    let verdicts = run.column("verdict").join(" ");
    format!("{verdicts}: {}", run.table("solvers", ["score", "max_score"])[0].join(" / "))
}

#[test]
fn a_validators_scores_are_combined_as_its_group_says() {
    let two = &["score.txt 3", "score.txt 5"][..];
    let forgiving = "accept_score: 10\ngrader_flags: always_accept\non_reject: continue";
    for (yaml, group, outputs, expected) in [
        (LEGACY, "accept_score: 10", &["", ""][..], "AC AC: 20.0 / 20.0"),
        (LEGACY, "accept_score: 10", &["score.txt 3", ""], "AC AC: 13.0 / 20.0"),
        (LEGACY, "accept_score: 10", &["score.txt 3", "no"], "AC WA: 0.0 / 20.0"),
        (LEGACY, forgiving, &["score.txt 3", "no"], "AC WA: 3.0 / 20.0"),
        (DECLARED, "", two, "AC AC: 8.0 / null"),
        (DECLARED, "range: 0 50\ngrader_flags: min", two, "AC AC: 3.0 / 50.0"),
        (DECLARED, "range: 0 50\ngrader_flags: avg", two, "AC AC: 4.0 / 50.0"),
        (DECLARED, "range: 0 +inf\ngrader_flags: max", two, "AC AC: 5.0 / null"),
        (NEWER, "", &["score_multiplier.txt 0.5", "", "no", ""], "AC AC WA AC: 62.5 / 100.0"),
        (NEWER, "score_aggregation: min", two, "AC AC: 3.0 / 100.0"),
        (NEWER, "max_score: unbounded", two, "AC AC: 8.0 / null"),
        (NEWER, "max_score: unbounded", &["score.txt 3", ""], "AC JE: 3.0 / null"),
        (NEWER, "score_aggregation: pass-fail", &["score.txt 3"], "JE: 0.0 / 100.0"),
        (NEWER, "", &["score.txt 51", "score_multiplier.txt 2"], "JE JE: 0.0 / 100.0"),
        (NEWER, "", &["score.txt nan", "score.txt 1 2"], "JE JE: 0.0 / 100.0"),
    ] {
        let run = package(yaml, group, outputs).judge(&["p"]);
        assert_eq!(outcome(&run), expected, "{yaml}\n{group}\n{run}");
    }
}

#[test]
fn a_partial_submission_must_lack_points_whatever_the_validators_source_says() {
    for (output, outcome) in
        [("", "never_failed"), ("score.txt 100", "never_failed"), ("score.txt 99", "as_expected")]
    {
        let project = package(LEGACY, "accept_score: 100", &[output]);
        project.file("p/submissions/partially_accepted/b.sh", "cat");
        assert_eq!(project.judge(&["p"]).table("solvers", ["outcome"])[1], [outcome]);
    }
}

#[test]
fn scores_survive_shards_and_the_pass_cache() {
    for (group, score) in [("", "Score 30 / 100"), ("score_aggregation: min", "Score 10 / 100")] {
        let project = package(NEWER, group, &["score.txt 10", "score.txt 20"]);
        project.run(&["p", "--shard", "1/2", "--report", "1.json"]).exits(0);
        project.run(&["p", "--shard", "2/2", "--report", "2.json"]).exits(0);
        project.run(&["merge", "1.json", "2.json"]).exits(0).prints(score);
        for _ in 0..2 {
            project.run(&["p", "--cached"]).exits(0).prints(score).prints("score 20");
        }
    }
}

const TESTLIB_CHECKER: &str = include_str!("../../fixtures/scores/testlib_checker.sh");

#[test]
fn testlibs_points_count_and_only_full_ones_are_accepted() {
    let summed = "[[group]]\npoints = 20\nscoring = 'sum'";
    for (groups, outputs, expected) in [
        (summed, ["7 points 10 good", "7 points 2.5"], "AC WA: 12.5 / 20.0"),
        (summed, ["0 ok", "7 points 11"], "AC JE: 10.0 / 20.0"),
        (summed, ["0 partially correct (0)", "7 points_info=x"], "WA WA: 0.0 / 20.0"),
        ("[[group]]\npoints = 20", ["7 points 20", "7 points 5"], "AC WA: 5.0 / 20.0"),
        ("[[group]]\npoints = 20", ["1 wrong answer", "7 points 5"], "WA WA: 0.0 / 20.0"),
        ("", ["7 points 100", "0 ok"], "WA AC: null / null"),
    ] {
        let project = Project::with_shell();
        project.file("p/problem.toml", format!("checker = 'check.sh'\n{groups}"));
        project.file("p/check.sh", TESTLIB_CHECKER).file("p/a.sh", "cat");
        project.case("p/1", outputs[0], "").case("p/2", outputs[1], "");
        let run = project.judge(&["p"]);
        assert_eq!(outcome(&run), expected, "{run}");
    }
}

#[test]
fn polygon_points_are_absolute_or_a_percentage() {
    let xml = include_str!("../../fixtures/scores/problem.xml");
    let percent = xml.replace("<judging", "<judging treat-points-from-checker-as-percent='true'");
    for (xml, points, expected) in [
        (xml, [10, 4, 80, 60], "AC WA AC WA: 74.0 / 100.0"),
        (&percent, [100, 10, 100, 50], "AC WA AC WA: 51.0 / 100.0"),
    ] {
        let project = Project::with_shell();
        project.file("p/problem.xml", xml).file("p/check.sh", TESTLIB_CHECKER);
        project.file("p/solutions/a.sh", "cat");
        for (number, points) in (1..).zip(points) {
            project.file(&format!("p/tests/{number}"), format!("7 points {points}"));
            project.file(&format!("p/tests/{number}.a"), "");
        }
        assert_eq!(outcome(&project.judge(&["p"])), expected);
        assert_eq!(outcome(&project.judge(&["p/tests/1"])), "AC: null / null");
    }
}

#[test]
fn an_interactors_full_points_do_not_hide_a_crash() {
    let project = Project::with_shell();
    project
        .file("p/problem.toml", "interactor = 'i.sh'\n[[group]]\npoints = 5")
        .file("p/i.sh", "echo points 5 >&2; exit 7")
        .file("p/1.in", "")
        .file("p/a.sh", "cat")
        .file("p/b.sh", "cat; exit 3");
    project.judge(&["p"]).has_verdicts(&[("1", "AC"), ("1", "RE")]);
}
