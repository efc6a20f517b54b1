//! The test groups of an ICPC scoring problem, as groups with points.

use super::data::Node;
use crate::config::ConfigError;
use crate::model::{Group, Scoring};

enum Obstacle {
    Config(ConfigError),
    /// Why groups cannot express the score.
    Unsupported(String),
}

impl From<ConfigError> for Obstacle {
    fn from(error: ConfigError) -> Self {
        Self::Config(error)
    }
}

/// The groups, or why there can be none.
pub fn groups(
    data: &Node,
    is_legacy: bool,
    scores_itself: bool,
) -> Result<Result<Vec<Group>, String>, ConfigError> {
    let secret = data.below.iter().find(|node| node.name().eq_ignore_ascii_case("secret"));
    let found = match secret {
        _ if scores_itself => return Ok(Err("scores from a validator are not supported".into())),
        _ if is_legacy || has_grader_keys(data) => graded(data, true),
        Some(secret) => aggregated(data, secret),
        None => Ok(Vec::new()),
    };
    match found {
        Ok(groups) => Ok(Ok(groups.into_iter().filter(|group| group.points != 0.0).collect())),
        Err(Obstacle::Unsupported(why)) => Ok(Err(why)),
        Err(Obstacle::Config(error)) => Err(error),
    }
}

/// Drafts of the newer format still graded in the old way.
fn has_grader_keys(node: &Node) -> bool {
    ["grader_flags", "accept_score"].iter().any(|key| node.inherited(key).is_some())
        || node.below.iter().any(has_grader_keys)
}

fn unsupported<T>(node: &Node, what: &str) -> Result<T, Obstacle> {
    Err(Obstacle::Unsupported(format!("{} {what}, which is not supported", node.id)))
}

fn whole(node: &Node, points: f64, scoring: Scoring) -> Group {
    Group { name: node.name().into(), cases: vec![globset::escape(&node.id)], points, scoring }
}

/// The legacy format's default grader.
fn graded(node: &Node, is_root: bool) -> Result<Vec<Group>, Obstacle> {
    let words = |key| node.inherited(key).map_or(Ok(Vec::new()), |entry| entry.words());
    let number = |key, usual| node.inherited(key).map_or(Ok(usual), |entry| entry.number());
    let flags = words("grader_flags")?;
    let has = |flag: &str| flags.iter().any(|own| own == flag);
    let mode = flags.iter().rfind(|flag| ["sum", "avg", "min", "max"].contains(&flag.as_str()));
    let mode = mode.map_or("sum", String::as_str);
    if words("grading")? == ["custom"] {
        return unsupported(node, "has a custom grader");
    }
    if number("reject_score", 0.0)? != 0.0 {
        return unsupported(node, "has a reject_score");
    }
    let is_ignored = |below: &Node| is_root && has("ignore_sample") && below.name() == "sample";
    let below = node.below.iter().filter(|below| !is_ignored(below));
    let mut parts = below.map(|below| graded(below, false)).collect::<Result<Vec<_>, _>>()?;
    if node.cases.is_empty() && parts.len() == 1 {
        return Ok(parts.remove(0));
    }
    let each = number("accept_score", 1.0)?;
    let totals = parts.iter().map(|part| part.iter().map(|group| group.points).sum());
    let totals: Vec<f64> = totals.chain(node.cases.iter().map(|_| each)).collect();
    let share = if mode == "avg" { 1.0 / totals.len() as f64 } else { 1.0 };
    let points = match mode {
        "min" => totals.iter().copied().fold(f64::INFINITY, f64::min),
        "max" => totals.iter().copied().fold(0.0, f64::max),
        _ => totals.iter().sum::<f64>() * share,
    };
    // Without one of these flags, a part that fails takes the score of the whole with it.
    let forgives = is_root || has("always_accept") || has("accept_if_any_accepted");
    let is_plain = |part: &Vec<Group>| matches!(&part[..], [one] if one.scoring == Scoring::All);
    if points == 0.0 || ((mode == "min" || !forgives) && parts.iter().all(is_plain)) {
        return Ok(vec![whole(node, points, Scoring::All)]);
    }
    if matches!(mode, "min" | "max") || !forgives {
        return unsupported(node, &format!("takes the {mode} of partial scores"));
    }
    if !is_root && words("on_reject")? != ["continue"] {
        return unsupported(node, "keeps the score up to its first failure");
    }
    let mut groups = parts.concat();
    if !node.cases.is_empty() {
        let mut own = whole(node, each * node.cases.len() as f64, Scoring::Sum);
        if !node.below.is_empty() {
            own.cases = node.cases.iter().map(|id| globset::escape(id)).collect();
        }
        groups.push(own);
    }
    groups.iter_mut().for_each(|group| group.points *= share);
    Ok(groups)
}

/// `score_aggregation`, in the format of 2025-09.
fn aggregated(data: &Node, secret: &Node) -> Result<Vec<Group>, Obstacle> {
    let setting = |node: &Node, key| {
        let entry = node.own.as_ref().and_then(|own| own.get(key));
        entry.map_or(Ok(Vec::new()), |entry| entry.words())
    };
    let scoring = |node: &Node, usual| -> Result<_, ConfigError> {
        let entry = node.own.as_ref().and_then(|own| own.get("score_aggregation"));
        let mode = entry.map(|entry| entry.choices(&["pass-fail", "sum", "min"])).transpose()?;
        Ok(mode.map_or(usual, |mode| if mode == ["sum"] { Scoring::Sum } else { Scoring::All }))
    };
    let group = |node: &Node, points: Option<f64>, scoring| {
        let points = match node.own.as_ref().and_then(|own| own.get("max_score")) {
            Some(entry) if entry.value == "unbounded" => None,
            Some(entry) => Some(entry.number()?),
            None => points,
        };
        let Some(points) = points else { return unsupported(node, "has an unbounded score") };
        if !setting(node, "static_validation_score")?.is_empty() {
            return unsupported(node, "gives points for static validation");
        }
        // To need another group is to have its cases too.
        let mut group = whole(node, points, scoring);
        let mut needed =
            [setting(node, "require_pass")?, setting(secret, "require_pass")?].concat();
        if !needed.is_empty() && scoring == Scoring::Sum {
            return unsupported(node, "is summed and requires another group");
        }
        while let Some(name) = needed.pop() {
            let other = data.below.iter().chain(&secret.below).find(|other| other.name() == name);
            let Some(other) = other else { return unsupported(node, "requires an unknown group") };
            if !group.cases.contains(&globset::escape(&other.id)) {
                group.cases.push(globset::escape(&other.id));
                needed.extend(setting(other, "require_pass")?);
            }
        }
        Ok(group)
    };
    let groups = secret.below.iter().filter(|node| node.own.is_some());
    let overall = scoring(secret, Scoring::Sum)?;
    if groups.clone().next().is_none() || setting(secret, "score_aggregation")? == ["pass-fail"] {
        return Ok(vec![group(secret, Some(100.0), overall)?]);
    }
    if overall != Scoring::Sum {
        return unsupported(secret, "takes the min of its groups");
    }
    groups.map(|node| group(node, None, scoring(node, Scoring::All)?)).collect()
}
