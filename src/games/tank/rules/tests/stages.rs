use super::scene::*;

fn clean() -> String {
    levels::stage(1).to_string()
}

/// The text of an empty stage with some letters overwritten, each change at a column and a row counted from 1.
fn with(changes: &[(usize, usize, &str)]) -> String {
    let mut rows = vec![".".repeat(36); 36];
    for &(column, row, letters) in [(1, 1, "E"), (18, 33, "@")].iter().chain(changes) {
        rows[row - 1].replace_range(column - 1..column - 1 + letters.chars().count(), letters);
    }
    rows.join("\n")
}

fn fault(text: &str) -> String {
    text.parse::<Stage>().unwrap_err().to_string()
}

#[test]
fn the_first_six_stages_use_every_terrain() {
    for level in 1..=6 {
        assert!(
            b".#B~%"
                .iter()
                .all(|letter| levels::stage(level).letters().contains(letter)),
            "stage {level}"
        );
    }
}

#[test]
fn a_stage_may_name_its_tiles() {
    assert!(
        format!("Tiles: SNOW,,\n{}", with(&[]))
            .parse::<Stage>()
            .unwrap()
            .to_string()
            .starts_with("tiles: snow\n")
    );
    assert_eq!(
        fault(&format!("\ntiles: moon\n{}", with(&[]))),
        "line 2: tiles must be meadow, dunes, snow or foundry"
    );
}

#[test]
fn a_file_as_people_save_it_reads_the_same_as_a_clean_one() {
    let each_row = |change: &dyn Fn(&str) -> String| {
        clean()
            .lines()
            .map(|line| if line.contains(':') { line.to_owned() } else { change(line) } + "\n")
            .collect::<String>()
    };
    let cells = |between: &str| {
        each_row(&|row| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(between)
        })
    };
    let variants = [
        clean().replace('\n', "\r\n"),
        clean().replace('\n', "\r"),
        clean().replace('\n', "  \n\n\t"),
        format!("\u{feff}{}", clean()),
        format!("Stage 1: my first\n{}", clean().trim_end()),
        clean().replace("name: ", "NAME :"),
        each_row(&str::to_lowercase),
        cells(" "),
        cells("\t"),
        cells(";").replace("Outpost", "Outpost;;;;"),
        cells(",").replace("name: ", "name:,") + ",,,,\n",
        cells("\",\"").replace("name: Outpost", "\"name: Outpost\",,"),
    ];
    for variant in variants {
        assert_eq!(
            variant.parse::<Stage>().map(String::from),
            Ok(clean()),
            "{variant:?}"
        );
    }
}

#[test]
fn a_name_stays_as_it_was_typed_but_for_control_codes() {
    let name = |typed: &str| {
        format!("name: {typed}\n{}", with(&[]))
            .parse::<Stage>()
            .unwrap()
            .name
            .unwrap()
    };
    assert_eq!(name("강 건너, \"불\" 구경: 2"), "강 건너, \"불\" 구경: 2");
    assert_eq!(name("a\u{1b}[2Jb"), "a [2Jb");
}

#[test]
fn a_fault_is_named_with_its_row_and_column() {
    assert_eq!(
        fault(&with(&[(7, 4, "x")])),
        "row 4, column 7 (line 4): 'x' is not one of . # B ~ % @ E * T I O H D 1-9"
    );
    assert_eq!(
        fault(&with(&[(36, 9, " ")])),
        "row 9, column 36 (line 9): the row has 35 cells, and needs 36"
    );
    assert_eq!(
        fault(&with(&[])[..35 * 37]),
        "row 36, column 1: the stage has 35 rows, and needs 36"
    );
    assert_eq!(
        fault(&(with(&[]) + "\n....")),
        "row 37, column 1 (line 37): a stage ends after 36 rows"
    );
    assert_eq!(
        fault(&with(&[(18, 33, ".")])),
        "the stage has no player's start (@)"
    );
    assert_eq!(
        fault(&with(&[(1, 1, ".")])),
        "the stage has no enemy entry (E)"
    );
    assert_eq!(
        fault(&with(&[(5, 5, "@..@")])),
        "row 33, column 18: a stage has at most two starts (@)"
    );
    assert!(fault(&with(&[(19, 34, "B")])).starts_with("row 33, column 18: a tank does not fit"));
    assert!(fault(&with(&[(36, 5, "E")])).starts_with("row 5, column 36: a tank does not fit"));
    assert_eq!(
        fault(&".".repeat(70_000)),
        "the stage is over the limit of 64 KB"
    );
}

#[test]
fn an_entry_may_lie_behind_bricks_but_not_behind_water_or_a_narrow_gap() {
    assert!(with(&[(1, 10, &"B".repeat(36))]).parse::<Stage>().is_ok());
    for barrier in ["~".repeat(36), "#".repeat(35)] {
        assert!(
            fault(&with(&[(1, 10, &barrier)])).starts_with("row 1, column 1: a tank cannot reach")
        );
    }
}
