//! Java functions as people write them, and whole programs on the JVM's warm worker.

use crate::conformance::conforms;
use crate::support::{Project, fixture, needs};

const SUMS: [(&str, &str); 3] = [("1 2\n", "3\n"), ("3 4\n", "7\n"), ("5 6\n", "11\n")];

/// A program whose `main` ends with `body`. There `sum` is the sum of the input, and `start` is
/// "warm" if a driver called `main`, and otherwise "cold".
fn program(body: &str) -> String {
    fixture!("programs/java_drivers/ProgramTemplate.java").replace("BODY", body)
}

#[test]
fn conforms_to_the_corpus() {
    needs!("javac");
    conforms("S.java", &[], "");
}

#[test]
fn a_file_from_a_repository_runs_as_it_is() {
    needs!("javac");
    let text = fixture!("programs/java_drivers/FromRepository.java");
    let input = "[[\"한\\n\"]]\n\"!\"\n9007199254740993";
    let case = (input, "[\"한\\n!\", 9007199254740993, 100000, {\"k\": 0.5}]");
    let project = Project::new();
    project.problem("p", ("my.java", text), &[case, case, (input, "0")]);
    project.judges_alike(&["AC", "AC", "WA"]).prints("디버그");
}

#[test]
fn leetcode_gives_imports_and_nodes() {
    needs!("javac");
    let flatten = fixture!("programs/java_drivers/FlattenTree.java");
    let mirror = fixture!("programs/java_drivers/MirrorTree.java");
    let cases = [("[1,null,2,3]\nfalse", "[2,3,1]"), ("[]\nfalse", "[]"), ("[1]\ntrue", "[1]")];
    let project = Project::new();
    project.problem("a", ("a.java", flatten), &cases);
    project.problem("b", ("b.java", mirror), &[("[1,2]", "[1,null,2]")]);
    project.judges_alike(&["AC", "AC", "WA", "AC"]).prints("the linked list has a cycle");
}

#[test]
fn errors_speak_of_the_case_and_of_the_users_lines() {
    needs!("javac");
    let text = fixture!("programs/java_drivers/ElementAt.java");
    let project = Project::new();
    project.problem("p", ("my.java", text), &[("1", "1"), ("1\n[\"a\"]", "1"), ("1\n[7]", "1")]);
    let run = project.judges_alike(&["JE", "JE", "RE"]);
    assert!(run.message("1").ends_with("1.in: the function takes 2 arguments, but the case has 1"));
    let misfit = "argument 2 does not fit int[]: \"a\" is not a 32-bit integer";
    assert!(run.message("2").ends_with(misfit), "{run}");
    let run = run.prints("Solution.solution(my.java:3)");
    assert!(!run.stdout.contains("at banrye.") && !run.stdout.contains("reflect"), "{run}");
}

#[test]
fn programs_behave_warm_as_they_do_cold() {
    needs!("javac");
    let answer = "System.out.println(sum + \" \" + start);";
    let programs = [
        ("ANSWER in.close(); System.out.close(); System.out.println(0);", "warm"),
        ("try { ANSWER System.exit(0); } finally { System.out.println(0); }", "warm"),
        ("new Thread(() -> { deep(100000); ANSWER }).start();", "warm"),
        ("new Thread(() -> { ANSWER System.exit(0); }).start(); Thread.sleep(5000);", "warm"),
        ("ANSWER new FileOutputStream(FileDescriptor.out).close();", "warm"),
        ("if (System.setProperty(\"seen\", \"yes\") == null) ANSWER", "cold"),
    ];
    for (body, start) in programs {
        let text = program(&body.replace("ANSWER", answer));
        for (flags, start) in [(&["-j1"][..], start), (&["--cold"], "cold")] {
            let outputs = SUMS.map(|(_, sum)| format!("{} {start}\n", sum.trim()));
            let cases: Vec<_> = SUMS.iter().zip(&outputs).map(|(it, out)| (it.0, &**out)).collect();
            Project::new().problem("p", ("Main.java", &text), &cases).judge(flags).exits(0);
        }
    }
}

#[test]
fn a_failure_costs_one_case() {
    needs!("javac");
    let text = program("System.out.println(sum); if (sum == 7) System.exit(3);");
    Project::new().problem("p", ("Main.java", &text), &SUMS).judges_alike(&["AC", "RE", "AC"]);
}

#[test]
fn kotlin_programs_start_warm_and_fresh() {
    needs!("javac", "kotlinc");
    let text = fixture!("programs/java_drivers/reports_warm_start.kt");
    let cases = [("1 2\nunread\n", "3 true\n"), ("3 4\n", "7 true\n")];
    Project::new().problem("p", ("a.kt", text), &cases).judge(&["-j1"]).exits(0);
}

#[test]
fn a_compact_source_file_may_have_a_public_class() {
    needs!("javac-25");
    let project = Project::from_fixture("java");
    project.file("banrye.toml", "[language.java]\ntool = 'javac-25'").case("1", "4\n", "5\n");
    project.judge(&["."]).exits(0).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_checked_build_covers_increments_and_negation() {
    needs!("javac");
    let project = Project::new();
    project
        .file("cases/p/problem.toml", "[input]\nn = 'int(0..2*10^9)'")
        .file("cases/p/my.java", fixture!("programs/java_drivers/Steps.java"));
    let run = project.judge(&["stress", "cases/p", "--seed", "1", "--tries", "100"]).exits(1);
    let message = run.json()["counterexample"]["message"].to_string();
    assert!(message.contains("long overflow (my.java:26)"), "{run}");
}
