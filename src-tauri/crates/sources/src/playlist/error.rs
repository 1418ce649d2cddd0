//! Why a playlist cannot be read, in words for the player.

use hunch_messages::{Explain, Message, message};

use super::table::{TablePreview, column_list};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PlaylistError {
    Io(std::io::Error),
    NotText(#[from] hunch_text::NotText),
    TooBig,
    TooMany,
    NoSongs,
    /// Holds the key that selects the message's variant.
    OtherFormat(&'static str),
    NoHeader,
    ColumnsInDoubt(Box<TablePreview>),
    NoSuchColumn(String, Message),
    MostlyNoSongs {
        others: usize,
        all: usize,
        first: usize,
    },
    LongRow(usize),
    NoWorkbook,
    LongSheet,
    NoTitles,
    OpenQuote(usize),
    ExtraColumns(usize, char),
    /// With what can be done instead.
    Link(Message),
    Malformed(&'static str, usize),
    Entities,
}

impl Explain for PlaylistError {
    fn message(&self) -> Message {
        match self {
            Self::Io(error) => message!("sound-unreadable", cause = hunch_system::plain_words(error)),
            Self::NotText(cause) => cause.message(),
            Self::TooBig => message!("playlist-too-big"),
            Self::TooMany => message!("playlist-too-many"),
            Self::NoSongs => message!("playlist-no-songs"),
            Self::OtherFormat(format) => message!("playlist-other-format", format = *format),
            Self::NoHeader => message!("playlist-no-header"),
            Self::ColumnsInDoubt(table) => {
                message!("playlist-columns-in-doubt", columns = column_list(&table.rows[0]))
            }
            Self::NoSuchColumn(name, columns) => message!("playlist-no-such-column", name, columns),
            Self::MostlyNoSongs { others, all, first } => message!(
                "playlist-mostly-no-songs",
                others = others.to_string(),
                all = all.to_string(),
                line = first.to_string()
            ),
            Self::LongRow(line) => message!("playlist-long-row", line = line.to_string()),
            Self::NoWorkbook => message!("playlist-no-workbook"),
            Self::LongSheet => message!("playlist-long-sheet"),
            Self::NoTitles => message!("playlist-no-titles"),
            Self::OpenQuote(line) => message!("playlist-open-quote", line = line.to_string()),
            Self::ExtraColumns(line, sign) => {
                message!("playlist-extra-columns", line = line.to_string(), sign = *sign)
            }
            Self::Malformed(format, line) => {
                message!("playlist-malformed", format = *format, line = line.to_string())
            }
            Self::Entities => message!("playlist-entities"),
            Self::Link(advice) => message!("playlist-link", advice),
        }
    }
}
