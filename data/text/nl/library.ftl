## The lists

shelf-heading = Je lijsten
shelf-new-list = Nieuwe lijst
shelf-name = Naam
shelf-create = Maken
shelf-deleted = Verwijderde lijsten
shelf-bring-back = Terughalen
shelf-bring-back-list = { $name } terughalen
shelf-was-deleted = ‘{ $name }’ is verwijderd.
shelf-is-back = ‘{ $name }’ is terug.

## One list

list-page-heading = Lijst
list-page-library = Bibliotheek
list-page-rescan = Scannen
list-page-refresh = Verversen
list-page-manage = Hernoemen, exporteren of verwijderen
list-page-not-found = Niet gevonden
list-page-tried-again = Hunch zoekt ze bij elk spel opnieuw.
list-page-cannot-add = Aan de melodieën van Hunch kun je niets toevoegen.
list-page-parts = Komt uit
list-page-folder-gone = Leeg of niet aangesloten. Sluit de schijf aan, voeg de map opnieuw toe als die is verplaatst, of koppel hem los als je hem hebt verwijderd.
list-page-playlist-gone = Staat niet meer op de server.
list-page-drop = Koppel los
list-page-drop-part = Koppel los: { $name }
list-page-dropped = ‘{ $name }’ is losgekoppeld, met de nummers erin.
list-sheet-heading = Deze lijst
list-sheet-rename = Hernoemen
list-sheet-export = Exporteren als spreadsheet
list-sheet-saved = Opgeslagen.
list-sheet-removed = Verwijderde nummers
list-sheet-none-removed = Je hebt geen nummers uit deze lijst verwijderd.
list-sheet-delete = Deze lijst verwijderen

## Browsing songs

browse-open = Bekijk de nummers
browse-hide = Verberg de nummers
browse-search = Zoeken
browse-placeholder = Titel, artiest, album of genre
browse-show = Toon
browse-songs = Nummers
browse-artists = Artiesten
browse-albums = Albums
browse-genres = Genres
browse-decades = Decennia
browse-more = Toon meer
browse-nothing = Niets te zien.
browse-remove-filter = Filter { $name } wissen

## One song in a list

song-row-correct = { $title } corrigeren
song-row-remove = { $title } verwijderen
song-row-was-removed = { $title } is verwijderd.
song-row-removed = Verwijderd
song-row-undo = Herstel { $title }
song-row-is-back = { $title } is terug.

## Correcting a song's names

correction-heading = Nummer corrigeren
correction-title = Titel
correction-artist = Artiest
correction-year = Jaar
correction-copies = { $count ->
    [one] Je hebt { $count } exemplaar. Corrigeer dit:
   *[other] Je hebt { $count } exemplaren. Corrigeer deze:
}
correction-remembered = Hunch onthoudt dit. Je bestand verandert niet.

## How many of a list's songs will play

readiness-ready = { $count } klaar
readiness-missing = { $count } niet gevonden
readiness-explicit = { $count } expliciet
readiness-untried = { $count } te gaan
readiness-all-ready = { $count ->
    [one] { $count } nummer klaar
   *[other] Alle { $count } klaar
}
readiness-not-yet = Nog niet opgezocht
readiness-looking = Aan het opzoeken…
readiness-progress = Opgezochte nummers
readiness-look = Opzoeken
readiness-look-again = Zoek opnieuw
readiness-stop = Stop

## The ways to add songs

ways-heading = Nummers toevoegen
ways-files = Bestanden en mappen
ways-files-about = Muziek op dit apparaat
ways-choose-folder = Kies een map
ways-choose-files = Kies bestanden
ways-formats = MP3, M4A, FLAC, Ogg, Opus, WAV en AIFF. Je kunt ze ook naar dit venster slepen. Hunch verandert nooit iets aan je bestanden.
ways-playlist = Een playlist
ways-playlist-about = Spotify, Apple Music, een spreadsheet
ways-choose-playlist = Kies playlist of tabel
ways-paste = Of plak nummers of een Deezer-link
ways-add-pasted = Voeg toe
ways-server = Je server
ways-server-about = Navidrome en dergelijke
ways-search = Zoeken of hitlijst
ways-search-about = Via een muziekdienst
ways-artists-only = Alleen op artiest zoeken
ways-charts = Of kies een hitlijst van vandaag
adder-purpose = Zoek op { $shop } en voeg toe aan { $list }
adder-search-placeholder = Artiest, film, titel
adder-paste-placeholder = Queen - Bohemian Rhapsody
adder-usual-list = Mijn nummers

## How to get a playlist's file from another service

export-help-heading = Zo exporteer je een playlist uit
export-help-service = Dienst
export-help-spotify = Spotify
export-help-apple = Apple Music
export-help-youtube = YouTube Music
export-help-spotify-open = Open exportify.net in een browser en log in bij Spotify.
export-help-spotify-export = Druk naast je playlist op Export.
export-help-apple-select = Selecteer op een computer de playlist in Muziek of iTunes.
export-help-apple-export = Kies Archief (Windows: Bestand), Bibliotheek, Exporteer afspeellijst. Gebruik op een telefoon tunemymusic.com.
export-help-youtube-open = Open tunemymusic.com in een browser en kies YouTube Music.
export-help-youtube-export = Kies je playlist en exporteer die naar een CSV-bestand.
export-help-choose = Kies dat bestand hierboven.

