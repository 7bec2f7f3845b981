# One line of help for each row of src/syntax/vocabulary/table.rs.

## Opens an item of a script

Word-OpenerAbout = `about "..."` рассказывает, о чём игра
Word-OpenerAfter = `after turn ИМЯ {"{"} ... {"}"}` выполняется в конце каждого хода, перед проверкой окончаний
Word-OpenerBefore = `before turn ИМЯ {"{"} ... {"}"}` выполняется в начале каждого хода
Word-OpenerBoard = `board 8 x 8` задаёт число вертикалей и горизонталей поля
Word-OpenerChange = `change reach = queen` заменяет правило, которое уже есть
Word-OpenerCounter = `counter fuel = 3` заводит счётчик — число, которое меняется по ходу партии
Word-OpenerDeal = `deal ИМЯ {"{"} ... {"}"}` — раздача: раскладывает карты в начале партии
Word-OpenerDeck = `deck odds = 1, 3, 5` даёт имя колоде — списку чисел для карт
Word-OpenerDescribe = `describe move step "..."` даёт правилу новое описание; `as before` вместо текста оставляет прежнее
Word-OpenerDrop = `drop move step` убирает правило из игры
Word-OpenerEffect = `effect tidy(n) {"{"} ... {"}"}` даёт нескольким действиям имя, по которому их вызывают
Word-OpenerEnd = `end ИМЯ {"{"} win when ... {"}"}` — окончание: когда партия кончается и кто побеждает
Word-OpenerGame = `game "Название"` даёт игре название
Word-OpenerKind = `kind pawn = 1 shown "P"` даёт картам с этим числом имя и знак
Word-OpenerLanguage = `language 1` указывает, на какой версии языка написан скрипт
Word-OpenerLet = `let heavy = cards where number > 9` даёт выражению имя
Word-OpenerMarker = `marker ko` запоминает клетку; её меняет `set`
Word-OpenerMove = `move ИМЯ {"{"} ДЕЙСТВИЕ if ... do ... {"}"}` описывает, как можно ходить
Word-OpenerPattern = `pattern ИМЯ {"{"} line of 3 my cards {"}"}` — узор: какие карты составляют комбинацию
Word-OpenerPile = `pile stock` заводит стопку карт вне поля
Word-OpenerPlayers = `players 2..4` задаёт число игроков
Word-OpenerRhai = `rhai {"{"} ... {"}"}` содержит хуки — функции для подсчёта, который не выразить на языке правил
Word-OpenerSuits = `suits spades "♠", hearts "♥"` задаёт масти; само слово `suits` — список всех мастей
Word-OpenerTeams = `teams (red, green), (blue, yellow)` говорит, кто выигрывает и проигрывает вместе
Word-OpenerTrack = `track loop = a1..f1, f2..a2, wrapping` выстраивает клетки в дорожку, по которой ходят с `along`
Word-OpenerTurn = `turn a then b` задаёт, из каких шагов состоит ход
Word-OpenerVariant = `variant ИМЯ {"{"} ... {"}"}` — вариант: изменения, которые можно включить по желанию

## Stands before a value

Word-PrefixWordAlly = `ally cards`, `ally hand`: то, что принадлежит партнёрам игрока
Word-PrefixWordAny = `any X` верно, если есть хотя бы один такой элемент
Word-PrefixWordChain = `chain ПУТЬ` — цепочка из одного или нескольких перемещений
Word-PrefixWordEnemy = `enemy cards`, `enemy score` — карты и счёт соперников
Word-PrefixWordFar = `far rank`, `far half` — считая от дальнего края поля
Word-PrefixWordFiles = `files 1..3` — клетки этих вертикалей
Word-PrefixWordHidden = `hidden cards` — закрытые карты
Word-PrefixWordMy = `my cards`, `my hand` — карты и рука того игрока, о котором говорит правило
Word-PrefixWordNext = `next 4 along loop from it` — четыре следующие клетки дорожки, по порядку
Word-PrefixWordNo = `no X` верно, если таких нет
Word-PrefixWordNot = `not УСЛОВИЕ` верно, если условие не выполнено
Word-PrefixWordNumbered = `numbered 7` — карты с таким числом
Word-PrefixWordOpen = `open cards` — открытые карты
Word-PrefixWordOwn = `own rank 1`, `own half` — считая от своего края поля
Word-PrefixWordRanks = `ranks 5..8` — клетки этих горизонталей
Word-PrefixWordShowing = `showing 0` — открытые карты с такой цифрой
Word-PrefixWordSlide = `slide НАПРАВЛЕНИЯ` — на любое расстояние по пустым клеткам
Word-PrefixWordStep = `step НАПРАВЛЕНИЯ` — на один шаг, через любые карты
Word-PrefixWordTeam = `team cards`, `team score`: то, что принадлежит игроку и его партнёрам вместе

