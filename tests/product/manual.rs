//! The manual's programs, and its links.

use crate::support::{Picture, Program, Run, repository};
use nalgebra::{Isometry3, Point3, Vector3};
use std::fs;

/// The blocks of `page` that are marked as `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(repository(page)).unwrap();
    let opening = format!("```{language}\n");
    text.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

#[test]
fn the_tutorials_programs_draw_the_same_four_wings() {
    let [fortran, c] = [("fortran", "first.f"), ("c", "first.c")].map(|(language, name)| {
        let source = &blocks("docs/tutorial.md", language)[0];
        Program::source(name, source).env("PHIGS_OUTPUT", "first.png").run().picture("first.png")
    });
    let wings = [(0.8, 0.55), (0.45, 0.8), (0.2, 0.45), (0.55, 0.2)].map(|(x, y)| fortran.at(x, y));
    assert_eq!(wings, [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]]);
    assert_eq!(fortran, c);
}

#[test]
fn every_later_block_of_the_tutorial_is_part_of_an_example() {
    let unindented = |text: &str| Vec::from_iter(text.lines().map(str::trim)).join("\n");
    for (language, extension) in [("fortran", "f90"), ("c", "c")] {
        let programs = ["tutorial/house", "tutorial/arm", "tutorial/hills", "figure"]
            .map(|name| fs::read_to_string(repository(&format!("examples/{name}.{extension}"))));
        let programs = Vec::from_iter(programs.iter().flatten().map(|text| unindented(text)));
        for block in &blocks("docs/tutorial.md", language)[1..] {
            assert!(programs.iter().any(|text| text.contains(&unindented(block))), "{block}");
        }
    }
}

/// One of the tutorial's programs, in Fortran and in C. The two must draw the same `last` picture.
fn in_both(name: &str, output: &str, last: &str, script: &str) -> [Run; 2] {
    let runs = ["f90", "c"].map(|extension| {
        Program::file(&format!("examples/tutorial/{name}.{extension}"))
            .env("PHIGS_OUTPUT", output)
            .env("PHIGS_SIZE", "160x160")
            .env("PHIGS_INPUT", "script")
            .input_file("script", script)
            .run()
    });
    // The compilers may round their arithmetic differently, which moves the odd pixel.
    let [fortran, c] = [0, 1].map(|index| runs[index].picture(last).0);
    let differing = fortran.pixels().zip(c.pixels()).filter(|(one, other)| one != other).count();
    assert!(differing < 50, "{differing} pixels differ");
    runs
}

/// Where a camera that spans `angle` sees `point`, in fractions of the picture.
fn seen([eye, target, up]: [[f32; 3]; 3], angle: f32, point: [f32; 3]) -> [f32; 2] {
    let view = Isometry3::look_at_rh(&eye.into(), &target.into(), &Vector3::from(up));
    let point = view * Point3::from(point);
    [point.x, point.y].map(|offset| 0.5 + 0.5 * offset / -point.z / (angle / 2.0).tan())
}

#[track_caller]
fn assert_shows(picture: &Picture, [x, y]: [f32; 2], colour: [f32; 3]) {
    let found = picture.at(x, y);
    let is_near = |index: usize| (f32::from(found[index]) - 255.0 * colour[index]).abs() < 2.0;
    assert!((0..3).all(is_near), "{found:?} at {x} {y} is not {colour:?}");
}

#[test]
fn the_tutorials_house_shows_its_nearest_surfaces_in_each_view() {
    let picture = in_both("house", "house.png", "house.png", "")[0].picture("house.png");
    // Each view is 14 metres across, about a point 2 metres above the ground.
    let place = |[left, bottom]: [f32; 2], x: f32, y: f32| {
        [left + 0.25 + x / 28.0, bottom + 0.25 + y / 28.0]
    };
    let [tiles, paint] = [[0.8, 0.33, 0.24], [0.25, 0.5, 0.72]];
    assert_shows(&picture, place([0.0, 0.5], -1.15, -0.9), paint);
    assert_shows(&picture, place([0.5, 0.5], -1.0, 2.0), tiles);
    assert_shows(&picture, place([0.0, 0.0], -1.5, 0.0), tiles);
    assert_shows(&picture, place([0.0, 0.0], -3.8, 0.0), [0.58, 0.76, 0.47]);
    assert_shows(&picture, place([0.5, 0.0], 1.0, 1.5), tiles);
}

