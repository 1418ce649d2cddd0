## The way in

guest-join-heading = Feier mit!
guest-join = Mitmachen
guest-code = Code vom Bildschirm der Spielleitung
guest-be-television = Dieses Gerät als Fernseher nutzen
guest-name = Dein Name
guest-team = Dein Team
guest-were-you-playing = Warst du schon dabei?
guest-i-am = Ich bin { $name }
guest-waiting-for-seat = Warte, bis die Spielleitung dir deinen Platz gibt …
guest-no-code = Gib die sechs Buchstaben vom Bildschirm der Spielleitung ein.
guest-wrong-code = Das ist nicht der Code dieser Party. Er steht auf dem Bildschirm der Spielleitung.
guest-too-many-codes = Das waren zu viele falsche Codes. Versuch es in zehn Minuten noch mal.

## The connection

guest-searching = Party wird gesucht … Ist dieses Handy im WLAN der Spielleitung?
guest-lost = Die Party ist vorbei oder nicht erreichbar.
guest-ended = Die Party ist vorbei. Danke fürs Mitspielen!
guest-removed = Die Spielleitung hat dich entfernt.
guest-join-again = Wieder mitmachen
guest-replaced = Du spielst in einem anderen Tab.
guest-play-here = Hier spielen

## A round

guest-in = Du bist dabei!
guest-host-will-start = Die Spielleitung legt gleich los.
guest-get-ready = Gleich geht’s los …
guest-place-wager = Was setzt du?
guest-wager-rule = Liegst du richtig, gewinnst du deinen Einsatz. Sonst verlierst du ihn, fällst aber nie unter 0.
guest-wagered = Du hast { $points } gesetzt
guest-keep-secret = Nicht verraten!
guest-write-down = Schreib deine Antwort auf. Die Spielleitung fragt gleich danach.
guest-your-answer = Deine Antwort
guest-answer = Senden
guest-passed = Du hast gepasst
guest-answered = Antwort abgegeben
guest-waiting-for-others = Jetzt fehlen noch die anderen.
guest-paused = Pause
guest-buzz = Buzz!
guest-first = Du warst am schnellsten!
guest-say-it = Sag deine Antwort laut.
guest-beaten = { $name } war schneller
guest-be-ready = Bleib bereit, falls die Antwort falsch ist.
guest-locked-out = Leider nein
guest-buzz-later = Du darfst wieder buzzern, wenn die anderen dran waren.
guest-watching = Das machen die Führenden unter sich aus.

## Timeline

guest-when = Wann kam der Song raus?
guest-your-row = Deine Reihe
guest-cards-of = { $goal ->
    [one] { $count }/{ $goal } Karte
   *[other] { $count }/{ $goal } Karten
}
guest-placed-right = Ja! Der Song ist von { $year }.
guest-placed-wrong = Nein, der Song ist von { $year }.
guest-not-placed = Der Song ist von { $year }.

## Results

guest-answer-coming = Und die Lösung ist …
guest-got-it = Richtig!
guest-answer-was = Die Lösung war
guest-years-out = { $count ->
    [one] { $count } Jahr daneben: Es war
   *[other] { $count } Jahre daneben: Es war
}
guest-you-win = Du gewinnst!
guest-shared-win = Ihr teilt euch den Sieg!
guest-stay = Bleib dran für die Revanche.
