//! A judge-style test harness: it runs solvers on their cases, under time and memory limits.
//!
//! This library makes each solver and case a test of `cargo test` and `cargo nextest`. Give the
//! test `harness = false` in `Cargo.toml`, and let its `main` run a [`Suite`]:
//!
//! ```no_run
//! fn total(numbers: Vec<i64>) -> i64 {
//!     numbers.iter().sum()
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     banrye::Suite::new("cases").function("sum", "total", total).run()
//! }
//! ```
//!
//! The default feature `cli` holds the `banrye` command, which a test does not need.

// Without the command, nothing calls the parts of these modules that serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// `docs/architecture.md` maps the modules. Each imports only from the groups above its own.
mod message;

mod sys;
mod text;

mod model;

mod space;
#[cfg(feature = "cli")]
mod statement;

mod config;
mod lang;
mod solvers;

mod build;
mod check;
mod discover;
mod plan;
mod report;
mod run;

mod judge;
#[cfg(feature = "cli")]
mod store;

mod child;
#[cfg(feature = "cli")]
mod infer;
mod schedule;
#[cfg(feature = "cli")]
mod worst;

#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod merge;
#[cfg(feature = "cli")]
mod stress;
#[cfg(feature = "cli")]
mod watch;

#[cfg(feature = "cli")]
mod authoring;
#[cfg(feature = "cli")]
mod debug;
#[cfg(feature = "cli")]
mod profile;

#[cfg(feature = "cli")]
mod cli;
mod suite;

/// The `main` of the `banrye` command. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use suite::{Function, Suite};
