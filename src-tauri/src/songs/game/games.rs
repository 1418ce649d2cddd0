//! Starts games, and passes requests to the one that is on.

use std::collections::HashSet;
use std::sync::Arc;

use hunch_quiz::fold;
use hunch_quiz::game::{Game, Intent, Mode, Options, Question, Stage};
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::super::filter::Filter;
use super::super::library::{searchable, update_packs};
use super::super::settings::SongSettings;
use super::daily::{self, DailyResult, DailyRound};
use super::dealer::Dealer;
use super::loader::Loader;
use super::mailbox::Mailbox;
use super::plan::{GameChoice, Plan};
use super::screen::GameScreen;
use super::selection::{Selected, Selection, select};
use super::session::{Absence, GameParts, Request, Session, Setup, refused};
use crate::calendar::Calendar;
use crate::failure::{Consent, Failure, Result};
use crate::store::{Document, Identity, ListId};

const SUGGESTIONS: usize = 5;
/// More songs are read than are suggested, since many may share a title.
const SONGS_READ: u32 = 100;
/// One letter would match too much to help.
const SHORTEST_TO_SUGGEST: usize = 2;

/// Dropping this ends the game.
struct Handle {
    mailbox: Mailbox<Request, GameScreen>,
    choice: GameChoice,
    lists: Vec<ListId>,
    is_strict: bool,
}

/// A game's songs, ready to be dealt. Making this changes no setting.
struct Prepared {
    plan: Plan,
    dealer: Dealer,
    /// The searched songs that this game does not have, and which wait for one that does.
    wanted_later: Vec<Identity>,
}

pub struct Games {
    parts: GameParts,
    settings: Arc<Document<SongSettings>>,
    calendar: Calendar,
    rng: Mutex<StdRng>,
    current: Mutex<Option<Handle>>,
    /// The songs that searches have brought, and that no game has had yet.
    wanted_next: Mutex<Vec<Identity>>,
    /// The lists that are known to be as this version of Hunch has them, if they are packs.
    up_to_date: Mutex<HashSet<ListId>>,
}

impl Games {
    pub fn new(
        parts: GameParts,
        settings: Arc<Document<SongSettings>>,
        calendar: Calendar,
        rng: StdRng,
    ) -> Self {
        Self {
            parts,
            settings,
            calendar,
            rng: rng.into(),
            current: Mutex::default(),
            wanted_next: Mutex::default(),
            up_to_date: Mutex::default(),
        }
    }

    /// Starts a game in place of any other. It waits, silent, until it is opened.
    pub async fn start(&self, choice: GameChoice, consent: Consent) -> Result<()> {
        let unfinished = self.unfinished_round().await;
        let last = || self.current.lock().as_ref().map_or(GameChoice::Chosen, |last| last.choice.clone());
        let choice = if choice == GameChoice::Again { last() } else { choice };
        let Prepared { plan, dealer, wanted_later } = self.prepare(&choice, self.settings.get())?;
        let game = Game::new(plan.rules.clone()).map_err(refused)?.with_options(plan.options.clone());
        if let Some(round) = unfinished {
            consent.require(
                format!("Start a new game? The one that is in round {round} will end."),
                "New game",
                "Keep it",
            )?;
        }
        self.remember_card(&choice, &plan);
        *self.wanted_next.lock() = wanted_later;

        let (mailbox, inbox) = Mailbox::new();
        let setup = Setup { lists: plan.lists.clone(), day: self.calendar.today() };
        *self.current.lock() =
            Some(Handle { mailbox, choice, lists: plan.lists, is_strict: plan.rules.strict });
        tokio::spawn(
            Session::new(self.parts.clone(), setup, game, dealer, self.settings.get().volume).run(inbox),
        );
        Ok(())
    }

    /// Makes these the songs of a party that starts later, if `is_allowed` agrees once they prove playable.
    pub fn choose(&self, choice: &GameChoice, is_allowed: Result<()>) -> Result<()> {
        let Prepared { plan, .. } = self.prepare_for_party(choice)?;
        is_allowed.map(|()| self.remember_card(choice, &plan))
    }

    /// The songs and the questions for a party.
    pub fn deal(&self, choice: &GameChoice) -> Result<(Dealer, Options)> {
        let Prepared { plan, dealer, wanted_later } = self.prepare_for_party(choice)?;
        *self.wanted_next.lock() = wanted_later;
        Ok((dealer, plan.options))
    }

    /// The host may have chosen another game on the Songs screen since the party began.
    fn prepare_for_party(&self, choice: &GameChoice) -> Result<Prepared> {
        let mut settings = self.settings.get();
        settings.rules.mode = Mode::Party;
        self.prepare(choice, settings)
    }

    fn prepare(&self, choice: &GameChoice, settings: SongSettings) -> Result<Prepared> {
        let (store, day) = (&self.parts.store, self.calendar.today());
        let mut plan = Plan::new(store, choice, settings, day)?;
        let mut wanted_later = self.wanted_next.lock().clone();
        let mut first = wanted_later.clone();
        let is_daily = plan.selection == Selection::Daily(day);
        if is_daily {
            if self.todays_result().is_some() {
                return Err(Failure::unavailable(
                    "you have played today's song. There is a new one tomorrow",
                ));
            }
            let begun = self.begun_daily();
            first = begun.iter().map(|round| round.song).collect();
            plan.lists = begun.map_or(plan.lists, |round| round.lists);
        }

        // A round has no way to ask for a password, so any that is missing is asked for before the game.
        for &list in &plan.lists {
            self.parts.servers.check_passwords(&store.feeds(list)?)?;
        }
        let selected = self.select(&plan)?;
        wanted_later.retain(|&song| is_daily || !selected.has(song));
        if plan.selection == Selection::MissedMost {
            plan.rules.rounds = Some(selected.count() as u32);
        }
        let mut rng = StdRng::from_rng(&mut *self.rng.lock());
        let deck = selected.into_deck(store, &first, &mut rng)?;
        let loader = Loader::new(store.clone(), plan.lists.clone(), &self.parts.providers);
        let dealer = Dealer::new(store.clone(), loader, deck, rng).keeping_order(is_daily);
        Ok(Prepared { plan, dealer, wanted_later })
    }

