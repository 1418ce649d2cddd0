//! The supply of songs for any game. `plan.rs` works out which game a choice asks for, and `selection.rs`
//! which songs it has. The dealer then keeps a few of those loaded, from the `providers/`.

mod attempt;
pub mod dealer;
pub mod decoys;
pub mod filter;
pub mod loader;
pub mod outages;
pub mod plan;
pub mod providers;
pub mod selection;

use std::collections::HashMap;
use std::sync::Arc;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{LanguageInUse, Result};
use hunch_messages::{InterfaceLanguage, Message};
use hunch_quiz::SongKey;
use hunch_sources::packs;
use hunch_store::Document;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::library::packs::update_packs;
use crate::queries::lists::list_rows::STARTER;
use crate::queries::{ListId, SongStore};
use crate::settings::SongSettings;
use crate::supply::dealer::Dealer;
use crate::supply::loader::Loader;
use crate::supply::plan::{GameChoice, Plan};
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::provider::Providers;
use crate::supply::selection::{Selected, Selection, count_all, select};

pub struct SupplyParts {
    pub store: SongStore,
    pub settings: Arc<Document<SongSettings>>,
    pub providers: Providers,
    pub servers: Arc<Servers>,
    pub calendar: Calendar,
    pub language: LanguageInUse,
}

pub struct Supply {
    parts: SupplyParts,
    rng: Mutex<StdRng>,
    /// The songs that searches have brought, and that no game has had yet.
    wanted_next: Mutex<Vec<SongKey>>,
    /// The lists that are known to be as this version of Hunch has them, each with the store's generation and
    /// the interface's language then.
    up_to_date: Mutex<HashMap<ListId, (u32, InterfaceLanguage)>>,
}

/// A game's songs, ready to be dealt.
pub struct GameSongs {
    pub dealer: Dealer,
    /// The tunes, which stand in for the default music when there is no connection.
    pub stand_in: Option<Dealer>,
    pub plan: Plan,
}

/// How many songs the chosen music has, how many of them the options leave, and why if those make no game.
pub struct Count {
    pub all: usize,
    pub left: usize,
    pub lack: Option<Message>,
}

impl Supply {
    pub fn new(parts: SupplyParts, rng: StdRng) -> Self {
        Self { parts, rng: rng.into(), wanted_next: Mutex::default(), up_to_date: Mutex::default() }
    }

