## Find

find-heading = Wörter finden
find-placed = Buchstaben, deren Stelle du kennst:
find-somewhere = Buchstaben, die irgendwo im Wort stehen:
find-not-here = Buchstaben, die im Wort stehen, aber nicht hier:
find-ruled-out = Ausgeschlossene Buchstaben (optional):
find-top-box = Obere Zeile, Feld { $box }
find-bottom-box = Untere Zeile, Feld { $box }
find-ruled-out-name = Ausgeschlossene Buchstaben
find-fault = { $field }: { $problem }.
find-submit = Her mit den Wörtern!
find-clear = Leeren
find-empty = Trag ein, was du weißt. Jedes Feld darf leer bleiben.
find-results = Ergebnisse
find-no-match = Kein Wort passt
find-no-match-advice = Lass mal einen Buchstaben weg.
find-matching = Passende Wörter
find-misplaced = Gelb heißt wie bei Wordle: im Wort, aber nicht an dieser Stelle
find-require-repeats = Nur mit { $letters }
find-repeated-letter = { $times ->
    [2] zwei { $letter }
    [3] drei { $letter }
    [4] vier { $letter }
   *[other] fünf { $letter }
}
find-count-once = Buchstaben nur einmal zählen
find-outsiders = Heute auch plausibel
find-outsiders-note = Sie gehören nicht zu den 2.309 Originallösungen, aber die NYT nimmt inzwischen auch solche Wörter.
find-outsiders-list = Wörter außerhalb der Originalliste
find-with-outsiders = { $count ->
    [one] { $count } Wort, dazu { $others } heute auch plausibel
   *[other] { $count } Wörter, dazu { $others } heute auch plausibel
}
find-only-outsiders = { $others ->
    [one] Kein Wort der Liste passt, aber ein anderes ist heute plausibel
   *[other] Kein Wort der Liste passt, aber { $others } andere sind heute plausibel
}
find-to-solve = Du suchst den besten Zug? Probier „Lösen“.

## Which words are searched

word-source-heading = Wortliste
word-source-original = { $count ->
    [one] Durchsucht wird { $count } Wort aus der Originalliste von Wordle.
   *[other] Durchsucht werden { $count } Wörter aus der Originalliste von Wordle.
}
word-source-dictionary = { $count ->
    [one] Durchsucht wird { $count } Wort aus dem Wörterbuch für { $language }.
   *[other] Durchsucht werden { $count } Wörter aus dem Wörterbuch für { $language }.
}
word-source-file = { $count ->
    [one] Durchsucht wird { $count } Wort aus { $file }.
   *[other] Durchsucht werden { $count } Wörter aus { $file }.
}
word-source-use-original = Originalliste nehmen
word-file-load = Wortdatei laden
word-file-save = Liste speichern
word-file-saved = Gespeichert, ein Wort pro Zeile.
word-file-loaded = Geladen. Deine Wortdateien findest du unter dem Globus.
word-file-rejected =
    Diese Einträge wurden ausgelassen:
    { $entries }
word-file-remove = Datei entfernen
word-file-count = { $count ->
    [one] { $count } Wort geladen.
   *[other] { $count } Wörter geladen.
}

## The choice of game and language

picker-title = Welches Spiel?
picker-game = Spiel
picker-language = Sprache der Wörter
picker-format = { $boards ->
    [one] { $boards } Brett, { $rows } Versuche
   *[other] { $boards } Bretter, { $rows } Versuche
}

## Lists of words

word-list-choose = Wähle ein Wort, um seine Bedeutung zu sehen.
word-list-dot = Ein Punkt markiert frühere Lösungen.
word-list-meaning = { $word }: { $meaning }.
word-list-no-meaning = { $word }: nicht im Wörterbuch von Hunch.
word-list-used-on = Es war zuletzt am { $date } die Lösung.
word-list-used-by = Es war zuletzt am { $date } oder früher die Lösung.

## The board

