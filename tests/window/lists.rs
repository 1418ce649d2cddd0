use hunch_harness::audio::tagged_tone;
use hunch_harness::desktop::{Desktop, round, with_songs};
use hunch_harness::stand_ins::{SONGS, Server, throttled};
use hunch_harness::supysonic::{PASSWORD, Supysonic, USER};

#[test]
fn a_folder_is_scanned_and_played() {
    let mut desktop = Desktop::start();
    desktop.plug_in_speaker();
    let music = desktop.home.path().join("Music");
    for ((artist, title, pitch), name) in SONGS.into_iter().zip(["a/1.mp3", "b/2.flac"]) {
        tagged_tone(&music.join(name), pitch, artist, title);
    }
    desktop.file("Music/broken.mp3", "not audio");
    let hunch = desktop.launch();
    hunch.click("=Songs");
    hunch.click("=Library");
    hunch.click("#by-files");
    hunch.click("#add-folder");
    desktop.pick("Add a folder of music", &music);
    hunch.sees("#added", "2 songs added");
    hunch.sees("#added", "Left out 1 (damaged or empty): broken.mp3");
    std::fs::remove_file(music.join("b/2.flac")).unwrap();
    hunch.click("=Play");
    hunch.click("#play");
    for number in 1..=2 {
        assert_eq!(round(&hunch, &desktop, number), "Vogue");
        hunch.submit("#guess", "vogue");
        hunch.click("#next");
    }
    hunch.click("#exit");
    hunch.sees("#not-found", "Like a Prayer");
    hunch.click("#done");
    hunch.sees("#playing-from", "2 songs");
}

#[test]
fn a_playlist_is_resolved_while_itunes_throttles() {
    let itunes = Server::itunes();
    itunes.instead("/search", 1, throttled(4));
    let desktop = Desktop::with_itunes(&itunes.url());
    let hunch = desktop.launch();
    hunch.click("=Songs");
    hunch.click("=Library");
    hunch.click("#by-playlist");
    hunch.click("#add-playlist");
    desktop.pick(
        "Add songs or playlists",
        &desktop.file("list.csv", "Artist;Title\r\nElton John;Circle of Life\r\nMadonna;Vogue\r\n"),
    );
    hunch.sees("#added", "2 songs added");
    assert!(itunes.requests().is_empty());
    hunch.click(".play-added");
    hunch.sees("#verdict", "Waiting for iTunes");
    let title = round(&hunch, &desktop, 1);
    hunch.submit("#guess", title);
    hunch.sees("#verdict", "You got it!");
}

#[test]
fn a_chart_is_added_played_trimmed_deleted_and_brought_back() {
    let (hunch, desktop, _itunes) = with_songs("classic");
    hunch.click("=Library");
    hunch.click("#by-search");
    hunch.click("=Pop");
    hunch.sees("#added", "2 songs added, 5 in all");
    hunch.click("=Play");
    hunch.click("#play");
    let title = round(&hunch, &desktop, 1);
    hunch.submit("#guess", title);
    hunch.sees("#verdict", "You got it!");

    hunch.click("[aria-label='Back to Songs']");
    hunch.sees("#resume", "Back to round");
    hunch.click("=Library");
    hunch.click("#open-2");
    hunch.sees("#count", "5 songs");
    assert!(!hunch.html().contains("vogue"));
    hunch.click(".list #show-titles");
    hunch.click("[aria-label='Remove Vogue']");
    hunch.sees("#count", "4 songs");
    hunch.click("#manage-list");
    hunch.submit("#list-name", "Renamed");
    hunch.sees("h1", "Renamed");
    hunch.click("#manage-list");
    hunch.click("#delete");
    hunch.click("=Play");
    hunch.sees("#songs-status", "Choose some music");
    hunch.click("=Undo");
    hunch.sees("#playing-from", "Renamed Classic · endless · 4 songs");
}

#[test]
fn a_library_on_supysonic_is_signed_in_to_added_and_heard() {
    let desktop = Desktop::with_itunes("http://127.0.0.1:9");
    let music = desktop.home.path().join("music");
    for (format, (artist, title, pitch)) in ["mp3", "flac", "opus"].into_iter().zip(SONGS) {
        tagged_tone(&music.join(format!("{pitch}.{format}")), pitch, artist, title);
    }
    let server = Supysonic::serve(&music);
    let hunch = desktop.launch();
    for control in ["=Songs", "=Library", "#by-server"] {
        hunch.click(control);
    }
    hunch.type_in("#server-address", &server.address());
    hunch.type_in("#server-user", USER);
    hunch.submit("#server-password", PASSWORD);
    hunch.sees("#asking-first", "plain HTTP");
    for control in ["#yes", ".offers label", ".offers button"] {
        hunch.click(control);
    }
    hunch.sees("#added", "3 songs added");
    hunch.click("#by-server");
    hunch.sees("#servers", "There is no keyring");

    drop(hunch);
    let hunch = desktop.launch();
    hunch.click("=Songs");
    hunch.click("#play");
    hunch.submit("#server-password", PASSWORD);
    for number in 1..=3 {
        hunch.submit("#guess", round(&hunch, &desktop, number));
        hunch.sees("#verdict", "You got it!");
    }
}
