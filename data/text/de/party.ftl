## The bar at the top

party-page-title = Hunch-Party
party-heading = Party
party-heading-guests = { $count ->
    [one] Party mit { $count } Gast
   *[other] Party mit { $count } Gästen
}
party-round-of = Runde { $round } von { $rounds }
party-final = Finale
party-tie-break = Stechen
party-first-to = { $count ->
    [one] Ziel: { $count } Karte
   *[other] Ziel: { $count } Karten
}
party-final-scores = Endstand
party-join-at = Mitspielen auf { $address } mit { $code }
party-back = Zurück zu Songs
party-players = Mitspielende
party-full-screen = Vollbild
party-finish = Spiel beenden
party-dropped = Um Musik hinzuzufügen, geh zurück zu „Songs“ und leg sie dort ab.

## The lobby

party-play-on = Womit ihr spielt
party-on-device = Dieses Gerät
party-on-phones = Eure Handys
party-game = Spiel
party-game-quiz = Songs raten
party-game-timeline = Timeline
party-way = So wird geantwortet
party-way-buzz-and-say = Buzzern & sagen
party-way-buzz-and-say-help = Wer zuerst buzzert, sagt die Antwort, und die Spielleitung wertet sie.
party-way-buzz-and-type = Buzzern & tippen
party-way-buzz-and-type-help = Wer zuerst buzzert, tippt die Antwort ein.
party-way-all-choose = 1 aus 4
party-way-all-choose-help = Alle wählen eine von vier Antworten. Je schneller, desto mehr Punkte.
party-way-all-type = Alle tippen
party-way-all-type-help = Alle tippen eine Antwort ein. Je schneller, desto mehr Punkte.
party-way-all-place-help = Alle ordnen denselben Song nach Jahr in die eigene Reihe ein.
party-way-in-turn-help = Wer dran ist, ordnet einen Song nach Jahr in die eigene Reihe ein.
party-teams = Teams
party-no-teams = Keine Teams
party-team-count = { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
}
party-with-final = Finale mit Einsätzen
party-with-tokens = Chips für erkannte Songs
party-use-hits = „Hits für alle“ nehmen
party-no-guests-yet = Hier erscheinen die Gäste, sobald sie dabei sind.
party-play-too = Ich spiele mit
party-start = Start
party-carry-on-from = Weiter ab Runde { $round }
party-reopen = Raum wieder öffnen
party-end = Party beenden

## The list of players

party-add-player = Weitere Person
party-host-name = Host
party-player-name = Person { $number }
party-name = Name
party-away = Offline
party-team-of = Team von { $name }
party-remove-player = { $name } entfernen

## The music

party-choose-music = Musik wählen
party-music-and-more = { $lists } und { $count } weitere
party-music-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
party-music-first-to = { $count ->
    [one] Ziel: { $count } Karte
   *[other] Ziel: { $count } Karten
}
party-what-to-play = Was spielt ihr?
party-ask-for = Frage nach
party-ask-title = Titel
party-ask-artist = Interpret
party-ask-year = Jahr
party-ask-film = Film
party-rounds = Runden
party-cards-to-win = Karten zum Sieg

## How guests and televisions join

party-how-to-join = Scanne oder öffne { $address } mit dem Code { $code }
party-qr-code = QR-Code
party-cannot-connect = Kommt niemand rein?
party-network = Netzwerk
party-check-wifi = Die Handys müssen im selben WLAN sein wie dieses Gerät. Ein Gastnetz trennt Geräte oft voneinander.
party-check-firewall = Hat dieses Gerät wegen der Firewall gefragt, lass Hunch zu. Unter Windows muss das WLAN auf „Privat“ stehen.
party-check-vpn = Schalte jedes VPN aus, hier und auf den Handys.
party-check-hotspot = Wenn nichts hilft, schalte auf einem Handy den Hotspot ein und verbinde alle Geräte damit.
party-out-of-reach = Handys können diese Adresse nicht erreichen. Verbinde dich erst mit einem WLAN.
party-admit-television = Zeigt dein Fernseher { $number }?
party-admit-guest = Jemand meldet sich als { $name }. Diesen Platz übergeben?
party-television = Fernseher { $number }
party-disconnect = Trennen
party-big-screen = Für ein großes Bild öffne { $address } im Browser eines Fernsehers.

