use hunch_harness::app::{Hunch, field_of, guess, search, starting};
use hunch_harness::stand_ins::Server;
use hunch_harness::stores::altered;
use serde_json::{Value, json};

fn with_pack(pack: &str) -> (Hunch, Server) {
    let itunes = Server::itunes_with_pack(pack);
    let hunch = Hunch::served_by(&itunes.url());
    hunch.choose_pack(pack);
    (hunch, itunes)
}

fn ask_only(hunch: &Hunch, question: &str) {
    hunch.set_songs("asks", json!([question, true]));
    hunch.set_songs("asks", json!(["title", false]));
}

fn count(hunch: &Hunch) -> u64 {
    hunch.get("library")["count"].as_u64().unwrap()
}

fn stage_after(hunch: &Hunch, arguments: Value) -> Value {
    hunch.call("act", arguments)["game"]["stage"].take()
}

fn songs_of(pack: &str) -> Vec<hunch_quiz::Song> {
    hunch_sources::packs::named(pack).unwrap().songs().into_iter().map(|listed| listed.song).collect()
}

#[test]
fn a_pack_plays_original_recordings_and_its_answers_have_a_year_and_an_album() {
    let itunes = Server::itunes_with_pack("80s");
    let hunch = Hunch::served_by(&itunes.url());
    hunch.start_pack("80s");
    for round in 1..=5 {
        hunch.pass(round);
    }
    hunch.act(6, "exit");
    let answers = hunch.stage("over")["game"]["stage"]["answers"].take();
    for answer in answers.as_array().unwrap() {
        assert!(
            (1980..1990).contains(&answer["year"].as_u64().unwrap()) && answer["album"] == "An Album",
            "{answer}"
        );
    }
    assert!(!itunes.requests().iter().any(|request| request.starts_with("/live")));
    assert_eq!(field_of(&hunch.get("library")["played"], "name"), ["80s hits"]);
}

#[test]
fn an_updated_pack_gains_and_loses_songs_and_keeps_its_bans_and_history() {
    let (hunch, _itunes) = with_pack("80s");
    let whole = count(&hunch);
    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.act(1, "hold");
    hunch.call("toggle_ban", json!({"round": 1}));

    let as_an_older_pack = "DELETE FROM songs WHERE list = 2 AND id % 2;
        UPDATE songs SET title = 'Withdrawn', identity = 1 WHERE id = (SELECT max(id) FROM songs)";
    let updated = Hunch::opening(&altered(&hunch.backup(), as_an_older_pack));
    assert_eq!(count(&updated), whole - 1);
    assert!(!updated.titles(&json!(2)).contains(&"Withdrawn".into()));
    assert_eq!(updated.get("song_stats")["rounds"], 1);
}

#[test]
fn packs_mix_without_repeats_and_filters_narrow_them() {
    let (hunch, _itunes) = with_pack("80s");
    let songs = |pack| songs_of(pack);
    hunch.call("choose_pack", json!({"pack": "rock", "chosen": true}));
    let mut mixed = [songs("80s"), songs("rock")].concat();
    mixed.sort_by_key(|song| song.key(None));
    mixed.dedup_by_key(|song| song.key(None));
    assert_eq!(count(&hunch), mixed.len() as u64);

    let easy_seventies =
        mixed.iter().filter(|song| song.year.unwrap() / 10 == 197 && song.fame.unwrap().tier() == 1);
    hunch.set_songs("filter", json!({"decade": 1970, "fame": "everyone"}));
    assert_eq!(count(&hunch), easy_seventies.count() as u64);
    hunch.set_songs("filter", json!({"artist": "MADONNA", "genre": "pop"}));
    hunch.start_game();
    hunch.stage("guessing");
    assert_eq!(hunch.act(1, "pass")["game"]["stage"]["answer"]["artist"], "Madonna");
    hunch.set_songs("filter", json!({"decade": 1910}));
    hunch.refuses("start_game", starting("chosen"), "fits the options");
}

#[test]
fn songs_i_miss_leaves_out_party_rounds() {
    let hunch = Hunch::offline().with_tunes();
    hunch.start_game();
    let missed = hunch.pass(1);
    hunch.set_songs("isParty", json!(true));
    hunch.start_game();
    hunch.start_party();
    assert_ne!(hunch.direct(json!({"kind": "showAnswer"}))["party"]["stage"]["answer"]["title"], missed);
    hunch.set_songs("isParty", json!(false));
    hunch.set_songs("filter", json!({"onlyMissed": true}));
    assert_eq!(count(&hunch), 1);
    hunch.start_game();
    assert_eq!(hunch.pass(1), missed);
}

