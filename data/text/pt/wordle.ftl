## Busca

find-heading = Buscar palavras
find-placed = Letras de posição conhecida:
find-somewhere = Letras em algum lugar da palavra:
find-not-here = Letras que estão na palavra, mas não aqui:
find-ruled-out = Letras descartadas (opcional):
find-top-box = Linha de cima, casa { $box }
find-bottom-box = Linha de baixo, casa { $box }
find-ruled-out-name = Letras descartadas
find-fault = { $field }: { $problem }.
find-submit = Achar palavras!
find-clear = Limpar
find-empty = Preencha o que você sabe. Qualquer casa pode ficar vazia.
find-results = Resultados
find-no-match = Nenhuma palavra serve
find-no-match-advice = Tente tirar uma letra.
find-matching = Palavras encontradas
find-misplaced = A letra amarela não fica na casa em que foi digitada, como no Wordle
find-require-repeats = Exigir { $letters }
find-repeated-letter = { $times ->
    [2] duas letras { $letter }
    [3] três letras { $letter }
    [4] quatro letras { $letter }
   *[other] cinco letras { $letter }
}
find-count-once = Contar cada letra uma vez
find-outsiders = Também prováveis hoje
find-outsiders-note = Estas não estão entre as 2.309 respostas originais, mas o NYT agora escolhe palavras assim.
find-outsiders-list = Palavras fora da lista original
find-with-outsiders = { $count ->
    [one] { $count } palavra, e mais { $others } com chance hoje
   *[other] { $count } palavras, e mais { $others } com chance hoje
}
find-only-outsiders = { $others ->
    [one] Nenhuma palavra da lista serve, mas há { $others } outra provável hoje
   *[other] Nenhuma palavra da lista serve, mas há outras { $others } prováveis hoje
}
find-to-solve = Quer o melhor palpite? Use a aba Resolver.

## Listas e arquivos de palavras

word-source-heading = Lista de palavras
word-source-original = { $count ->
    [one] Buscando em { $count } palavra da lista original do Wordle.
   *[other] Buscando em { $count } palavras da lista original do Wordle.
}
word-source-dictionary = { $count ->
    [one] Buscando em { $count } palavra do dicionário de { $language }.
   *[other] Buscando em { $count } palavras do dicionário de { $language }.
}
word-source-file = { $count ->
    [one] Buscando em { $count } palavra de { $file }.
   *[other] Buscando em { $count } palavras de { $file }.
}
word-source-use-original = Usar a lista original
word-file-load = Carregar palavras
word-file-save = Salvar a lista
word-file-saved = Lista salva, com uma palavra por linha.
word-file-loaded = Carregado. Seus arquivos de palavras ficam no botão do globo.
word-file-rejected =
    Estes itens ficaram de fora:
    { $entries }
word-file-remove = Remover este arquivo
word-file-count = { $count ->
    [0] { $count } palavras carregadas.
    [one] { $count } palavra carregada.
   *[other] { $count } palavras carregadas.
}

## A escolha do jogo

picker-title = Qual jogo?
picker-game = Jogo
picker-language = Idioma das palavras
picker-format = { $boards ->
    [one] { $boards } grade, { $rows } tentativas
   *[other] { $boards } grades, { $rows } tentativas
}

## As palavras de uma lista

word-list-choose = Escolha uma palavra para ver o significado.
word-list-dot = O ponto marca as que já foram resposta.
word-list-meaning = { $word }: { $meaning }.
word-list-no-meaning = { $word }: não está no dicionário do Hunch.
word-list-used-on = Foi a resposta pela última vez em { $date }.
word-list-used-by = Foi a resposta pela última vez em { $date } ou antes.

## A grade

