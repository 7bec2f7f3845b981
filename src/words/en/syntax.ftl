## What is wrong

SyntaxFault-Expected = expected { OR($wanted) }, but found `{ $found }`
SyntaxFault-ExpectedAfter = expected { OR($wanted) } after `{ $previous }`
SyntaxFault-ExpectedInNothing = expected { OR($wanted) }, but there is nothing here
SyntaxFault-StraySign = `{ $sign }` has no meaning here
SyntaxFault-StrayWord = `{ $word }` has no meaning here
SyntaxFault-NotAWord = `{ $word }` is not a word of the language
SyntaxFault-NeverClosed = this `{ $open }` is never closed
SyntaxFault-CloserMissingBefore = a `{ $close }` is missing before this
SyntaxFault-RuleInsideRule = `{ $word }` begins a rule of its own, so it cannot stand inside another
SyntaxFault-InsideThis = it is inside this `{ $open }`
SyntaxFault-Incomplete = this is not complete
SyntaxFault-NothingToEvaluate = there is nothing to evaluate
SyntaxFault-NumberTooLarge = this number is too large: the limit is { $most }
SyntaxFault-HyphenatedRange = `{ $from }-{ $to }` looks like a range, but `-` means minus
SyntaxFault-NewerLanguage = this script is in language { $version }, but this opennum reads language { $known }
SyntaxFault-SecondGameLine = a script holds one game, and this is a second `game` line
SyntaxFault-FirstOne = the first one
SyntaxFault-ParameterTwice = `{ $name }` is in these brackets twice
SyntaxFault-MixedJoins = `{ $first }` and `{ $second }` together can be read in two ways
SyntaxFault-ChoiceInEffect = `one of` is a player's choice, so only a move can open with it
SyntaxFault-OnlyOverSquares = `{ $words }` is for cards dealt over squares
SyntaxFault-LanguageTwice = this text has two translations marked `{ $code }`
SyntaxFault-NotALanguageCode = `{ $word }` is not the code of a language
SyntaxFault-TranslationFirst = `{ $code }` marks a translation, but there is no text before it

## What the parser would have accepted

Wanted-Word = `{ $word }`
Wanted-Name = a name
Wanted-Number = a number
Wanted-Text = text in quotes
Wanted-Colour = a colour
Wanted-Value = a value
Wanted-Rule = a rule that starts with a word such as `let`, `move`, `end` or `change`
Wanted-Effect = something to do, such as `remove`, `put`, `shuffle` or `score`
Wanted-NothingMore = nothing more

## Things that there can be too many of

SyntaxLimit-Nesting = levels of nesting
SyntaxLimit-Letters = letters in a name
SyntaxLimit-Parameters = values in the brackets of a definition

## How to mend it

SyntaxAdvice-Write = write `{ $words }`
SyntaxAdvice-AddCloser = add `{ $close }` where it should end
SyntaxAdvice-FewerBrackets = write this with fewer brackets and operators
SyntaxAdvice-RangeOrMinus = write `{ $from }..{ $to }` for the range, or `{ $from } - { $to }` to subtract
SyntaxAdvice-NewerProgram = a newer opennum may read it
SyntaxAdvice-NameEachValue = give each value a name of its own
SyntaxAdvice-AddBrackets = add brackets: `(a { $first } b) { $second } c` or `a { $first } (b { $second } c)`
SyntaxAdvice-MoveOfItsOwn = make this a move of its own: `move play {"{"} put one of ... on ... {"}"}`
SyntaxAdvice-AddOver = add `over` and the squares, or leave these words out

SyntaxAdvice-OneTextEach = keep one; a long description goes on in more quoted lines, without the code
SyntaxAdvice-TwoLetterCode = a translation follows two Latin letters, as in `"Cards" ru "Карты"`
SyntaxAdvice-FirstTextFirst = the first text needs no code, in any language; a translation follows it: `"..." { $code } "..."`
SyntaxAdvice-TranslationForm = a translation is the code and then text in quotes: `"..." { $code } "..."`

SyntaxAdvice-MoveItOut = write it by itself, after the closing bracket
SyntaxAdvice-DealOnce = to clear the table and run the whole deal once more, write `deal again`; to lay out a few cards, write `put` or `scatter`
SyntaxAdvice-SendACard = to move a card here, write `send CARD to SQUARE`
SyntaxAdvice-FinishOrEnd = `finish the turn` ends a turn; a game ends only by a rule such as `end NAME {"{"} win when ... {"}"}`

