//! `banrye run`.

use super::flags::{self, Look, Running, Targets};
use crate::model::Status;
use crate::plan::{Plan, Selection};
use crate::report::{self, Format};
use crate::{engine, sys};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[command(flatten)]
    running: Running,
    /// Stop at the first verdict that is not as expected
    #[arg(long)]
    fail_fast: bool,
    /// Fail where a problem has no solver, or a toolchain is missing [default: on if CI=true]
    #[arg(long, overrides_with = "no_strict")]
    strict: bool,
    /// Only name what is skipped, even if CI=true
    #[arg(long)]
    no_strict: bool,
    /// Show solvers against cases, and where the cases are thin
    #[arg(long)]
    matrix: bool,
    /// The form of the report on standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn main(args: Args, look: &Look) -> anyhow::Result<Status> {
    let found = args.targets.find()?;
    let found_problems = !found.problems.is_empty();
    let plan = Plan::new(
        found.problems,
        &Selection { filter: args.targets.filter.clone(), ..args.running.selection() },
    );
    let options = engine::Options {
        fail_fast: args.fail_fast,
        strict: args.strict || (flags::is_ci() && !args.no_strict),
        ..args.running.options()
    };

    sys::catch_interrupts()?;
    let court = engine::Court::new(args.running.manner(), sys::Cancel::default());
    let look = report::Options { matrix: args.matrix, ..look.options() };
    let mut reporter =
        report::progress(report::reporter(args.format, &look, flags::stdout()), look.locale);
    let warnings = found.warnings.into_iter().map(Into::into).collect();
    let summary = engine::judge(&plan, warnings, &options, &mut *reporter, &court)?;
    if plan.is_empty() {
        return Err(args.targets.nothing_found(found_problems));
    }
    Ok(summary.status)
}
