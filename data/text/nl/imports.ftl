## Lists and their songs

lists-bad-name = een lijst heeft een naam nodig, van maximaal { $limit } tekens
lists-name-taken = Er is al een lijst met die naam.
lists-no-such-pack = dat pakket bestaat niet
lists-full = In een lijst passen 200.000 nummers, en hiermee worden het er meer. Er is niets toegevoegd.
lists-untitled = Naamloos
lists-text-too-long = dat is te lang: het mogen maximaal { $limit } tekens zijn
lists-copy-on-server = Je server
lists-copy-in-playlist = Een regel in een playlist
lists-no-copy-ticked = vink eerst minstens één exemplaar aan
lists-no-title = een nummer heeft een titel nodig
lists-bad-year = een jaartal heeft vier cijfers, zoals 1985. Laat het leeg als je het niet weet
lists-delete-copies = De kopieën wissen die in geen enkele lijst staan? Een back-up of verwijderde lijst kan die nummers dan pas weer afspelen als je ze opnieuw kiest. Je originele bestanden blijven zoals ze zijn.
lists-delete-copies-yes = Wissen
lists-delete-copies-no = Bewaren
lists-copy-not-deleted = een kopie kon niet worden gewist: { $cause }

## Why songs cannot be added

adding-no-term = typ eerst een artiest, film of nummer
adding-long-term = een zoekopdracht mag maximaal { $limit } tekens lang zijn
adding-no-such-chart = die hitlijst bestaat niet
adding-no-text = plak eerst wat nummers
adding-none-ticked = vink er eerst minstens één aan
adding-same-column = titel en artiest hebben elk een eigen kolom nodig
adding-under-way = er worden nu nummers toegevoegd. Probeer het daarna opnieuw
adding-crashed = die nummers konden niet worden gelezen
adding-text-unusable = die tekst is niet bruikbaar: { $cause }
adding-no-songs = Daar staan geen nummers die Hunch kan afspelen.
adding-not-there = { $count ->
    [one] { $names } is er niet. Het is verplaatst of verwijderd, of de schijf is niet aangesloten.
   *[other] { $names } zijn er niet. Ze zijn verplaatst of verwijderd, of de schijf is niet aangesloten.
}
adding-scan-cancelled = De scan is geannuleerd. Er is niets toegevoegd.
adding-too-many-files = Hier staan meer dan 200.000 audiobestanden. Kies een kleinere map.

## Notes on what has been added

note-and-more = { $names } en nog { $count }
note-quoted = ‘{ $name }’
note-out-of-reach = { $count ->
    [one] { $names } is niet bereikbaar. Er is een schijf niet aangesloten of een map verplaatst. Er is niets verloren.
   *[other] { $names } zijn niet bereikbaar. Er is een schijf niet aangesloten of een map verplaatst. Er is niets verloren.
}
note-left-out = { $count } overgeslagen ({ $why }): { $names }.
note-brought-back = Eerder verwijderd en nu weer terug: { $names }.
note-folder-moved = Deze map is verplaatst. De lijst blijft behouden.
note-copies = { $count ->
    [one] Er is nog { $count } nummer dat er dubbel in staat (zelfde titel en artiest). Dat telt maar één keer.
   *[other] Er zijn nog { $count } nummers die er dubbel in staan (zelfde titel en artiest). Die tellen maar één keer.
}
note-unread-lines = { $source ->
    [text] { $count ->
        [one] In de tekst staat geen nummer op regel { $numbers }.
       *[other] In de tekst staat geen nummer op de regels { $numbers }.
    }
   *[file] { $count ->
        [one] In { $file } staat geen nummer op regel { $numbers }.
       *[other] In { $file } staat geen nummer op de regels { $numbers }.
    }
}
note-unread-sheets = { $source ->
    [text] In de tekst zijn geen nummers gelezen uit { $names }. Een werkblad moet de kolommen Titel en Artiest hebben.
   *[file] In { $file } zijn geen nummers gelezen uit { $names }. Een werkblad moet de kolommen Titel en Artiest hebben.
}
note-no-artists = { $source ->
    [text] Nummers zonder artiest zijn niet op te zoeken, en de tekst heeft er { $count }.
   *[file] Nummers zonder artiest zijn niet op te zoeken, en { $file } heeft er { $count }.
}
note-part-empty = In ‘{ $name }’ staan geen nummers.
note-part-gone = ‘{ $name }’ is leeg of van de server verwijderd. De nummers blijven hier staan tot je de playlist loskoppelt.

