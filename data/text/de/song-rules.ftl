## What a solo game says to a guess

verdict-wrong = „{ $guess }“ ist es nicht
verdict-right = Richtig!
verdict-wrong-choice = Diesmal nicht
verdict-solution = { $subject ->
    [artist] Der Song ist von { $solution }
    [year] Der Song ist von { $solution }
    [film] Der Song ist aus „{ $solution }“
   *[song] Das war „{ $solution }“
}
verdict-years-out = { $count ->
    [one] Ein Jahr daneben: Es war { $solution }
   *[other] { $count } Jahre daneben: Es war { $solution }
}

## Words that the player can type in place of a guess

typed-pass = passen, passe
typed-skip = weiter, überspringen
typed-exit = ende, beenden

## Starting a game

start-round-count = Ein Spiel hat 1 bis 1.000 Runden oder ist endlos.
start-daily-played = den Song des Tages hast du schon gespielt. Morgen gibt es einen neuen
start-over-solo = Neues Spiel starten? Das laufende endet dann in Runde { $round }.
start-new-game = Neues Spiel
start-keep-game = Behalten
start-options-rule-out = Deine Filter und Fragen schließen diese Songs aus. Zurücksetzen und spielen?
start-clear = Ja, spielen
start-keep-options = Behalten
start-clear-filters = Filter zurücksetzen und spielen?
start-hits-instead = Stattdessen „{ $pack }“ spielen?
start-play-hits = Hits spielen
start-not-now = Jetzt nicht
start-ends-game = Das laufende Spiel wird beendet.
start-no-question = eine Runde muss nach etwas fragen. Wähle erst eine andere Frage aus
start-long-artist = das ist zu lang für den Namen eines Interpreten
start-bad-country = ein Land hat zwei Buchstaben, etwa DE, AT oder CH

## Hosting a party

hosting-start-over = Neues Spiel starten? Die Party ist in Runde { $round }, und die Punkte gehen verloren.
hosting-finish = Das Spiel jetzt mit diesem Punktestand beenden?
hosting-finish-yes = Beenden
hosting-finish-no = Weiterspielen
hosting-remove = { $name } entfernen? Die Punkte gehen verloren.
hosting-remove-no = Behalten
hosting-end = Party beenden? Die Punkte gehen verloren.
hosting-end-yes = Beenden
hosting-end-no = Weiterfeiern
hosting-close = Raum schließen? Die Gäste müssen dann neu beitreten.
hosting-close-yes = Schließen
hosting-close-no = Offen lassen
hosting-network = Netzwerk
hosting-this-device = Nur dieses Gerät
hosting-network-gone = dieses Gerät ist nicht mehr in diesem Netzwerk
hosting-not-opened = der Raum konnte auf { $address } nicht geöffnet werden: { $cause }

## Why some music makes no game

lack-no-songs = Es gibt keine Songs zum Spielen. Wähle Musik aus.
lack-all-banned = Du hast alle diese Songs gesperrt. Gib unter „Statistik“ ein paar wieder frei.
lack-unplugged = Diese Songs liegen auf einem Laufwerk, das nicht angeschlossen ist, oder in einem verschobenen Ordner. Nichts ist verloren.
lack-none-missed = Von den Songs, die du nicht erkannt hast, ist keiner mehr übrig.
lack-no-films = Keiner dieser Songs ist aus einem Film. Frage nach etwas anderem oder wähle andere Songs.
lack-no-years = Keiner dieser Songs hat eine Jahresangabe. Frage nach etwas anderem oder wähle andere Songs.
lack-none-fits = Keiner dieser Songs passt zu den Optionen. Ändere sie oder wähle andere Songs.
lack-few-years = Für Timeline haben zu wenige dieser Songs ein bekanntes Erscheinungsjahr.
lack-close-years = Für Timeline liegen die Jahre dieser Songs zu nah beieinander.

## Why a game has run out of songs

