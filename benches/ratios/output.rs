//! Comparing large outputs.

use std::fs;
use std::process::Command;

use crate::Workload;
use crate::folder::Folder;
use crate::measure::{Contest, Target, exit_with};

const LINES: usize = (50 << 20) / 16;

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "output-equal",
        what: "50 MB of equal output, against `cmp`",
        target: Target::Times(2.0),
        grows: true,
        contest: |folder| Some(against_cmp(folder, "", |n| format!("{n:08}.500000\n"), 0)),
    },
    Workload {
        name: "output-differs",
        what: "the same with a difference in the last line",
        target: Target::Times(2.0),
        grows: true,
        contest: |folder| {
            Some(against_cmp(
                folder,
                "",
                |n| format!("{n:08}.{}00000\n", if n + 1 == LINES { 9 } else { 5 }),
                1,
            ))
        },
    },
    Workload {
        name: "output-tolerance",
        what: "the same with every number off, within a tolerance",
        target: Target::Times(10.0),
        grows: true,
        contest: |folder| {
            Some(against_cmp(folder, "tolerance = 1e-5", |n| format!("{n:08}.500001\n"), 0))
        },
    },
];

/// The solver copies a file outside the cases. `cmp` always gets equal ones, and so reads them whole.
fn against_cmp<'a>(
    folder: &'a Folder,
    settings: &str,
    line: fn(usize) -> String,
    exit_code: i32,
) -> Contest<'a> {
    let expected: String = (0..LINES).map(|n| format!("{n:08}.500000\n")).collect();
    let files = ["expected", "copy"].map(|name| folder.file(name, &expected));
    let output = folder.file("output", (0..LINES).map(line).collect::<String>());
    folder.file(
        "cases/big/problem.toml",
        format!("{settings}\n[[solver]]\ncommand = ['cat', {output:?}]"),
    );
    for case in 0..folder.scale {
        let input = folder.file(&format!("cases/big/{case}.in"), "");
        fs::hard_link(&files[0], input.with_extension("out")).unwrap();
    }
    let cmp = move || drop(exit_with(0, Command::new("cmp").args(&files)));
    Contest::new(7, || folder.banrye(&["-j1", "--format", "json"]), cmp)
        .without_the_solver(exit_code)
}
