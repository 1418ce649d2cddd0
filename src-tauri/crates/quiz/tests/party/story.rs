//! Streaks, the final, the awards, and those who come late or leave.

use hunch_messages::Message;
use hunch_quiz::game::party::Chime;

use super::*;

/// Plays a round in which these answer at these times, and the others not at all.
fn round(party: &mut Party, answers: &[(Id, &str, u64)]) -> Value {
    if party.needs_song() {
        begin(party, Question::Title);
    }
    answers.iter().for_each(|&(player, text, at)| answer(party, player, text, at).unwrap());
    let _ = party.apply_host_move(HostMove::ShowAnswer, ms(0));
    let reveal = stage(party);
    direct(party, HostMove::Next);
    reveal
}

fn of_rounds(way: AnswerMode, rounds: u32) -> Party {
    let mut party = lobby(way);
    party.change(PartyChange::Rounds(rounds)).unwrap();
    party.start(ms(0)).unwrap();
    party
}

fn wager(party: &mut Party, player: Id, points: u32) -> Result<(), Refusal> {
    party.play(player, PlayerMove::Wager(points), (ms(0), ms(0)), Judge::new(false))
}

fn in_english(message: &Value) -> String {
    serde_json::from_value::<Message>(message.clone()).unwrap().to_string()
}

#[test]
fn one_line_tells_of_a_lone_answer_a_photo_finish_a_streak_and_a_new_leader() {
    let mut party = playing(AnswerMode::AllType);
    let rounds: [&[(Id, &str, u64)]; 5] = [
        &[(ANN, "vogue", 10_000)],
        &[(ANN, "vogue", 10_100), (BEN, "vogue", 10_000)],
        &[(ANN, "vogue", 10_000), (BEN, "vogue", 0)],
        &[(BEN, "vogue", 0)],
        &[],
    ];
    let headlines = rounds.map(|answers| round(&mut party, answers)["headline"].take());
    let expected = [
        "Only Ann knew that one!",
        "Photo finish! Ben beat Ann by 0.10 s.",
        "Ann has 3 in a row!",
        "Ben takes the lead!",
    ];
    assert_eq!(headlines[..4].iter().map(in_english).collect::<Vec<_>>(), expected);
    assert_eq!(headlines[4], Value::Null);
    assert_eq!(points(&party), [800 + 848 + 900, 800 + 1050 + 1100, 0]);
}

#[test]
fn the_final_can_change_the_winner_and_no_score_falls_below_nothing() {
    let mut party = of_rounds(AnswerMode::AllType, 3);
    round(&mut party, &[(ANN, "vogue", 0), (BEN, "vogue", 10_000)]);
    round(&mut party, &[(ANN, "vogue", 0)]);
    begin(&mut party, Question::Title);
    assert_eq!(stage(&party)["awaited"], json!([[ANN, 2050], [BEN, 1000], [CAT, 1000]]));
    assert!(wager(&mut party, BEN, 1001).is_err());
    wager(&mut party, ANN, 777).unwrap();
    assert!(wager(&mut party, ANN, 0).is_err() && !party.plays_music());
    let shown = json!([party.view(ms(0)), party.guest_view(BEN)]).to_string();
    assert!(!["777", "Vogue", "Madonna", "1990"].iter().any(|secret| shown.contains(secret)), "{shown}");
    wager(&mut party, BEN, 1000).unwrap();
    wager(&mut party, CAT, 1000).unwrap();
    direct(&mut party, HostMove::Next);
    round(&mut party, &[(ANN, "frozen", 0), (BEN, "vogue", 29_000)]);
    assert_eq!(points(&party), [2050 - 777, 1800, 0]);
    let podium = stage(&party);
    assert_eq!(podium["winners"], json!([BEN]));
    let awards: Vec<_> =
        podium["awards"].as_array().unwrap().iter().map(|award| in_english(&award["reason"])).collect();
    assert_eq!(
        awards,
        ["Got “Vogue” in 0.0 s", "The only one who knew “Vogue”", "Wagered 1,000 on the final"]
    );
}

#[test]
fn among_buzzers_everyone_answers_the_final_and_is_marked_in_turn() {
    let mut party = of_rounds(AnswerMode::BuzzAndSay, 2);
    round(&mut party, &[]);
    begin(&mut party, Question::Title);
    [ANN, BEN, CAT].into_iter().for_each(|player| wager(&mut party, player, 100 * player).unwrap());
    direct(&mut party, HostMove::Next);
    assert!(buzz(&mut party, ANN, 0).is_err());
    direct(&mut party, HostMove::ShowAnswer);
    for (player, is_right) in [(CAT, true), (BEN, false), (ANN, true)] {
        assert!(stage(&party)["answerer"] == player && party.apply_host_move(HostMove::Next, ms(0)).is_err());
        direct(&mut party, HostMove::Mark(is_right));
    }
    assert_eq!(points(&party), [100, 0, 300]);

    let mut party = lobby(AnswerMode::AllType);
    for change in [PartyChange::Rounds(2), PartyChange::Final(false)] {
        party.change(change).unwrap();
    }
    party.start(ms(0)).unwrap();
    (0..2).for_each(|_| drop(round(&mut party, &[(ANN, "vogue", 0)])));
    assert_eq!(points(&party), [2050, 0, 0]);
}

#[test]
fn the_host_can_accept_a_refused_guess_and_hide_any() {
    let mut party = playing(AnswerMode::AllType);
    answer(&mut party, ANN, "strike a pose", 1000).unwrap();
    answer(&mut party, BEN, "something rude", 0).unwrap();
    direct(&mut party, HostMove::ShowAnswer);
    direct(&mut party, HostMove::Hide(1, true));
    assert!(!stage(&party).to_string().contains("rude"));
    for (is_accepted, score) in [(true, 980), (false, 0)] {
        direct(&mut party, HostMove::Accept(0, is_accepted));
        assert_eq!(points(&party), [score, 0, 0]);
    }
}

