//! The party, as the runner's mode. This file keeps the sound, the phones and the store in step with the
//! game. `requests.rs` has what each of the host's requests does, and `hosting.rs` opens and shuts the room.

mod hosting;
mod requests;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::{Consent, Host, LanguageInUse, Result, next_turn};
use hunch_messages::Message;
use hunch_quiz::Judge;
use hunch_quiz::game::party::{Chime, HostMove, Id, Party, PlayerMove, Record};
use hunch_quiz::game::{Cue, Dealt, Refusal};
use hunch_store::Document;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval};

use crate::play::clip_view::{ClipView, Showing};
use crate::play::party::chimes::clip_of;
use crate::play::party::guests::Guests;
use crate::play::party::music::Music;
use crate::play::party::orders::Order;
use crate::play::party::saved::SavedParty;
use crate::play::party::screen::{PartyScreen, TelevisionScreen};
use crate::play::runner::{Context, GameMode};
use crate::queries::SongStore;
use crate::room::link::Event;
use crate::supply::plan::GameChoice;

/// How often an open room looks whether its network is still there.
const ROOM_CHECK: Duration = Duration::from_secs(3);

pub enum Move {
    SetUp(GameChoice, Consent),
    Order(Order, Consent),
}

pub enum RoomEvent {
    FromPhone(Event),
    CheckIsDue,
}

#[derive(Clone)]
pub struct PartyParts {
    pub host: Arc<dyn Host>,
    pub language: LanguageInUse,
    /// See [`hunch_app_base::Environment::party_addresses`].
    pub fixed_addresses: Vec<Ipv4Addr>,
}

pub struct Session {
    parts: PartyParts,
    saved: Arc<Document<Option<SavedParty>>>,
    party: Party,
    guests: Guests,
    room_checks: Interval,
    /// The players of the last party on one device, who are put aside while guests play.
    own_names: Document<Vec<String>>,
    music: Option<Music>,
    /// The round's song has been dealt, and none of it has been heard.
    is_cued: bool,
    is_playing: bool,
    last_chime: Option<(Chime, u32, Duration)>,
    /// The host has paused the music of the answer that is up.
    is_silenced: bool,
    /// Since when the host has not been looking.
    unwatched_since: Option<Instant>,
    keeps_awake: bool,
    is_full_screen: bool,
}

impl Session {
    pub fn new(store: &SongStore, parts: PartyParts, saved: Arc<Document<Option<SavedParty>>>) -> Self {
        let kept = saved.get();
        let is_the_first = kept.is_none();
        let fresh = || (Record::default(), None, None);
        let (record, room, music) = kept.map_or_else(fresh, |kept| (kept.record, kept.room, kept.music));
        let mut room_checks = interval(ROOM_CHECK);
        room_checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut session = Self {
            parts,
            saved,
            party: Party::new(record),
            guests: room.map_or(Guests::NotInvited, Guests::Awaited),
            room_checks,
            own_names: Document::new(store, "party players"),
            music,
            is_cued: false,
            last_chime: None,
            is_playing: false,
            is_silenced: false,
            unwatched_since: Some(Instant::now()),
            keeps_awake: false,
            is_full_screen: false,
        };
        if is_the_first {
            session.seat_own_players();
        }
        session
    }

    /// Says whether the party has changed.
    fn handle_phone_event(&mut self, event: Event, context: &Context) -> bool {
        let Some(room) = self.guests.room_mut() else { return false };
        let before = (self.party.members().to_vec(), room.knocks(&self.party));
        let Some(sent) = room.handle_event(event, &mut self.party) else {
            return (self.party.members().to_vec(), room.knocks(&self.party)) != before;
        };
        let outcome = self.apply_player_move(sent.moment, sent.guest, sent.action, sent.made, context);
        if let (Some(room), Err(refusal)) = (self.guests.room_mut(), &outcome) {
            room.refuse(sent.link, refusal);
        }
        outcome.is_ok()
    }

    fn apply_player_move(
        &mut self,
        moment: u32,
        player: Id,
        action: PlayerMove,
        made: Instant,
        context: &Context,
    ) -> Result<(), Refusal> {
        if moment != self.party.moment() {
            return Err(Refusal::OutOfTurn);
        }
        self.party.set_longest_lag(self.guests.longest_lag());
        let question = self.party.question();
        let is_another_answer = |name: &str| context.jukebox.is_another_answer(question, name);
        let judge = Judge::new(context.parts.settings.look(|settings| settings.strict));
        let times = (made.duration_since(context.began), context.now());
        self.party.play(player, action, times, judge.among(&is_another_answer))
    }

    fn play_from_the_top(&mut self, context: &Context) {
        context.jukebox.apply_cue(Cue::Play(None));
        (self.is_cued, self.is_playing, self.is_silenced) = (false, true, false);
    }

    /// Starts and stops the song as the game has it, and plays any chime that is due.
    fn update_sound(&mut self, context: &Context) {
        let is_playing = self.party.plays_music() && context.is_watched() && !self.is_silenced;
        if is_playing && self.is_cued {
            self.play_from_the_top(context);
        } else if std::mem::replace(&mut self.is_playing, is_playing) != is_playing {
            context.jukebox.apply_cue(if is_playing { Cue::Resume } else { Cue::Pause });
        }
        if let Some(due) = self.party.chime(context.now()).filter(|&due| Some(due) != self.last_chime) {
            self.last_chime = Some(due);
            if let Some(clip) = clip_of(due.0).filter(|_| context.is_watched()) {
                context.jukebox.play_over(clip);
            }
        }
    }

    fn is_answer_up(&self) -> bool {
        self.party.revealed().is_some()
    }

