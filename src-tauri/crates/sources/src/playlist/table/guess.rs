//! Works out which of a table's columns are the title and the artist, and whether that is sure.
//!
//! A clear header decides by itself. The cells are examined only where the header is missing or ambiguous.

use super::cells::{Cells, is_a_known_title, is_text};
use super::headings::{Heading, Role};
use super::{Layout, NameOrder, unnumbered};
use crate::packs;

/// A column is taken for titles or for artists if the packs know this share of its cells as such.
const TELLING_SHARE: f32 = 0.3;

const MOST: f32 = 0.5;

pub struct Guess {
    pub layout: Layout,
    pub is_sure: bool,
}

struct Column<'a> {
    at: usize,
    /// Folded, and without its number.
    name: String,
    heading: Option<Heading>,
    cells: Cells<'a>,
}

/// A column, or none, and whether that choice is sure.
type Choice = (Option<usize>, bool);

/// `rows` are of one width, and there is at least one. A `title` or `artist` that the player has given
/// comes with whether they named it by a word of the first row.
pub fn guess(rows: &[Vec<String>], title: Option<(usize, bool)>, artist: Option<(usize, bool)>) -> Guess {
    let is_named = [title, artist].iter().flatten().any(|&(_, is_by_name)| is_by_name);
    let has_header = if is_named { Some(true) } else { first_row_is_header(rows) };
    let body = &rows[usize::from(has_header == Some(true))..];
    let column = |(at, name): (usize, &String)| Column {
        at,
        name: unnumbered(name),
        heading: Heading::of(name)
            .filter(|heading| has_header == Some(true) && heading.role != Role::Unnamed),
        cells: Cells::of(body, at),
    };
    let mut columns: Vec<Column> = rows[0].iter().enumerate().map(column).collect();
    let is_given = title.is_some() && artist.is_some();

    let (title, artist) = (title.map(|(at, _)| at), artist.map(|(at, _)| at));
    columns.retain(|column| Some(column.at) != artist);
    let (title, is_title_sure) = if title.is_some() { (title, true) } else { title_column(&columns) };
    let both_names = columns.iter().find(|column| Some(column.at) == title && column.cells.hold_both_names());
    let order = both_names.map(|column| {
        let by_heading = || order_in(&rows[0][column.at]).filter(|_| column.role() == Some(Role::Both));
        column.cells.name_order().or_else(by_heading).unwrap_or(NameOrder::ArtistFirst)
    });
    columns.retain(|column| Some(column.at) != title);
    let (artist, is_artist_sure) =
        if artist.is_some() { (artist, true) } else { artist_column(&columns, order.is_some()) };
    // A header that has famous songs under "Artist" and their artists under "Title" may be the wrong way round.
    let is_reversed = title.zip(artist).is_some_and(|(title, artist)| {
        Cells::of(body, title).known_artists() > MOST
            && Cells::of(body, artist).known_titles() > MOST
            && body.len() > 2
            && Cells::of(body, artist).known_artists() < TELLING_SHARE
    });
    let (title, artist) = if is_reversed && !is_given { (artist, title) } else { (title, artist) };
    Guess {
        layout: Layout {
            title: title.unwrap_or(0),
            artist,
            order: order.filter(|_| artist.is_none()),
            has_header: has_header == Some(true),
        },
        is_sure: is_title_sure && is_artist_sure && (is_given || has_header.is_some() && !is_reversed),
    }
}

/// The order in which a heading such as "Song and artist" names the two.
fn order_in(heading: &str) -> Option<NameOrder> {
    hunch_quiz::words(heading).iter().rev().find_map(|word| match Heading::of(word)?.role {
        Role::Title => Some(NameOrder::ArtistFirst),
        Role::Artist => Some(NameOrder::TitleFirst),
        _ => None,
    })
}

/// `None` if there is no telling.
fn first_row_is_header(rows: &[Vec<String>]) -> Option<bool> {
    let (first, body) = rows.split_first()?;
    let filled = || first.iter().filter(|cell| !cell.is_empty());
    let headings: Vec<Heading> = filled().filter_map(|cell| Heading::of(cell)).collect();
    let exact = headings.iter().filter(|heading| heading.is_exact).count();
    if exact > 1 {
        return Some(true);
    }
    let is_a_song = filled().any(|cell| {
        Heading::of(cell).is_none_or(|heading| !heading.is_exact)
            && (packs::has_artist(cell) || is_a_known_title(cell))
    });
    let names_a_song = headings.iter().any(|heading| heading.role.is_a_songs_name());
    let names_figures = |(at, name): (usize, &String)| {
        let cells = Cells::of(body, at);
        is_text(name) && !cells.is_empty() && !cells.are_text()
    };
    if is_a_song {
        Some(false)
    } else if exact > 0
        || names_a_song
        || headings.len() == filled().count()
        || first.iter().enumerate().any(names_figures)
    {
        Some(true)
    } else {
        filled().any(|cell| !is_text(cell)).then_some(false)
    }
}

