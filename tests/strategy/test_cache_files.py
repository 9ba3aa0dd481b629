import os

from kitchentable.strategy import cache_files


def test_a_file_that_is_missing_damaged_or_renamed_reads_as_missing(tmp_path):
    path = tmp_path / "new" / "kept"
    assert cache_files.read(path) is None
    cache_files.write(path, b"content")
    whole = path.read_bytes()
    assert cache_files.read(path) == b"content"
    assert cache_files.read(path.rename(path.with_name("other"))) is None
    for place in range(len(whole)):
        for damaged in whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]:
            path.write_bytes(damaged)
            assert cache_files.read(path) is None


def test_a_write_that_fails_is_passed_over_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    for path in tmp_path / "file" / "kept", tmp_path / "folder":
        cache_files.write(path, b"content")
        assert cache_files.read(path) is None
    assert sorted(entry.name for entry in tmp_path.rglob("*")) == ["file", "folder"]


def test_only_the_newest_files_are_kept(tmp_path):
    for age in range(5):
        (tmp_path / str(age)).touch()
        os.utime(tmp_path / str(age), (9 - age, 9 - age))
    cache_files.keep_newest(tmp_path, 2)
    cache_files.keep_newest(tmp_path / "missing", 2)
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["0", "1"]