## Wagers

party-place-wagers = Eure Einsätze, bitte
party-fame-everyone = Diesen Song kennen fast alle.
party-fame-most = Diesen Song kennen die meisten.
party-fame-fans = Dieser Song ist was für Fans.
party-wager-question = { $question ->
   *[title] Errätst du den Titel?
    [artist] Errätst du den Interpreten?
    [year] Errätst du das Jahr?
    [film] Errätst du den Film?
}
party-wager-none = Nichts
party-wager-half = Hälfte
party-wager-all = Alles
party-your-wager = Dein Einsatz
party-wager = { $points } setzen
party-wager-limit = { $name } darf bis zu { $limit } setzen. Nicht verraten!

## A round

party-your-turn = { $name } ist dran
party-get-ready = Gleich geht’s los
party-when = Wann kam dieser Song raus?
party-when-for = { $name }, wann kam dieser Song raus?
party-you-said = Eure Antworten …
party-loading = Der nächste Song lädt …
party-round-begins = Runde { $round }.
party-pass = Passen
party-mark-right = Richtig
party-mark-wrong = Falsch
party-show-answer = Lösung zeigen
party-hold = Warten
party-stop-waiting = Nicht warten
party-play-tunes = Offline-Melodien spielen
party-keys-are-buzzers = Die Zifferntasten sind Buzzer. Um mit einer Ziffer zu beginnen, drücke erst die Leertaste.
party-the-answer = Die Lösung
party-guess-hidden = verborgen
party-accept-guess = Antwort von { $name } gelten lassen
party-refuse-guess = Antwort von { $name } ablehnen
party-show-guess = Antwort von { $name } zeigen
party-hide-guess = Antwort von { $name } verbergen

## What is happening

party-someone = Jemand
party-waiting-for = Warten auf { $names }
party-waiting-for-many = { $count ->
    [one] Warten auf { $count } Person
   *[other] Warten auf { $count } Personen
}
party-name-it = { $question ->
   *[title] { $name }, wie heißt der Song?
    [artist] { $name }, von wem ist der Song?
    [year] { $name }, aus welchem Jahr?
    [film] { $name }, aus welchem Film?
}
party-paused = Pause. Die Uhr steht.
party-deserted = Pause, bis ein Handy wieder da ist.
party-say-for-token = Nenn auch Titel oder Interpret, dann gibt’s einen Chip.
party-write-down = Keine Buzzer! Alle schreiben eine Antwort auf.
party-no-points = Keine Punkte für { $name }.
party-not-that = { $name }: „{ $typed }“ ist es nicht
party-buzz-now = Wer es weiß, buzzert.
party-answered-of = Antworten: { $count } von { $total }
party-solution = { $question ->
   *[artist] Der Song ist von { $solution }.
    [year] Der Song ist von { $solution }.
    [film] Der Song ist aus „{ $solution }“.
}
party-was-right = Lag { $name } richtig?
party-nobody-got-it = Niemand lag richtig.
party-nearest = { $count ->
    [one] { $name } war am nächsten dran: { $count } Jahr daneben.
   *[other] { $name } war am nächsten dran: { $count } Jahre daneben.
}
party-got-it = { $count ->
    [one] { $names } lag richtig.
   *[other] { $names } lagen richtig.
}
party-got-it-in = { $name } wusste es nach { $seconds } s
party-fastest = { $count } wussten es, { $name } am schnellsten: { $seconds } s

## The scoreboard and the podium

party-standings = Punktestand
party-answered = Hat geantwortet
party-streak = { $count } in Folge
party-drum-roll = Und gewonnen hat …
party-rematch = Revanche
party-change-game = Spiel ändern

## The television

television-searching = Party wird gesucht …
television-confirm = Bestätige diese Zahl auf dem Gerät der Spielleitung.
television-play-instead = Lieber auf diesem Gerät mitspielen
television-cover = Das Cover, unscharf
television-ended = Die Party ist vorbei. Danke fürs Mitspielen!
television-replaced = Die Party läuft in einem anderen Tab.
television-too-many = Andere Bildschirme warten schon auf die Spielleitung. Lade diese Seite gleich noch mal.
television-disconnected = Die Spielleitung hat diesen Bildschirm getrennt. Lade die Seite neu, um wieder anzufragen.