solve-heading = Resolver
practice-heading = Treino
tile-green = verde
tile-yellow = amarelo
tile-grey = cinza
tile-orange = laranja
tile-blue = azul
board-colours = Grade { $board }: { $colours }.
board-row = Linha { $row }
board-row-of-several = Grade { $board }, linha { $row }
board-played-row = { $row }: { $word }, { $colours }
board-tile = { $row }, letra { $place }: { $facts }
tile-empty = vazio
tile-doubtful = a conferir
board-tick = O palpite { $guess } resolveu a grade { $board }
board-edit-row = Editar a linha { $row }
board-guess = Palpite { $number }
board-pick-row = Toque na linha que quer mudar.
board-retype = Redigite { $word }.
board-remove-row = Remover
board-name = Grade { $board }
board-hidden = vem depois
board-solved = resolvida em { $count }
board-no-fit = nenhuma serve

## O teclado

keyboard-enter = Enter
keyboard-backspace = Apagar
keyboard-mark = grade { $board } { $colour }

## Acima da grade

tool-edit = Editar
tool-clear = Limpar
tool-screenshot = Print
tool-new-word = Novo jogo
tool-new-words = Novo jogo
tool-paste = Colar resultado
practice-new-game = Aqui vai um novo jogo.
practice-missed = { $count ->
    [one] Faltou { $words }. Aqui vai um novo jogo.
   *[other] Faltaram { $words }. Aqui vai um novo jogo.
}
in-force-no-date = Ainda sem data
in-force-friend = Outra pessoa
in-force-guesses = { $used } de { $rows }
in-force-correcting = corrigindo
in-force-hard = modo difícil
in-force-what-if = simulação
in-force-easy = palavras fáceis
in-force-all-words = todas as palavras
in-force-original = respostas originais
in-force-all-alike = chances iguais
in-force-nudges = dicas
in-force-best-guess = melhor palpite
in-force-options = opções
in-force-counts = conta no placar

## Opções do jogo

options-title = Opções
options-help = Ajuda
options-nudges = Dicas
options-best-guess = Melhor palpite
options-hard = Modo difícil
options-rare = Sugerir também palavras raras
options-easy = Palavras fáceis
options-counts = Contar no meu placar
options-answers = Respostas possíveis
options-answers-today = Todas, conforme a chance
options-answers-classic = As 2.309 originais
options-answers-all = As 14.855, com chances iguais
options-date = Data do jogo
options-next-game = Um jogo já começado mantém suas regras.
options-none = Este jogo não tem opções.
shared-result-title = Colar resultado
shared-result-paste = Cole aqui um resultado
shared-result-example = Wordle 1.234 4/6
shared-result-use = Usar as cores

## O próximo passo

