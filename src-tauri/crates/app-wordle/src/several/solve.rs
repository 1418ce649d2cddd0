//! The Solve screen of a game of several boards.

use hunch_app_base::calendar::date_of;
use hunch_app_base::{Consent, Failure, Result, Updates, next_turn};
use hunch_store::Document;
use hunch_wordle::solver::{Effort, estimate_several};
use hunch_wordle::{Format, Position, SeveralPosition};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::rows::RowView;
use crate::board::search_slot::SearchSlot;
use crate::board::undo::UndoSteps;
use crate::game::parts::ScreenParts;
use crate::game::settings::HelpChoice;
use crate::history::past_games::may_replace;
use crate::history::queries::PastWordle;
use crate::several::boards::{OneOfSeveral, SeveralAdviceView, boards, empty_boards};
use crate::several::state::{Colouring, DatedBoards, SeveralEdit};
use crate::solve::board_stage::{Fix, fixes};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeveralView {
    /// Advice that bears this number is about these boards.
    turn: u32,
    boards: Vec<OneOfSeveral>,
    played: usize,
    rows: usize,
    /// The date of boards that were begun on another day.
    old_date: Option<String>,
    can_undo: bool,
    stage: SeveralStage,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum SeveralStage {
    /// `board` is given if the lines are that one board's rows.
    Colouring {
        lines: Vec<Line>,
        board: Option<usize>,
    },
    /// No word fits a board. `row` is the likeliest to be wrong.
    Impossible {
        board: usize,
        row: usize,
        fixes: Vec<Fix>,
    },
    /// The player has chosen nudges, so the advice waits until it is asked for.
    Covered,
    Advised,
    Over {
        is_won: bool,
        is_counted: bool,
    },
}

#[derive(Serialize, TS)]
struct Line {
    board: usize,
    row: usize,
    tiles: RowView,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    now: DatedBoards,
    #[serde(skip)]
    earlier: UndoSteps<DatedBoards>,
    #[serde(skip)]
    is_uncovered: bool,
}

pub struct SeveralSolve {
    parts: ScreenParts,
    format: Format,
    state: Document<State>,
    search: SearchSlot,
    updates: Updates<SeveralAdviceView>,
}

impl SeveralSolve {
    pub fn new(parts: ScreenParts, format: Format, updates: Updates<SeveralAdviceView>) -> Self {
        Self { state: parts.document("boards"), parts, format, search: SearchSlot::default(), updates }
    }

    pub fn open(&self) -> SeveralView {
        self.state.with(|state| self.view(state))
    }

    pub fn edit(&self, edit: SeveralEdit) -> Result<SeveralView> {
        self.state.with(|state| {
            let start = empty_boards(&self.parts, self.format);
            let next = state.now.edited(edit, &start, self.parts.calendar.today()).map_err(Failure::input)?;
            // Opening a board or closing it again is no step of Undo.
            if next.boards == state.now.boards {
                state.now = next;
            } else {
                state.earlier.replace(&mut state.now, next);
                state.is_uncovered = false;
            }
            Ok(self.view(state))
        })
    }

    pub fn undo(&self) -> Result<SeveralView> {
        self.state.with(|state| {
            state.is_uncovered = false;
            if state.earlier.undo(&mut state.now) { Ok(self.view(state)) } else { Err(Failure::OutOfTurn) }
        })
    }

    pub fn uncover(&self) -> SeveralView {
        self.state.with(|state| state.is_uncovered = true);
        self.open()
    }

    /// Makes the finished game its day's game in the stats.
    pub fn count(&self, consent: Consent) -> Result<SeveralView> {
        let now = self.state.with(|state| state.now.clone());
        let game = now.boards.position(&empty_boards(&self.parts, self.format));
        if !game.is_over() {
            return Err(Failure::OutOfTurn);
        }
        let past = self.as_past(&game, now.day);
        may_replace(&self.parts, &past, consent)?;
        self.parts.store.record_wordle(&past)?;
        Ok(self.open())
    }

    pub fn stop_searching(&self) {
        self.search.cancel();
    }

    fn as_past(&self, game: &SeveralPosition, day: u32) -> PastWordle {
        let answer =
            |board: &Position| board.clues().last().filter(|clue| clue.wins()).map(|clue| clue.guess);
        let answers: Vec<_> = game.boards().iter().map(answer).collect();
        PastWordle::new(self.parts.words.key(), day, &answers, game.guesses())
    }

    /// Draws the boards, and starts the search for them in place of any earlier one.
    fn view(&self, state: &State) -> SeveralView {
        self.stop_searching();
        let (start, turn) = (empty_boards(&self.parts, self.format), next_turn());
        let game = state.now.boards.position(&start);
        let wants_nudges = self.parts.settings.get().help == Some(HelpChoice::Nudges);
        let is_covered = wants_nudges && !state.is_uncovered && !game.guesses().is_empty();
        let stage = self.stage(&state.now, &start, &game, is_covered);
        let is_advised = matches!(stage, SeveralStage::Advised);
        if is_advised {
            self.advise(turn, game.clone());
        }
        let is_old = !game.guesses().is_empty() && state.now.day != self.parts.calendar.today();
        SeveralView {
            turn,
            boards: boards(&game, is_advised && !game.guesses().is_empty()),
            played: game.guesses().len(),
            rows: self.format.rows(),
            old_date: is_old.then(|| date_of(state.now.day).to_string()),
            can_undo: state.earlier.can_undo(),
            stage,
        }
    }

    fn stage(
        &self,
        now: &DatedBoards,
        start: &SeveralPosition,
        game: &SeveralPosition,
        is_covered: bool,
    ) -> SeveralStage {
        let mut shown = game.boards().iter().enumerate().filter(|&(at, _)| game.is_shown(at));
        if now.colouring != Colouring::Done {
            let line = |(board, row): (usize, usize)| {
                Some(Line { board, row, tiles: (*game.boards()[board].clues().get(row)?).into() })
            };
            let board = if let Colouring::Board(board) = now.colouring { Some(board) } else { None };
            SeveralStage::Colouring { lines: now.lines(start).into_iter().filter_map(line).collect(), board }
        } else if let Some((board, row)) = shown.find_map(|(at, board)| Some((at, board.suspect_row()?))) {
            SeveralStage::Impossible { board, row, fixes: fixes(&game.boards()[board], !is_covered) }
        } else if game.is_over() {
            let (store, past) = (&self.parts.store, self.as_past(game, now.day));
            let counted = store.or_report(store.daily_wordle(&past.game, past.day));
            SeveralStage::Over {
                is_won: game.is_won(),
                is_counted: counted.is_some_and(|other| other.is_like(&past)),
            }
        } else if is_covered {
            SeveralStage::Covered
        } else {
            SeveralStage::Advised
        }
    }

    /// Sends an estimate at once, and then the search's advice.
    fn advise(&self, turn: u32, game: SeveralPosition) {
        let (search, updates) = (self.search.start(), self.updates.clone());
        std::thread::spawn(move || {
            updates.send(SeveralAdviceView::new(turn, &game, &estimate_several(&game)));
            if let Ok(advice) = search.solver(Effort::Standard).advise_several(&game) {
                updates.send(SeveralAdviceView::new(turn, &game, &advice));
            }
        });
    }
}
