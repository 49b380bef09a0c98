def insert_reading(db, sensor, at, value):
    db.execute("INSERT INTO readings VALUES (?, ?, ?)", (sensor, at, value))
