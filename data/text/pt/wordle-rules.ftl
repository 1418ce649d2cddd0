## As dez casas

box-two-letters = “{ $text }” ocupa duas casas, como { $spelled }
box-too-long = “{ $text }” tem mais de um caractere
box-not-a-letter = { $alphabet ->
    [english] “{ $text }” não é uma letra de A a Z
   *[other] “{ $text }” não é uma letra do alfabeto deste jogo
}
box-fault-top = Linha de cima, casa { $number }: { $problem }.
box-fault-bottom = Linha de baixo, casa { $number }: { $problem }.
box-fault-ruled-out = Letras descartadas: { $problem }.
dialog-faults-title = Confira as casas
dialog-words-title = Palavras encontradas
dialog-no-words = Nenhuma palavra serve. Tente tirar uma letra.
dialog-no-original-words = Nenhuma palavra da lista original serve.
dialog-words = { $count ->
    [0] { $count } palavras servem:
    [one] { $count } palavra serve:
   *[other] { $count } palavras servem:
}
dialog-many-words = { $count } palavras servem. Aqui estão as { $shown } primeiras, e a página mostra todas:
dialog-more-outsiders = { $words } e mais { $count }
dialog-outsiders = Fora da lista original, mas prováveis hoje:

## Palavras e palpites

word-missing = falta a palavra
word-not-letters = { $alphabet ->
    [english] “{ $shown }” não é uma palavra de cinco letras de A a Z
   *[other] “{ $shown }” não é uma palavra de cinco letras do alfabeto deste jogo
}
word-too-short = “{ $shown }” é curta demais: a palavra tem cinco letras
word-too-long = “{ $shown }” é longa demais: a palavra tem cinco letras
guess-unknown = o Wordle não aceita a palavra “{ $word }”
guess-hard = o modo difícil não permite “{ $guess }”: depois da linha { $row }, { $breach }
row-no-such-tile = digite primeiro uma palavra nessa linha
row-short-grid = { $result ->
    [one] esse resultado tem { $result } linha, e a grade tem { $board }. Limpe a grade primeiro
   *[other] esse resultado tem { $result } linhas, e a grade tem { $board }. Limpe a grade primeiro
}
row-finished = este jogo já acabou
unreviewable-answer = “{ $word }” não está entre as respostas desta lista
unreviewable-boards = este jogo tem uma resposta para cada uma das { $boards } grades
unreviewable-length = este jogo tem de 1 a { $most } tentativas
unreviewable-played-on = há palpites depois do que venceu o jogo
unreviewable-guess = palpite { $number }: { $cause }
word-not-typed = digite primeiro uma palavra de cinco letras
board-left-over = diga primeiro se você quer esta grade ou a de hoje
date-incomplete = informe a data completa do jogo: dia, mês e ano
date-out-of-range = a data deve estar entre { $first }, dia do primeiro Wordle, e hoje
ask-unknown-word = O Hunch não conhece a palavra { $word }. É assim mesmo que se escreve?
ask-unknown-word-yes = Sim, usar
ask-unknown-word-no = Redigitar

## Resultados compartilhados e prints

