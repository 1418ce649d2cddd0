## What a round asks

question-title = Welk nummer is dit?
question-artist = Wie is de artiest?
question-year = Uit welk jaar komt het?
question-film = Uit welke film komt het?
question-what-to-name = { $questions ->
   *[title] Raad de titel
    [artist] Raad de artiest
    [year] Raad het jaar
    [film] Raad de film
    [title-artist] Raad titel of artiest
    [title-year] Raad titel of jaar
    [title-film] Raad titel of film
    [artist-year] Raad artiest of jaar
    [artist-film] Raad artiest of film
    [year-film] Raad jaar of film
    [title-artist-year] Raad titel, artiest of jaar
    [title-artist-film] Raad titel, artiest of film
    [title-year-film] Raad titel, jaar of film
    [artist-year-film] Raad artiest, jaar of film
    [title-artist-year-film] Raad titel, artiest, jaar of film
}

## On several of these screens

songs-back = Terug naar Muziek
songs-play-again = Nog een keer
songs-carry-on = Hervat
songs-todays-song = Nummer van de dag
songs-no-device = Geen geluid. Sluit een speaker of oortjes aan.
songs-open-settings = Open Instellingen
songs-volume = Volume
songs-waiting-for = Wachten op { $service }: { $seconds } s
songs-seconds = { $seconds } s
songs-decade = { $year ->
    [1950] jaren 50
    [1960] jaren 60
    [1970] jaren 70
    [1980] jaren 80
    [1990] jaren 90
   *[other] jaren { $year }
}

## The Songs screen

songs-home-heading = Raad de plaat
songs-home-to-party = Terug naar het feest
songs-home-resume = Terug naar ronde { $round }
songs-home-resume-solo = Terug naar ronde { $round } (solo)
songs-who = Wie speelt er
songs-who-solo = Solo
songs-who-party = Feest
songs-who-children = Kinderen
songs-who-daily = Daghit
songs-who-played = Gespeeld
songs-who-daily-from = Nummer van de dag uit { $music }
songs-covers-tap = Tik op een hoes en speel
songs-covers-tick = Vink aan wat je wilt mixen
songs-covers-mix = Mix
songs-covers-other-languages = Nummers in andere talen
songs-covers-offline = Melodieën zonder internet

## The games

songs-game-classic = Klassiek
songs-game-classic-about = Luister naar een nummer en typ je antwoord.
songs-game-snippets = Fragmenten
songs-game-snippets-about = Je hoort één seconde, en na elke misser meer.
songs-game-choices = Meerkeuze
songs-game-choices-about = Tik uit vier antwoorden het juiste aan.
songs-game-timeline = Tijdlijn
songs-game-timeline-about = Leg elk nummer op zijn plek, op volgorde van jaar. Je hebt drie levens.

## The line that says what Play will play

songs-line-more-lists = { $names } en nog { $count }
songs-line-no-music = Geen muziek gekozen
songs-line-offline = je bent offline
songs-line-party = Feest
songs-line-asks = { $questions ->
   *[artist] raad de artiest
    [year] raad het jaar
    [film] raad de film
    [title-artist] raad titel of artiest
    [title-year] raad titel of jaar
    [title-film] raad titel of film
    [artist-year] raad artiest of jaar
    [artist-film] raad artiest of film
    [year-film] raad jaar of film
    [title-artist-year] raad titel, artiest of jaar
    [title-artist-film] raad titel, artiest of film
    [title-year-film] raad titel, jaar of film
    [artist-year-film] raad artiest, jaar of film
    [title-artist-year-film] raad titel, artiest, jaar of film
}
songs-line-endless = eindeloos
songs-line-rounds = { $count ->
    [one] { $count } ronde
   *[other] { $count } rondes
}
songs-line-strict = streng
songs-line-some-songs = { $total ->
    [one] { $count } van { $total } nummer: { $reasons }
   *[other] { $count } van { $total } nummers: { $reasons }
}
songs-line-easy = makkelijk
songs-line-medium = gemiddeld
songs-line-hard = moeilijk
songs-line-by-artist = van { $artist }
songs-line-missed = je missers
songs-line-known = { $questions ->
    [artist] artiest bekend
   *[year] jaar bekend
    [film] film bekend
    [artist-year] artiest of jaar bekend
    [artist-film] artiest of film bekend
    [year-film] jaar of film bekend
    [artist-year-film] artiest, jaar of film bekend
}

## A game's options

songs-options-heading = Spelopties
songs-options-game = Spel
songs-options-length = Lengte
songs-options-endless = Eindeloos
songs-options-rounds = { $count ->
    [one] { $count } ronde
   *[other] { $count } rondes
}
songs-options-ask-for = Vraag naar
songs-options-title = Titel
songs-options-artist = Artiest
songs-options-year = Jaar
songs-options-film = Film
songs-options-strict = Streng: tikfouten tellen als fout
songs-options-tokens = Fiches voor titel of artiest
songs-options-difficulty = Niveau
songs-options-any-difficulty = Alle
songs-options-easy = Makkelijk
songs-options-medium = Gemiddeld
songs-options-hard = Moeilijk
songs-options-decade = Decennium
songs-options-any-decade = Alle
songs-options-genre = Genre
songs-options-any-genre = Alle
songs-options-any-artist = Alle
songs-options-only-missed = Alleen mijn missers
songs-options-use-all = Gebruik alle nummers
songs-options-count = { $count ->
    [one] { $count } nummer te spelen
   *[other] { $count } nummers te spelen
}

