//! Solve and Practice on several boards.

use hunch_app_base::{Consent, Result};
use hunch_app_wordle::{SeveralAdviceView, SeveralEdit, SeveralPracticeView, SeveralView};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn open_boards(app: &App) -> Result<SeveralView> {
        Ok(app.wordle.screens().several_solve()?.open())
    }

    async fn edit_boards(app: &App, edit: SeveralEdit) -> Result<SeveralView> {
        app.wordle.screens().several_solve()?.edit(edit)
    }

    async fn undo_boards(app: &App) -> Result<SeveralView> {
        app.wordle.screens().several_solve()?.undo()
    }

    async fn uncover_boards(app: &App) -> Result<SeveralView> {
        Ok(app.wordle.screens().several_solve()?.uncover())
    }

    async fn count_boards(app: &App, consent: Consent) -> Result<SeveralView> {
        app.wordle.screens().several_solve()?.count(consent)
    }

    async fn open_practice_boards(app: &App) -> Result<SeveralPracticeView> {
        app.wordle.screens().several_practice()?.open()
    }

    async fn new_practice_boards(app: &App, consent: Consent) -> Result<SeveralPracticeView> {
        app.wordle.screens().several_practice()?.new_words(consent)
    }

    async fn guess_practice_boards(app: &App, row: usize, word: String) -> Result<SeveralPracticeView> {
        app.wordle.screens().several_practice()?.guess(row, &word)
    }

    async fn suggest_guess(app: &App) -> Result<SeveralAdviceView> {
        app.wordle.screens().several_practice()?.suggest()
    }
);
