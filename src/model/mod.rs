//! The words of the domain, as plain types.

mod artifact;
mod event;
mod execution;
mod failure;
mod problem;
mod score;
mod settings;
mod verdict;

pub use artifact::*;
pub use event::*;
pub use execution::*;
pub use failure::*;
pub use problem::*;
pub use score::*;
pub use settings::*;
pub use verdict::*;
