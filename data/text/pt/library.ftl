## As listas

shelf-heading = Suas listas
shelf-new-list = Nova lista
shelf-name = Nome
shelf-create = Criar
shelf-deleted = Listas excluídas
shelf-bring-back = Recuperar
shelf-bring-back-list = Recuperar { $name }
shelf-was-deleted = Lista “{ $name }” excluída.
shelf-is-back = “{ $name }” está de volta.

## Uma lista

list-page-heading = Lista
list-page-library = Biblioteca
list-page-rescan = Reler
list-page-refresh = Atualizar
list-page-manage = Renomear, exportar ou excluir
list-page-not-found = Não encontradas
list-page-tried-again = A cada jogo, elas são procuradas de novo.
list-page-cannot-add = Não dá para adicionar nada às melodias que vêm com o Hunch.
list-page-parts = De onde vem
list-page-folder-gone = Vazia ou desconectada. Conecte o disco, adicione a pasta de novo se ela mudou de lugar, ou tire-a daqui se foi excluída.
list-page-playlist-gone = Não está mais no servidor.
list-page-drop = Tirar
list-page-drop-part = Tirar { $name }
list-page-dropped = “{ $name }” e suas músicas saíram da lista.
list-sheet-heading = Esta lista
list-sheet-rename = Renomear
list-sheet-export = Exportar como planilha
list-sheet-saved = Arquivo salvo.
list-sheet-removed = Músicas removidas
list-sheet-none-removed = Você não removeu nenhuma música desta lista.
list-sheet-delete = Excluir esta lista

## Ver as músicas

browse-open = Ver as músicas
browse-hide = Ocultar as músicas
browse-search = Buscar
browse-placeholder = Título, artista, álbum, gênero
browse-show = Mostrar
browse-songs = Músicas
browse-artists = Artistas
browse-albums = Álbuns
browse-genres = Gêneros
browse-decades = Décadas
browse-more = Ver mais
browse-nothing = Nada para mostrar.
browse-remove-filter = Remover o filtro { $name }

## Uma música da lista

song-row-correct = Corrigir { $title }
song-row-remove = Remover { $title }
song-row-was-removed = Você removeu { $title }.
song-row-removed = Removida
song-row-undo = Desfazer a remoção de { $title }
song-row-is-back = { $title } está de volta.

## Corrigir uma música

correction-heading = Corrigir esta música
correction-title = Título
correction-artist = Artista
correction-year = Ano
correction-copies = { $count ->
    [one] Você tem { $count } cópia. Corrigir esta:
   *[other] Você tem { $count } cópias. Corrigir estas:
}
correction-remembered = O Hunch guarda a correção. Seu arquivo não muda.

## Quantas músicas vão tocar

readiness-ready = { $count ->
    [0] { $count } prontas
    [one] { $count } pronta
   *[other] { $count } prontas
}
readiness-missing = { $count ->
    [0] { $count } não encontradas
    [one] { $count } não encontrada
   *[other] { $count } não encontradas
}
readiness-explicit = { $count ->
    [0] { $count } explícitas
    [one] { $count } explícita
   *[other] { $count } explícitas
}
readiness-untried = { $count } a procurar
readiness-all-ready = { $count ->
    [0] Nenhuma pronta
    [one] { $count } pronta
   *[other] Todas as { $count } prontas
}
readiness-not-yet = Ainda não procuradas
readiness-looking = Procurando…
readiness-progress = Músicas procuradas
readiness-look = Procurar
readiness-look-again = Procurar de novo
readiness-stop = Parar

## Como adicionar músicas

ways-heading = Adicionar músicas
ways-files = Arquivos e pastas
ways-files-about = Músicas deste aparelho
ways-choose-folder = Escolher pasta
ways-choose-files = Escolher arquivos
ways-formats = MP3, M4A, FLAC, Ogg, Opus, WAV e AIFF. Você também pode arrastar para esta janela. O Hunch nunca altera seus arquivos.
ways-playlist = Uma playlist
ways-playlist-about = Spotify, Apple Music, planilha
ways-choose-playlist = Escolher playlist ou planilha
ways-paste = Ou cole músicas ou um link do Deezer
ways-add-pasted = Adicionar
ways-server = Seu servidor
ways-server-about = Navidrome e afins
ways-search = Busca e ranking
ways-search-about = iTunes ou Deezer
ways-artists-only = Buscar só nomes de artistas
ways-charts = Ou use o ranking de hoje
adder-purpose = Buscar no { $shop } e adicionar à lista { $list }
adder-search-placeholder = Artista ou música
adder-paste-placeholder = Tim Maia - Primavera
adder-usual-list = Minhas músicas

## Como exportar uma playlist

export-help-heading = Como conseguir o arquivo no
export-help-service = Serviço
export-help-spotify = Spotify
export-help-apple = Apple Music
export-help-youtube = YouTube Music
export-help-spotify-open = Abra exportify.net no navegador e entre no Spotify.
export-help-spotify-export = Toque em Exportar (Export), ao lado da sua playlist.
export-help-apple-select = No computador, selecione a playlist no app Música ou no iTunes.
export-help-apple-export = Escolha Arquivo, Biblioteca, Exportar Playlist. No celular, use tunemymusic.com.
export-help-youtube-open = Abra tunemymusic.com no navegador e escolha YouTube Music.
export-help-youtube-export = Escolha sua playlist e exporte para um arquivo CSV.
export-help-choose = Escolha esse arquivo aqui em cima.

