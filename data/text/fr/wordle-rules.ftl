## Les dix cases

box-two-letters = « { $text } » s’écrit { $spelled } et prend deux cases
box-too-long = « { $text } » fait plus d’un caractère
box-not-a-letter = { $alphabet ->
    [english] « { $text } » n’est pas une lettre de A à Z
   *[other] « { $text } » n’est pas une lettre de l’alphabet de ce jeu
}
box-fault-top = Ligne du haut, case { $number } : { $problem }.
box-fault-bottom = Ligne du bas, case { $number } : { $problem }.
box-fault-ruled-out = Lettres exclues : { $problem }.
dialog-faults-title = Vérifie les cases
dialog-words-title = Mots trouvés
dialog-no-words = Aucun mot ne correspond. Essaie d’enlever une lettre.
dialog-no-original-words = Aucun mot de la liste d’origine ne correspond.
dialog-words = { $count ->
    [one] { $count } mot correspond :
   *[other] { $count } mots correspondent :
}
dialog-many-words = { $count } mots correspondent. Voici les { $shown } premiers, et la page les affiche tous :
dialog-more-outsiders = { $count ->
    [one] { $words } et { $count } autre
   *[other] { $words } et { $count } autres
}
dialog-outsiders = Hors de la liste d’origine, mais probables aujourd’hui :

## Mots et essais

word-missing = il manque le mot
word-not-letters = { $alphabet ->
    [english] « { $shown } » n’est pas fait de cinq lettres de A à Z
   *[other] « { $shown } » n’est pas fait de cinq lettres de l’alphabet de ce jeu
}
word-too-short = « { $shown } » est trop court : un mot a cinq lettres
word-too-long = « { $shown } » est trop long : un mot a cinq lettres
guess-unknown = « { $word } » n’est pas un mot accepté par Wordle
guess-hard = le mode difficile interdit « { $guess } » : après la ligne { $row }, { $breach }
row-no-such-tile = tape d’abord un mot sur cette ligne
row-short-grid = { $result ->
    [one] ce résultat a { $result } ligne, et la grille en a { $board }. Efface d’abord la grille
   *[other] ce résultat a { $result } lignes, et la grille en a { $board }. Efface d’abord la grille
}
row-finished = cette partie est terminée
unreviewable-answer = « { $word } » ne fait pas partie des solutions de cette liste
unreviewable-boards = ce jeu a une solution pour chacune de ses { $boards } grilles
unreviewable-length = ce jeu compte de 1 à { $most } essais
unreviewable-played-on = il y a des essais après l’essai gagnant
unreviewable-guess = essai { $number } : { $cause }
word-not-typed = tape d’abord un mot de cinq lettres
board-left-over = indique d’abord s’il s’agit de cette grille ou de celle du jour
date-incomplete = donne la date complète de la grille : jour, mois et année
date-out-of-range = la date doit être comprise entre le { $first }, jour du premier Wordle, et aujourd’hui
ask-unknown-word = Hunch ne connaît pas le mot { $word }. Est-il bien écrit ?
ask-unknown-word-yes = Oui, l’utiliser
ask-unknown-word-no = Le retaper

## Résultats partagés et captures

grid-too-long = C’est bien trop long pour un résultat de Wordle.
grid-no-squares = Ce texte ne contient aucun carré de couleur. Utilise Share (Partager) dans Wordle, puis colle le résultat ici.
grid-other-game = C’est le résultat d’un autre type de jeu. Utilise Share (Partager) dans Wordle, puis colle le résultat ici.
grid-row = Il faut cinq carrés aux couleurs de Wordle par ligne, et la ligne { $line } en a { $count }.
grid-too-many-rows = Il y a trop de lignes. Colle un seul résultat, d’un jeu à une seule grille.
grid-heading = L’en-tête indique { $said }/6, mais le nombre de lignes est de { $found }.
grid-outcome = L’en-tête et la dernière ligne se contredisent : le mot a-t-il été trouvé ?
screenshot-too-many-bytes = l’image dépasse 30 Mo
screenshot-too-many-pixels = l’image dépasse 40 mégapixels
screenshot-not-a-picture = ce n’est pas une image PNG, JPEG ou WebP
screenshot-damaged = l’image est endommagée
screenshot-no-board = il n’y a pas de grille de Wordle sur l’image
screenshot-nothing-played = la grille de l’image n’a encore aucune ligne jouée
screenshot-no-letters = l’image a des cases de couleur mais pas de lettres, comme un résultat partagé
screenshot-several-boards = l’image contient plusieurs grilles. Recadre-la sur une seule
screenshot-covered = quelque chose cache le milieu de la grille sur l’image
screenshot-other-alphabet = Hunch ne sait pas reconnaître toutes les lettres de cet alphabet sur une image
screenshot-too-many-rows = la grille de l’image a { $rows } lignes, et Wordle en a six
screenshot-several = dépose une seule image à la fois
screenshot-not-shared = impossible d’ouvrir l’image partagée : { $cause }
fill-several-boards = les images et les résultats ne sont lus que pour une seule grille, et le jeu choisi est { $name }
fill-other-day = ce résultat date du { $theirs }, et ta partie du { $own }
fill-impossible-row = aucun mot ne donne les couleurs de la ligne { $row } quand la solution est { $answer }

