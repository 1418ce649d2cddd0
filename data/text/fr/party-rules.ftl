## Réponses refusées

room-out-of-turn = Ce n’est pas possible à ce moment de la partie.
room-empty-guess = Tape d’abord ta réponse.
room-long-guess = Une réponse ne peut pas dépasser { $limit } caractères.
room-not-a-year = Tape une année, comme 1985.
room-no-gap = Choisis d’abord un emplacement.
room-no-token = Un 2e choix coûte un jeton.
room-wager-too-high = Tu ne peux pas miser autant.

## Qui joue

room-round-count = Une soirée compte de 1 à 1 000 manches.
room-no-players = Personne ne joue pour l’instant.
room-device-full = 8 joueurs maximum sur un même appareil.
room-full = La soirée est complète : 20 invités maximum.
room-too-many-teams = 6 équipes maximum.
room-team-count = Il faut de 2 à 6 équipes.
room-team-name = Équipe { $number }
room-name-taken = Ce nom est déjà pris.
room-no-name = Tape un nom.
room-long-name = Un nom ne peut pas dépasser 24 caractères.
room-seat-refused = L’hôte ne t’a pas donné cette place.

## Après une manche

room-takes-lead = { $name } prend la tête !
room-streak = { $count } d’affilée pour { $name } !
room-placed-alone = Personne ne l’a bien placée, sauf { $name } !
room-knew-alone = Personne n’a trouvé, sauf { $name } !
room-photo-finish = Photo-finish ! { $first } devance { $second } de { $seconds } s.
room-level-at-top = Égalité en tête ! Les ex æquo continuent.
room-goal-reached = { $name } a { $goal } cartes ! Dernier tour pour les autres.
room-one-more-card = Plus qu’une carte pour { $name } !
room-rows-one-more-card = { $count } frises sont à une carte de la victoire !

## Trophées

room-award-needle = Au millimètre
room-award-needle-for = A glissé une chanson entre { $before } et { $after }
room-award-streak = En feu
room-award-streak-for = { $count } bonnes réponses d’affilée
room-award-quick = As de la gâchette
room-award-alone = Loup solitaire
room-award-alone-for = Personne d’autre ne connaissait « { $title } »
room-award-years = Machine à remonter le temps
room-award-years-for = A trouvé l’année exacte { $count } fois
room-award-wager = Gros coup de poker
room-award-wager-for = A misé { $points } en finale
room-award-jukebox = Juke-box vivant
room-award-jukebox-for = A trouvé { $count } chansons
room-award-finest = Heure de gloire
room-award-quick-for = A trouvé « { $title } » en { $seconds } s
room-award-placed = Pile à l’heure
room-award-placed-for = A bien placé « { $title } »
room-award-fearless = Même pas peur
room-award-fearless-for = A tenté sa chance { $count } fois
room-award-listener = Là pour la musique
room-award-listener-for = Pas une seule erreur
