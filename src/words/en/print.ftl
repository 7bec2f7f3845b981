## The first page of a kit

AssemblyText-ContentsHeading = What is in this kit
AssemblyText-RulesPart = The rules and the starting position: { $pages }.
AssemblyText-CardsPart = { $cards } of { $side } × { $side } mm: { $pages }.
AssemblyText-TokensPart = { $count } { $count ->
        [one] token
       *[other] tokens
    }: { COUNT($pages) ->
        [1] page
       *[other] pages
    } { $pages }.
AssemblyText-BoardPart = A board of { $files } × { $ranks } squares of { $square } mm, { $width } × { $height } mm in all: { $pages }.
AssemblyText-StepsHeading = Assembly
AssemblyText-PrintAtActualSize = Print on { $paper } paper at actual size (100%, not “fit to page”). Check the ruler below with a real one.
AssemblyText-PrintCards = Print the cards ({ $pages }) on both sides of { $opaque ->
        [yes] paper too thick to see through
       *[no] thick paper
    }, turning on the long edge. With a one-sided printer, glue each page of faces back to back with the next page, edges together.
AssemblyText-CutCards = Cut the cards apart from the side of the faces, along the dashed lines.
AssemblyText-SharedSheets = To save paper, the last cards lie beside { $pieces ->
        [1] a piece of the board. Cut it out too
       *[other] { $pieces } pieces of the board. Cut those out too
    }, along the dashed lines.
AssemblyText-PrintTokens = Print the tokens ({ $pages }) on one side only.
AssemblyText-CutTokens = Cut the tokens apart.
AssemblyText-PrintBoard = Print the board ({ $pages }) on one side only, and cut along the dashed lines.
AssemblyText-GlueBoard = Glue each strip marked “glue under” beneath the piece that it names, so that the squares meet. A backing of cardboard keeps the board flat.
AssemblyText-Millimetres = { $count } mm
AssemblyText-MapHeading = How the pieces of the board lie
AssemblyText-CardsHeading = The cards
AssemblyText-Deck = { HAS($owner) ->
        [yes] { $owner }
       *[no] grey
    }, { $cards }: { $holdings }
AssemblyText-Signs = Signs: { $key }.
AssemblyText-GreyCards = Grey cards belong to nobody.
AssemblyText-UseTokens = When a card on the board is not in its owner's colour, lay the owner's token on it.
AssemblyText-SpareCards = { $count } of these { $count ->
        [one] starts
       *[other] start
    } beside the board, for moves that bring in a card or change one. To change a card, swap it for the card that it becomes.
AssemblyText-BlankCards = Not every card that this game may need can be foreseen: write on a blank one, or print more.
AssemblyText-Strengths = The small number in a card's corner is its strength: how many of the enemy's face-up cards at the start it can take.
AssemblyText-Underlines = Any number with a 6 or a 9 in it is underlined.
AssemblyText-PlainBacks = Some cards are played unseen, so all backs of one colour are alike.
AssemblyText-MarkedBacks = For a game that is dealt face down, print that game's own kit: its backs have no marks.

PageRange-One = page { $page }
PageRange-Several = pages { $first }–{ $last }

Holding-Numbers = { $run }
Holding-Kind = { $card }{"\u00A0"}{ $sign }{ $copies ->
        [1] {""}
       *[other] {"\u00A0"}(×{ $copies })
    }
Holding-Blanks = { $count } blank

## The margins of sheets

SheetCaption-Faces = Cards, sheet { $sheet } of { $sheets }: faces
SheetCaption-Backs = Cards, sheet { $sheet } of { $sheets }: backs
SheetCaption-Tokens = Tokens
SheetCaption-Several = { JOIN($parts, by: ". ") }
SheetCaption-Board = Board, piece { $piece } of { $pieces }: { $first } to { $last }
# Three short words: they also stand one above another on a strip 10 mm wide.
SheetCaption-GlueUnder = glue under { $piece }
SheetCaption-Empty = This page is empty so that the cards begin on a sheet of their own.
SheetCaption-Page = page { $page } of { $pages }

## The page of rules

RulesPageText-Position = The starting position.
RulesPageText-GivenPosition = Start from this position, in place of the usual deal.
RulesPageText-OneDeal = This is one of the possible deals: shuffle your own.
RulesPageText-Diamond = A diamond is a card that lies face down.
RulesPageText-Hole = A cross is a hole in the board.
RulesPageText-MoreExamples = More examples

## Beside a small diagram

Caption-MayGo = Here the { HAS($name) ->
        [yes] { $name }
       *[no] card
    } on { $square } may go to any square with a dot.
Caption-MayPut = Here { $seat } may put a card on any square with a dot.
Caption-MayFlip = Here { $seat } may turn over any card with a dot.
Caption-MayPick = Here { $seat } may choose any square with a dot.
Caption-Played = For example: { JOIN($events, by: "; ") }.
Caption-Allowed = ✓ Allowed.
    { JOIN($events, by: "; ") }.
Caption-Refused = ✗ Not allowed.
    { $attempt }: { JOIN($because, by: ", and ") }.
Caption-OutOfReach = ✗ Not allowed.
    The card on { $from } cannot { $attacks ->
        [yes] attack
       *[no] take
    } the one on { $to }: this move does not go that way.
Caption-OwnCard = ✗ Not allowed.
    The card on { $from } cannot { $attacks ->
        [yes] attack
       *[no] take
    } the one on { $to }: both are the same player's.
Caption-Occupied = ✗ Not allowed.
    The card on { $from } cannot go to { $to }: that square is not empty.
Caption-Reads = For example: { AND($numbers) } { COUNT($numbers) ->
        [1] reads
       *[other] read
    } { JOIN($values, by: "-") }.
Caption-Matches = For example: { AND($squares) }, in the { COUNT($squares) ->
        [1] frame
       *[other] frames
    }.

## Under a board

PictureCaption-ToMove = { $seat } to move
PictureCaption-Letters = { $has_signs ->
        [yes] The letter in a card's corner
       *[no] A card's letter
    } shows its owner: { $letters }.
PictureCaption-Letter = { $letter } is { $seat }
PictureCaption-Scores = Score: { $scores }.
PictureCaption-Score = { $seat } { $score }
PictureCaption-Teams = Teams: { JOIN($teams, by: " against ") }.
PictureCaption-Team = { AND($seats) }
PictureCaption-Signs = Signs: { $key }.
PictureCaption-Pile = { HAS($owner) ->
        [yes] { $owner }'s{" "}
       *[no] {""}
    }{ $is_unlaid ->
        [yes] cards to lay out
       *[no] { $name }
    }: { HAS($signs) ->
        [yes] { $signs }
       *[no] { $size }
    }.
PictureCaption-Counter = { HAS($owner) ->
        [yes] { $owner }'s { $name }
       *[no] { $name }
    }: { $value }.

## Making the file

KitFault-CardsInKit = cards in a kit
KitFault-FontNotEmbedded = cannot embed the font { $font }: { $cause }

PrintNotice-WroteKit = wrote { $file }: { $pages } { $pages ->
        [one] page
       *[other] pages
    }; page 1 says how to print them
PrintNotice-WrotePicture = wrote { $file }
PrintNotice-WrongEnding = `{ $file }` was not written, because its name does not end in .{ $ending }
PrintNotice-TryName = try `--out { $file }`
PrintNotice-Unprintable = these characters cannot be printed, so � stands for them: { $characters }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }
PrintNotice-Alphabets = the kit's font has the Latin, Cyrillic, Greek, Armenian and Georgian alphabets
