use hunch_harness::desktop::{Desktop, round, with_songs};
use hunch_harness::page::ESCAPE;
use hunch_harness::stand_ins::{SONGS, Server, sound_of};
use hunch_harness::until;
use wiremock::ResponseTemplate;

const CLIP_MS: usize = 30_000;

#[test]
fn a_full_classic_game_plays_the_right_clips_and_stops() {
    let (hunch, desktop, _itunes) = with_songs("classic");
    hunch.submit("#term", "circle of life");
    hunch.sees("#added", "1 song added");
    drop(hunch);
    let hunch = desktop.launch();
    hunch.click("=Songs");
    hunch.sees("#playing-from", "My songs Classic · endless · 4 songs");
    hunch.click("#play");

    let first = round(&hunch, &desktop, 1);
    assert_eq!(hunch.text("#blanks").replace(' ', ""), hunch_quiz::blanks(first).replace(' ', ""));
    assert!(!hunch.html().contains(&first.to_lowercase()[..5]) && !hunch.html().contains("madonna"));
    assert_eq!(desktop.windows("Hunch").len(), 1);
    hunch.sees("#credit", "courtesy of iTunes");
    hunch.submit("#guess", "<b>Yesterday</b>");
    hunch.sees("#verdict", "It's not '<b>Yesterday</b>'");
    desktop.shoot("round");
    hunch.click("#pause");
    desktop.hears_silence();
    hunch.click("#replay");
    assert_eq!(desktop.hears(), first);
    hunch.submit("#guess", &first.to_uppercase());
    hunch.sees("#verdict", "You got it!");
    hunch.sees("#countdown", "Next round in");
    assert_eq!(desktop.hears(), first, "the music plays on through the answer");

    let mut heard = vec![first];
    for (number, command) in [(2, "pass"), (3, "SKIP"), (4, "exit")] {
        let title = round(&hunch, &desktop, number);
        assert!(!heard.contains(&title) && hunch.text("#verdict").is_empty());
        heard.push(title);
        hunch.submit("#guess", command);
        hunch.sees("#verdict", &format!("The song was '{title}'"));
    }
    hunch.sees("h1", "Game over");
    assert_eq!(hunch.texts("#played .song > bdi"), heard);
    // The recording runs a little behind the page.
    desktop.hears_silence();
    let last_played = desktop.sounds().pop().unwrap().1;
    assert!(last_played < CLIP_MS * 9 / 10, "the last clip was stopped, and did not run to its end");
}

#[test]
fn a_pack_is_two_taps_away_and_plays_with_either_store_failing() {
    for (failing, credit) in [(0, "Deezer"), (1, "iTunes")] {
        let mut stores = [Server::itunes_with_pack("80s"), Server::deezer_with_pack("80s")];
        stores[failing] = Server::empty();
        stores[failing].on(".", ResponseTemplate::new(503));
        let mut desktop = Desktop::with_itunes(&stores[0].url());
        desktop.set("HUNCH_DEEZER_URL", &stores[1].url());
        let hunch = desktop.launch();
        hunch.click("=Songs");
        hunch.click("#pack-80s");
        for number in 1..=3 {
            let heard = round(&hunch, &desktop, number);
            hunch.sees("#credit", credit);
            hunch.click("#pass");
            hunch.click("#hold");
            hunch.sees("#facts", "· An Album");
            assert_eq!(
                heard,
                SONGS[sound_of(
                    hunch.text("#verdict").trim_start_matches("The song was '").strip_suffix('\'').unwrap()
                )]
                .1
            );
            desktop.shoot("pack-reveal");
            hunch.click("#next");
        }
        round(&hunch, &desktop, 4);
        hunch.click("#pass");
        hunch.click("#hold");
        hunch.sees("#countdown", "On hold");
        hunch.submit("#guess", "exit");
        hunch.sees("#total", "0 of 4");
    }
}

#[test]
fn the_default_music_plays_offline_once_there_is_a_speaker() {
    let mut desktop = Desktop::start();
    let hunch = desktop.launch();
    hunch.click("=Songs");
    hunch.click("#play");
    hunch.sees("#no-device", "No sound device");
    for _ in 0..2 {
        desktop.plug_in_speaker();
        until("the tune plays", || desktop.listen().is_some());
        hunch.click("#replay");
        desktop.unplug_speaker();
        hunch.sees("#no-device", "No sound device");
    }
    hunch.sees("#round", "ROUND 1");
    hunch.click("#exit");
    hunch.sees("h1", "Game over");
}