#[test]
fn the_tutorials_arm_has_a_picture_for_each_pose_and_its_forearm_follows_both_joints() {
    let [run, _] = in_both("arm", "arm%d.png", "arm61.png", "");
    assert!(!run.path("arm62.png").exists());
    let camera = [[5.5, 6.0, 11.0], [0.7, 2.1, 0.0], [0.0, 1.0, 0.0]];
    for (name, shoulder, elbow) in [("arm1.png", 0.6_f32, -0.9_f32), ("arm61.png", -0.3, -1.4)] {
        let x = -2.8 * shoulder.sin() - (shoulder + elbow).sin();
        let y = 2.8 * shoulder.cos() + (shoulder + elbow).cos();
        assert_shows(&run.picture(name), seen(camera, 0.62, [x, y, 0.23]), [1.0, 0.62, 0.15]);
    }
}

#[test]
fn the_tutorials_hills_are_coloured_by_height_and_report_the_tiles_that_are_picked() {
    let at = |point| seen([[5.0, -10.0, 11.0], [0.0, 0.0, -0.2], [0.0, 0.0, 1.0]], 0.55, point);
    // The middles of the first tile and of the third in the fourth row, with their heights.
    let [corner, slope] = [[-2.5, -2.5, -0.11], [-0.5, 0.5, 1.1]].map(at);
    let script = [corner, slope].map(|[x, y]| format!("pick {x} {y}\n")).concat();
    for run in in_both("hills", "hills.png", "hills.png", &script) {
        assert_eq!(run.stdout, "tile 1\ntile 21\n");
        let picture = run.picture("hills.png");
        let places = [slope, at([0.5, -1.3, -0.73]), at([1.5, 1.0, 0.9])];
        let [picked, hollow, top] = places.map(|[x, y]| picture.at(x, y));
        assert!(picked[0] > picked[1] && picked[1] > picked[2], "{picked:?} is not orange");
        assert!(hollow[2] > hollow[0] && hollow[0] > hollow[1], "{hollow:?} is not violet");
        assert!(top[1] > top[0] && top[1] > top[2], "{top:?} is not green");
    }
}

#[test]
fn the_widgets_of_the_example_report_what_a_script_gives_them() {
    let script = "valuator:2 12.5\nchoice:4 Delta\nchoice:5 Next\nchoice:6 12\nstring Hello\n";
    let program = Program::file("examples/widgets.f90").input_file("script", script);
    let run = program.env("PHIGS_INPUT", "script").env("PHIGS_OUTPUT", "out.png").run();
    let expected = "valuator 2: 12.5\nchoice 4: 4\nchoice 5: 3\nchoice 6: 12\nstring: Hello\n";
    assert_eq!(run.stdout, expected);
}

#[test]
fn a_task_of_the_job_array_draws_its_own_events_and_only_those_that_are_missing() {
    let page = "docs/clusters.md";
    let script = blocks(page, "sh").into_iter().find(|block| block.contains("#SBATCH")).unwrap();
    let program = Program::source("display.f", &blocks(page, "fortran")[0]);
    fs::rename(program.executable(), program.path("display")).unwrap();
    fs::create_dir(program.path("pictures")).unwrap();
    let program = program.input_file("pictures/event22.png", "drawn before");
    let mut task = std::process::Command::new("sh");
    task.args(["-c", &script]).current_dir(program.path(""));
    crate::support::succeed(task.env("SLURM_ARRAY_TASK_ID", "7").env("EVENTS_PER_TASK", "3"));

    assert_eq!(fs::read_dir(program.path("pictures")).unwrap().count(), 3);
    let file = |event| fs::read(program.path(&format!("pictures/event{event}.png"))).unwrap();
    assert_eq!(file(22), b"drawn before");
    let [first, last] = [21, 23].map(|event| Picture::from_png(&file(event)));
    assert!(first.size() == [800, 800] && first != last);
}

/// What a link to a heading ends with.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
    kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let entries =
        ["docs", "docs/reference"].map(|folder| fs::read_dir(repository(folder)).unwrap());
    let pages = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages =
        pages.filter(|page| page.is_file()).chain(["README.md", "CHANGELOG.md"].map(repository));
    let mut links = 0;
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        let defined =
            text.lines().filter_map(|line| Some(line.strip_prefix('[')?.split_once("]: ")?.1));
        for target in targets.chain(defined).filter(|target| !target.starts_with("https://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(file.exists(), "{target} in {page:?}");
            if !heading.is_empty() {
                let text = fs::read_to_string(file).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == heading), "{target} in {page:?}");
            }
            links += 1;
        }
    }
    assert!(links > 50);
}
