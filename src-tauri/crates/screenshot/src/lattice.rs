//! Grows grids of evenly spaced tiles from the patches.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use crate::picture::{Area, Picture};
use crate::tile::{self, SIDES};

/// The distance between two neighbours' centres, in tiles.
const SPACINGS: RangeInclusive<f32> = 0.98..=1.65;
/// An empty tile's patch lacks its border, so it is smaller than a filled one's by up to this share.
const SIZE_SLACK: f32 = 0.2;
/// How far a tile may be from its place, as a share of the spacing. The gap between two boards is wider.
const PLACE_SLACK: f32 = 0.055;
/// Edges that are blurred move a patch's centre by up to this many pixels.
const LEAST_SLACK: f32 = 1.6;
/// No game has a grid that reaches further than this from any of its tiles.
const FURTHEST: i32 = 20;
/// Eight boards and a keyboard make about twenty. More would be a pattern of some other kind.
const MOST_LATTICES: usize = 100;

/// A grid. Some of its places may have no tile to be seen.
pub struct Lattice {
    /// The centres of its columns and of its rows.
    pub xs: Vec<f32>,
    pub ys: Vec<f32>,
    width: f32,
    height: f32,
}

#[derive(Clone, Copy)]
struct Spacing {
    across: f32,
    down: f32,
}

/// Tiles by their column and row, counted from the one that the growth began at.
type Cells = BTreeMap<(i32, i32), Area>;

pub fn find(picture: &Picture, patches: &[Area]) -> Vec<Lattice> {
    let mut grown: Vec<Cells> = Vec::new();
    for &seed in patches {
        let is_seed = |area: &Area| (area.x - seed.x).hypot(area.y - seed.y) < seed.width / 4.0;
        if grown.len() >= MOST_LATTICES || grown.iter().any(|cells| cells.values().any(is_seed)) {
            continue;
        }
        grown.extend(spacing_at(seed, patches).map(|spacing| grow(picture, patches, seed, spacing)));
    }
    let mut lattices: Vec<Lattice> = Vec::new();
    // Growing from an unusual patch may find only part of a grid. Of grids that overlap, the largest is kept.
    grown.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    for lattice in grown.iter().filter_map(Lattice::new) {
        if !lattices.iter().any(|larger| larger.overlaps(&lattice)) {
            lattices.push(lattice);
        }
    }
    lattices
}

/// From a patch's nearest neighbours. `None` if it has none beside it.
fn spacing_at(seed: Area, patches: &[Area]) -> Option<Spacing> {
    let nearest = |size: f32, offsets: fn(Area, Area) -> (f32, f32)| {
        let alike = patches.iter().filter(|other| other.is_sized_like(seed, SIZE_SLACK));
        let in_line =
            alike.map(|&other| offsets(seed, other)).filter(|&(_, aside)| aside.abs() <= slack(size));
        let distances = in_line.map(|(ahead, _)| ahead.abs());
        distances.filter(|distance| SPACINGS.contains(&(distance / size))).min_by(f32::total_cmp)
    };
    let across = nearest(seed.width, |a, b| (a.x - b.x, a.y - b.y))?;
    let down = nearest(seed.height, |a, b| (a.y - b.y, a.x - b.x));
    Some(Spacing { across, down: down.unwrap_or(seed.height + across - seed.width) })
}

fn slack(spacing: f32) -> f32 {
    (PLACE_SLACK * spacing).max(LEAST_SLACK)
}

/// Steps from tile to tile. Each step starts from where the last tile really is, so that an error in
/// the spacing does not add up.
fn grow(picture: &Picture, patches: &[Area], seed: Area, spacing: Spacing) -> Cells {
    let alike: Vec<Area> =
        patches.iter().copied().filter(|other| other.is_sized_like(seed, SIZE_SLACK)).collect();
    let tile_at = |due: Area| {
        let is_in_place = |patch: &Area| {
            (patch.x - due.x).abs() <= slack(spacing.across) && (patch.y - due.y).abs() <= slack(spacing.down)
        };
        let seen = || tile::is_there(picture, due, spacing.across - seed.width).then_some(due);
        alike.iter().copied().find(is_in_place).or_else(seen)
    };
    let mut cells = Cells::from([((0, 0), seed)]);
    let mut waiting = VecDeque::from([((0, 0), seed)]);
    while let Some(((column, row), from)) = waiting.pop_front() {
        for (across, down) in SIDES {
            let place: (i32, i32) = (column + across, row + down);
            if cells.contains_key(&place) || place.0.abs().max(place.1.abs()) > FURTHEST {
                continue;
            }
            let (x, y) = (from.x + across as f32 * spacing.across, from.y + down as f32 * spacing.down);
            if let Some(found) = tile_at(Area { x, y, ..seed }) {
                cells.insert(place, found);
                waiting.push_back((place, found));
            }
        }
    }
    cells
}

impl Lattice {
    /// Leaves out the stray cells that the growth met: a button beside the board, or keys below it.
    fn new(cells: &Cells) -> Option<Self> {
        let (mut columns, mut rows) = (BTreeMap::<_, Vec<f32>>::new(), BTreeMap::<_, Vec<f32>>::new());
        for (&(column, _), area) in cells {
            columns.entry(column).or_default().push(area.x);
        }
        let tallest = columns.values().map(Vec::len).max()?;
        columns.retain(|_, column| 2 * column.len() >= tallest);
        for (&(_, row), area) in cells.iter().filter(|((column, _), _)| columns.contains_key(column)) {
            rows.entry(row).or_default().push(area.y);
        }
        let strays_in =
            |row: i32| cells.keys().filter(|at| at.1 == row && !columns.contains_key(&at.0)).count();
        rows.retain(|&row, tiles| tiles.len() >= 2 && strays_in(row) < 2);
        let size = |measure: fn(&Area) -> f32| median(cells.values().map(measure).collect());
        (!rows.is_empty()).then(|| Self {
            xs: columns.into_values().map(median).collect(),
            ys: rows.into_values().map(median).collect(),
            width: size(|area| area.width),
            height: size(|area| area.height),
        })
    }

    pub fn area(&self, column: usize, row: usize) -> Area {
        Area { x: self.xs[column], y: self.ys[row], width: self.width, height: self.height }
    }

    /// From one row to the next.
    pub fn row_spacing(&self) -> f32 {
        match (&self.ys[..], &self.xs[..]) {
            ([first, second, ..], _) => second - first,
            (_, [first, second, ..]) => self.height + second - first - self.width,
            _ => self.height,
        }
    }

    /// Whether they share a stretch from left to right, wherever they are from top to bottom.
    pub fn is_in_line_with(&self, other: &Self) -> bool {
        spans_meet(&self.xs, &other.xs, self.width / 2.0)
    }

    /// Whether they share a stretch from top to bottom, wherever they are from left to right.
    fn is_level_with(&self, other: &Self) -> bool {
        spans_meet(&self.ys, &other.ys, self.height / 2.0)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.is_level_with(other) && self.is_in_line_with(other)
    }
}

fn spans_meet(a: &[f32], b: &[f32], margin: f32) -> bool {
    a[0] - margin < b[b.len() - 1] && b[0] - margin < a[a.len() - 1]
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}
