## What is wrong

SyntaxFault-Expected = здесь ожидается { OR($wanted) }, а написано `{ $found }`
SyntaxFault-ExpectedAfter = после `{ $previous }` ожидается { OR($wanted) }
SyntaxFault-ExpectedInNothing = здесь ожидается { OR($wanted) }, но ничего не написано
SyntaxFault-StraySign = знак `{ $sign }` здесь ничего не значит
SyntaxFault-StrayWord = слово `{ $word }` здесь ничего не значит
SyntaxFault-NotAWord = в языке нет слова `{ $word }`
SyntaxFault-NeverClosed = эта скобка `{ $open }` нигде не закрыта
SyntaxFault-CloserMissingBefore = перед этим не хватает `{ $close }`
SyntaxFault-RuleInsideRule = со слова `{ $word }` начинается отдельное правило, поэтому внутри другого ему не место
SyntaxFault-InsideThis = оно стоит внутри этой скобки `{ $open }`
SyntaxFault-Incomplete = здесь что-то недописано
SyntaxFault-NothingToEvaluate = вычислять нечего
SyntaxFault-NumberTooLarge = это число слишком велико: предел — { $most }
SyntaxFault-HyphenatedRange = `{ $from }-{ $to }` похоже на «от и до», но знак `-` означает минус
SyntaxFault-NewerLanguage = скрипт написан на языке версии { $version }, а эта программа понимает версию { $known }
SyntaxFault-SecondGameLine = в скрипте может быть только одна игра, а это уже вторая строка `game`
SyntaxFault-FirstOne = первый раз — здесь
SyntaxFault-ParameterTwice = имя `{ $name }` стоит в этих скобках дважды
SyntaxFault-MixedJoins = `{ $first }` вместе с `{ $second }` можно понять двояко
SyntaxFault-ChoiceInEffect = `one of` — это выбор игрока, поэтому так может начинаться только ход
SyntaxFault-OnlyOverSquares = `{ $words }` пишут, только когда карты раздают на клетки
SyntaxFault-LanguageTwice = у этого текста два перевода с пометкой `{ $code }`
SyntaxFault-NotALanguageCode = `{ $word }` — не код языка
SyntaxFault-TranslationFirst = пометка `{ $code }` означает перевод, но перед ней нет основного текста

## What the parser would have accepted

Wanted-Word = `{ $word }`
Wanted-Name = имя
Wanted-Number = число
Wanted-Text = текст в кавычках
Wanted-Colour = цвет
Wanted-Value = значение
Wanted-Rule = начало правила, например `let`, `move`, `end` или `change`
Wanted-Effect = действие, например `remove`, `put`, `shuffle` или `score`
Wanted-NothingMore = конец записи

## Things that there can be too many of

SyntaxLimit-Nesting = уровней вложенности
SyntaxLimit-Letters = букв в имени
SyntaxLimit-Parameters = значений в скобках определения

## How to mend it

SyntaxAdvice-Write = напишите `{ $words }`
SyntaxAdvice-AddCloser = поставьте `{ $close }` там, где она должна закрыться
SyntaxAdvice-FewerBrackets = запишите это проще: поменьше скобок и знаков действий
SyntaxAdvice-RangeOrMinus = числа от { $from } до { $to } записывают как `{ $from }..{ $to }`, а вычитание — как `{ $from } - { $to }`
SyntaxAdvice-NewerProgram = возможно, его прочтёт более новая версия opennum
SyntaxAdvice-NameEachValue = дайте каждому значению своё имя
SyntaxAdvice-AddBrackets = поставьте скобки: `(a { $first } b) { $second } c` или `a { $first } (b { $second } c)`
SyntaxAdvice-MoveOfItsOwn = сделайте из этого отдельный ход: `move play {"{"} put one of ... on ... {"}"}`
SyntaxAdvice-AddOver = допишите `over` и клетки или уберите эти слова

SyntaxAdvice-OneTextEach = оставьте один; длинное описание можно продолжить новыми строками в кавычках, не повторяя пометку
SyntaxAdvice-TwoLetterCode = перед переводом ставят две латинские буквы, например `"Карты" en "Cards"`
SyntaxAdvice-FirstTextFirst = первый текст пишут без пометки, на любом языке, а перевод — после него: `"..." { $code } "..."`
SyntaxAdvice-TranslationForm = перевод записывают так: код языка и сразу за ним текст в кавычках — `"..." { $code } "..."`

SyntaxAdvice-MoveItOut = напишите его отдельно, после закрывающей скобки
SyntaxAdvice-DealOnce = чтобы убрать все карты и повторить раздачу целиком, напишите `deal again`; чтобы выложить несколько карт — `put` или `scatter`
SyntaxAdvice-SendACard = чтобы передвинуть здесь карту, напишите `send КАРТА to КЛЕТКА`
SyntaxAdvice-FinishOrEnd = ход заканчивает действие `finish the turn`, а партию — только отдельное правило вида `end ИМЯ {"{"} win when ... {"}"}`

