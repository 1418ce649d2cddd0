//! The packs of well-known songs that come with Hunch. data/packs/README.md gives their format.

mod other_names;

use std::collections::HashSet;
use std::sync::LazyLock;

use hunch_messages::InterfaceLanguage as Language;
use hunch_quiz::{Fame, Song, Title, fold, lead_artist_key};
use include_dir::{Dir, include_dir};

pub use self::other_names::add_other_names;
use crate::{ListedSong, starter};

static PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../data/packs");

/// Not for display: the starter tunes make three more. Each has its name, the title that is stored, and its group in the tunes' scores.
const TUNE_PACKS: [(&str, &str, &str); 3] = [
    (CHILDRENS_TUNES, "Children's tunes", "children"),
    ("classical-tunes", "Classical tunes", "classical"),
    ("carol-tunes", "Carols", "carols"),
];
pub const CHILDRENS_TUNES: &str = "childrens-tunes";
/// The default music. It has no file: its songs are the best known of the decades' packs, and of the player's language.
pub const HITS: &str = "hits";
/// Not for display.
const HITS_TITLE: &str = "Hits for all ages";

#[derive(Clone, Copy, Debug)]
pub struct Pack {
    name: &'static str,
    title: &'static str,
    contents: Contents,
    /// What all its songs are sung in. `None` for the packs that are for everyone.
    language: Option<Language>,
}

#[derive(Clone, Copy, Debug)]
enum Contents {
    /// A song a line, each to be found by name.
    Lines(&'static str),
    /// A group of the starter tunes.
    Tunes(&'static str),
    /// For speakers of this language.
    BestKnown(Language),
}

/// The hits, the decades in their order, then the other packs for everyone, those of each language, and those of tunes.
pub fn all() -> Vec<Pack> {
    let from_file = |file: &'static include_dir::File| {
        let name = file.path().file_name()?.to_str()?.strip_suffix(".txt")?;
        let folder = file.path().parent()?.to_str()?;
        let language = Language::ALL.into_iter().find(|language| language.code() == folder);
        let (heading, lines) = file.contents_utf8()?.trim_start_matches('\u{FEFF}').split_once('\n')?;
        Some(Pack {
            name,
            title: heading.strip_prefix("# title:")?.trim(),
            contents: Contents::Lines(lines),
            language,
        })
    };
    let mut packs: Vec<Pack> = files().filter_map(from_file).collect();
    packs.sort_by_key(|pack| {
        (pack.language.map(|language| language as u8), pack.decade().unwrap_or(u16::MAX), pack.name)
    });
    packs.insert(
        0,
        Pack {
            name: HITS,
            title: HITS_TITLE,
            contents: Contents::BestKnown(Language::English),
            language: None,
        },
    );
    packs.extend(TUNE_PACKS.map(|(name, title, group)| Pack {
        name,
        title,
        contents: Contents::Tunes(group),
        language: None,
    }));
    packs
}

fn files() -> impl Iterator<Item = &'static include_dir::File<'static>> {
    PACKS.files().chain(PACKS.dirs().flat_map(Dir::files))
}

pub fn named(name: &str) -> Option<Pack> {
    all().into_iter().find(|pack| pack.name == name)
}

/// Whether a folded name is that of an artist or a film in any pack, with or without its "The".
pub fn has_artist_or_film(name: &str) -> bool {
    static NAMES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        let names = all_songs().flat_map(|song| song.film.into_iter().chain([song.artist]));
        names.flat_map(|name| [fold(&name), fold(name.trim_start_matches("The "))]).collect()
    });
    NAMES.contains(name)
}

/// Whether a pack has a song of this title. Together with [`has_artist`], it helps to tell a table's columns apart.
pub(crate) fn has_title(title: &Title) -> bool {
    static TITLES: LazyLock<HashSet<String>> =
        LazyLock::new(|| all_songs().map(|song| fold(&song.title.core())).collect());
    TITLES.contains(&fold(&title.core()))
}

pub(crate) fn has_artist(credit: &str) -> bool {
    static ARTISTS: LazyLock<HashSet<String>> =
        LazyLock::new(|| all_songs().map(|song| lead_artist_key(&song.artist)).collect());
    !credit.is_empty() && ARTISTS.contains(&lead_artist_key(credit))
}

