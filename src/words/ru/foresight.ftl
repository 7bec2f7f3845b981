# Что сделал бы ход. Подлежащее везде — сам ход: он «бьёт 5 на d4».

Deed-Forms = даёт { COUNT($combinations) ->
        [1] комбинацию
       *[other] комбинации
    } ({ JOIN($combinations, by: "; ") }{ $more ->
        [0] {""}
       *[other] ; и ещё { $more }
    })
Deed-Takes = бьёт { $cards }
Deed-Removes = снимает { $cards }
Deed-RemovesOwn = снимает из своих карт { $cards }
Deed-Collects = забирает { $cards }
Deed-Converts = переманивает { $cards }
Deed-CarriesOff = выводит с поля { $cards }
Deed-Scores = приносит { CASE($points, case: "acc") }
Deed-Costs = отнимает { CASE($points, case: "acc") }
Deed-Eliminates = выбивает из игры { AND($seats, case: "acc") }
Deed-WinsGame = выигрывает эту партию матча
Deed-DrawsGame = заканчивает эту партию матча вничью
Deed-LosesGame = проигрывает эту партию матча
Deed-Wins = сразу выигрывает
Deed-Draws = заканчивает партию вничью
Deed-Loses = проигрывает партию
Lot-Named = { AND($cards, case: "placed-acc") }
Lot-Many = { CASE($count, case: "acc") }

Lying-Cards = { $cards }
Lying-Read = { $cards } читаются как { JOIN($values, by: "-") }

Merit-Does = этот ход { AND($deeds) }
Merit-Stops = этот ход отводит угрозу: ход { CASE($seat, case: "gen") } { JOIN($steps, by: ", затем ") } { AND($deeds) }
Merit-OnlyMove = других ходов нет
Merit-Calm = прямо сейчас ничего не решается: боту просто кажется, что этот ход лучше других
Merit-Estimate = верной выгоды сразу этот ход не даёт: боту просто кажется, что он лучше других
Merit-Chance = этот бот выбирает ход наугад

Foreseen-NoPatterns = в этой игре нет комбинаций
Foreseen-Pattern = узор «{ WORD($name) }»: { $count ->
        [0] на поле таких комбинаций нет
        [one] { $count } комбинация
        [few] { $count } комбинации
       *[other] { $count } комбинаций
    }
Foreseen-NotLookedFor = узор «{ WORD($name) }»: между ходами его искать нельзя, или это слишком долго
Foreseen-MoreCombinations = и ещё { $count }
Foreseen-Steps = { JOIN($steps, by: ", ") }
Foreseen-Deeds = { AND($deeds) }
Foreseen-WhatMovesDo = что дают эти ходы:
Foreseen-MoreMoves = здесь разобраны не все ходы; `ходы КЛЕТКА` разберёт ходы для одной клетки
Foreseen-IfTheyMoved = если бы сейчас ходили { $seat }:
Foreseen-NoOpponents = вы играете без соперников, и угрожать вам некому
Foreseen-NoRivals = вы все играете заодно, поэтому угрожать вам некому
Foreseen-NoThreats = угроз нет: будь сейчас ход соперника, он не смог бы ни взять карту, ни получить очки, ни выиграть
Foreseen-NoSureThreats = явных угроз нет, но всё могут изменить закрытые карты или случай
Foreseen-MoreThreats = ходов слишком много, поэтому здесь могут быть не все угрозы
Foreseen-OnlySureThreats = закрытые карты или случай могут добавить и другие угрозы
