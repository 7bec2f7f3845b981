## How one number stands to another. In Russian none depends on the gender of the first.

Relation-Equal = { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] равняются
       *[other] равняется
    } { CASE($other, case: "dat") }
Relation-Same = { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] равняются
       *[other] равняется
    } { CASE($other, case: "dat") }
Relation-Matches = { KIND($other) ->
        [Suit] — { $not ->
            [yes] не{" "}
           *[no] {""}
        }{ CASE($other, case: "word") }
        [Word] — { $not ->
            [yes] не{" "}
           *[no] {""}
        }{ $other }
        [Or] — { $not ->
            [yes] не{" "}
           *[no] {""}
        }{ CASE($other, case: "word") }
       *[other] { $not ->
            [yes] не{" "}
           *[no] {""}
        }{ $case ->
            [many] совпадают
           *[other] совпадает
        } с { CASE($other, case: "ins") }
    }
Relation-Less = { $not ->
        [yes] не{" "}
       *[no] {""}
    }меньше { CASE($other, case: "gen") }
Relation-Greater = { $not ->
        [yes] не{" "}
       *[no] {""}
    }больше { CASE($other, case: "gen") }
Relation-Even = { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] делятся
       *[other] делится
    } на 2
Relation-Prime = — { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] простые числа
       *[other] простое число
    }
Relation-Square = — { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] точные квадраты
       *[other] точный квадрат
    }
Relation-PowerOf = — { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] степени
       *[other] степень
    } { KIND($base) ->
        [Exactly] числа { $base }
       *[other] { CASE($base, case: "gen") }
    }
Relation-Divisible = { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] делятся
       *[other] делится
    } на { CASE($by, case: "acc") } без остатка
Relation-OneOf = { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] входят
       *[other] входит
    } в список: { $runs },
Relation-Among = { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] встречаются
       *[other] встречается
    } среди { CASE($numbers, case: "gen") }
Relation-Leaves = при делении на { CASE($by, case: "acc") } { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ $case ->
        [many] дают
       *[other] даёт
    } остаток { $remainders }

## Something that is true or false.

Clause-Always = { $not ->
        [yes] случится невозможное (то есть никогда)
       *[no] выполнено что угодно (то есть всегда)
    }
Clause-Is = { $subject } { $relation }
Clause-Parity = { $left } и { $right } — { $not ->
        [yes] разной
       *[no] одной
    } чётности
Clause-ShareDigit = у { CASE($left, case: "gen") } и { CASE($right, case: "gen") } { $not ->
        [yes] нет общей цифры
       *[no] есть общая цифра
    }
Clause-Beats = { $card } { $not ->
        [yes] не{" "}
       *[no] {""}
    }бьёт { CASE($other, case: "acc") }
Clause-Stalled = { $not ->
        [yes] тупик не наступил
       *[no] наступил тупик
    }
Clause-Quiet = { $ruled ->
        [yes] затишье длится
       *[no] с поля не уходит ни одна карта
    } { $not ->
        [yes] меньше чем
       *[no] уже
    } { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    } подряд
Clause-Repeated = одна и та же позиция { $not ->
        [yes] ещё не{" "}
       *[no] {""}
    }возникла { $times } { $times ->
        [one] раз
        [few] раза
       *[other] раз
    }
Clause-NewPosition = позиция в конце этого хода { $not ->
        [yes] уже встречалась
       *[no] ещё не встречалась
    }
Clause-Won = эта партия { $not ->
        [yes] не{" "}
       *[no] {""}
    }выиграна { CASE($player, case: "ins") }
Clause-SameWay = идти { $left } — { $not ->
        [yes] не{" "}
       *[no] {""}
    }значит идти { $right }
Clause-SameCard = { $left } и { $right } { $not ->
        [yes] различаются достоинством или мастью
       *[no] одинаковы по достоинству и масти
    }
Clause-AllPassed = { $not ->
        [yes] не{" "}
       *[no] {""}
    }все игроки спасовали друг за другом
Clause-RoundOver = { $not ->
        [yes] круг не закончен
       *[no] только что закончился круг
    }