solve-heading = Lösen
practice-heading = Übung
tile-green = grün
tile-yellow = gelb
tile-grey = grau
tile-orange = orange
tile-blue = blau
board-colours = Brett { $board }: { $colours }.
board-row = Zeile { $row }
board-row-of-several = Brett { $board }, Zeile { $row }
board-played-row = { $row }: { $word }, { $colours }
board-tile = { $row }, Buchstabe { $place }: { $facts }
tile-empty = leer
tile-doubtful = zu prüfen
board-tick = Versuch { $guess } hat Brett { $board } gelöst
board-edit-row = Zeile { $row } ändern
board-guess = Versuch { $number }
board-pick-row = Tippe zum Ändern auf eine Zeile.
board-retype = Gib { $word } neu ein.
board-remove-row = Entfernen
board-name = Brett { $board }
board-hidden = kommt später
board-solved = gelöst: Zug { $count }
board-no-fit = nichts passt

## The keyboard on the screen

keyboard-enter = Enter
keyboard-backspace = Rücktaste
keyboard-mark = Brett { $board } { $colour }

## The line above the board

tool-edit = Ändern
tool-clear = Leeren
tool-screenshot = Screenshot
tool-new-word = Neues Wort
tool-new-words = Neue Wörter
tool-paste = Einfügen
practice-new-game = Hier kommt ein neues Spiel.
practice-missed = { $count ->
    [one] Gesucht war { $words }. Hier kommt ein neues Spiel.
   *[other] Dir fehlten { $words }. Hier kommt ein neues Spiel.
}
in-force-no-date = Ohne Datum
in-force-friend = Gegenüber
in-force-guesses = { $used } von { $rows }
in-force-correcting = Korrektur
in-force-hard = schwerer Modus
in-force-what-if = zur Probe
in-force-easy = leichte Wörter
in-force-all-words = alle Wörter
in-force-original = Originallösungen
in-force-all-alike = alle Wörter gleich
in-force-nudges = Tipps
in-force-best-guess = bester Zug
in-force-options = Optionen
in-force-counts = wird gezählt

## A game's options

options-title = Optionen
options-help = Hilfe
options-nudges = Tipps
options-best-guess = Bester Zug
options-hard = Schwerer Modus
options-rare = Auch seltene Wörter empfehlen
options-easy = Leichte Wörter
options-counts = In meiner Statistik zählen
options-answers = Mögliche Lösungen
options-answers-today = Alle, nach Wahrscheinlichkeit
options-answers-classic = Die 2.309 Originallösungen
options-answers-all = Alle 14.855, gleiche Chance
options-date = Datum des Rätsels
options-next-game = Ein begonnenes Spiel behält seine Regeln.
options-none = Dieses Spiel hat keine Optionen.
shared-result-title = Geteiltes Ergebnis
shared-result-paste = Füge hier ein geteiltes Ergebnis ein
shared-result-example = Wordle 1.234 4/6
shared-result-use = Farben übernehmen

## The next step

