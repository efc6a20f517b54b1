//! Solvers share runtimes, compilers and precompiled headers, and no verdict shows it.

use std::collections::BTreeSet;
#[cfg(unix)]
use std::fs;

use walkdir::WalkDir;

use crate::support::{Project, fixture, needs};

/// A problem for each of `solvers`, in this order, whose one case expects `answer`.
fn add_problems(project: &Project, extension: &str, solvers: &[impl AsRef<str>], answer: &str) {
    for (number, text) in solvers.iter().enumerate() {
        let solver = (&*format!("a.{extension}"), text.as_ref());
        project.problem(&format!("p{number:02}"), solver, &[("", answer)]);
    }
}

/// What `solvers` print, each on a case of its own that expects nothing.
fn outputs(project: &Project, extension: &str, solvers: &[&str], flags: &[&str]) -> Vec<String> {
    for (number, text) in solvers.iter().enumerate() {
        project.file(&format!("cases/p{number}/a.{extension}"), text);
        project.file(&format!("cases/p{number}/1.in"), "input\n");
    }
    let report = project.judge(flags).json();
    let results = report["results"].as_array().unwrap().iter();
    results.map(|it| it["failure"]["output"]["head"].as_str().unwrap().to_owned()).collect()
}

/// `solver` prints its working folder. Each worker has a folder of its own.
fn shares_a_runtime_under_equal_limits(extension: &str, solver: &str) {
    let project = Project::new();
    project.file("cases/p2/problem.toml", "memory_limit = '300MB'");
    let folders = outputs(&project, extension, &[solver; 4], &["-j1"]);
    let is_first = Vec::from_iter(folders.iter().map(|folder| *folder == folders[0]));
    assert_eq!(is_first, [true, true, false, true], "{folders:?}");

    let cold = outputs(&project, extension, &[solver; 4], &["-j1", "--cold"]);
    assert_eq!(BTreeSet::from_iter(cold).len(), 4);
}

#[test]
#[cfg_attr(windows, ignore = "Python cannot fork there")]
fn python_solvers_share_a_runtime() {
    needs!("python3");
    shares_a_runtime_under_equal_limits("py", "import os\nprint(os.getcwd())");
}

#[test]
fn javascript_solvers_share_a_runtime() {
    needs!("node");
    shares_a_runtime_under_equal_limits("js", "console.log(process.cwd())");
}

#[test]
fn java_solvers_share_a_runtime() {
    needs!("javac");
    shares_a_runtime_under_equal_limits("java", fixture!("many_solvers/Folder.java"));
}

/// In each pair, the first passes and leaves something behind. With that, the second would pass too.
fn leaves_nothing(extension: &str, pairs: &[(&str, &str, &str)]) {
    let project = Project::new();
    let solvers = Vec::from_iter(pairs.iter().flat_map(|&(first, second, _)| [first, second]));
    add_problems(&project, extension, &solvers, "1");
    project.judges_alike(&Vec::from_iter(pairs.iter().flat_map(|&(.., verdict)| ["AC", verdict])));
}

#[test]
fn a_python_solver_leaves_nothing_to_the_next() {
    needs!("python3");
    let pairs = [
        ("import builtins\nbuiltins.one = 1\nprint(1)", "print(one)", "RE"),
        ("import fractions\nprint(1)", "import sys\nprint(sys.modules['fractions'] and 1)", "RE"),
        ("print(open('left', 'w').write('1'))", "print(open('left').read())", "RE"),
    ];
    leaves_nothing("py", &pairs);
}

#[test]
fn a_python_function_gets_no_names_from_leetcodes_before_it() {
    needs!("python3");
    let project = Project::new();
    let solvers = [
        ("a", "class Solution:\n    def f(self, n): return gcd(n, 1)"),
        ("b", "def solution(n): return n // n"),
        ("c", "def solution(n): return gcd(n, 1)"),
        ("d", "class Solution:\n    def g(self, n): return comb(n, n)"),
    ];
    for (problem, text) in solvers {
        project.problem(problem, ("a.py", text), &[("5", "1")]);
    }
    project.judges_alike(&["AC", "AC", "RE", "AC"]);
}

#[test]
fn a_javascript_solver_leaves_nothing_to_the_next() {
    needs!("node");
    let outside = "console.log.constructor('return this')()";
    let (sets, gets) =
        (format!("console.log({outside}.one = 1)"), format!("console.log({outside}.one)"));
    let pairs = [
        ("console.log(Array.prototype.one = eval('1'))", "console.log([].one)", "WA"),
        ("console.log(one = 1)", "console.log(one)", "RE"),
        ("console.log(Buffer.one = 1)", "console.log(Buffer.one)", "WA"),
        ("console.log(process.env.ONE = 1)", "console.log(process.env.ONE)", "WA"),
        (&sets, &gets, "WA"),
    ];
    leaves_nothing("js", &pairs);
}

#[test]
fn a_java_solver_leaves_nothing_to_the_next() {
    needs!("javac");
    let pair = (fixture!("many_solvers/Leaves.java"), fixture!("many_solvers/Finds.java"), "WA");
    leaves_nothing("java", &[pair]);
}

