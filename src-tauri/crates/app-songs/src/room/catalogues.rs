//! The words of the guests' page and of the television's, each as a script that the page loads first.

use std::collections::HashSet;
use std::sync::LazyLock;

use hunch_messages::{Catalogue, InterfaceLanguage};

use crate::room::files;

/// The id of every message that a party can send to a phone begins so.
const SENT_TO_PHONES: &str = "room-";

/// Whatever stands between two quotation marks in the guests' scripts. The ids that they use are among it.
static QUOTED: LazyLock<HashSet<&str>> =
    LazyLock::new(|| files::guests_scripts().flat_map(|script| script.split('"')).collect());

/// Only what the page can show, so that it loads quickly on a crowded network.
pub fn for_guests(language: InterfaceLanguage) -> String {
    script(&language.catalogue().only(|id| id.starts_with(SENT_TO_PHONES) || QUOTED.contains(id)))
}

pub fn for_televisions(language: InterfaceLanguage) -> String {
    script(language.catalogue())
}

/// Not for display: it is JavaScript.
fn script(catalogue: &Catalogue) -> String {
    format!(
        r#"import {{ useCatalogue }} from "/shared/text.js"; useCatalogue({});"#,
        serde_json::json!(catalogue)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_gets_what_its_page_and_the_party_say_and_a_television_gets_everything() {
        let has = |script: &str, id: &str| script.contains(&format!(r#""{id}":"#));
        let phone = for_guests(InterfaceLanguage::English);
        assert!(["guest-join", "place-in-order", "room-award-quick"].iter().all(|id| has(&phone, id)));
        assert!(!has(&phone, "pack-hits") && has(&for_televisions(InterfaceLanguage::English), "pack-hits"));
    }
}
