//! A party's rules. This file has its rounds and what the tests share.

mod any_moves;
mod story;

use std::time::Duration;

use hunch_quiz::game::party::{AnswerMode, HostMove, Id, Party, PartyChange, PlayerMove, Record, Reply};
use hunch_quiz::game::{Dealt, Hint, Question, Refusal};
use hunch_quiz::{Judge, Song, Title};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

const ANN: Id = 1;
const BEN: Id = 2;
const CAT: Id = 3;

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn lobby(way: AnswerMode) -> Party {
    let mut party = Party::new(Record::new(way));
    for name in ["Ann", "Ben", "Cat"] {
        party.join(name, None).unwrap();
    }
    party
}

/// Every round begins at time zero.
fn begin(party: &mut Party, question: Question) {
    let mut song = Song::new(Title::new("Vogue").unwrap(), "Madonna");
    song.year = Some(1990);
    assert!(party.needs_song());
    party.begin(
        Dealt { song, cover: None, others: Vec::new() },
        &[question],
        ms(0),
        &mut StdRng::seed_from_u64(1),
    );
    if stage(party)["kind"] == "countIn" {
        direct(party, HostMove::Next);
    }
}

fn direct(party: &mut Party, action: HostMove) {
    party.apply_host_move(action, ms(0)).unwrap();
}

fn stage(party: &Party) -> Value {
    json!(party.view(ms(0)))["stage"].take()
}

fn playing(way: AnswerMode) -> Party {
    let mut party = lobby(way);
    party.start(ms(0)).unwrap();
    begin(&mut party, Question::Title);
    party
}

fn buzz(party: &mut Party, player: Id, at: u64) -> Result<(), Refusal> {
    party.play(player, PlayerMove::Buzz, (ms(at), ms(at)), Judge::new(false))
}

fn answer(party: &mut Party, player: Id, text: &str, at: u64) -> Result<(), Refusal> {
    party.play(player, PlayerMove::Answer(Reply::Text(text.into())), (ms(at), ms(at)), Judge::new(false))
}

fn points(party: &Party) -> Vec<u32> {
    party.members().iter().map(|member| member.points).collect()
}

fn is_revealed(party: &Party) -> bool {
    party.revealed().is_some()
}

#[test]
fn everyone_has_one_answer_and_scores_for_speed_only_at_the_reveal() {
    let mut party = playing(AnswerMode::AllType);
    answer(&mut party, ANN, "vogue", 1000).unwrap();
    answer(&mut party, BEN, "frozen", 2000).unwrap();
    assert_eq!(answer(&mut party, BEN, "vogue", 2500), Err(Refusal::OutOfTurn));
    assert_eq!(points(&party), [0, 0, 0]);
    let [right, wrong] = [ANN, BEN].map(|guest| format!("{:?}", party.guest_view(guest).unwrap()));
    assert_eq!(right.split_once("points").unwrap().1, wrong.split_once("points").unwrap().1);
    party.apply_host_move(HostMove::Hint(Hint::Artist), ms(3000)).unwrap();
    answer(&mut party, CAT, "vouge", 10_000).unwrap();
    assert_eq!(points(&party), [980, 0, 650]);
}

#[test]
fn a_year_earns_a_share_by_closeness() {
    let mut party = lobby(AnswerMode::AllType);
    party.start(ms(0)).unwrap();
    begin(&mut party, Question::Year);
    assert_eq!(answer(&mut party, ANN, "soon", 0), Err(Refusal::NotAYear));
    for (player, year) in [(ANN, "90"), (BEN, "1985"), (CAT, "pass")] {
        answer(&mut party, player, year, 0).unwrap();
    }
    assert_eq!(points(&party), [1000, 500, 0]);
}

#[test]
fn no_round_waits_for_a_guest_who_has_gone_or_who_says_nothing() {
    let mut party = playing(AnswerMode::AllType);
    answer(&mut party, ANN, "vogue", 0).unwrap();
    party.set_away(BEN, true);
    party.catch_up(ms(29_000));
    assert!(!is_revealed(&party));
    party.change(PartyChange::Remove(CAT)).unwrap();
    party.catch_up(ms(29_000));
    assert!(is_revealed(&party));

    let mut party = playing(AnswerMode::BuzzAndType);
    buzz(&mut party, ANN, 1000).unwrap();
    assert!(!party.plays_music());
    party.catch_up(ms(21_000));
    assert!(party.plays_music() && buzz(&mut party, ANN, 21_000).is_err());
    party.catch_up(ms(49_999));
    assert!(!is_revealed(&party), "the song's clock stood still during the turn");
    party.catch_up(ms(50_000));
    assert!(is_revealed(&party));
}

#[test]
fn the_earlier_buzz_wins_although_it_arrives_later() {
    let mut party = playing(AnswerMode::BuzzAndSay);
    party.set_longest_lag(ms(300));
    buzz(&mut party, ANN, 1050).unwrap();
    party.play(BEN, PlayerMove::Buzz, (ms(1000), ms(1150)), Judge::new(false)).unwrap();
    buzz(&mut party, CAT, 1200).unwrap();
    party.catch_up(ms(1300));
    party.apply_host_move(HostMove::Mark(true), ms(9000)).unwrap();
    assert_eq!(points(&party), [0, 980, 0]);
}

