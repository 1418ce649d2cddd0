## Les listes

shelf-heading = Tes listes
shelf-new-list = Nouvelle liste
shelf-name = Nom
shelf-create = Créer
shelf-deleted = Listes supprimées
shelf-bring-back = Rétablir
shelf-bring-back-list = Rétablir { $name }
shelf-was-deleted = Liste « { $name } » supprimée.
shelf-is-back = « { $name } » est de retour.

## Une liste

list-page-heading = Liste
list-page-library = Bibliothèque
list-page-rescan = Analyser
list-page-refresh = Actualiser
list-page-manage = Renommer, exporter ou supprimer
list-page-not-found = Introuvables
list-page-tried-again = Hunch réessaie à chaque partie.
list-page-cannot-add = On ne peut rien ajouter aux mélodies fournies avec Hunch.
list-page-parts = Provenance
list-page-folder-gone = Vide ou débranché. Branche-le, rajoute-le s’il a été déplacé, ou enlève-le si tu l’as supprimé.
list-page-playlist-gone = Elle n’est plus sur le serveur.
list-page-drop = Enlever
list-page-drop-part = Enlever { $name }
list-page-dropped = « { $name } » et ses chansons ne sont plus dans la liste.
list-sheet-heading = Cette liste
list-sheet-rename = Renommer
list-sheet-export = Exporter en tableau
list-sheet-saved = Enregistré.
list-sheet-removed = Chansons retirées
list-sheet-none-removed = Tu n’as retiré aucune chanson de cette liste.
list-sheet-delete = Supprimer cette liste

## Parcourir

browse-open = Voir les chansons
browse-hide = Masquer les chansons
browse-search = Chercher
browse-placeholder = Titre, artiste, album ou genre
browse-show = Afficher
browse-songs = Titres
browse-artists = Artistes
browse-albums = Albums
browse-genres = Genres
browse-decades = Décennies
browse-more = Voir plus
browse-nothing = Rien à afficher.
browse-remove-filter = Retirer le filtre { $name }

## Une chanson

song-row-correct = Corriger { $title }
song-row-remove = Retirer { $title }
song-row-was-removed = Chanson retirée : { $title }.
song-row-removed = Retirée
song-row-undo = Rétablir { $title }
song-row-is-back = « { $title } » est de retour.

## Corriger une chanson

correction-heading = Corriger la chanson
correction-title = Titre
correction-artist = Artiste
correction-year = Année
correction-copies = { $count ->
    [one] Tu l’as en { $count } exemplaire. À corriger :
   *[other] Tu l’as en { $count } exemplaires. À corriger :
}
correction-remembered = Hunch s’en souviendra. Ton fichier reste intact.

## Chansons prêtes

readiness-ready = { $count ->
    [one] { $count } prête
   *[other] { $count } prêtes
}
readiness-missing = { $count ->
    [one] { $count } introuvable
   *[other] { $count } introuvables
}
readiness-explicit = { $count ->
    [one] { $count } explicite
   *[other] { $count } explicites
}
readiness-untried = { $count } à chercher
readiness-all-ready = { $count ->
    [one] { $count } prête
   *[other] Les { $count } sont prêtes
}
readiness-not-yet = Pas encore cherchées
readiness-looking = Recherche en cours…
readiness-progress = Chansons cherchées
readiness-look = Les chercher
readiness-look-again = Relancer
readiness-stop = Arrêter

## Ajouter des chansons

ways-heading = Ajouter des chansons
ways-files = Fichiers et dossiers
ways-files-about = La musique de cet appareil
ways-choose-folder = Choisir un dossier
ways-choose-files = Choisir des fichiers
ways-formats = MP3, M4A, FLAC, Ogg, Opus, WAV et AIFF. Tu peux aussi les déposer sur cette fenêtre. Hunch ne modifie jamais tes fichiers.
ways-playlist = Une playlist
ways-playlist-about = Spotify, Apple Music, Excel…
ways-choose-playlist = Choisir un fichier
ways-paste = Ou colle des chansons, ou un lien Deezer
ways-add-pasted = Les ajouter
ways-server = Ton serveur
ways-server-about = Navidrome et compagnie
ways-search = Recherche, tops
ways-search-about = En streaming
ways-artists-only = Chercher par artiste seulement
ways-charts = Ou choisis un top du jour
adder-purpose = Chercher sur { $shop } et ajouter à « { $list } »
adder-search-placeholder = Artiste, film ou titre
adder-paste-placeholder = Queen - Bohemian Rhapsody
adder-usual-list = Mes chansons

## Exporter une playlist

export-help-heading = Exporter ta playlist depuis
export-help-service = Service
export-help-spotify = Spotify
export-help-apple = Apple Music
export-help-youtube = YouTube Music
export-help-spotify-open = Ouvre exportify.net dans un navigateur, et connecte-toi à Spotify.
export-help-spotify-export = Appuie sur Exporter à côté de ta playlist.
export-help-apple-select = Sur un ordinateur, sélectionne la playlist dans Musique ou iTunes.
export-help-apple-export = Choisis Fichier, Bibliothèque, Exporter la playlist. Sur un téléphone, passe plutôt par tunemymusic.com.
export-help-youtube-open = Ouvre tunemymusic.com dans un navigateur, et choisis YouTube Music.
export-help-youtube-export = Sélectionne ta playlist, et exporte-la dans un fichier CSV.
export-help-choose = Choisis ce fichier ci-dessus.

