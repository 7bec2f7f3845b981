## Sorts of value

HookType-Number = a number
HookType-Condition = a condition
HookType-Nothing = the empty value `()`
HookType-List = a list
HookType-Map = a map
HookType-Letter = a letter
HookType-Range = a range
HookType-Text = a text
HookType-Card = a card
HookType-Cards = a group of cards
HookType-Square = a square
HookType-Move = the move
HookType-Game = the game
HookType-Other = a value

## Things that there can be too many of

HookLimit-Hooks = hooks
HookLimit-HookBytes = bytes in one hook
HookLimit-TotalBytes = bytes in all hooks together
HookLimit-Nesting = levels of brackets, blocks and operators in a hook
HookLimit-Faults = mistakes in hooks to show at once
HookLimit-Fuel = steps in one call of a hook (its fuel)
HookLimit-Calls = calls of hooks inside one another
HookLimit-Variables = variables in a hook
HookLimit-Items = items in a hook's list or map (its memory)
HookLimit-DataDepth = lists or maps inside one another in a hook
HookLimit-TextBytes = bytes of text in a hook's value (its memory)
HookLimit-Reason = characters in a hook's reason

## Found when loading

HookSlip-Forbidden = a hook cannot use `{ $word }`
HookSlip-StopsShort = the hook stops short here
HookSlip-OpenText = this text has no closing quote
HookSlip-OpenComment = this comment has no closing `*/`
HookSlip-BadEscape = a `\` in this text means nothing
HookSlip-BadNumber = `{ $text }` is not a whole number that a hook can hold
HookSlip-Fraction = a hook has only whole numbers
HookSlip-SingleQuotes = a text goes in double quotes
HookSlip-NamelessFunction = a hook cannot hold a nameless function
HookSlip-OutOfPlace = `{ $token }` cannot stand here
HookSlip-Reserved = `{ $word }` is a reserved word in hooks
HookSlip-GivenTwice = `{ $name }` is given twice
HookSlip-NotAssignable = this cannot be given a new value
HookSlip-ExpectedName = expected a name, found `{ $found }`
HookSlip-ExpectedCondition = expected a condition here
HookSlip-NotIndexable = only a list, cards or a map can be looked into with `[ ]`
HookSlip-OutsideLoop = `{ $word }` belongs inside a loop
HookSlip-DefaultCaseLast = the case `_` must come last, with no condition
HookSlip-NumbersBeforeRanges = single numbers must come before ranges in a `switch`
HookSlip-MissingBrace = a `{"}"}` is missing
HookSlip-Missing = expected `{ $token }` before `{ $before }`
HookSlip-MissingComma = expected `,` or a closing bracket before `{ $before }`
HookSlip-BadHead = this is not how a hook begins
HookSlip-OutsideAHook = this stands outside any hook
HookSlip-TypographicQuote = `{ $symbol }` is a typographic quote
HookSlip-TypographicDash = `{ $symbol }` is a typographic dash
HookSlip-TypographicSign = `{ $symbol }` is a typographic sign
HookSlip-HashComment = `#` does not start a comment in a hook
HookSlip-UnknownWord = a hook does not know the word `{ $word }`
HookSlip-MixedAlphabets = `{ $word }` mixes Latin letters with the Cyrillic `{ $letter }`
HookSlip-DefinedTwice = there are two hooks called `{ $name }`
HookSlip-UnknownVariable = there is no variable called `{ $name }`
HookSlip-UnknownProperty = there is no property called `{ $name }`
HookSlip-UnknownFunction = there is no function called `{ $name }`
HookSlip-UnknownPart = an answer has no part called `{ $key }`
HookSlip-SharesVariables = a hook cannot share its variables with another
HookSlip-HidesHelper = the hook `{ $name }` hides the built-in `.{ $name }()`
HookSlip-CalledAfterDot = the hook `{ $name }` cannot be called after a dot
HookSlip-WrongCount = `{ $name }` takes { OR($counts) } { COUNT($counts) ->
        [1] { $most ->
        [one] argument
       *[other] arguments
    }
       *[other] arguments
    }, not { $given }

## Found when running

HookFailure-GaveUp = the hook gave up
HookFailure-Threw = the hook gave up: { $text }
HookFailure-ThrewValue = the hook gave up: { $value }
HookFailure-DividedByZero = a number is divided by zero
HookFailure-NegativePower = a number is raised to a negative power
HookFailure-Overflow = a number has grown too large: a hook's numbers can hold 18 digits
HookFailure-NoSuchKey = this map has no `{ $key }`
HookFailure-Mismatch = expected { $wanted }, found { $found }
HookFailure-NoSuchItem = there is no item { $index } among { $length } { $length ->
        [one] item
       *[other] items
    }
