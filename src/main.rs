//! banrye, a judge-style test harness. `docs/architecture.md` maps the modules below.

mod model;
mod text;

mod config;
mod lang;
mod solvers;

mod check;
mod discover;
mod report;

fn main() {}
