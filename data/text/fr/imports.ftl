## Les listes et leurs chansons

lists-bad-name = une liste doit avoir un nom, de { $limit } caractères au plus
lists-name-taken = Une liste porte déjà ce nom.
lists-no-such-pack = ce pack n’existe pas
lists-full = Une liste ne peut pas dépasser 200 000 chansons. Rien n’a été ajouté.
lists-untitled = Sans titre
lists-text-too-long = c’est trop long : Hunch accepte { $limit } caractères au plus
lists-copy-on-server = Ton serveur
lists-copy-in-playlist = Une ligne de playlist
lists-no-copy-ticked = coche d’abord au moins un exemplaire
lists-no-title = une chanson doit avoir un titre
lists-bad-year = une année a quatre chiffres, comme 1985. Laisse le champ vide si tu ne la connais pas
lists-delete-copies = Supprimer les copies qui ne sont dans aucune liste ? Si une sauvegarde ou une liste supprimée contient ces chansons, il faudra les choisir à nouveau pour les lire. Tes fichiers d’origine restent intacts.
lists-delete-copies-yes = Supprimer
lists-delete-copies-no = Garder
lists-copy-not-deleted = impossible de supprimer une copie : { $cause }

## Ajouts impossibles

adding-no-term = tape d’abord un artiste, un film ou une chanson
adding-long-term = une recherche ne peut pas dépasser { $limit } caractères
adding-no-such-chart = ce top n’existe pas
adding-no-text = colle d’abord des chansons
adding-none-ticked = coches-en d’abord au moins une
adding-same-column = il faut une colonne pour le titre et une autre pour l’artiste
adding-under-way = un ajout est en cours. Réessaie quand il sera terminé
adding-crashed = impossible de lire ces chansons
adding-text-unusable = impossible d’utiliser ce texte : { $cause }
adding-no-songs = Hunch n’a trouvé ici aucune chanson lisible.
adding-not-there = { $count ->
    [1] { $names } est introuvable. Cet élément a été déplacé ou supprimé, ou son disque est débranché.
   *[other] { $names } sont introuvables. Ces éléments ont été déplacés ou supprimés, ou leur disque est débranché.
}
adding-scan-cancelled = L’analyse a été annulée, et rien n’a été ajouté.
adding-too-many-files = Il y a ici plus de 200 000 fichiers audio. Choisis un dossier plus petit.

## Remarques sur un ajout

note-and-more = { $count ->
    [one] { $names } et { $count } autre
   *[other] { $names } et { $count } autres
}
note-quoted = « { $name } »
note-out-of-reach = { $count ->
    [1] { $names } est inaccessible. Un disque est débranché, ou un dossier a été déplacé. Rien n’est perdu.
   *[other] { $names } sont inaccessibles. Un disque est débranché, ou un dossier a été déplacé. Rien n’est perdu.
}
note-left-out = { $count ->
    [one] { $count } fichier ignoré ({ $why }) : { $names }.
   *[other] { $count } fichiers ignorés ({ $why }) : { $names }.
}
note-brought-back = Ce que tu avais retiré est de retour : { $names }.
note-folder-moved = Ce dossier a été déplacé, mais sa liste est conservée.
note-copies = { $count ->
    [one] { $count } autre est un doublon (même titre, même artiste).
   *[other] { $count } autres sont des doublons (même titre, même artiste).
}
note-unread-lines = { $source ->
    [text] { $count ->
        [1] Dans le texte, il n’y a pas de chanson à la ligne { $numbers }.
       *[other] Dans le texte, il n’y a pas de chanson aux lignes { $numbers }.
    }
   *[file] { $count ->
        [1] Dans { $file }, il n’y a pas de chanson à la ligne { $numbers }.
       *[other] Dans { $file }, il n’y a pas de chanson aux lignes { $numbers }.
    }
}
note-unread-sheets = { $source ->
    [text] Dans le texte, aucune chanson n’a été lue sur { $names }. Une feuille doit avoir des colonnes Titre et Artiste.
   *[file] Dans { $file }, aucune chanson n’a été lue sur { $names }. Une feuille doit avoir des colonnes Titre et Artiste.
}
note-no-artists = { $source ->
    [text] Impossible de chercher les chansons sans artiste, et le texte en compte { $count }.
   *[file] Impossible de chercher les chansons sans artiste, et { $file } en compte { $count }.
}
note-part-empty = « { $name } » ne contient aucune chanson.
note-part-gone = La playlist « { $name } » est vide ou a été supprimée du serveur. Ses chansons restent ici tant que tu ne l’enlèves pas.

