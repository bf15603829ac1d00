use std::fs;

use serde_json::{Value, json};

use crate::common::run;

#[test]
fn one_step_and_one_tile_are_not_plural() {
    let folder = tempfile::tempdir().unwrap();
    for (row, words) in [("#SG##", "Solved in 1 step by"), ("#S#G#", "(1 tile visited)")] {
        fs::write(folder.path().join("m.txt"), format!("#####\n{row}\n#####\n")).unwrap();
        let solved = run(folder.path(), "solve m.txt");
        assert!((solved.out + &solved.err).contains(words), "{words}");
    }
}

#[test]
fn one_command_writes_several_files_that_carry_the_printed_id() {
    let folder = tempfile::tempdir().unwrap();
    let made = run(
        folder.path(),
        "generate --size 24X16 --algorithm Division --seed 1 --solution -o m.svg -o m.html -o m.PNG -o m.json",
    );
    let id = made.err.trim().strip_prefix("ID: ").unwrap();
    assert_eq!((made.code, made.out.as_str()), (0, ""));
    let drawing = run(folder.path(), "generate --size 24×16 --algorithm division --seed 1").out;
    for input in [id, "m.svg", "m.html", "m.PNG", "m.json"] {
        let again = run(folder.path(), &format!("render {input}"));
        assert!(again.out == drawing && again.err.contains(id), "{input}");
    }
}

#[test]
fn without_a_seed_each_maze_is_new() {
    let folder = tempfile::tempdir().unwrap();
    assert_ne!(run(folder.path(), "generate").out, run(folder.path(), "generate").out);
}

#[test]
fn bad_input_is_one_line_with_the_cause_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "precious").unwrap();
    let faults = [
        ("--size 0x5", "from 1 up"),
        ("--size -3", "not a size"),
        ("--size 5x", "not a size"),
        ("--size 99999999999999999999", "limit"),
        ("--size 50000", "limit"),
        ("--size 30000 --algorithm aldous-broder", "wilson"),
        ("--size 9000 --cell-size 20 -o big.png", "smaller cell size"),
        ("--size 2000 -o big.html", "1,000,000 cells"),
        ("--algorithm krusal", "did you mean 'kruskal'"),
        ("--shape circle --algorithm sidewinder", "wilson"),
        ("--shape hex -o m.txt", "svg"),
        ("--shape hex --weave 0.5", "square"),
        ("--goal 24,0", "0,0 to 23,15"),
        ("--braid 2", "0 to 1"),
        ("--braid nan", "0 to 1"),
        ("--wall-color blurple", "CSS colour"),
        ("--wall-width 30", "thinner"),
        ("--color-by depth", "division"),
        ("--sise 5", "--size"),
        ("-o m.svgg", "did you mean 'svg'"),
        ("-o missing/m.png", "folder does not exist"),
    ];
    for (options, cause) in faults {
        let failed = run(folder.path(), &format!("generate -o old.svg {options}"));
        assert!(
            failed.code == 2 && failed.err.lines().count() == 1 && failed.err.contains(cause),
            "{options}: {}",
            failed.err
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "precious");
}

#[test]
fn the_answer_no_is_exit_1_and_draws_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.txt"), "#######\n#S #  #\n#  # G#\n#######\n").unwrap();
    let solve = run(folder.path(), "solve m.txt --json -o part.txt");
    let result: Value = serde_json::from_str(&solve.out).unwrap();
    assert_eq!(
        (solve.code, json!([result["solved"], result["steps"], result["visited"], result["unit"]])),
        (1, json!([false, null, 4, "tile"]))
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("part.txt")).unwrap(),
        "#######\n#S.#  #\n#..# G#\n#######\n"
    );
    let check = run(folder.path(), "analyze m.txt --expect perfect --json");
    assert!(check.code == 1 && check.err.contains("loop") && check.err.contains("4,1"));
    let found: Value = serde_json::from_str(&check.out).unwrap();
    assert_eq!(json!([found["components"], found["loops"], found["difficulty"]]), json!([2, 2, null]));
}

#[test]
fn no_output_takes_the_place_of_an_input() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), "generate --size 9 -o m.png -o m.json -o m-tileset.png -o m0.png");
    let before = fs::read(folder.path().join("m.png")).unwrap();
    let lines = [
        "generate --mask m.png -o m.png",
        "solve m.png -o other.svg -o ./m.png",
        "render m-tileset.png -o m.tmx",
        "batch --count 1 --mask m0.png -o m{n}.png",
        "book --mask m.png -o b.pdf --manifest m.png",
        "book --puzzles m.json -o b.pdf --manifest m.json",
    ];
    for line in lines {
        let failed = run(folder.path(), line);
        assert!(failed.code == 2 && failed.err.contains("also an input"), "{line}: {}", failed.err);
    }
    assert!(fs::read(folder.path().join("m.png")).unwrap() == before);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
    assert_eq!(run(folder.path(), "render m.png --wall-color navy -o m.png").code, 0);
}