fn title_column(columns: &[Column]) -> Choice {
    let mut headed: Vec<&Column> =
        with_role(columns, Role::Title).filter(|column| column.cells.are_text()).collect();
    // "Title" may be a guest's Mr or Mrs.
    headed.retain(|column| !column.cells.are_salutations());
    if headed.len() > 1 {
        headed.retain(|column| !column.cells.are_guests());
    }
    headed.dedup_by(|later, first| later.name == first.name);
    let standing = |column: &&Column| column.heading.map(|heading| (heading.is_exact, heading.rank));
    if let Some(best) = headed.iter().copied().rev().max_by_key(standing) {
        let is_exact = best.heading.is_some_and(|heading| heading.is_exact);
        // A heading that only mentions a song, as "Song dedicated to" does, gives way to a column of famous titles.
        let rival = with_known_titles(&unexplained(columns).collect::<Vec<_>>());
        if rival.is_some() && !is_exact && best.cells.known_titles() == 0.0 && !best.cells.hold_both_names() {
            return (rival, true);
        }
        return (Some(best.at), is_exact || headed.len() == 1 && !best.cells.are_guests());
    }
    let has_artists = with_role(columns, Role::Artist).next().is_some();
    if let Some(both) =
        with_role(columns, Role::Both).find(|both| has_artists || both.cells.hold_both_names())
    {
        return (Some(both.at), true);
    }

    let name = with_role(columns, Role::Name).next();
    let is_a_catalogue = with_role(columns, Role::Catalogue).next().is_some();
    // iTunes calls the title "Name".
    if let Some(name) = name.filter(|name| is_a_catalogue && name.at == 0 && !name.cells.are_guests()) {
        return (Some(name.at), true);
    }
    let unexplained: Vec<&Column> = unexplained(columns).collect();
    let by_cells = with_known_titles(&unexplained);
    let with_both: Vec<_> = unexplained.iter().filter(|column| column.cells.hold_both_names()).collect();
    if let [only] = with_both[..]
        && by_cells.is_none()
        && !has_artists
    {
        return (Some(only.at), true);
    }
    // A column headed as the title counts even if its cells are not text: songs may be called "1999", and
    // untagged files leave it empty.
    let figures = with_role(columns, Role::Title)
        .find(|column| column.heading.is_some_and(Heading::is_strong) && !column.cells.are_salutations());
    match (name, by_cells, figures) {
        (_, Some(column), _) => (Some(column), true),
        (_, _, Some(column)) => (Some(column.at), true),
        (Some(name), ..) if !name.cells.are_guests() => {
            // A form, which notes when each row was sent, asks for the sender's name.
            let is_a_form = columns.first().is_some_and(|first| first.cells.are_dates());
            let has_no_rival = unexplained.iter().all(|column| column.at == name.at);
            (
                Some(name.at),
                has_no_rival && !is_a_form
                    || is_a_catalogue
                    || name.cells.have_title_words()
                    || name.cells.known_titles() > 0.0,
            )
        }
        _ => {
            let likely = unexplained.iter().min_by_key(|column| column.cells.known_artists() > 0.0);
            (
                likely
                    .map(|column| column.at)
                    .or(columns.iter().find(|column| !column.cells.are_guests()).map(|column| column.at)),
                false,
            )
        }
    }
}

/// `columns` are all but the title's. If that `has_both_names`, no artist need be missing.
fn artist_column(columns: &[Column], has_both_names: bool) -> Choice {
    let standing = |column: &&Column| {
        column
            .heading
            .map(|heading| (heading.is_strong(), !column.cells.is_empty(), heading.is_exact, heading.rank))
    };
    let headed = with_role(columns, Role::Artist).chain(with_role(columns, Role::Both)).collect::<Vec<_>>();
    let headed = headed.into_iter().rev().max_by_key(standing);
    if let Some(column) = headed.filter(|column| column.heading.is_some_and(Heading::is_strong)) {
        return (Some(column.at), true);
    }
    // An artist's name may look like a guest's, so only a heading rules such a column out.
    let is_candidate =
        |column: &&Column| column.cells.are_text() && column.role().is_none_or(|role| role == Role::Name);
    let candidates: Vec<&Column> = columns.iter().filter(is_candidate).collect();
    if let Some(at) = best_by(&candidates, |cells| cells.known_artists() - cells.known_titles())
        .or(headed.map(|column| column.at))
    {
        return (Some(at), true);
    }
    let is_a_guests = |column: &&&Column| column.role() == Some(Role::Name) && column.cells.are_guests();
    let doubtful = candidates.iter().find(|column| !has_both_names && !is_a_guests(column));
    (doubtful.map(|column| column.at), doubtful.is_none())
}

impl Column<'_> {
    fn role(&self) -> Option<Role> {
        self.heading.map(|heading| heading.role)
    }
}

fn with_role<'a>(columns: &'a [Column<'a>], role: Role) -> impl Iterator<Item = &'a Column<'a>> {
    columns.iter().filter(move |column| column.role() == Some(role))
}

/// The columns of text that neither their heading nor their cells rule out as titles.
fn unexplained<'a>(columns: &'a [Column<'a>]) -> impl Iterator<Item = &'a Column<'a>> {
    let is_open = |column: &&Column| column.role().is_none_or(|role| role == Role::Name);
    columns.iter().filter(is_open).filter(|column| column.cells.are_text() && !column.cells.are_guests())
}

/// The column whose cells the packs know best as titles, and not as artists.
fn with_known_titles(columns: &[&Column]) -> Option<usize> {
    best_by(columns, |cells| cells.known_titles() - cells.known_artists())
}

/// The first column with the greatest share, if that share is telling.
fn best_by(columns: &[&Column], share: impl Fn(&Cells) -> f32) -> Option<usize> {
    let shares = columns.iter().rev().map(|column| (column.at, share(&column.cells)));
    shares.filter(|&(_, share)| share >= TELLING_SHARE).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}
