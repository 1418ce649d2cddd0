//! What the Wordle service tells the page without being asked.

use serde::Serialize;
use ts_rs::TS;

use crate::advice::guesses::AdviceView;
use crate::history::past_answers::PastAnswersView;
use crate::review::view::ReviewView;

#[derive(Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum WordleUpdate {
    Advice(AdviceView),
    Review(Box<ReviewView>),
    PastAnswers(PastAnswersView),
    /// A picture or a result is waiting for a screen to take it.
    Received,
}
