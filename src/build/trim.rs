//! Keeps the cache under its size cap.
//!
//! Each build adds its size to a tally, so the cache is only walked once that passes the cap.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::{Cache, cache};
use crate::sys;

const TALLY: &str = "sizes";
const NOTE_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl Cache {
    /// Counts a build or a blueprint that was just written to, and removes others if there is now too much.
    pub fn count(&self, dir: &Path) -> io::Result<()> {
        let tally = self.note(TALLY);
        let is_known = tally.exists();
        if is_known {
            OpenOptions::new()
                .append(true)
                .open(&tally)?
                .write_all(format!("{}\n", size(dir)).as_bytes())?;
        }
        let total =
            |text: String| text.lines().filter_map(|line| line.parse::<u64>().ok()).sum::<u64>();
        if is_known && total(fs::read_to_string(&tally)?) <= self.cap {
            return Ok(());
        }
        let left = self.trim()?;
        cache::replace(&tally, format!("{left}\n").as_bytes())
    }

    /// Removes the builds and blueprints that were used longest ago, and returns the size of the others.
    fn trim(&self) -> io::Result<u64> {
        let all = [self.builds(), self.blueprints()].into_iter().flat_map(|dir| dated(&dir));
        let mut builds: Vec<_> = all.map(|(used, path)| (used, size(&path), path)).collect();
        builds.sort();
        let mut total: u64 = builds.iter().map(|(_, size, _)| size).sum();
        // Trimming goes well below the cap, so that the next build does not have to trim again.
        let goal = if total > self.cap { self.cap / 4 * 3 } else { total };
        for (_, size, dir) in builds {
            // A build that some run is using has a shared lock, and stays.
            if total > goal
                && let Some(_held) = sys::hold_alone(&dir)
            {
                sys::remove_all(&dir)?;
                total -= size;
            }
        }
        dated(&self.note(""))
            .filter(|(time, _)| time.elapsed().is_ok_and(|age| age > NOTE_LIFE))
            .try_for_each(|(_, note)| fs::remove_file(note))?;
        Ok(total)
    }
}

/// The entries of `dir` with their times. A folder that is missing has none.
fn dated(dir: &Path) -> impl Iterator<Item = (SystemTime, PathBuf)> + use<> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
}

fn size(dir: &Path) -> u64 {
    WalkDir::new(dir)
        .into_iter()
        .flatten()
        .filter_map(|entry| Some(entry.metadata().ok()?.len()))
        .sum()
}
