//! CUE sheets, which say where each song lies in a file that holds a whole album.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hunch_quiz::Song;
use regex::Regex;

use crate::names::{self, Field, Named, Tags};
use crate::pattern;

/// A CD has at most 99 tracks, but sheets are also written for long mixes.
const MOST_TRACKS: usize = 1000;
/// A sheet's times are minutes, seconds and frames.
const FRAMES_A_SECOND: u64 = 75;

static TRACK_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?im)^\s*TRACK\s+\d+\s+AUDIO\s*$"));

#[derive(Debug, Default)]
pub struct Sheet {
    /// What it says of the album as a whole.
    album: Tags,
    /// The names of its audio files, as it spells them.
    pub files: Vec<String>,
    tracks: Vec<Track>,
}

/// A sheet with too many tracks. Its beginning says which files it is about.
pub struct TooLong(pub Box<Sheet>);

#[derive(Debug, Default)]
struct Track {
    tags: Tags,
    is_audio: bool,
    /// Its place in `files`, and its start there in milliseconds.
    start: Option<(usize, u32)>,
}

impl Sheet {
    pub fn is_one(text: &str) -> bool {
        TRACK_LINE.is_match(text)
    }

    /// Lines that make no sense are passed over.
    pub fn read(text: &str) -> Result<Self, TooLong> {
        let mut sheet = Self::default();
        for line in text.lines() {
            let (mut command, mut rest) = first_word(line);
            if command.eq_ignore_ascii_case("REM") {
                (command, rest) = first_word(rest);
            }
            let value = unquoted(rest);
            match (command.to_ascii_uppercase().as_str(), sheet.tracks.last_mut()) {
                ("FILE", _) => sheet.files.push(file_name(rest).into()),
                ("TRACK", _) => {
                    let is_audio = first_word(rest).1.eq_ignore_ascii_case("AUDIO");
                    sheet.tracks.push(Track { is_audio, ..Track::default() });
                }
                // Index 0 is the gap before a song, which may even lie in the file before.
                ("INDEX", Some(track)) if first_word(rest).0.parse() == Ok(1) => {
                    let file = sheet.files.len().saturating_sub(1);
                    track.start = milliseconds(first_word(rest).1).map(|start| (file, start));
                }
                ("TITLE", Some(track)) => track.tags.add(Field::Title, value),
                ("TITLE", None) => sheet.album.add(Field::Album, value),
                ("PERFORMER", Some(track)) => track.tags.add(Field::Artist, value),
                ("PERFORMER", None) => sheet.album.add(Field::Artist, value),
                ("DATE", Some(track)) => track.tags.add(Field::Date, value),
                ("DATE", None) => sheet.album.add(Field::Date, value),
                ("GENRE", Some(track)) => track.tags.add(Field::Genre, value),
                ("GENRE", None) => sheet.album.add(Field::Genre, value),
                _ => {}
            }
            if sheet.tracks.len().max(sheet.files.len()) > MOST_TRACKS {
                return Err(TooLong(Box::new(sheet)));
            }
        }
        sheet.tracks.retain(|track| track.is_audio);
        Ok(sheet)
    }

    pub fn title(&self) -> Option<&str> {
        self.album.first(Field::Album)
    }

    /// Whether one of its files holds more than one song.
    pub fn divides(&self, file: usize) -> bool {
        self.spans(file).len() > 1
    }

    /// The songs in one of its files, each with its span unless it is the whole file. That file's own tags
    /// fill in what the sheet leaves out, and its `length`, in milliseconds, ends the last song.
    pub fn songs(
        &self,
        file: usize,
        file_tags: &Tags,
        length: Option<u32>,
    ) -> Vec<(Song, Option<Range<u32>>)> {
        let song = |(number, span): (usize, Range<u32>)| {
            let mut tags = self.tracks[number].tags.clone();
            tags.fill_from(self.album.clone());
            tags.fill_from(file_tags.without(Field::Title).without(Field::OneArtist));
            // Not for display: it is stored as the title. Rippers write the same form, which Hunch recognises
            // as a placeholder.
            let untitled = || Named { title: format!("Track {:02}", number + 1), ..Named::default() };
            let span = span.start..length.map_or(span.end, |length| length.min(span.end));
            let seconds = (span.end != u32::MAX).then(|| span.end.saturating_sub(span.start) / 1000);
            let song = tags.song(untitled)?.lasting(seconds);
            let is_whole_file = span == (0..u32::MAX);
            (!span.is_empty()).then(|| (song, (!is_whole_file).then_some(span)))
        };
        self.spans(file).into_iter().filter_map(song).collect()
    }

    /// Each track of a file, by its place in the sheet, from its start to the next one's.
    fn spans(&self, file: usize) -> Vec<(usize, Range<u32>)> {
        let start_in_file =
            |track: &Track| track.start.filter(|&(own, _)| own == file).map(|(_, start)| start);
        let starts: Vec<(usize, u32)> = self
            .tracks
            .iter()
            .enumerate()
            .filter_map(|(at, track)| Some((at, start_in_file(track)?)))
            .collect();
        let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([u32::MAX]);
        starts.iter().zip(ends).map(|(&(number, start), end)| (number, start..end)).collect()
    }
}

/// Which of the files beside a sheet it means by `name`. An album is often packed from WAV to FLAC
/// after its sheet was written, so the ending may differ.
pub fn meant_file<'a>(name: &str, beside: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let name = name.rsplit(['/', '\\']).next()?;
    let stem = |name: &str| names::without_audio_ending(name).unwrap_or(name).to_lowercase();
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let exact = beside.iter().find(|path| name_of(path) == name);
    exact.or_else(|| beside.iter().find(|path| stem(&name_of(path)) == stem(name)))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// A sheet cannot escape a quotation mark, so only the outer two are removed.
fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').map_or(text, |rest| rest.strip_suffix('"').unwrap_or(rest))
}

/// The name in `"Album.wav" WAVE`.
fn file_name(rest: &str) -> &str {
    let has_no_kind = rest.ends_with('"') || names::without_audio_ending(rest).is_some();
    let name = rest.rsplit_once(char::is_whitespace).filter(|_| !has_no_kind).map_or(rest, |(name, _)| name);
    unquoted(name.trim())
}

fn milliseconds(time: &str) -> Option<u32> {
    let mut parts = time.split(':').map(|part| part.trim().parse::<u32>().ok().map(u64::from));
    let (minutes, seconds, frames) = (parts.next()??, parts.next()??, parts.next().unwrap_or(Some(0))?);
    ((minutes * 60 + seconds) * 1000 + frames * 1000 / FRAMES_A_SECOND).try_into().ok()
}
