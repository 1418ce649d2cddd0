//! Under any moves, Undos, departures and restarts, each score is the sum of its rounds on every screen.

use std::collections::BTreeMap;

use rand::RngExt;

use super::*;

fn make_any_move(party: &mut Party, rng: &mut StdRng) {
    let player = rng.random_range(1..=party.members().len() as Id);
    let (flag, at) = (rng.random::<bool>(), rng.random_range(0..3));
    let host_moves = [
        HostMove::Mark(flag),
        HostMove::Undo,
        HostMove::ShowAnswer,
        HostMove::Accept(at, flag),
        HostMove::Hint(Hint::Artist),
        HostMove::Next,
    ];
    // Most of these are out of turn, and being refused must change nothing.
    let _ = match rng.random_range(0..24) {
        _ if party.needs_song() => return begin(party, if flag { Question::Title } else { Question::Year }),
        _ if party.is_in_lobby() => party.start(ms(0)),
        0..4 => buzz(party, player, rng.random_range(0..20_000)),
        4..10 => {
            answer(party, player, ["vogue", "frozen", "1990", "1984", "pass"][rng.random_range(0..5)], 0)
        }
        10..12 => party.play(
            player,
            PlayerMove::Wager(rng.random_range(0..3000)),
            (ms(0), ms(0)),
            Judge::new(false),
        ),
        12 => return party.set_away(player, flag),
        13 => {
            let before = points(party);
            *party = Party::new(serde_json::from_value(json!(party.record())).unwrap());
            [ANN, BEN, CAT].into_iter().for_each(|guest| party.set_away(guest, false));
            return assert_eq!(points(party), before, "a restart changes no score");
        }
        _ => party.apply_host_move(host_moves[rng.random_range(0..host_moves.len())], ms(0)),
    };
    party.catch_up(ms(0));
}

#[test]
fn each_score_is_the_sum_of_what_its_rounds_showed() {
    let ways = [AnswerMode::AllType, AnswerMode::BuzzAndSay, AnswerMode::BuzzAndType];
    let mut games_with_points = 0;
    for seed in 0..150 {
        let (mut party, rng) = (lobby(ways[seed % 3]), &mut StdRng::seed_from_u64(seed as u64));
        party.change(PartyChange::Rounds(6)).unwrap();
        party.change(PartyChange::Teams(2 * (seed % 2))).unwrap();
        // What each round has last shown as each side's gain.
        let mut gains: BTreeMap<(Id, u32), i64> = BTreeMap::new();
        for _ in 0..300 {
            make_any_move(&mut party, rng);
            let view = json!(party.view(ms(0)));
            for placing in view["standings"].as_array().unwrap() {
                let side = placing["id"].as_u64().unwrap() as Id;
                if is_revealed(&party) {
                    gains.insert((side, party.round()), placing["gain"].as_i64().unwrap());
                }
                let sum: i64 = gains.range((side, 0)..(side + 1, 0)).map(|(_, gain)| gain).sum();
                let members =
                    party.members().iter().filter(|member| member.team.unwrap_or(member.id) == side);
                for member in members {
                    assert_eq!(json!(party.guest_view(member.id))["points"], sum, "seed {seed}");
                }
                assert_eq!(view["members"][side as usize - 1]["points"], sum, "seed {seed}");
            }
        }
        games_with_points += usize::from(points(&party).iter().any(|&points| points > 0));
    }
    assert!(games_with_points > 100, "{games_with_points}");
}
