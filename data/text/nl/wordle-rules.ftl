## The ten boxes, and their native dialogs

box-two-letters = ‘{ $text }’ neemt twee vakjes in, als { $spelled }
box-too-long = ‘{ $text }’ is meer dan één teken
box-not-a-letter = { $alphabet ->
    [english] ‘{ $text }’ is geen letter van A tot Z
   *[other] ‘{ $text }’ is geen letter uit het alfabet van dit spel
}
box-fault-top = Bovenste rij, vakje { $number }: { $problem }.
box-fault-bottom = Onderste rij, vakje { $number }: { $problem }.
box-fault-ruled-out = Afgevallen letters: { $problem }.
dialog-faults-title = Controleer de vakjes
dialog-words-title = Passende woorden
dialog-no-words = Er past geen woord. Haal eens een letter weg.
dialog-no-original-words = Er past geen woord uit de originele lijst.
dialog-words = { $count ->
    [one] Er past { $count } woord:
   *[other] Er passen { $count } woorden:
}
dialog-many-words = Er passen { $count } woorden. Dit zijn de eerste { $shown }, op de pagina staan ze allemaal:
dialog-more-outsiders = { $words } en nog { $count }
dialog-outsiders = Niet in de originele lijst, maar vandaag wel kansrijk:

## Words and guesses

word-missing = het woord ontbreekt
word-not-letters = { $alphabet ->
    [english] ‘{ $shown }’ bestaat niet uit vijf letters van A tot Z
   *[other] ‘{ $shown }’ bestaat niet uit vijf letters van het alfabet van dit spel
}
word-too-short = ‘{ $shown }’ is te kort: een woord heeft vijf letters
word-too-long = ‘{ $shown }’ is te lang: een woord heeft vijf letters
guess-unknown = ‘{ $word }’ is geen woord dat Wordle accepteert
guess-hard = in de moeilijke modus mag ‘{ $guess }’ niet: { $breach } (zie rij { $row })
row-no-such-tile = typ eerst een woord in die rij
row-short-grid = die uitslag heeft { $result ->
    [one] { $result } rij
   *[other] { $result } rijen
}, en het bord { $board }. Wis eerst het bord
row-finished = dit potje is afgelopen
unreviewable-answer = ‘{ $word }’ hoort niet bij de antwoorden van deze lijst
unreviewable-boards = dit spel heeft een antwoord voor elk van de { $boards } borden
unreviewable-length = dit spel heeft 1 tot { $most } pogingen
unreviewable-played-on = na de winnende poging volgen er nog meer
unreviewable-guess = poging { $number }: { $cause }
word-not-typed = typ eerst een woord van vijf letters
board-left-over = geef eerst aan of je dit bord bedoelt of dat van vandaag
date-incomplete = vul de hele datum van de puzzel in: dag, maand en jaar
date-out-of-range = de datum moet liggen tussen { $first }, de eerste Wordle, en vandaag
ask-unknown-word = Hunch kent het woord { $word } niet. Is het goed gespeld?
ask-unknown-word-yes = Ja, gebruiken
ask-unknown-word-no = Opnieuw typen

## Shared results and screenshots

