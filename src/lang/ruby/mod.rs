//! Ruby.

use super::{Spec, Toolchain};
use crate::message::build as say;

pub static SPEC: Spec = Spec {
    id: "ruby",
    name: "Ruby",
    extensions: &["rb"],
    tools: &["ruby"],
    sample: "puts NUMBER\n",
    install: || say::install("Ruby", "apt install ruby", "brew install ruby"),
    build: &["{tool}", "-c", "{source}"],
    run: &["{tool}", "{flags}", "{source}"],
    inspect: |program, ask| Some(Toolchain::new(program, &ask(&[program, "--version"])?)),
    has_hash_comments: true,
    ..Spec::PLAIN
};
