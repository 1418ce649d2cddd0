### A party: a song game for several players, on the host's device, the guests' phones and a television.
###
### The host runs the party on the device that has Hunch. A guest joins it with a phone's browser.
### The room is what guests join, and a seat is a guest's place in it, with their name and score.
### To buzz is to press a buzzer, as in a quiz show. The first to buzz may answer.
### To mark an answer is to judge it right or wrong.
### The final is a last round, before which each player secretly wagers (bets) some of their points.
### A tie-break is an extra round between the leaders, when they are level.
### An award is a playful title that each player gets at the end.
### Card, row, gap and token belong to the game Timeline, and timeline.ftl explains them.
### $name is a player's or a team's name, of unknown gender, and $names is a list such as "Ann, Bo and Cy".

## The bar at the top

# The browser's tab, on a guest's phone or a television.
party-page-title = Hunch party
# A get-together, and not a political party or a group.
party-heading = Party
party-heading-guests = { $count ->
    [one] Party of { $count } guest
   *[other] Party of { $count } guests
}
party-round-of = Round { $round } of { $rounds }
# The last round, which is played for wagers.
party-final = The final
# An extra round between the leaders, when they are level.
party-tie-break = Tie-break
# The first to have this many cards wins Timeline.
party-first-to = { $count ->
    [one] First to { $count } card
   *[other] First to { $count } cards
}
party-final-scores = Final scores
# $address is a web address, and $code is the six letters that let a guest in.
party-join-at = Join at { $address } with { $code }
# Songs is the name of a screen.
party-back = Back to Songs
party-players = Players
party-full-screen = Full screen
# Ends the game early, and shows who has won.
party-finish = Finish the game
party-dropped = To add music, go back to Songs and drop it there.

## The lobby, where a game is set up

# Names the choice between the next two.
party-play-on = Play on
party-on-device = This device
party-on-phones = Guests' phones
# Names the choice between the next two.
party-game = Game
# The name of the quiz.
party-game-quiz = Name that song
# The name of the game of putting songs in order of year.
party-game-timeline = Timeline
# Names the choice among four ways. Their names are on small buttons.
party-way = How to answer
# To buzz is to press a buzzer, as in a quiz show.
party-way-buzz-and-say = Buzz and say
# To mark is to judge right or wrong.
party-way-buzz-and-say-help = The first to buzz says the answer, and the host marks it.
party-way-buzz-and-type = Buzz and type
party-way-buzz-and-type-help = The first to buzz types the answer.
# Everybody chooses.
party-way-all-choose = All choose
party-way-all-choose-help = Everyone taps one of four answers. The faster, the more points.
# Everybody types.
party-way-all-type = All type
party-way-all-type-help = Everyone types one answer. The faster, the more points.
# A row is a player's line of song cards in Timeline.
party-way-all-place-help = Everyone puts the same song in their own row, in order of year.
party-way-in-turn-help = Take turns to put a song in your row, in order of year.
party-teams = Teams
party-no-teams = No teams
party-team-count = { $count ->
    [one] { $count } team
   *[other] { $count } teams
}
# A tick box. It adds a last round, in which players bet points.
party-with-final = A final with wagers
# A tick box. A token is a counter that is earned by giving a song's title or artist.
party-with-tokens = Tokens for naming songs
# "Hits for all ages" is the name of a pack of songs, and must match it.
party-use-hits = Use Hits for all ages
party-no-guests-yet = Guests appear here as they join.
# The host's button, to be a player too.
party-play-too = I'm playing too
# A button: start the game.
party-start = Start
party-carry-on-from = Carry on from round { $round }
# Lets guests connect again.
party-reopen = Open the room again
party-end = End the party

## The list of players

party-add-player = Add a player
# The name that the host plays under, until they change it. Keep it short.
party-host-name = Host
# The name of a new player, until they change it. Keep it short.
party-player-name = Player { $number }
# A noun: the field for a player's or a team's name.
party-name = Name
# A small note beside a player whose phone has lost its connection.
party-away = Away
party-team-of = Team of { $name }
party-remove-player = Remove { $name }

## The music

party-choose-music = Choose the music
# $lists is the names of three lists of songs, and $count is how many other lists are played.
party-music-and-more = { $count ->
    [one] { $lists } and { $count } more
   *[other] { $lists } and { $count } more
}
party-music-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
# The middle of a line such as "Timeline · first to 8 cards · 250 songs".
party-music-first-to = { $count ->
    [one] first to { $count } card
   *[other] first to { $count } cards
}
# The title of the sheet that chooses the music, the question and the game's length.
party-what-to-play = What to play
# A heading over the next four: what the players are asked for.
party-ask-for = Ask for
party-ask-title = Title
party-ask-artist = Artist
party-ask-year = Year
party-ask-film = Film
party-rounds = Rounds
# How many cards a player needs to win Timeline.
party-cards-to-win = Cards to win

## How guests and televisions join

