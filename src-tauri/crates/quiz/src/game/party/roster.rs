//! Who is at a party, in which team, and with how many points.

use hunch_messages::{InterfaceLanguage, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::super::Refusal;
use crate::title::one_line;

/// A player's or a team's number, which no other ever has.
pub type Id = u32;

const MOST_GUESTS: usize = 20;
/// There is a number key for each, and all their buzzers fit a phone.
const MOST_ON_ONE_DEVICE: usize = 8;
const MOST_TEAMS: usize = 6;
const LONGEST_NAME: usize = 24;
/// A guest who is away for this many rounds in a row has left. A phone that locks for a moment has not.
const ROUNDS_UNTIL_LEFT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// Plays on the host's device.
    Local,
    /// Plays on a phone of their own.
    Guest,
    Team,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub id: Id,
    pub role: Role,
    pub name: String,
    /// Counts up from 0, among the players or among the teams.
    pub colour: u8,
    pub team: Option<Id>,
    /// It follows from the moves, and is worked out again whenever those change.
    pub points: u32,
    /// A guest whose phone has gone. No round waits for them.
    pub is_away: bool,
    /// They have been away for long, and are in no standings unless they come back.
    #[serde(default)]
    pub has_left: bool,
    #[serde(default)]
    rounds_away: u32,
    /// Their team was chosen for them or by them, and not dealt.
    #[serde(default)]
    has_picked_team: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster {
    members: Vec<Member>,
    last_id: Id,
}

impl Member {
    /// Whom their points count for: their team, or else themselves.
    pub(super) fn side(&self) -> Id {
        self.team.unwrap_or(self.id)
    }

    pub(super) fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
        if !is_away {
            (self.has_left, self.rounds_away) = (false, 0);
        }
    }

    pub(super) fn note_round_played(&mut self) {
        self.rounds_away += u32::from(self.is_away);
        self.has_left |= self.rounds_away >= ROUNDS_UNTIL_LEFT;
    }
}

impl Roster {
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn members_mut(&mut self) -> &mut [Member] {
        &mut self.members
    }

    pub fn get(&self, id: Id) -> Result<&Member, Refusal> {
        self.members.iter().find(|member| member.id == id).ok_or(Refusal::OutOfTurn)
    }

