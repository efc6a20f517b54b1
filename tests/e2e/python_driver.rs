//! Python files as people write them, warm and cold.

use crate::support::{Project, fixture, needs};

#[test]
fn functions_run_as_found_in_repositories() {
    needs!("python3");
    let with_crlf = fixture!("programs/python_driver/declares_cp949.py").replace('\n', "\r\n");
    let (cp949, ..) = encoding_rs::EUC_KR.encode(&with_crlf);
    let files: [(&str, &[u8]); 8] = [
        ("bom.py", "\u{feff}def solution(n): return n + 1".as_bytes()),
        ("cp949.py", &cp949),
        ("heapq.py", fixture!("programs/python_driver/imports_heapq.py").as_bytes()),
        ("helper-first.py", fixture!("programs/python_driver/helper_first.py").as_bytes()),
        ("main-block.py", fixture!("programs/python_driver/main_block.py").as_bytes()),
        ("prelude.py", fixture!("programs/python_driver/uses_prelude.py").as_bytes()),
        ("trials.py", fixture!("programs/python_driver/top_level_calls.py").as_bytes()),
        ("wrapped.py", fixture!("programs/python_driver/wrapped_in_cache.py").as_bytes()),
    ];
    let project = Project::new();
    project.case("p/1", "1\n", "2\n").case("p/2", "7\n", "8\n");
    for (name, text) in files {
        project.file(&format!("p/{name}"), text);
    }
    // `heapq.py` would shadow the standard module for the other solvers, but none of them imports it.
    for flags in [&["p"][..], &["p", "--cold"]] {
        assert_eq!(project.judge(flags).exits(0).table("results", ["verdict"]).len(), 16);
    }
}

#[test]
fn errors_speak_of_the_users_file_alone() {
    needs!("python3");
    let project = Project::new();
    project.case("p/1", "0", "0").case("p/2", "1", "[1]");
    project.file("p/a.py", fixture!("programs/python_driver/returns_set.py"));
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
    ("at-exit.py", fixture!("programs/python_driver/prints_at_exit.py"), "AC"),
    ("dev-stdin.py", "print(open('/dev/stdin').read())", "AC"),
    ("exit-code.py", fixture!("programs/python_driver/exits_with_3.py"), "RE"),
    ("exit.py", fixture!("programs/python_driver/exits_early.py"), "AC"),
    ("main.py", fixture!("programs/python_driver/imports_main.py"), "AC"),
    ("open-0.py", fixture!("programs/python_driver/opens_descriptors.py"), "AC"),
    ("solution-reads.py", fixture!("programs/python_driver/solution_reads_input.py"), "AC"),
    ("state.py", fixture!("programs/python_driver/appends_to_module.py"), "AC"),
    ("thread.py", fixture!("programs/python_driver/prints_in_thread.py"), "AC"),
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
    // Leftover state would make the last case pass, and banrye does not rerun a pass to confirm it.
    project.case("p/0", "", "1\n").case("p/1", "", "1\n").case("p/2", "", "2\n");
    let ways = [
        fixture!("programs/python_driver/state_in_global.py"),
        fixture!("programs/python_driver/state_in_module_alias.py"),
        fixture!("programs/python_driver/state_in_sys_path.py"),
        fixture!("programs/python_driver/state_in_sys_modules.py"),
        fixture!("programs/python_driver/state_in_class.py"),
        fixture!("programs/python_driver/state_in_recursion_limit.py"),
        fixture!("programs/python_driver/state_in_module_dict.py"),
    ];
    for (number, text) in ways.iter().enumerate() {
        project.file(&format!("p/s{number}.py"), text);
    }
    let run = project.judge(&["p", "-j1"]);
    assert_eq!(run.column("verdict"), ["AC", "AC", "WA"].repeat(ways.len()), "{run}");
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
    project.file("p/a.py", fixture!("programs/python_driver/returns_implementation.py"));
    project.judge(&["p"]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
#[cfg_attr(windows, ignore = "each case gets a process")]
fn cases_share_one_interpreter_unless_cold() {
    needs!("python3");
    let project = Project::new();
    project.file("p/1.in", "").file("p/2.in", "");
    project.file("p/a.py", fixture!("programs/python_driver/prints_driver_and_parent.py"));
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
    project.file("p/a.py", fixture!("programs/python_driver/hangs_on_2.py"));
    let run = project.judge(&["p", "-j1", "--time-limit", "300ms"]);
    run.has_verdicts(&[("1", "AC"), ("2", "TLE"), ("3", "AC")]);
}

/// Only Windows runs this part of the driver, but it works on any system.
#[test]
#[cfg(unix)]
fn streams_that_a_solver_has_closed_are_opened_again() {
    needs!("python3");
    let project = Project::new();
    let script = "from banrye_driver.windows import Streams, os, sys\n\
                  streams = Streams()\n\
                  for source in 'sys.stdin', 'open(0)', 'sys.stdin':\n\
                  \tstreams.renew()\n\
                  \tos.lseek(0, 0, os.SEEK_SET)  # banrye rewinds the input for each run.\n\
                  \twith eval(source) as given, sys.stdout as out: out.write(given.read())\n";
    project.file("closes.py", script).file("input", "1");
    let driver = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lang/python");
    let run = project.shell(&format!("PYTHONPATH='{driver}' python3 -B closes.py <input"));
    assert_eq!(run.exits(0).stdout, "111");
}
