## The bar at the top

party-page-title = Hunch-feest
party-heading = Feest
party-heading-guests = { $count ->
    [one] Feest met { $count } gast
   *[other] Feest met { $count } gasten
}
party-round-of = Ronde { $round } van { $rounds }
party-final = De finale
party-tie-break = Tiebreak
party-first-to = { $count ->
    [one] Tot { $count } kaart
   *[other] Tot { $count } kaarten
}
party-final-scores = Eindstand
party-join-at = Doe mee op { $address } met { $code }
party-back = Terug naar Muziek
party-players = Spelers
party-full-screen = Volledig scherm
party-finish = Spel afronden
party-dropped = Muziek toevoegen? Ga terug naar Muziek en sleep je bestanden daarheen.

## The lobby

party-play-on = Spelen op
party-on-device = Dit apparaat
party-on-phones = Eigen telefoons
party-game = Spel
party-game-quiz = Raad de plaat
party-game-timeline = Tijdlijn
party-way = Hoe je antwoordt
party-way-buzz-and-say = Druk en zeg
party-way-buzz-and-say-help = Wie het eerst drukt, zegt het antwoord. De host rekent het goed of fout.
party-way-buzz-and-type = Druk en typ
party-way-buzz-and-type-help = Wie het eerst drukt, typt het antwoord.
party-way-all-choose = Ieder kiest
party-way-all-choose-help = Iedereen tikt op een van de vier antwoorden. Hoe sneller, hoe meer punten.
party-way-all-type = Ieder typt
party-way-all-type-help = Iedereen typt één antwoord. Hoe sneller, hoe meer punten.
party-way-all-place-help = Iedereen legt hetzelfde nummer in de eigen rij, op volgorde van jaar.
party-way-in-turn-help = Leg om de beurt een nummer in je rij, op volgorde van jaar.
party-teams = Teams
party-no-teams = Geen teams
party-team-count = { $count ->
    [one] { $count } team
   *[other] { $count } teams
}
party-with-final = Een finale met inzet
party-with-tokens = Fiches voor titel of artiest
party-use-hits = Kies Hits voor jong en oud
party-no-guests-yet = Gasten verschijnen hier zodra ze meedoen.
party-play-too = Ik doe ook mee
party-start = Start
party-carry-on-from = Verder vanaf ronde { $round }
party-reopen = Open de lobby weer
party-end = Feest stoppen

## The list of players

party-add-player = Speler erbij
party-host-name = Host
party-player-name = Speler { $number }
party-name = Naam
party-away = Weg
party-team-of = Team van { $name }
party-remove-player = { $name } verwijderen

## The music

party-choose-music = Kies de muziek
party-music-and-more = { $lists } en nog { $count }
party-music-rounds = { $count ->
    [one] { $count } ronde
   *[other] { $count } rondes
}
party-music-first-to = { $count ->
    [one] tot { $count } kaart
   *[other] tot { $count } kaarten
}
party-what-to-play = Wat spelen we?
party-ask-for = Vraag naar
party-ask-title = Titel
party-ask-artist = Artiest
party-ask-year = Jaar
party-ask-film = Film
party-rounds = Rondes
party-cards-to-win = Kaarten om te winnen

## How guests and televisions join

party-how-to-join = Scan dit, of ga naar { $address } en typ de code { $code }
party-qr-code = QR-code
party-cannot-connect = Geen verbinding?
party-network = Netwerk
party-check-wifi = De telefoons moeten op dezelfde wifi zitten als dit apparaat. Een gastnetwerk houdt apparaten vaak gescheiden.
party-check-firewall = Vroeg dit apparaat iets over de firewall, sta Hunch dan toe. In Windows moet de wifi op Privé staan.
party-check-vpn = Zet elke VPN uit, hier en op de telefoons.
party-check-hotspot = Helpt niets, zet dan op één telefoon de hotspot aan en verbind alle apparaten daarmee.
party-out-of-reach = Telefoons kunnen dit adres niet bereiken. Maak eerst verbinding met wifi.
party-admit-television = Staat er { $number } op je tv?
party-admit-guest = Iemand wil verder spelen als { $name }. Is dat goed?
party-television = Tv { $number }
party-disconnect = Ontkoppelen
party-big-screen = Op groot scherm? Open { $address } in de browser van een tv.

