//! A statement's table of examples: a column for each argument, and the last for the answer.
//! It may also have columns that only number or explain the examples.

use serde::de::IgnoredAny;

use super::html;

/// The headings of columns that number or explain the examples, and so hold no value.
const REMARKS: [&str; 7] = ["no", "#", "번호", "예", "예제", "설명", "비고"];

/// The arguments and the answer of each example, as JSON. An example is `None` if one of its cells
/// cannot be read as a value. `signatures` holds the words in the parameter lists of the saved
/// solutions, which give the order of the arguments.
pub fn examples(section: &str, signatures: &[Vec<String>]) -> Vec<Option<[String; 2]>> {
    let rows_of = |table| {
        let rows = html::elements(table, "tr").map(|row| cells(table, row, "td", signatures));
        rows.filter(|row| !row.is_empty()).collect()
    };
    let is_upright = |table: &&str| html::elements(table, "th").next() == Some("매개변수");
    let rows: Vec<Vec<String>> = match html::elements(section, "table").next() {
        // Here each example has a table of its own, with a row for each value.
        Some(first) if is_upright(&first) => {
            let values =
                |rows: Vec<Vec<String>>| rows.into_iter().filter_map(|mut row| row.pop()).collect();
            html::elements(section, "table").filter(is_upright).map(rows_of).map(values).collect()
        }
        first => first.map(rows_of).unwrap_or_default(),
    };
    // If any cell of a column is unquoted text, the whole column is taken to hold strings.
    let has_bare_text = |column: usize| {
        let mut cells = rows.iter().filter_map(|row| row.get(column));
        cells.any(|cell| {
            !cell.is_empty() && literal(cell).is_none() && !cell.starts_with(['[', '"'])
        })
    };
    let value = |(column, cell): (usize, &String)| match literal(cell) {
        Some(json) if json.starts_with('"') || !has_bare_text(column) => Some(json),
        _ => has_bare_text(column).then(|| serde_json::Value::from(cell.as_str()).to_string()),
    };
    let order = parameter_order(section, signatures);
    let example = |row: &Vec<String>| {
        let mut values: Vec<String> = row.iter().enumerate().map(value).collect::<Option<_>>()?;
        let answer = values.pop()?;
        if order.len() == values.len() {
            values = order.iter().map(|&column| values[column].clone()).collect();
        }
        Some([format!("[{}]", values.join(", ")), answer])
    };
    rows.iter().map(example).collect()
}

/// The text of a row's cells with this tag, without the columns of remarks. A column is never one
/// of remarks if a parameter has its name.
fn cells(table: &str, row: &str, tag: &str, signatures: &[Vec<String>]) -> Vec<String> {
    let texts =
        |html, tag| html::elements(html, tag).map(|cell| html::text(cell).trim().to_owned());
    let is_remark = |heading: String| {
        REMARKS.contains(&heading.to_lowercase().trim_end_matches('.'))
            && !signatures.iter().any(|signature| signature.contains(&heading))
    };
    let mut headings = texts(table, "th");
    texts(row, tag).filter(|_| !headings.next().is_some_and(is_remark)).collect()
}

/// The indices of the columns, in the order of the function's parameters. Empty unless some
/// signature has all the columns' names. A few tables order them differently from their function.
fn parameter_order(section: &str, signatures: &[Vec<String>]) -> Vec<usize> {
    let table = html::elements(section, "table").next().unwrap_or_default();
    let mut names = cells(table, table, "th", signatures);
    names.pop();
    let order = |signature: &Vec<String>| {
        let columns =
            signature.iter().filter_map(|word| names.iter().position(|name| name == word));
        Some(columns.collect::<Vec<_>>()).filter(|order| {
            order.len() == names.len() && (0..names.len()).all(|column| order.contains(&column))
        })
    };
    signatures.iter().find_map(order).unwrap_or_default()
}

/// Converts a cell to JSON. Besides JSON itself, this accepts Python's `'a'` and `True`, curly
/// quotes, and numbers such as `15,000`.
fn literal(cell: &str) -> Option<String> {
    let is_thousands =
        |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    let mut readings = vec![cell.to_owned(), cell.replace(['“', '”'], "\"")];
    if cell.split(',').skip(1).all(is_thousands) {
        readings.push(cell.replace(',', ""));
    }
    if !cell.contains('"') {
        readings.push(cell.replace(['\'', '‘', '’'], "\""));
        readings.push(cell.replace("True", "true").replace("False", "false"));
    }
    readings.into_iter().find(|json| serde_json::from_str::<IgnoredAny>(json).is_ok())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

    use super::*;

    #[test]
    fn columns_of_remarks_change_no_example_wherever_they_stand() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..200 {
            let mut columns = vec![("a", "1"), ("no", "[2]"), ("result", "3")];
            for _ in 0..random.random_range(0..3) {
                let heading = ["No.", "예제", "설명", "#"].choose(&mut random).unwrap();
                let cell = ["예1", "7", ""].choose(&mut random).unwrap();
                columns.insert(random.random_range(0..=columns.len()), (heading, cell));
            }
            let (head, body): (String, String) = columns
                .iter()
                .map(|(heading, cell)| (format!("<th>{heading}</th>"), format!("<td>{cell}</td>")))
                .unzip();
            let table = format!("<table><tr>{head}</tr><tr>{body}</tr></table>");
            let read = examples(&table, &[["no", "a"].map(String::from).into()]);
            assert_eq!(read, [Some(["[[2], 1]", "3"].map(String::from))], "{table}");
        }
    }

    #[test]
    fn cells_are_read_as_statements_write_them() {
        let table = "<table class=\"table\"><thead><tr><th>a</th><th>b</th><th>result</th></tr></thead>\
            <tr><td><code>[&quot;x&lt;y&quot;]</code></td><td>one two</td><td>15,000</td></tr>\
            <tr><td style=\"\">['z']</td><td>12</td><td>True</td></tr>\
            <tr><td>[1, 2, …]</td><td>x</td><td>1</td></tr></table>";
        let read = |input: &str, answer: &str| Some([input.to_owned(), answer.to_owned()]);
        assert_eq!(
            examples(table, &[]),
            [read(r#"[["x<y"], "one two"]"#, "15000"), read(r#"[["z"], "12"]"#, "true"), None]
        );
        let exchanged = examples(table, &[["int", "b", "int", "a"].map(String::from).into()]);
        assert_eq!(exchanged[1], read(r#"["12", ["z"]]"#, "true"));
    }
}
