//! How fast `banrye stress` tries inputs, and whether its memory grows with them.

use std::process::Command;

use crate::Workload;
use crate::folder::Folder;
use crate::measure::{Contest, Target, succeed};
use crate::warm::python;

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "stress-python",
        what: "`stress --all` on 4,367 archery inputs, against a Python loop that only calls the solver",
        target: Target::Faster(1.5),
        grows: false,
        contest: |folder| Some(python_against_bare_loop(folder)),
    },
    Workload {
        name: "stress-cpp",
        what: "a million tries of a C++ function that costs nothing, against one try",
        // This is 500,000 tries a second.
        target: Target::Extra(2000.0),
        grows: true,
        contest: |folder| Some(free_function(folder)),
    },
];

const ARCHERY_INPUT: &str = "[input]\nn = 'int(1..5)'\ninfo = 'list(int(0..n), len=11, sum=n)'\n";

/// Goes through all 1,024 sets of rings to win, which takes about a millisecond.
const ARCHERY: &str = include_str!("programs/archery.py");

const BARE_LOOP: &str = include_str!("programs/archery_bare_loop.py");

/// The reference is the built-in solver, which goes by the folder's name.
fn python_against_bare_loop(folder: &Folder) -> Contest<'_> {
    folder.file("archery/problem.toml", ARCHERY_INPUT);
    folder.file("solver.py", ARCHERY);
    let (python, bare) = (python(), folder.file("bare.py", BARE_LOOP));
    let stress = || folder.banrye(&["stress", "archery", "--solver", "solver.py", "--all"]);
    Contest::new(3, stress, move || succeed(Command::new(&python).arg(&bare)))
}

fn free_function(folder: &Folder) -> Contest<'_> {
    folder.file("sum/problem.toml", "[input]\na = 'int(0..10^9)'\nb = 'int(0..10^9)'\n");
    folder.file("solver.cpp", "int solution(int a, int b) { return a + b; }");
    folder.file("sum/accepted/sum.cpp", "int solution(int a, int b) { return b + a; }");
    let stress = |tries: usize| {
        folder.banrye(&[
            "stress",
            "sum",
            "--solver",
            "solver.cpp",
            "--seed",
            "1",
            "--tries",
            &tries.to_string(),
        ])
    };
    Contest::new(5, move || stress(1_000_000 * folder.scale), move || succeed(&mut stress(1)))
}
