## Arquivos

file-missing = esse arquivo ou pasta não existe
file-forbidden = o Hunch não tem permissão
disk-full = o disco está cheio
disk-read-only = o disco é somente leitura
file-is-folder = é uma pasta
file-too-large = o arquivo tem mais de 1 GB
file-is-document = é uma planilha, um documento ou um arquivo compactado, não texto simples. Salve antes como CSV ou texto
file-is-binary = não é um arquivo de texto, ou está danificado. Se for texto, salve de novo como UTF-8
file-unusable = não foi possível usar “{ $name }”: { $cause }
file-not-opened = não foi possível abrir o arquivo: { $cause }
picker-save = Salvar como
save-over-own-data = nada foi salvo: o Hunch guarda os próprios dados aí. Escolha outro lugar
save-not-read-back = o arquivo não foi salvo: a gravação ficou incompleta. Tente outro lugar
save-failed = não foi possível salvar o arquivo: { $cause }
link-not-opened = não foi possível abrir o link: { $cause }
dialog-open = feche primeiro a janela que está aberta
picker-word-file-title = Abrir arquivo de palavras
picker-backup-title = Restaurar backup
picker-music-title = Adicionar músicas ou playlists
picker-folder-title = Adicionar pasta de músicas
file-named-cause = “{ $name }”: { $cause }

## A rede

net-offline = não foi possível acessar { $service }. Verifique sua conexão
net-timed-out = { $service } demorou demais para responder
net-broken = { $service } interrompeu a resposta
net-too-big = { $service } enviou muito mais do que o esperado
net-elsewhere = { $service } indicou um endereço que o Hunch não usa

## Dados salvos e backups

store-full = O Hunch não conseguiu salvar, porque o disco está cheio.
store-read-only = O Hunch não conseguiu salvar, porque não pode gravar na pasta de dados.
store-busy = Outro programa está usando os dados do Hunch.
store-newer = Seus dados são de um Hunch mais novo, e esta versão não consegue lê-los nem alterá-los.
store-damaged = Os dados do Hunch estão danificados.
store-not-a-backup = Isso não é um backup do Hunch, ou nada nele pode ser lido.
store-newer-backup = Esse backup é de um Hunch mais novo. Atualize o Hunch para restaurá-lo.
store-gone = Essa lista, música ou partida não existe mais.
store-unreadable-backup = Não foi possível ler o backup: { $cause }.
store-failed = Não foi possível ler ou gravar os dados do Hunch: { $cause }.
store-set-aside = Não foi possível ler o que o Hunch salvou como “{ $name }”, então essa parte recomeça do zero. A cópia antiga continua nos seus dados.
store-in-memory = { $cause } Você pode jogar, mas por enquanto nada será salvo. Os dados estão em { $folder }.
repair-nothing-lost = Ainda deu para ler tudo, então nada se perdeu.
repair-missing = O arquivo com os dados do Hunch tinha sumido. { $outcome }
repair-damaged = Os dados do Hunch estavam danificados. { $outcome } O arquivo danificado ficou na pasta de dados como { $name }.
repair-not-replaced = Os dados do Hunch estavam danificados, e não foi possível substituir o arquivo. { $outcome }
repair-partly-read = Não foi possível ler, no todo ou em parte: { $subjects }. Se você tem um backup, restaure em Ajustes.
repair-none-read = Não foi possível ler nada das suas listas nem do seu placar. Se você tem um backup, restaure em Ajustes.
repair-gone-back = Tudo voltou a ser como era em { $date }, às { $time }, e as mudanças posteriores se perderam.
repair-partly-gone-back = Tudo voltou a ser como era em { $date }, às { $time }, e se perderam as mudanças posteriores em: { $subjects }.
subject-settings = ajustes
subject-unfinished-games = jogos em andamento
subject-wordle-stats = placar do Wordle
subject-past-wordle-answers = respostas anteriores do Wordle
subject-song-lists = listas de músicas
subject-song-corrections = correções de músicas
subject-song-stats = placar das músicas
subject-banned-songs = músicas banidas
backup-not-made = O backup não foi feito. { $cause }
backup-not-restored = Nada foi restaurado. { $cause }
backup-damaged = Esse backup está danificado. Não dá para ler, no todo ou em parte: { $subjects }. Substituir o que você tem agora pelo que sobrou dele?
backup-replace = Substituir o que você tem agora por esse backup?
backup-ends-party = A festa em andamento será encerrada.
backup-restore-anyway = Restaurar

## Pedidos da página

request-too-large = é texto demais: o limite é de { $megabytes } MB
request-bad-argument = não é possível usar o argumento `{ $name }`: { $cause }
request-unknown = o comando `{ $name }` não existe
request-crashed = algo deu errado no Hunch. Os detalhes estão no log
