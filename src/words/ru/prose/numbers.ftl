## A number.

Amount-Exactly = { $number }
Amount-Never = { FORM("бесконечность|бесконечности|бесконечности|бесконечность|бесконечностью|бесконечности", $case) }
Amount-OnCard = { FORM("число|числа|числу|число|числом|числе", $case) } на { CASE($card, case: "pre") }
Amount-Line = { FORM("номер|номера|номеру|номер|номером|номере", $case) } { $files ->
        [yes] вертикали
       *[no] горизонтали
    } { CASE($square, case: "gen") }
Amount-Counted = { CASE($number, $case) } (считая { KIND($player) ->
        [You] от вас
       *[other] со стороны { CASE($player, case: "gen") }
    })
Amount-Own = { CASE($property, $case) }
Amount-Points = { KIND($player) ->
        [You] { FORM("ваш|вашего|вашему|ваш|вашим|вашем", $case) } { FORM("счёт|счёта|счёту|счёт|счётом|счёте", $case) }
        [That] его { FORM("счёт|счёта|счёту|счёт|счётом|счёте", $case) }
       *[other] { FORM("счёт|счёта|счёту|счёт|счётом|счёте", $case) } { CASE($player, case: "gen") }
    }
Amount-Counter = { HAS($player) ->
        [yes] { KIND($player) ->
            [You] { FORM("ваш|вашего|вашему|ваш|вашим|вашем", $case) } { FORM("счётчик|счётчика|счётчику|счётчик|счётчиком|счётчике", $case) } { $name }
            [That] его { FORM("счётчик|счётчика|счётчику|счётчик|счётчиком|счётчике", $case) } { $name }
           *[other] { FORM("счётчик|счётчика|счётчику|счётчик|счётчиком|счётчике", $case) } { $name } { CASE($player, case: "gen") }
        }
       *[no] { FORM("счётчик|счётчика|счётчику|счётчик|счётчиком|счётчике", $case) } { $name }
    }
Amount-Rolled = { FORM("выпавшее|выпавшего|выпавшему|выпавшее|выпавшим|выпавшем", $case) } на кубике{ HAS($name) ->
        [yes] {" "}{ $name }
       *[no] {""}
    } { FORM("число|числа|числу|число|числом|числе", $case) }
Amount-Marked = { FORM("число|числа|числу|число|числом|числе", $case) } { $name }
Amount-Chosen = { FORM("выбранное число|выбранного числа|выбранному числу|выбранное число|выбранным числом|выбранном числе", $case) }
Amount-That = { FORM("это число|этого числа|этому числу|это число|этим числом|этом числе", $case) }
Amount-Lettered = { FORM("число|числа|числу|число|числом|числе", $case) } { $letter }
Amount-Previous = { FORM("предыдущее число|предыдущего числа|предыдущему числу|предыдущее число|предыдущим числом|предыдущем числе", $case) }
Amount-Next = { FORM("следующее число|следующего числа|следующему числу|следующее число|следующим числом|следующем числе", $case) }
Amount-Players = { FORM("число|числа|числу|число|числом|числе", $case) } игроков
Amount-PlayersLeft = { FORM("число|числа|числу|число|числом|числе", $case) } оставшихся игроков
Amount-Seat = { KIND($player) ->
        [You] { FORM("ваш|вашего|вашему|ваш|вашим|вашем", $case) } { FORM("номер|номера|номеру|номер|номером|номере", $case) }
        [That] его { FORM("номер|номера|номеру|номер|номером|номере", $case) }
       *[other] { FORM("номер|номера|номеру|номер|номером|номере", $case) } { CASE($player, case: "gen") }
    } в очереди ходов
