import random

import pytest

from tests.eddsa.reference import SCHEMES
from tests.eddsa.runners import TARGETS, Api


@pytest.fixture(params=SCHEMES, ids=lambda scheme: scheme.name)
def scheme(request):
    return request.param


@pytest.fixture(params=TARGETS, ids=lambda target: target.name)
def target(request):
    return request.param


@pytest.fixture
def api(scheme, target):
    return Api(scheme, target)


@pytest.fixture
def rng():
    return random.Random(8032)


@pytest.fixture
def seed(scheme):
    return bytes(range(scheme.size))
