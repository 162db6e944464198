# 내장 문제의 짐작되는 원인과 정답 풀이.

## 1107번

channel-third-line = M이 0이면 셋째 줄이 없는데, 프로그램이 그 줄을 읽으려 합니다.
channel-all-broken = 숫자 버튼 열 개가 모두 고장 나면 숫자를 누를 수 없고, +와 -만 쓸 수 있습니다.
channel-no-walk = 100번에서 +와 -만으로 이동하는 경우를 빠뜨렸습니다.
channel-none-broken = M이 0이면 N을 바로 누르는데, 100번에서 +와 -로 가는 편이 더 짧을 수 있습니다.
channel-always-types = N을 누를 수 있으면 바로 누르는데, 100번에서 +와 -로 가는 편이 더 짧을 수 있습니다.
channel-always-walks = N이 100에 가까우면 항상 +와 -로 가는데, 숫자 두 개를 누르는 편이 더 짧을 수 있습니다.
channel-absolute = 100번과의 차이에 절댓값을 취하지 않았습니다.
channel-tie = 거리가 같은 두 채널 중 큰 쪽을 고르는데, 그쪽이 자릿수가 더 많을 수 있습니다.
channel-never-zero = 0번 채널을 누르는 경우를 빠뜨렸습니다.
channel-zero-length = 0번 채널도 버튼을 한 번 눌러야 하는데 0번으로 셉니다. `while n > 0` 같은 반복문이 흔한 원인입니다.
channel-broken-zero = 0 버튼이 고장 났는데도 0번 채널을 누릅니다.
channel-free-zero = 0번 채널은 버튼이 필요 없다고 계산합니다. `while n > 0` 같은 반복문이 흔한 원인입니다.
channel-same-length = N과 자릿수가 같은 수만 누릅니다. 더 짧거나 긴 수가 더 가까울 수 있습니다.
channel-never-longer = N보다 자릿수가 많은 수를 누르는 경우를 빠뜨렸습니다.
channel-never-shorter = N보다 자릿수가 적은 수를 누르는 경우를 빠뜨렸습니다.
channel-wrong-length = 실제로 누른 채널이 아니라 N의 자릿수를 셉니다.
channel-greedy = 자리마다 가장 가까운 버튼을 고릅니다. 어떤 숫자가 최선인지는 앞자리에 따라 달라집니다.
channel-only-below = N 이하의 채널만 살펴봅니다.
channel-only-above = N 이상의 채널만 살펴봅니다.
channel-twice = 탐색이 N의 두 배에서 멈춥니다. N이 작을 때는 부족합니다.
channel-no-zero-key = 수의 중간에서도 0 버튼을 쓰지 않습니다.
channel-first-digit = 고장 난 버튼 중 첫 번째를 읽지 않습니다.
channel-last-digit = 고장 난 버튼 중 마지막을 읽지 않습니다.
channel-low-bound = 탐색 범위가 좁습니다. 888,888번 채널을 눌러야 하는 입력도 있습니다.
channel-short-reach = N 근처만 탐색합니다. 눌러야 할 채널이 400,000 넘게 떨어져 있을 수 있습니다.
channel-infinity = 최솟값의 초깃값이 너무 작습니다. 답은 499,900까지 커질 수 있습니다.
channel-too-slow = 0번부터 1,000,000번까지 한 번 훑는 것으로 충분합니다. 한쪽에 누를 수 있는 채널이 없을 때도 탐색이 끝나는지 확인하세요.
channel-order = 고장 난 버튼이 오름차순으로 주어진다고 가정하는데, 문제에는 그런 조건이 없습니다.
channel-why = { $way ->
    [none] 이미 100번 채널이므로 아무것도 누르지 않습니다.
    [digits] 100번 채널에서 { $digits } 순서로 누릅니다.
    [steps] 100번 채널에서 { $steps } 누릅니다.
   *[both] 100번 채널에서 { $digits } 순서로 누른 뒤, { $steps } 누릅니다.
}
channel-steps = { $key } 버튼을 { $count }번

## 22251번

