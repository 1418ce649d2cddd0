//! Finds the words in lines of text: a plain list, or one column of a table, under any title and header.

use crate::alphabet::composed;
use crate::word::LENGTH;

/// How many of the first lines are looked at to tell a file's form.
const SAMPLED: usize = 200;
/// A header comes within this many lines of the top.
const MOST_TITLE_LINES: usize = 6;
/// A line with more cells than this is a list of words run together.
const MOST_COLUMNS: usize = 40;

/// What stands where a word should.
pub struct Entry<'a> {
    /// Both are counted from one.
    pub line: usize,
    pub place: usize,
    pub text: &'a str,
}

struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

pub fn entries(text: &str) -> Vec<Entry<'_>> {
    // Excel may name its separator on the first line.
    let is_data =
        |&(number, line): &(usize, &str)| !(number == 1 && line.starts_with("sep=") || line.starts_with('#'));
    let rows = (1..).zip(text.lines()).filter(is_data).map(|(line, text)| Row { line, cells: cells(text) });
    let rows: Vec<Row> = rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect();
    if is_only_a_header(&rows) {
        return Vec::new();
    }
    let (first, column) = match named_column(&rows) {
        Some((header, column)) => (header + 1, Some(column)),
        None => {
            let column = unnamed_column(&rows);
            (title_lines(&rows, column), column)
        }
    };
    let entries = without_total(&rows[first..]).iter().flat_map(|row| {
        let cells =
            row.cells.iter().enumerate().filter(move |(at, _)| column.is_none_or(|column| column == *at));
        cells.map(|(at, text)| Entry { line: row.line, place: at + 1, text })
    });
    entries.filter(|entry| !entry.text.is_empty() && !is_number(entry.text)).collect()
}

/// A spreadsheet may end in a row of sums. "Total" is also a word, so the sums must show what it is.
fn without_total<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    let Some((last, above)) = rows.split_last() else { return rows };
    let number = |row: &Row, column: usize| row.cells.get(column)?.parse::<f64>().ok();
    let is_a_sum = |column: usize| {
        let sum: f64 = above.iter().filter_map(|row| number(row, column)).sum();
        number(last, column).is_some_and(|total| sum > 0.0 && (total / sum - 1.0).abs() < 0.001)
    };
    let says_total = last.cells.iter().any(|cell| cell.eq_ignore_ascii_case("total"));
    if says_total && (0..last.cells.len().min(MOST_COLUMNS)).any(is_a_sum) { above } else { rows }
}

/// Whether a heading says that the words are under it.
pub fn names_the_words(heading: &str) -> bool {
    // Not for display.
    const HEADINGS: &str = "word words term terms lemma token answer answers solution solutions guess guesses \
        palabra palabras palavra palavras mot mots wort wörter woord woorden";
    HEADINGS.split(' ').any(|known| known == heading.to_lowercase())
}

/// Whether the file is an empty table: a header, under any title. Some headings have five letters, and
/// would pass for its words.
fn is_only_a_header(rows: &[Row]) -> bool {
    // Not for display.
    const OTHER_HEADINGS: &str =
        "count score index total value notes level order tally ratio class times title label usage";
    let is_heading = |cell: &&str| {
        !is_word(cell)
            || names_the_words(cell)
            || OTHER_HEADINGS.split(' ').any(|known| known.eq_ignore_ascii_case(cell))
    };
    let Some((header, titles)) = rows.split_last() else { return false };
    let is_title =
        |row: &Row| row.cells.iter().any(|cell| !is_word(cell) && !is_number(cell) && !names_the_words(cell));
    titles.len() < MOST_TITLE_LINES
        && titles.iter().all(is_title)
        && header.cells.iter().any(|cell| names_the_words(cell))
        && header.cells.iter().all(|cell| is_heading(cell) && !is_number(cell))
}

