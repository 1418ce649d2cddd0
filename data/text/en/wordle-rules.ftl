### Wordle's dialogs, questions and errors.
### A message that begins with a small letter is a cause. It may follow a colon, and where it stands alone it is
### given a capital and a full stop. So it has neither, unless its first word always has a capital.

## The ten boxes, and their native dialogs

# Such as ß, which is spelled ss.
box-two-letters = '{ $text }' takes two boxes, as { $spelled }
box-too-long = '{ $text }' is more than one character
box-not-a-letter = { $alphabet ->
    [english] '{ $text }' is not a letter from A to Z
   *[other] '{ $text }' is not a letter of this game's alphabet
}
box-fault-top = Top row, box { $number }: { $problem }.
box-fault-bottom = Bottom row, box { $number }: { $problem }.
box-fault-ruled-out = Ruled-out letters: { $problem }.
dialog-faults-title = Check the boxes
dialog-words-title = Matching words
dialog-no-words = No words match. Try taking a letter out.
dialog-no-original-words = No words of the original list match.
dialog-words = { $count ->
    [one] { $count } word matches:
   *[other] { $count } words match:
}
dialog-many-words = { $count } words match. The first { $shown } are here, and the page has them all:
dialog-more-outsiders = { $words } and { $count } more
dialog-outsiders = Outside the original list, but likely today:

## Words and guesses

word-missing = the word is missing
word-not-letters = { $alphabet ->
    [english] '{ $shown }' is not five letters from A to Z
   *[other] '{ $shown }' is not five letters of this game's alphabet
}
word-too-short = '{ $shown }' is too short: a word has five letters
word-too-long = '{ $shown }' is too long: a word has five letters
guess-unknown = '{ $word }' is not a word that Wordle accepts
guess-hard = hard mode does not allow '{ $guess }': after row { $row }, { $breach }
row-no-such-tile = type a word in that row first
row-short-grid = that result has { $result } rows, and the board has { $board }. Clear the board first
row-finished = this game is over
unreviewable-answer = '{ $word }' is not among this list's answers
unreviewable-boards = this game has an answer for each of its { $boards } boards
unreviewable-length = this game has 1 to { $most } guesses
unreviewable-played-on = there are guesses after the winning one
unreviewable-guess = guess { $number }: { $cause }
word-not-typed = type a five-letter word first
board-left-over = first say whether you mean this board, or today's
date-incomplete = give the puzzle's whole date: its day, month and year
date-out-of-range = the date must be from { $first }, the first Wordle, up to today
ask-unknown-word = Hunch does not know the word { $word }. Is it spelled right?
ask-unknown-word-yes = Yes, use it
ask-unknown-word-no = Retype it

## Shared results and screenshots. "Share" is the button in the English Wordle.

grid-too-long = That is far too long for a Wordle result.
grid-no-squares = There are no coloured squares in that. Use Share in Wordle, then paste here.
grid-other-game = That is the result of another kind of game. Use Share in Wordle, then paste here.
grid-row = A row needs five squares in Wordle's colours, and line { $line } has { $count } squares.
grid-too-many-rows = That has more rows than one board. Paste one result at a time, of a game with one board.
grid-heading = The heading says { $said }/6, but the number of rows is { $found }.
grid-outcome = The heading and the last row disagree about whether the word was found.
screenshot-too-many-bytes = the picture is larger than 30 MB
screenshot-too-many-pixels = the picture has more than 40 megapixels
screenshot-not-a-picture = that is not a PNG, JPEG or WebP picture
screenshot-damaged = the picture is damaged
screenshot-no-board = there is no Wordle board in the picture
screenshot-nothing-played = the board in the picture has no played row yet
screenshot-no-letters = the picture has coloured tiles but no letters, as a shared result does
screenshot-several-boards = the picture has several boards. Crop it to one
screenshot-covered = something covers the middle of the board in the picture
screenshot-other-alphabet = this game's alphabet has letters that cannot be read from a picture
screenshot-too-many-rows = the board in the picture has { $rows } rows, and Wordle has six
screenshot-several = drop one picture at a time
screenshot-not-shared = the shared picture could not be opened: { $cause }
fill-several-boards = pictures and results are read only for one board, and the game is { $name }
# Both are dates.
fill-other-day = that result is from { $theirs }, and your game is from { $own }
fill-impossible-row = no word gets the colours of row { $row } when the answer is { $answer }

## Word files. "It" is the file.

word-file-too-big = it is larger than 2 MB
word-file-too-many = it has more than 50,000 words
word-file-too-many-letters = its words have { $count } different letters, and an alphabet may have at most { $most }
word-file-no-words = it has no five-letter words
word-file-bad-entry = Line { $line }, entry { $entry }: { $fault }.
word-file-more-bad-entries = And { $count } more.
# A button that leaves a game or a file as it is.
ask-keep = Keep it
ask-remove-file = Remove “{ $name }”? Its boards and stats come back if you load the file again.
ask-remove-file-yes = Remove it

## Games and their languages

# $format is Wordle, Quordle and so on. These two label a tab, so keep them short.
variant-own-words = { $format }, my words
variant-in-language = { $language } { $format }
# As they are written within a sentence, such as "Do you play Wordle in German?".
language-en = English
language-es = Spanish
language-pt = Portuguese
language-fr = French
language-de = German
language-nl = Dutch

## Games in the stats. A $result is one of the first six messages.

# "CRANE in 3": it was found with the third guess.
result-won = { $word } in { $score }
result-missed-word = { $word }, missed
result-missed = Missed
result-both-boards = Both boards in { $score }
result-all-boards = All { $boards } boards in { $score }
result-some-boards = { $solved } of { $boards } boards solved
result-in-hard-mode = { $result }, hard mode
game-corrects = This corrects the game of { $date } ({ $result }).
ask-change-game = This changes the game of { $old_date } ({ $old_result }) to the game of { $date } ({ $result }).
ask-change-game-skill = Its skill of { $skill } will be worked out again.
ask-replace-game = Your stats have the game of { $date } ({ $result }) already, and this would replace it.
ask-replace-game-yes = Replace it
ask-change-game-yes = Change it
ask-count-game-yes = Count it anyway
ask-count-game-no = Go back
answer-was-on = It was the answer on { $date }.
answer-was-not = The answer on { $date } was not { $word }.
review-unfinished-board = the game on the board is not finished
ask-delete-game = Delete the game of { $date } ({ $result }) from your stats?
ask-delete-game-yes = Delete it
review-needs-answers = a review needs every board's answer
ask-clear-correction = Your correction has not been reviewed, so your stats keep the game as it was. Clear it anyway?
ask-clear-finished = The finished game on the board is not in your stats, since it has not been reviewed. Clear it anyway?
ask-clear-yes = Clear it
ask-give-up = Give up this game? It will count as lost.
ask-give-up-yes = Give up
ask-give-up-no = Keep playing
practice-too-few-words = { $format } needs a list of at least { $needed } words

## Past answers

# The subject of the net-… messages.
nyt-name = the NYT
nyt-busy = the NYT is not answering just now (error { $status })
nyt-changed = the NYT no longer gives its answers in the way that Hunch knows
# $cause is a whole sentence.
nyt-stopped = { $cause } The answers fetched so far are kept.
