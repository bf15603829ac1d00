use std::fs;

use serde_json::{Value, json};

use crate::common::run;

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
        let (output, _) = shell("set -o pipefail; $MW generate --size 400 | head -c 1");
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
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
    fn ctrl_c_leaves_no_partial_file() {
        let (output, folder) = shell(
            "$MW batch --count 100000000 -o m.jsonl & until [ -n \"$(find . -type f -size +1)\" ]; do sleep 0.02; done; kill -INT $!; wait $!",
        );
        assert_eq!((output.status.code(), fs::read_dir(&folder).unwrap().count()), (Some(130), 0));
    }
}
