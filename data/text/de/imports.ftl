## Lists and their songs

lists-bad-name = eine Liste braucht einen Namen mit höchstens { $limit } Zeichen
lists-name-taken = Es gibt schon eine Liste mit diesem Namen.
lists-no-such-pack = dieses Paket gibt es nicht
lists-full = In eine Liste passen 200.000 Songs, und das wären mehr. Es wurde nichts hinzugefügt.
lists-untitled = Ohne Namen
lists-text-too-long = das ist zu lang: Hunch nimmt höchstens { $limit } Zeichen
lists-copy-on-server = Dein Server
lists-copy-in-playlist = Eintrag einer Playlist
lists-no-copy-ticked = wähle erst mindestens eine Kopie aus
lists-no-title = ein Song braucht einen Titel
lists-bad-year = ein Jahr hat vier Ziffern, z. B. 1985. Lass das Feld leer, wenn du es nicht weißt
lists-delete-copies = Kopien löschen, die in keiner Liste stehen? Backups und gelöschte Listen spielen diese Songs dann erst wieder, wenn du sie neu auswählst. Deine Originaldateien bleiben unberührt.
lists-delete-copies-yes = Löschen
lists-delete-copies-no = Behalten
lists-copy-not-deleted = eine Kopie konnte nicht gelöscht werden: { $cause }

## Why songs cannot be added

adding-no-term = gib erst einen Interpreten, Film oder Song ein
adding-long-term = eine Suche darf höchstens { $limit } Zeichen haben
adding-no-such-chart = diese Charts gibt es nicht
adding-no-text = füge erst ein paar Songs ein
adding-none-ticked = wähle erst mindestens eine aus
adding-same-column = Titel und Interpret brauchen je eine eigene Spalte
adding-under-way = es werden gerade Songs hinzugefügt. Versuch es danach noch mal
adding-crashed = diese Songs konnten nicht gelesen werden
adding-text-unusable = dieser Text lässt sich nicht verwenden: { $cause }
adding-no-songs = Dort gibt es keine Songs, die Hunch abspielen kann.
adding-not-there = { $count ->
    [one] { $names } ist nicht vorhanden. Vielleicht wurde etwas verschoben oder gelöscht oder ein Laufwerk ist nicht angeschlossen.
   *[other] { $names } sind nicht vorhanden. Vielleicht wurde etwas verschoben oder gelöscht oder ein Laufwerk ist nicht angeschlossen.
}
adding-scan-cancelled = Das Einlesen wurde abgebrochen und nichts hinzugefügt.
adding-too-many-files = Hier liegen mehr als 200.000 Audiodateien. Wähle einen kleineren Ordner.

## Notes on what has been added

note-and-more = { $names } und { $count } mehr
note-quoted = „{ $name }“
note-out-of-reach = { $count ->
    [one] { $names } ist nicht erreichbar. Ein Laufwerk ist nicht angeschlossen oder ein Ordner wurde verschoben. Nichts ist verloren.
   *[other] { $names } sind nicht erreichbar. Ein Laufwerk ist nicht angeschlossen oder ein Ordner wurde verschoben. Nichts ist verloren.
}
note-left-out = { $count } ausgelassen ({ $why }): { $names }.
note-brought-back = Was du entfernt hattest, ist damit wieder da: { $names }.
note-folder-moved = Dieser Ordner wurde verschoben und behält seine Liste.
note-copies = { $count ->
    [one] { $count } Eintrag ist doppelt (gleicher Titel und Interpret) und zählt nicht extra.
   *[other] { $count } Einträge sind doppelt (gleicher Titel und Interpret) und zählen nicht extra.
}
note-unread-lines = { $source ->
    [text] { $count ->
        [one] Im Text steht in Zeile { $numbers } kein Song.
       *[other] Im Text steht in den Zeilen { $numbers } kein Song.
    }
   *[file] { $count ->
        [one] In { $file } steht in Zeile { $numbers } kein Song.
       *[other] In { $file } steht in den Zeilen { $numbers } kein Song.
    }
}
note-unread-sheets = { $source ->
    [text] Im Text wurden aus { $names } keine Songs gelesen. Ein Tabellenblatt braucht die Spalten „Titel“ und „Interpret“.
   *[file] In { $file } wurden aus { $names } keine Songs gelesen. Ein Tabellenblatt braucht die Spalten „Titel“ und „Interpret“.
}
note-no-artists = { $source ->
    [text] Songs ohne Interpret lassen sich nicht suchen, und der Text enthält { $count } davon.
   *[file] Songs ohne Interpret lassen sich nicht suchen, und { $file } enthält { $count } davon.
}
note-part-empty = „{ $name }“ enthält keine Songs.
note-part-gone = „{ $name }“ ist leer oder wurde auf dem Server gelöscht. Die Songs bleiben hier, bis du auf „Entfernen“ drückst.

