## Things
##
## A card is asked for in a form as well as in a case: `placed` is «20 на e4», and `placed-acc` its
## accusative; `square` is «e4»; `mover` is the subject of «идёт»; `noun` is «карта 20 на e4».

Seen-Open = { $case ->
        [placed] { $number } на { $square }
        [placed-acc] { CASE($number, case: "acc") } на { $square }
        [noun] карта { CASE($number, case: "quoted") } на { $square }
        [square] { $square }
        [any] { $number }
        [mover] { $number }
        [any-acc] { CASE($number, case: "acc") }
       *[nom] { CASE($number, $case) }
    }
Seen-FaceDown = { $case ->
        [placed] закрытая карта на { $square }
        [noun] закрытая карта на { $square }
        [placed-acc] закрытую карту на { $square }
        [square] { $square }
        [acc] закрытую карту
        [any-acc] закрытую карту
        [ins] закрытой картой
       *[nom] закрытая карта
    }
Seen-Plain = { $case ->
        [square] { $square }
        [any] карта
        [any-acc] карту
        [mover] { HAS($owner) ->
            [yes] карта { CASE($owner, case: "gen") }
           *[no] карта
        }
        [acc] карту на { $square }
        [placed-acc] карту на { $square }
        [ins] картой на { $square }
       *[nom] карта на { $square }
    }
Seen-Empty = { $case ->
        [placed] на { $square } пусто
        [noun] клетка { $square }
        [placed-acc] пустую клетку { $square }
        [square] { $square }
       *[nom] пусто
    }

Reading-Read = { $alike ->
        [yes] { JOIN($cards, case: "square") }
       *[no] { $cards }
    } читаются как { JOIN($values, by: "-") }
Reading-Matched = { $alike ->
        [yes] { JOIN($cards, case: "square") }
       *[no] { $cards }
    } образуют узор{ NATIVE(WORD($pattern)) ->
        [yes] {" "}«{ WORD($pattern) }»
       *[no] {""}
    }
Reading-Group = группа на { $squares }

PileName-Pile = { $name ->
        [hand] { FORM("рука|руки|руке|руку|рукой|руке", $case) }
        [stock] { FORM("колода|колоды|колоде|колоду|колодой|колоде", $case) }
       *[other] { FORM("стопка|стопки|стопке|стопку|стопкой|стопке", $case) } «{ WORD($name) }»
    }{ HAS($seat) ->
        [yes] {" "}{ CASE($seat, case: "gen") }
       *[no] {""}
    }
PileName-Collected = добыч{ $case ->
       *[nom] а
        [gen] и
        [dat] е
        [acc] у
        [ins] ей
        [pre] е
    }{ HAS($seat) ->
        [yes] {" "}{ CASE($seat, case: "gen") }
       *[no] {""}
    }

Few-List = { $more ->
        [0] { AND($items) }
       *[other] { $items } и ещё { $more }
    }

## Events

# Always in the accusative.
EventPart-Cards = { $alike ->
        [yes] { COUNT($cards) ->
            [1] карту
           *[other] карты
        } на { AND($cards, case: "square") }
       *[no] { $face_down ->
            [0] { AND($numbers, case: "acc") }
           *[other] { HAS($numbers) ->
                [yes] { CASE($numbers, case: "acc") } и ещё{" "}
               *[no] {""}
            }{ $face_down } { $face_down ->
                [one] закрытую карту
                [few] закрытые карты
               *[other] закрытых карт
            }
        }
    }
EventPart-Causes = { HAS($combinations) ->
        [yes] { JOIN($combinations, by: "; ") }:{" "}
       *[no] {""}
    }
EventPart-Reasons = { HAS($reasons) ->
        [yes] {" "}({ JOIN($reasons, by: "; ") })
       *[no] {""}
    }

