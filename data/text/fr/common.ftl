add = Ajouter
cancel = Annuler
close = Fermer
done = OK
next = Suivant
no = Non
play = Jouer
remove = Retirer
save = Enregistrer
try-again = Réessayer
undo = Annuler
yes = Oui
today = Aujourd’hui
yesterday = Hier
something-went-wrong = Un problème est survenu : { $cause }

song-count = { $count ->
    [one] { $count } chanson
   *[other] { $count } chansons
}
word-count = { $count ->
    [one] { $count } mot
   *[other] { $count } mots
}
point-count = { $count ->
    [one] { $count } pt
   *[other] { $count } pts
}
megabytes = { $count } Mo
under-a-megabyte = moins de 1 Mo

## Fin d’une soirée

place-in-order = { NUMBER($place, type: "ordinal") ->
    [one] { $place }er
   *[other] { $place }e
}
nobody-scored = Personne n’a marqué
one-wins = { $name } gagne !
several-tie = Égalité entre { $names }
many-tie = Égalité

## Nombres, dates et listes

thousands-separator = { " " }
decimal-separator = ,
numeric-date = { $day }/{ $month }/{ $year }
list-end = { $others } et { $last }
list-end-or = { $others } ou { $last }

interface-language = Langue
