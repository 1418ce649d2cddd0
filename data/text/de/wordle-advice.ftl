## Nudges

nudge-how-many = { $likely ->
    [one] Nur ein Wort passt.
   *[other] Es passen { $likely } Wörter.
}
nudge-how-many-likely = { $likely ->
    [one] Es passt { $likely } plausibles Wort, dazu { $unlikely } mit geringer Chance.
   *[other] Es passen { $likely } plausible Wörter, dazu { $unlikely } mit geringer Chance.
}
nudge-no-repeat = { $scope ->
    [all] Kein Buchstabe wiederholt sich.
   *[likely] In keinem plausiblen Wort wiederholt sich ein Buchstabe.
}
nudge-repeat = { $scope ->
    [all] Ein Buchstabe wiederholt sich.
    [likely] In jedem plausiblen Wort wiederholt sich ein Buchstabe.
    [some] In { $passing } der { $count } Wörter wiederholt sich ein Buchstabe.
   *[someLikely] In { $passing } der { $count } plausiblen Wörter wiederholt sich ein Buchstabe.
}
nudge-all-tried = { $scope ->
    [all] Alle Buchstaben des Worts hast du schon probiert.
   *[likely] Alle Buchstaben der plausiblen Wörter hast du schon probiert.
}
nudge-has-letter = { $scope ->
    [all] Im Wort steckt ein { $letters }.
    [likely] In jedem plausiblen Wort steckt ein { $letters }.
    [some] In { $passing } der { $count } Wörter steckt ein { $letters }.
   *[someLikely] In { $passing } der { $count } plausiblen Wörter steckt ein { $letters }.
}
nudge-letter-in-place = { $scope ->
    [all] Der { $place } Buchstabe ist ein { $letters }.
    [likely] In jedem plausiblen Wort ist der { $place } Buchstabe ein { $letters }.
    [some] In { $passing } der { $count } Wörter ist der { $place } Buchstabe ein { $letters }.
   *[someLikely] In { $passing } der { $count } plausiblen Wörter ist der { $place } Buchstabe ein { $letters }.
}
nudge-all-green = Jede Stelle war schon in einer Zeile grün.
nudge-meaning = { $which ->
    [only] Das Wort bedeutet „{ $meaning }“.
    [likeliest] Das wahrscheinlichste Wort bedeutet „{ $meaning }“.
   *[any] Ein passendes Wort bedeutet „{ $meaning }“.
}
nudge-beginning = { $which ->
    [only] Das Wort beginnt mit { $letters }.
    [likeliest] Das wahrscheinlichste Wort beginnt mit { $letters }.
   *[any] Ein passendes Wort beginnt mit { $letters }.
}
meaning-of-form = eine Form von „{ $base }“: { $definition }
meaning-of-hidden-form = eine Form des Worts für: { $definition }

## Why a guess is worth playing

reason-nothing = Verrät nichts Neues.
reason-only = Das einzige Wort, das passt.
reason-likeliest = Mit Abstand das wahrscheinlichste Wort.
reason-last-row = Hat in der letzten Zeile eine Chance von { $percent } %.
reason-apart = Unterscheidet zwischen { $words }.
reason-all-apart = Hält alle { $count } Wörter auseinander.
reason-at-most = Lässt höchstens { $count } Wörter übrig, egal mit welchen Farben.
reason-solves = Löst Brett { $board }.
reason-likely-solves = Löst sehr wahrscheinlich Brett { $board }.
reason-may-solve = Hat auf Brett { $board } eine Chance von { $percent } %.
reason-narrows-all = Grenzt jedes Brett ein.
reason-narrows = { $count ->
    [one] Grenzt Brett { $boards } ein.
   *[other] Grenzt die Bretter { $boards } ein.
}
reason-boards-apart = Hält die plausiblen Wörter der Bretter { $boards } auseinander.
reason-board-likely-apart = Hält die { $count } plausiblen Wörter von Brett { $board } auseinander.
reason-board-apart = Hält die { $count } Wörter von Brett { $board } auseinander.

## Why a word cannot be the answer, or breaks hard mode

clue-no-letter = es gibt kein { $letter }
clue-no-further-letter = es gibt kein weiteres { $letter }
clue-not-in-place = der { $place } Buchstabe ist kein { $letter }
clue-colours = es kann diese Farben nicht ergeben
clue-of-row = { $clue } (siehe Zeile { $row })
clue-must-be = der { $place } Buchstabe muss ein { $letter } sein
clue-must-contain = { $times ->
    [1] es muss ein { $letter } enthalten
    [2] es muss zweimal { $letter } enthalten
    [3] es muss dreimal { $letter } enthalten
    [4] es muss viermal { $letter } enthalten
   *[other] es muss fünfmal { $letter } enthalten
}
letter-ordinal = { $place ->
    [1] erste
    [2] zweite
    [3] dritte
    [4] vierte
   *[other] fünfte
}

## A reviewed move

