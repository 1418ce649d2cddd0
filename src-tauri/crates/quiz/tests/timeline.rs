//! Timeline's rules, alone and at a party, under seeded random play.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use hunch_messages::message;
use hunch_quiz::game::party::{AnswerMode, HostMove, Id, Party, PartyChange, PlayerMove, Record};
use hunch_quiz::game::solo::{Game, Intent, Mode, Rules};
use hunch_quiz::game::timeline::{Placement, YearsLack, lack_of, spread};
use hunch_quiz::game::{Dealt, Refusal};
use hunch_quiz::{Judge, Song, Title};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const NOW: Duration = Duration::ZERO;
const ANN: Id = 1;
const BEN: Id = 2;
const CAT: Id = 3;

fn dealt(title: &str, year: u16) -> Dealt {
    let song = Song { year: Some(year), ..Song::new(Title::new(title).unwrap(), "Madonna") };
    Dealt { song, cover: Some(format!("cover of {title}")), others: Vec::new() }
}

fn at(gaps: &[usize], name: &str) -> Placement {
    Placement { gaps: gaps.into(), name: name.into() }
}

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}

/// Each row's years, with the card that it has just won.
fn rows_in(table: &Value) -> BTreeMap<u64, Vec<u64>> {
    let year = |card: &Value| table["cards"][card.to_string()]["year"].as_u64().unwrap();
    let years = |row: &Value| {
        let mut years: Vec<u64> = row["cards"].as_array().unwrap().iter().map(year).collect();
        if row["mark"]["isRight"] == true {
            years.insert(row["mark"]["gap"].as_u64().unwrap() as usize, year(&row["mark"]["card"]));
        }
        (row["side"].as_u64().unwrap(), years)
    };
    table["rows"].as_array().unwrap().iter().map(years).collect()
}

fn solo(first_year: u16) -> Game {
    let mut game =
        Game::new(Rules { mode: Mode::Timeline, has_tokens: true, ..Rules::default() }, Vec::new()).unwrap();
    game.begin(dealt("First", first_year), None, NOW, &mut rng());
    game
}

fn act(game: &mut Game, intent: Intent) -> Result<(), Refusal> {
    game.act(intent, NOW, &|_| false).map(drop)
}

/// Plays a song, and gives the game's view at its answer.
fn place(game: &mut Game, (title, year): (&str, u16), placement: Placement) -> Value {
    let _ = act(game, Intent::Next);
    game.begin(dealt(title, year), None, NOW, &mut rng());
    act(game, Intent::Place(placement)).unwrap();
    json!(game.view(NOW))
}

fn years(game: &Game) -> Vec<u16> {
    game.row().iter().map(|card| card.year).collect()
}

#[test]
fn a_song_is_won_in_exactly_the_gaps_that_keep_the_row_in_order() {
    let rng = &mut rng();
    for _ in 0..100 {
        let mut game = solo(1983);
        for number in 0.. {
            // Few years, so that many songs have the year of a card.
            let (year, before) = (rng.random_range(1980..1987), years(&game));
            let gap = rng.random_range(0..=before.len());
            let view = place(&mut game, (&format!("Song {number}"), year), at(&[gap], ""));
            let mut tried = before.clone();
            tried.insert(gap, year);
            assert_eq!(&years(&game), if tried.is_sorted() { &tried } else { &before });
            let misses = game.played().len() + 1 - years(&game).len();
            assert_eq!(view["timeline"]["lives"], 3 - misses);
            assert_eq!(view["stage"]["isLast"], misses == 3);
            if misses == 3 {
                break;
            }
        }
    }
}

#[test]
fn a_name_earns_a_token_which_buys_one_second_gap() {
    let mut game = solo(1990);
    game.begin(dealt("Vogue", 1970), None, NOW, &mut rng());
    assert_eq!(
        act(&mut game, Intent::Place(at(&[0, 1], ""))),
        Err(Refusal::Rules(message!("room-no-token")))
    );
    assert_eq!(act(&mut game, Intent::Place(at(&[2], ""))), Err(Refusal::OutOfTurn));
    assert_eq!(act(&mut game, Intent::Pass), Err(Refusal::OutOfTurn));
    act(&mut game, Intent::Place(at(&[1], "madonna"))).unwrap();
    let tokens = |view: &Value| view["timeline"]["table"]["rows"][0]["mark"]["tokens"].clone();
    assert_eq!(tokens(&json!(game.view(NOW))), 1, "a name counts although the gap was wrong");
    assert_eq!(tokens(&place(&mut game, ("Frozen", 1998), at(&[0, 1], "the cold one"))), 0);
    assert_eq!(years(&game), [1990, 1998]);
    act(&mut game, Intent::Claim(true)).unwrap();
    assert_eq!(tokens(&json!(game.view(NOW))), 1);
}

