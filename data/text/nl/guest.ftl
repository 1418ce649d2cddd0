## The way in

guest-join-heading = Speel je mee?
guest-join = Doe mee
guest-code = De code op het scherm van de host
guest-be-television = Gebruik dit scherm als tv
guest-name = Je naam
guest-team = Je team
guest-were-you-playing = Deed je al mee?
guest-i-am = Ik ben { $name }
guest-waiting-for-seat = Wachten tot de host je toelaat…
guest-no-code = Typ de zes letters die op het scherm van de host staan.
guest-wrong-code = Dat is niet de code van dit feest. Die staat op het scherm van de host.
guest-too-many-codes = Te veel verkeerde codes. Probeer het over tien minuten opnieuw.

## The connection

guest-searching = Op zoek naar het feest… Zit deze telefoon op de wifi van de host?
guest-lost = Het feest is afgelopen of niet bereikbaar.
guest-ended = Het feest is voorbij. Leuk dat je meedeed!
guest-removed = De host heeft je verwijderd.
guest-join-again = Doe weer mee
guest-replaced = Je speelt in een ander tabblad.
guest-play-here = Speel hier

## A round

guest-in = Je doet mee!
guest-host-will-start = De host start zo het spel.
guest-get-ready = Maak je klaar…
guest-place-wager = Kies je inzet
guest-wager-rule = Goed? Dan win je je inzet. Fout? Dan ben je die kwijt, maar je zakt nooit onder 0.
guest-wagered = Je hebt { $points } ingezet
guest-keep-secret = Niet verklappen!
guest-write-down = Schrijf je antwoord op. De host vraagt er zo naar.
guest-your-answer = Je antwoord
guest-answer = Verstuur
guest-passed = Je hebt gepast
guest-answered = Je antwoord is binnen
guest-waiting-for-others = Wachten op de rest.
guest-paused = Pauze
guest-buzz = Druk!
guest-first = Jij drukte het eerst!
guest-say-it = Zeg je antwoord hardop.
guest-beaten = { $name } was sneller
guest-be-ready = Blijf scherp: misschien krijg je nog een kans.
guest-locked-out = Helaas
guest-buzz-later = Je mag weer drukken als de rest is geweest.
guest-watching = Deze ronde is voor de koplopers.

## Timeline

guest-when = Wanneer kwam het uit?
guest-your-row = Jouw rij
guest-cards-of = { $goal ->
    [one] { $count }/{ $goal } kaart
   *[other] { $count }/{ $goal } kaarten
}
guest-placed-right = Ja! Het is uit { $year }.
guest-placed-wrong = Nee, het is uit { $year }.
guest-not-placed = Het is uit { $year }.

## Results

guest-answer-coming = En het antwoord is…
guest-got-it = Goed geraden!
guest-answer-was = Het antwoord was
guest-years-out = { $count } jaar ernaast: het was
guest-you-win = Je wint!
guest-shared-win = Je deelt de winst!
guest-stay = Blijf hier voor een revanche.
