//! Brings the past answers up to date from the NYT, one day at a time, and only days that have ended.

use std::time::Duration;

use hunch_net::{NetError, Url, Web};
use hunch_wordle::Word;
use hunch_wordle::today::History;
use serde::Deserialize;
use tokio::time::sleep;

use crate::app::App;
use crate::calendar::date_of;
use crate::error::{Failure, Result};
use crate::host::Update;

/// Between two requests. No limit is published, so this is three a second at most.
const PAUSE: Duration = Duration::from_millis(340);
/// After each failure in a row.
const BACK_OFF: [Duration; 3] = [Duration::from_secs(1), Duration::from_secs(3), Duration::from_secs(8)];

#[derive(Deserialize)]
struct Puzzle {
    solution: Word,
    print_date: Option<String>,
    days_since_launch: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
enum NytError {
    #[error("the NYT {0}")]
    Net(#[from] NetError),
    #[error("the NYT is not answering just now (error {0})")]
    Busy(u16, Option<Duration>),
    #[error("the NYT no longer gives its answers in the way that Hunch knows")]
    Changed,
}

/// The days that have ended and whose answers the NYT has not yet told.
pub fn missing(app: &App) -> Result<Vec<u32>> {
    Ok(History::new(app.store.answers(true)?).missing(app.today()))
}

/// Each answer is stored as it comes, so a later call resumes where this one stops.
pub async fn update(app: &App) -> Result<()> {
    let base = app.nyt.clone().map_or_else(|| Url::parse("https://www.nytimes.com"), Ok)?;
    let origin = base.origin();
    let web = Web::new(Duration::from_secs(10), move |url| url.origin() == origin);
    let days = missing(app)?;
    for (done, &day) in days.iter().enumerate() {
        app.host.send(Update::History(done, days.len()));
        let mut waits = BACK_OFF.into_iter();
        // The date is asked again each time: a flight west can make yesterday today.
        while day < app.today() {
            let error = match fetch(&web, &base, day).await {
                Ok(answer) => {
                    app.store.confirm_answer(day, answer)?;
                    break;
                }
                Err(error) => error,
            };
            let asked_for =
                if let NytError::Busy(_, wait) = error { wait.unwrap_or_default() } else { Duration::ZERO };
            match waits
                .next()
                .filter(|_| !matches!(error, NytError::Changed) && asked_for <= Duration::from_secs(60))
            {
                Some(wait) => sleep(wait.max(asked_for)).await,
                None => return Err(Failure::new(format!("{error}. The answers fetched so far are kept"))),
            }
        }
        sleep(PAUSE).await;
    }
    Ok(())
}

async fn fetch(web: &Web, base: &Url, day: u32) -> Result<Word, NytError> {
    let date = date_of(day).to_string();
    let address = format!("{}/svc/wordle/v2/{date}.json", base.as_str().trim_end_matches('/'));
    let reply = web.get(Url::parse(&address).map_err(|_| NytError::Changed)?, 64_000).await?;
    if matches!(reply.status, 403 | 408 | 429 | 500..) {
        return Err(NytError::Busy(reply.status, reply.retry_after));
    }
    let puzzle = serde_json::from_slice::<Puzzle>(&reply.body).ok().filter(|_| reply.status == 200);
    let is_that_days = |puzzle: &Puzzle| {
        puzzle.print_date.as_ref().is_none_or(|printed| *printed == date)
            && puzzle.days_since_launch.is_none_or(|number| number == day)
    };
    puzzle.filter(is_that_days).map(|puzzle| puzzle.solution).ok_or(NytError::Changed)
}
