//! Messages about reading puzzles that are written as code, wirings, graphs, game IDs or pictures.

messages! {
    the_closing_words() => "the closing words", "끝의 글";
    the_comment() => "the comment", "주석";
    could_change_the_board(found) =>
        "{found} could change the board, and is not read",
        "{found}은(는) 판을 바꿀 수도 있는 내용인데 읽을 수 없습니다";
    not_a_list_or_title(found) =>
        "expected a list, an object or a title, found {found}",
        "리스트, 객체 또는 제목이 와야 하는데, 입력은 {found}입니다";
    the_title() => "the title", "제목";
    could_change_the_game(found) =>
        "{found} could change the game, and is not read",
        "{found}은(는) 규칙을 바꿀 수도 있는 내용인데 읽을 수 없습니다";
    the_name() => "the name", "이름";
    field_has_no_name(found) =>
        "expected a field's name before {found}",
        "{found} 앞에 필드 이름이 와야 합니다";
    about_field(found, cause) => "the field {found} {cause}", "필드 {found}: {cause}";
    field_holds_no_board() =>
        "is an unknown field, or should hold a board",
        "모르는 필드이거나, 판이 들어 있어야 합니다";
    field_holds_second_board() =>
        "holds a second board; keep one",
        "판이 두 개째입니다. 하나만 남기세요";
    field_not_read() =>
        "may change the game, and is not read",
        "규칙을 바꿀 수도 있는데 읽을 수 없습니다";
    remove_the_field() => "remove it, or give its meaning", "지우거나, 그 뜻을 설정으로 지정하세요";
    the_field() => "the field", "필드";
    unknown_level_field(found) =>
        "unknown field {found}, which could change the puzzle; remove it, or call a board `grid`",
        "퍼즐을 바꿀 수도 있는 모르는 필드 {found}이(가) 있습니다. 지우거나, 판이라면 이름을 \
         `grid`로 하세요";
    object_has_no_board() =>
        "this object has no board; put one in a field `grid`",
        "이 객체에는 판이 없습니다. `grid` 필드에 넣으세요";
    give_states_as_a_number() =>
        "give their number here, or remove the field and name them",
        "여기에 개수를 적거나, 필드를 지우고 기호를 따로 지정하세요";
    not_a_whole_number(found) =>
        "expected a whole number, found {found}",
        "정수가 와야 하는데, 입력은 {found}입니다";
    level_has_states(states) =>
        "this level has {states} states",
        "이 레벨의 상태는 {states}가지입니다";
    give_a_symbol_for_each() => "give a symbol for each", "상태마다 기호를 지정하세요";
    sizes_differ() => "this size differs from one before it", "이 크기가 앞에 나온 크기와 다릅니다";
    expected(what, found) =>
        "expected {what}, found {found}",
        "{what}이(가) 와야 하는데, 입력은 {found}입니다";
    a_board() => "a board", "판";
    a_row_or_a_cell() => "a row or a cell", "행 또는 칸";
    a_row_of_cells() => "a row of cells", "칸들로 된 행";
    level_size_differs(height, width) =>
        "this board is {height}×{width}, and its level states another size",
        "이 판은 {height}×{width}인데, 레벨에 적힌 크기는 다릅니다";
    unknown_wiring_field(found, example) =>
        "unknown field {found}; a wiring looks like {example}",
        "모르는 필드 {found}이(가) 있습니다. 배선의 예: {example}";
    field_twice() => "this field comes twice", "이 필드가 두 번 나옵니다";
    a_number_of_states() => "a number of states", "상태 수";
    wiring_lists_its_lights() =>
        "a wiring lists its own lights and their states",
        "배선에는 전구와 그 상태가 이미 적혀 있습니다";
    wiring_lacks_fields(example) =>
        "expected \"lights\" with either \"buttons\" or \"matrix\", or a graph's \"edges\" or \
         \"adjacency\"; a wiring looks like {example}",
        "\"lights\"와 함께 \"buttons\"나 \"matrix\"가 있거나, 그래프의 \"edges\"나 \
         \"adjacency\"가 있어야 합니다. 배선의 예: {example}";
    range(start, end) => " from {start} to {end}", "({start} 이상 {end} 이하)";
    expected_in_range(what, range, found) =>
        "expected {what}{range}, found {found}",
        "{what}{range}이(가) 와야 하는데, 입력은 {found}입니다";
    not_a_list(found) =>
        "expected a list, found {found}",
        "리스트가 와야 하는데, 입력은 {found}입니다";
    item_needs_a_value() =>
        "each item needs a value, and in an object a name of its own",
        "항목마다 값이 있어야 하고, 객체 안에서는 서로 다른 이름도 있어야 합니다";
    a_count() => "a count", "개수";
    a_state() => "a state (or raise \"states\")", "상태(또는 \"states\"를 늘리세요)";
    not_a_light(found) => "{found} is not one of the lights", "{found}은(는) 전구 중에 없습니다";
    states_and_lights_differ(values, count) =>
        "this lists {values} states, but there are {count} lights",
        "상태가 {values}개 적혀 있는데 전구는 {count}개입니다";
    not_lights_or_gains() =>
        "expected a list of lights or gains",
        "전구의 리스트나 더할 값의 리스트가 와야 합니다";
    a_whole_number() => "a whole number", "정수";
    no_light_of_that_name() => "no light has that name", "그런 이름의 전구는 없습니다";
    lights_count_from_one(count) =>
        "the lights count from 1 to {count}",
        "전구 번호는 1부터 {count}까지입니다";
    rows_go_under_matrix() =>
        "; rows of 0 and 1 go under \"matrix\"",
        ". 0과 1로 된 행은 \"matrix\"에 적으세요";
    button_names_no_light(button, literal, lights, advice) =>
        "button {button} names light {literal}, but {lights}{advice}",
        "버튼 {button}에 전구 {literal}이(가) 적혀 있는데, {lights}{advice}";
    not_an_edge() =>
        "expected an edge as a pair of names or numbers",
        "간선은 이름이나 번호의 쌍이어야 합니다";
    matrix_not_square(gains, rows) =>
        "this row has {gains} entries, but the matrix has {rows} rows",
        "이 행에는 원소가 {gains}개 있는데 행렬은 {rows}행입니다";
    an_entry() => "an entry", "원소";
    the_label() => "the label", "이름표";
    damaged_game_id() =>
        "this looks like a damaged game ID; copy the whole ID",
        "손상된 게임 ID 같습니다. ID 전체를 복사하세요";
    the_words() => "the words", "글";
    part_of_a_game_id() =>
        "this looks like part of a game ID; copy the whole ID",
        "게임 ID의 일부 같습니다. ID 전체를 복사하세요";
    flip_lists_its_buttons() =>
        "a Flip game ID lists its own buttons, and its lights have two states",
        "Flip 게임 ID에는 버튼이 이미 적혀 있고, 전구의 상태는 두 가지입니다";
    size_past_limit() => "this size is past the limit", "이 크기는 한도를 넘습니다";
    random_seed() =>
        "this is a random seed; in Flip, copy the Game ID (Game, then Specific) instead",
        "이것은 난수 시드입니다. Flip에서 Game 메뉴의 Specific에 있는 게임 ID를 복사하세요";
    game_id_lacks_grid() =>
        "expected a comma and then the grid; copy the whole game ID",
        "쉼표와 격자가 이어져야 합니다. 게임 ID 전체를 복사하세요";
    game_id_goes_on(found) =>
        "expected the end of the game ID, found {found}",
        "게임 ID가 끝나야 하는데 {found}이(가) 더 있습니다";
    flip_target() =>
        "a target refers to the bits of the game ID, so `off` is the state that Flip draws as lit",
        "목표는 ID의 비트를 기준으로 합니다. off는 Flip이 켜진 것으로 그리는 상태입니다";
    game_id_length(name, digits, needed) =>
        "the {name} has {digits} hex digits, but this size needs {needed}; copy the whole game ID",
        "{name}의 16진수가 {digits}자리인데, 이 크기에는 {needed}자리가 필요합니다. 게임 ID \
         전체를 복사하세요";
    type_the_cells() => "type its cells as rows of 0s and 1s", "칸을 0과 1로 된 행으로 적으세요";
    copy_the_cells() =>
        "copy the cells, or save them as CSV or plain text",
        "셀을 복사하거나, CSV나 일반 텍스트로 저장하세요";
    an_rtf_document() => "an RTF document", "RTF 문서";
    a_zip_archive() =>
        "a workbook, a document or a ZIP archive",
        "통합 문서, 문서 또는 ZIP 압축 파일";
    an_office_document() => "an Office document", "Office 문서";
    a_gzip_archive() => "a gzip archive", "gzip 압축 파일";
    unpack_it() => "unpack it first", "먼저 압축을 푸세요";
    a_numpy_array() => "numpy's binary array", "numpy의 이진 배열";
    use_savetxt() => "write it with savetxt, or print it", "savetxt로 저장하거나 출력하세요";
    a_saved_game() => "a saved game of Simon Tatham's", "Simon Tatham 퍼즐의 저장 파일";
    copy_the_game_id() =>
        "in Flip, copy the Game ID (Game, then Specific) instead",
        "Flip에서 Game 메뉴의 Specific에 있는 게임 ID를 복사하세요";
    a_colour_picture() => "a grey or colour picture", "회색조 또는 컬러 그림";
    save_as_pbm() =>
        "save it as PBM, with a pixel for each cell",
        "한 칸이 한 픽셀인 PBM으로 저장하세요";
    binary_data() => "binary data", "이진 데이터";
    save_as_utf8() => "save the board as UTF-8 text", "판을 UTF-8 텍스트로 저장하세요";
    foreign_file(kind, advice) =>
        "this seems to be {kind}, which is not read; {advice}",
        "{kind} 같은데, 이 형식은 읽지 않습니다. {advice}";
    markup() =>
        "this seems to be XML or HTML, which is not read; copy out the cells, with a line for \
         each row or each board",
        "XML이나 HTML 같은데, 이 형식은 읽지 않습니다. 칸만 복사해서 한 줄에 한 행이나 한 판씩 \
         적으세요";
    bit_mask(type_it) =>
        "this seems to be a bit mask, whose order of bits is not known; {type_it}",
        "비트 마스크 같은데, 비트의 순서를 알 수 없습니다. {type_it}";
    graph_has_no_grid() => "a graph has no grid of symbols", "그래프에는 기호로 된 격자가 없습니다";
    vertices_have_no_order() =>
        "named vertices have no order; give \"lights\" by name",
        "이름이 붙은 정점에는 순서가 없습니다. \"lights\"를 이름으로 적으세요";
    lone_vertices_unclear() =>
        "it is not plain which vertices have no edges; give \"lights\" by name",
        "간선이 없는 정점이 어느 것인지 알 수 없습니다. \"lights\"를 이름으로 적으세요";
    skipped_numbers() =>
        "a number that is in no edge was not taken as a vertex",
        "어느 간선에도 없는 번호는 정점으로 치지 않았습니다";
    one_way_edge(other, one) =>
        "{other} is a neighbour of {one}, but not the other way round; list both, or write a \
         wiring's \"buttons\"",
        "{other}은(는) {one}의 이웃인데 그 반대는 적혀 있지 않습니다. 양쪽 다 적거나, 배선의 \
         \"buttons\"로 적으세요";
    the_weight() => "the weight", "가중치";
    not_an_edge_line(found) =>
        "expected an edge as two names, found {found}; a comment starts with `#`",
        "간선은 이름 두 개여야 하는데, 입력은 {found}입니다. 주석은 `#`으로 시작합니다";
    weight_or_neighbour() =>
        "this could be the edge's weight, or another neighbour; write two names on each line, or \
         a weight as 1.0",
        "간선의 가중치일 수도, 또 다른 이웃일 수도 있습니다. 한 줄에 이름을 두 개만 적거나, \
         가중치는 1.0처럼 적으세요";
    the_column_labels() => "the column labels", "열 이름";
    edge_or_title() =>
        "this could be an edge, or a title or counts; start it with `#`, or if it is an edge, \
         move it down",
        "간선일 수도, 제목이나 개수일 수도 있습니다. 간선이 아니면 `#`으로 시작하고, 간선이면 \
         아래로 옮기세요";
    not_graph6() =>
        "this is not graph6, whose characters run from `?` to `~`",
        "graph6가 아닙니다. graph6의 문자는 `?`부터 `~`까지입니다";
    graph6_length(order, length) =>
        "a graph6 line for {order} vertices has {length} characters after its size, padded with \
         zeros",
        "정점이 {order}개인 graph6 줄은 크기 뒤에 문자가 {length}개 있고, 남는 비트는 0입니다";
    quotation_not_closed() => "this quotation is not closed", "따옴표가 닫히지 않았습니다";
    bracket_not_closed() => "a bracket is not closed", "괄호가 닫히지 않았습니다";
    nested_too_deeply() =>
        "brackets are nested past the limit of 128",
        "괄호가 한도인 128겹을 넘게 중첩되었습니다";
    bracket_not_opened() =>
        "this bracket closes no other",
        "이 괄호와 짝이 맞는 여는 괄호가 없습니다";
    write_a_matrix() =>
        "to turn a light further, write a \"matrix\"",
        "전구를 여러 단계 바꾸려면 \"matrix\"로 적으세요";
    light_named_twice(button, advice) =>
        "button {button} names a light twice, and it counts once; {advice}",
        "버튼 {button}에 같은 전구가 두 번 적혀 있어 한 번으로 칩니다. {advice}";
    the_end_of_the_line() => "the end of the line", "줄의 끝";
    not_a_machine(what, found) =>
        "expected {what}, found {found}; a machine looks like [.##.] (3) (1,3)",
        "{what}이(가) 와야 하는데, 입력은 {found}입니다. 기계의 예: [.##.] (3) (1,3)";
    up_to(what, saturating_sub) =>
        "{what} from 0 to {saturating_sub}",
        "0부터 {saturating_sub}까지의 {what}";
    machine_has_no_grid() =>
        "a machine has lights of two states, in no grid",
        "기계의 전구는 상태가 두 가지이고 격자가 없습니다";
    a_light_or_bracket() => "`.`, `#` or `]`", "`.`, `#` 또는 `]`";
    a_light() => "a light", "전구 번호";
    count_up() =>
        "to reach them, treat the lights as counters",
        "그 값에 맞추려면 카운터로 지정하세요";
    joltages_skipped(found) =>
        "passed over the joltages {found}",
        "joltage 값 {found}은(는) 건너뛰었습니다";
    counts_and_lights_differ(numbers, lights) =>
        "this lists {numbers} counts, but there are {lights} lights",
        "값이 {numbers}개 적혀 있는데 전구는 {lights}개입니다";
    black_is_lit() => "in a PBM picture, black is lit", "PBM 그림에서는 검은색이 켜진 칸입니다";
    pixels_differ(columns, rows, cells, lit) =>
        "the header says {columns} wide and {rows} high, which is {cells} pixels, but {lit} \
         follow",
        "헤더에는 가로 {columns}, 세로 {rows}, 즉 {cells}픽셀이라고 적혀 있는데 뒤에는 {lit}개가 \
         있습니다";
    pbm_header(name) =>
        "expected the picture's {name}, a number up to 2^32, as in `P1 5 5`",
        "`P1 5 5`처럼 그림의 {name}(2^32 이하의 수)가 와야 합니다";
    not_a_pixel() => "expected a pixel, 0 or 1", "픽셀 값 0 또는 1이 와야 합니다";
    bytes_differ(columns, rows, expected, data) =>
        "the header says {columns} wide and {rows} high, which takes {expected} bytes, but \
         {data} follow",
        "헤더에는 가로 {columns}, 세로 {rows}, 즉 {expected}바이트라고 적혀 있는데 뒤에는 \
         {data}바이트가 있습니다";
    a_picture(format) => "a {format} picture", "{format} 그림";
    a_pdf_document() => "a PDF document", "PDF 문서";
    width() => "width", "너비";
    height() => "height", "높이";
    matrix() => "matrix", "행렬";
    grid() => "grid", "격자";
}
