## Nudges

nudge-how-many = { $likely ->
    [one] Er past maar één woord.
   *[other] Er passen { $likely } woorden.
}
nudge-how-many-likely = { $likely ->
    [one] Er past { $likely } kansrijk woord, plus { $unlikely } met weinig kans.
   *[other] Er passen { $likely } kansrijke woorden, plus { $unlikely } met weinig kans.
}
nudge-no-repeat = { $scope ->
    [all] Er zit geen letter dubbel in.
   *[likely] In geen enkel kansrijk woord zit een letter dubbel.
}
nudge-repeat = { $scope ->
    [all] Er zit een letter dubbel in.
    [likely] In elk kansrijk woord zit een letter dubbel.
    [some] In { $passing } van de { $count } woorden zit een letter dubbel.
   *[someLikely] In { $passing } van de { $count } kansrijke woorden zit een letter dubbel.
}
nudge-all-tried = { $scope ->
    [all] Alle letters van het woord heb je al geprobeerd.
   *[likely] Van elk kansrijk woord heb je alle letters al geprobeerd.
}
nudge-has-letter = { $scope ->
    [all] Er zit een { $letters } in.
    [likely] In elk kansrijk woord zit een { $letters }.
    [some] In { $passing } van de { $count } woorden zit een { $letters }.
   *[someLikely] In { $passing } van de { $count } kansrijke woorden zit een { $letters }.
}
nudge-letter-in-place = { $scope ->
    [all] De { $place } letter is een { $letters }.
    [likely] In elk kansrijk woord is de { $place } letter een { $letters }.
    [some] In { $passing } van de { $count } woorden is de { $place } letter een { $letters }.
   *[someLikely] In { $passing } van de { $count } kansrijke woorden is de { $place } letter een { $letters }.
}
nudge-all-green = Elke positie is al eens groen geweest.
nudge-meaning = { $which ->
    [only] Het woord betekent ‘{ $meaning }’.
    [likeliest] Het kansrijkste woord betekent ‘{ $meaning }’.
   *[any] Een van de passende woorden betekent ‘{ $meaning }’.
}
nudge-beginning = { $which ->
    [only] Het woord begint met { $letters }.
    [likeliest] Het kansrijkste woord begint met { $letters }.
   *[any] Een van de passende woorden begint met { $letters }.
}
meaning-of-form = een vorm van ‘{ $base }’: { $definition }
meaning-of-hidden-form = een vorm van het woord voor: { $definition }

## Why a guess is worth playing

reason-nothing = Deze zet levert niets nieuws op.
reason-only = Dit is het enige woord dat past.
reason-likeliest = Dit is veruit het kansrijkste woord.
reason-last-row = Hiermee heb je in de laatste rij { $percent }% kans om te winnen.
reason-apart = Hiermee houd je { $words } uit elkaar.
reason-all-apart = Hiermee houd je alle { $count } woorden uit elkaar.
reason-at-most = Hierna zijn er hooguit { $count } woorden over, welke kleuren je ook krijgt.
reason-solves = Hiermee los je bord { $board } op.
reason-likely-solves = Hiermee los je zeer waarschijnlijk bord { $board } op.
reason-may-solve = Hiermee heb je { $percent }% kans om bord { $board } op te lossen.
reason-narrows-all = Hiermee streep je op elk bord woorden weg.
reason-narrows = { $count ->
    [one] Hiermee streep je woorden weg op bord { $boards }.
   *[other] Hiermee streep je woorden weg op de borden { $boards }.
}
reason-boards-apart = Hiermee houd je de kansrijke woorden van de borden { $boards } uit elkaar.
reason-board-likely-apart = Hiermee houd je de { $count } kansrijke woorden van bord { $board } uit elkaar.
reason-board-apart = Hiermee houd je de { $count } woorden van bord { $board } uit elkaar.

## Why a word cannot be the answer, or breaks hard mode

clue-no-letter = er zit geen { $letter } in
clue-no-further-letter = er zit niet nog een { $letter } in
clue-not-in-place = de { $place } letter is geen { $letter }
clue-colours = het kan die kleuren niet hebben
clue-of-row = { $clue } (zie rij { $row })
clue-must-be = de { $place } letter moet een { $letter } zijn
clue-must-contain = { $times ->
    [1] er moet een { $letter } in zitten
    [2] er moet twee keer een { $letter } in zitten
    [3] er moet drie keer een { $letter } in zitten
    [4] er moet vier keer een { $letter } in zitten
   *[other] er moet vijf keer een { $letter } in zitten
}
letter-ordinal = { $place }e

## A reviewed move

