## A number.

Amount-Exactly = { $number }
Amount-Never = { FORM("бесконечность|бесконечности|бесконечности|бесконечность|бесконечностью|бесконечности", $case) }
Amount-OnCard = { FORM("число|числа|числу|число|числом|числе", $case) } на { CASE($card, case: "pre") }
Amount-ValueOf = { FORM("достоинство|достоинства|достоинству|достоинство|достоинством|достоинстве", $case) } { CASE($card, case: "gen") }
Amount-SuitOf = { FORM("масть|масти|масти|масть|мастью|масти", $case) } { CASE($card, case: "gen") }
Amount-InSuit = { FORM("карта|карты|карте|карту|картой|карте", $case) }, у которой достоинство — { $value }, а масть — { $suit },
Amount-NotedSuit = { FORM("масть|масти|масти|масть|мастью|масти", $case) } { $name }{ HAS($player) ->
        [yes] {" "}у { CASE($player, case: "gen") }
       *[no] {""}
    }
Amount-ChosenSuit = { FORM("выбранная масть|выбранной масти|выбранной масти|выбранную масть|выбранной мастью|выбранной масти", $case) }
Amount-ThatSuit = { HAS($letter) ->
        [yes] { FORM("масть|масти|масти|масть|мастью|масти", $case) } { $letter }
       *[no] { FORM("эта|этой|этой|эту|этой|этой", $case) } { FORM("масть|масти|масти|масть|мастью|масти", $case) }
    }
Amount-AnyOf = { FORM("любое|любого|любому|любое|любым|любом", $case) } из { CASE($numbers, case: "gen") }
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
Amount-QuietTurns = { FORM("число|числа|числу|число|числом|числе", $case) } { $ruled ->
        [yes] ходов затишья подряд
       *[no] ходов подряд без снятия карт с поля
    }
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
Amount-DigitSum = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) } цифр { KIND($number) ->
        [Exactly] числа { $number }
       *[other] { CASE($number, case: "gen") }
    }
Amount-Reversed = { FORM("число|числа|числу|число|числом|числе", $case) } с цифрами { KIND($number) ->
        [Exactly] числа { $number }
       *[other] { CASE($number, case: "gen") }
    } в обратном порядке
Amount-Squared = { FORM("квадрат|квадрата|квадрату|квадрат|квадратом|квадрате", $case) } { KIND($number) ->
        [Exactly] числа { $number }
       *[other] { CASE($number, case: "gen") }
    }
Amount-Root = { FORM("целая часть|целой части|целой части|целую часть|целой частью|целой части", $case) } квадратного корня из { CASE($number, case: "gen") }
Amount-Power = { CASE($base, $case) } в степени{ KIND($exponent) ->
        [Exactly] {" "}{ $exponent }
       *[other] , равной { CASE($exponent, case: "dat") },
    }
Amount-Logarithm = { FORM("наибольший показатель|наибольшего показателя|наибольшему показателю|наибольший показатель|наибольшим показателем|наибольшем показателе", $case) } степени, в которой { $base } не больше { CASE($number, case: "gen") },
Amount-Common = { $divisor ->
        [yes] { FORM("наибольший общий делитель|наибольшего общего делителя|наибольшему общему делителю|наибольший общий делитель|наибольшим общим делителем|наибольшем общем делителе", $case) }
       *[no] { FORM("наименьшее общее кратное|наименьшего общего кратного|наименьшему общему кратному|наименьшее общее кратное|наименьшим общим кратным|наименьшем общем кратном", $case) }
    } { CASE($left, case: "gen") } и { CASE($right, case: "gen") }
Amount-Old = её { FORM("прежнее число|прежнего числа|прежнему числу|прежнее число|прежним числом|прежнем числе", $case) }
Amount-Unsigned = { CASE($number, $case) } без знака минус
Amount-Gap = { FORM("разность|разности|разности|разность|разностью|разности", $case) } { CASE($left, case: "gen") } и { CASE($right, case: "gen") } (из большего вычитают меньшее)
Amount-Distance = { FORM("расстояние|расстояния|расстоянию|расстояние|расстоянием|расстоянии", $case) } в шагах короля между { CASE($from, case: "ins") } и { CASE($to, case: "ins") }
Amount-Sum = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) }, в которую для { CASE($members, case: "gen") } входит { $number },
Amount-OverPlayers = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) }, в которую для { CASE($players, case: "gen") } входит { $number },
Amount-Joint = { FORM("сумма|суммы|сумме|сумму|суммой|сумме", $case) } { HAS($name) ->
        [yes] счётчиков { $name }
       *[no] очков
    } { CASE($players, case: "gen") }