#[test]
fn a_year_scores_by_closeness_and_is_never_asked_of_a_stores_song() {
    let (hunch, _itunes) = with_pack("80s");
    ask_only(&hunch, "year");
    hunch.set_songs("filter", json!({"artist": "a-ha"}));
    let year = songs_of("80s").iter().find(|song| song.artist == "a-ha").unwrap().year.unwrap();
    let points = [0, 1, 3, 40].map(|out| {
        hunch.start_game();
        assert_eq!(hunch.stage("guessing")["game"]["stage"]["question"], "year");
        hunch.refuses("act", guess(1, "soon"), "Type a year");
        stage_after(&hunch, guess(1, &(year - out).to_string()))["answer"]["points"].as_u64().unwrap()
    });
    assert!(points.is_sorted_by(|nearer, further| nearer > further) && points[3] == 0, "{points:?}");

    hunch.call("choose_pack", json!({"pack": "80s", "chosen": false}));
    hunch.add(search("madonna"));
    assert_eq!(hunch.get("filter_choices")["questions"], json!(["title", "artist"]));
}

#[test]
fn a_film_is_asked_among_films_and_the_reveal_shows_the_right_and_the_picked_choice() {
    let (hunch, _itunes) = with_pack("animated-films");
    ask_only(&hunch, "film");
    hunch.set_songs("mode", json!("choices"));
    hunch.start_game();
    hunch.stage("guessing");
    let reveal = stage_after(&hunch, json!({"round": 1, "intent": {"kind": "choose", "value": 2}}));
    let films: Vec<_> = songs_of("animated-films").into_iter().flat_map(|song| song.film).collect();
    let choices: Vec<String> = serde_json::from_value(reveal["choices"].clone()).unwrap();
    assert!(choices.len() == 4 && choices.iter().all(|choice| films.contains(choice)), "{choices:?}");
    assert_eq!(choices[reveal["right"].as_u64().unwrap() as usize], reveal["answer"]["film"]);
    assert_eq!(reveal["picked"], json!([2]));
}

#[test]
fn a_child_has_three_pictures_loses_nothing_and_is_not_hurried() {
    let hunch = Hunch::offline();
    hunch.call("start_game", starting("children"));
    for round in 1..=3 {
        assert_eq!(hunch.stage("guessing")["pictures"].as_array().unwrap().len(), 3);
        let mut tries = (0..3).map(|at| {
            stage_after(&hunch, json!({"round": round, "intent": {"kind": "choose", "value": at}}))
        });
        let reveal = tries.find(|stage| stage["kind"] == "reveal").unwrap();
        assert_eq!([&reveal["answer"]["outcome"], &reveal["held"]], [&json!("right"), &json!(true)]);
        assert_eq!(reveal["answer"]["points"], 1000);
        hunch.act(round, "next");
    }
    assert_eq!(hunch.get("song_stats")["rounds"], 0);
}

#[test]
fn offline_a_pack_says_so_and_the_starter_tunes_play() {
    let hunch = Hunch::offline();
    hunch.start_pack("80s");
    let ending = hunch.stage("over")["ending"].take();
    assert_eq!((&ending["isOffline"], &ending["notFound"]), (&json!(true), &json!([])));
    hunch.call("start_game", starting("starterTunes"));
    assert_eq!(hunch.stage("guessing")["game"]["mode"], "classic");
    assert_eq!(field_of(&hunch.get("library")["played"], "name"), ["80s hits"]);
}

#[test]
fn what_a_search_adds_is_played_next() {
    let (hunch, _itunes) = with_pack("80s");
    ask_only(&hunch, "year");
    hunch.set_songs("filter", json!({"decade": 1980}));
    let options = hunch.get("song_settings");
    hunch.add(search("take on me"));
    hunch.refuses("start_game", json!({"choice": "chosen", "consent": "notAsked"}), "needsConsent");
    assert_eq!(hunch.get("song_settings"), options, "nothing changes unless the player agrees");
    hunch.start_game();
    assert!(hunch.pass(1).starts_with("Take On Me"));
}

#[test]
fn the_summary_counts_as_the_stats_do_and_exit_can_be_typed_in_the_countdown() {
    let hunch = Hunch::offline();
    hunch.start_game();
    hunch.pass(1);
    hunch.stage("guessing");
    hunch.act(2, "exit");
    assert_eq!([&hunch.stage("over")["ending"]["counted"], &hunch.get("song_stats")["rounds"]], [1, 1]);

    hunch.start_game();
    hunch.stage("guessing");
    hunch.act(1, "pass");
    hunch.call("keep_answer_up", json!({"round": 1}));
    assert_eq!(stage_after(&hunch, guess(1, " Exit"))["kind"], "over");
}

