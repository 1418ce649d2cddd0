## A entrada

guest-join-heading = Entre na festa
guest-join = Entrar
guest-code = Código na tela do anfitrião
guest-be-television = Usar esta tela como TV
guest-name = Seu nome
guest-team = Seu time
guest-were-you-playing = Você já estava jogando?
guest-i-am = Sou { $name }
guest-waiting-for-seat = Esperando o anfitrião devolver seu lugar…
guest-no-code = Digite as seis letras que estão na tela do anfitrião.
guest-wrong-code = Esse não é o código desta festa. Confira na tela do anfitrião.
guest-too-many-codes = Foram muitos códigos errados. Tente de novo em dez minutos.

## A conexão

guest-searching = Procurando a festa… Este celular está no Wi-Fi do anfitrião?
guest-lost = A festa acabou ou está fora de alcance.
guest-ended = A festa acabou. Valeu por jogar!
guest-removed = O anfitrião removeu você.
guest-join-again = Entrar de novo
guest-replaced = Você está jogando em outra aba.
guest-play-here = Jogar aqui

## Uma rodada

guest-in = Você entrou!
guest-host-will-start = O anfitrião já vai começar o jogo.
guest-get-ready = Prepare-se…
guest-place-wager = Faça sua aposta
guest-wager-rule = Se acertar, você ganha o que apostou. Se errar, perde, mas não fica abaixo de 0.
guest-wagered = Você apostou { $points }
guest-keep-secret = Guarde segredo!
guest-write-down = Anote sua resposta. O anfitrião vai pedir.
guest-your-answer = Resposta
guest-answer = Enviar
guest-passed = Você passou
guest-answered = Resposta enviada
guest-waiting-for-others = Esperando o pessoal.
guest-paused = Em pausa
guest-buzz = Eu sei!
guest-first = A vez é sua!
guest-say-it = Responda em voz alta.
guest-beaten = { $name } apertou antes
guest-be-ready = Se a pessoa errar, a chance é sua.
guest-locked-out = Não foi dessa vez
guest-buzz-later = Você pode apertar de novo depois que o pessoal tentar.
guest-watching = Esta rodada é só para quem lidera.

## Cronologia

guest-when = Quando foi lançada?
guest-your-row = Sua fileira
guest-cards-of = { $goal ->
    [one] { $count }/{ $goal } carta
   *[other] { $count }/{ $goal } cartas
}
guest-placed-right = Isso! É de { $year }.
guest-placed-wrong = Não, é de { $year }.
guest-not-placed = É de { $year }.

## Resultados

guest-answer-coming = E a resposta é…
guest-got-it = Acertou!
guest-answer-was = A resposta era
guest-years-out = { $count ->
    [one] Errou por { $count } ano: era
   *[other] Errou por { $count } anos: era
}
guest-you-win = Você venceu!
guest-shared-win = Você também venceu!
guest-stay = Fique aqui para a revanche.
