## Boards and cards as text

Extent-Corners = от { $first } до { $last }

CardFault-NotACard = `{ $text }` — не карта: напишите заглавную латинскую букву владельца, число и `?`, если карта закрыта, например R12, B0? или 7
CardFault-TooLarge = число на карте `{ $text }` слишком велико: предел — { $most }

LayoutFault-RankCount = на поле { $ranks } { $ranks ->
        [one] горизонталь
        [few] горизонтали
       *[other] горизонталей
    }, а в записи — { $given }
LayoutFault-RankLength = на горизонтали { $rank } — { $squares }, а в записи — { $given }
LayoutFault-OnAHole = карта `{ $card }` попала на дыру в поле
LayoutFault-HowToWrite = пишите горизонтали сверху вниз через `/`, а пустую клетку обозначайте точкой: R1 . B2 / . 7? .