step-first-guess = Digite o primeiro palpite.
step-next-guess = Digite o próximo palpite.
step-colour = Toque nas letras e marque as cores.
step-colour-boards = Toque nas letras e marque as cores de cada grade.
step-colour-new-board = A grade { $board } abriu. Pinte as linhas já jogadas.
step-solved = Acertei
step-played-on = A linha { $row } vence o jogo, mas há outras depois.
step-remove-row = Remover linha { $row }
step-needs-words = { $count ->
    [one] O resultado tem { $count } linha. Digite a palavra.
   *[other] O resultado tem { $count } linhas. Digite as { $count } palavras.
}
step-needs-other-words = { $count ->
    [one] O resultado tem { $rows } linhas. Digite a outra palavra.
   *[other] O resultado tem { $rows } linhas. Digite as outras { $count } palavras.
}
step-disagrees = As cores da linha { $row } não batem com a resposta { $answer }.
step-board-disagrees = As cores da linha { $row } da grade { $board } não batem com a resposta { $answer }.
step-change-answer = Mudar a resposta
step-retype = Redigitar { $word }
step-only-rare-fit = Só palavras raras servem.
step-none-fits = Nenhuma palavra serve.
step-check-row = Confira a linha { $row }.
step-check-board-row = Confira a linha { $row } da grade { $board }.
step-trust = Está certa
step-friend-first = Digite as palavras que a outra pessoa jogou.
step-friend-next = Digite a próxima palavra dela.
step-review-first = Digite as palavras que você jogou.
step-review-next = Se não era { $word }, digite a próxima palavra.
step-review-boards = Se resolveu alguma grade, marque qual. Depois digite a próxima palavra.
step-unknown-word = O Hunch não conhece palavra que sirva. Digite o próximo palpite.
step-need-help = Quer ajuda?
step-nudge = Uma dica
step-more-nudges = Mais
step-reveal = Revelar
step-best-guess = Melhor palpite
step-aim = Descubra a palavra em { $rows } tentativas.
step-aim-boards = Descubra todas as palavras em { $rows } tentativas.
step-board-nudge = Grade { $board }: { $nudge }
pick-opener = Melhor abertura
pick-best = Melhor palpite
pick-likeliest = Mais provável
pick-both = Melhor palpite, e o mais provável
pick-spoken = { $title }: { $word }.
fix-colours = Linha { $row }: estas cores
fix-tile = { $colour ->
    [green] Linha { $row }: { $letter } é verde
    [yellow] Linha { $row }: { $letter } é amarelo
    [orange] Linha { $row }: { $letter } é laranja
    [blue] Linha { $row }: { $letter } é azul
   *[grey] Linha { $row }: { $letter } é cinza
}
fix-fits = { $count ->
    [one] Serve { $words }
   *[other] Servem { $words }
}
fix-fits-more = Servem { $words } +{ $others }

## O print de um jogo

screenshot-not-opened = Não foi possível abrir esse arquivo.
screenshot-lacks-rows = Parte da grade pode estar escondida. Todas as suas linhas estão aqui?
screenshot-check-letters = { $count ->
    [one] A letra marcada está certa? Se não, toque em Editar.
   *[other] As letras marcadas estão certas? Se não, toque em Editar.
}
screenshot-check-tiles = { $count ->
    [one] O quadrado marcado está certo? Se não, toque nele.
   *[other] Os quadrados marcados estão certos? Se não, toque no errado.
}

## O fim do jogo

ending-from-yesterday = Esta grade é de ontem.
ending-from-date = Esta grade é de { $date }.
ending-not-counted = Ainda não está no seu placar.
ending-count-first = Contar antes
ending-carry-on = Continuar nela
ending-start-today = Jogar a de hoje
ending-which-day = De que dia é este jogo?
ending-which-day-known = De que dia é este jogo? Essa foi a resposta de { $date }.
ending-another-day = Outro dia
ending-which-word = Qual era a palavra?
ending-which-board-word = Qual era a palavra da grade { $board }?
ending-counts-as-lost = Conta como derrota.
ending-was-right = Era { $word } mesmo
ending-unknown = Não sei
ending-answer = A resposta
ending-type-it = Digite
ending-ok = OK
ending-type-first = Digite a resposta primeiro.
ending-got-it = { $count ->
    [one] Acertou de primeira!
   *[other] Acertou na { $count }ª tentativa!
}
ending-got-all = Você acertou todas em { $count }!
ending-solved = { $count ->
    [one] Resolvido de primeira.
   *[other] Resolvido em { $count }.
}
ending-missed = { $count ->
    [one] A palavra era { $words }.
   *[other] Faltaram as palavras { $words }.
}
ending-counted = Já está no seu placar.
ending-review = Analisar
ending-compare = Comparar
ending-other-language = Estas palavras parecem estar em { $language }.
ending-keep-language = Manter { $language }
ending-use-language = Usar { $language }

## Sugestões para o próximo palpite

