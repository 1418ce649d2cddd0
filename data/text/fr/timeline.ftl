## La frise

timeline-row = La frise, par ordre chronologique
timeline-rows = Les frises
timeline-card-count = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
timeline-token-count = { $count ->
    [one] { $count } jeton
   *[other] { $count } jetons
}
timeline-gap-before = Avant { $year }
timeline-gap-after = Après { $year }
timeline-gap-between = Entre { $earlier } et { $later }
timeline-card-won = Gagnée
timeline-card-missed = Sa place était ici

## Un tour

timeline-name-label = Titre ou artiste, pour un jeton
timeline-name-placeholder = Titre ? +1 jeton
timeline-second-gap = 2 choix
timeline-second-gap-label = { $count ->
    [one] 2 choix, { $count } jeton
   *[other] 2 choix, { $count } jetons
}
timeline-choose-gap = Touche la bonne place
timeline-choose-second = Fais un 2e choix, ou valide
timeline-confirm-before = Valider : avant { $year }
timeline-confirm-after = Valider : après { $year }
timeline-confirm-between = Valider : entre { $earlier } et { $later }
timeline-confirm-both = Valider les deux choix
timeline-waiting-for-team = On attend ton équipe
timeline-answered = Réponse envoyée

## En soirée

timeline-not-there = Raté ! La carte est perdue.
timeline-nobody-placed = Personne ne l’a bien placée.
timeline-one-wins = { $name } gagne la carte !
timeline-all-win = Tout le monde gagne la carte !
timeline-several-win = { $names } gagnent la carte.
timeline-many-win = { $count } sur { $total } gagnent la carte.
timeline-player-named-it = { $name } a trouvé
timeline-they-named-it = Titre trouvé
timeline-take-token-back = Retirer le jeton

## En solo

timeline-heading = Frise
timeline-back = Retour au menu
timeline-lives = { $count ->
    [one] { $count } vie restante
   *[other] { $count } vies restantes
}
timeline-when = Quand est sortie cette chanson ?
timeline-paused = En pause
timeline-loading = La prochaine chanson arrive…
timeline-right = Oui, { $year } !
timeline-wrong = Non, { $year }.
timeline-token-earned = Tu gagnes un jeton.
timeline-song-and-lives = { $count ->
    [one] { $title }, { $artist }. Il te reste { $count } vie.
   *[other] { $title }, { $artist }. Il te reste { $count } vies.
}
timeline-claim = Je l’avais
timeline-you-typed = Tu as tapé « { $typed } »
timeline-next-song = Suivante
timeline-see-row = Voir ta frise
timeline-more = Plus
timeline-this-song = Cette chanson
timeline-exit = Terminer la partie
timeline-dropped = Pour ajouter de la musique, quitte la partie et dépose tes fichiers sur l’écran Chansons.

## Corriger une année

timeline-wrong-year = Année fausse ?
timeline-correct-year = Corriger l’année
timeline-first-released = Année de 1re sortie
timeline-mark-again = Recompter
timeline-year-remembered = Hunch s’en souviendra.

## La fin d’une partie

timeline-game-over = Fin de partie
timeline-offline = Pas de connexion
timeline-no-songs = Aucune chanson jouée
timeline-total = { $count ->
    [one] { $figure } carte
   *[other] { $figure } cartes dans l’ordre
}
timeline-new-record = Nouveau record sur cette sélection !
timeline-record = Ton record est de { $count }.
timeline-copy = Copier la frise
timeline-play-again = Rejouer

timeline-older = Avant
timeline-newer = Après
timeline-team-split = Égalité : mettez-vous d’accord