## Songs that are being added

import-row-name = { $kind ->
    [search] ‘{ $name }’
    [chart] De hitlijst { $name }
    [deezerPlaylist] De Deezer-playlist
    [text] De geplakte lijst
    [rescan] Wat er is veranderd
    [files] { $name } en nog { $others }
   *[named] { $name }
}
import-row-failed = { $kind ->
    [search] ‘{ $name }’ kon niet worden toegevoegd.
    [chart] De hitlijst { $name } kon niet worden toegevoegd.
    [deezerPlaylist] De Deezer-playlist kon niet worden toegevoegd.
    [text] De geplakte lijst kon niet worden toegevoegd.
    [rescan] De wijzigingen konden niet worden toegevoegd.
    [files] { $name } en nog { $others } konden niet worden toegevoegd.
   *[named] { $name } kon niet worden toegevoegd.
}
import-row-needs-answer = { $kind ->
    [search] In de Bibliotheek wacht een vraag over ‘{ $name }’.
    [chart] In de Bibliotheek wacht een vraag over de hitlijst { $name }.
    [deezerPlaylist] In de Bibliotheek wacht een vraag over de Deezer-playlist.
    [text] In de Bibliotheek wacht een vraag over de geplakte lijst.
    [rescan] In de Bibliotheek wacht een vraag over de wijzigingen.
    [files] In de Bibliotheek wacht een vraag over { $name } en nog { $others }.
   *[named] In de Bibliotheek wacht een vraag over { $name }.
}
import-row-dismiss = Sluiten: { $heading }
import-row-to-list = naar { $list }
import-row-to-lists = { $count ->
    [one] naar { $count } lijst
   *[other] naar { $count } lijsten
}
import-row-queued = In de wachtrij…
import-row-cancelled = Geannuleerd. Er is niets toegevoegd.
import-row-searching = Zoeken…
import-row-reading = Lezen…
import-row-so-far = { $count ->
    [one] Al { $count } nummer…
   *[other] Al { $count } nummers…
}
import-row-found = { $count ->
    [one] { $count } bestand gevonden…
   *[other] { $count } bestanden gevonden…
}
import-row-read = { $found ->
    [one] { $read } van { $found } bestand gelezen…
   *[other] { $read } van { $found } bestanden gelezen…
}
import-row-which = Welke wil je?
import-row-offer = { $count ->
    [one] { $name } ({ $count } nummer)
   *[other] { $name } ({ $count } nummers)
}
import-row-add-ticked = Selectie toevoegen
import-row-which-columns = In welke kolommen staan de titel en de artiest?

## The columns of a spreadsheet

columns-title = Titel
columns-artist = Artiest
columns-numbered = Kolom { $number }
columns-artist-first = Voor de titel
columns-title-first = Na de titel
columns-none = Geen
columns-has-header = In de eerste rij staan de kolomnamen
columns-add = Nummers toevoegen
columns-use = Gebruik deze kolommen

## What has been added

import-result-added = { $count ->
    [one] { $count } nummer toegevoegd
   *[other] { $count } nummers toegevoegd
}
import-result-new = { $count } nieuw
import-result-moved = { $count } verplaatst
import-result-renamed = { $count } hernoemd
import-result-found-again = { $count } teruggevonden
import-result-lost = { $count } kwijt
import-result-dropped = { $count } niet meer op de server
import-result-nothing-new = Niets nieuws
import-result-total = { $count } in totaal
import-result-no-song-changed = Geen nummer is veranderd
import-result-nothing-changed = Er is niets veranderd
import-result-untitled = { $count ->
    [one] { $count } nummer heeft geen echte titel, dus niemand kan het raden.
   *[other] { $count } nummers hebben geen echte titel, dus niemand kan ze raden.
}
import-result-first-untitled = Je ziet alleen de eerste paar.
import-result-play-first = Speel de eerste

## Music servers

servers-sheet-heading = Je servers
servers-sheet-account = { $user } op { $address }
servers-sheet-remembered = Het wachtwoord staat in de sleutelbos van je systeem.
servers-sheet-not-remembered = Er is geen sleutelbos, dus Hunch vraagt bij elke start om het wachtwoord.
servers-sheet-add-songs = Nummers toevoegen
servers-sheet-move = Adres wijzigen
servers-sheet-new-address = Typ het nieuwe adres van de server. De lijsten verhuizen mee.
servers-sheet-moved = De lijsten van de server zijn meeverhuisd.
servers-sheet-sign-out = Uitloggen
servers-sheet-another = Inloggen bij een andere
sign-in-heading = Je muziekserver
sign-in-kinds = Navidrome, gonic, Airsonic, Supysonic of een andere Subsonic-server.
sign-in-address = Adres
sign-in-user = Gebruikersnaam
sign-in-password = Wachtwoord of API-sleutel
sign-in-send = Inloggen
