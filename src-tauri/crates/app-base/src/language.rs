//! The interface's language, for the little that Rust itself must put into words.

use std::sync::Arc;

use hunch_messages::{InterfaceLanguage, Message};

#[derive(Clone)]
pub struct LanguageInUse(Arc<dyn Fn() -> InterfaceLanguage + Send + Sync>);

impl LanguageInUse {
    pub fn new(look_up: impl Fn() -> InterfaceLanguage + Send + Sync + 'static) -> Self {
        Self(Arc::new(look_up))
    }

    pub fn get(&self) -> InterfaceLanguage {
        (self.0)()
    }

    /// For a native dialog, or a name that is stored. A page is sent the message itself.
    pub fn text(&self, message: &Message) -> String {
        message.text(self.get())
    }
}
