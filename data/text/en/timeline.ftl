### Timeline: a song plays, and the player puts it among their other songs in order of year, alone or at a party.
###
### A card stands for one song, like a playing card, and shows its year. A song that is placed rightly wins its card.
### A row is a player's or a team's line of cards, oldest first. It may run across the screen or down it.
### A gap is a place in the row where the song could go: between two cards, or at either end.
### A token is a counter, like a coin, that is earned by naming the song: giving its title or artist.
### Spending a token lets the player choose a second gap for one song.

## The row

timeline-row = The row, oldest first
# Everybody's rows, at a party.
timeline-rows = The rows
timeline-card-count = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
timeline-token-count = { $count ->
    [one] { $count } token
   *[other] { $count } tokens
}
# The names of the gaps. Every fact is a year.
timeline-gap-before = Before { $year }
timeline-gap-after = After { $year }
timeline-gap-between = Between { $earlier } and { $later }
# Spoken for the sign on a card that has just been won.
timeline-card-won = Won
# Spoken for the sign on a card that was put in a wrong gap.
timeline-card-missed = It belonged here

## A turn

# The label of a field, and then the short hint inside it. "It" is the song.
timeline-name-label = Title or artist, for a token
timeline-name-placeholder = Name it, for a token
# A very small button, which spends a token on choosing two gaps.
timeline-second-gap = 2 gaps
# The same button, spoken, with how many tokens the player has.
timeline-second-gap-label = { $count ->
    [one] 2 gaps, { $count } token
   *[other] 2 gaps, { $count } tokens
}
# The rest of this group take turns on one wide button, on a phone. "It" is the song.
timeline-choose-gap = Tap where it belongs
timeline-choose-second = Tap a second gap, or confirm
timeline-confirm-before = Confirm: before { $year }
timeline-confirm-after = Confirm: after { $year }
timeline-confirm-between = Confirm: between { $earlier } and { $later }
timeline-confirm-both = Confirm both gaps
timeline-waiting-for-team = Waiting for your team
timeline-answered = Your answer is in

## At a party

# The one player who tried chose a wrong gap.
timeline-not-there = Not there. The card is gone.
# Nobody chose the right gap.
timeline-nobody-placed = Nobody found its place.
timeline-one-wins = { $name } wins the card!
timeline-all-win = Everyone wins the card!
# Two or three names.
timeline-several-win = { $names } win the card.
# $count of the $total players or teams. It is at least 4.
timeline-many-win = { $count } of { $total } win the card.
# The host's button that gives a token to a player who said the song's title or artist.
timeline-player-named-it = { $name } named it
# The same, when the player's name is not known.
timeline-they-named-it = They named it
timeline-take-token-back = Take the token back

## Alone

# The name of the game.
timeline-heading = Timeline
# Songs is the name of a screen.
timeline-back = Back to Songs
timeline-lives = { $count ->
    [one] { $count } life left
   *[other] { $count } lives left
}
timeline-when = When did this song come out?
timeline-paused = Paused
timeline-loading = Loading the next song…
# The song was put in the right gap, or was not. $year is when it came out.
timeline-right = Yes, { $year }!
timeline-wrong = No, { $year }.
timeline-token-earned = You earn a token.
# Spoken after those.
timeline-song-and-lives = { $count ->
    [one] { $title }, { $artist }. { $count } life left.
   *[other] { $title }, { $artist }. { $count } lives left.
}
# A small button that claims the token, when what the player typed was not accepted.
timeline-claim = I named it
timeline-you-typed = You typed “{ $typed }”
timeline-next-song = Next song
timeline-see-row = See your row
# A button that opens more actions, and then the title of their sheet.
timeline-more = More
timeline-this-song = This song
timeline-exit = End the game
timeline-dropped = To add music, leave the game and drop it on Songs.

## Correcting a song's year

# A small button.
timeline-wrong-year = Wrong year?
timeline-correct-year = Correct the year
# The label of a field for a year.
timeline-first-released = First released in
# A button: judge the placing of this song again, by the corrected year.
timeline-mark-again = Mark it again
# "It" is the corrected year.
timeline-year-remembered = Hunch remembers it.

## The end of a game alone

timeline-game-over = Game over
timeline-offline = No connection
timeline-no-songs = No songs were played
# $figure is $count in large type.
timeline-total = { $count ->
    [one] { $figure } card
   *[other] { $figure } cards in order
}
# A record is the longest row so far, and not a disc.
timeline-new-record = A new record for this music!
# $count is a number of cards.
timeline-record = Your record is { $count }.
# Copies it as text, for sharing.
timeline-copy = Copy the row
timeline-play-again = Play again

# At the two ends of a row of one card.
timeline-older = Older
timeline-newer = Newer
# As many of a team have chosen one gap as another.
timeline-team-split = Your team is split. Agree on a gap
