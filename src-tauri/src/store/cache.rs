//! Apple's replies, kept so that the same search costs no second call.

use std::time::Duration;

use hunch_music::itunes::Cache;

use super::Store;

/// The newest replies are kept, up to this size in all.
const MOST_BYTES: i64 = 20_000_000;

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

impl Cache for Store {
    fn get(&self, url: &str, max_age: Duration) -> Option<Vec<u8>> {
        let since = now() - max_age.as_secs() as i64;
        self.query("SELECT body FROM replies WHERE url = ? AND fetched > ?", (url, since), |row| row.get(0))
            .ok()?
            .pop()
    }

    fn put(&self, url: &str, body: &[u8]) {
        // A reply that cannot be kept is only asked for again.
        let _ = self.transact(|db| {
            db.execute("REPLACE INTO replies VALUES (?, ?, ?)", (url, now(), body))?;
            let sizes =
                "SELECT rowid AS id, sum(length(body)) OVER (ORDER BY rowid DESC) AS size FROM replies";
            Ok(db.execute(
                &format!("DELETE FROM replies WHERE rowid IN (SELECT id FROM ({sizes}) WHERE size > ?)"),
                [MOST_BYTES],
            )?)
        });
    }
}
