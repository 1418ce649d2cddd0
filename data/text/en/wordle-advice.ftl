### What Hunch says about a Wordle game: nudges, reasons for a guess, and reviews. Words of the game arrive as facts.

## Nudges: hints about the answer. A "likely" word is one with a fair chance of being it.
## $scope says which words a nudge holds for: all that fit, all the likely ones, some of all, or some of the likely ones.

nudge-how-many = { $likely ->
    [one] Just one word fits.
   *[other] { $likely } words fit.
}
nudge-how-many-likely = { $likely ->
    [one] { $likely } likely word fits, and { $unlikely } unlikely.
   *[other] { $likely } likely words fit, and { $unlikely } unlikely.
}
nudge-no-repeat = { $scope ->
    [all] No letter repeats.
   *[likely] In every likely word, no letter repeats.
}
nudge-repeat = { $scope ->
    [all] A letter repeats.
    [likely] In every likely word, a letter repeats.
    [some] In { $passing } of the { $count } words, a letter repeats.
   *[someLikely] In { $passing } of the { $count } likely words, a letter repeats.
}
nudge-all-tried = { $scope ->
    [all] All the letters are ones that you have tried.
   *[likely] In every likely word, all the letters are ones that you have tried.
}
# $letters is "D", or "D, K or V".
nudge-has-letter = { $scope ->
    [all] One letter is { $letters }.
    [likely] In every likely word, one letter is { $letters }.
    [some] In { $passing } of the { $count } words, one letter is { $letters }.
   *[someLikely] In { $passing } of the { $count } likely words, one letter is { $letters }.
}
# $place is letter-ordinal.
nudge-letter-in-place = { $scope ->
    [all] The { $place } letter is { $letters }.
    [likely] In every likely word, the { $place } letter is { $letters }.
    [some] In { $passing } of the { $count } words, the { $place } letter is { $letters }.
   *[someLikely] In { $passing } of the { $count } likely words, the { $place } letter is { $letters }.
}
nudge-all-green = Each place has been green in some row.
# $meaning is a definition in English.
nudge-meaning = { $which ->
    [only] The word means “{ $meaning }”.
    [likeliest] The likeliest word means “{ $meaning }”.
   *[any] One word that fits means “{ $meaning }”.
}
nudge-beginning = { $which ->
    [only] The word begins with { $letters }.
    [likeliest] The likeliest word begins with { $letters }.
   *[any] One word that fits begins with { $letters }.
}
# $base and $definition are in English.
meaning-of-form = a form of “{ $base }”: { $definition }
meaning-of-hidden-form = a form of the word for: { $definition }

## Why a guess is worth playing. "It" is the guessed word. To tell words apart is to give each of them other colours.

reason-nothing = It tells nothing new.
reason-only = It is the only word that fits.
reason-likeliest = It is by far the likeliest word.
reason-last-row = It has a { $percent }% chance on the last row.
reason-apart = It tells apart { $words }.
reason-all-apart = It tells all { $count } words apart.
reason-at-most = It leaves at most { $count } words, whatever its colours.
reason-solves = It solves board { $board }.
reason-likely-solves = It very likely solves board { $board }.
reason-may-solve = It has a { $percent }% chance on board { $board }.
reason-narrows-all = It narrows down every board.
# $boards is "2", or "1, 2 and 4".
reason-narrows = { $count ->
    [one] It narrows down board { $boards }.
   *[other] It narrows down boards { $boards }.
}
reason-boards-apart = It tells apart the likely words of boards { $boards }.
# One variant with $count will do in other languages.
reason-board-likely-apart = { $count ->
    [2] It tells apart board { $board }'s two likely words.
    [3] It tells apart board { $board }'s three likely words.
    [4] It tells apart board { $board }'s four likely words.
    [5] It tells apart board { $board }'s five likely words.
    [6] It tells apart board { $board }'s six likely words.
    [7] It tells apart board { $board }'s seven likely words.
    [8] It tells apart board { $board }'s eight likely words.
   *[other] It tells apart board { $board }'s { $count } likely words.
}
reason-board-apart = { $count ->
    [2] It tells apart board { $board }'s two words.
    [3] It tells apart board { $board }'s three words.
    [4] It tells apart board { $board }'s four words.
    [5] It tells apart board { $board }'s five words.
    [6] It tells apart board { $board }'s six words.
    [7] It tells apart board { $board }'s seven words.
    [8] It tells apart board { $board }'s eight words.
   *[other] It tells apart board { $board }'s { $count } words.
}

## Why a word cannot be the answer, or breaks hard mode. Each follows a colon or a comma, so has no capital or full stop.

