## Les indices

nudge-how-many = { $likely ->
    [1] Un seul mot convient.
   *[other] { $likely } mots conviennent.
}
nudge-how-many-likely = { $likely ->
    [one] { $unlikely ->
        [one] Il reste { $likely } mot probable, et { $unlikely } peu probable.
       *[other] Il reste { $likely } mot probable, et { $unlikely } peu probables.
    }
   *[other] { $unlikely ->
        [one] Il reste { $likely } mots probables, et { $unlikely } peu probable.
       *[other] Il reste { $likely } mots probables, et { $unlikely } peu probables.
    }
}
nudge-no-repeat = { $scope ->
    [all] Aucune lettre ne se répète.
   *[likely] Dans les mots probables, aucune lettre ne se répète.
}
nudge-repeat = { $scope ->
    [all] Une lettre se répète.
    [likely] Dans chaque mot probable, une lettre se répète.
    [some] Dans { $passing } des { $count } mots, une lettre se répète.
   *[someLikely] Dans { $passing } des { $count } mots probables, une lettre se répète.
}
nudge-all-tried = { $scope ->
    [all] Tu as déjà essayé toutes les lettres du mot.
   *[likely] Tu as déjà essayé toutes les lettres des mots probables.
}
nudge-has-letter = { $scope ->
    [all] L’une des lettres est { $letters }.
    [likely] Dans chaque mot probable, l’une des lettres est { $letters }.
    [some] Dans { $passing } des { $count } mots, l’une des lettres est { $letters }.
   *[someLikely] Dans { $passing } des { $count } mots probables, l’une des lettres est { $letters }.
}
nudge-letter-in-place = { $scope ->
    [all] La { $place } lettre est { $letters }.
    [likely] Dans chaque mot probable, la { $place } lettre est { $letters }.
    [some] Dans { $passing } des { $count } mots, la { $place } lettre est { $letters }.
   *[someLikely] Dans { $passing } des { $count } mots probables, la { $place } lettre est { $letters }.
}
nudge-all-green = Tu as déjà eu du vert à chaque position.
nudge-meaning = { $which ->
    [only] Le mot signifie « { $meaning } ».
    [likeliest] Le mot le plus probable signifie « { $meaning } ».
   *[any] L’un des mots possibles signifie « { $meaning } ».
}
nudge-beginning = { $which ->
    [only] Le mot commence par { $letters }.
    [likeliest] Le mot le plus probable commence par { $letters }.
   *[any] L’un des mots possibles commence par { $letters }.
}
meaning-of-form = une forme de « { $base } » : { $definition }
meaning-of-hidden-form = une forme du mot qui signifie : { $definition }

## Pourquoi jouer ce mot

reason-nothing = Il ne t’apprend rien de nouveau.
reason-only = C’est le seul mot qui convient.
reason-likeliest = C’est de loin le mot le plus probable.
reason-last-row = Pour ce dernier essai, il a { $percent } % de chances d’être le bon.
reason-apart = Il départage { $words }.
reason-all-apart = Il départage les { $count } mots.
reason-at-most = { $count ->
    [one] Il laisse au plus { $count } mot, quelles que soient ses couleurs.
   *[other] Il laisse au plus { $count } mots, quelles que soient ses couleurs.
}
reason-solves = Il résout la grille { $board }.
reason-likely-solves = Il résout très probablement la grille { $board }.
reason-may-solve = Il a { $percent } % de chances de résoudre la grille { $board }.
reason-narrows-all = Il fait avancer toutes les grilles.
reason-narrows = { $count ->
    [1] Il fait avancer la grille { $boards }.
   *[other] Il fait avancer les grilles { $boards }.
}
reason-boards-apart = Il départage les mots probables des grilles { $boards }.
reason-board-likely-apart = Il départage les { $count } mots probables de la grille { $board }.
reason-board-apart = Il départage les { $count } mots de la grille { $board }.

## Pourquoi un mot ne convient pas

clue-no-letter = il n’y a pas de { $letter }
clue-no-further-letter = il n’y a pas d’autre { $letter }
clue-not-in-place = la { $place } lettre n’est pas { $letter }
clue-colours = il ne peut pas avoir ces couleurs
clue-of-row = d’après la ligne { $row }, { $clue }
clue-must-be = la { $place } lettre doit être { $letter }
clue-must-contain = { $times ->
    [1] il doit contenir un { $letter }
    [2] il doit contenir deux { $letter }
    [3] il doit contenir trois { $letter }
    [4] il doit contenir quatre { $letter }
   *[other] il doit contenir cinq { $letter }
}
letter-ordinal = { $place ->
    [1] 1re
    [2] 2e
    [3] 3e
    [4] 4e
   *[other] 5e
}

## Un coup, dans un bilan

