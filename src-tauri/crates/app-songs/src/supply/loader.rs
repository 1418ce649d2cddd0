//! Turns a song of a list into sound, from the first provider that has it.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use hunch_audio::Clip;
use hunch_quiz::Song;
use hunch_sources::{Cover, ListedSong, Recording};

use crate::queries::songs::identity::Identity;
use crate::queries::{ListId, SongId, SongStore};
use crate::supply::outages::Outages;
use crate::supply::providers::provider::{Audio, Provider, ProviderName, Providers, Service, Unplayable};
use crate::supply::providers::{SHOPS, is_a_shops};

pub struct Loaded {
    pub id: SongId,
    pub identity: Identity,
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
    pub fn shop_link(&self) -> Option<(&'static str, String)> {
        self.service.map(|service| service.shop).zip(self.link.clone())
    }
}

pub enum NotLoaded {
    /// No provider has it in a form that plays. If one has it at all, this says what is wrong.
    Missing(Box<Song>, Option<String>),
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
        let (identity, listed) = self.store.song_in(&self.lists, id).map_err(|_| NotLoaded::Removed)?;
        let mut fault = NotLoaded::Missing(Box::new(listed.song.clone()), None);
        // A service that holds its calls back goes to the end of the line, and is waited for only there.
        let mut line: Vec<_> = self.providers.iter().map(|provider| (&**provider, false)).rev().collect();
        while let Some((provider, is_waited_for)) = line.pop() {
            let Some(attempt) = Attempt::new(provider, &listed, &self.outages) else { continue };
            let outcome = tokio::select! {
                biased;
                outcome = attempt.run() => outcome,
                () = provider.held_back(), if !is_waited_for && !line.is_empty() => {
                    line.insert(0, (provider, true));
                    continue;
                }
            };
            fault = match (outcome, fault) {
                (Ok(audio), _) => return Ok(self.loaded(id, identity, listed.song.clone(), provider, audio)),
                (Err(Unplayable::Unreachable(_)), _) | (_, NotLoaded::Postponed) => NotLoaded::Postponed,
                (Err(Unplayable::Unplugged), _) => NotLoaded::Unplugged,
                (Err(Unplayable::Explicit), _) => NotLoaded::Explicit,
                (Err(Unplayable::Faulty(cause)), NotLoaded::Missing(song, _)) => {
                    NotLoaded::Missing(song, Some(cause))
                }
                (Err(Unplayable::Missing | Unplayable::Faulty(_)), earlier) => earlier,
            };
        }
        Err(fault)
    }

    /// Why a service is out of reach, if one is.
    pub fn trouble(&self) -> Option<String> {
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

    fn loaded(
        &self,
        id: SongId,
        identity: Identity,
        mut song: Song,
        provider: &dyn Provider,
        audio: Audio,
    ) -> Loaded {
        let Audio { clip, cover, link, album, tune, other_names, renewed } = audio;
        if let Some(renewed) = renewed {
            // If this cannot be kept, it is only looked up again next time.
            let _ = self.store.renew_recording(id, &renewed);
        }
        let can_correct = self.store.can_correct(id).unwrap_or(false);
        song.other_names = other_names;
        song.album = song.album.or(album);
        Loaded {
            id,
            identity,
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

/// What one provider can try for one song.
struct Attempt<'a> {
    provider: &'a dyn Provider,
    own: Vec<&'a Recording>,
    /// Present if the provider may be asked for the song by name.
    name: Option<&'a Song>,
    outages: &'a Outages,
}

impl<'a> Attempt<'a> {
    /// `None` if there is nothing to try.
    fn new(provider: &'a dyn Provider, listed: &'a ListedSong, outages: &'a Outages) -> Option<Self> {
        let own: Vec<_> = listed.recordings.iter().filter(|own| own.provider == provider.id()).collect();
        // A song that came from one shop may be had from another. The names of a player's files are never sent.
        let is_another_shops =
            own.is_empty() && provider.service().is_some() && listed.recordings.iter().any(is_a_shops);
        let name =
            Some(&listed.song).filter(|song| (listed.by_name || is_another_shops) && !song.artist.is_empty());
        (!own.is_empty() || name.is_some()).then_some(Self { provider, own, name, outages })
    }

    /// Tries the song's own recordings, and then any that the provider can find.
    async fn run(&self) -> Result<Audio, Unplayable> {
        match (self.first_that_plays(&self.own, Unplayable::Missing).await, self.name) {
            (
                Err(fault @ (Unplayable::Missing | Unplayable::Faulty(_) | Unplayable::Unplugged)),
                Some(song),
            ) => {
                let whole = ProviderName::whole(self.provider.id());
                let found = self.outages.ask(&whole, self.provider.find(song)).await?;
                let untried: Vec<_> =
                    found.iter().filter(|found| self.own.iter().all(|own| own.id != found.id)).collect();
                self.first_that_plays(&untried, fault).await
            }
            (outcome, _) => outcome,
        }
    }

    /// `fault` is the answer if none plays, and none has a more telling one.
    async fn first_that_plays(
        &self,
        recordings: &[&Recording],
        mut fault: Unplayable,
    ) -> Result<Audio, Unplayable> {
        let mut out_of_reach = BTreeMap::new();
        for recording in recordings {
            let asked_of = self.provider.name_for(recording);
            if out_of_reach.contains_key(&asked_of) {
                continue;
            }
            match self.outages.ask(&asked_of, self.provider.load(recording)).await {
                Ok(audio) => {
                    self.outages.note_played(&asked_of);
                    return Ok(audio);
                }
                Err(Unplayable::Missing) => {}
                Err(cause @ Unplayable::Unreachable(_)) => drop(out_of_reach.insert(asked_of, cause)),
                Err(cause) => fault = cause,
            }
        }
        Err(out_of_reach.into_values().next().unwrap_or(fault))
    }
}