## Wagers

party-place-wagers = Inzetten maar
party-fame-everyone = Bijna iedereen kent dit nummer.
party-fame-most = De meeste mensen kennen dit nummer.
party-fame-fans = Dit is er een voor de kenners.
party-wager-question = { $question ->
   *[title] Raad jij het nummer?
    [artist] Raad jij de artiest?
    [year] Raad jij het jaar?
    [film] Raad jij de film?
}
party-wager-none = Niets
party-wager-half = Helft
party-wager-all = Alles
party-your-wager = Je inzet
party-wager = Zet { $points } in
party-wager-limit = { $name } mag maximaal { $limit } inzetten. Niet verklappen!

## A round

party-your-turn = { $name }, jij bent!
party-get-ready = Maak je klaar
party-when = Wanneer kwam dit nummer uit?
party-when-for = { $name }, wanneer kwam dit nummer uit?
party-you-said = Jullie zeiden…
party-loading = Volgende nummer laden…
party-round-begins = Ronde { $round }.
party-pass = Pas
party-mark-right = Goed
party-mark-wrong = Fout
party-show-answer = Toon antwoord
party-hold = Wacht
party-stop-waiting = Niet wachten
party-play-tunes = Speel de offline melodieën
party-keys-are-buzzers = De cijfertoetsen zijn buzzers. Wil je met een cijfer beginnen, druk dan eerst op de spatiebalk.
party-the-answer = Het antwoord
party-guess-hidden = verborgen
party-accept-guess = Antwoord van { $name } goedkeuren
party-refuse-guess = Antwoord van { $name } afkeuren
party-show-guess = Antwoord van { $name } tonen
party-hide-guess = Antwoord van { $name } verbergen

## The line that tells the room what is happening

party-someone = Iemand
party-waiting-for = Wachten op { $names }
party-waiting-for-many = { $count ->
    [one] Wachten op { $count } speler
   *[other] Wachten op { $count } spelers
}
party-name-it = { $question ->
   *[title] { $name }, noem de titel.
    [artist] { $name }, noem de artiest.
    [year] { $name }, noem het jaar.
    [film] { $name }, noem de film.
}
party-paused = Pauze. De klok staat stil.
party-deserted = Pauze tot er een telefoon terug is.
party-say-for-token = Noem titel of artiest en verdien een fiche.
party-write-down = Geen buzzers! Iedereen schrijft een antwoord op.
party-no-points = Geen punten voor { $name }.
party-not-that = { $name }: het is niet ‘{ $typed }’
party-buzz-now = Druk zodra je het weet.
party-answered-of = Geantwoord: { $count } van { $total }
party-solution = { $question ->
   *[artist] De artiest is { $solution }.
    [year] Het jaar is { $solution }.
    [film] De film is { $solution }.
}
party-was-right = Had { $name } het goed?
party-nobody-got-it = Niemand had het goed.
party-nearest = { $name } zat er het dichtst bij: { $count } jaar ernaast.
party-got-it = { $count ->
    [one] { $names } had het goed.
   *[other] { $names } hadden het goed.
}
party-got-it-in = { $name } had het goed, in { $seconds } s
party-fastest = { $name } was de snelste van { $count }, in { $seconds } s

## The scoreboard and the podium

party-standings = Stand
party-answered = Heeft geantwoord
party-streak = { $count } op rij
party-drum-roll = En de winnaar is…
party-rematch = Revanche
party-change-game = Ander spel

## The television

television-searching = Op zoek naar het feest…
television-confirm = Bevestig dit getal op het apparaat van de host.
television-play-instead = Liever meespelen op dit apparaat
television-cover = De hoes, wazig
television-ended = Het feest is voorbij. Leuk dat jullie meededen!
television-replaced = Het feest staat open in een ander tabblad.
television-too-many = Er wachten al andere schermen op de host. Laad deze pagina zo opnieuw.
television-disconnected = De host heeft dit scherm ontkoppeld. Herlaad de pagina om het opnieuw te vragen.
