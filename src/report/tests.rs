use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::json;

use super::*;
use crate::message::Message;
use crate::model::*;
use crate::text::display::width;

const NORMAL: Options = Options {
    matrix: false,
    full: false,
    shows_warnings: true,
    locale: Locale::En,
    verbosity: Verbosity::Normal,
    width: 80,
};

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

fn report(format: Format, options: Options, events: &[Event]) -> String {
    let out = Shared::default();
    let mut reporter = reporter(format, &options, Box::new(out.clone()));
    events.iter().for_each(|event| reporter.event(event).unwrap());
    String::from_utf8(out.0.lock().unwrap().clone()).unwrap()
}

/// `lines` start at the difference, which `|` marks.
fn window(line: u64, before: &[&str], lines: &[&str]) -> Window {
    let owned = |lines: &[&str]| lines.iter().map(|line| line.to_string()).collect();
    let focus = lines.first().and_then(|line| line.split_once('|'));
    let focus = focus.map(|(lead, rest)| Focus { lead: lead.into(), rest: rest.into() });
    let after = owned(lines.get(1..).unwrap_or_default());
    Window { line, before: owned(before), focus, after, more: false }
}

fn differing(expected: Window, actual: Window) -> Failure {
    let place = Place::Text { line: actual.line, column: 1 };
    let difference = Some(Difference { place, expected, actual, loose: false });
    Failure { difference, ..Failure::default() }
}

fn evidence() -> Failure {
    Failure {
        input_path: Some("cases/sum/큰 수.in".into()),
        input: Excerpt::of(b"2\n1 3\n"),
        stderr: Excerpt::of("debug \x1b[2J\u{9b}\x7f\n".as_bytes()),
        hints: vec![Message::verbatim("Look again.")],
        ..differing(window(2, &["ok"], &["가 |4", "end"]), window(2, &["ok"], &["가 |5", "end"]))
    }
}

fn solver(id: &str, outcome: SolverOutcome, cases: &[(&str, Verdict)]) -> Vec<Event> {
    let folder = Expectation::ALL.into_iter().find(|e| id.starts_with(e.folder()));
    let solver_info = Arc::new(SolverInfo {
        author: None,
        problem: "sum".into(),
        title: None,
        solver: id.into(),
        path: None,
        expectation: folder.unwrap_or_default(),
        limits: Limits::default(),
    });
    let time = Duration::from_micros(400);
    let mut events = vec![Event::SolverStarted(solver_info.clone())];
    events.extend(cases.iter().map(|&(case, verdict)| {
        let failed = verdict != Verdict::Ac;
        Event::Judged(CaseReport {
            is_cached: false,
            award: None,
            solver_info: solver_info.clone(),
            case: (verdict != Verdict::Ce).then(|| case.into()),
            verdict,
            usage: Usage { cpu: time, wall: time, memory_kb: 9120 },
            message: Message::verbatim(if failed { "expected 4, got 5" } else { "" }),
            failure: failed.then(|| Box::new(evidence())),
        })
    }));
    events.push(Event::SolverFinished(SolverReport {
        solver_info,
        outcome,
        cases: None,
        groups: Vec::new(),
    }));
    events
}

fn run() -> Vec<Event> {
    use Verdict::{Ac, Wa};
    let skip = Skip {
        problem: "sum".into(),
        solver: Some("a.kt".into()),
        author: None,
        path: None,
        reason: Message::verbatim("kotlinc is missing"),
        fatal: false,
    };
    let summary = Summary {
        debug: None,
        profile: None,
        cached: 0,
        status: Status::Failed,
        problems: 1,
        solvers: 4,
        failed_solvers: 2,
        skipped: 1,
        verdicts: [(Ac, 11), (Wa, 4)].into(),
        expected_failures: 2,
        not_run: 0,
        elapsed: Duration::from_millis(1500),
        rerun: Some(["banrye", "cases/sum/큰 수.in"].map(String::from).into()),
    };
    [
        solver("a.c", SolverOutcome::AsExpected, &[("1", Ac); 9]),
        solver("a.py", SolverOutcome::Failed, &[("example", Ac), ("큰 수", Wa), ("3", Wa)]),
        solver("wrong_answer/a.py", SolverOutcome::AsExpected, &[("1", Wa), ("2", Wa)]),
        solver("wrong_answer/b.py", SolverOutcome::NeverFailed, &[("1", Ac)]),
        vec![Event::Skipped(skip), Event::Finished(summary)],
    ]
    .concat()
}

