## Files

file-missing = die Datei oder der Ordner existiert nicht
file-forbidden = Hunch hat keine Berechtigung
disk-full = der Speicher ist voll
disk-read-only = der Speicher ist schreibgeschützt
file-is-folder = das ist ein Ordner
file-too-large = die Datei ist größer als 1 GB
file-is-document = das ist eine Tabelle, ein Dokument oder ein Archiv, kein reiner Text. Speichere die Datei erst als CSV oder Text
file-is-binary = die Datei ist keine Textdatei oder beschädigt. Falls sie Text enthält, speichere sie neu als UTF-8
file-unusable = „{ $name }“ lässt sich nicht verwenden: { $cause }
file-not-opened = die Datei konnte nicht geöffnet werden: { $cause }
picker-save = Speichern unter
save-over-own-data = es wurde nichts gespeichert: Dort liegen die Daten von Hunch. Wähle einen anderen Ort
save-not-read-back = die Datei ist nicht gespeichert: Sie ließ sich danach nicht vollständig lesen. Versuch es an einem anderen Ort
save-failed = die Datei konnte nicht gespeichert werden: { $cause }
link-not-opened = der Link konnte nicht geöffnet werden: { $cause }
dialog-open = schließ erst den offenen Dialog
picker-word-file-title = Wortdatei öffnen
picker-backup-title = Backup einspielen
picker-music-title = Songs oder Playlists hinzufügen
picker-folder-title = Musikordner hinzufügen
file-named-cause = „{ $name }“: { $cause }

## The network

net-offline = { $service } ist nicht erreichbar. Prüfe deine Verbindung
net-timed-out = { $service } hat nicht rechtzeitig geantwortet
net-broken = { $service } hat die Antwort abgebrochen
net-too-big = { $service } hat viel mehr gesendet als erwartet
net-elsewhere = { $service } hat auf eine Adresse verwiesen, die Hunch nicht nutzt

## Saved data and backups

store-full = Hunch konnte nicht speichern, weil der Speicher voll ist.
store-read-only = Hunch konnte nicht speichern, weil es nicht in seinen Datenordner schreiben kann.
store-busy = Ein anderes Programm benutzt gerade die Daten von Hunch.
store-newer = Deine Daten stammen aus einer neueren Version von Hunch. Diese hier kann sie weder lesen noch ändern.
store-damaged = Die gespeicherten Daten von Hunch sind beschädigt.
store-not-a-backup = Das ist kein Hunch-Backup, oder nichts darin ist lesbar.
store-newer-backup = Dieses Backup stammt aus einer neueren Version. Aktualisiere Hunch, um es einzuspielen.
store-gone = Diese Liste, diesen Song oder dieses Spiel gibt es nicht mehr.
store-unreadable-backup = Das Backup konnte nicht gelesen werden: { $cause }.
store-failed = Die Daten von Hunch konnten nicht gelesen oder geschrieben werden: { $cause }.
store-set-aside = Was Hunch als „{ $name }“ gespeichert hatte, war nicht lesbar und wird neu angelegt. Die alte Kopie liegt noch in deinen Daten.
store-in-memory = { $cause } Du kannst spielen, aber vorerst wird nichts gespeichert. Die Daten liegen in { $folder }.
repair-nothing-lost = Alles war noch lesbar, also ist nichts verloren gegangen.
repair-missing = Die Datei mit den Daten von Hunch fehlte. { $outcome }
repair-damaged = Die Daten von Hunch waren beschädigt. { $outcome } Die beschädigte Datei liegt als { $name } im Datenordner.
repair-not-replaced = Die Daten von Hunch waren beschädigt, und die Datei ließ sich nicht ersetzen. { $outcome }
repair-partly-read = Folgendes war ganz oder teilweise unlesbar: { $subjects }. Falls du ein Backup hast, spiele es in den Einstellungen ein.
repair-none-read = Keine deiner Listen und Statistiken war lesbar. Falls du ein Backup hast, spiele es in den Einstellungen ein.
repair-gone-back = Es gilt wieder der Stand vom { $date } um { $time }. Spätere Änderungen sind verloren.
repair-partly-gone-back = Es gilt wieder der Stand vom { $date } um { $time }. Spätere Änderungen sind verloren. Das betrifft: { $subjects }.
subject-settings = Einstellungen
subject-unfinished-games = angefangene Spiele
subject-wordle-stats = Wordle-Statistik
subject-past-wordle-answers = frühere Wordle-Lösungen
subject-song-lists = Songlisten
subject-song-corrections = Song-Korrekturen
subject-song-stats = Song-Statistik
subject-banned-songs = gesperrte Songs
backup-not-made = Es wurde kein Backup erstellt. { $cause }
backup-not-restored = Es wurde nichts eingespielt. { $cause }
backup-damaged = Dieses Backup ist beschädigt. Folgendes ist ganz oder teilweise unlesbar: { $subjects }. Deine jetzigen Daten durch den Rest ersetzen?
backup-replace = Deine jetzigen Daten durch dieses Backup ersetzen?
backup-ends-party = Die laufende Party wird beendet.
backup-restore-anyway = Einspielen

## Requests from the page

request-too-large = das ist zu viel Text: Erlaubt sind { $megabytes } MB
request-bad-argument = das Argument `{ $name }` lässt sich nicht verwenden: { $cause }
request-unknown = es gibt keinen Befehl `{ $name }`
request-crashed = in Hunch ist etwas schiefgegangen. Näheres steht im Protokoll
