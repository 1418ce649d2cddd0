//! Tells a song's original recording from its live takes, remixes and re-recordings.

use std::sync::LazyLock;

use regex::Regex;

use crate::song::Song;
use crate::title::{Role, Title, pattern};

/// What a title's brackets or dashes say of another take.
static OTHER_TAKE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^live(?:$|\ *[-/,@;\d]|\ (?:at|in|from|on|with|aus|à|acoustic|version)(?-u:\b)) | \slive$
        | (?-u:\b)(?: (?:re-?)?mix | remixed | rmx | dub | re-?record(?:ed|ing) | rework | remake | acoustic | unplugged | instrumental
            | karaoke | demo | a\ ?cappella | sessions? | sped\ up | slowed | ao\ vivo | en\ vivo | outtake | take\ \d | cover | reprise
            | rehearsal | alternate | version | sing-?along )(?-u:\b)",
    )
});

/// These mixes and versions are the recording that people know.
static SAME_TAKE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?: original | single | album | lp | radio | mono | stereo | 7" | remaster(?:ed)? | soundtrack | film | movie | clean | edited
            | explicit | main | short | full(?:\ length)? | u\.?[sk]\.? ) \ (?:mix|version) | ^\d{4}\ (?:stereo\ )?mix$"#,
    )
});

/// Some takes are marked only by their album's name. "Live" counts only in set phrases, so that "Live Through
/// This" does not match.
static ALBUM_OF_OTHER_TAKES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)live(?:!?$|\ (?:at|in|from|on)\ |[)\]:]) | in\ concert | unplugged | re-?record | remixes | taylor.s\ version",
    )
});

impl Title {
    /// Whether it says that it is a live take, a remix, a re-recording or the like.
    pub fn names_another_take(&self) -> bool {
        let added = self.parts().into_iter().filter(|part| part.role != Role::Core);
        added.map(|part| SAME_TAKE.replace_all(part.inner(), "")).any(|said| OTHER_TAKE.is_match(&said))
    }
}

impl Song {
    /// Of recordings in a shop's order, the one that this song should be played from. That is the
    /// original, unless this song's own title asks for another take.
    pub fn recording_among<T>(
        &self,
        found: impl IntoIterator<Item = T>,
        song_of: impl Fn(&T) -> &Song,
    ) -> Option<T> {
        let wants_another_take = self.title.names_another_take();
        let rank = |found: &T| {
            let found = song_of(found);
            let is_another_take = found.title.names_another_take() || found.is_on_an_album_of_other_takes();
            (self.agrees_with(found) && (wants_another_take || !is_another_take))
                .then_some(is_another_take != wants_another_take)
        };
        found
            .into_iter()
            .filter_map(|found| Some((rank(&found)?, found)))
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, found)| found)
    }

    fn is_on_an_album_of_other_takes(&self) -> bool {
        // A single is named after its song, which may be "Live at Last".
        self.album
            .as_ref()
            .is_some_and(|album| ALBUM_OF_OTHER_TAKES.is_match(&album.replace(&self.title.core(), "")))
    }
}
