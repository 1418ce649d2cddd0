//! The work that runs by the clock for as long as the app does.

use std::sync::Arc;
use std::time::Duration;

use hunch_app_base::calendar::Calendar;
use hunch_store::Store;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

/// The clock is polled, because a timer set for later would miss sleep, travel and a corrected clock.
const CLOCK_CHECK: Duration = Duration::from_secs(2);

pub async fn announce_new_days(mut announced: u32, calendar: Calendar, on_new_day: impl Fn()) {
    loop {
        sleep(CLOCK_CHECK).await;
        let today = calendar.today();
        if today != announced {
            announced = today;
            on_new_day();
        }
    }
}

pub async fn take_snapshots(store: Arc<Store>) {
    let in_the_background = |work: fn(&Store)| {
        let store = store.clone();
        spawn_blocking(move || work(&store))
    };
    // These fail only by a panic, which the log has, and which must not end the later snapshots.
    let _ = in_the_background(Store::inspect).await;
    loop {
        sleep(CLOCK_CHECK).await;
        let _ = in_the_background(Store::snapshot_if_due).await;
    }
}
