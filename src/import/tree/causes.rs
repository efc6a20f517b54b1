//! Why a file that stands for a problem gives no cases.

use std::path::Path;

use crate::message::{Message, import};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    Baekjoon,
    Swea,
    Sql,
    NoTests,
    SolverIsGone,
    Unknown,
}

impl Cause {
    /// Tells why the README in `dir`, which has this text, gives no cases.
    pub fn of_readme(text: &str, dir: &Path) -> Self {
        let mut files = dir.read_dir().into_iter().flatten().flatten();
        let is_sql =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sql"));
        if text.contains("acmicpc.net") {
            Self::Baekjoon
        } else if text.contains("swexpertacademy.com") {
            Self::Swea
        } else if files.any(|file| is_sql(&file.path())) {
            Self::Sql
        } else {
            Self::Unknown
        }
    }

    /// Names the cause, and says what the user can do.
    pub fn advice(self, count: usize) -> Message {
        match self {
            Self::Baekjoon => import::passed_over_baekjoon(count),
            Self::Swea => import::passed_over_swea(count),
            Self::Sql => import::passed_over_sql(count),
            Self::NoTests => import::passed_over_without_tests(count),
            Self::SolverIsGone => import::passed_over_without_solver(count),
            Self::Unknown => import::passed_over_others(count),
        }
    }
}