#[test]
fn the_human_report() {
    let expected = r"sum · a.c
  AC   9 cases   0.4 ms    8.9 MB  at most

sum · a.py
  AC   example   0.4 ms    8.9 MB
  WA   큰 수     0.4 ms    8.9 MB
    expected 4, got 5
    case     cases/sum/큰 수.in
    input    │ 2
             │ 1 3
             │ 1   ok
    expected │ 2 - 가 4
    got      │ 2 + 가 5
             │        ^
             │ 3   end
    stderr   │ debug \x1b[2J\u{9b}\x7f
    hint     Look again.
  WA   3         0.4 ms    8.9 MB  expected 4, got 5

sum · wrong_answer/a.py  (expected to fail)
  WA   1   0.4 ms    8.9 MB  expected 4, got 5
  … 1 more WA (-v shows all)

sum · wrong_answer/b.py  (expected to fail)
  AC   1   0.4 ms    8.9 MB
  It passed every case, but lies in wrong_answer/. Add a case that it fails, or
  move it to accepted/.

Skipped sum · a.kt
  kotlinc is missing

Failed (1 skipped)  2 of 4 solvers failed, 1 problem, 1.5 s
                    11 AC, 4 WA (2 expected failures)

Rerun the first failure:
  banrye 'cases/sum/큰 수.in'
";
    let shown = plain(&report(Format::Human, NORMAL, &run()));
    // PowerShell gets other quotes.
    assert_eq!(shown.replace("\"cases/sum/큰 수.in\"", "'cases/sum/큰 수.in'"), expected);
}

#[test]
fn verbosity_decides_which_cases_get_a_line() {
    let lines = |verbosity, events: &[Event]| {
        report(Format::Human, Options { verbosity, ..NORMAL }, events).matches("8.9 MB").count()
    };
    assert_eq!(lines(Verbosity::Quiet, &run()), 2);
    assert_eq!(lines(Verbosity::Verbose, &run()), 15);
    let many = solver("a.c", SolverOutcome::Failed, &[("1", Verdict::Wa); 50]);
    assert_eq!(lines(Verbosity::Normal, &many), 6);
    assert_eq!(lines(Verbosity::Verbose, &many), 50);
}

#[test]
fn korean_columns_line_up() {
    let text = plain(&report(
        Format::Human,
        Options { matrix: false, shows_warnings: true, locale: Locale::Ko, ..NORMAL },
        &run(),
    ));
    let rows =
        "  맞았습니다!!  example   0.4 ms    8.9 MB\n  틀렸습니다    큰 수     0.4 ms    8.9 MB\n";
    assert!(text.contains(rows), "{text}");
    assert!(text.contains("실패 (1개 건너뜀)  풀이 4개 중 2개 실패, 문제 1개"), "{text}");
}

#[test]
fn a_line_that_is_left_out_shows_as_one() {
    let failure =
        differing(window(1, &[], &["|a", "b", "c", "d"]), window(1, &[], &["|b", "c", "d"]));
    let expected = "    expected │ 1 - a\n             │ 1   b\n";
    assert_eq!(plain(&failure_block(&Message::verbatim(""), &failure, &NORMAL)), expected);
}

#[test]
fn carets_stand_under_what_differs() {
    let rows = |expected, actual| {
        let failure = differing(window(1, &[], &[expected]), window(1, &[], &[actual]));
        let block = plain(&failure_block(&Message::verbatim(""), &failure, &NORMAL));
        block.lines().map(|row| row.split_once("│ ").unwrap().1.to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(rows("1| 2", "1|\t2"), ["1 - 1 2", r"1 + 1\t2", "     ^^"]);
    assert_eq!(rows("1| 2", "1|"), ["1 - 1 2", "     ^^", "1 + 1"]);
    assert_eq!(rows("#.|#.", "#.|.."), ["1 - #.#.", "1 + #...", "      ^"]);
}

#[test]
fn a_block_fits_a_screen_whatever_it_holds() {
    let side = "100 ".repeat(50);
    let long = |middle| window(5000, &[&side], &[&format!("…{side}|{middle} {side}…"), middle]);
    let noise = Excerpt::of(format!("{side}\n").repeat(100).as_bytes());
    let failure = Failure {
        input: noise.clone(),
        printed: noise.clone(),
        stderr: noise,
        ..differing(long("4"), long("5"))
    };
    let block = plain(&failure_block(&Message::verbatim("expected 4, got 5"), &failure, &NORMAL));
    let lines: Vec<_> = block.lines().collect();
    assert!(lines.len() <= 22 && lines.iter().all(|line| width(line) <= 80), "{block}");
    let got = lines.iter().position(|line| line.starts_with("    got")).unwrap();
    let caret = lines[got + 1].chars().position(|c| c == '^').unwrap();
    assert_eq!(lines[got].chars().nth(caret), Some('5'), "{block}");
    assert_eq!(lines[got + 1].matches('^').count(), 1, "{block}");
}

#[test]
fn the_json_report() {
    let text = report(Format::Json, NORMAL, &run());
    assert!(text.contains(r"debug \u001b[2J\u009b\u007f"));
    let report: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&report["schema"], &report["ok"]), (&json!(1), &json!(false)));
    let first = json!({"problem": "sum", "solver": "a.c", "case": "1", "verdict": "AC",
        "cached": false, "expected": true, "cpu_ms": 0.4, "wall_ms": 0.4, "memory_kb": 9120, "message": ""});
    assert_eq!(report["results"][0], first);
    let failure = report["results"][10]["failure"].clone();
    assert_eq!(serde_json::from_value::<Failure>(failure).unwrap(), evidence());
    assert_eq!(report["solvers"][3]["outcome"], "never_failed");
    assert_eq!(report["skipped"][0]["solver"], "a.kt");
    assert_eq!(report["summary"]["verdicts"], json!({"AC": 11, "WA": 4}));
    assert_eq!(report["summary"]["exit_status"], 1);
}

#[test]
fn json_is_written_before_a_long_solver_ends() {
    let mut events = solver("a.c", SolverOutcome::Failed, &[("1", Verdict::Ac); 2000]);
    events.pop();
    assert!(report(Format::Json, NORMAL, &events).lines().count() > 1000);
    events.push(Event::Finished(Summary::default()));
    let text = report(Format::Json, NORMAL, &events);
    let report: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(report["results"].as_array().unwrap().len(), 2000);
}

#[test]
fn the_page_has_every_message_that_its_script_asks_for() {
    let page = report(Format::Html, NORMAL, &run());
    let asked = regex_lite::Regex::new(r#"(?:say|quote)\("(\w+)""#).unwrap();
    let names: Vec<_> = asked.captures_iter(&page).map(|found| found[1].to_owned()).collect();
    assert!(!names.is_empty());
    for name in names {
        assert!(page.contains(&format!("\"report.{name}\":")), "{name}");
    }
}

#[test]
fn a_junit_report_that_outgrows_memory_has_each_test_in_its_suite() {
    let names: Vec<_> = (0..3000).map(|number| number.to_string()).collect();
    let cases: Vec<_> = names.iter().map(|name| (name.as_str(), Verdict::Wa)).collect();
    let mut events = solver("a.py", SolverOutcome::Failed, &cases);
    events.extend(solver("none.py", SolverOutcome::AsExpected, &[]));
    events.extend(solver("b.py", SolverOutcome::Failed, &cases[..2000]));
    events.push(Event::Finished(Summary::default()));

    let xml = report(Format::Junit, NORMAL, &events);
    assert!(xml.len() > spool::MOST_IN_MEMORY);
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(document.root_element().attribute("failures"), Some("5000"));
    let own_tests = |suite: roxmltree::Node<'_, '_>| {
        let tests = suite.children();
        tests.filter(|test| test.attribute("classname") == suite.attribute("name")).count()
    };
    let suites = document.root_element().children().filter(|node| node.is_element());
    assert_eq!(Vec::from_iter(suites.map(own_tests)), [3000, 0, 2000]);
}