SyntaxAdvice-BoardSize = размер поля пишут так: `board 8 x 8`
SyntaxAdvice-JoinName = слова в имени соединяют знаком `_`, например `дальний_ход`
SyntaxAdvice-TypographicDash = это тире; «от и до» пишут через две точки, например 0..31, а минус — знаком `-`
SyntaxAdvice-StraightQuotes = заключите текст в прямые двойные кавычки: "вот так"
SyntaxAdvice-OpenQuote = кавычка не закрыта до конца строки; длинный текст разбейте на строки, каждую — в своих кавычках
SyntaxAdvice-WholeNumbers = числа здесь только целые; «от и до» пишут через две точки, например 0..31
SyntaxAdvice-PlainDots = «от и до» пишут через две обычные точки, например 0..31
SyntaxAdvice-EqualsLast = пишите `>=` или `<=`: знак `=` идёт вторым
SyntaxAdvice-DoubleEquals = чтобы сравнить два числа, напишите `==`
SyntaxAdvice-SingleEquals = значение имени задают одним знаком `=`, а `==` сравнивает два числа
SyntaxAdvice-PlainComparison = напишите `>=`, `<=` или `!=`
SyntaxAdvice-Unequal = «не равно» пишется как `!=`
SyntaxAdvice-LogicWords = напишите словом: `and` (и), `or` (или), `not` (не)
SyntaxAdvice-OrOrDivides = «или» пишется как `or`, а «a делится на b» — как `divides(b, a)`
SyntaxAdvice-Remainder = остаток от деления пишется как `mod`
SyntaxAdvice-Divide = деление пишется знаком `/`: `7 / 2` равно 3, а остаток — это `7 mod 2`
SyntaxAdvice-Multiply = умножение пишется знаком `*`, например `2 * a`
SyntaxAdvice-CallOrMultiply = перед скобкой не ставят пробел: `count(my cards)`; а для умножения нужен знак `*`
SyntaxAdvice-Power = квадрат пишите как `squared(a)`, а куб — как `power(a, 3)`
SyntaxAdvice-Root = целую часть квадратного корня даёт `root(a)`, а `perfect_square(a)` проверяет, что корень извлекается точно
SyntaxAdvice-Absolute = модуль числа пишется так: `abs(a - b)`
SyntaxAdvice-SeenFaceDown = открытую карту видят все: напишите `face down, seen by owner`
SyntaxAdvice-KindForm = виду карт нужно число, например `kind пешка = 1 shown "П"`
SyntaxAdvice-TeamsForm = возьмите каждую команду в скобки, например `teams (red, green), (blue, yellow)`, или напишите `teams together`
SyntaxAdvice-AtOnceForm = пишите так: `turn everyone at once: bid`
SyntaxAdvice-ByForEach = `by` пишут после каждого хода: `jump by it or leap by it`
SyntaxAdvice-LoopForm = действия повторяют так: `repeat while УСЛОВИЕ {"{"} ... {"}"}` или `for each k in 1..3 {"{"} ... {"}"}`
SyntaxAdvice-AlongForm = укажите, на сколько клеток, например `1 along loop` или `rolled along loop`
SyntaxAdvice-Divisibility = «a делится на b» пишется так: `divides(b, a)`
SyntaxAdvice-NoColon = двоеточие здесь не нужно
SyntaxAdvice-NoEndSign = в конце правила никакой знак не ставят
SyntaxAdvice-Commas = элементы списка разделяют запятыми, например `(0, 1)`
SyntaxAdvice-RoundBrackets = список пишут в круглых скобках, например `(0, 1)`
SyntaxAdvice-Comment = комментарий начинается со знака `#`
SyntaxAdvice-ClosesNothing = эта `{"}"}` ничего не закрывает: либо она лишняя, либо выше пропущена `{"{"}`
SyntaxAdvice-OddCharacter = это символ { $code }; удалите его или наберите строку заново

SyntaxAdvice-WriteMy = напишите `my`: это всегда тот игрок, о котором говорит правило
SyntaxAdvice-Condition = условия пишут так: `card == 7`, `even(card)` или `no my cards`
SyntaxAdvice-ConditionIf = условие хода начинается со слова `if`
SyntaxAdvice-ThenDo = то, что происходит после хода, начинается со слова `do`
SyntaxAdvice-EffectDo = то, что происходит после хода, начинается со слова `do`, например `do score 1`
SyntaxAdvice-IfBraces = здесь после `if` нужны фигурные скобки: `if ... {"{"} ... {"}"} else {"{"} ... {"}"}`
SyntaxAdvice-ChooseFirst = в ходе сначала пишут, что выбирает игрок, а потом `do` и что происходит: `pick enemy cards  do remove picked`
SyntaxAdvice-MoveForm = ход записывают так: `my cards go king to empty`
SyntaxAdvice-Landing = укажите, куда встаёт карта: `to empty` или `capturing enemy cards`
SyntaxAdvice-BinderForm = напишите по образцу `some d in digits(card): d > 5`
SyntaxAdvice-LetOrChange = перед новым именем напишите `let`, а перед тем, которое уже есть, — `change`
SyntaxAdvice-DefinitionForm = значение имени задают знаком `=`, например `let bonus = 3` или `change reach = queen`
SyntaxAdvice-SetOrAdd = счётчик или счёт меняют так: `set fuel to 3` или `add 1 to score`
SyntaxAdvice-OneWord = имя — это одно слово; соедините его части знаком `_`
SyntaxAdvice-EnglishWords = слова языка — английские; по-русски можно писать имена, названия и комментарии
SyntaxAdvice-InEnglish = слова языка — английские: напишите `{ $word }`
SyntaxAdvice-CapitalOwner = владельца карты обозначают заглавной буквой, например R12
SyntaxAdvice-SquareAsName = `{ $name }` — это название клетки; выберите другое имя
SyntaxAdvice-WordAsName = `{ $name }` — слово языка; выберите другое имя
SyntaxAdvice-MixedAlphabets = в слово `{ $word }` попала { $is_cyrillic ->
        [yes] русская
       *[no] латинская
    } буква `{ $letter }`; наберите его заново в одной раскладке
SyntaxAdvice-PartOfAPhrase = само по себе слово `{ $word }` — не значение: { $help }

## Names that the language has taken

TakenName-IsAWord = `{ $name }` — слово языка, и дать ему другое значение нельзя
TakenName-ChooseAnother = выберите другое имя
