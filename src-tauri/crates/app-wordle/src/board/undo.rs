//! What Undo goes back to.

const STEPS: usize = 100;

/// Earlier states, the latest last.
#[derive(Default)]
pub struct UndoSteps<T>(Vec<T>);

impl<T> UndoSteps<T> {
    /// Makes `next` the state, as one step.
    pub fn replace(&mut self, now: &mut T, next: T) {
        self.0.drain(..self.0.len().saturating_sub(STEPS));
        self.0.push(std::mem::replace(now, next));
    }

    /// False if there is nothing to go back to.
    pub fn undo(&mut self, now: &mut T) -> bool {
        self.0.pop().map(|earlier| *now = earlier).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.0.is_empty()
    }
}
