//! C#, with each of its toolchains.

use crate::conformance::conforms;
use crate::support::{Project, needs};

fn settings(tool: &str) -> String {
    format!("[language.csharp]\ntool = '{tool}'\n")
}

fn project(tool: &str) -> Project {
    let project = Project::new();
    project.file("banrye.toml", settings(tool));
    project
}

/// Each body adds how often it has run to its input, so leftover state would pass a later case.
fn programs_keep_no_state(tool: &str) {
    let bodies = [
        "Console.WriteLine(++runs + int.Parse(Console.ReadLine()));",
        "using (var input = new StreamReader(Console.OpenStandardInput()))\n\
         using (var output = new StreamWriter(Console.OpenStandardOutput()))\n\
         output.WriteLine(++Generic<int>.Runs + int.Parse(input.ReadLine()));",
        "var all = AppDomain.CurrentDomain; all.SetData(\"n\", all.GetData(\"n\") + \"x\");\n\
         Console.WriteLine(all.GetData(\"n\").ToString().Length + int.Parse(Console.ReadLine()));",
    ];
    let project = project(tool);
    let cases = [("10\nunread\n", "11"), ("20\n", "21"), ("30\n", "32"), ("40\n", "43")];
    for (number, body) in bodies.iter().enumerate() {
        let text = format!(
            "class Generic<T> {{ public static int Runs; }}\n\
             class Program {{ static int runs; static void Main() {{ {body} }} }}"
        );
        project.problem("p", (&format!("s{number}.cs"), &text), &cases);
    }
    project.judges_alike(&["AC", "AC", "WA", "WA"].repeat(bodies.len()));
}

fn errors_speak_of_the_case_and_of_the_users_lines(tool: &str) {
    let text =
        "public class Solution {\n  public int solution(int[,] a) {\n    return a[0, 1];\n  }\n}\n";
    let project = project(tool);
    project.problem("p", ("my.cs", text), &[("[[1]]", "1"), ("[[1,2],[3]]", "2")]);
    let run = project.judges_alike(&["RE", "JE"]);
    assert!(run.message("1").starts_with("IndexOutOfRangeException"), "{run}");
    assert!(run.message("1").ends_with("(my.cs:3)"), "{run}");
    assert!(run.message("2").contains("[3] is not a list of"), "{run}");
    assert!(!run.stdout.contains("Banrye.") && !run.stdout.contains("Reflection"), "{run}");
}

const NEWER: &str = "public class Solution { public int Last(int[] a) => a[^1]; }";

#[test]
fn dotnet_conforms_to_the_corpus() {
    needs!("dotnet");
    conforms("s.cs", &[], &settings("dotnet"));
}

#[test]
fn mono_conforms_to_the_corpus() {
    needs!("mcs");
    conforms("s.cs", &[], &settings("mcs"));
}

#[test]
fn dotnet_runs_programs_and_explains_errors() {
    needs!("dotnet");
    programs_keep_no_state("dotnet");
    errors_speak_of_the_case_and_of_the_users_lines("dotnet");
    let project = project("dotnet");
    project.problem("p", ("a.cs", NEWER), &[("[1,2]", "2")]);
    project.problem("q", ("a.cs", "Console.WriteLine(Console.ReadLine());"), &[("가\n", "가\n")]);
    project.judges_alike(&["AC", "AC"]);
}

#[test]
fn mono_runs_programs_and_explains_errors() {
    needs!("mcs");
    programs_keep_no_state("mcs");
    errors_speak_of_the_case_and_of_the_users_lines("mcs");
}

#[test]
fn what_mono_lacks_is_no_fault_of_the_solver() {
    needs!("mcs");
    let queue =
        "public class Solution { public int F(int n) => new PriorityQueue<int, int>().Count; }";
    let project = project("mcs");
    project.problem("p", ("a.cs", NEWER), &[("[1,2]", "2")]);
    let run = project.problem("q", ("a.cs", queue), &[("1", "0")]).judge(&[]);
    run.has_verdicts(&[]).prints("`a[^1]`; install the .NET SDK").prints("`PriorityQueue`");
}
