## What there can be too many of

Excess-Rules = правил `{ $keyword }`
Excess-Counters = счётчиков и кубиков
Excess-Choices = имён, данных с помощью `as`
Excess-Parts = частей в правилах, если раскрыть все определения
Excess-Nesting = уровней вложенности, если раскрыть все определения
Excess-Numbers = чисел в списке
Excess-StepLength = клеток в одном шаге
Excess-PatternParts = частей в узоре
Excess-Offers = ходов в строке `turn`, если раскрыть все повторы
Excess-Steps = шагов за один ход
Excess-Suits = мастей
Excess-SignLength = символов в знаке

## What is wrong with a name

Naming-Unknown = имя `{ $name }` нигде не определено
Naming-UnknownCall = нет ни определения, ни хука с именем `{ $name }`
Naming-UnknownMove = хода `{ $name }` нет
Naming-Dropped = здесь убирается `{ $rule }`, а оно ещё нужно другому правилу
Naming-Gone = вместе с этим пропадает `{ $name }`, но оно ещё нужно другому правилу
Naming-KeepOrChangeUser = не убирайте его; или измените (`change`) либо уберите (`drop`) правило, которому оно нужно
Naming-UsedHere = используется здесь
Naming-NameUsedHere = `{ $name }` используется здесь
Naming-InThisUse = здесь, где используется `{ $name }`
Naming-TheHook = вот этот хук
Naming-SmallLetter = клетка пишется с маленькой буквы: `{ $square }`
Naming-IsAMove = `{ $name }` — это ход; узнать, возможен ли он, можно так: `can { $name }`
Naming-Halves = половины поля называются `own half` и `far half`
Naming-NoDie = ни одно правило не бросает кубик; добавьте такое: `before turn dice {"{"} roll 1..6 {"}"}`
Naming-SumIsTotal = сумма чисел называется `total`: `total(my cards)` или `combination where total == 10`
Naming-SaidSo = на языке скриптов это пишется так: `{ $example }`
Naming-Define = определите его: `let { $name } = ...`
Naming-DefineCall = определите его: `let { $name }(...) = ...` или `fn { $name }` в блоке `rhai {"{"} {"}"}`
Naming-UnusedBinder = имя `{ $name }` нигде не определено, и в условии оно не используется
Naming-UseOrLeaveOut = используйте его после `where` или уберите `{ $name } in`
Naming-Circle = это определение ходит по кругу: { JOIN($names, by: " → ") }
Naming-NoRecursion = определение не может ссылаться на себя; `change` заменяет прежнее значение целиком
Naming-WrongCount = после `{ $name }` { $wanted ->
        [0] скобки не нужны
        [one] в скобках нужно указать { $wanted } значение, а указано { $given }
        [few] в скобках нужно указать { $wanted } значения, а указано { $given }
       *[other] в скобках нужно указать { $wanted } значений, а указано { $given }
    }
Naming-WriteAs = напишите так: `{ $form }`
Naming-KeepBrackets = в скобках должно остаться столько же значений, сколько было: `change { $form } = ...`
Naming-CounterTooEarly = до начала партии у счётчика нет значения
Naming-NumberAndSquare = именем `{ $name }` названы и число, и клетка
Naming-NotADie = `{ $name }` — не кубик
Naming-UnknownEffect = `{ $name }` — не действие
Naming-DefineEffect = чтобы назвать так несколько действий, напишите `effect { $name } {"{"} ... {"}"}`
Naming-IsAnEffect = `{ $name }` — действие: его пишут отдельно, среди других действий

## Where a word has a meaning

Misplaced-NoMeaning = здесь `{ $word }` ничего не значит
Misplaced-CardNotChosen = `card` — это карта, которой ходят, а она ещё не выбрана; проверяемая карта после `where` называется `number`
Misplaced-Card = `card` — это карта, которой делают ход; попробуйте `it`
Misplaced-Origin = `origin` — это клетка, с которой карта идёт в ходе с `go`
Misplaced-Target = `target` — это клетка, где кончается ход; она известна в его `if` и `do`
Misplaced-Hopped = `hopped` — это карта, через которую перепрыгнули одним `hop`; она известна в `if` и `do` этого хода
Misplaced-Picked = `picked` — это то, что выбрано ходом с `pick`; оно известно в его `if` и `do`
Misplaced-OneCard = `{ $word }` относится к одной карте, а это `where` проверяет целую комбинацию; поставьте скобки, например `line of 3 (my cards where { $word } > 2)`
Misplaced-AfterWhere = `{ $word }` имеет смысл только после `where`, например `{ $example }`{ HAS($other) ->
        [yes] ; или напишите `{ $other }`
       *[no] { "" }
    }
