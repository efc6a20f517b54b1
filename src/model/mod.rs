//! The words of the domain, as plain types.

mod artifact;
mod demand;
mod event;
mod execution;
mod failure;
mod interface;
mod left_out;
mod named_files;
mod package;
mod problem;
mod score;
mod settings;
mod verdict;

pub use artifact::*;
pub use demand::*;
pub use event::*;
pub use execution::*;
pub use failure::*;
pub use interface::*;
pub use left_out::*;
pub use named_files::*;
pub use package::*;
pub use problem::*;
pub use score::*;
pub use settings::*;
pub use verdict::*;