Amount-Turn = { FORM("номер|номера|номеру|номер|номером|номере", $case) } текущего хода
Amount-QuietTurns = { FORM("число|числа|числу|число|числом|числе", $case) } ходов подряд без снятия карт с поля
Amount-Repetitions = { FORM("число|числа|числу|число|числом|числе", $case) } появлений этой позиции
Amount-Count = { FORM("количество|количества|количеству|количество|количеством|количестве", $case) } { CASE($things, case: "gen") }
Amount-Size = { FORM("количество|количества|количеству|количество|количеством|количестве", $case) } карт в { CASE($pile, case: "pre") }
Amount-Length = { FORM("количество|количества|количеству|количество|количеством|количестве", $case) } { CASE($numbers, case: "gen") }
Amount-Total = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) } { CASE($numbers, case: "gen") }
Amount-Extreme = { $highest ->
        [yes] { FORM("наибольшее|наибольшего|наибольшему|наибольшее|наибольшим|наибольшем", $case) }
       *[no] { FORM("наименьшее|наименьшего|наименьшему|наименьшее|наименьшим|наименьшем", $case) }
    } из { CASE($numbers, case: "gen") }
Amount-Top = { FORM("число|числа|числу|число|числом|числе", $case) } на верхней карте { CASE($pile, case: "gen") }
Amount-Plus = { CASE($left, $case) } плюс { $right }
Amount-Minus = { CASE($left, $case) } минус { $right }
Amount-Negative = { CASE($number, $case) } со знаком минус
Amount-Times = { FORM("произведение|произведения|произведению|произведение|произведением|произведении", $case) } { CASE($left, case: "gen") } и { CASE($right, case: "gen") }
Amount-Divided = { FORM("целая часть|целой части|целой части|целую часть|целой частью|целой части", $case) } от деления { CASE($left, case: "gen") } на { CASE($right, case: "acc") }
Amount-Remainder = { FORM("остаток|остатка|остатку|остаток|остатком|остатке", $case) } от деления { CASE($left, case: "gen") } на { CASE($right, case: "acc") }
Amount-LastDigit = { FORM("последняя цифра|последней цифры|последней цифре|последнюю цифру|последней цифрой|последней цифре", $case) } { CASE($number, case: "gen") }
Amount-Old = её { FORM("прежнее число|прежнего числа|прежнему числу|прежнее число|прежним числом|прежнем числе", $case) }
Amount-Unsigned = { CASE($number, $case) } без знака минус
Amount-Gap = { FORM("разность|разности|разности|разность|разностью|разности", $case) } { CASE($left, case: "gen") } и { CASE($right, case: "gen") } (из большего вычитают меньшее)
Amount-Distance = { FORM("расстояние|расстояния|расстоянию|расстояние|расстоянием|расстоянии", $case) } в шагах короля между { CASE($from, case: "ins") } и { CASE($to, case: "ins") }
Amount-Sum = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) }, в которую для { CASE($members, case: "gen") } входит { $number },
Amount-OverOpponents = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) }, в которую для каждого соперника входит { $number },
Amount-Term = { FORM("величина|величины|величине|величину|величиной|величине", $case) } { $term }
Amount-Game = { FORM("вся позиция|всей позиции|всей позиции|всю позицию|всей позицией|всей позиции", $case) }
Amount-Move = { FORM("этот ход|этого хода|этому ходу|этот ход|этим ходом|этом ходе", $case) }
Amount-Truth = { FORM("ответ|ответа|ответу|ответ|ответом|ответе", $case) } на вопрос, верно ли, что { $claim },
Amount-Being = { TIDY($number, $case) } (то есть { $value })

## A number of the thing that is being tested.

Property-Number = { FORM("число|числа|числу|число|числом|числе", $case) }
Property-Line = { FORM("номер|номера|номеру|номер|номером|номере", $case) } { $files ->
        [yes] вертикали
       *[no] горизонтали
    }
Property-Total = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) } чисел
Property-Length = { FORM("длина|длины|длине|длину|длиной|длине", $case) }

## A stretch of a list that is written out.

Run-Span = от { $from } до { $to }
Run-Repeated = { $numbers } ({ $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    })
Run-Over = { $numbers } (весь набор { $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    })

## Several numbers.

