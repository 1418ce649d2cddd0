### The Wordle screens. A $word, an $answer or a $letter is in the language of the game's words, which may be any.

## Find: ten boxes for letters, and the words that match

find-heading = Find words
find-placed = Letters whose place you know:
find-somewhere = Letters that are somewhere in the word:
find-not-here = Letters that are in the word, but not here:
find-ruled-out = Letters that are ruled out (optional):
find-top-box = Top row, box { $box }
find-bottom-box = Bottom row, box { $box }
# The name of a field, for find-fault.
find-ruled-out-name = Ruled-out letters
# $field is one of the three names above, and $problem says what is wrong with what was typed there.
find-fault = { $field }: { $problem }.
# The main button.
find-submit = Find Me Some Words!
# A small button that empties the boxes.
find-clear = Clear
find-empty = Fill in what you know. Any box may stay empty.
find-results = Results
find-no-match = No words match
find-no-match-advice = Try taking a letter out.
find-matching = Matching words
# A checkbox.
find-misplaced = A yellow letter is not in its own box's place, as in Wordle
# A button that keeps only the words with repeated letters. $letters lists one or two of find-repeated-letter.
find-require-repeats = Require { $letters }
# Such as "two Es". $times is from 2 to 5.
find-repeated-letter = { $times ->
    [2] two { $letter }s
    [3] three { $letter }s
    [4] four { $letter }s
   *[other] five { $letter }s
}
# The button that undoes find-require-repeats.
find-count-once = Count each letter once
find-outsiders = Also likely today
find-outsiders-note = These are not among the original 2,309 answers, but the NYT now picks such words.
find-outsiders-list = Words outside the original list
# Spoken. $others is the number of further words, which are under find-outsiders.
find-with-outsiders = { $count ->
    [one] { $count } word, and { $others } more likely today
   *[other] { $count } words, and { $others } more likely today
}
find-only-outsiders = { $others ->
    [one] No words match, and { $others } more likely today
   *[other] No words match, and { $others } more likely today
}
# Solve is the tab tab-solve.
find-to-solve = Want the best next guess? Try Solve.

## Which words are searched, and the player's own files of words

word-source-heading = Word list
word-source-original = { $count ->
    [one] Searching { $count } word from Wordle's original list.
   *[other] Searching { $count } words from Wordle's original list.
}
# $language is the name of a language, such as language-de.
word-source-dictionary = { $count ->
    [one] Searching { $count } word from the { $language } dictionary.
   *[other] Searching { $count } words from the { $language } dictionary.
}
word-source-file = { $count ->
    [one] Searching { $count } word from { $file }.
   *[other] Searching { $count } words from { $file }.
}
word-source-use-original = Use the original list
word-file-load = Load a word file
word-file-save = Save the list
word-file-saved = Saved, one word a line.
# The globe is the icon of the button that opens the choice of game and language.
word-file-loaded = Loaded. Your word files are under the globe.
word-file-rejected =
    These entries were left out:
    { $entries }
word-file-remove = Remove this file
word-file-count = { $count ->
    [one] Loaded { $count } word.
   *[other] Loaded { $count } words.
}

## The choice of game, such as Wordle or Quordle, and of the language of its words

picker-title = Which game?
picker-game = Game
# The language that the game is played in. It must not be mistaken for the language of the interface.
picker-language = Language of the words
# On a small card. A board is the grid for one hidden word. $rows is 6 or more.
picker-format = { $boards ->
    [one] { $boards } board, { $rows } guesses
   *[other] { $boards } boards, { $rows } guesses
}

## Lists of words

word-list-choose = Choose a word for its meaning.
word-list-dot = A dot marks a past answer.
# $meaning is a definition in English.
word-list-meaning = { $word }: { $meaning }.
word-list-no-meaning = { $word }: not in Hunch's dictionary.
word-list-used-on = It was last the answer on { $date }.
# On that date or before it: the day is not known.
word-list-used-by = It was last the answer by { $date }.

## The board: rows of five tiles, which take a colour each. Some games have several boards at once