#[test]
fn a_corrected_year_gives_back_the_last_life() {
    let mut game = solo(1990);
    for title in ["One", "Two", "Three"] {
        place(&mut game, (title, 2011), at(&[0], ""));
    }
    assert!(!game.has_more());
    assert_eq!(act(&mut game, Intent::CorrectYear("85".into())), Err(Refusal::NotAYear));
    act(&mut game, Intent::CorrectYear(" 1985".into())).unwrap();
    assert!(game.has_more());
    assert_eq!(years(&game), [1985, 1990]);
    // A song that has been played does not come again.
    act(&mut game, Intent::Next).unwrap();
    game.begin(dealt("One", 2011), None, NOW, &mut rng());
    assert!(game.needs_song());
}

fn party(way: AnswerMode, changes: impl IntoIterator<Item = PartyChange>) -> Party {
    let mut party = Party::new(Record::new(way));
    for name in ["Ann", "Ben", "Cat"] {
        match way {
            AnswerMode::AllPlace => party.join(name, None).map(drop).unwrap(),
            _ => party.change(PartyChange::Add(name.into())).unwrap(),
        }
    }
    changes.into_iter().for_each(|change| party.change(change).unwrap());
    party.start(NOW).unwrap();
    party.begin(dealt("First", 1990), &[], NOW, &mut rng());
    party
}

fn deal(party: &mut Party, title: &str, year: u16) {
    if party.revealed().is_some() {
        party.apply_host_move(HostMove::Next, NOW).unwrap();
    }
    party.begin(dealt(title, year), &[], NOW, &mut rng());
    party.apply_host_move(HostMove::Next, NOW).unwrap();
}

fn offer(party: &mut Party, player: Id, placement: Placement, is_confirmed: bool) -> Result<(), Refusal> {
    party.play(player, PlayerMove::Place(placement, is_confirmed), (NOW, NOW), Judge::new(false))
}

fn view(party: &Party) -> Value {
    json!(party.view(NOW))
}

fn cards(party: &Party) -> Vec<u32> {
    party.members().iter().map(|member| member.points).collect()
}

#[test]
fn no_screen_has_the_song_or_a_rivals_choice_before_the_reveal() {
    let mut party = party(AnswerMode::AllPlace, []);
    deal(&mut party, "Vogue", 1977);
    let screens = |party: &Party| format!("{} {}", view(party), json!(party.guest_view(BEN)));
    let before = screens(&party);
    offer(&mut party, ANN, at(&[0], "Vogue"), false).unwrap();
    assert_eq!(screens(&party), before);
    offer(&mut party, ANN, at(&[0], "Vogue"), true).unwrap();
    assert!(!screens(&party).contains("1977") && !screens(&party).contains("Vogue"));
    assert_eq!(offer(&mut party, ANN, at(&[1], ""), true), Err(Refusal::OutOfTurn));
    assert_eq!(
        party.apply_host_move(HostMove::Hint(hunch_quiz::game::Hint::Cover), NOW),
        Err(Refusal::OutOfTurn)
    );
}

#[test]
fn a_choice_that_was_not_confirmed_counts_when_the_time_runs_out() {
    let mut party = party(AnswerMode::AllPlace, []);
    deal(&mut party, "Vogue", 1977);
    offer(&mut party, ANN, at(&[1], ""), false).unwrap();
    offer(&mut party, ANN, at(&[0], ""), false).unwrap();
    party.catch_up(party.time_left(NOW).unwrap());
    assert_eq!(cards(&party), [2, 1, 1]);
    assert_eq!(view(&party)["stage"]["headline"], json!(message!("room-placed-alone", name = "Ann")));
    party.correct_year("1995", NOW).unwrap();
    assert_eq!(cards(&party), [1, 1, 1]);
}

