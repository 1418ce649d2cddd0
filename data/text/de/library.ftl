## The lists

shelf-heading = Deine Listen
shelf-new-list = Neue Liste
shelf-name = Name
shelf-create = Anlegen
shelf-deleted = Gelöschte Listen
shelf-bring-back = Zurückholen
shelf-bring-back-list = { $name } zurückholen
shelf-was-deleted = „{ $name }“ gelöscht.
shelf-is-back = „{ $name }“ ist wieder da.

## One list

list-page-heading = Liste
list-page-library = Mediathek
list-page-rescan = Neu einlesen
list-page-refresh = Neu laden
list-page-manage = Umbenennen, exportieren oder löschen
list-page-not-found = Nicht gefunden
list-page-tried-again = Bei jedem Spiel werden sie neu gesucht.
list-page-cannot-add = Zu den mitgelieferten Melodien lässt sich nichts hinzufügen.
list-page-parts = Quellen
list-page-folder-gone = Leer oder nicht angeschlossen. Schließ das Laufwerk an. Hast du den Ordner verschoben, füge ihn neu hinzu. Hast du ihn gelöscht, entferne ihn.
list-page-playlist-gone = Auf dem Server gibt es sie nicht mehr.
list-page-drop = Entfernen
list-page-drop-part = { $name } entfernen
list-page-dropped = „{ $name }“ samt Songs entfernt.
list-sheet-heading = Diese Liste
list-sheet-rename = Umbenennen
list-sheet-export = Als Tabelle exportieren
list-sheet-saved = Gespeichert.
list-sheet-removed = Entfernte Songs
list-sheet-none-removed = Aus dieser Liste hast du keine Songs entfernt.
list-sheet-delete = Liste löschen

## Browsing songs

browse-open = Songs durchsuchen
browse-hide = Songs ausblenden
browse-search = Suche
browse-placeholder = Titel, Interpret, Album, Genre
browse-show = Anzeigen
browse-songs = Songs
browse-artists = Interpreten
browse-albums = Alben
browse-genres = Genres
browse-decades = Jahrzehnte
browse-more = Mehr zeigen
browse-nothing = Hier gibt es nichts.
browse-remove-filter = Filter { $name } entfernen

## One song in a list

song-row-correct = { $title } korrigieren
song-row-remove = { $title } entfernen
song-row-was-removed = { $title } entfernt.
song-row-removed = Entfernt
song-row-undo = { $title } zurückholen
song-row-is-back = { $title } ist wieder da.

## Correcting a song's names

correction-heading = Song korrigieren
correction-title = Titel
correction-artist = Interpret
correction-year = Jahr
correction-copies = { $count ->
    [one] Du hast { $count } Kopie. Diese korrigieren:
   *[other] Du hast { $count } Kopien. Welche korrigieren?
}
correction-remembered = Hunch merkt sich das. Deine Datei bleibt unverändert.

## How many of a list's songs will play

readiness-ready = { $count } bereit
readiness-missing = { $count } nicht gefunden
readiness-explicit = { $count } explizit
readiness-untried = { $count } noch offen
readiness-all-ready = { $count ->
    [one] { $count } Song bereit
   *[other] Alle { $count } bereit
}
readiness-not-yet = Noch nicht gesucht
readiness-looking = Songs werden gesucht …
readiness-progress = Gesuchte Songs
readiness-look = Songs suchen
readiness-look-again = Neu suchen
readiness-stop = Stopp

## The ways to add songs

ways-heading = Songs hinzufügen
ways-files = Dateien und Ordner
ways-files-about = Musik auf diesem Gerät
ways-choose-folder = Ordner wählen
ways-choose-files = Dateien wählen
ways-formats = MP3, M4A, FLAC, Ogg, Opus, WAV und AIFF. Du kannst sie auch in dieses Fenster ziehen. Hunch ändert deine Dateien nie.
ways-playlist = Playlist
ways-playlist-about = Spotify, Apple Music, eine Tabelle
ways-choose-playlist = Playlist oder Tabelle wählen
ways-paste = Oder Songs oder einen Deezer-Link einfügen
ways-add-pasted = Hinzufügen
ways-server = Dein Server
ways-server-about = Navidrome und Co.
ways-search = Suche oder Charts
ways-search-about = Aus einem Shop gestreamt
ways-artists-only = Nur nach Interpreten suchen
ways-charts = Oder nimm die aktuellen Charts
adder-purpose = Bei { $shop } suchen, in „{ $list }“ ablegen
adder-search-placeholder = Band, Film, Song
adder-paste-placeholder = Nena - 99 Luftballons
adder-usual-list = Meine Songs

## How to get a playlist's file from another service

export-help-heading = So kommst du an die Datei
export-help-service = Dienst
export-help-spotify = Spotify
export-help-apple = Apple Music
export-help-youtube = YouTube Music
export-help-spotify-open = Öffne exportify.net im Browser und melde dich bei Spotify an.
export-help-spotify-export = Drücke neben deiner Playlist auf „Export“.
export-help-apple-select = Wähle am Computer die Playlist in Musik oder iTunes aus.
export-help-apple-export = Wähle „Ablage“ (Windows: „Datei“) > „Mediathek“ > „Playlist exportieren“. Am Handy nimm stattdessen tunemymusic.com.
export-help-youtube-open = Öffne tunemymusic.com im Browser und wähle YouTube Music.
export-help-youtube-export = Wähle deine Playlist und exportiere sie als CSV-Datei.
export-help-choose = Wähle diese Datei oben aus.

