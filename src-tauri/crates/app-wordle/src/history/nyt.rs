//! Asks the NYT for one past day's answer.

use std::time::Duration;

use hunch_app_base::calendar::date_of;
use hunch_messages::{Explain, Message, message};
use hunch_net::{NetError, Url, Web};
use hunch_wordle::Word;
use serde::Deserialize;

const ADDRESS: &str = "https://www.nytimes.com";
const PATIENCE: Duration = Duration::from_secs(10);
/// A real reply is about 120 bytes.
const MOST_BYTES: usize = 64_000;

#[derive(Deserialize)]
struct Puzzle {
    solution: Word,
    print_date: Option<String>,
    days_since_launch: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum NytError {
    Net(#[from] NetError),
    Busy { status: u16, retry_after: Option<Duration> },
    Changed,
}

impl Explain for NytError {
    fn message(&self) -> Message {
        match self {
            Self::Net(cause) => cause.about(message!("nyt-name")),
            Self::Busy { status, .. } => message!("nyt-busy", status = status.to_string()),
            Self::Changed => message!("nyt-changed"),
        }
    }
}

pub struct Nyt {
    base: Url,
    web: Web,
}

impl Nyt {
    pub fn new(stand_in: Option<Url>) -> Self {
        let base = stand_in.unwrap_or_else(|| Url::parse(ADDRESS).expect("a valid address"));
        let origin = base.origin();
        Self { base, web: Web::new(PATIENCE, move |url| url.origin() == origin) }
    }

    /// `None` if the NYT has no puzzle for that day.
    pub async fn answer(&self, day: u32) -> Result<Option<Word>, NytError> {
        let date = date_of(day).to_string();
        let address = format!("{}/svc/wordle/v2/{date}.json", self.base.as_str().trim_end_matches('/'));
        let reply = self.web.get(Url::parse(&address).map_err(|_| NytError::Changed)?, MOST_BYTES).await?;
        if matches!(reply.status, 403 | 408 | 429 | 500..) {
            return Err(NytError::Busy { status: reply.status, retry_after: reply.retry_after });
        }
        if matches!(reply.status, 404 | 410) {
            return Ok(None);
        }
        let puzzle = serde_json::from_slice::<Puzzle>(&reply.body).ok().filter(|_| reply.status == 200);
        let is_that_days = |puzzle: &Puzzle| {
            puzzle.print_date.as_ref().is_none_or(|printed| *printed == date)
                && puzzle.days_since_launch.is_none_or(|number| number == day)
        };
        puzzle.filter(is_that_days).map(|puzzle| Some(puzzle.solution)).ok_or(NytError::Changed)
    }
}
