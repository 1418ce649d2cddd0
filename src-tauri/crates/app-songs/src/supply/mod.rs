//! The supply of songs for any game. `plan.rs` works out which game a choice asks for, and `selection.rs`
//! which songs it has. The dealer then keeps a few of those loaded, from the `providers/`.

mod attempt;
pub mod daily;
pub mod dealer;
pub mod decoys;
pub mod filter;
pub mod loader;
pub mod outages;
pub mod plan;
pub mod providers;
pub mod selection;

use std::collections::HashSet;
use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{Failure, Result};
use hunch_quiz::SongKey;
use hunch_quiz::game::Question;
use hunch_store::Document;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::library::packs::update_packs;
use crate::queries::{ListId, SongStore};
use crate::settings::{GameKind, SongSettings};
use crate::supply::daily::Daily;
use crate::supply::dealer::Dealer;
use crate::supply::filter::Filter;
use crate::supply::loader::Loader;
use crate::supply::plan::{GameChoice, Plan};
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::provider::Providers;
use crate::supply::selection::{Selected, Selection, select};

pub struct SupplyParts {
    pub store: SongStore,
    pub settings: Arc<Document<SongSettings>>,
    pub providers: Providers,
    pub servers: Arc<Servers>,
    pub daily: Arc<Daily>,
    pub calendar: Calendar,
}

pub struct Supply {
    parts: SupplyParts,
    rng: Mutex<StdRng>,
    /// The songs that searches have brought, and that no game has had yet.
    wanted_next: Mutex<Vec<SongKey>>,
    /// The lists that are known to be as this version of Hunch has them, each with the store's generation then.
    up_to_date: Mutex<HashSet<(ListId, u32)>>,
}

/// A game's songs, ready to be dealt. Making this changes no setting: [`Supply::take`] does.
pub struct Prepared {
    pub plan: Plan,
    dealer: Dealer,
    /// The searched songs that this game does not have, and which wait for one that does.
    wanted_later: Vec<SongKey>,
}

impl Supply {
    pub fn new(parts: SupplyParts, rng: StdRng) -> Self {
        Self { parts, rng: rng.into(), wanted_next: Mutex::default(), up_to_date: Mutex::default() }
    }

    /// For when the prepared game does start.
    pub fn take(
        &self,
        choice: &GameChoice,
        Prepared { plan, dealer, wanted_later }: Prepared,
    ) -> (Plan, Dealer) {
        self.remember_card(choice, &plan);
        *self.wanted_next.lock() = wanted_later;
        (plan, dealer)
    }

    /// Makes these the songs of a party that starts later, if `is_allowed` agrees once they prove playable.
    pub fn choose_for_party(&self, choice: &GameChoice, is_allowed: Result<()>) -> Result<()> {
        let Prepared { plan, .. } = self.prepare_for_party(choice)?;
        is_allowed.map(|()| self.remember_card(choice, &plan))
    }

    /// The songs and the questions for a party.
    pub fn deal_for_party(&self, choice: &GameChoice) -> Result<(Dealer, Vec<Question>)> {
        let (plan, dealer) = self.take(choice, self.prepare_for_party(choice)?);
        Ok((dealer, plan.rules.questions))
    }

    /// The host may have chosen another game on the Songs screen since the party began.
    fn prepare_for_party(&self, choice: &GameChoice) -> Result<Prepared> {
        let mut settings = self.parts.settings.get();
        settings.mode = GameKind::Party;
        self.prepare(choice, settings)
    }

    pub fn prepare(&self, choice: &GameChoice, settings: SongSettings) -> Result<Prepared> {
        let (store, day) = (&self.parts.store, self.parts.calendar.today());
        let mut plan = Plan::new(store, choice, settings, day)?;
        let mut wanted_later = self.wanted_next.lock().clone();
        let mut first = wanted_later.clone();
        let is_daily = plan.selection == Selection::Daily(day);
        if is_daily {
            if self.parts.daily.todays_result().is_some() {
                return Err(Failure::unavailable(
                    "you have played today's song. There is a new one tomorrow",
                ));
            }
            let begun = self.parts.daily.todays_round();
            first = begun.iter().filter_map(|round| self.parts.daily.song_of(round)).collect();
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
        let (mut up_to_date, generation) = (self.up_to_date.lock(), self.parts.store.generation());
        let unchecked: Vec<ListId> =
            plan.lists.iter().copied().filter(|&list| !up_to_date.contains(&(list, generation))).collect();
        update_packs(&self.parts.store, &unchecked)?;
        up_to_date.extend(unchecked.into_iter().map(|list| (list, generation)));
        select(&self.parts.store, &plan.lists, &plan.selection)
    }

    /// The Songs screen goes on showing the card that was played, so that Play gives the same again.
    fn remember_card(&self, choice: &GameChoice, plan: &Plan) {
        let (GameChoice::Pack(_) | GameChoice::List(_), &[list]) = (choice, &plan.lists[..]) else { return };
        self.parts.store.or_report(self.parts.store.choose_only(list));
        if let Selection::Narrowed(filter, questions) = plan.selection.clone() {
            self.parts.settings.with(|settings| (settings.filter, settings.questions) = (filter, questions));
        }
    }

    /// Makes the next game begin with these songs. No option may keep them out of it.
    pub fn play_next(&self, songs: Vec<SongKey>) {
        self.wanted_next.lock().extend(songs);
        self.parts.settings.with(|settings| {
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
        let plan =
            Plan::new(store, &GameChoice::Chosen, self.parts.settings.get(), self.parts.calendar.today())?;
        let selected = self.select(&plan)?;
        Ok((selected.count(), selected.lack()))
    }
}