Listing-Written = { FORM("числа|чисел|числам|числа|числами|числах", $case) } { $runs }
Listing-Empty = { FORM("пустое множество|пустого множества|пустому множеству|пустое множество|пустым множеством|пустом множестве", $case) } чисел
Listing-Between = { FORM("числа|чисел|числам|числа|числами|числах", $case) } от { CASE($from, case: "gen") } до { CASE($to, case: "gen") }
Listing-Digits = { FORM("разные цифры|разных цифр|разным цифрам|разные цифры|разными цифрами|разных цифрах", $case) } { CASE($number, case: "gen") }
Listing-OwnDigits = её { FORM("цифры|цифр|цифрам|цифры|цифрами|цифрах", $case) }
Listing-Read = { FORM("прочитанные числа|прочитанных чисел|прочитанным числам|прочитанные числа|прочитанными числами|прочитанных числах", $case) }
Listing-On = { FORM("числа|чисел|числам|числа|числами|числах", $case) } на { CASE($cards, case: "pre") }
Listing-ReadFrom = { FORM("числа|чисел|числам|числа|числами|числах", $case) }, прочитанны{ $case ->
        [gen] х
        [pre] х
        [dat] м
        [ins] ми
       *[other] е
    } в { CASE($combinations, case: "pre") },
Listing-In = { FORM("числа|чисел|числам|числа|числами|числах", $case) } в { CASE($pile, case: "pre") }
Listing-Removed = { FORM("числа|чисел|числам|числа|числами|числах", $case) } на снятых в этом ходу картах
Listing-Distinct = { CASE($numbers, $case) } (без повторов)
Listing-Except = { CASE($numbers, $case) }, кроме { CASE($others, case: "gen") },
Listing-Within = { FORM("те|тех|тем|те|теми|тех", $case) } из { CASE($numbers, case: "gen") }, что есть среди { CASE($others, case: "gen") },
Listing-Where = { $case ->
        [none] среди { CASE($numbers, case: "gen") } нет такого числа { $letter }, что
        [some] среди { CASE($numbers, case: "gen") } есть такое число { $letter }, что
       *[other] { CASE($numbers, $case) } (каждое обозначим { $letter }), для которых
    } { $claim },
Listing-ByColour = { FORM("числа|чисел|числам|числа|числами|числах", $case) } для { KIND($player) ->
        [You] вашего цвета
       *[other] цвета { CASE($player, case: "gen") }
    } ({ JOIN($lists, by: "; ") })
Listing-Term = { FORM("числа|чисел|числам|числа|числами|числах", $case) } { $term }
Listing-Set = { FORM("набор|набора|набору|набор|набором|наборе", $case) } { $name }
Listing-Pile = { KIND($player) ->
        [You] { FORM("ваша|вашей|вашей|вашу|вашей|вашей", $case) }{" "}
        [That] его{" "}
       *[other] {""}
    }{ $written ->
        [hand] { FORM("рука|руки|руке|руку|рукой|руке", $case) }
        [stock] { FORM("колода|колоды|колоде|колоду|колодой|колоде", $case) }
       *[other] { FORM("стопка|стопки|стопке|стопку|стопкой|стопке", $case) } { $name }
    }{ KIND($player) ->
        [You] {""}
        [That] {""}
       *[other] { HAS($player) ->
            [yes] {" "}{ CASE($player, case: "gen") }
           *[no] {""}
        }
    }
Listing-Collected = { KIND($player) ->
        [You] { FORM("ваша|вашей|вашей|вашу|вашей|вашей", $case) } { FORM("стопка|стопки|стопке|стопку|стопкой|стопке", $case) } собранных карт
        [That] его { FORM("стопка|стопки|стопке|стопку|стопкой|стопке", $case) } собранных карт
       *[other] { FORM("стопка|стопки|стопке|стопку|стопкой|стопке", $case) } собранных карт { CASE($player, case: "gen") }
    }
Listing-That = { $case ->
        [none] среди { CASE($numbers, case: "gen") } нет такого, которое { $relation }
        [some] среди { CASE($numbers, case: "gen") } есть такое, которое { $relation }
       *[other] { CASE($numbers, $case) }, которые { CASE($relation, case: "many") }
    },

## What a rule goes through, one at a time.

Member-Number = { $every ->
        [yes] { FORM("каждое|каждого|каждому|каждое|каждым|каждом", $case) }
       *[no] хотя бы { FORM("одно|одного|одному|одно|одним|одном", $case) }
    } из { CASE($numbers, case: "gen") }
Member-Lettered = { CASE($members, $case) } (обозначим { $letter })
