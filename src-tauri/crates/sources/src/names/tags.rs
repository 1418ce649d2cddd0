//! Makes a song of what its tags say, and of its path where they say nothing true.

use std::ops::RangeInclusive;

use hunch_quiz::{Song, Title, fold, words};

use super::{Named, artist_and_title, is_a_track_number, placeholders};

/// ID3v1 cuts a text at 30 bytes, and the last may have been a space or half a character.
const CUT_LENGTHS: RangeInclusive<usize> = 29..=30;
/// Not for display: what the name of an album of older songs has in it.
const COLLECTION_WORDS: &str = "hits, best of, very best, anthology, collection, essential, singles, retrospective, \
    number ones, exitos, sucessos, das beste, het beste, le meilleur";
/// A damaged tag can hold thousands of values.
const MOST_VALUES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    /// The credit as it is shown, or one of several.
    Artist,
    /// One artist of the credit, where a tagger lists them beside it.
    OneArtist,
    AlbumArtist,
    Compilation,
    /// What MusicBrainz calls the release, such as "album; compilation".
    ReleaseType,
    Album,
    Genre,
    OriginalDate,
    Date,
    TrackNumber,
}

/// A song's tags, of whichever format.
#[derive(Clone, Debug, Default)]
pub struct Tags {
    values: Vec<(Field, String)>,
    /// The fields that are as long as ID3v1 allows.
    maybe_cut: Vec<Field>,
    /// The values that were read as Latin-1, and are not plain ASCII.
    latin1: Vec<String>,
}

impl Tags {
    pub fn add(&mut self, field: Field, value: &str) {
        let value = trimmed(value);
        let is_new = self.all(field).all(|known| known != value);
        if !value.is_empty() && is_new && self.all(field).count() < MOST_VALUES {
            if CUT_LENGTHS.contains(&value.chars().count()) || CUT_LENGTHS.contains(&value.len()) {
                self.maybe_cut.push(field);
            }
            self.values.push((field, value.into()));
        }
    }

    /// Adds a value that has a character for each of its bytes. See [`Self::decode_latin1`].
    pub fn add_latin1(&mut self, field: Field, value: &str) {
        self.add(field, value);
        self.latin1.extend((!value.is_ascii()).then(|| trimmed(value).into()));
    }

    /// Takes from another tag of the same file each field that this one lacks.
    pub fn fill_from(&mut self, other: Self) {
        let lacking: Vec<_> = other.values.iter().filter(|(field, _)| !self.says(*field)).collect();
        self.values.retain(|(field, _)| lacking.iter().all(|(other, _)| other != field));
        for (field, value) in lacking {
            self.add(*field, value);
        }
        self.latin1.extend(other.latin1);
    }

    pub fn without(&self, field: Field) -> Self {
        let mut rest = self.clone();
        rest.values.retain(|(own, _)| *own != field);
        rest
    }

    pub fn first(&self, field: Field) -> Option<&str> {
        self.all(field).next()
    }

    /// Whether it has more than a placeholder there.
    pub fn says(&self, field: Field) -> bool {
        self.real(field).next().is_some()
    }

    fn all(&self, field: Field) -> impl Iterator<Item = &str> {
        self.values.iter().filter(move |(own, _)| *own == field).map(|(_, value)| value.as_str())
    }

    fn real(&self, field: Field) -> impl Iterator<Item = &str> {
        self.all(field).filter(move |value| match field {
            Field::Title => !placeholders::is_title(value),
            Field::Artist | Field::OneArtist | Field::AlbumArtist => !placeholders::is_artist(value),
            Field::Album | Field::Genre => !placeholders::is_album_or_genre(value),
            Field::Compilation
            | Field::ReleaseType
            | Field::OriginalDate
            | Field::Date
            | Field::TrackNumber => true,
        })
    }

    /// Reads again the values that were labelled Latin-1, since taggers put any code page under that
    /// label. They are read together, because the guess is better the more text it has.
    pub fn decode_latin1(&mut self, country: Option<&str>) {
        let values = self.values.iter_mut().map(|(_, value)| value);
        let suspects: Vec<&mut String> = values.filter(|value| self.latin1.contains(value)).collect();
        let lines: String = suspects.iter().map(|value| value.replace('\n', " ") + "\n").collect();
        let bytes: Vec<u8> = lines.chars().filter_map(|letter| u8::try_from(letter).ok()).collect();
        let text = hunch_text::decode(&bytes, country).unwrap_or_default();
        for (value, decoded) in suspects.into_iter().zip(text.lines()) {
            *value = decoded.into();
        }
    }

