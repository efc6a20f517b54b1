//! What starting a runtime once, and a precompiled header, save.

use std::process::Command;

use crate::Workload;
use crate::folder::Folder;
use crate::measure::{Samples, Target, succeed};

/// Ten times faster.
const TARGET: Target = Target::Times(0.1);

macro_rules! runtime {
    ($name:literal, $what:literal, $file:literal, $source:literal) => {
        Workload {
            name: $name,
            what: concat!("200 cases of a ", $what, ", against `--cold`"),
            target: TARGET,
            run: |folder| warm_against_cold(folder, $file, $source),
        }
    };
}

pub const WORKLOADS: &[Workload] = &[
    runtime!("python-function", "Python function", "s.py", "def solution(n): return n + 1"),
    runtime!("python-program", "Python program", "s.py", "print(int(input()) + 1)"),
    runtime!(
        "java-function",
        "Java function",
        "S.java",
        "class Solution { int solution(int n) { return n + 1; } }"
    ),
    runtime!(
        "java-program",
        "Java program",
        "S.java",
        "import java.io.*; class Main { public static void main(String[] a) throws IOException {
            String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
            System.out.println(Integer.parseInt(line) + 1); } }"
    ),
    runtime!(
        "js-function",
        "JavaScript function",
        "s.js",
        "function solution(n) { return n + 1; }"
    ),
    runtime!(
        "js-program",
        "JavaScript program",
        "s.js",
        "console.log(Number(require('fs').readFileSync('/dev/stdin', 'utf8')) + 1);"
    ),
    Workload {
        name: "edit-rerun",
        what: "edit a C++ function with `bits/stdc++.h` and rerun, against `g++ -O2`",
        target: Target::Times(1.0),
        run: edit_and_rerun,
    },
];

fn warm_against_cold(folder: &Folder, file: &str, source: &str) -> Samples {
    for n in 0..200 {
        folder.case(&format!("cases/next/{n}"), &format!("{n}\n"), &format!("{}\n", n + 1));
    }
    folder.file(&format!("cases/next/{file}"), source);
    Samples::time(
        5,
        || succeed(&mut folder.banrye(&[])),
        || succeed(&mut folder.banrye(&["--cold"])),
    )
}

fn edit_and_rerun(folder: &Folder) -> Samples {
    let source = |edit: u32| {
        format!(
            "#include <bits/stdc++.h>\nusing namespace std;\n\
             int solution(vector<int> a) {{ sort(a.begin(), a.end()); return a[0] + {edit} * 0; }}\n\
             int main() {{ cout << solution({{2, 1}}); }}"
        )
    };
    folder.case("cases/least/1", "[3,1,2]\n", "1\n");
    let path = folder.file("plain.cpp", source(0));
    let mut edit = 0;
    let rerun = || {
        edit += 1;
        folder.file("cases/least/s.cpp", source(edit));
        succeed(&mut folder.banrye(&[]));
    };
    Samples::time(7, rerun, || succeed(&mut Command::new(folder.plain_gxx(&path))))
}