    pub fn new_rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.rng.lock())
    }

    pub fn plan(&self, choice: &GameChoice) -> Result<Plan> {
        let SupplyParts { store, settings, calendar, language, .. } = &self.parts;
        Plan::new(store, choice, settings.get(), calendar.today(), language.get())
    }

    /// The songs in `first` are dealt first, and a song that was `begun` before those. This changes no
    /// setting, so the game can still be called off.
    pub fn songs(&self, mut plan: Plan, first: &[SongKey], begun: Option<SongKey>) -> Result<GameSongs> {
        let store = &self.parts.store;
        // A round has no way to ask for a password, so any that is missing is asked for before the game.
        for &list in &plan.lists {
            self.parts.servers.check_passwords(&store.feeds(list)?)?;
        }
        let is_daily = matches!(plan.selection, Selection::Daily(_));
        let selected = self.select(&plan.lists, &plan.selection, begun.filter(|_| is_daily))?;
        if plan.selection == Selection::MissedMost && begun.is_none() {
            plan.rules.rounds = Some(selected.count() as u32);
        }
        let first = match begun {
            Some(song) => vec![song],
            None if is_daily => Vec::new(),
            None => [first, &self.wanted_next.lock()].concat(),
        };
        let dealer = self.dealer(&plan.lists, selected, &first)?.keeping_order(is_daily);
        let tunes = || self.dealer(&[STARTER], self.select(&[STARTER], &Selection::all(), None)?, &[]);
        // If every tune is banned, none stands in.
        let stand_in = if self.has_stand_in(&plan)? { tunes().ok() } else { None };
        Ok(GameSongs { dealer, stand_in, plan })
    }

    /// Whether the tunes are played instead when there is no connection. They stand in only for the default music.
    pub fn has_stand_in(&self, plan: &Plan) -> Result<bool> {
        let [only] = plan.lists[..] else { return Ok(false) };
        let is_default = self.parts.store.list(only)?.pack.as_deref() == Some(packs::HITS);
        Ok(is_default && matches!(plan.selection, Selection::Narrowed(..)))
    }

    fn dealer(&self, lists: &[ListId], mut selected: Selected, first: &[SongKey]) -> Result<Dealer> {
        let store = &self.parts.store;
        let mut rng = self.new_rng();
        let banned = std::mem::take(&mut selected.banned);
        let years = selected.years.clone();
        let deck = selected.into_deck(store, first, &mut rng)?;
        let loader = Loader::new(store.clone(), lists.into(), &self.parts.providers);
        Ok(Dealer::new(store.clone(), loader, deck, banned, rng).with_years(years))
    }

    fn select(&self, lists: &[ListId], selection: &Selection, begun: Option<SongKey>) -> Result<Selected> {
        self.update_packs_among(lists)?;
        select(&self.parts.store, lists, selection, begun)
    }

    fn update_packs_among(&self, lists: &[ListId]) -> Result<()> {
        let (mut up_to_date, generation) = (self.up_to_date.lock(), self.parts.store.generation());
        let language = self.parts.language.get();
        let unchecked: Vec<ListId> = lists
            .iter()
            .copied()
            .filter(|&list| up_to_date.get(&list) != Some(&(generation, language)))
            .collect();
        update_packs(&self.parts.store, &unchecked, language)?;
        up_to_date.extend(unchecked.into_iter().map(|list| (list, (generation, language))));
        Ok(())
    }

    /// The Songs screen goes on showing the cover that was played, so that Play gives the same again.
    pub fn remember(&self, choice: &GameChoice, plan: &Plan) {
        if let (GameChoice::Pack(_) | GameChoice::List(_), &[list]) = (choice, &plan.lists[..]) {
            self.parts.store.or_report(self.parts.store.choose_only(list));
        }
    }

    /// Makes the next game that has these songs begin with them.
    pub fn play_next(&self, songs: Vec<SongKey>) {
        self.wanted_next.lock().extend(songs);
    }

    /// For when a game does start. The searched songs that it has are wanted no more.
    pub fn note_started(&self, GameSongs { dealer, plan, .. }: &GameSongs) {
        if !matches!(plan.selection, Selection::Daily(_)) {
            self.wanted_next.lock().retain(|&song| !dealer.has(song));
        }
    }

    /// Whether the options leave out every song of the music that was tapped, or one that was just searched for.
    pub fn options_rule_out(&self, choice: &GameChoice) -> Result<bool> {
        let Plan { lists, selection, .. } = self.plan(choice)?;
        if selection == Selection::all() || matches!(selection, Selection::Timeline(_)) {
            return Ok(false);
        }
        let (left, all) =
            (self.select(&lists, &selection, None)?, self.select(&lists, &Selection::all(), None)?);
        let leaves_none = *choice != GameChoice::Chosen && left.count() == 0 && all.count() > 0;
        Ok(leaves_none || self.wanted_next.lock().iter().any(|&song| all.has(song) && !left.has(song)))
    }

    pub fn count(&self, Plan { lists, selection, .. }: &Plan) -> Result<Count> {
        self.update_packs_among(lists)?;
        let all = count_all(&self.parts.store, lists)?;
        if all > 0 && *selection == Selection::all() {
            return Ok(Count { all, left: all, lack: None });
        }
        let left = self.select(lists, selection, None)?;
        Ok(Count { all, left: left.count(), lack: left.lack() })
    }
}
