//! The search for the best opener under new answers.

use std::time::Duration;

use hunch_harness::app::{FIRST_DAY, Hunch};
use hunch_harness::within;
use jiff::ToSpan;
use serde_json::{Value, json};

use super::review_won;

fn with_a_week_of_answers() -> Hunch {
    let hunch = Hunch::offline();
    for (day, answer) in (1..).zip(["gland", "moist", "giant", "bland", "shirt", "vigor", "guano"]) {
        review_won(&hunch, &format!("slate {answer}"), &(FIRST_DAY - day.days()).to_string());
    }
    hunch
}

/// The days on which searches ended.
fn searches(hunch: &Hunch) -> Vec<u32> {
    let sql = "SELECT value ->> 'day' FROM documents, json_each(documents.json) WHERE name = 'openers'";
    hunch.app.store.query(sql, (), |row| row.get(0)).unwrap()
}

fn best_opener(hunch: &Hunch) -> Value {
    hunch.final_advice(&hunch.solve().open())["guesses"][0].take()
}

#[test]
fn a_search_goes_on_after_the_app_was_hidden_and_its_opener_is_kept_for_the_next_days() {
    let hunch = with_a_week_of_answers();
    let stored = best_opener(&hunch);
    hunch.call("set_hidden", json!({"hidden": true}));
    hunch.call("set_hidden", json!({"hidden": false}));
    within(Duration::from_secs(600), || searches(&hunch).pop().ok_or("the search ends".into()));
    assert_eq!(best_opener(&hunch), stored, "today's game has had its advice");

    hunch.host.set_date(FIRST_DAY + 1.days());
    let hunch = hunch.restarted();
    let searched = best_opener(&hunch);
    // The search is wider than the one that rates the stored openers again, so it loses fewer games.
    assert!(searched["lossChance"].as_f64() < stored["lossChance"].as_f64(), "{searched} {stored}");
    assert_eq!(searches(&hunch).len(), 1);
}
