## What a round asks

question-title = Wie heißt der Song?
question-artist = Von wem ist der Song?
question-year = Aus welchem Jahr ist der Song?
question-film = Aus welchem Film ist der Song?
question-what-to-name = { $questions ->
   *[title] Titel raten
    [artist] Interpret raten
    [year] Jahr raten
    [film] Film raten
    [title-artist] Titel/Interpret raten
    [title-year] Titel/Jahr raten
    [title-film] Titel/Film raten
    [artist-year] Interpret/Jahr raten
    [artist-film] Interpret/Film raten
    [year-film] Jahr/Film raten
    [title-artist-year] Titel/Interpret/Jahr raten
    [title-artist-film] Titel/Interpret/Film raten
    [title-year-film] Titel/Jahr/Film raten
    [artist-year-film] Interpret/Jahr/Film raten
    [title-artist-year-film] Titel/Interpret/Jahr/Film raten
}

## On several of these screens

songs-back = Zurück zu Songs
songs-play-again = Noch mal
songs-carry-on = Fortsetzen
songs-todays-song = Song des Tages
songs-no-device = Kein Audiogerät. Schließ eins an, um etwas zu hören.
songs-open-settings = Zu den Einstellungen
songs-volume = Lautstärke
songs-waiting-for = Warten auf { $service }: { $seconds } s
songs-seconds = { $seconds } s
songs-decade = { $year }er

## The Songs screen

songs-home-heading = Errate den Song
songs-home-to-party = Zurück zur Party
songs-home-resume = Zurück zu Runde { $round }
songs-home-resume-solo = Zurück zu Runde { $round } (solo)
songs-who = Wer spielt
songs-who-solo = Solo
songs-who-party = Party
songs-who-children = Kinder
songs-who-daily = Täglich
songs-who-played = Gespielt
songs-who-daily-from = Song des Tages aus: { $music }
songs-covers-tap = Cover antippen und los
songs-covers-tick = Wähle Musik für den Mix
songs-covers-mix = Mixen
songs-covers-other-languages = Songs in anderen Sprachen
songs-covers-offline = Melodien ohne Internet

## The games

songs-game-classic = Standard
songs-game-classic-about = Hör einen Song und gib deine Antwort ein.
songs-game-snippets = Schnipsel
songs-game-snippets-about = Hör eine Sekunde, nach jedem Fehlversuch etwas mehr.
songs-game-choices = 1 aus 4
songs-game-choices-about = Wähle aus vier Antworten die richtige.
songs-game-timeline = Timeline
songs-game-timeline-about = Ordne jeden Song nach seinem Jahr ein. Du hast drei Leben.

## The line that says what Play will play

songs-line-more-lists = { $names } und { $count } weitere
songs-line-no-music = Keine Musik gewählt
songs-line-offline = du bist offline
songs-line-party = Party
songs-line-asks = { $questions ->
   *[artist] Interpret raten
    [year] Jahr raten
    [film] Film raten
    [title-artist] Titel oder Interpret raten
    [title-year] Titel oder Jahr raten
    [title-film] Titel oder Film raten
    [artist-year] Interpret oder Jahr raten
    [artist-film] Interpret oder Film raten
    [year-film] Jahr oder Film raten
    [title-artist-year] Titel, Interpret oder Jahr raten
    [title-artist-film] Titel, Interpret oder Film raten
    [title-year-film] Titel, Jahr oder Film raten
    [artist-year-film] Interpret, Jahr oder Film raten
    [title-artist-year-film] Titel, Interpret, Jahr oder Film raten
}
songs-line-endless = endlos
songs-line-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
songs-line-strict = streng
songs-line-some-songs = { $total ->
    [one] { $count } von { $total } Song: { $reasons }
   *[other] { $count } von { $total } Songs: { $reasons }
}
songs-line-easy = leicht
songs-line-medium = mittel
songs-line-hard = schwer
songs-line-by-artist = von { $artist }
songs-line-missed = unerkannte
songs-line-known = { $questions ->
    [artist] mit Angabe zum Interpreten
   *[year] mit Jahresangabe
    [film] mit Angabe zum Film
    [artist-year] mit Angabe zu Interpret oder Jahr
    [artist-film] mit Angabe zu Interpret oder Film
    [year-film] mit Angabe zu Jahr oder Film
    [artist-year-film] mit Angabe zu Interpret, Jahr oder Film
}

## A game's options

songs-options-heading = Spieloptionen
songs-options-game = Spiel
songs-options-length = Länge
songs-options-endless = Endlos
songs-options-rounds = { $count ->
    [one] { $count } Runde
   *[other] { $count } Runden
}
songs-options-ask-for = Frage nach
songs-options-title = Titel
songs-options-artist = Interpret
songs-options-year = Jahr
songs-options-film = Film
songs-options-strict = Streng: keine Tippfehler erlaubt
songs-options-tokens = Chips für erkannte Songs
songs-options-difficulty = Schwierigkeit
songs-options-any-difficulty = Alle
songs-options-easy = Leicht
songs-options-medium = Mittel
songs-options-hard = Schwer
songs-options-decade = Jahrzehnt
songs-options-any-decade = Alle
songs-options-genre = Genre
songs-options-any-genre = Alle
songs-options-any-artist = Alle
songs-options-only-missed = Nur unerkannte Songs
songs-options-use-all = Alle Songs nehmen
songs-options-count = { $count ->
    [one] { $count } Song im Spiel
   *[other] { $count } Songs im Spiel
}