## Stands between two values

Word-InfixWordAlong = `3 along loop` — ход на три клетки вперёд по дорожке
Word-InfixWordAnd = `A and B` верно, если выполнены оба условия
Word-InfixWordAtLeast = `slide all at least 2` — не ближе этого расстояния
Word-InfixWordBlockedBy = `slide all blocked by enemy cards` — через любые клетки, кроме этих
Word-InfixWordExactly = `slide all exactly 3` — ровно на это расстояние
Word-InfixWordExcept = `A except B` — всё из первого, чего нет во втором
Word-InfixWordFrom = `king from it` — клетки, куда ведёт путь; ещё `from` указывает, из какой стопки взять карту
Word-InfixWordHolding = `УЗОР holding enemy cards` — комбинации, в которых есть такая карта
Word-InfixWordIn = `3 in digits(card)` проверяет, есть ли число в списке; для клеток `in` — то же, что `on`
Word-InfixWordMod = `7 mod 2` — остаток от деления
Word-InfixWordOf = `rank of it`, `top of stock` — горизонталь карты, верхняя карта стопки и тому подобное
Word-InfixWordOn = `my cards on far rank` — то, что входит и в первое, и во второе
Word-InfixWordOr = `A or B` — одно или другое: об условиях, клетках, путях и ходах
Word-InfixWordOver = `slide all over my cards` — можно идти через эти карты; `shuffle 1..8 over rank 1` — раздать на эти клетки
Word-InfixWordThrough = `УЗОР through it` — комбинации, проходящие через эту клетку
Word-InfixWordUpTo = `slide all up to 3` — не дальше этого расстояния
Word-InfixWordWhere = `cards where number > 5` оставляет только то, что подходит под условие

## Stands between two values, and is not made of letters

Word-SignEqual = `a == b` верно, если числа равны
Word-SignUnequal = `a != b` верно, если числа не равны
Word-SignLess = `a < b` верно, если первое число меньше
Word-SignAtMost = `a <= b` верно, если первое число меньше или равно второму
Word-SignGreater = `a > b` верно, если первое число больше
Word-SignAtLeast = `a >= b` верно, если первое число больше или равно второму
Word-SignRange = `1..6` — все числа от первого до последнего; `c3..f6` — прямоугольник
Word-SignPlus = `a + b` — сложение
Word-SignMinus = `a - b` — вычитание
Word-SignStar = `a * b` — умножение
Word-SignCross = `a × b` — умножение
Word-SignSlash = `7 / 2` — деление; остаток отбрасывается

## Names a seat

Word-ColourRed = красные: первый игрок, его карты помечены буквой R
Word-ColourBlue = синие: второй игрок, его карты помечены буквой B
Word-ColourGreen = зелёные: третий игрок, его карты помечены буквой G
Word-ColourYellow = жёлтые: четвёртый игрок, его карты помечены буквой Y
Word-ColourOrange = оранжевые: пятый игрок, его карты помечены буквой O
Word-ColourPurple = фиолетовые: шестой игрок, его карты помечены буквой P
Word-ColourCyan = голубые: седьмой игрок, его карты помечены буквой C
Word-ColourMagenta = пурпурные: восьмой игрок, его карты помечены буквой M
Word-ColourTeal = бирюзовые: девятый игрок, его карты помечены буквой T
Word-ColourLime = салатовые: десятый игрок, его карты помечены буквой L
Word-ColourWhite = белые: одиннадцатый игрок, его карты помечены буквой W
Word-ColourBlack = чёрные: двенадцатый игрок, его карты помечены буквой K

## Opens a sentence that changes the table