grid-too-long = Dat is veel te lang voor een Wordle-uitslag.
grid-no-squares = Daar staan geen gekleurde blokjes in. Druk in Wordle op Share (delen) en plak het hier.
grid-other-game = Dat is de uitslag van een ander soort spel. Druk in Wordle op Share (delen) en plak het hier.
grid-row = Een rij bestaat uit vijf blokjes in de kleuren van Wordle, maar regel { $line } heeft er { $count }.
grid-too-many-rows = Dat zijn meer rijen dan op één bord passen. Plak één uitslag tegelijk, van een spel met één bord.
grid-heading = Bovenaan staat { $said }/6, maar het aantal rijen is { $found }.
grid-outcome = De kop en de laatste rij spreken elkaar tegen: is het woord nu geraden of niet?
screenshot-too-many-bytes = de afbeelding is groter dan 30 MB
screenshot-too-many-pixels = de afbeelding heeft meer dan 40 megapixels
screenshot-not-a-picture = dat is geen PNG-, JPEG- of WebP-afbeelding
screenshot-damaged = de afbeelding is beschadigd
screenshot-no-board = er staat geen Wordle-bord op de afbeelding
screenshot-nothing-played = het bord op de afbeelding heeft nog geen gespeelde rij
screenshot-no-letters = de afbeelding heeft gekleurde tegels maar geen letters, zoals een gedeelde uitslag
screenshot-several-boards = er staan meerdere borden op de afbeelding. Snijd hem bij tot één bord
screenshot-covered = op de afbeelding zit er iets voor het midden van het bord
screenshot-other-alphabet = het alfabet van dit spel heeft letters die niet van een afbeelding te lezen zijn
screenshot-too-many-rows = het bord op de afbeelding heeft { $rows } rijen, en Wordle heeft er zes
screenshot-several = sleep één afbeelding tegelijk hierheen
screenshot-not-shared = de gedeelde afbeelding kon niet worden geopend: { $cause }
fill-several-boards = afbeeldingen en uitslagen werken alleen bij één bord, en je speelt { $name }
fill-other-day = die uitslag is van { $theirs }, en jouw potje is van { $own }
fill-impossible-row = geen enkel woord krijgt de kleuren van rij { $row } als het antwoord { $answer } is

## Word files

word-file-too-big = het is groter dan 2 MB
word-file-too-many = er staan meer dan 50.000 woorden in
word-file-too-many-letters = de woorden hebben { $count } verschillende letters, en een alfabet mag er maximaal { $most } hebben
word-file-no-words = er staan geen woorden van vijf letters in
word-file-bad-entry = Regel { $line }, item { $entry }: { $fault }.
word-file-more-bad-entries = En nog { $count }.
ask-keep = Zo laten
ask-remove-file = ‘{ $name }’ verwijderen? De borden en statistieken komen terug als je het bestand opnieuw laadt.
ask-remove-file-yes = Verwijderen

## Games and their languages

variant-own-words = { $format }, eigen lijst
variant-in-language = { $format } ({ $language })
language-en = Engels
language-es = Spaans
language-pt = Portugees
language-fr = Frans
language-de = Duits
language-nl = Nederlands

## Games in the stats

result-won = { $word } in { $score }
result-missed-word = { $word }, gemist
result-missed = Gemist
result-both-boards = Beide borden in { $score }
result-all-boards = Alle { $boards } borden in { $score }
result-some-boards = { $solved } van { $boards } borden opgelost
result-in-hard-mode = { $result }, moeilijke modus
game-corrects = Dit corrigeert het potje van { $date } ({ $result }).
ask-change-game = Het potje van { $old_date } ({ $old_result }) wordt gewijzigd in het potje van { $date } ({ $result }).
ask-change-game-skill = De score van { $skill } voor inzicht wordt opnieuw berekend.
ask-replace-game = In je statistieken staat al een potje van { $date } ({ $result }). Dat wordt hiermee vervangen.
ask-replace-game-yes = Vervangen
ask-change-game-yes = Wijzigen
ask-count-game-yes = Toch meetellen
ask-count-game-no = Terug
answer-was-on = Dat was het antwoord op { $date }.
answer-was-not = Het antwoord op { $date } was niet { $word }.
review-unfinished-board = het potje op het bord is nog niet af
ask-delete-game = Het potje van { $date } ({ $result }) uit je statistieken verwijderen?
ask-delete-game-yes = Verwijderen
review-needs-answers = voor een analyse is het antwoord van elk bord nodig
ask-clear-correction = Je correctie is niet geanalyseerd, dus in je statistieken blijft het potje zoals het was. Toch wissen?
ask-clear-finished = Het afgelopen potje op het bord is niet geanalyseerd en staat dus niet in je statistieken. Toch wissen?
ask-clear-yes = Wissen
ask-give-up = Dit potje opgeven? Het telt dan als verloren.
ask-give-up-yes = Opgeven
ask-give-up-no = Doorspelen
practice-too-few-words = { $format } heeft een lijst van minstens { $needed } woorden nodig

## Past answers

nyt-name = de NYT
nyt-busy = de NYT antwoordt even niet (fout { $status })
nyt-changed = de NYT levert de antwoorden nu op een manier die Hunch niet kent
nyt-stopped = { $cause } De al opgehaalde antwoorden blijven bewaard.
