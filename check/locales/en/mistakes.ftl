# The built-in problems: likely causes, and why an answer is right.

## Problem 1107

channel-third-line = When M is 0 there is no third line, but the program reads one.
channel-all-broken = When all ten digits are broken nothing can be typed, and only + and - are left.
channel-no-walk = The program forgets that it can walk from 100 with + and - alone.
channel-none-broken = When M is 0 the program types N, though walking from 100 can be shorter.
channel-always-types = When N can be typed the program types it, though walking from 100 can be shorter.
channel-always-walks = The program walks whenever N is near 100, though typing two digits can be shorter.
channel-absolute = The walk from 100 lacks an absolute value.
channel-tie = Of two equally near channels the program takes the higher, which can have more digits.
channel-never-zero = The program never types channel 0.
channel-zero-length = Typing channel 0 takes one press, but the program counts none. A loop like `while n > 0` does that.
channel-broken-zero = The program types channel 0 even when the 0 key is broken.
channel-free-zero = Channel 0 is taken to need no keys at all. A loop like `while n > 0` does that.
channel-same-length = The program only types numbers as long as N. A shorter or longer one can be nearer.
channel-never-longer = The program never types a number longer than N.
channel-never-shorter = The program never types a number shorter than N.
channel-wrong-length = The program counts the digits of N, not those of the channel that it types.
channel-greedy = The program picks the nearest working key for each digit. The best choice for a digit depends on those before it.
channel-only-below = The program only looks at channels below N.
channel-only-above = The program only looks at channels above N.
channel-twice = The search stops at twice N, which is too low when N is small.
channel-no-zero-key = The program never presses 0, even inside a number.
channel-first-digit = The first broken digit is not read.
channel-last-digit = The last broken digit is not read.
channel-low-bound = The search stops too low. The best channel to type can be as high as 888,888.
channel-short-reach = The search stays too near N. The best channel to type can be over 400,000 away.
channel-infinity = The starting value of the minimum is too low. The answer can be as high as 499,900.
channel-too-slow = One pass over the channels 0 to 1,000,000 is fast enough. Check that every search ends, even when nothing can be typed on one side.
channel-order = The program needs the broken digits in ascending order, which the statement does not promise.
channel-why = { $way ->
    [none] From channel 100, press nothing; the channel is already on.
    [digits] From channel 100, press { $digits }.
    [steps] From channel 100, press { $steps }.
   *[both] From channel 100, press { $digits }, then { $steps }.
}
channel-steps = { $count ->
    [1] { $key } once
    [2] { $key } twice
   *[other] { $key } { $count } times
}

## Problem 22251

floors-padding = Floors are not padded with zeros to K digits. Floor 5 shows as 05 when K is 2.
floors-zero = Floor 0 is counted, but the floors run from 1 to N.
floors-itself = X itself is counted, but at least one segment must flip.
floors-zero-and-itself = Floor 0 and X itself are both counted.
floors-twice = X is taken off the count twice.
floors-no-top = Floor N is left out.
floors-no-first = Floor 1 is left out.
floors-past-top = Floor N + 1 is counted.
floors-no-bound = Floors above N are counted.
floors-one-fewer = Floors that need exactly P flips are left out. Use <= P.
floors-one-more = Floors that need P + 1 flips are counted.
floors-exactly = Only floors that need exactly P flips are counted, not 1 to P.
floors-shortcut = A shortcut takes every floor to be in reach, but 1 and 6 are six flips apart.
floors-most-flips = Floors that need many flips are left out. 111111 is 36 flips from 666666.
floors-each-digit = P limits each digit, but it is a total for the whole display.
floors-difference = Flips are taken as the difference of two counts of lit segments. Count the segments that differ.
floors-only-on = Only segments that turn on are counted as flips.
floors-only-off = Only segments that turn off are counted as flips.
floors-tails = 6 and 9 lack their tails. In this problem both have six segments.
floors-too-slow = There can be 999,999 floors of 6 digits. Work out the 10×10 table of flips once, and add up its entries for each floor.
floors-shape = The shape of { $digit } is wrong: its { $segment ->
    [0] top
    [1] upper right
    [2] lower right
    [3] bottom
    [4] lower left
    [5] upper left
   *[6] middle
} segment should be { $lit ->
    [0] dark
   *[1] lit
}.
floors-slip = The table of flips has a slip: between { $from } and { $to } it should be { $right }.
floors-why-none = No other floor from 1 to { $top } is within P = { $flips } flips of { $shown }.
floors-why = { $shown } can become these floors (flips in brackets): { $floors }.

## Problem 14939

bulbs-no-first-row = Nothing is ever pressed in the first row. All 1,024 ways to press it must be tried.
bulbs-no-empty-row = The first row with no presses is never tried.
bulbs-no-full-row = The first row with all ten presses is never tried. The loop must reach 1,023.
bulbs-half = Only 512 of the 1,024 first rows are tried.
bulbs-some = Only some of the 1,024 first rows are tried.
bulbs-single = Only first rows with at most one press are tried, not all 1,024.
bulbs-toggled = The first row's bulbs are toggled, not pressed. A press flips the neighbours too.
bulbs-first-uncounted = Presses in the first row are not counted.
bulbs-last-uncounted = Presses in the last row are not counted.
bulbs-unchecked = The last row is not checked at the end.
bulbs-one-checked = Only one bulb of the last row is checked at the end.
bulbs-column-wraps = A press in the first column also flips the last, as index -1 does in Python.
bulbs-row-wraps = A press in the first row also flips the last, as index -1 does in Python.
bulbs-not-itself = A press does not flip its own bulb.
bulbs-left-edge = A press never reaches its neighbour in the first column. Check the bounds.
bulbs-right-edge = A press never reaches its neighbour in the last column. Check the bounds.
bulbs-inverted = O is a lit bulb and # a dark one, but the program has them the other way round.
bulbs-zero = An answer of 0 is taken to mean that there is no solution.
bulbs-infinity = The value that stands for "no solution yet" is too low. A board can need 100 presses.
bulbs-too-slow = Only the first row needs a search: 1,024 choices. Each later press is forced by the bulb above it.
bulbs-column-unchecked = Column { $column } of the last row is not checked at the end.
bulbs-why-none = Every bulb is already dark.
bulbs-why = Pressing each x darkens the board, and no other set of presses does:
    { $plan }
