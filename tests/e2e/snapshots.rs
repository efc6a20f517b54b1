//! Whole reports and errors, as a user sees them. After a deliberate change, run these tests with
//! `INSTA_UPDATE=always` and read the difference in `tests/e2e/snapshots`.

use regex_lite::Regex;

use crate::support::Project;

/// What differs from one run to the next, and what stands in its place.
const MASKS: [(&str, &str); 7] = [
    (r" +[\d.]+ m?s +[\d.]+ [KM]?B", "  [time]  [memory]"),
    (r"[\d.]+ m?s \| [\d.]+ [KM]?B", "[time] | [memory]"),
    (r#"(?m), [\d.]+ m?s($|[.,"])"#, ", [time]$1"),
    (r#""(cpu_ms|wall_ms|memory_kb|elapsed_ms)":[\d.]+"#, r#""$1":0"#),
    (r#"time="[\d.]+""#, r#"time="0""#),
    (r",[\d.]+,\d+\r", ",[time],[memory]"),
    (r"::(stop-commands::)?[0-9a-f]{32}", "::$1[token]"),
];

/// Runs each line as a shell command, and gives a transcript of what they print.
fn transcript(project: &Project, locale: &str, commands: &str) -> String {
    let mut text = String::new();
    for command in commands.lines().map(str::trim) {
        let run = project.shell(&format!("export LANG={locale}.UTF-8\n{command}"));
        let code = run.code.unwrap();
        text += &format!("$ {command}\n{}{}[exit {code}]\n\n", run.stderr, run.stdout);
    }
    text = text.replace(project.path("").to_str().unwrap(), "[project]/");
    for (pattern, mask) in MASKS {
        text = Regex::new(pattern).unwrap().replace_all(&text, mask).into_owned();
    }
    text
}

fn check(name: &str, locale: &str, commands: &str) {
    let text = transcript(&Project::from_fixture("snapshots"), locale, commands);
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

fn check_each_language(name: &str, commands: &str) {
    check(name, "C", commands);
    check(&format!("{name}_ko"), "ko_KR", commands);
}

#[test]
fn human() {
    check_each_language("human", "banrye\nbanrye cases/sum --matrix -q");
}

#[test]
fn markdown() {
    check_each_language("markdown", "banrye --format markdown");
}

#[test]
fn github() {
    check_each_language(
        "github",
        "banrye --format github -q 2>/dev/null | grep -E '^::(err|warn)'",
    );
}

#[test]
fn formats_for_programs() {
    for format in ["json", "junit", "csv"] {
        check(format, "C", &format!("banrye --format {format}"));
    }
}

/// The page's first line of data has all that is not a single result.
#[test]
fn html() {
    check_each_language("html", "banrye --format html | grep 'id=\"data\"' | sed 's/[]}],/&\\n/g'");
}

#[test]
fn list() {
    check_each_language("list", "banrye list\nbanrye list cases/echo cases/unsolved --format json");
}

#[test]
fn adding() {
    check_each_language(
        "adding",
        "banrye init cases/new && cat cases/new/problem.toml
         banrye import cases/new statement.txt
         banrye import cases/new statement.txt
         banrye add cases/sum --input '4 4'
         banrye add cases/sum --input '4 4'
         banrye bless cases/echo --solver cases/echo/echo.sh
         banrye generate cases/sum --count 3",
    );
}

#[test]
fn stress() {
    check_each_language(
        "stress",
        "banrye stress cases/sum --solver one_digit.sh --all --seed 1 -j1
         banrye stress cases/sum --solver wrong_answer/right_after_all.sh --seed 1 --tries 5",
    );
}

#[test]
fn help() {
    check_each_language("help", "banrye --help\nbanrye stress --help\nbanrye add --help");
}

#[test]
fn errors() {
    check_each_language(
        "errors",
        "banrye nowhere
         banrye strees
         banrye --time-limt 1
         banrye --time-limit soon
         banrye --format yaml
         banrye --jobs 0
         banrye --shard 3/2
         banrye --filter
         banrye import --tree . cases/new
         banrye --filter nothing cases/joystick
         banrye cases/sum --solver missing.sh
         banrye --report report.pdf
         banrye stress cases/sum --solver right.sh --against right.sh
         banrye stress cases --against missing
         banrye add cases/sum --input '1 2' --output 4
         banrye add cases/sum --input '100 2'
         banrye add cases/joystick --input JAN
         banrye merge statement.txt
         banrye import cases/new banrye.toml
         banrye init cases/new --template cobol
         echo 'timelimit = 1' > cases/echo/problem.toml; banrye cases/echo
         echo 'title = “echo”' > cases/echo/problem.toml; banrye cases/echo
         echo 'input.n = \"int(9..1)\"' > cases/echo/problem.toml; banrye cases/echo",
    );
}

#[test]
fn the_flag_chooses_the_language_also_of_errors_in_other_flags() {
    check(
        "lang_flag",
        "C",
        "banrye --jobs many --lang ko\nbanrye --lang=ko help lst\nbanrye --lang ko strees\nbanrye --lang ko merge -q -q",
    );
}

#[test]
fn a_merged_report_is_worded_like_a_direct_one() {
    let project = Project::from_fixture("snapshots");
    project.run(&["--report", "run.json", "--report", "direct.txt", "--lang", "ko"]).exits(2);
    project.run(&["merge", "run.json", "--report", "merged.txt", "--lang", "ko"]).exits(2);
    assert_eq!(project.read("merged.txt"), project.read("direct.txt"));
}
