### Words that many screens use.

add = Add
cancel = Cancel
close = Close
done = Done
next = Next
no = No
play = Play
remove = Remove
save = Save
try-again = Try again
undo = Undo
yes = Yes
today = Today
yesterday = Yesterday
something-went-wrong = Something went wrong: { $cause }

song-count = { $count ->
    [one] { $count } song
   *[other] { $count } songs
}
word-count = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
megabytes = { $count } MB
under-a-megabyte = under 1 MB

## Who has won a party. A name is a player's or a team's.

place-in-order = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
nobody-scored = Nobody scored
one-wins = { $name } wins!
several-tie = { $names } tie
many-tie = It's a tie

## How numbers, dates and lists are written where there is no browser to do it: in native dialogs and in hunch-cli.

thousands-separator = ,
decimal-separator = .
numeric-date = { $year }-{ $month }-{ $day }
# $others is one name, or several with commas between them.
list-end = { $others } and { $last }
list-end-or = { $others } or { $last }

interface-language = Language