clue-no-letter = there is no { $letter }
clue-no-further-letter = there is no further { $letter }
clue-not-in-place = the { $place } letter is not { $letter }
clue-colours = it cannot have those colours
# "According to row 2, there is no T". $clue is one of the other messages here.
clue-of-row = by row { $row }, { $clue }
clue-must-be = the { $place } letter must be { $letter }
clue-must-contain = { $times ->
    [1] it must contain { $letter }
    [2] it must contain { $letter } twice
    [3] it must contain { $letter } three times
    [4] it must contain { $letter } four times
   *[other] it must contain { $letter } five times
}
# It always goes with "letter".
letter-ordinal = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    [4] 4th
   *[other] 5th
}

## A reviewed move: how good it was, and then how it turned out. $better is the word that Hunch would have played.

move-best-of-all = The best move.
move-best-probe = The best move, played to rule words out.
move-riskier = As quick as { $better } on average, but riskier.
move-as-good = As good as { $better }.
move-fine = A fine move, nearly as good as { $better }.
move-fine-probe = A fine way to rule words out, nearly as good as { $better }.
move-fair = A fair move, though { $better } was better.
move-poor = { $better } was much better.
move-impossible = { $better } was much better, and this could not be the answer: { $ignored }.
move-lucky-hit = A lucky hit!
move-hit = That was it!
move-solved-board = { $luck ->
    [good] Luckily, it solved board { $board }.
   *[ordinary] It solved board { $board }.
}
# How many words could still be the answer after the move.
move-left = { $luck ->
    [good] { $count ->
            [one] Luckily, it left just one word.
           *[other] Luckily, it left { $count } words.
        }
    [bad] { $count ->
            [one] Unluckily, it left just one word.
           *[other] Unluckily, it left { $count } words.
        }
   *[ordinary] { $count ->
            [one] It left just one word.
           *[other] It left { $count } words.
        }
}
move-left-likely = { $luck ->
    [good] { $count ->
            [one] Luckily, it left just one likely word.
           *[other] Luckily, it left { $count } likely words.
        }
    [bad] { $count ->
            [one] Unluckily, it left just one likely word.
           *[other] Unluckily, it left { $count } likely words.
        }
   *[ordinary] { $count ->
            [one] It left just one likely word.
           *[other] It left { $count } likely words.
        }
}
move-left-on-boards = { $luck ->
    [good] Luckily, it left { $count } words on { $boards } boards.
    [bad] Unluckily, it left { $count } words on { $boards } boards.
   *[ordinary] It left { $count } words on { $boards } boards.
}
move-left-likely-on-boards = { $luck ->
    [good] Luckily, it left { $count } likely words on { $boards } boards.
    [bad] Unluckily, it left { $count } likely words on { $boards } boards.
   *[ordinary] It left { $count } likely words on { $boards } boards.
}

## A review's verdict

verdict-flawless = { $luck ->
    [good] Flawless play, and luck was with you.
    [bad] Flawless play, but luck was against you.
   *[ordinary] Flawless play, with ordinary luck.
}
verdict-sharp = { $luck ->
    [good] Sharp play, and luck was with you.
    [bad] Sharp play, but luck was against you.
   *[ordinary] Sharp play, with ordinary luck.
}
verdict-solid = { $luck ->
    [good] Solid play, and luck was with you.
    [bad] Solid play, but luck was against you.
   *[ordinary] Solid play, with ordinary luck.
}
verdict-uneven = { $luck ->
    [good] Uneven play, but luck was with you.
    [bad] Uneven play, and luck was against you.
   *[ordinary] Uneven play, with ordinary luck.
}
verdict-loose = { $luck ->
    [good] Loose play, but luck was with you.
    [bad] Loose play, and luck was against you.
   *[ordinary] Loose play, with ordinary luck.
}
verdict-above-usual = You played better than you usually do.
verdict-below-usual = You usually play better.

## A game compared with a friend's. "They" is that one friend.

versus-you-win = You win.
versus-friend-wins = Your friend wins.
versus-tie = It's a tie.
versus-skill-yours-luck-yours = You had both the skill and the luck.
versus-skill-yours-luck-even = You had the skill, and the luck was even.
versus-skill-yours-luck-theirs = You had the skill, and they had the luck.
versus-skill-even-luck-yours = The skill was even, and you had the luck.
versus-skill-even-luck-even = Skill and luck were both even.
versus-skill-even-luck-theirs = The skill was even, and they had the luck.
versus-skill-theirs-luck-yours = They had the skill, and you had the luck.
versus-skill-theirs-luck-even = They had the skill, and the luck was even.
versus-skill-theirs-luck-theirs = They had both the skill and the luck.

## A review as text to share. $squares is a row of coloured squares.

shared-row = { $squares } skill { $skill }, luck { $luck }
shared-row-without-luck = { $squares } skill { $skill }
shared-scores = Skill { $skill }, luck { $luck }, by Hunch
shared-practice = Hunch practice
