//! The party, as a task that owns it. This file has its loop, which keeps the sound, the phones and the
//! store in step with the game. `requests.rs` has what each request does, and `hosting.rs` opens and shuts the room.

mod hosting;
mod requests;

use std::collections::HashSet;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::calendar::Calendar;
use hunch_app_base::{Consent, Dialogs, Host, Result, Updates, next_turn};
use hunch_audio::player::Sound;
use hunch_quiz::Judge;
use hunch_quiz::game::party::{AnswerMode, Id, Party, PlayerMove, Record};
use hunch_quiz::game::{Cue, Question, Refusal};
use hunch_store::Document;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, MissedTickBehavior, interval};

use crate::deadline::reached;
use crate::play::Absence;
use crate::play::clip_view::Showing;
use crate::play::jukebox::Jukebox;
use crate::play::mailbox::Inbox;
use crate::play::party::guests::Guests;
use crate::play::party::orders::Order;
use crate::play::party::saved::SavedParty;
use crate::play::party::screen::PartyScreen;
use crate::queries::SongStore;
use crate::room::link::Event;
use crate::settings::SongSettings;
use crate::supply::Supply;
use crate::supply::dealer::{Deal, Shortage};
use crate::supply::plan::GameChoice;

/// How often an open room looks whether its network is still there.
const ROOM_CHECK: Duration = Duration::from_secs(3);

pub enum Request {
    SetUp(GameChoice, Consent),
    Order(Order, Consent),
    Volume(u8),
    Leave(Absence),
    Return(Absence),
}

#[derive(Clone)]
pub struct PartyParts {
    pub store: SongStore,
    pub settings: Arc<Document<SongSettings>>,
    pub supply: Arc<Supply>,
    pub calendar: Calendar,
    pub dialogs: Dialogs,
    pub host: Arc<dyn Host>,
    /// See [`hunch_app_base::Environment::party_addresses`].
    pub fixed_addresses: Vec<Ipv4Addr>,
    pub screens: Updates<PartyScreen>,
    pub sounds: Updates<Sound>,
}

pub struct Session {
    parts: PartyParts,
    saved: Arc<Document<Option<SavedParty>>>,
    party: Party,
    guests: Guests,
    /// The players of the last party on one device, who are put aside while guests play.
    own_names: Document<Vec<String>>,
    /// `None` in the lobby and on the podium.
    music: Option<Music>,
    /// The party's time counts from here.
    began: Instant,
    absences: HashSet<Absence>,
    /// When the host was last looking.
    watched: Instant,
    lacks_device: watch::Sender<bool>,
    keeps_awake: bool,
    is_full_screen: bool,
}

struct Music {
    jukebox: Jukebox,
    questions: Vec<Question>,
    is_playing: bool,
    /// The host has paused the music of the answer that is up.
    is_silenced: bool,
    /// Whether the store knows that the current song has been heard.
    is_recorded: bool,
    shortage: Option<Shortage>,
}

impl Session {
    pub fn new(parts: PartyParts, saved: Arc<Document<Option<SavedParty>>>) -> Self {
        let kept = saved.get();
        let is_the_first = kept.is_none();
        let (record, room) =
            kept.map_or_else(|| (Record::new(AnswerMode::BuzzAndSay), None), |kept| (kept.record, kept.room));
        let own_names = Document::new(&parts.store, "party players");
        let mut session = Self {
            parts,
            saved,
            party: Party::new(record),
            guests: room.map_or(Guests::NotInvited, Guests::Awaited),
            own_names,
            music: None,
            began: Instant::now(),
            absences: [Absence::OtherScreen].into(),
            watched: Instant::now(),
            lacks_device: watch::Sender::new(false),
            keeps_awake: false,
            is_full_screen: false,
        };
        if is_the_first {
            session.seat_own_players();
        }
        session
    }

    /// Runs until nothing can send it requests any more.
    pub async fn run(mut self, mut inbox: Inbox<Request, PartyScreen>) {
        let mut room_checks = interval(ROOM_CHECK);
        room_checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silence = self.lacks_device.subscribe();
        loop {
            let deadline = self.party.time_left(self.now()).map(|left| Instant::now() + left);
            let jukebox = self.music.as_mut().map(|music| &mut music.jukebox);
            let has_room = matches!(self.guests, Guests::Invited(_));
            let mut answer = None;
            let has_news = tokio::select! {
                envelope = inbox.recv() => {
                    let Some((request, reply)) = envelope else { return self.parts.host.keep_awake(false) };
                    answer = Some((reply, self.handle_request(request)));
                    true
                }
                event = self.guests.next_event() => self.handle_event(event),
                _ = room_checks.tick(), if has_room => self.check_room(),
                _ = silence.changed() => {
                    self.party.set_silent(*silence.borrow());
                    true
                }
                () = Jukebox::prepare_a_song(jukebox, self.party.songs_to_come()) => true,
                () = reached(deadline) => true,
            };
            if has_news {
                self.advance();
            }
            if let Guests::Invited(room) = &mut self.guests {
                room.show(&self.party);
            }
            // A phone that sends nonsense gets its receipt, and costs the host's screen nothing.
            if has_news {
                self.report(answer);
            }
        }
    }

