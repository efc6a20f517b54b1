//! Each action gets its verdict and its explanation: warm and cold, as a program and as a function.

use super::{C, CPP, CSHARP, GO, JAVA, JS, KOTLIN, PYTHON, Program, RUBY, RUST, TS};
use crate::support::{Project, fixture, needs};

/// The action, its verdict, and a part of the message.
type Row<'a> = (&'a str, &'a str, &'a str);

const LOW_TIME_LIMIT: &str = "time_limit = '200ms'";
const LOW_SIZE_LIMITS: &str = "time_limit = '30s'\nmemory_limit = '128MB'\noutput_limit = '1MB'";

const BUSY_CHILD: &str = "sh i=0; while [ $i -lt 9000000 ]; do i=$((i + 1)); done";

const SLOW: [Row; 5] = [
    ("spin", "TLE", "the limit is 200 ms"),
    ("threads", "TLE", "limit"),
    (BUSY_CHILD, "TLE", "still computing"),
    ("babble", "TLE", ""),
    ("sleep", "TLE", "sleeping or waiting"),
];

const HEAP: Row = ("heap", "MLE", "the limit is 128 MB");
const GLOBAL: Row = ("global", "MLE", "the limit is 128 MB");
const CHURN: Row = ("churn", "AC", "");
const DEEP: Row = ("deep", "AC", "");
const LOCAL: Row = ("local", "AC", "");
const FLOOD: Row = ("flood", "OLE", "more than the limit of 1 MB");
/// This action keeps writing after its writes fail.
const PERSIST: Row = ("persist", "OLE", "more than the limit of 1 MB");
const NOTHING: Row = ("nothing", "AC", "");