floors-padding = 층 번호 앞을 0으로 채워 K자리로 만들지 않았습니다. K가 2이면 5층은 05로 보입니다.
floors-zero = 0층을 세고 있습니다. 층은 1부터 N까지입니다.
floors-itself = X층 자신을 세고 있습니다. LED를 적어도 하나는 반전시켜야 합니다.
floors-zero-and-itself = 0층과 X층 자신을 모두 세고 있습니다.
floors-twice = X층을 두 번 뺍니다.
floors-no-top = N층을 빠뜨렸습니다.
floors-no-first = 1층을 빠뜨렸습니다.
floors-past-top = N + 1층을 세고 있습니다.
floors-no-bound = N층보다 높은 층을 세고 있습니다.
floors-one-fewer = 정확히 P개를 반전시켜야 하는 층을 빠뜨렸습니다. <= P로 비교하세요.
floors-one-more = P + 1개를 반전시켜야 하는 층을 세고 있습니다.
floors-exactly = 1개 이상 P개 이하가 아니라, 정확히 P개를 반전시키는 층만 셉니다.
floors-shortcut = P가 크면 모든 층이 가능하다고 보는데, 1을 6으로 바꾸려면 여섯 개를 반전시켜야 합니다.
floors-most-flips = 많이 반전시켜야 하는 층을 빠뜨렸습니다. 111111을 666666으로 바꾸려면 36개가 필요합니다.
floors-each-digit = P를 자리마다 적용합니다. P는 디스플레이 전체의 합입니다.
floors-difference = 켜진 LED 개수의 차이를 반전 횟수로 씁니다. 상태가 다른 LED를 세어야 합니다.
floors-only-on = 새로 켜지는 LED만 셉니다.
floors-only-off = 꺼지는 LED만 셉니다.
floors-tails = 6과 9의 꼬리가 빠졌습니다. 이 문제에서는 둘 다 LED가 여섯 개입니다.
floors-too-slow = 6자리 층이 999,999개까지 있습니다. 10×10 반전 횟수 표를 한 번만 만들고, 층마다 표의 값을 더하세요.
floors-shape = 숫자 { $digit }의 모양이 틀렸습니다. { $segment ->
    [0] 위
    [1] 오른쪽 위
    [2] 오른쪽 아래
    [3] 아래
    [4] 왼쪽 아래
    [5] 왼쪽 위
   *[6] 가운데
} LED가 { $lit ->
    [0] 꺼져
   *[1] 켜져
} 있어야 합니다.
floors-slip = 반전 횟수 표에 오타가 있습니다. { $from } → { $to }에는 { $right }개가 필요합니다.
floors-why-none = { $shown }에서 { $flips }개 이하를 반전시켜 만들 수 있는 다른 층이 1층부터 { $top }층 사이에 없습니다.
floors-why = { $shown }에서 만들 수 있는 층(괄호는 반전 개수): { $floors }.

## 14939번

bulbs-no-first-row = 첫 줄을 전혀 누르지 않습니다. 첫 줄을 누르는 1,024가지를 모두 시도해야 합니다.
bulbs-no-empty-row = 첫 줄을 하나도 누르지 않는 경우를 빠뜨렸습니다.
bulbs-no-full-row = 첫 줄 열 개를 모두 누르는 경우를 빠뜨렸습니다. 반복문이 1,023까지 돌아야 합니다.
bulbs-half = 첫 줄 1,024가지 중 512가지만 시도합니다.
bulbs-some = 첫 줄 1,024가지 중 일부만 시도합니다.
bulbs-single = 첫 줄에서 많아야 하나만 누릅니다. 1,024가지를 모두 시도해야 합니다.
bulbs-toggled = 첫 줄에서 전구 하나만 바꿉니다. 스위치를 누르면 이웃한 전구도 바뀝니다.
bulbs-first-uncounted = 첫 줄에서 누른 횟수를 세지 않습니다.
bulbs-last-uncounted = 마지막 줄에서 누른 횟수를 세지 않습니다.
bulbs-unchecked = 끝에 마지막 줄이 모두 꺼졌는지 확인하지 않습니다.
bulbs-one-checked = 끝에 마지막 줄의 전구 하나만 확인합니다.
bulbs-column-wraps = 첫 열을 누르면 마지막 열도 바뀝니다. Python의 인덱스 -1이 흔한 원인입니다.
bulbs-row-wraps = 첫 줄을 누르면 마지막 줄도 바뀝니다. Python의 인덱스 -1이 흔한 원인입니다.
bulbs-not-itself = 누른 칸의 전구가 바뀌지 않습니다.
bulbs-left-edge = 첫 열에 있는 이웃 전구가 바뀌지 않습니다. 범위 검사를 확인하세요.
bulbs-right-edge = 마지막 열에 있는 이웃 전구가 바뀌지 않습니다. 범위 검사를 확인하세요.
bulbs-inverted = O가 켜진 전구이고 #이 꺼진 전구인데, 반대로 읽고 있습니다.
bulbs-zero = 답이 0인 경우를 불가능으로 처리합니다.
bulbs-infinity = "아직 답이 없음"을 뜻하는 값이 너무 작습니다. 100번을 눌러야 하는 입력도 있습니다.
bulbs-too-slow = 첫 줄의 1,024가지만 탐색하면 됩니다. 그 아래는 바로 위 전구에 따라 누를지가 정해집니다.
bulbs-column-unchecked = 끝에 마지막 줄의 { $column }번째 열을 확인하지 않습니다.
bulbs-why-none = 이미 모든 전구가 꺼져 있습니다.
bulbs-why = x 표시한 스위치를 누르면 모두 꺼지며, 다른 방법은 없습니다.
    { $plan }