## Músicas sendo adicionadas

import-row-name = { $kind ->
    [search] “{ $name }”
    [chart] Ranking “{ $name }”
    [deezerPlaylist] Playlist do Deezer
    [text] Lista colada
    [rescan] O que mudou
    [files] { $name } e mais { $others }
   *[named] { $name }
}
import-row-failed = { $kind ->
    [search] Não foi possível adicionar “{ $name }”.
    [chart] Não foi possível adicionar o ranking “{ $name }”.
    [deezerPlaylist] Não foi possível adicionar a playlist do Deezer.
    [text] Não foi possível adicionar a lista colada.
    [rescan] Não foi possível adicionar o que mudou.
    [files] Não foi possível adicionar { $name } e mais { $others }.
   *[named] Não foi possível adicionar { $name }.
}
import-row-needs-answer = { $kind ->
    [search] “{ $name }” espera uma resposta sua na Biblioteca.
    [chart] O ranking “{ $name }” espera uma resposta sua na Biblioteca.
    [deezerPlaylist] A playlist do Deezer espera uma resposta sua na Biblioteca.
    [text] A lista colada espera uma resposta sua na Biblioteca.
    [rescan] As mudanças esperam uma resposta sua na Biblioteca.
    [files] { $name } e mais { $others } esperam uma resposta sua na Biblioteca.
   *[named] { $name } espera uma resposta sua na Biblioteca.
}
import-row-dismiss = Fechar { $heading }
import-row-to-list = para { $list }
import-row-to-lists = { $count ->
    [0] para { $count } listas
    [one] para { $count } lista
   *[other] para { $count } listas
}
import-row-queued = Na fila…
import-row-cancelled = Cancelado. Nada foi adicionado.
import-row-searching = Buscando…
import-row-reading = Lendo…
import-row-so-far = { $count ->
    [0] { $count } músicas até agora…
    [one] { $count } música até agora…
   *[other] { $count } músicas até agora…
}
import-row-found = { $count ->
    [0] { $count } arquivos encontrados…
    [one] { $count } arquivo encontrado…
   *[other] { $count } arquivos encontrados…
}
import-row-read = { $found ->
    [0] Lendo: { $read } de { $found } arquivos…
    [one] Lendo: { $read } de { $found } arquivo…
   *[other] Lendo: { $read } de { $found } arquivos…
}
import-row-which = Quais você quer?
import-row-offer = { $count ->
    [0] { $name } ({ $count } músicas)
    [one] { $name } ({ $count } música)
   *[other] { $name } ({ $count } músicas)
}
import-row-add-ticked = Adicionar as marcadas
import-row-which-columns = Em quais colunas estão o título e o artista?

## As colunas de uma planilha

columns-title = Título
columns-artist = Artista
columns-numbered = Coluna { $number }
columns-artist-first = Antes do título
columns-title-first = Depois do título
columns-none = Nenhuma
columns-has-header = A primeira linha tem os nomes das colunas
columns-add = Adicionar músicas
columns-use = Usar estas colunas

## O que foi adicionado

import-result-added = { $count ->
    [0] { $count } músicas adicionadas
    [one] { $count } música adicionada
   *[other] { $count } músicas adicionadas
}
import-result-new = { $count ->
    [0] { $count } novas
    [one] { $count } nova
   *[other] { $count } novas
}
import-result-moved = { $count ->
    [0] { $count } movidas
    [one] { $count } movida
   *[other] { $count } movidas
}
import-result-renamed = { $count ->
    [0] { $count } renomeadas
    [one] { $count } renomeada
   *[other] { $count } renomeadas
}
import-result-found-again = { $count ->
    [0] { $count } reencontradas
    [one] { $count } reencontrada
   *[other] { $count } reencontradas
}
import-result-lost = { $count ->
    [0] { $count } perdidas
    [one] { $count } perdida
   *[other] { $count } perdidas
}
import-result-dropped = { $count ->
    [0] { $count } saíram do servidor
    [one] { $count } saiu do servidor
   *[other] { $count } saíram do servidor
}
import-result-nothing-new = Nada de novo
import-result-total = { $count } no total
import-result-no-song-changed = Nenhuma música mudou
import-result-nothing-changed = Nada mudou
import-result-untitled = { $count ->
    [one] { $count } música não tem título de verdade, então não dá para adivinhar.
   *[other] { $count } músicas não têm título de verdade, então não dá para adivinhar.
}
import-result-first-untitled = Estas são as primeiras.
import-result-play-first = Jogar a primeira

## Servidores de música

servers-sheet-heading = Seus servidores
servers-sheet-account = { $user } em { $address }
servers-sheet-remembered = A senha está no chaveiro do sistema.
servers-sheet-not-remembered = O sistema não tem chaveiro de senhas, então o Hunch pede a senha sempre que é aberto.
servers-sheet-add-songs = Adicionar músicas
servers-sheet-move = Mudar endereço
servers-sheet-new-address = Digite o novo endereço do servidor. As listas vão junto.
servers-sheet-moved = As listas já usam o novo endereço.
servers-sheet-sign-out = Sair
servers-sheet-another = Entrar em outro
sign-in-heading = Seu servidor de música
sign-in-kinds = Navidrome, gonic, Airsonic, Supysonic ou outro servidor Subsonic.
sign-in-address = Endereço
sign-in-user = Usuário
sign-in-password = Senha ou chave de API
sign-in-send = Entrar
