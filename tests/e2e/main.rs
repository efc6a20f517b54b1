//! Drives the real binary on real compilers. It is one test binary, so that it links once.
//!
//! The modules that are only for POSIX run scripts for bash, or solvers that use its system calls.

mod support;

mod adding;
mod archives;
mod batches;
mod build_inputs;
mod cache;
mod cache_faults;
mod checkers;
mod commands;
mod conformance;
#[cfg(target_os = "linux")]
mod containment;
mod csharp;
mod debugging;
#[cfg(unix)]
mod doctor;
mod encodings;
mod format_v1;
mod formats;
mod functions;
mod go;
mod hot_lines;
mod html;
mod import;
mod infer;
mod java_drivers;
mod js_drivers;
mod judges;
mod kotlin;
mod languages;
mod leetcode;
mod libraries;
mod limits;
mod lone_files;
#[cfg(unix)]
mod manual;
mod many_solvers;
mod named_files;
mod native_functions;
mod order;
mod packages;
mod portable;
mod profile;
mod python_driver;
mod reports;
mod ruby;
#[cfg(unix)]
mod runaway_solvers;
mod scores;
#[cfg(unix)]
mod snapshots;
mod solvers;
#[cfg(target_os = "linux")]
mod ssh_hosts;
mod stress;
mod study_group;
mod time_limits;
mod typescript;
mod warm;
mod watch;