## Songs that are being added

import-row-name = { $kind ->
    [search] „{ $name }“
    [chart] Charts: { $name }
    [deezerPlaylist] Deezer-Playlist
    [text] Eingefügte Liste
    [rescan] Änderungen
    [files] { $name } und { $others } weitere
   *[named] { $name }
}
import-row-failed = { $kind ->
    [search] „{ $name }“ konnte nicht hinzugefügt werden.
    [chart] Die Charts „{ $name }“ konnten nicht hinzugefügt werden.
    [deezerPlaylist] Die Deezer-Playlist konnte nicht hinzugefügt werden.
    [text] Die eingefügte Liste konnte nicht hinzugefügt werden.
    [rescan] Die Änderungen konnten nicht übernommen werden.
    [files] { $name } und { $others } weitere konnten nicht hinzugefügt werden.
   *[named] { $name } konnte nicht hinzugefügt werden.
}
import-row-needs-answer = { $kind ->
    [search] In der Mediathek wartet eine Frage zu „{ $name }“.
    [chart] In der Mediathek wartet eine Frage zu den Charts „{ $name }“.
    [deezerPlaylist] In der Mediathek wartet eine Frage zur Deezer-Playlist.
    [text] In der Mediathek wartet eine Frage zur eingefügten Liste.
    [rescan] In der Mediathek wartet eine Frage zu den Änderungen.
    [files] { $others ->
        [one] In der Mediathek wartet eine Frage zu { $name } und einer weiteren Datei.
       *[other] In der Mediathek wartet eine Frage zu { $name } und { $others } weiteren Dateien.
    }
   *[named] In der Mediathek wartet eine Frage zu { $name }.
}
import-row-dismiss = { $heading } ausblenden
import-row-to-list = in „{ $list }“
import-row-to-lists = { $count ->
    [one] in { $count } Liste
   *[other] in { $count } Listen
}
import-row-queued = Kommt gleich dran …
import-row-cancelled = Abgebrochen. Nichts wurde hinzugefügt.
import-row-searching = Suche läuft …
import-row-reading = Wird gelesen …
import-row-so-far = { $count ->
    [one] Bisher { $count } Song …
   *[other] Bisher { $count } Songs …
}
import-row-found = { $count ->
    [one] { $count } Datei gefunden …
   *[other] { $count } Dateien gefunden …
}
import-row-read = { $found ->
    [one] { $read } von { $found } Datei gelesen …
   *[other] { $read } von { $found } Dateien gelesen …
}
import-row-which = Welche möchtest du?
import-row-offer = { $count ->
    [one] { $name } ({ $count } Song)
   *[other] { $name } ({ $count } Songs)
}
import-row-add-ticked = Auswahl hinzufügen
import-row-which-columns = In welchen Spalten stehen Titel und Interpret?

## The columns of a spreadsheet

columns-title = Titel
columns-artist = Interpret
columns-numbered = Spalte { $number }
columns-artist-first = Vor dem Titel
columns-title-first = Nach dem Titel
columns-none = Keine
columns-has-header = Die erste Zeile benennt die Spalten
columns-add = Songs hinzufügen
columns-use = Spalten übernehmen

## What has been added

import-result-added = { $count ->
    [one] { $count } Song hinzugefügt
   *[other] { $count } Songs hinzugefügt
}
import-result-new = { $count } neu
import-result-moved = { $count } verschoben
import-result-renamed = { $count } umbenannt
import-result-found-again = { $count } wiedergefunden
import-result-lost = { $count } verschwunden
import-result-dropped = { $count } nicht mehr auf dem Server
import-result-nothing-new = Nichts Neues
import-result-total = { $count } insgesamt
import-result-no-song-changed = Kein Song hat sich geändert
import-result-nothing-changed = Nichts hat sich geändert
import-result-untitled = { $count ->
    [one] { $count } Song hat keinen richtigen Titel, also kann ihn niemand erraten.
   *[other] { $count } Songs haben keinen richtigen Titel, also kann sie niemand erraten.
}
import-result-first-untitled = Hier sind die ersten.
import-result-play-first = Erste Liste spielen

## Music servers

servers-sheet-heading = Deine Server
servers-sheet-account = { $user } auf { $address }
servers-sheet-remembered = Das Passwort liegt im Schlüsselbund deines Systems.
servers-sheet-not-remembered = Es gibt keinen Schlüsselbund, daher fragt Hunch bei jedem Start nach dem Passwort.
servers-sheet-add-songs = Songs holen
servers-sheet-move = Adresse ändern
servers-sheet-new-address = Gib die neue Adresse des Servers ein. Seine Listen ziehen mit um.
servers-sheet-moved = Die Listen des Servers sind mit umgezogen.
servers-sheet-sign-out = Abmelden
servers-sheet-another = Weiterer Server
sign-in-heading = Dein Musikserver
sign-in-kinds = Navidrome, gonic, Airsonic, Supysonic oder ein anderer Subsonic-Server.
sign-in-address = Adresse
sign-in-user = Benutzername
sign-in-password = Passwort oder API-Schlüssel
sign-in-send = Anmelden