fn cells(line: &str) -> Vec<&str> {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
    let is_wrapping = |c: char| c.is_whitespace() || "\"'“”‘’[]{}()".contains(c);
    let is_gap = |c: char| c.is_whitespace() || c == ':' || c == '=';
    let split_at_gaps = |text| -> Vec<&str> {
        str::split(text, is_gap)
            .map(|piece| piece.trim_matches(is_wrapping))
            .filter(|piece| !piece.is_empty())
            .collect()
    };
    if !line.contains(SEPARATORS) {
        return split_at_gaps(line);
    }
    let cells = line.split(SEPARATORS).map(|cell| cell.trim_matches(is_wrapping));
    // Spaces separate words within a cell too, but a phrase with one five-letter word in it is no word.
    let is_listing =
        |pieces: &[&str]| pieces.len() > 1 && pieces.iter().all(|piece| is_word(piece) || is_number(piece));
    let mut found = Vec::new();
    for cell in cells {
        match cell.contains(is_gap).then(|| split_at_gaps(cell)) {
            Some(pieces) if is_listing(&pieces) => found.extend(pieces),
            _ => found.push(cell),
        }
    }
    found
}

/// Five letters of any alphabet.
pub fn is_word(cell: &str) -> bool {
    let cell = composed(cell);
    cell.chars().count() == LENGTH && cell.chars().all(char::is_alphabetic)
}

/// A count, a frequency, a rank or a date, however it is punctuated.
fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && !cell.contains(|c: char| c.is_alphabetic() && c != 'e' && c != 'E')
}

/// The row of a header that names the words' column, and that column.
fn named_column(rows: &[Row]) -> Option<(usize, usize)> {
    rows.windows(2).take(MOST_TITLE_LINES).enumerate().find_map(|(at, pair)| {
        let (header, below) = (&pair[0].cells, &pair[1].cells);
        let column = header.iter().position(|cell| names_the_words(cell))?;
        // "words" and "guess" are also words, so a row of words in the same case as the next is no header.
        let is_capital = |cells: &[&str]| cells[0].starts_with(char::is_uppercase);
        let are_all_words = header.iter().chain(below).all(|cell| is_word(cell));
        let is_like_the_next = are_all_words && is_capital(header) == is_capital(below);
        let is_above_a_header = below.iter().any(|cell| names_the_words(cell));
        let fits = column < below.len() && (header.len() > 1) == (below.len() > 1);
        let is_header =
            fits && !is_like_the_next && !is_above_a_header && !header.iter().any(|cell| is_number(cell));
        is_header.then_some((at, column))
    })
}

/// In a table with no such header, the column with the most words. `None` if it is a plain list.
fn unnamed_column(rows: &[Row]) -> Option<usize> {
    // The first row may be a title, which says nothing of the columns.
    let rows = rows.get(1..rows.len().min(SAMPLED))?;
    let count = |column: usize, test: fn(&str) -> bool| {
        rows.iter().filter(|row| row.cells.get(column).is_some_and(|cell| test(cell))).count()
    };
    let width =
        rows.iter().map(|row| row.cells.len()).max().filter(|&width| (2..=MOST_COLUMNS).contains(&width))?;
    let best = (0..width).rev().max_by_key(|&column| count(column, is_word))?;
    let is_of_other_things =
        |column| count(column, |cell| !cell.is_empty() && !is_word(cell)) > (rows.len() / 2).max(1);
    (0..width).any(|column| column != best && is_of_other_things(column)).then_some(best)
}

/// How many rows at the top are a title or a header, because they are not of the form that the rest have.
fn title_lines(rows: &[Row], column: Option<usize>) -> usize {
    let top = MOST_TITLE_LINES.min(rows.len().saturating_sub(1));
    let rest = &rows[top.min(rows.len().div_ceil(2))..];
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let has_number = |row: &Row| row.cells.iter().any(|cell| is_number(cell));
    let rest_have_numbers = rest.iter().all(has_number);
    let rest_are_single = rest.iter().all(|row| filled(row) == 1);
    let is_title = |row: &&Row| {
        let listed = row.cells.iter().filter(|cell| is_word(cell) || is_number(cell)).count();
        match column {
            Some(_) if rest_have_numbers => !has_number(row),
            Some(column) => row.cells.get(column).is_none_or(|cell| !is_word(cell)),
            None if rest_are_single => {
                filled(row) > 1 && (listed < filled(row) || row.cells[0].starts_with(char::is_uppercase))
            }
            None => 2 * listed < filled(row),
        }
    };
    rows[..top].iter().take_while(is_title).count()
}