    /// This comes after the phones have been answered, since writing to the store can take a while.
    fn report(&mut self, answer: Option<(oneshot::Sender<Result<PartyScreen>>, Result<()>)>) {
        tokio::task::block_in_place(|| self.save());
        let screen = self.screen();
        match answer {
            Some((reply, Ok(()))) if !reply.is_closed() => drop(reply.send(Ok(screen))),
            Some((reply, Err(failure))) => {
                self.parts.screens.send(screen);
                let _ = reply.send(Err(failure));
            }
            _ => self.parts.screens.send(screen),
        }
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Says whether the party has changed.
    fn handle_event(&mut self, event: Event) -> bool {
        let Guests::Invited(room) = &mut self.guests else { return false };
        let before = self.party.record().clone();
        let Some(sent) = room.handle_event(event, &mut self.party) else {
            return *self.party.record() != before;
        };
        let outcome = self.play(sent.moment, sent.guest, sent.action, sent.made);
        if let (Guests::Invited(room), Err(refusal)) = (&mut self.guests, &outcome) {
            room.refuse(sent.link, refusal);
        }
        outcome.is_ok()
    }

    fn play(&mut self, moment: u32, player: Id, action: PlayerMove, made: Instant) -> Result<(), Refusal> {
        let music =
            self.music.as_ref().filter(|_| moment == self.party.moment()).ok_or(Refusal::OutOfTurn)?;
        self.party.set_longest_lag(self.guests.longest_lag());
        let question = self.party.question();
        let is_another_answer = |name: &str| music.jukebox.dealer.is_another_answer(question, name);
        let judge = Judge::new(self.parts.settings.look(|settings| settings.strict));
        let times = (made.duration_since(self.began), self.now());
        self.party.play(player, action, times, judge.among(&is_another_answer))
    }

    /// Does whatever is due: a round's end or beginning, and the sound that goes with it.
    fn advance(&mut self) {
        let (now, is_watched) = (self.now(), self.absences.is_empty());
        self.party.catch_up(now);
        if self.party.is_in_lobby() || self.party.is_at_podium() {
            self.music = None;
        }
        if let Some(music) = &mut self.music {
            if self.party.needs_song() && is_watched {
                music.begin_round(&mut self.party, now);
            }
            music.set_playing(self.party.plays_music() && is_watched && !music.is_silenced);
        }
        let keeps_awake = is_watched && (self.music.is_some() || matches!(self.guests, Guests::Invited(_)));
        if keeps_awake != self.keeps_awake {
            self.keeps_awake = keeps_awake;
            self.parts.host.keep_awake(keeps_awake);
        }
    }

    fn save(&mut self) {
        let store = &self.parts.store;
        if let Some((music, played)) = self.music.as_mut().zip(self.party.revealed(self.began.elapsed()))
            && let Some(loaded) = music.jukebox.current.as_ref().filter(|_| !music.is_recorded)
        {
            // It is not the host's own round, so it stays out of the stats. It only comes last next time.
            store.or_report(store.record_round(self.parts.calendar.today(), &loaded.entry, &played, false));
            music.is_recorded = true;
        }
        let room = self.guests.key().cloned();
        let latest = SavedParty {
            record: self.party.record().clone(),
            is_on: room.is_some() || self.party.is_under_way(),
            room,
        };
        self.saved.with(|saved| *saved = Some(latest));
    }

    fn screen(&self) -> PartyScreen {
        let jukebox = self.music.as_ref().map(|music| &music.jukebox);
        let showing = match self.party.question() {
            Some(_) => Some(Showing::Clues { seconds: None, cover: self.party.hints_at_cover() }),
            None => self.is_answer_up().then_some(Showing::Answer),
        };
        PartyScreen {
            turn: next_turn(),
            party: self.party.view(self.now()),
            has_phones: self.guests.key().is_some(),
            invitation: if let Guests::Invited(room) = &self.guests {
                Some(room.invitation().clone())
            } else {
                None
            },
            clip: jukebox.zip(showing).and_then(|(jukebox, showing)| jukebox.clip_view(showing)),
            shop: self.shop_link().map(|(shop, _)| shop),
            shortage: self.music.as_ref().and_then(|music| music.shortage.clone()),
            keeps_awake: self.keeps_awake,
            is_full_screen: self.is_full_screen,
        }
    }

    fn is_answer_up(&self) -> bool {
        self.party.revealed(self.now()).is_some()
    }

    fn shop_link(&self) -> Option<(&'static str, String)> {
        self.music.as_ref().filter(|_| self.is_answer_up())?.jukebox.current.as_ref()?.shop_link()
    }
}

impl Music {
    fn begin_round(&mut self, party: &mut Party, now: Duration) {
        let jukebox = &mut self.jukebox;
        match jukebox.dealer.deal() {
            Deal::NotYet => {}
            Deal::NoneLeft(shortage) => self.shortage = Some(shortage),
            Deal::Song(loaded) => {
                let has_choices = party.way().has_choices();
                let others =
                    if has_choices { jukebox.decoys_for(&loaded, &self.questions) } else { Vec::new() };
                let (song, has_cover) = (loaded.song.clone(), loaded.cover.is_some());
                party.begin(song, has_cover, &others, &self.questions, now, jukebox.dealer.rng());
                jukebox.current = Some(loaded);
                jukebox.apply_cue(Cue::Play(None));
                jukebox.dealer.try_again();
                (self.is_playing, self.is_silenced, self.is_recorded) = (true, false, false);
            }
        }
    }

    fn set_playing(&mut self, is_playing: bool) {
        if is_playing != self.is_playing {
            self.is_playing = is_playing;
            self.jukebox.apply_cue(if is_playing { Cue::Resume } else { Cue::Pause });
        }
    }
}
