## La barre du haut

party-page-title = Soirée Hunch
party-heading = Soirée
party-heading-guests = { $count ->
    [one] Soirée : { $count } invité
   *[other] Soirée : { $count } invités
}
party-round-of = Manche { $round } sur { $rounds }
party-final = La finale
party-tie-break = Départage
party-first-to = { $count ->
    [one] Objectif { $count } carte
   *[other] Objectif { $count } cartes
}
party-final-scores = Score final
party-join-at = Rendez-vous sur { $address }, code { $code }
party-back = Retour au menu
party-players = Joueurs
party-full-screen = Plein écran
party-finish = Terminer la partie
party-dropped = Pour ajouter de la musique, retourne à l’écran Chansons et déposes-y tes fichiers.

## Préparer la partie

party-play-on = Jouer sur
party-on-device = Cet appareil
party-on-phones = Téléphones
party-game = Jeu
party-game-quiz = Blind test
party-game-timeline = Frise
party-way = Comment répondre
party-way-buzz-and-say = Buzz et oral
party-way-buzz-and-say-help = La première personne à buzzer répond à voix haute, et l’hôte tranche.
party-way-buzz-and-type = Buzz et écrit
party-way-buzz-and-type-help = La première personne à buzzer tape sa réponse.
party-way-all-choose = QCM pour tous
party-way-all-choose-help = Tout le monde choisit parmi quatre réponses. Plus on va vite, plus on marque.
party-way-all-type = Tous écrivent
party-way-all-type-help = Tout le monde tape une réponse. Plus on va vite, plus on marque.
party-way-all-place-help = Tout le monde place la même chanson dans sa frise, par ordre chronologique.
party-way-in-turn-help = À tour de rôle, placez une chanson dans votre frise, par ordre chronologique.
party-teams = Équipes
party-no-teams = Sans équipes
party-team-count = { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
}
party-with-final = Une finale avec mises
party-with-tokens = Un jeton par titre trouvé
party-use-hits = Choisir Tubes pour tous
party-no-guests-yet = Les invités s’affichent ici à leur arrivée.
party-play-too = Je joue aussi
party-start = Lancer
party-carry-on-from = Reprendre à la manche { $round }
party-reopen = Rouvrir le salon
party-end = Terminer la soirée

## Les joueurs

party-add-player = Ajouter un joueur
party-host-name = Hôte
party-player-name = Joueur { $number }
party-name = Nom
party-away = Hors ligne
party-team-of = { $name } : son équipe
party-remove-player = Retirer { $name }

## La musique

party-choose-music = Choisir la musique
party-music-and-more = { $count ->
    [one] { $lists } et { $count } autre
   *[other] { $lists } et { $count } autres
}
party-music-rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
party-music-first-to = { $count ->
    [one] objectif { $count } carte
   *[other] objectif { $count } cartes
}
party-what-to-play = Au programme
party-ask-for = À trouver
party-ask-title = Titre
party-ask-artist = Artiste
party-ask-year = Année
party-ask-film = Film
party-rounds = Manches
party-cards-to-win = Cartes à gagner

## Invités et télés

party-how-to-join = Scanne, ou va sur { $address } et tape le code { $code }
party-qr-code = QR code
party-cannot-connect = Connexion impossible ?
party-network = Réseau
party-check-wifi = Les téléphones doivent être sur le même Wi-Fi que cet appareil. Un réseau invité isole souvent les appareils.
party-check-firewall = Si le pare-feu de cet appareil te le demande, autorise Hunch. Sous Windows, le Wi-Fi doit être réglé sur Privé.
party-check-vpn = Coupe tout VPN, ici et sur les téléphones.
party-check-hotspot = Si rien n’y fait, active le partage de connexion d’un téléphone et connectes-y tous les appareils.
party-out-of-reach = Les téléphones n’ont pas accès à cette adresse. Connecte-toi d’abord au Wi-Fi.
party-admit-television = Ta télé affiche bien { $number } ?
party-admit-guest = Quelqu’un dit être { $name }. Lui donner cette place ?
party-television = Télé { $number }
party-disconnect = Déconnecter
party-big-screen = Pour jouer sur grand écran, ouvre { $address } dans le navigateur d’une télé.