#[test]
fn a_batch_checks_every_output_before_it_writes_one() {
    let folder = tempfile::tempdir().unwrap();
    let failed = run(folder.path(), "batch --shape hex --size 3 --count 2 -o a.jsonl -o m{n}.svg -o b.npz");
    assert!(failed.code == 2 && failed.err.contains("plain squares"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_value_may_begin_with_a_dash_but_a_flag_is_not_taken_for_one() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run(folder.path(), "generate --title -50% --format html").out.contains("<h1>-50%</h1>"));
    assert!(
        run(folder.path(), "generate --title=--solution --format html").out.contains("<h1>--solution</h1>")
    );
    for next in ["--solution", "--seed=1", "--help", "-h", "-om.html", "-o m.html"] {
        assert!(
            run(folder.path(), &format!("generate --title {next}")).err.contains("not by a value"),
            "{next}"
        );
    }
}

#[test]
fn a_given_font_is_the_one_in_the_pdf() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f.ttf"), dejavu::serif::regular()).unwrap();
    for command in ["generate --format pdf", "book --count 1"] {
        let pdf = run(folder.path(), &format!("{command} --title Hi --font f.ttf -o -")).out;
        assert!(pdf.contains("DejaVuSerif") && !pdf.contains("DejaVuSans"), "{command}");
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs;
    use std::process::{Command, Output};

    fn shell(script: &str) -> (Output, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("bash");
        command.args(["-c", script]).env("MW", env!("CARGO_BIN_EXE_mazewright")).current_dir(&folder);
        (command.output().unwrap(), folder)
    }

    #[test]
    fn a_full_disk_spares_the_other_files() {
        let (output, folder) = shell("$MW generate --format svg -o m.svg -o /dev/full");
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("no space")
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        let id = mazewright::Recipe::new().size(60);
        for command in [
            "generate --size 400",
            "generate --size 400 --format png",
            "batch --count 9000 --format npz",
            &format!("animate {id} --format gif -o -"),
        ] {
            let (output, _) = shell(&format!("set -o pipefail; $MW {command} | head -c 1"));
            assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{command}");
        }
    }

    #[test]
    fn a_closed_pipe_changes_no_answer_and_loses_no_file() {
        let (kept, _) = shell("$MW generate --size 400 -o - -o m.svg | head -c 1; test -s m.svg");
        let check = "$MW generate --size 400 --braid 1 | $MW analyze - --expect perfect -o -";
        let (failed, _) = shell(&format!("set -o pipefail; {check} | head -c 1"));
        assert_eq!((kept.status.code(), failed.status.code()), (Some(0), Some(1)));
    }

    #[test]
    fn a_job_too_large_for_memory_says_what_it_needs() {
        let (output, _) = shell("ulimit -v 400000; $MW generate --size 40000 -o m.pbm");
        assert!(
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("MiB of memory")
        );
    }

    #[test]
    fn work_that_is_short_of_memory_is_done_or_refused_and_never_aborts() {
        let jobs = [
            "generate --size 3000000x1 --format ascii",
            "batch --size 1000 --count 4",
            "generate --size 300 --weave 1 --format pdf",
            "generate --size 700 --shape hex --format svg",
            "solve m.csv",
            "solve m.txt",
        ];
        for job in jobs {
            let script = format!(
                "$MW generate --size 700 -o m.csv -o m.txt; ulimit -v 110000; $MW --threads 1 {job} >/dev/null"
            );
            let output = shell(&script).0;
            let (code, message) = (output.status.code(), String::from_utf8_lossy(&output.stderr));
            assert!(
                code == Some(0) || code == Some(2) && message.contains("MiB of memory"),
                "{job}: {message}"
            );
        }
    }

    #[test]
    fn a_small_job_runs_under_any_limit_on_address_space() {
        let (output, _) = shell(
            "for limit in 90 150 220; do (ulimit -v ${limit}000; $MW --threads 4 book --count 8 -o b.pdf && $MW generate -o m.png) || exit; done",
        );
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    #[test]
    fn a_limit_on_file_size_is_an_error_and_leaves_nothing() {
        let (output, folder) = shell("ulimit -f 8; $MW generate --size 200 -o m.svg");
        assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("limit"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[test]
    fn a_long_list_is_refused_in_little_memory() {
        let lists = [
            ("puzzles", "{\"id\":\"a\",\"cells\":[$(yes '[1,2],' | head -n 1200 | tr -d '\\n')0]}", 6000),
            ("names", "Ann", 3_000_000),
        ];
        for (option, line, count) in lists {
            let line = line.replace('"', "\\\"");
            let (output, _) = shell(&format!(
                "yes \"{line}\" | head -n {count} >list; ulimit -v 393216; $MW book --{option} list -o b.pdf"
            ));
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.code() == Some(2) && message.contains("past the limit"), "{message}");
        }
    }

    #[test]
    fn a_huge_file_is_refused_unread() {
        for input in ["solve huge", "solve - <huge", "generate --mask huge"] {
            let (output, _) = shell(&format!("truncate -s 2G huge; ulimit -v 400000; $MW {input}"));
            assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 1 GiB"), "{input}");
        }
    }

    #[test]
    fn a_hang_up_stops_a_batch_unless_it_is_ignored() {
        for (prefix, code, files) in [("nohup", 0, 1), ("env --default-signal=HUP", 130, 0)] {
            let wait = "until [ -n \"$(find . -type f -size +1)\" ]; do sleep 0.01; done";
            let (output, folder) =
                shell(&format!("{prefix} $MW batch --count 30000 -o m.npz & {wait}; kill -HUP $!; wait $!"));
            assert_eq!((output.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(code), files));
        }
    }

    #[test]
    fn ctrl_c_leaves_no_partial_file() {
        let (output, folder) = shell(
            "$MW batch --count 100000000 -o m.jsonl & until [ -n \"$(find . -type f -size +1)\" ]; do sleep 0.02; done; kill -INT $!; wait $!",
        );
        assert_eq!((output.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(130), 0));
    }
}