    pub fn get_mut(&mut self, id: Id) -> Result<&mut Member, Refusal> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(Refusal::OutOfTurn)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.role != Role::Team)
    }

    pub fn teams(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.role == Role::Team)
    }

    /// Those who compete, the most points first. A guest who has left does not, nor a team without players.
    pub fn sides(&self) -> Vec<&Member> {
        let competes = |member: &&Member| match member.role {
            Role::Team => self.size_of(member.id) > 0,
            Role::Local | Role::Guest => member.team.is_none() && !member.has_left,
        };
        let mut sides: Vec<_> = self.members.iter().filter(competes).collect();
        sides.sort_by_key(|side| std::cmp::Reverse(side.points));
        sides
    }

    /// A name that is taken gets a number, so that a second Sam is never turned away. Without a team
    /// of their choice, a player joins the smallest.
    pub fn add(&mut self, role: Role, name: &str, team: Option<Id>) -> Result<Id, Refusal> {
        let (most, too_many) = match role {
            Role::Local => (MOST_ON_ONE_DEVICE, message!("room-device-full")),
            Role::Guest => (MOST_GUESTS, message!("room-full")),
            Role::Team => (MOST_TEAMS, message!("room-too-many-teams")),
        };
        let name = self.numbered(&tidy_name(name)?);
        if self.members.iter().filter(|member| member.role == role).count() >= most {
            // When the party is full, a guest who has left with no points is removed to make room.
            let spare = self
                .members
                .iter()
                .position(|member| member.role == role && member.has_left && member.points == 0);
            self.members.remove(spare.ok_or(Refusal::Rules(too_many))?);
        }
        let is_a_team = role == Role::Team;
        let peers = || self.members.iter().filter(|other| (other.role == Role::Team) == is_a_team);
        let colour = (0..).find(|&colour| peers().all(|peer| peer.colour != colour)).unwrap_or_default();
        let picked = team.filter(|&id| self.is_team(id));
        let team = picked.or_else(|| self.smallest_team()).filter(|_| !is_a_team);
        self.last_id += 1;
        self.members.push(Member {
            id: self.last_id,
            role,
            name,
            colour,
            team,
            points: 0,
            is_away: false,
            has_left: false,
            rounds_away: 0,
            has_picked_team: picked.is_some(),
        });
        Ok(self.last_id)
    }

    pub fn rename(&mut self, id: Id, name: &str) -> Result<(), Refusal> {
        let name = tidy_name(name)?;
        if self.holder_of(&name).is_some_and(|holder| holder != id) {
            return Err(Refusal::Rules(message!("room-name-taken")));
        }
        self.get_mut(id)?.name = name;
        Ok(())
    }

    /// Teams are not removed one by one. See [`Self::form_teams`].
    pub fn remove_players(&mut self, is_removed: impl Fn(&Member) -> bool) {
        self.members.retain(|member| member.role == Role::Team || !is_removed(member));
    }

    pub fn move_to_team(&mut self, player: Id, team: Id) -> Result<(), Refusal> {
        if !self.is_team(team) || self.is_team(player) {
            return Err(Refusal::OutOfTurn);
        }
        let player = self.get_mut(player)?;
        (player.team, player.has_picked_team) = (Some(team), true);
        Ok(())
    }

    /// Shares out afresh the players who have not picked one of the teams that stay. With no teams, each plays alone.
    pub fn form_teams(&mut self, count: usize, language: InterfaceLanguage) -> Result<(), Refusal> {
        if count == 1 || count > MOST_TEAMS {
            return Err(Refusal::Rules(message!("room-team-count")));
        }
        let spare: Vec<Id> = self.teams().skip(count).map(|team| team.id).collect();
        self.members.retain(|member| !spare.contains(&member.id));
        for number in self.teams().count() + 1..=count {
            self.add(Role::Team, &message!("room-team-name", number).text(language), None)?;
        }
        let mut unplaced = Vec::new();
        for player in self.members.iter_mut().filter(|member| member.role != Role::Team) {
            player.has_picked_team &= player.team.is_some_and(|team| !spare.contains(&team));
            if !player.has_picked_team {
                player.team = None;
                unplaced.push(player.id);
            }
        }
        for player in unplaced {
            self.get_mut(player)?.team = self.smallest_team();
        }
        Ok(())
    }

    /// Whether any player of this side is here.
    pub fn is_present(&self, side: Id) -> bool {
        self.players().any(|player| player.side() == side && !player.is_away)
    }

    pub fn name_of(&self, id: Id) -> String {
        self.get(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    fn is_team(&self, id: Id) -> bool {
        self.teams().any(|team| team.id == id)
    }

    fn size_of(&self, team: Id) -> usize {
        self.players().filter(|player| player.team == Some(team) && !player.has_left).count()
    }

    fn smallest_team(&self) -> Option<Id> {
        self.teams().map(|team| team.id).min_by_key(|&team| self.size_of(team))
    }

    fn holder_of(&self, name: &str) -> Option<Id> {
        let name = name.to_lowercase();
        self.members.iter().find(|member| member.name.to_lowercase() == name).map(|member| member.id)
    }

    fn numbered(&self, name: &str) -> String {
        let stem: String = name.chars().take(LONGEST_NAME - " 99".len()).collect();
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        names.find(|name| self.holder_of(name).is_none()).unwrap_or_default()
    }
}

fn tidy_name(typed: &str) -> Result<String, Refusal> {
    let is_unseen =
        |c: char| matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{3164}' | '\u{FEFF}' | ' ');
    let name = one_line(typed).trim_matches(is_unseen).to_owned();
    match name.chars().count() {
        0 => Err(Refusal::Rules(message!("room-no-name"))),
        1..=LONGEST_NAME => Ok(name),
        _ => Err(Refusal::Rules(message!("room-long-name"))),
    }
}
