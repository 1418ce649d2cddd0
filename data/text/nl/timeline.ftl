## The row

timeline-row = De rij, oudste eerst
timeline-rows = De rijen
timeline-card-count = { $count ->
    [one] { $count } kaart
   *[other] { $count } kaarten
}
timeline-token-count = { $count ->
    [one] { $count } fiche
   *[other] { $count } fiches
}
timeline-gap-before = Vóór { $year }
timeline-gap-after = Na { $year }
timeline-gap-between = Tussen { $earlier } en { $later }
timeline-card-won = Gewonnen
timeline-card-missed = Hier hoorde de kaart

## A turn

timeline-name-label = Titel of artiest, voor een fiche
timeline-name-placeholder = Raad voor een fiche
timeline-second-gap = 2 plekken
timeline-second-gap-label = { $count ->
    [one] 2 plekken, { $count } fiche
   *[other] 2 plekken, { $count } fiches
}
timeline-choose-gap = Tik waar het hoort
timeline-choose-second = Kies een 2e plek of bevestig
timeline-confirm-before = Bevestig: vóór { $year }
timeline-confirm-after = Bevestig: na { $year }
timeline-confirm-between = Bevestig: tussen { $earlier } en { $later }
timeline-confirm-both = Bevestig beide plekken
timeline-waiting-for-team = Wachten op je team
timeline-answered = Je antwoord is binnen

## At a party

timeline-not-there = Verkeerde plek. Geen kaart.
timeline-nobody-placed = Niemand koos de juiste plek.
timeline-one-wins = { $name } wint de kaart!
timeline-all-win = Iedereen wint de kaart!
timeline-several-win = { $names } winnen de kaart.
timeline-many-win = { $count } van de { $total } winnen de kaart.
timeline-player-named-it = { $name } wist het
timeline-they-named-it = Goed geraden
timeline-take-token-back = Fiche terugnemen

## Alone

timeline-heading = Tijdlijn
timeline-back = Terug naar Muziek
timeline-lives = { $count ->
    [one] Nog { $count } leven
   *[other] Nog { $count } levens
}
timeline-when = Wanneer kwam dit nummer uit?
timeline-paused = Pauze
timeline-loading = Volgende nummer laden…
timeline-right = Ja, { $year }!
timeline-wrong = Nee, { $year }.
timeline-token-earned = Je verdient een fiche.
timeline-song-and-lives = { $count ->
    [one] { $title }, { $artist }. Nog { $count } leven.
   *[other] { $title }, { $artist }. Nog { $count } levens.
}
timeline-claim = Ik had het
timeline-you-typed = Je typte ‘{ $typed }’
timeline-next-song = Volgende
timeline-see-row = Bekijk je rij
timeline-more = Meer
timeline-this-song = Dit nummer
timeline-exit = Spel stoppen
timeline-dropped = Muziek toevoegen? Verlaat het spel en sleep je bestanden naar Muziek.

## Correcting a song's year

timeline-wrong-year = Jaar fout?
timeline-correct-year = Jaar corrigeren
timeline-first-released = Voor het eerst uitgebracht in
timeline-mark-again = Opnieuw nakijken
timeline-year-remembered = Hunch onthoudt het.

## The end of a game alone

timeline-game-over = Einde spel
timeline-offline = Geen verbinding
timeline-no-songs = Geen nummers gespeeld
timeline-total = { $count ->
    [one] { $figure } kaart
   *[other] { $figure } kaarten op volgorde
}
timeline-new-record = Een nieuw record met deze muziek!
timeline-record = Je record is { $count }.
timeline-copy = Kopieer de rij
timeline-play-again = Nog een keer

timeline-older = Ouder
timeline-newer = Nieuwer
timeline-team-split = Oneens? Kies samen één plek
