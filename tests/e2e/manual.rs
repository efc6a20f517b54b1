//! Holds both READMEs and `docs/` against the real binary.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::support::{Project, blocks, needs};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const READMES: [&str; 2] = ["README.md", "README.ko.md"];

fn pages() -> Vec<(PathBuf, String)> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let all = docs
        .filter(|path| path.extension().unwrap() == "md")
        .chain(READMES.map(|name| Path::new(ROOT).join(name)));
    all.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// A copy of the shipped cases, and of the example that the manual shows.
fn checkout() -> Project {
    let project = Project::new();
    let copy = format!(
        "cp -r '{ROOT}/cases' . && mkdir examples && cp -r '{ROOT}/examples/profit' examples"
    );
    project.shell(&copy).exits(0);
    project
}

/// Runs the commands in the `console` blocks of a page, which must end with these exit `codes`.
/// What the page shows must be printed, apart from times and sizes. `…` stands for any lines.
fn replay(project: &Project, page: &str, codes: &[i32]) {
    let figures = Regex::new(r" +[\d.]+ (ms|s|MB)").unwrap();
    let sessions = blocks(page, "console").concat();
    let examples: Vec<_> = sessions.split("$ ").skip(1).collect();
    assert_eq!(examples.len(), codes.len());
    for (example, &code) in examples.iter().zip(codes) {
        let (command, shown) = example.split_once('\n').unwrap();
        let run = project.shell(command).exits(code);
        let printed = figures.replace_all(&run.stdout, "");
        for part in figures.replace_all(shown, "").split("…\n") {
            assert!(printed.contains(part), "{part}\n{run}");
        }
    }
}

#[test]
fn the_readmes_show_what_is_printed() {
    needs!("python3");
    for readme in READMES.map(page) {
        replay(&checkout(), &readme, &[0, 1]);
    }
}

/// Each command that reads standard input gets `paste`.
fn follow(project: &Project, script: &str, paste: &str) {
    project.file("../paste", paste);
    for line in script.lines() {
        let run = project.shell(&format!("exec <../paste\n{line}"));
        assert!(matches!(run.code, Some(0 | 1)), "{line}\n{run}");
    }
}

#[test]
fn the_walk_throughs_can_be_followed() {
    needs!("python3");
    let project = checkout();
    project.file("brute.py", page("cases/joystick/solution.py"));
    let readme = page("README.ko.md");
    follow(
        &project,
        &blocks(&readme, "sh")[1..].concat(),
        "name\treturn\n\"JEROEN\"\t56\n\"JAN\"\t23\n",
    );
    assert_eq!(project.read("cases/조이스틱/counterexample-1.out"), "1\n");
    follow(&project, blocks(&page("docs/stress.md"), "sh")[0], "");
}

#[test]
fn a_file_is_judged_as_its_guide_says() {
    needs!("python3");
    let (project, guide) = (checkout(), page("docs/judge-my-file.md"));
    replay(&project, &guide, &[0, 0, 0, 1]);
    follow(&project, blocks(&guide, "sh")[0], "예제 입력 1\n5 6\n예제 출력 1\n11\n");
    assert_eq!(project.read("cases/1000/example-1.out"), "11\n");
}

#[test]
fn a_counterexample_is_found_as_its_guide_says() {
    needs!("python3");
    let (project, guide) = (checkout(), page("docs/find-why-it-is-wrong.md"));
    replay(&project, &guide, &[0, 1, 0]);
    follow(&project, blocks(&guide, "sh")[0], "");
    assert!(project.read("examples/profit/mine/problem.toml").contains("[input]"));
}

#[test]
fn a_study_group_is_checked_as_its_guide_says() {
    needs!("python3");
    let (project, guide) = (Project::new(), page("docs/check-a-study-group.md"));
    project
        .file("banrye.toml", blocks(&guide, "toml")[0])
        .case("cases/profit/example-1", "2\n3 4\n", "7\n")
        .file("week1/ann_profit.py", page("examples/profit/mine.py"))
        .file("week1/bo_profit.py", page("examples/profit/brute.py"));
    replay(&project, &guide, &[0, 0]);
}

#[test]
fn a_problem_is_set_as_its_guide_says() {
    needs!("python3");
    let (project, guide) = (checkout(), page("docs/set-a-problem.md"));
    follow(&project, blocks(&guide, "sh")[0], "");
    project.file("cases/profit/problem.toml", blocks(&guide, "toml")[0]);
    replay(&project, &guide, &[0, 1, 1, 0, 0]);
}

#[test]
fn every_settings_example_is_read() {
    for (path, text) in pages() {
        let is_for_cargo = |example: &&str| example.contains("[dev-dependencies]");
        for example in blocks(&text, "toml").into_iter().filter(|it| !is_for_cargo(it)) {
            let project = Project::new();
            let is_project = example.contains("[language.") || example.contains("solvers =");
            project
                .case("p/1", "", "")
                .file(if is_project { "banrye.toml" } else { "p/problem.toml" }, example);
            let run = project.run(&["list"]);
            assert_eq!(run.code, Some(0), "{}\n{run}", path.display());
        }
    }
}

#[test]
fn every_flag_and_link_exists() {
    let project = Project::new();
    let manual = project.run(&["man"]).stdout.replace("\\-", "-");
    let (flag, link) = (
        Regex::new(r"`(?:banrye [^`]*?)?(--[a-z-]+)").unwrap(),
        Regex::new(r"\]\(([\w./-]*)(?:#([\w-]+))?\)").unwrap(),
    );
    for (path, text) in pages() {
        for found in flag.captures_iter(&text).filter(|found| &found[1] != "--edition") {
            assert!(
                manual.contains(&format!("{}\\fR", &found[1])),
                "{}: {}",
                path.display(),
                &found[1]
            );
        }
        for found in link.captures_iter(&text) {
            let target =
                if found[1].is_empty() { path.clone() } else { path.with_file_name(&found[1]) };
            let is_there = match found.get(2) {
                Some(anchor) => anchors(&target).iter().any(|it| it == anchor.as_str()),
                None => target.exists(),
            };
            assert!(is_there, "{}: {}", path.display(), &found[0]);
        }
    }
}

/// The names by which GitHub links to the headings of a page.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}