Clause-ToMove = очередь хода { $not ->
        [yes] не{" "}
       *[no] {""}
    }за { CASE($player, case: "ins") }
Clause-JustMoved = последний ход { $not ->
        [yes] не{" "}
       *[no] {""}
    }сделан { CASE($player, case: "ins") }
Clause-Plays = { $player } { $not ->
        [yes] не{" "}
       *[no] {""}
    }{ KIND($player) ->
        [You] играете
        [Colour] играют
        [Opponents] играют
       *[other] играет
    } за { CASE($seat, case: "acc") }
Clause-Exists = { $not ->
        [yes] нет { CASE($things, case: "gen") }
       *[no] есть { $things }
    }
Clause-Has = у { CASE($player, case: "gen") } { $not ->
        [yes] нет { CASE($things, case: "gen") }
       *[no] есть { $things }
    }
Clause-NobodyHas = { $not ->
        [yes] у кого-нибудь есть { $things }
       *[no] ни у кого нет { CASE($things, case: "gen") }
    }
Clause-Stocked = { $pile } { $not ->
        [yes] {""}
       *[no] не{" "}
    }пуста
Clause-AnyNumbers = { KIND($numbers) ->
        [Where] { $not ->
            [yes] { CASE($numbers, case: "none") }
           *[no] { CASE($numbers, case: "some") }
        }
        [That] { $not ->
            [yes] { CASE($numbers, case: "none") }
           *[no] { CASE($numbers, case: "some") }
        }
       *[other] { $not ->
            [yes] нет ни одного
           *[no] есть хотя бы одно
        } из { CASE($numbers, case: "gen") }
    }
Clause-Lies = { KIND($tail) ->
        [Reached] до { CASE($one, case: "gen") }{ $not ->
            [yes] { CASE($tail, case: "is-not") }
           *[no] { CASE($tail, case: "is") }
        }
        [Numbered] { $one } — { $not ->
            [yes] не
           *[no] это
        } карта{ $tail }
       *[other] { $one } { $not ->
            [yes] не{" "}
           *[no] {""}
        }находится{ $tail }
    }
Clause-IsA = { $one } — { $not ->
        [yes] не
       *[no] это
    } { $thing }
Clause-Holds = на { CASE($square, case: "pre") } { $not ->
        [yes] не{" "}
       *[no] {""}
    }лежит { $card }
Clause-Can = { CASE($player, case: "dat") } { $not ->
        [yes] не
       *[no] {""}
    }доступно { $name }
Clause-CanMove = { CASE($player, case: "dat") } { $not ->
        [yes] нечем
       *[no] есть чем
    } ходить
Clause-NobodyCanMove = { $not ->
        [yes] кто-нибудь
       *[no] никто не
    } может ходить
Clause-WouldForm = после хода карта { $not ->
        [yes] не{" "}
       *[no] {""}
    }окажется в составе { CASE($combination, case: "gen") }
Clause-Afterwards = после перемещения карты { $claim }
Clause-Finally = по завершении этого действия { $claim }
Clause-Players = { $every ->
        [yes] для каждого
       *[no] хотя бы для одного
    } из { $left ->
        [yes] оставшихся{" "}
       *[no] {""}
    }игроков верно, что { $claim }
Clause-Every = для { CASE($members, case: "gen") } верно, что { $claim }
Clause-Some = найдётся { $members }, и при этом { $claim }
Clause-Term = { $not ->
        [yes] не{" "}
       *[no] {""}
    }выполнено условие { $term }
Clause-All = { JOIN($claims, by: " и ") }
Clause-Any = { JOIN($claims, by: " или ") }
Clause-Group = верно { $every ->
        [yes] всё перечисленное
       *[no] хотя бы одно из перечисленного
    }
Clause-Comes = { $subject } равняется { $value }{ HAS($instead_of) ->
        [yes] , а не { $instead_of }
       *[no] {""}
    }
Clause-Counts = { HAS($player) ->
        [yes] у { CASE($player, case: "gen") }{" "}
       *[no] {""}
    }{ CASE($all, case: "gen") } { $quantity }
