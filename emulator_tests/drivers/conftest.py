import tempfile

import pytest

from support.processes import children


@pytest.fixture
def leaves_nothing(tmp_path_factory, monkeypatch):
    temporary, before = tmp_path_factory.mktemp("temporary"), children()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    yield
    assert (children(), list(temporary.iterdir())) == (before, [])