# The screen that helps with a game that is being played elsewhere.
solve-heading = Solve
# A noun: games against words that Hunch hides. It is also a label for such a game.
practice-heading = Practice
# A tile's colour, spoken alone or in a list. With high contrast, orange and blue take the place of green and yellow.
tile-green = green
tile-yellow = yellow
tile-grey = grey
tile-orange = orange
tile-blue = blue
# Spoken. $colours lists five colours.
board-colours = Board { $board }: { $colours }.
board-row = Row { $row }
board-row-of-several = Board { $board }, row { $row }
# Spoken. $row is one of the two names above, and $colours lists five colours.
board-played-row = { $row }: { $word }, { $colours }
# Spoken. $row is as above, and $place is from 1 to 5. $facts lists the tile's letter, its colour and the two below.
board-tile = { $row }, letter { $place }: { $facts }
tile-empty = empty
tile-doubtful = to be checked
# The name of a tick beside a row. Both facts are numbers.
board-tick = Guess { $guess } solved board { $board }
board-edit-row = Edit row { $row }
# A noun: the name of the field that a word is typed in.
board-guess = Guess { $number }
board-pick-row = Tap the row to change.
board-retype = Retype { $word }.
# A small button that removes the row.
board-remove-row = Remove it
board-name = Board { $board }
# This and the next two stand above a small board, in about 14 letters.
board-hidden = comes later
# $count is a number of guesses.
board-solved = { $count ->
    [one] solved in { $count }
   *[other] solved in { $count }
}
board-no-fit = no word fits

## The keyboard on the screen

# On a key, in capitals. There is room for 6 letters at most.
keyboard-enter = Enter
# Spoken only.
keyboard-backspace = Backspace
# One of a list, which gives a letter's colour on each board. $colour is such as tile-green.
keyboard-mark = board { $board } { $colour }

## The line above the board

# The tools are verbs or nouns under small icons, with room for about 10 letters each.
tool-edit = Edit
tool-clear = Clear
tool-screenshot = Screenshot
tool-new-word = New word
tool-new-words = New words
# A result is the grid of coloured squares that players share.
tool-paste = Paste a result
practice-new-game = Here is a new game.
# $words lists the hidden words that were not found, and $count is how many they are.
practice-missed = { $count ->
    [one] You missed { $words }. Here is a new game.
   *[other] You missed { $words }. Here is a new game.
}
# This and the next are short titles of the game on the board.
in-force-no-date = No date yet
# A friend's game.
in-force-friend = Their game
# From here on are short notes under that title, with dots between them. This one counts the guesses used.
in-force-guesses = { $used } of { $rows }
# The player is correcting a game that is in their stats.
in-force-correcting = correcting
in-force-hard = hard mode
# A game that is only tried out, and is not counted.
in-force-what-if = what-if
in-force-easy = easy words
in-force-all-words = all words
in-force-original = original answers
# Every word is taken to be as likely as any other.
in-force-all-alike = all words alike
in-force-nudges = nudges
in-force-best-guess = best guess
in-force-options = options
in-force-counts = counts in stats

## A game's options

options-title = Options
# A noun: which kind of help the player wants.
options-help = Help
# A nudge is a small hint that does not give the answer away.
options-nudges = Nudges
options-best-guess = The best guess
options-hard = Hard mode
options-rare = Advise rare words too
options-easy = Easy words
options-counts = Count it in my stats
# The label of a menu, whose choices are the next three.
options-answers = Possible answers
options-answers-today = Any word, by how likely it is
options-answers-classic = The original 2,309
options-answers-all = All 14,855, equally likely
options-date = The puzzle's date
options-next-game = A game that you have begun keeps its rules.
options-none = This game has no options.
# The grid of coloured squares that players share.
shared-result-title = A shared result
shared-result-paste = Paste a shared result here
# An example of how a shared result begins.
shared-result-example = Wordle 1,234 4/6
shared-result-use = Use its colours

## The next step, under the board. Its buttons share a line with its text, so both must be short