## Why files were left out

skipped-not-audio = kein Audio
skipped-unreadable = nicht zu öffnen
skipped-damaged = beschädigt oder leer
skipped-protected = kopiergeschützt
skipped-unsupported = in einem Format, das Hunch nicht abspielen kann
skipped-loop = Verknüpfung, die im Kreis führt
skipped-surround = Surround-AAC, das Hunch nicht abspielen kann
skipped-dolby = Dolby Digital (AC-3), das Hunch nicht abspielen kann
skipped-silent = stumm oder zu kurz zum Raten
skipped-long-sheet = durch ein CUE-Sheet mit über 1.000 Titeln oder 1 MB aufgeteilt

## Why a song's file cannot be played

sound-unreadable = die Datei konnte nicht gelesen werden: { $cause }
sound-damaged = die Datei ist beschädigt oder in keinem Format, das Hunch abspielt (MP3, M4A, FLAC, Ogg, Opus, WebM, WAV, AIFF)
sound-silent = die Datei ist stumm oder zu kurz zum Raten
sound-surround = die Datei enthält Surround-AAC, das Hunch nicht abspielen kann
sound-dolby = die Datei enthält Dolby Digital (AC-3), das Hunch nicht abspielen kann
sound-unsupported = die Datei hat ein Format, das Hunch nicht abspielen kann
sound-none = die Datei hat keine Tonspur

## Why a playlist cannot be read

playlist-too-big = das sind mehr als 50 MB
playlist-too-many = darin stehen mehr als 200.000 Songs
playlist-no-songs = darin stehen keine Songs. Hunch liest M3U, PLS, XSPF, WPL, CUE, Exporte von iTunes und Spotify, Tabellen mit den Spalten „Titel“ und „Interpret“ sowie Zeilen wie „Interpret - Titel“
playlist-other-format = { $format ->
    [json] das ist JSON und keine Playlist, die Hunch lesen kann. Exportiere sie als CSV, Text oder M3U
    [trackless-plist] das ist eine Plist-Datei ohne Titel und keine Playlist, die Hunch lesen kann. Exportiere sie als CSV, Text oder M3U
    [damaged-plist] das ist eine beschädigte Plist-Datei und keine Playlist, die Hunch lesen kann. Exportiere sie als CSV, Text oder M3U
   *[xml] das ist XML oder eine Webseite und keine Playlist, die Hunch lesen kann. Exportiere sie als CSV, Text oder M3U
}
playlist-no-header = die Zeilen haben weder die Form „Interpret - Titel“, noch bilden sie eine Tabelle. Ergänze eine Kopfzeile mit „Titel“ und „Interpret“
playlist-columns-in-doubt = es ist unklar, in welchen Spalten Titel und Interpret stehen. Die Spalten sind { $columns }
playlist-no-such-column = es gibt keine Spalte „{ $name }“. Die Spalten sind { $columns }
playlist-column = { $number } „{ $name }“
playlist-mostly-no-songs = die meisten Zeilen sind keine Songs: { $others } von { $all }, ab Zeile { $line }. Hunch liest Zeilen wie „Interpret - Titel“ und Tabellen mit einem Titel pro Zeile
playlist-long-row = der Eintrag in Zeile { $line } ist länger als 1 MB
playlist-no-workbook = das ist ein Dokument, ein Archiv oder eine beschädigte Arbeitsmappe. Hunch liest Arbeitsmappen als .xlsx und .ods
playlist-long-sheet = das CUE-Sheet hat mehr als 1.000 Titel
playlist-no-titles = darin stehen keine Songs: Die Titelspalte ist leer
playlist-open-quote = in Zeile { $line } wird ein Anführungszeichen geöffnet, aber nie geschlossen
playlist-extra-columns = in Zeile { $line } stehen mehr Spalten als in der Kopfzeile. Setze Text, der „{ $sign }“ enthält, in Anführungszeichen
playlist-malformed = das { $format } ist in Zeile { $line } beschädigt oder abgeschnitten. Exportiere die Playlist noch mal
playlist-entities = darin werden XML-Entitäten deklariert, die Hunch nicht auflöst. Exportiere die Playlist noch mal ohne sie
playlist-link = das ist ein Link und keine Songliste. { $advice }
playlist-link-advice = { $service ->
    [spotify] Exportiere die Playlist mit Exportify als CSV oder fordere bei Spotify deine Kontodaten an, und füge dann die Datei hinzu
    [apple] Wähle in Musik oder iTunes „Ablage“ (Windows: „Datei“) > „Mediathek“ > „Playlist exportieren“ und füge die Datei hinzu
    [deezer] Füge nur den Link zu einer einzelnen Deezer-Playlist ein
    [lastfm] Exportiere deine Scrobbles als CSV und füge die Datei hinzu
    [shazam] Lade deine Bibliothek auf der Shazam-Website als CSV herunter und füge die Datei hinzu
   *[any] Exportiere die Playlist mit einem Dienst wie TuneMyMusic als CSV und füge die Datei hinzu, oder füge Zeilen wie „Interpret - Titel“ ein
}