## Fichiers ignorés

skipped-not-audio = format non audio
skipped-unreadable = ouverture impossible
skipped-damaged = contenu endommagé ou vide
skipped-protected = protection anticopie
skipped-unsupported = format que Hunch ne lit pas
skipped-loop = lien qui tourne en boucle
skipped-surround = AAC multicanal, que Hunch ne lit pas
skipped-dolby = Dolby Digital (AC-3), que Hunch ne lit pas
skipped-silent = silence, ou durée trop courte pour deviner
skipped-long-sheet = découpage par un fichier CUE de plus de 1 000 pistes ou 1 Mo

## Fichiers audio illisibles

sound-unreadable = impossible de lire le fichier : { $cause }
sound-damaged = le fichier est endommagé, ou n’est pas dans un format que Hunch lit (MP3, M4A, FLAC, Ogg, Opus, WebM, WAV, AIFF)
sound-silent = le fichier est muet, ou trop court pour deviner
sound-surround = c’est de l’AAC multicanal, que Hunch ne lit pas
sound-dolby = c’est du Dolby Digital (AC-3), que Hunch ne lit pas
sound-unsupported = c’est un format que Hunch ne lit pas
sound-none = le fichier n’a pas de piste audio

## Playlists illisibles

playlist-too-big = il dépasse 50 Mo
playlist-too-many = il contient plus de 200 000 chansons
playlist-no-songs = il ne contient aucune chanson. Hunch lit les formats M3U, PLS, XSPF, WPL et CUE, les exports d’iTunes et de Spotify, les tableaux à colonnes Titre et Artiste, et les lignes du type « Artiste - Titre »
playlist-other-format = { $format ->
    [json] c’est du JSON, pas une playlist que Hunch sait lire. Exporte-la en CSV, en texte ou en M3U
    [trackless-plist] c’est un fichier plist sans pistes, pas une playlist que Hunch sait lire. Exporte-la en CSV, en texte ou en M3U
    [damaged-plist] c’est un fichier plist endommagé, pas une playlist que Hunch sait lire. Exporte-la en CSV, en texte ou en M3U
   *[xml] c’est du XML ou une page web, pas une playlist que Hunch sait lire. Exporte-la en CSV, en texte ou en M3U
}
playlist-no-header = ses lignes ne sont pas du type « Artiste - Titre » et ne forment pas un tableau. Ajoute une ligne d’en-tête, avec Titre et Artiste
playlist-columns-in-doubt = difficile de savoir quelles colonnes contiennent le titre et l’artiste. Les voici : { $columns }
playlist-no-such-column = il n’a pas de colonne « { $name } ». Ses colonnes sont { $columns }
playlist-column = { $number } « { $name } »
playlist-mostly-no-songs = la plupart de ses lignes ne sont pas des chansons : { $others } sur { $all }, à partir de la ligne { $line }. Hunch lit les lignes du type « Artiste - Titre », et les tableaux avec un titre par ligne
playlist-long-row = la ligne { $line } dépasse 1 Mo
playlist-no-workbook = c’est un document, une archive ou un classeur endommagé. Hunch lit les classeurs .xlsx et .ods
playlist-long-sheet = son fichier CUE compte plus de 1 000 pistes
playlist-no-titles = il ne contient aucune chanson : sa colonne de titres est vide
playlist-open-quote = la ligne { $line } ouvre un guillemet qui n’est jamais fermé
playlist-extra-columns = la ligne { $line } a plus de colonnes que l’en-tête. Mets entre guillemets droits tout texte qui contient « { $sign } »
playlist-malformed = son { $format } est endommagé ou tronqué à la ligne { $line }. Exporte-le à nouveau
playlist-entities = il déclare des entités XML, que Hunch ne développe pas. Exporte-le à nouveau sans elles
playlist-link = c’est un lien, pas une liste de chansons. { $advice }
playlist-link-advice = { $service ->
    [spotify] Exporte la playlist en CSV avec Exportify, ou demande à Spotify les données de ton compte, puis ajoute ce fichier
    [apple] Dans Musique ou iTunes, choisis Fichier, Bibliothèque, Exporter la playlist, puis ajoute ce fichier
    [deezer] Colle le lien d’une seule playlist Deezer, sans rien d’autre
    [lastfm] Exporte tes scrobbles en CSV, puis ajoute ce fichier
    [shazam] Télécharge ta bibliothèque en CSV sur le site de Shazam, puis ajoute ce fichier
   *[any] Exporte la playlist en CSV avec un service comme TuneMyMusic et ajoute ce fichier, ou colle des lignes du type « Artiste - Titre »
}