## Fichiers de mots

word-file-too-big = il dépasse 2 Mo
word-file-too-many = il contient plus de 50 000 mots
word-file-too-many-letters = ses mots utilisent { $count } lettres différentes, et un alphabet en a { $most } au plus
word-file-no-words = il ne contient aucun mot de cinq lettres
word-file-bad-entry = Ligne { $line }, entrée { $entry } : { $fault }.
word-file-more-bad-entries = { $count ->
    [one] Et { $count } autre.
   *[other] Et { $count } autres.
}
ask-keep = Garder
ask-remove-file = Retirer « { $name } » ? Ses grilles et ses stats reviendront si tu recharges le fichier.
ask-remove-file-yes = Retirer

## Jeux et langues

variant-own-words = { $format }, mes mots
variant-in-language = { $format } { $language }
language-en = anglais
language-es = espagnol
language-pt = portugais
language-fr = français
language-de = allemand
language-nl = néerlandais

## Les parties dans les stats

result-won = { $word } en { $score }
result-missed-word = { $word }, raté
result-missed = Raté
result-both-boards = Les deux grilles en { $score }
result-all-boards = Les { $boards } grilles en { $score }
result-some-boards = { $solved ->
    [one] { $solved } grille résolue sur { $boards }
   *[other] { $solved } grilles résolues sur { $boards }
}
result-in-hard-mode = { $result }, mode difficile
game-corrects = Tu corriges la partie du { $date } ({ $result }).
ask-change-game = La partie du { $old_date } ({ $old_result }) deviendra la partie du { $date } ({ $result }).
ask-change-game-skill = Sa note de talent ({ $skill }) sera recalculée.
ask-replace-game = Tes stats contiennent déjà la partie du { $date } ({ $result }), et celle-ci la remplacerait.
ask-replace-game-yes = Remplacer
ask-change-game-yes = Modifier
ask-count-game-yes = Compter quand même
ask-count-game-no = Retour
answer-was-on = C’était la solution du { $date }.
answer-was-not = La solution du { $date } n’était pas { $word }.
review-unfinished-board = la partie sur la grille n’est pas terminée
ask-delete-game = Supprimer de tes stats la partie du { $date } ({ $result }) ?
ask-delete-game-yes = Supprimer
review-needs-answers = pour un bilan, il faut la solution de chaque grille
ask-clear-correction = Tu n’as pas fait le bilan de ta correction : tes stats gardent la partie telle qu’elle était. Effacer quand même ?
ask-clear-finished = Cette partie terminée n’est pas dans tes stats, car tu n’en as pas fait le bilan. Effacer quand même ?
ask-clear-yes = Effacer
ask-give-up = Abandonner cette partie ? Elle comptera comme perdue.
ask-give-up-yes = Abandonner
ask-give-up-no = Continuer
practice-too-few-words = { $needed ->
    [one] pour { $format }, il faut une liste d’au moins { $needed } mot
   *[other] pour { $format }, il faut une liste d’au moins { $needed } mots
}

## Anciennes solutions

nyt-name = le NYT
nyt-busy = le NYT ne répond pas pour le moment (erreur { $status })
nyt-changed = le NYT ne fournit plus ses solutions sous la forme que Hunch connaît
nyt-stopped = { $cause } Les solutions déjà récupérées sont conservées.