move-best-of-all = Le meilleur coup.
move-best-probe = Le meilleur coup, joué pour éliminer des mots.
move-riskier = { $better } était aussi rapide en moyenne, et moins risqué.
move-as-good = Un coup aussi bon que { $better }.
move-fine = Un bon coup, presque au niveau de { $better }.
move-fine-probe = Un bon coup pour éliminer des mots, presque au niveau de { $better }.
move-fair = Un coup correct, mais { $better } était meilleur.
move-poor = { $better } était bien meilleur.
move-impossible = { $better } était bien meilleur, et ton mot ne pouvait pas être la solution : { $ignored }.
move-lucky-hit = Coup de chance !
move-hit = C’était le bon !
move-solved-board = { $luck ->
    [good] Par chance, ce mot a résolu la grille { $board }.
   *[ordinary] Ce mot a résolu la grille { $board }.
}
move-left = { $luck ->
    [good] { $count ->
        [1] Par chance, il ne restait qu’un mot.
       *[other] Par chance, il ne restait que { $count } mots.
    }
    [bad] { $count ->
        [1] Pas de chance, il restait encore un mot.
       *[other] Pas de chance, il restait encore { $count } mots.
    }
   *[ordinary] { $count ->
        [1] Il ne restait plus qu’un mot.
       *[other] Il restait ensuite { $count } mots.
    }
}
move-left-likely = { $luck ->
    [good] { $count ->
        [1] Par chance, il ne restait qu’un mot probable.
       *[other] Par chance, il ne restait que { $count } mots probables.
    }
    [bad] { $count ->
        [1] Pas de chance, il restait encore un mot probable.
       *[other] Pas de chance, il restait encore { $count } mots probables.
    }
   *[ordinary] { $count ->
        [1] Il ne restait plus qu’un mot probable.
       *[other] Il restait ensuite { $count } mots probables.
    }
}
move-left-on-boards = { $luck ->
    [good] Par chance, il ne restait que { $count } mots sur { $boards } grilles.
    [bad] Pas de chance, il restait encore { $count } mots sur { $boards } grilles.
   *[ordinary] Il restait ensuite { $count } mots sur { $boards } grilles.
}
move-left-likely-on-boards = { $luck ->
    [good] Par chance, il ne restait que { $count } mots probables sur { $boards } grilles.
    [bad] Pas de chance, il restait encore { $count } mots probables sur { $boards } grilles.
   *[ordinary] Il restait ensuite { $count } mots probables sur { $boards } grilles.
}

## Le verdict

verdict-flawless = { $luck ->
    [good] Un sans-faute, et la chance t’a souri.
    [bad] Un sans-faute, mais tu n’as pas eu de chance.
   *[ordinary] Un sans-faute, sans chance ni malchance.
}
verdict-sharp = { $luck ->
    [good] Une partie brillante, et la chance t’a souri.
    [bad] Une partie brillante, mais tu n’as pas eu de chance.
   *[ordinary] Une partie brillante, sans chance ni malchance.
}
verdict-solid = { $luck ->
    [good] Une partie solide, et la chance t’a souri.
    [bad] Une partie solide, mais tu n’as pas eu de chance.
   *[ordinary] Une partie solide, sans chance ni malchance.
}
verdict-uneven = { $luck ->
    [good] Une partie inégale, mais la chance t’a souri.
    [bad] Une partie inégale, et tu n’as pas eu de chance.
   *[ordinary] Une partie inégale, sans chance ni malchance.
}
verdict-loose = { $luck ->
    [good] Une partie brouillonne, mais la chance t’a souri.
    [bad] Une partie brouillonne, et tu n’as pas eu de chance.
   *[ordinary] Une partie brouillonne, sans chance ni malchance.
}
verdict-above-usual = Tu as mieux joué que d’habitude.
verdict-below-usual = D’habitude, tu joues mieux.

## Entre amis

versus-you-win = Tu gagnes.
versus-friend-wins = Ton adversaire gagne.
versus-tie = Égalité.
versus-skill-yours-luck-yours = Tu as mieux joué, et tu as eu plus de chance.
versus-skill-yours-luck-even = À chance égale, tu as mieux joué.
versus-skill-yours-luck-theirs = À toi le talent, à ton adversaire la chance.
versus-skill-even-luck-yours = À talent égal, tu as eu plus de chance.
versus-skill-even-luck-even = Autant de talent et de chance des deux côtés.
versus-skill-even-luck-theirs = À talent égal, ton adversaire a eu plus de chance.
versus-skill-theirs-luck-yours = À ton adversaire le talent, à toi la chance.
versus-skill-theirs-luck-even = À chance égale, ton adversaire a mieux joué.
versus-skill-theirs-luck-theirs = Ton adversaire a mieux joué, et a eu plus de chance.

## Un bilan à partager

shared-row = { $squares } talent { $skill }, chance { $luck }
shared-row-without-luck = { $squares } talent { $skill }
shared-scores = Talent { $skill }, chance { $luck }, selon Hunch
shared-practice = Entraînement Hunch
