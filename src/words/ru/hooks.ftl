## Sorts of value

HookType-Number = { $case ->
       *[nom] число
        [gen] числа
        [acc] число
    }
HookType-Condition = { $case ->
       *[nom] условие
        [gen] условия
        [acc] условие
    }
HookType-Nothing = { $case ->
       *[nom] пустое значение `()`
        [gen] пустого значения `()`
        [acc] пустое значение `()`
    }
HookType-List = { $case ->
       *[nom] список
        [gen] списка
        [acc] список
    }
HookType-Map = { $case ->
       *[nom] словарь
        [gen] словаря
        [acc] словарь
    }
HookType-Letter = { $case ->
       *[nom] буква
        [gen] буквы
        [acc] букву
    }
HookType-Range = { $case ->
       *[nom] диапазон
        [gen] диапазона
        [acc] диапазон
    }
HookType-Text = { $case ->
       *[nom] текст
        [gen] текста
        [acc] текст
    }
HookType-Card = { $case ->
       *[nom] карта
        [gen] карты
        [acc] карту
    }
HookType-Cards = { $case ->
       *[nom] группа карт
        [gen] группы карт
        [acc] группу карт
    }
HookType-Square = { $case ->
       *[nom] клетка
        [gen] клетки
        [acc] клетку
    }
HookType-Move = { $case ->
       *[nom] ход
        [gen] хода
        [acc] ход
    }
HookType-Game = { $case ->
       *[nom] игра
        [gen] игры
        [acc] игру
    }
HookType-Other = { $case ->
       *[nom] значение
        [gen] значения
        [acc] значение
    }

## Things that there can be too many of

HookLimit-Hooks = хуков
HookLimit-HookBytes = байтов в одном хуке
HookLimit-TotalBytes = байтов во всех хуках вместе
HookLimit-Nesting = уровней скобок, блоков и действий в хуке
HookLimit-Faults = ошибок в хуках, чтобы показать все сразу
HookLimit-Fuel = шагов за один вызов хука
HookLimit-Calls = вложенных вызовов хуков
HookLimit-Variables = переменных в хуке
HookLimit-Items = элементов в списке или словаре хука
HookLimit-DataDepth = вложенных списков или словарей в хуке
HookLimit-TextBytes = байтов текста в одном значении хука
HookLimit-Reason = символов в объяснении хука

## Found when loading

HookSlip-Forbidden = в хуке нельзя использовать `{ $word }`
HookSlip-StopsShort = здесь хук обрывается
HookSlip-OpenText = у этого текста нет закрывающей кавычки
HookSlip-OpenComment = у этого комментария нет закрывающего `*/`
HookSlip-BadEscape = знак `\` в этом тексте ничего не значит
HookSlip-BadNumber = `{ $text }` — не целое число или слишком большое для хука
HookSlip-Fraction = в хуке бывают только целые числа
HookSlip-SingleQuotes = текст пишут в двойных кавычках
HookSlip-NamelessFunction = в хуке не может быть безымянной функции
HookSlip-OutOfPlace = здесь не может стоять `{ $token }`
HookSlip-Reserved = в хуках `{ $word }` — служебное слово
HookSlip-GivenTwice = имя `{ $name }` указано дважды
HookSlip-NotAssignable = этому нельзя присвоить новое значение
HookSlip-ExpectedName = здесь ожидается имя, а написано `{ $found }`
HookSlip-ExpectedCondition = здесь ожидается условие
HookSlip-NotIndexable = взять элемент через `[ ]` можно только у списка, карт или словаря
HookSlip-OutsideLoop = `{ $word }` пишут только внутри цикла
HookSlip-DefaultCaseLast = случай `_` должен идти последним и без условия
HookSlip-NumbersBeforeRanges = в `switch` отдельные числа должны идти раньше диапазонов
HookSlip-MissingBrace = не хватает `{"}"}`
HookSlip-Missing = перед `{ $before }` не хватает `{ $token }`
HookSlip-MissingComma = перед `{ $before }` не хватает запятой или закрывающей скобки
HookSlip-BadHead = хук начинается не так
HookSlip-OutsideAHook = это написано вне хука
HookSlip-TypographicQuote = `{ $symbol }` — типографская кавычка
HookSlip-TypographicDash = `{ $symbol }` — типографское тире
HookSlip-TypographicSign = `{ $symbol }` — типографский знак
HookSlip-HashComment = в хуке комментарий начинается не с `#`
HookSlip-UnknownWord = в хуках нет слова `{ $word }`
HookSlip-MixedAlphabets = в слове `{ $word }` среди латинских букв есть русская `{ $letter }`
HookSlip-DefinedTwice = два хука называются одинаково: `{ $name }`
HookSlip-UnknownVariable = нет переменной `{ $name }`
HookSlip-UnknownProperty = нет свойства `{ $name }`
HookSlip-UnknownFunction = нет функции `{ $name }`
HookSlip-UnknownPart = в ответе хука не бывает части `{ $key }`
HookSlip-SharesVariables = хук не может делиться своими переменными с другим хуком
HookSlip-HidesHelper = хук `{ $name }` заслоняет встроенную функцию `.{ $name }()`
HookSlip-CalledAfterDot = хук `{ $name }` нельзя вызывать через точку
HookSlip-WrongCount = `{ $name }` принимает { OR($counts) } { $most ->
        [one] аргумент
        [few] аргумента
       *[other] аргументов
    }, а не { $given }

## Found when running

