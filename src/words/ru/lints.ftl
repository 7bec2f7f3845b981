## Something that no rule uses

Unused-Definition = ни одно правило не использует `{ $name }`
Unused-UseOrTakeOut = используйте его в каком-нибудь правиле или уберите
Unused-MeantChange = у правил, на которых построен этот скрипт, остаётся своё `{ $rule }`; чтобы заменить его, напишите `change { $rule } ...`
Unused-Change = это изменение ничего не даёт: ни одно правило не использует `{ $name }`
Unused-UseOrTakeChangeOut = используйте его в каком-нибудь правиле или уберите изменение
Unused-Hook = ни одно правило не вызывает хук `{ $name }`
Unused-CallIt = вызовите его в правиле, например `score { $name }(it)`
Unused-Counter = ни одно правило не меняет счётчик `{ $name }`
Unused-AddToIt = напишите в правиле `add 1 to { $name }` или замените счётчик на `let`
Unused-Pile = ни одно правило не кладёт карты в стопку `{ $name }`
Unused-FillIt = наполните её в раздаче, например `shuffle 1..20 into { $name }`
Unused-Score = окончание `{ $name }` смотрит на счёт, но ни одно правило не даёт очков
Unused-GivePoints = добавьте `do score 1` в ход или `score ...` в правило `after turn`
Unused-DoesNothing = `{ $name }` ничего не делает
Unused-FillOrTakeOut = напишите в фигурных скобках, что происходит, или уберите это правило

## A rule that can never act

Dead-NeverOffered = ход `{ $name }` не назван в строке `turn`, поэтому сделать его нельзя
Dead-AddToTurn = добавьте его в строку `turn`; в варианте для этого пишут `change turn ...`
Dead-ItTooEarly = ход `{ $name }` спрашивает про `it`, когда ни одна карта ещё не ходила
Dead-WriteCard = `it` и `formed` пока пусты: в `if` хода пишите `card` или `it would form ...`
Dead-ItBeforeTurn = здесь речь об `it`, хотя ни одна карта ещё не ходила
Dead-WriteLastCard = `it` пока пусто: карта прошлого хода называется `last_card`; или сделайте это правилом `after turn`
Dead-ItInDeal = в раздаче `it` пусто: назовите сами клетки
Dead-NeverLegal = ход `{ $name }` нельзя сделать никогда
Dead-NoDistance = расстояние не может быть не меньше { $nearest } и при этом не больше { $farthest }
Dead-PastTheEdge = любой такой шаг уводит за край поля
Dead-NoDirection = здесь нет ни одного направления
Dead-NoSquares = таких клеток не бывает
Dead-NoNumbers = здесь нет ни одного числа
Dead-NeverTrue = это условие не выполняется никогда
Dead-MendOrTakeOut = исправьте это место или уберите правило
Dead-NeverReached = до хода `{ $name }` очередь никогда не доходит
Dead-AlwaysLegal = этот ход возможен всегда
Dead-ElseNeedsNone = то, что стоит после `else`, разрешено, только когда невозможно всё, что стоит до него
Dead-NeverEnds = окончание `{ $name }` не наступит никогда
Dead-TriedFirst = когда оно выполнено, выполнено и `{ $name }`, а оно проверяется раньше
Dead-PutFirst = исход решает первое выполненное окончание: поставьте `{ $name }` перед `{ $other }` или уточните условие `{ $other }`

## A rule that acts, but hardly as it was meant to

Doubt-Reveals = возможен ли ход `{ $name }`, зависит от числа, которого игрок не должен видеть
Doubt-SpeakOfOpen = список возможных ходов выдаст это число; говорите только об открытых (`open`) картах и о стопках, которые игрок видит
Doubt-Endless = партия может никогда не закончиться: карты могут ходить туда и обратно без конца
Doubt-AddLimitAndStall = добавьте `change turn_limit = 200` и окончание вроде `end stall {"{"} draw when stalled {"}"}`
Doubt-SetLimit = задайте достижимый предел ходов: `change turn_limit = 200`
Doubt-NoCardThere = здесь берётся число с клетки, на которой нет карты, а оно всегда равно -1
Doubt-FileAndRank = клетка — не число: берите её вертикаль (`file of`) и горизонталь (`rank of`); число карты, которой ходят, — это `card`
Doubt-MirroredAndTurned = для игрока напротив клетки с `own` отражены зеркально, а лево и право поменялись местами
Doubt-Mirrored = это у обоих игроков остаётся на тех же вертикалях
Doubt-UseCompass = `east` и `west` одинаковы для обоих игроков и потому согласуются с `own`

Outdated-Descriptions = из-за этого { COUNT($topics) ->
        [1] описание { AND($topics, quote: "`") } могло устареть, и в правилах его
       *[other] описания { AND($topics, quote: "`") } могли устареть, и в правилах их
    } заменит текст, составленный программой
Outdated-DescribeIt = дайте новое описание: `describe { $topic } "..."`, а если прежнее всё ещё верно, напишите `describe { $topic } as before`
