## Trouver

find-heading = Trouver des mots
find-placed = Lettres bien placées :
find-somewhere = Lettres présentes dans le mot :
find-not-here = Lettres mal placées :
find-ruled-out = Lettres exclues (facultatif) :
find-top-box = Ligne du haut, case { $box }
find-bottom-box = Ligne du bas, case { $box }
find-ruled-out-name = Lettres exclues
find-fault = { $field } : { $problem }.
find-submit = Trouver les mots
find-clear = Effacer
find-empty = Indique ce que tu sais. Tu peux laisser des cases vides.
find-results = Résultats
find-no-match = Aucun mot trouvé
find-no-match-advice = Essaie d’enlever une lettre.
find-matching = Mots trouvés
find-misplaced = Jaune veut dire « mal placée », comme dans Wordle
find-require-repeats = Exiger { $letters }
find-repeated-letter = { $times ->
    [2] deux { $letter }
    [3] trois { $letter }
    [4] quatre { $letter }
   *[other] cinq { $letter }
}
find-count-once = Compter chaque lettre une fois
find-outsiders = Autres mots probables
find-outsiders-note = Ils ne font pas partie des 2 309 solutions d’origine, mais le NYT choisit désormais ce genre de mots.
find-outsiders-list = Mots hors de la liste d’origine
find-with-outsiders = { $count ->
    [one] { $others ->
        [one] { $count } mot, et { $others } autre probable aujourd’hui
       *[other] { $count } mot, et { $others } autres probables aujourd’hui
    }
   *[other] { $others ->
        [one] { $count } mots, et { $others } autre probable aujourd’hui
       *[other] { $count } mots, et { $others } autres probables aujourd’hui
    }
}
find-only-outsiders = { $others ->
    [one] Aucun mot trouvé, mais { $others } autre probable aujourd’hui
   *[other] Aucun mot trouvé, mais { $others } autres probables aujourd’hui
}
find-to-solve = Tu veux le meilleur essai ? Va dans Résoudre.

## Listes et fichiers de mots

word-source-heading = Liste de mots
word-source-original = { $count ->
    [one] Recherche parmi { $count } mot de la liste d’origine de Wordle.
   *[other] Recherche parmi { $count } mots de la liste d’origine de Wordle.
}
word-source-dictionary = { $count ->
    [one] Recherche parmi { $count } mot du dictionnaire { $language }.
   *[other] Recherche parmi { $count } mots du dictionnaire { $language }.
}
word-source-file = { $count ->
    [one] Recherche parmi { $count } mot du fichier { $file }.
   *[other] Recherche parmi { $count } mots du fichier { $file }.
}
word-source-use-original = Utiliser la liste d’origine
word-file-load = Charger un fichier de mots
word-file-save = Enregistrer la liste
word-file-saved = Liste enregistrée, un mot par ligne.
word-file-loaded = Fichier chargé. Touche le globe pour retrouver tes fichiers de mots.
word-file-rejected =
    Ces entrées ont été ignorées :
    { $entries }
word-file-remove = Retirer ce fichier
word-file-count = { $count ->
    [one] { $count } mot chargé.
   *[other] { $count } mots chargés.
}

## Le choix du jeu

picker-title = Quel jeu ?
picker-game = Jeu
picker-language = Langue des mots
picker-format = { $boards ->
    [one] { $boards } grille, { $rows } essais
   *[other] { $boards } grilles, { $rows } essais
}

## Les mots affichés

word-list-choose = Choisis un mot pour voir son sens.
word-list-dot = Un point signale une ancienne solution.
word-list-meaning = { $word } : { $meaning }.
word-list-no-meaning = { $word } : absent du dictionnaire de Hunch.
word-list-used-on = Ce mot est sorti pour la dernière fois le { $date }.
word-list-used-by = Ce mot est sorti pour la dernière fois le { $date } ou avant.

## La grille

solve-heading = Résoudre
practice-heading = Entraînement
tile-green = vert
tile-yellow = jaune
tile-grey = gris
tile-orange = orange
tile-blue = bleu
board-colours = Grille { $board } : { $colours }.
board-row = Ligne { $row }
board-row-of-several = Grille { $board }, ligne { $row }
board-played-row = { $row } : { $word }, { $colours }
board-tile = { $row }, lettre { $place } : { $facts }
tile-empty = vide
tile-doubtful = à vérifier
board-tick = L’essai { $guess } a résolu la grille { $board }
board-edit-row = Modifier la ligne { $row }
board-guess = Essai { $number }
board-pick-row = Touche la ligne à modifier.
board-retype = Retape { $word }.
board-remove-row = La retirer
board-name = Grille { $board }
board-hidden = à venir
board-solved = résolue en { $count }
board-no-fit = aucun mot

## Le clavier