Amount-Term = { FORM("величина|величины|величине|величину|величиной|величине", $case) } { $term }
Amount-Game = { FORM("вся позиция|всей позиции|всей позиции|всю позицию|всей позицией|всей позиции", $case) }
Amount-Move = { FORM("этот ход|этого хода|этому ходу|этот ход|этим ходом|этом ходе", $case) }
Amount-Truth = { FORM("ответ|ответа|ответу|ответ|ответом|ответе", $case) } на вопрос, верно ли, что { $claim },
Amount-Being = { TIDY($number, $case) } (то есть { $value })

## A number by its name.

Title-Kind = { $case ->
        [word] «{ WORD(FORM($name)) }»
       *[other] { NOUN($name) ->
            [none] { FORM("карта|карты|карте|карту|картой|карте", $case) } «{ WORD(FORM($name)) }»
           *[other] { FORM(NOUN($name), $case) }
        }
    }
Title-Word = «{ WORD(FORM($name)) }»
Title-Suited = { HAS($name) ->
        [yes] { NOUN($name) ->
            [none] { FORM("карта|карты|карте|карту|картой|карте", $case) } «{ WORD(FORM($name)) }»
           *[other] { FORM(NOUN($name), $case) }
        }
       *[no] { FORM("карта|карты|карте|карту|картой|карте", $case) } { $value }
    } { NOUN($suit, part: "class") ->
        [s] { FORM(NOUN($suit), case: "gen") }
       *[other] масти «{ WORD(FORM($suit)) }»
    }
Title-Suit = { $case ->
        [word] «{ WORD(FORM($name)) }»
       *[other] { FORM("масть|масти|масти|масть|мастью|масти", $case) } «{ WORD(FORM($name)) }»
    }
Title-NoSuit = { FORM("отсутствие|отсутствия|отсутствию|отсутствие|отсутствием|отсутствии", $case) } масти
Title-Sign = { $sign }

## A number of the thing that is being tested.

Property-Number = { FORM("число|числа|числу|число|числом|числе", $case) }
Property-Value = { FORM("достоинство|достоинства|достоинству|достоинство|достоинством|достоинстве", $case) }
Property-Suit = { FORM("масть|масти|масти|масть|мастью|масти", $case) }
Property-Kind = { FORM("название|названия|названию|название|названием|названии", $case) }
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
Run-OfSuit = { $values } { HAS($suit) ->
        [yes] { NOUN($suit, part: "class") ->
            [s] { FORM(NOUN($suit), case: "gen") }
           *[other] масти «{ WORD(FORM($suit)) }»
        }
       *[no] каждой масти
    }

## Several numbers.

Listing-Written = { FORM("числа|чисел|числам|числа|числами|числах", $case) } { $runs }
Listing-Cards = { FORM("карты|карт|картам|карты|картами|картах", $case) } { $runs }
Listing-Suits = { FORM("масти|мастей|мастям|масти|мастями|мастях", $case) }{ HAS($names) ->
        [yes] {" "}{ AND($names) }
       *[no] {""}
    }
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
Listing-In = { $case ->
        [held] {""}
       *[other] { FORM("числа|чисел|числам|числа|числами|числах", $case) }{" "}
    }в { CASE($pile, case: "pre") }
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
    }{ NOUN($written, part: "class") ->
        [p] { FORM(NOUN($written), $case) }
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

Member-Number = { KIND($numbers) ->
        [Cards] { $every ->
            [yes] { FORM("каждая|каждой|каждой|каждую|каждой|каждой", $case) }
           *[no] хотя бы { FORM("одна|одной|одной|одну|одной|одной", $case) }
        }
        [Suits] { $every ->
            [yes] { FORM("каждая|каждой|каждой|каждую|каждой|каждой", $case) }
           *[no] хотя бы { FORM("одна|одной|одной|одну|одной|одной", $case) }
        }
       *[other] { $every ->
            [yes] { FORM("каждое|каждого|каждому|каждое|каждым|каждом", $case) }
           *[no] хотя бы { FORM("одно|одного|одному|одно|одним|одном", $case) }
        }
    } из { CASE($numbers, case: "gen") }
Member-Direction = { $every ->
        [yes] { FORM("каждое|каждого|каждому|каждое|каждым|каждом", $case) }{" "}
       *[no] {""}
    }{ FORM("направление|направления|направлению|направление|направлением|направлении", $case) } ({ $ways })
Member-Lettered = { CASE($members, $case) } (обозначим { $letter })
