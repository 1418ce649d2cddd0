add = Adicionar
cancel = Cancelar
close = Fechar
done = Pronto
next = Próxima
no = Não
play = Jogar
remove = Remover
save = Salvar
try-again = Tentar de novo
undo = Desfazer
yes = Sim
today = Hoje
yesterday = Ontem
something-went-wrong = Algo deu errado: { $cause }
song-count = { $count ->
    [0] { $count } músicas
    [one] { $count } música
   *[other] { $count } músicas
}
word-count = { $count ->
    [0] { $count } palavras
    [one] { $count } palavra
   *[other] { $count } palavras
}
point-count = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
megabytes = { $count } MB
under-a-megabyte = menos de 1 MB

## Quem venceu a festa

place-in-order = { $place }º
nobody-scored = Ninguém pontuou
one-wins = { $name } venceu!
several-tie = { $names } empataram
many-tie = Deu empate

## Números, datas e listas

thousands-separator = .
decimal-separator = ,
numeric-date = { $day }/{ $month }/{ $year }
list-end = { $others } e { $last }
list-end-or = { $others } ou { $last }
interface-language = Idioma
