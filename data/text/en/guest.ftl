### The page on a guest's phone at a party. It speaks to that one guest.
### party.ftl explains host, seat, buzz, wager, final and tie-break, and timeline.ftl explains card, row and token.

## The way in

guest-join-heading = Join the party
# A button.
guest-join = Join
guest-code = The code on the host's screen
guest-be-television = Use this screen as the television
guest-name = Your name
guest-team = Your team
# Above a button for each player whose phone is away.
guest-were-you-playing = Were you playing already?
# A button that asks to go on playing as that player.
guest-i-am = I'm { $name }
# A seat is a guest's place in the game, with their name and score.
guest-waiting-for-seat = Waiting for the host to give you your seat…
guest-no-code = Type the six letters that are on the host's screen.
guest-wrong-code = That is not this party's code. It is on the host's screen.
guest-too-many-codes = That was too many wrong codes. Try again in ten minutes.

## The connection

guest-searching = Looking for the party… Is this phone on the host's Wi-Fi?
guest-lost = The party has ended, or is out of reach.
guest-ended = The party is over. Thanks for playing!
guest-removed = The host has removed you.
guest-join-again = Join again
# A browser's tab.
guest-replaced = You are playing in another tab.
guest-play-here = Play here

## A round. Most of these are a large heading, and then a line that goes under it.

# The guest has joined.
guest-in = You're in!
guest-host-will-start = The host will start the game.
guest-get-ready = Get ready…
# A wager is the points that the guest bets on the final.
guest-place-wager = Place your wager
# A score never falls below 0.
guest-wager-rule = Be right, and you win your wager. Be wrong, and you lose it, down to 0.
# $points is a number.
guest-wagered = You have wagered { $points }
# "It" is the wager.
guest-keep-secret = Keep it secret!
guest-write-down = Write your answer down. The host will ask for it.
guest-your-answer = Your answer
# A button, and a verb: send the answer.
guest-answer = Answer
# The guest chose to give no answer.
guest-passed = You passed
guest-answered = Your answer is in
guest-waiting-for-others = Waiting for the others.
guest-paused = Paused
# One short word on a big round buzzer, as in a quiz show. The first to press it may answer.
guest-buzz = Buzz!
# The first to buzz.
guest-first = You were first!
guest-say-it = Say your answer out loud.
# Another player buzzed first.
guest-beaten = { $name } was first
# "They" is that one player.
guest-be-ready = Be ready, in case they miss.
# After a wrong answer.
guest-locked-out = Not this time
guest-buzz-later = You can buzz again once the others have tried.
# Under "Tie-break", for a guest who is not in it. "This one" is the round.
guest-watching = This one is between the leaders.

## Timeline

# "It" is the song that is playing.
guest-when = When did it come out?
# The guest's line of song cards.
guest-your-row = Your row
# The guest has $count of the $goal cards that win the game. There is little room.
guest-cards-of = { $goal ->
    [one] { $count }/{ $goal } card
   *[other] { $count }/{ $goal } cards
}
# The song was put in the right gap, in a wrong one, or in none.
guest-placed-right = Yes! It's from { $year }.
guest-placed-wrong = No, it's from { $year }.
guest-not-placed = It's from { $year }.

## Results

guest-answer-coming = And the answer is…
# Each of these three is a caption above the right answer, which is in large type.
guest-got-it = You got it!
guest-answer-was = The answer was
# The guess missed the song's year by $count. The right year is under it.
guest-years-out = { $count ->
    [one] { $count } year out: it was
   *[other] { $count } years out: it was
}
guest-you-win = You win!
guest-shared-win = You share the win!
guest-stay = Stay here for a rematch.