#[test]
fn whoever_misses_or_passes_waits_until_the_others_have_tried() {
    let mut party = playing(AnswerMode::BuzzAndType);
    for (player, text) in [(ANN, "pass"), (BEN, "frozen"), (CAT, "skip")] {
        buzz(&mut party, player, 0).unwrap();
        assert!(answer(&mut party, player % 3 + 1, "vogue", 0).is_err());
        answer(&mut party, player, text, 0).unwrap();
        assert_eq!(buzz(&mut party, ANN, 0).is_ok(), player == CAT);
    }
    answer(&mut party, ANN, "vogue", 0).unwrap();
    assert_eq!(points(&party), [1000, 0, 0]);
}

#[test]
fn a_mark_can_be_undone_and_can_wait_until_the_host_has_seen_the_answer() {
    let mut party = playing(AnswerMode::BuzzAndSay);
    buzz(&mut party, ANN, 1000).unwrap();
    party.apply_host_move(HostMove::Mark(false), ms(2000)).unwrap();
    buzz(&mut party, BEN, 3000).unwrap();
    party.apply_host_move(HostMove::Undo, ms(4000)).unwrap();
    party.apply_host_move(HostMove::ShowAnswer, ms(5000)).unwrap();
    assert_eq!(party.time_left(ms(60_000)), None);
    for (is_right, scores) in [(true, [980, 0, 0]), (false, [0, 0, 0]), (true, [980, 0, 0])] {
        party.apply_host_move(HostMove::Mark(is_right), ms(6000)).unwrap();
        assert_eq!(points(&party), scores);
        assert!(party.apply_host_move(HostMove::Mark(true), ms(6000)).is_err());
        party.apply_host_move(HostMove::Undo, ms(6000)).unwrap();
        assert_eq!(points(&party), [0, 0, 0]);
    }
}

#[test]
fn a_team_gets_its_best_answer_and_misses_as_one() {
    let in_teams = |way| {
        let mut party = lobby(way);
        party.change(PartyChange::Teams(2)).unwrap();
        party.start(ms(0)).unwrap();
        begin(&mut party, Question::Title);
        party
    };
    let mut party = in_teams(AnswerMode::AllType);
    for (player, at) in [(ANN, 1000), (BEN, 2000), (CAT, 3000)] {
        answer(&mut party, player, "vogue", at).unwrap();
    }
    assert_eq!(points(&party), [980, 960, 940, 980, 960]);

    let mut party = in_teams(AnswerMode::BuzzAndSay);
    buzz(&mut party, ANN, 0).unwrap();
    party.apply_host_move(HostMove::Mark(false), ms(0)).unwrap();
    assert!(buzz(&mut party, CAT, 0).is_err() && buzz(&mut party, BEN, 0).is_ok());
}

#[test]
fn leaders_who_are_level_play_a_tie_break_and_a_rematch_keeps_everyone() {
    let mut party = lobby(AnswerMode::AllType);
    party.change(PartyChange::Rounds(1)).unwrap();
    party.start(ms(0)).unwrap();
    begin(&mut party, Question::Title);
    for (player, text) in [(ANN, "vogue"), (BEN, "vogue"), (CAT, "frozen")] {
        answer(&mut party, player, text, 0).unwrap();
    }
    party.apply_host_move(HostMove::Next, ms(0)).unwrap();
    begin(&mut party, Question::Title);
    assert!(answer(&mut party, CAT, "vogue", 0).is_err());
    answer(&mut party, ANN, "frozen", 0).unwrap();
    answer(&mut party, BEN, "vogue", 0).unwrap();
    party.catch_up(ms(10_000));
    assert!(party.is_at_podium());
    assert_eq!(points(&party), [1000, 2050, 0]);
    party.reset();
    assert_eq!(points(&party), [0, 0, 0]);
}

#[test]
fn names_are_checked_and_a_party_has_a_size() {
    let mut party = lobby(AnswerMode::AllChoose);
    party.join(" ann\u{200B} ", None).unwrap();
    assert_eq!(party.members()[3].name, "ann 2");
    for name in ["", "\u{200B}", "BEN", &"x".repeat(25)] {
        assert!(party.change(PartyChange::Rename(ANN, name.into())).is_err(), "{name:?}");
    }
    assert_eq!((0..30).filter(|_| party.join(&"x".repeat(24), None).is_ok()).count(), 16);
    assert_eq!((0..30).filter(|_| party.change(PartyChange::Add("Player".into())).is_ok()).count(), 8);
    assert!(party.members().iter().all(|member| member.name.len() <= 24));
}

#[test]
fn no_round_runs_out_while_it_is_paused_unheard_or_deserted() {
    let troubles: [fn(&mut Party); 3] = [
        |party| {
            answer(party, ANN, "vogue", 0).unwrap();
            party.apply_host_move(HostMove::Hold, ms(0)).unwrap();
            [BEN, CAT].into_iter().for_each(|guest| party.set_away(guest, true));
        },
        |party| party.set_silent(true),
        |party| [ANN, BEN, CAT].into_iter().for_each(|guest| party.set_away(guest, true)),
    ];
    for trouble in troubles {
        let mut party = playing(AnswerMode::AllType);
        trouble(&mut party);
        party.catch_up(ms(1000));
        party.catch_up(ms(60_000));
        assert!(party.question().is_some());
    }
}

#[test]
fn a_game_that_was_finished_is_not_taken_up_again() {
    let mut party = playing(AnswerMode::AllType);
    party.apply_host_move(HostMove::ShowAnswer, ms(0)).unwrap();
    assert!(Party::new(party.record().clone()).is_under_way());
    party.finish(ms(0));
    assert!(Party::new(party.record().clone()).is_at_podium());
}
