//! TypeScript, which runs on Node.js alone.

use crate::conformance::conforms;
use crate::support::{Project, fixture, needs};

#[test]
fn typescript_conforms() {
    needs!("node");
    conforms("s.ts", &["int32"], "");
}

#[test]
fn a_program_may_use_all_that_is_more_than_a_type() {
    needs!("node");
    let output = "3 Both 21 yes 10 1\n18 4 true 3 6 5 Red /\n";
    let solver =
        fixture!("programs/typescript/more_than_types.ts").replace("./library", "../../library");
    let project = Project::new();
    project.file("library.ts", fixture!("programs/typescript/library.ts"));
    project.problem("p", ("a.ts", &solver), &[("3\n", output), ("4\n", output)]);
    project.judges_alike(&["AC", "WA"]);
}

#[test]
fn a_program_runs_warm() {
    needs!("node");
    let text = "import { readFileSync } from 'fs';\n\
        const n: number = Number(readFileSync(0, 'utf8'));\n\
        console.log(n, new Error().stack!.includes('realm.js') ? 'warm' : 'cold');";
    let cases = [("1\n", "1 warm\n"), ("2\n", "2 warm\n"), ("3\n", "3 warm\n")];
    Project::new().problem("p", ("a.ts", text), &cases).judge(&["-j1"]).exits(0);
}

#[test]
fn the_entry_is_the_function_that_no_function_class_or_table_needs() {
    needs!("node");
    let text = fixture!("programs/typescript/helpers_first.ts");
    Project::new().problem("p", ("a.ts", text), &[("24", "16")]).judges_alike(&["AC"]);
}

#[test]
fn errors_name_the_line_of_the_users_file() {
    needs!("node");
    let project = Project::new();
    project.problem(
        "p",
        ("my.ts", fixture!("programs/typescript/throws.ts")),
        &[("1", "1"), ("0", "1")],
    );
    let run = project.judges_alike(&["AC", "RE"]);
    assert!(run.message("2").contains("my.ts:9"), "{run}");

    for broken in ["return n +;", "let a: = 1; return n;", "return (n as number;"] {
        let text = format!("type A = number;\nfunction solution(n: A): A {{\n  {broken}\n}}\n");
        let project = Project::new();
        project.problem("p", ("my.ts", &text), &[("1", "1")]);
        let run = project.judge(&[]).prints("\"CE\"").prints("my.ts:3");
        assert!(!run.stdout.contains("typescript.js"), "{run}");
    }
}