#[test]
fn a_team_sees_its_choices_and_plays_the_commonest_once_all_have_confirmed() {
    const TEAM: Id = 4;
    let together = [ANN, BEN, CAT].map(|player| PartyChange::MoveToTeam(player, TEAM));
    let mut party = party(AnswerMode::AllPlace, [PartyChange::Teams(2)].into_iter().chain(together));
    deal(&mut party, "Vogue", 1977);
    offer(&mut party, ANN, at(&[1], ""), true).unwrap();
    offer(&mut party, BEN, at(&[1], "vogue"), true).unwrap();
    assert_eq!(json!(party.guest_view(CAT))["stage"]["row"]["mates"], json!([["Ann", [1]], ["Ben", [1]]]));
    offer(&mut party, BEN, at(&[0], "vogue"), true).unwrap();
    assert!(party.revealed().is_none());
    offer(&mut party, CAT, at(&[0], "madonna"), true).unwrap();
    let row = &view(&party)["race"]["table"]["rows"][0];
    assert_eq!((&row["mark"]["isRight"], &row["mark"]["tokens"]), (&json!(true), &json!(1)));
}

#[test]
fn level_finishers_play_on_and_a_latecomer_has_the_shortest_row() {
    let mut party = party(AnswerMode::AllPlace, [PartyChange::Goal(3), PartyChange::Tokens(false)]);
    let play = |party: &mut Party, title, year, gaps: &[(Id, usize)]| {
        deal(party, title, year);
        gaps.iter().for_each(|&(player, gap)| offer(party, player, at(&[gap], title), true).unwrap());
    };
    play(&mut party, "One", 1970, &[(ANN, 0), (BEN, 0), (CAT, 0)]);
    assert_eq!(view(&party)["race"]["table"]["rows"][0]["mark"]["tokens"], 0);
    play(&mut party, "Two", 1960, &[(ANN, 0), (BEN, 0), (CAT, 1)]);
    let late = party.join("Dee", None).unwrap();
    assert_eq!(rows_in(&view(&party)["race"]["table"])[&late.into()], [1970, 1990]);
    play(&mut party, "Three", 1950, &[(ANN, 1)]);
    assert_eq!(offer(&mut party, CAT, at(&[0], ""), true), Err(Refusal::OutOfTurn));
    offer(&mut party, BEN, at(&[0], ""), true).unwrap();
    party.apply_host_move(HostMove::Next, NOW).unwrap();
    assert_eq!(view(&party)["stage"]["winners"], json!([BEN]));
    assert_eq!(view(&party)["stage"]["awards"].as_array().unwrap().len(), 4);
}

#[test]
fn on_one_device_a_spoken_name_is_accepted_and_an_unfinished_lap_does_not_count() {
    let mut party = party(AnswerMode::PlaceInTurn, []);
    for (player, title) in [(ANN, "One"), (BEN, "Two"), (CAT, "Three"), (ANN, "Four")] {
        deal(&mut party, title, 1970);
        assert_eq!(party.time_left(NOW), None);
        assert_eq!(offer(&mut party, player % 3 + 1, at(&[0], ""), true), Err(Refusal::OutOfTurn));
        offer(&mut party, player, at(&[0], ""), true).unwrap();
    }
    party.apply_host_move(HostMove::Accept(0, true), NOW).unwrap();
    assert_eq!(view(&party)["race"]["table"]["rows"][0]["mark"]["tokens"], 1);
    assert_eq!(cards(&party), [3, 2, 2]);
    party.finish_without_songs(NOW);
    assert_eq!(cards(&party), [2, 2, 2]);
}

/// Plays a game with corrections and restarts, in which each choice is right with this chance.
/// Gives each side's number of turns before any tie-break, and its last row.
fn play_at_random(
    mut party: Party,
    skill: f64,
    rng: &mut StdRng,
) -> (BTreeMap<u64, u32>, BTreeMap<u64, Vec<u64>>) {
    let mut turns: BTreeMap<u64, u32> = BTreeMap::new();
    for number in 0.. {
        assert!(number < 100, "the game does not end");
        let year = rng.random_range(1985..1996);
        deal(&mut party, &format!("Song {number}"), year);
        let asking = view(&party);
        let rows = rows_in(&asking["race"]["table"]);
        for player in asking["stage"]["awaited"].as_array().unwrap() {
            let player = party.members().iter().find(|member| member.id == *player).unwrap().clone();
            let row = &rows[&player.team.unwrap_or(player.id).into()];
            let right = row.partition_point(|&held| held < year.into());
            let gap = if rng.random_bool(skill) { right } else { rng.random_range(0..=row.len()) };
            // Those who share a device confirm together, so the second is refused. At no skill, nobody chooses.
            let _ = (skill > 0.0).then(|| offer(&mut party, player.id, at(&[gap], ""), true));
        }
        let _ = party.apply_host_move(HostMove::ShowAnswer, NOW);
        if rng.random_bool(0.2) && skill < 1.0 {
            party.correct_year(&rng.random_range(1985..1996).to_string(), NOW).unwrap();
        }
        let shown = view(&party);
        if rng.random_bool(0.2) {
            party = Party::new(serde_json::from_value(json!(party.record())).unwrap());
            [ANN, BEN, CAT].into_iter().for_each(|guest| party.set_away(guest, false));
            assert_eq!(view(&party)["race"]["table"], shown["race"]["table"], "a restart changes no row");
        }
        for row in shown["race"]["table"]["rows"].as_array().unwrap() {
            let is_a_turn = !row["mark"].is_null() && shown["isTieBreak"] == false;
            *turns.entry(row["side"].as_u64().unwrap()).or_default() += u32::from(is_a_turn);
        }
        let rows = rows_in(&shown["race"]["table"]);
        for (&side, row) in &rows {
            assert!(row.is_sorted(), "{row:?}");
            assert_eq!(cards(&party)[side as usize - 1] as usize, row.len());
        }
        if shown["stage"]["isLast"] == true {
            party.apply_host_move(HostMove::Next, NOW).unwrap();
            assert!(party.is_at_podium());
            return (turns, rows);
        }
    }
    unreachable!()
}

