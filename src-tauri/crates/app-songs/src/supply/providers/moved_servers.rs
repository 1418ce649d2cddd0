//! Recognises a server at a new address, so that its lists follow it there.

use hunch_app_base::{Failure, Result};
use hunch_messages::message;
use hunch_sources::servers::{Address, MusicServer, ServerError};

use super::accounts::{Servers, hashed};

/// So many of an account's tracks are asked for. A server is the same one if it has most of them.
const TRACKS_ASKED_FOR: u32 = 5;

impl Servers {
    /// The id for an account that has just been accepted at an address where there was none. `moved` is the
    /// account that the player says it is.
    pub(super) async fn id_for(
        &self,
        server: &dyn MusicServer,
        address: &Address,
        user: &str,
        moved: Option<String>,
    ) -> Result<String> {
        if let Some(id) = moved {
            let is_another = self.has_tracks_of(server, &id).await? == Some(false);
            let refusal = message!("account-other-server");
            return if is_another { Err(Failure::input(refusal)) } else { Ok(id) };
        }
        let plain = hashed((address.to_string(), user));
        let is_free = self.account(&plain).is_err();
        let with_songs = self.store.accounts_with_songs()?;
        if is_free && with_songs.contains(&plain) {
            return Ok(plain);
        }
        for id in with_songs {
            if self.may_be_of(&id, user)?
                && self.has_tracks_of(server, &id).await? == Some(true)
                && !self.answers(&id).await
            {
                return Ok(id);
            }
        }
        // The plain id is taken if its account has moved away, and another server has come to its address.
        Ok(if is_free { plain } else { hashed(rand::random::<u64>()) })
    }

    /// Another user of the same server has other playlists and stars, so only the same one takes lists over.
    /// Songs that came from an export belong to no playlist, and go with any user.
    fn may_be_of(&self, id: &str, user: &str) -> Result<bool> {
        Ok(match (self.account(id), self.former.get().get(id)) {
            (Ok(account), _) => account.user == user,
            (_, Some(former_user)) => *former_user == hashed(user),
            _ => !self.store.has_feeds_of(id)?,
        })
    }

    /// `None` if the lists have no tracks of that account to ask for.
    async fn has_tracks_of(&self, server: &dyn MusicServer, id: &str) -> Result<Option<bool>> {
        let (known, mut same) = (self.store.some_songs_of(id, TRACKS_ASKED_FOR)?, 0);
        for listed in known.iter().map(|stored| &stored.listed) {
            let track = listed.recording.as_ref().and_then(|recording| recording.id.split_once('/'));
            let answer = server.track(track.unwrap_or_default().1).await;
            same += usize::from(answer.is_ok_and(|track| track.song.name_key() == listed.song.name_key()));
        }
        Ok((!known.is_empty()).then_some(2 * same > known.len()))
    }

    /// Whether the account's old server still answers. If so, it has not moved, and keeps its lists: two
    /// servers may share one collection.
    async fn answers(&self, id: &str) -> bool {
        let Ok(client) = self.client(id) else { return false };
        matches!(client.sign_in().await, Ok(()) | Err(ServerError::WrongPassword))
    }
}
