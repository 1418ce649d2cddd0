//! What tables a database has, and which values they may hold.

use rusqlite::Connection;
use rusqlite::types::ValueRef;

use crate::error::Result;

#[derive(PartialEq)]
pub struct Table {
    pub name: String,
    /// The rowid comes first, if it has one. Some tables keep their order only in that.
    pub columns: Vec<String>,
}

impl Table {
    /// By name, without SQLite's own.
    pub fn all_of(db: &Connection) -> Result<Vec<Self>> {
        let sql = "SELECT t.name, iif(t.wr, '', 'rowid,') || group_concat(c.name ORDER BY c.cid)
                   FROM pragma_table_list t, pragma_table_info(t.name) c
                   WHERE t.schema = 'main' AND t.type = 'table' AND t.name NOT LIKE 'sqlite%' GROUP BY t.name";
        let read = |row: &rusqlite::Row| {
            let (name, columns): (String, String) = row.try_into()?;
            Ok(Self { name, columns: columns.split(',').map(String::from).collect() })
        };
        Ok(db.prepare(sql)?.query_map([], read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Reads the table's own pages, and none of an index.
    pub fn select_all(&self) -> String {
        format!("SELECT {} FROM {} NOT INDEXED", self.columns.join(", "), self.name)
    }

    /// Whether Hunch could have written a row of [`Self::select_all`]. SQLite's own checks do not look
    /// inside values.
    pub fn is_good_row(&self, row: &rusqlite::Row) -> bool {
        self.columns
            .iter()
            .enumerate()
            .all(|(at, column)| row.get_ref(at).is_ok_and(|value| is_good(column, value)))
    }
}

fn is_good(column: &str, value: ValueRef) -> bool {
    match (value, column) {
        // Hunch stores no NUL, so one is what is left of a zeroed stretch.
        (ValueRef::Text(bytes), _) => !bytes.contains(&0) && str::from_utf8(bytes).is_ok(),
        (ValueRef::Blob(bytes), _) => !bytes.contains(&0),
        // These are read as small positive numbers. Keys and stamps can be anything.
        (ValueRef::Integer(number), "id" | "list" | "day" | "songs") => {
            (0..=i32::MAX.into()).contains(&number)
        }
        (ValueRef::Integer(number), "won") => (0..=1).contains(&number),
        _ => true,
    }
}