shortage-played-out = Alle Songs dieser Auswahl waren schon dran.
shortage-none-left = Es gibt keine abspielbaren Songs mehr.
shortage-not-found = Sie lassen sich nicht finden oder nicht abspielen.
shortage-explicit = Songs mit expliziten Texten werden ausgelassen. Du kannst sie in den Einstellungen erlauben.
shortage-song = { $song }: { $cause }
shortage-file-replaced = die Datei enthält jetzt etwas anderes. Drücke in der Liste auf „Neu einlesen“

## Results to copy and share

share-daily = Hunch: Song des Tages, { $date }
share-daily-streak = Serie: { $streak }
share-timeline = { $count ->
    [one] Hunch Timeline: { $count } Song richtig eingeordnet
   *[other] Hunch Timeline: { $count } Songs richtig eingeordnet
}

## Where a song's sound is from

credit-standing-in = Offline, daher Volkslieder und Klassik
credit-server = Von deinem Server
credit-itunes = Mit freundlicher Genehmigung von iTunes
credit-deezer = Hörprobe von Deezer

## The shops

shop-itunes-store = iTunes Store
shop-explicit = Dieser Song hat einen expliziten Text, und deine Einstellungen schließen das aus.
shop-no-playlists = Dieser Shop hat keine Playlists, die Hunch lesen kann.
shop-deezer-off = Deezer ist in den Einstellungen ausgeschaltet
shop-none-on = in den Einstellungen ist kein Shop eingeschaltet, der das anbietet
shop-instead = Diese Songs kommen stattdessen von { $shop }.
shop-web-page = { $shop } hat eine Webseite statt Songs geschickt. Versuch es noch mal oder melde dich im WLAN an.
shop-not-working = { $shop } funktioniert gerade nicht (Fehler { $code }). Versuch es später noch mal.
shop-throttled = { $shop } begrenzt gerade die Anfragen. Versuch es gleich noch mal.
shop-no-store = iTunes hat im Land „{ $country }“ keinen Store. Wähle in den Einstellungen ein anderes.
shop-throttled-seconds = { $count ->
    [one] { $shop } begrenzt gerade die Anfragen. Versuch es in { $count } Sekunde noch mal.
   *[other] { $shop } begrenzt gerade die Anfragen. Versuch es in { $count } Sekunden noch mal.
}
shop-throttled-minutes = { $count ->
    [one] { $shop } begrenzt gerade die Anfragen. Versuch es in { $count } Minute noch mal.
   *[other] { $shop } begrenzt gerade die Anfragen. Versuch es in { $count } Minuten noch mal.
}
shop-itunes-gone = iTunes hat diesen Song nicht mehr.
shop-itunes-nothing = iTunes hat keine Songs zu „{ $wanted }“. Prüfe die Schreibweise oder suche nach einem Interpreten.
shop-deezer-gone = Das gibt es bei Deezer nicht, oder es ist privat.
shop-deezer-other-link = Dieser Deezer-Link führt zu keiner Playlist. Öffne die Playlist im Browser und kopiere die Adresse von dort.
shop-deezer-nothing = Deezer hat keine Songs zu „{ $term }“.
shop-deezer-empty-chart = In den Charts von Deezer stehen keine Songs.
shop-deezer-empty-playlist = Diese Deezer-Playlist hat keine Songs, die deine Einstellungen erlauben.
shop-chart = { $genre ->
    [pop] Pop
    [rock] Rock
    [hip-hop] Hip-Hop
    [country] Country
    [r-and-b] R&B
    [dance] Dance
    [alternative] Alternative
    [latin] Latin
    [soundtrack] Soundtrack
    [children] Kindermusik
    [holiday] Weihnachten
    [classical] Klassik
    [jazz] Jazz
    [blues] Blues
    [electronic] Electronic
    [reggae] Reggae
    [metal] Metal
    [k-pop] K-Pop
    [j-pop] J-Pop
   *[all] Top-Songs
}