#[test]
#[cfg(unix)]
fn a_solver_that_changes_the_flags_of_its_streams_harms_no_other() {
    needs!("python3");
    let prints = "import os\nprint(input(), os.getcwd())";
    let changes =
        format!("import fcntl\nfor it in 0, 1: fcntl.fcntl(it, fcntl.F_SETFL, 0)\n{prints}");
    let printed = outputs(&Project::new(), "py", &[&changes, prints], &["-j1"]);
    assert_eq!(printed[0], printed[1]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_runtime_that_another_problem_started_hides_this_ones_cases() {
    needs!("python3");
    let project = Project::new();
    let reads = |path: &str| format!("print(open({:?}).read())", project.path(path));
    let solvers = ["print(1)".into(), reads("cases/p01/1.out"), "print(1)".into(), reads("away")];
    add_problems(&project, "py", &solvers, "1");
    fs::rename(project.path("cases/p03/1.out"), project.path("away")).unwrap();
    std::os::unix::fs::symlink(project.path("away"), project.path("cases/p03/1.out")).unwrap();
    project.judges_alike(&["AC", "RE", "AC", "RE"]);
}

/// Solvers that print 1, and that no earlier run has built.
fn unbuilt(project: &Project, comment: &str, right: &str, count: usize) -> Vec<String> {
    let unique = project.path("").display().to_string().replace('\\', "/");
    (0..count).map(|number| format!("{right}\n{comment} {number} in{unique}\n")).collect()
}

/// A compile error after some good builds has the words that it has alone, and harms no later build.
fn fails_as_alone(extension: &str, comment: &str, right: &str, wrong: &str) {
    let project = Project::new();
    let mut solvers = unbuilt(&project, comment, right, 4);
    solvers[2] = wrong.into();
    add_problems(&project, extension, &solvers, "1");
    let among_others = project.judge(&["-j1"]);
    assert_eq!(among_others.column("verdict"), ["AC", "AC", "CE", "AC"], "{among_others}");
    let alone = project.judge(&["cases/p02"]);
    assert_eq!(among_others.column("message")[2], alone.column("message")[0]);
}

const JAVA: &str = "class Main { public static void main(String[] a) { System.out.print(1); } }";

#[test]
fn a_compile_server_lets_no_error_through() {
    needs!("python3", "node", "javac");
    fails_as_alone("py", "#", "print(1)", "print(1)\nreturn");
    fails_as_alone("js", "//", "console.log(1)", "console.log(1); const require = 2");
    fails_as_alone("ts", "//", "console.log(1 as number)", "console.log(1); let a; let a");
    fails_as_alone("java", "//", JAVA, &JAVA.replace("(1)", "(one)"));
}

/// How many JVMs it takes to build five solvers, once the toolchain is known and the driver built.
#[cfg(unix)]
fn compilers_jvms(extension: &str, right: &str) -> usize {
    let project = Project::new();
    let logs = project.path("logs");
    fs::create_dir(&logs).unwrap();
    // Solvers do not get this variable.
    let options = format!("-Xlog:gc:file={}/%p", logs.display());
    let judge = |paths| project.banrye(paths).env("JAVA_TOOL_OPTIONS", &options).run().exits(0);
    add_problems(&project, extension, &unbuilt(&project, "//", right, 6), "1");
    judge(&["cases/p00"][..]);
    let before = fs::read_dir(&logs).unwrap().count();
    judge(&["-j1"]);
    fs::read_dir(&logs).unwrap().count() - before
}

#[test]
#[cfg(unix)]
fn one_jvm_builds_all_java_solvers_after_the_first() {
    needs!("javac");
    assert_eq!(compilers_jvms("java", JAVA), 2);
}

#[test]
#[cfg(unix)]
fn one_jvm_builds_all_kotlin_solvers_after_the_first() {
    needs!("kotlinc");
    assert_eq!(compilers_jvms("kt", "fun main(a: Array<String>) = print(1)"), 2);
}

fn precompiled_headers(project: &Project) -> usize {
    let files = WalkDir::new(project.path("../cache")).into_iter().flatten();
    files.filter(|file| file.file_name() == "library.hpp.gch").count()
}

#[test]
fn headers_that_recur_are_precompiled_and_a_missing_one_is_still_an_error() {
    needs!("g++");
    let project = Project::new().private_cache();
    let includes = "#include <cstdio>\n#include <string>\n";
    let right = format!("{includes}int main() {{ puts(std::to_string(1).c_str()); }}");
    let wrong = format!("{includes}int main() {{ std::map<int, int> a; std::string b = 1; }}");
    project.file("banrye.toml", "[language.cpp]\nflags = ['-std=c++11']");
    project.problem("wrong", ("a.cpp", &wrong), &[("", "1")]);
    let before = project.judge(&[]).has_verdicts(&[("null", "CE")]).message("null");

    add_problems(&project, "cpp", &unbuilt(&project, "//", &right, 3), "1");
    project.judge(&["-j1", "cases/p00", "cases/p01"]).exits(0);
    assert_eq!(precompiled_headers(&project), 0);
    project.judge(&["cases/p02"]).exits(0);
    assert_eq!(precompiled_headers(&project), 1);
    assert_eq!(project.judge(&["cases/wrong"]).message("null"), before);
}

#[test]
fn an_edit_to_a_precompiled_ac_library_counts() {
    needs!("g++");
    let project = Project::new().private_cache();
    let right = "#include <atcoder/all>\nint main() { __builtin_printf(\"%d\", ONE); }";
    add_problems(&project, "cpp", &unbuilt(&project, "//", right, 14), "1");
    project.file("acl/atcoder/all", "#pragma once\n#define ONE 1\n").judge(&["-j1"]).exits(0);
    assert_eq!(precompiled_headers(&project), 1);
    project.file("acl/atcoder/all", "#pragma once\n#define ONE 2\n");
    assert_eq!(project.judge(&["cases/p00", "cases/p13"]).column("verdict"), ["WA", "WA"]);
}
