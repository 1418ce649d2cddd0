add = Hinzufügen
cancel = Abbrechen
close = Schließen
done = Fertig
next = Weiter
no = Nein
play = Spielen
remove = Entfernen
save = Speichern
try-again = Wiederholen
undo = Rückgängig
yes = Ja
today = Heute
yesterday = Gestern
something-went-wrong = Etwas ist schiefgegangen: { $cause }

song-count = { $count ->
    [one] { $count } Song
   *[other] { $count } Songs
}
word-count = { $count ->
    [one] { $count } Wort
   *[other] { $count } Wörter
}
point-count = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Pkt.
}
megabytes = { $count } MB
under-a-megabyte = unter 1 MB

## Who has won a party

place-in-order = #{ $place }
nobody-scored = Niemand hat gepunktet
one-wins = { $name } gewinnt!
several-tie = { $names } liegen gleichauf
many-tie = Unentschieden

## Numbers, dates and lists

thousands-separator = .
decimal-separator = ,
numeric-date = { $day }.{ $month }.{ $year }
list-end = { $others } und { $last }
list-end-or = { $others } oder { $last }

interface-language = Sprache
