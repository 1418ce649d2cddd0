## Les questions

question-title = Quelle est cette chanson ?
question-artist = Qui est l’artiste ?
question-year = En quelle année ?
question-film = Dans quel film ?
question-what-to-name = { $questions ->
   *[title] Le titre ?
    [artist] L’artiste ?
    [year] L’année ?
    [film] Le film ?
    [title-artist] Titre ou artiste ?
    [title-year] Titre ou année ?
    [title-film] Titre ou film ?
    [artist-year] Artiste ou année ?
    [artist-film] Artiste ou film ?
    [year-film] Année ou film ?
    [title-artist-year] Titre, artiste ou année ?
    [title-artist-film] Titre, artiste ou film ?
    [title-year-film] Titre, année ou film ?
    [artist-year-film] Artiste, année ou film ?
    [title-artist-year-film] Titre, artiste, année ou film ?
}

## Sur plusieurs écrans

songs-back = Retour au menu
songs-play-again = Rejouer
songs-carry-on = Reprendre
songs-todays-song = Chanson du jour
songs-no-device = Aucune sortie audio. Branche un casque.
songs-open-settings = Ouvrir les Réglages
songs-volume = Volume
songs-waiting-for = En attente de réponse ({ $service }) : { $seconds } s
songs-seconds = { $seconds } s
songs-decade = Années { $year }

## L’écran Chansons

songs-home-heading = Devine la chanson
songs-home-to-party = Retour à la soirée
songs-home-resume = Retour à la manche { $round }
songs-home-resume-solo = Retour à la manche { $round } (solo)
songs-who = Qui joue
songs-who-solo = Solo
songs-who-party = Soirée
songs-who-children = Enfants
songs-who-daily = Défi
songs-who-played = Joué
songs-who-daily-from = Chanson du jour : { $music }
songs-covers-tap = Touche une pochette pour jouer
songs-covers-tick = Coche la musique à mixer
songs-covers-mix = Mixer
songs-covers-other-languages = Dans d’autres langues
songs-covers-offline = Mélodies hors ligne

## Les jeux

songs-game-classic = Classique
songs-game-classic-about = Écoute une chanson et tape ta réponse.
songs-game-snippets = Extraits
songs-game-snippets-about = Une seconde d’écoute, et un peu plus à chaque erreur.
songs-game-choices = QCM
songs-game-choices-about = Touche la bonne réponse parmi quatre.
songs-game-timeline = Frise
songs-game-timeline-about = Place chaque chanson dans l’ordre chronologique. Tu as trois vies.

## Ce qui va être joué

songs-line-more-lists = { $count ->
    [one] { $names } et { $count } autre
   *[other] { $names } et { $count } autres
}
songs-line-no-music = Aucune musique choisie
songs-line-offline = tu es hors ligne
songs-line-party = Soirée
songs-line-asks = { $questions ->
   *[artist] trouve l’artiste
    [year] trouve l’année
    [film] trouve le film
    [title-artist] trouve le titre ou l’artiste
    [title-year] trouve le titre ou l’année
    [title-film] trouve le titre ou le film
    [artist-year] trouve l’artiste ou l’année
    [artist-film] trouve l’artiste ou le film
    [year-film] trouve l’année ou le film
    [title-artist-year] trouve le titre, l’artiste ou l’année
    [title-artist-film] trouve le titre, l’artiste ou le film
    [title-year-film] trouve le titre, l’année ou le film
    [artist-year-film] trouve l’artiste, l’année ou le film
    [title-artist-year-film] trouve le titre, l’artiste, l’année ou le film
}
songs-line-endless = sans fin
songs-line-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
songs-line-strict = strict
songs-line-some-songs = { $count ->
    [one] { $count } chanson sur { $total } : { $reasons }
   *[other] { $count } chansons sur { $total } : { $reasons }
}
songs-line-easy = facile
songs-line-medium = moyen
songs-line-hard = difficile
songs-line-by-artist = par { $artist }
songs-line-missed = celles que tu rates
songs-line-known = { $questions ->
    [artist] celles dont on connaît l’artiste
   *[year] celles dont on connaît l’année
    [film] celles dont on connaît le film
    [artist-year] celles dont on connaît l’artiste ou l’année
    [artist-film] celles dont on connaît l’artiste ou le film
    [year-film] celles dont on connaît l’année ou le film
    [artist-year-film] celles dont on connaît l’artiste, l’année ou le film
}

## Les options

songs-options-heading = Options du jeu
songs-options-game = Jeu
songs-options-length = Durée
songs-options-endless = Sans fin
songs-options-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
songs-options-ask-for = À trouver
songs-options-title = Titre
songs-options-artist = Artiste
songs-options-year = Année
songs-options-film = Film
songs-options-strict = Strict : aucune faute tolérée
songs-options-tokens = Un jeton par titre trouvé
songs-options-difficulty = Difficulté
songs-options-any-difficulty = Toutes
songs-options-easy = Facile
songs-options-medium = Moyen
songs-options-hard = Difficile
songs-options-decade = Décennie
songs-options-any-decade = Toutes
songs-options-genre = Genre
songs-options-any-genre = Tous
songs-options-any-artist = Tous
songs-options-only-missed = Celles que je rate
songs-options-use-all = Toutes les chansons
songs-options-count = { $count ->
    [one] { $count } chanson à jouer
   *[other] { $count } chansons à jouer
}