## A round

song-round-heading = == RONDE { $round } ==
song-round-of = van { $rounds }
song-round-daily = De Daghit
song-round-spoken = Ronde { $round }.
song-round-pass = Pas
song-round-exit = Stoppen
song-round-loading = Volgende nummer laden…
song-round-not-found = { $count ->
    [one] Tot nu toe is { $count } nummer niet gevonden.
   *[other] Tot nu toe zijn { $count } nummers niet gevonden.
}
song-round-snippets = Fragmenten
song-round-hear-more = { $seconds ->
    [one] Luister { $seconds } seconde
   *[other] Luister { $seconds } seconden
}
song-round-paused = Pauze. De klok staat stil.
song-round-close = { $message }, maar je bent warm
song-round-no-dropping = Muziek toevoegen? Verlaat het spel en sleep je bestanden naar Muziek.
song-guess-label = Je antwoord
song-guess-send = Raad
song-guess-suggestions = Suggesties
song-choice-right = Het antwoord
song-choice-picked = Jouw keuze
song-sound-play = Afspelen
song-sound-pause = Pauze
song-sound-replay = Opnieuw

## Hints and blanks

song-hints = Hints
song-hints-artist = Artiest
song-hints-letters = Letters
song-hints-cover = Hoes
song-hints-by = van { $artist }
song-hints-blurred-cover = De hoes, wazig
song-blanks-words = { $count ->
    [one] { $count } woord: { $words }
   *[other] { $count } woorden: { $words }
}
song-blanks-letters = { $count ->
    [one] { $count } letter
   *[other] { $count } letters
}
song-blanks-blank = leeg

## The answer

song-answer-film = Uit { $film }
song-answer-points = { $count ->
    [one] +{ $points } punt
   *[other] +{ $points } punten
}
song-reveal-next-round-in = Volgende ronde over { $seconds }
song-reveal-summary-in = Uitslag over { $seconds }
song-reveal-summary = Uitslag
song-reveal-hold = Wacht
song-reveal-on-hold = Pauze
song-reveal-correct = Nummer corrigeren
song-reveal-corrected = Voortaan heet dat nummer ‘{ $title }’.
song-reveal-claim = Ik had het
song-reveal-guess = ‘{ $guess }’
song-reveal-counted = ‘{ $guess }’ is goed gerekend
song-ban = Blokkeren
song-ban-about = Dit nummer nooit meer spelen
song-ban-undo = Toestaan

## The end of a game

song-summary-game-over = Einde spel
song-summary-offline = Geen verbinding
song-summary-kept = Het nummer van de dag blijft bewaard
song-summary-no-songs = Geen nummers gespeeld
song-summary-play-offline = Speel de offline melodieën
song-summary-not-found = Niet af te spelen nummers
song-summary-score = { $named } van { $played }
song-summary-total = { $count ->
   *[other] { $score } geraden
}
song-summary-points = { $count ->
    [one] { $points } punt
   *[other] { $points } punten
}
song-summary-named-in = Geraden in { $seconds } s
song-summary-years-out = { $count } jaar ernaast
song-summary-near = Bijna
song-summary-passed = Gepast
song-summary-missed = Gemist
song-summary-left = Niet afgemaakt
song-summary-in-shop = { $shop }: { $title }
song-daily-streak = { $count ->
    [one] Reeks: { $count } dag.
   *[other] Reeks: { $count } dagen.
}
song-daily-tomorrow = Morgen is er een nieuw nummer.
song-daily-copy = Kopieer de uitslag

## The children's game

children-heading = Welk liedje is dit?
children-replay = Nog eens luisteren
children-right = Ja! { $title }
children-found = { $found } van de { $rounds } gevonden
children-cheer = Hoera!
children-stickers = { $total ->
    [one] { $earned } van { $total } sticker
   *[other] { $earned } van de { $total } stickers
}

## Stats

song-stats-heading = Muziekstats
song-stats-games = Je spellen
song-stats-empty = Speel een paar rondes, dan zie je hier hoe goed en hoe snel je raadt.
song-stats-rounds = Rondes
song-stats-named = Geraden
song-stats-streak = Dagreeks
song-stats-accuracy = Geraden nummers, per dag
song-stats-percent = { $percent }%
song-stats-speed = Raadtijd, per dag
song-stats-timelines = Langste tijdlijnen
song-stats-cards = { $count ->
    [one] { $count } kaart
   *[other] { $count } kaarten
}
song-stats-missed = Vaakst gemist
song-stats-play-missed = { $count ->
    [one] Speel je vaakst gemiste nummer
   *[other] Speel je { $count } vaakst gemiste nummers
}
song-stats-show-missed = Laat ze zien
song-stats-misses = { $count ->
    [one] { $count } misser
   *[other] { $count } missers
}
song-stats-banned = Geblokkeerde nummers
song-stats-allow = Toestaan
song-stats-allow-song = { $title } toestaan
