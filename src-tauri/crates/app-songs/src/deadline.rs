//! Waits for a time that may not be set.

use tokio::time::{Instant, sleep_until};

/// Never finishes if there is no deadline.
pub async fn reached(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => std::future::pending().await,
    }
}
