## Why a move is legal

Reason-Allowed = это ход «{ $rule }»{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByName = его разрешает правило{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByOneOf = это ход { OR($rules, quote: "`") }; какой именно, зависит от числа, которого вы не видите
Reason-PassAllowed = здесь разрешено пасовать ({ $place })
Reason-MustPass = у { CASE($seat, case: "gen") } нет ходов, поэтому им придётся пасовать{ HAS($place) ->
        [yes] {" "}({ $place })
       *[no] {""}
    }

## Why it is not

Reason-GameOver = партия окончена
Reason-Hole = на месте { $square } в поле дыра
Reason-NoSuchMove = в этой игре нет хода «{ $name }»{ HAS($closest) ->
        [yes] ; может быть, `{ $closest }`?
       *[no] {""}
    }
Reason-WrittenBySquares = ход «{ $rule }» записывается одними клетками, например e2-e3
Reason-NoMoveLeavesBoard = в этой игре нет хода, которым карта уходит с поля
Reason-NoMoveTravels = в этой игре карты не ходят с клетки на клетку; в ней есть только { AND($rules, quote: "`") }
Reason-WrittenOtherwise = этот ход записывается так: `{ $rule }{ $number ->
        [yes] {" "}ЧИСЛО
       *[no] {""}
    }{ $squares ->
        [0] {""}
        [1] {" "}КЛЕТКА
       *[other] {" "}КЛЕТКА-КЛЕТКА
    }` ({ $place })

Reason-MovesOnly = ходом «{ $rule }» можно двигать только `{ $code }`, а { $misfit } ({ $place })
Reason-GoesOnlyTo = ход «{ $rule }» ведёт только на `{ $code }`, а { $misfit } ({ $place })
Reason-TakesOnly = ходом «{ $rule }» можно бить только `{ $code }`, а { $misfit } ({ $place })
Reason-SwapsOnlyWith = ходом «{ $rule }» можно меняться местами только с `{ $code }`, а { $misfit } ({ $place })
Reason-PutsOnlyOn = ходом «{ $rule }» можно положить { CASE($card, case: "any-acc") } только на `{ $code }`, а { $misfit } ({ $place })
Reason-TurnsOnly = ходом «{ $rule }» можно перевернуть только `{ $code }`, а { $misfit } ({ $place })
Reason-PicksOnly = ходом «{ $rule }» можно выбрать только `{ $code }`, а { $misfit } ({ $place })
Reason-NotInSupply = в `{ $code }` нет { HAS($number) ->
        [yes] числа { $number }
       *[no] ни одной карты
    } ({ $place })
Reason-GapInCombination = ходом «{ $rule }» выбирают `{ $code }`, а клетка { $square } пуста{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
Reason-NoCombination = ходом «{ $rule }» выбирают `{ $code }`, а { $cards } такой комбинации не образуют{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
-order-of-squares = первой пишите нижнюю клетку, а на одной горизонтали — левую

Reason-NothingToHop = ход «{ $rule }» делается по правилу `{ $code }`, а { $misfit } ({ $place })
Reason-Blocked = путь с { $from } на { $to } перекрыт на { $squares } ({ $place })
Reason-HoleInTheWay = путь с { $from } на { $to } преграждает дыра на { $square } ({ $place })
Reason-NoWay = ход «{ $rule }» делается по правилу `{ $code }`, а так с { $from } { HAS($to) ->
        [yes] на { $to } не попасть
       *[no] за край поля не уйти
    } ({ $place })

Reason-Refused = { $attempt }: { JOIN($because, by: ", и ") } ({ $place })
Reason-Secret = { $attempt }: дело в числе, которого вы не видите ({ $place })

Reason-PassWithMoves = пасовать можно, только когда нет ходов, а у { CASE($seat, case: "gen") } есть { $moves } ({ $place })
Reason-NotNow = сейчас нужно сделать шаг { OR($rules, quote: "`") }: { $moves } ({ $place })
Reason-OnlyFrom = этот шаг нужно сделать с { HAS($squares) ->
        [yes] { $squares }
       *[no] другой клетки
    } ({ $place })
Reason-PassShutOut = пасовать нельзя, пока возможен ход { OR($rules, quote: "`") }: { $moves } ({ $place })
Reason-Compulsory = ход { OR($rules) } обязателен: { $moves } ({ $place })

MoveName-Rule = «{ $name }»

Misfit-Empty = клетка { $square } пуста
Misfit-Taken = на { CASE($card, case: "square") } лежит { CASE($card, case: "any") }
Misfit-Owned = карта на { $square } { HAS($owner) ->
        [yes] принадлежит { CASE($owner, case: "dat") }
       *[no] никому не принадлежит
    }
Misfit-Facing = карта на { $square } { $face_down ->
        [yes] закрыта
       *[no] открыта
    }
Misfit-NotAmong = { CASE($card, case: "noun") } к ним не относится

Attempt-Take = { $card } не может побить { CASE($other, case: "acc") }
Attempt-Swap = { $card } не может поменяться местами с { CASE($other, case: "ins") }
Attempt-Go = { $card } не может пойти на { $to }
Attempt-Leave = { $card } не может уйти с поля
Attempt-Put = { CASE($card, case: "any-acc") } нельзя положить на { CASE($card, case: "square") }
Attempt-Play = ход `{ $text }` не разрешён

## Why a condition holds or does not

Ground-Quoted = условие `{ $code }` { $holds ->
        [yes] выполняется
       *[no] не выполняется
    }
Ground-Named = условие `{ $name }({ $values })` { $holds ->
        [yes] выполняется
       *[no] не выполняется
    }
Ground-Saying = { $text }
Ground-Compared = { $comparison }
Ground-ComparedIn = в условии `{ $code }` выходит, что { $comparison }
Ground-Amounts = `{ $code }` равно { $value }{ $holds ->
        [yes] {""}
       *[no] , а не { $wanted }
    }
Ground-Among = { $holds ->
        [yes] { $number } есть среди чисел { $numbers }
       *[no] числа { $number } нет среди чисел { $numbers }
    }
Ground-AmongNone = в условии `{ $code }` список пуст, и числа { $number } в нём нет
Ground-Any = в `{ $code }` есть { KIND($members) ->
        [Combinations] комбинации: { $members }
       *[other] { $members }
    }
Ground-None = в `{ $code }` ничего нет
Ground-Witness = { KIND($member) ->
        [Read] там, где { $member },
        [Matched] там, где { $member },
        [Group] там, где { $member },
       *[other] для { $member }
    } { JOIN($because, by: ", и ") }
Ground-WouldForm = { $members }
Ground-WouldNotForm = не получится `{ $code }`
Ground-Afterwards = после хода { JOIN($because, by: ", и ") }
Ground-Possible = ход «{ $rule }» { $holds ->
        [yes] возможен
       *[no] невозможен
    }
Ground-CanMove = у { CASE($seat, case: "gen") } { $holds ->
        [yes] есть ход
       *[no] нет ходов
    }
Ground-HookSays = хук `{ $code }` отвечает { $holds ->
        [yes] «да»
       *[no] «нет»
    }
Ground-HookReason = { $reason }
Ground-More = ещё { $count } { $count ->
        [one] причина
        [few] причины
       *[other] причин
    }

Comparing-Equal = { $left } равно { $right }
Comparing-Unequal = { $left } не равно { $right }
Comparing-Larger = { $left } больше { $right }
Comparing-NotLarger = { $left } не больше { $right }
Comparing-Smaller = { $left } меньше { $right }
Comparing-NotSmaller = { $left } не меньше { $right }
Comparing-AtLeast = { $left } не меньше { $right }
Comparing-AtMost = { $left } не больше { $right }

Members-Cards = { $count }
Members-Listed = { $list }
Members-Combinations = { JOIN($combinations, by: "; ") }

## The value of an expression

Evaluation-Number = { $value }{ HAS($reason) ->
        [yes] : { $reason }
       *[no] {""}
    }
Evaluation-Truth = { $value ->
        [yes] верно
       *[no] неверно
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    }
Evaluation-Card = { CASE($card, case: "placed") }
Evaluation-Nothing = ничего
Evaluation-Numbers = { COUNT($numbers) ->
        [0] 0 чисел
        [one] { COUNT($numbers) } число: { $numbers }
        [few] { COUNT($numbers) } числа: { $numbers }
       *[other] { COUNT($numbers) } чисел: { $numbers }
    }
Evaluation-Squares = { COUNT($squares) ->
        [0] 0 клеток
        [one] { COUNT($squares) } клетка: { JOIN($squares, by: " ") }
        [few] { COUNT($squares) } клетки: { JOIN($squares, by: " ") }
       *[other] { COUNT($squares) } клеток: { JOIN($squares, by: " ") }
    }
Evaluation-Combinations = { COUNT($combinations) ->
        [0] 0 комбинаций
        [one] { COUNT($combinations) } комбинация: { JOIN($combinations, by: "; ") }
        [few] { COUNT($combinations) } комбинации: { JOIN($combinations, by: "; ") }
       *[other] { COUNT($combinations) } комбинаций: { JOIN($combinations, by: "; ") }
    }
Evaluation-Blind = { $evaluation } (карты, которых вы не видите, считаются картами без числа: -1)
