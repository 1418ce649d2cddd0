## As listas e suas músicas

lists-bad-name = a lista precisa de um nome, de até { $limit } caracteres
lists-name-taken = Já existe uma lista com esse nome.
lists-no-such-pack = essa coletânea não existe
lists-full = Uma lista comporta 200.000 músicas, e esta passaria do limite. Nada foi adicionado.
lists-untitled = Sem nome
lists-text-too-long = ficou longo demais: o Hunch aceita até { $limit } caracteres
lists-copy-on-server = Seu servidor
lists-copy-in-playlist = Linha de uma playlist
lists-no-copy-ticked = marque pelo menos uma cópia
lists-no-title = a música precisa de um título
lists-bad-year = o ano tem quatro dígitos, como 1985. Se não souber, deixe em branco
lists-delete-copies = Excluir as cópias que não estão em nenhuma lista? Se essas músicas estiverem em um backup ou em uma lista excluída, só vão tocar quando você as escolher de novo. Seus arquivos originais ficam intactos.
lists-delete-copies-yes = Excluir
lists-delete-copies-no = Manter
lists-copy-not-deleted = não foi possível excluir uma cópia: { $cause }

## Por que não dá para adicionar

adding-no-term = digite primeiro um artista, um filme ou uma música
adding-long-term = a busca pode ter até { $limit } caracteres
adding-no-such-chart = esse ranking não existe
adding-no-text = cole algumas músicas primeiro
adding-none-ticked = marque pelo menos uma
adding-same-column = o título e o artista precisam de uma coluna cada
adding-under-way = há músicas sendo adicionadas. Tente de novo quando terminar
adding-crashed = não foi possível ler essas músicas
adding-text-unusable = não foi possível usar esse texto: { $cause }
adding-no-songs = Não há aí nenhuma música que o Hunch consiga tocar.
adding-not-there = { $count ->
    [one] { $names } não está lá. Mudou de lugar, deixou de existir ou está em um disco desconectado.
   *[other] { $names } não estão lá. Mudaram de lugar, deixaram de existir ou estão em um disco desconectado.
}
adding-scan-cancelled = A leitura foi cancelada, e nada foi adicionado.
adding-too-many-files = Há mais de 200.000 arquivos de áudio aqui. Escolha uma pasta menor.

## Avisos sobre o que foi adicionado

note-and-more = { $names } e mais { $count }
note-quoted = “{ $name }”
note-out-of-reach = { $count ->
    [one] { $names } está fora de alcance. Algum disco está desconectado, ou uma pasta mudou de lugar. Nada se perdeu.
   *[other] { $names } estão fora de alcance. Algum disco está desconectado, ou uma pasta mudou de lugar. Nada se perdeu.
}
note-left-out = { $count ->
    [one] { $count } arquivo ficou de fora ({ $why }): { $names }.
   *[other] { $count } arquivos ficaram de fora ({ $why }): { $names }.
}
note-brought-back = Com isso, voltou o que você tinha removido: { $names }.
note-folder-moved = Esta pasta mudou de lugar e continua com a mesma lista.
note-copies = { $count ->
    [one] Há mais { $count } com o mesmo título e artista de outra. As duas contam como uma só.
   *[other] Há mais { $count } com o mesmo título e artista de outras. As repetidas contam como uma só.
}
note-unread-lines = { $source ->
    [text] { $count ->
        [one] No texto, não há música na linha { $numbers }.
       *[other] No texto, não há música nas linhas { $numbers }.
    }
   *[file] { $count ->
        [one] Em { $file }, não há música na linha { $numbers }.
       *[other] Em { $file }, não há música nas linhas { $numbers }.
    }
}
note-unread-sheets = { $source ->
    [text] No texto, nenhuma música foi lida de { $names }. A planilha precisa das colunas Título e Artista.
   *[file] Em { $file }, nenhuma música foi lida de { $names }. A planilha precisa das colunas Título e Artista.
}
note-no-artists = { $source ->
    [text] Não dá para procurar músicas sem artista, e o texto tem { $count }.
   *[file] Não dá para procurar músicas sem artista, e { $file } tem { $count }.
}
note-part-empty = “{ $name }” não tem músicas.
note-part-gone = “{ $name }” está vazia ou foi excluída do servidor. As músicas ficam aqui até você tirar a playlist.

## Por que ficaram de fora

skipped-not-audio = sem áudio
skipped-unreadable = erro ao abrir
skipped-damaged = com defeito ou sem conteúdo
skipped-protected = com proteção contra cópia
skipped-unsupported = em formato que o Hunch não toca
skipped-loop = link que aponta para si mesmo
skipped-surround = AAC surround, que o Hunch não toca
skipped-dolby = Dolby Digital (AC-3), que o Hunch não toca
skipped-silent = sem som ou sem duração suficiente para adivinhar
skipped-long-sheet = com arquivo CUE de mais de 1.000 faixas ou 1 MB

## Por que um arquivo não toca

sound-unreadable = não foi possível ler o arquivo: { $cause }
sound-damaged = o arquivo está danificado ou não está em um formato que o Hunch toca (MP3, M4A, FLAC, Ogg, Opus, WebM, WAV, AIFF)
sound-silent = o arquivo está mudo ou é curto demais para adivinhar
sound-surround = o arquivo é AAC surround, que o Hunch não toca
sound-dolby = o arquivo é Dolby Digital (AC-3), que o Hunch não toca
sound-unsupported = o arquivo está em um formato que o Hunch não toca
sound-none = o arquivo não tem faixa de áudio

## Por que não dá para ler uma playlist