#[test]
fn the_default_music_is_the_hits_and_offline_the_tunes_stand_in_and_say_so() {
    let itunes = Server::itunes_with_pack("hits");
    let hunch = Hunch::served_by(&itunes.url());
    assert_eq!(field_of(&hunch.get("library")["played"], "name"), ["Hits for all ages"]);
    assert_eq!(itunes.requests(), [""; 0]);
    hunch.start_game();
    let title = hunch.pass(1);
    assert!(songs_of("hits").iter().any(|song| song.title.as_str() == title), "{title}");

    let hunch = Hunch::offline();
    hunch.start_game();
    assert!(
        hunch.stage("guessing")["clip"]["credit"]
            .as_str()
            .unwrap()
            .contains("traditional and classical tunes")
    );
    assert_eq!(field_of(&hunch.get("library")["played"], "name"), ["Hits for all ages"]);
}

#[test]
fn a_cover_replaces_the_music_and_keeps_the_options_and_the_line_has_both_counts() {
    let (hunch, _itunes) = with_pack("rock");
    ask_only(&hunch, "film");
    hunch.call("start_game", json!({"choice": {"pack": "80s"}, "consent": "notAsked"}));
    let (home, songs) = (hunch.get("library"), songs_of("80s"));
    assert_eq!(field_of(&home["played"], "name"), ["80s hits"]);
    let of_films = songs.iter().filter(|song| song.film.is_some()).count();
    assert_eq!(
        json!([home["count"], home["total"], home["settings"]["questions"]]),
        json!([of_films, songs.len(), ["film"]])
    );
    hunch.refuses(
        "start_game",
        json!({"choice": {"pack": "carol-tunes"}, "consent": "notAsked"}),
        "needsConsent",
    );
}

#[test]
fn the_artist_filter_takes_the_names_that_the_judge_takes() {
    let (hunch, _itunes) = with_pack("rock");
    hunch.call("choose_pack", json!({"pack": "70s", "chosen": true}));
    let mut songs = [songs_of("rock"), songs_of("70s")].concat();
    songs.sort_by_key(|song| song.key(None));
    songs.dedup_by_key(|song| song.key(None));
    for (typed, artist) in
        [("ABBA", "ABBA"), ("guns and roses", "Guns N' Roses"), ("hendrix", "The Jimi Hendrix Experience")]
    {
        hunch.set_songs("filter", json!({"artist": typed}));
        assert_eq!(
            count(&hunch),
            songs.iter().filter(|song| song.artist == artist).count() as u64,
            "{typed}"
        );
        assert!(count(&hunch) > 0);
    }
}

#[test]
fn a_child_hears_the_best_known_tunes_first_keeps_stickers_and_ends_no_other_game() {
    let itunes = Server::empty();
    let hunch = Hunch::served_by(&itunes.url()).with_tunes();
    hunch.start_game();
    hunch.pass(1);
    let play = |hunch: &Hunch| -> Vec<String> {
        assert_eq!(
            hunch.call("start_game", json!({"choice": "children", "consent": "notAsked"})),
            "children"
        );
        let find = |round: u32| {
            hunch.stage("guessing");
            let choose =
                |at| stage_after(hunch, json!({"round": round, "intent": {"kind": "choose", "value": at}}));
            let reveal = (0..3).map(choose).find(|stage| stage["kind"] == "reveal").unwrap();
            hunch.act(round, "next");
            reveal["answer"]["title"].as_str().unwrap().into()
        };
        (1..=10).map(find).collect()
    };
    let stickers = |hunch: &Hunch, kind: &str| {
        hunch.stage("over")["stickers"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|sticker| sticker[kind] == true)
            .count()
    };
    let opening = play(&hunch)[..7].join(" ");
    for tune in
        ["Twinkle", "MacDonald", "Happy Birthday", "Row Your Boat", "Little Lamb", "London Bridge", "Jacques"]
    {
        assert!(opening.contains(tune), "{tune} is not in {opening}");
    }
    assert_eq!([stickers(&hunch, "isEarned"), stickers(&hunch, "isFresh")], [10, 10]);

    let hunch = hunch.restarted();
    play(&hunch);
    assert_eq!(stickers(&hunch, "isEarned"), songs_of("childrens-tunes").len());
    assert!(songs_of("childrens-tunes").iter().all(|song| !song.title.as_str().contains("Jesus")));
    assert_eq!((hunch.get("library")["pausedRound"].take(), itunes.requests().len()), (json!(2), 0));
}
