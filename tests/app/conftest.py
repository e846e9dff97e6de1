import pytest
from device import Device
from remembered import SEARCHES


@pytest.fixture(autouse=True)
def remembered_searches(monkeypatch):
    for (module, name), search in SEARCHES.items():
        monkeypatch.setattr(module, name, search)


@pytest.fixture
def device():
    return Device()
