//! What else people call the packs' songs, artists and films. It holds for any copy of them, from any source.

use std::collections::HashMap;
use std::sync::LazyLock;

use hunch_quiz::{Song, Title, fold, lead_artist_key};

use super::{Line, Pack, all};

/// Each map's keys are folded names.
#[derive(Default)]
struct OtherNames {
    /// By title. Each comes with its lead artist, since titles are shared.
    of_songs: HashMap<String, Vec<(String, Line<'static>)>>,
    of_artists: HashMap<String, Vec<&'static str>>,
    of_films: HashMap<String, Vec<&'static str>>,
}

static OTHER_NAMES: LazyLock<OtherNames> = LazyLock::new(|| {
    let mut names = OtherNames::default();
    for line in all().into_iter().flat_map(Pack::lines).filter_map(Line::read) {
        for (known, field) in [(&mut names.of_artists, &line.credit), (&mut names.of_films, &line.films)] {
            if let [usual, others @ ..] = &field[..]
                && !others.is_empty()
            {
                known.insert(fold(usual), others.into());
            }
        }
        if line.titles.len() > 1 || line.guests.is_some() {
            let title = Title::new(line.titles[0]).map(|title| fold(&title.core())).unwrap_or_default();
            names.of_songs.entry(title).or_default().push((lead_artist_key(line.credit[0]), line));
        }
    }
    names
});

/// Gives a song the other names that a pack's line has for it, for its artist or for its film.
pub fn add_other_names(song: &mut Song) {
    let OtherNames { of_songs, of_artists, of_films } = &*OTHER_NAMES;
    let lead = lead_artist_key(&song.artist);
    let namesakes = of_songs.get(&fold(&song.title.core())).into_iter().flatten();
    if let Some((_, line)) = namesakes.into_iter().find(|(artist, _)| *artist == lead || lead.is_empty()) {
        song.other_names.extend(line.titles[1..].iter().filter_map(|title| Title::new(title)));
        song.other_artists.extend(line.guests.map(String::from));
    }
    let artists = of_artists.get(&fold(&song.artist)).or_else(|| of_artists.get(&lead));
    song.other_artists.extend(artists.into_iter().flatten().map(|&name| name.into()));
    let films = song.film.as_ref().and_then(|film| of_films.get(&fold(film)));
    song.other_films.extend(films.into_iter().flatten().filter_map(|name| Title::new(name)));
}
