//! Shows how a long proof is going.

use std::time::{Duration, Instant};

use anyhow::Result;
use hunch_wordle::Word;
use hunch_wordle::solver::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// A proof that ends sooner shows nothing.
const QUIET_FOR: Duration = Duration::from_millis(300);
const STEPS: f64 = 1e9;

pub struct ProofBar {
    bar: ProgressBar,
    began: Instant,
    state: std::sync::Mutex<State>,
}

#[derive(Default)]
struct State {
    done: f64,
    /// The best guess so far and its mean, if they have not been shown yet.
    best: Option<(Word, f64)>,
}

impl ProofBar {
    pub fn new() -> Result<Self> {
        let style = ProgressStyle::with_template("proving {wide_bar} {percent}% {elapsed}")?;
        Ok(Self {
            bar: ProgressBar::new(STEPS as u64).with_style(style),
            began: Instant::now(),
            state: Default::default(),
        })
    }

    pub fn show(&self, progress: Progress) {
        let Ok(mut state) = self.state.lock() else { return };
        match progress {
            Progress::Done(share) => state.done += share,
            Progress::Best { guess, mean } => state.best = Some((guess, mean)),
        }
        if self.began.elapsed() > QUIET_FOR {
            self.bar.set_position((state.done * STEPS) as u64);
            if let Some((guess, mean)) = state.best.take() {
                self.bar.suspend(|| eprintln!("Best so far: {guess}, {mean:.4} further guesses on average."));
            }
        }
    }
}

impl Drop for ProofBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
