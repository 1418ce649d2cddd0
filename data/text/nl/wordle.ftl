## Find

find-heading = Woorden zoeken
find-placed = Letters waarvan je de plek weet:
find-somewhere = Letters die ergens in het woord zitten:
find-not-here = Letters die erin zitten, maar niet hier:
find-ruled-out = Afgevallen letters (optioneel):
find-top-box = Bovenste rij, vakje { $box }
find-bottom-box = Onderste rij, vakje { $box }
find-ruled-out-name = Afgevallen letters
find-fault = { $field }: { $problem }.
find-submit = Kom op met die woorden!
find-clear = Wissen
find-empty = Vul in wat je weet. Elk vakje mag leeg blijven.
find-results = Resultaten
find-no-match = Er past geen woord
find-no-match-advice = Haal eens een letter weg.
find-matching = Passende woorden
find-misplaced = Een gele letter hoort niet op de plek waar je hem invult, net als in Wordle
find-require-repeats = Alleen met { $letters }
find-repeated-letter = { $times ->
    [2] twee keer { $letter }
    [3] drie keer { $letter }
    [4] vier keer { $letter }
   *[other] vijf keer { $letter }
}
find-count-once = Tel elke letter één keer
find-outsiders = Vandaag ook kansrijk
find-outsiders-note = Deze horen niet bij de 2.309 originele antwoorden, maar de NYT kiest nu ook zulke woorden.
find-outsiders-list = Woorden buiten de originele lijst
find-with-outsiders = { $count ->
    [one] { $count } woord, en nog { $others } vandaag ook kansrijk
   *[other] { $count } woorden, en nog { $others } vandaag ook kansrijk
}
find-only-outsiders = { $others ->
    [one] Er past geen woord, maar { $others } ander is vandaag wel kansrijk
   *[other] Er past geen woord, maar { $others } andere zijn vandaag wel kansrijk
}
find-to-solve = De beste volgende zet? Kijk bij Hulp.

## Which words are searched

word-source-heading = Woordenlijst
word-source-original = { $count ->
    [one] Je zoekt in { $count } woord uit de originele lijst van Wordle.
   *[other] Je zoekt in { $count } woorden uit de originele lijst van Wordle.
}
word-source-dictionary = { $count ->
    [one] Je zoekt in { $count } woord uit het woordenboek { $language }.
   *[other] Je zoekt in { $count } woorden uit het woordenboek { $language }.
}
word-source-file = { $count ->
    [one] Je zoekt in { $count } woord uit { $file }.
   *[other] Je zoekt in { $count } woorden uit { $file }.
}
word-source-use-original = Gebruik de originele lijst
word-file-load = Woordenbestand laden
word-file-save = Lijst opslaan
word-file-saved = Opgeslagen, één woord per regel.
word-file-loaded = Geladen. Je woordenbestanden staan onder de wereldbol.
word-file-rejected =
    Deze items zijn overgeslagen:
    { $entries }
word-file-remove = Dit bestand verwijderen
word-file-count = { $count ->
    [one] { $count } woord geladen.
   *[other] { $count } woorden geladen.
}

## The choice of game and language

picker-title = Welk spel?
picker-game = Spel
picker-language = Taal van de woorden
picker-format = { $boards ->
    [one] { $boards } bord, { $rows } pogingen
   *[other] { $boards } borden, { $rows } pogingen
}

## Lists of words

word-list-choose = Kies een woord voor de betekenis.
word-list-dot = Een stip staat voor een eerder antwoord.
word-list-meaning = { $word }: { $meaning }.
word-list-no-meaning = { $word }: niet in het woordenboek van Hunch.
word-list-used-on = Voor het laatst het antwoord op { $date }.
word-list-used-by = Voor het laatst het antwoord op of vóór { $date }.

## The board

