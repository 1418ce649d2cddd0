### What a party's rules say, on the host's screen, a television or a guest's phone.
### Every id begins with room-, and a guest's phone is sent them all. party.ftl explains the party's words.
### $name is a player's or a team's name, of unknown gender.

## An answer that is not taken. Solo games say these too.

room-out-of-turn = That cannot be done at this point of the game.
room-empty-guess = Type your answer first.
room-long-guess = A guess can be { $limit } characters at most.
room-not-a-year = Type a year, such as 1985.
# timeline.ftl explains gap and token.
room-no-gap = Choose a gap first.
room-no-token = A second gap costs a token.
room-wager-too-high = That is more than you can wager.

## Who plays

room-round-count = A party has 1 to 1,000 rounds.
room-no-players = Nobody is playing yet.
room-device-full = One device takes 8 players at most.
room-full = The party is full: it takes 20 guests.
room-too-many-teams = There can be 6 teams at most.
room-team-count = There can be 2 to 6 teams.
# A new team's name. It can be 24 characters at most.
room-team-name = Team { $number }
room-name-taken = Someone else has that name.
room-no-name = Type a name.
room-long-name = A name can be 24 characters at most.
room-seat-refused = The host has not given you that seat.

## One line under a round's answer, of what the round has changed

room-takes-lead = { $name } takes the lead!
# So many right answers, one after another. It is at least 3.
room-streak = { $name } has { $count } in a row!
# In Timeline: nobody else put the song in the right gap.
room-placed-alone = Only { $name } placed that one!
# "That one" is the song.
room-knew-alone = Only { $name } knew that one!
# Two players were right at almost the same moment. "s" is for seconds.
room-photo-finish = Photo finish! { $first } beat { $second } by { $seconds } s.
# These four are Timeline's. In this one, the leaders have as many cards as each other.
room-level-at-top = Level at the top! The leaders play on.
# $goal is at least 2.
room-goal-reached = { $name } has { $goal } cards! The rest have one last turn.
room-one-more-card = { $name } needs one more card!
# A row is a player's or a team's cards. $count is at least 2.
room-rows-one-more-card = { $count } rows need one more card!

## Awards. Each has a short, playful title, which need not be translated word for word, and then what its winner did.

# For the narrowest gap in Timeline.
room-award-needle = Eye of the needle
# Two years.
room-award-needle-for = Fitted a song between { $before } and { $after }
# For a run of right answers.
room-award-streak = On fire
# It is at least 3.
room-award-streak-for = { $count } right in a row
# For a fast answer.
room-award-quick = Quick on the draw
room-award-alone = Lone wolf
room-award-alone-for = The only one who knew “{ $title }”
room-award-years = Time traveller
room-award-years-for = { $count ->
    [one] Hit the exact year once
    [2] Hit the exact year twice
   *[other] Hit the exact year { $count } times
}
# One who bets a lot.
room-award-wager = High roller
room-award-wager-for = Wagered { $points } on the final
room-award-jukebox = Human jukebox
# It is at least 2.
room-award-jukebox-for = Got { $count } songs right
# For a player's own best answer.
room-award-finest = Finest moment
# The reason for that one, and for room-award-quick. "s" is for seconds.
room-award-quick-for = Got “{ $title }” in { $seconds } s
# For putting a song in its right place in Timeline.
room-award-placed = Right on time
room-award-placed-for = Found the place of “{ $title }”
# For a player who guessed, and was never right.
room-award-fearless = Fearless
room-award-fearless-for = { $count ->
    [one] Had a go once
    [2] Had a go twice
   *[other] Had a go { $count } times
}
# For a player who never guessed.
room-award-listener = Here for the music
room-award-listener-for = Not one wrong guess
