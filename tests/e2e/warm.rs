//! A warm run gives the verdict that a fresh process would.

use crate::support::{Project, fixture, needs};

/// Each of `solvers` prints how often it has run, so leftover state would wrongly pass a later case.
fn keeps_no_state(extension: &str, solvers: &[&str]) {
    let project = Project::new();
    project.case("cases/p/1", "0", "1").case("cases/p/2", "0", "1").case("cases/p/3", "0", "2");
    project.case("cases/p/4", "0", "3");
    for (number, text) in solvers.iter().enumerate() {
        project.file(&format!("cases/p/s{number}.{extension}"), text);
    }
    project.judges_alike(&["AC", "AC", "WA", "WA"].repeat(solvers.len()));
}

#[test]
fn no_python_object_outlasts_a_case() {
    needs!("python3");
    keeps_no_state(
        "py",
        &[
            fixture!("programs/warm/state_in_module_list.py"),
            fixture!("programs/warm/state_in_library_class.py"),
            fixture!("programs/warm/state_in_list_node.py"),
        ],
    );
}

#[test]
fn no_object_of_node_outlasts_a_case() {
    needs!("node");
    let holders = [
        "Buffer",
        "Buffer.prototype",
        "globalThis['Text' + 'Decoder']",
        "require('fs').readFileSync",
        "Object.getPrototypeOf(require('fs').readFileSync(0))",
        "console.log.constructor.prototype",
        "process.stdin.constructor",
        "Object.getPrototypeOf(require('readline').createInterface({ input: process.stdin }))",
    ];
    let solvers =
        holders.map(|holder| format!("const it = {holder}; console.log(it.n = (it.n ?? 0) + 1)"));
    keeps_no_state("js", &solvers.each_ref().map(String::as_str));
}

#[test]
fn no_ruby_object_outlasts_a_case() {
    needs!("ruby");
    keeps_no_state("rb", &["$n = ($n || 0) + 1\np $n\n", "p (ENV['N'] = \"#{ENV['N']}x\").size\n"]);
}

#[test]
fn the_collectors_time_counts_in_warm_java() {
    needs!("javac");
    let project = Project::from_fixture("warm");
    project.case("1", "", "500000");
    let [warm, cold] = [&["."][..], &[".", "--cold"]].map(|flags| {
        project.judge(flags).exits(0).json()["results"][0]["cpu_ms"].as_f64().unwrap()
    });
    // The main thread uses about 1/40 of the CPU time, so leaving out the collector would fail here.
    assert!(warm * 5.0 > cold, "{warm} ms warm, {cold} ms cold");
}
