//! Messages about reading puzzles that are written as grids.

messages! {
    not_a_counter_target(found, counter_states) =>
        "{found} is no target for counters; use a number from 0 to {counter_states}",
        "{found}은(는) 카운터의 목표가 될 수 없습니다. 0부터 {counter_states}까지의 수를 쓰세요";
    target_not_a_symbol(found, symbols) =>
        "{found} is not one of the {symbols} symbols",
        "{found}은(는) 기호 {symbols}개 중에 없습니다";
    aim_at_a_symbol(found) =>
        "aim at one of {found}, or at uniform",
        "{found} 중 하나나 uniform을 목표로 하세요";
    lit_and_symbols() =>
        "the lit symbols and a symbol for each state are both named",
        "켜진 칸의 기호와 상태별 기호를 둘 다 지정했습니다";
    reserved_symbols() =>
        "`_` is always a hole, and spaces and commas are never cells",
        "`_`는 항상 빈칸이고, 공백과 쉼표는 칸이 될 수 없습니다";
    name_what_means_lit() => "name the symbols that mean lit", "켜짐을 뜻하는 기호를 지정하세요";
    symbol_for_each_state() =>
        "each state needs a symbol of its own, which is neither `_` nor a space",
        "상태마다 `_`나 공백이 아닌 서로 다른 기호가 필요합니다";
    list_the_symbols() =>
        "list from 2 to 256 symbols, the dark one first",
        "꺼진 상태부터 2개 이상 256개 이하로 나열하세요";
    symbols_and_states_differ(cells, states) =>
        "there are {cells} symbols for {states} states",
        "상태는 {states}가지인데 기호는 {cells}개입니다";
    make_them_agree() => "make them agree", "둘을 같게 맞추세요";
    words_contradict(found, said, usual) =>
        "these words say that {found} is {said}, and without them it is {usual}",
        "이 글에 따르면 {found}은(는) {said}인데, 글이 없으면 {usual}으로 읽습니다";
    name_the_lit_symbols() => "name the lit symbols", "켜진 칸의 기호를 지정하세요";
    commas_in_numbers(cells, numbers) =>
        "this row could be {cells} cells, or {numbers} with commas inside them; put one kind of \
         separator between cells, and none inside",
        "이 행은 {cells}칸일 수도, 쉼표가 든 수 {numbers}개일 수도 있습니다. 칸 사이에는 한 가지 \
         구분자만 쓰고 칸 안에는 쓰지 마세요";
    decoration_or_cells(found, without, other_without, with, other_with) =>
        "the {found} along the edge could be decoration around a {without}×{other_without} \
         board, or cells of a {with}×{other_with} board",
        "가장자리의 {found}은(는) {without}×{other_without} 판의 테두리일 수도, \
         {with}×{other_with} 판의 칸일 수도 있습니다";
    remove_the_decoration() =>
        "remove it, or if it is cells, give that size",
        "테두리라면 지우고, 칸이라면 그 크기를 지정하세요";
    title_or_damaged_row() =>
        "this could be a title or a damaged row; correct it, or put blank lines around it",
        "이 줄은 제목일 수도, 손상된 행일 수도 있습니다. 고치거나 위아래에 빈 줄을 넣으세요";
    row_or_board(width) =>
        "this could be a 1×{width} board, or a row of a board whose rows are spaced out",
        "이것은 1×{width} 판일 수도, 행 사이가 벌어진 판의 한 행일 수도 있습니다";
    remove_blank_lines() =>
        "remove the blank lines inside boards, or if each row is a board, give its size",
        "판 안의 빈 줄을 지우거나, 한 행이 판 하나라면 크기를 지정하세요";
    one_board_or_several(rows, lines) =>
        "this could be one board of {rows} rows, or a board on each of {lines} lines",
        "{rows}행짜리 판 하나일 수도, {lines}줄에 하나씩 있는 여러 판일 수도 있습니다";
    bracket_each_board() =>
        "put brackets around each board, or give the size of one",
        "판마다 괄호로 묶거나, 판 하나의 크기를 지정하세요";
    give_size_of_one_board() =>
        "give the size of one board, as rows and then columns",
        "판 하나의 크기를 행, 열 순서로 지정하세요";
    row_width_differs(width, columns) =>
        "this row is {width} wide, but the others are {columns}; make them equal, with `_` for a \
         hole (a space is not a cell)",
        "이 행은 {width}칸인데 다른 행은 {columns}칸입니다. 빈칸은 `_`로 적어 길이를 \
         맞추세요(공백은 칸이 아닙니다)";
    size_differs(drawn, columns, height, width) =>
        "this board is {drawn}×{columns}, not {height}×{width}",
        "이 판은 {height}×{width}가 아니라 {drawn}×{columns}입니다";
    cells_as_one_row(columns) => "{columns} cells as one row", "{columns}칸을 한 행으로";
    rows_as_one_board(drawn, columns) =>
        "{drawn} rows of {columns} as one board",
        "{columns}칸짜리 {drawn}행을 판 하나로";
    read_as(read) => "read {read}", "{read} 읽었습니다";
    give_size_to_fold() =>
        "to fold a row into a board, give its size",
        "한 줄을 판으로 접으려면 크기를 지정하세요";
    the_closing_zero() => "the closing zero", "끝의 0";
    the_rule() => "the rule", "구분선";
    boards_not_divided(height, width) =>
        "nothing divides these {height} rows of {width} into boards",
        "{width}칸짜리 {height}행을 여러 판으로 나누는 표시가 없습니다";
    the_size() => "the size", "크기";
    the_count() => "the count", "개수";
    neither_row_nor_size(found, height, width) =>
        "{found} is not a row of the board below, and it is not that board's size either, which \
         is {height}×{width}",
        "{found}은(는) 아래 판의 행도 아니고, 그 판의 크기인 {height}×{width}도 아닙니다";
    size_or_row(stated, other_stated) =>
        "this could be the size or the first row; write a size as {stated}x{other_stated}, and a \
         row in quotes",
        "크기일 수도, 첫 행일 수도 있습니다. 크기는 {stated}x{other_stated}처럼 적고, 행은 \
         따옴표로 묶으세요";
    line_the_rows_up() =>
        "line the rows up, with `_` for a hole and a symbol for dark; staggered rows need the \
         hex rule",
        "빈칸은 `_`로, 꺼진 칸은 기호로 적어 행을 맞추세요. 엇갈린 행에는 hex 규칙이 필요합니다";
    row_starts_elsewhere() =>
        "this row starts in another column than the first",
        "이 행은 첫 행과 다른 열에서 시작합니다";
    the_row_labels() => "the row labels", "행 이름";
    comment_or_name() =>
        "this could be a row that is commented out, or the next board's name; remove it, or put \
         a blank line above it",
        "주석 처리한 행일 수도, 다음 판의 이름일 수도 있습니다. 지우거나 위에 빈 줄을 넣으세요";
    sheet_edges_unknown() =>
        "this sheet has blank cells, so it does not show where the board ends",
        "이 시트에는 빈 셀이 있어서 어디까지가 판인지 알 수 없습니다";
    cell_outside_sheet(height, width) =>
        "this cell lies outside a sheet of {height}×{width}",
        "이 셀은 {height}×{width} 시트의 바깥에 있습니다";
    sheet_filled_up(height, width) =>
        "filled the sheet up to {height}×{width} on the right and below",
        "시트의 오른쪽과 아래를 채워 {height}×{width}로 만들었습니다";
    hex_spacing() =>
        "on a hex board, cells are evenly spaced, and each row starts half a cell from the one \
         above",
        "육각 판은 칸의 간격이 고르고, 각 행이 윗행에서 반 칸 어긋나게 시작해야 합니다";
    draw_it_so() =>
        "draw it so, or if each row of a square grid lies half a cell left of the last, use a \
         stencil",
        "그렇게 그리거나, 각 행이 윗행보다 반 칸씩 왼쪽에 있는 사각 격자라면 모양 규칙을 쓰세요";
    draw_zigzag_rows() =>
        "draw equal rows that zigzag, or do not wrap",
        "길이가 같은 행을 지그재그로 그리거나, 가장자리를 잇지 마세요";
    hex_has_no_edges() =>
        "this hex board has no straight edges to join",
        "이 육각 판에는 이을 수 있는 곧은 가장자리가 없습니다";
    give_size_for_blanks() =>
        "if blank cells are dark, give the board's size",
        "빈 셀이 꺼진 칸이라면 판의 크기를 지정하세요";
    blanks_read_as_dark() => "read the blank cells as dark", "빈 셀을 꺼진 칸으로 읽었습니다";
    empty_cell() =>
        "this cell is empty; write 0 for a dark light, or _ for a hole",
        "이 칸은 비어 있습니다. 꺼진 전구는 0, 빈칸은 _로 적으세요";
    three_kinds_of_symbol(found) =>
        "with {found} the grid has three kinds of symbol for lit and dark",
        "{found}까지 치면 켜짐과 꺼짐을 나타내는 기호가 세 종류입니다";
    correct_or_list_symbols() =>
        "correct it, or list a symbol for each state, dark first",
        "고치거나, 꺼진 상태부터 상태별 기호를 나열하세요";
    lit_or_dark(found) =>
        "{found} is dark beside `O` and lit beside `.`, and neither is here",
        "{found}은(는) `O`와 함께 있으면 꺼짐, `.`과 함께 있으면 켜짐인데, 둘 다 없습니다";
    cells_left_out() =>
        "some cells were left out of this printout; print the whole board",
        "이 출력에는 생략된 칸이 있습니다. 판 전체를 출력하세요";
    one_of(found) => "one of {found}", "{found} 중 하나";
    one_symbol() => "one symbol", "기호 하나";
    a_state_up_to(alphabet) =>
        "a state from 0 to {alphabet} or `_`",
        "0부터 {alphabet}까지의 상태나 `_`";
    true_or_false() => "true or false", "true나 false";
    one_of_the_marks() =>
        "one of `O`, `*`, `.`, `#`, `X` or `_`",
        "`O`, `*`, `.`, `#`, `X`, `_` 중 하나";
    a_digit_or_mark() => "a digit, `O` or `.`", "숫자, `O` 또는 `.`";
    give_states_or_symbols() =>
        "give the number of states, or a symbol for each",
        "상태 수나 상태별 기호를 지정하세요";
    correct_or_name_symbols() =>
        "correct it, or name the lit symbols, or one for each state",
        "고치거나, 켜진 칸의 기호나 상태별 기호를 지정하세요";
    several_cells() =>
        "that is more than one cell; to fold rows that share a line, give the size",
        "이것은 한 칸이 아닙니다. 한 줄에 있는 여러 행을 접으려면 크기를 지정하세요";
    symbols_read_alike(found, other_found, state) =>
        "{found} and {other_found} both read as {state}, so all the cells are alike",
        "{found}와(과) {other_found}을(를) 모두 {state}으로 읽어서 모든 칸이 같습니다";
    several_dark_symbols(found, other_found) =>
        "read several symbols as dark, among them {found} and {other_found}",
        "{found}, {other_found} 등 여러 기호를 꺼짐으로 읽었습니다";
    no_cell_lit(found) =>
        "no cell is lit; all are {found}",
        "켜진 칸이 없습니다. 모두 {found}입니다";
    number_or_digits() =>
        "this could be one number or a cell for each digit; put a comma after each cell",
        "수 하나일 수도, 숫자마다 한 칸일 수도 있습니다. 칸마다 뒤에 쉼표를 넣으세요";
    puzzle_out_of_memory() =>
        "this puzzle needs more memory than the system will give",
        "이 퍼즐에는 시스템이 줄 수 있는 것보다 많은 메모리가 필요합니다";
    not_pbm() =>
        "a PBM picture starts with `P1` or `P4`, and this does not",
        "PBM 그림은 `P1`이나 `P4`로 시작하는데 이것은 그렇지 않습니다";
    empty_input() =>
        "the input is empty; expected a grid, such as rows of 0s and 1s",
        "입력이 비어 있습니다. 0과 1로 된 행 같은 격자가 필요합니다";
    name_the_letters() =>
        "if its cells are letters, name them; for a graph, give the format",
        "칸이 글자라면 그 기호를 지정하고, 그래프라면 형식을 지정하세요";
    only_words() =>
        "found no puzzle here, only words; a grid is rows of cells, such as 010",
        "글만 있고 퍼즐이 없습니다. 격자는 010처럼 칸으로 된 행들입니다";
    count_differs(count, puzzles) =>
        "the first number says {count} puzzles, but there are {puzzles}",
        "첫 수에는 퍼즐이 {count}개라고 적혀 있는데 실제로는 {puzzles}개입니다";
    join_or_solve_each() =>
        "if they are one, remove what divides them, or else solve each",
        "하나의 퍼즐이라면 사이를 나누는 것을 지우고, 아니면 각각 푸세요";
    several_puzzles() =>
        "the input has several puzzles, and the second starts here",
        "입력에 퍼즐이 여러 개 있고, 두 번째는 여기서 시작합니다";
    and_more(note, more) => "{note}, and {more} more", "{note} 외 {more}건";
    passed_over(what, shown, part) =>
        "passed over {what} {shown} on line {part}",
        "{part}행의 {what} {shown}은(는) 건너뛰었습니다";
}