Event-Moved = { CASE($card, case: "mover") } идёт с { $from } на { $to }
Event-Captured = { KIND($card) ->
        [Plain] { CASE($card, case: "mover") } идёт с { $from } и бьёт карту на { $to }
       *[other] { $card } бьёт { CASE($taken, case: "acc") }
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    }
Event-Swapped = { CASE($card, case: "placed") } и { CASE($other, case: "placed") } меняются местами
Event-Left = { CASE($card, case: "mover") } уходит с { $from } за край поля
Event-Put = { EventPart-Causes }{ $seat } кладут { $alike ->
        [yes] { COUNT($cards) ->
            [1] карту
           *[other] по карте
        } на { AND($cards, case: "square") }
       *[no] { AND($cards, case: "placed-acc") }
    }{ EventPart-Reasons }
Event-Flipped = { EventPart-Causes }{ $seat } { $down ->
        [yes] закрывают
       *[no] открывают
    } { AND($cards, case: "placed-acc") }{ EventPart-Reasons }
Event-PickedSquare = { $seat } выбирают { $square }
Event-PickedCards = { $seat } выбирают { EventPart-Cards }
Event-Played = { $seat } делают ход «{ WORD($rule) }»{ KIND($number) ->
        [other] {""}
       *[named] : { $number }
    }
Event-Passed = { $forced ->
        [yes] у { CASE($seat, case: "gen") } нет ходов, и они пасуют
       *[no] { $seat } пасуют
    }
Event-Attacked = { CASE($card, case: "placed") } нападает на { CASE($other, case: "placed-acc") }
Event-Sealed = { $seat } втайне сделали выбор
Event-Revealed = { $seat } выбрали «{ $choice }»{ $lapses ->
        [yes] , но этому ходу мешает другой, и он пропадает
       *[no] {""}
    }
Event-Shown = { AND($to, case: "dat") } показывают { AND($cards, case: "placed-acc") }
Event-ShownFromPile = { AND($to, case: "dat") } показывают { HAS($numbers) ->
        [yes] { AND($numbers, case: "acc") }
       *[no] { $count } { $count ->
            [one] карту
            [few] карты
           *[other] карт
        }
    } из { CASE($pile, case: "gen") }
Event-GameEnded = партия матча окончена: { $result }
Event-DealtAgain = карты сдаются заново
Event-Formed = { JOIN($combinations, by: "; ") }

Event-Removed = { EventPart-Causes }{ HAS($owner) ->
        [yes] { $owner } теряют
       *[no] { $seat } снимают
    } { $in_combination ->
        [yes] { EventPart-Cards }
       *[no] { COUNT($cards) ->
            [1] { CASE($cards, case: "placed-acc") }
           *[other] { EventPart-Cards }
        }
    }{ EventPart-Reasons }
Event-Collected = { EventPart-Causes }{ $seat } { KIND($pile) ->
        [Collected] забирают { EventPart-Cards }
       *[other] убирают { EventPart-Cards } в { CASE($pile, case: "acc") }
    }{ EventPart-Reasons }
Event-Converted = { EventPart-Causes }{ HAS($owner) ->
        [yes] { $owner } переманивают { EventPart-Cards }
       *[no] { $seat } оставляют без хозяина { EventPart-Cards }
    }{ EventPart-Reasons }
Event-Renumbered = { EventPart-Causes }{ CASE($card, case: "placed") } превращается в { CASE($number, case: "acc") }{ EventPart-Reasons }
Event-Mixed = { EventPart-Causes }{ $seat } перемешивают { COUNT($cards) } { COUNT($cards) ->
        [one] карту
        [few] карты
       *[other] карт
    }{ EventPart-Reasons }

Event-Transferred = { HAS($numbers) ->
        [yes] { $count ->
            [1] карта { CASE($numbers, case: "quoted") } переходит
           *[other] карты { AND($numbers, case: "quoted") } переходят
        }
       *[no] { Count-Cards } { $count ->
            [one] переходит
           *[other] переходят
        }
    } из { CASE($from, case: "gen") } в { CASE($to, case: "acc") }
Event-Added = в { CASE($pile, case: "acc") } { HAS($numbers) ->
        [yes] { $count ->
            [1] добавляется карта { CASE($numbers, case: "quoted") }
           *[other] добавляются карты { AND($numbers, case: "quoted") }
        }
       *[no] { $count ->
            [few] добавляются
           *[other] добавляется
        } { Count-Cards }
    }
