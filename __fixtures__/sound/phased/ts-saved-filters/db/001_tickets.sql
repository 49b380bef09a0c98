CREATE TABLE tickets (id serial PRIMARY KEY, status text);
