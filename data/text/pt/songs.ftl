## O que a rodada pergunta

question-title = Qual é a música?
question-artist = De quem é a música?
question-year = De que ano é?
question-film = De que filme é?
question-what-to-name = { $questions ->
   *[title] Diga a música
    [artist] Diga o artista
    [year] Diga o ano
    [film] Diga o filme
    [title-artist] Diga música ou artista
    [title-year] Diga música ou ano
    [title-film] Diga música ou filme
    [artist-year] Diga artista ou ano
    [artist-film] Diga artista ou filme
    [year-film] Diga ano ou filme
    [title-artist-year] Diga música, artista ou ano
    [title-artist-film] Diga música, artista ou filme
    [title-year-film] Diga música, ano ou filme
    [artist-year-film] Diga artista, ano ou filme
    [title-artist-year-film] Diga música, artista, ano ou filme
}

## Em várias telas

songs-back = Voltar a Músicas
songs-play-again = Jogar de novo
songs-carry-on = Retomar
songs-todays-song = Música de hoje
songs-no-device = Sem som. Conecte um fone ou uma caixa.
songs-open-settings = Abrir Ajustes
songs-volume = Volume
songs-waiting-for = Esperando o { $service }: { $seconds } s
songs-seconds = { $seconds } s
songs-decade = Anos { $year }

## A tela Músicas

songs-home-heading = Adivinhe a música
songs-home-to-party = Voltar à festa
songs-home-resume = Voltar à rodada { $round }
songs-home-resume-solo = Voltar à rodada { $round } (solo)
songs-who = Quem vai jogar
songs-who-solo = Solo
songs-who-party = Festa
songs-who-children = Crianças
songs-who-daily = Do dia
songs-who-played = Já jogou
songs-who-daily-from = Música de hoje, de { $music }
songs-covers-tap = Toque em uma capa e jogue
songs-covers-tick = Marque o que misturar
songs-covers-mix = Misturar
songs-covers-other-languages = Músicas em outros idiomas
songs-covers-offline = Melodias que tocam sem internet

## Os jogos

songs-game-classic = Clássico
songs-game-classic-about = Ouça a música e digite sua resposta.
songs-game-snippets = Trechos
songs-game-snippets-about = Ouça um segundo, e mais um pouco a cada erro.
songs-game-choices = 4 opções
songs-game-choices-about = Toque na resposta certa entre quatro.
songs-game-timeline = Cronologia
songs-game-timeline-about = Encaixe cada música por ordem de ano. Você tem três vidas.

## O que vai ser jogado

songs-line-more-lists = { $names } e mais { $count }
songs-line-no-music = Nenhuma música escolhida
songs-line-offline = você está offline
songs-line-party = Festa
songs-line-asks = { $questions ->
   *[artist] acerte o artista
    [year] acerte o ano
    [film] acerte o filme
    [title-artist] acerte música ou artista
    [title-year] acerte música ou ano
    [title-film] acerte música ou filme
    [artist-year] acerte artista ou ano
    [artist-film] acerte artista ou filme
    [year-film] acerte ano ou filme
    [title-artist-year] acerte música, artista ou ano
    [title-artist-film] acerte música, artista ou filme
    [title-year-film] acerte música, ano ou filme
    [artist-year-film] acerte artista, ano ou filme
    [title-artist-year-film] acerte música, artista, ano ou filme
}
songs-line-endless = sem fim
songs-line-rounds = { $count ->
    [one] { $count } rodada
   *[other] { $count } rodadas
}
songs-line-strict = rigoroso
songs-line-some-songs = { $total ->
    [0] { $count } de { $total } músicas: { $reasons }
    [one] { $count } de { $total } música: { $reasons }
   *[other] { $count } de { $total } músicas: { $reasons }
}
songs-line-easy = fáceis
songs-line-medium = médias
songs-line-hard = difíceis
songs-line-by-artist = de { $artist }
songs-line-missed = as que você erra
songs-line-known = { $questions ->
    [artist] as que têm artista
   *[year] as que têm ano
    [film] as que têm filme
    [artist-year] as que têm artista ou ano
    [artist-film] as que têm artista ou filme
    [year-film] as que têm ano ou filme
    [artist-year-film] as que têm artista, ano ou filme
}

## Opções do jogo

songs-options-heading = Opções do jogo
songs-options-game = Jogo
songs-options-length = Duração
songs-options-endless = Sem fim
songs-options-rounds = { $count ->
    [one] { $count } rodada
   *[other] { $count } rodadas
}
songs-options-ask-for = Perguntar
songs-options-title = Título
songs-options-artist = Artista
songs-options-year = Ano
songs-options-film = Filme
songs-options-strict = Rigoroso: não perdoa erro de grafia
songs-options-tokens = Fichas por acertar o nome
songs-options-difficulty = Dificuldade
songs-options-any-difficulty = Todas
songs-options-easy = Fácil
songs-options-medium = Média
songs-options-hard = Difícil
songs-options-decade = Década
songs-options-any-decade = Todas
songs-options-genre = Gênero
songs-options-any-genre = Todos
songs-options-any-artist = Todos
songs-options-only-missed = Só as que eu erro
songs-options-use-all = Usar todas as músicas
songs-options-count = { $count ->
    [0] { $count } músicas para jogar
    [one] { $count } música para jogar
   *[other] { $count } músicas para jogar
}