impl Program {
    #[track_caller]
    fn assert_verdicts(&self, settings: &str, flags: &[&str], rows: &[Row]) {
        let actions: Vec<_> = rows.iter().map(|&(action, ..)| action).collect();
        let mut wrong = Vec::new();
        for style in self.styles {
            let project = self.project(style, settings, &actions);
            for start in [&[][..], &["--cold"]] {
                let run = project.judge(&[flags, start].concat());
                let results = run.table("results", ["verdict", "message"]);
                assert_eq!(results.len(), rows.len(), "{run}");
                for (row, [verdict, message]) in rows.iter().zip(results) {
                    let &(_, expected_verdict, phrase) = row;
                    if verdict != expected_verdict || !message.contains(phrase) {
                        wrong.push(format!("{style} {start:?} {row:?}: {verdict} {message}"));
                    }
                }
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }

    /// Checks the rows that hold in every language, and this language's `own` rows.
    #[track_caller]
    fn assert_limits_hold(&self, own: &[Row]) {
        let common = [HEAP, DEEP, FLOOD, ("chatter", "AC", ""), ("exit", "RE", "exit code 3")];
        // On one thread, so that the last case follows all the failures in the same worker.
        self.assert_verdicts(LOW_SIZE_LIMITS, &["-j1"], &[&common, own, &[NOTHING]].concat());
        self.assert_verdicts(LOW_TIME_LIMIT, &["-j5"], &SLOW);
        self.assert_verdicts("time_limit = '100ms'", &["-j1"], &[NOTHING; 3]);
    }
}

#[test]
fn c() {
    needs!("gcc");
    C.assert_limits_hold(&[
        GLOBAL,
        LOCAL,
        PERSIST,
        ("segv", "RE", "segmentation fault"),
        ("abort", "RE", "aborted"),
        #[cfg(target_arch = "x86_64")]
        ("divide", "RE", "division by zero"),
    ]);
    C.assert_verdicts(
        LOW_TIME_LIMIT,
        &["-j2"],
        &[("forks", "TLE", "limit"), ("block", "TLE", "or waiting")],
    );
}

#[test]
fn cpp() {
    needs!("g++");
    let thrown = ("throw", "RE", "on purpose");
    CPP.assert_limits_hold(&[GLOBAL, LOCAL, ("refused", "MLE", "bad_alloc"), thrown]);
}

#[test]
fn python() {
    needs!("python3");
    let words = format!("ValueError: on purpose {}", PYTHON.place_of_throw());
    let refused = ("refused", "MLE", "MemoryError");
    PYTHON.assert_limits_hold(&[CHURN, PERSIST, refused, ("throw", "RE", &words)]);
}

#[test]
fn java() {
    needs!("javac");
    let words = format!("IllegalStateException: on purpose {}", JAVA.place_of_throw());
    let refused = ("refused", "MLE", "OutOfMemoryError");
    JAVA.assert_limits_hold(&[GLOBAL, CHURN, PERSIST, refused, ("throw", "RE", &words)]);
}

#[test]
fn javascript() {
    needs!("node");
    let words = format!("RangeError: on purpose {}", JS.place_of_throw());
    let refused = ("refused", "MLE", "allocation failed");
    JS.assert_limits_hold(&[GLOBAL, CHURN, PERSIST, refused, ("throw", "RE", &words)]);
}

#[test]
fn typescript() {
    needs!("node");
    let words = format!("RangeError: on purpose {}", TS.place_of_throw());
    TS.assert_verdicts(
        LOW_SIZE_LIMITS,
        &["-j1"],
        &[HEAP, DEEP, FLOOD, ("throw", "RE", &words), NOTHING],
    );
}

#[test]
fn rust() {
    needs!("rustc");
    let words = format!("on purpose {}", RUST.place_of_throw());
    let refused = ("refused", "MLE", "memory allocation");
    RUST.assert_limits_hold(&[GLOBAL, LOCAL, refused, ("throw", "RE", &words)]);
}

#[test]
fn go() {
    needs!("go");
    let words = format!("panic: on purpose {}", GO.place_of_throw());
    let refused = ("refused", "MLE", "out of memory");
    GO.assert_limits_hold(&[GLOBAL, CHURN, PERSIST, refused, ("throw", "RE", &words)]);
}

#[test]
fn kotlin() {
    needs!("kotlinc");
    let words = format!("IllegalStateException: on purpose {}", KOTLIN.place_of_throw());
    let refused = ("refused", "MLE", "OutOfMemoryError");
    KOTLIN.assert_verdicts(
        LOW_SIZE_LIMITS,
        &["-j1"],
        &[DEEP, FLOOD, refused, ("throw", "RE", &words), NOTHING],
    );
}

#[test]
fn csharp() {
    needs!("mcs");
    let words = format!("InvalidOperationException: on purpose {}", CSHARP.place_of_throw());
    let refused = ("refused", "MLE", "ran out of memory");
    CSHARP.assert_limits_hold(&[CHURN, refused, ("throw", "RE", &words)]);
}

#[test]
fn ruby() {
    needs!("ruby");
    let words = format!("ArgumentError: on purpose {}", RUBY.place_of_throw());
    let refused = ("refused", "MLE", "NoMemoryError");
    RUBY.assert_limits_hold(&[refused, ("throw", "RE", &words)]);
}

#[test]
fn the_peak_is_the_solvers_own() {
    needs!("gcc");
    let project = C.project("stdio", "", &["global", "nothing", "local", "nothing"]);
    for flags in [&["-j1"][..], &["-j1", "--cold"]] {
        let run = project.judge(flags).exits(0);
        let peaks = run.column("memory_kb");
        // A cold start counts at least the supervisor, which has some 8 MB in a debug build.
        for (kb, mb) in peaks.iter().zip([400..420, 0..16, 19..30, 0..16]) {
            let kb: u64 = kb.parse().unwrap();
            assert!(kb > 0 && mb.contains(&(kb / 1024)), "{flags:?}: {peaks:?}");
        }
    }
}

#[test]
fn a_slow_compile_is_not_charged() {
    let project = Project::new().private_cache();
    let settings = r#"
        [language.slow]
        extensions = ['sh']
        build = ['sh', '-c', 'i=0; while [ $i -lt 300000 ]; do i=$((i + 1)); done; sleep 1.2; cp "$0" "$1"', '{source}', '{binary}']
        run = ['sh', '{binary}']"#;
    project.file("banrye.toml", settings).problem("p", ("a.sh", "echo 1"), &[("", "1\n")]);
    project.judge(&["--time-limit", "100ms"]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
fn no_order_of_reads_and_writes_deadlocks() {
    needs!("python3");
    let early = fixture!("programs/runaway_solvers/writes_before_reading.py");
    let (project, output) = (Project::new(), "y\n".repeat(500_000));
    // Inputs in memory and on disk.
    let inputs = [1 << 20, 5 << 20].map(|lines| "x\n".repeat(lines));
    let cases = inputs.each_ref().map(|input| (&**input, &*output));
    project.problem("p", ("early.py", early), &cases);
    project.file("cases/p/deaf.py", "print('y\\n' * 500_000)\n").judges_alike(&["AC"; 4]);
}
