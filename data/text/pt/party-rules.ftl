## Respostas recusadas

room-out-of-turn = Não dá para fazer isso neste momento do jogo.
room-empty-guess = Digite sua resposta primeiro.
room-long-guess = O palpite pode ter até { $limit } caracteres.
room-not-a-year = Digite um ano, como 1985.
room-no-gap = Escolha um espaço primeiro.
room-no-token = O segundo espaço custa uma ficha.
room-wager-too-high = Isso é mais do que você pode apostar.

## Quem joga

room-round-count = A festa tem de 1 a 1.000 rodadas.
room-no-players = Ninguém está jogando ainda.
room-device-full = Em um só aparelho jogam até 8 pessoas.
room-full = A festa lotou: cabem 20 convidados.
room-too-many-teams = O máximo é de 6 times.
room-team-count = Pode haver de 2 a 6 times.
room-team-name = Time { $number }
room-name-taken = Alguém já usa esse nome.
room-no-name = Digite um nome.
room-long-name = O nome pode ter até 24 caracteres.
room-seat-refused = O anfitrião não liberou esse lugar para você.

## O que a rodada mudou

room-takes-lead = { $name } assume a liderança!
room-streak = { $name } acertou { $count } seguidas!
room-placed-alone = Só { $name } encaixou essa!
room-knew-alone = Só { $name } sabia essa!
room-photo-finish = Por um triz! { $first } superou { $second } por { $seconds } s.
room-level-at-top = Empate no topo! Quem lidera segue jogando.
room-goal-reached = { $name } tem { $goal } cartas! Os outros têm uma última chance.
room-one-more-card = { $name } só precisa de mais uma carta!
room-rows-one-more-card = { $count } fileiras só precisam de mais uma carta!

## Prêmios

room-award-needle = Encaixe perfeito
room-award-needle-for = Encaixou uma música entre { $before } e { $after }
room-award-streak = Pegando fogo
room-award-streak-for = { $count } acertos seguidos
room-award-quick = Dedo no gatilho
room-award-alone = Carreira solo
room-award-alone-for = Ninguém mais sabia “{ $title }”
room-award-years = Viajante do tempo
room-award-years-for = { $count ->
    [one] Cravou o ano uma vez
    [2] Cravou o ano duas vezes
   *[other] Cravou o ano { $count } vezes
}
room-award-wager = Tudo ou nada
room-award-wager-for = Apostou { $points } na final
room-award-jukebox = Playlist ambulante
room-award-jukebox-for = Acertou { $count } músicas
room-award-finest = Momento de glória
room-award-quick-for = Acertou “{ $title }” em { $seconds } s
room-award-placed = Na hora certa
room-award-placed-for = Achou o lugar de “{ $title }”
room-award-fearless = Sem medo de errar
room-award-fearless-for = { $count ->
    [one] Arriscou uma vez
    [2] Arriscou duas vezes
   *[other] Arriscou { $count } vezes
}
room-award-listener = Só vim pela música
room-award-listener-for = Nenhum palpite errado
