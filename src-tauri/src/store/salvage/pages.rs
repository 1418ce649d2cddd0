//! The pages of an SQLite file, trusting none of them: https://sqlite.org/fileformat2.html

use std::collections::HashSet;

use super::super::health::PAGE_BYTES;
use super::record::{Record, take_varint};

/// The first page begins with the file's header.
const FILE_HEADER_BYTES: usize = 100;
// Where the file's header keeps these.
const PAGE_COUNT_AT: usize = 28;
const FIRST_FREE_LIST_AT: usize = 32;

#[derive(Clone)]
pub struct Pages<'a> {
    bytes: &'a [u8],
    /// The pages that have been read, or found to be free. None is read twice, so a loop cannot trap a walk.
    visited: HashSet<u32>,
}

/// The rows that one root leads to.
pub struct Tree {
    pub records: Vec<Record>,
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
struct Kind {
    /// Its cells begin with the number of a child page.
    is_interior: bool,
    /// It belongs to an index or a table WITHOUT ROWID, whose interior cells hold rows too.
    is_index: bool,
}

impl<'a> Pages<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut pages = Self { bytes, visited: HashSet::new() };
        pages.skip_free_pages();
        pages
    }

    pub fn walk(&mut self, root: u32) -> Tree {
        let mut tree = Tree { records: Vec::new(), is_whole: true };
        let mut waiting = vec![root];
        while let Some(number) = waiting.pop() {
            tree.is_whole &= self.read_page(number, &mut tree.records, &mut waiting).is_some();
        }
        tree
    }

    /// The rows of every page that has not been visited.
    pub fn strays(&mut self) -> Vec<Record> {
        let mut records = Vec::new();
        for number in 1..=self.count() {
            if self.kind(number).is_some() {
                self.read_page(number, &mut records, &mut Vec::new());
            }
        }
        records
    }

    /// Whether some page is cut off, or is neither part of a tree nor free.
    pub fn has_unread_pages(&self) -> bool {
        let is_cut_short = number_at(self.bytes, PAGE_COUNT_AT).is_none_or(|count| count > self.count());
        is_cut_short && self.bytes.starts_with(b"SQLite")
            || (1..=self.count()).any(|number| !self.visited.contains(&number))
    }

    fn count(&self) -> u32 {
        self.bytes.len().div_ceil(PAGE_BYTES) as u32
    }

    /// The last page is short if the file was cut.
    fn page(&self, number: u32) -> Option<&'a [u8]> {
        self.bytes.chunks(PAGE_BYTES).nth(usize::try_from(number.checked_sub(1)?).ok()?)
    }

    fn visit(&mut self, number: u32) -> Option<&'a [u8]> {
        self.page(number).filter(|_| self.visited.insert(number))
    }

    fn kind(&self, number: u32) -> Option<Kind> {
        match self.page(number)?.get(header_start(number))? {
            2 => Some(Kind { is_interior: true, is_index: true }),
            5 => Some(Kind { is_interior: true, is_index: false }),
            10 => Some(Kind { is_interior: false, is_index: true }),
            13 => Some(Kind { is_interior: false, is_index: false }),
            _ => None,
        }
    }

    /// Free pages may still hold rows that were deleted. A list that is not believable is not followed.
    fn skip_free_pages(&mut self) -> Option<()> {
        let mut number = number_at(self.bytes, FIRST_FREE_LIST_AT)?;
        while number > 1 {
            // A list's page holds the next list's number, a count, and that many free pages' numbers.
            let list = self.page(number)?;
            let free = (0..number_at(list, 4)? as usize).map(|at| number_at(list, 8 + 4 * at));
            let free: Vec<u32> = free.collect::<Option<_>>()?;
            self.visit(number)?;
            self.visited.extend(free.into_iter().filter(|&number| number > 1));
            number = number_at(list, 0)?;
        }
        Some(())
    }

    /// Adds what it can of a page's rows and children. `None` if any could not be read.
    fn read_page(&mut self, number: u32, records: &mut Vec<Record>, children: &mut Vec<u32>) -> Option<()> {
        let page = self.visit(number)?;
        let kind = self.kind(number)?;
        let header = &page[header_start(number)..];
        let cell_count = short_at(header, 3)?;
        let pointers = header.get(if kind.is_interior { 12 } else { 8 }..)?;
        if kind.is_interior {
            children.push(number_at(header, 8)?);
        }
        let mut is_whole = true;
        for at in 0..cell_count {
            let cell = page.get(short_at(pointers, 2 * at)?..);
            is_whole &= cell.and_then(|cell| self.read_cell(kind, cell, records, children)).is_some();
        }
        is_whole.then_some(())
    }

    fn read_cell(
        &mut self,
        kind: Kind,
        mut cell: &[u8],
        records: &mut Vec<Record>,
        children: &mut Vec<u32>,
    ) -> Option<()> {
        if kind.is_interior {
            children.push(number_at(cell.split_off(..4)?, 0)?);
        }
        if kind.is_interior && !kind.is_index {
            return Some(());
        }
        let length = usize::try_from(take_varint(&mut cell)?).ok()?;
        let rowid = if kind.is_index { None } else { Some(take_varint(&mut cell)?.cast_signed()) };
        let mut payload = cell.split_off(..bytes_in_cell(length, kind))?.to_vec();
        // The rest is in a chain of pages, each of which begins with the number of the next.
        let mut link = cell;
        while payload.len() < length {
            link = self.visit(number_at(link, 0)?)?;
            payload.extend(link.iter().skip(4).take(length - payload.len()));
        }
        records.push(Record::parse(rowid, &payload)?);
        Some(())
    }
}

/// How much of a row of this length is kept in its cell. The formulas are the file format's.
fn bytes_in_cell(length: usize, kind: Kind) -> usize {
    let most = if kind.is_index { (PAGE_BYTES - 12) * 64 / 255 - 23 } else { PAGE_BYTES - 35 };
    let least = (PAGE_BYTES - 12) * 32 / 255 - 23;
    if length <= most {
        return length;
    }
    let filling_the_chain = least + (length - least) % (PAGE_BYTES - 4);
    if filling_the_chain <= most { filling_the_chain } else { least }
}

fn header_start(number: u32) -> usize {
    if number == 1 { FILE_HEADER_BYTES } else { 0 }
}

fn short_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

fn number_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