#[test]
fn under_any_play_rows_stay_in_order_turns_are_equal_and_the_game_ends() {
    for seed in 0..160_usize {
        let way = [AnswerMode::AllPlace, AnswerMode::PlaceInTurn][seed % 2];
        let (teams, skill) = (2 * (seed / 2 % 2), [0.0, 0.3, 0.7, 1.0][seed / 4 % 4]);
        let party = party(way, [PartyChange::Goal(5), PartyChange::Teams(teams)]);
        let (turns, rows) = play_at_random(party, skill, &mut StdRng::seed_from_u64(seed as u64));
        let counts = BTreeSet::from_iter(turns.values());
        assert_eq!(counts.len(), 1, "seed {seed}: {turns:?}");
        assert!(rows.values().any(|row| row.len() >= 5) || counts.contains(&15), "seed {seed}");
    }
}

#[test]
fn music_needs_enough_years_and_is_dealt_from_all_of_them() {
    assert_eq!(lack_of([1965, 1985, 2005]), Some(YearsLack::TooFew));
    assert_eq!(lack_of((0..200).map(|song| 1980 + song % 10)), Some(YearsLack::TooNarrow));
    assert_eq!(lack_of((1970..2006).step_by(3)), None);

    let mostly_recent: Vec<u16> =
        (0..200).map(|song| 2015 + song % 10).chain((1960..2015).step_by(5)).collect();
    let order = spread(mostly_recent.clone(), |&year| year);
    let decades = BTreeSet::from_iter(order[..7].iter().map(|year| year / 10));
    assert!(decades.len() >= 6, "{:?}", &order[..7]);
    assert_eq!(BTreeSet::from_iter(&order[..14]).len(), 14, "no year comes twice early on");
    assert_eq!(order.len(), mostly_recent.len());
}

#[test]
fn a_team_that_is_split_must_agree_before_its_answer_locks() {
    const TEAM: Id = 4;
    let moves = [
        PartyChange::Teams(2),
        PartyChange::MoveToTeam(ANN, TEAM),
        PartyChange::MoveToTeam(BEN, TEAM),
        PartyChange::MoveToTeam(CAT, TEAM + 1),
    ];
    let mut party = party(AnswerMode::AllPlace, moves);
    deal(&mut party, "Vogue", 1977);
    for (player, gap) in [(CAT, 0), (ANN, 1), (BEN, 0)] {
        offer(&mut party, player, at(&[gap], ""), true).unwrap();
    }
    assert!(party.revealed().is_none());
    let row = json!(party.guest_view(ANN))["stage"]["row"].take();
    assert_eq!((&row["isSplit"], &row["isLocked"]), (&json!(true), &json!(false)));
    offer(&mut party, ANN, at(&[0], ""), true).unwrap();
    assert_eq!(view(&party)["race"]["table"]["rows"][0]["mark"]["isRight"], true);
}

#[test]
fn showing_the_answer_counts_the_gap_that_was_chosen_on_the_device() {
    let mut party = party(AnswerMode::PlaceInTurn, []);
    deal(&mut party, "Vogue", 1977);
    offer(&mut party, ANN, at(&[0], ""), false).unwrap();
    party.apply_host_move(HostMove::ShowAnswer, NOW).unwrap();
    assert_eq!(cards(&party), [2, 1, 1]);
}
