use std::time::Duration;

use hunch_harness::desktop::{open_room, with_songs};
use hunch_harness::phone::Phone;
use hunch_harness::until;
use serde_json::json;

#[test]
fn a_buzz_pauses_the_clip_and_the_host_marks_the_answer() {
    let (hunch, desktop, _itunes) = with_songs("party");
    hunch.click("#play");
    hunch.click("#start");
    let title = desktop.hears();
    desktop.window("Hunch");
    desktop.xdotool(&["key", "1"]);
    hunch.sees("#verdict", "Player 1, name the song");
    desktop.hears_silence();
    hunch.click("#wrong");
    assert_eq!(desktop.hears(), title);
    assert_eq!(hunch.texts(".buzzer:enabled b"), ["Player 2"]);
    hunch.click(".buzzer:enabled");
    hunch.click("#right");
    hunch.click("#hold");
    hunch.sees("#answer", title);
    assert_eq!(desktop.hears(), title, "the music plays on through the answer");
    for control in ["#open-players", "#finish", "#yes"] {
        hunch.click(control);
    }
    hunch.sees("#winner", "Player 2 wins");
    desktop.hears_silence();
}

#[test]
fn a_guest_scans_the_full_screen_code_and_names_the_song_that_the_host_plays() {
    let (hunch, desktop, _itunes) = with_songs("party");
    let (address, code) = open_room(&hunch);
    let window = desktop.window("Hunch");
    let before = desktop.geometry(&window);
    hunch.click("#full-screen");
    until("the window fills the screen", || desktop.geometry(&window)[2] > before[2]);
    until("the QR code can be read", || {
        desktop.scan_qr_code("party-room") == format!("http://{address}/#{code}")
    });

    let ann = Phone::connect(&address, &code, "Ann", Duration::ZERO).join("Ann");
    hunch.click("#start");
    let title = desktop.hears();
    let choices = ann.view("choose")["stage"]["choices"].take();
    let right =
        choices.as_array().unwrap().iter().position(|choice| title.starts_with(choice.as_str().unwrap()));
    ann.play(json!({"kind": "answer", "value": {"kind": "choice", "value": right}}), 0.0);
    hunch.sees("#verdict", "Ann got it");
    desktop.shoot("party-reveal");
}
