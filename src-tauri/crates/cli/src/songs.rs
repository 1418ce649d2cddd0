//! The song commands.

use std::collections::HashMap;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use hunch_audio::Clip;
use hunch_quiz::game::Question;
use hunch_quiz::{Judge, Song, Title, Verdict};
use hunch_sources::playlist::{ChosenColumns, Playlist, PlaylistError};
use hunch_sources::{ListedSong, files, packs};

const LONGEST_LINE: u64 = 1 << 20;

/// What `judge` is given the right answer to.
#[derive(Clone, Copy, ValueEnum)]
pub enum Ask {
    Title,
    Artist,
    Film,
}

impl Ask {
    /// The question, and a song that has this answer to it. `None` if the answer is empty.
    fn about(self, answer: &str, artist: &str) -> Option<(Question, Song)> {
        let named = Title::new(answer)?;
        let untitled = |artist| Title::new("?").map(|title| Song::new(title, artist));
        let (question, mut song) = match self {
            Self::Title => (Question::Title, Song::new(named, artist)),
            Self::Artist => (Question::Artist, untitled(answer)?),
            Self::Film => (Question::Film, Song { film: Some(answer.into()), ..untitled(artist)? }),
        };
        packs::add_other_names(&mut song);
        Some((question, song))
    }
}

pub fn judge(ask: Ask, strict: bool, out: &mut impl Write) -> Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    for number in 1.. {
        line.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        ensure!((line.len() as u64) < LONGEST_LINE, "line {number} is longer than 1 MB");
        let text = str::from_utf8(&line).ok().with_context(|| format!("line {number} is not UTF-8"))?;
        let mut fields = text.trim_start_matches('\u{FEFF}').split('\t');
        let (Some(answer), Some(guess)) = (fields.next(), fields.next()) else {
            if text.trim().is_empty() {
                continue;
            }
            bail!("line {number} has no tab between the answer and the guess");
        };
        let asked = ask.about(answer, fields.next().unwrap_or_default());
        let judge = Judge::new(strict).among(&packs::has_artist_or_film);
        let verdict = match asked.map(|(question, song)| judge.verdict(question, &song, guess)) {
            Some(Verdict::Right) => "right",
            Some(Verdict::Close) => "close",
            _ => "wrong",
        };
        // A program may be waiting for this verdict before it sends the next line.
        writeln!(out, "{verdict}")?;
        out.flush()?;
    }
    Ok(())
}

pub fn list(paths: &[PathBuf], columns: &ChosenColumns, out: &mut impl Write) -> Result<()> {
    let read = |path: &PathBuf| songs_in(path, columns).with_context(|| path.display().to_string());
    for song in paths.iter().map(read).collect::<Result<Vec<_>>>()?.iter().flatten() {
        writeln!(out, "{}\t{}", song.artist, song.title.as_str())?;
    }
    Ok(())
}

fn songs_in(path: &Path, columns: &ChosenColumns) -> Result<Vec<Song>> {
    let kind = path.metadata()?;
    if !(kind.is_dir() || kind.is_file() && files::is_audio(path)) {
        let playlist = match Playlist::open(path, columns) {
            Err(doubt @ PlaylistError::ColumnsInDoubt(_)) => {
                bail!("{doubt}. Name them with --title-column and --artist-column")
            }
            outcome => outcome?,
        };
        for sheet in &playlist.unread_sheets {
            eprintln!("{}: the sheet “{sheet}” holds no songs", path.display());
        }
        for line in playlist.unread_lines.iter().take(20) {
            eprintln!("{}: line {line} holds no song", path.display());
        }
        return Ok(playlist.songs.into_iter().map(|listed| listed.song).collect());
    }
    if kind.is_dir() {
        // A scan passes over the folders that it cannot read, but this one was asked for by name.
        path.read_dir()?;
    }
    let scan = files::scan(&[path.into()], &HashMap::new(), &|_, _| true)?;
    for (why, skipped) in &scan.skipped {
        ensure!(kind.is_dir(), "{why}");
        eprintln!("skipped {}, {why}, such as {}", skipped.count, skipped.first[0].display());
    }
    Ok(scan.read.into_iter().map(|scanned| scanned.song).collect())
}

/// The packs of tunes are left out, since a tune has no year of release. So are the hits, which only repeat others' songs.
pub fn packs(out: &mut impl Write) -> Result<()> {
    for pack in packs::all().into_iter().filter(|pack| pack.name() != packs::HITS) {
        for ListedSong { song, .. } in pack.songs() {
            if let Some(year) = song.year {
                writeln!(out, "{}\t{}\t{}\t{year}", pack.name(), song.artist, song.title.as_str())?;
            }
        }
    }
    Ok(())
}

pub fn clip(file: &Path, out: &Path) -> Result<()> {
    let clip = Clip::from_file(file).with_context(|| file.display().to_string())?;
    ensure!(out.canonicalize().ok() != file.canonicalize().ok(), "--out would overwrite {}", file.display());
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: clip.rate(),
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = io::Cursor::new(Vec::new());
    let mut wav = hound::WavWriter::new(&mut bytes, format)?;
    clip.frames().as_flattened().iter().try_for_each(|&sample| wav.write_sample(sample))?;
    wav.finalize()?;
    std::fs::write(out, bytes.into_inner()).with_context(|| out.display().to_string())
}
