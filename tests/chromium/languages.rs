//! The interface in other languages. `cargo xtask chromium` also takes the tours in German.

use hunch_harness::app::{Hunch, in_the_lobby};
use serde_json::json;

use super::Chromium;
use super::party::hold;
use super::touch::PHONE;

fn lang_of(page: &Chromium) -> String {
    page.js("return document.documentElement.lang", json!([])).as_str().unwrap().into()
}

#[test]
#[ignore = "needs Chromium"]
fn settings_changes_the_language_at_once_and_wordle_stays_in_english_words() {
    let hunch = Hunch::offline();
    let page = Chromium::open(&hunch, PHONE, false);
    page.click("=Settings");
    page.click("#interface-de");
    page.sees("#destinations", "Einstellungen");
    page.sees("#interface-de:checked + *", "Deutsch");
    assert_eq!(lang_of(&page), "de");

    page.click("=Wordle");
    page.sees("#tray", "Spielst du auf Deutsch");
    page.submit("#placed input", "ze");
    page.sees("#results", "zebra");
    page.sees(".find", "2.309");
    hunch_harness::until("the dialog is in German", || {
        hunch
            .host
            .alerts
            .lock()
            .iter()
            .any(|(_, text)| text.contains("Wörter") && text.contains("zebra, zesty"))
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_spanish_host_has_guests_in_french_and_dutch() {
    let (hunch, _itunes) = in_the_lobby();
    hunch.call("choose_language", json!({"language": "es"}));
    hunch.change_party("rounds", json!(1));
    let host = Chromium::at(&format!("http://{}/#/party", hunch.serve()), &hunch, (1280, 720), false);
    host.click("#on-phones");
    host.click("#way-allType");
    host.sees("#start", "Empezar");
    let link = format!("http://{}/#{}", host.text(".lobby .address"), host.text(".lobby .code"));
    let [french, dutch] = [("fr-BE,en", "Zoé"), ("fy,nl", "Daan")].map(|(languages, name)| {
        let phone = Chromium::speaking(languages, &link, &hunch, PHONE, false);
        phone.submit("#name", name);
        phone
    });
    french.sees("#task", "Tu es de la partie");
    dutch.sees("#task", "Je doet mee!");
    assert_eq!([&host, &french, &dutch].map(lang_of), ["es", "fr", "nl"]);

    host.click("#start");
    dutch.submit("#guess", "pas");
    dutch.sees("#task", "Je hebt gepast");
    french.submit("#guess", "vogue");
    hold(&hunch, "reveal");
    host.sees(".said", "Zoé");
    host.click("#next");
    host.sees(".shows-awards #winner", "Gana Zoé");
    french.sees("#task", "Tu as gagné");

    // Rust gives an award as an id and its facts, and each page words it.
    let award = hunch.party()["stage"]["awards"][0]["title"].as_str().unwrap().to_owned();
    french.sees("#award", "");
    for (page, name) in [(&host, "es-host"), (&french, "fr-guest"), (&dutch, "nl-guest")] {
        assert!(!page.text("body").contains(&award) && !page.text("body").contains("room-"));
        page.shoot(&format!("party-{name}"));
    }
}