advice-more = Mais palpites
advice-check = Testar palavra
advice-proven = Não há palavra melhor
advice-proven-common = A melhor das comuns
advice-no-sure-win = Nenhum garante a vitória
advice-best-found = O melhor até agora
advice-searching = { $finding }, buscando…
advice-deeper = Buscar a fundo
advice-rare-safer = A palavra rara { $word } reduziria o risco de derrota em { $percent }.
advice-rare-faster = A palavra rara { $word } pouparia { $guesses } tentativa, em média.
advice-average = faltam { $guesses } tentativas em média
advice-average-estimate = faltam cerca de { $guesses } tentativas em média
advice-risk = { $percent } de risco de derrota
advice-worst = { $count } no pior caso
advice-can-win = pode ser a resposta
advice-outcomes = Resultados possíveis
advice-likeliest-outcomes = Os { $shown } mais prováveis de { $count } resultados
advice-play = Jogar { $word }

## Testar uma palavra sem jogar

own-word-try = Teste uma palavra sua
own-word-compare = Compare uma palavra sua
own-word-fit = A palavra bate com as pistas?
own-word-check = Testar
wordle-working = Calculando…
own-word-average = { $word }: faltam { $guesses } tentativas em média.
own-word-fits = { $word } bate com todas as pistas até agora.
own-word-misfit = { $word } não serve: { $misfit }.

## Dicas e palavras que restam

nudges-heading = Dicas
nudges-next-how-many = A próxima diz quantas palavras restam.
nudges-next-repeats = A próxima diz se alguma letra se repete.
nudges-next-letter-to-try = A próxima sugere uma letra para tentar.
nudges-next-letter-in-place = A próxima revela uma letra no lugar certo.
nudges-next-beginning = A próxima diz como começa a palavra mais provável.
nudges-next-meaning = A próxima diz o que significa a palavra mais provável.
nudges-reveal = Mostre logo o melhor palpite
words-left = { $count ->
    [0] Restam { $count } palavras
    [one] Resta { $count } palavra
   *[other] Restam { $count } palavras
}
words-left-likely = { $count ->
    [0] Restam { $count } palavras prováveis
    [one] Resta { $count } palavra provável
   *[other] Restam { $count } palavras prováveis
}
words-left-show-unlikely = { $count ->
    [one] Ver a palavra improvável
   *[other] Ver as { $count } palavras improváveis
}
words-left-show-all = Ver todas as { $count }
words-left-list = Palavras possíveis
beside-board-words = { $count ->
    [0] palavras
    [one] palavra
   *[other] palavras
}
beside-board-likely-words = { $count ->
    [0] palavras prováveis
    [one] palavra provável
   *[other] palavras prováveis
}
beside-board-guesses = { $count ->
    [0] tentativas
    [one] tentativa
   *[other] tentativas
}
beside-board-words-left = palavras restantes

## A análise

review-heading = Analisar um jogo
review-another = Analisar outro
review-correct = Corrigir
review-skill = Técnica
review-luck = Sorte
review-usual = Seu normal é { $score }
review-name = Análise
review-counted = no seu placar
review-not-counted = fora do seu placar
review-you = Você
review-scores = Técnica { $skill }, sorte { $luck }.
review-afresh = As respostas anteriores no Hunch ou os seus ajustes mudaram desde a análise deste jogo. Agora ele teria técnica { $skill } e sorte { $luck }.
review-keep-new = Usar essas notas no placar
review-copy = Copiar para enviar
review-explanation = O que os números dizem
review-explain-skill = A técnica é 99 para a melhor jogada e 0 para uma que custa uma tentativa inteira. As palavras têm o peso que tinham na aba Resolver naquele dia.
review-explain-luck = A sorte compara as cores que saíram com as que poderiam ter saído. 50 é o meio-termo, e 99, a maior sorte.
review-explain-moves = Abra uma jogada para ver os números exatos.

## Uma jogada

move-skill = Técnica { $skill }
move-scores = Técnica { $skill } · Sorte { $luck }
move-words = Palavras que serviam
move-words-figures = de { $before } para { $after }
move-best = Melhor jogada
move-cost = Custo médio, em tentativas
move-cost-estimate = cerca de { $guesses }
move-luck = Tentativas que as cores pouparam

