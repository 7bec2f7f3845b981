## Why a move is legal

Reason-Allowed = { NATIVE(WORD($rule)) ->
        [yes] это ход «{ WORD($rule) }»
       *[no] его разрешает правило
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByName = его разрешает правило{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    } ({ $place })
Reason-AllowedByOneOf = его разрешает одно из правил; какое именно, зависит от числа, которого вы не видите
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
Reason-WrittenBySquares = этот ход записывается одними клетками, например e2-e3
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

Reason-NotInSupply = { HAS($number) ->
        [yes] { KIND($number) ->
            [other] { HAS($numbers) ->
                [yes] числа { $number } нет среди { TIDY($numbers, case: "gen") }
               *[no] число { $number } выбрать нельзя
            }
           *[named] выбрать { CASE($number, case: "acc") } нельзя{ HAS($numbers) ->
                [yes] { KIND($numbers) ->
                    [In] : такой карты нет { CASE($numbers, case: "held") }
                   [Cards] , есть только { $numbers }
                   *[other] {""}
                }
               *[no] {""}
            }
        }
       *[no] нет карты, которую можно положить
    } ({ $place })
Reason-GapInCombination = нужно выбрать { HAS($wanted) ->
        [yes] { TIDY($wanted, case: "acc") }
       *[no] комбинацию
    }, а клетка { $square } пуста{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
Reason-NoCombination = { $cards } не образуют { HAS($wanted) ->
        [yes] { TIDY($wanted, case: "acc") }
       *[no] нужную комбинацию
    }{ $reversed ->
        [yes] ; { -order-of-squares }
       *[no] {""}
    } ({ $place })
-order-of-squares = первой пишите нижнюю клетку, а на одной горизонтали — левую

Reason-NothingToHop = прыгать не через что: { $misfit } ({ $place })
Reason-Blocked = путь с { $from } на { $to } перекрыт на { $squares } ({ $place })
Reason-HoleInTheWay = путь с { $from } на { $to } преграждает дыра на { $square } ({ $place })
Reason-NoWay = карте с { $from } { HAS($to) ->
        [yes] не попасть на { $to }
       *[no] не уйти за { $any_edge ->
            [yes] {""}
           *[no] дальний{" "}
        }край поля
    }{ HAS($gaits) ->
        [yes] : { JOIN($gaits, by: "; или ") }
       *[no] {""}
    } ({ $place })

Reason-Refused = { KIND($attempt) ->
        [Play] {""}
       *[other] { $attempt }:{" "}
    }{ JOIN($because, by: ", и ") } ({ $place })
Reason-Secret = { KIND($attempt) ->
        [Play] {""}
       *[other] { $attempt }:{" "}
    }дело в числе, которого вы не видите ({ $place })

Reason-PassWithMoves = пасовать можно, только когда нет ходов, а у { CASE($seat, case: "gen") } есть { $moves } ({ $place })
Reason-NotNow = сейчас можно сыграть только { $moves } ({ $place })
Reason-OnlyFrom = этот шаг нужно сделать с { HAS($squares) ->
        [yes] { $squares }
       *[no] другой клетки
    } ({ $place })
Reason-PassShutOut = пасовать нельзя, пока у вас есть { $moves } ({ $place })
Reason-Compulsory = { NATIVE(OR($rules)) ->
        [yes] ход { OR($rules) } обязателен
       *[no] обязателен другой ход
    }: { $moves } ({ $place })
Reason-NotLongest = нужно выбрать самый длинный путь: { $moves } ({ $place })
Reason-StillArranging = сначала нужно расставить карты: { $moves } ({ $place })
Reason-AlreadyArranged = карты уже расставлены ({ $place })
Reason-NoneToArrange = карты { CASE($number, case: "quoted") } нет среди тех, что осталось расставить ({ $place })
Reason-Unfit = { $misfit }{ HAS($allowed) ->
        [yes] { KIND($misfit) ->
            [NotAmong] :
           *[other] , а
        } { $part } { KIND($part) ->
            [Swapped] { TIDY(OR($allowed, case: "ins")) }
           *[other] { TIDY(OR($allowed, case: "acc")) }
        }
       *[no] { KIND($part) ->
            [Taken] , так что бить там нечего
            [Attacked] , так что нападать там не на кого
            [Swapped] , так что меняться местами не с чем
           *[other] {""}
        }
    } ({ $place })

MoveName-Rule = «{ WORD($name) }»

Misfit-Empty = клетка { $square } пуста
Misfit-Taken = на { CASE($card, case: "square") } уже лежит { CASE($card, case: "any") }
Misfit-Owned = карта на { $square } { HAS($owner) ->
        [yes] принадлежит { CASE($owner, case: "dat") }
       *[no] никому не принадлежит
    }
Misfit-Facing = карта на { $square } { $face_down ->
        [yes] закрыта
       *[no] открыта
    }
Misfit-NotAmong = { CASE($card, case: "noun") } не подходит

Attempt-Take = { $card } не может побить { CASE($other, case: "acc") }
Attempt-Attack = { $card } не может напасть на { CASE($other, case: "acc") }
Attempt-Swap = { $card } не может поменяться местами с { CASE($other, case: "ins") }
Attempt-Go = { $card } не может пойти на { $to }
Attempt-Leave = { $card } не может уйти с поля
Attempt-Put = { CASE($card, case: "any-acc") } нельзя положить на { CASE($card, case: "square") }
Attempt-Play = ход { $text } не разрешён

## Why a condition holds or does not

Ground-Saying = { $text }
Ground-Compared = { $comparison }
Ground-Witness = { KIND($member) ->
        [Read] там, где { $member },
        [Matched] там, где { $member },
        [Group] там, где { $member },
       *[other] для { $member }
    } { JOIN($because, by: ", и ") }
Ground-WouldForm = { $members }
Ground-Afterwards = после хода { JOIN($because, by: ", и ") }
Ground-CanMove = у { CASE($seat, case: "gen") } { $holds ->
        [yes] есть ход
       *[no] нет ходов
    }
Ground-HookReason = { $reason }
Ground-More = ещё { $count } { $count ->
        [one] причина
        [few] причины
       *[other] причин
    }
Ground-Stated = { TIDY($fact) }{ HAS($members) ->
        [yes] {" "}({ $members })
       *[no] {""}
    }
Ground-Untold = условие правила { $holds ->
        [yes] {""}
       *[no] не{" "}
    }выполнено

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
Evaluation-Cards = { $count }: { $numbers }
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

Part-Moved = двигать можно лишь
Part-Landing = пойти можно лишь на
Part-Taken = бить можно лишь
Part-Attacked = нападать можно лишь на
Part-Swapped = меняться местами можно лишь с
Part-Laid = положить карту можно лишь на
Part-Turned = перевернуть можно лишь
Part-Picked = выбрать можно лишь

Gait-Goes = она { KIND($part) ->
        [Taken] бьёт
        [Attacked] нападает
        [Swapped] меняется местами
       *[other] ходит
    } { TIDY($travel) }
