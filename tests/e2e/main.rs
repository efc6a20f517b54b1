//! Drives the real binary on real compilers. It is one test binary, so that it links once.

mod support;

mod cache;
mod commands;
mod encodings;
mod languages;
mod limits;
mod order;
mod reports;
mod solvers;
