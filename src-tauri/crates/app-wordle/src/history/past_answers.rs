//! Brings the past answers up to date from the NYT, one day at a time, and only days that have ended.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::calendar::{Calendar, date_of};
use hunch_app_base::{Failure, Result, Updates, next_turn};
use hunch_messages::{Explain, message};
use hunch_net::Url;
use hunch_store::Document;
use hunch_wordle::Word;
use hunch_wordle::today::History;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use ts_rs::TS;

use crate::history::nyt::{Nyt, NytError};
use crate::history::queries::WordleStore;
use crate::variant::settings::WordleSettings;

/// Between two requests. No limit is published, so this is three a second at most.
const PAUSE: Duration = Duration::from_millis(340);
/// After each failure in a row.
const BACK_OFF: [Duration; 3] = [Duration::from_secs(1), Duration::from_secs(3), Duration::from_secs(8)];
/// If the NYT asks for a longer wait than this, the update stops instead.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// After this many days in a row with no puzzle, Hunch makes sure that the NYT still has any.
const ABSENT_IN_A_ROW: usize = 5;
/// A week's answers make little difference to the advice.
const STALE_DAYS: usize = 8;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PastAnswersView {
    turn: u32,
    /// The history is complete up to this date.
    through: String,
    missing: usize,
    is_stale: bool,
    /// Whether updates run by themselves. `None` until the player has been asked.
    keeps_current: Option<bool>,
    update: UpdateState,
}

#[derive(Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum UpdateState {
    Idle,
    Running {
        done: usize,
        total: usize,
        #[serde(skip)]
        stop: CancellationToken,
    },
    Stopped,
    Failed {
        failure: Failure,
    },
}

pub struct PastAnswers {
    store: WordleStore,
    settings: Arc<Document<WordleSettings>>,
    /// Days that the NYT has no puzzle for, though it has later ones.
    absent: Document<BTreeSet<u32>>,
    calendar: Calendar,
    nyt_address: Option<Url>,
    updates: Updates<PastAnswersView>,
    state: Mutex<UpdateState>,
}

impl PastAnswers {
    pub(crate) fn new(
        store: WordleStore,
        settings: Arc<Document<WordleSettings>>,
        calendar: Calendar,
        nyt_address: Option<Url>,
        updates: Updates<PastAnswersView>,
    ) -> Self {
        let absent = Document::new(&store, "days without a puzzle");
        Self { store, settings, absent, calendar, nyt_address, updates, state: UpdateState::Idle.into() }
    }

    pub fn view(&self) -> PastAnswersView {
        let state = self.state.lock();
        let missing = self.missing_days();
        let first_missing = missing.first().copied().unwrap_or(self.calendar.today());
        PastAnswersView {
            turn: next_turn(),
            through: date_of(first_missing.saturating_sub(1)).to_string(),
            missing: missing.len(),
            is_stale: missing.len() >= STALE_DAYS,
            keeps_current: self.settings.get().keeps_history,
            update: state.clone(),
        }
    }

    pub(crate) fn is_updating(&self) -> bool {
        matches!(*self.state.lock(), UpdateState::Running { .. })
    }

    /// Does nothing if an update is running already.
    pub fn start_update(self: &Arc<Self>) -> PastAnswersView {
        let mut state = self.state.lock();
        if !matches!(*state, UpdateState::Running { .. }) {
            let (days, stop) = (self.missing_days(), CancellationToken::new());
            *state = UpdateState::Running { done: 0, total: days.len(), stop: stop.clone() };
            tokio::spawn(self.clone().run_update(days, stop));
        }
        drop(state);
        self.view()
    }

    /// Starts an update if the player has agreed to them, and one is due.
    pub fn keep_current(self: &Arc<Self>) {
        if self.settings.get().keeps_history == Some(true) && !self.missing_days().is_empty() {
            self.start_update();
        }
    }

    pub fn stop_update(&self) {
        if let UpdateState::Running { stop, .. } = &*self.state.lock() {
            stop.cancel();
        }
    }

    /// The days that have ended and whose answers the NYT has not yet told.
    fn missing_days(&self) -> Vec<u32> {
        let mut days =
            History::new(self.store.or_report(self.store.confirmed_answers())).missing(self.calendar.today());
        let absent = self.absent.get();
        days.retain(|day| !absent.contains(day));
        days
    }

    async fn run_update(self: Arc<Self>, days: Vec<u32>, stop: CancellationToken) {
        let outcome = stop.run_until_cancelled(self.fetch_days(&days, &stop)).await;
        self.announce(match outcome {
            None => UpdateState::Stopped,
            Some(Ok(())) => UpdateState::Idle,
            Some(Err(failure)) => UpdateState::Failed { failure },
        });
    }

    /// Each answer is stored as it comes, so a later update resumes where this one stops.
    async fn fetch_days(&self, days: &[u32], stop: &CancellationToken) -> Result<()> {
        let nyt = Nyt::new(self.nyt_address.clone());
        let mut absent = Vec::new();
        for (done, &day) in (1..).zip(days) {
            match self.fetch_day(&nyt, day).await? {
                Some(answer) => {
                    self.store.confirm_answer(day, answer)?;
                    // Only a later day's answer shows that these are not merely late.
                    self.absent.with(|known| known.extend(absent.drain(..)));
                }
                None => absent.push(day),
            }
            if absent.len() == ABSENT_IN_A_ROW && self.fetch_day(&nyt, days[days.len() - 1]).await?.is_none()
            {
                return Err(stopped_by(&NytError::Changed));
            }
            self.announce(UpdateState::Running { done, total: days.len(), stop: stop.clone() });
            sleep(PAUSE).await;
        }
        Ok(())
    }

    /// `None` if the NYT has no puzzle for that day, or the day has not ended.
    async fn fetch_day(&self, nyt: &Nyt, day: u32) -> Result<Option<Word>> {
        let mut back_off = BACK_OFF.into_iter();
        // The date is asked again each time: a flight west can make yesterday today.
        while day < self.calendar.today() {
            let error = match nyt.answer(day).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let wait = match error {
                NytError::Changed => None,
                NytError::Net(_) => back_off.next(),
                NytError::Busy { retry_after, .. } => {
                    back_off.next().map(|wait| wait.max(retry_after.unwrap_or_default()))
                }
            };
            match wait.filter(|&wait| wait <= LONGEST_WAIT) {
                Some(wait) => sleep(wait).await,
                None => {
                    return Err(stopped_by(&error));
                }
            }
        }
        Ok(None)
    }

    fn announce(&self, state: UpdateState) {
        *self.state.lock() = state;
        self.updates.send(self.view());
    }
}

fn stopped_by(error: &NytError) -> Failure {
    Failure::service(message!("nyt-stopped", cause = error.message().into_sentence()))
}
