//! What banrye costs where the solver costs next to nothing.

use std::path::PathBuf;
use std::process::Command;

use crate::Workload;
use crate::folder::{Folder, bare_loop};
use crate::measure::{Samples, Target, succeed};

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "tiny-cases",
        what: "1,000 tiny C++ cases, against a bare loop",
        target: Target::Times(1.3),
        run: |folder| sums(folder, 1000, 11),
    },
    Workload {
        name: "one-case",
        what: "one cached C++ case, against the solver alone",
        target: Target::Extra(15.0),
        run: |folder| sums(folder, 1, 101),
    },
];

const SUM: &str = "#include <iostream>
int main() { long a, b; std::cin >> a >> b; std::cout << a + b << '\\n'; }";

fn sums(folder: &Folder, cases: usize, rounds: usize) -> Samples {
    let case =
        |n| folder.case(&format!("cases/sum/{n}"), &format!("{n} 1\n"), &format!("{}\n", n + 1));
    let inputs: Vec<PathBuf> = (0..cases).map(case).collect();
    let solver = folder.plain_gxx(&folder.file("cases/sum/sum.cpp", SUM));
    Samples::time(
        rounds,
        || succeed(&mut folder.banrye(&[])),
        || bare_loop(&inputs, || Command::new(&solver)),
    )
}
