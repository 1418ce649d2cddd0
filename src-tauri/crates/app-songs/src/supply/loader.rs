//! Turns a song of a list into sound, from the first provider that has it.

use std::collections::HashSet;
use std::sync::Arc;

use hunch_audio::Clip;
use hunch_messages::Message;
use hunch_quiz::{Song, SongKey};
use hunch_sources::{Cover, packs};

use crate::queries::songs::readiness::Readiness;
use crate::queries::songs::song_rows::StoredSong;
use crate::queries::{ListId, SongId, SongStore};
use crate::supply::attempt::{Attempt, Playable};
use crate::supply::outages::Outages;
use crate::supply::providers::SHOPS;
use crate::supply::providers::provider::{
    Audio, Provider, ProviderName, Providers, Service, Trouble, Unplayable,
};

pub struct Loaded {
    /// The entry that was dealt.
    pub id: SongId,
    /// The copy that plays. A ban, a correction and the round's result go to this.
    pub entry: StoredSong,
    pub song: Song,
    pub clip: Arc<Clip>,
    pub cover: Option<Cover>,
    /// Its file's name, if it is one of the starter tunes.
    pub tune: Option<String>,
    /// Where it is streamed from, if it is.
    pub service: Option<Service>,
    pub link: Option<String>,
    pub can_correct: bool,
}

impl Loaded {
    /// Its shop's name, and the song's page there.
    pub fn shop_link(&self) -> Option<(Message, String)> {
        self.service.as_ref()?.shop.clone().zip(self.link.clone())
    }
}

pub enum NotLoaded {
    /// No provider has it in a form that plays. If one has it at all, this says what is wrong.
    Missing(Box<StoredSong>, Option<Message>),
    /// A service that may have it cannot be asked just now.
    Postponed,
    /// It is explicit, and the player has not allowed that.
    Explicit,
    /// Its file is on a drive that is not plugged in.
    Unplugged,
    /// It has left its list since the game began.
    Removed,
}

/// One game's loader.
pub struct Loader {
    store: SongStore,
    pub lists: Vec<ListId>,
    /// Those that the player has not turned off.
    providers: Vec<Arc<dyn Provider>>,
    pub outages: Outages,
}

impl Loader {
    pub fn new(store: SongStore, lists: Vec<ListId>, providers: &Providers) -> Self {
        let providers = providers.iter().filter(|provider| provider.is_on()).cloned().collect();
        Self { store, lists, providers, outages: Outages::default() }
    }

    pub async fn load(&self, id: SongId) -> Result<Loaded, NotLoaded> {
        let dealt = self.store.song(id).map_err(|_| NotLoaded::Removed)?;
        let copies = self.copies_of(&dealt).map_err(|_| NotLoaded::Removed)?;
        let mut attempts: Vec<_> = self
            .providers
            .iter()
            .filter_map(|provider| Attempt::new(&**provider, &dealt, &copies, &self.outages))
            .map(|attempt| (attempt, false))
            .collect();
        // A search by name costs a call, so what is known of the song is tried first.
        attempts.sort_by_key(|(attempt, _)| attempt.is_only_by_name());
        attempts.reverse();
        let mut fault = NotLoaded::Missing(Box::new(dealt.clone()), None);
        // A service that is rate-limited is moved behind the other providers, and waited for only if they all fail.
        while let Some((attempt, is_waited_for)) = attempts.pop() {
            let outcome = tokio::select! {
                biased;
                outcome = attempt.run() => Some(outcome),
                () = attempt.provider.held_back(), if !is_waited_for && !attempts.is_empty() => None,
            };
            let Some(outcome) = outcome else {
                attempts.insert(0, (attempt, true));
                continue;
            };
            fault = match (outcome, fault) {
                (Ok(playable), _) => return Ok(self.loaded(&dealt, attempt.provider, playable)),
                (Err(Unplayable::Unreachable(_)), _) | (_, NotLoaded::Postponed) => NotLoaded::Postponed,
                (Err(Unplayable::Unplugged), _) => NotLoaded::Unplugged,
                (Err(Unplayable::Explicit), _) => NotLoaded::Explicit,
                (Err(Unplayable::Faulty(cause)), NotLoaded::Missing(song, _)) => {
                    NotLoaded::Missing(song, Some(cause))
                }
                (Err(Unplayable::Missing | Unplayable::Faulty(_)), earlier) => earlier,
            };
        }
        if let NotLoaded::Explicit = fault {
            self.mark(dealt.key, Readiness::Explicit);
        }
        Err(fault)
    }