Event-Discarded = { HAS($number) ->
        [yes] карта { CASE($number, case: "quoted") }
       *[no] одна карта
    } из { CASE($pile, case: "gen") } выходит из игры
Event-Shuffled = { $pile } перемешивается

Event-Rolled = у { CASE($seat, case: "gen") } выпадает { KIND($value) ->
        [Suit] масть { $value }
       *[other] { $value }
    }
Event-Scored = { EventPart-Causes }{ $seat } получают { $amount } { $amount ->
        [one] очко
        [few] очка
       *[other] очков
    }{ EventPart-Reasons }
Event-Lost = { EventPart-Causes }{ $seat } теряют { $amount } { $amount ->
        [one] очко
        [few] очка
       *[other] очков
    }{ EventPart-Reasons }
Event-ScoreSet = { EventPart-Causes }счёт { CASE($seat, case: "gen") } теперь { $total }{ EventPart-Reasons }
Event-CounterSet = { EventPart-Causes }{ KIND($value) ->
        [Square] метка
       *[other] счётчик
    } «{ WORD($counter) }»{ HAS($seat) ->
        [yes] {" "}у { CASE($seat, case: "gen") }
       *[no] {""}
    }: теперь { $value }{ EventPart-Reasons }

Event-PlaysNext = { $again ->
        [yes] { $seat } ходят ещё раз
       *[no] следующими ходят { $seat }
    }
Event-Eliminated = { $seat } выбывают.{ HAS($description) ->
        [yes] {" "}{ $description }
       *[no] {""}
    } (окончание «{ $ending }», { $place })
Event-More = и ещё { $count } { $count ->
        [one] событие
        [few] события
       *[other] событий
    }

## The end of a game

Conclusion-Ended = { $standing }{ HAS($measures) ->
        [yes] {" "}({ JOIN($measures, by: "; затем ") })
       *[no] {""}
    }{ HAS($because) ->
        [yes] : { JOIN($because, by: ", и ") }
       *[no] {""}
    }.{ HAS($description) ->
        [yes] {" "}{ $description }
       *[no] {""}
    } (окончание «{ $ending }», { $place })
Conclusion-Agreed = { $standing } по соглашению
Conclusion-Resigned = { KIND($standing) ->
        [Win] { $standing }: соперник сдался
        [TeamWin] { $standing }: соперники сдались
       *[other] { $standing }: партия сдана
    }

Standing-Win = { $seat } побеждают
Standing-TeamWin = { $all ->
        [yes] побеждают все
       *[no] { AND($seats) } побеждают
    }
Standing-Loss = { COUNT($seats) ->
        [1] { $seats } проигрывают
       *[other] проигрывают все
    }
Standing-Draw = { $all ->
        [yes] ничья
       *[no] ничья между { AND($seats, case: "ins") }
    }

Measure-Figures = { $figures }
Measure-Figure = у { CASE($seat, case: "gen") } { $value }

## Faults in play

EffectFault-SquareTaken = на { $square } уже лежит карта
EffectFault-DealOverEmpty = чтобы пропустить занятые клетки, раздавайте на `empty on ...`
EffectFault-DealDoesNotFit = нельзя разложить { CASE($cards, case: "acc") } на { CASE($squares, case: "acc") }
EffectFault-OneSquareEach = на каждую карту нужна ровно одна клетка; если клеток больше, чем карт, пишите `scatter`
EffectFault-CardsInPiles = карт в стопках

WorkFault-Units = единиц работы на один ход
WorkFault-LookForLoops = поищите `repeat while`, который не останавливается, или `where`, `some`, `sum` либо `for each` внутри нескольких других

CallFault-NotANumber = хук `{ $hook }` ответил { $answer ->
        [yes] `true`
       *[no] `false`
    }, а здесь нужно число
CallFault-NotACondition = хук `{ $hook }` ответил { $answer }, а здесь нужно `true` или `false`
CallFault-TheHook = вот этот хук
CallFault-CalledHere = вызван здесь

Withheld-Fault = это правило даёт сбой на числе, которое видно не всем игрокам
Withheld-WhereToSeeIt = полное сообщение покажет `opennum simulate`, когда этот сбой случится в одной из его партий