solve-heading = Hulp
practice-heading = Oefenen
tile-green = groen
tile-yellow = geel
tile-grey = grijs
tile-orange = oranje
tile-blue = blauw
board-colours = Bord { $board }: { $colours }.
board-row = Rij { $row }
board-row-of-several = Bord { $board }, rij { $row }
board-played-row = { $row }: { $word }, { $colours }
board-tile = { $row }, letter { $place }: { $facts }
tile-empty = leeg
tile-doubtful = nog controleren
board-tick = Poging { $guess } loste bord { $board } op
board-edit-row = Rij { $row } wijzigen
board-guess = Poging { $number }
board-pick-row = Tik op de rij die je wilt wijzigen.
board-retype = Typ { $word } opnieuw.
board-remove-row = Verwijder
board-name = Bord { $board }
board-hidden = komt later
board-solved = opgelost in { $count }
board-no-fit = niets past

## The keyboard on the screen

keyboard-enter = Enter
keyboard-backspace = Backspace
keyboard-mark = bord { $board } { $colour }

## The line above the board

tool-edit = Wijzig
tool-clear = Wis
tool-screenshot = Screenshot
tool-new-word = Nieuw woord
tool-new-words = Nieuw potje
tool-paste = Plak uitslag
practice-new-game = Hier is een nieuw potje.
practice-missed = { $count ->
    [one] Het woord was { $words }. Hier is een nieuw potje.
   *[other] Je miste { $words }. Hier is een nieuw potje.
}
in-force-no-date = Nog geen datum
in-force-friend = Van de ander
in-force-guesses = { $used } van { $rows }
in-force-correcting = correctie
in-force-hard = moeilijke modus
in-force-what-if = wat als
in-force-easy = simpele woorden
in-force-all-words = alle woorden
in-force-original = originele antwoorden
in-force-all-alike = gelijke kansen
in-force-nudges = hints
in-force-best-guess = beste zet
in-force-options = opties
in-force-counts = telt mee

## A game's options

options-title = Opties
options-help = Soort hulp
options-nudges = Hints
options-best-guess = De beste zet
options-hard = Moeilijke modus
options-rare = Ook zeldzame woorden aanraden
options-easy = Simpele woorden
options-counts = Meetellen in mijn stats
options-answers = Mogelijke antwoorden
options-answers-today = Elk woord, gewogen naar kans
options-answers-classic = De 2.309 originele
options-answers-all = Alle 14.855, even kansrijk
options-date = Datum van de puzzel
options-next-game = Een potje waaraan je al bent begonnen, houdt zijn regels.
options-none = Dit spel heeft geen opties.
shared-result-title = Een gedeelde uitslag
shared-result-paste = Plak hier een uitslag
shared-result-example = Wordle 1.234 4/6
shared-result-use = Kleuren overnemen

## The next step, under the board

