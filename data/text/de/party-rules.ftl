## An answer that is not taken

room-out-of-turn = Das geht an dieser Stelle des Spiels nicht.
room-empty-guess = Gib erst deine Antwort ein.
room-long-guess = Eine Antwort darf höchstens { $limit } Zeichen haben.
room-not-a-year = Gib ein Jahr ein, z. B. 1985.
room-no-gap = Wähle erst eine Lücke.
room-no-token = Eine zweite Lücke kostet einen Chip.
room-wager-too-high = So viel kannst du nicht setzen.

## Who plays

room-round-count = Eine Party hat 1 bis 1.000 Runden.
room-no-players = Noch spielt niemand mit.
room-device-full = An einem Gerät können höchstens 8 mitspielen.
room-full = Die Party ist voll: Mehr als 20 Gäste passen nicht rein.
room-too-many-teams = Es sind höchstens 6 Teams möglich.
room-team-count = Es sind 2 bis 6 Teams möglich.
room-team-name = Team { $number }
room-name-taken = Der Name ist schon vergeben.
room-no-name = Gib einen Namen ein.
room-long-name = Ein Name darf höchstens 24 Zeichen haben.
room-seat-refused = Die Spielleitung hat dir diesen Platz nicht gegeben.

## What the round has changed

room-takes-lead = { $name } geht in Führung!
room-streak = { $name } schafft { $count } in Folge!
room-placed-alone = Nur { $name } lag hier richtig!
room-knew-alone = Den kannte nur { $name }!
room-photo-finish = Fotofinish! { $first } war { $seconds } s schneller als { $second }.
room-level-at-top = Gleichstand an der Spitze! Die Führenden spielen weiter.
room-goal-reached = { $name } hat { $goal } Karten! Die anderen sind noch einmal dran.
room-one-more-card = { $name } braucht nur noch eine Karte!
room-rows-one-more-card = In { $count } Reihen fehlt nur noch eine Karte!

## Awards

room-award-needle = Maßarbeit
room-award-needle-for = Einen Song zwischen { $before } und { $after } eingepasst
room-award-streak = Nicht zu bremsen
room-award-streak-for = { $count } Richtige in Folge
room-award-quick = Blitzschnell
room-award-alone = Im Alleingang
room-award-alone-for = „{ $title }“ kannte sonst niemand
room-award-years = Zeitmaschine
room-award-years-for = { $count ->
    [one] Einmal das Jahr genau getroffen
    [2] Zweimal das Jahr genau getroffen
   *[other] { $count }-mal das Jahr genau getroffen
}
room-award-wager = Volles Risiko
room-award-wager-for = Im Finale { $points } gesetzt
room-award-jukebox = Wandelnde Jukebox
room-award-jukebox-for = { $count } Songs erkannt
room-award-finest = Sternstunde
room-award-quick-for = „{ $title }“ in { $seconds } s erkannt
room-award-placed = Punktlandung
room-award-placed-for = „{ $title }“ richtig eingeordnet
room-award-fearless = Furchtlos
room-award-fearless-for = { $count ->
    [one] Einmal mutig geraten
    [2] Zweimal mutig geraten
   *[other] { $count }-mal mutig geraten
}
room-award-listener = Ganz Ohr
room-award-listener-for = Keine einzige falsche Antwort