Word-EffectWordAdd = `add 1 to fuel` увеличивает счётчик; `add 1..9 to my hand` кладёт карты в стопку
Word-EffectWordAgain = `again` отдаёт игроку и следующий ход
Word-EffectWordArrange = `each player arranges 0..15 over own ranks 1..2`: игроки сами расставляют карты перед игрой
Word-EffectWordCollect = `collect КАРТЫ` забирает их в стопку игрока
Word-EffectWordConvert = `convert КАРТЫ` делает их картами игрока
Word-EffectWordDisown = `disown КАРТЫ` делает их ничьими
Word-EffectWordDraw = `draw 2 from stock into my hand` берёт карты сверху; `draw when ...` объявляет ничью
Word-EffectWordFill = `fill КЛЕТКИ with 1` кладёт по карте на каждую клетку
Word-EffectWordFinish = `finish the turn` пропускает оставшиеся шаги хода
Word-EffectWordFlip = `flip КАРТЫ face up` переворачивает карты
Word-EffectWordGive = `give 5 from my hand to discards` перекладывает карту из стопки в стопку
Word-EffectWordPut = `put 5 on КЛЕТКИ` кладёт на поле новую карту или карту из стопки
Word-EffectWordRefill = `refill my hand to 3 from stock` добирает недостающие карты
Word-EffectWordRemove = `remove КАРТЫ` убирает их из игры
Word-EffectWordRenumber = `renumber КАРТЫ to ЧИСЛО` меняет числа на картах
Word-EffectWordRoll = `roll 1..6` бросает кубик; выпавшее число называется `rolled`
Word-EffectWordScatter = `scatter ЧИСЛА over КЛЕТКИ` раскладывает карты по случайным пустым клеткам
Word-EffectWordScore = `score 3` начисляет игроку очки
Word-EffectWordSend = `send КАРТА to КЛЕТКА` переставляет карту, если клетка пуста
Word-EffectWordSet = `set fuel to 3` записывает число в счётчик
Word-EffectWordShow = `show it to enemy` показывает кому-то из игроков закрытую карту или карту из стопки
Word-EffectWordShuffle = `shuffle ЧИСЛА over КЛЕТКИ` раздаёт карты в случайном порядке; `shuffle stock` тасует стопку
Word-EffectWordSubtract = `subtract 1 from fuel` уменьшает счётчик
Word-EffectWordSwap = `swap A, B` меняет местами содержимое двух клеток

## Holds a sentence together, and cannot be a name

Word-JointCan = `can capture` верно, если по этому правилу есть хоть один ход
Word-JointCannot = `cannot move` верно, если игроку остаётся только пасовать
Word-JointDo = после `do` пишут, что происходит, когда ход сделан
Word-JointElse = `if ... else ...` — «иначе»; в `turn` запись `a else b` разрешает `b`, только если нет хода `a`
Word-JointHop = `hop НАПРАВЛЕНИЯ over КАРТЫ` — прыжок через соседнюю карту
Word-JointIf = `if УСЛОВИЕ` — «если»: ограничивает ход или действие либо выбирает одно из двух значений
Word-JointThe = `the` входит в обороты `the highest`, `the lowest`, `finish the turn` и `off the far edge`
Word-JointThen = `if A then B else C` выбирает значение; в `turn` запись `a then b` — два шага подряд
Word-JointTo = `go king to empty` указывает, куда встаёт карта; `set fuel to 3` — новое значение
Word-JointWhen = `win when УСЛОВИЕ` указывает, когда наступает окончание

## Means something only at its place in a sentence, so it can also be a name