## Why files were left out

skipped-not-audio = geen audio
skipped-unreadable = niet te openen
skipped-damaged = beschadigd of leeg
skipped-protected = beveiligd tegen kopiëren
skipped-unsupported = in een formaat dat Hunch niet kan afspelen
skipped-loop = een koppeling die naar zichzelf terugleidt
skipped-surround = surround-AAC, wat Hunch niet kan afspelen
skipped-dolby = Dolby Digital (AC-3), wat Hunch niet kan afspelen
skipped-silent = stil, of te kort om te raden
skipped-long-sheet = opgedeeld door een CUE-bestand van meer dan 1.000 tracks of 1 MB

## Why a song's file cannot be played

sound-unreadable = het kon niet worden gelezen: { $cause }
sound-damaged = het is beschadigd of heeft geen formaat dat Hunch afspeelt (MP3, M4A, FLAC, Ogg, Opus, WebM, WAV, AIFF)
sound-silent = het is stil, of te kort om te raden
sound-surround = het is surround-AAC, wat Hunch niet kan afspelen
sound-dolby = het is Dolby Digital (AC-3), wat Hunch niet kan afspelen
sound-unsupported = het heeft een formaat dat Hunch niet kan afspelen
sound-none = het heeft geen geluidsspoor

## Why a playlist cannot be read

playlist-too-big = het is groter dan 50 MB
playlist-too-many = er staan meer dan 200.000 nummers in
playlist-no-songs = er staan geen nummers in. Hunch leest M3U, PLS, XSPF, WPL, CUE, exports van iTunes en Spotify, tabellen met de kolommen Titel en Artiest, en regels als ‘Artiest - Titel’
playlist-other-format = { $format ->
    [json] het is JSON, geen playlist die Hunch kan lezen. Exporteer het als CSV, tekst of M3U
    [trackless-plist] het is een plist-bestand zonder tracks, geen playlist die Hunch kan lezen. Exporteer het als CSV, tekst of M3U
    [damaged-plist] het is een beschadigd plist-bestand, geen playlist die Hunch kan lezen. Exporteer het als CSV, tekst of M3U
   *[xml] het is XML of een webpagina, geen playlist die Hunch kan lezen. Exporteer het als CSV, tekst of M3U
}
playlist-no-header = de regels hebben niet de vorm ‘Artiest - Titel’ en zijn ook geen rijen van één tabel. Voeg een rij met kolomnamen toe, met Titel en Artiest
playlist-columns-in-doubt = het is niet duidelijk in welke kolommen de titel en de artiest staan. De kolommen zijn { $columns }
playlist-no-such-column = er is geen kolom ‘{ $name }’. De kolommen zijn { $columns }
playlist-column = { $number } ‘{ $name }’
playlist-mostly-no-songs = op de meeste regels staat geen nummer: { $others } van de { $all }, vanaf regel { $line }. Hunch leest regels als ‘Artiest - Titel’, en tabellen met op elke rij een titel
playlist-long-row = de rij op regel { $line } is langer dan 1 MB
playlist-no-workbook = het is een document, een archief of een beschadigde werkmap. Hunch leest werkmappen in .xlsx en .ods
playlist-long-sheet = het CUE-bestand heeft meer dan 1.000 tracks
playlist-no-titles = er staan geen nummers in: de titelkolom is leeg
playlist-open-quote = op regel { $line } staat een aanhalingsteken dat nergens wordt gesloten
playlist-extra-columns = regel { $line } heeft meer kolommen dan de koprij. Zet tekst met een ‘{ $sign }’ erin tussen dubbele aanhalingstekens
playlist-malformed = de { $format } is beschadigd of afgebroken op regel { $line }. Exporteer de playlist opnieuw
playlist-entities = er staan XML-entiteiten in, die Hunch niet verwerkt. Exporteer het opnieuw zonder entiteiten
playlist-link = het is een link, geen lijst met nummers. { $advice }
playlist-link-advice = { $service ->
    [spotify] Exporteer de playlist met Exportify als CSV of vraag je accountgegevens op bij Spotify, en voeg dat bestand toe
    [apple] Kies in Muziek of iTunes voor Archief (Windows: Bestand), Bibliotheek, Exporteer afspeellijst, en voeg dat bestand toe
    [deezer] Plak alleen de link naar één Deezer-playlist
    [lastfm] Exporteer je scrobbles als CSV en voeg dat bestand toe
    [shazam] Download je bibliotheek als CSV van de website van Shazam en voeg dat bestand toe
   *[any] Exporteer de playlist als CSV met een dienst als TuneMyMusic en voeg dat bestand toe, of plak regels als ‘Artiest - Titel’
}