    fn select(&self, plan: &Plan) -> Result<Selected> {
        let mut up_to_date = self.up_to_date.lock();
        let unchecked: Vec<ListId> =
            plan.lists.iter().copied().filter(|list| !up_to_date.contains(list)).collect();
        update_packs(&self.parts.store, &unchecked)?;
        up_to_date.extend(unchecked);
        select(&self.parts.store, &plan.lists, &plan.selection)
    }

    /// The Songs screen goes on showing the card that was played, so that Play gives the same again.
    fn remember_card(&self, choice: &GameChoice, plan: &Plan) {
        let (GameChoice::Pack(_) | GameChoice::List(_), &[list]) = (choice, &plan.lists[..]) else { return };
        self.parts.store.or_report(self.parts.store.choose_only(list));
        if let Selection::Narrowed(filter, questions) = plan.selection.clone() {
            self.settings.with(|settings| (settings.filter, settings.questions) = (filter, questions));
        }
    }

    /// Makes the next game begin with these songs. No option may keep them out of it.
    pub fn play_next(&self, songs: Vec<Identity>) {
        self.wanted_next.lock().extend(songs);
        self.settings.with(|settings| {
            settings.filter = Filter::default();
            // A shop's song has no year and no film to ask for.
            if !settings
                .questions
                .iter()
                .any(|question| matches!(question, Question::Title | Question::Artist))
            {
                settings.questions.push(Question::Title);
            }
        });
    }

    /// How many songs Play would play, or why there are none.
    pub fn count(&self) -> Result<(usize, Option<&'static str>)> {
        let store = &self.parts.store;
        let plan = Plan::new(store, &GameChoice::Chosen, self.settings.get(), self.calendar.today())?;
        let selected = self.select(&plan)?;
        Ok((selected.count(), selected.lack()))
    }

    /// Today's song, if it has been heard and is not finished.
    pub fn begun_daily(&self) -> Option<DailyRound> {
        self.parts.daily_round.get().filter(|round| round.day == self.calendar.today())
    }

    pub async fn open(&self) -> Result<GameScreen> {
        self.ask(Request::Return(Absence::OtherScreen)).await
    }

    /// Holds the game while its screen is out of sight.
    pub fn leave(&self) {
        self.tell(Request::Leave(Absence::OtherScreen));
    }

    #[cfg(any(mobile, test))]
    pub fn set_suspended(&self, is_suspended: bool) {
        self.tell(if is_suspended { Request::Leave } else { Request::Return }(Absence::AppSuspended));
    }

    pub async fn act(&self, round: u32, intent: Intent) -> Result<GameScreen> {
        self.ask(Request::Act(round, intent)).await
    }

    pub async fn keep_answer_up(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::KeepAnswerUp(round)).await
    }

    pub async fn ban(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::Ban(round)).await
    }

    pub async fn open_link(&self, round: u32) -> Result<GameScreen> {
        self.ask(Request::OpenLink(round)).await
    }

    /// Titles of the game's lists that begin with `text`, then that hold it.
    /// They are the same whichever song is playing.
    pub async fn suggest(&self, text: &str) -> Result<Vec<String>> {
        let text = searchable(text)?;
        let game = self.ask(Request::Look).await?.game;
        let is_due = game.mode.has_snippets()
            && matches!(game.stage, Stage::Guessing { question: Question::Title, .. });
        let current = self.current.lock().as_ref().map(|game| (game.lists.clone(), game.is_strict));
        let (lists, is_strict) = current.filter(|_| is_due).ok_or(Failure::OutOfTurn)?;
        if fold(text).len() < SHORTEST_TO_SUGGEST {
            return Ok(Vec::new());
        }
        let store = &self.parts.store;
        let songs =
            [store.songs_from(&lists, text, SONGS_READ)?, store.songs_holding(&lists, text, SONGS_READ)?]
                .concat();
        let mut seen = HashSet::new();
        let songs =
            songs.into_iter().map(|(_, listed)| listed.song).filter(|song| seen.insert(song.name_key()));
        let titles = songs.map(|song| if is_strict { song.title.as_str().into() } else { song.title.name() });
        Ok(titles.take(SUGGESTIONS).collect())
    }

    pub async fn unfinished_round(&self) -> Option<u32> {
        let game = self.ask(Request::Look).await.ok()?.game;
        let is_finished = matches!(game.stage, Stage::Over { .. } | Stage::Reveal { is_last: true, .. });
        (!is_finished).then_some(game.round)
    }

    pub fn todays_result(&self) -> Option<DailyResult> {
        daily::result(&self.parts.store, self.calendar.today())
    }

    pub fn set_volume(&self, volume: u8) {
        self.tell(Request::Volume(volume));
    }

    /// Ends the game, and forgets what it knew of a store that has been replaced.
    pub fn start_over(&self) {
        self.up_to_date.lock().clear();
        *self.current.lock() = None;
    }

    async fn ask(&self, request: Request) -> Result<GameScreen> {
        let answer = self.current.lock().as_ref().map(|game| game.mailbox.ask(request));
        answer.ok_or(Failure::OutOfTurn)?.await
    }

    fn tell(&self, request: Request) {
        if let Some(game) = &*self.current.lock() {
            game.mailbox.tell(request);
        }
    }
}
