//! How fast `banrye stress` tries inputs, and whether its memory grows with them.

use std::process::Command;

use crate::Workload;
use crate::folder::Folder;
use crate::measure::{Samples, Target, succeed};
use crate::memory::peak_mb;

pub const WORKLOADS: &[Workload] = &[
    Workload {
        name: "stress-python",
        what: "4,367 archery inputs in Python, against a loop that only calls the solver",
        // 1.5 times the rate.
        target: Target::Times(0.667),
        run: python_against_bare_loop,
    },
    Workload {
        name: "stress-cpp",
        what: "100,000 tries of a C++ function that costs nothing, against one try",
        // 50,000 tries a second.
        target: Target::Extra(2000.0),
        run: free_function,
    },
    Workload {
        name: "stress-memory",
        what: "peak memory with 500,000 tries, against 50,000",
        target: Target::Extra(5.0),
        run: longer_run,
    },
];

const ARCHERY_INPUT: &str = "[input]\nn = 'int(1..5)'\ninfo = 'list(int(0..n), len=11, sum=n)'\n";

/// Goes through all 1,024 sets of rings to win, which takes about a millisecond.
const ARCHERY: &str = "
def solution(n, info):
    best = (0, [])
    for won in range(1 << 10):
        shots = [0] * 11
        gap = 0
        for ring in range(10):
            if won >> ring & 1:
                shots[ring] = info[ring] + 1
                gap += 10 - ring
            elif info[ring]:
                gap -= 10 - ring
        shots[10] = n - sum(shots)
        if shots[10] >= 0:
            best = max(best, (gap, shots[::-1]))
    return best[1][::-1] if best[0] > 0 else [-1]
";

const BARE_LOOP: &str = "
from itertools import combinations_with_replacement
from solver import solution

for n in range(1, 6):
    for rings in combinations_with_replacement(range(11), n):
        solution(n, [rings.count(ring) for ring in range(11)])
";

/// The reference is the built-in solver, which goes by the folder's name.
fn python_against_bare_loop(folder: &Folder) -> Samples {
    folder.file("archery/problem.toml", ARCHERY_INPUT);
    folder.file("solver.py", ARCHERY);
    let bare = folder.file("bare.py", BARE_LOOP);
    Samples::time(
        5,
        || succeed(&mut folder.banrye(&["stress", "archery", "--solver", "solver.py", "--all"])),
        || succeed(Command::new("python3").arg(&bare)),
    )
}

/// Lays out a sum of two numbers, and gives the command that makes so many tries of it.
fn sums(folder: &Folder) -> impl Fn(&str) -> Command {
    folder.file("sum/problem.toml", "[input]\na = 'int(0..10^9)'\nb = 'int(0..10^9)'\n");
    folder.file("solver.cpp", "int solution(int a, int b) { return a + b; }");
    folder.file("sum/accepted/sum.cpp", "int solution(int a, int b) { return b + a; }");
    |tries| {
        folder.banrye(&["stress", "sum", "--solver", "solver.cpp", "--seed", "1", "--tries", tries])
    }
}

fn free_function(folder: &Folder) -> Samples {
    let stress = sums(folder);
    Samples::time(5, || succeed(&mut stress("100000")), || succeed(&mut stress("1")))
}

fn longer_run(folder: &Folder) -> Samples {
    let stress = sums(folder);
    Samples::take(3, "MB", || peak_mb(&mut stress("500000")), || peak_mb(&mut stress("50000")))
}
