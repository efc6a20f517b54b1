//! A profile, for a terminal.

use super::chart::Chart;
use super::{HotLines, Profile};
use crate::judge::HotLine;
use crate::message::profile as say;
use crate::model::Status;
use crate::report::Options;
use crate::report::style::{BOLD, DIM, line, name, paint, paint_status, paragraph};
use crate::text::display::{safe, truncate, width};

/// The mark of each solver, and that of an extrapolation.
const MARKS: [char; 4] = ['*', 'o', '+', 'x'];
const ESTIMATE: char = '?';
const ROWS: [usize; 2] = [8, 4];
const LABEL_COLUMNS: usize = 9;
const MOST_COLUMNS: usize = 60;

pub fn render(profile: &Profile, options: &Options) -> String {
    let title = format!("{} · {}", name(&profile.problem), name(&profile.series[0].solver));
    let mut text = paint(BOLD, &title) + "\n";
    let columns = options.width.saturating_sub(LABEL_COLUMNS + 12).clamp(10, MOST_COLUMNS);
    for (chart, rows) in profile.charts().iter().zip(ROWS) {
        text += &draw(chart, rows, columns, options);
    }
    text += &legend(profile, options);
    text += &hot_lines(profile, options);
    let status = if profile.is_ok() { Status::Ok } else { Status::Failed };
    text += &format!("\n{}\n", paint_status(status, &line(&profile.verdict(), options.locale)));
    profile.findings().iter().for_each(|finding| text += &paragraph(finding, "  ", options));
    text
}

fn draw(chart: &Chart, rows: usize, columns: usize, options: &Options) -> String {
    let cell = |place: f64, count: usize| (place * (count - 1) as f64).round() as usize;
    let limit_row = cell(chart.limit.0, rows);
    let mut grid: Vec<_> =
        (0..rows).map(|row| vec![if row == limit_row { '-' } else { ' ' }; columns]).collect();
    // The profiled solver is drawn last, and so hides the others.
    let marked = chart
        .series
        .iter()
        .zip(MARKS)
        .rev()
        .flat_map(|(places, mark)| places.iter().map(move |it| (it, mark)));
    for (&(x, y), mark) in marked.chain(chart.estimate.iter().map(|it| (it, ESTIMATE))) {
        grid[cell(y, rows)][cell(x, columns)] = mark;
    }
    let mut text = format!("\n  {}\n", paint(BOLD, &line(&chart.title, options.locale)));
    for (row, cells) in grid.iter().enumerate().rev() {
        let (label, remark) = match row {
            _ if row == limit_row => (chart.limit.1.as_str(), line(&say::limit(), options.locale)),
            0 => (chart.bottom.as_str(), String::new()),
            _ => ("", String::new()),
        };
        let cells: String = cells.iter().collect();
        text += format!("{label:>LABEL_COLUMNS$} │{cells} {remark}").trim_end();
        text.push('\n');
    }
    let [smallest, largest] = &chart.sizes;
    let rest = columns.saturating_sub(width(smallest));
    let size = line(&say::size(), options.locale);
    text + &paint(DIM, &format!("{:LABEL_COLUMNS$}  {smallest}{largest:>rest$} {size}", "")) + "\n"
}

fn legend(profile: &Profile, options: &Options) -> String {
    let mut entries: Vec<_> = profile
        .series
        .iter()
        .zip(MARKS)
        .map(|(it, mark)| format!("{mark} {}", name(&it.solver)))
        .collect();
    if profile.largest.memory_kb.is_none() {
        entries.push(format!("{ESTIMATE} {}", line(&say::estimated(), options.locale)));
    }
    format!("\n  {}\n", entries.join("   "))
}

fn hot_lines(profile: &Profile, options: &Options) -> String {
    if let HotLines::Unknown(why) = &profile.hot {
        return format!("\n{}", paragraph(&say::no_hot_lines(why), "  ", options));
    }
    let lines = profile.hot.shown();
    if lines.is_empty() {
        return String::new();
    }
    let mut text = format!("\n  {}\n", paint(BOLD, &line(&say::hot_lines(), options.locale)));
    for HotLine { file, line, share, source, hint } in lines {
        let start = format!("  {:>3.0}%  {}:{line}  ", share * 100.0, name(file));
        let room = options.width.saturating_sub(width(&start)).max(20);
        text += &format!("{start}{}\n", truncate(&safe(source.trim()), room));
        if let Some(hint) = hint {
            text += &paragraph(hint, "        ", options);
        }
    }
    text
}
