from kitchentable.cli.batches import progress_lines


def test_long_work_tells_a_pipe_of_its_progress_every_ten_seconds(capsys):
    now = 0
    report = progress_lines("Solving", lambda: now)
    for day in range(1, 9):
        now += 3
        report(day, 10)
    assert capsys.readouterr() == ("", "Solving: 40%\nSolving: 80%\n")
