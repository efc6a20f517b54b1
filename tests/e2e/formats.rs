//! The reports for CI servers, spreadsheets and programs.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::Value;

use crate::support::{Project, Run, SUM_SH, fixture, needs};

/// Prints markup, commands and bytes that XML cannot hold.
const NOISY: &str = fixture!("programs/formats/prints_markup.sh");

/// One solver passes, one fails, one fails as expected, and one should fail and does not.
fn project() -> Project {
    let project = Project::with_shell();
    project.case("cases/sum/1", "1 2\n", "3\n").case("cases/sum/2", "2 2\n", "4\n");
    project.file("cases/sum/good.sh", SUM_SH).file("cases/sum/##[error]a,`|<i>%.sh", NOISY);
    project
        .file("cases/sum/wrong_answer/three.sh", "echo 3")
        .file("cases/sum/wrong_answer/lucky.sh", SUM_SH);
    project.case("cases/unsolved/1", "", "");
    project
}

fn in_actions(project: &Project, args: &[&str]) -> Run {
    let command = project
        .banrye(args)
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_WORKSPACE", project.path(".."));
    command.env("GITHUB_STEP_SUMMARY", project.path("summary")).run()
}

/// The lines of a log that GitHub Actions would take as workflow commands.
fn commands(log: &str) -> Vec<&str> {
    let mut resume = None;
    let mut obeyed = Vec::new();
    for line in log.split(['\n', '\r']) {
        if resume.is_some() {
            resume.take_if(|resume| resume == line);
        } else if let Some(token) = line.strip_prefix("::stop-commands::") {
            resume = Some(format!("::{token}::"));
        } else if line.trim_start().starts_with("::") || line.contains("##[") {
            obeyed.push(line);
        }
    }
    assert_eq!(resume, None, "commands stay off");
    obeyed
}

#[test]
#[cfg_attr(windows, ignore = "no file can have | in its name")]
fn junit_is_valid_whatever_a_solver_prints() {
    let project = project();
    // Two names that are shown alike.
    project.case("cases/sum/a b", "1 2\n", "3\n").case("cases/sum/a\u{a0}b", "1 2\n", "3\n");
    project.run(&["--report", "out.xml"]).exits(1);
    let text = project.read("out.xml");
    let xml = roxmltree::Document::parse(&text).unwrap();
    let all = |tag| xml.descendants().filter(|node| node.has_tag_name(tag)).collect::<Vec<_>>();
    let names: BTreeSet<_> = all("testcase").iter().map(|test| test.attribute("name")).collect();
    assert_eq!((names.len(), all("testcase").len(), all("skipped").len()), (18, 18, 1));
    let failures = all("failure");
    let mut kinds: Vec<_> =
        failures.iter().filter_map(|failure| failure.attribute("type")).collect();
    kinds.sort();
    assert_eq!(kinds, ["WA", "WA", "WA", "WA", "never_failed"]);
    let block = failures
        .iter()
        .filter_map(|failure| failure.text())
        .find(|text| text.contains("stderr"))
        .unwrap();
    for part in ["1 - 3", "::error::x ##[error]y ]]> <b>&", r"\x00\x1b[2J"] {
        assert!(block.contains(part), "{block}");
    }
}

#[test]
fn a_skip_that_fails_the_run_fails_in_junit() {
    let project = Project::new();
    project.file(
        "banrye.toml",
        "[language.x]\nextensions = ['x']\nrun = ['no-such-tool', '{source}']",
    );
    project.case("p/1", "", "").file("p/a.x", "");
    let run = project.banrye(&["p", "--format", "junit"]).env("CI", "true").run();
    run.exits(2).prints("<failure").prints("no-such-tool");
}