Misplaced-AfterEach = `{ $word }` пишется в узоре после `each`
Misplaced-ForHooks = `{ $word }` можно только передать хуку
Misplaced-NeedsBrackets = сразу после `{ $word }` нужны скобки: `{ $word }(...)`
Misplaced-LooksAhead = `{ $words }` заглядывает на ход вперёд, поэтому пишется только в `if` этого хода
Misplaced-OnceMoved = когда ход уже сделан, пишите `any formed` или `any ... through it`
Misplaced-InDoOrAfter = это пишется в `do` хода или в правиле `after turn`
Misplaced-CanInDeal = пока карты не розданы, никто ходить не может
Misplaced-FigureOutsideDeal = ряд карт можно нарисовать только в раздаче (`deal`)
Misplaced-NoPlayerNamed = в этой раздаче не сказано, о каком игроке речь
Misplaced-NameAPlayer = начните фразу с `each player`, `red` или `blue`
Misplaced-NeedsTeams = добавьте строку вроде `teams (red, green), (blue, yellow)` или `teams together`
Misplaced-NeedsSuits = добавьте строку вроде `suits spades "♠", hearts "♥"`
Misplaced-InAfterGame = `won` говорит, кто выиграл, в правиле `after game`
Misplaced-NextAlong = пишите так: `next 4 along loop from it`
Misplaced-InDealItself = игроки расставляют карты в раздаче, вне циклов и именованных действий
Misplaced-RedealWhere = `deal again` пишут в `do` хода, в `after turn` или в `after game`
Misplaced-NewPositionWhere = об этом спрашивают в `if` хода, в `after turn` или в окончании

## What a value is, or should be

Sort-Number = число
Sort-Numbers = числа
Sort-List = список чисел
Sort-Card = карту
Sort-Squares = клетки
Sort-Combinations = комбинации
Sort-Pattern = узор
Sort-Directions = направления
Sort-Travel = способ передвижения
Sort-Condition = условие
Sort-Pile = стопку
Sort-Counter = счётчик
Sort-Hook = хук, который даёт число или условие
Sort-Nothing = пустоту (`nothing`)
Sort-Pair = пару чисел вроде `(1, 2)`
Sort-Members = клетки, список чисел или комбинации
Sort-NewCards = числа для новых карт
Sort-NumbersOrPile = числа или стопку
Sort-SquaresOrPattern = клетки или узор

## A value of the wrong sort, and what to write instead

Typing-Mismatch = здесь нужно указать { $wanted }, а не { $found }
Typing-NumberOf = число на карте в этой клетке — `number of { $code }`
Typing-CountOrTotal = `count({ $code })` даёт их количество, а `total({ $code })` — сумму
Typing-OneOrZero = напишите `if { $code } then 1 else 0`
Typing-AnyOrNo = напишите `any { $code }` или `no { $code }`
Typing-Compare = сравните его с чем-нибудь: `{ $code } > 0`
Typing-Numbered = карты с таким числом — это `numbered { $code }`
Typing-From = укажите, откуда идти: `{ $code } from it`
Typing-StepOrSlide = напишите `step { $code }` или `slide { $code }`
Typing-Patterns = например, `combination` или узор, заданный с помощью `pattern`
Typing-Travels = например, `king`, `queen`, `step forward` или `anywhere`
Typing-Directions = например, `ahead`, `diagonals`, `all` или `(1, 2)`
Typing-DeclarePile = заведите стопку: `pile stock` или `pile hand for each player`
Typing-DeclareCounter = `let` никогда не меняется; для числа, которое меняется, заведите счётчик: `counter ИМЯ = 0`
Typing-CardsOnBoard = чтобы переместить карты, которые уже на поле, нужен ход с `go` либо `send`, `swap` или `collect`
Typing-PickSquare = чтобы выбрать клетку, уберите `one of`
Typing-PickNumber = чтобы выбрать число, напишите `pick one of`
Typing-NumberNotConstant = это число должно быть известно до начала партии
Typing-DirectionsNotConstant = эти направления должны быть известны до начала партии
Typing-EachSideOfOr = с каждой стороны от `or` нужно своё сравнение; для нескольких чисел напишите `card in (1, 2)`
Typing-AndOfSquares = `and` соединяет условия, а здесь клетки
Typing-OnOrOr = общие клетки даёт `on`, а все вместе — `or`
Typing-ChainedComparison = сравнивать можно только два числа
Typing-JoinComparisons = соедините два сравнения словом `and`, например `card > 3 and card < 9`; или напишите `card in 4..8`
Typing-NoValueAlone = у направления или способа передвижения нет значения самого по себе
Typing-AskWhereItLeads = спросите, куда он ведёт, например `king from e2` или `ahead of my cards`
Typing-Track = дорожка — это постоянные клетки по порядку, например `a1..f1, f2..a2`
Typing-InAPile = карты из стопки перекладывают так: `draw 1 from stock into discards`, `add my hand to discards` или `remove picked from my hand`
Typing-OneAtATime = за один шаг из стопки выбирают одну карту, `one of`; чтобы выбрать несколько, повторите шаг в `turn`: `repeat 3 times`
Typing-SetMarker = метка хранит одну клетку: `set ko to origin` или `set ko to nothing`
Typing-OneDirection = здесь нужно одно направление, например `north` или `picked`

