//! Messages about the broken remote.

messages! {
    not_a_digit_key(digit) =>
        "a key is a digit from 0 to 9, not {digit}",
        "버튼은 0부터 9까지의 숫자인데 {digit}입니다";
    not_a_range_of_keys(found) =>
        "a range of keys runs upward between single digits, as in 6-8; found {found}",
        "버튼의 범위는 6-8처럼 작은 숫자에서 큰 숫자로 적어야 하는데, 입력은 {found}입니다";
    no_such_key(found) =>
        "this remote has no such key as `--` or `++`; down is `-`, and up is `+`; found {found}",
        "이 리모컨에 `--`나 `++` 버튼은 없습니다. 내림은 `-`, 올림은 `+`인데, 입력은 \
         {found}입니다";
    not_keys(found) =>
        "expected digits, up or down, as in 6,7,8 or 6-8,up; found {found}",
        "6,7,8이나 6-8,up처럼 숫자, up, down이 와야 하는데, 입력은 {found}입니다";
    not_channels(found) =>
        "expected a channel or an upward range, as in 2,4,7-13; found {found}",
        "2,4,7-13처럼 채널이나 커지는 범위가 와야 하는데, 입력은 {found}입니다";
    no_channels() =>
        "expected at least one channel, as in 2,4,7-13",
        "2,4,7-13처럼 채널이 하나 이상 있어야 합니다";
    channels_reversed() =>
        "the lowest channel is above the highest",
        "가장 낮은 채널이 가장 높은 채널보다 큽니다";
    list_has_own_range() =>
        "a list of channels has its own lowest and highest",
        "채널 목록에는 가장 낮은 채널과 가장 높은 채널이 이미 정해져 있습니다";
    give_list_or_range() => "give the list or the range", "목록과 범위 중 하나만 지정하세요";
    width_out_of_range(max_digits, width) =>
        "from 1 to {max_digits} digits can be typed, not {width}",
        "입력할 자릿수는 1 이상 {max_digits} 이하여야 하는데 {width}입니다";
    change_the_width() => "change the width", "자릿수를 바꾸세요";
    endless_channels() =>
        "endless channels cannot wrap",
        "끝이 없는 채널은 처음으로 돌아갈 수 없습니다";
    give_a_last_channel() =>
        "give a last channel, or do not wrap",
        "마지막 채널을 지정하거나, 돌아가는 설정을 끄세요";
    not_among_channels(name, found) =>
        "{name} {found} is not among the channels",
        "{name} {found}은(는) 채널 중에 없습니다";
    change_channel_or_range() =>
        "change that channel, or which channels there are",
        "그 채널이나 채널의 범위를 바꾸세요";
    the_current_channel() => "the current channel", "현재 채널";
    both_steps_broken() =>
        "up and down are both broken, and the channel cannot be typed",
        "올림과 내림 버튼이 모두 고장 났고, 그 채널은 숫자로 입력할 수 없습니다";
    up_broken() =>
        "up is broken, and no channel at or above the target can be typed",
        "올림 버튼이 고장 났고, 목표 이상의 채널은 숫자로 입력할 수 없습니다";
    down_broken() =>
        "down is broken, and no channel at or below the target can be typed",
        "내림 버튼이 고장 났고, 목표 이하의 채널은 숫자로 입력할 수 없습니다";
    nothing_typable() =>
        "no channel can be typed with the working digits, and the current channel is not known",
        "고장 나지 않은 숫자로 입력할 수 있는 채널이 없고, 현재 채널도 모릅니다";
    key_once(key) => "{key} once", "{key} 한 번";
    key_twice(key) => "{key} twice", "{key} 두 번";
    key_times(key, steps) => "{key} {steps} times", "{key} {steps}번";
    already_there() =>
        "nothing; the channel is already on",
        "이미 그 채널이므로 누를 것이 없습니다";
    typing_then_stepping(typing, stepping) =>
        "{typing}, then {stepping}",
        "{typing}, 그다음 {stepping}";
    channel() => "channel", "채널";
}
