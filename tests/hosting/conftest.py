import pytest

pytest.register_assert_rewrite("tests.hosting.helpers")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """For the servers that a module's tests share."""
    return tmp_path_factory.mktemp("hosting")
