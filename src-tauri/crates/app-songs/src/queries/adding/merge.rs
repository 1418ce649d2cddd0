//! What a list keeps when a song that it has is added again.

use hunch_sources::ListedSong;

/// More recordings than this from one provider would only make a dead song slower to give up on.
const MOST_OF_A_PROVIDER: usize = 4;

/// The song has the plainer of the two titles, every fact that either knows, and the recordings of
/// both. Those that came with the plainer title are tried first.
pub fn merged(kept: ListedSong, added: ListedSong) -> ListedSong {
    let length = |listed: &ListedSong| listed.song.title.as_str().chars().count();
    let newest = added.recordings.clone();
    // A name from a playlist gives way to the names that come with the sound.
    let brings_sound = kept.recordings.is_empty() && !added.recordings.is_empty();
    let brings_only_a_name = added.recordings.is_empty() && !kept.recordings.is_empty();
    let is_better = brings_sound || !brings_only_a_name && length(&added) < length(&kept);
    let (mut first, second) = if is_better { (added, kept) } else { (kept, added) };

    let (song, other) = (&mut first.song, second.song);
    song.seconds = song.seconds.or(other.seconds);
    song.year = song.year.or(other.year);
    song.album = song.album.take().or(other.album);
    if song.genres.is_empty() {
        song.genres = other.genres;
    }
    if song.artists.is_empty() {
        song.artists = other.artists;
    }
    first.by_name |= second.by_name;

    for recording in second.recordings {
        let recordings = &mut first.recordings;
        let of_provider: Vec<usize> =
            (0..recordings.len()).filter(|&at| recordings[at].provider == recording.provider).collect();
        let is_new = newest.contains(&recording);
        match of_provider.iter().find(|&&at| recordings[at].id == recording.id) {
            // The latest details win, because addresses die.
            Some(&at) if is_new => recordings[at].details.extend(recording.details),
            Some(_) => {}
            None if of_provider.len() < MOST_OF_A_PROVIDER => recordings.push(recording),
            None => recordings[of_provider[MOST_OF_A_PROVIDER - 1]] = recording,
        }
    }
    first
}

#[cfg(test)]
mod tests {
    use hunch_quiz::{Song, Title};
    use hunch_sources::Recording;

    use super::*;

    /// A title, a bar, and recordings such as `file:a`. One without any is a playlist's entry.
    fn listed(text: &str) -> ListedSong {
        let (title, recordings) = text.split_once('|').unwrap();
        let recording =
            |text: &str| text.split_once(':').map(|(provider, id)| Recording::new(provider, id.into()));
        let recordings: Vec<_> = recordings.split(' ').filter_map(recording).collect();
        let song = Song::new(Title::new(title).unwrap(), "A");
        ListedSong { song, by_name: recordings.is_empty(), recordings }
    }

    #[test]
    fn the_plainer_title_leads_and_no_recording_is_lost() {
        for (kept, added, expected) in [
            ("Vogue (Live)|itunes:1", "Vogue|itunes:2", "Vogue|itunes:2 itunes:1"),
            ("Vogue|itunes:1", "Vogue (Live)|file:a", "Vogue|itunes:1 file:a"),
            ("Vogue|itunes:1", "VOGUE|itunes:1", "Vogue|itunes:1"),
            ("vogue|", "Vogue (Edit)|itunes:1", "Vogue (Edit)|itunes:1"),
            ("Vogue (Edit)|itunes:1", "vogue|", "Vogue (Edit)|itunes:1"),
            ("V|file:a file:b file:c file:d", "V|file:e", "V|file:a file:b file:c file:e"),
        ] {
            let (result, expected) = (merged(listed(kept), listed(added)), listed(expected));
            assert_eq!(
                (result.song, result.recordings),
                (expected.song, expected.recordings),
                "{kept} + {added}"
            );
            assert_eq!(result.by_name, kept.ends_with('|') || added.ends_with('|'));
        }
    }

    #[test]
    fn facts_are_filled_in_and_addresses_renewed() {
        let [mut kept, mut added] = ["Vogue|itunes:1"; 2].map(listed);
        kept.song.year = Some(1990);
        kept.recordings[0].details.insert("preview".into(), "old".into());
        added.song = added.song.on_album(Some("Album")).in_genres(["Pop"]);
        added.song.year = Some(2009);
        added.recordings[0].details.insert("preview".into(), "new".into());
        let ListedSong { song, recordings, .. } = merged(kept, added);
        assert_eq!(
            (song.year, song.album, song.genres),
            (Some(1990), Some("Album".into()), vec!["Pop".into()])
        );
        assert_eq!(recordings[0].details["preview"], "new");
    }
}
