//! The language of a report's own words.

use crate::model::Verdict;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    #[default]
    En,
    Ko,
}

impl Locale {
    /// The first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set decides.
    pub fn from_env() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let name = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        match name.as_deref().and_then(|name| name.split(['_', '-', '.', '@']).next()) {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }

    /// Both wordings stand where they are used, so that neither can be forgotten.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }

    /// The code, or in Korean the words that Baekjoon uses.
    pub fn verdict(self, verdict: Verdict) -> &'static str {
        let korean = match verdict {
            Verdict::Ac => "맞았습니다!!",
            Verdict::Wa => "틀렸습니다",
            Verdict::Pe => "출력 형식이 잘못되었습니다",
            Verdict::Tle => "시간 초과",
            Verdict::Mle => "메모리 초과",
            Verdict::Ole => "출력 초과",
            Verdict::Re => "런타임 에러",
            Verdict::Ce => "컴파일 에러",
            Verdict::Je => "채점 오류",
            Verdict::Na => "정답 파일 없음",
        };
        self.pick(verdict.code(), korean)
    }

    /// "1 case", "2 cases", "케이스 2개".
    pub(super) fn count(self, count: usize, en: &str, ko: &str) -> String {
        let plural = if count == 1 { "" } else { "s" };
        self.pick(format!("{count} {en}{plural}"), format!("{ko} {count}개"))
    }
}
