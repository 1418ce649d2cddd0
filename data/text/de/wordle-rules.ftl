## The ten boxes, and their native dialogs

box-two-letters = „{ $text }“ braucht zwei Felder, als { $spelled }
box-too-long = „{ $text }“ ist mehr als ein Zeichen
box-not-a-letter = { $alphabet ->
    [english] „{ $text }“ ist kein Buchstabe von A bis Z
   *[other] „{ $text }“ gehört nicht zum Alphabet dieses Spiels
}
box-fault-top = Obere Zeile, Feld { $number }: { $problem }.
box-fault-bottom = Untere Zeile, Feld { $number }: { $problem }.
box-fault-ruled-out = Ausgeschlossene Buchstaben: { $problem }.
dialog-faults-title = Prüfe die Felder
dialog-words-title = Passende Wörter
dialog-no-words = Kein Wort passt. Lass mal einen Buchstaben weg.
dialog-no-original-words = Kein Wort der Originalliste passt.
dialog-words = { $count ->
    [one] { $count } Wort passt:
   *[other] { $count } Wörter passen:
}
dialog-many-words = { $count } Wörter passen. Hier sind die ersten { $shown }, auf der Seite stehen alle:
dialog-more-outsiders = { $words } und { $count } mehr
dialog-outsiders = Nicht in der Originalliste, aber heute plausibel:

## Words and guesses

word-missing = das Wort fehlt
word-not-letters = { $alphabet ->
    [english] „{ $shown }“ besteht nicht aus fünf Buchstaben von A bis Z
   *[other] „{ $shown }“ besteht nicht aus fünf Buchstaben des Alphabets dieses Spiels
}
word-too-short = „{ $shown }“ ist zu kurz: Ein Wort hat fünf Buchstaben
word-too-long = „{ $shown }“ ist zu lang: Ein Wort hat fünf Buchstaben
guess-unknown = „{ $word }“ lässt Wordle nicht als Wort gelten
guess-hard = im schweren Modus ist „{ $guess }“ nicht erlaubt: { $breach } (siehe Zeile { $row })
row-no-such-tile = gib in dieser Zeile erst ein Wort ein
row-short-grid = die Zahl der Zeilen passt nicht: { $result } im Ergebnis, { $board } auf dem Brett. Leere erst das Brett
row-finished = dieses Spiel ist vorbei
unreviewable-answer = „{ $word }“ gehört nicht zu den Lösungen dieser Liste
unreviewable-boards = dieses Spiel hat für jedes seiner { $boards } Bretter eine Lösung
unreviewable-length = dieses Spiel hat 1 bis { $most } Versuche
unreviewable-played-on = nach dem Treffer folgen weitere Versuche
unreviewable-guess = im { $number }. Versuch: { $cause }
word-not-typed = gib erst ein Wort mit fünf Buchstaben ein
board-left-over = sag erst, ob du dieses Brett meinst oder das von heute
date-incomplete = gib das ganze Datum des Rätsels an: Tag, Monat und Jahr
date-out-of-range = das Datum muss zwischen dem ersten Wordle am { $first } und heute liegen
ask-unknown-word = Hunch kennt das Wort { $word } nicht. Ist es richtig geschrieben?
ask-unknown-word-yes = Ja, nehmen
ask-unknown-word-no = Neu eingeben

## Shared results and screenshots

grid-too-long = Das ist viel zu lang für ein Wordle-Ergebnis.
grid-no-squares = Darin sind keine farbigen Quadrate. Drücke in Wordle auf „Share“ und füge das Ergebnis hier ein.
grid-other-game = Das ist das Ergebnis eines anderen Spiels. Drücke in Wordle auf „Share“ und füge das Ergebnis hier ein.
grid-row = Eine Zeile braucht fünf Quadrate in den Wordle-Farben, aber Zeile { $line } hat { $count }.
grid-too-many-rows = Das sind mehr Zeilen, als ein Brett hat. Füge immer nur ein Ergebnis ein, aus einem Spiel mit einem Brett.
grid-heading = In der Überschrift steht { $said }/6, aber die Zahl der Zeilen ist { $found }.
grid-outcome = Überschrift und letzte Zeile widersprechen sich darin, ob das Wort gefunden wurde.
screenshot-too-many-bytes = das Bild ist größer als 30 MB
screenshot-too-many-pixels = das Bild hat mehr als 40 Megapixel
screenshot-not-a-picture = das ist kein PNG-, JPEG- oder WebP-Bild
screenshot-damaged = das Bild ist beschädigt
screenshot-no-board = im Bild ist kein Wordle-Brett zu sehen
screenshot-nothing-played = das Brett im Bild hat noch keine gespielte Zeile
screenshot-no-letters = das Bild zeigt farbige Kacheln ohne Buchstaben, wie ein geteiltes Ergebnis
screenshot-several-boards = das Bild zeigt mehrere Bretter. Schneide es auf eins zu
screenshot-covered = im Bild verdeckt etwas die Mitte des Bretts
screenshot-other-alphabet = das Alphabet dieses Spiels hat Buchstaben, die sich nicht aus einem Bild lesen lassen
screenshot-too-many-rows = das Brett im Bild hat { $rows } Zeilen, Wordle aber sechs
screenshot-several = leg immer nur ein Bild ab
screenshot-not-shared = das geteilte Bild konnte nicht geöffnet werden: { $cause }
fill-several-boards = nur bei einem einzelnen Brett liest Hunch Bilder und Ergebnisse, und du spielst { $name }
fill-other-day = dieses Ergebnis ist vom { $theirs }, dein Spiel aber vom { $own }
fill-impossible-row = kein Wort ergibt die Farben von Zeile { $row }, wenn die Lösung { $answer } ist

