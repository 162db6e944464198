//! Messages that diagnose why a display shows the wrong thing.

messages! {
    list_with_last(others, last) => "{others} and {last}", "{others}, {last}";
    digit_is(numbers) => "digit {numbers} is", "{numbers}번째 자리";
    digits_are(numbers) => "digits {numbers} are", "{numbers}번째 자리";
    digits_reversed() => "the digits are in reverse order", "자리의 순서가 거꾸로입니다";
    groups_reversed(group) =>
        "each group of {group} digits is in reverse order",
        "{group}자리씩 묶어서 순서가 거꾸로입니다";
    digits_exchanged(pair, other_pair) =>
        "digits {pair} and {other_pair} are exchanged",
        "{pair}번째 자리와 {other_pair}번째 자리가 서로 바뀌었습니다";
    digits_in_order(order) =>
        "the places show the sent digits {order}, in that order",
        "보낸 값의 자리가 {order} 순서로 표시됩니다";
    wires_reversed(segments) =>
        "wires a to {segments} are in reverse order",
        "a부터 {segments}까지 선의 순서가 거꾸로입니다";
    wires_exchanged(segments, other_segments) =>
        "wires {segments} and {other_segments} are exchanged",
        "{segments} 선과 {other_segments} 선이 서로 바뀌었습니다";
    wire_lights(segments, other_segments) =>
        "{segments} lights {other_segments}",
        "{segments}→{other_segments}";
    wire_links(links) => "wire {links}", "선이 다른 세그먼트를 켭니다: {links}";
    colon_slot() =>
        "sent digit 3 goes to the colon, as on a four-digit HT16K33 board: its digits are at \
         positions 1, 2, 4 and 5 of its memory",
        "보낸 값의 3번째 자리가 콜론으로 갑니다. 네 자리 HT16K33 보드는 메모리의 1, 2, 4, 5번째 \
         위치가 숫자입니다";
    display_upside_down() => "the display is upside down", "디스플레이가 거꾸로 놓여 있습니다";
    each_digit_upside_down() => "each digit is upside down", "모든 자리가 각각 뒤집혀 있습니다";
    digits_upside_down(digits_are) => "{digits_are} upside down", "{digits_are}가 뒤집혀 있습니다";
    digits_joined(group) =>
        "{group} joined, and show the same",
        "{group}가 이어져 있어 같은 것을 표시합니다";
    digits_dark(digits_are) =>
        "{digits_are} dark: no sent digit shows there",
        "{digits_are}가 꺼져 있습니다. 보낸 값의 어느 자리도 거기에 표시되지 않습니다";
    digits_shifted(by, side) =>
        "the digits are shifted {by} to the {side}",
        "자리가 {side}으로 {by}칸 밀렸습니다";
    digit_skipped(value) =>
        "sent digit {value} is skipped, as by the HT16K33's slot for the colon",
        "HT16K33의 콜론 자리처럼, 보낸 값의 {value}번째 자리를 건너뜁니다";
    later_digits_shifted(first) =>
        "the digits from sent digit {first} on are shifted 1 to the right, as by a slot for a \
         colon",
        "콜론 자리가 있는 것처럼, 보낸 값의 {first}번째 자리부터 오른쪽으로 1칸 밀렸습니다";
    nothing_lights() =>
        "nothing lights at all: check the power, the ground and the common pin first, and then \
         the enable or shutdown setting and the brightness",
        "아무것도 켜지지 않습니다. 전원, 접지, 공통 핀을 먼저 확인하고, 그다음 활성화(셧다운) \
         설정과 밝기를 확인하세요";
    everything_lit() =>
        "everything stays lit: check first whether the driver is in its test mode, or gets no \
         data",
        "모두 켜진 채로 있습니다. 드라이버가 테스트 모드인지, 데이터를 받지 못하는지부터 \
         확인하세요";
    roles_exchanged() =>
        "digits and segments have changed roles, as on common-anode TM1638 and HT16K33 boards",
        "공통 양극 TM1638, HT16K33 보드처럼 자리와 세그먼트의 역할이 서로 바뀌었습니다";
    polarity_inverted() =>
        "the polarity is inverted, as when common anode is taken for common cathode",
        "공통 양극을 공통 음극으로 잘못 안 것처럼 극성이 반대입니다";
    stuck_on() => "stuck on", "꺼지지 않습니다";
    of_every_digit() => " of every digit", "모든 자리의 ";
    of_digit(place) => " of digit {place}", "{place}번째 자리의 ";
    segment_is(names, place, state) =>
        "segment {names}{place} is {state}",
        "{place}{names} 세그먼트가 {state}";
    segments_are(names, place, state) =>
        "segments {names}{place} are {state}",
        "{place}{names} 세그먼트가 {state}";
    colon_dark() =>
        "the colon stays dark: many modules light it by the point of digit 2, or by a byte of \
         its own",
        "콜론이 켜지지 않습니다. 많은 모듈이 2번째 자리의 소수점이나 별도의 바이트로 콜론을 \
         켭니다";
    colon_lit() =>
        "the colon stays lit: clear the bit or the byte that drives it",
        "콜론이 꺼지지 않습니다. 콜론을 켜는 비트나 바이트를 0으로 하세요";
    point_lights_colon(place) =>
        "the point of digit {place} lights the colon: this module has a colon in place of that \
         point",
        "{place}번째 자리의 소수점이 콜론을 켭니다. 이 모듈에는 그 소수점 대신 콜론이 있습니다";
    number_of_tests(max_tests, tests) =>
        "expected from 1 to {max_tests} tests (the limit), found {tests}",
        "테스트는 1개 이상 {max_tests}개 이하여야 하는데 {tests}개입니다";
    too_many_digits_to_diagnose(digits, max_digits) =>
        "a display of {digits} digits is past the limit of {max_digits} for a diagnosis",
        "진단은 {max_digits}자리까지 가능한데 {digits}자리입니다";
    more_seen_than_sent(places, digits) =>
        "{places} digits were seen in test 1, but only {digits} sent; write `_` or `off` for \
         each that was sent dark",
        "테스트 1에서 보인 값은 {places}자리인데 보낸 값은 {digits}자리뿐입니다. 꺼서 보낸 \
         자리는 `_`나 `off`로 적으세요";
    unknown_digit_sent(number) =>
        "what was sent in test {number} has an unknown digit; only what was seen may",
        "테스트 {number}의 보낸 값에 모르는 자리가 있습니다. 모르는 자리는 보인 값에만 쓸 수 \
         있습니다";
    nothing_read(number) =>
        "no digit was read in test {number}, so it tells nothing; write the segments that are \
         lit, or leave the test out",
        "테스트 {number}에는 읽은 자리가 없어 알 수 있는 것이 없습니다. 켜진 세그먼트를 적거나 \
         이 테스트를 빼세요";
    decoder_takes_digits(number) =>
        "a decoder takes only digits, and what was sent in test {number} has something else",
        "디코더에는 숫자만 보낼 수 있는데, 테스트 {number}의 보낸 값에 다른 것이 있습니다";
    test_length_differs(name, number, glyphs, digits) =>
        "what was {name} in test {number} has {glyphs} digits, but in test 1 it has {digits}; \
         write `_` or `off` for a dark digit",
        "테스트 {number}의 {name}은 {glyphs}자리인데 테스트 1에서는 {digits}자리입니다. 꺼진 \
         자리는 `_`나 `off`로 적으세요";
    starts_with_point(name, number) =>
        "what was {name} in test {number} starts with a point; write the digit that it belongs \
         to, or `p` if that is dark",
        "테스트 {number}의 {name}이 소수점으로 시작합니다. 소수점이 붙은 숫자를 적거나, 그 \
         자리가 꺼져 있다면 `p`라고 적으세요";
    word_or_segments(name, number, characters, segments) =>
        "what was {name} in test {number} could be characters or the names of segments; write \
         {characters} or {segments}",
        "테스트 {number}의 {name}은 글자일 수도, 세그먼트 이름일 수도 있습니다. {characters} \
         또는 {segments}처럼 적으세요";
    test_disagrees(only) =>
        "test {only} disagrees with the others; check it",
        "테스트 {only}의 결과가 나머지와 맞지 않으니 확인하세요";
    tests_disagree(causes) =>
        "tests {causes} disagree; check them",
        "테스트 {causes}의 결과가 서로 맞지 않으니 확인하세요";
    or_unknown_fault(start) =>
        "{start}, or else the fault is of an unknown kind, such as a loose wire",
        "{start}. 잘못 적은 것이 아니라면 헐거운 선처럼 알려지지 않은 종류의 고장입니다";
    when_all_are() => "only when all of them are", "모두 켜라고 보낼 때만";
    when_any_is() => "when any of them is", "하나라도 켜라고 보내면";
    wires_touch(names, when) =>
        "wires {names} touch, so they light {when} sent",
        "{names} 선이 서로 닿아 있어서, {when} 함께 켜집니다";
    digit_lines_touch(one, other) =>
        "the lines of digits {one} and {other} touch, so each shows the segments of both",
        "{one}번째와 {other}번째 자리의 선이 닿아 있어서, 두 자리 모두 양쪽의 세그먼트를 \
         표시합니다";
    ghosting(is_left) =>
        "each digit also shows the one that is sent {is_left} it, which is ghosting: blank the \
         segments before switching digits",
        "각 자리에 {is_left} 보낸 자리가 겹쳐 보이는 잔상(고스팅)입니다. 자리를 바꾸기 전에 \
         세그먼트를 모두 끄세요";
    wrong_table_entry(wrong, other_wrong, digit, right, other_right) =>
        "the program's table of digits has 0x{wrong} ({other_wrong}) for {digit}, and should \
         have 0x{right} ({other_right})",
        "프로그램의 숫자 표에서 {digit}의 값이 0x{wrong}({other_wrong})인데, 올바른 값은 \
         0x{right}({other_right})입니다";
    decoder_input_low(own) =>
        "the decoder's input {own} is stuck low",
        "디코더의 {own} 입력이 LOW로 고정되어 있습니다";
    decoder_input_high(own) =>
        "the decoder's input {own} is stuck high",
        "디코더의 {own} 입력이 HIGH로 고정되어 있습니다";
    decoder_input_misled(own, got) =>
        "the decoder's input {own} gets the bit that is meant for {got}",
        "디코더의 {own} 입력에 {got} 입력으로 갈 비트가 들어갑니다";
    decoder_inputs_exchanged(own, got) =>
        "the decoder's inputs {own} and {got} are exchanged",
        "디코더의 {own} 입력과 {got} 입력이 서로 바뀌었습니다";
    left() => "left", "왼쪽";
    right() => "right", "오른쪽";
    none() => "none", "없음";
    dead() => "dead", "켜지지 않습니다";
    before() => "before", "바로 앞에";
    after() => "after", "바로 뒤에";
    sent() => "sent", "보낸 값";
    seen() => "seen", "보인 값";
}
