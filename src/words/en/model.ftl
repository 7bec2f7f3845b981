## Boards and cards as text

Extent-Corners = { $first } to { $last }

CardFault-NotACard = `{ $text }` is not a card: write its owner's Latin capital, its number, and `?` if it is face down, as in R12, B0? or 7
CardFault-TooLarge = the number of `{ $text }` is too large: the limit is { $most }
CardFault-WhichCard = `{ $text }` could be { OR($cards) }
CardFault-NotInThisGame = `{ $text }` is not a card: write its owner's Latin capital, its number, sign or name, and `?` if it is face down. This game has { $key }

LayoutFault-RankCount = the board has { $ranks } { $ranks ->
        [one] rank
       *[other] ranks
    }, but { $given } { $given ->
        [one] was
       *[other] were
    } given
LayoutFault-RankLength = rank { $rank } has { $squares }, but { $given } { $given ->
        [one] was
       *[other] were
    } given
LayoutFault-OnAHole = `{ $card }` lies on a hole in the board
LayoutFault-HowToWrite = write ranks from the top with `/` between them, and `.` for an empty square: R1 . B2 / . 7? .

## Numbers that have names

Naming-Kind = { FORM($called) }
Naming-Sign = { $sign }
Naming-Suit = { FORM($called) } ({ $sign })
Naming-Direction = { WORD($name) }
Naming-Square = { HAS($name) ->
        [yes] { $name }
       *[no] none
    }
Naming-Unset = none

Key-Sign = { $sign }{"\u00A0"}{ FORM($called) }{ HAS($number) ->
        [yes] {"\u00A0"}({ $number })
       *[no] {""}
    }
Key-InMoves = { $key }
