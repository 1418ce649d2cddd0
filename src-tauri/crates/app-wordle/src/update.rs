//! What the Wordle service tells the page without being asked.

use serde::Serialize;
use ts_rs::TS;

use crate::history::past_answers::PastAnswersView;
use crate::review::reviewer::ReviewView;
use crate::several::boards::SeveralAdviceView;
use crate::solve::advice::AdviceView;

#[derive(Serialize, TS)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum WordleUpdate {
    Advice(AdviceView),
    SeveralAdvice(SeveralAdviceView),
    Review(ReviewView),
    PracticeReview(ReviewView),
    PastAnswers(PastAnswersView),
    /// A picture or a result is waiting for a screen to take it.
    Received,
}