Word-KeywordAlong = `along straights` задаёт, в каких направлениях может идти линия узора
Word-KeywordAs = `flip as first`, `roll 1..6 as die` — даёт имя выбору или броску
Word-KeywordAt = `turn everyone at once: bid`: все выбирают ход, не видя чужих
Word-KeywordAttacking = `go king attacking enemy cards` выбирает карту, до которой можно дойти, а остальное решает `do`
Word-KeywordBy = `jump by it` разрешает шаг только этими картами; ещё бывает в `seen by` и `groups of ... by`
Word-KeywordCalled = `kind pawn = 1 called "pawn" ru "пешка"` говорит, как называть карту в тексте
Word-KeywordCapturing = `go king capturing enemy cards` — карта встаёт на место другой и бьёт её
Word-KeywordDown = `face down` — закрыто, числом вниз
Word-KeywordEach = `each player ...` и `for each x in X` повторяют действие; в узоре `each` сравнивает соседние карты
Word-KeywordEdge = `off the far edge`, `off any edge` — через какой край карта может уйти с поля
Word-KeywordEliminate = `eliminate when УСЛОВИЕ` — игрок выбывает, а остальные играют дальше
Word-KeywordEvery = `every x in X: УСЛОВИЕ` верно, если условие выполнено для всех
Word-KeywordExtends = `game "Моя игра" extends game12` берёт за основу другую игру
Word-KeywordFace = `face up` — открыто, `face down` — закрыто
Word-KeywordFor = `for` входит в обороты `for each x in X`, `for each player` и `for nobody`
Word-KeywordForm = `it would form УЗОР` верно, если после хода получится такая комбинация
Word-KeywordGo = `КАРТЫ go ПУТЬ to КЛЕТКИ` — ход картой по полю
Word-KeywordGroups = `groups of my cards by king` — связные группы этих карт
Word-KeywordInto = `into СТОПКА` указывает, в какую стопку идут карты
Word-KeywordIs = `the position is new`: ход ведёт к позиции, которой ещё не было
Word-KeywordLine = `line of 3 my cards` — карты подряд по горизонтали, вертикали или диагонали
Word-KeywordLongest = `turn the longest (jump then repeat jump by it)` разрешает только самые длинные цепочки шагов
Word-KeywordLose = `lose when УСЛОВИЕ` — игрок проигрывает, а остальные побеждают
Word-KeywordMe = `show picked to me` даёт игроку посмотреть карту
Word-KeywordMore = `line of 3 or more cards` — три карты или больше
Word-KeywordNew = `the position is new`: ход ведёт к позиции, которой ещё не было
Word-KeywordNobody = `for nobody` — карты без владельца; `seen by nobody` — стопка, которую никто не видит
Word-KeywordOff = `go king off the far edge` — карта уходит за край поля
Word-KeywordOnce = `turn everyone at once: bid`: все выбирают ход, не видя чужих
Word-KeywordOne = `put one of my hand`, `pick one of 1..3` — игрок сам выбирает карту или число
Word-KeywordOthers = `seen by others`: карту видят все, кроме хозяина
Word-KeywordOtherwise = `saying "..." otherwise "..."` — что сказать, если условие не выполнено
Word-KeywordOwner = `seen by owner` — стопку видит только её владелец
Word-KeywordPass = `pass` — пас, пропуск хода
Word-KeywordPick = `pick КЛЕТКИ` даёт игроку выбор; выбранное называется `picked`
Word-KeywordPlayer = `each player ...` — действие за каждого игрока; `for each player` — каждому свой счётчик или стопка
Word-KeywordPosition = `the position is new`: ход ведёт к позиции, которой ещё не было
Word-KeywordRead = `read digits(card)` задаёт, какие значения узор читает с карты
Word-KeywordRepeat = `repeat jump` повторяет шаг, пока он возможен
Word-KeywordSaying = `УСЛОВИЕ saying "..."` объясняет условие вашими словами
Word-KeywordSeated = `players 2 seated south, north` задаёт, кто с какой стороны сидит
Word-KeywordSeen = `seen by owner`, `seen by everyone` — кто видит карты стопки
Word-KeywordShape = `shape (0, 0), (1, 0) of my cards` — фигура из карт, стоящих именно так
Word-KeywordShown = `shown "P"` задаёт знак карты; `not shown` убирает счётчик или метку с экрана
Word-KeywordSome = `some x in X: УСЛОВИЕ` верно, если условие выполнено хотя бы для одного
Word-KeywordSum = `sum x in X: ЧИСЛО` складывает это число по всем элементам
Word-KeywordSwapping = `go king swapping with my cards` — карта меняется местами с другой
Word-KeywordTimes = `repeat 3 times jump` повторяет шаг не больше трёх раз
Word-KeywordTogether = `teams together`: все игроки выигрывают или проигрывают вместе
Word-KeywordUntil = `repeat jump until pass` позволяет игроку остановиться
Word-KeywordUp = `face up` — открыто, числом вверх
Word-KeywordUsually = `players 2..4, usually 2` — сколько игроков, если не выбрано другое число
Word-KeywordWay = `(1, 2) every way` — со всеми поворотами и отражениями
Word-KeywordWhile = `repeat while УСЛОВИЕ {"{"} ... {"}"}` повторяет действия, пока условие верно
Word-KeywordWin = `win when УСЛОВИЕ` — побеждает тот, для кого условие выполнено
Word-KeywordWith = `with queen` включает вариант; ещё бывает в `fill ... with` и `swapping with`
Word-KeywordWithout = `board 8 x 8 without d4` — поле с дырами
Word-KeywordWould = `it would form УЗОР` проверяет, что получится, когда карта встанет на место
Word-KeywordWrapping = `board 8 x 8 wrapping files` склеивает противоположные края поля

## A value that the language itself knows

