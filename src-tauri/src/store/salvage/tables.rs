//! The tables of one format: which rows fit each, and how to put them in.

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::super::error::Result;
use super::super::health::is_good_number;
use super::record::Record;

pub struct Table {
    name: String,
    has_rowid: bool,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    /// INTEGER, REAL, TEXT or BLOB.
    kind: String,
    is_required: bool,
    /// An INTEGER PRIMARY KEY is the rowid by another name, and is stored as null.
    is_rowid: bool,
}

impl Table {
    pub fn all_of(db: &Connection) -> Result<Vec<Self>> {
        let sql =
            "SELECT name, NOT wr FROM pragma_table_list WHERE schema = 'main' AND name NOT LIKE 'sqlite%'";
        let tables: Vec<(String, bool)> =
            db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        let mut describe = db.prepare("SELECT name, type, \"notnull\", pk > 0 FROM pragma_table_info(?)")?;
        let described = tables.into_iter().map(|(name, has_rowid)| {
            let columns = describe.query_map([&name], |row| {
                let (name, kind, is_required, is_key): (_, String, _, bool) = row.try_into()?;
                Ok(Column { name, is_rowid: has_rowid && is_key && kind == "INTEGER", kind, is_required })
            })?;
            Ok(Self { name, has_rowid, columns: columns.collect::<rusqlite::Result<_>>()? })
        });
        described.collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn fits(&self, record: &Record) -> bool {
        self.has_rowid == record.rowid.is_some()
            && self.columns.len() == record.values.len()
            && self
                .columns
                .iter()
                .zip(&record.values)
                .all(|(column, value)| column.takes(value, record.rowid))
    }

    /// False if the table has that row already.
    pub fn insert(&self, db: &Connection, record: &Record) -> Result<bool> {
        let stored = self.columns.iter().zip(&record.values).filter(|(column, _)| !column.is_rowid);
        let rowid = record.rowid.map(Value::Integer);
        let (names, values): (Vec<&str>, Vec<&Value>) = stored
            .map(|(column, value)| (column.name.as_str(), value))
            .chain(rowid.iter().map(|rowid| ("rowid", rowid)))
            .unzip();
        let blanks = vec!["?"; names.len()].join(", ");
        let sql = format!("INSERT OR IGNORE INTO {} ({}) VALUES ({blanks})", self.name, names.join(", "));
        Ok(db.prepare_cached(&sql)?.execute(params_from_iter(values))? == 1)
    }
}

impl Column {
    fn takes(&self, value: &Value, rowid: Option<i64>) -> bool {
        match value {
            Value::Null if self.is_rowid => rowid.is_some_and(|rowid| is_good_number(&self.name, rowid)),
            _ if self.is_rowid => false,
            Value::Null => !self.is_required,
            // SQLite stores a whole number in a REAL column as an integer.
            Value::Integer(_) if self.kind == "REAL" => true,
            Value::Integer(number) => self.kind == "INTEGER" && is_good_number(&self.name, *number),
            Value::Real(_) => self.kind == "REAL",
            Value::Text(_) => self.kind == "TEXT",
            Value::Blob(_) => self.kind == "BLOB",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::migrations::{LATEST, blank};
    use super::*;

    #[test]
    fn no_row_can_fit_two_tables() {
        let samples = [Value::Null, Value::Integer(1), Value::Text(String::new()), Value::Blob(Vec::new())];
        let overlap = |(a, b): (&Column, &Column)| {
            samples.iter().any(|value| a.takes(value, Some(1)) && b.takes(value, Some(1)))
        };
        for format in 1..=LATEST {
            let tables = Table::all_of(&blank(format).unwrap()).unwrap();
            for (at, a) in tables.iter().enumerate() {
                for b in &tables[..at] {
                    let is_alike = (a.has_rowid, a.columns.len()) == (b.has_rowid, b.columns.len());
                    assert!(
                        !(is_alike && a.columns.iter().zip(&b.columns).all(overlap)),
                        "{} and {}",
                        a.name,
                        b.name
                    );
                }
            }
        }
    }
}