/// A song that is in several packs comes several times.
pub fn all_songs() -> impl Iterator<Item = Song> {
    all().into_iter().filter(|pack| pack.name != HITS).flat_map(Pack::songs).map(|listed| listed.song)
}

impl Pack {
    /// What it is stored under, such as `80s`. It never changes.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn title(self) -> &'static str {
        self.title
    }

    pub fn language(self) -> Option<Language> {
        self.language
    }

    /// The pack as it is for someone who speaks `language`. Only the hits differ.
    pub fn for_speakers_of(self, language: Language) -> Self {
        match self.contents {
            Contents::BestKnown(_) => Self { contents: Contents::BestKnown(language), ..self },
            _ => self,
        }
    }

    /// Whether its sound comes with Hunch.
    pub fn plays_offline(self) -> bool {
        matches!(self.contents, Contents::Tunes(_))
    }

    /// How many songs it has. This is quicker than reading them.
    pub fn size(self) -> usize {
        match self.contents {
            Contents::Tunes(group) => starter::songs_in(group).len(),
            _ => self.lines().len(),
        }
    }

    pub fn songs(self) -> Vec<ListedSong> {
        match self.contents {
            Contents::Tunes(group) => starter::songs_in(group),
            _ => {
                self.lines().into_iter().filter_map(song).map(|song| ListedSong::named(song, None)).collect()
            }
        }
    }

    /// The number in its name, if it is a decade's pack.
    fn decade(self) -> Option<u16> {
        self.name.trim_end_matches('s').parse().ok()
    }

    fn lines(self) -> Vec<&'static str> {
        match self.contents {
            Contents::Lines(text) => song_lines(text).collect(),
            Contents::Tunes(_) => Vec::new(),
            Contents::BestKnown(language) => {
                let packs = all()
                    .into_iter()
                    .filter(|pack| pack.decade().is_some() || pack.language == Some(language));
                // A pack identifies its songs by title, so of two songs with one title only the first is
                // taken.
                let mut titles = HashSet::new();
                let is_known_to_all = |line: &&str| {
                    Line::read(line)
                        .is_some_and(|line| line.fame == "1" && titles.insert(fold(line.titles[0])))
                };
                packs.flat_map(Self::lines).filter(is_known_to_all).collect()
            }
        }
    }
}

fn song_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
}

/// `None` if the line is faulty. A test sees to it that none is.
fn song(line: &str) -> Option<Song> {
    let Line { credit, titles, year, fame, genre, films, .. } = Line::read(line)?;
    let mut song = Song::new(Title::new(titles[0])?, credit[0]).in_genres([genre]);
    song.year = Some(year.parse().ok()?);
    song.fame = Some(Fame::from_tier(fame.parse().ok()?)?);
    song.film = films.first().map(|&film| film.into());
    Some(song)
}

/// The fields of a song's line. Where a field has several names, the first is the one that is shown.
struct Line<'a> {
    credit: Vec<&'a str>,
    guests: Option<&'a str>,
    titles: Vec<&'a str>,
    year: &'a str,
    fame: &'a str,
    genre: &'a str,
    films: Vec<&'a str>,
}

impl<'a> Line<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let names = |field: &'a str| field.split(" = ").collect::<Vec<_>>();
        let fields: Vec<&str> = line.split(" | ").map(str::trim).collect();
        let &[artists, titles, year, fame, genre, ref film @ ..] = &fields[..] else { return None };
        let (credit, guests) =
            artists.split_once(" feat. ").map_or((artists, None), |(credit, guests)| (credit, Some(guests)));
        let films = film.first().map(|&film| names(film)).unwrap_or_default();
        (film.len() < 2).then(|| Self {
            credit: names(credit),
            guests,
            titles: names(titles),
            year,
            fame,
            genre,
            films,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_a_pack_and_every_line_is_a_song() {
        let files = files().filter(|file| file.path().extension().is_some_and(|ending| ending == "txt"));
        assert_eq!(
            files.count() + TUNE_PACKS.len() + [HITS].len(),
            all().len(),
            "a pack lacks its `# title:` line"
        );
        for pack in all() {
            let Contents::Lines(lines) = pack.contents else { continue };
            assert_eq!(song_lines(lines).find(|line| song(line).is_none()), None, "in {}", pack.name);
        }
    }
}