keyboard-enter = Entrée
keyboard-backspace = Retour arrière
keyboard-mark = grille { $board } { $colour }

## Au-dessus de la grille

tool-edit = Modifier
tool-clear = Effacer
tool-screenshot = Capture
tool-new-word = Autre mot
tool-new-words = Autres mots
tool-paste = Coller
practice-new-game = Voici une nouvelle partie.
practice-missed = { $count ->
    [1] Le mot était { $words }. Voici une nouvelle partie.
   *[other] Il fallait trouver { $words }. Voici une nouvelle partie.
}
in-force-no-date = Sans date
in-force-friend = Sa partie
in-force-guesses = { $used } sur { $rows }
in-force-correcting = correction
in-force-hard = mode difficile
in-force-what-if = pour voir
in-force-easy = mots faciles
in-force-all-words = tous les mots
in-force-original = solutions d’origine
in-force-all-alike = chances égales
in-force-nudges = indices
in-force-best-guess = meilleur essai
in-force-options = options
in-force-counts = compte dans les stats

## Les options

options-title = Options
options-help = Aide
options-nudges = Indices
options-best-guess = Meilleur essai
options-hard = Mode difficile
options-rare = Conseiller aussi des mots rares
options-easy = Mots faciles
options-counts = Compter dans mes stats
options-answers = Solutions possibles
options-answers-today = Toutes, selon la probabilité
options-answers-classic = Les 2 309 d’origine
options-answers-all = Les 14 855, à chances égales
options-date = Date de la grille
options-next-game = Une partie commencée garde ses règles.
options-none = Ce jeu n’a pas d’options.
shared-result-title = Un résultat partagé
shared-result-paste = Colle un résultat ici
shared-result-example = Wordle 1 234 4/6
shared-result-use = Utiliser ses couleurs

## Sous la grille

step-first-guess = Tape ton premier essai.
step-next-guess = Tape ton essai suivant.
step-colour = Touche les cases pour mettre tes couleurs.
step-colour-boards = Colore les cases de chaque grille.
step-colour-new-board = La grille { $board } est ouverte. Colore ses lignes déjà jouées.
step-solved = Trouvé
step-played-on = La ligne { $row } est gagnante, mais d’autres la suivent.
step-remove-row = Retirer la ligne { $row }
step-needs-words = { $count ->
    [one] Le résultat a { $count } ligne. Tape le mot.
   *[other] Le résultat a { $count } lignes. Tape les { $count } mots.
}
step-needs-other-words = { $count ->
    [1] Le résultat a { $rows } lignes. Tape l’autre mot.
   *[other] Le résultat a { $rows } lignes. Tape les { $count } autres mots.
}
step-disagrees = Les couleurs de la ligne { $row } ne correspondent pas à la solution { $answer }.
step-board-disagrees = Les couleurs de la ligne { $row } de la grille { $board } ne correspondent pas à la solution { $answer }.
step-change-answer = Changer la solution
step-retype = Retaper { $word }
step-only-rare-fit = Il ne reste que des mots rares.
step-none-fits = Aucun mot ne convient.
step-check-row = Vérifie la ligne { $row }.
step-check-board-row = Vérifie la ligne { $row } de la grille { $board }.
step-trust = C’est bon
step-friend-first = Tape les mots de ton adversaire.
step-friend-next = Tape son mot suivant.
step-review-first = Tape les mots que tu as joués.
step-review-next = Tape le mot suivant, sauf si { $word } était le bon.
step-review-boards = Si ce mot a résolu une grille, coche-la. Puis tape le suivant.
step-unknown-word = Hunch ne connaît aucun mot qui convienne. Tape ton essai suivant.
step-need-help = Besoin d’aide ?
step-nudge = Un indice
step-more-nudges = Encore
step-reveal = Révéler
step-best-guess = Meilleur essai
step-aim = Trouve le mot caché en { $rows } essais.
step-aim-boards = Trouve tous les mots en { $rows } essais.
step-board-nudge = Grille { $board } : { $nudge }
pick-opener = Meilleur départ
pick-best = Meilleur essai
pick-likeliest = Le plus probable
pick-both = Meilleur essai, et le plus probable
pick-spoken = { $title } : { $word }.
fix-colours = Ligne { $row } : ces couleurs
fix-tile = { $colour ->
    [green] Ligne { $row } : { $letter } en vert
    [yellow] Ligne { $row } : { $letter } en jaune
    [orange] Ligne { $row } : { $letter } en orange
    [blue] Ligne { $row } : { $letter } en bleu
   *[grey] Ligne { $row } : { $letter } en gris
}
fix-fits = { $count ->
    [1] Possible : { $words }
   *[other] Possibles : { $words }
}
fix-fits-more = Possibles : { $words } +{ $others }

## Une capture d’écran

