//! The system's requests to quit, which would otherwise end the process without a last snapshot.

/// Listens from now on, and finishes at Ctrl-C or when the system asks the process to end, as it does
/// at logging out. Call it inside the async runtime.
#[cfg(unix)]
pub fn asked_to_quit() -> impl Future<Output = ()> {
    use tokio::signal::unix::{SignalKind, signal};

    let signals = (signal(SignalKind::interrupt()), signal(SignalKind::terminate()));
    async {
        let (Ok(mut interrupt), Ok(mut terminate)) = signals else { return std::future::pending().await };
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

/// Finishes at Ctrl-C. Windows tells the window itself of logging out.
#[cfg(not(unix))]
pub async fn asked_to_quit() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
