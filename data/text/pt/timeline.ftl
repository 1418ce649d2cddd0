## A fileira

timeline-row = A fileira, da mais antiga à mais nova
timeline-rows = As fileiras
timeline-card-count = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
timeline-token-count = { $count ->
    [0] { $count } fichas
    [one] { $count } ficha
   *[other] { $count } fichas
}
timeline-gap-before = Antes de { $year }
timeline-gap-after = Depois de { $year }
timeline-gap-between = Entre { $earlier } e { $later }
timeline-card-won = Conquistada
timeline-card-missed = O lugar era aqui

## Uma vez

timeline-name-label = Título ou artista, valendo ficha
timeline-name-placeholder = O nome vale ficha
timeline-second-gap = 2 espaços
timeline-second-gap-label = { $count ->
    [0] 2 espaços, { $count } fichas
    [one] 2 espaços, { $count } ficha
   *[other] 2 espaços, { $count } fichas
}
timeline-choose-gap = Toque em um espaço
timeline-choose-second = Toque em outro ou confirme
timeline-confirm-before = Confirmar: antes de { $year }
timeline-confirm-after = Confirmar: depois de { $year }
timeline-confirm-between = Confirmar: entre { $earlier } e { $later }
timeline-confirm-both = Confirmar os dois
timeline-waiting-for-team = Esperando seu time
timeline-answered = Resposta enviada

## Na festa

timeline-not-there = Não era aí. Lá se foi a carta.
timeline-nobody-placed = Ninguém acertou o lugar.
timeline-one-wins = { $name } leva a carta!
timeline-all-win = Todo mundo leva a carta!
timeline-several-win = { $names } levam a carta.
timeline-many-win = { $count } de { $total } levam a carta.
timeline-player-named-it = { $name } disse o nome
timeline-they-named-it = Disse o nome
timeline-take-token-back = Retirar a ficha

## Solo

timeline-heading = Cronologia
timeline-back = Voltar a Músicas
timeline-lives = { $count ->
    [0] Não restam vidas
    [one] Resta { $count } vida
   *[other] Restam { $count } vidas
}
timeline-when = Quando esta música foi lançada?
timeline-paused = Em pausa
timeline-loading = Carregando a próxima música…
timeline-right = Isso, { $year }!
timeline-wrong = Não, { $year }.
timeline-token-earned = Você ganhou uma ficha.
timeline-song-and-lives = { $count ->
    [0] { $title }, { $artist }. Não restam vidas.
    [one] { $title }, { $artist }. Resta { $count } vida.
   *[other] { $title }, { $artist }. Restam { $count } vidas.
}
timeline-claim = Eu acertei
timeline-you-typed = Você digitou “{ $typed }”
timeline-next-song = Próxima
timeline-see-row = Ver sua fileira
timeline-more = Mais
timeline-this-song = Esta música
timeline-exit = Encerrar o jogo
timeline-dropped = Para adicionar músicas, saia do jogo e solte os arquivos na tela Músicas.

## Corrigir o ano

timeline-wrong-year = Ano errado?
timeline-correct-year = Corrigir o ano
timeline-first-released = Ano de lançamento
timeline-mark-again = Conferir de novo
timeline-year-remembered = O Hunch guarda a correção.

## O fim do jogo

timeline-game-over = Fim de jogo
timeline-offline = Sem conexão
timeline-no-songs = Nenhuma música tocou
timeline-total = { $count ->
    [0] { $figure } cartas
    [one] { $figure } carta
   *[other] { $figure } cartas em ordem
}
timeline-new-record = Novo recorde nesta seleção!
timeline-record = Seu recorde é { $count }.
timeline-copy = Copiar a fileira
timeline-play-again = Jogar de novo

timeline-older = Antes
timeline-newer = Depois
timeline-team-split = Deu empate: entrem num acordo
