//! Messages about a display's settings, frames and readings.

messages! {
    ambiguous_comma(found) =>
        "the comma in {found} could be a point or divide thousands; write a point, or no comma",
        "{found}의 쉼표는 소수점일 수도, 천 단위 구분일 수도 있습니다. 소수점을 쓰거나 쉼표를 \
         빼세요";
    not_a_bound(found) =>
        "expected a number with no sign, such as 15 or 14.5; found {found}",
        "15나 14.5처럼 부호 없는 수가 와야 하는데, 입력은 {found}입니다";
    too_many_counting_readings() =>
        "is past the limit: too many of its readings fit so many frames",
        "화면들에 맞는 값이 너무 많아 한도를 넘습니다";
    counting_display(cause) => "a display that counts {cause}", "숫자가 변하는 디스플레이: {cause}";
    narrow_the_readings() =>
        "narrow the range of readings, or give no step",
        "값의 범위를 좁히거나, 변하는 양을 빼세요";
    counting_limit() =>
        "has a limit of 10000000 valid readings",
        "유효한 값은 10000000개까지만 다룹니다";
    number_of_digits(max_digits, digits) =>
        "a display has from 1 to {max_digits} digits (the limit), not {digits}",
        "디스플레이는 1자리 이상 {max_digits}자리 이하여야 하는데 {digits}자리입니다";
    change_their_number() => "change their number", "개수를 바꾸세요";
    clock_has_own_range() =>
        "a clock's readings are 00:00 to 23:59",
        "시계의 값은 00:00부터 23:59까지로 정해져 있습니다";
    leave_out_the_range() => "leave out the lowest and the highest", "최솟값과 최댓값을 빼세요";
    clock_has_four_digits(digits) =>
        "a clock has 4 digits, not {digits}",
        "시계는 4자리인데 {digits}자리입니다";
    give_four_digits() =>
        "give four digits, or do not read it as a clock",
        "네 자리를 입력하거나 시계 설정을 끄세요";
    bound_too_long(found, digits) =>
        "the bound {found} does not fit a display of {digits} digits",
        "범위의 끝 {found}은(는) {digits}자리 디스플레이에 들어가지 않습니다";
    lower_the_bound() => "give a lower one", "더 작은 값을 쓰세요";
    readings_reversed() => "the lowest reading is above the highest", "최솟값이 최댓값보다 큽니다";
    change_one() => "change one of the two", "둘 중 하나를 바꾸세요";
    not_segment_letters(found) =>
        "expected segment letters from a to g, or `off`, found {found}",
        "a부터 g까지의 세그먼트 글자나 `off`가 와야 하는데, 입력은 {found}입니다";
    segment_twice(found) =>
        "{found} names a segment twice; separate digits with spaces",
        "{found}에 같은 세그먼트가 두 번 있습니다. 자리는 공백으로 나누세요";
    not_a_font(found, standard) =>
        "{found} is not a font; use standard, 7447, hooked, plain-6, plain-9, or ten glyphs as \
         in {standard}",
        "{found}은(는) 글꼴이 아닙니다. standard, 7447, hooked, plain-6, plain-9 중 하나를 \
         쓰거나, {standard}처럼 숫자 열 개의 모양을 적으세요";
    bars_out_of_line() =>
        "these bars do not line up as digits; draw each three columns wide and three lines high, \
         with even gaps",
        "막대들이 숫자 모양으로 정렬되지 않습니다. 각 자리를 가로 세 칸, 세로 세 줄로 그리고 \
         간격을 고르게 하세요";
    no_such_shape(found) =>
        "seven segments cannot show {found}",
        "{found}은(는) 7세그먼트로 표시할 수 없습니다";
    name_each_segment_once() =>
        "name each of the letters a to g once, and perhaps p, as in gfedcba",
        "gfedcba처럼 a부터 g까지를(필요하면 p도) 한 번씩 적으세요";
    not_a_bit_order(found) =>
        "{found} is not an order of bits",
        "{found}은(는) 비트 순서가 아닙니다";
    write_digits_together() =>
        "write a number's digits together, and 0x before each byte",
        "수의 숫자들은 붙여 쓰고, 바이트 앞에는 0x를 붙이세요";
    digit_number(place) => "digit {place}", "{place}번째 자리";
    choose_bytes_or_characters() =>
        "for bytes, say that they are decimal, or give the order of hex bytes' bits; for \
         characters, write them together",
        "바이트라면 10진수라고 지정하거나 16진수 바이트의 비트 순서를 지정하고, 글자라면 붙여 \
         쓰세요";
    bytes_or_characters(found) =>
        "{found} could be bytes or characters",
        "{found}은(는) 바이트일 수도, 글자일 수도 있습니다";
    not_a_decimal_byte(found) =>
        "expected a byte from 0 to 255, found {found}",
        "0부터 255까지의 바이트가 와야 하는데, 입력은 {found}입니다";
    do_not_read_decimal() =>
        "for anything else, do not read decimal bytes",
        "바이트가 아니라면 10진수 설정을 끄세요";
    say_if_decimal() => "say so if the bytes are decimal", "바이트가 10진수라면 그렇게 지정하세요";
    give_no_bit_order() =>
        "for letters or characters, give no order of bits",
        "세그먼트 글자나 문자라면 비트 순서를 지정하지 마세요";
    not_a_hex_byte(found) =>
        "expected a hex byte or seven bits, found {found}",
        "16진수 바이트나 비트 일곱 개가 와야 하는데, 입력은 {found}입니다";
    not_a_digit_of_a_frame(found) =>
        "expected the lit segments as letters (acdfg), a hex byte (0x6d), seven bits or a \
         number, found {found}",
        "켜진 세그먼트의 글자(acdfg), 16진수 바이트(0x6d), 비트 일곱 개 또는 수가 와야 하는데, \
         입력은 {found}입니다";
    mark_text_or_hex() =>
        "start characters with `text:`, or for hex without 0x, give the order of its bits",
        "문자라면 `text:`로 시작하고, 0x 없는 16진수라면 비트 순서를 지정하세요";
    not_bits(found) =>
        "{found} is not bits, and already says which segments are lit",
        "{found}은(는) 비트가 아니라 켜진 것을 직접 나타냅니다";
    invert_only_bits() => "invert only bits", "반전은 비트에만 쓰세요";
    mark_a_word() => "for a word, start the frame with `text:`", "단어라면 `text:`로 시작하세요";
    empty_frame() =>
        "a frame has one or more digits, as in 'acfg bc'",
        "화면에는 'acfg bc'처럼 한 자리 이상이 있어야 합니다";
    frame_too_long(max_digits) =>
        "this frame is past the limit of {max_digits} digits",
        "이 화면은 한도인 {max_digits}자리를 넘습니다";
    with_any_faults(cause) =>
        "{cause}, whichever segments are faulty",
        "어느 세그먼트가 고장이더라도, {cause}";
    with_one_kind(cause, kind) =>
        "{cause}, with only {kind} segments",
        "{kind} 고장만으로는, {cause}";
    allow_both_kinds() => "allow both kinds", "두 종류의 고장을 모두 허용하세요";
    digit_changes(digit, usual, odd, number) =>
        "digit {digit} changes from {usual} to {odd} in frame {number}, which lasting faults \
         cannot do",
        "{number}번째 화면에서 {digit}번째 자리가 {usual}에서 {odd}(으)로 바뀌는데, 고정된 \
         고장으로는 그럴 수 없습니다";
    give_the_step() =>
        "if the reading counts, give its step",
        "값이 변하는 디스플레이라면 변하는 양을 지정하세요";
    digit_fits_no_reading(digit, usual) =>
        "digit {digit} shows {usual}, which no valid reading can",
        "{digit}번째 자리의 모양 {usual}은(는) 어떤 유효한 값에서도 나올 수 없습니다";
    any_counting_reading(step) =>
        "any valid reading that gains {step} a frame",
        "화면마다 {step}씩 변하는 어떤 유효한 값";
    digit_does_not_follow(miss, follow) =>
        "digit {miss} does not follow {follow}",
        "{miss}번째 자리가 {follow}과도 맞지 않습니다";
    digits_do_not_follow(follow) =>
        "more than one digit does not follow {follow}",
        "두 자리 이상이 {follow}과도 맞지 않습니다";
    frame_showed(place, frame, glyph, frames) =>
        "digit {place} of frame {frame} showed {glyph} and not {frames}",
        "{frame}번째 화면의 {place}번째 자리가 {frames} 대신 {glyph}";
    would_fit_if(changes) =>
        "the frames would fit if {changes}",
        "다음과 같았다면 화면들이 맞습니다: {changes}";
    or_allow_both_kinds() =>
        "or else allow both kinds of fault",
        "아니면 두 종류의 고장을 모두 허용하세요";
    not_exactly_so_many(fewest) =>
        "no reading needs exactly that many faults; the fewest needed is {fewest}",
        "고장 수가 정확히 그만큼인 값은 없습니다. 필요한 최소 고장 수는 {fewest}입니다";
    needs_more_faults(fewest, digits, end) =>
        "the fewest faults that explain the frames is {fewest} ({digits}), but the most allowed \
         is {end}",
        "화면들을 설명하는 데 필요한 최소 고장 수는 {fewest}({digits})인데, 허용한 최대는 \
         {end}입니다";
    allow_more_faults() => "allow more faults", "고장을 더 허용하세요";
    not_a_time(found) =>
        "expected a time such as 08:59, found {found}",
        "08:59 같은 시각이 와야 하는데, 입력은 {found}입니다";
    not_a_reading(found) => "{found} is not a number", "{found}은(는) 수가 아닙니다";
    make_it_a_clock() => "for a time, make it a clock", "시각이라면 시계로 지정하세요";
    reading_too_long(found, width) =>
        "the reading {found} does not fit {width} digits",
        "값 {found}은(는) {width}자리에 들어가지 않습니다";
    give_more_digits() => "give more digits", "자릿수를 늘리세요";
    a_valid_time() => "a time from 00:00 to 23:59", "00:00부터 23:59까지의 시각";
    within_the_range() => "between the lowest and the highest", "최솟값과 최댓값 사이의 수";
    reading_not_valid(found, valid) =>
        "the reading {found} is not {valid}",
        "값 {found}은(는) {valid}이(가) 아닙니다";
    change_reading_or_range() =>
        "change the reading, or the range of valid ones",
        "값이나 유효한 범위를 바꾸세요";
    number_of_frames(max_frames, frames) =>
        "expected from 1 to {max_frames} frames (the limit), found {frames}",
        "화면은 1개 이상 {max_frames}개 이하여야 하는데 {frames}개입니다";
    seven_bits_are_a_digit() =>
        "seven 0s and 1s are one digit's bits, unless they follow `text:`",
        "0과 1 일곱 개는 `text:` 뒤가 아니면 한 자리의 비트로 읽습니다";
    write_off() => "write `off` for a dark digit", "꺼진 자리는 `off`로 적으세요";
    frame_length_differs(number, glyphs, digits, advice) =>
        "frame {number} has {glyphs} digits, but the display has {digits}; {advice}",
        "{number}번째 화면은 {glyphs}자리인데 디스플레이는 {digits}자리입니다. {advice}";
    counting_needs_every_digit() =>
        "a display that counts needs every digit of every frame",
        "숫자가 변하는 디스플레이는 모든 화면의 모든 자리를 알아야 합니다";
    give_one_frame() => "give one frame at a time", "화면을 하나씩 입력하세요";
    with_scrambled_wires(cause) => "with scrambled wires, {cause}", "선의 순서를 모를 때는 {cause}";
    allow_fewer() => "allow fewer faults or readings", "고장 수나 값의 범위를 줄이세요";
    scrambled_limit(max_digits) =>
        "scrambled wires have a limit of {max_digits} digits",
        "선의 순서를 모를 때는 {max_digits}자리까지만 다룹니다";
    give_fewer_digits() => "give fewer digits", "자릿수를 줄이세요";
    counting_readings_past_limit() =>
        "the readings of a display that counts are past the limit",
        "숫자가 변하는 디스플레이의 값이 한도를 넘습니다";
    too_many_to_count() => "the readings are too many to count", "값이 너무 많아 셀 수 없습니다";
    no_order_of_wires() =>
        "no order of the wires gives these frames; all of them must share one order, and show \
         one reading or one count",
        "선을 어떤 순서로 이어도 이 화면들이 나오지 않습니다. 모든 화면은 선의 순서가 같고, 값이 \
         같거나 일정하게 변해야 합니다";
    not_a_kind_of_fault(found) =>
        "{found} is not a kind of fault; use any, dead or stuck",
        "{found}은(는) 고장의 종류가 아닙니다. any, dead, stuck 중 하나를 쓰세요";
    not_a_number_of_faults(found) =>
        "expected a number of faults, 0 or more, or `any`; found {found}",
        "0 이상의 고장 수나 `any`가 와야 하는데, 입력은 {found}입니다";
    list_too_long(list, limit) =>
        "a list of {list} is past the limit of {limit} for a display of this length",
        "이 길이의 디스플레이에서는 {limit}개까지 나열할 수 있는데 {list}개를 요청했습니다";
    list_fewer() => "list fewer", "나열할 개수를 줄이세요";
    clock_has_no_sign() => "a clock has no sign", "시계에는 부호가 없습니다";
    keep_one() => "keep only one of the two", "둘 중 하나만 쓰세요";
    no_reading_fits() => "no valid reading fits", "맞는 유효한 값이 없습니다";
    or_if(earlier, next) => "{earlier}, or if {next}", "{earlier}, 또는 {next}";
}
