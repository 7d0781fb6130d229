from tools.generate.targets import all_files


def test_committed_files_are_what_the_generators_write():
    generated = all_files()
    assert generated
    assert [path.name for path, text in generated.items() if path.read_text() != text] == []
