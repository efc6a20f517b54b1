//! `banrye watch`.

use std::fs::{self, File};
use std::process::Child;
use std::time::{Duration, Instant};

use crate::support::{Project, SUM_SH, needs};

struct Watching<'a> {
    project: &'a Project,
    process: Child,
    seen: usize,
}

impl<'a> Watching<'a> {
    fn start(project: &'a Project) -> Self {
        Self::start_with(project, &["watch", "-j1"])
    }

    fn start_with(project: &'a Project, args: &[&str]) -> Self {
        let log = File::create(project.path("../log")).unwrap();
        let process = project.banrye(args).stdout(log).spawn();
        Self { project, process, seen: 0 }
    }

    /// The next report.
    fn next(&mut self) -> String {
        let start = Instant::now();
        loop {
            let log = self.project.read("../log");
            if let Some((report, _)) = log[self.seen..].split_once("Ctrl-C ends this.") {
                self.seen += report.len() + 1;
                return report.to_owned();
            }
            assert!(start.elapsed() < Duration::from_secs(30), "no report came\n{log}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Skips reports until one holds `text`.
    fn until(&mut self, text: &str) {
        while !self.next().contains(text) {}
    }

    /// Writes a new file and renames it over the old one, as many editors do.
    fn save_by_renaming(&self, path: &str, text: &str) {
        self.project.file("../new", text);
        fs::rename(self.project.path("../new"), self.project.path(path)).unwrap();
    }
}

impl Drop for Watching<'_> {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn a_save_reruns_what_it_affects_with_failures_first() {
    let project = Project::with_shell();
    project.case("cases/p/first", "1 2\n", "3\n").case("cases/p/second", "2 2\n", "4\n");
    project.file("cases/p/a.sh", "echo 3").file("cases/p/b.sh", SUM_SH);
    project.case("cases/q/1", "1 2\n", "3\n").file("cases/q/c.sh", SUM_SH);
    let mut watching = Watching::start(&project);
    assert!(watching.next().contains("4 AC, 1 WA"));

    watching.save_by_renaming("cases/p/a.sh", SUM_SH);
    let report = watching.next();
    assert!(report.contains("2 AC") && !report.contains("b.sh"), "{report}");
    assert!(report.find("second") < report.find("first"), "{report}");

    watching.save_by_renaming("cases/p/first.out", "5\n");
    let report = watching.next();
    assert!(report.contains("2 WA") && !report.contains("second"), "{report}");
}

#[test]
fn a_run_that_is_out_of_date_is_dropped() {
    let project = Project::with_shell();
    project.case("cases/p/1", "1 2\n", "3\n").file("cases/p/a.sh", SUM_SH);
    let mut watching = Watching::start(&project);
    watching.next();
    watching.save_by_renaming("cases/p/a.sh", "sleep 20; echo 0");
    std::thread::sleep(Duration::from_millis(300));
    watching.save_by_renaming("cases/p/a.sh", "echo 7");
    assert!(watching.next().contains("expected 3, got 7"));
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_folder_that_is_replaced_is_still_watched() {
    // The last of these is the folder in which banrye runs.
    for folder in ["cases/p", "cases", "../project"] {
        for remove in ["rm -r $old", "mv $old aside"] {
            let project = Project::with_shell();
            project.case("cases/p/1", "1 2\n", "3\n").file("cases/p/a.sh", SUM_SH);
            let mut watching = Watching::start(&project);
            watching.next();
            let old = project.path(folder).canonicalize().unwrap();
            let script = format!(
                "old={old:?}; cd .. && cp -r $old new && echo 'echo 5' >$(find new -name a.sh) \
                 && {remove} && mv new $old"
            );
            project.shell(&script).exits(0);
            watching.until("expected 3, got 5");
            watching.save_by_renaming("cases/p/a.sh", "echo 7");
            watching.until("expected 3, got 7");
        }
    }
}

#[test]
fn a_header_on_the_include_path_is_watched_also_while_it_is_missing() {
    needs!("gcc");
    let project = Project::new();
    project
        .file("banrye.toml", "[language.c]\nflags = ['-I../lib']")
        .problem("p", ("a.c", include_str!("../fixtures/builds/header.c")), &[("", "41\n")])
        .file("../lib/sub/other.h", "");
    let mut watching = Watching::start(&project);
    watching.until("CE");
    for number in [1, 2] {
        watching.save_by_renaming("../lib/sub/number.h", &format!("#define NUMBER {number}\n"));
        watching.until(&format!("expected 41, got {number}"));
    }
}

#[test]
fn a_save_is_seen_by_events_and_by_polling() {
    needs!("python3");
    for args in [&["watch"][..], &["watch", "--poll"]] {
        let project = Project::new();
        project.problem("p", ("a.py", "print(0)"), &[("", "1")]).problem(
            "q",
            ("b.py", "print(1)"),
            &[("", "1")],
        );
        let mut watching = Watching::start_with(&project, args);
        watching.until("Failed");
        project.file("cases/p/a.py", "print(1)");
        watching.until("Passed  1 solver");
    }
}
