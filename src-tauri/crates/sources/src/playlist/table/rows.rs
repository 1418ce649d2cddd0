//! Reads a table's rows from its text, and mends those that a spreadsheet or an exporter has spoilt.

use std::borrow::Cow;
use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Table, exporters};
use crate::playlist::{PlaylistError, line_at};

/// Each cell costs memory, even an empty one. A longer row is refused before it has all been read.
const LONGEST_ROW: usize = 1 << 20;

pub struct Rows<'a> {
    text: Cow<'a, str>,
    table: &'a Table<'a>,
    has_quoting: bool,
}

impl<'a> Rows<'a> {
    pub fn new(table: &'a Table<'a>) -> Result<Self, PlaylistError> {
        let (delimiter, mut text) = (table.delimiter, without_padding(table.text, table.delimiter));
        if let Some(title) = exporters::shazams_title(&table.first_row) {
            text =
                exporters::with_quotes_doubled(&text, delimiter.into(), title, table.first_row.len()).into();
        }
        // In iTunes' export a quotation mark is an ordinary character.
        let is_itunes = delimiter == b'\t' && table.first_row.len() > 20 && !text.starts_with('"');
        let has_quoting = match open_quote(&text, delimiter) {
            Some(line) if delimiter != b'\t' => {
                return Err(PlaylistError::OpenQuote(table.lines_above + line));
            }
            open => open.is_none() && !is_itunes,
        };
        Ok(Self { text, table, has_quoting })
    }

    /// Each row that holds something, with the number of its line.
    pub fn iter(&self) -> impl Iterator<Item = Result<(usize, StringRecord), PlaylistError>> {
        let Table { delimiter, lines_above, first_row, .. } = self.table;
        let row_bytes = Rc::new(Cell::new(0));
        let source = Metered { rest: self.text.as_bytes(), row_bytes: row_bytes.clone() };
        let mut reader = csv_reader(*delimiter).quoting(self.has_quoting).from_reader(source);
        let mut row = StringRecord::new();
        std::iter::from_fn(move || {
            loop {
                let start = lines_above + reader.position().line() as usize;
                row_bytes.set(0);
                match reader.read_record(&mut row) {
                    Err(_) => return Some(Err(PlaylistError::LongRow(start))),
                    Ok(false) => return None,
                    Ok(true) if row.as_slice().trim().is_empty() => {}
                    Ok(true) => break,
                }
            }
            let line = lines_above + row.position().map_or(0, |position| position.line() as usize);
            let unpacked =
                unpacked(&row, *delimiter).filter(|cells| fills_the_columns(cells, &row, first_row));
            let mut row = unpacked.unwrap_or_else(|| row.clone());
            row.trim();
            Some(Ok((line, row)))
        })
    }
}

/// The cells of one line by itself.
pub fn cells_of(line: &str, delimiter: u8) -> Vec<String> {
    let row = first_row(&without_padding(line, delimiter), delimiter);
    unpacked(&row, delimiter).filter(|_| row.len() == 1).unwrap_or(row).iter().map(String::from).collect()
}

pub fn csv_reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

fn first_row(text: &str, delimiter: u8) -> StringRecord {
    let reader = csv_reader(delimiter).trim(Trim::All).from_reader(text.as_bytes());
    reader.into_records().flatten().next().unwrap_or_default()
}

/// A spreadsheet that expects another delimiter takes a whole row for one cell, and saves it so.
fn unpacked(row: &StringRecord, delimiter: u8) -> Option<StringRecord> {
    let cell = row
        .get(0)
        .filter(|cell| cell.len() == row.as_slice().len() && cell.contains(char::from(delimiter)))?;
    Some(first_row(cell.trim_end_matches(';'), delimiter))
}

/// A lone title may hold a comma too, but then its pieces are fewer than the columns, or have spaces in front.
fn fills_the_columns(cells: &StringRecord, packed: &StringRecord, header: &[String]) -> bool {
    // Hunch writes every cell of a row, and its first is the title whatever that holds.
    if packed.len() == header.len() && exporters::is_hunchs_header(header) {
        return false;
    }
    let named_columns = header.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let is_prose = !packed[0].contains('"') && packed[0].matches(", ").count() + 1 == cells.len();
    (named_columns..=header.len()).contains(&cells.len()) && (packed.len() == 1 || !is_prose)
}

/// Typed tables have spaces after their commas, which would hide the quotation marks that follow.
fn without_padding(text: &str, delimiter: u8) -> Cow<'_, str> {
    let delimiter = char::from(delimiter);
    let header = text.lines().next().unwrap_or_default();
    if matches!(delimiter, ',' | ';') && header.contains(&format!("{delimiter} ")) {
        text.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")).into()
    } else {
        text.into()
    }
}

/// A text that fails once a row has taken too much of it.
struct Metered<'a> {
    rest: &'a [u8],
    row_bytes: Rc<Cell<usize>>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.rest.read(buffer)?;
        self.row_bytes.update(|bytes| bytes + count);
        if self.row_bytes.get() > LONGEST_ROW { Err(io::ErrorKind::InvalidData.into()) } else { Ok(count) }
    }
}

/// The line of a quoted cell that does not end properly. A CSV reader would swallow rows into it.
fn open_quote(text: &str, delimiter: u8) -> Option<usize> {
    let bytes = text.as_bytes();
    let ends_cell = |at: usize| bytes.get(at).is_none_or(|&byte| byte == delimiter || byte == b'\n');
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == b'"' && (at == 0 || ends_cell(at - 1)) {
            let opened = at;
            at += 1;
            while at < bytes.len() && (bytes[at] != b'"' || bytes.get(at + 1) == Some(&b'"')) {
                at += if bytes[at] == b'"' { 2 } else { 1 };
            }
            let is_sound = at < bytes.len()
                && (ends_cell(at + 1) || delimiter != b'\t' && !bytes[opened..at].contains(&b'\n'));
            if !is_sound {
                return Some(line_at(text, opened));
            }
        }
        at += 1;
    }
    None
}