Word-NounAllPassed = верно, если все игроки спасовали один за другим
Word-NounAnywhere = путь на любую другую клетку
Word-NounBoard = все клетки поля
Word-NounCard = карта, которой ходят
Word-NounCards = все карты на поле
Word-NounDark = тёмные клетки
Word-NounDigits = после `where` — цифры проверяемой карты или числа
Word-NounEast = восток: направление к последней вертикали, одно для всех игроков
Word-NounEmpty = пустые клетки
Word-NounFalse = условие, которое никогда не выполняется
Word-NounFile = `file 3` — клетки вертикали; после `where` или перед `of` — номер вертикали
Word-NounHopped = карта, через которую перепрыгнули
Word-NounIt = карта, которую в этом ходу последней передвинули, положили или перевернули
Word-NounJustMoved = верно для игрока, который только что ходил
Word-NounLastCard = карта, которая была `it` в конце предыдущего хода
Word-NounLength = после `where` — число карт в комбинации
Word-NounLight = светлые клетки
Word-NounNever = число, до которого никакой счёт не дойдёт
Word-NounNext = после `each` в узоре — значение следующей карты
Word-NounNorth = север: направление к последней горизонтали, одно для всех игроков
Word-NounNothing = ни одной клетки
Word-NounNumber = после `where` или перед `of` — число на карте
Word-NounOrigin = клетка, с которой карта начала ход
Word-NounPicked = то, что выбрано ходом `pick`
Word-NounPlayers = сколько игроков начали партию
Word-NounPlayersLeft = сколько игроков ещё не выбыло
Word-NounPrevious = после `each` в узоре — значение предыдущей карты
Word-NounQuietTurns = сколько ходов подряд ни одна карта не покидала поле
Word-NounRank = `rank 1` — клетки горизонтали; после `where` или перед `of` — номер горизонтали
Word-NounRemoved = числа карт, покинувших поле в этом ходу
Word-NounRepetitions = сколько раз эта позиция встречалась в начале хода
Word-NounRoundOver = верно, если только что закончился круг
Word-NounScore = счёт игрока
Word-NounSeat = место игрока в очереди ходов, считая с 1
Word-NounSouth = юг: направление к первой горизонтали, одно для всех игроков
Word-NounSuit = `suit of card` — масть карты; после `where` — масть проверяемой карты
Word-NounSuits = все масти, как в `pick one of suits`; `each suit` значит то же
Word-NounTarget = клетка, где кончается ход, или карта на ней
Word-NounThese = после `where` — клетки комбинации
Word-NounToMove = верно для игрока, которому сейчас ходить
Word-NounTotal = после `where` — сумма значений комбинации
Word-NounTrue = условие, которое выполняется всегда
Word-NounTurnNumber = номер текущего хода, считая с 1
Word-NounValue = `value of card` — достоинство карты в её масти; после `where` — достоинство проверяемой карты
Word-NounWest = запад: направление к первой вертикали, одно для всех игроков
Word-NounWon = в `after game`: игрок выиграл только что закончившуюся партию

## A name that the language itself knows, with values in brackets after it

Word-FunctionAfterwards = `afterwards(УСЛОВИЕ)` верно, если условие выполнится, когда карта сделает ход
Word-FunctionBestReadings = `best_readings(formed, total)` оставляет из комбинаций на одних и тех же клетках самую ценную
Word-FunctionCount = `count(X)` — сколько их
Word-FunctionDigitSum = `digit_sum(47)` — сумма цифр, 11
Word-FunctionDigits = `digits(n)` — цифры числа, без повторов
Word-FunctionDirection = `direction(1, 2)` — направление: на одну клетку вправо и на две вперёд
Word-FunctionDistinct = `distinct(X)` — список без повторов
Word-FunctionEveryone = `everyone(УСЛОВИЕ)` верно, если условие выполнено для всех, кто не выбыл
Word-FunctionFinally = `finally(УСЛОВИЕ)` в `if` хода: условие будет верно после хода и его `do`
Word-FunctionGcd = `gcd(12, 18)` — наибольший общий делитель, 6
Word-FunctionHighest = `highest(X)` — наибольшее число; `the highest score wins` — побеждает тот, у кого больше
Word-FunctionLogarithm = `logarithm(2, 9)` равно 3: это наибольшая степень двойки, не превосходящая 9
Word-FunctionLowest = `lowest(X)` — наименьшее число; `the lowest score wins` — побеждает тот, у кого меньше
Word-FunctionPower = `power(2, 5)` — два в пятой степени, 32
Word-FunctionReversed = `reversed(120)` равно 21: цифры в обратном порядке
Word-FunctionRoot = `root(17)` равно 4: квадратный корень, округлённый вниз
Word-FunctionSomeone = `someone(УСЛОВИЕ)` верно, если условие выполнено хотя бы для одного невыбывшего игрока
Word-FunctionTotal = `total(X)` — сумма чисел или карт
