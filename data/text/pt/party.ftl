## A barra de cima

party-page-title = Festa Hunch
party-heading = Festa
party-heading-guests = { $count ->
    [0] Festa sem convidados
    [one] Festa com { $count } pessoa
   *[other] Festa com { $count } pessoas
}
party-round-of = Rodada { $round } de { $rounds }
party-final = A final
party-tie-break = Desempate
party-first-to = { $count ->
    [one] Meta: { $count } carta
   *[other] Meta: { $count } cartas
}
party-final-scores = Resultado final
party-join-at = Entre em { $address } com { $code }
party-back = Voltar a Músicas
party-players = Jogadores
party-full-screen = Tela cheia
party-finish = Terminar o jogo
party-dropped = Para adicionar músicas, volte à tela Músicas e solte os arquivos lá.

## Antes do jogo

party-play-on = Onde jogar
party-on-device = Neste aparelho
party-on-phones = Nos celulares
party-game = Jogo
party-game-quiz = Qual é a música?
party-game-timeline = Cronologia
party-way = Como responder
party-way-buzz-and-say = Apertar e falar
party-way-buzz-and-say-help = Quem aperta primeiro fala a resposta, e o anfitrião confere.
party-way-buzz-and-type = Apertar e digitar
party-way-buzz-and-type-help = Quem aperta primeiro digita a resposta.
party-way-all-choose = Todos marcam
party-way-all-choose-help = Cada pessoa toca em uma das quatro respostas. Quanto mais rápido, mais pontos.
party-way-all-type = Todos digitam
party-way-all-type-help = Cada pessoa digita uma resposta. Quanto mais rápido, mais pontos.
party-way-all-place-help = Todo mundo encaixa a mesma música na própria fileira, por ordem de ano.
party-way-in-turn-help = Na sua vez, encaixe uma música na sua fileira, por ordem de ano.
party-teams = Times
party-no-teams = Sem times
party-team-count = { $count ->
    [one] { $count } time
   *[other] { $count } times
}
party-with-final = Final com apostas
party-with-tokens = Fichas por acertar o nome
party-use-hits = Usar Hits para todos
party-no-guests-yet = Quem for entrando aparece aqui.
party-play-too = Também vou jogar
party-start = Começar
party-carry-on-from = Continuar da rodada { $round }
party-reopen = Reabrir a sala
party-end = Encerrar a festa

## Os jogadores

party-add-player = Adicionar alguém
party-host-name = DJ
party-player-name = Jogador { $number }
party-name = Nome
party-away = Ausente
party-team-of = Time de { $name }
party-remove-player = Remover { $name }

## As músicas

party-choose-music = Escolher as músicas
party-music-and-more = { $lists } e mais { $count }
party-music-rounds = { $count ->
    [one] { $count } rodada
   *[other] { $count } rodadas
}
party-music-first-to = { $count ->
    [one] meta de { $count } carta
   *[other] meta de { $count } cartas
}
party-what-to-play = O que jogar
party-ask-for = Perguntar
party-ask-title = Título
party-ask-artist = Artista
party-ask-year = Ano
party-ask-film = Filme
party-rounds = Rodadas
party-cards-to-win = Cartas para vencer

## Como entrar

party-how-to-join = Escaneie ou acesse { $address } e digite o código { $code }
party-qr-code = QR code
party-cannot-connect = Ninguém consegue entrar?
party-network = Rede
party-check-wifi = Os celulares precisam estar no mesmo Wi-Fi que este aparelho. Redes para visitantes costumam isolar os aparelhos.
party-check-firewall = Se este aparelho perguntou sobre o firewall, permita o Hunch. No Windows, o Wi-Fi precisa estar como Rede privada.
party-check-vpn = Desligue qualquer VPN, aqui e nos celulares.
party-check-hotspot = Se nada resolver, ative o ponto de acesso de um celular e conecte todos os aparelhos nele.
party-out-of-reach = Os celulares não alcançam este endereço. Conecte-se a um Wi-Fi primeiro.
party-admit-television = Sua TV está mostrando { $number }?
party-admit-guest = Alguém diz ser { $name }. Dar o lugar a essa pessoa?
party-television = TV { $number }
party-disconnect = Desconectar
party-big-screen = Para ter um telão, abra { $address } no navegador da TV.

