export const listBooks = (db, readerId) => db.all("SELECT * FROM books WHERE reader = ?", readerId);
