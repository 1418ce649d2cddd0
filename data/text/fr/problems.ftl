## Fichiers

file-missing = ce fichier ou ce dossier n’existe pas
file-forbidden = Hunch n’a pas les droits d’accès
disk-full = le disque est plein
disk-read-only = le disque est en lecture seule
file-is-folder = c’est un dossier
file-too-large = le fichier dépasse 1 Go
file-is-document = c’est un classeur, un document ou une archive, pas du texte brut. Enregistre-le d’abord en CSV ou en texte
file-is-binary = ce n’est pas un fichier texte, ou il est endommagé. S’il contient du texte, réenregistre-le en UTF-8
file-unusable = impossible d’utiliser le fichier « { $name } » : { $cause }
file-not-opened = impossible d’ouvrir le fichier : { $cause }
picker-save = Enregistrer sous
save-over-own-data = rien n’a été enregistré : ce dossier est réservé aux données de Hunch. Choisis-en un autre
save-not-read-back = le fichier n’est pas enregistré : il n’a pas pu être relu en entier. Essaie un autre endroit
save-failed = impossible d’enregistrer le fichier : { $cause }
link-not-opened = impossible d’ouvrir le lien : { $cause }
dialog-open = ferme d’abord la fenêtre qui est ouverte
picker-word-file-title = Ouvrir un fichier de mots
picker-backup-title = Restaurer une sauvegarde
picker-music-title = Ajouter des chansons ou des playlists
picker-folder-title = Ajouter un dossier de musique
file-named-cause = « { $name } » : { $cause }

## Réseau

net-offline = { $service } est injoignable. Vérifie ta connexion
net-timed-out = { $service } a mis trop de temps à répondre
net-broken = { $service } a interrompu sa réponse
net-too-big = { $service } a envoyé bien plus de données que prévu
net-elsewhere = { $service } a renvoyé vers une adresse que Hunch n’utilise pas

## Données et sauvegardes

store-full = Hunch n’a pas pu enregistrer : le disque est plein.
store-read-only = Hunch n’a pas pu enregistrer : il ne peut pas écrire dans son dossier de données.
store-busy = Un autre programme utilise les données de Hunch.
store-newer = Tes données viennent d’une version plus récente de Hunch. Celle-ci ne peut ni les lire ni les modifier.
store-damaged = Les données de Hunch sont endommagées.
store-not-a-backup = Ce n’est pas une sauvegarde de Hunch, ou rien n’y est lisible.
store-newer-backup = Cette sauvegarde vient d’une version plus récente. Mets Hunch à jour pour la restaurer.
store-gone = Cette liste, cette chanson ou cette partie n’existe plus.
store-unreadable-backup = Impossible de lire la sauvegarde : { $cause }.
store-failed = Impossible de lire ou d’écrire les données de Hunch : { $cause }.
store-set-aside = Les données « { $name } » sont illisibles et ont été remises à zéro. Hunch en garde l’ancienne copie.
store-in-memory = { $cause } Tu peux jouer, mais rien ne sera conservé en attendant. Les données sont dans { $folder }.
repair-nothing-lost = Tout était encore lisible : rien n’est perdu.
repair-missing = Le fichier des données de Hunch avait disparu. { $outcome }
repair-damaged = Les données de Hunch étaient endommagées. { $outcome } Le fichier abîmé est conservé dans le dossier de données, sous le nom { $name }.
repair-not-replaced = Les données de Hunch étaient endommagées, et leur fichier n’a pas pu être remplacé. { $outcome }
repair-partly-read = Hunch n’a pas pu lire tout ou partie de tes { $subjects }. Si tu as une sauvegarde, restaure-la dans les Réglages.
repair-none-read = Impossible de lire tes listes et tes stats. Si tu as une sauvegarde, restaure-la dans les Réglages.
repair-gone-back = Tout est revenu à l’état du { $date } à { $time }, et les changements faits depuis sont perdus.
repair-partly-gone-back = Tout est revenu à l’état du { $date } à { $time }, et les changements faits depuis dans tes { $subjects } sont perdus.
subject-settings = réglages
subject-unfinished-games = parties en cours
subject-wordle-stats = stats Wordle
subject-past-wordle-answers = anciennes solutions de Wordle
subject-song-lists = listes de chansons
subject-song-corrections = corrections de chansons
subject-song-stats = stats musicales
subject-banned-songs = chansons bannies
backup-not-made = Aucune sauvegarde n’a été créée. { $cause }
backup-not-restored = Rien n’a été restauré. { $cause }
backup-damaged = Cette sauvegarde est endommagée : impossible de lire tout ou partie de ses { $subjects }. Remplacer tes données actuelles par ce qui reste ?
backup-replace = Remplacer tes données actuelles par cette sauvegarde ?
backup-ends-party = La soirée en cours prendra fin.
backup-restore-anyway = Restaurer

## Demandes de la page

request-too-large = ce texte est trop long : la limite est de { $megabytes } Mo
request-bad-argument = l’argument `{ $name }` est inutilisable : { $cause }
request-unknown = la commande `{ $name }` n’existe pas
request-crashed = un problème est survenu dans Hunch. Les détails sont dans son journal
