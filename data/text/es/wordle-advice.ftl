## Pistas

nudge-how-many = { $likely ->
    [one] Solo encaja una palabra.
   *[other] Encajan { $likely } palabras.
}
nudge-how-many-likely = { $likely ->
    [one] { $unlikely ->
            [one] Encajan { $likely } palabra probable y { $unlikely } improbable.
           *[other] Encajan { $likely } palabra probable y { $unlikely } improbables.
        }
   *[other] { $unlikely ->
            [one] Encajan { $likely } palabras probables y { $unlikely } improbable.
           *[other] Encajan { $likely } palabras probables y { $unlikely } improbables.
        }
}
nudge-no-repeat = { $scope ->
    [all] No se repite ninguna letra.
   *[likely] Ninguna palabra probable repite letras.
}
nudge-repeat = { $scope ->
    [all] Se repite una letra.
    [likely] En todas las palabras probables se repite una letra.
    [some] En { $passing } de las { $count } palabras se repite una letra.
   *[someLikely] En { $passing } de las { $count } palabras probables se repite una letra.
}
nudge-all-tried = { $scope ->
    [all] Solo tiene letras que ya probaste.
   *[likely] Las palabras probables solo tienen letras que ya probaste.
}
nudge-has-letter = { $scope ->
    [all] Una de las letras es { $letters }.
    [likely] En todas las palabras probables, una de las letras es { $letters }.
    [some] En { $passing } de las { $count } palabras, una de las letras es { $letters }.
   *[someLikely] En { $passing } de las { $count } palabras probables, una de las letras es { $letters }.
}
nudge-letter-in-place = { $scope ->
    [all] La { $place } letra es { $letters }.
    [likely] En todas las palabras probables, la { $place } letra es { $letters }.
    [some] En { $passing } de las { $count } palabras, la { $place } letra es { $letters }.
   *[someLikely] En { $passing } de las { $count } palabras probables, la { $place } letra es { $letters }.
}
nudge-all-green = Cada posición ya salió en verde en alguna fila.
nudge-meaning = { $which ->
    [only] La palabra significa «{ $meaning }».
    [likeliest] La palabra más probable significa «{ $meaning }».
   *[any] Una palabra que encaja significa «{ $meaning }».
}
nudge-beginning = { $which ->
    [only] La palabra empieza con { $letters }.
    [likeliest] La palabra más probable empieza con { $letters }.
   *[any] Una palabra que encaja empieza con { $letters }.
}
meaning-of-form = una forma de «{ $base }»: { $definition }
meaning-of-hidden-form = una forma de la palabra definida como: { $definition }

## Por qué conviene una jugada

reason-nothing = No aporta nada nuevo.
reason-only = Es la única palabra que encaja.
reason-likeliest = Es claramente la palabra más probable.
reason-last-row = Tiene un { $percent }% de probabilidad de acertar en la última fila.
reason-apart = Distingue entre { $words }.
reason-all-apart = Distingue entre las { $count } palabras.
reason-at-most = Deja { $count } palabras como mucho, salga lo que salga.
reason-solves = Resuelve el tablero { $board }.
reason-likely-solves = Es muy probable que resuelva el tablero { $board }.
reason-may-solve = Tiene un { $percent }% de probabilidad de resolver el tablero { $board }.
reason-narrows-all = Descarta palabras en todos los tableros.
reason-narrows = { $count ->
    [one] Descarta palabras en el tablero { $boards }.
   *[other] Descarta palabras en los tableros { $boards }.
}
reason-boards-apart = Distingue entre las palabras probables de los tableros { $boards }.
reason-board-likely-apart = Distingue entre las { $count } palabras probables del tablero { $board }.
reason-board-apart = Distingue entre las { $count } palabras del tablero { $board }.

## Por qué una palabra no puede ser

clue-no-letter = no hay ninguna { $letter }
clue-no-further-letter = no hay otra { $letter }
clue-not-in-place = la { $place } letra no es { $letter }
clue-colours = no puede tener esos colores
clue-of-row = según la fila { $row }, { $clue }
clue-must-be = la { $place } letra debe ser { $letter }
clue-must-contain = { $times ->
    [1] debe llevar la { $letter }
    [2] debe llevar la { $letter } dos veces
    [3] debe llevar la { $letter } tres veces
    [4] debe llevar la { $letter } cuatro veces
   *[other] debe llevar la { $letter } cinco veces
}
letter-ordinal = { $place ->
    [1] 1.ª
    [2] 2.ª
    [3] 3.ª
    [4] 4.ª
   *[other] 5.ª
}

## Una jugada analizada