    fn clip_view(&self, context: &Context) -> Option<ClipView> {
        context.jukebox.clip_view(match self.party.question() {
            Some(_) => Showing::Clues { seconds: None, cover: self.party.hints_at_cover() },
            None => self.is_answer_up().then_some(Showing::Answer)?,
        })
    }

    fn shop_link(&self, context: &Context) -> Option<(Message, String)> {
        context.jukebox.current().filter(|_| self.is_answer_up())?.shop_link()
    }
}

impl GameMode for Session {
    type Move = Move;
    type Screen = PartyScreen;
    type Event = RoomEvent;

    fn needs_song(&self) -> bool {
        self.party.needs_song()
    }

    fn songs_to_come(&self) -> u32 {
        self.party.songs_to_come()
    }

    fn has_choices(&self) -> bool {
        self.party.way().has_choices()
    }

    fn begin(&mut self, dealt: Dealt, context: &mut Context) {
        let questions = self.music.as_ref().map_or(&[][..], |music| &music.plan.rules.questions);
        self.party.begin(dealt, questions, context.now(), context.jukebox.rng());
        (self.is_cued, self.is_silenced) = (true, false);
    }

    fn play(&mut self, action: Move, context: &mut Context) -> Result<()> {
        match action {
            Move::SetUp(choice, consent) => self.set_up(&choice, consent, context),
            Move::Order(order, consent) => self.run_order(order, consent, context),
        }
    }

    fn hold(&mut self, context: &mut Context) {
        self.set_full_screen(false);
        // Between rounds there is nothing to hold.
        let _ = self.party.apply_host_move(HostMove::Hold, context.now());
    }

    fn set_silent(&mut self, is_silent: bool, _now: Duration) {
        self.party.set_silent(is_silent);
    }

    fn time_left(&self, now: Duration) -> Option<Duration> {
        self.party.time_left(now).into_iter().chain(self.party.time_to_next_chime(now)).min()
    }

    fn catch_up(&mut self, context: &mut Context) {
        let is_watched = context.is_watched();
        if is_watched && self.unwatched_since.is_some() {
            self.welcome_host_back(context);
        }
        self.unwatched_since = (!is_watched).then(|| self.unwatched_since.unwrap_or_else(Instant::now));
        self.party.catch_up(context.now());
        if self.party.needs_song()
            && context.jukebox.shortage().is_some_and(|shortage| shortage.is_played_out)
        {
            self.party.finish_without_songs(context.now());
        }
        // A count-in cannot be held, so the round that follows it is.
        if !is_watched {
            self.hold(context);
        }
        if self.party.is_in_lobby() {
            context.jukebox.unload();
        }
        self.update_sound(context);
        let is_playing = self.party.is_under_way() && !self.party.is_in_lobby();
        let keeps_awake = is_watched && (is_playing || self.guests.room().is_some());
        if std::mem::replace(&mut self.keeps_awake, keeps_awake) != keeps_awake {
            self.parts.host.keep_awake(keeps_awake);
        }
    }

    async fn next_event(&mut self) -> RoomEvent {
        let has_room = self.guests.room().is_some();
        tokio::select! {
            event = self.guests.next_event() => RoomEvent::FromPhone(event),
            _ = self.room_checks.tick(), if has_room => RoomEvent::CheckIsDue,
        }
    }

    fn handle_event(&mut self, event: RoomEvent, context: &mut Context) -> bool {
        match event {
            RoomEvent::FromPhone(event) => self.handle_phone_event(event, context),
            RoomEvent::CheckIsDue => self.check_room(),
        }
    }

    fn show_elsewhere(&mut self, context: &Context) {
        let Some(room) = self.guests.room() else { return };
        room.show(&self.party, || TelevisionScreen {
            party: self.party.view(context.now()),
            joining: room.invitation().joining.clone(),
            music: self.music.as_ref().map(|music| music.label.clone()),
            clip: self.clip_view(context),
        });
    }

    fn save(&mut self, context: &mut Context) {
        let (record, room) = (self.party.record(), self.guests.key());
        let label = self.music.as_ref().map(|music| &music.label);
        let is_on = room.is_some() || self.party.is_under_way();
        // Most of what happens changes nothing that is kept, and a long game takes a while to write out.
        let is_kept = |saved: &SavedParty| {
            (&saved.record, saved.room.as_ref(), saved.is_on) == (record, room, is_on)
                && saved.music.as_ref().map(|music| &music.label) == label
        };
        if !self.saved.look(|saved| saved.as_ref().is_some_and(is_kept)) {
            let latest =
                SavedParty { record: record.clone(), room: room.cloned(), music: self.music.clone(), is_on };
            self.saved.with(|saved| *saved = Some(latest));
        }
        if let Some(answer) = self.party.revealed() {
            context.jukebox.record(answer, context.parts.calendar.today(), false);
        }
    }

    fn screen(&self, context: &Context) -> PartyScreen {
        let room = self.guests.room();
        PartyScreen {
            turn: next_turn(),
            party: self.party.view(context.now()),
            has_phones: self.guests.key().is_some(),
            invitation: room.map(|room| room.invitation().clone()),
            knocks: room.map(|room| room.knocks(&self.party)).unwrap_or_default(),
            televisions: room.map(|room| room.televisions()).unwrap_or_default(),
            music: self.music.as_ref().map(|music| music.label.clone()),
            clip: self.clip_view(context),
            shop: self.shop_link(context).map(|(shop, _)| shop),
            shortage: context.jukebox.shortage().cloned(),
            keeps_awake: self.keeps_awake,
            is_full_screen: self.is_full_screen,
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.parts.host.keep_awake(false);
    }
}