## A value of the right sort that cannot be meant

BadValue-EmptyRange = этот промежуток пуст
BadValue-SmallerFirst = сначала пишется меньшее число: `{ $to }..{ $from }`
BadValue-DivisionByZero = здесь получается деление на ноль
BadValue-Overflow = здесь получается слишком большое число: предел — { $most }
BadValue-CardNumber = на карте не может быть числа { $number }: предел — от 0 до { $most }
BadValue-Hole = на месте { $square } в поле дыра
BadValue-OffBoard = клетки { $square } на поле нет
BadValue-Extent = его клетки: { $extent }
BadValue-NoLine = { $is_file ->
        [yes] вертикали
       *[no] горизонтали
    } { $number } на поле нет
BadValue-Lines = { $is_file ->
        [yes] вертикали
       *[no] горизонтали
    } здесь нумеруются от { $first } до { $last }
BadValue-SeatTwice = в этой колоде карты { CASE($seat, case: "gen") } перечислены дважды
BadValue-NoCardsFor = в этой колоде нет карт для { CASE($seat, case: "gen") }
BadValue-AddSeatLine = добавьте строку вроде `{ $colour }: 0..15`
BadValue-NotPlaying = { $seat } в этой игре не участвуют
BadValue-Shared = `{ $name }` — общее для всех и не принадлежит одному игроку
BadValue-LeaveOwnerOut = уберите первое слово или объявите его с `for each player`
BadValue-SharedPileOwner = у общей стопки нет хозяина, который мог бы её видеть
BadValue-AddForEachPlayer = добавьте `for each player`
BadValue-NotDigits = после `showing` пишутся цифры, от 0 до 9
BadValue-WholeNumber = для числа целиком напишите `numbered { $code }`
BadValue-NotFixed = `{ $word }` ставится перед частями поля, которые известны до начала партии
BadValue-FixedSuchAs = например, `{ $word } half`, `{ $word } ranks 1..2` или `{ $word } e1`; карты игрока — это `my cards`
BadValue-Nowhere = это направление никуда не ведёт
BadValue-PairSays = пара чисел говорит, на сколько вправо и на сколько вперёд, например `(1, 2)`
BadValue-NoDistance = расстояние и преграды бывают только у `step` и `slide`
BadValue-StraightAfter = поставьте эти слова сразу после `step` или `slide` с направлением
BadValue-StepLeaps = `step` и так перепрыгивает через всё
BadValue-WriteHop = чтобы прыгнуть через соседа, напишите `hop НАПРАВЛЕНИЯ over КАРТЫ`
BadValue-PartLength = клеток одного вида в линии может быть от 0 до { $most }
BadValue-LineLength = на этом поле нет линий такой длины
BadValue-LongestLine = клеток в линии здесь может быть от 1 до { $most }
BadValue-ShapeTwice = эта клетка указана в фигуре дважды
BadValue-LongWhere = это читается как часть `where`, но о проверяемой клетке здесь ничего не сказано
BadValue-BracketWhere = поставьте скобки, чтобы показать, где кончается `where`
BadValue-OwnedRanks = `{ $code }` означает карты, причём горизонтали для всех игроков считаются от нижнего края поля
BadValue-OwnRanks = чтобы считать со стороны игрока, напишите `{ $side } { $ranks }`; а если так и задумано — `{ $owner } cards on { $ranks }`
BadValue-BadSign = «{ $sign }» не может быть знаком
BadValue-SignSuchAs = знак — это несколько букв или символов, например "P" или "♠": не с цифры, без пробелов и без . , ? / - # ( ) {"{"} {"}"}
BadValue-SignTwice = у двух видов карт или у двух мастей один знак «{ $sign }»
BadValue-GiveSign = дайте одному из них другой знак, например `shown "N"`
BadValue-KindTwice = карты с числом { $number } уже называются `{ $other }`
BadValue-SuitValue = достоинство карты в масти — от 0 до { $most }, а не { $number }
BadValue-NotASuit = { $number } — не масть
BadValue-CrookedTrack = этот участок дорожки — не прямая линия
BadValue-OneStretchEach = пишите каждую горизонталь, вертикаль или диагональ отдельно: `a1..f1, f2..f6`
BadValue-TrackTwice = эта дорожка дважды проходит через { $square }
BadValue-CloseByWrapping = назовите каждую клетку один раз; `, wrapping` в конце соединяет последнюю с первой
BadValue-NoRouteFor = в этой дорожке нет клеток для { CASE($seat, case: "gen") }
BadValue-QuietToZero = в `quiet_turns` можно записать только 0