## Apostas

party-place-wagers = Façam suas apostas
party-fame-everyone = Quase todo mundo conhece esta música.
party-fame-most = Muita gente conhece esta música.
party-fame-fans = Esta é para quem é fã.
party-wager-question = { $question ->
   *[title] Será que você acerta a música?
    [artist] Será que você acerta o artista?
    [year] Será que você acerta o ano?
    [film] Será que você acerta o filme?
}
party-wager-none = Nada
party-wager-half = Metade
party-wager-all = Tudo
party-your-wager = Sua aposta
party-wager = Apostar { $points }
party-wager-limit = { $name } pode apostar até { $limit }. É segredo!

## Uma rodada

party-your-turn = { $name }, sua vez
party-get-ready = Preparem-se
party-when = Quando esta música foi lançada?
party-when-for = { $name }, quando esta música foi lançada?
party-you-said = Vocês disseram…
party-loading = Carregando a próxima música…
party-round-begins = Rodada { $round }.
party-pass = Passar
party-mark-right = Certo
party-mark-wrong = Errado
party-show-answer = Ver a resposta
party-hold = Esperar
party-stop-waiting = Não esperar
party-play-tunes = Jogar com melodias offline
party-keys-are-buzzers = As teclas numéricas são os botões. Para começar com um número, aperte Espaço antes.
party-the-answer = A resposta
party-guess-hidden = oculto
party-accept-guess = Aceitar o palpite de { $name }
party-refuse-guess = Recusar o palpite de { $name }
party-show-guess = Mostrar o palpite de { $name }
party-hide-guess = Ocultar o palpite de { $name }

## O que está acontecendo

party-someone = Alguém
party-waiting-for = Esperando { $names }
party-waiting-for-many = { $count ->
    [one] Esperando { $count } pessoa
   *[other] Esperando { $count } pessoas
}
party-name-it = { $question ->
   *[title] { $name }, qual é a música?
    [artist] { $name }, de quem é a música?
    [year] { $name }, qual é o ano?
    [film] { $name }, qual é o filme?
}
party-paused = Em pausa. O relógio parou.
party-deserted = Em pausa até algum celular voltar.
party-say-for-token = Diga também o título ou o artista e ganhe uma ficha.
party-write-down = Sem botão! Todo mundo anota uma resposta.
party-no-points = { $name } não pontuou.
party-not-that = { $name }: não é “{ $typed }”
party-buzz-now = Sabe? Aperte o botão!
party-answered-of = Responderam: { $count } de { $total }
party-solution = { $question ->
   *[artist] A música é de { $solution }.
    [year] O ano é { $solution }.
    [film] O filme é { $solution }.
}
party-was-right = { $name } acertou?
party-nobody-got-it = Ninguém acertou.
party-nearest = { $count ->
    [0] { $name } chegou mais perto: errou por { $count } anos.
    [one] { $name } chegou mais perto: errou por { $count } ano.
   *[other] { $name } chegou mais perto: errou por { $count } anos.
}
party-got-it = { $count ->
    [one] { $names } acertou.
   *[other] { $names } acertaram.
}
party-got-it-in = { $name } acertou em { $seconds } s
party-fastest = { $count } acertaram, e { $name } chegou na frente, em { $seconds } s

## A classificação e o pódio

party-standings = Classificação
party-answered = Respondeu
party-streak = { $count } seguidas
party-drum-roll = E quem vence é…
party-rematch = Revanche
party-change-game = Mudar o jogo

## A TV

television-searching = Procurando a festa…
television-confirm = Confirme este número no aparelho do anfitrião.
television-play-instead = Prefiro jogar neste aparelho
television-cover = A capa, desfocada
television-ended = A festa acabou. Valeu por jogar!
television-replaced = A festa está aberta em outra aba.
television-too-many = Há outras telas esperando o anfitrião. Recarregue a página daqui a pouco.
television-disconnected = O anfitrião desconectou esta tela. Recarregue a página para pedir de novo.