step-first-guess = Typ je eerste woord.
step-next-guess = Typ je volgende woord.
step-colour = Tik tot de kleuren kloppen.
step-colour-boards = Tik tot de kleuren op elk bord kloppen.
step-colour-new-board = Bord { $board } is nu open. Kleur de gespeelde rijen in.
step-solved = Opgelost
step-played-on = Rij { $row } wint het potje, maar er volgen nog rijen.
step-remove-row = Verwijder rij { $row }
step-needs-words = { $count ->
    [one] De uitslag heeft { $count } rij. Typ het woord.
   *[other] De uitslag heeft { $count } rijen. Typ de { $count } woorden.
}
step-needs-other-words = { $count ->
    [one] De uitslag heeft { $rows } rijen. Typ het andere woord.
   *[other] De uitslag heeft { $rows } rijen. Typ de { $count } andere woorden.
}
step-disagrees = De kleuren van rij { $row } passen niet bij het antwoord { $answer }.
step-board-disagrees = De kleuren van rij { $row } op bord { $board } passen niet bij het antwoord { $answer }.
step-change-answer = Wijzig het antwoord
step-retype = Wijzig { $word }
step-only-rare-fit = Alleen zeldzame woorden passen.
step-none-fits = Er past geen woord.
step-check-row = Controleer rij { $row }.
step-check-board-row = Controleer rij { $row } op bord { $board }.
step-trust = Die klopt
step-friend-first = Typ de woorden die de ander speelde.
step-friend-next = Typ het volgende woord van de ander.
step-review-first = Typ de woorden die je speelde.
step-review-next = Typ het volgende woord, tenzij { $word } goed was.
step-review-boards = Loste het een bord op, vink dat dan aan. Typ daarna het volgende woord.
step-unknown-word = Hunch kent geen woord dat past. Typ je volgende woord.
step-need-help = Hulp nodig?
step-nudge = Een hint
step-more-nudges = Meer
step-reveal = Verklap
step-best-guess = De beste zet
step-aim = Raad het woord in { $rows } pogingen.
step-aim-boards = Raad alle woorden in { $rows } pogingen.
step-board-nudge = Bord { $board }: { $nudge }
pick-opener = Beste opening
pick-best = Beste zet
pick-likeliest = Kansrijkste woord
pick-both = Beste zet én kansrijkste woord
pick-spoken = { $title }: { $word }.
fix-colours = Rij { $row }: deze kleuren
fix-tile = { $colour ->
    [green] Rij { $row }: { $letter } is groen
    [yellow] Rij { $row }: { $letter } is geel
    [orange] Rij { $row }: { $letter } is oranje
    [blue] Rij { $row }: { $letter } is blauw
   *[grey] Rij { $row }: { $letter } is grijs
}
fix-fits = { $count ->
    [one] Dan past { $words }
   *[other] Dan passen { $words }
}
fix-fits-more = Dan passen { $words } +{ $others }

## A screenshot of a game

screenshot-not-opened = Dat bestand kon niet worden geopend.
screenshot-lacks-rows = Misschien is een deel van het bord verborgen. Staan al je rijen hier?
screenshot-check-letters = { $count ->
    [one] Klopt de gemarkeerde letter? Zo niet, druk op Wijzig.
   *[other] Kloppen de gemarkeerde letters? Zo niet, druk op Wijzig.
}
screenshot-check-tiles = { $count ->
    [one] Klopt de gemarkeerde tegel? Zo niet, tik erop.
   *[other] Kloppen de gemarkeerde tegels? Zo niet, tik erop.
}

## The end of a game

ending-from-yesterday = Dit bord is van gisteren.
ending-from-date = Dit bord is van { $date }.
ending-not-counted = Het staat nog niet in je stats.
ending-count-first = Eerst meetellen
ending-carry-on = Hiermee doorgaan
ending-start-today = Naar vandaag
ending-which-day = Van welke dag is dit potje?
ending-which-day-known = Van welke dag is dit potje? Dat was het antwoord op { $date }.
ending-another-day = Andere dag
ending-which-word = Wat was het woord?
ending-which-board-word = Wat was het woord van bord { $board }?
ending-counts-as-lost = Het telt als verloren.
ending-was-right = { $word } was goed
ending-unknown = Weet ik niet
ending-answer = Het antwoord
ending-type-it = Typ het
ending-ok = OK
ending-type-first = Typ eerst het antwoord.
ending-got-it = Geraden in { $count } keer!
ending-got-all = Allemaal geraden in { $count } keer!
ending-solved = Opgelost in { $count } keer.
ending-missed = { $count ->
    [one] Het woord was { $words }.
   *[other] De gemiste woorden waren { $words }.
}
ending-counted = Het staat in je stats.
ending-review = Analyseer
ending-compare = Vergelijk
ending-other-language = Deze woorden lijken { $language }.
ending-keep-language = Houd { $language }
ending-use-language = Kies { $language }

## Advice on the next guess

