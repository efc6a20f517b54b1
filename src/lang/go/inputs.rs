//! Has Go report the packages that a solver imports from outside its standard library.

use crate::lang::Blueprint;
use crate::lang::flags::NamedPath;
use crate::lang::inputs::{self, Report, Tracking};

pub const TRACKING: Tracking = Tracking {
    folder_options: &[],
    variables: &["GOFLAGS", "GOROOT", "GOARCH", "GOAMD64", "GOEXPERIMENT", "CGO_ENABLED"],
    path_variables: &["GOPATH"],
    extensions: &["go"],
    track,
};

fn track(blueprint: &mut Blueprint, named: &[NamedPath]) {
    // The report says which packages of GOPATH matter.
    let in_flags: Vec<_> = named.iter().filter(|it| it.option.is_none()).cloned().collect();
    inputs::declare_whole(blueprint, &in_flags, &[]);
    let format = "-f={{if not .Standard}}{{.Dir}}{{end}}";
    let command = ["{tool}", "list", "{flags}", "-deps", format, "{source}"];
    let mut step = crate::lang::words(&command);
    step.extend(super::function::generated_file(blueprint));
    Report::Paths.capture(&mut step);
    blueprint.recipe.steps.push(step);
}
