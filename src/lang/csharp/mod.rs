//! C#.

use super::{Spec, Toolchain};
use crate::message::build as say;

pub static SPEC: Spec = Spec {
    id: "csharp",
    name: "C#",
    extensions: &["cs"],
    tools: &["mcs"],
    sample: "class Program { static void Main() { System.Console.Write(NUMBER); } }\n",
    install: || say::install("Mono", "apt install mono-mcs", "brew install mono"),
    build: &["{tool}", "{flags}", "-out:{dir}/solver.exe", "{source}"],
    run: &["mono", "{dir}/solver.exe"],
    inspect: |program, ask| Some(Toolchain::new(program, &ask(&[program, "--version"])?)),
    ..Spec::PLAIN
};
