## Dicas

nudge-how-many = { $likely ->
    [0] Nenhuma palavra serve.
    [one] Só uma palavra serve.
   *[other] { $likely } palavras servem.
}
nudge-how-many-likely = { $likely ->
    [one] { $unlikely ->
        [one] Servem { $likely } palavra provável e { $unlikely } improvável.
       *[other] Servem { $likely } palavra provável e { $unlikely } improváveis.
    }
   *[other] { $unlikely ->
        [one] Servem { $likely } palavras prováveis e { $unlikely } improvável.
       *[other] Servem { $likely } palavras prováveis e { $unlikely } improváveis.
    }
}
nudge-no-repeat = { $scope ->
    [all] Nenhuma letra se repete.
   *[likely] Nas palavras prováveis, nenhuma letra se repete.
}
nudge-repeat = { $scope ->
    [all] Uma letra se repete.
    [likely] Em todas as palavras prováveis, uma letra se repete.
    [some] Em { $passing } das { $count } palavras, uma letra se repete.
   *[someLikely] Em { $passing } das { $count } palavras prováveis, uma letra se repete.
}
nudge-all-tried = { $scope ->
    [all] Você já tentou todas as letras da palavra.
   *[likely] As palavras prováveis só têm letras que você já tentou.
}
nudge-has-letter = { $scope ->
    [all] Uma das letras é { $letters }.
    [likely] Em todas as palavras prováveis, uma das letras é { $letters }.
    [some] Em { $passing } das { $count } palavras, uma das letras é { $letters }.
   *[someLikely] Em { $passing } das { $count } palavras prováveis, uma das letras é { $letters }.
}
nudge-letter-in-place = { $scope ->
    [all] A { $place } letra é { $letters }.
    [likely] Em todas as palavras prováveis, a { $place } letra é { $letters }.
    [some] Em { $passing } das { $count } palavras, a { $place } letra é { $letters }.
   *[someLikely] Em { $passing } das { $count } palavras prováveis, a { $place } letra é { $letters }.
}
nudge-all-green = Cada posição já ficou verde em alguma linha.
nudge-meaning = { $which ->
    [only] A palavra significa “{ $meaning }”.
    [likeliest] A palavra mais provável significa “{ $meaning }”.
   *[any] Uma palavra que serve significa “{ $meaning }”.
}
nudge-beginning = { $which ->
    [only] A palavra começa com { $letters }.
    [likeliest] A palavra mais provável começa com { $letters }.
   *[any] Uma palavra que serve começa com { $letters }.
}
meaning-of-form = uma forma de “{ $base }”: { $definition }
meaning-of-hidden-form = uma forma da palavra que quer dizer: { $definition }

## Por que jogar um palpite

reason-nothing = Não revela nada de novo.
reason-only = É a única palavra que serve.
reason-likeliest = É de longe a palavra mais provável.
reason-last-row = Tem { $percent }% de chance na última linha.
reason-apart = Tira a dúvida entre { $words }.
reason-all-apart = Tira a dúvida entre as { $count } palavras.
reason-at-most = { $count ->
    [one] Deixa no máximo { $count } palavra, sejam quais forem as cores.
   *[other] Deixa no máximo { $count } palavras, sejam quais forem as cores.
}
reason-solves = Resolve a grade { $board }.
reason-likely-solves = Deve resolver a grade { $board }.
reason-may-solve = Tem { $percent }% de chance na grade { $board }.
reason-narrows-all = Reduz as opções de todas as grades.
reason-narrows = { $count ->
    [one] Reduz as opções da grade { $boards }.
   *[other] Reduz as opções das grades { $boards }.
}
reason-boards-apart = Tira a dúvida entre as palavras prováveis das grades { $boards }.
reason-board-likely-apart = Tira a dúvida entre as { $count } palavras prováveis da grade { $board }.
reason-board-apart = Tira a dúvida entre as { $count } palavras da grade { $board }.

## Por que uma palavra não serve

clue-no-letter = não há { $letter }
clue-no-further-letter = não há outro { $letter }
clue-not-in-place = a { $place } letra não é { $letter }
clue-colours = a palavra não pode ter essas cores
clue-of-row = pela linha { $row }, { $clue }
clue-must-be = a { $place } letra precisa ser { $letter }
clue-must-contain = { $times ->
    [1] a palavra precisa ter { $letter }
    [2] a palavra precisa ter { $letter } duas vezes
    [3] a palavra precisa ter { $letter } três vezes
    [4] a palavra precisa ter { $letter } quatro vezes
   *[other] a palavra precisa ter { $letter } cinco vezes
}
letter-ordinal = { $place }ª

## Uma jogada analisada

