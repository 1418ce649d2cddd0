//! Picks the board among the grids, and the rows of it that were played.

use hunch_wordle::ROWS;

use crate::colour::{ALIKE, Rgb, commonest, distance};
use crate::glyph::{self, Glyph};
use crate::lattice::Lattice;
use crate::palette::is_grey;
use crate::picture::{Area, Picture};
use crate::tile::{self, Fill};
use crate::{ReadError, hidden};

pub const COLUMNS: usize = 5;
/// Wordle's own grey, in its light and its dark theme.
const WORDLE_GREYS: [Rgb; 2] = [[120, 124, 126], [58, 58, 60]];
/// A keyboard has at most this many rows, so a wide grid with more is boards that touch.
const MOST_KEY_ROWS: usize = 4;
/// A tile with less of its margin in one colour than this is partly covered.
const EVEN: f32 = 0.6;
/// A tile with less of it in the picture than this may have lost a part of its letter.
const WHOLE: f32 = 0.8;

#[derive(Clone)]
pub struct Tile {
    area: Area,
    pub colour: Rgb,
    /// It has the colour of the page or of an empty tile, as a tile does whose letter is typed but not yet
    /// played.
    pub is_unfilled: bool,
    pub is_colour_sure: bool,
    pub is_whole: bool,
    pub glyph: Option<Glyph>,
}

pub type Row = Vec<Tile>;

pub struct Board {
    /// Those that were played.
    pub rows: Vec<Row>,
    /// Whether something is in the place of a row above them, and of one below them.
    pub is_unclear_above: bool,
    pub is_unclear_below: bool,
}

/// The picture's one board.
pub fn find(picture: &Picture, lattices: Vec<Lattice>) -> Result<Board, ReadError> {
    let grids = lattices.iter().filter(|lattice| lattice.xs.len() == COLUMNS);
    let mut boards: Vec<(&Lattice, Result<Board, ReadError>)> =
        grids.map(|lattice| (lattice, read_grid(picture, lattice))).collect();
    // A game's name is often a row of tiles above the board.
    if boards.iter().any(|(lattice, _)| lattice.ys.len() > 2) {
        boards.retain(|(lattice, _)| lattice.ys.len() > 1);
    }
    let (played, others): (Vec<_>, Vec<_>) = boards.into_iter().partition(|(_, board)| board.is_ok());
    let has_twin = |board: &Lattice| lattices.iter().filter(|other| is_twin(board, other)).count() > 1;
    if let [(upper, _), (lower, _)] = played[..]
        && upper.is_in_line_with(lower)
        && upper.ys.len() + lower.ys.len() < ROWS
    {
        return Err(ReadError::Covered);
    }
    if played.len() > 1 || played.iter().any(|(lattice, _)| has_twin(lattice)) {
        return Err(ReadError::SeveralBoards);
    }
    let are_touching =
        |grid: &Lattice| grid.xs.len().is_multiple_of(COLUMNS) && grid.ys.len() > MOST_KEY_ROWS;
    match played.into_iter().next().or(others.into_iter().max_by_key(|(lattice, _)| lattice.ys.len())) {
        Some((_, board)) => board,
        None if lattices.iter().any(are_touching) => Err(ReadError::SeveralBoards),
        None => Err(ReadError::NoBoard),
    }
}

/// Whether `other` is this board or one beside it, even if the picture's edge has cut that one.
fn is_twin(board: &Lattice, other: &Lattice) -> bool {
    let (first, others_first) = (board.area(0, 0), other.area(0, 0));
    let starts_level = (first.y - others_first.y).abs() < first.height / 4.0;
    starts_level && other.xs.len() >= 3 && first.is_sized_like(others_first, 0.1)
}

fn read_grid(picture: &Picture, lattice: &Lattice) -> Result<Board, ReadError> {
    let all = read_tiles(picture, lattice);
    let rows = played_rows(all.clone())?;
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let beside = |tile: &Tile, direction: f32| Area {
        y: tile.area.y + direction * lattice.row_spacing(),
        ..tile.area
    };
    let is_something_beside = |row: &Row, direction: f32| {
        let places = row.iter().map(|tile| beside(tile, direction));
        page_colour(picture, lattice).is_some_and(|page| hidden::is_something_at(picture, places, page))
    };
    // A dialog may have the page's own colour. It shows only as a grid that ends too soon, though the
    // picture has room for more.
    let has_room = |row: &Row, direction: f32| picture.share_inside(beside(&row[0], direction)) >= WHOLE;
    let ends_too_soon = all.len() < ROWS && has_room(&all[all.len() - 1], 1.0);
    let is_unplayed = |row: &Row| {
        row.iter().all(|tile| !is_coloured(tile) && distance(tile.colour, row[0].colour) <= ALIKE)
    };
    let ends_in_view = all.iter().find(|row| row[0].area.y > last[0].area.y).is_some_and(is_unplayed);
    let begins_in_view = all.len() >= ROWS && all[0][0].area.y == first[0].area.y;
    Ok(Board {
        is_unclear_above: !begins_in_view
            && (is_something_beside(first, -1.0) || ends_too_soon && ends_in_view && has_room(first, -1.0)),
        is_unclear_below: !ends_in_view
            && rows.len() < ROWS
            && (ends_too_soon || is_something_beside(last, 1.0)),
        rows,
    })
}

