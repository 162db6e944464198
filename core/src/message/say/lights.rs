//! Messages about the settings, limits and proofs of Lights Out.

messages! {
    number_of_cells(rows, columns, expected) =>
        "a {rows}×{columns} board needs exactly {expected} cells",
        "{rows}×{columns} 판에는 칸이 정확히 {expected}개 있어야 합니다";
    chase_too_wide(max_columns) =>
        "a table is limited to {max_columns} columns",
        "표는 {max_columns}열까지만 만들 수 있습니다";
    no_chase_table() =>
        "with this number of states, some bottom cells can only be turned several states at a \
         time, so no such table was found; a prime number of states always has one",
        "이 상태 수에서는 아랫줄의 어떤 칸이 한 번에 여러 상태씩만 바뀌어서 표를 찾지 \
         못했습니다. 상태 수가 소수이면 항상 표가 있습니다";
    counters_not_chased() =>
        "counters cannot be chased, as they never wrap",
        "카운터는 0으로 돌아가지 않으므로 불을 몰아 내릴 수 없습니다";
    rule_not_chased(row, button) =>
        "these lights cannot be chased down: a press must change the cell just above it and \
         nothing else above its row, and that in row {row}, column {button} does not",
        "이 규칙에서는 불을 몰아 내릴 수 없습니다. 누를 때 그 위의 줄들에서는 바로 위 칸만 \
         바뀌어야 하는데, {row}행 {button}열은 그렇지 않습니다";
    counters_have_no_closest() =>
        "the closest board is found only for lights that wrap, and not for counters",
        "가장 가까운 판은 카운터가 아닌 전구에서만 찾습니다";
    counter_goes_down(start, end) =>
        "A counter starts at {start} and must end at {end}, but counters only go up.",
        "{start}에서 시작해 {end}에서 끝나야 하는 카운터가 있는데, 카운터는 올라가기만 합니다.";
    counters_unsolvable() =>
        "The search finished, and no whole numbers of presses bring every counter exactly to its \
         target.",
        "탐색을 끝냈으며, 어떻게 눌러도 모든 카운터를 정확히 목표에 맞출 수 없습니다.";
    search_was_stopped() => "was stopped", "중지되었고";
    search_gave_up() => "cannot reach so far", "한계에 이르렀고";
    undecided(cause, lower_bound) =>
        "the search {cause}, and has found no plan; any plan has at least {lower_bound} presses",
        "탐색이 {cause} 해를 찾지 못했습니다. 해가 있다면 적어도 {lower_bound}번은 눌러야 합니다";
    not_a_format(found) =>
        "{found} is not a format; use grid, code, flip, machine, pbm, edges or graph6",
        "{found}은(는) 형식이 아닙니다. grid, code, flip, machine, pbm, edges, graph6 중 하나를 \
         쓰세요";
    generated_too_large(limits) =>
        "a generated board is limited to {limits} cells",
        "만들 수 있는 판은 {limits}칸까지입니다";
    counters_not_scrambled() =>
        "counters cannot be scrambled, as they never wrap",
        "카운터는 0으로 돌아가지 않으므로 섞을 수 없습니다";
    counters_have_no_hardest() =>
        "counters have no hardest board, as they never wrap",
        "카운터는 0으로 돌아가지 않으므로 가장 어려운 판이 없습니다";
    board_has_no_cells(rows, columns) =>
        "a board needs at least one row and one column, not {rows}×{columns}",
        "판에는 행과 열이 하나 이상 있어야 하는데 {rows}×{columns}입니다";
    board_too_large(rows, columns, max_plain_cells) =>
        "a {rows}×{columns} board is past the limit of 2^{max_plain_cells} cells",
        "{rows}×{columns} 판은 한도인 2^{max_plain_cells}칸을 넘습니다";
    other_board_too_large(cells, max_other_cells) =>
        "this board has {cells} cells; with holes, wrapping, another rule or more states the \
         limit is {max_other_cells}",
        "이 판은 {cells}칸입니다. 빈칸, 이어진 가장자리, 다른 규칙, 셋 이상의 상태가 있으면 \
         한도는 {max_other_cells}칸입니다";
    too_many_connections(connections, max_connections) =>
        "the buttons reach {connections} lights between them; the limit is {max_connections}",
        "버튼과 전구의 연결이 모두 {connections}개입니다. 한도는 {max_connections}개입니다";
    wiring_is_empty(things) =>
        "a wiring needs one or more {things}",
        "배선에는 {things}이(가) 하나 이상 있어야 합니다";
    wiring_too_large(count, things, max_wired) =>
        "this wiring has {count} {things}; the limit is {max_wired}",
        "이 배선에는 {things}이(가) {count}개 있습니다. 한도는 {max_wired}개입니다";
    too_many_unknowns(unknowns, states, limit) =>
        "chasing this puzzle leaves {unknowns} unknowns to eliminate; with {states} states the \
         limit is {limit}",
        "이 퍼즐은 소거해야 할 미지수가 {unknowns}개입니다. 상태가 {states}가지일 때 한도는 \
         {limit}개입니다";
    too_many_counters(count, max_counters) =>
        "this puzzle has {count} counters or buttons; the limit is {max_counters}",
        "이 퍼즐에는 카운터나 버튼이 {count}개 있습니다. 한도는 {max_counters}개입니다";
    number_of_states(states) =>
        "lights have from 2 to 256 states, not {states}",
        "전구의 상태는 2가지 이상 256가지 이하여야 하는데 {states}가지입니다";
    out_of_memory(bytes) =>
        "this needs about {bytes} MB more memory than the system will give",
        "시스템이 줄 수 있는 것보다 메모리가 약 {bytes} MB 더 필요합니다";
    not_a_target(found) =>
        "{found} is not a target; use off, on or uniform",
        "{found}은(는) 목표가 아닙니다. off, on, uniform 중 하나를 쓰세요";
    the_board() => "the board", "판";
    target_too_high(target, states) =>
        "the target is {target}, but lights have {states} states, from 0",
        "목표가 {target}인데, 전구의 상태는 0부터 세어 {states}가지입니다";
    counters_not_uniform() =>
        "counters have no highest level, so a uniform target has no end",
        "카운터에는 최댓값이 없어서 “모두 같게”라는 목표는 끝이 없습니다";
    give_the_number() => "give the number to reach", "도달할 수를 지정하세요";
    target_size_differs(target, size) =>
        "the target is {target}, but the board is {size}",
        "목표는 {target}인데 판은 {size}입니다";
    target_holes_differ() =>
        "the target must have its holes (`_`) where the board has them",
        "목표의 빈칸(`_`)은 판과 같은 자리에 있어야 합니다";
    the_target() => "the target", "목표";
    odd_staggered_rows() =>
        "an odd number of staggered rows cannot meet at the top and the bottom",
        "엇갈린 행의 수가 홀수이면 위아래를 이을 수 없습니다";
    add_a_row() => "add a row, or do not wrap", "행을 하나 더하거나 가장자리를 잇지 마세요";
    state_too_high(name, largest, states) =>
        "{name} holds a {largest}, but lights have {states} states, from 0",
        "{name}에 상태 {largest}이(가) 있는데, 전구의 상태는 0부터 세어 {states}가지입니다";
    give_more_states() => "give more states", "상태 수를 늘리세요";
    not_a_rule(found) =>
        "{found} is not a rule; use cross, diagonal, square, row-column, hex, or a stencil of 0s \
         and 1s such as 110/111/011",
        "{found}은(는) 규칙이 아닙니다. cross, diagonal, square, row-column, hex 중 하나를 \
         쓰거나, 110/111/011처럼 0과 1로 모양을 적으세요";
    stencil_rows_differ() =>
        "the rows of a stencil must be equally long, as in 110/111/011",
        "모양의 각 행은 110/111/011처럼 길이가 같아야 합니다";
    stencil_too_large(height, width, max_stencil_side) =>
        "this stencil is {height}×{width}; the limit is {max_stencil_side} a side",
        "이 모양은 {height}×{width}입니다. 한 변의 한도는 {max_stencil_side}입니다";
    stencil_has_no_centre(height, width) =>
        "a {height}×{width} stencil has no centre to press; pad it with 0s to odd sides, as in \
         000/011/011",
        "{height}×{width} 모양에는 누르는 가운데 칸이 없습니다. 000/011/011처럼 0을 덧붙여 변의 \
         길이를 홀수로 만드세요";
    light_out_of_range(light, lights) =>
        "it names light {light}, but the {lights} lights count from 0",
        "전구 {light}이(가) 적혀 있는데, 전구 {lights}개의 번호는 0부터 시작합니다";
    gains_and_lights_differ(gains, lights) =>
        "it has {gains} gains, but there are {lights} lights",
        "더할 값이 {gains}개인데 전구는 {lights}개입니다";
    gain_too_large(states) =>
        "a counter can gain only from 0 to {states}",
        "카운터에는 0부터 {states}까지만 더할 수 있습니다";
    button_number(number) => "button {number}", "버튼 {number}";
    wiring_lists_its_buttons() =>
        "a wiring lists its own buttons",
        "배선에는 버튼이 이미 적혀 있습니다";
    no_light_to_lock(rows, columns, row, column) =>
        "the {rows}×{columns} board has no light at row {row}, column {column}",
        "{rows}×{columns} 판의 {row}행 {column}열에는 전구가 없습니다";
    lock_another_cell() => "lock another cell", "다른 칸을 잠그세요";
    counters_have_no_states(states) =>
        "this puzzle has {states} states of its own, and counters have none",
        "이 퍼즐에는 상태 수({states})가 정해져 있는데, 카운터에는 상태 수가 없습니다";
    leave_one_out() => "leave one or the other out", "둘 중 하나를 빼세요";
    leave_states_out() => "leave the number of states out", "상태 수를 빼세요";
    board_has_own_size(rows, columns) =>
        "this board has a size of its own, {rows}×{columns}",
        "이 판에는 크기가 이미 {rows}×{columns}로 정해져 있습니다";
    leave_size_out() => "leave the size out", "크기를 빼세요";
    leave_setting_out() => "leave this setting out", "이 설정을 빼세요";
    any_uniform_board() => "any uniform board", "모두 같은 어떤 판";
    count_the_symbols(symbols) =>
        "Count the symbols {symbols} from 0. ",
        "기호 {symbols}의 값은 0부터 차례로 셉니다. ";
    weighted_sum(key, states, now, wanted, goal) =>
        "{key}Multiply each marked light by its weight and add them up, modulo {states}. No \
         press changes that sum. It is {now} now, and {wanted} for {goal}.",
        "{key}표시된 전구마다 가중치를 곱해 더하고 {states}(으)로 나눈 나머지는 어디를 눌러도 \
         변하지 않습니다. 지금은 {now}인데, {goal}에서는 {wanted}입니다.";
    an_odd() => "an odd", "홀수";
    an_even() => "an even", "짝수";
    one_always_stays(lit) =>
        "so at least one always stays {lit}",
        "그래서 적어도 하나는 항상 {lit} 상태로 남습니다";
    but_the_goal_has(goal, wanted, lit) =>
        "but {goal} has {wanted} number {lit}",
        "그런데 {goal}에서는 {lit} 상태인 것이 {wanted} 개입니다";
    parity(now, lit, ending) =>
        "Every press flips an even number of the marked lights, and {now} number of them is \
         {lit}, {ending}.",
        "어디를 눌러도 표시된 전구 중 짝수 개가 바뀌는데, 지금 {lit} 상태인 것은 {now} 개입니다. \
         {ending}.";
    failed_check(what) =>
        "the solver's {what} failed its own check; please report this bug with the puzzle",
        "풀이 결과({what})가 자체 검증을 통과하지 못했습니다. 퍼즐과 함께 버그를 알려 주세요";
}