move-best-of-all = De beste zet.
move-best-probe = De beste zet, gespeeld om woorden weg te strepen.
move-riskier = Gemiddeld even snel als { $better }, maar riskanter.
move-as-good = Even goed als { $better }.
move-fine = Een prima zet, bijna even goed als { $better }.
move-fine-probe = Prima om woorden weg te strepen, bijna even goed als { $better }.
move-fair = Een redelijke zet, al was { $better } beter.
move-poor = { $better } was veel beter.
move-impossible = { $better } was veel beter, en dit kon het antwoord niet zijn: { $ignored }.
move-lucky-hit = Een gelukstreffer!
move-hit = Raak!
move-solved-board = { $luck ->
    [good] Geluk gehad: hiermee loste je bord { $board } op.
   *[ordinary] Hiermee loste je bord { $board } op.
}
move-left = { $luck ->
    [good] { $count ->
            [one] Geluk gehad: er bleef maar één woord over.
           *[other] Geluk gehad: er bleven { $count } woorden over.
        }
    [bad] { $count ->
            [one] Pech gehad: er bleef nog één woord over.
           *[other] Pech gehad: er bleven { $count } woorden over.
        }
   *[ordinary] { $count ->
            [one] Er bleef maar één woord over.
           *[other] Er bleven { $count } woorden over.
        }
}
move-left-likely = { $luck ->
    [good] { $count ->
            [one] Geluk gehad: er bleef maar één kansrijk woord over.
           *[other] Geluk gehad: er bleven { $count } kansrijke woorden over.
        }
    [bad] { $count ->
            [one] Pech gehad: er bleef nog één kansrijk woord over.
           *[other] Pech gehad: er bleven { $count } kansrijke woorden over.
        }
   *[ordinary] { $count ->
            [one] Er bleef maar één kansrijk woord over.
           *[other] Er bleven { $count } kansrijke woorden over.
        }
}
move-left-on-boards = { $luck ->
    [good] Geluk gehad: er bleven { $count } woorden over op { $boards } borden.
    [bad] Pech gehad: er bleven { $count } woorden over op { $boards } borden.
   *[ordinary] Er bleven { $count } woorden over op { $boards } borden.
}
move-left-likely-on-boards = { $luck ->
    [good] Geluk gehad: er bleven { $count } kansrijke woorden over op { $boards } borden.
    [bad] Pech gehad: er bleven { $count } kansrijke woorden over op { $boards } borden.
   *[ordinary] Er bleven { $count } kansrijke woorden over op { $boards } borden.
}

## A review's verdict

verdict-flawless = { $luck ->
    [good] Foutloos gespeeld, en het zat mee.
    [bad] Foutloos gespeeld, maar het zat tegen.
   *[ordinary] Foutloos gespeeld, zonder veel geluk of pech.
}
verdict-sharp = { $luck ->
    [good] Scherp gespeeld, en het zat mee.
    [bad] Scherp gespeeld, maar het zat tegen.
   *[ordinary] Scherp gespeeld, zonder veel geluk of pech.
}
verdict-solid = { $luck ->
    [good] Degelijk gespeeld, en het zat mee.
    [bad] Degelijk gespeeld, maar het zat tegen.
   *[ordinary] Degelijk gespeeld, zonder veel geluk of pech.
}
verdict-uneven = { $luck ->
    [good] Wisselvallig gespeeld, maar het zat mee.
    [bad] Wisselvallig gespeeld, en het zat tegen.
   *[ordinary] Wisselvallig gespeeld, zonder veel geluk of pech.
}
verdict-loose = { $luck ->
    [good] Slordig gespeeld, maar het zat mee.
    [bad] Slordig gespeeld, en het zat tegen.
   *[ordinary] Slordig gespeeld, zonder veel geluk of pech.
}
verdict-above-usual = Je speelde beter dan gewoonlijk.
verdict-below-usual = Meestal speel je beter.

## A game compared with a friend's

versus-you-win = Jij wint.
versus-friend-wins = De ander wint.
versus-tie = Gelijkspel.
versus-skill-yours-luck-yours = Jij had meer inzicht én meer geluk.
versus-skill-yours-luck-even = Jij had meer inzicht, en jullie hadden evenveel geluk.
versus-skill-yours-luck-theirs = Jij had meer inzicht, de ander meer geluk.
versus-skill-even-luck-yours = Jullie hadden evenveel inzicht, en jij had meer geluk.
versus-skill-even-luck-even = Jullie hadden evenveel inzicht en evenveel geluk.
versus-skill-even-luck-theirs = Jullie hadden evenveel inzicht, en de ander had meer geluk.
versus-skill-theirs-luck-yours = De ander had meer inzicht, jij meer geluk.
versus-skill-theirs-luck-even = De ander had meer inzicht, en jullie hadden evenveel geluk.
versus-skill-theirs-luck-theirs = De ander had meer inzicht én meer geluk.

## A review as text to share

shared-row = { $squares } inzicht { $skill }, geluk { $luck }
shared-row-without-luck = { $squares } inzicht { $skill }
shared-scores = Inzicht { $skill }, geluk { $luck }, volgens Hunch
shared-practice = Hunch-oefenpotje