## Comparar com alguém

compare-heading = Comparar com alguém
compare-back = Voltar à sua análise
compare-friend = Outra pessoa
compare-correct = Corrigir as palavras
compare-another = Mais alguém
compare-guessed = Um resultado compartilhado não tem letras. O Hunch deduziu as palavras da outra pessoa, então as notas dela são uma estimativa.
compare-could-have = O que a pessoa pode ter jogado
compare-row-words = { $count ->
    [0] Linha { $row }, { $count } palavras:
    [one] Linha { $row }, { $count } palavra:
   *[other] Linha { $row }, { $count } palavras:
}

## Placar

wordle-stats-heading = Placar do Wordle
wordle-stats-daily = Jogos do dia
wordle-stats-daily-of = Jogos do dia: { $game }
wordle-stats-no-daily = Analise um jogo do dia, e ele conta aqui.
wordle-stats-no-practice = Termine um treino, e ele conta aqui.
wordle-stats-played = Jogos
wordle-stats-won = Vitórias
wordle-stats-streak = Série atual
wordle-stats-best-streak = Maior série
wordle-stats-guesses = Tentativas usadas
wordle-stats-lost = Errou
wordle-stats-average = Em média
wordle-stats-only-review = Sua análise
wordle-stats-history = Seu histórico
wordle-stats-export-note = Todos os jogos, em uma tabela para planilha.
wordle-stats-export = Exportar histórico
wordle-stats-exported = Arquivo salvo.
past-games-heading = Jogos anteriores
past-games-more = Ver mais jogos
past-games-practice = treino
past-games-scores = técnica { $skill }, sorte { $luck }
past-games-delete = Excluir o jogo de { $date }: { $result }
past-games-deleted = Jogo excluído: { $result }.

## Respostas anteriores do New York Times

past-answers-heading = Respostas anteriores
past-answers-known = O Hunch conhece as respostas até { $date }.
past-answers-days-behind = { $count ->
    [0] O Hunch conhece as respostas até { $date }, com { $count } dias de atraso.
    [one] O Hunch conhece as respostas até { $date }, com { $count } dia de atraso.
   *[other] O Hunch conhece as respostas até { $date }, com { $count } dias de atraso.
}
past-answers-months-behind = { $count ->
    [one] O Hunch conhece as respostas até { $date }, com { $count } mês de atraso.
   *[other] O Hunch conhece as respostas até { $date }, com { $count } meses de atraso.
}
past-answers-lacks-days = { $count ->
    [one] As sugestões melhoram quando o Hunch conhece as respostas anteriores, e falta a de { $count } dia.
   *[other] As sugestões melhoram quando o Hunch conhece as respostas anteriores, e faltam as de { $count } dias.
}
past-answers-lacks-months = { $count ->
    [one] As sugestões melhoram quando o Hunch conhece as respostas anteriores, e faltam as de { $count } mês.
   *[other] As sugestões melhoram quando o Hunch conhece as respostas anteriores, e faltam as de { $count } meses.
}
past-answers-offer = Ele pode baixá-las do New York Times e mantê-las em dia, sem enviar nada sobre você.
past-answers-accept = Baixar
past-answers-decline = Não, valeu
past-answers-keep-current = Manter em dia
past-answers-update = Atualizar pelo NYT
past-answers-stop = Parar
past-answers-stopped = A busca das respostas anteriores foi interrompida.
past-answers-carry-on = Continuar
past-answers-progress = Respostas baixadas
past-answers-fetched = { $total ->
    [0] Baixando: { $done } de { $total } respostas…
    [one] Baixando: { $done } de { $total } resposta…
   *[other] Baixando: { $done } de { $total } respostas…
}
past-answers-current = As respostas anteriores estão em dia.
past-answers-failed = As respostas anteriores não foram atualizadas.
