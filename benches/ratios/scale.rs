//! Folders with very many problems and cases.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::Workload;
use crate::folder::{Folder, bare_loop};
use crate::measure::{Contest, Target, succeed};
use crate::overhead::NEXT;

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "list",
        what: "list 100,000 cases in 1,000 problems, against `find`",
        target: Target::Times(2.0),
        grows: false,
        contest: |folder| {
            problems(folder, 1000, 100, 1);
            Some(Contest::new(7, || folder.banrye(&["list"]), || find(folder, &[])))
        },
    },
    Workload {
        name: "many-problems",
        what: "judge 10,000 C++ cases in 100 problems, against a bare loop",
        target: Target::Times(0.5),
        grows: true,
        contest: |folder| {
            let inputs = problems(folder, 100 * folder.scale, 100, 1);
            let solver = folder.plain_gxx(&folder.file("next.cpp", NEXT));
            let files = inputs.clone();
            let banrye = move || {
                bring_into_memory(&files);
                folder.banrye(&["-q"])
            };
            Some(Contest::new(1, banrye, move || bare_loop(&inputs, || Command::new(&solver))))
        },
    },
    Workload {
        name: "cached",
        what: "`--cached` on 1,000 unchanged problems of 3 solvers and 10 cases, against a `find` that reads sizes and times",
        target: Target::Times(1.5),
        grows: false,
        contest: |folder| {
            problems(folder, 1000, 10, 3);
            // `--cached` always rereads a file that was just written, so let the files age first.
            std::thread::sleep(Duration::from_secs(3));
            let sizes_and_times = || find(folder, &["-printf", "%s %T@\n"]);
            Some(Contest::new(7, || folder.banrye(&["--cached", "-q"]), sizes_and_times))
        },
    },
    Workload {
        name: "many-failures",
        what: "the peak memory for 50,000 failing cases with five reports",
        target: Target::Megabytes(80.0),
        grows: false,
        contest: |folder| Some(failures_with_reports(folder)),
    },
    Workload {
        name: "input-check",
        what: "judge a case of 30,000 strings with `[input]`, against the same without it",
        target: Target::Times(2.0),
        grows: true,
        contest: |folder| Some(case_of_strings(folder)),
    },
];

/// Two solvers run side by side, so the results of the second wait for those of the first.
fn failures_with_reports(folder: &Folder) -> Contest<'_> {
    for problem in ["a", "b"] {
        folder.file(&format!("cases/{problem}/next.cpp"), NEXT);
        for n in 0..25_000 {
            folder.case(&format!("cases/{problem}/{n}"), &format!("{n}\n"), &format!("{n}\n"));
        }
    }
    let reports = ["json", "xml", "md", "html", "csv"].map(|it| format!("--report=report.{it}"));
    let banrye = move || folder.banrye(&reports.each_ref().map(String::as_str));
    Contest::new(1, banrye, || {}).failing()
}

/// At ten times the size, the case has about 4 MB.
fn case_of_strings(folder: &Folder) -> Contest<'_> {
    let count = 30_000 * folder.scale;
    let words: Vec<_> = (0..count).map(|at| format!("{at:0width$}", width = 6 + at % 9)).collect();
    for problem in ["described", "plain"] {
        folder.file(&format!("{problem}/1.in"), format!("{words:?}\n"));
        folder.file(&format!("{problem}/1.out"), format!("{count}\n"));
        folder.file(&format!("{problem}/count.py"), "def solution(book): return len(book)\n");
    }
    let input = "[input]\nbook = \"list(str('0-9', len=1..20), len=1..10^6, distinct)\"\n";
    folder.file("described/problem.toml", input);
    Contest::new(
        5,
        || folder.banrye(&["described", "-q"]),
        || succeed(&mut folder.banrye(&["plain", "-q"])),
    )
}

/// Writes the problems, and returns the paths of their inputs.
fn problems(folder: &Folder, count: usize, cases: usize, solvers: usize) -> Vec<PathBuf> {
    let problem = |number| {
        (0..solvers).for_each(|solver| {
            drop(
                folder
                    .file(&format!("cases/{number}/s{solver}.cpp"), format!("{NEXT} // {solver}")),
            )
        });
        folder.numbered_cases(&format!("cases/{number}"), cases)
    };
    (0..count).flat_map(problem).collect()
}

/// A system may drop files from its page cache that were not read in the last minute. Only the
/// larger run would then wait for the disk.
fn bring_into_memory(inputs: &[PathBuf]) {
    for input in inputs {
        fs::read(input).unwrap();
        fs::read(input.with_extension("out")).unwrap();
    }
}

fn find(folder: &Folder, actions: &[&str]) {
    succeed(Command::new("find").arg(folder.path("cases")).args(actions));
}