step-first-guess = Gib dein erstes Wort ein.
step-next-guess = Gib dein nächstes Wort ein.
step-colour = Kacheln antippen, bis die Farbe stimmt.
step-colour-boards = Kacheln antippen, bis jedes Brett stimmt.
step-colour-new-board = Brett { $board } ist jetzt offen. Färbe die bisherigen Zeilen.
step-solved = Gelöst
step-played-on = Zeile { $row } gewinnt schon, aber es folgen weitere.
step-remove-row = Zeile { $row } entfernen
step-needs-words = { $count ->
    [one] Das Ergebnis hat { $count } Zeile. Gib das Wort ein.
   *[other] Das Ergebnis hat { $count } Zeilen. Gib die { $count } Wörter ein.
}
step-needs-other-words = { $count ->
    [one] Das Ergebnis hat { $rows } Zeilen. Gib das fehlende Wort ein.
   *[other] Das Ergebnis hat { $rows } Zeilen. Gib die { $count } fehlenden Wörter ein.
}
step-disagrees = Die Farben in Zeile { $row } passen nicht zur Lösung { $answer }.
step-board-disagrees = Die Farben in Zeile { $row } von Brett { $board } passen nicht zur Lösung { $answer }.
step-change-answer = Lösung ändern
step-retype = { $word } ändern
step-only-rare-fit = Nur seltene Wörter passen.
step-none-fits = Kein Wort passt.
step-check-row = Prüfe Zeile { $row }.
step-check-board-row = Prüfe Zeile { $row } von Brett { $board }.
step-trust = Stimmt so
step-friend-first = Gib die Wörter deines Gegenübers ein.
step-friend-next = Gib das nächste Wort ein.
step-review-first = Gib deine gespielten Wörter ein.
step-review-next = Gib das nächste Wort ein, falls { $word } nicht richtig war.
step-review-boards = Hake ein gelöstes Brett ab und gib dann das nächste Wort ein.
step-unknown-word = Hunch kennt kein passendes Wort. Gib dein nächstes ein.
step-need-help = Hilfe gefällig?
step-nudge = Tipp
step-more-nudges = Mehr
step-reveal = Zeigen
step-best-guess = Bester Zug
step-aim = Finde das Wort in { $rows } Versuchen.
step-aim-boards = Finde alle Wörter in { $rows } Versuchen.
step-board-nudge = Brett { $board }: { $nudge }
pick-opener = Bestes Startwort
pick-best = Bester Zug
pick-likeliest = Top-Kandidat
pick-both = Bester Zug und Top-Kandidat
pick-spoken = { $title }: { $word }.
fix-colours = Zeile { $row }: diese Farben
fix-tile = { $colour ->
    [green] Zeile { $row }: { $letter } ist grün
    [yellow] Zeile { $row }: { $letter } ist gelb
    [orange] Zeile { $row }: { $letter } ist orange
    [blue] Zeile { $row }: { $letter } ist blau
   *[grey] Zeile { $row }: { $letter } ist grau
}
fix-fits = { $count ->
   *[other] Passt zu { $words }
}
fix-fits-more = Passt zu { $words } +{ $others }

## A screenshot of a game

screenshot-not-opened = Diese Datei konnte nicht geöffnet werden.
screenshot-lacks-rows = Ein Teil des Bretts ist vielleicht verdeckt. Sind alle deine Zeilen da?
screenshot-check-letters = { $count ->
    [one] Stimmt der markierte Buchstabe? Sonst drücke „Ändern“.
   *[other] Stimmen die markierten Buchstaben? Sonst drücke „Ändern“.
}
screenshot-check-tiles = { $count ->
    [one] Stimmt die markierte Kachel? Sonst tippe sie an.
   *[other] Stimmen die markierten Kacheln? Sonst tippe sie an.
}

## The end of a game

ending-from-yesterday = Dieses Brett ist von gestern.
ending-from-date = Dieses Brett ist vom { $date }.
ending-not-counted = Es steht noch nicht in deiner Statistik.
ending-count-first = Erst zählen
ending-carry-on = Weiterspielen
ending-start-today = Heutiges Spiel
ending-which-day = Von welchem Tag ist das Spiel?
ending-which-day-known = Von welchem Tag ist das Spiel? Das war am { $date } die Lösung.
ending-another-day = Anderer Tag
ending-which-word = Was war die Lösung?
ending-which-board-word = Was war die Lösung von Brett { $board }?
ending-counts-as-lost = Das Spiel zählt als verloren.
ending-was-right = { $word } war richtig
ending-unknown = Weiß ich nicht
ending-answer = Die Lösung
ending-type-it = Lösung
ending-ok = OK
ending-type-first = Gib erst die Lösung ein.
ending-got-it = Geschafft im { $count }. Versuch!
ending-got-all = Alle geschafft, in { $count } Versuchen!
ending-solved = Gelöst im { $count }. Versuch.
ending-missed = { $count ->
    [one] Gesucht war { $words }.
   *[other] Es fehlten { $words }.
}
ending-counted = Das Spiel steht in deiner Statistik.
ending-review = Zur Analyse
ending-compare = Vergleichen
ending-other-language = Das sieht nach { $language } aus.
ending-keep-language = { $language } behalten
ending-use-language = { $language } nehmen

## Advice on the next guess

