//! What one provider can try for one song.

use std::collections::BTreeMap;

use hunch_quiz::Song;
use hunch_sources::Recording;

use crate::queries::songs::song_rows::StoredSong;
use crate::supply::outages::Outages;
use crate::supply::providers::provider::{Audio, Provider, ProviderName, Unplayable};
use crate::supply::providers::{SHOPS, is_from_a_shop};

/// Try at most this many recordings from one service, so that a song which will not play fails quickly.
const MOST_TRIED: usize = 6;

pub struct Attempt<'a> {
    pub provider: &'a dyn Provider,
    /// The provider's recordings of the song, each with the entry that has it.
    known: Vec<(&'a Recording, &'a StoredSong)>,
    /// Present if the provider may be asked for the song by name.
    name: Option<&'a Song>,
    outages: &'a Outages,
}

pub struct Playable<'a> {
    pub audio: Audio,
    /// `None` if the recording was found by name.
    pub copy: Option<&'a StoredSong>,
}

impl<'a> Attempt<'a> {
    /// `None` if there is nothing to try.
    pub fn new(
        provider: &'a dyn Provider,
        dealt: &'a StoredSong,
        copies: &'a [StoredSong],
        outages: &'a Outages,
    ) -> Option<Self> {
        let recordings = || {
            copies.iter().flat_map(|copy| {
                copy.listed.recording.iter().chain(&copy.found).map(move |recording| (recording, copy))
            })
        };
        let mut known: Vec<_> =
            recordings().filter(|(recording, _)| recording.provider == provider.id()).collect();
        // A file costs nothing to try, and the one that plays may come after many that are lost.
        if provider.service().is_some() {
            known.truncate(MOST_TRIED);
        }
        // A song that came from one shop may be had from another. The names of a player's files are never sent.
        let is_from_another_shop =
            known.is_empty() && recordings().any(|(recording, _)| is_from_a_shop(recording));
        let may_be_named = is_from_another_shop || copies.iter().any(|copy| copy.listed.by_name);
        let name = Some(&dealt.listed.song)
            .filter(|song| SHOPS.contains(&provider.id()) && may_be_named && !song.artist.is_empty());
        (!known.is_empty() || name.is_some()).then_some(Self { provider, known, name, outages })
    }

    pub fn is_only_by_name(&self) -> bool {
        self.known.is_empty()
    }

    /// Tries the known recordings, and then any that the provider can find.
    pub async fn run(&self) -> Result<Playable<'a>, Unplayable> {
        match (self.first_that_plays().await, self.name) {
            (Err(fault @ (Unplayable::Missing | Unplayable::Faulty(_))), Some(song)) => {
                let found = self
                    .outages
                    .ask(&ProviderName::whole(self.provider.id()), self.provider.find(song))
                    .await?;
                let untried = found.filter(|found| self.known.iter().all(|(known, _)| known.id != found.id));
                Ok(Playable { audio: self.play(&untried.ok_or(fault)?).await?, copy: None })
            }
            (outcome, _) => outcome,
        }
    }

    /// If none plays, this gives the most telling fault.
    async fn first_that_plays(&self) -> Result<Playable<'a>, Unplayable> {
        let (mut out_of_reach, mut fault) = (BTreeMap::new(), Unplayable::Missing);
        for &(recording, copy) in &self.known {
            let asked_of = self.provider.name_for(recording);
            if out_of_reach.contains_key(&asked_of) {
                continue;
            }
            match self.play(recording).await {
                Ok(audio) => return Ok(Playable { audio, copy: Some(copy) }),
                Err(Unplayable::Missing) => {}
                Err(cause @ Unplayable::Unreachable(_)) => drop(out_of_reach.insert(asked_of, cause)),
                Err(cause) => fault = cause,
            }
        }
        Err(out_of_reach.into_values().next().unwrap_or(fault))
    }

    async fn play(&self, recording: &Recording) -> Result<Audio, Unplayable> {
        let asked_of = self.provider.name_for(recording);
        let audio = self.outages.ask(&asked_of, self.provider.load(recording)).await?;
        self.outages.note_played(&asked_of);
        Ok(audio)
    }
}