move-best-of-all = Der beste Zug.
move-best-probe = Der beste Zug, um Wörter auszuschließen.
move-riskier = Im Schnitt so schnell wie { $better }, aber riskanter.
move-as-good = So gut wie { $better }.
move-fine = Ein starker Zug, fast so gut wie { $better }.
move-fine-probe = Stark zum Ausschließen von Wörtern, fast so gut wie { $better }.
move-fair = Ein ordentlicher Zug, aber { $better } wäre besser gewesen.
move-poor = { $better } wäre viel besser gewesen.
move-impossible = { $better } wäre viel besser gewesen, und dieses Wort konnte nicht die Lösung sein: { $ignored }.
move-lucky-hit = Ein Glückstreffer!
move-hit = Das war die Lösung!
move-solved-board = { $luck ->
    [good] Glück gehabt: Brett { $board } war damit gelöst.
   *[ordinary] Brett { $board } war damit gelöst.
}
move-left = { $luck ->
    [good] { $count ->
            [one] Glück gehabt: Nur ein Wort blieb übrig.
           *[other] Glück gehabt: { $count } Wörter blieben übrig.
        }
    [bad] { $count ->
            [one] Pech gehabt: Ein Wort blieb noch übrig.
           *[other] Pech gehabt: { $count } Wörter blieben übrig.
        }
   *[ordinary] { $count ->
            [one] Nur ein Wort blieb übrig.
           *[other] { $count } Wörter blieben übrig.
        }
}
move-left-likely = { $luck ->
    [good] { $count ->
            [one] Glück gehabt: Nur ein plausibles Wort blieb übrig.
           *[other] Glück gehabt: { $count } plausible Wörter blieben übrig.
        }
    [bad] { $count ->
            [one] Pech gehabt: Ein plausibles Wort blieb noch übrig.
           *[other] Pech gehabt: { $count } plausible Wörter blieben übrig.
        }
   *[ordinary] { $count ->
            [one] Nur ein plausibles Wort blieb übrig.
           *[other] { $count } plausible Wörter blieben übrig.
        }
}
move-left-on-boards = { $luck ->
    [good] Glück gehabt: Auf { $boards } Brettern blieben { $count } Wörter übrig.
    [bad] Pech gehabt: Auf { $boards } Brettern blieben { $count } Wörter übrig.
   *[ordinary] Auf { $boards } Brettern blieben { $count } Wörter übrig.
}
move-left-likely-on-boards = { $luck ->
    [good] Glück gehabt: Auf { $boards } Brettern blieben { $count } plausible Wörter übrig.
    [bad] Pech gehabt: Auf { $boards } Brettern blieben { $count } plausible Wörter übrig.
   *[ordinary] Auf { $boards } Brettern blieben { $count } plausible Wörter übrig.
}

## A review's verdict

verdict-flawless = { $luck ->
    [good] Makellos gespielt, und Glück hattest du auch.
    [bad] Makellos gespielt, aber du hattest Pech.
   *[ordinary] Makellos gespielt, ohne viel Glück oder Pech.
}
verdict-sharp = { $luck ->
    [good] Clever gespielt, und Glück hattest du auch.
    [bad] Clever gespielt, aber du hattest Pech.
   *[ordinary] Clever gespielt, ohne viel Glück oder Pech.
}
verdict-solid = { $luck ->
    [good] Solide gespielt, und Glück hattest du auch.
    [bad] Solide gespielt, aber du hattest Pech.
   *[ordinary] Solide gespielt, ohne viel Glück oder Pech.
}
verdict-uneven = { $luck ->
    [good] Durchwachsen gespielt, aber du hattest Glück.
    [bad] Durchwachsen gespielt, und dann kam noch Pech dazu.
   *[ordinary] Durchwachsen gespielt, ohne viel Glück oder Pech.
}
verdict-loose = { $luck ->
    [good] Leichtsinnig gespielt, aber du hattest Glück.
    [bad] Leichtsinnig gespielt, und dann kam noch Pech dazu.
   *[ordinary] Leichtsinnig gespielt, ohne viel Glück oder Pech.
}
verdict-above-usual = Du warst besser als sonst.
verdict-below-usual = Normalerweise spielst du besser.

## A game compared with a friend's

versus-you-win = Du gewinnst.
versus-friend-wins = Dein Gegenüber gewinnt.
versus-tie = Unentschieden.
versus-skill-yours-luck-yours = Du warst besser und hattest auch mehr Glück.
versus-skill-yours-luck-even = Du warst besser, das Glück war gleich verteilt.
versus-skill-yours-luck-theirs = Du warst besser, dein Gegenüber hatte mehr Glück.
versus-skill-even-luck-yours = Ihr wart gleich gut, du hattest mehr Glück.
versus-skill-even-luck-even = Ihr wart gleich gut und hattet gleich viel Glück.
versus-skill-even-luck-theirs = Ihr wart gleich gut, dein Gegenüber hatte mehr Glück.
versus-skill-theirs-luck-yours = Dein Gegenüber war besser, du hattest mehr Glück.
versus-skill-theirs-luck-even = Dein Gegenüber war besser, das Glück war gleich verteilt.
versus-skill-theirs-luck-theirs = Dein Gegenüber war besser und hatte auch mehr Glück.

## A review as text to share

shared-row = { $squares } Können { $skill }, Glück { $luck }
shared-row-without-luck = { $squares } Können { $skill }
shared-scores = Können { $skill }, Glück { $luck }, laut Hunch
shared-practice = Hunch-Übung