advice-more = Weitere Züge
advice-check = Wort prüfen
advice-proven = Kein Wort ist besser
advice-proven-common = Kein gängiges Wort ist besser
advice-no-sure-win = Kein Zug gewinnt sicher
advice-best-found = Bisher bester Zug
advice-searching = { $finding }, Suche läuft …
advice-deeper = Tiefer suchen
advice-rare-safer = Das seltene Wort { $word } würde das Risiko zu verlieren um { $percent } senken.
advice-rare-faster = Das seltene Wort { $word } würde im Schnitt { $guesses } Versuche sparen.
advice-average = im Schnitt noch { $guesses } Versuche
advice-average-estimate = im Schnitt noch etwa { $guesses } Versuche
advice-risk = { $percent } Risiko zu verlieren
advice-worst = höchstens { $count }
advice-can-win = mögliche Lösung
advice-outcomes = Mögliche Farben
advice-likeliest-outcomes = Die { $shown } häufigsten von { $count } Farbmustern
advice-play = { $word } spielen

## Trying a word without playing it

own-word-try = Eigenes Wort testen
own-word-compare = Eigenes Wort vergleichen
own-word-fit = Passt ein Wort zu den Hinweisen?
own-word-check = Prüfen
wordle-working = Hunch rechnet …
own-word-average = { $word }: im Schnitt noch { $guesses } Versuche.
own-word-fits = { $word } passt zu allen bisherigen Hinweisen.
own-word-misfit = { $word } passt nicht: { $misfit }.

## Nudges, and the words that are left

nudges-heading = Tipps
nudges-next-how-many = Der nächste verrät, wie viele Wörter übrig sind.
nudges-next-repeats = Der nächste verrät, ob sich ein Buchstabe wiederholt.
nudges-next-letter-to-try = Der nächste verrät einen Buchstaben zum Probieren.
nudges-next-letter-in-place = Der nächste verrät einen Buchstaben samt Stelle.
nudges-next-beginning = Der nächste verrät, wie das wahrscheinlichste Wort beginnt.
nudges-next-meaning = Der nächste verrät, was das wahrscheinlichste Wort bedeutet.
nudges-reveal = Zeig mir einfach den besten Zug
words-left = { $count ->
    [one] Noch { $count } Wort
   *[other] Noch { $count } Wörter
}
words-left-likely = { $count ->
    [one] Noch { $count } plausibles Wort
   *[other] Noch { $count } plausible Wörter
}
words-left-show-unlikely = { $count ->
    [one] Das Wort mit geringer Chance zeigen
   *[other] { $count } Wörter mit geringer Chance zeigen
}
words-left-show-all = Alle { $count } zeigen
words-left-list = Mögliche Wörter
beside-board-words = { $count ->
    [one] Wort
   *[other] Wörter
}
beside-board-likely-words = { $count ->
    [one] plausibles Wort
   *[other] plausible Wörter
}
beside-board-guesses = { $count ->
    [one] Versuch
   *[other] Versuche
}
beside-board-words-left = Wörter übrig

## The review of a finished game

review-heading = Spiel analysieren
review-another = Neue Analyse
review-correct = Korrigieren
review-skill = Können
review-luck = Glück
review-usual = Dein Schnitt: { $score }
review-name = Analyse
review-counted = in deiner Statistik
review-not-counted = nicht in deiner Statistik
review-you = Du
review-scores = Können { $skill }, Glück { $luck }.
review-afresh = Seit der Wertung dieses Spiels haben sich die früheren Lösungen in Hunch oder deine Einstellungen geändert. Jetzt bekäme es Können { $skill } und Glück { $luck }.
review-keep-new = Neue Werte übernehmen
review-copy = Zum Teilen kopieren
review-explanation = Was die Zahlen bedeuten
review-explain-skill = Das Können liegt bei 99 für den besten Zug und bei 0 für einen, der einen ganzen Versuch kostet. Wörter werden so gewichtet wie an jenem Tag unter „Lösen“.
review-explain-luck = Das Glück vergleicht deine Farben mit denen, die du hättest bekommen können. 50 ist Durchschnitt, 99 das größte Glück.
review-explain-moves = Öffne einen Zug, um die genauen Zahlen zu sehen.

## One move of a review

