//! The Solve screen.

use hunch_app_base::Result;
use hunch_app_wordle::{BoardView, GameSource, GuessView, Listed, WordCheck};
use hunch_wordle::{Colour, Edit};

use crate::app::App;
use crate::command::commands;

commands!(
    async fn open_board(app: &App) -> Result<BoardView> {
        Ok(app.wordle.one_board().solve.open())
    }

    async fn edit_board(app: &App, edit: Edit) -> Result<BoardView> {
        app.wordle.one_board().solve.edit(edit)
    }

    #[most_bytes(super::MOST_PICTURE_BYTES)]
    async fn fill_board(app: &App, source: GameSource) -> Result<BoardView> {
        app.wordle.fill_board(source)
    }

    async fn undo_board(app: &App) -> Result<BoardView> {
        app.wordle.one_board().solve.undo()
    }

    async fn keep_board(app: &App) -> Result<BoardView> {
        Ok(app.wordle.one_board().solve.keep())
    }

    async fn nudge_board(app: &App, step: usize) -> Result<BoardView> {
        app.wordle.one_board().solve.nudge(step)
    }

    async fn search_deeper(app: &App) -> Result<BoardView> {
        Ok(app.wordle.one_board().solve.search_deeper())
    }

    async fn stop_search(app: &App) -> Result<()> {
        app.wordle.screens().stop_searching();
        Ok(())
    }

    async fn all_words(app: &App) -> Result<Vec<Listed>> {
        app.wordle.one_board().solve.all_words()
    }

    async fn compare_word(app: &App, word: String) -> Result<GuessView> {
        app.wordle.one_board().solve.compare(&word)
    }

    async fn check_word(app: &App, word: String) -> Result<WordCheck> {
        app.wordle.one_board().solve.check(&word)
    }

    async fn fix_board(app: &App, row: usize, colours: [Colour; 5]) -> Result<BoardView> {
        app.wordle.one_board().solve.recolour(row, colours)
    }

    async fn confirm_colours(app: &App) -> Result<BoardView> {
        Ok(app.wordle.one_board().solve.confirm_colours())
    }
);