playlist-too-big = tem mais de 50 MB
playlist-too-many = tem mais de 200.000 músicas
playlist-no-songs = não tem músicas. O Hunch lê M3U, PLS, XSPF, WPL, CUE, exportações do iTunes e do Spotify, tabelas com as colunas Título e Artista e linhas como “Artista - Título”
playlist-other-format = { $format ->
    [json] é JSON, não uma playlist que o Hunch leia. Exporte como CSV, texto ou M3U
    [trackless-plist] é uma lista de propriedades sem faixas, não uma playlist que o Hunch leia. Exporte como CSV, texto ou M3U
    [damaged-plist] é uma lista de propriedades danificada, não uma playlist que o Hunch leia. Exporte como CSV, texto ou M3U
   *[xml] é XML ou uma página da web, não uma playlist que o Hunch leia. Exporte como CSV, texto ou M3U
}
playlist-no-header = as linhas não são como “Artista - Título” nem formam uma tabela. Inclua uma linha com os nomes das colunas, entre eles Título e Artista
playlist-columns-in-doubt = não está claro quais colunas têm o título e o artista. As colunas são { $columns }
playlist-no-such-column = não há a coluna “{ $name }”. As colunas são { $columns }
playlist-column = { $number } “{ $name }”
playlist-mostly-no-songs = a maioria das linhas não é música: { $others } de { $all }, a partir da linha { $line }. O Hunch lê linhas como “Artista - Título” e tabelas com um título em cada linha
playlist-long-row = o registro da linha { $line } tem mais de 1 MB
playlist-no-workbook = é um documento, um arquivo compactado ou uma planilha danificada. O Hunch lê planilhas .xlsx e .ods
playlist-long-sheet = o arquivo CUE tem mais de 1.000 faixas
playlist-no-titles = não tem músicas: a coluna dos títulos está vazia
playlist-open-quote = a linha { $line } abre aspas que nunca se fecham
playlist-extra-columns = a linha { $line } tem mais colunas que o cabeçalho. Ponha entre aspas o texto que tiver “{ $sign }”
playlist-malformed = o { $format } está danificado ou cortado na linha { $line }. Exporte de novo
playlist-entities = declara entidades XML, que o Hunch não expande. Exporte de novo sem elas
playlist-link = é um link, não uma lista de músicas. { $advice }
playlist-link-advice = { $service ->
    [spotify] Exporte a playlist como CSV pelo Exportify, ou peça os dados da sua conta ao Spotify, e adicione o arquivo
    [apple] No app Música ou no iTunes, escolha Arquivo, Biblioteca, Exportar Playlist, e adicione o arquivo
    [deezer] Cole só o link de uma playlist do Deezer
    [lastfm] Exporte seus scrobbles como CSV e adicione o arquivo
    [shazam] Baixe sua biblioteca como CSV no site do Shazam e adicione o arquivo
   *[any] Exporte a playlist como CSV por um serviço como o TuneMyMusic e adicione o arquivo, ou cole linhas como “Artista - Título”
}

## Playlists sem nome

playlist-numbered = Playlist { $number }
playlist-whole-library = Biblioteca
server-part = { $part ->
    [library] Tudo de { $server }
    [starred] Favoritas em { $server }
   *[playlist] Uma playlist em { $server }
}
server-part-signed-out = { $part ->
    [library] Tudo do seu servidor
    [starred] Favoritas no seu servidor
   *[playlist] Uma playlist no seu servidor
}

## Entrar em um servidor

account-needs-password = O Hunch precisa da sua senha de { $server }.
account-needs-new-password = O Hunch precisa da sua nova senha de { $server }.
account-incomplete = digite seu usuário e sua senha desse servidor
account-taken = você já entrou nesse endereço
account-signed-out = você saiu desse servidor. Entre de novo pela Biblioteca
account-sign-out = Sair de { $server }? As listas ficam, mas só tocam quando você entrar de novo.
account-sign-out-yes = Sair
account-sign-out-no = Ficar
account-password-kept = o chaveiro do sistema não excluiu a senha, então você ainda não saiu
account-plain-http = Se você digitou certo, este servidor exige a senha em si, e o endereço dele é HTTP, sem criptografia. Outras pessoas na rede poderiam ler a senha. Enviar mesmo assim?
account-plain-http-yes = Enviar
account-plain-http-no = Não enviar
account-other-server = o servidor desse endereço tem músicas diferentes das que estão nas listas deste. Entre nele como outro servidor

## Problemas com um servidor

server-no-songs = o servidor não tem músicas aí
server-as-subject = o servidor
server-bad-address = Isso não é um endereço de servidor. Use algo como https://music.example.org ou http://nas:4533, sem usuário nem senha.
server-asleep = O servidor não respondeu. Veja se ele está ligado e se o endereço e o certificado, se houver, estão certos.
server-wrong-password = O servidor não aceitou esse usuário e essa senha.
server-needs-password = Este servidor exige a senha em si, e não um token gerado a partir dela.
server-needs-api-key = Este servidor pede uma chave de API no lugar da senha. Crie uma nas configurações dele e cole como senha.
server-not-subsonic = Não há servidor Subsonic nesse endereço. Confira a porta e o caminho.
server-not-allowed = O servidor não deixa esta conta fazer isso.
server-not-found = Isso não está mais no servidor.
server-too-many = O servidor tem mais de 200.000 músicas. Adicione só as playlists ou as favoritas.
server-not-working = O servidor está fora do ar (HTTP { $status }). Tente mais tarde.
server-refused = O servidor recusou o pedido (erro { $code }).
server-unplayable = Não foi possível tocar a música do servidor: { $cause }.