screenshot-not-opened = Impossible d’ouvrir ce fichier.
screenshot-lacks-rows = La grille est peut-être en partie cachée. Toutes tes lignes sont là ?
screenshot-check-letters = { $count ->
    [1] La lettre signalée est-elle juste ? Sinon, appuie sur Modifier.
   *[other] Les lettres signalées sont-elles justes ? Sinon, appuie sur Modifier.
}
screenshot-check-tiles = { $count ->
    [1] La case signalée est-elle juste ? Sinon, touche-la.
   *[other] Les cases signalées sont-elles justes ? Sinon, touche-les.
}

## La fin d’une partie

ending-from-yesterday = Cette grille date d’hier.
ending-from-date = Cette grille date du { $date }.
ending-not-counted = Elle n’est pas encore dans tes stats.
ending-count-first = La compter d’abord
ending-carry-on = La continuer
ending-start-today = Grille du jour
ending-which-day = De quel jour est cette partie ?
ending-which-day-known = De quel jour est cette partie ? C’était la solution du { $date }.
ending-another-day = Un autre jour
ending-which-word = Quel était le mot ?
ending-which-board-word = Quel était le mot de la grille { $board } ?
ending-counts-as-lost = La partie compte comme perdue.
ending-was-right = C’était { $word }
ending-unknown = Je ne sais pas
ending-answer = La solution
ending-type-it = Le mot
ending-ok = OK
ending-type-first = Tape d’abord la solution.
ending-got-it = { $count ->
    [one] Trouvé en { $count } essai !
   *[other] Trouvé en { $count } essais !
}
ending-got-all = Tous trouvés en { $count } essais !
ending-solved = { $count ->
    [one] Résolu en { $count } essai.
   *[other] Résolu en { $count } essais.
}
ending-missed = { $count ->
    [1] Le mot était { $words }.
   *[other] Les mots ratés étaient { $words }.
}
ending-counted = La partie est dans tes stats.
ending-review = Voir le bilan
ending-compare = Comparer
ending-other-language = Ces mots semblent être en { $language }.
ending-keep-language = Rester en { $language }
ending-use-language = Passer en { $language }

## Les conseils

advice-more = Autres essais
advice-check = Tester un mot
advice-proven = Aucun mot ne fait mieux
advice-proven-common = Aucun mot courant ne fait mieux
advice-no-sure-win = Aucun essai gagnant à coup sûr
advice-best-found = Le meilleur jusqu’ici
advice-searching = { $finding }, recherche…
advice-deeper = Chercher plus loin
advice-rare-safer = Le mot rare { $word } réduirait de { $percent } le risque de perdre.
advice-rare-faster = Le mot rare { $word } ferait gagner { $guesses } essai en moyenne.
advice-average = encore { $guesses } essais en moyenne
advice-average-estimate = encore { $guesses } essais environ, en moyenne
advice-risk = { $percent } de risque de perdre
advice-worst = { $count } au maximum
advice-can-win = solution possible
advice-outcomes = Ses résultats
advice-likeliest-outcomes = Les { $shown } plus probables de ses { $count } résultats
advice-play = Jouer { $word }

## Tester un mot

own-word-try = Teste ton propre mot
own-word-compare = Compare ton mot
own-word-fit = Ce mot convient-il ?
own-word-check = Tester
wordle-working = Calcul en cours…
own-word-average = { $word } : encore { $guesses } essais en moyenne.
own-word-fits = { $word } respecte toutes les couleurs jusqu’ici.
own-word-misfit = { $word } ne convient pas : { $misfit }.

## Indices et mots restants

nudges-heading = Indices
nudges-next-how-many = Le prochain te dit combien de mots il reste.
nudges-next-repeats = Le prochain te dit si une lettre se répète.
nudges-next-letter-to-try = Le prochain te donne une lettre à essayer.
nudges-next-letter-in-place = Le prochain te donne une lettre bien placée.
nudges-next-beginning = Le prochain te donne le début du mot le plus probable.
nudges-next-meaning = Le prochain te donne le sens du mot le plus probable.
nudges-reveal = Montre-moi le meilleur essai
words-left = { $count ->
    [one] { $count } mot restant
   *[other] { $count } mots restants
}
words-left-likely = { $count ->
    [one] Encore { $count } mot probable
   *[other] Encore { $count } mots probables
}
words-left-show-unlikely = { $count ->
    [1] Voir le mot peu probable
   *[other] Voir les { $count } mots peu probables
}
words-left-show-all = Voir les { $count }
words-left-list = Mots possibles
beside-board-words = { $count ->
    [0] mot
    [one] mot
   *[other] mots
}
beside-board-likely-words = { $count ->
    [0] mot probable
    [one] mot probable
   *[other] mots probables
}
beside-board-guesses = { $count ->
    [0] essai
    [one] essai
   *[other] essais
}
beside-board-words-left = mot restant