## Uma rodada

song-round-heading = == RODADA { $round } ==
song-round-of = de { $rounds }
song-round-daily = Do dia
song-round-spoken = Rodada { $round }.
song-round-pass = Passar
song-round-exit = Sair
song-round-loading = Carregando a próxima música…
song-round-not-found = { $count ->
    [one] { $count } música não foi encontrada até agora.
   *[other] { $count } músicas não foram encontradas até agora.
}
song-round-snippets = Trechos
song-round-hear-more = { $seconds ->
    [one] Ouvir { $seconds } segundo
   *[other] Ouvir { $seconds } segundos
}
song-round-paused = Em pausa. O relógio parou.
song-round-close = { $message }, mas foi quase
song-round-no-dropping = Para adicionar músicas, saia do jogo e solte os arquivos na tela Músicas.
song-guess-label = Seu palpite
song-guess-send = Enviar
song-guess-suggestions = Sugestões
song-choice-right = A resposta
song-choice-picked = Sua escolha
song-sound-play = Tocar
song-sound-pause = Pausar
song-sound-replay = Repetir

## Dicas

song-hints = Dicas
song-hints-artist = Artista
song-hints-letters = Letras
song-hints-cover = Capa
song-hints-by = de { $artist }
song-hints-blurred-cover = A capa, desfocada
song-blanks-words = { $count ->
    [one] { $count } palavra: { $words }
   *[other] { $count } palavras: { $words }
}
song-blanks-letters = { $count ->
    [0] { $count } letras
    [one] { $count } letra
   *[other] { $count } letras
}
song-blanks-blank = lacuna

## A resposta

song-answer-film = Do filme { $film }
song-answer-points = { $count ->
    [0] +{ $points } pontos
    [one] +{ $points } ponto
   *[other] +{ $points } pontos
}
song-reveal-next-round-in = Próxima rodada em { $seconds }
song-reveal-summary-in = Resumo em { $seconds }
song-reveal-summary = Resumo
song-reveal-hold = Esperar
song-reveal-on-hold = Em espera
song-reveal-correct = Corrigir esta música
song-reveal-corrected = De agora em diante, essa música é “{ $title }”.
song-reveal-claim = Eu acertei
song-reveal-guess = “{ $guess }”
song-reveal-counted = “{ $guess }” valeu
song-ban = Banir
song-ban-about = Nunca mais tocar esta música
song-ban-undo = Liberar

## O fim do jogo

song-summary-game-over = Fim de jogo
song-summary-offline = Sem conexão
song-summary-kept = A música de hoje fica para depois
song-summary-no-songs = Nenhuma música tocou
song-summary-play-offline = Jogar com melodias offline
song-summary-not-found = Músicas que não tocaram
song-summary-score = { $named } de { $played }
song-summary-total = { $count ->
   *[other] Acertou { $score }
}
song-summary-points = { $count ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
song-summary-named-in = Acertou em { $seconds } s
song-summary-years-out = { $count ->
    [one] Errou por { $count } ano
   *[other] Errou por { $count } anos
}
song-summary-near = Quase
song-summary-passed = Passou
song-summary-missed = Errou
song-summary-left = Não terminou
song-summary-in-shop = { $shop }: { $title }
song-daily-streak = { $count ->
    [0] Sequência: { $count } dias.
    [one] Sequência: { $count } dia.
   *[other] Sequência: { $count } dias.
}
song-daily-tomorrow = Amanhã tem música nova.
song-daily-copy = Copiar o resultado

## O jogo das crianças

children-heading = Que música é esta?
children-replay = Ouvir de novo
children-right = Isso! { $title }
children-found = Achou { $found } de { $rounds }
children-cheer = Oba!
children-stickers = { $total ->
    [one] { $earned } de { $total } figurinha
   *[other] { $earned } de { $total } figurinhas
}

## Placar

song-stats-heading = Placar das músicas
song-stats-games = Seus jogos
song-stats-empty = Jogue algumas rodadas para ver aqui os gráficos de acertos e de velocidade.
song-stats-rounds = Rodadas
song-stats-named = Acertos
song-stats-streak = Dias seguidos
song-stats-accuracy = Acertos por dia
song-stats-percent = { $percent }%
song-stats-speed = Tempo para acertar, por dia
song-stats-timelines = Recordes em Cronologia
song-stats-cards = { $count ->
    [0] { $count } cartas
    [one] { $count } carta
   *[other] { $count } cartas
}
song-stats-missed = As que você mais erra
song-stats-play-missed = { $count ->
    [one] Jogar a que você mais erra
   *[other] Jogar as { $count } que você mais erra
}
song-stats-show-missed = Mostrar quais são
song-stats-misses = { $count ->
    [0] { $count } erros
    [one] { $count } erro
   *[other] { $count } erros
}
song-stats-banned = Músicas banidas
song-stats-allow = Liberar
song-stats-allow-song = Liberar { $title }