fn read_tiles(picture: &Picture, lattice: &Lattice) -> Vec<Row> {
    let look = |column, row| {
        let area = lattice.area(column, row);
        let Fill { colour, evenness } = tile::fill(picture, area)?;
        Some(Tile {
            area,
            colour,
            is_unfilled: false,
            is_colour_sure: evenness >= EVEN,
            is_whole: picture.share_inside(area) >= WHOLE,
            glyph: glyph::cut_out(picture, area, colour),
        })
    };
    let row = |row| (0..COLUMNS).map(|column| look(column, row)).collect::<Option<Row>>();
    let mut rows: Vec<Row> = (0..lattice.ys.len()).filter_map(row).collect();
    let empty_rows =
        rows.iter().filter(|row| letters_in(row) == 0 && row.iter().all(|tile| is_grey(tile.colour)));
    let empty_tiles: Vec<Rgb> = empty_rows.flatten().map(|tile| tile.colour).collect();
    let blanks =
        [page_colour(picture, lattice), commonest(&empty_tiles).map(|(colour, _)| colour), Some([255; 3])];
    for tile in rows.iter_mut().flatten() {
        tile.is_unfilled = blanks.iter().flatten().any(|&blank| distance(tile.colour, blank) <= ALIKE / 2);
    }
    rows
}

/// The colour of the gaps between the tiles.
fn page_colour(picture: &Picture, lattice: &Lattice) -> Option<Rgb> {
    let gaps = lattice.xs.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let samples = gaps.flat_map(|x| lattice.ys.iter().filter_map(move |&y| picture.at(x, y)));
    commonest(&Vec::from_iter(samples)).map(|(colour, _)| colour)
}

fn letters_in(row: &Row) -> usize {
    row.iter().filter(|tile| tile.glyph.is_some()).count()
}

fn is_coloured(tile: &Tile) -> bool {
    !tile.is_unfilled && !is_grey(tile.colour)
}

/// A row with a coloured tile was played, and so were all above it. Below those, a row of grey tiles
/// may be played or only typed.
fn played_rows(mut rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let has_colour = |row: &Row| row.iter().any(is_coloured);
    // One tile's letter may be hidden, or too faint to see.
    let has_word = |row: &Row| letters_in(row) >= COLUMNS - 1;
    let Some(first) = rows.iter().position(has_word) else {
        return Err(if rows.iter().any(has_colour) {
            ReadError::NoLetters
        } else {
            ReadError::NothingPlayed
        });
    };
    let is_one_row = rows.len() == 1;
    let hidden_above =
        rows[..first].iter().rev().take_while(|row| has_colour(row) && letters_in(row) > 0).count();
    rows.drain(..first - hidden_above);
    rows.truncate(
        rows.iter().take_while(|row| has_word(row) || has_colour(row) && letters_in(row) > 0).count(),
    );

    let coloured = rows.iter().rposition(has_colour).map_or(0, |last| last + 1);
    // A typed row is the last with letters, so any above that one were played too.
    let sure = coloured.max(rows.len() - 1);
    let greys = rows[..sure].iter().flatten().filter(|tile| !is_coloured(tile));
    let grey = commonest(&greys.map(|tile| tile.colour).collect::<Vec<_>>()).map(|(colour, _)| colour);
    if let Some(last) = rows.get_mut(sure) {
        match last_row(last, grey) {
            LastRow::Played => {}
            LastRow::Either => last.iter_mut().for_each(|tile| tile.is_colour_sure = false),
            LastRow::Typed => rows.truncate(sure),
        }
    }

    // Some games leave a letter that is not in the word unfilled. Otherwise such a tile is still
    // turning over, or is in an example under "How to play".
    let rows_with_unfilled = rows.iter().filter(|row| row.iter().any(|tile| tile.is_unfilled)).count();
    if rows_with_unfilled == 1 && is_one_row {
        return Err(ReadError::NoBoard);
    }
    for tile in rows.iter_mut().flatten() {
        tile.is_colour_sure &= !tile.is_unfilled || rows_with_unfilled > 1;
    }
    if rows.is_empty() { Err(ReadError::NothingPlayed) } else { Ok(rows) }
}

enum LastRow {
    Played,
    Typed,
    Either,
}

/// What a last row without colours is. `grey` is that of the played rows above it, if they have any.
fn last_row(row: &Row, grey: Option<Rgb>) -> LastRow {
    let most = |test: &dyn Fn(&Tile) -> bool| 2 * row.iter().filter(|tile| test(tile)).count() > COLUMNS;
    let is_of = |shade: Rgb| most(&|tile| distance(tile.colour, shade) <= ALIKE);
    match (grey.map(is_of), most(&|tile| tile.is_unfilled)) {
        (Some(true), false) => LastRow::Played,
        (Some(true), true) => LastRow::Either,
        (Some(false), _) | (None, true) => LastRow::Typed,
        (None, false) if WORDLE_GREYS.into_iter().any(is_of) => LastRow::Played,
        (None, false) => LastRow::Either,
    }
}