#[test]
fn neither_a_second_undo_nor_a_later_hint_costs_a_buzz_its_points() {
    let mut party = playing(AnswerMode::BuzzAndSay);
    buzz(&mut party, ANN, 0).unwrap();
    direct(&mut party, HostMove::Mark(false));
    buzz(&mut party, BEN, 0).unwrap();
    for action in [
        HostMove::Hint(Hint::Artist),
        HostMove::Mark(true),
        HostMove::Undo,
        HostMove::Undo,
        HostMove::Mark(false),
        HostMove::Mark(true),
    ] {
        direct(&mut party, action);
    }
    assert_eq!(points(&party), [0, 1000, 0]);
}

#[test]
fn a_latecomer_starts_level_with_the_last_and_a_guest_who_has_left_is_in_no_standings() {
    let mut party = of_rounds(AnswerMode::AllType, 20);
    round(&mut party, &[(ANN, "vogue", 0), (BEN, "vogue", 10_000), (CAT, "vogue", 20_000)]);
    party.join("Dee", None).unwrap();
    assert_eq!(points(&party), [1000, 800, 600, 600]);
    let ranked = |party: &Party| json!(party.view(ms(0)))["standings"].as_array().unwrap().len();
    party.set_away(ANN, true);
    let counts = [(); 2].map(|()| (round(&mut party, &[]), ranked(&party)).1);
    assert_eq!(counts, [4, 3], "a phone that is away for one round has not left");
    party.finish(ms(0));
    assert_eq!(
        (stage(&party)["winners"].take(), stage(&party)["awards"].as_array().unwrap().len()),
        (json!([BEN]), 3)
    );
    party.set_away(BEN, true);
    party.reset();
    assert_eq!(ranked(&party), 2);
    party.set_away(ANN, false);
    assert_eq!(ranked(&party), 3);
}

#[test]
fn there_is_no_tie_break_between_leaders_who_are_away_and_no_winner_without_points() {
    let mut party = of_rounds(AnswerMode::AllType, 1);
    begin(&mut party, Question::Title);
    for player in [ANN, BEN] {
        answer(&mut party, player, "vogue", 0).unwrap();
        party.set_away(player, true);
    }
    round(&mut party, &[]);
    assert_eq!(stage(&party)["winners"], json!([ANN, BEN]));

    let mut party = of_rounds(AnswerMode::AllType, 1);
    round(&mut party, &[]);
    assert_eq!(stage(&party)["winners"], json!([]));
}

#[test]
fn a_deserted_round_says_so_and_goes_on_when_a_phone_is_back() {
    let mut party = playing(AnswerMode::AllType);
    [ANN, BEN, CAT].into_iter().for_each(|guest| party.set_away(guest, true));
    party.catch_up(ms(1000));
    assert!(stage(&party)["isDeserted"] == true && !party.plays_music());
    [ANN, BEN].into_iter().for_each(|guest| party.set_away(guest, false));
    party.catch_up(ms(60_000));
    assert_eq!((party.plays_music(), party.time_left(ms(60_000))), (true, Some(ms(29_000))));
    answer(&mut party, ANN, "pass", 60_000).unwrap();
    assert_eq!(json!(party.guest_view(ANN))["stage"]["kind"], "passed");
}

#[test]
fn those_who_picked_a_team_stay_in_it_when_the_number_of_teams_changes() {
    let mut party = lobby(AnswerMode::AllType);
    party.change(PartyChange::Teams(2)).unwrap();
    let second = party.members()[4].id;
    let pickers = ["Dee", "Eve"].map(|name| party.join(name, Some(second)).unwrap());
    party.change(PartyChange::Teams(3)).unwrap();
    let in_second = party.members().iter().filter(|member| member.team == Some(second));
    assert_eq!(in_second.map(|member| member.id).collect::<Vec<_>>(), pickers);
}

#[test]
fn a_round_counts_in_and_ticks_through_its_last_seconds() {
    let mut party = of_rounds(AnswerMode::AllType, 5);
    let dealt = Dealt { song: Song::new(Title::new("Vogue").unwrap(), ""), cover: None, others: Vec::new() };
    party.begin(dealt, &[], ms(0), &mut StdRng::seed_from_u64(1));
    let mut heard = Vec::new();
    for now in (0..32_000).step_by(100).map(ms) {
        party.catch_up(now);
        heard.extend(party.chime(now));
    }
    heard.dedup();
    let heard: Vec<Chime> = heard.into_iter().map(|(chime, ..)| chime).collect();
    assert_eq!(heard, [&[Chime::Count; 3][..], &[Chime::Tick; 5], &[Chime::Answer]].concat());
}

#[test]
fn a_wager_that_is_chosen_and_not_confirmed_counts_when_the_song_begins() {
    let mut party = of_rounds(AnswerMode::AllType, 2);
    round(&mut party, &[(ANN, "vogue", 0), (BEN, "vogue", 0)]);
    begin(&mut party, Question::Title);
    let mut choose = |player, points| {
        party.play(player, PlayerMove::ChooseWager(points), (ms(0), ms(0)), Judge::new(false))
    };
    for (player, points) in [(ANN, 1000), (ANN, 300), (BEN, 900)] {
        choose(player, points).unwrap();
    }
    assert!(choose(ANN, 1001).is_err());
    wager(&mut party, BEN, 100).unwrap();
    direct(&mut party, HostMove::Next);
    direct(&mut party, HostMove::Next);
    round(&mut party, &[]);
    assert_eq!(points(&party), [700, 900, 0]);
}