grid-too-long = Isso é longo demais para um resultado do Wordle.
grid-no-squares = Não há quadrados coloridos aí. Use Compartilhar (Share) no Wordle e cole aqui.
grid-other-game = Esse resultado é de outro tipo de jogo. Use Compartilhar (Share) no Wordle e cole aqui.
grid-row = Cada linha precisa de cinco quadrados nas cores do Wordle, e a linha { $line } tem { $count }.
grid-too-many-rows = Há mais linhas do que cabem em uma grade. Cole um resultado por vez, de um jogo com uma só grade.
grid-heading = O cabeçalho diz { $said }/6, mas o número de linhas é { $found }.
grid-outcome = O cabeçalho e a última linha não batem: só um deles indica que a palavra foi descoberta.
screenshot-too-many-bytes = a imagem tem mais de 30 MB
screenshot-too-many-pixels = a imagem tem mais de 40 megapixels
screenshot-not-a-picture = isso não é uma imagem PNG, JPEG ou WebP
screenshot-damaged = a imagem está danificada
screenshot-no-board = não há grade do Wordle na imagem
screenshot-nothing-played = a grade da imagem ainda não tem nenhuma linha jogada
screenshot-no-letters = a imagem tem quadrados coloridos, mas sem letras, como um resultado compartilhado
screenshot-several-boards = a imagem tem várias grades. Recorte para ficar só uma
screenshot-covered = há algo cobrindo o meio da grade na imagem
screenshot-other-alphabet = o alfabeto deste jogo tem letras que não dá para ler em uma imagem
screenshot-too-many-rows = a grade da imagem tem { $rows } linhas, e o Wordle tem seis
screenshot-several = solte uma imagem por vez
screenshot-not-shared = não foi possível abrir a imagem compartilhada: { $cause }
fill-several-boards = imagens e resultados só são lidos em jogos de uma grade, e o jogo é { $name }
fill-other-day = esse resultado é de { $theirs }, e o seu jogo é de { $own }
fill-impossible-row = nenhuma palavra dá as cores da linha { $row } quando a resposta é { $answer }

## Arquivos de palavras

word-file-too-big = o arquivo tem mais de 2 MB
word-file-too-many = o arquivo tem mais de 50.000 palavras
word-file-too-many-letters = as palavras usam { $count } letras diferentes, e um alfabeto pode ter no máximo { $most }
word-file-no-words = o arquivo não tem palavras de cinco letras
word-file-bad-entry = Linha { $line }, item { $entry }: { $fault }.
word-file-more-bad-entries = E mais { $count }.
ask-keep = Manter
ask-remove-file = Remover “{ $name }”? As grades e o placar voltam se você carregar o arquivo de novo.
ask-remove-file-yes = Remover

## Jogos e idiomas

variant-own-words = { $format }, minha lista
variant-in-language = { $format } em { $language }
language-en = inglês
language-es = espanhol
language-pt = português
language-fr = francês
language-de = alemão
language-nl = holandês

## Jogos no placar

result-won = { $word } em { $score }
result-missed-word = Não acertou { $word }
result-missed = Não acertou
result-both-boards = As duas grades em { $score }
result-all-boards = As { $boards } grades em { $score }
result-some-boards = { $solved } de { $boards } grades resolvidas
result-in-hard-mode = { $result }, modo difícil
game-corrects = Isso corrige o jogo de { $date } ({ $result }).
ask-change-game = Isso troca o jogo de { $old_date } ({ $old_result }) pelo jogo de { $date } ({ $result }).
ask-change-game-skill = A nota de técnica, { $skill }, será recalculada.
ask-replace-game = Seu placar já tem o jogo de { $date } ({ $result }), que seria substituído por este.
ask-replace-game-yes = Substituir
ask-change-game-yes = Trocar
ask-count-game-yes = Contar mesmo assim
ask-count-game-no = Voltar
answer-was-on = Essa foi a resposta de { $date }.
answer-was-not = A resposta de { $date } não foi { $word }.
review-unfinished-board = o jogo na grade ainda não terminou
ask-delete-game = Excluir do seu placar o jogo de { $date } ({ $result })?
ask-delete-game-yes = Excluir
review-needs-answers = a análise precisa da resposta de todas as grades
ask-clear-correction = Sua correção não foi analisada, então o jogo continua no placar como estava. Limpar mesmo assim?
ask-clear-finished = O jogo terminado na grade não está no seu placar, porque não foi analisado. Limpar mesmo assim?
ask-clear-yes = Limpar
ask-give-up = Desistir deste jogo? Vai contar como derrota.
ask-give-up-yes = Desistir
ask-give-up-no = Continuar
practice-too-few-words = { $needed ->
    [one] o { $format } precisa de uma lista com pelo menos { $needed } palavra
   *[other] o { $format } precisa de uma lista com pelo menos { $needed } palavras
}

## Respostas anteriores

nyt-name = o NYT
nyt-busy = o NYT não está respondendo agora (erro { $status })
nyt-changed = o NYT não fornece mais as respostas do jeito que o Hunch conhece
nyt-stopped = { $cause } As respostas já baixadas ficam guardadas.