## Une manche

song-round-heading = == MANCHE { $round } ==
song-round-of = sur { $rounds }
song-round-daily = Défi du jour
song-round-spoken = Manche { $round }.
song-round-pass = Passer
song-round-exit = Quitter
song-round-loading = La prochaine chanson arrive…
song-round-not-found = { $count ->
    [one] { $count } chanson introuvable pour l’instant.
   *[other] { $count } chansons introuvables pour l’instant.
}
song-round-snippets = Extraits
song-round-hear-more = Écouter { $seconds } s
song-round-paused = En pause. Le chrono est arrêté.
song-round-close = { $message }, mais tu chauffes
song-round-no-dropping = Pour ajouter de la musique, quitte la partie et dépose tes fichiers sur l’écran Chansons.
song-guess-label = Ta réponse
song-guess-send = Valider
song-guess-suggestions = Suggestions
song-choice-right = La réponse
song-choice-picked = Ton choix
song-sound-play = Lecture
song-sound-pause = Pause
song-sound-replay = Réécouter

## Les indices

song-hints = Indices
song-hints-artist = Artiste
song-hints-letters = Lettres
song-hints-cover = Pochette
song-hints-by = par { $artist }
song-hints-blurred-cover = La pochette, floutée
song-blanks-words = { $count ->
    [one] { $count } mot : { $words }
   *[other] { $count } mots : { $words }
}
song-blanks-letters = { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
song-blanks-blank = tiret

## La réponse

song-answer-film = Du film « { $film } »
song-answer-points = { $count ->
    [one] +{ $points } point
   *[other] +{ $points } points
}
song-reveal-next-round-in = La suite dans { $seconds }
song-reveal-summary-in = Résultats dans { $seconds }
song-reveal-summary = Résultats
song-reveal-hold = Attendre
song-reveal-on-hold = En attente
song-reveal-correct = Corriger la chanson
song-reveal-corrected = Cette chanson s’appelle désormais « { $title } ».
song-reveal-claim = Je l’avais
song-reveal-guess = « { $guess } »
song-reveal-counted = « { $guess } » : accepté
song-ban = Bannir
song-ban-about = Ne plus jamais jouer cette chanson
song-ban-undo = Rétablir

## La fin d’une partie

song-summary-game-over = Fin de partie
song-summary-offline = Pas de connexion
song-summary-kept = La chanson du jour est gardée pour plus tard
song-summary-no-songs = Aucune chanson jouée
song-summary-play-offline = Jouer les mélodies hors ligne
song-summary-not-found = Chansons impossibles à lire
song-summary-score = { $named } sur { $played }
song-summary-total = { $count ->
    [one] { $score } trouvée
   *[other] { $score } trouvées
}
song-summary-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}
song-summary-named-in = Trouvée en { $seconds } s
song-summary-years-out = { $count ->
    [one] { $count } an d’écart
   *[other] { $count } ans d’écart
}
song-summary-near = Presque
song-summary-passed = Passée
song-summary-missed = Ratée
song-summary-left = Interrompue
song-summary-in-shop = { $shop } : { $title }
song-daily-streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
}
song-daily-tomorrow = Nouvelle chanson demain.
song-daily-copy = Copier le résultat

## Le jeu des enfants

children-heading = Quelle est cette mélodie ?
children-replay = Réécouter
children-right = Oui ! { $title }
children-found = { $found ->
    [one] { $found } trouvée sur { $rounds }
   *[other] { $found } trouvées sur { $rounds }
}
children-cheer = Bravo !
children-stickers = { $earned ->
    [one] { $earned } autocollant sur { $total }
   *[other] { $earned } autocollants sur { $total }
}

## Stats

song-stats-heading = Stats musicales
song-stats-games = Tes parties
song-stats-empty = Joue quelques manches pour voir ici ta précision et ta vitesse.
song-stats-rounds = Manches
song-stats-named = Trouvées
song-stats-streak = Série de défis
song-stats-accuracy = Taux de réussite par jour
song-stats-percent = { $percent }%
song-stats-speed = Temps de réponse par jour
song-stats-timelines = Plus longues frises
song-stats-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
song-stats-missed = Les plus ratées
song-stats-play-missed = { $count ->
    [1] Jouer la chanson la plus ratée
   *[other] Jouer les { $count } chansons les plus ratées
}
song-stats-show-missed = Voir lesquelles
song-stats-misses = Ratée { $count } fois
song-stats-banned = Chansons bannies
song-stats-allow = Autoriser
song-stats-allow-song = Autoriser { $title }