## The names of playlists that have none of their own

playlist-numbered = Playlist { $number }
playlist-whole-library = Bibliotheek
server-part = { $part ->
    [library] Alles op { $server }
    [starred] Favorieten op { $server }
   *[playlist] Een playlist op { $server }
}
server-part-signed-out = { $part ->
    [library] Alles op je server
    [starred] Favorieten op je server
   *[playlist] Een playlist op je server
}

## Signing in to a music server

account-needs-password = Hunch heeft je wachtwoord voor { $server } nodig.
account-needs-new-password = Hunch heeft je nieuwe wachtwoord voor { $server } nodig.
account-incomplete = typ je naam en je wachtwoord voor die server
account-taken = je bent al ingelogd op dat adres
account-signed-out = je bent uitgelogd bij die server. Log opnieuw in via de Bibliotheek
account-sign-out = Uitloggen bij { $server }? De lijsten blijven staan, maar spelen pas weer als je opnieuw inlogt.
account-sign-out-yes = Uitloggen
account-sign-out-no = Blijven
account-password-kept = de sleutelbos wilde het wachtwoord niet wissen, dus je bent nog ingelogd
account-plain-http = Als je het goed hebt getypt, heeft deze server je wachtwoord zelf nodig, en het adres is onversleuteld HTTP. Anderen op het netwerk kunnen het wachtwoord dan meelezen. Toch versturen?
account-plain-http-yes = Versturen
account-plain-http-no = Niet versturen
account-other-server = de nummers op dat adres komen niet overeen met de lijsten van deze server. Voeg het adres toe als nieuwe server

## What can go wrong with a music server

server-no-songs = de server heeft daar geen nummers
server-as-subject = de server
server-bad-address = Dat is geen serveradres. Een adres ziet eruit als https://music.example.org of http://nas:4533, zonder naam of wachtwoord erin.
server-asleep = De server antwoordt niet. Controleer of hij aanstaat, en of het adres en een eventueel certificaat kloppen.
server-wrong-password = De server accepteert die naam en dat wachtwoord niet.
server-needs-password = Deze server heeft het wachtwoord zelf nodig, geen token dat ervan is gemaakt.
server-needs-api-key = Deze server wil een API-sleutel in plaats van je wachtwoord. Maak er een in de instellingen van de server en plak die als wachtwoord.
server-not-subsonic = Op dat adres staat geen Subsonic-server. Controleer de poort en het pad.
server-not-allowed = De server staat dat niet toe voor dit account.
server-not-found = Dat staat niet meer op de server.
server-too-many = De server heeft meer dan 200.000 nummers. Voeg liever playlists of favorieten toe.
server-not-working = De server werkt even niet (HTTP { $status }). Probeer het later opnieuw.
server-refused = De server heeft het verzoek geweigerd (fout { $code }).
server-unplayable = Het bestand van de server is niet af te spelen: { $cause }.