step-first-guess = Type your first guess.
step-next-guess = Type your next guess.
# The player copies the colours from the game that they are playing elsewhere.
step-colour = Tap the tiles to match yours.
step-colour-boards = Tap the tiles to match each board.
step-colour-new-board = Board { $board } is now open. Colour its rows so far.
# A button: the last word was the answer.
step-solved = Solved
step-played-on = Row { $row } wins the game, but more rows follow.
step-remove-row = Remove row { $row }
# A shared result has colours but no letters.
step-needs-words = { $count ->
    [one] The result has { $count } row. Type the word.
   *[other] The result has { $count } rows. Type the { $count } words.
}
# $rows is 2 or more.
step-needs-other-words = { $count ->
    [one] The result has { $rows } rows. Type the other word.
   *[other] The result has { $rows } rows. Type the { $count } other words.
}
step-disagrees = The colours of row { $row } do not fit the answer { $answer }.
step-board-disagrees = The colours of row { $row } of board { $board } do not fit the answer { $answer }.
step-change-answer = Change the answer
step-retype = Retype { $word }
step-only-rare-fit = Only rare words fit.
step-none-fits = No word fits.
step-check-row = Check row { $row }.
step-check-board-row = Check row { $row } of board { $board }.
# A button: the row has been checked, and has no mistake.
step-trust = It's right
step-friend-first = Type the words that your friend played.
step-friend-next = Type their next word.
step-review-first = Type the words that you played.
step-review-next = Type the next word, unless { $word } was right.
# "It" is the last word typed.
step-review-boards = Tick the board that it solved, if any. Then type the next word.
step-unknown-word = Hunch knows no word that fits. Type your next guess.
step-need-help = Need help?
# A button. A nudge is a small hint that does not give the answer away.
step-nudge = A nudge
# A button for another nudge.
step-more-nudges = More
# A button that shows the best guess.
step-reveal = Reveal
step-best-guess = Best guess
# $rows is 6 or more.
step-aim = Find the hidden word in { $rows } guesses.
step-aim-boards = Find all the words in { $rows } guesses.
# $nudge is a whole sentence.
step-board-nudge = Board { $board }: { $nudge }
# This and the next three are small titles above an advised word. An opener is a first guess.
pick-opener = Best opener
pick-best = Best guess
pick-likeliest = Likeliest answer
pick-both = Best guess, and the likeliest answer
# $title is one of those four. $word may have its chance after it.
pick-spoken = { $title }: { $word }.
# On a button that corrects a row, beside a picture of the row as it would be.
fix-colours = Row { $row }: these colours
fix-tile = { $colour ->
    [green] Row { $row }: { $letter } is green
    [yellow] Row { $row }: { $letter } is yellow
    [orange] Row { $row }: { $letter } is orange
    [blue] Row { $row }: { $letter } is blue
   *[grey] Row { $row }: { $letter } is grey
}
# The words that would fit after that correction. $count is how many they are.
fix-fits = { $count ->
    [one] Fits { $words }
   *[other] Fits { $words }
}
# $others is the number of further words.
fix-fits-more = Fits { $words } +{ $others }

## A screenshot of a game

screenshot-not-opened = That file could not be opened.
screenshot-lacks-rows = Part of the board may be hidden. Are all your rows here?
# Edit is the button tool-edit.
screenshot-check-letters = { $count ->
    [one] Is the marked letter right? If not, press Edit.
   *[other] Are the marked letters right? If not, press Edit.
}
screenshot-check-tiles = { $count ->
    [one] Is the marked tile right? If not, tap it.
   *[other] Are the marked tiles right? If not, tap it.
}

## The end of a game, and questions about which game it is

ending-from-yesterday = This board is from yesterday.
ending-from-date = This board is from { $date }.
ending-not-counted = It is not in your stats yet.
# A button: put the old game in the stats before starting today's.
ending-count-first = Count it first
ending-carry-on = Carry on with it
# A button that starts today's game.
ending-start-today = Start today's
ending-which-day = Which day's game is this?
ending-which-day-known = Which day's game is this? That was the answer on { $date }.
ending-another-day = Another day
ending-which-word = What was the word?
ending-which-board-word = What was the word of board { $board }?
# "It" is the game.
ending-counts-as-lost = It counts as lost.
# A button.
ending-was-right = { $word } was right
ending-unknown = I don't know
ending-answer = The answer
# The placeholder of a small field for the answer.
ending-type-it = Type it
ending-ok = OK
ending-type-first = Type the answer first.
# In this and the next two, $count is a number of guesses.
ending-got-it = { $count ->
    [one] You got it in { $count }!
   *[other] You got it in { $count }!
}
ending-got-all = You got them all in { $count }!
ending-solved = { $count ->
    [one] Solved in { $count }.
   *[other] Solved in { $count }.
}
ending-missed = { $count ->
    [one] The word was { $words }.
   *[other] The missed words were { $words }.
}
ending-counted = It is in your stats.
# A button that opens the review of the game.
ending-review = Review it
# A button that compares a friend's game with the player's.
ending-compare = Compare
# The words in a screenshot seem to be in another language. $language is the name of a language, such as language-de.
ending-other-language = These words look { $language }.
ending-keep-language = Keep { $language }
ending-use-language = Use { $language }