    /// The mark only informs the list's page, so a game does not mind if it cannot be kept.
    pub fn mark(&self, song: SongKey, state: Readiness) {
        let _ = self.store.mark_song(&self.lists, song, state);
    }

    /// A song's entries in the game's lists. One that is only named may also play from the player's own music in any list.
    fn copies_of(&self, dealt: &StoredSong) -> hunch_store::Result<Vec<StoredSong>> {
        let mut copies = self.store.copies_of(&self.lists, dealt.key)?;
        if copies.iter().any(|copy| copy.listed.by_name) {
            let mut elsewhere = self.store.own_music_of(&dealt.listed.song)?;
            elsewhere.retain(|other| copies.iter().all(|copy| copy.id != other.id));
            copies.extend(elsewhere);
        }
        Ok(copies)
    }

    /// Why a service is out of reach, if one is.
    pub fn trouble(&self) -> Option<Trouble> {
        self.providers.iter().find_map(|provider| self.outages.cause(provider.id()))
    }

    /// The songs that may still play, if any service has been given up on.
    pub fn songs_within_reach(&self) -> Option<HashSet<SongId>> {
        let mut given_up = Some(self.outages.given_up()).filter(|given_up| !given_up.is_empty())?;
        let is_asked = |shop: &'static str| {
            self.providers.iter().any(|provider| provider.id() == shop)
                && !given_up.contains(&ProviderName::whole(shop))
        };
        // A song of one shop may be had from the other, so the shops are out of reach only together.
        let has_a_shop = SHOPS.into_iter().any(is_asked);
        given_up.retain(|asked_of| !SHOPS.contains(&asked_of.provider));
        given_up.extend(SHOPS.map(ProviderName::whole).into_iter().filter(|_| !has_a_shop));
        self.store.songs_with_sound_despite(&self.lists, &given_up, has_a_shop).ok()
    }

    /// The songs that need no shop, and then those that need no search in one.
    pub fn songs_by_speed(&self) -> Vec<HashSet<SongId>> {
        let without = |shops: &[ProviderName]| self.store.songs_with_sound_despite(&self.lists, shops, false);
        [without(&SHOPS.map(ProviderName::whole)), without(&[])].into_iter().flatten().collect()
    }

    fn loaded(
        &self,
        dealt: &StoredSong,
        provider: &dyn Provider,
        Playable { audio, copy }: Playable,
    ) -> Loaded {
        let Audio { clip, cover, link, album, tune, other_names, renewed } = audio;
        let mut entry = copy.unwrap_or(dealt).clone();
        let is_a_copy = entry.key == dealt.key;
        // If these cannot be kept, the song is only looked up again next time.
        if let Some(renewed) = renewed
            && self.store.renew_recording(entry.id, &renewed).is_ok()
        {
            entry = self.store.song(entry.id).unwrap_or(entry);
        }
        let _ = self.store.unmark_missing([dealt.id, entry.id]);
        let entry = if is_a_copy { entry } else { dealt.clone() };

        // Use the names of the copy that plays, unless a pack or a playlist named this same song.
        // Keep the dealt entry's other facts, because the filters chose the song by them.
        let mut song = dealt.listed.song.clone();
        let own = &entry.listed.song;
        if !dealt.listed.by_name || entry.key != dealt.key {
            (song.title, song.artist, song.artists) =
                (own.title.clone(), own.artist.clone(), own.artists.clone());
        }
        song.year = song.year.or(own.year);
        song.album = own.album.clone().or(song.album).or(album);
        song.other_names = other_names;
        packs::add_other_names(&mut song);
        let can_correct = self.store.can_correct(entry.id).unwrap_or(false);
        Loaded {
            id: dealt.id,
            entry,
            song,
            clip: Arc::new(clip),
            cover,
            tune,
            service: provider.service(),
            link,
            can_correct,
        }
    }
}