#[test]
#[cfg_attr(windows, ignore = "no file can have | in its name")]
fn under_github_actions_only_annotations_are_commands() {
    let project = project();
    project.file("summary", "earlier\n").file("cases/sum/##[error]w.out", "");
    let run = in_actions(&project, &[])
        .exits(1)
        .prints("::error::x ##[error]y")
        .complains(r"##\x5berror]w.out");
    let obeyed = commands(&run.stdout);
    let levels: Vec<_> = obeyed.iter().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(levels, ["::error", "::error", "::warning", "::warning"], "{run}");
    let start = r"::error file=project/cases/sum/##\x5berror]a%2C`|<i>%25.sh,title=WA%3A sum";
    assert!(obeyed.iter().any(|line| line.starts_with(start) && line.contains("%0A")), "{run}");
    assert!(commands(&run.stderr).is_empty(), "{run}");
    assert!(project.read("summary").starts_with("earlier\n## ❌ banrye: Failed"));

    let again = project.run(&["--format", "github"]).prints("::error file=cases/sum/");
    assert_ne!(again.stdout.lines().next(), run.stdout.lines().next());
    for args in [&["list", "-v"][..], &["x\n::error::##[error]"]] {
        let run = in_actions(&project, args);
        assert!(commands(&run.stdout).is_empty() && commands(&run.stderr).is_empty(), "{run}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "no file can have | in its name")]
fn under_github_actions_other_formats_stay_whole_and_harmless() {
    let project = project();
    for format in ["json", "junit", "markdown", "html", "csv"] {
        let run = in_actions(&project, &["--format", format]).exits(1);
        assert!(commands(&run.stdout).is_empty() && !run.stdout.contains("stop-commands"), "{run}");
        assert_eq!(commands(&run.stderr).len(), 3, "{run}");
    }
    let solvers = in_actions(&project, &["--format", "json"]).table("solvers", ["solver"]);
    assert!(solvers.contains(&["##[error]a,`|<i>%.sh".into()]), "{solvers:?}");
}

#[test]
fn annotations_name_the_line() {
    needs!("gcc", "python3");
    let project = Project::new();
    project.case("p/1", "", "1").file("p/a.c", fixture!("programs/formats/undeclared_name.c"));
    project.file("p/b.py", fixture!("programs/formats/divides_by_zero.py"));
    project
        .run(&["p", "--format", "github"])
        .prints("::error file=p/a.c,line=2,")
        .prints("::error file=p/b.py,line=3,");
}

#[test]
fn annotations_and_the_summary_keep_within_their_limits() {
    let project = Project::with_shell();
    project.case("p/1", "", "1").file("summary", "x".repeat((1 << 20) - 1000));
    for n in 0..12 {
        project.file(&format!("p/{n}.sh"), "echo 2");
    }
    let run = in_actions(&project, &["p"]).prints("::3 more are in the log");
    assert_eq!(commands(&run.stdout).len(), 10);
    let summary = project.read("summary");
    assert!(summary.len() <= 1 << 20 && summary.contains("The rest does not fit"));
}

#[test]
#[cfg_attr(windows, ignore = "no file can have | in its name")]
fn in_markdown_users_text_stays_text() {
    let text = project().run(&["--format", "markdown"]).stdout;
    let events: Vec<_> = Parser::new_ext(&text, Options::ENABLE_TABLES).collect();
    let count = |is: fn(&Event) -> bool| events.iter().filter(|event| is(event)).count();
    assert_eq!(count(|event| matches!(event, Event::Html(_) | Event::InlineHtml(_))), 0, "{text}");
    assert_eq!(count(|event| matches!(event, Event::Start(Tag::TableRow))), 4, "{text}");
    assert!(events.contains(&Event::Code(r"##\x5berror]a,`|<i>%.sh".into())), "{text}");
}

#[test]
fn the_gradebook_has_scores_and_no_formulas() {
    let project = Project::with_shell();
    project.case("cases/sum/1", "1 2\n", "3\n").case("cases/sum/2", "2 2\n", "4\n");
    project.file("cases/sum/problem.toml", "[[group]]\npoints = 10\nscoring = 'sum'");
    project.file("class/=1+1;@x/sum.sh", "echo 3").file("class/민수/sum.sh", SUM_SH);
    project.run(&["--solver", "class", "--report", "grades.csv"]).exits(1);
    let text = project.read("grades.csv");
    assert!(text.starts_with(
        "\u{feff}author,problem,solver,verdict,expected,passed,cases,score,max_score,"
    ));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap);
    let rows: Vec<_> = rows.map(|row| [0, 1, 3, 5, 6, 7, 8].map(|at| &row[at]).join(" ")).collect();
    assert_eq!(rows, ["'=1+1;'@x sum WA 1 2 5 10", "민수 sum AC 2 2 10 10"]);
}

/// The published schema allows unknown fields, so that later versions can add some. This forbids
/// them, so that a field which is missing from the schema fails the test.
fn forbid_unknown_fields(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(forbid_unknown_fields),
        Value::Object(fields) => {
            fields.values_mut().for_each(forbid_unknown_fields);
            if fields.contains_key("properties") {
                fields.insert("additionalProperties".into(), false.into());
            }
        }
        _ => {}
    }
}

#[test]
#[cfg_attr(windows, ignore = "no file can have | in its name")]
fn real_reports_follow_the_schema() {
    needs!("gcc", "python3");
    let mut schema = serde_json::from_str(include_str!("../../docs/report.schema.json")).unwrap();
    forbid_unknown_fields(&mut schema);
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:report", schema).unwrap();
    let index = compiler.compile("urn:report", &mut schemas).unwrap();

    let project = project();
    project
        .file("cases/sum/problem.toml", "title = 'Sum'\n[[group]]\npoints = 10")
        .file("cases/sum/new.in", "1 1\n")
        .file("cases/sum/stray.out", "");
    project.case("cases/bad/1", "", "1 2\n").file(
        "cases/bad/problem.toml",
        "time_limit = '300ms'\nmemory_limit = '32MB'\noutput_limit = '1MB'",
    );
    project
        .file("cases/bad/ce.c", "x")
        .file("cases/bad/re.sh", "exit 3")
        .file("cases/bad/pe.sh", "echo 1; echo 2");
    project
        .file("cases/bad/tle.sh", "exec sleep 20")
        .file("cases/bad/ole.sh", "head -c 3000000 /dev/zero")
        .file("cases/bad/mle.py", "x = b'x' * 100_000_000");
    project
        .case("cases/call/1", "[1]\n", "[2]\n")
        .file("cases/call/a.py", fixture!("programs/formats/prints_and_returns.py"));
    project
        .case("cases/checked/1", "", "1\n")
        .file("cases/checked/a.sh", "echo 1")
        .file("cases/checked/checker.py", "raise SystemExit(77)")
        .file("cases/checked/problem.toml", "checker = 'checker.py'");

    let mut report = project.judge(&[]).json();
    let verdicts: Vec<_> = report["summary"]["verdicts"].as_object().unwrap().keys().collect();
    assert_eq!(verdicts.len(), 10, "{verdicts:?}");
    let shard = project.judge(&["cases/sum", "--shard", "1/2"]).json();
    assert_eq!(shard["shard"]["count"], 2);
    for report in [&report, &shard] {
        schemas.validate(report, index).unwrap_or_else(|error| panic!("{error:#}"));
    }
    report["results"][0]["novel"] = 1.into();
    assert!(schemas.validate(&report, index).is_err());
}
