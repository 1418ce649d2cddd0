//! Which language the interface is in: the system's, until the player chooses.

use std::sync::Arc;

use hunch_app_base::LanguageInUse;
use hunch_messages::InterfaceLanguage;
use hunch_store::{Document, Store};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Languages {
    chosen: InterfaceLanguage,
    all: Vec<OfferedLanguage>,
}

#[derive(Serialize, TS)]
struct OfferedLanguage {
    language: InterfaceLanguage,
    tag: &'static str,
    name: &'static str,
}

pub struct LanguageSetting {
    chosen: Document<Option<InterfaceLanguage>>,
    of_the_system: InterfaceLanguage,
}

impl LanguageSetting {
    pub fn new(store: &Arc<Store>, locale: Option<String>) -> Self {
        let of_the_system = InterfaceLanguage::first_of(locale.as_deref());
        Self { chosen: Document::new(store, "language"), of_the_system }
    }

    pub fn get(&self) -> InterfaceLanguage {
        self.chosen.get().unwrap_or(self.of_the_system)
    }

    pub fn choose(&self, language: InterfaceLanguage) {
        self.chosen.with(|chosen| *chosen = Some(language));
    }

    pub fn in_use(self: &Arc<Self>) -> LanguageInUse {
        let setting = self.clone();
        LanguageInUse::new(move || setting.get())
    }

    pub fn offered(&self) -> Languages {
        let offer = |language: InterfaceLanguage| OfferedLanguage {
            language,
            tag: language.tag(),
            name: language.name(),
        };
        Languages { chosen: self.get(), all: InterfaceLanguage::ALL.map(offer).into() }
    }
}