## Advice on the next guess

advice-more = More guesses
advice-check = Check a word
# This and the next three are on a badge, and say how sure the advice is.
advice-proven = No word is better
advice-proven-common = No common word is better
advice-no-sure-win = No guess is sure to win
advice-best-found = The best found so far
# $finding is one of those four.
advice-searching = { $finding }, searching…
advice-deeper = Search deeper
advice-rare-safer = The rare word { $word } would lower the risk of losing by { $percent }.
# Here and below, $guesses has two decimals, such as 3.42.
advice-rare-faster = The rare word { $word } would save { $guesses } guesses on average.
advice-average = { $guesses } guesses to go on average
advice-average-estimate = about { $guesses } guesses to go on average
# This or the next follows the average, after a comma.
advice-risk = { $percent } risk of losing
# $count is a number of guesses.
advice-worst = { $count ->
    [one] { $count } at worst
   *[other] { $count } at worst
}
# A small badge beside a word.
advice-can-win = can be the answer
# The title of a chart of the colours that a guess could get.
advice-outcomes = Its outcomes
# Both numbers are 2 or more.
advice-likeliest-outcomes = The { $shown } likeliest of its { $count } outcomes
# A button that makes this guess.
advice-play = Play { $word }

## Trying a word without playing it

own-word-try = Try a word of your own
own-word-compare = Compare a word of your own
# The clues are the colours so far.
own-word-fit = Does a word fit the clues?
# A small button.
own-word-check = Check
# Shown while Hunch calculates.
wordle-working = Working it out…
own-word-average = { $word }: { $guesses } guesses to go on average.
own-word-fits = { $word } fits every clue so far.
# $misfit is such as "by row 1, there is no T".
own-word-misfit = { $word } does not fit: { $misfit }.

## Nudges, which are small hints, and the words that are left

nudges-heading = Nudges
nudges-next-how-many = The next one tells you how many words are left.
nudges-next-repeats = The next one tells you whether a letter repeats.
nudges-next-letter-to-try = The next one tells you a letter to try.
nudges-next-letter-in-place = The next one tells you a letter in its place.
nudges-next-beginning = The next one tells you how the likeliest word begins.
nudges-next-meaning = The next one tells you what the likeliest word means.
nudges-reveal = Just show me the best guess
words-left = { $count ->
    [one] { $count } word left
   *[other] { $count } words left
}
words-left-likely = { $count ->
    [one] { $count } likely word left
   *[other] { $count } likely words left
}
words-left-show-unlikely = { $count ->
    [one] Show the unlikely word
   *[other] Show the { $count } unlikely words
}
# $count is a number of words, 2 or more.
words-left-show-all = Show all { $count }
words-left-list = Possible words
# This and the next three are captions under a large number, in a narrow column beside the board.
beside-board-words = { $count ->
    [one] word
   *[other] words
}
beside-board-likely-words = { $count ->
    [one] likely word
   *[other] likely words
}
beside-board-guesses = { $count ->
    [one] guess
   *[other] guesses
}
# Its number is 0 or a question mark.
beside-board-words-left = words left

## The review of a finished game, which scores its skill and its luck from 0 to 99

review-heading = Review a game
review-another = Review another
# A button that reopens the game's rows, to mend a mistake in them.
review-correct = Correct it
review-skill = Skill
review-luck = Luck
review-usual = You usually get { $score }
# A noun, spoken as the name of the results.
review-name = Review
# This or the next is a note after the game's date.
review-counted = in your stats
review-not-counted = not counted in your stats
# The title of the player's board, beside another's.
review-you = You
review-scores = Skill { $skill }, luck { $luck }.
review-afresh = Hunch's past answers or your settings have changed since this game was scored. It would now get skill { $skill } and luck { $luck }.
# "Those" are the new scores.
review-keep-new = Put those in my stats
review-copy = Copy it to share
review-explanation = What the figures mean
# Solve is the tab tab-solve.
review-explain-skill = Skill is 99 for a best move, and 0 for one that costs a whole guess. Words are weighed as Solve weighed them that day.
review-explain-luck = Luck compares the colours that you got with those that you could have got. 50 is even, and 99 is the kindest.
review-explain-moves = Open a move for its exact figures.