move-best-of-all = La mejor jugada.
move-best-probe = La mejor jugada, hecha para descartar palabras.
move-riskier = Tan rápida como { $better } en promedio, pero más arriesgada.
move-as-good = Tan buena como { $better }.
move-fine = Buena jugada, casi tanto como { $better }.
move-fine-probe = Buena forma de descartar palabras, casi tanto como { $better }.
move-fair = No está mal, aunque { $better } era mejor.
move-poor = { $better } era mucho mejor.
move-impossible = { $better } era mucho mejor, y esta no podía ser la solución: { $ignored }.
move-lucky-hit = ¡Un golpe de suerte!
move-hit = ¡Esa era!
move-solved-board = { $luck ->
    [good] Por suerte, resolvió el tablero { $board }.
   *[ordinary] Resolvió el tablero { $board }.
}
move-left = { $luck ->
    [good] { $count ->
            [one] Por suerte, dejó una sola palabra.
           *[other] Por suerte, dejó { $count } palabras.
        }
    [bad] { $count ->
            [one] Por mala suerte, dejó una sola palabra.
           *[other] Por mala suerte, dejó { $count } palabras.
        }
   *[ordinary] { $count ->
            [one] Dejó una sola palabra.
           *[other] Dejó { $count } palabras.
        }
}
move-left-likely = { $luck ->
    [good] { $count ->
            [one] Por suerte, dejó una sola palabra probable.
           *[other] Por suerte, dejó { $count } palabras probables.
        }
    [bad] { $count ->
            [one] Por mala suerte, dejó una sola palabra probable.
           *[other] Por mala suerte, dejó { $count } palabras probables.
        }
   *[ordinary] { $count ->
            [one] Dejó una sola palabra probable.
           *[other] Dejó { $count } palabras probables.
        }
}
move-left-on-boards = { $luck ->
    [good] Por suerte, dejó { $count } palabras en { $boards } tableros.
    [bad] Por mala suerte, dejó { $count } palabras en { $boards } tableros.
   *[ordinary] Dejó { $count } palabras en { $boards } tableros.
}
move-left-likely-on-boards = { $luck ->
    [good] Por suerte, dejó { $count } palabras probables en { $boards } tableros.
    [bad] Por mala suerte, dejó { $count } palabras probables en { $boards } tableros.
   *[ordinary] Dejó { $count } palabras probables en { $boards } tableros.
}

## El veredicto

verdict-flawless = { $luck ->
    [good] Partida impecable, y con la suerte a favor.
    [bad] Partida impecable, pero con la suerte en contra.
   *[ordinary] Partida impecable, y la suerte apenas influyó.
}
verdict-sharp = { $luck ->
    [good] Gran partida, y con la suerte a favor.
    [bad] Gran partida, pero con la suerte en contra.
   *[ordinary] Gran partida, y la suerte apenas influyó.
}
verdict-solid = { $luck ->
    [good] Buena partida, y con la suerte a favor.
    [bad] Buena partida, pero con la suerte en contra.
   *[ordinary] Buena partida, y la suerte apenas influyó.
}
verdict-uneven = { $luck ->
    [good] Partida irregular, pero con la suerte a favor.
    [bad] Partida irregular, y con la suerte en contra.
   *[ordinary] Partida irregular, y la suerte apenas influyó.
}
verdict-loose = { $luck ->
    [good] Partida floja, pero con la suerte a favor.
    [bad] Partida floja, y con la suerte en contra.
   *[ordinary] Partida floja, y la suerte apenas influyó.
}
verdict-above-usual = Jugaste mejor que de costumbre.
verdict-below-usual = Sueles jugar mejor.

## Frente a un rival

versus-you-win = Ganas tú.
versus-friend-wins = Gana tu rival.
versus-tie = Hay empate.
versus-skill-yours-luck-yours = Tuviste más destreza y más suerte.
versus-skill-yours-luck-even = Tuviste más destreza y la misma suerte.
versus-skill-yours-luck-theirs = Tuviste más destreza, pero menos suerte.
versus-skill-even-luck-yours = Con la misma destreza, tuviste más suerte.
versus-skill-even-luck-even = Hubo la misma destreza y la misma suerte.
versus-skill-even-luck-theirs = Con la misma destreza, tu rival tuvo más suerte.
versus-skill-theirs-luck-yours = Tu rival tuvo más destreza, y tú, más suerte.
versus-skill-theirs-luck-even = Tu rival tuvo más destreza y la misma suerte.
versus-skill-theirs-luck-theirs = Tu rival tuvo más destreza y más suerte.

## Para compartir

shared-row = { $squares } destreza { $skill }, suerte { $luck }
shared-row-without-luck = { $squares } destreza { $skill }
shared-scores = Destreza { $skill }, suerte { $luck }, según Hunch
shared-practice = Práctica de Hunch