## Le bilan

review-heading = Bilan de partie
review-another = Autre bilan
review-correct = Corriger
review-skill = Talent
review-luck = Chance
review-usual = D’habitude : { $score }
review-name = Bilan
review-counted = dans tes stats
review-not-counted = hors de tes stats
review-you = Toi
review-scores = Talent { $skill }, chance { $luck }.
review-afresh = Les anciennes solutions connues de Hunch ou tes réglages ont changé depuis ce bilan. La partie obtiendrait maintenant { $skill } en talent et { $luck } en chance.
review-keep-new = Mettre mes stats à jour
review-copy = Copier et partager
review-explanation = Comprendre les chiffres
review-explain-skill = Le talent vaut 99 pour le meilleur coup, et 0 pour un coup qui coûte un essai entier. Les mots sont évalués comme Résoudre le faisait ce jour-là.
review-explain-luck = La chance compare les couleurs obtenues à celles que tu aurais pu obtenir. 50 est la moyenne, et 99 le mieux possible.
review-explain-moves = Ouvre un coup pour voir ses chiffres exacts.

## Un coup

move-skill = Talent { $skill }
move-scores = Talent { $skill } · Chance { $luck }
move-words = Mots possibles
move-words-figures = { $before }, puis { $after }
move-best = Meilleur coup
move-cost = Essais perdus, en moyenne
move-cost-estimate = environ { $guesses }
move-luck = Essais gagnés grâce aux couleurs

## Comparer entre amis

compare-heading = Comparer entre amis
compare-back = Retour à ton bilan
compare-friend = Adversaire
compare-correct = Corriger ses mots
compare-another = Autre adversaire
compare-guessed = Un résultat partagé ne montre pas les lettres. Hunch a deviné les mots de ton adversaire : ses notes sont donc une estimation.
compare-could-have = Les mots qu’a pu jouer ton adversaire
compare-row-words = { $count ->
    [one] Ligne { $row }, { $count } mot :
   *[other] Ligne { $row }, { $count } mots :
}

## Stats

wordle-stats-heading = Stats Wordle
wordle-stats-daily = Parties quotidiennes
wordle-stats-daily-of = Parties quotidiennes : { $game }
wordle-stats-no-daily = Fais le bilan de ta grille du jour, et elle comptera ici.
wordle-stats-no-practice = Termine une partie dans Jouer, et elle comptera ici.
wordle-stats-played = Jouées
wordle-stats-won = Gagnées
wordle-stats-streak = Série
wordle-stats-best-streak = Record
wordle-stats-guesses = Nombre d’essais
wordle-stats-lost = Raté
wordle-stats-average = En moyenne
wordle-stats-only-review = Bilan de la partie
wordle-stats-history = Ton historique
wordle-stats-export-note = Toutes tes parties, à ouvrir dans un tableur.
wordle-stats-export = Tout exporter
wordle-stats-exported = Enregistré.
past-games-heading = Parties passées
past-games-more = Voir plus de parties
past-games-practice = entraînement
past-games-scores = talent { $skill }, chance { $luck }
past-games-delete = Supprimer la partie du { $date } ({ $result })
past-games-deleted = Partie supprimée : { $result }.

## Anciennes solutions

past-answers-heading = Anciennes solutions
past-answers-known = Les anciennes solutions sont connues jusqu’au { $date }.
past-answers-days-behind = { $count ->
    [one] Les anciennes solutions sont connues jusqu’au { $date }, soit { $count } jour de retard.
   *[other] Les anciennes solutions sont connues jusqu’au { $date }, soit { $count } jours de retard.
}
past-answers-months-behind = Les anciennes solutions sont connues jusqu’au { $date }, soit { $count } mois de retard.
past-answers-lacks-days = { $count ->
    [one] Hunch conseille mieux quand il connaît les anciennes solutions, et il a { $count } jour de retard.
   *[other] Hunch conseille mieux quand il connaît les anciennes solutions, et il a { $count } jours de retard.
}
past-answers-lacks-months = Hunch conseille mieux quand il connaît les anciennes solutions, et il a { $count } mois de retard.
past-answers-offer = Il peut les récupérer régulièrement auprès du New York Times, sans envoyer aucune donnée sur toi.
past-answers-accept = Les récupérer
past-answers-decline = Non merci
past-answers-keep-current = Les tenir à jour
past-answers-update = Actualiser via le NYT
past-answers-stop = Arrêter
past-answers-stopped = La récupération des anciennes solutions est arrêtée.
past-answers-carry-on = Reprendre
past-answers-progress = Solutions récupérées
past-answers-fetched = Solutions récupérées : { $done } sur { $total }…
past-answers-current = Les anciennes solutions sont à jour.
past-answers-failed = Les anciennes solutions n’ont pas été mises à jour.
