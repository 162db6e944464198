//! Messages about the inputs of the three programming problems.

messages! {
    layout_of_remote() => "N, then M, then M broken digits", "N, M, 그리고 고장 난 숫자 M개";
    not_a_known_problem(found) =>
        "{found} is not a known problem; use 22251 (display), 1107 (remote) or 14939 (lights)",
        "{found}은(는) 내장된 문제가 아닙니다. 22251(display), 1107(remote), 14939(lights) 중 \
         하나를 쓰세요";
    top_floor() => "N, the top floor", "최고 층 N";
    at_least_one() => "at least 1", "1 이상";
    digits_of_the_display() => "K, the number of digits", "자릿수 K";
    enough_digits() =>
        "enough to show N, and within the limit of 2000",
        "N을 표시할 만큼 크고 2000 이하";
    most_flips() => "P, the most flips", "최대 반전 수 P";
    the_floor() => "X, the floor", "현재 층 X";
    up_to_the_top() => "from 1 to N", "1 이상 N 이하";
    the_channel() => "N, the channel", "채널 N";
    number_of_broken_digits() => "M, the number of broken digits", "고장 난 숫자의 개수 M";
    up_to_ten() => "from 0 to 10", "0 이상 10 이하";
    a_broken_digit() => "a broken digit", "고장 난 숫자";
    a_new_digit() => "from 0 to 9, and not listed before", "0 이상 9 이하이고 앞에 나오지 않은 것";
    proof_too_long() =>
        "proving this board's minimum is past the limit of ten minutes; the Lights Out solver \
         gives a best plan so far",
        "이 판의 최솟값을 증명하려면 한도인 10분을 넘습니다. 불 끄기 풀이 명령은 지금까지의 \
         최선을 알려 줍니다";
    with_layout(message, value) =>
        "{message}; the input is {value}",
        "{message}. 입력 형식: {value}";
    input_ends(name) =>
        "expected {name}, but the input ends",
        "{name}이(가) 와야 하는데 입력이 끝났습니다";
    value_not_valid(name, valid, found) =>
        "expected {name} ({valid}), found {found}",
        "{name}({valid})이(가) 와야 하는데, 입력은 {found}입니다";
    input_goes_on(found) =>
        "expected the end of the input, found {found}",
        "입력이 끝나야 하는데 {found}이(가) 더 있습니다";
}