## A round

song-round-heading = == RUNDE { $round } ==
song-round-of = von { $rounds }
song-round-daily = Tagessong
song-round-spoken = Runde { $round }.
song-round-pass = Passen
song-round-exit = Ende
song-round-loading = Der nächste Song lädt …
song-round-not-found = { $count ->
    [one] { $count } Song wurde bisher nicht gefunden.
   *[other] { $count } Songs wurden bisher nicht gefunden.
}
song-round-snippets = Schnipsel
song-round-hear-more = { $seconds ->
    [one] { $seconds } Sekunde hören
   *[other] { $seconds } Sekunden hören
}
song-round-paused = Pause. Die Uhr steht.
song-round-close = { $message }, aber fast
song-round-no-dropping = Um Musik hinzuzufügen, verlass das Spiel und leg sie bei „Songs“ ab.
song-guess-label = Deine Antwort
song-guess-send = Raten
song-guess-suggestions = Vorschläge
song-choice-right = Die Lösung
song-choice-picked = Deine Wahl
song-sound-play = Abspielen
song-sound-pause = Pause
song-sound-replay = Von vorn

## Hints and blanks

song-hints = Tipps
song-hints-artist = Interpret
song-hints-letters = Buchstaben
song-hints-cover = Cover
song-hints-by = von { $artist }
song-hints-blurred-cover = Das Cover, unscharf
song-blanks-words = { $count ->
    [one] { $count } Wort: { $words }
   *[other] { $count } Wörter: { $words }
}
song-blanks-letters = { $count ->
    [one] { $count } Buchstabe
   *[other] { $count } Buchstaben
}
song-blanks-blank = Strich

## The answer

song-answer-film = Aus „{ $film }“
song-answer-points = { $count ->
    [one] +{ $points } Punkt
   *[other] +{ $points } Punkte
}
song-reveal-next-round-in = Nächste Runde in { $seconds }
song-reveal-summary-in = Ergebnis in { $seconds }
song-reveal-summary = Ergebnis
song-reveal-hold = Warten
song-reveal-on-hold = Pausiert
song-reveal-correct = Song korrigieren
song-reveal-corrected = Ab jetzt heißt dieser Song „{ $title }“.
song-reveal-claim = Das zählt
song-reveal-guess = „{ $guess }“
song-reveal-counted = „{ $guess }“ wurde gezählt
song-ban = Sperren
song-ban-about = Diesen Song nie wieder spielen
song-ban-undo = Freigeben

## The end of a game

song-summary-game-over = Spiel vorbei
song-summary-offline = Keine Verbindung
song-summary-kept = Der Song des Tages wartet auf dich
song-summary-no-songs = Keine Songs gespielt
song-summary-play-offline = Offline-Melodien spielen
song-summary-not-found = Nicht abspielbare Songs
song-summary-score = { $named } von { $played }
song-summary-total = { $count ->
   *[other] { $score } erkannt
}
song-summary-points = { $count ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
song-summary-named-in = In { $seconds } s erkannt
song-summary-years-out = { $count ->
    [one] { $count } Jahr daneben
   *[other] { $count } Jahre daneben
}
song-summary-near = Fast
song-summary-passed = Gepasst
song-summary-missed = Daneben
song-summary-left = Abgebrochen
song-summary-in-shop = { $shop }: { $title }
song-daily-streak = { $count ->
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
}
song-daily-tomorrow = Morgen gibt es einen neuen Song.
song-daily-copy = Ergebnis kopieren

## The children's game

children-heading = Welches Lied ist das?
children-replay = Noch mal hören
children-right = Ja! { $title }
children-found = { $found } von { $rounds } gefunden
children-cheer = Hurra!
children-stickers = { $total ->
    [one] { $earned } von { $total } Sticker
   *[other] { $earned } von { $total } Stickern
}

## Stats

song-stats-heading = Song-Statistik
song-stats-games = Deine Spiele
song-stats-empty = Spiel ein paar Runden, dann siehst du hier deine Trefferquote und dein Tempo.
song-stats-rounds = Runden
song-stats-named = Erkannt
song-stats-streak = Tage in Folge
song-stats-accuracy = Trefferquote pro Tag
song-stats-percent = { $percent }%
song-stats-speed = Zeit pro Song
song-stats-timelines = Längste Timelines
song-stats-cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
song-stats-missed = Oft nicht erkannt
song-stats-play-missed = { $count ->
    [one] Deinen schwersten Song spielen
   *[other] Deine { $count } schwersten Songs spielen
}
song-stats-show-missed = Zeigen, welche es sind
song-stats-misses = { $count }-mal daneben
song-stats-banned = Gesperrte Songs
song-stats-allow = Freigeben
song-stats-allow-song = { $title } freigeben
