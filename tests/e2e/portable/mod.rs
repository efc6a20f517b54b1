//! What each system does in a way of its own. These tests need no shell, and `.ci/windows` runs them
//! under Wine.

mod clipboard;
mod commands;
mod processes;
mod text;
#[cfg(windows)]
mod toolchains;
