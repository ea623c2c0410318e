def test_python_starts(open_page, axe):
    page = open_page()
    assert axe(page) is not None
