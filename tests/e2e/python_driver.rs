//! Python files as people write them, warm and cold.

use crate::support::{Project, needs};

#[test]
fn functions_run_as_found_in_repositories() {
    needs!("python3");
    let cp949 = encoding_rs::EUC_KR
        .encode("# -*- coding: cp949 -*-\r\ndef solution(n):\r\n    return n + len('반례') - 1\r\n")
        .0;
    let files: [(&str, &[u8]); 8] = [
        ("bom.py", "\u{feff}def solution(n): return n + 1".as_bytes()),
        ("cp949.py", &cp949),
        ("heapq.py", b"import heapq\ndef solution(n): return heapq.nlargest(1, [n + 1])[0]"),
        ("helper-first.py", b"class Solution:\n  def add(self, a, b): return a + b\n  def next(self, n): return self.add(n, 1)"),
        ("main-block.py", b"def solution(n): return n + 1\nif __name__ == '__main__':\n  raise ValueError"),
        ("prelude.py", b"class Solution:\n  def f(self, n: int) -> int: return deque([n]).pop() + pow(1, 2, 5) + (inf < 0)"),
        ("trials.py", b"c = [0]\ndef solution(n):\n  c[0] += 1\n  return n + c[0]\ndef main(): print(solution(1))\nr = solution(5)\nprint(r)\nmain()"),
        ("wrapped.py", b"import functools\ndef solution(n): return n + 1\nsolution = functools.lru_cache(None)(solution)"),
    ];
    let project = Project::new();
    project.case("p/1", "1\n", "2\n").case("p/2", "7\n", "8\n");
    for (name, text) in files {
        project.file(&format!("p/{name}"), text);
    }
    // `heapq.py` beside the others would be their `heapq`, but only it imports that.
    for flags in [&["p"][..], &["p", "--cold"]] {
        assert_eq!(project.judge(flags).exits(0).table("results", ["verdict"]).len(), 16);
    }
}

#[test]
fn errors_speak_of_the_users_file_alone() {
    needs!("python3");
    let project = Project::new();
    project.case("p/1", "0", "0").case("p/2", "1", "[1]");
    project.file("p/a.py", "def solution(n):\n    return {1 // n}\n");
    let run = project.judge(&["p"]).exits(1).has_verdicts(&[("1", "RE"), ("2", "WA")]);
    assert_eq!(run.message("1"), "ZeroDivisionError: integer division or modulo by zero (a.py:2)");
    assert_eq!(
        run.message("2"),
        "the result cannot be compared: a set is not a number, a string or a list"
    );
    let trace = run.json()["results"][0]["failure"]["stderr"]["head"].to_string();
    assert_eq!(trace.matches("File ").count(), 1, "{trace}");
    assert!(trace.contains("p/a.py"), "{trace}");
}

const PROGRAMS: [(&str, &str, &str); 9] = [
    ("at-exit.py", "import atexit\nn = input()\natexit.register(print, n)", "AC"),
    ("dev-stdin.py", "print(open('/dev/stdin').read())", "AC"),
    ("exit-code.py", "import sys\nprint(input())\nsys.exit(3)", "RE"),
    ("exit.py", "print(input())\nexit()\nprint('more')", "AC"),
    ("main.py", "import __main__\nx = input()\nif __name__ == '__main__': print(__main__.x)", "AC"),
    ("open-0.py", "out = open(1, 'w')\nout.write(open(0).read())", "AC"),
    ("solution-reads.py", "def solution():\n    print(input())\nsolution()", "AC"),
    ("state.py", "import math\nmath.n = getattr(math, 'n', '') + input()\nprint(math.n)", "AC"),
    (
        "thread.py",
        "import threading, time\ndef f():\n    time.sleep(0.02)\n    print(input())\nthreading.Thread(target=f).start()",
        "AC",
    ),
];

#[test]
fn programs_behave_alike_warm_and_cold() {
    needs!("python3");
    let project = Project::new();
    project.case("p/1", "가\n", "가\n").case("p/2", "b\n", "b\n").case("p/3", "c\n", "c\n");
    for (name, text, _) in PROGRAMS {
        project.file(&format!("p/{name}"), text);
    }
    let expected: Vec<_> =
        PROGRAMS.iter().flat_map(|&(name, _, verdict)| [[name, verdict]; 3]).collect();
    for flags in [&["p", "-j1"][..], &["p", "--cold"]] {
        let run = project.judge(flags);
        assert_eq!(run.table("results", ["solver", "verdict"]), expected, "{run}");
    }
}

#[test]
fn no_way_of_keeping_state_outlasts_a_case() {
    needs!("python3");
    let project = Project::new();
    // State that lasted would make the last case pass, and a pass is not run again.
    project.case("p/0", "", "1\n").case("p/1", "", "1\n").case("p/2", "", "2\n");
    let ways = [
        "try: n += 1\nexcept NameError: n = 1\nprint(n)",
        "import math\nm = math\nm.n = m.n + 1 if hasattr(m, 'n') else 1\nprint(m.n)",
        "import sys as s\ns.path.append('x')\nprint(s.path.count('x'))",
        "from sys import modules\nmodules['n'] = modules.get('n', 0) + 1\nprint(modules['n'])",
        "from collections import Counter as C\nC.n = C.n + 1 if hasattr(C, 'n') else 1\nprint(C.n)",
        "import sys\ndef f(n): return n and f(n - 1)\ntry: f(1500); print(2)\nexcept RecursionError: print(1)\nsys.setrecursionlimit(9999)",
        "d = vars(__import__('math'))\nd['n'] = d.get('n', 0) + 1\nprint(d['n'])",
    ];
    for (number, text) in ways.iter().enumerate() {
        project.file(&format!("p/s{number}.py"), text);
    }
    let run = project.judge(&["p", "-j1"]);
    assert_eq!(
        run.table("results", ["verdict"]).concat(),
        ["AC", "AC", "WA"].repeat(ways.len()),
        "{run}"
    );
}

#[test]
fn functions_run_on_pypy() {
    needs!("pypy3");
    let project = Project::new();
    project.file("banrye.toml", "[language.python]\ntool = 'pypy3'").case(
        "p/1",
        "1",
        "[1,\"pypy\"]",
    );
    project.file(
        "p/a.py",
        "import sys\nclass Solution:\n  def f(self, n: int): return n, sys.implementation.name",
    );
    project.judge(&["p"]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
fn cases_share_one_interpreter_unless_cold() {
    needs!("python3");
    let project = Project::new();
    project.file("p/1.in", "").file("p/2.in", "");
    project.file(
        "p/a.py",
        "import sys\nprint('banrye_driver' in sys.modules, __import__('os').getppid())",
    );
    let outputs = |flags: &[&str]| {
        let json = project.judge(flags).json();
        [0, 1].map(|case| {
            json["results"][case]["failure"]["output"]["head"].as_str().unwrap().to_owned()
        })
    };
    let [first, second] = outputs(&["p", "-j1"]);
    assert!(first.starts_with("True") && first == second, "{first} {second}");
    assert!(outputs(&["p", "--cold"])[0].starts_with("False"));
}

#[test]
fn a_case_that_hangs_costs_no_other() {
    needs!("python3");
    let project = Project::new();
    project.case("p/1", "1", "1").case("p/2", "2", "2").case("p/3", "3", "3");
    project.file("p/a.py", "import time\ndef solution(n):\n    while n == 2 and time.process_time() < 20: pass\n    return n");
    let run = project.judge(&["p", "-j1", "--time-limit", "300ms"]);
    run.has_verdicts(&[("1", "AC"), ("2", "TLE"), ("3", "AC")]);
}
