//! What else people call the packs' songs, artists and films. It holds for any copy of them, from any source.

use std::collections::HashMap;
use std::sync::LazyLock;

use hunch_messages::InterfaceLanguage;
use hunch_quiz::{Song, Title, fold, lead_artist_key};

use super::{HITS, Line, Pack, all};

/// Each map's keys are folded names.
#[derive(Default)]
struct OtherNames {
    /// By title. Each comes with its lead artist, since titles are shared.
    of_songs: HashMap<String, Vec<(String, Line<'static>)>>,
    /// The language of each song in a language's pack, by its title and its lead artist.
    languages: HashMap<(String, String), InterfaceLanguage>,
    of_artists: HashMap<String, Vec<&'static str>>,
    of_films: HashMap<String, Vec<&'static str>>,
}

static OTHER_NAMES: LazyLock<OtherNames> = LazyLock::new(|| {
    let mut names = OtherNames::default();
    let lines =
        |pack: Pack| pack.lines().into_iter().filter_map(Line::read).map(move |line| (line, pack.language));
    for (line, language) in all().into_iter().filter(|pack| pack.name != HITS).flat_map(lines) {
        for (known, field) in [(&mut names.of_artists, &line.credit), (&mut names.of_films, &line.films)] {
            if let [usual, others @ ..] = &field[..]
                && !others.is_empty()
            {
                known.insert(fold(usual), others.into());
            }
        }
        let (first_title, artist) = (line.titles[0], line.credit[0]);
        let title = || Title::new(first_title).map(|title| fold(&title.core())).unwrap_or_default();
        names.languages.extend(language.map(|language| ((title(), lead_artist_key(artist)), language)));
        if line.titles.len() > 1 || line.guests.is_some() {
            names.of_songs.entry(title()).or_default().push((lead_artist_key(artist), line));
        }
    }
    names
});

/// Gives a song the other names that a pack's line has for it, for its artist or for its film, and its pack's language.
pub fn add_other_names(song: &mut Song) {
    let OtherNames { of_songs, languages, of_artists, of_films } = &*OTHER_NAMES;
    let lead = lead_artist_key(&song.artist);
    let title = fold(&song.title.core());
    song.language = languages.get(&(title.clone(), lead.clone())).copied();
    let namesakes = of_songs.get(&title).into_iter().flatten();
    if let Some((_, line)) = namesakes.into_iter().find(|(artist, _)| *artist == lead || lead.is_empty()) {
        song.other_names.extend(line.titles[1..].iter().filter_map(|title| Title::new(title)));
        song.other_artists.extend(line.guests.map(String::from));
    }
    let artists = of_artists.get(&fold(&song.artist)).or_else(|| of_artists.get(&lead));
    song.other_artists.extend(artists.into_iter().flatten().map(|&name| name.into()));
    let films = song.film.as_ref().and_then(|film| of_films.get(&fold(film)));
    song.other_films.extend(films.into_iter().flatten().filter_map(|name| Title::new(name)));
}
