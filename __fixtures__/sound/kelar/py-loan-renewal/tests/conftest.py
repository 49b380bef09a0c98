import pathlib, sqlite3, pytest

@pytest.fixture
def conn():
    db = sqlite3.connect(":memory:", check_same_thread=False)
    for f in sorted(pathlib.Path("migrations").glob("*.sql")):
        db.executescript(f.read_text())
    return db
