## Forms that every entry relies on

Form-DecimalMark = ,
Form-And = { $others } и { $last }
Form-Or = { $others } или { $last }

# A side is plural, as in chess: «красные ходят», «ход красных». So no verb depends on a gender.
Form-Seat =
    { $seat ->
       *[1] красны
        [2] сини
        [3] зелёны
        [4] жёлты
        [5] оранжевы
        [6] фиолетовы
        [7] голубы
        [8] пурпурны
        [9] бирюзовы
        [10] салатовы
        [11] белы
        [12] чёрны
    }{ $case ->
       *[nom] е
        [gen] х
        [dat] м
        [acc] х
        [ins] ми
        [pre] х
    }

## Any fault

# $what is in the genitive plural: «ходов в позиции».
General-TooMany = слишком много { $what }: предел — { $most }
General-MoreToMend = это ещё не всё, но за один раз выводится не больше { $most } сообщений
General-DidYouMean = может быть, `{ $name }`?
General-Brief = { $title }{ HAS($place) ->
        [yes] {" "}({ $place })
       *[no] {""}
    }{ HAS($hint) ->
        [yes] ; { $hint }
       *[no] {""}
    }
General-Error = ошибка
General-Warning = предупреждение
General-Hint = совет

## Amounts

Count-Cards = { $count } { $count ->
        [one] { $case ->
           *[nom] карта
            [gen] карты
            [dat] карте
            [acc] карту
            [ins] картой
            [pre] карте
        }
       *[other] { $case ->
            [gen] карт
            [dat] картам
            [ins] картами
            [pre] картах
           *[nom] { $count ->
                [few] карты
               *[other] карт
            }
        }
    }
Count-Squares = { $count } { $count ->
        [one] { $case ->
           *[nom] клетка
            [gen] клетки
            [dat] клетке
            [acc] клетку
            [ins] клеткой
            [pre] клетке
        }
       *[other] { $case ->
            [gen] клеток
            [dat] клеткам
            [ins] клетками
            [pre] клетках
           *[nom] { $count ->
                [few] клетки
               *[other] клеток
            }
        }
    }
Count-Moves = { $count } { $count ->
        [one] { $case ->
           *[nom] ход
            [gen] хода
            [dat] ходу
            [acc] ход
            [ins] ходом
            [pre] ходе
        }
       *[other] { $case ->
            [gen] ходов
            [dat] ходам
            [ins] ходами
            [pre] ходах
           *[nom] { $count ->
                [few] хода
               *[other] ходов
            }
        }
    }
Count-Players = { $count } { $count ->
        [one] { $case ->
           *[nom] игрок
            [gen] игрока
            [dat] игроку
            [acc] игрока
            [ins] игроком
            [pre] игроке
        }
       *[other] { $case ->
            [gen] игроков
            [dat] игрокам
            [ins] игроками
            [pre] игроках
           *[nom] { $count ->
                [few] игрока
               *[other] игроков
            }
        }
    }
Count-Points = { $count } { $count ->
        [one] { $case ->
           *[nom] очко
            [gen] очка
            [dat] очку
            [acc] очко
            [ins] очком
            [pre] очке
        }
       *[other] { $case ->
            [gen] очков
            [dat] очкам
            [ins] очками
            [pre] очках
           *[nom] { $count ->
                [few] очка
               *[other] очков
            }
        }
    }
