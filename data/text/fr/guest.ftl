## L’entrée

guest-join-heading = Rejoins la soirée
guest-join = Rejoindre
guest-code = Le code sur l’écran de l’hôte
guest-be-television = Utiliser cet écran comme télé
guest-name = Ton nom
guest-team = Ton équipe
guest-were-you-playing = Tu jouais déjà ?
guest-i-am = Je suis { $name }
guest-waiting-for-seat = L’hôte doit te rendre ta place…
guest-no-code = Tape les six lettres affichées sur l’écran de l’hôte.
guest-wrong-code = Ce n’est pas le code de cette soirée. Regarde l’écran de l’hôte.
guest-too-many-codes = Trop de codes incorrects. Réessaie dans dix minutes.

## La connexion

guest-searching = Recherche de la soirée… Ce téléphone est-il sur le Wi-Fi de l’hôte ?
guest-lost = La soirée est terminée, ou hors de portée.
guest-ended = La soirée est terminée. Merci d’avoir joué !
guest-removed = L’hôte a mis fin à ta participation.
guest-join-again = Revenir
guest-replaced = Tu joues dans un autre onglet.
guest-play-here = Jouer ici

## Une manche

guest-in = Tu es de la partie !
guest-host-will-start = L’hôte va lancer le jeu.
guest-get-ready = Prépare-toi…
guest-place-wager = À toi de miser
guest-wager-rule = Bonne réponse, tu gagnes ta mise. Mauvaise réponse, tu la perds, sans descendre sous 0.
guest-wagered = Tu as misé { $points }
guest-keep-secret = Chut, c’est secret !
guest-write-down = Note ta réponse. L’hôte te la demandera.
guest-your-answer = Ta réponse
guest-answer = Valider
guest-passed = Tu as passé ton tour
guest-answered = Réponse envoyée
guest-waiting-for-others = On attend les autres.
guest-paused = En pause
guest-buzz = Buzz !
guest-first = Tu as la main !
guest-say-it = Donne ta réponse à voix haute.
guest-beaten = { $name } a la main
guest-be-ready = Prépare-toi, au cas où ce serait faux.
guest-locked-out = Pas cette fois
guest-buzz-later = Tu pourras rebuzzer quand les autres auront essayé.
guest-watching = Cette manche se joue entre les ex æquo.

## Frise

guest-when = Quand est-elle sortie ?
guest-your-row = Ta frise
guest-cards-of = { $goal ->
    [one] { $count }/{ $goal } carte
   *[other] { $count }/{ $goal } cartes
}
guest-placed-right = Oui ! Elle date de { $year }.
guest-placed-wrong = Non, elle date de { $year }.
guest-not-placed = Elle date de { $year }.

## Résultats

guest-answer-coming = Et la réponse est…
guest-got-it = Bien joué !
guest-answer-was = La réponse était
guest-years-out = { $count ->
    [one] { $count } an d’écart : c’était
   *[other] { $count } ans d’écart : c’était
}
guest-you-win = Tu as gagné !
guest-shared-win = Tu gagnes ex æquo !
guest-stay = Reste ici pour la revanche.