## Les mises

party-place-wagers = Faites vos jeux
party-fame-everyone = Presque tout le monde connaît cette chanson.
party-fame-most = La plupart des gens connaissent cette chanson.
party-fame-fans = Celle-ci est pour les fans.
party-wager-question = { $question ->
   *[title] Sauras-tu trouver le titre ?
    [artist] Sauras-tu trouver l’artiste ?
    [year] Sauras-tu trouver l’année ?
    [film] Sauras-tu trouver le film ?
}
party-wager-none = Rien
party-wager-half = Moitié
party-wager-all = Tapis
party-your-wager = Ta mise
party-wager = Miser { $points }
party-wager-limit = { $name } peut miser jusqu’à { $limit }. Chut, c’est secret !

## Une manche

party-your-turn = { $name }, à toi
party-get-ready = Préparez-vous
party-when = Quand est sortie cette chanson ?
party-when-for = { $name }, quand est sortie cette chanson ?
party-you-said = Vous avez dit…
party-loading = La prochaine chanson arrive…
party-round-begins = Manche { $round }.
party-pass = Passer
party-mark-right = Juste
party-mark-wrong = Faux
party-show-answer = Voir la réponse
party-hold = Attendre
party-stop-waiting = Ne pas attendre
party-play-tunes = Jouer les mélodies hors ligne
party-keys-are-buzzers = Les touches numériques servent de buzzers. Si ta réponse commence par un chiffre, appuie d’abord sur Espace.
party-the-answer = La réponse
party-guess-hidden = masquée
party-accept-guess = { $name } : accepter sa réponse
party-refuse-guess = { $name } : refuser sa réponse
party-show-guess = { $name } : afficher sa réponse
party-hide-guess = { $name } : masquer sa réponse

## Ce qui se passe

party-someone = Quelqu’un
party-waiting-for = On attend { $names }
party-waiting-for-many = { $count ->
    [one] On attend { $count } personne
   *[other] On attend { $count } personnes
}
party-name-it = { $question ->
   *[title] { $name }, donne le titre.
    [artist] { $name }, donne l’artiste.
    [year] { $name }, donne l’année.
    [film] { $name }, donne le film.
}
party-paused = En pause. Le chrono est arrêté.
party-deserted = En pause jusqu’au retour d’un téléphone.
party-say-for-token = Donne aussi le titre ou l’artiste pour gagner un jeton.
party-write-down = Pas de buzzer ! Tout le monde note sa réponse.
party-no-points = Pas de points pour { $name }.
party-not-that = { $name } : ce n’est pas « { $typed } »
party-buzz-now = Buzzez dès que vous savez !
party-answered-of = Réponses : { $count } sur { $total }
party-solution = { $question ->
   *[artist] L’artiste, c’est { $solution }.
    [year] L’année, c’est { $solution }.
    [film] Le film, c’est { $solution }.
}
party-was-right = Bonne réponse pour { $name } ?
party-nobody-got-it = Personne n’a trouvé.
party-nearest = { $count ->
    [one] { $name } s’en approche le plus, à { $count } an près.
   *[other] { $name } s’en approche le plus, à { $count } ans près.
}
party-got-it = { $count ->
    [1] { $names } a trouvé.
   *[other] { $names } ont trouvé.
}
party-got-it-in = { $name } a trouvé en { $seconds } s
party-fastest = Sur { $count } bonnes réponses, { $name } signe la plus rapide, en { $seconds } s

## Le classement et le podium

party-standings = Classement
party-answered = A répondu
party-streak = { $count } d’affilée
party-drum-roll = Et la victoire revient à…
party-rematch = Revanche
party-change-game = Changer de jeu

## La télé

television-searching = Recherche de la soirée…
television-confirm = Confirme ce numéro sur l’appareil de l’hôte.
television-play-instead = Jouer plutôt sur cet appareil
television-cover = La pochette, floutée
television-ended = La soirée est terminée. Merci d’avoir joué !
television-replaced = La soirée s’affiche dans un autre onglet.
television-too-many = D’autres écrans attendent l’hôte. Recharge cette page dans un instant.
television-disconnected = L’hôte a déconnecté cet écran. Recharge la page pour redemander.
