## O que o jogo diz de um palpite

verdict-wrong = Não é “{ $guess }”
verdict-right = Acertou!
verdict-wrong-choice = Não foi dessa vez
verdict-solution = { $subject ->
    [artist] A música era de “{ $solution }”
    [year] O ano era { $solution }
    [film] O filme era “{ $solution }”
   *[song] A música era “{ $solution }”
}
verdict-years-out = { $count ->
    [one] Errou por um ano: era { $solution }
   *[other] Errou por { $count } anos: era { $solution }
}

## Palavras no lugar de um palpite

typed-pass = passar, passo, passa
typed-skip = pular, pula
typed-exit = sair

## Começar um jogo

start-round-count = Um jogo tem de 1 a 1.000 rodadas, ou é sem fim.
start-daily-played = você já jogou a música de hoje. Amanhã tem outra
start-over-solo = Começar um novo jogo? O atual, na rodada { $round }, será encerrado.
start-new-game = Novo jogo
start-keep-game = Manter
start-options-rule-out = Seus filtros e perguntas deixam estas músicas de fora. Limpar tudo e jogar?
start-clear = Limpar e jogar
start-keep-options = Manter
start-clear-filters = Limpar os filtros e jogar?
start-hits-instead = Que tal jogar com { $pack }?
start-play-hits = Jogar com os hits
start-not-now = Agora não
start-ends-game = O jogo em andamento será encerrado.
start-no-question = a rodada precisa perguntar algo. Marque outra pergunta primeiro
start-long-artist = isso é longo demais para um nome de artista
start-bad-country = o país tem duas letras, como BR, PT ou US

## Dar uma festa

hosting-start-over = Começar um novo jogo? A festa está na rodada { $round }, e os pontos serão perdidos.
hosting-finish = Terminar o jogo agora, com os pontos como estão?
hosting-finish-yes = Terminar
hosting-finish-no = Voltar
hosting-remove = Remover { $name }? Os pontos dessa pessoa serão perdidos.
hosting-remove-no = Manter
hosting-end = Encerrar a festa? Os pontos serão perdidos.
hosting-end-yes = Encerrar
hosting-end-no = Manter
hosting-close = Fechar a sala? Os convidados terão que entrar de novo.
hosting-close-yes = Fechar
hosting-close-no = Manter
hosting-network = Rede
hosting-this-device = Só este aparelho
hosting-network-gone = este aparelho não está mais nessa rede
hosting-not-opened = não foi possível abrir a sala em { $address }: { $cause }

## Por que não dá jogo

lack-no-songs = Não há músicas para jogar. Escolha algumas.
lack-all-banned = Você baniu todas estas músicas. Libere algumas no Placar.
lack-unplugged = Estas músicas estão em um disco desconectado ou em uma pasta que mudou de lugar. Nada se perdeu.
lack-none-missed = Não sobrou nenhuma das músicas que você errou.
lack-no-films = Nenhuma destas músicas é de filme. Mude a opção Perguntar ou escolha outras músicas.
lack-no-years = Nenhuma destas músicas tem ano. Mude a opção Perguntar ou escolha outras músicas.
lack-none-fits = Nenhuma destas músicas atende às opções. Mude as opções ou escolha outras músicas.
lack-few-years = Para jogar Cronologia, faltam músicas com ano de lançamento conhecido.
lack-close-years = Os anos destas músicas são próximos demais para jogar Cronologia.

## Por que as músicas acabaram

shortage-played-out = Todas as músicas desta seleção já tocaram.
shortage-none-left = Não sobrou nenhuma música que dê para tocar.
shortage-not-found = Não foi possível encontrá-las ou tocá-las.
shortage-explicit = As músicas explícitas ficam de fora. Você pode permiti-las em Ajustes.
shortage-song = { $song }: { $cause }
shortage-file-replaced = o arquivo agora tem outro conteúdo. Use Reler na lista dessa música

## Resultados para compartilhar

share-daily = Música do dia no Hunch, { $date }
share-daily-streak = Sequência: { $streak }
share-timeline = { $count ->
    [0] Hunch Cronologia: { $count } músicas em ordem
    [one] Hunch Cronologia: { $count } música em ordem
   *[other] Hunch Cronologia: { $count } músicas em ordem
}

## De onde vem o som

credit-standing-in = Sem conexão: estas são melodias tradicionais e clássicas
credit-server = Do seu servidor
credit-itunes = Prévia fornecida como cortesia do iTunes
credit-deezer = Prévia fornecida pelo Deezer

## As lojas

shop-itunes-store = iTunes Store
shop-explicit = Essa música tem letra explícita, o que seus ajustes não permitem.
shop-no-playlists = Essa loja não tem playlists que o Hunch consiga ler.
shop-deezer-off = o Deezer está desativado em Ajustes
shop-none-on = nenhuma loja que tenha isso está ativada em Ajustes
shop-instead = Estas acabaram vindo do { $shop }.
shop-web-page = O { $shop } respondeu com uma página da web em vez de músicas. Tente de novo ou faça login no Wi-Fi.
shop-not-working = O { $shop } está fora do ar (erro { $code }). Tente mais tarde.
shop-throttled = O { $shop } está limitando as consultas. Tente de novo daqui a pouco.
shop-no-store = O iTunes não tem loja no país “{ $country }”. Escolha outro em Ajustes.
shop-throttled-seconds = { $count ->
    [0] O { $shop } está limitando as consultas. Tente de novo em { $count } segundos.
    [one] O { $shop } está limitando as consultas. Tente de novo em { $count } segundo.
   *[other] O { $shop } está limitando as consultas. Tente de novo em { $count } segundos.
}
shop-throttled-minutes = { $count ->
    [one] O { $shop } está limitando as consultas. Tente de novo em { $count } minuto.
   *[other] O { $shop } está limitando as consultas. Tente de novo em { $count } minutos.
}
shop-itunes-gone = O iTunes não tem mais essa música.
shop-itunes-nothing = O iTunes não tem músicas para “{ $wanted }”. Confira a grafia ou tente um artista.
shop-deezer-gone = O Deezer não tem isso, ou o conteúdo é privado.
shop-deezer-other-link = Esse link do Deezer não é de uma playlist. Abra a playlist no navegador e cole o endereço de lá.
shop-deezer-nothing = O Deezer não tem músicas para “{ $term }”.
shop-deezer-empty-chart = O ranking do Deezer está sem músicas.
shop-deezer-empty-playlist = Essa playlist do Deezer não tem músicas que seus ajustes permitam.
shop-chart = { $genre ->
    [pop] Pop
    [rock] Rock
    [hip-hop] Hip-hop
    [country] Country
    [r-and-b] R&B
    [dance] Dance
    [alternative] Alternativa
    [latin] Latina
    [soundtrack] Trilha sonora
    [children] Infantil
    [holiday] Natal
    [classical] Clássica
    [jazz] Jazz
    [blues] Blues
    [electronic] Eletrônica
    [reggae] Reggae
    [metal] Metal
    [k-pop] K-pop
    [j-pop] J-pop
   *[all] Mais tocadas
}