SyntaxAdvice-BoardSize = write the size as in `board 8 x 8`
SyntaxAdvice-JoinName = join the words of a name with `_`, as in `long_reach`
SyntaxAdvice-TypographicDash = this is a typographic dash: write `..` for a range, as in 0..31, or `-` for minus
SyntaxAdvice-StraightQuotes = put text between straight double quotes: "like this"
SyntaxAdvice-OpenQuote = this quote is not closed on its line; write a long text as several quoted lines
SyntaxAdvice-WholeNumbers = numbers are whole; a range has two dots, as in 0..31
SyntaxAdvice-PlainDots = write a range with two plain dots, as in 0..31
SyntaxAdvice-EqualsLast = write `>=` or `<=`, with the `=` last
SyntaxAdvice-DoubleEquals = to compare two numbers, write `==`
SyntaxAdvice-SingleEquals = one `=` gives a name its meaning; `==` compares two numbers
SyntaxAdvice-PlainComparison = write `>=`, `<=` or `!=`
SyntaxAdvice-Unequal = write `!=` for "is not"
SyntaxAdvice-LogicWords = write `and`, `or` or `not`
SyntaxAdvice-OrOrDivides = write `or` for "either", and `divides(b, a)` for "b divides a"
SyntaxAdvice-Remainder = write `mod` for the remainder
SyntaxAdvice-Divide = write `/` to divide: `7 / 2` is 3, and the remainder is `7 mod 2`
SyntaxAdvice-Multiply = write `*` to multiply, as in `2 * a`
SyntaxAdvice-CallOrMultiply = leave no space before the bracket, as in `count(my cards)`; to multiply, write `*`
SyntaxAdvice-Power = write `squared(a)` for a square, and `power(a, 3)` for a cube
SyntaxAdvice-Root = write `root(a)` for the square root, rounded down, and `perfect_square(a)` to ask if it is exact
SyntaxAdvice-Absolute = write `abs(a - b)` for a number without its sign
SyntaxAdvice-SeenFaceDown = everyone sees a face-up card: write `face down, seen by owner`
SyntaxAdvice-KindForm = a kind needs a number for its cards, as in `kind pawn = 1 shown "P"`
SyntaxAdvice-TeamsForm = put each team in brackets, as in `teams (red, green), (blue, yellow)`, or write `teams together`
SyntaxAdvice-AtOnceForm = write it as in `turn everyone at once: bid`
SyntaxAdvice-ByForEach = `by` follows each move, as in `jump by it or leap by it`
SyntaxAdvice-LoopForm = effects are repeated by `repeat while CONDITION {"{"} ... {"}"}` or `for each k in 1..3 {"{"} ... {"}"}`
SyntaxAdvice-AlongForm = say how far, as in `1 along loop` or `rolled along loop`
SyntaxAdvice-Divisibility = write `divides(b, a)` to say that `b` divides `a`
SyntaxAdvice-NoColon = no colon is needed here
SyntaxAdvice-NoEndSign = a rule needs no sign at its end
SyntaxAdvice-Commas = put commas between the members of a list, as in `(0, 1)`
SyntaxAdvice-RoundBrackets = a list goes in round brackets, as in `(0, 1)`
SyntaxAdvice-Comment = a comment begins with `#`
SyntaxAdvice-ClosesNothing = this `{"}"}` closes nothing; is there one too many, or a `{"{"}` missing above?
SyntaxAdvice-OddCharacter = this is the character { $code }; take it out, or type the line again

SyntaxAdvice-WriteMy = write `my`, which means whichever player the rule is about
SyntaxAdvice-Condition = write a condition such as `card == 7`, `even(card)` or `no my cards`
SyntaxAdvice-ConditionIf = a move's condition begins with `if`
SyntaxAdvice-ThenDo = what a move does begins with `do`
SyntaxAdvice-EffectDo = what a move does begins with `do`, as in `do score 1`
SyntaxAdvice-IfBraces = here `if` takes braces: `if ... {"{"} ... {"}"} else {"{"} ... {"}"}`
SyntaxAdvice-ChooseFirst = a move first says what the player chooses, then `do` and what happens: `pick enemy cards  do remove picked`
SyntaxAdvice-MoveForm = a move reads like `my cards go king to empty`
SyntaxAdvice-Landing = say where the card lands: `to empty` or `capturing enemy cards`
SyntaxAdvice-BinderForm = write it as in `some d in digits(card): d > 5`
SyntaxAdvice-LetOrChange = write `let` before a new name, or `change` before an old one
SyntaxAdvice-DefinitionForm = a name gets its meaning with `=`, as in `let bonus = 3` or `change reach = queen`
SyntaxAdvice-SetOrAdd = a counter or the score is changed as in `set fuel to 3` or `add 1 to score`
SyntaxAdvice-OneWord = a name is one word; join its parts with `_`
SyntaxAdvice-EnglishWords = the words of the language are English; names, titles and comments may be in any alphabet
SyntaxAdvice-InEnglish = the words of the language are English: write `{ $word }`
SyntaxAdvice-CapitalOwner = a card's owner is a capital letter, as in R12
SyntaxAdvice-SquareAsName = `{ $name }` is how a square is written; choose another name
SyntaxAdvice-WordAsName = `{ $name }` is a word of the language; choose another name
SyntaxAdvice-MixedAlphabets = `{ $word }` has the { $is_cyrillic ->
        [yes] Cyrillic
       *[no] Latin
    } letter `{ $letter }` in it; type the word again in one alphabet
SyntaxAdvice-PartOfAPhrase = `{ $word }` is not a value by itself: { $help }

## Names that the language has taken

TakenName-IsAWord = `{ $name }` is a word of the language, so it cannot be given another meaning
TakenName-ChooseAnother = choose another name