## One move of a review

move-skill = Skill { $skill }
move-scores = Skill { $skill } · Luck { $luck }
move-words = Words that fitted
# How many words fitted before the move, and after it.
move-words-figures = { $before }, then { $after }
move-best = Best move
move-cost = Guesses that it cost, on average
move-cost-estimate = about { $guesses }
move-luck = Guesses that the colours saved

## Comparing a game with a friend's

compare-heading = Compare with a friend
compare-back = Back to your review
compare-friend = Your friend
compare-correct = Correct their words
compare-another = Another friend
compare-guessed = A shared result has no letters. Hunch has guessed your friend's words, so their scores are an estimate.
# "They" is the one friend.
compare-could-have = What they could have played
# The words follow.
compare-row-words = { $count ->
    [one] Row { $row }, { $count } word:
   *[other] Row { $row }, { $count } words:
}

## Stats

wordle-stats-heading = Wordle stats
wordle-stats-daily = Daily games
# $game is a name, such as Quordle.
wordle-stats-daily-of = Daily games: { $game }
wordle-stats-no-daily = Review a daily game, and it counts here.
wordle-stats-no-practice = Finish a practice game, and it counts here.
# This and the next three label figures in one row: games played, the share won, and wins in a row.
wordle-stats-played = Played
wordle-stats-won = Won
wordle-stats-streak = Streak
wordle-stats-best-streak = Best streak
wordle-stats-guesses = Guesses taken
# The short label of the bar for lost games, under those for 1 to 6 guesses.
wordle-stats-lost = Lost
wordle-stats-average = On average
# Takes the place of "On average" when only one game has been played.
wordle-stats-only-review = Its review
wordle-stats-history = Your history
wordle-stats-export-note = Every game, as a table for a spreadsheet.
wordle-stats-export = Export history
wordle-stats-exported = Saved.
past-games-heading = Past games
past-games-more = Show more games
# A noun. This and the next are notes after a game's date.
past-games-practice = practice
past-games-scores = skill { $skill }, luck { $luck }
# $result names a game, such as "CRANE in 3".
past-games-delete = Delete { $result } of { $date }
past-games-deleted = Deleted { $result }.

## The answers of the New York Times's past puzzles

past-answers-heading = Past answers
past-answers-known = Past answers are known up to { $date }.
past-answers-days-behind = { $count ->
    [one] Past answers are known up to { $date }, which is { $count } day behind.
   *[other] Past answers are known up to { $date }, which is { $count } days behind.
}
past-answers-months-behind = { $count ->
    [one] Past answers are known up to { $date }, which is { $count } month behind.
   *[other] Past answers are known up to { $date }, which is { $count } months behind.
}
past-answers-lacks-days = { $count ->
    [one] Advice is better when Hunch knows the past answers, and it lacks { $count } day of them.
   *[other] Advice is better when Hunch knows the past answers, and it lacks { $count } days of them.
}
past-answers-lacks-months = { $count ->
    [one] Advice is better when Hunch knows the past answers, and it lacks { $count } month of them.
   *[other] Advice is better when Hunch knows the past answers, and it lacks { $count } months of them.
}
# Follows one of the two above. "It" is Hunch.
past-answers-offer = It can keep fetching them from the New York Times. It sends nothing about you.
past-answers-accept = Fetch them
past-answers-decline = No thanks
past-answers-keep-current = Keep them up to date
past-answers-update = Update from the NYT
past-answers-stop = Stop
past-answers-stopped = Stopped fetching past answers.
past-answers-carry-on = Carry on
# The name of a progress bar.
past-answers-progress = Answers fetched
past-answers-fetched = { $total ->
    [one] Fetched { $done } of { $total } past answers…
   *[other] Fetched { $done } of { $total } past answers…
}
past-answers-current = Past answers are up to date.
past-answers-failed = Past answers were not updated.
