## The row

timeline-row = Die Reihe, von alt nach neu
timeline-rows = Die Reihen
timeline-card-count = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
timeline-token-count = { $count ->
    [one] { $count } Chip
   *[other] { $count } Chips
}
timeline-gap-before = Vor { $year }
timeline-gap-after = Nach { $year }
timeline-gap-between = Zwischen { $earlier } und { $later }
timeline-card-won = Gewonnen
timeline-card-missed = Gehörte hierher

## A turn

timeline-name-label = Titel oder Interpret bringt einen Chip
timeline-name-placeholder = Titel bringt 1 Chip
timeline-second-gap = 2 Lücken
timeline-second-gap-label = { $count ->
    [one] 2 Lücken, { $count } Chip
   *[other] 2 Lücken, { $count } Chips
}
timeline-choose-gap = Passende Lücke antippen
timeline-choose-second = 2. Lücke wählen oder bestätigen
timeline-confirm-before = Bestätigen: vor { $year }
timeline-confirm-after = Bestätigen: nach { $year }
timeline-confirm-between = Bestätigen: { $earlier } bis { $later }
timeline-confirm-both = Beide Lücken bestätigen
timeline-waiting-for-team = Warten auf dein Team
timeline-answered = Antwort abgegeben

## At a party

timeline-not-there = Leider nicht. Die Karte ist weg.
timeline-nobody-placed = Niemand lag richtig.
timeline-one-wins = { $name } gewinnt die Karte!
timeline-all-win = Alle gewinnen die Karte!
timeline-several-win = { $names } gewinnen die Karte.
timeline-many-win = { $count } von { $total } gewinnen die Karte.
timeline-player-named-it = { $name } wusste es
timeline-they-named-it = Song erkannt
timeline-take-token-back = Chip zurücknehmen

## Alone

timeline-heading = Timeline
timeline-back = Zurück zu Songs
timeline-lives = Noch { $count } Leben
timeline-when = Wann kam dieser Song raus?
timeline-paused = Pause
timeline-loading = Der nächste Song lädt …
timeline-right = Ja, { $year }!
timeline-wrong = Nein, { $year }.
timeline-token-earned = Du bekommst einen Chip.
timeline-song-and-lives = { $title }, { $artist }. Noch { $count } Leben.
timeline-claim = Das zählt
timeline-you-typed = Deine Eingabe: „{ $typed }“
timeline-next-song = Nächster Song
timeline-see-row = Reihe ansehen
timeline-more = Mehr
timeline-this-song = Dieser Song
timeline-exit = Spiel beenden
timeline-dropped = Um Musik hinzuzufügen, verlass das Spiel und leg sie bei „Songs“ ab.

## Correcting a song's year

timeline-wrong-year = Jahr falsch?
timeline-correct-year = Jahr korrigieren
timeline-first-released = Zuerst erschienen
timeline-mark-again = Neu werten
timeline-year-remembered = Hunch merkt es sich.

## The end of a game alone

timeline-game-over = Spiel vorbei
timeline-offline = Keine Verbindung
timeline-no-songs = Keine Songs gespielt
timeline-total = { $count ->
    [one] { $figure } Karte
   *[other] { $figure } Karten in der Reihe
}
timeline-new-record = Neuer Rekord mit dieser Musik!
timeline-record = Dein Rekord liegt bei { $count }.
timeline-copy = Reihe kopieren
timeline-play-again = Noch mal

timeline-older = Älter
timeline-newer = Neuer
timeline-team-split = Gleichstand: Einigt euch auf eine Lücke
