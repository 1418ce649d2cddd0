//! Small steps that queries on any table use.

use rusqlite::{Connection, Params};
use serde::Serialize;

use crate::error::{Result, StoreError};

/// Also how a list of ids is passed to a query, which reads it with `json_each`.
pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("plain data serialises")
}

/// Runs a statement that must change one row. If it changes none, that row is gone.
pub fn change_one(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    if db.execute(sql, params)? == 1 { Ok(()) } else { Err(StoreError::Gone) }
}