## What is wrong with a move, a turn, a deal or an effect

BadRule-NoMove = в этой игре нет ни одного хода
BadRule-NoEnding = в этой игре нет ни одного окончания
BadRule-AddOne = добавьте, например, `{ $example }`
BadRule-ListAfterDeal = список карт можно выложить только в раздаче: позже клеток может на всех не хватить
BadRule-Scatter = `scatter` выкладывает столько, сколько поместится; ещё можно брать карты из стопки
BadRule-TopIsDrawn = верхнюю карту стопки перекладывают с помощью `draw`
BadRule-WriteDraw = напишите `draw 1 from stock into my hand`
BadRule-ShuffleWhere = здесь не сказано, куда положить карты
BadRule-OverOrInto = добавьте `over` и клетки или `into` и стопку
BadRule-SecondGap = в рисунке может быть только одно `...`
BadRule-FigureHeight = в этом рисунке { $drawn } { $drawn ->
        [one] горизонталь
        [few] горизонтали
       *[other] горизонталей
    }, а на поле — { $ranks }
BadRule-Gap = строка `...` заменяет все пустые горизонтали
BadRule-FigureWidth = в этой горизонтали { $drawn }, а на поле { $files } { $files ->
        [one] вертикаль
        [few] вертикали
       *[other] вертикалей
    }
BadRule-DotForEmpty = пустая клетка обозначается точкой: `.`
BadRule-OnAHole = `{ $card }` попадает на дыру в поле
BadRule-DotForHole = на месте дыры ставьте точку: `.`
BadRule-AnywhereOff = `anywhere` значит «в любое место поля», поэтому за край так не уйти
BadRule-PickAndRemove = чтобы убрать карту, напишите `pick my cards  do remove picked`
BadRule-NothingToChoose = здесь не из чего выбирать
BadRule-PutsSeveral = за ход кладут одну карту, а здесь названо несколько
BadRule-WritePut = напишите `put 5 on ...`, `put one of my hand on ...` или `put top of stock on ...`
BadRule-PutOnCards = `put` кладёт карту только на пустую клетку, а здесь названы карты
BadRule-PickAndChange = чтобы изменить карту, выберите её (`pick`), а затем примените `renumber` или `convert`
BadRule-GoToCards = `to` ведёт только на пустые клетки, а здесь названы карты
BadRule-WriteCapturing = чтобы бить их, напишите `capturing` вместо `to`; если карта может и ходить, и бить, нужны два хода
BadRule-CaptureEmpty = на пустой клетке нет карты, которую можно побить или с которой можно поменяться
BadRule-WriteToEmpty = напишите `to empty` в отдельном ходе
BadRule-ByWithoutCard = ход `{ $name }` делается не картой, поэтому `by` к нему не подходит
BadRule-NothingToName = ход `{ $name }` не выбирает ни клетку, ни число, которым можно дать имя
BadRule-NoRepeat = шаг нужно повторить хотя бы один раз
BadRule-CanCircle = возможность этого хода зависит от него самого или от слишком длинной цепочки других ходов
BadRule-CanDepth = ходов, которые спрашивают друг о друге, может быть не больше { $most }
BadRule-WriteElse = чтобы разрешить ход, только когда другой невозможен, напишите `turn a else b`
BadRule-OneStepAtOnce = то, что все делают одновременно, — это один шаг, без `then`, `repeat`, `as` и `the longest`
BadRule-BracketAtOnce = пишите `(everyone at once: a or b) then c`, а выбор каждого игрока сохраняйте через `do set ... to picked`
BadRule-LooksPastChance = `if` этого хода заглядывает за его `do`, а там всё решает случай
BadRule-ChanceAfterTurn = бросайте кубик, тасуйте или раздавайте в правиле `after turn`