HookFailure-CardsChanged = cards cannot be changed by a hook
HookFailure-NotIndexable = { $owner } cannot be looked into with { $index }
HookFailure-NumberIndexed = a number is not a list
HookFailure-NotIterable = a `for` loop needs a list, cards or a range such as `0..8`
HookFailure-ConstantChanged = a `const` cannot be changed
HookFailure-WrongArguments = `{ $name }` cannot be used on { AND($given) }
HookFailure-PropertyChanged = a hook cannot change the `{ $name }` of { $owner }
HookFailure-NoSuchProperty = { $owner } has no `{ $name }`
HookFailure-EmptyList = an empty list has no `{ $helper }`
HookFailure-NeedsNumbers = `{ $helper }` needs numbers, but the list holds { $found }
HookFailure-Unworkable = this cannot be worked out
HookFailure-NoAnswer = the hook `{ $hook }` gave no answer
HookFailure-WrongAnswer = the hook `{ $hook }` gave { $found }
HookFailure-UnknownPart = the hook `{ $hook }` gave an answer with an unknown part, `{ $key }`
HookFailure-NoPoints = the hook `{ $hook }` gave an answer with no `points`
HookFailure-WrongPoints = the hook `{ $hook }` gave { $found } as its points
HookFailure-WrongReason = the hook `{ $hook }` gave { $found } as its reason

## Labels and hints

HookNote-WhileRunning = while running this hook
HookNote-StillOpen = the hook is still open after this
HookNote-BelongsAfter = it belongs after this
HookNote-Second = the second
HookNote-First = the first
HookNote-DefinedHere = defined here
HookNote-RenameThis = give this hook another name
HookNote-RenameOne = give one of them another name
HookNote-AnotherName = choose another name
HookNote-MendThese = mend these to see the rest
HookNote-EndlessLoop = look for a loop that never ends
HookNote-EndlessCalls = look for a hook that calls itself without end
HookNote-SplitIt = split it into smaller hooks
HookNote-OnlyAnswers = a hook only works out an answer from its arguments; to show something, give a `reason`
HookNote-BraceMissing = is a `{"}"}` missing?
HookNote-Backslash = write `\\` for a backslash
HookNote-DoubleQuotes = write it "like this"
HookNote-UseALoop = use a loop: `for card in cards {"{"} ... {"}"}`
HookNote-DoubleEquals = two values are compared with `==`
HookNote-OnlyLet = only a variable declared with `let` can
HookNote-Compare = compare it with something, as in `x > 0`
HookNote-ListFromZero = the items of a list are numbered from 0
HookNote-ItemsFromZero = items are numbered from 0
HookNote-HeadForm = write `fn name(parameters) {"{"} ... {"}"}`
HookNote-OnlyHooks = only hooks may stand here, each written `fn name(parameters) {"{"} ... {"}"}`
HookNote-WordProcessor = write `{ $plain }`; word processors make this change by themselves
HookNote-Write = write `{ $text }`
HookNote-SmallLetters = write `{ $word }`, in small letters
HookNote-MultiplyFirst = multiply first and then divide: `x * 3 / 2`
HookNote-TypeAgain = type the word again
HookNote-CallWithBrackets = a hook is called with brackets: `{ $name }(...)`
HookNote-VariableEnded = a variable lasts from its `let` to the end of the block around it
HookNote-OwnVariables = a hook sees only its own parameters and what it declares with `let`
HookNote-IsAFunction = it is a function: write `.{ $name }()`
HookNote-IsAProperty = it is a property: write `.{ $name }` without brackets
HookNote-RemoveBang = remove the `!`, and pass what is needed
HookNote-CallPlainly = write `{ $name }(x)` in place of `x.{ $name }()`
HookNote-Helpers = the built-in functions are { AND($names) }
HookNote-Properties = it has { AND($names, quote: "`") }
HookNote-MixedAndNear = { $mixed }; did you mean `{ $name }`?
HookNote-FaceDown = a face-down number or a missing card is `()`; test for it with `== ()`
HookNote-TakeAList = take one of its lists first, such as `.numbers` or `.digits`
HookNote-AnswerForms = end it with a whole number, `true`, `false` or `#{"{"} points: 3, reason: "why" {"}"}`
HookNote-LastValueEmpty = its last value is `()`: is an `else` missing, or is a card face down?
