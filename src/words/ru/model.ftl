## Boards and cards as text

Extent-Corners = от { $first } до { $last }

CardFault-NotACard = `{ $text }` — не карта: напишите заглавную латинскую букву владельца, число и `?`, если карта закрыта, например R12, B0? или 7
CardFault-TooLarge = число на карте `{ $text }` слишком велико: предел — { $most }
CardFault-WhichCard = `{ $text }` может означать { OR($cards) }
CardFault-NotInThisGame = `{ $text }` — не карта: напишите заглавную латинскую букву владельца, число, знак или название и `?`, если карта закрыта. В этой игре есть: { $key }

LayoutFault-RankCount = на поле { $ranks } { $ranks ->
        [one] горизонталь
        [few] горизонтали
       *[other] горизонталей
    }, а в записи — { $given }
LayoutFault-RankLength = на горизонтали { $rank } — { $squares }, а в записи — { $given }
LayoutFault-OnAHole = карта `{ $card }` попала на дыру в поле
LayoutFault-HowToWrite = пишите горизонтали сверху вниз через `/`, а пустую клетку обозначайте точкой: R1 . B2 / . 7? .

## Numbers that have names

# A word whose forms neither the author nor `Form-Nouns` gives is declined through «карта». `quoted` follows that noun.
Naming-Kind = { $case ->
        [nom] { WORD(FORM($called)) }
        [quoted] «{ WORD(FORM($called)) }»
       *[other] { NOUN($called) ->
            [none] { FORM("карта|карты|карте|карту|картой|карте", $case) } «{ WORD($called) }»
           *[other] { FORM(NOUN($called), $case) }
        }
    }
Naming-Sign = { $sign }
Naming-Suit = { WORD(FORM($called)) } ({ $sign })
Naming-Direction = { $name ->
        [north] север
        [south] юг
        [east] восток
        [west] запад
        [north_east] северо-восток
        [north_west] северо-запад
        [south_east] юго-восток
        [south_west] юго-запад
       *[other] { $name }
    }
Naming-Square = { HAS($name) ->
        [yes] { $name }
       *[no] нет
    }
Naming-Unset = нет

# `open` leaves the bracket for more to be put in.
Key-Sign = { $sign }{"\u00A0"}{ FORM($called) }{ HAS($number) ->
        [yes] {"\u00A0"}({ $number }{ $case ->
            [open] {""}
           *[nom] )
        }
       *[no] {""}
    }
Key-InMoves = { NATIVE($name) ->
        [yes] { $key }
       *[no] { CASE($key, case: "open") },{"\u00A0"}{ $name })
    }