# Beside a QR code, which is "it". $address and $code each get a line of their own, so put no punctuation after them.
party-how-to-join = Scan it, or go to { $address } and type the code { $code }
party-qr-code = QR code
party-cannot-connect = Nobody can connect?
party-network = Network
party-check-wifi = The phones must be on the same Wi-Fi as this device. A guest network often keeps devices apart.
# Private is the name of a network profile in Windows' settings.
party-check-firewall = If this device asked about its firewall, allow Hunch. On Windows, the Wi-Fi must be set to Private.
party-check-vpn = Turn off any VPN, here and on the phones.
party-check-hotspot = If nothing helps, turn on one phone's hotspot, and put every device on that.
party-out-of-reach = Phones cannot reach this address. Join a Wi-Fi network first.
# $number is a pairing code.
party-admit-television = Does your television show { $number }?
# A guest wants to go on playing as $name, with that player's score.
party-admit-guest = Someone says they are { $name }. Give them that seat?
# $number is its pairing code.
party-television = Television { $number }
# A button beside a television.
party-disconnect = Disconnect
party-big-screen = For a big screen, open { $address } in a television's browser.

## Wagers: the points that each player bets on the final, in secret

party-place-wagers = Place your wagers
party-fame-everyone = Nearly everyone knows this song.
party-fame-most = Most people know this song.
party-fame-fans = This one is for the fans.
# What the final will ask.
party-wager-question = { $question ->
   *[title] Can you name the song?
    [artist] Can you name the artist?
    [year] Can you name the year?
    [film] Can you name the film?
}
# Three small buttons side by side: wager no points, half of them, or all of them.
party-wager-none = None
party-wager-half = Half
party-wager-all = All in
party-your-wager = Your wager
# A button, and a verb: bet this many points.
party-wager = Wager { $points }
# $limit is a number of points.
party-wager-limit = { $name } may wager up to { $limit }. Keep it secret!

## A round

# It is this player's turn.
party-your-turn = { $name }, you're up
# Spoken for the count of 3, 2, 1.
party-get-ready = Get ready
party-when = When did this song come out?
party-when-for = { $name }, when did this song come out?
# Said to everyone, above all their guesses.
party-you-said = You said…
party-loading = Loading the next song…
# Spoken as a round begins, before its clues.
party-round-begins = Round { $round }.
# A button, and a verb: give no answer.
party-pass = Pass
# The host's two buttons for judging an answer: correct, and incorrect.
party-mark-right = Right
party-mark-wrong = Wrong
party-show-answer = Show the answer
# A small button, and a verb: keep the answer on screen, so that the next round waits.
party-hold = Hold
# Starts the final's music, without waiting for more wagers.
party-stop-waiting = Don't wait
# The melodies that come with Hunch, and need no connection.
party-play-tunes = Play the offline tunes
# Space is the space bar.
party-keys-are-buzzers = The number keys are buzzers. To begin with a number, press Space first.
# Spoken for the tick on the right one of four choices.
party-the-answer = The answer
# Stands in place of a guess that the host has hidden.
party-guess-hidden = hidden
party-accept-guess = Accept { $name }'s guess
party-refuse-guess = Refuse { $name }'s guess
party-show-guess = Show { $name }'s guess
party-hide-guess = Hide { $name }'s guess

## The line that tells the room what is happening

# Used as $name for a player who has been removed.
party-someone = Someone
party-waiting-for = Waiting for { $names }
party-waiting-for-many = { $count ->
    [one] Waiting for { $count } player
   *[other] Waiting for { $count } players
}
# Said to the player who buzzed first.
party-name-it = { $question ->
   *[title] { $name }, name the song.
    [artist] { $name }, name the artist.
    [year] { $name }, name the year.
    [film] { $name }, name the film.
}
party-paused = Paused. The clock has stopped.
party-deserted = Paused until a phone comes back.
# "Its" is the song's.
party-say-for-token = Say its title or artist too, for a token.
party-write-down = No buzzers! Everyone writes an answer down.
party-no-points = No points for { $name }.
# $typed is the player's wrong answer.
party-not-that = { $name }: it's not '{ $typed }'
party-buzz-now = Buzz when you know it.
# $count of the $total players have answered.
party-answered-of = Answered: { $count } of { $total }
# One of the sentences below follows it.
party-solution = { $question ->
   *[artist] The artist is { $solution }.
    [year] The year is { $solution }.
    [film] The film is { $solution }.
}
party-was-right = Was { $name } right?
party-nobody-got-it = Nobody got it.
# The player's guess missed the song's year by $count.
party-nearest = { $count ->
    [one] { $name } was nearest, { $count } year out.
   *[other] { $name } was nearest, { $count } years out.
}
# $count is how many names there are.
party-got-it = { $count ->
    [one] { $names } got it.
   *[other] { $names } got it.
}
# "s" is for seconds.
party-got-it-in = { $name } got it, in { $seconds } s
# $count players were right, and it is at least 2.
party-fastest = { $name } was the fastest of { $count }, in { $seconds } s

## The scoreboard and the podium

party-standings = Standings
# Spoken beside a player or a team that has answered.
party-answered = Answered
# Right answers one after another, at least 2. It is not Timeline's row.
party-streak = { $count } in a row
party-drum-roll = And the winner is…
# A button: play the same game again.
party-rematch = Rematch
party-change-game = Change the game

## The television

television-searching = Looking for the party…
television-confirm = Confirm this number on the host's device.
television-play-instead = Play on this device instead
# Describes a picture of an album's cover, which is a hint.
television-cover = The cover, blurred
television-ended = The party is over. Thanks for playing!
# A browser's tab.
television-replaced = The party is showing in another tab.
television-too-many = Other screens are waiting for the host. Reload this page in a moment.
television-disconnected = The host has disconnected this screen. Reload it to ask again.