## Word files

word-file-too-big = die Datei ist größer als 2 MB
word-file-too-many = die Datei hat mehr als 50.000 Wörter
word-file-too-many-letters = die Wörter haben { $count } verschiedene Buchstaben, ein Alphabet darf aber höchstens { $most } haben
word-file-no-words = die Datei hat keine Wörter mit fünf Buchstaben
word-file-bad-entry = Zeile { $line }, Eintrag { $entry }: { $fault }.
word-file-more-bad-entries = Und { $count } mehr.
ask-keep = Behalten
ask-remove-file = „{ $name }“ entfernen? Bretter und Statistik kommen zurück, wenn du die Datei wieder lädst.
ask-remove-file-yes = Entfernen

## Games and their languages

variant-own-words = { $format }, meine Wörter
variant-in-language = { $format } ({ $language })
language-en = Englisch
language-es = Spanisch
language-pt = Portugiesisch
language-fr = Französisch
language-de = Deutsch
language-nl = Niederländisch

## Games in the stats

result-won = { $word } im { $score }. Versuch
result-missed-word = { $word }, nicht gelöst
result-missed = Nicht gelöst
result-both-boards = Beide Bretter in { $score } Versuchen
result-all-boards = Alle { $boards } Bretter in { $score } Versuchen
result-some-boards = { $solved } von { $boards } Brettern gelöst
result-in-hard-mode = { $result }, schwerer Modus
game-corrects = Das korrigiert das Spiel vom { $date } ({ $result }).
ask-change-game = Aus dem Spiel vom { $old_date } ({ $old_result }) wird damit das Spiel vom { $date } ({ $result }).
ask-change-game-skill = Das Können (bisher { $skill }) wird neu berechnet.
ask-replace-game = In deiner Statistik steht schon das Spiel vom { $date } ({ $result }). Dieses würde es ersetzen.
ask-replace-game-yes = Ersetzen
ask-change-game-yes = Ändern
ask-count-game-yes = Trotzdem zählen
ask-count-game-no = Zurück
answer-was-on = Das war am { $date } die Lösung.
answer-was-not = Die Lösung am { $date } war nicht { $word }.
review-unfinished-board = das Spiel auf dem Brett ist noch nicht zu Ende
ask-delete-game = Das Spiel vom { $date } ({ $result }) aus deiner Statistik löschen?
ask-delete-game-yes = Löschen
review-needs-answers = eine Analyse braucht die Lösung jedes Bretts
ask-clear-correction = Deine Korrektur wurde nicht analysiert, also bleibt das Spiel in deiner Statistik, wie es war. Trotzdem leeren?
ask-clear-finished = Das fertige Spiel auf dem Brett wurde nicht analysiert und steht daher nicht in deiner Statistik. Trotzdem leeren?
ask-clear-yes = Leeren
ask-give-up = Dieses Spiel aufgeben? Es zählt dann als verloren.
ask-give-up-yes = Aufgeben
ask-give-up-no = Weiterspielen
practice-too-few-words = { $format } braucht eine Liste mit mindestens { $needed } Wörtern

## Past answers

nyt-name = die NYT
nyt-busy = die NYT antwortet gerade nicht (Fehler { $status })
nyt-changed = die NYT liefert ihre Lösungen nicht mehr so, wie Hunch es kennt
nyt-stopped = { $cause } Die bisher geladenen Lösungen bleiben erhalten.
