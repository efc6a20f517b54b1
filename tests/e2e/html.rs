//! The HTML report, as a browser draws it.

use std::process::Command;

use scraper::{Html, Selector};

use crate::support::{Project, SUM_SH, fixture, needs};

fn is_root() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(windows)]
    false
}

const MARKUP: &str = "</script><img src=x onerror=alert(1)><!--";
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                     --disable-background-networking --disable-component-update --dump-dom";

/// The page after its own script and then `actions` have run.
fn open(project: &Project, fragment: &str, actions: &str) -> Html {
    let page = project.read("report.html");
    let nonce = page.split("nonce=\"").nth(1).unwrap().split('"').next().unwrap();
    project
        .file("driven.html", format!("{page}<script type=module nonce={nonce}>{actions}</script>"));
    let profile = tempfile::tempdir().unwrap();
    let output = Command::new("chromium")
        .args(FLAGS.split_whitespace())
        .args(is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(format!("file://{}#{fragment}", project.path("driven.html").display()))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Html::parse_document(&String::from_utf8_lossy(&output.stdout))
}

fn texts(page: &Html, selector: &str) -> Vec<String> {
    page.select(&Selector::parse(selector).unwrap()).map(|node| node.text().collect()).collect()
}

fn project() -> Project {
    let project = Project::with_shell();
    project.case("sum/1", "1 2\n", "3\n").case("sum/<img src=y>", "2 2\n", "4\n");
    project.file("sum/<img src=z>.sh", format!("echo '{MARKUP}'")).file("sum/good.sh", SUM_SH);
    project.file("sum/problem.toml", "[[group]]\npoints = 10");
    project
}

#[test]
fn a_batch_has_a_table_of_its_authors() {
    needs!("chromium");
    let project = project();
    project.file("all/<b>ann/sum.sh", SUM_SH).run(&[
        "sum",
        "--solver",
        "all",
        "--report",
        "report.html",
    ]);
    assert_eq!(texts(&open(&project, "", ""), "#authors tbody tr > *"), ["<b>ann", "1", "AC 10"]);
}

#[test]
fn markup_is_shown_as_text_and_keys_move_among_cases() {
    needs!("chromium");
    let project = project();
    project.run(&["sum", "--report", "report.html"]).exits(1);
    let page = open(&project, "", "");
    assert!(texts(&page, "img").is_empty());
    assert_eq!(texts(&page, "tbody th"), ["<img src=z>.sh", "good.sh"]);
    assert_eq!(texts(&page, "td button"), ["WA", "WA", "AC", "AC"]);
    assert_eq!(texts(&page, "td:nth-child(3)"), ["0 / 10", "10 / 10"]);
    assert_eq!(texts(&page, ".diff mark"), ["3", MARKUP]);
    assert_eq!(texts(&page, "svg .limit").len(), 2);

    let keys = fixture!("programs/html/press_arrow_keys.js");
    assert_eq!(texts(&open(&project, "", keys), "aside h2"), ["AC · <img src=y>"]);
}

#[test]
fn ten_thousand_results_are_drawn_a_page_at_a_time_and_filtered() {
    needs!("chromium");
    let project = project();
    let mut report = project.judge(&["sum", "--solver", "good.sh"]).json();
    let result = |n| {
        let mut result = report["results"][0].clone();
        result["case"] = format!("case{n:05}").into();
        result
    };
    report["results"] = (0..10_000).map(result).collect();
    report["solvers"][0]["cases"] = 10_000.into();
    project.file("big.json", report.to_string());
    project.run(&["merge", "big.json", "--report", "report.html"]).exits(0);
    let page = open(&project, "", "document.querySelector('[aria-label=\"Next cases\"]').click()");
    assert_eq!(texts(&page, "[role=status]"), ["10000 of 10000 results"]);
    let cases = texts(&page, "th.case");
    assert_eq!((cases.len(), &*cases[0]), (40, "case00040"));
    assert_eq!(texts(&open(&project, "text=GOOD+09999&only=AC", ""), "th.case"), ["case09999"]);
}
