add = Voeg toe
cancel = Annuleren
close = Sluiten
done = Klaar
next = Verder
no = Nee
play = Speel
remove = Verwijder
save = Opslaan
try-again = Opnieuw
undo = Herstel
yes = Ja
today = Vandaag
yesterday = Gisteren
something-went-wrong = Er ging iets mis: { $cause }

song-count = { $count ->
    [one] { $count } nummer
   *[other] { $count } nummers
}
word-count = { $count ->
    [one] { $count } woord
   *[other] { $count } woorden
}
point-count = { $count ->
    [one] { $count } punt
   *[other] { $count } punten
}
megabytes = { $count } MB
under-a-megabyte = minder dan 1 MB

## Who has won a party

place-in-order = { $place }e
nobody-scored = Niemand heeft gescoord
one-wins = { $name } wint!
several-tie = { $names } spelen gelijk
many-tie = Gelijkspel

## Numbers, dates and lists

thousands-separator = .
decimal-separator = ,
numeric-date = { $day }-{ $month }-{ $year }
list-end = { $others } en { $last }
list-end-or = { $others } of { $last }

interface-language = Taal
