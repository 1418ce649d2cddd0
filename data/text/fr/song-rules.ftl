## Verdicts

verdict-wrong = Ce n’est pas « { $guess } »
verdict-right = Bien joué !
verdict-wrong-choice = Pas cette fois
verdict-solution = { $subject ->
    [artist] L’artiste était « { $solution } »
    [year] L’année était { $solution }
    [film] Le film était « { $solution } »
   *[song] C’était « { $solution } »
}
verdict-years-out = { $count ->
    [one] { $count } an d’écart : c’était { $solution }
   *[other] { $count } ans d’écart : c’était { $solution }
}

## Mots à taper

typed-pass = passer, passe
typed-skip = suivant, suivante
typed-exit = quitter, sortir

## Lancer une partie

start-round-count = Une partie compte de 1 à 1 000 manches, ou n’a pas de fin.
start-daily-played = tu as déjà joué la chanson du jour. Il y en aura une nouvelle demain
start-over-solo = Lancer une nouvelle partie ? Celle en cours (manche { $round }) sera abandonnée.
start-new-game = Nouvelle partie
start-keep-game = Annuler
start-options-rule-out = Tes filtres et l’option « À trouver » excluent ces chansons. Effacer ces options et jouer ?
start-clear = Effacer et jouer
start-keep-options = Les garder
start-clear-filters = Effacer tes filtres et jouer ?
start-hits-instead = Jouer plutôt avec « { $pack } » ?
start-play-hits = Jouer les tubes
start-not-now = Plus tard
start-ends-game = La partie en cours sera abandonnée.
start-no-question = il faut au moins une chose à trouver. Coches-en d’abord une autre
start-long-artist = c’est trop long pour un nom d’artiste
start-bad-country = un pays s’écrit en deux lettres, comme FR, BE ou CA

## Animer une soirée

hosting-start-over = Lancer une nouvelle partie ? La soirée en est à la manche { $round }, et ses scores seront perdus.
hosting-finish = Terminer la partie maintenant, avec les scores actuels ?
hosting-finish-yes = Terminer
hosting-finish-no = Continuer
hosting-remove = Retirer { $name } ? Ses points seront perdus.
hosting-remove-no = Garder
hosting-end = Terminer la soirée ? Ses scores seront perdus.
hosting-end-yes = Terminer
hosting-end-no = Continuer
hosting-close = Fermer le salon ? Les invités devront le rejoindre à nouveau.
hosting-close-yes = Fermer
hosting-close-no = Annuler
hosting-network = Réseau
hosting-this-device = Cet appareil seulement
hosting-network-gone = cet appareil n’est plus sur ce réseau
hosting-not-opened = impossible d’ouvrir le salon sur { $address } : { $cause }

## Pas de quoi jouer

lack-no-songs = Il n’y a aucune chanson à jouer. Choisis de la musique.
lack-all-banned = Tu as banni toutes ces chansons. Autorises-en quelques-unes dans Stats.
lack-unplugged = Ces chansons sont sur un disque débranché, ou dans un dossier déplacé. Rien n’est perdu.
lack-none-missed = Il ne reste aucune chanson ratée à rejouer.
lack-no-films = Aucune de ces chansons ne vient d’un film. Change l’option « À trouver », ou choisis d’autres chansons.
lack-no-years = Aucune de ces chansons n’a d’année connue. Change l’option « À trouver », ou choisis d’autres chansons.
lack-none-fits = Aucune de ces chansons ne correspond aux options. Change-les, ou choisis d’autres chansons.
lack-few-years = Trop peu de ces chansons ont une année de sortie connue pour jouer à la Frise.
lack-close-years = Les années de ces chansons sont trop proches pour jouer à la Frise.

## Plus de chansons

shortage-played-out = Toutes les chansons de cette sélection ont été jouées.
shortage-none-left = Il ne reste aucune chanson jouable.
shortage-not-found = Elles sont introuvables ou illisibles.
shortage-explicit = Les chansons aux paroles explicites sont exclues. Tu peux les autoriser dans les Réglages.
shortage-song = { $song } : { $cause }
shortage-file-replaced = son fichier contient maintenant autre chose. Appuie sur Analyser dans sa liste

## Résultats à partager

share-daily = Hunch, chanson du jour, { $date }
share-daily-streak = Série : { $streak }
share-timeline = { $count ->
    [one] Frise Hunch : { $count } chanson dans l’ordre
   *[other] Frise Hunch : { $count } chansons dans l’ordre
}

## D’où vient le son

credit-standing-in = Pas de connexion : place aux airs populaires et classiques
credit-server = Depuis ton serveur
credit-itunes = Extrait gracieusement fourni par iTunes
credit-deezer = Extrait fourni par Deezer

## Les boutiques

shop-itunes-store = iTunes Store
shop-explicit = Cette chanson a des paroles explicites, et tes réglages l’excluent.
shop-no-playlists = Cette boutique n’a pas de playlists que Hunch sache lire.
shop-deezer-off = Deezer est désactivé dans les Réglages
shop-none-on = aucune boutique proposant ce contenu n’est activée dans les Réglages
shop-instead = Ces chansons viennent finalement de { $shop }.
shop-web-page = { $shop } a répondu par une page web au lieu de chansons. Réessaie, ou identifie-toi sur ton Wi-Fi.
shop-not-working = { $shop } ne fonctionne pas pour le moment (erreur { $code }). Réessaie plus tard.
shop-throttled = { $shop } limite le nombre de demandes. Réessaie dans un instant.
shop-no-store = iTunes n’a pas de boutique dans le pays « { $country } ». Choisis-en un autre dans les Réglages.
shop-throttled-seconds = { $count ->
    [one] { $shop } limite le nombre de demandes. Réessaie dans { $count } seconde.
   *[other] { $shop } limite le nombre de demandes. Réessaie dans { $count } secondes.
}
shop-throttled-minutes = { $count ->
    [one] { $shop } limite le nombre de demandes. Réessaie dans { $count } minute.
   *[other] { $shop } limite le nombre de demandes. Réessaie dans { $count } minutes.
}
shop-itunes-gone = Cette chanson n’est plus sur iTunes.
shop-itunes-nothing = iTunes n’a aucune chanson pour « { $wanted } ». Vérifie l’orthographe, ou essaie un artiste.
shop-deezer-gone = Ce contenu n’est pas sur Deezer, ou il est privé.
shop-deezer-other-link = Ce lien Deezer n’est pas celui d’une playlist. Ouvre la playlist dans un navigateur, et colle son adresse.
shop-deezer-nothing = Deezer n’a aucune chanson pour « { $term } ».
shop-deezer-empty-chart = Le top de Deezer est vide.
shop-deezer-empty-playlist = Cette playlist Deezer n’a aucune chanson que tes réglages autorisent.
shop-chart = { $genre ->
    [pop] Pop
    [rock] Rock
    [hip-hop] Hip-hop
    [country] Country
    [r-and-b] R&B
    [dance] Dance
    [alternative] Alternatif
    [latin] Latino
    [soundtrack] B.O.
    [children] Enfants
    [holiday] Noël
    [classical] Classique
    [jazz] Jazz
    [blues] Blues
    [electronic] Électro
    [reggae] Reggae
    [metal] Metal
    [k-pop] K-pop
    [j-pop] J-pop
   *[all] Tous genres
}