#[test]
fn hints_cost_points_and_the_reveal_can_be_held_and_its_clip_banned() {
    let (hunch, desktop, _itunes) = with_songs("classic");
    hunch.click("#play");
    let title = round(&hunch, &desktop, 1);
    for hint in ["artist", "letters", "cover"] {
        hunch.click(&format!("#hint-{hint}"));
    }
    hunch.sees("#cover-hint", "");
    hunch.sees("#artist-hint", "by Madonna");
    assert!(hunch.text("#blanks").contains(&title[..1]) && hunch.text("#blanks").contains('_'));
    hunch.submit("#guess", title);
    hunch.sees("#answer", title);
    hunch.type_in("#guess", ESCAPE);
    hunch.sees("#countdown", "On hold");
    assert!(hunch.text("#score").trim_start().trim_end_matches(" points").parse::<u32>().unwrap() <= 550);
    desktop.shoot("reveal");
    hunch.click("#ban");
    for label in ["Undo ban", "Ban song"] {
        hunch.sees("#ban", label);
        hunch.click("#ban");
    }
    hunch.sees("#ban", "Undo ban");
    for number in 2..6 {
        hunch.click("#next");
        assert_ne!(round(&hunch, &desktop, number), title);
        hunch.click("#pass");
    }
    hunch.click("[aria-label='Back to Songs']");
    hunch.click("=Stats");
    hunch.sees("#banned", title);
    hunch.click("#play-missed");
    hunch.click("#yes");
    assert_ne!(round(&hunch, &desktop, 1), title);
    hunch.sees("#score", "of 2");
}

#[test]
fn snippets_stop_by_themselves_grow_and_suggest_titles() {
    let (hunch, desktop, _itunes) = with_songs("snippets");
    hunch.click("#play");
    hunch.sees("[aria-current=step]", "1 s");
    until("the snippet has played", || !desktop.sounds().is_empty());
    desktop.hears_silence();
    hunch.submit("#guess", "wrong");
    hunch.sees("[aria-current=step]", "2 s");
    hunch.click("#more");
    hunch.sees("[aria-current=step]", "4 s");
    let title = desktop.hears();
    hunch.type_in("#guess", &title[..4]);
    hunch.click("#suggestions button");
    hunch.sees("#verdict", "You got it!");
}

#[test]
fn choices_are_four_titles_and_a_set_game_ends_by_itself() {
    let (hunch, desktop, _itunes) = with_songs("choices");
    hunch.click("#options");
    hunch.type_in("#rounds", "5");
    hunch.click("#options-done");
    hunch.click("#play");
    for number in 1..=5 {
        let title = round(&hunch, &desktop, number);
        let choices = hunch.texts("#choices bdi");
        let right = choices.iter().position(|choice| title.starts_with(choice)).unwrap();
        assert_eq!(choices.len(), 4);
        hunch.click(&format!("#choices button:nth-child({})", 1 + (right + usize::from(number == 5)) % 4));
        hunch.sees("[data-mark=right]", &choices[right]);
        assert_eq!(hunch.texts("[data-mark=wrong]").len(), usize::from(number == 5));
        hunch.click("#next");
    }
    hunch.sees("#total", "4 of 5");
}

#[test]
fn the_daily_song_is_played_once_and_gives_a_result_to_copy() {
    let (hunch, desktop, _itunes) = with_songs("classic");
    hunch.click("#play-daily");
    for longer in ["2 s", "4 s"] {
        hunch.click("#more");
        hunch.sees("[aria-current=step]", longer);
    }
    let title = desktop.hears();
    hunch.submit("#guess", title);
    hunch.sees("#daily", "🟥🟥🟩⬜⬜⬜");
    assert!(!hunch.text("#daily").contains(title));
    hunch.click("#done");
    hunch.sees("#play-daily", "Played");
    hunch.click("#play-daily");
    hunch.sees("#daily", "Streak: 1 day");
}

/// Needs no sound server's plugin, so that it also suits a root with only the package's dependencies.
#[test]
fn both_games_play() {
    let desktop = Desktop::start();
    let sound = desktop.file("sound.raw", "");
    let to_file =
        format!("pcm.!default {{ type file; slave.pcm null; format raw; file \"{}\" }}", sound.display());
    desktop.file(".asoundrc", to_file);
    let hunch = desktop.launch();
    hunch.submit("#placed input", "s ar");
    desktop.dismiss("Matching words");
    hunch.sees("#results", "16 words");
    hunch.click("=Songs");
    for step in ["#options", "#mode-snippets", "#options-done", "#play"] {
        hunch.click(step);
    }
    until("the tune is played", || std::fs::read(&sound).unwrap().iter().any(|&byte| byte != 0));
    hunch.click("#exit");
    hunch.sees("h1", "Game over");
    assert!(desktop.home.path().join("data/hunch.db").is_file());
}