## The names of playlists that have none of their own

playlist-numbered = Playlist { $number }
playlist-whole-library = Mediathek
server-part = { $part ->
    [library] Alles auf { $server }
    [starred] Favoriten auf { $server }
   *[playlist] Eine Playlist auf { $server }
}
server-part-signed-out = { $part ->
    [library] Alles auf deinem Server
    [starred] Favoriten auf deinem Server
   *[playlist] Eine Playlist auf deinem Server
}

## Signing in to a music server

account-needs-password = Hunch braucht dein Passwort für { $server }.
account-needs-new-password = Hunch braucht dein neues Passwort für { $server }.
account-incomplete = gib Benutzernamen und Passwort für diesen Server ein
account-taken = unter dieser Adresse bist du schon angemeldet
account-signed-out = du hast dich von diesem Server abgemeldet. Melde dich in der Mediathek wieder an
account-sign-out = Von { $server } abmelden? Die Listen bleiben, lassen sich aber erst nach einer neuen Anmeldung wieder spielen.
account-sign-out-yes = Abmelden
account-sign-out-no = Bleiben
account-password-kept = der Schlüsselbund hat das Passwort nicht gelöscht, daher bist du noch angemeldet
account-plain-http = Falls du dich nicht vertippt hast, braucht dieser Server dein Passwort selbst, und seine Adresse nutzt unverschlüsseltes HTTP. Andere im Netzwerk könnten das Passwort mitlesen. Trotzdem senden?
account-plain-http-yes = Senden
account-plain-http-no = Nicht senden
account-other-server = der Server unter dieser Adresse hat andere Songs als die Listen des bisherigen. Füge ihn als weiteren Server hinzu

## What can go wrong with a music server

server-no-songs = der Server hat dort keine Songs
server-as-subject = der Server
server-bad-address = Das ist keine Serveradresse. Sie sieht aus wie https://music.example.org oder http://nas:4533, ohne Name und Passwort darin.
server-asleep = Der Server antwortet nicht. Prüfe, ob er läuft und ob die Adresse stimmt, bei HTTPS auch das Zertifikat.
server-wrong-password = Der Server hat Benutzername und Passwort nicht akzeptiert.
server-needs-password = Dieser Server braucht das Passwort selbst, kein daraus erzeugtes Token.
server-needs-api-key = Dieser Server verlangt einen API-Schlüssel statt deines Passworts. Erstelle einen in den Einstellungen des Servers und füge ihn als Passwort ein.
server-not-subsonic = Unter dieser Adresse gibt es keinen Subsonic-Server. Prüfe Port und Pfad.
server-not-allowed = Der Server erlaubt das diesem Konto nicht.
server-not-found = Das gibt es auf dem Server nicht mehr.
server-too-many = Der Server hat mehr als 200.000 Songs. Füge stattdessen seine Playlists oder Favoriten hinzu.
server-not-working = Der Server funktioniert gerade nicht (HTTP { $status }). Versuch es später noch mal.
server-refused = Der Server hat die Anfrage abgelehnt (Fehler { $code }).
server-unplayable = Der Song vom Server lässt sich nicht abspielen: { $cause }.