## Ajouts en cours

import-row-name = { $kind ->
    [search] « { $name } »
    [chart] Le top « { $name } »
    [deezerPlaylist] La playlist Deezer
    [text] La liste collée
    [rescan] Mise à jour
    [files] { $others ->
        [one] { $name } et { $others } autre
       *[other] { $name } et { $others } autres
    }
   *[named] { $name }
}
import-row-failed = { $kind ->
    [search] Impossible d’ajouter « { $name } ».
    [chart] Impossible d’ajouter le top « { $name } ».
    [deezerPlaylist] Impossible d’ajouter la playlist Deezer.
    [text] Impossible d’ajouter la liste collée.
    [rescan] Impossible de mettre la liste à jour.
    [files] { $others ->
        [one] Impossible d’ajouter { $name } et { $others } autre.
       *[other] Impossible d’ajouter { $name } et { $others } autres.
    }
   *[named] Impossible d’ajouter { $name }.
}
import-row-needs-answer = { $kind ->
    [search] « { $name } » attend ta réponse dans la Bibliothèque.
    [chart] Le top « { $name } » attend ta réponse dans la Bibliothèque.
    [deezerPlaylist] La playlist Deezer attend ta réponse dans la Bibliothèque.
    [text] La liste collée attend ta réponse dans la Bibliothèque.
    [rescan] La mise à jour attend ta réponse dans la Bibliothèque.
    [files] { $others ->
        [one] { $name } et { $others } autre attendent ta réponse dans la Bibliothèque.
       *[other] { $name } et { $others } autres attendent ta réponse dans la Bibliothèque.
    }
   *[named] { $name } attend ta réponse dans la Bibliothèque.
}
import-row-dismiss = Fermer : { $heading }
import-row-to-list = dans { $list }
import-row-to-lists = { $count ->
    [one] dans { $count } liste
   *[other] dans { $count } listes
}
import-row-queued = En attente…
import-row-cancelled = Annulé. Rien n’a été ajouté.
import-row-searching = Recherche…
import-row-reading = Lecture…
import-row-so-far = { $count ->
    [one] { $count } chanson pour l’instant…
   *[other] { $count } chansons pour l’instant…
}
import-row-found = { $count ->
    [one] { $count } fichier trouvé…
   *[other] { $count } fichiers trouvés…
}
import-row-read = Fichiers lus : { $read } sur { $found }…
import-row-which = Lesquelles veux-tu ?
import-row-offer = { $count ->
    [one] { $name } ({ $count } chanson)
   *[other] { $name } ({ $count } chansons)
}
import-row-add-ticked = Ajouter la sélection
import-row-which-columns = Quelles sont les colonnes du titre et de l’artiste ?

## Colonnes

columns-title = Titre
columns-artist = Artiste
columns-numbered = Colonne { $number }
columns-artist-first = Avant le titre
columns-title-first = Après le titre
columns-none = Aucune
columns-has-header = La première ligne est l’en-tête
columns-add = Ajouter ces chansons
columns-use = Utiliser ces colonnes

## Résultat d’un ajout

import-result-added = { $count ->
    [one] { $count } chanson ajoutée
   *[other] { $count } chansons ajoutées
}
import-result-new = { $count ->
    [one] { $count } nouvelle
   *[other] { $count } nouvelles
}
import-result-moved = { $count ->
    [one] { $count } déplacée
   *[other] { $count } déplacées
}
import-result-renamed = { $count ->
    [one] { $count } renommée
   *[other] { $count } renommées
}
import-result-found-again = { $count ->
    [one] { $count } retrouvée
   *[other] { $count } retrouvées
}
import-result-lost = { $count ->
    [one] { $count } perdue
   *[other] { $count } perdues
}
import-result-dropped = { $count ->
    [one] { $count } disparue du serveur
   *[other] { $count } disparues du serveur
}
import-result-nothing-new = Rien de nouveau
import-result-total = { $count } en tout
import-result-no-song-changed = Aucune chanson n’a changé
import-result-nothing-changed = Rien n’a changé
import-result-untitled = { $count ->
    [one] { $count } chanson n’a pas de vrai titre : impossible de la deviner.
   *[other] { $count } chansons n’ont pas de vrai titre : impossible de les deviner.
}
import-result-first-untitled = Seules les premières sont affichées.
import-result-play-first = Jouer la première

## Serveurs de musique

servers-sheet-heading = Tes serveurs
servers-sheet-account = { $user } sur { $address }
servers-sheet-remembered = Le mot de passe est dans le trousseau de ton système.
servers-sheet-not-remembered = Faute de trousseau, Hunch demande le mot de passe à chaque démarrage.
servers-sheet-add-songs = Ajouter des titres
servers-sheet-move = Changer l’adresse
servers-sheet-new-address = Tape la nouvelle adresse du serveur. Ses listes le suivront.
servers-sheet-moved = Les listes ont suivi le serveur.
servers-sheet-sign-out = Me déconnecter
servers-sheet-another = Ajouter un serveur
sign-in-heading = Ton serveur de musique
sign-in-kinds = Navidrome, gonic, Airsonic, Supysonic ou un autre serveur Subsonic.
sign-in-address = Adresse
sign-in-user = Identifiant
sign-in-password = Mot de passe ou clé API
sign-in-send = Connexion