HookFailure-GaveUp = хук прервал работу
HookFailure-Threw = хук прервал работу: { $text }
HookFailure-ThrewValue = хук прервал работу, передав в `throw` { CASE($value, case: "acc") }
HookFailure-DividedByZero = получилось деление на ноль
HookFailure-NegativePower = число возводится в отрицательную степень
HookFailure-Overflow = получилось слишком большое число: в числах хука помещается 18 цифр
HookFailure-NoSuchKey = в этом словаре нет ключа `{ $key }`
HookFailure-Mismatch = здесь ожидается { $wanted }, а не { $found }
HookFailure-NoSuchItem = нет элемента с номером { $index }: здесь всего { $length } { $length ->
        [one] элемент
        [few] элемента
       *[other] элементов
    }
HookFailure-CardsChanged = хук не может менять карты
HookFailure-NotIndexable = у { CASE($owner, case: "gen") } нельзя взять элемент, указав в `[ ]` { CASE($index, case: "acc") }
HookFailure-NumberIndexed = число — не список
HookFailure-NotIterable = циклу `for` нужен список, карты или диапазон вроде `0..8`
HookFailure-ConstantChanged = то, что объявлено как `const`, менять нельзя
HookFailure-WrongArguments = `{ $name }` не подходит для { AND($given, case: "gen") }
HookFailure-PropertyChanged = хук не может менять свойство `{ $name }` у { CASE($owner, case: "gen") }
HookFailure-NoSuchProperty = у { CASE($owner, case: "gen") } нет свойства `{ $name }`
HookFailure-EmptyList = у пустого списка нельзя найти `{ $helper }`
HookFailure-NeedsNumbers = для `{ $helper }` нужны числа, а в списке есть { $found }
HookFailure-Unworkable = это не удаётся вычислить
HookFailure-NoAnswer = хук `{ $hook }` не дал ответа
HookFailure-WrongAnswer = хук `{ $hook }` вернул { CASE($found, case: "acc") }
HookFailure-UnknownPart = в ответе хука `{ $hook }` есть непонятная часть `{ $key }`
HookFailure-NoPoints = в ответе хука `{ $hook }` нет части `points`
HookFailure-WrongPoints = хук `{ $hook }` вернул { CASE($found, case: "acc") } вместо числа очков
HookFailure-WrongReason = хук `{ $hook }` вернул { CASE($found, case: "acc") } вместо текста объяснения

## Labels and hints

HookNote-WhileRunning = при работе этого хука
HookNote-StillOpen = после этого хук всё ещё не закрыт
HookNote-BelongsAfter = пропуск — после этого места
HookNote-Second = второй
HookNote-First = первый
HookNote-DefinedHere = он определён здесь
HookNote-RenameThis = дайте этому хуку другое имя
HookNote-RenameOne = дайте одному из них другое имя
HookNote-AnotherName = выберите другое имя
HookNote-MendThese = исправьте эти, и появятся остальные
HookNote-EndlessLoop = поищите цикл, который никогда не кончается
HookNote-EndlessCalls = поищите хук, который без конца вызывает сам себя
HookNote-SplitIt = разбейте его на несколько хуков поменьше
HookNote-OnlyAnswers = хук только вычисляет ответ по своим аргументам; чтобы что-то показать, верните это в `reason`
HookNote-BraceMissing = не пропущена ли `{"}"}`?
HookNote-Backslash = обратную косую черту пишут как `\\`
HookNote-DoubleQuotes = напишите "вот так"
HookNote-UseALoop = напишите цикл: `for card in cards {"{"} ... {"}"}`
HookNote-DoubleEquals = два значения сравнивают знаком `==`
HookNote-OnlyLet = менять можно только переменную, объявленную через `let`
HookNote-Compare = сравните это с чем-нибудь, например `x > 0`
HookNote-ListFromZero = элементы списка нумеруются с 0
HookNote-ItemsFromZero = элементы нумеруются с 0
HookNote-HeadForm = напишите `fn имя(параметры) {"{"} ... {"}"}`
HookNote-OnlyHooks = здесь могут быть только хуки, каждый вида `fn имя(параметры) {"{"} ... {"}"}`
HookNote-WordProcessor = напишите `{ $plain }`; текстовые редакторы часто сами делают такую замену
HookNote-Write = напишите `{ $text }`
HookNote-SmallLetters = напишите строчными буквами: `{ $word }`
HookNote-MultiplyFirst = сначала умножьте, а потом разделите: `x * 3 / 2`
HookNote-TypeAgain = наберите слово заново
HookNote-CallWithBrackets = хук вызывают со скобками: `{ $name }(...)`
HookNote-VariableEnded = переменная существует от своего `let` до конца блока, в котором объявлена
HookNote-OwnVariables = хук видит только свои параметры и то, что сам объявил через `let`
HookNote-IsAFunction = это функция: напишите `.{ $name }()`
HookNote-IsAProperty = это свойство: напишите `.{ $name }` без скобок
HookNote-RemoveBang = уберите `!` и передайте нужное в аргументах
HookNote-CallPlainly = напишите `{ $name }(x)` вместо `x.{ $name }()`
HookNote-Helpers = встроенные функции: { AND($names) }
HookNote-Properties = есть только { AND($names, quote: "`") }
HookNote-MixedAndNear = { $mixed }; может быть, `{ $name }`?
HookNote-FaceDown = вместо числа закрытой карты и вместо карты, которой нет, хук получает `()`; проверяйте это через `== ()`
HookNote-TakeAList = сначала возьмите у неё список, например `.numbers` или `.digits`
HookNote-AnswerForms = хук должен кончаться целым числом, `true`, `false` или `#{"{"} points: 3, reason: "за что" {"}"}`
HookNote-LastValueEmpty = его последнее значение — `()`: может быть, пропущено `else` или карта закрыта?
