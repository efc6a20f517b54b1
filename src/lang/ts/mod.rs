//! TypeScript, on Node.js.

use super::{Spec, Toolchain};
use crate::message::build as say;

pub static SPEC: Spec = Spec {
    id: "ts",
    name: "TypeScript",
    extensions: &["ts"],
    tools: &["node", "nodejs"],
    sample: "console.log(NUMBER);\n",
    install: || say::install("Node.js", "apt install nodejs", "brew install node"),
    run: &["{tool}", "{flags}", "{source}"],
    inspect: |program, ask| Some(Toolchain::new(program, &ask(&[program, "--version"])?)),
    ..Spec::PLAIN
};