advice-more = Meer zetten
advice-check = Woord checken
advice-proven = Geen woord is beter
advice-proven-common = Geen gewoon woord is beter
advice-no-sure-win = Geen zet geeft zekerheid
advice-best-found = De beste tot nu toe
advice-searching = { $finding }, zoekt verder…
advice-deeper = Dieper zoeken
advice-rare-safer = Het zeldzame woord { $word } zou de kans op verlies met { $percent } verlagen.
advice-rare-faster = Het zeldzame woord { $word } zou gemiddeld { $guesses } pogingen schelen.
advice-average = gemiddeld nog { $guesses } pogingen
advice-average-estimate = gemiddeld nog zo’n { $guesses } pogingen
advice-risk = { $percent } kans op verlies
advice-worst = hooguit { $count }
advice-can-win = kan het antwoord zijn
advice-outcomes = De uitkomsten
advice-likeliest-outcomes = De { $shown } kansrijkste van de { $count } uitkomsten
advice-play = Speel { $word }

## Trying a word without playing it

own-word-try = Probeer een eigen woord
own-word-compare = Vergelijk een eigen woord
own-word-fit = Past een woord bij de kleuren?
own-word-check = Check
wordle-working = Even rekenen…
own-word-average = { $word }: gemiddeld nog { $guesses } pogingen.
own-word-fits = { $word } past bij alle aanwijzingen tot nu toe.
own-word-misfit = { $word } past niet: { $misfit }.

## Nudges, and the words that are left

nudges-heading = Hints
nudges-next-how-many = De volgende zegt hoeveel woorden er over zijn.
nudges-next-repeats = De volgende zegt of er een letter dubbel in zit.
nudges-next-letter-to-try = De volgende geeft een letter om te proberen.
nudges-next-letter-in-place = De volgende geeft een letter op zijn plek.
nudges-next-beginning = De volgende zegt hoe het kansrijkste woord begint.
nudges-next-meaning = De volgende zegt wat het kansrijkste woord betekent.
nudges-reveal = Geef me gewoon de beste zet
words-left = { $count ->
    [one] Nog { $count } woord
   *[other] Nog { $count } woorden
}
words-left-likely = { $count ->
    [one] Nog { $count } kansrijk woord
   *[other] Nog { $count } kansrijke woorden
}
words-left-show-unlikely = { $count ->
    [one] Toon het woord met weinig kans
   *[other] Toon de { $count } met weinig kans
}
words-left-show-all = Toon alle { $count }
words-left-list = Mogelijke woorden
beside-board-words = { $count ->
    [one] woord
   *[other] woorden
}
beside-board-likely-words = { $count ->
    [one] kansrijk woord
   *[other] kansrijke woorden
}
beside-board-guesses = { $count ->
    [one] poging
   *[other] pogingen
}
beside-board-words-left = woorden over

## The review of a finished game

review-heading = Potje analyseren
review-another = Ander potje
review-correct = Corrigeren
review-skill = Inzicht
review-luck = Geluk
review-usual = Meestal haal je { $score }
review-name = Analyse
review-counted = in je stats
review-not-counted = telt niet mee in je stats
review-you = Jij
review-scores = Inzicht { $skill }, geluk { $luck }.
review-afresh = De eerdere antwoorden in Hunch of je instellingen zijn veranderd sinds dit potje is beoordeeld. Nu zou het inzicht { $skill } en geluk { $luck } krijgen.
review-keep-new = Zet die in mijn stats
review-copy = Kopieer om te delen
review-explanation = Wat de cijfers betekenen
review-explain-skill = Inzicht is 99 voor de beste zet, en 0 voor een zet die een hele poging kost. Woorden wegen even zwaar als die dag bij Hulp.
review-explain-luck = Geluk vergelijkt de kleuren die je kreeg met de kleuren die je had kunnen krijgen. 50 is gemiddeld, en 99 is het meeste geluk dat je kunt hebben.
review-explain-moves = Open een zet voor de precieze cijfers.

## One move of a review

move-skill = Inzicht { $skill }
move-scores = Inzicht { $skill } · Geluk { $luck }
move-words = Passende woorden
move-words-figures = { $before }, daarna { $after }
move-best = Beste zet
move-cost = Gemiddeld verlies in pogingen
move-cost-estimate = zo’n { $guesses }
move-luck = Winst in pogingen door de kleuren

