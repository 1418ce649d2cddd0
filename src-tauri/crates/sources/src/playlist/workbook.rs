//! Excel's and LibreOffice's workbooks. Each sheet is turned into text, and read as any other table is.

use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use hunch_system::catch_panic;

use super::{MAX_BYTES, PlaylistError};

/// How a ZIP file begins, as both kinds of workbook do.
pub const ZIP: &[u8] = b"PK\x03\x04";
/// A workbook of 200,000 songs unpacks to about half of this.
const MOST_UNPACKED_BYTES: u128 = 250_000_000;
/// Cells further right are left out, so that one stray cell does not make every row long.
const MOST_COLUMNS: u32 = 200;
/// A longer gap would put a header out of the reach of the search for it.
const MOST_EMPTY_ROWS: usize = 20;

pub struct Sheet {
    pub name: String,
    /// Separated by tabs, with a line for each of the sheet's rows.
    pub text: String,
}

/// The sheets that are not hidden.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, PlaylistError> {
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| PlaylistError::NoWorkbook)?;
    if archive.decompressed_size() > Some(MOST_UNPACKED_BYTES) {
        return Err(PlaylistError::TooBig);
    }
    let sheets = catch_panic(|| of_xlsx(bytes).or_else(|| of_ods(bytes)))
        .flatten()
        .ok_or(PlaylistError::NoWorkbook)?;
    let is_too_big = sheets.iter().map(|sheet| sheet.text.len()).sum::<usize>() > MAX_BYTES;
    if is_too_big { Err(PlaylistError::TooBig) } else { Ok(sheets) }
}

/// Cell by cell, because calamine would keep room for every cell between the first and the last.
fn of_xlsx(bytes: &[u8]) -> Option<Vec<Sheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok()?;
    let mut sheets = Vec::new();
    for name in visible_sheets(&workbook) {
        // A sheet that is only a chart has no cells to read.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut text = SheetText::default();
        while let Some(cell) = cells.next_cell().ok()? {
            text.add(cell.get_position(), &cell.get_value().clone().into());
        }
        sheets.push(Sheet { name, text: text.finish() });
    }
    Some(sheets)
}

fn of_ods(bytes: &[u8]) -> Option<Vec<Sheet>> {
    let mut workbook = Ods::new(Cursor::new(bytes)).ok()?;
    let names = visible_sheets(&workbook);
    let read = |name: String| {
        let (range, mut text) = (workbook.worksheet_range(&name).ok()?, SheetText::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            text.add((top + row as u32, left + column as u32), value);
        }
        Some(Sheet { name, text: text.finish() })
    };
    names.into_iter().map(read).collect()
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    visible.map(|sheet| sheet.name.clone()).collect()
}

/// Takes a sheet's cells in their order.
#[derive(Default)]
struct SheetText {
    /// Each row's number and cells.
    rows: Vec<(u32, Vec<String>)>,
    bytes: usize,
}

impl SheetText {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) {
        let text = shown(value);
        if text.is_empty() || column >= MOST_COLUMNS || self.bytes > MAX_BYTES {
            return;
        }
        if self.rows.last().is_none_or(|&(last, _)| last < row) {
            self.rows.push((row, Vec::new()));
        }
        let Some((_, cells)) = self.rows.last_mut() else { return };
        let skipped = (column as usize).saturating_sub(cells.len());
        self.bytes += text.len() + skipped + 1;
        cells.extend(std::iter::repeat_n(String::new(), skipped).chain([text]));
    }

    fn finish(self) -> String {
        let width = self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let (mut text, mut next_row) = (String::new(), 0);
        for (row, mut cells) in self.rows {
            // Empty rows stay, so that a message's line number is the sheet's.
            text += &"\n".repeat((row.saturating_sub(next_row) as usize).min(MOST_EMPTY_ROWS));
            cells.resize(width, String::new());
            text += &(cells.join("\t") + "\n");
            next_row = row.saturating_add(1);
        }
        text
    }
}

/// A cell as one field of a line. A date or a length is given as a spreadsheet shows it, and not as a count of days.
fn shown(value: &Data) -> String {
    let text = match value {
        Data::DateTime(time) if time.as_f64() < 1.0 => {
            let (.., hours, minutes, seconds, _) = time.to_ymd_hms_milli();
            // A length that is typed as 3:45 is stored as three hours and 45 minutes.
            let (minutes, seconds) = if hours > 0 { (hours, minutes) } else { (minutes, seconds) };
            format!("{minutes}:{seconds:02}")
        }
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        other => other.to_string().replace(char::is_control, " ").trim().into(),
    };
    if text.starts_with('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