move-skill = Können { $skill }
move-scores = Können { $skill } · Glück { $luck }
move-words = Passende Wörter
move-words-figures = erst { $before }, dann { $after }
move-best = Bester Zug
move-cost = Im Schnitt verschenkte Versuche
move-cost-estimate = etwa { $guesses }
move-luck = Durch die Farben gesparte Versuche

## Comparing a game with a friend's

compare-heading = Mit Freunden vergleichen
compare-back = Zurück zu deiner Analyse
compare-friend = Gegenüber
compare-correct = Wörter korrigieren
compare-another = Neuer Vergleich
compare-guessed = Ein geteiltes Ergebnis hat keine Buchstaben. Hunch hat die Wörter deines Gegenübers geraten, die Werte sind also geschätzt.
compare-could-have = Mögliche Wörter
compare-row-words = { $count ->
    [one] Zeile { $row }, { $count } Wort:
   *[other] Zeile { $row }, { $count } Wörter:
}

## Stats

wordle-stats-heading = Wordle-Statistik
wordle-stats-daily = Tagesrätsel
wordle-stats-daily-of = Tagesrätsel: { $game }
wordle-stats-no-daily = Analysiere ein Tagesrätsel, dann zählt es hier.
wordle-stats-no-practice = Spiel ein Übungsspiel zu Ende, dann zählt es hier.
wordle-stats-played = Gespielt
wordle-stats-won = Siege
wordle-stats-streak = Serie
wordle-stats-best-streak = Beste Serie
wordle-stats-guesses = Benötigte Versuche
wordle-stats-lost = Verloren
wordle-stats-average = Im Schnitt
wordle-stats-only-review = Analyse
wordle-stats-history = Dein Verlauf
wordle-stats-export-note = Alle Spiele als Tabelle.
wordle-stats-export = Verlauf exportieren
wordle-stats-exported = Gespeichert.
past-games-heading = Frühere Spiele
past-games-more = Mehr Spiele zeigen
past-games-practice = Übung
past-games-scores = Können { $skill }, Glück { $luck }
past-games-delete = Spiel vom { $date } löschen ({ $result })
past-games-deleted = Gelöscht: { $result }.

## The answers of past puzzles

past-answers-heading = Frühere Lösungen
past-answers-known = Frühere Lösungen sind bis zum { $date } bekannt.
past-answers-days-behind = { $count ->
    [one] Frühere Lösungen sind bis zum { $date } bekannt. Es fehlt { $count } Tag.
   *[other] Frühere Lösungen sind bis zum { $date } bekannt. Es fehlen { $count } Tage.
}
past-answers-months-behind = { $count ->
    [one] Frühere Lösungen sind bis zum { $date } bekannt. Es fehlt { $count } Monat.
   *[other] Frühere Lösungen sind bis zum { $date } bekannt. Es fehlen { $count } Monate.
}
past-answers-lacks-days = { $count ->
    [one] Hunch berät dich besser, wenn es die früheren Lösungen kennt. Es fehlt noch { $count } Tag.
   *[other] Hunch berät dich besser, wenn es die früheren Lösungen kennt. Es fehlen noch { $count } Tage.
}
past-answers-lacks-months = { $count ->
    [one] Hunch berät dich besser, wenn es die früheren Lösungen kennt. Es fehlt noch { $count } Monat.
   *[other] Hunch berät dich besser, wenn es die früheren Lösungen kennt. Es fehlen noch { $count } Monate.
}
past-answers-offer = Hunch kann sie laufend von der New York Times laden und sendet dabei nichts über dich.
past-answers-accept = Ja, laden
past-answers-decline = Nein, danke
past-answers-keep-current = Immer aktuell halten
past-answers-update = Von der NYT laden
past-answers-stop = Stopp
past-answers-stopped = Das Abrufen früherer Lösungen wurde angehalten.
past-answers-carry-on = Fortsetzen
past-answers-progress = Geladene Lösungen
past-answers-fetched = { $total ->
    [one] { $done } von { $total } früheren Lösung geladen …
   *[other] { $done } von { $total } früheren Lösungen geladen …
}
past-answers-current = Die früheren Lösungen sind aktuell.
past-answers-failed = Die früheren Lösungen wurden nicht aktualisiert.