move-best-of-all = A melhor jogada.
move-best-probe = A melhor jogada, feita para descartar palavras.
move-riskier = Na média, tão rápida quanto { $better }, mas mais arriscada.
move-as-good = Tão boa quanto { $better }.
move-fine = Boa jogada, quase tão boa quanto { $better }.
move-fine-probe = Boa para descartar palavras, quase tanto quanto { $better }.
move-fair = Jogada razoável, mas { $better } era melhor.
move-poor = { $better } era bem melhor.
move-impossible = { $better } era bem melhor, e esta não podia ser a resposta: { $ignored }.
move-lucky-hit = Acertou na sorte!
move-hit = Era essa!
move-solved-board = { $luck ->
    [good] Por sorte, resolveu a grade { $board }.
   *[ordinary] Resolveu a grade { $board }.
}
move-left = { $luck ->
    [good] { $count ->
        [0] Por sorte, sobraram { $count } palavras.
        [one] Por sorte, sobrou só uma palavra.
       *[other] Por sorte, sobraram { $count } palavras.
    }
    [bad] { $count ->
        [0] Por azar, sobraram { $count } palavras.
        [one] Por azar, sobrou uma palavra.
       *[other] Por azar, sobraram { $count } palavras.
    }
   *[ordinary] { $count ->
        [0] Sobraram { $count } palavras.
        [one] Sobrou só uma palavra.
       *[other] Sobraram { $count } palavras.
    }
}
move-left-likely = { $luck ->
    [good] { $count ->
        [0] Por sorte, sobraram { $count } palavras prováveis.
        [one] Por sorte, sobrou só uma palavra provável.
       *[other] Por sorte, sobraram { $count } palavras prováveis.
    }
    [bad] { $count ->
        [0] Por azar, sobraram { $count } palavras prováveis.
        [one] Por azar, sobrou uma palavra provável.
       *[other] Por azar, sobraram { $count } palavras prováveis.
    }
   *[ordinary] { $count ->
        [0] Sobraram { $count } palavras prováveis.
        [one] Sobrou só uma palavra provável.
       *[other] Sobraram { $count } palavras prováveis.
    }
}
move-left-on-boards = { $luck ->
    [good] Por sorte, sobraram { $count } palavras em { $boards } grades.
    [bad] Por azar, sobraram { $count } palavras em { $boards } grades.
   *[ordinary] Sobraram { $count } palavras em { $boards } grades.
}
move-left-likely-on-boards = { $luck ->
    [good] Por sorte, sobraram { $count } palavras prováveis em { $boards } grades.
    [bad] Por azar, sobraram { $count } palavras prováveis em { $boards } grades.
   *[ordinary] Sobraram { $count } palavras prováveis em { $boards } grades.
}

## O veredito

verdict-flawless = { $luck ->
    [good] Jogo impecável, e a sorte ajudou.
    [bad] Jogo impecável, mas a sorte não ajudou.
   *[ordinary] Jogo impecável, sem sorte nem azar.
}
verdict-sharp = { $luck ->
    [good] Jogo afiado, e a sorte ajudou.
    [bad] Jogo afiado, mas a sorte não ajudou.
   *[ordinary] Jogo afiado, sem sorte nem azar.
}
verdict-solid = { $luck ->
    [good] Bom jogo, e a sorte ajudou.
    [bad] Bom jogo, mas a sorte não ajudou.
   *[ordinary] Bom jogo, sem sorte nem azar.
}
verdict-uneven = { $luck ->
    [good] Jogo de altos e baixos, mas a sorte ajudou.
    [bad] Jogo de altos e baixos, e a sorte não ajudou.
   *[ordinary] Jogo de altos e baixos, sem sorte nem azar.
}
verdict-loose = { $luck ->
    [good] Jogo descuidado, mas a sorte ajudou.
    [bad] Jogo descuidado, e a sorte não ajudou.
   *[ordinary] Jogo descuidado, sem sorte nem azar.
}
verdict-above-usual = Você jogou melhor que de costume.
verdict-below-usual = Você costuma jogar melhor.

## Comparação com outra pessoa

versus-you-win = Você venceu.
versus-friend-wins = A outra pessoa venceu.
versus-tie = Deu empate.
versus-skill-yours-luck-yours = Você teve mais técnica e mais sorte.
versus-skill-yours-luck-even = Você teve mais técnica, e a sorte foi igual.
versus-skill-yours-luck-theirs = Você teve mais técnica, mas menos sorte.
versus-skill-even-luck-yours = A técnica foi igual, e você teve mais sorte.
versus-skill-even-luck-even = Tudo igual na técnica e na sorte.
versus-skill-even-luck-theirs = A técnica foi igual, e você teve menos sorte.
versus-skill-theirs-luck-yours = Você teve menos técnica, mas mais sorte.
versus-skill-theirs-luck-even = Você teve menos técnica, e a sorte foi igual.
versus-skill-theirs-luck-theirs = Você teve menos técnica e menos sorte.

## A análise para compartilhar

shared-row = { $squares } técnica { $skill }, sorte { $luck }
shared-row-without-luck = { $squares } técnica { $skill }
shared-scores = Técnica { $skill }, sorte { $luck }, segundo o Hunch
shared-practice = Treino no Hunch