    /// `named` is asked only if the tags fall short, since it may have to list a folder.
    pub fn song(&self, named: impl FnOnce() -> Named) -> Option<Song> {
        let mut artists: Vec<&str> = self.real(Field::Artist).flat_map(several).collect();
        if artists.is_empty() {
            artists = self.real(Field::OneArtist).collect();
        }
        let title =
            self.real(Field::Title).find(|title| !artists.is_empty() || !placeholders::may_be_title(title));
        let may_be_cut = [Field::Title, Field::Artist].iter().any(|field| self.maybe_cut.contains(field));
        let named =
            if title.is_none() || artists.is_empty() || may_be_cut { named() } else { Named::default() };

        let mut title = match title {
            Some(title) => self.uncut(Field::Title, title, &named.title),
            // If the file's name is a placeholder too, the tag's placeholder is kept.
            None if named.title.is_empty()
                || placeholders::is_title(&named.title)
                || is_a_track_number(&named.title) =>
            {
                self.first(Field::Title).unwrap_or(&named.title)
            }
            None => &named.title,
        };
        if let [artist] = &mut artists[..] {
            *artist = self.uncut(Field::Artist, artist, named.best_artist());
        }
        // A compilation's ripper puts each artist into the title.
        let is_compilation = self.first(Field::Artist).is_some_and(placeholders::is_various);
        let credit = match artist_and_title(title) {
            _ if !artists.is_empty() => artists.join(", "),
            _ if !named.artist.is_empty() => named.artist.clone(),
            Some((artist, rest)) if is_compilation => {
                title = rest;
                artist.into()
            }
            _ => self.real(Field::AlbumArtist).next().unwrap_or(&named.folder_artist).into(),
        };
        if self.says(Field::OneArtist) {
            artists = self.real(Field::OneArtist).collect();
        }
        let album = self.real(Field::Album).next().unwrap_or(&named.album);
        let title = Title::new(title).or_else(|| Title::new(&named.title))?;
        let mut song = Song::new(title, &credit)
            .on_album(Some(album).filter(|album| !placeholders::is_album_or_genre(album)))
            .on_album_by(self.album_artist())
            .in_genres(self.real(Field::Genre).flat_map(|genres| genres.split(';')))
            .by_artists(artists);
        // A compilation's own date is years after its songs' first release.
        let dates = self.all(Field::Date).filter(|_| !self.is_compilation());
        song.year = self.all(Field::OriginalDate).chain(dates).find_map(year_in);
        Some(song.with_artist_out_of_title())
    }

    /// "Various Artists" is nobody's name, but it keeps a compilation's songs together.
    /// Not for display: it is stored as the tag that most compilations have.
    fn album_artist(&self) -> Option<&str> {
        self.real(Field::AlbumArtist).next().or(self.is_of_various_artists().then_some("Various Artists"))
    }

    fn is_of_various_artists(&self) -> bool {
        self.first(Field::Compilation).is_some_and(|flag| flag == "1" || flag == "true")
            || self.all(Field::AlbumArtist).any(placeholders::is_various)
    }

    /// Taggers seldom flag one artist's collection, so the album's name counts too.
    fn is_compilation(&self) -> bool {
        let name = format!(" {} ", words(self.first(Field::Album).unwrap_or_default()).join(" "));
        self.is_of_various_artists()
            || self.all(Field::Artist).any(placeholders::is_various)
            || self.all(Field::ReleaseType).any(|kind| kind.to_lowercase().contains("compilation"))
            || COLLECTION_WORDS.split(", ").any(|phrase| name.contains(&format!(" {phrase} ")))
    }

    /// The path's text, if the tag's was cut from it.
    fn uncut<'a>(&self, field: Field, tagged: &'a str, named: &'a str) -> &'a str {
        if !self.maybe_cut.contains(&field) {
            return tagged;
        }
        let is_more = |rest: &str| rest.contains(char::is_alphabetic);
        if fold(named).strip_prefix(&fold(tagged)).is_some_and(is_more) { named } else { tagged }
    }
}

fn trimmed(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\0')
}

/// The artists that a tagger joined into one text. A bare slash is left alone, for AC/DC's sake.
fn several(credit: &str) -> impl Iterator<Item = &str> {
    credit
        .split([';', '\0'])
        .flat_map(|part| part.split(" / "))
        .map(str::trim)
        .filter(|name| !name.is_empty())
}

/// The year that a date begins with.
pub fn year_in(date: &str) -> Option<u16> {
    /// Taggers write 0 or 1 for a year that they do not know.
    const YEARS: RangeInclusive<u16> = 1000..=2999;
    date.trim().get(..4)?.parse().ok().filter(|year| YEARS.contains(year))
}