## Comparing a game with a friend's

compare-heading = Vergelijk met iemand
compare-back = Terug naar je analyse
compare-friend = De ander
compare-correct = Woorden corrigeren
compare-another = Iemand anders
compare-guessed = In een gedeelde uitslag staan geen letters. Hunch heeft de woorden van de ander gegokt, dus die scores zijn een schatting.
compare-could-have = Wat de ander gespeeld kan hebben
compare-row-words = { $count ->
    [one] Rij { $row }, { $count } woord:
   *[other] Rij { $row }, { $count } woorden:
}

## Stats

wordle-stats-heading = Wordle-stats
wordle-stats-daily = Dagpuzzels
wordle-stats-daily-of = Dagpuzzels: { $game }
wordle-stats-no-daily = Analyseer een dagpuzzel, dan telt die hier mee.
wordle-stats-no-practice = Speel een oefenpotje uit, dan telt het hier mee.
wordle-stats-played = Gespeeld
wordle-stats-won = Winst
wordle-stats-streak = Reeks
wordle-stats-best-streak = Record
wordle-stats-guesses = Aantal pogingen
wordle-stats-lost = Mis
wordle-stats-average = Gemiddeld
wordle-stats-only-review = De analyse
wordle-stats-history = Je geschiedenis
wordle-stats-export-note = Alle potjes, als tabel voor een spreadsheet.
wordle-stats-export = Exporteren
wordle-stats-exported = Opgeslagen.
past-games-heading = Eerdere potjes
past-games-more = Toon meer potjes
past-games-practice = oefenpotje
past-games-scores = inzicht { $skill }, geluk { $luck }
past-games-delete = { $result } van { $date } verwijderen
past-games-deleted = Verwijderd: { $result }.

## Past answers

past-answers-heading = Eerdere antwoorden
past-answers-known = De eerdere antwoorden zijn bekend t/m { $date }.
past-answers-days-behind = { $count ->
    [one] De eerdere antwoorden zijn bekend t/m { $date } en lopen dus { $count } dag achter.
   *[other] De eerdere antwoorden zijn bekend t/m { $date } en lopen dus { $count } dagen achter.
}
past-answers-months-behind = { $count ->
    [one] De eerdere antwoorden zijn bekend t/m { $date } en lopen dus { $count } maand achter.
   *[other] De eerdere antwoorden zijn bekend t/m { $date } en lopen dus { $count } maanden achter.
}
past-answers-lacks-days = { $count ->
    [one] Het advies is beter als Hunch de eerdere antwoorden kent, en daarvan ontbreekt { $count } dag.
   *[other] Het advies is beter als Hunch de eerdere antwoorden kent, en daarvan ontbreken { $count } dagen.
}
past-answers-lacks-months = { $count ->
    [one] Het advies is beter als Hunch de eerdere antwoorden kent, en daarvan ontbreekt { $count } maand.
   *[other] Het advies is beter als Hunch de eerdere antwoorden kent, en daarvan ontbreken { $count } maanden.
}
past-answers-offer = Hunch kan ze voortaan ophalen bij de New York Times, en stuurt daarbij niets over jou mee.
past-answers-accept = Ophalen
past-answers-decline = Nee, bedankt
past-answers-keep-current = Automatisch bijwerken
past-answers-update = Bijwerken via de NYT
past-answers-stop = Stop
past-answers-stopped = Het ophalen van eerdere antwoorden is gestopt.
past-answers-carry-on = Hervat
past-answers-progress = Opgehaalde antwoorden
past-answers-fetched = { $total ->
    [one] { $done } van { $total } eerder antwoord opgehaald…
   *[other] { $done } van { $total } eerdere antwoorden opgehaald…
}
past-answers-current = De eerdere antwoorden zijn bijgewerkt.
past-answers-failed = De eerdere antwoorden zijn niet bijgewerkt.
