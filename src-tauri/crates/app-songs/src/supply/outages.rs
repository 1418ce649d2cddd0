//! Counts how often each service has been out of reach in a game, so that the game can stop asking it.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use crate::supply::providers::provider::{ProviderName, Trouble, Unplayable};

/// After this many songs in a row fail for want of a service, the game stops asking it. With the
/// network's own limits, that bounds how long a game can hang on a bad connection.
const UNREACHABLE_IN_A_ROW: u32 = 3;

#[derive(Default)]
pub struct Outages(Mutex<BTreeMap<ProviderName, Outage>>);

/// How many songs in a row a service has been out of reach for, and why it was last.
struct Outage {
    songs: u32,
    cause: Trouble,
}

impl Outages {
    /// Makes a request of a service, unless the game has given up on it.
    pub async fn ask<T>(
        &self,
        service: &ProviderName,
        request: impl Future<Output = Result<T, Unplayable>>,
    ) -> Result<T, Unplayable> {
        if let Some(outage) = self.0.lock().get(service).filter(|outage| outage.is_given_up()) {
            return Err(Unplayable::Unreachable(outage.cause.clone()));
        }
        let outcome = request.await;
        if let Err(Unplayable::Unreachable(cause)) = &outcome {
            let mut outages = self.0.lock();
            let songs = outages.get(service).map_or(1, |outage| outage.songs + 1);
            outages.insert(service.clone(), Outage { songs, cause: cause.clone() });
        }
        outcome
    }

    /// Only a song that plays shows that a service is back: its search may answer while its previews do not.
    pub fn note_played(&self, service: &ProviderName) {
        self.0.lock().remove(service);
    }

    /// Gives each service one more try, in case the connection is back.
    pub fn allow_one_more_try(&self) {
        for outage in self.0.lock().values_mut() {
            outage.songs = outage.songs.min(UNREACHABLE_IN_A_ROW - 1);
        }
    }

    /// Why a service of this provider's is out of reach, if one is.
    pub fn cause(&self, provider: &str) -> Option<Trouble> {
        let outages = self.0.lock();
        outages
            .iter()
            .find(|(service, _)| service.provider == provider)
            .map(|(_, outage)| outage.cause.clone())
    }

    pub fn given_up(&self) -> Vec<ProviderName> {
        let outages = self.0.lock();
        outages
            .iter()
            .filter(|(_, outage)| outage.is_given_up())
            .map(|(service, _)| service.clone())
            .collect()
    }
}

impl Outage {
    fn is_given_up(&self) -> bool {
        self.songs >= UNREACHABLE_IN_A_ROW
    }
}