## Playlists sans nom

playlist-numbered = Playlist { $number }
playlist-whole-library = Bibliothèque
server-part = { $part ->
    [library] Tout sur { $server }
    [starred] Favoris sur { $server }
   *[playlist] Une playlist sur { $server }
}
server-part-signed-out = { $part ->
    [library] Tout ton serveur
    [starred] Favoris sur ton serveur
   *[playlist] Une playlist sur ton serveur
}

## Connexion à un serveur

account-needs-password = Hunch a besoin de ton mot de passe pour { $server }.
account-needs-new-password = Hunch a besoin de ton nouveau mot de passe pour { $server }.
account-incomplete = tape ton identifiant et ton mot de passe pour ce serveur
account-taken = tu as déjà une session ouverte à cette adresse
account-signed-out = tu as fermé ta session sur ce serveur. Reconnecte-toi dans la Bibliothèque
account-sign-out = Te déconnecter du serveur { $server } ? Ses listes restent là, mais il faudra te reconnecter pour les jouer.
account-sign-out-yes = Me déconnecter
account-sign-out-no = Rester
account-password-kept = le trousseau a refusé de supprimer le mot de passe, ta session reste donc ouverte
account-plain-http = Si ton mot de passe est correct, c’est que ce serveur l’exige en clair, or la connexion n’est pas chiffrée (HTTP). D’autres personnes sur le réseau pourraient le lire. L’envoyer quand même ?
account-plain-http-yes = Envoyer
account-plain-http-no = Ne pas envoyer
account-other-server = le serveur à cette adresse ne contient pas les chansons de tes listes. Ajoute-le comme nouveau serveur

## Problèmes de serveur

server-no-songs = le serveur n’a aucune chanson à cet endroit
server-as-subject = le serveur
server-bad-address = Ce n’est pas une adresse de serveur. Elle doit ressembler à https://music.example.org ou http://nas:4533, sans identifiant ni mot de passe.
server-asleep = Le serveur n’a pas répondu. Vérifie qu’il n’est pas en veille, et que son adresse et son éventuel certificat sont corrects.
server-wrong-password = Le serveur a refusé cet identifiant et ce mot de passe.
server-needs-password = Ce serveur exige le mot de passe en clair, et refuse l’authentification par jeton.
server-needs-api-key = Ce serveur demande une clé API à la place du mot de passe. Crées-en une dans les réglages du serveur, et colle-la comme mot de passe.
server-not-subsonic = Il n’y a pas de serveur Subsonic à cette adresse. Vérifie le port et le chemin.
server-not-allowed = Le serveur n’autorise pas ce compte à faire cela.
server-not-found = Cet élément n’est plus sur le serveur.
server-too-many = Le serveur contient plus de 200 000 chansons. Ajoute plutôt ses playlists ou tes favoris.
server-not-working = Le serveur ne fonctionne pas pour le moment (HTTP { $status }). Réessaie plus tard.
server-refused = Le serveur a refusé la demande (erreur { $code }).
server-unplayable = Lecture impossible depuis le serveur : { $cause }.
